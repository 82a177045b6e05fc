numbers-too-large: The numbers grow too large to compute. Scale them down.
undefined: undefined
yes: yes
no: no
none: none
more: '{n} more'
did-you-mean: Did you mean {name}?
choose-from: Choose from {names}.
choose-from-many: Choose from {names}, …
nothing-to-choose: There are none.
named-pair: '{a} and {b}'
unnamed-pair: the two attributes

nouns:
  choice: choice
  value: value of {variable} called

columns:
  total: total

topics:
  probability: Probability and evaluation
  process: The data-mining process
  databases: Databases and OLAP
  trees: Decision trees
  dependence: Dependence in data
  regression: Regression
  clustering: Clustering and neighbours
  pca: Principal components
  perceptron: The perceptron
  neural: Neural networks
  genetic: Genetic algorithms
  preprocessing: Preprocessing
  association: Association rules
  networks: Scale-free networks
  bayes: Bayesian methods

options:
  encoding: The file's encoding, if it is not recognised.
  sheet: The sheet of a workbook.
  no-header: The first row is data. The columns are then c1, c2, …
  header: The first row holds names, even if it looks like data.
  transpose: Each line of the file is an attribute, with its name first.
  separator: 'What parts the cells: comma, semicolon, tab, space or bar.'
  decimal: The decimal mark, point or comma, where 1,234 is in doubt.
  na: Words that mean a missing value, as NA,n/a.
  columns: The attributes to use, as A,B.
  ignore: Columns to leave out, as A,B.
  nominal: Columns whose numbers are only labels, as A,B.
  cut: 'Cut a column into intervals: temperature=64.5.'
  order: 'Number a column''s values from 0: size=small,large.'
  one-hot: Replace a column by a 0/1 column for each value.
  target: 'The column to predict. Default: the last.'
  row: Predict this row of the table, counted from 1.
  counted-data: >-
    Count two --columns of a table: a bundled name, a file, or - for standard input.
  names: 'What the rows and columns are: "diet: yes, no; cured: yes, no".'
  layout: 'How the baskets are written: lines, table or transactions.'
  data: 'A table: a bundled name, a file, or - for standard input.'
  query: A case to predict, as outlook=sunny,wind=weak.
  counts: Four counts, row by row, or any table as "0 3 1; 16 2 1".
  baskets: >-
    Baskets, one on each line or as a table of flags: a bundled name, a file, or - for standard
    input.
  second-table: '{purpose}: a bundled name, a file, or - for standard input.'

errors:
  no-closing-bracket: A closing bracket is missing.
  no-closing-bar: A closing bar is missing.
  no-second-argument: A second argument is missing.
  not-a-symbol: “{text}” is not one of the symbols.
  out-of-range: '{text} is out of range. Keep numbers between 1e-100 and 1e100.'
  not-positive: It must be above 0, but is {text}.
  negative: It must be 0 or more, but is {text}.
  not-a-probability: It must be from 0 to 1, but is {text}. For a percentage, add %.
  not-a-level: It must lie between 0 and 1, but is {text}. For a percentage, add %.
  level-near-one: '{text} cannot be told from 1. Keep it to twelve decimals.'
  not-whole: It must be a whole number from {low} to {high:,}, but is {text}.
  empty-matrix: It is empty. Write the rows as "1 2; 3 4".
  uneven-matrix: Row {i} has {n} of the numbers where row 1 has {width}. Write rows of one length,
    as "1 2; 3 4".
  too-long: That is over {limit} characters long.
  left-over: “{text}” does not fit there.
  sum: Write the sum out.
  division-by-zero: That divides by 0.
  too-large: That number is too large to work out.
  not-real: That has no value among the real numbers.
  too-deep: That is nested too deeply.
  not-a-number: “{text}” is not a number.
  no-number: A number is missing.
  no-brackets: Put brackets around what {name} is taken of.
  which-logarithm: 'Say which logarithm: log2, ln or log10.'
  unknown-name: There is no {what} “{name}”. {hint}
