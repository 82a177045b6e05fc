title: Linear regression

sections:
  the-normal-equations: The normal equations
  means-and-sums-of-products: Means and sums of products
  for-{name}: For {name}
  the-coefficients: The coefficients
  the-error: The error
  the-prediction: The prediction

one-attribute: The line $ŷ = b₀ + b₁·x$ is to make $Σ (y − ŷ)²$ least. Setting both derivatives
  to 0 gives the normal equations $Σ (y − ŷ) = 0$ and $Σ (y − ŷ)·x = 0$. The first puts the
  line through the means. With $Δx = x − x̄$ and $Δy = y − ȳ$, the second becomes $b₁·Σ Δx²
  = Σ Δx·Δy$.
several-attributes: The fit $ŷ = b₀ + Σ b_j·x_j$ is to make $Σ (y − ŷ)²$ least. Setting every
  derivative to 0 gives the normal equations $XᵀX·b = Xᵀy$. The first of them puts the fit through
  the means. In the deviations $Δ$ from the means, the others become $S·b = s$, with $S_ij =
  Σ Δx_i·Δx_j$ and $s_j = Σ Δx_j·Δy$.
several-targets: Each target gets a fit of its own. The sums over the attributes serve them
  all.
cramer: Cramer's rule solves the two equations.
solved-together: Solving the {m} equations together gives the slopes.
divided-by-n: the sum is divided by $n$, as in scikit-learn. R and statsmodels divide by $n
  − {p}$ to estimate the variance of the noise, which gives {other}.
baseline: Predicting $ȳ$ for every row would leave $S_yy = Σ (y − ȳ)² = {s}$.
matrix-left-out: $S$ is too wide to show. --full shows it.
coefficients-left-out: The later coefficients are left out. --full shows all.
targets-left-out: The working for the later targets is left out. --full shows all.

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
  saturated: With as many coefficients as rows, a perfect fit shows nothing.
  prediction: For {case}, the fit predicts {target} = {y}.

steps:
  sxx:
    symbol: S_xx
    ask: What is $S_xx$, the sum of the squared deviations of {names} from its mean?
    idea: Subtract the mean from each value, square, and add up.
  sxy:
    symbol: S_xy
    ask: What is $S_xy$, the sum of the products of the deviations of {names} and {target}?
    idea: Multiply the two deviations from the means in each row, keeping the signs, and add
      up.
  scatter:
    symbol: S_ij
    ask: What is $S$, the matrix of the sums of products of the deviations of {names}?
    idea: Subtract the means. Then multiply two columns row by row, and add up.
    rule: $S_ij = Σ Δx_i·Δx_j$, where $Δ$ is a value less its mean
    working: The first entry adds up the squared deviations of the first attribute.
  right-side:
    symbol: s_j
    ask: What is $s$, the sum of the products of deviations of {target} with each of {names}?
    idea: Subtract the means. Then multiply each attribute by the target row by row, and add
      up.
    rule: $s_j = Σ Δx_j·Δy$, where $Δ$ is a value less its mean
  determinant:
    symbol: det S
    ask: What is the determinant of $S$?
    idea: Take one diagonal's product from the other's.
  slope:
    symbol: b_{j}
    ask: In the least-squares fit of {target}, what is the coefficient of {name}?
    idea: It sets how the attribute varies with the target against how the attributes vary themselves.
  solved-slope:
    symbol: b_{j}
    ask: In the least-squares fit of {target}, what is the coefficient of {name}?
    idea: It sets how the attribute varies with the target against how the attributes vary themselves.
    rule: Solve $S·b = s$.
    working: Solve $S·b = s$ for $S = {S}$ and $s = {s}$.
  intercept:
    symbol: b_0
    ask: In the least-squares fit of {target}, what is the intercept?
    idea: The fit passes through the point of the means.
  sse:
    symbol: SSE
    ask: What is the sum of the squared residuals of {target}?
    idea: A residual is a row's true value less the one that the fit gives it.
  mse:
    symbol: MSE
    ask: What is the mean squared error for {target}, dividing by $n$?
    idea: Average the squares of the gaps between the true and the fitted values.
    rule: $MSE = (Σ (y − ŷ)²)/n$
  r-squared:
    symbol: R^2
    ask: What share $R²$ of the variance of {target} does the fit explain?
    idea: Compare the squared residuals with the squared deviations from the mean.
  prediction:
    symbol: ŷ
    ask: What value of {target} is predicted for {case}?
    idea: Put the case into the fitted equation.

mistakes:
  axes-swapped:
    what: regressing $x$ on $y$
    advice: Divide by the squared deviations of the attribute, not those of the target.
  upside-down:
    what: turning the fraction over
    advice: The sum of products is on top.
  one-at-a-time:
    what: fitting each attribute by itself
    advice: That works only for uncorrelated attributes. Solve the equations together.
  intercept-sign:
    what: adding the slope's part to the mean of $y$
    advice: The fit has to give $ȳ$ at $x̄$, so that part is subtracted.
  not-averaged:
    what: stopping at the sum of the squared residuals
    advice: Divide by the number of rows.
  root-taken:
    what: taking the root of the mean
    advice: That is the RMSE. Leave it squared.
  divisor:
    what: dividing by $n$ less the number of coefficients
    advice: Here the sum is divided by $n$.

stories:
  to-fit: >-
    {story} The {n:?column|columns} {ys} {n:?is|are} to be predicted from {xs}. A new case has
    {pairs}.
