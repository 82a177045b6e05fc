title: A confidence interval for the true error

options:
  errors: The number of test cases got wrong.
  n: The number of test cases.

sections:
  the-sample-error: The sample error
  the-interval: The interval

errors-are-binomial: If the test cases are drawn independently, and were not used in training,
  the number of errors is binomial. The sample error $e$ then estimates the true error.
true-error: the true error
wilson: the normal approximation. Wilson's interval, as from R's prop.test without its correction,
  is {low} to {high}.
cut-off: An error rate lies from 0 to 1, so the interval is cut off there.

conclusions:
  true-error-between: The sample error is {e}. With about {level:%} confidence, the true error
    lies between {low} and {high}.
  only-wilson: With $e = {e}$ the formula gives an interval of no width, which cannot be believed.
    Wilson's {level:%} interval for the true error is {low} to {high}.

steps:
  sd:
    symbol: σ
    ask: What is the standard deviation of the sample error?
    idea: The number of errors is binomial, and the sample error is that number divided by $n$.

mistakes:
  not-divided:
    what: leaving out the division by $n$
    advice: That is the spread of one case. An average over $n$ cases varies less.

stories:
  wrong-answers: A {model} gets {count} of {size} new {cases} wrong. The confidence level is
    {level:%}. {table}
  right-answers: A {model} gets {count} of {size} new {cases} right. The confidence level is
    {level:%}. {table}
