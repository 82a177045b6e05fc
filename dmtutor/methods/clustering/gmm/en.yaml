title: A Gaussian mixture, by the EM algorithm

options:
  weights: >-
    The weights of the components, as "0.3 0.7". Default: equal weights.
  means: The means of the components, as "2 2; 5 3".
  covariance: >-
    The covariance matrix of a component, as "2 1; 1 4", or its variance if there is one
    attribute. Give it once for each component, or once for all. Default: the identity matrix.
  k: Use the first k rows as the initial means.
  steps: The number of rounds, each with an E-step and an M-step. 0 is the E-step alone.

sections:
  the-model: The model
  round-{r}: Round {r}
  e-step: E-step
  m-step: M-step
  the-result: The result

model-of-one: Each component $j$ of the mixture is a normal distribution, with a weight $w$, a
  mean $μ$ and a variance $σ²$. The responsibility $γ_j$ is the probability that a row $x$ comes
  from component $j$. The E-step (expectation) calculates the responsibilities. The M-step
  (maximisation) estimates the parameters from them.
model: Each component $j$ of the mixture is a normal distribution of $m = {m}$ attributes, with
  a weight $w$, a mean $μ$ and a covariance matrix $C$. The responsibility $γ_j$ is the probability
  that a row $x$ comes from component $j$. The E-step (expectation) calculates the responsibilities.
  The M-step (maximisation) estimates the parameters from them.
start-from-rows: The initial means are the first rows of the table.
invert: The density of a component needs the determinant and the inverse of its covariance matrix.
inverse: The inverse for component {j} is {inverse:short}.
find-densities: Calculate the density $p_j$ of each component at row {row}, where $x = {x:short}$.
offsets: The differences $x − μ$ are {offsets:short}. First calculate $q$, the squared Mahalanobis
  distance from each mean.
bayes: The density $p(x)$ of the mixture is the weighted sum of these densities. Bayes' theorem
  then gives the responsibilities.
all-rows: 'The same calculation for every row gives:'
by-logarithms: The responsibility of component $j$ for a row is $γ_j = w_j·p_j/p(x)$. Here $p_j$
  is the normal density of the component at the row, and $p(x) = Σ w_j·p_j$. The densities are
  calculated as logarithms, and are not shown.
rounds-left-out: The rounds after round {r} are left out. --full shows all.
covariances-left-out: The table shows the mean of each attribute. The covariance matrices are
  left out. --json gives the final ones.
likelihood: The log-likelihood is $Σ ln p(x)$ over the rows, with the parameters at the start
  of the round. EM never lowers it, but may reach only a local maximum.
fitting: Fitting the mixture

columns:
  row: row
  rows: rows
  round: round
  component: component
  component-j: component {j}
  weight: weight $w$
  mean: mean $μ$
  means: means
  variance: variance $σ²$
  covariance: covariance $C$
  likelihood: log-likelihood
  sizes: $N_j$ of each component

figures:
  rows: The rows by their most probable component in the last E-step
  curves: The weighted density of each component

conclusions:
  one-row: The responsibilities are {gammas}. They are the probabilities that the row comes from
    each component.
  e-step: Added over the {n:row|rows}, the responsibilities are {sizes}. These sums are the
    expected numbers of rows from each component.
  fitted-one: After {r:round|rounds} of EM the {k:?weight is|weights are} {weights}, the
    {k:?mean is|means are} {means}, and the {k:?variance is|variances are} {variances}.
  fitted: After {r:round|rounds} of EM the {k:?weight is|weights are} {weights}, and the
    {k:?mean is|means are} {means}.
  weights: After {r:round|rounds} of EM the {k:?weight is|weights are} {weights}.
  singular: Component {j} now has no variance in at least one direction. Its density is undefined,
    so EM cannot continue.

steps:
  densities:
    symbol: p_j
    ask: Round {r}. What is the density of each component at row {row}? Do not multiply by the
      weights yet.
    idea: Each component is a normal distribution, with its own mean and its own variance or
      covariance matrix.
  responsibilities:
    symbol: γ_j
    ask: Round {r}. What is the responsibility of each component for row {row}?
    idea: Multiply each density by the weight of its component. Divide each product by the sum
      of the products, which is $p(x)$.
  all-responsibilities:
    ask: Round {r}. What are the responsibilities? Give one row of numbers for each row of the
      table.
    idea: A responsibility is the posterior probability of a component, given the row.
    rule: Use $γ_j = w_j·p_j/(Σ w_j·p_j)$, where $p_j$ is the density of component $j$ at the row.
    working: Take one row at a time. Calculate its densities, multiply them by the weights, and
      divide the products by their sum.
  sizes:
    symbol: N_j
    ask: Round {r}. What is the effective number of rows $N_j$ of each component?
    idea: A row belongs to a component only in part. That part is the responsibility.
  weights:
    symbol: new w
    ask: What are the weights of the components after round {r}?
    idea: The new weight is the mean responsibility of the component, over all $n$ rows.
  means:
    symbol: new μ
    ask: What are the means of the components after round {r}?
    idea: The new mean is a weighted mean of all rows. The weight of a row is the responsibility
      of the component for it.
  variance:
    symbol: new σ_{j}^2
    ask: What is the variance of component {j} after round {r}?
    idea: Take the squared differences from the new mean, and weight them by the responsibilities.
  covariance:
    symbol: new C_{j}
    ask: What is the covariance matrix of component {j} after round {r}?
    idea: Take the products of the differences from the new mean, and weight them by the
      responsibilities.
  all-variances:
    ask: What are the variances of the components after round {r}?
    idea: Take the squared differences from the new mean, and weight them by the responsibilities.
    rule: For each component, use $σ² = (Σ γ·(x − μ)²)/N_j$, with its new mean $μ$.
    working: Calculate the responsibilities first, then their sums $N_j$, and then the new means.
  all-covariances:
    ask: What are the covariance matrices after round {r}? Give them one after another.
    idea: Take the products of the differences from the new mean, and weight them by the
      responsibilities.
    rule: For each component, use $C = (Σ γ·(x − μ)·(x − μ)ᵀ)/N_j$, with its new mean $μ$.
    working: Calculate the responsibilities first, then their sums $N_j$, and then the new means.

mistakes:
  variance-as-deviation:
    what: The given variance was used as the standard deviation.
    advice: The given number is $σ²$. Do not square it again.
  not-inverted:
    what: The covariance matrix was used in the exponent in place of its inverse.
    advice: Invert the covariance matrix first. For a diagonal matrix, divide by the variances.
  no-constant:
    what: The exponential function was not divided by the constant of the normal density.
    advice: Keep this constant. It differs between components that have different variances.
  weights-left-out:
    what: The densities were not multiplied by the weights of the components.
    advice: The weight is the prior probability of a component. Multiply each density by it.
  not-normalised:
    what: The products of weight and density were not divided by their sum.
    advice: The responsibilities for one row must add up to 1.
  hard-assignment:
    what: Each row was given completely to its most probable component, as in k-means.
    advice: Every row counts for every component, weighted by the responsibility.
  divided-by-all:
    what: The weighted sum was divided by the number of all rows.
    advice: Divide by $N_j$, the sum of the responsibilities of the component.
  old-mean:
    what: The differences were taken from the old mean.
    advice: Calculate the new mean first, and take the differences from it.
  deviation-for-variance:
    what: The standard deviation was given in place of the variance.
    advice: The question asks for $σ²$. Do not take the square root.

stories:
  line: A Gaussian mixture has {k} components. In order, their weights are {weights}, their means
    are {mus}, and their variances are {variances}.
  plane: A Gaussian mixture has 2 components. In order, their weights are {weights}, their means
    are {means}, and their covariance matrices are {covariances}. A semicolon separates the rows
    of a matrix.

errors:
  no-start: The means are missing. Give them, as in --means "2 2; 5 3", or give their number,
    as in --k 2.
  k-and-means: --k is {k}, but --means gives {given:mean|means}. Leave out --k.
  too-few-rows: --k {k} uses the first {k} rows as means, but the table has only {n}. Give a
    smaller --k.
  too-many-components: The limit is {most} components. Give fewer --means.
  too-many-attributes: The table has {m} attributes, and the limit is {most}. Choose some with
    --columns.
  one-weight-each: The mixture has {k:component|components}, but --weights gives
    {given:number|numbers}. Give one weight for each component.
  weights: The --weights must be positive and add up to 1. You can type fractions, such as 1/3.
  one-covariance-each: The mixture has {k:component|components}, but --covariance is given {given}
    times. Give it once for each component, or once for all.
  variance: With one attribute, the --covariance of component {j} must be one positive number,
    its variance. Repeat the option for each component, as in --covariance 2 --covariance 3.
  covariance-shape: The --covariance of component {j} must be a symmetric {m}×{m} matrix. Separate
    its rows by semicolons.
  not-positive-definite: The --covariance of component {j} is not positive definite, so the
    component has no density. Check its entries.
  collapsed: After round {r}, component {j} has no variance in at least one direction, so its
    density is undefined. Give --steps {r}, or try other initial means or fewer components.
  no-rows: In round {r}, the responsibility of component {j} is practically 0 for every row, so
    its new mean is undefined. Give it a mean nearer to the rows, or a larger --covariance.
