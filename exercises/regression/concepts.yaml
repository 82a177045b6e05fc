format: 1
exercises:
  - id: regression/what-is-minimised
    title: What the line minimises
    kind: concept
    about: regression
    question: What does the least-squares line of $y$ on $x$ make as small as possible?
    right: The sum of squared vertical distances to the points
    wrong:
      The sum of squared perpendicular distances to the points:
        That gives the first principal component, which treats $x$ and $y$ alike.
      The sum of the signed residuals:
        Those cancel. Every line through the point of means makes that sum 0.
      The number of points that lie off the line: The best line may pass through none of them.
    hint: The line is there to predict y.
    why: A residual is $y − ŷ$ at a given $x$, and the mean squared error averages its square.

  - id: regression/derivation-steps
    title: Finding the coefficients
    kind: concept
    about: regression
    question: Order the steps by which the least-squares line is derived.
    order:
      - Write the squared error as a function of the two coefficients
      - Differentiate it by each coefficient
      - Set both derivatives to zero
      - Solve the two linear equations
    hint: It is an ordinary search for a minimum.
    why: >-
      The error is a convex quadratic in the coefficients, so the point where its derivatives vanish
      is the minimum.

  - id: regression/through-the-means
    title: The line and the means
    kind: concept
    about: regression
    claim: A least-squares line with an intercept passes through the point $(x̄, ȳ)$.
    right: True, its residuals have to sum to zero
    wrong:
      True, half of the points lie on each side of it: The residuals balance in size, not in number.
      False, that needs a correlation of 1 or −1: It holds for any correlation, even 0.
      False, an outlier pulls it off that point: An outlier moves the means along with the line.
    hint: Set the derivative by the intercept to zero.
    why: That derivative gives $Σ (y − b₀ − b₁·x) = 0$, which is $ȳ = b₀ + b₁·x̄$.

  - id: regression/correlation-zero
    title: No correlation
    kind: concept
    claim: If Pearson's $r$ is 0, the two attributes are independent.
    right: False, $r$ measures linear relations only
    wrong:
      True, their covariance is then zero too:
        It is, but zero covariance is weaker than independence.
      True, the fitted line is then horizontal: A flat line shows only that no line helps.
      False, independence gives an $r$ of −1: $r = −1$ is a perfect falling line. Independence gives 0.
    hint: Try y = x² at x = −1, 0 and 1.
    why: There $y$ is a function of $x$, yet $r = 0$. Correlation measures linear dependence alone.

  - id: regression/correlation-units
    title: Changing the units
    kind: concept
    question: >-
      Weight is regressed on height, and the two are correlated. Height is then converted from
      metres to centimetres. Which quantities change?
    right:
      - The covariance
      - The slope of the line
    wrong:
      The correlation coefficient:
        The factor 100 appears in the covariance and in the standard deviation, and cancels.
      The predicted weights: The slope shrinks by just the factor by which the heights grow.
    hint: Which of them carry the unit of height?
    why: The covariance grows 100 times and the slope shrinks 100 times. Pearson's $r$ has no unit.

  - id: regression/correlation-slope
    title: Strong or steep
    kind: concept
    question: Two attributes have $r = −0.95$. What does that say about their scatter plot?
    right: The points lie close to a falling line
    wrong:
      The points lie about a line of slope −0.95:
        The slope is $r·σ_y/σ_x$, which depends on the units.
      The points show hardly any relation:
        The strength is the size of $r$. Its sign gives the direction.
      95% of the points lie on one line: $r$ is not a share of the points. None need lie on the line.
    hint: Read the sign and the size separately.
    why: A size near 1 means a tight linear relation, and the minus means that $y$ falls as $x$ rises.

  - id: regression/kinds
    title: Kinds of regression
    kind: concept
    about: regression
    question: Match each problem with its model.
    pairs:
      A price from the floor area: Simple linear regression
      A price from the area, the age and the storey: Multiple regression
      Both price and rent from the area and the age: Multivariate regression
      The chance of a sale from the price: Logistic regression
    hint: Count the inputs and the outputs, and look at the type of the output.
    why: >-
      Multiple means several inputs, and multivariate several targets. A probability of a class
      calls for the logistic model.

  - id: regression/more-attributes
    title: One attribute more
    kind: concept
    about: regression
    claim: >-
      Adding an attribute to a least-squares regression can never raise its error on the training
      rows.
    right: True, the old fit is still on offer with a zero coefficient
    wrong:
      True, every attribute holds some information on the target:
        Even pure noise cannot raise it, though it may harm predictions on new rows.
      False, an irrelevant attribute adds noise to the fit:
        That shows on new rows, not on the training rows.
      False, correlated attributes make the error grow:
        They make the coefficients unstable, but the fit is no worse.
    hint: What could the new coefficient be, at worst?
    why: >-
      The minimum is taken over a larger set of models. So training error cannot tell whether an
      attribute is worth having.

  - id: regression/logistic-linear-part
    title: What is linear
    kind: concept
    question: In logistic regression, which quantity is a linear function of the attributes?
    right: The logarithm of the odds
    wrong:
      The probability of the class: A line would leave the range from 0 to 1.
      The odds of the class: A unit step in an attribute multiplies the odds by a constant.
      The logarithm of the probability: That would let the probability exceed 1.
    hint: It must be free to take any real value.
    why: >-
      $ln(p/(1 − p)) = b₀ + b₁·x$, so $p$ is a sigmoid of the linear score, and the boundary $p = 1/2$ is
      a hyperplane.

  - id: regression/logistic-fitting
    title: Fitting a logistic model
    kind: concept
    question: How are the coefficients of a logistic regression usually found?
    right: By maximising the likelihood in repeated steps
    wrong:
      By solving the normal equations once:
        Those belong to linear regression. Here the equations are not linear.
      By fitting a line to the log-odds of each row's class:
        A class of 0 or 1 has infinite log-odds.
      By counting the classes at each attribute value:
        That gives a table of shares, as in naive Bayes, and no coefficients.
    hint: Is there a closed formula?
    why: There is none in general, so Newton's method or gradient ascent climbs the likelihood.

  - id: regression/beyond-the-data
    title: A launch at 35 °F
    kind: concept
    about: logistic
    course: [prague, szczecin]
    question: >-
      A model fitted to launches at 53 to 81 °F is asked about 35 °F. What is such a use of a model,
      outside the range of its data, called?
    term: extrapolation
    wrong:
      interpolation: That is prediction between observed values.
    hint: It is the opposite of predicting between observed values.
    why: >-
      No data check the model's shape out there. The trend warns against a launch, but the exact
      figure deserves little trust.

  - id: regression/lda-and-perceptron
    title: Two linear classifiers
    kind: concept
    question: >-
      Linear discriminant analysis and the perceptron both separate two classes by a hyperplane. How
      does discriminant analysis find its own?
    right: From class means and one covariance
    wrong:
      By correcting it at each misclassified row in turn: That is the perceptron rule.
      By making the gap to the nearest rows widest: That is the maximum-margin classifier.
      From the direction of greatest overall variance: That is PCA, which ignores the classes.
    hint: It is a statistical method, worked out in one go.
    why: >-
      It models each class as normal with one common covariance matrix. So it gives an answer even
      where the classes overlap, and its errors are then counted.

  - id: regression/lda-unequal-spread
    title: Classes of different shapes
    kind: concept
    question: >-
      Discriminant analysis is run with a separate covariance matrix for each normal class. What
      shape has the boundary in general?
    right: A quadratic curve or surface
    wrong:
      A hyperplane halfway between the means: That needs equal covariances and equal priors.
      A hyperplane nearer to the tighter class:
        The squared terms no longer cancel, so it is not flat.
      A staircase parallel to the axes: That is what a decision tree draws.
    hint: Which terms cancel when the covariances are equal?
    why: >-
      Each log-density is quadratic in $x$. Only a shared covariance makes the quadratic parts cancel.

  - id: regression/linear-model
    title: Linear regression in words
    kind: concept
    about: regression
    question: >-
      Explain simple linear regression, and how it is related to the correlation coefficient.
    points:
      - The model is $ŷ = b₀ + b₁·x$.
      - The coefficients minimise the mean squared error, found by setting its derivatives to zero.
      - The slope is $cov(x, y)/var(x)$, and the intercept is $ȳ − b₁·x̄$.
      - $r = cov(x, y)/(σ_x·σ_y)$ lies from −1 to 1, and has the sign of the slope.
      - >-
        $r$ measures linear dependence alone; $r²$ is the share of the variance of $y$ that the line
        explains.
    hint: Give the model, the criterion and the solution, and then r.
    why: The slope and $r$ are the same covariance, scaled in two ways.
