totals-left-out: The last row and the last column are the totals, so they are left out. If they are
  counts, name all rows and columns with --names.
hidden-variables: No column is named {names:or}, so {n:?that variable is|those variables are}
  hidden.
spare-columns: >-
  {n:?Column|Columns} {names} {n:?is|are} not in the network, and {n:?is|are} left out.
rows-read: '{table} has {n:row|rows}.'
numbers-counted-apart: Each of the {n} numbers in {name} is counted separately. To group them
  into intervals, add --cut.
rows-counted: '{table} has {n:row|rows}, counted here by {a} and {b}.'
common-values: Each variable is {values:or}.
values-of: '{name} is {v:or}'
values: 'The possible values are: {each}.'
case: The case is {values}.
case-from-row: 'The case is row {row}: {values}.'
case-lacks: The case has no value of {names:or}.
value-unused: The value of {name} is not used, because {name} is not an attribute.
unseen-value: No row has {name} = {label}.
repeated-rows-left-out: A relation is a set, so {n:repeated row is|repeated rows are} left out
  of {of}.
relation: 'Table {name}:'
measurements-read: The measurements are the {n:row|rows} of column {name}.
values-missing: '{n:value is|values are} missing, in {names}.'
taxonomy: The taxonomy groups the items.
items-as-groups: 'An item with the name of a group counts as that group: {names}.'
group-within: '{group}, within {above}'
new-labels: Only this table has {labels} in {name}.
respelt: In {name}, labels such as “{other}” are spelt as in the first table.

baskets-read:
  inline: '{file} contains {baskets} with {m:different item|different items}.'
  lines: >-
    {file} contains {baskets}, one on each line, with {m:different item|different items}.
  spaced-lines: >-
    {file} contains {baskets}, one on each line, with {m:different item|different items} separated
    by spaces.
  table: >-
    {file} contains {baskets}, one in each row of a table, with {m:different item|different
    items}.
  transactions: >-
    {file} contains {baskets}, each labelled with its transaction, with {m:different item|different
    items}.
  spaced-transactions: >-
    {file} contains {baskets}, each labelled with its transaction, with {m:different item|different
    items} separated by spaces.

nouns:
  attribute: attribute
  layout: layout
  data: data
  baskets: '{n:basket|baskets}'
  time-steps: '{n:time step|time steps}'
  second-table: '{option} table'

columns:
  basket: basket
  time-step: time step
  items: items
  group: group
  nth-row: row {n}
  nth-column: col {n}

errors:
  distance-matrix: This table is a matrix of distances, and not a table of attributes. Give it with
    --distances to a method that takes that option. If its columns are attributes, name them with
    --columns.
  query-needs-each: The case has no value of {names:or}. Give every value in --query,
    such as {first}=…
  query-needs-some: The case to predict has no value of {names:or}. Give at least one value
    in --query, such as {first}=…
  only-for-a-table: --{name} is for a table, not for --layout {kind}. Leave one out.
  no-variable-column: No column of {file} is named after a variable of the network, such as
    {variable}. Name the columns as the network does.
  unknown-value: >-
    {place} has “{cell}” in column {name}, which is not a value of that variable in the network.
    {hint}
  counts-and-data: Both counts and --data are given. Leave one out.
  needs-a-table: '{option} needs a table. Add --data, or leave it out.'
  needs-data: '{option} needs a table. Give DATA, or leave the option out.'
  one-text: --multinomial needs one column of text, with spaces between its words, or a column of
    counts for each word. It also needs a column of classes. Name them with --columns and --target.
  no-counts: The counts are missing. Give four counts, such as 3 1 1 3, or a table of any size,
    such as "0 3 1; 16 2 1".
  too-few-counts: A table needs at least two rows and two columns. Give four counts, such as
    3 1 1 3, or a table of any size, such as "0 3 1; 16 2 1".
  all-zero: Every count is 0. The table needs at least one case.
  negative-count: A count cannot be negative, but one is {count}.
  broken-count: Counts must be whole numbers, but one is {count}. Give the numbers of cases,
    not relative frequencies.
  large-count: A count is above the limit of {limit:,}.
  bad-names: >-
    --names must name {height} rows and then {width} columns, such as "diet: yes, no; cured:
    yes, no".
  names-and-data: --names is only for counts that you type. With --data, the names come from
    the table. Leave out --names.
  not-two-columns: A contingency table is made from two columns, not {n}. Use --columns A,B
    to choose two of {names}.
  constant-column: Column {name} is always {label}, so nothing can depend on it. Choose a column
    with at least two values.
  net-piped-too: Only one file can be read from standard input. Give NET as a file.
  xml-net: '{file} is XML. Save the network as plain BIF, or write it in YAML.'
  not-a-net: >-
    {file} is not a Bayesian network. Give a BIF file, or a YAML file with each variable's name
    as a key, and its values, parents and table under that key.
  no-parents: >-
    {name} has no parents, so its table must have one row. Give one row, or add its parents.
  query-and-row: Both --query and --row are given. Leave one out.
  no-row: There is no row “{text}”. Give a number from 1 to {n}.
  value-twice: '{name} is given twice. Keep one value.'
  target-in-query: '{name} is the target, which is to be predicted. Leave it out.'
  unnamed-values: “{text}” does not say which attribute each value belongs to. Write pairs such
    as {first}=…, separated by commas.
  run-together: “{text}” is not a value of {name}. Write name=value pairs, separated by commas.
  mistyped-value: Column {name} has no value “{text}”. Did you mean {meant}?
  doubtful-number: '{name}={text} may be {readings:or}. Write the one that you mean.'
  not-a-number: Column {name} is numeric, so give a number, not “{text}”.
  wide-relation: '{file} has over {limit} columns. Keep only the columns that you need.'
  columns-alike: Two columns of {file} differ only in letter case. Rename one.
  numbers-or-data: Give {option} either as numbers, such as 13 14, or as --data FILE.
  one-number-or-two: “{text}” may be one number or two. Write a decimal point for one number,
    or a space between two numbers.
  bad-series: '{option}: {error} For a file, use --data.'
  not-one-column: The measurements must be one column of numbers. Name the column with --columns.
  climb-needs-taxonomy: --climb needs {option}. Add it.
  not-a-group: >-
    “{text}” is not one group with its items. Write "dairy: milk, cheese; fruit: apple", or
    a file with rows of item, group.
  two-groups: '{name} is in both {first} and {second}. Keep it in one group.'
  nothing-grouped: >-
    No item of the baskets is in any of these groups. Write "dairy: milk, cheese; fruit: apple",
    or a file with rows of item, group.
  groups-in-a-circle: The groups above {item} form a cycle, or have over {limit} levels. Correct
    them.
  column-missing: There is no column {name} in {file}. Both tables need the same columns.
  not-numeric-too: >-
    {place} has “{cell}” in column {name}, but this column is numeric in the first table. Correct
    it.
