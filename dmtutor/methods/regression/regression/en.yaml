title: Linear regression

sections:
  the-normal-equations: The normal equations
  means-and-sums-of-products: Means and sums of products
  for-{name}: For {name}
  the-coefficients: The coefficients
  the-error: The error
  the-prediction: The prediction

one-attribute: The least-squares line $ŷ = b₀ + b₁·x$ minimises $Σ (y − ŷ)²$. Setting the derivatives
  with respect to $b₀$ and $b₁$ to 0 gives the normal equations $Σ (y − ŷ) = 0$ and $Σ (y −
  ŷ)·x = 0$. The first equation says that the line passes through the point of the means. With
  $Δx = x − x̄$ and $Δy = y − ȳ$, the second equation becomes $b₁·Σ Δx² = Σ Δx·Δy$.
several-attributes: The least-squares fit $ŷ = b₀ + Σ b_j·x_j$ minimises $Σ (y − ŷ)²$. Setting
  the derivative with respect to each coefficient to 0 gives the normal equations $XᵀX·b = Xᵀy$,
  where $X$ has a column of ones and a column for each attribute. The first equation says that
  the fit passes through the point of the means. With the deviations $Δ$ from the means, the
  other equations become $S·b = s$, without the intercept. Here $S_ij = Σ Δx_i·Δx_j$ and $s_j
  = Σ Δx_j·Δy$.
several-targets: Each target is fitted separately. The sums that contain only attributes are
  the same for all targets.
cramer: Solve the two equations by Cramer's rule.
solved-together: The slopes are the solution of the system $S·b = s$, which has {m} equations.
residuals: The residual of a row is $y − ŷ$. SSE is the sum of the squared residuals, and MSE
  is the mean squared error.
divided-by-n: The sum is divided by $n$, as in scikit-learn. To estimate the variance of the
  noise, R and statsmodels divide by $n − {p}$, which gives {other}.
baseline: If $ȳ$ is predicted for every row, the sum of the squared residuals is $S_yy = Σ (y
  − ȳ)² = {s}$. The coefficient of determination $R²$ compares SSE with this sum.
matrix-left-out: $S$ is not shown, because it is very wide. Use --full to show it.
coefficients-left-out: The other coefficients are not shown. Use --full to show them all.
targets-left-out: The calculation for the other targets is not shown. Use --full to show it.

columns:
  row: row
  rows: rows
  fit: fit

figures:
  line: The rows and the fitted line

conclusions:
  fit: The least-squares fit is {target} = {fit}.
  constant-target: '{name} is constant, so the fit has no error.'
  explained: The mean squared error is {mse}, and the fit explains {share:%} of the variance
    of {name}.
  saturated: The model has as many coefficients as the table has rows, so it can fit any target
    values exactly. The perfect fit is no evidence that the model is good.
  prediction: For {case}, the fit predicts {target} = {y}.

steps:
  sxx:
    symbol: S_xx
    ask: What is $S_xx$, the sum of the squared deviations of {names} from its mean?
    idea: Subtract the mean from each value. Square these deviations, and add up the squares.
  sxy:
    symbol: S_xy
    ask: What is $S_xy$, the sum of the products of the deviations of {names} and {target}?
    idea: In each row, multiply the two deviations from the means, with their signs. Add up
      the products.
  scatter:
    symbol: S_ij
    ask: What is $S$, the matrix of the sums of products of the deviations of {names}?
    idea: Subtract the means first. For each pair of attributes, multiply the deviations in
      each row, and add up the products.
    rule: $S_ij = Σ Δx_i·Δx_j$, where $Δ$ is a value minus the mean of its column.
    working: The first entry is the sum of the squared deviations of the first attribute.
  right-side:
    symbol: s_j
    ask: What is the vector $s$? For each of {names}, give the sum of the products of its deviations
      with the deviations of {target}.
    idea: Subtract the means first. In each row, multiply the deviation of an attribute by the
      deviation of the target, and add up the products.
    rule: $s_j = Σ Δx_j·Δy$, where $Δ$ is a value minus the mean of its column.
  determinant:
    symbol: det S
    ask: What is the determinant of $S$?
    idea: Multiply the two entries on the main diagonal, and subtract the product of the other
      two entries.
  slope:
    symbol: b_{j}
    ask: In the least-squares fit of {target}, what is the coefficient of {name}?
    idea: Calculate the sums of the squares and of the products of the deviations from the means.
      Then solve the normal equations with these sums.
  solved-slope:
    symbol: b_{j}
    ask: In the least-squares fit of {target}, what is the coefficient of {name}?
    idea: Calculate the sums of the squares and of the products of the deviations from the means.
      Then solve the normal equations with these sums.
    rule: Solve $S·b = s$.
    working: Solve $S·b = s$ for $S = {S}$ and $s = {s}$.
  intercept:
    symbol: b_0
    ask: In the least-squares fit of {target}, what is the intercept?
    idea: The fit passes through the point of the means. Substitute the means into its equation,
      and solve for $b₀$.
  sse:
    symbol: SSE
    ask: What is the sum of the squared residuals of {target}?
    idea: The residual of a row is its true value $y$ minus its fitted value $ŷ$.
  mse:
    symbol: MSE
    ask: What is the mean squared error for {target}, dividing by $n$?
    idea: For each row, subtract the fitted value from the true value. Then calculate the mean
      of the squares of these residuals.
    rule: $MSE = (Σ (y − ŷ)²)/n$
  r-squared:
    symbol: R^2
    ask: What is $R²$, the proportion of the variance of {target} that the fit explains?
    idea: The unexplained proportion is the sum of the squared residuals divided by the sum
      of the squared deviations of {target} from its mean.
  prediction:
    symbol: ŷ
    ask: What value of {target} is predicted for {case}?
    idea: Substitute the values of the case into the fitted equation.

mistakes:
  axes-swapped:
    what: The line was fitted to predict $x$ from $y$.
    advice: Divide by the sum of the squared deviations of the attribute $x$, not of the target
      $y$.
  upside-down:
    what: The numerator and the denominator were exchanged.
    advice: Put the sum of the products $S_xy$ in the numerator.
  one-at-a-time:
    what: A separate line was fitted for each attribute.
    advice: Solve the normal equations together. If the attributes are correlated, separate
      lines usually have different slopes.
  intercept-sign:
    what: Each slope times the mean of its attribute was added to $ȳ$.
    advice: Subtract these products from $ȳ$, so that the fit passes through the point of the
      means.
  not-averaged:
    what: The sum of the squared residuals was given instead of their mean.
    advice: Divide the sum by the number of rows.
  root-taken:
    what: The square root of the mean squared error (the RMSE) was given.
    advice: Do not take the square root.
  divisor:
    what: The sum was divided by $n$ minus the number of coefficients.
    advice: Here, divide the sum by $n$.

stories:
  to-fit: >-
    {story} The task is to predict the {n:?column|columns} {ys} from {xs}. A new case has {pairs}.
