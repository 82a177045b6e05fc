title: Choosing an attribute by its gain

sections:
  the-gain-of-each-attribute: The gain of each attribute
  the-choice: The choice

rows: The {n:row has|rows have} {counts}.
scores: 'The {score} is, for each attribute: {scores}.'

conclusions:
  best: 'Split on {split}: it has the highest {score}, {top}.'
  tie: '{tied} tie for the highest {score}, {top}, so each is a right choice.'
  none-gains: No attribute gains anything, so each one that varies is a right choice.
  none-varies: No attribute gains anything, since none varies.

steps:
  best:
    ask: Which attribute is best to split on, by {score}?
    idea: The best attribute leaves the classes least mixed.
    rule: Take the attribute with the highest {score}.
    working: Compare {scores}.
