format: 1
exercises:
  - id: regression/logistic-predict
    title: Predict with a logistic model
    levels: [1, 2, 3]
    question: Use the model to find the probability of “yes” for the new case.
    method: logistic
    draw: given-model
    ask: [log_odds, probability]
    catches: [no-intercept, exponent-sign, odds, log-odds]

  - id: regression/logistic-read
    title: Interpret a logistic model
    levels: [1, 2]
    question: Interpret the coefficients of the model, and find the probability of “yes” for the new case.
    method: logistic
    draw: given-model
    ask: [odds_ratio.*, halfway, probability]
    final: [odds_ratio.*, halfway]
    catches: [coefficient-for-factor]

  - id: regression/logistic-newton
    title: A Newton step for logistic regression
    levels: [2, 3]
    question: >
      The log-odds of $y = 1$ are $b₀ + b₁·x$, where $x$ is the attribute. Take one step of Newton's
      method on the log-likelihood, from $b₀ = b₁ = 0$.
    method: logistic
    draw: first-step
    ask: [newton.1.*]
    final: [newton.1.b]
    catches: [errors-reversed, unweighted, downhill, gradient-step]

  - id: regression/logistic-launch
    title: The odds of O-ring distress
    question: >
      On these space shuttle flights, distress is the number of damaged O-rings (seals). In a logistic
      model, the log-odds of damage (distress = 1 or 2) are 15.04 − 0.2322·temperature. What is the
      probability of damage for a launch at 60 °F?
    method: logistic
    given: {data: challenger, columns: temperature, positive: "1,2", model: 15.04 -0.2322,
            query: temperature=60}
    ask: [odds_ratio.*, log_odds, probability]
