title: The binomial distribution

options:
  n: The number of trials.
  k: The number of successes.
  p: The probability of success in one trial.

sections:
  the-probability-of-exactly-{k}: The probability of exactly {k}
  at-most-and-at-least-{k}: At most and at least {k}
  mean-and-variance: Mean and variance

sequences: $X$ counts the successes in $n$ = {n:independent trial|independent trials}, each
  with probability $p = {p:short}$. One sequence with $k$ successes has probability $p^k·(1
  − p)^(n − k)$, and there are $C(n, k)$ such sequences.
add-up-below: It is quickest to add up the counts below {k}, and to take the other side from
  1.
add-up-above: It is quickest to add up the counts above {k}, and to take the other side from
  1.
none-below: No count lies below {k}.
none-above: No count lies above {k}.
summed-numerically: There are too many counts to write out, so the sums are found numerically.
both-include-k: both include $X = {k}$. SciPy's binom.sf and R's upper tail give $P(X > {k})$.

columns:
  distribution: $P(X = i)$ for each count $i$

conclusions:
  successes: The probability of exactly {k:success|successes} is {pmf}, of at most {k} it is
    {cdf}, and of at least {k} it is {at_least}. The mean is {mean} and the variance {variance}.

steps:
  pmf:
    symbol: P(X = {k})
    ask: What is $P(X = {k})$?
    idea: Take the chance of one sequence with that many successes, and count such sequences.
  terms:
    symbol: P(X = i)
    ask: What is $P(X = i)$ for $i$ = {counts}?
    idea: Each is the chance of one sequence with $i$ successes, times the number of such sequences.
  cdf:
    symbol: P(X ≤ {k})
    ask: What is $P(X ≤ {k})$?
    idea: Different counts exclude each other, so their probabilities add up.
    rule: Add up $P(X = i)$ from $i = 0$ to $k$, or take the counts above $k$ from 1.
  at-least:
    symbol: P(X ≥ {k})
    ask: What is $P(X ≥ {k})$?
    idea: Think of which counts are wanted, and whether the others are fewer.
    rule: Add up $P(X = i)$ from $i = k$ to $n$, or take the counts below $k$ from 1.
  mean:
    symbol: E(X)
    ask: What is the mean of $X$?
    idea: Each trial adds $p$ to it on average.
  variance:
    symbol: Var(X)
    ask: What is the variance of $X$?
    idea: The variances of independent trials add up.
  sd:
    symbol: σ
    ask: What is the standard deviation of $X$?
    idea: It is the root of the variance.

mistakes:
  no-coefficient:
    what: leaving out the binomial coefficient
    advice: That is one order of successes and failures. Count all the orders.
  no-failures:
    what: leaving out the failures
    advice: The other trials have to fail, each with $1 − p$.
  p-swapped:
    what: swapping $p$ and $1 − p$
    advice: $p$ is raised to the number of successes.
  one-term:
    what: taking the probability of that one count
    advice: Add up all the counts that the question allows.
  boundary-left-out:
    what: leaving out the count on the boundary
    advice: “At most” and “at least” both include it.
  variance-and-sd:
    what: mixing up the variance and the standard deviation
    advice: The standard deviation is the square root of the variance.

errors:
  more-successes-than-trials: '{k} successes cannot come from {n} trials. The order is N K P.'

stories:
  trials: '{setting} The trials are independent, and $k = {k}$.'
  settings:
    classifier: A classifier errs on each case with probability {p}. $X$ counts its errors on
      {n} cases.
    mutations: Each bit of a string mutates with probability {p}. $X$ counts the mutations in
      {n} bits.
    coupons: Each customer uses a coupon with probability {p}. $X$ counts those who do among
      {n}.
    seeds: Each seed sprouts with probability {p}. $X$ counts those that do among {n}.
    forest: Each tree of a forest votes wrongly with probability {p}. $X$ counts wrong votes
      among {n}.
