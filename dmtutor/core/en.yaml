numbers-too-large: The numbers grow too large to compute. Scale them down.
undefined: undefined
yes: yes
no: no
none: none
more: '{n} more'
did-you-mean: Did you mean {name}?
choose-from: Choose from {names}.
choose-from-many: Choose from {names}, …
nothing-to-choose: There is nothing to choose from.
named-pair: '{a} and {b}'
unnamed-pair: the two attributes

nouns:
  choice: choice
  value: value of {variable} called

columns:
  total: total

topics:
  probability: Probability and describing data
  evaluation: Evaluating classifiers
  process: The data-mining process
  databases: Databases and OLAP
  trees: Decision trees
  dependence: Dependence in data
  regression: Regression
  clustering: Clustering and neighbours
  outliers: Outliers and density
  pca: Principal components
  perceptron: The perceptron and support vector machines
  neural: Neural networks
  genetic: Genetic algorithms
  preprocessing: Preprocessing
  association: Association rules
  networks: Networks and link analysis
  bayes: Bayesian methods

options:
  encoding: The text encoding of the file, if it is not recognised.
  sheet: Which sheet of an xlsx workbook to read.
  no-header: The first row is data. The columns are then named c1, c2, …
  header: The first row has the column names, even if it looks like data.
  transpose: Each line of the file is an attribute, with its name first.
  separator: 'What separates the cells: comma, semicolon, tab, space or bar.'
  decimal: The decimal mark, point or comma, if a number like 1,234 is ambiguous.
  na: Words that mean a missing value, such as NA,n/a. With --na "?", NA is a label.
  columns: The attributes to use, such as A,B.
  ignore: Columns to leave out, such as A,B.
  nominal: Columns whose numbers are only labels, such as A,B.
  cut: Cut a column into intervals, such as temperature=64.5.
  order: Code a column's values as 0, 1, …, such as size=small,large.
  one-hot: Replace a column by one 0/1 column for each of its values.
  target: 'The column to predict. Default: the last column.'
  row: Predict this row of the table. The first row is 1.
  counted-data: Count the values in two --columns of a table. Give a bundled data set, a file,
    or - for standard input.
  names: >-
    Names for the rows and columns, such as "diet: yes, no; cured: yes, no".
  layout: 'How the baskets are written: lines, table or transactions.'
  frequency: A column that says how many times each row counts.
  data: >-
    A table: rows such as "1 2; 3 4", points such as "A(1,2) B(3,4)", a bundled data set, a file,
    or - for standard input.
  query: A case to predict, such as outlook=sunny,wind=weak.
  counts: Four counts, row by row, or a table of any size, such as "0 3 1; 16 2 1".
  baskets: >-
    Baskets such as "a b; a c", a bundled data set, a file, or - for standard input. A file has a
    basket on each line, or a 0/1 table.
  metric: 'The distance: euclidean, manhattan, chebyshev or cosine.'
  distances: >-
    In place of DATA, a distance matrix, such as "0; 2 0; 6 5 0", or a file. It is whole, or one
    triangle with its diagonal.
  classes: The class of each row, such as "a a b", if no column has it. A ? stands for no class.
  second-table: '{purpose}: a bundled data set, a file, or - for standard input.'

errors:
  no-closing-bracket: A closing bracket is missing.
  no-closing-bar: The closing | of an absolute value is missing.
  no-second-argument: The second argument of the function is missing.
  not-a-symbol: “{text}” is not one of the symbols that you can use here.
  out-of-range: >-
    {text} is out of range. Use numbers whose size is between 1e-100 and 1e100.
  not-positive: The value must be above 0, but is {text}.
  negative: The value must be 0 or more, but is {text}.
  not-a-probability: The value must be from 0 to 1, but is {text}. For a percentage, add %.
  not-a-level: The value must be above 0 and below 1, but is {text}. For a percentage, add %.
  level-near-one: '{text} is too close to 1. Use at most twelve decimal places.'
  not-whole: The value must be a whole number from {low} to {high:,}, but is {text}.
  no-labels: The list is empty. Write one label for each row, such as "1 1 2".
  sets-for-labels: This looks like sets, and not like a list. Write one label for each row, such as "1 1 2".
  named-labels: Write only the labels, in the order of the rows, such as "1 1 2".
  thousands-or-decimal: The comma in “{text}” may mark thousands or decimals. Leave it out for thousands,
    or write a decimal point.
  thousands-or-two: “{text}” may be one number or two. Write thousands with no space or comma.
  ratio: “{text}” may be a ratio or a division. Write one number, or a fraction with /.
  not-a-count: “{text}” is not a count. Write a whole number.
  empty-matrix: 'The matrix is empty. Write its rows like this: "1 2; 3 4".'
  uneven-matrix: Row {i} has {n:number|numbers}, but row 1 has {width}. Write rows of the same
    length, such as "1 2; 3 4".
  too-long: The text is over {limit} characters long.
  left-over: “{text}” is not expected at that place.
  sum: Write every term of the sum.
  division-by-zero: The calculation divides by 0.
  too-large: The number is too large to calculate.
  not-real: The result is not a real number.
  too-deep: The expression is nested too deeply.
  not-a-number: “{text}” is not a number.
  no-number: A number is missing.
  no-brackets: Put brackets around the argument of {name}.
  which-logarithm: 'Say which logarithm you mean: log2, ln or log10.'
  unknown-name: There is no {what} “{name}”. {hint}

# The words in symbols such as n_wrong and P(table). Each stays one word.
in-formulas:
  all: all
  cells: cells
  columns: columns
  cost: cost
  cut: cut
  density: density
  filled: filled
  first: first
  known: known
  last: last
  mean: mean
  median: median
  out: out
  precision: precision
  range: range
  reach: reach
  right: right
  rows: rows
  sets: sets
  size: size
  table: table
  tests: tests
  thresholds: thresholds
  values: values
  ways: ways
  wrong: wrong
