title: Comparing the errors of two hypotheses

options:
  errors1: The errors of the first hypothesis.
  errors2: The errors of the second.
  n: The number of its test cases.

sections:
  the-difference: The difference
  the-interval: The interval
  decision: Decision

variances-add-up: The hypotheses $h₁$ and $h₂$ were tested on independent samples. The difference
  of their sample errors is close to normal, and the two variances add up.
difference: the difference
one-sided-confidence: One-sided, the confidence that {better} has the lower true error is {p}.
not-pooled: each sample keeps its own error rate. statsmodels' proportions_ztest pools them,
  and prints $z = {z}$.

symbols:
  errors: errors

conclusions:
  one-is-better: The {level:%} interval for the true error of $h₁$ less that of $h₂$ is {low}
    to {high}. It does not contain 0, so {better} is significantly better.
  neither-is-better: The {level:%} interval for the true error of $h₁$ less that of $h₂$ is
    {low} to {high}. It contains 0, so the difference is not significant.
  neither-sample-varies: Each sample is all right or all wrong, so $σ = 0$ and the normal approximation
    says nothing. Use Fisher's exact test on the four counts.

steps:
  difference:
    symbol: d
    ask: What is the difference $d$ of the sample errors, that of $h₁$ less that of $h₂$?
    idea: Compare the shares of errors, not their numbers.
  sd:
    symbol: σ
    ask: What is the standard deviation of $d$, each sample with its own error rate?
    idea: The samples are independent, so the variances of their errors add up.
  z:
    symbol: z_d
    ask: What is the z-score of $d$, if the true errors are equal?
    idea: How many of its standard deviations does $d$ lie from 0?
  undefined-z:
    ask: What is the z-score of $d$, if the true errors are equal?
    idea: How many of its standard deviations does $d$ lie from 0?
    rule: $z = d/σ$
    working: Here $σ = 0$.
  confidence:
    symbol: confidence
    ask: With what one-sided confidence is the hypothesis with the lower sample error the better
      one?
    idea: It is the level of the one-sided interval that just reaches 0.

mistakes:
  order-reversed:
    what: subtracting the other way round
    advice: Take $e₂$ from $e₁$.
  sds-added:
    what: adding the two standard deviations
    advice: It is the variances that add up. Take one root, of their sum.
  variances-subtracted:
    what: subtracting the variances
    advice: Both samples add uncertainty, even to a difference.
  pooled:
    what: pooling both samples into one error rate, as R's prop.test does for its p-value
    advice: Here each sample keeps its own rate.

stories:
  two-tests: A {first} ($h₁$) gets {errors1} of {n1} {cases} wrong. A {second} ($h₂$) gets {errors2}
    of {n2} others wrong. The confidence level is {level:%}. {table}
