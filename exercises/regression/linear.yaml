format: 1
exercises:
  - id: regression/correlation
    title: Pearson's r
    levels: [1, 2, 3]
    question: Find the variances and the covariance, dividing by $n$, and then Pearson's $r$.
    method: correlation
    draw: pair
    ask: [variance.*, covariance, r]
    catches: [not-divided, not-centred, no-roots, covariance-for-r, r-squared, mixed-divisors, divisor]

  - id: regression/parabola
    title: Dependent, yet uncorrelated?
    question: Here $y = x²$ exactly. Find Pearson's $r$.
    method: correlation
    given:
      data: |
        x,y
        -2,4
        -1,1
        0,0
        1,1
        2,4
    ask: [mean.y, covariance, r]
    note: $x$ settles $y$ completely, so $r = 0$ does not mean independence.

  - id: regression/line
    title: The least-squares line
    levels: [1, 2, 3]
    question: Fit a line by least squares, and predict the new case.
    method: regression
    draw: line
    ask: [sxx, sxy, coefficients.*, intercept, prediction]
    final: [coefficients.*, intercept]
    catches: [not-centred, axes-swapped, upside-down, intercept-sign, no-intercept]

  - id: regression/error
    title: How well does the line fit?
    levels: [1, 2]
    question: Fit a line by least squares, find its error, and predict the new case.
    method: regression
    draw: line
    ask: [coefficients.*, intercept, mse, r_squared, prediction]
    final: [mse]
    catches: [not-averaged, root-taken, divisor]

  - id: regression/plane
    title: Multiple regression
    levels: [2, 3]
    question: Set up the normal equations in deviations from the means, solve them, and predict.
    method: regression
    draw: plane
    ask: [sxx, sxy, coefficients.*, intercept, prediction]
    final: [coefficients.*]
    catches: [one-at-a-time]

  - id: regression/two-targets
    title: Multivariate regression
    levels: [2, 3]
    question: Fit a least-squares line for each target, and predict both for the new case.
    method: regression
    draw: two
    ask: [sxx, coefficients.*.*, intercept.*, prediction.*]
    final: [prediction.*]
    catches: [intercept-sign]

  - id: regression/revision
    title: What is an hour of revision worth?
    question: Fit the score to the hours by least squares, and predict it for 20 hours.
    method: regression
    given: {data: revision, columns: hours, query: hours=20}
    ask: [mean.*, sxx, sxy, coefficients.*, intercept, prediction]
    final: [coefficients.*, prediction]
    note: A score far above 100 shows what can come of following a line beyond the data.

  - id: regression/lda
    title: Linear discriminant analysis
    levels: [1, 2, 3]
    question: >
      Classify it by the scores $f = ⟨w, x⟩ + b$ of linear discriminant analysis. Take the priors
      from the table, and divide the pooled covariance by $n$.
    method: lda
    draw: two-classes
    ask: [mean.*, covariance, weights.*, bias.*, prediction]
    final: [prediction]
    catches: [not-centred, covariance-ignored, not-inverted, prior-left-out, half-left-out,
              lowest-score, divisor]

  - id: regression/lda-points
    title: A linear boundary between two clouds
    question: >
      Classify the point (5, 5) by linear discriminant analysis. Divide the pooled covariance by $n$.
    method: lda
    given: {data: points, query: "x=5,y=5"}
    ask: [mean.*, covariance, weights.*, score.*, prediction]
