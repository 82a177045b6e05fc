stray: '{stray} {n:?does|do} not belong in the answer.'
wrong-option: 'Option {letter} is wrong: {fault}'
number-of-cuts: Make 1 to {n} cuts.
empty-interval: These cuts leave an interval empty. {advice}
wrong-places: Check {n:?position|positions} {off}.
wrong-strings: Check {n:?string|strings} {off}.
wrong-partners: Check what you matched with {wrong}.
own-marking: By your own marking, your answer has {made} of {n} points.
to-revise: By your own marking, your answer has {made} of {n} points. Revise {missed}.
more-false-steps: Your proof has more than one false step.
step-too-early: 'Step {letter} comes too early: it uses a step that you put after it.'
cut-outside: Each cut must lie between two neighbouring values. The values are from {low} to
  {high}.
set-out-of-place: The first set that is wrong, or in the wrong position, is {set}.
too-few-sets: Your list has too few sets.
too-many-sets: Your list has too many sets.
strings-out-of-order: The strings are right, but their order is wrong.
in-no-gap: This threshold is not between two values where a split is allowed.
stage-too-early: '{early} does not come before {late}.'
all-points: all
unknown-term: This term is not in the tutor's glossary. If your term has the right meaning,
  type :dispute.

forms:
  calculation: a number or a calculation
  number: a number
  whole-number: a whole number
  sign: 1 or −1
  vector: '{n} numbers, separated by spaces'
  whole-vector: '{n} whole numbers, separated by spaces'
  matrix: '{rows:row|rows} of {n} numbers, with ; between the rows'
  whole-matrix: '{rows:row|rows} of {n} whole numbers, with ; between the rows'
  one-of: '{names:or}'
  name: a name
  all-options: the letters of all the right options
  any-cuts: one number, or up to {n} numbers separated by spaces
  in-order: '{n} names in order, chosen from {names}'
  bit-string: 1 string of {length:bit|bits}
  bit-strings: '{n:string|strings} of {length:bit|bits}, separated by spaces'
  yes-or-no: yes or no
  set: a set in braces, or {{}} if it is empty
  sets: sets in braces, such as {{a, b}} {{a, c}}, or {{}} for none
  sets-in-order: sets in braces and in order, such as {{1, 2}} {{1}}, or {{}} for none
  rule: one rule, such as a -> b
  rules: rules separated by semicolons, such as a -> b; a, b -> c, or {{}} for none
  cuts: numbers separated by spaces, or the word none
  rows: rows of {columns}, with ; between the rows, or {{}} for no rows
  points: the numbers of those points, or the word all or none
  partners: '{n} letters: the letter for 1, then the letter for 2, and so on'
  stages: the letters {first} to {last}, in the right order
  proof: letters from {first} to {last}, in the order of your proof
  term: the term, in English, Czech or Polish

places:
  entry: entry {i}
  layer: layer {i}
  row: row {i}
  column: column {i}

out-of-range:
  number: The value must lie between {low} and {high}.
  entries: Each entry must lie between {low} and {high}.

too-low:
  number: The value cannot be less than {low}.
  entries: No entry can be less than {low}.

negative:
  number: The value cannot be negative.
  entries: No entry can be negative.

missing:
  members: '{n:element|elements} {n:?is|are} missing.'
  sets: '{n:set|sets} {n:?is|are} missing.'
  rules: '{n:rule|rules} {n:?is|are} missing.'
  cuts: '{n:cut|cuts} {n:?is|are} missing.'
  options: '{n:right option|right options} {n:?is|are} missing.'
  steps: '{n:step|steps} of the proof {n:?is|are} missing.'

echoes:
  no-cut: Making no cut
  quoted: “{answer}”
  translated: “{answer}” ({term})

errors:
  no-option: “{typed}” is not one of the options.
  no-option-with-advice: “{typed}” is not one of the options. {advice}
  number-of-entries: Your answer has {n:entry|entries}.
  one-number: Your answer is one number, but a row has {n} values.
  no-decision: The tutor cannot read your answer as a decision.
  unmatched-braces: The braces in your answer do not match.
  row-or-height: It is not clear whether {typed} is a row or the height of the merge.
  no-order-of-merges: Your answer does not show the order of the merges.
  not-a-partition: Put each row in exactly one of at most {n} sets.
  number-of-rules: Your answer has {n} rules.
  rules-run-together: It is not clear where one rule ends and the next begins.
  reversed-arrow: Write each rule with the arrow pointing to the right.
  no-arrow: A rule needs an arrow, ->.
  no-consequent: The consequent is missing after an arrow.
  unclear-strings: It is not clear which string is which.
  not-bits: “{typed}” is not a string of 0s and 1s.
  number-of-bits: The number of strings or of bits is wrong.
  no-cut: Each cut must be a number.
  several-options: Only one option is right.
  unknown-letter: Use only the letters {first} to {last}.
  letter-twice: You gave {letter} twice.
  unknown-point: The points are numbered from 1 to {n}.
  letters-missing: Use all {n} letters.
  not-paired: Give one letter for each number from 1 to {n}.
  not-steps: Your answer is not a list of the letters of these steps.
  no-term: The tutor cannot read your answer as a term.
