title: Learning the tables of a Bayesian network

options:
  data: A table with a column for each variable, and ? for a missing value.
  laplace: The K of Laplace smoothing, which is added to every count.
  rounds: The maximum number of rounds of the EM algorithm.

sections:
  the-structure: The structure
  counting: Counting
  the-start: The initial tables
  round-1-expectation: 'Round 1: expectation'
  round-1-maximisation: 'Round 1: maximisation'
  further-rounds: Further rounds
  the-likelihood: The likelihood
  the-result: The result

by-counting: The structure is known and no value is missing. So each conditional probability
  table is estimated separately, by counting rows. $n(…)$ is the number of rows with the given
  values.
by-em: The structure is known, but {n:value is|values are} missing, so we use the EM algorithm.
  Each round (iteration) has two steps. The expectation step completes the rows, using the current
  conditional probability tables. The maximisation step estimates new tables from the completed
  rows.
smoothed: Laplace smoothing adds $K = {k}$ to every count. So each denominator grows by $K$
  times the number of values of the variable.
unsmoothed: These are maximum likelihood estimates, without smoothing.
arbitrary-start: The network has no table for {names:or}, so arbitrary initial probabilities
  are used there.
first-tables: EM starts from these tables.
tables-left-out: --full shows the other {n:table|tables}.
expectation: A completion of a row gives a value to each missing variable. Its joint probability
  is the product of one entry from each table, and $P(row)$ is the sum of these products. Each
  completion is weighted by its posterior probability $w$.
row: Row {row} has {known}.
repeated-row: Row {row} has {known}. The data has {n:more row|more rows} like it.
no-value: no known value
maximisation: Count the rows as for complete data. A complete row counts as 1, and a completion
  counts as its weight $w$. The results are the expected counts $n(…)$.
estimates-left-out: '{n:more table is|more tables are} left out; --full shows all.'
likelihood-never-falls: The log-likelihood $ln L$ is the logarithm of the probability of the
  observed values. A round of EM never decreases it.
smoothed-likelihood-may-dip: The log-likelihood $ln L$ is the logarithm of the probability of
  the observed values. With smoothing it can decrease. EM never decreases $ln L + K·Σ ln θ$,
  where the sum is over all entries $θ$ of the tables.
em: EM
whole-rows: >-
  In each sum below, the first term is the number of complete rows that have these values. Each
  other term comes from an incomplete row and any rows equal to it: it is the total weight of
  their completions that have these values.
counts-of: 'The counts for {name}, with their sum in the last column:'

unseen:
  one-undefined: No row has the values of the parents in {p}, so this probability is undefined.
    With --laplace 1 it has an estimate.
  several-undefined: No row has the values of the parents in {p}, so this probability is undefined.
    The same holds for {more:more combination|more combinations} of their values. With --laplace
    1 all have estimates.
  one-stays: The expected count of the values of the parents in {p} is 0, so the old probabilities
    are kept.
  several-stay: The expected count of the values of the parents in {p} is 0, so the old probabilities
    are kept. The same holds for {more:more combination|more combinations} of their values.

symbols:
  row: P(row)
  joint: P(completion, row)
  both: n(value, parents)
  value: n(value)
  parents: n(parents)
  values: values

columns:
  way: completion
  count-of: values
  rows-and-weights: expected count
  after-round: after round
  round: round

figures:
  likelihood: The log-likelihood after each round

conclusions:
  settles: >-
    EM converges after {n:round|rounds}: every entry changes by less than {tiny}. Other initial
    tables may give another result.
  unsettled: EM stops at the limit of {n:round|rounds}, before it has converged.
  one-round: EM stops at the limit of {n:round|rounds}.
  estimates: The estimates are {entries}. The log-likelihood of the data is {fit}.
  likelihood: The log-likelihood of the data is {fit}.

steps:
  table:
    plain:
      symbol: '{p}'
      ask: What is the estimate of {asked}?
      idea: Take the rows that satisfy the condition, or all rows if there is none. Find the
        relative frequency of the value among them.
    smoothed:
      symbol: '{p}'
      ask: What is the estimate of {asked}, with Laplace smoothing?
      idea: Take the rows that satisfy the condition, or all rows if there is none. Count each
        value among them, and add $K$ to every count before you divide.
  update:
    plain:
      symbol: '{p}'
      ask: What is the new estimate of {asked}?
      idea: Find the relative frequency of the value among the rows that satisfy the condition,
        if there is one. A completion of a row counts as its weight.
    smoothed:
      symbol: '{p}'
      ask: What is the new estimate of {asked}, with Laplace smoothing?
      idea: Count each value among the rows that satisfy the condition, if there is one. A completion
        of a row counts as its weight. Add $K$ to every count before you divide.
  weight:
    symbol: w
    ask: In the expectation step, what is {asked} for row {row}?
    idea: Find the joint probability of each completion of the row from the current tables.
      Then normalise these probabilities.
    working: The completions have the joint probabilities {products}. Divide each by their sum.
  rounds:
    ask: How many rounds of EM are run?
    idea: EM continues until the tables stop changing.
    rule: Stop when every entry changes by less than 0.000001, or at the limit of rounds.
    working: The limit is {most:round|rounds}.
  final-table:
    ask: What is the final conditional probability table of {name}? Give a row for each combination
      of values of its parents.
    idea: Each row of this table is a probability distribution over the values of {name}.
    rule: Divide each count, or expected count, by the sum of the counts with the same values
      of the parents. With smoothing, first add $K$ to every count.
    working: Take the last estimates for {name}. From one row to the next, the value of the
      last parent changes first.
  likelihood:
    ask: What is the log-likelihood of the data under the final tables? Use natural logarithms.
    idea: Find the probability of each row under the final tables, and take its logarithm.
    rule: $ln L = Σ ln P(row)$. For an incomplete row, $P(row)$ is the sum over its completions.
    working: Add the logarithms for the {n:row|rows}.

mistakes:
  divided-by-all:
    what: The count was divided by the number of all rows.
    advice: For a conditional probability, divide by the number of rows with the given values
      of the parents.
  reversed:
    what: The count was divided by the number of rows with the value of the child.
    advice: That gives the probability of the parents given the child. Divide by the number
      of rows with the given values of the parents.
  laplace-denominator:
    what: $K$ was added only once to the denominator.
    advice: Add $K$ once for each value of the variable.
  not-normalised:
    what: The joint probability of the completion was used as its weight.
    advice: Divide it by the sum over all completions of the row, so that the weights add up
      to 1.
  likeliest-only:
    what: Only the most probable completion of each row was counted.
    advice: Count every completion, each with its weight.
  rows-dropped:
    what: The rows with a missing value were left out.
    advice: Count their completions too, each with its weight.

errors:
  too-many-ways: The rows with missing values have more than {most:,} completions, which is
    the limit. Use fewer rows, or leave out the rows with the most missing values.
  impossible-row: Row {row} of the data has probability 0 under the tables of the network, so
    EM cannot start from them. Replace the zeros in the tables by small numbers.
