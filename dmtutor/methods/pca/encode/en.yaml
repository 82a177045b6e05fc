title: Recoding a table

sections:
  recoding-{name}: Recoding {name}
  the-new-table: The new table
  the-table: The table

intervals: Each number is replaced by the interval that it lies in, so {a} becomes nominal.
  What told two numbers of one interval apart is lost.
cut-goes-down: a number that equals a cut belongs to the interval below it.
equal-steps: The values are numbered along their scale. That keeps their order in one column,
  but also claims that the steps of the scale are equal, which the data does not say.
two-codes: With two codes, one column says all, and their order is a matter of taste.
shared-codes: Values that share a code can no longer be told apart.
one-hot: >-
  {a} has {m:value|values}, and each gets a column that is 1 where the row has it and 0 elsewhere.
  No order is implied: any two values are equally far apart.
sum-is-one: The new columns add up to 1 in every row, so each follows from the others. Their
  covariance matrix therefore has an eigenvalue of 0.
sum-is-one-where-known: The new columns add up to 1 in every row that has a value, so each follows
  from the others. Their covariance matrix therefore has an eigenvalue of 0.
no-value-dropped: a column for every value. R's regression models leave the first one out.
columns-left-out: Only {n} of the {m} columns are shown. --full shows all.

columns:
  row: row
  rows: rows
  code: code

symbols:
  old: old
  replaced: replaced
  added: 0/1 columns

conclusions:
  recoded-numeric: The new table has {n:row|rows} and {m:column|columns}. It holds numbers only,
    as PCA needs.
  recoded-nominal: The new table has {n:row|rows} and {m:column|columns}. A method that needs
    numbers, such as PCA, cannot use {nominal:or} without --order or --one-hot.
  unchanged-numeric: Nothing is recoded. The table has {n:row|rows} and {m:column|columns}.
    It holds numbers only, as PCA needs.
  unchanged-nominal: Nothing is recoded. The table has {n:row|rows} and {m:column|columns}.
    A method that needs numbers, such as PCA, cannot use {nominal:or} without --order or --one-hot.

steps:
  sizes:
    ask: How many rows fall in each interval of {a}, lowest first?
    idea: Go down the column and put each number in its interval.
    rule: A number that equals a cut belongs to the interval below it.
    working: Count the rows in {values}.
  codes:
    ask: Numbering from 0, which code does each value of {a} get? Answer in the order {values}.
    idea: The codes keep the order of the scale, not that of the alphabet or the table.
    rule: The first value of the scale gets 0, the next 1, and so on.
    working: The scale runs {scale}.
  flags:
    ask: How many 0/1 columns does one-hot coding make of {a}?
    idea: 'Each new column answers one question: does this row have that value?'
    rule: There is one column for each value of the attribute.
    working: The values of {a} are {values}.
  width:
    symbol: columns
    ask: How many columns has the new table, not counting row labels?
    idea: Only one-hot coding changes the number of columns.
  row:
    ask: What does row {row} hold in the new columns {names}, in that order?
    idea: Recode each of the row's values by itself, and write the results side by side.
    rule: An ordered value gives its code. A one-hot value gives 1 in its own column, and 0
      in the others.
    working: The row has {values}.

mistakes:
  from-one:
    what: numbering the values from 1
    advice: Here the first value gets 0.
  alphabetical:
    what: numbering the values in the order of the alphabet
    advice: Follow the order of the scale, so that a larger code means more.
  dummy-coding:
    what: leaving one value without a column, as regression does
    advice: Here every value gets a column.
  original-kept:
    what: keeping the nominal column beside its 0/1 columns
    advice: The 0/1 columns take its place.
  cut-goes-up:
    what: putting a number that equals a cut in the interval above
    advice: Here an interval includes its upper end.

stories:
  without-cuts: Number {scale} along its natural scale, and code {kind} one-hot.
  with-cuts: Number {scale} along its natural scale, and code {kind} one-hot. Cut {amount} at
    {cuts}, each interval including its upper end.

data:
  scales:
    size: [small, medium, large]
    risk: [low, moderate, high]
    grade: [poor, fair, good, excellent]
  kinds:
    colour: [red, green, blue]
    region: [north, south, east, west]
    fuel: [petrol, diesel, electric]
  amounts:
    age: age
    price: price
    weight: weight
