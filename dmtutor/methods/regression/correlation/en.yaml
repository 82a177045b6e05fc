title: Pearson's correlation

sections:
  deviations-from-the-means: Deviations from the means
  variances-and-covariance: Variances and covariance
  the-correlation: The correlation
  every-pair: Every pair

divided-by-n: the sums are divided by $n$. R and pandas divide by $n − 1$, which cancels in
  $r$.
limits-of-r: $r$ lies from −1 to 1. It measures only a linear relation, and shows no cause.
each-entry: Each entry is $r = cov(x, y)/(σ_x·σ_y)$. For the working, name two --columns.
matrix-left-out: The matrix is too wide to show. --full shows it.

columns:
  rows: rows

figures:
  rows: The rows

conclusions:
  undefined: >-
    {names} {n:?is|are} constant, so $r$ would divide by 0 and is undefined.
  uncorrelated: >-
    $r = 0$: there is no linear relation between {x} and {y}, though another may exist.
  rising-line: >-
    $r = {r}$: all rows lie on one line, where {y} gets higher as {x} rises.
  falling-line: >-
    $r = {r}$: all rows lie on one line, where {y} gets lower as {x} rises.
  positive: >-
    $r = {r}$: higher values of {x} tend to go with higher values of {y}, and a straight line
    explains {share:%} of the variance.
  negative: >-
    $r = {r}$: higher values of {x} tend to go with lower values of {y}, and a straight line
    explains {share:%} of the variance.
  two-points: Two points always lie on a line, so this shows nothing.
  some-undefined: '{names} {n:?is|are} constant, so {n:?its|their} $r$ is undefined.'
  strongest: No pair is more strongly correlated than {x} and {y}, with $r = {r}$.

steps:
  variance:
    symbol: σ_{letter}^2
    ask: What is the variance of {name}, dividing by $n$?
    idea: It is the average squared distance from the mean.
  covariance:
    symbol: cov(x, y)
    ask: What is the covariance of {names}, dividing by $n$?
    idea: Multiply the two deviations from the means in each row, keeping the signs, and average.
  r:
    symbol: r
    ask: What is Pearson's $r$ between {names}?
    idea: It is the covariance, freed of the units of both attributes.
  undefined-r:
    symbol: r
    ask: What is Pearson's $r$ between {names}?
    idea: It is the covariance, freed of the units of both attributes.
    rule: $r = cov(x, y)/(σ_x·σ_y)$
    working: Look at both variances.
  r-squared:
    symbol: r^2
    ask: What share of the variance of one does a straight line in the other explain?
    idea: It follows from $r$, and has no sign.
  matrix:
    symbol: r_ij
    ask: What is the matrix of Pearson's $r$ between {names}?
    idea: Each entry is a covariance, freed of the units of both attributes.
    rule: $r = cov(x, y)/(σ_x·σ_y)$, for each pair
    working: Divide each sum of products of deviations by the roots of both sums of squares.

mistakes:
  not-divided:
    what: stopping at the sum
    advice: Variances and covariances are averages, so divide by the number of rows.
  no-roots:
    what: dividing by the variances
    advice: Divide by the standard deviations, their roots.
  covariance-for-r:
    what: stopping at the covariance
    advice: It still has units. Divide by both standard deviations.
  r-squared:
    what: giving $r²$ for $r$
    advice: $r$ itself is wanted, with its sign.
  mixed-divisors:
    what: dividing the covariance by $n$ but the variances by $n − 1$
    advice: Use one divisor throughout. It then cancels.
  divisor:
    what: dividing by $n − 1$
    advice: Here the sums are divided by $n$. Either way $r$ is the same.

errors:
  one-column: '{name} is the only numeric column. Name two, as --columns X,Y.'
  one-row: Only one row has a value in every column, and a correlation needs two. Add rows,
    or name fewer --columns.
