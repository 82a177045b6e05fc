title: Learning the tables of a Bayesian network

options:
  data: A table with a column for each variable, and ? for a missing value.
  laplace: Add this to every count.
  rounds: The most rounds of EM.

sections:
  the-structure: The structure
  counting: Counting
  the-start: The start
  round-1-expectation: 'Round 1: expectation'
  round-1-maximisation: 'Round 1: maximisation'
  further-rounds: Further rounds
  the-likelihood: The likelihood
  the-result: The result

by-counting: The structure is known and every value is seen, so each table is found by counting
  rows, $n(…)$, apart from the other tables.
by-em: >-
  The structure is known, but {n:value is|values are} missing, so we cannot just count. EM takes
  turns: it fills them in by the tables, then counts to get new tables.
smoothed: Laplace smoothing adds $K = {k}$ to every count.
unsmoothed: maximum likelihood, with no smoothing.
arbitrary-start: The network has no table for {names:or}, so the start there is arbitrary.
first-tables: EM starts from these tables.
tables-left-out: --full shows the other {n:table|tables}.
expectation: Fill in each incomplete row in every way. The weight $w$ of a way is its probability,
  a product of one entry from each table, over the sum $P(row)$ for all the ways.
row: Row {row} has {known}.
repeated-row: Row {row}, like {n:other|others}, has {known}.
no-value: no value
maximisation: Count as for complete data, but let a filled-in row count by its weight.
estimates-left-out: '{n:more table is|more tables are} left out; --full shows all.'
likelihood-never-falls: No round lowers $ln L$, the logarithm of the probability of what was
  seen.
smoothed-likelihood-may-dip: With smoothing, what EM never lowers is $ln L + K·Σ ln θ$, so $ln
  L$ itself may dip.
em: EM

unseen:
  one-undefined: No row has the parents' values of {p}, so there is no estimate; --laplace 1
    gives one.
  several-undefined: No row has the parents' values of {p}, nor of {more} more of its rows,
    so there is no estimate; --laplace 1 gives one.
  one-stays: No row has the parents' values of {p}, so the old numbers stay.
  several-stay: No row has the parents' values of {p}, nor of {more} more of its rows, so the
    old numbers stay.

symbols:
  row: P(row)
  joint: P(way, row)
  both: n(value, parents)
  value: n(value)
  parents: n(parents)
  values: values

columns:
  way: way
  count-of: count of
  rows-and-weights: complete rows + weights
  after-round: after round
  round: round

figures:
  likelihood: The likelihood by round

conclusions:
  settles: EM settles after {n:round|rounds}, when no entry moves by {tiny}. Another start may
    give other tables.
  unsettled: EM stops at the cap of {n:round|rounds}, before it has settled.
  one-round: EM stops at the cap of {n:round|rounds}.
  estimates: The estimates are {entries}. The log-likelihood of the data is {fit}.
  likelihood: The log-likelihood of the data is {fit}.

steps:
  table:
    plain:
      symbol: '{p}'
      ask: What is the estimate of {asked}?
      idea: Among the rows that fit the condition, if there is one, what share has the value?
    smoothed:
      symbol: '{p}'
      ask: What is the estimate of {asked}, with the Laplace count?
      idea: Among the rows that fit the condition, if there is one, what share has the value?
  update:
    plain:
      symbol: '{p}'
      ask: What is the new estimate of {asked}?
      idea: Among the rows that fit the condition, if there is one, what share has the value?
        Count a filled-in row by its weight.
    smoothed:
      symbol: '{p}'
      ask: What is the new estimate of {asked}, with the Laplace count?
      idea: Among the rows that fit the condition, if there is one, what share has the value?
        Count a filled-in row by its weight.
  weight:
    symbol: w
    ask: In the $E$ step, what is {asked}, for row {row}?
    idea: Share the row among the ways to fill it in, by their probabilities under the present
      tables.
    working: The ways have the probabilities {products}. Divide by their sum.
  rounds:
    ask: How many rounds of EM are run?
    idea: EM goes on until the tables stop changing.
    rule: Stop when no entry moves by a millionth, or at the cap.
    working: The cap is {most}.
  final-table:
    ask: What is the whole final table of {name}, with a row for each case of its parents?
    idea: Each row is a distribution over the values of {name}.
    rule: Divide each count, or expected count, by the sum of its row.
    working: Take the last estimates for {name}, with the last parent changing fastest.
  likelihood:
    ask: What is the log-likelihood of the data under the final tables, in natural logarithms?
    idea: It says how probable the tables make what was seen.
    rule: $ln L = Σ ln P(row)$, where $P(row)$ is summed over the values that the row lacks.
    working: Add up the logarithms for the {n:row|rows}.

mistakes:
  divided-by-all:
    what: dividing by all the rows
    advice: A conditional probability counts only the rows with the parents' values.
  reversed:
    what: dividing by the rows with the child's value
    advice: That gives the chance of the parents given the child. Divide by the rows with the
      parents' values.
  laplace-denominator:
    what: adding the Laplace count only once below the line
    advice: It is added for each value of the variable.
  not-normalised:
    what: taking the joint probability for the weight
    advice: The weights of one row add up to 1, so divide by their sum.
  likeliest-only:
    what: filling in only the likeliest value
    advice: EM shares the row among all the values, by their weights.
  rows-dropped:
    what: leaving out the rows with a missing value
    advice: EM counts them too, shared among the ways to fill them in.

errors:
  too-many-ways: There are over {most:,} ways to fill in the missing values, which is the limit.
    Use fewer rows, or leave out the emptiest.
  impossible-row: Row {row} of the data has probability 0 under the network's tables, so EM
    cannot start from them. Replace their zeros by small numbers.
