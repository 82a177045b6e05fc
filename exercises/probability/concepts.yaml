format: 1
exercises:
  - id: probability/bayes-rule-base-rate
    title: A positive test
    kind: concept
    question: >-
      One person in 1,000 has an illness. A test finds 99% of the ill, and is also positive for 5%
      of the healthy. Roughly how likely is a person with a positive test to be ill?
    right: About 2%
    wrong:
      About 99%: That is P(positive | ill). The question asks for P(ill | positive).
      About 95%:
        That is the share of the healthy who test negative, and it ignores how rare the illness is.
      About 0.1%: That is the prior. A positive test does raise it.
    hint: Picture 1,000 people, and count all the positive tests among them.
    why: >-
      Of 1,000 people about 1 is ill and positive, and about 50 are healthy and positive. So the
      posterior is about 1 in 51.

  - id: probability/bayes-rule-parts
    title: The parts of Bayes' rule
    kind: concept
    question: For a hypothesis $h$ and data $D$, match each expression with its name.
    pairs:
      $P(h)$: Prior
      $P(D | h)$: Likelihood
      $P(h | D)$: Posterior
      $P(D)$: Evidence
    hint: What stands after the bar is taken as known.
    why: >-
      The posterior is the likelihood times the prior, divided by the evidence, which is the same
      for every hypothesis.

  - id: probability/disjoint-events
    title: Events that exclude each other
    kind: concept
    about: bayes-rule
    claim: >-
      Two events that each have a positive probability, and cannot happen together, are independent.
    right: False, learning that one happened rules the other out
    wrong:
      True, the two events have no outcome in common:
        That is what disjoint means. Independence is $P(A and B) = P(A)·P(B)$.
      True, their probabilities can simply be added together:
        Adding gives $P(A or B)$ for disjoint events. It says nothing of independence.
      False, independent events need equal probabilities:
        A coin's heads and a die's six are independent, with 1/2 and 1/6.
    hint: Compare P(A and B) with P(A)·P(B).
    why: Here $P(A and B) = 0$ while $P(A)·P(B) > 0$, so the events are dependent.

  - id: probability/describe-rescaling
    title: Variance in other units
    kind: concept
    question: >-
      Every value of an attribute is multiplied by 3, and then 10 is added. What happens to the
      variance?
    right: It is multiplied by 9
    wrong:
      It is multiplied by 3:
        That happens to the standard deviation. The variance is in squared units.
      It is tripled and raised by 10:
        That happens to the mean. A shift leaves deviations from the mean as they were.
      It stays as it was: A shift alone would leave it, but stretching widens every deviation.
    hint: Follow one deviation x − x̄ through both changes.
    why: >-
      The shift cancels in $x − x̄$. Each deviation is tripled, so each squared deviation grows 9
      times.

  - id: probability/describe-histogram-bins
    title: Reading a histogram
    kind: concept
    question: >-
      Two histograms of the same 23 launch temperatures look different: one has a single peak, the
      other has three. What is the likeliest reason?
    right: They use intervals of different widths
    wrong:
      One shows counts and the other shows shares:
        Dividing every bar by $n$ changes the scale of the axis and leaves the shape.
      The rows were sorted differently:
        A histogram counts values, so the order of the rows plays no part.
      One has an error, as data fix the shape:
        The data fix the shape only once the intervals are chosen.
    hint: What must you choose before you can count?
    why: With few values, narrow intervals show chance bumps and wide ones smooth them away.

  - id: probability/binomial-conditions
    title: When a count is binomial
    kind: concept
    question: Which conditions together make the number of errors on $n$ test rows binomial?
    right:
      - The rows are drawn independently
      - Each row has the same chance of being an error
    wrong:
      There are at least 30 rows:
        That is a rule of thumb for the normal approximation. The binomial holds for any $n$.
      An error is as likely as a right answer: The chance $p$ may be anything from 0 to 1.
      The attributes are normally distributed:
        Only right or wrong counts, however the attributes are distributed.
    hint: Think of tossing one bent coin n times.
    why: A binomial count needs a fixed number of independent trials with one chance of success.

  - id: probability/normal-two-sigma
    title: The middle of the bell
    kind: concept
    question: What share of a normal distribution lies within 1.96 standard deviations of its mean?
    right: 95%
    wrong:
      97.5%: That is the share below $μ + 1.96σ$, which includes the whole lower tail.
      68%: That is the share within one standard deviation.
      90%: That takes 1.645 standard deviations on each side.
    hint: Two tails are left out.
    why: Each tail beyond $1.96σ$ holds 2.5%, which is why 1.96 appears in two-sided 95% intervals.

  - id: probability/interval-meaning
    title: What an interval promises
    kind: concept
    about: error-interval
    question: >-
      A 95% confidence interval for a classifier's true error is 0.16 to 0.44. What does the 95%
      describe?
    right: How often intervals made in this way cover the true error
    wrong:
      The share of new rows that the classifier will get right:
        Its accuracy is estimated as 70%. The level is chosen by us.
      The share of future test samples whose error lies in 0.16 to 0.44:
        This interval is centred on one sample's error, so it need not catch 95% of the others.
      How often the true error moves into that range:
        The true error is one fixed number. It is the interval that varies from sample to sample.
    hint: What would change if you drew another test sample?
    why: >-
      The interval is random and the true error is fixed. The recipe covers it in about 95% of
      samples.

  - id: probability/interval-width
    title: A narrower interval
    kind: concept
    about: error-interval
    question: >-
      The sample error stays the same. How many test rows does it take to halve the width of its
      confidence interval?
    right: Four times as many
    wrong:
      Twice as many: The width goes with $1/√n$, so that shrinks it by a factor of only 1.41.
      Half as many: Fewer rows give a less certain estimate and a wider interval.
      About 1.4 times as many: That takes the square root where it should square.
    hint: Where does n stand in z·√(e·(1 − e)/n)?
    why: The width is proportional to $1/√n$, and √4 = 2.

  - id: probability/training-error
    title: Testing on the training rows
    kind: concept
    about: error-interval
    claim: A model's error on its own training rows tends to be lower than its true error.
    right: True, the model was made to suit them
    wrong:
      True, a sample has fewer errors than a population:
        The error is a share. On independent rows it equals the population's on average.
      False, a sample error is an unbiased estimate:
        It is unbiased only if the sample is independent of the model.
      False, training rows are the harder ones to get right:
        They come from the same source as new rows, and the model has already seen them.
    hint: Is the model independent of these rows?
    why: >-
      Learning fits the accidents of the sample too, so the training error is optimistic. Measure on
      rows kept aside.

  - id: probability/error-of-hypothesis
    title: The error that matters
    kind: concept
    about: error-interval
    question: >-
      What is the name for the probability that a hypothesis misclassifies a new case drawn at
      random from the whole population?
    term: true error
    wrong:
      sample error: That is measured on a finite sample, and only estimates what is asked for.
    hint: It cannot be measured, only estimated from a sample.
    why: >-
      The sample error on independent rows estimates it, and a confidence interval says how closely.

  - id: probability/compare-errors-zero
    title: Comparing two hypotheses
    kind: concept
    question: >-
      Two classifiers are tested on independent samples. The 95% interval for the difference of
      their errors is −0.02 to 0.22. What follows?
    right: The data do not show a difference at this level
    wrong:
      The two have the same true error: >-
        An interval that holds 0 also holds 0.2. Failing to show a difference is no proof of
        equality.
      One is significantly better, as the interval is mostly positive:
        At this level the interval would have to exclude 0.
      There is a slip, as errors cannot be negative: A difference of two errors can be negative.
    hint: Which value would mean that they are equally good?
    why: The interval holds 0, so a two-sided test at $α = 0.05$ does not reject equal errors.

  - id: probability/compare-errors-spread
    title: The spread of a difference
    kind: concept
    question: >-
      Two independent error estimates have standard deviations 0.03 and 0.04. What is that of their
      difference?
    right: 0.05
    wrong:
      0.07: Standard deviations do not add. Variances do.
      0.01: Subtracting estimates does not cancel their noise.
      0.035: That is their average, but a difference is noisier than either part.
    hint: Work with the variances.
    why: >-
      Variances of independent estimates add, for a difference as for a sum: √(0.03² + 0.04²) =
      0.05.

  - id: probability/two-kinds-of-error
    title: Two ways for a test to fail
    kind: concept
    about: compare-errors
    question: >-
      With the same data, $α$ is lowered from 0.05 to 0.01. How do the risks of a hypothesis test
      change?
    right: False rejections get rarer, and real effects are missed more often
    wrong:
      False rejections get commoner, and real effects are missed less often:
        That is what raising $α$ does.
      Both kinds of wrong decision get rarer: To lower both at once takes more data.
      False rejections get rarer, and misses stay as likely as before:
        A stricter threshold also turns away some real effects.
    hint: The test now demands stronger evidence before it rejects.
    why: >-
      $α$ is the risk of a type I error. With a fixed sample, lowering it raises the risk of a type II
      error.

  - id: probability/cross-validation-uses
    title: Each row's part in the folds
    kind: concept
    question: In 10-fold cross-validation, how is each row used?
    right: Once for testing, and nine times for training
    wrong:
      Once for training, and nine times for testing:
        Each model is trained on nine folds and tested on one.
      Ten times for training, and once for testing:
        Then one model would be tested on a row that it had seen.
      A random number of times for each purpose:
        That is repeated random splitting. Folds do not overlap.
    hint: Each row lies in exactly one fold.
    why: Each fold is the test set once, and is part of the training set in the other nine rounds.

  - id: probability/cross-validation-procedure
    title: Estimating accuracy from all the rows
    kind: concept
    question: Describe k-fold cross-validation, and how it is used to compare two learners.
    points:
      - Split the rows at random into $k$ disjoint folds of about equal size.
      - For each fold, train on the other $k − 1$ and test on that fold.
      - Average the $k$ scores.
      - To compare, give both learners the same folds and take the difference in each.
      - See whether $mean ± t·s$ holds 0, with the standard error $s$ and $k − 1$ degrees of freedom.
    hint: Say what is split, what is repeated and what is averaged.
    why: >-
      Every row is tested once, by a model that has not seen it. Pairing removes the variation that
      the folds cause in both learners alike.
