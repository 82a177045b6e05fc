format: 1
exercises:
  - id: probability/error-interval
    title: An interval for the true error
    levels: [1, 2, 3]
    question: Find the two-sided confidence interval for its true error.
    method: error-interval
    draw: test-set
    ask: [error, sd, low, high]
    final: [low, high]
    catches: [accuracy, no-root, not-divided, no-critical-value, one-sided]

  - id: probability/twelve-of-forty
    title: Twelve errors in forty cases
    question: >
      A hypothesis gets 12 of 40 new cases wrong. Find the two-sided 95% interval for its true
      error, with $z = 1.96$.
    method: error-interval
    given: {errors: 12, n: 40}
    ask: [error, sd, margin, low, high]
    final: [low, high]
    note: The margin falls with $√n$, so halving it takes four times as many cases.

  - id: probability/compare-errors
    title: Is one classifier better?
    levels: [1, 2, 3]
    question: Find the two-sided interval for the difference of their true errors, and decide.
    method: compare-errors
    draw: two-tests
    ask: [difference, sd, low, high, significant]
    final: [low, high, significant]
    catches: [accuracy, order-reversed, no-root, sds-added, variances-subtracted,
              no-critical-value, decision-reversed, one-sided]

  - id: probability/unequal-samples
    title: Test sets of unequal size
    question: >
      $h₁$ gets 18 of 50 cases wrong, and $h₂$ gets 40 of 200 others wrong. How sure can you be that
      $h₂$ is better? A table gives $Φ(1.64) = 0.9495$, $Φ(1.96) = 0.9750$, $Φ(2.18) = 0.9854$ and
      $Φ(2.41) = 0.9920$.
    method: compare-errors
    given: {errors1: 18, n1: 50, errors2: 40, n2: 200}
    ask: [difference, sd, z, confidence]
    catches: [pooled]

  - id: probability/cross-validation
    title: An interval from k folds
    levels: [1, 2, 3]
    question: Find the two-sided confidence interval for its mean accuracy.
    method: cross-validation
    draw: one-learner
    ask: [mean, sd, critical, margin, low, high]
    final: [low, high]
    catches: [spread-of-one-fold, divided-by-k, no-root, df-folds, z-for-t, no-critical-value,
              one-sided]

  - id: probability/paired-folds
    title: Two learners on the same folds
    levels: [1, 2, 3]
    question: Find the interval for the first learner's accuracy less the second's, and decide.
    method: cross-validation
    draw: two-learners
    ask: [differences, mean, sd, low, high, significant]
    final: [low, high, significant]
    catches: [unpaired, decision-reversed]

  - id: probability/small-steady-lead
    title: A small but steady lead
    question: >
      On five folds one learner scores 72, 85, 64, 91 and 78 points, and a second 70, 82, 63, 88
      and 77. Is the first better, at the 95% level? A two-sided table gives $t = 3.182$, 2.776 and
      2.571 at df = 3, 4 and 5.
    method: cross-validation
    given: {scores: 72 85 64 91 78, versus: 70 82 63 88 77}
    ask: [differences, mean, sd, low, significant]
    note: The folds differ far more than the learners do. Pairing takes that variation out.
