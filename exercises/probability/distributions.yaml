format: 1
exercises:
  - id: probability/bayes-test
    title: What does a test result mean?
    levels: [1, 2, 3]
    question: Find the probability of each hypothesis, given the observation.
    method: bayes-rule
    draw: test
    ask: [joint, evidence, posterior]
    catches: [prior-left-out, not-normalised, conditional-reversed]

  - id: probability/bayes-sources
    title: Where did it come from?
    levels: [2, 3]
    question: Find the posterior of each of the three, and the most probable one.
    method: bayes-rule
    draw: sources
    ask: [evidence, posterior, best]
    final: [posterior, best]
    catches: [prior-left-out, largest-likelihood]

  - id: probability/rare-illness
    title: A positive test for a rare illness
    question: >
      0.8% of patients have an illness. A test is positive for 98% of the ill and for 3% of the
      healthy. $D$ is a positive test. Is the patient more probably ill or healthy?
    method: bayes-rule
    given: {prior: 0.008 0.992, likelihood: 0.98 0.03, names: "ill,healthy"}
    ask: [joint, evidence, posterior, best]
    final: [posterior]
    note: The healthy are so many that their false alarms outnumber the true ones.

  - id: probability/binomial
    title: The binomial distribution
    levels: [1, 2, 3]
    question: Find the probability that $X$ is exactly $k$, at most $k$, and at least $k$.
    method: binomial
    draw: trials
    ask: [pmf, cdf, at_least]
    final: [pmf]
    catches: [no-coefficient, no-failures, p-swapped, one-term, boundary-left-out]

  - id: probability/binomial-moments
    title: Mean and variance of a count
    levels: [1, 2, 3]
    question: Find $P(X = k)$, and the mean, the variance and the standard deviation of $X$.
    method: binomial
    draw: trials
    ask: [pmf, mean, variance, sd]
    final: [mean, variance]
    catches: [variance-and-sd, no-failures]

  - id: probability/majority-vote
    title: Five classifiers vote
    question: >
      Five classifiers err independently, each with probability 0.3, and $X$ counts those that do.
      Their majority is wrong when $X ≥ 3$. How likely is that?
    method: binomial
    given: {n: 5, k: 3, p: 0.3}
    ask: [pmf, terms, at_least]
    note: The vote errs far less often than one classifier, but only since the errors are independent.

  - id: probability/normal
    title: A tail of the normal distribution
    levels: [1, 2, 3]
    question: Standardise $x$, and find the probability on each side of it.
    method: normal
    draw: tail
    ask: [z, cdf, upper]
    catches: [divided-by-variance, not-scaled, sign-lost, wrong-tail]

  - id: probability/normal-between
    title: Between two values
    levels: [2, 3]
    question: Standardise both values, and find the probability that $X$ lies between them.
    method: normal
    draw: between
    ask: [z, z_to, between]
    catches: [minus-ignored]

  - id: probability/two-sigma
    title: Within two standard deviations
    question: >
      $X$ is normal with mean 100 and standard deviation 15. How likely is a value from 70 to 130?
      A table gives $Φ(1) = 0.8413$, $Φ(2) = 0.9772$ and $Φ(3) = 0.9987$.
    method: normal
    given: {x: 70, to: 130, mean: 100, sd: 15}
    ask: [z, cdf, between]
