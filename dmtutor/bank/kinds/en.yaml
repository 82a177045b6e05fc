true-or-false: True or false, and why? {claim}

courses:
  prague: the Prague course
  szczecin: the Szczecin course

titles:
  concept: Concept
  proof: Proof

options:
  refuted: “{option}” {fault}
  ask-several: Which options are right?
  ask-one: Which option is right?
  ruled-out: It is not {letter}. {fault}
  why-not: 'Why not the others:'

order:
  first: It begins with {letter}.
  ask: In what order?

pairs:
  ask: Which letter goes with each number?
  first: 1 goes with {letter}.
  pair: '{left}: {right}'

term:
  meaning: 'It means: {meaning}'
  translated: '{name} (Czech: {czech}; Polish: {polish})'
  opening: In English it begins with “{letters}”.
  ask: What is the term?

points:
  ask: Which points of the checklist does your answer make?
  first: 'A full answer makes {count} points. The first: {point}'

proof:
  answer: 'A right answer: {answer}'
  answers: 'Right answers, in the order asked:'
  ask-order: Which steps make up the proof, and in what order?
  ask-order-without-false: Which steps make up the proof, and in what order? Leave out those
    that are false.
  beginning: The proof has {n} steps, and can begin with {first}.
  end: It ends with {last}.
  end-and-false: It ends with {last}, and leaves out {false}.
  mistake: The mistake is {what}.
  convention: The convention is {what}.
  mistake-at: '{what} That is step {letter}.'

nouns:
  kind: kind
  method: method
  mistake: mistake
  generator: generator
  course: course
  derivation: derivation
  answer: answer
  earlier-step: earlier step
  size: size
  symbol: symbol
  kind-of-case: kind of case
  condition: condition

errors:
  nothing-asked: No step is asked. Name at least one.
  folded-rows: 'The rows have run into one line. Write “{name}: |” above them.'
  too-slow: This takes over {seconds} seconds to work out. Use less data or fewer steps.
  no-draw: No draw suits this exercise. {fault}
  no-such-step: No step matches “{pattern}”. The steps are {names}.
  too-many-steps: That asks {count} steps. Ask at most {most}.
  no-form: Give one of “right”, “order”, “pairs”, “term” and “points”.
  no-question: The key “question” is missing. Add it.
  key-clash: “{key}” does not go with “{form}”. Remove one.
  empty: This is empty. Fill it in.
  entry-count: Give {least} to {most} entries, all different.
  no-wrong-options: The key “wrong” is missing. Add the wrong options.
  option-count: Give 2 to {most} options in all, each once.
  no-verdicts: Begin each option with “True,” or “False,”, and use both.
  ask-count: That asks {count} things. Ask 1 to {most}.
  two-orders: Only one proof can be put in order. Give each a part.
  no-such-ask: “{pattern}” matches none of {names}.
  no-bundled-proof: There is no bundled proof exercise “{name}”. {suggestion}
  no-ask-form: Say what is asked, with “steps”, “formula”, “number” or “claim”.
  bad-name: Write the name “{name}” in small letters, digits and hyphens.
  hint-count: 'Give three hints: the idea, the rule, and the working.'
  proof-step-count: Give 2 to {most} steps, and say with “after” what each uses.
  bad-symbol: Write each symbol in Latin letters, digits and _, as gamma or w_1.
  claim-fails: The claim fails at {case}. Give that as the answer.
