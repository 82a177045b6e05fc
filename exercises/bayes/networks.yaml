format: 1
exercises:
  - id: bayes/causal
    title: From cause to effect
    levels: [1, 2]
    question: Find the posterior distribution of the query variable, given the evidence.
    method: bayes-net
    draw: causal
    ask: [posterior.yes]
    catches: [evidence-ignored, not-normalised]

  - id: bayes/diagnostic
    title: From effect to cause
    levels: [1, 2, 3]
    question: Find the posterior distribution of the query variable, given the evidence.
    method: bayes-net
    draw: diagnostic
    ask: [joint.*, evidence, posterior.yes]
    catches: [not-normalised, reversed, evidence-ignored, own-table-left-out]

  - id: bayes/burglary
    title: Both neighbours call
    question: >
      John and Mary both call to say that they hear the alarm. How probable is a burglary?
    method: bayes-net
    given: {net: burglary, query: burglary, given: "john=yes,mary=yes"}
    ask: [joint.*, evidence, posterior.yes]
    catches: [unweighted, not-normalised]

  - id: bayes/explaining-away
    title: Explaining away
    question: The grass is wet, and it has rained. How probable is it that the sprinkler was on?
    method: bayes-net
    given: {net: sprinkler, query: sprinkler, given: "wet=yes,rain=yes"}
    ask: [joint.*, posterior.yes]
    catches: [unweighted]
    note: >
      If only the wet grass is observed, it is more probable that the sprinkler was on. The rain
      explains the wet grass, so the probability of the other cause decreases. This is called
      explaining away. Compare
      “dmtutor solve bayes-net sprinkler --query sprinkler --given wet=yes”.

  - id: bayes/count-tables
    title: Conditional probability tables by counting
    levels: [1, 2, 3]
    question: Estimate the conditional probability tables from the rows, by maximum likelihood.
    method: bayes-learn
    draw: complete
    ask: [table.*]
    catches: [divided-by-all, reversed]

  - id: bayes/smooth-tables
    title: Tables with Laplace smoothing
    levels: [1, 2]
    question: >
      Estimate the conditional probability tables from the rows, with Laplace smoothing ($K = 1$).
    method: bayes-learn
    draw: complete
    given: {laplace: 1}
    ask: [table.*]
    catches: [laplace-denominator]

  - id: bayes/em
    title: One round of EM
    levels: [1, 2]
    question: >
      A question mark is a missing value. Start from the conditional probability tables shown, and
      do one round of the EM algorithm.
    method: bayes-learn
    draw: incomplete
    ask: [weight.*, update.*]
    catches: [not-normalised, likeliest-only, rows-dropped]

  - id: bayes/lawn
    title: EM on the sprinkler network
    question: >
      A question mark is a missing value. Start from the conditional probability tables shown, and
      do one round of the EM algorithm.
    method: bayes-learn
    given: {net: sprinkler, data: lawn, rounds: 1}
    ask: [weight.*, update.cloudy, update.rain]
    catches: [not-normalised]

  - id: bayes/kalman
    title: Predict and update
    levels: [1, 2]
    question: Run the Kalman filter.
    method: kalman
    draw: tracking
    ask: [step.**]
    final: [mean, variance]
    catches: [no-process-noise, no-move, gain-swapped, no-innovation]

  - id: bayes/kalman-decay
    title: Filtering a state that decays
    levels: [3]
    question: Run the Kalman filter.
    method: kalman
    draw: tracking
    ask: [step.1.*, mean, variance]
    final: [mean, variance]
    catches: [factor-not-squared]

  - id: bayes/kalman-still
    title: Filtering a constant
    question: >
      The mass of an object does not change, so $Q = 0$. The initial estimate is 50 g, with variance
      $P = 4$. Two measurements, each with variance $R = 4$, give 53 g and 56 g. Run the Kalman
      filter.
    method: kalman
    given: {measurements: 53 56, mean: 50, variance: 4, noise: 4}
    ask: [step.*.gain, step.*.mean, step.*.variance]
    final: [mean, variance]
    catches: [no-innovation]
    note: >
      Here the initial estimate has the same variance as one measurement. So each estimate is the mean
      of 50 and the measurements so far, and the gains are 1/2 and 1/3.
