passages:
  - title: Probability and Bayes' rule
    methods: [bayes-rule]
    text:
      - >-
        A probability lies between 0 and 1, and the probabilities of all outcomes add up to 1. For
        mutually exclusive events, $P(A or B) = P(A) + P(B)$. The conditional probability of $A$
        given $B$ is $P(A | B) = P(A and B)/P(B)$. Two events are independent if
        $P(A and B) = P(A)·P(B)$.
      - >-
        Bayes' rule gives the posterior probability $P(h | D)$ of a hypothesis $h$ after the data
        $D$ are seen. It multiplies the prior probability $P(h)$ by the likelihood $P(D | h)$, and
        divides by the evidence $P(D)$.
      - method: bayes-rule
        given:
          prior: 0.01 0.99
          likelihood: 0.9 0.05
          names: ill,healthy
        example: >-
          1% of people are ill. A test is positive for 90% of the ill and for 5% of the healthy.
        steps: [joint, evidence, posterior]

  - title: Mean and variance
    methods: [describe]
    text:
      - >-
        The mean describes the centre of the values, and the variance describes their spread. The
        standard deviation is the square root of the variance. For the variance of the $n$ values
        themselves, divide the sum of squared deviations by $n$. To estimate the variance of the
        population, divide it by $n − 1$. A histogram shows the shape of the distribution, but the
        picture depends on the chosen intervals.
      - method: describe
        given:
          data: |
            x
            2
            4
            9
        example: the values 2, 4 and 9.
        steps: [mean.x, squares.x, variance.x, sample_variance.x]

  - title: The binomial and normal distributions
    methods: [binomial, normal]
    text:
      - >-
        Take $n$ independent trials, each with the probability $p$ of success. The number of
        successes has a binomial distribution. An example is the number of errors on $n$ independent
        test rows.
      - method: binomial
        given:
          n: 10
          k: 3
          p: 0.2
        example: $k = 3$ errors in $n = 10$ rows, when the true error is 0.2.
        steps: [P(X = k) = pmf, mean, variance]
      - >-
        If $n·p$ and $n·(1 − p)$ are both large, the binomial distribution is close to the normal
        distribution with the same mean and variance. About 68% of normally distributed values lie
        within one standard deviation $σ$ of the mean, and 95% lie within $1.96·σ$. For other
        probabilities, compute the z-score and look it up in a table.
      - method: normal
        given:
          x: 165
          mean: 175
          sd: 8
        formulas: [z]

  - title: The error of a hypothesis
    methods: [error-interval, compare-errors]
    text:
      - >-
        The sample error is the proportion of the test rows that a hypothesis misclassifies. The
        true error is the probability that the hypothesis misclassifies a new case. The sample error
        is an unbiased estimate of the true error if the test rows were not used in training.
      - >-
        A 95% confidence interval is computed by a method that includes the true error for about 95%
        of samples. The interval below is the sample error plus or minus a margin of error. It needs
        $n ≥ 30$, and an error that is not too near 0 or 1.
      - method: error-interval
        given:
          errors: 12
          n: 40
        example: 12 errors in 40 rows.
        steps: [error, sd, margin, low, high]
        show: conclusions
      - >-
        To compare two hypotheses that were tested on independent samples, take the difference of
        their errors. Its variance is the sum of the two variances. If the confidence interval for
        the difference contains 0, the difference is not significant.
      - method: compare-errors
        given:
          errors1: 30
          n1: 100
          errors2: 20
          n2: 100
        formulas: [difference, sd]
      - >-
        A statistical test assumes a null hypothesis. It rejects this hypothesis if data at least as
        extreme as the observed data would be too improbable. Rejecting a true null hypothesis is a
        type I error. The significance level $α$ is an upper bound on the probability of this error;
        a test that uses an approximation keeps the bound only approximately. Not rejecting a false
        null hypothesis is a type II error.

  - title: k-fold cross-validation
    methods: [cross-validation]
    text:
      - procedure:
          - Split the rows at random into $k$ folds of about equal size.
          - For each fold, train on the other folds and test on that fold.
          - >-
            Take the mean of the $k$ scores. The confidence interval is $mean ± t·s$, where $s$ is
            the standard error of the mean and $t$ has $k − 1$ degrees of freedom.
      - method: cross-validation
        given:
          scores: 0.8 0.85 0.78 0.9 0.82
        formulas: [mean, squares, sd, margin]
      - >-
        To compare two learning algorithms, use the same folds for both, and compute the interval
        from the differences of their scores. The interval is approximate, because the training sets
        overlap.

pitfalls:
  - $P(D | h)$ is not $P(h | D)$. If an illness is rare, most positive tests may be false positives.
  - The error on the training set tends to be too low. Test on rows that were not used in training.
  - To halve the width of a confidence interval, you need four times as many rows.
  - Not rejecting a null hypothesis does not prove that it is true.
