options:
  level: The confidence level.

nearly-impossible: less than {p}
nearly-certain: all but 1
chance-in-words: ${symbol}$ is {p}.
standard-normal: the standard normal distribution
two-tails: An interval at the {level:%} level leaves {tail:%} in each tail of {table}, so {letter}
  = {value}.

symbols:
  errors: errors

conclusions:
  level-is-not-alpha: The level is a confidence level. For $α = {a}$, give {b}.
  small-sample: >-
    This is rough: the normal approximation asks for $n ≥ 30$ and $n·e·(1 − e) ≥ 5$, which the
    sample does not meet.
  some-small-sample: >-
    This is rough: the normal approximation asks for $n ≥ 30$ and $n·e·(1 − e) ≥ 5$, which at
    least one sample does not meet.

steps:
  error:
    symbol: e
    ask: What is the sample error?
    idea: It is the share of the test cases that were got wrong.
  error-of-hypothesis:
    symbol: e{index}
    ask: What is the sample error of $h{index}$?
    idea: It is the share of the test cases that were got wrong.
  critical:
    ask: What is the critical value {letter} for a two-sided {level:%} interval?
    idea: The interval leaves out two equal tails.
    rule: Look up the {letter} that has (1 − level)/2 of the distribution above it.
    working: Look up an upper tail of {tail} in {table}.
  margin:
    symbol: margin
    ask: What is the margin, which is half the width of the {level:%} interval?
    idea: The interval reaches a critical number of standard deviations to each side.
  low:
    symbol: low
    ask: What is the lower end of the two-sided {level:%} interval for {what}?
    idea: Go down from the estimate by a critical number of its standard deviations.
    rule: low = {rule}
  high:
    symbol: high
    ask: What is the upper end of the two-sided {level:%} interval for {what}?
    idea: Go up from the estimate by a critical number of its standard deviations.
    rule: high = {rule}
  significant:
    ask: Is the difference significant at the {level:%} level, two-sided?
    idea: Could the true difference be nothing at all?
    rule: It is significant when the interval for the difference does not contain 0.
    working: The interval runs from {low} to {high}.

mistakes:
  accuracy:
    what: taking the share of right answers
    advice: The error counts the wrong answers.
  one-sided:
    what: taking the one-sided critical value
    advice: A two-sided interval shares what it leaves out between both tails.
  no-critical-value:
    what: going one standard deviation to each side
    advice: Multiply it by the critical value for the level.
  no-root:
    what: leaving out the square root
    advice: That is a variance. Take its square root.
  decision-reversed:
    what: reading the interval the wrong way round
    advice: An interval that contains 0 leaves it open whether there is any difference.

errors:
  more-errors-than-cases: '{errors} errors cannot come from {n} cases. Give the errors first.'
  extreme-level: '{text} is too close to {bound}. Give a level such as 0.95.'

stories:
  z-table: For two-sided intervals at {levels:%}, a table gives $z$ = {values}.

data:
  experiments:
    - [decision tree, naive Bayes classifier, loan applications]
    - [spam filter, neural network, e-mails]
    - [nearest-neighbour classifier, perceptron, handwritten digits]
    - [rule set, boosted tree, insurance claims]
    - [neural network, decision tree, X-ray images]
