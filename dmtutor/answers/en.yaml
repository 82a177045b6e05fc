stray: '{stray} {n:?does|do} not belong.'
wrong-option: 'Not {letter}: {fault}'
number-of-cuts: Make 1 to {n} cuts.
empty-interval: That leaves an interval empty. {advice}
wrong-places: Look again at {n:?place|places} {off}.
wrong-strings: Look again at {n:?string|strings} {off}.
wrong-partners: Look again at {wrong}.
own-marking: By your own marking, {made} of {n} points.
to-revise: By your own marking, {made} of {n} points. Revise {missed}.
more-false-steps: It is not your only false step.
step-too-early: '{letter} comes too early: it uses a step that you put after it.'
cut-outside: Each cut parts two neighbouring values, which lie between {low} and {high}.
set-out-of-place: The first set that is out of place is {set}.
too-few-sets: It stops too soon.
too-many-sets: It goes on too long.
strings-out-of-order: The strings are right, but not in the order asked.
in-no-gap: It lies in none of the gaps where a split may be made.
stage-too-early: '{early} does not come before {late}.'
unknown-term: The glossary has no such term. If yours means the same, type :dispute.

forms:
  calculation: a number or a calculation
  number: a number
  whole-number: a whole number
  vector: '{n} numbers, separated by spaces'
  whole-vector: '{n} whole numbers, separated by spaces'
  matrix: '{rows} rows of {n} numbers, with ; between the rows'
  whole-matrix: '{rows} rows of {n} whole numbers, with ; between the rows'
  one-of: '{names:or}'
  name: a name
  all-options: the letters of all the right options
  any-cuts: a number, or up to {n} separated by spaces
  in-order: '{n} in order, out of {names}'
  bit-string: 1 string of {length:bit|bits}
  bit-strings: '{n:string|strings} of {length:bit|bits}, separated by spaces'
  yes-or-no: yes or no
  set: a set in braces, or {{}} if it is empty
  sets: sets in braces, as {{a, b}} {{a, c}}, or {{}} for none
  sets-in-order: sets in braces and in order, as {{1, 2}} {{1}}, or {{}} for none
  rule: one rule, as a -> b
  rules: rules separated by semicolons, as a -> b; a, b -> c, or {{}} for none
  cuts: numbers separated by spaces, or none
  rows: rows of {columns} with ; between them, or {{}} for no row
  points: the numbers of those points, or all, or none
  partners: '{n} letters: first the partner of 1, then of 2, and so on'
  stages: the letters {first} to {last}, first to last
  proof: letters from {first} to {last}, in the order of your proof
  term: the term, in English, Czech or Polish

places:
  entry: entry {i}
  layer: layer {i}
  row: row {i}
  column: column {i}

out-of-range:
  number: It must lie between {low} and {high}.
  entries: Each entry must lie between {low} and {high}.

too-low:
  number: It cannot be less than {low}.
  entries: Each entry cannot be less than {low}.

negative:
  number: It cannot be negative.
  entries: Each entry cannot be negative.

missing:
  members: '{n} {n:?is|are} missing.'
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
  number-of-entries: That has {n:entry|entries}.
  one-number: That is one number, and a row has {n} values.
  no-decision: That cannot be read as a decision.
  unmatched-braces: Its braces do not match.
  not-a-partition: Put each row in exactly one of at most {n} sets.
  number-of-rules: That has {n} rules.
  rules-run-together: It is not clear where one rule ends and the next begins.
  reversed-arrow: Write each rule from left to right.
  no-arrow: That has no arrow.
  no-consequent: An arrow has nothing after it.
  unclear-strings: It is not clear which string is which.
  not-bits: “{typed}” is not made of 0 and 1.
  number-of-bits: That is not the right number of strings and bits.
  no-cut: That is no cut.
  several-options: Only one option is right.
  unknown-letter: The letters here are {first} to {last}.
  letter-twice: '{letter} is there twice.'
  unknown-point: The points are numbered from 1 to {n}.
  letters-missing: All {n} letters are needed.
  not-paired: Give each number from 1 to {n} one letter.
  not-steps: That is not a list of these steps.
  no-term: That is not a term.
