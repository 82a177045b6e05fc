title: The normal distribution

options:
  x: The value x, for the probabilities P(X ≤ x) and P(X > x).
  mean: The mean μ.
  sd: The standard deviation σ, not the variance.
  to: An upper limit. Also find the probability between x and this limit.

sections:
  standardise: Standardise
  the-areas: The probabilities

z-is-standard: $X$ has a normal distribution with mean $μ = {mean:short}$ and standard deviation
  $σ = {sd:short}$ (the square root of the variance). The z-score $(X − μ)/σ$ has the standard
  normal distribution. Statistical tables give the cumulative distribution function $Φ$ of this
  distribution.
symmetry: Many tables list only positive values of $z$. By symmetry, $Φ({z}) = 1 − Φ({minus})
  ≈ 1 − {area}$.
tables-are-right: Here $Φ$ is calculated without rounding $z$. An answer from a printed table
  is also marked right.

columns:
  figure: The standard normal curve. $Φ(z)$ is the area to the left of $z$
  density: density
  curve: curve

conclusions:
  both-sides: The z-score of {x:short} is {z}. The probability $P(X ≤ {x:short})$ is {cdf},
    and $P(X > {x:short})$ is {upper}.
  between-ends: The probability that $X$ lies between {a:short} and {b:short} is {p}.

steps:
  z:
    symbol: z{prime}
    ask: What is the z-score of {x:short}?
    idea: The z-score is the deviation from the mean, measured in standard deviations. It is
      negative for a value below the mean.
  cdf:
    symbol: P(X ≤ {x:short})
    ask: What is $P(X ≤ {x:short})$?
    idea: Calculate the z-score. The probability is the area under the standard normal curve
      to the left of the z-score.
    rule: $P(X ≤ x) = Φ(z)$, where $z = (x − μ)/σ$ and $Φ(−z) = 1 − Φ(z)$
  upper:
    symbol: P(X > {x:short})
    ask: What is $P(X > {x:short})$?
    idea: The total area under the curve is 1, and $Φ(z)$ is the area to the left of $z$. You
      need the area to the right.
  between:
    symbol: P({a:short} < X ≤ {b:short})
    ask: What is the probability that $X$ lies between {a:short} and {b:short}?
    idea: Take the area to the left of the upper limit, and subtract the area to the left of
      the lower limit.

mistakes:
  divided-by-variance:
    what: The deviation from the mean was divided by the variance.
    advice: Divide by the standard deviation.
  not-scaled:
    what: The deviation from the mean was not divided by the standard deviation.
    advice: Divide $x − μ$ by $σ$.
  sign-lost:
    what: The value $x$ was subtracted from the mean.
    advice: Subtract the mean from $x$.
  wrong-tail:
    what: The area on the other side of $z$ was taken.
    advice: $Φ(z)$ is the area to the left of $z$, and $1 − Φ(z)$ is the area to the right.
      For a negative $z$, use $Φ(z) = 1 − Φ(−z)$.
  minus-ignored:
    what: The minus sign of a negative $z$ was ignored.
    advice: For a negative $z$, use $Φ(z) = 1 − Φ(−z)$.

errors:
  ends-reversed: The value of --to must be greater than X. Give the lower limit as X, and the
    upper limit with --to.

stories:
  with-sd: >-
    {what} has a normal distribution with mean {mu} and standard deviation {size}. Let {x}.
    A table gives {table}.
  with-variance: >-
    {what} has a normal distribution with mean {mu} and variance {size}. Let {x}. A table gives
    {table}.
  variables:
    height: The height $X$ of a student, in cm,
    score: The score $X$ in an entrance test
    loaf: The weight $X$ of a loaf of bread, in grams,
    server: The response time $X$ of a server, in ms,
    battery: The lifetime $X$ of a battery, in hours,
