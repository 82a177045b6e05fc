title: An interval from k-fold cross-validation

options:
  scores: The score in each fold.
  versus: A second learner's scores on the same folds.

sections:
  the-mean-over-the-folds: The mean over the folds
  its-standard-deviation: Its standard deviation
  the-interval: The interval

scores: the scores
differences: the differences
mean-score: the mean score
mean-difference: the mean difference
t-distribution: the $t$ distribution with $df = {df}$
same-folds: Both learners met the same folds, so the test is on the difference in each fold.
mean-varies-less: $S/(k − 1)$ estimates the variance of one fold. That of their mean is $k$
  times less.
t-for-z: Since $s$ is itself an estimate, Student's $t$ takes the place of the normal $z$.
folds-overlap: The training sets of the folds overlap, so the folds are not independent and
  the level is only approximate.
paired-t-test: this is the paired t-test. SciPy's ttest_rel gives it as a p-value, here {p}.

symbols:
  first: first
  second: second

columns:
  fold: fold {i}

conclusions:
  mean-score: Over {k} folds the mean score is {mean}, with the {level:%} interval {low} to
    {high}.
  mean-difference: Over {k} folds the mean difference is {mean}, with the {level:%} interval
    {low} to {high}.
  equal-scores: All the scores are {mean}, so $s = 0$ and the interval has no width. The folds
    give no estimate of the uncertainty.
  equal-differences: All the differences are {mean}, so $s = 0$ and the interval has no width.
    The folds give no estimate of the uncertainty.
  first-higher: The interval does not contain 0, so the first learner scores significantly higher.
  second-higher: The interval does not contain 0, so the second learner scores significantly
    higher.
  neither-higher: The interval contains 0, so the difference between the learners is not significant.

steps:
  differences:
    symbol: a_i
    ask: What is the difference in each fold, the first learner's score less the second's?
    idea: Both learners met the same folds, so compare them fold by fold.
  mean:
    symbol: ā
    ask: What is the mean of {what}?
    idea: Every fold counts the same.
  squares:
    symbol: S
    ask: What is the sum of the squared deviations of {what} from their mean?
    idea: Subtract the mean from each, square, and add up.
  sd:
    symbol: s
    ask: What is $s$, the estimated standard deviation of the mean of {what}?
    idea: Estimate the variance of one fold. A mean of $k$ folds varies $k$ times less.
    rule: $s = √(S/(k·(k − 1)))$, where $S = Σ (a_i − ā)²$
  df:
    symbol: df
    ask: How many degrees of freedom are there?
    idea: Once the mean is known, how many of the values are still free?
  t:
    symbol: t_d
    ask: What is the paired $t$ statistic?
    idea: How many of its standard deviations does the mean difference lie from 0?

mistakes:
  spread-of-one-fold:
    what: taking the standard deviation of a single fold
    advice: 'The mean varies less: divide by $k$ too, under the root.'
  divided-by-k:
    what: dividing by $k·k$
    advice: The variance is estimated from the folds themselves, so one factor is $k − 1$.
  unpaired:
    what: adding up the spread of each learner by itself
    advice: The folds are shared, so work with the differences alone.
  df-folds:
    what: taking $k$ degrees of freedom
    advice: Estimating the mean uses one of them up.
  z-for-t:
    what: taking the critical value from the normal distribution
    advice: The spread is estimated from few folds, so use Student's $t$.

errors:
  number-of-folds: That is {n:score|scores}. Give one for each fold, from 2 to {most} of them,
    as "0.8 0.85 0.78".
  different-folds: There are {n} scores, but {others} in --versus. Give both learners' scores
    on the same folds.

stories:
  one-learner: In {k}-fold cross-validation on {cases}, a {first} has the accuracies {scores}.
    {level}
  two-learners: In {k}-fold cross-validation on {cases}, a {first} has the accuracies {scores}.
    On the same folds a {second} has {versus}. {level}
  t-table: The level is {level:%}. A two-sided table gives $t$ = {values} at df = {dfs}.
