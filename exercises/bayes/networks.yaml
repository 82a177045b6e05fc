format: 1
exercises:
  - id: bayes/causal
    title: From cause to effect
    levels: [1, 2]
    question: Find the distribution of that variable, given what we observe.
    method: bayes-net
    draw: causal
    ask: [posterior.yes]
    catches: [evidence-ignored, not-normalised]

  - id: bayes/diagnostic
    title: From effect to cause
    levels: [1, 2, 3]
    question: Find the distribution of that variable, given what we observe.
    method: bayes-net
    draw: diagnostic
    ask: [joint.*, evidence, posterior.yes]
    catches: [not-normalised, reversed, evidence-ignored, own-table-left-out]

  - id: bayes/burglary
    title: Both neighbours call
    question: John and Mary both call to say that they hear the alarm. Has there been a burglary?
    method: bayes-net
    given: {net: burglary, query: burglary, given: "john=yes,mary=yes"}
    ask: [joint.*, evidence, posterior.yes]
    catches: [unweighted, not-normalised]

  - id: bayes/explaining-away
    title: Explaining away
    question: The grass is wet, and it has rained. Was the sprinkler on?
    method: bayes-net
    given: {net: sprinkler, query: sprinkler, given: "wet=yes,rain=yes"}
    ask: [joint.*, posterior.yes]
    catches: [unweighted]
    note: >
      Wet grass alone makes the sprinkler likelier than this. The rain accounts for the grass, and
      so takes weight from the other cause: it explains it away. Compare
      “dmtutor solve bayes-net sprinkler --query sprinkler --given wet=yes”.

  - id: bayes/count-tables
    title: Tables by counting
    levels: [1, 2, 3]
    question: Estimate the tables of the network from the rows, by maximum likelihood.
    method: bayes-learn
    draw: complete
    ask: [table.*]
    catches: [divided-by-all, reversed]

  - id: bayes/smooth-tables
    title: Tables with Laplace smoothing
    levels: [1, 2]
    question: Estimate the tables of the network from the rows, adding 1 to every count.
    method: bayes-learn
    draw: complete
    given: {laplace: 1}
    ask: [table.*]
    catches: [laplace-denominator]

  - id: bayes/em
    title: One round of EM
    levels: [1, 2]
    question: A ? is a missing value. Starting from the tables shown, do one round of EM.
    method: bayes-learn
    draw: incomplete
    ask: [weight.*, update.*]
    catches: [not-normalised, likeliest-only, rows-dropped]

  - id: bayes/lawn
    title: EM on the sprinkler network
    question: A ? is a missing value. Starting from the tables shown, do one round of EM.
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
      A weight does not change, so $Q = 0$. It is estimated as 50 $g$ with variance 4, and scales with
      variance 4 then read 53 $g$ and 56 $g$. Run the Kalman filter.
    method: kalman
    given: {measurements: 53 56, mean: 50, variance: 4, noise: 4}
    ask: [step.*.gain, step.*.mean, step.*.variance]
    final: [mean, variance]
    catches: [no-innovation]
    note: >
      The start counts as much as one reading here, so the filter gives the running mean of 50, 53
      and 56, and its gain falls as 1/2, 1/3, …
