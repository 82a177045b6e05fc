title: The normal distribution

options:
  x: The value.
  mean: The mean μ.
  sd: The standard deviation σ, not the variance.
  to: Also find the probability from X up to this value.

sections:
  standardise: Standardise
  the-areas: The areas

z-is-standard: $X$ is normal with mean $μ = {mean:short}$ and standard deviation $σ = {sd:short}$.
  Its z-score follows the standard normal distribution, whose areas $Φ$ are tabulated.
symmetry: Many tables list only positive $z$. By symmetry $Φ({z}) = 1 − Φ({minus}) = 1 − {area}$.
tables-are-right: $Φ$ is exact here. What a printed table gives is marked right too.

columns:
  figure: The standard normal curve. $Φ(z)$ is the area to the left of $z$
  density: density
  curve: curve

conclusions:
  both-sides: >-
    {x:short} has the z-score {z}. $X$ is at most that with probability {cdf}, and above it
    with probability {upper}.
  between-ends: $X$ lies between {a:short} and {b:short} with probability {p}.

steps:
  z:
    symbol: z{prime}
    ask: What is the z-score of {x:short}?
    idea: How many standard deviations does it lie above the mean? Below the mean, that is negative.
  cdf:
    symbol: P(X ≤ {x:short})
    ask: What is $P(X ≤ {x:short})$?
    idea: Standardise, and take the area to the left under the standard normal curve.
    rule: $P(X ≤ x) = Φ(z)$, where $z = (x − μ)/σ$ and $Φ(−z) = 1 − Φ(z)$
  upper:
    symbol: P(X > {x:short})
    ask: What is $P(X > {x:short})$?
    idea: The whole area under the curve is 1, and $Φ$ gives the part on the left.
  between:
    symbol: P({a:short} < X ≤ {b:short})
    ask: What is the probability that $X$ lies between {a:short} and {b:short}?
    idea: Take the area to the left of the upper end, and remove what is not wanted.

mistakes:
  divided-by-variance:
    what: dividing by the variance
    advice: Divide by the standard deviation.
  not-scaled:
    what: leaving the distance from the mean undivided
    advice: Measure it in standard deviations.
  sign-lost:
    what: subtracting $x$ from the mean
    advice: Subtract the mean from $x$.
  wrong-tail:
    what: taking the area on the other side
    advice: $Φ(z)$ is the area to the left of $z$. For a negative $z$, use $Φ(−z) = 1 − Φ(z)$.
  minus-ignored:
    what: looking up a negative $z$ as if it were positive
    advice: Use $Φ(−z) = 1 − Φ(z)$.

errors:
  ends-reversed: --to must lie above X. Give the lower end first.

stories:
  with-sd: >-
    {what} is normal with mean {mu} and standard deviation {size}. Let {x}. A table gives {table}.
  with-variance: >-
    {what} is normal with mean {mu} and variance {size}. Let {x}. A table gives {table}.
  variables:
    height: The height $X$ of a student, in cm,
    score: The score $X$ in an entrance test
    loaf: The weight $X$ of a loaf, in g,
    server: The response time $X$ of a server, in ms,
    battery: The life $X$ of a battery, in hours,
