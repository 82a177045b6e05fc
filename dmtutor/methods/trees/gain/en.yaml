title: Choosing an attribute by its gain

sections:
  the-gain-of-each-attribute: The gain of each attribute
  the-choice: The choice

rows: 'The table has {n:row|rows}: {counts}.'
scores: 'Compare the {score} of the attributes: {scores}.'

conclusions:
  best: 'Split on {split}: it has the highest {score}, {top}.'
  tie: The attributes {tied} tie for the highest {score}, {top}, so each is a correct choice.
  none-gains: Every attribute has a gain of 0, so each attribute that varies is a correct choice.
  none-varies: No attribute varies, so every gain is 0.

steps:
  best:
    ask: Which attribute is the best to split on, by {criterion}?
    idea: Calculate the {criterion} of every attribute, and compare the values.
    rule: Choose the attribute with the highest {criterion}.
    working: Compare {scores}.
    rejected: The {criterion} of {choice} is {score}. Another attribute has a higher {criterion}.
