title: The binomial distribution

options:
  n: The number of trials.
  k: The number of successes.
  p: The probability of success in one trial.

sections:
  the-probability-of-exactly-{k}: The probability of exactly {k:success|successes}
  at-most-and-at-least-{k}: At most and at least {k}
  mean-and-variance: Mean and variance

sequences: $X$ is the number of successes in $n$ = {n:independent trial|independent trials}.
  In each trial, the probability of success is $p = {p:short}$. One particular sequence with
  $k$ successes has the probability $p^k·(1 − p)^(n − k)$. The number of such sequences is the
  binomial coefficient $C(n, k)$.
add-up-below: First add up the probabilities of the values up to {k}. Then use the complement
  to get $P(X ≥ {k})$.
add-up-above: First add up the probabilities of the values from {k} upwards. Then use the complement
  to get $P(X ≤ {k})$.
none-below: $X$ cannot be less than {k}.
none-above: $X$ cannot be greater than {k}.
summed-numerically: The exact sums are too long to show, so they are calculated numerically.
both-include-k: “At most” and “at least” both include $X = {k}$. SciPy's binom.sf and R's upper
  tail give $P(X > {k})$, which does not include it.

columns:
  distribution: $P(X = i)$ for each number of successes $i$

conclusions:
  successes: The probability of exactly {k:success|successes} is {pmf}. The probability of at
    most {k} is {cdf}, and the probability of at least {k} is {at_least}. The mean is {mean},
    and the variance is {variance}.

steps:
  pmf:
    symbol: P(X = {k})
    ask: What is $P(X = {k})$?
    idea: Find the probability of one particular sequence with {k:success|successes}. Multiply
      it by the number of such sequences.
  terms:
    symbol: P(X = i)
    ask: What is $P(X = i)$ for $i$ = {counts}?
    idea: For each $i$, multiply the probability of one sequence with $i$ successes by the number
      of such sequences.
  cdf:
    symbol: P(X ≤ {k})
    ask: What is $P(X ≤ {k})$?
    idea: Different values of $X$ are mutually exclusive, so you can add their probabilities.
    rule: Add up $P(X = i)$ from $i = 0$ to $k$, or subtract $P(X > k)$ from 1.
  at-least:
    symbol: P(X ≥ {k})
    ask: What is $P(X ≥ {k})$?
    idea: Add the probabilities of {k} and of all greater values. If there are many such values,
      use the complement $X < {k}$.
    rule: Add up $P(X = i)$ from $i = k$ to $n$, or subtract $P(X < k)$ from 1.
  mean:
    symbol: E(X)
    ask: What is the mean (the expected value) of $X$?
    idea: The expected number of successes in one trial is $p$. Add this up over all trials.
  variance:
    symbol: Var(X)
    ask: What is the variance of $X$?
    idea: The variance of one trial is $p·(1 − p)$. The trials are independent, so you can add
      their variances.
  sd:
    symbol: σ
    ask: What is the standard deviation of $X$?
    idea: The standard deviation is the square root of the variance.

mistakes:
  no-coefficient:
    what: The binomial coefficient was left out.
    advice: Multiply by the number of possible orders of the successes and failures.
  no-failures:
    what: The factor for the failures was left out.
    advice: Include the probability of failure, $1 − p$.
  p-swapped:
    what: The probabilities $p$ and $1 − p$ were exchanged.
    advice: The exponent of $p$ is the number of successes, and the exponent of $1 − p$ is the
      number of failures.
  one-term:
    what: Only the probability $P(X = k)$ was given.
    advice: Add up the probabilities of all values of $X$ that satisfy the inequality.
  boundary-left-out:
    what: The probability $P(X = k)$ was left out of the sum.
    advice: Add it, because “at most $k$” and “at least $k$” both include $k$.
  variance-and-sd:
    what: The variance and the standard deviation were confused.
    advice: The standard deviation is the square root of the variance.

errors:
  more-successes-than-trials: >-
    There cannot be {k} successes in {n:trial|trials}. Give the arguments in the order N K P:
    trials, successes, probability.

stories:
  trials: '{setting} The trials are independent. Let $k = {k}$.'
  settings:
    classifier: A classifier misclassifies each case with probability {p}. $X$ is the number
      of errors in {n} cases.
    mutations: Each bit of a string mutates with probability {p}. $X$ is the number of mutations
      in {n} bits.
    coupons: Each of {n} customers uses a coupon with probability {p}. $X$ is the number of
      customers who use one.
    seeds: Each of {n} seeds grows into a plant with probability {p}. $X$ is the number of plants.
    forest: Each of {n} decision trees votes for the wrong class with probability {p}. $X$ is
      the number of wrong votes.
