passages:
  - title: Correlation
    methods: [correlation]
    text:
      - >-
        The covariance is positive when two attributes tend to lie on the same side of their means.
        Divided by both standard deviations it is Pearson's correlation coefficient r, which has no
        unit and lies from −1 to 1. It measures linear dependence alone.
      - method: correlation
        given:
          data: |
            x,y
            1,2
            2,3
            3,7
        example: the points (1, 2), (2, 3) and (3, 7).
        steps: [covariance, r]

  - title: Linear regression
    methods: [regression]
    text:
      - >-
        The line ŷ = b₀ + b₁·x is fitted by least squares. A residual is y − ŷ, and SSE is the sum
        of their squares.
      - procedure:
          - Write the mean squared error as a function of b₀ and b₁.
          - Set both derivatives to zero.
          - Solve the two linear equations. The line passes through (x̄, ȳ).
      - method: regression
        given:
          data: |
            x,y
            1,2
            2,3
            3,7
        example: the points (1, 2), (2, 3) and (3, 7).
        steps: [sxx, sxy, coefficients.x, intercept, mse]
      - >-
        Multiple regression has several attributes, and solves the normal equations XᵀX·b = Xᵀy.
        Multivariate regression has several targets, each with its own coefficients. Books differ on
        these two names, in Czech above all, so say which you mean.

  - title: Logistic regression
    methods: [logistic]
    text:
      - >-
        For a target with two classes, the logarithm of the odds, ln(p/(1 − p)), is taken to be
        linear in the attributes. The coefficients maximise the likelihood, and are found by
        iteration. A unit step in x multiplies the odds by exp(b₁).
      - method: logistic
        given:
          data: challenger
          columns: temperature
          positive: 1,2
          query: temperature=60
        example: the chance of O-ring distress at 60 °F, from the table “challenger”.
        steps: [log_odds, probability]

  - title: Discriminant analysis
    methods: [lda]
    text:
      - >-
        Each class gets a score, and the highest wins. If the classes are normal with one shared
        covariance matrix C, the scores are linear and two classes are parted by a hyperplane, as in
        a perceptron. But this hyperplane comes from the class means μ and priors P in one go, and
        exists even where the classes overlap. It is judged by its errors. Separate covariances give
        a quadratic boundary.
      - method: lda
        given:
          data: points
          query: x=5,y=5
        formulas: [w = weights.red, b = bias.red, score = score.red]

pitfalls:
  - $r = 0$ does not mean independence, and $r$ is not the slope.
  - Regressing $x$ on $y$ gives a different line from $y$ on $x$, unless $r = ±1$.
  - In least squares, one more attribute never raises the training error, even if it is noise.
  - A prediction outside the range of the data is an extrapolation, which no data support.
