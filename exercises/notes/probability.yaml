passages:
  - title: Probability and Bayes' rule
    methods: [bayes-rule]
    text:
      - >-
        A probability lies from 0 to 1, and those of all outcomes add up to 1. For events that
        exclude each other, P(A or B) = P(A) + P(B). The conditional probability is P(A | B) = P(A
        and B)/P(B), and two events are independent if P(A and B) = P(A)·P(B).
      - >-
        Bayes' rule updates the prior probability P(h) of a hypothesis by the likelihood P(D | h) of
        the data, and gives the posterior P(h | D).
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
        The mean says where the values lie, and the variance how far they spread. Its root is the
        standard deviation. Divide by n to describe the rows in hand, and by n − 1 to estimate the
        variance of the population. A histogram shows the whole shape, which depends on the
        intervals chosen.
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
        The number of successes in n independent trials, each with the chance p, is binomial. So is
        the number of errors on n test rows.
      - method: binomial
        given:
          n: 10
          k: 3
          p: 0.2
        example: k = 3 errors in n = 10 rows, at a true error of 0.2.
        steps: [P(X = k) = pmf, mean, variance]
      - >-
        If n·p and n·(1 − p) are both large, it is close to the normal distribution with the same
        mean and variance. About 68% of normal values lie within one σ of the mean, and 95% within
        1.96·σ. Others are looked up by their z.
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
        The sample error is the share of a test set that a hypothesis gets wrong. It estimates the
        true error, the chance of being wrong on a new case, provided that the test rows played no
        part in learning. A 95% confidence interval comes from a recipe that covers the true error
        in about 95% of samples. The one below wants n ≥ 30 and an error not too near 0 or 1.
      - method: error-interval
        given:
          errors: 12
          n: 40
        example: 12 errors in 40 rows.
        steps: [error, sd, margin, low, high]
        show: conclusions
      - >-
        To compare two hypotheses tested on independent samples, take the difference of their
        errors. The variances add. If the interval for the difference holds 0, the data do not show
        a difference.
      - method: compare-errors
        given:
          errors1: 30
          n1: 100
          errors2: 20
          n2: 100
        formulas: [difference, sd]
      - >-
        A hypothesis test assumes a null hypothesis, and rejects it if the data would then be too
        unlikely. Rejecting a true one is a type I error, whose risk is α. Keeping a false one is a
        type II error.

  - title: k-fold cross-validation
    methods: [cross-validation]
    text:
      - procedure:
          - Split the rows at random into k folds of about equal size.
          - For each fold, train on the others and test on it.
          - >-
            Average the k scores. The interval is mean ± t·s, where s is the standard error of the
            mean and t has k − 1 degrees of freedom.
      - method: cross-validation
        given:
          scores: 0.8 0.85 0.78 0.9 0.82
        formulas: [mean, squares, sd, margin]
      - >-
        To compare two learners, give them the same folds and do the same with the differences. The
        interval is approximate, because the training sets overlap.

pitfalls:
  - $P(D | h)$ is not $P(h | D)$. With a rare cause, most positive tests may be false.
  - Error on the training set tends to be too low. Test on rows that were kept aside.
  - Halving an interval takes four times the rows.
  - Not rejecting a null hypothesis does not prove it.
