total-left-out: The last row, “{text}”, is a summary of the other rows, and is left out.
note-left-out: The text below the table, “{text}”, is left out.
point-marks-thousands: In {name}, the point is read as a thousands separator.
comma-marks-thousands: In {name}, the comma is read as a thousands separator.
rows-dropped: >-
  {n:?Row|Rows} {rows} {n:?is|are} left out, because the value of {gaps:or} is missing. This leaves
  {left:row|rows}.
many-rows-dropped: >-
  {n:row|rows} are left out, because the value of {gaps:or} is missing. This leaves {left:row|rows}.
cut-once: Column {name} is cut into {labels}.
cut-several-times: Column {name} is cut into {labels}; each interval includes its upper end.
first-labels-rows: The first column only labels the rows, so it is not an attribute.
column-labels-rows: Column {name} only labels the rows, so it is not an attribute.
comments-left-out: Comments and repeated headers are left out, at {lines}.
spellings: In {name}, {notes}.
words-beside-numbers: Column {name} is nominal, because it contains “{word}” as well as numbers.
leading-zeros: In {name}, {a} and {b} are read as the same number. If they are different labels,
  add --nominal.
title-left-out: The text above the table, “{text}”, is left out.
units-left-out: The row of units, “{text}”, is left out.
name-is-a-value: “{name}” is both the name of a column and a value in it. If the first row is
  data, add --no-header.
second-header: >-
  {place} is read as data. If another table begins there, put each table in its own file.
percentages: 'The percentages in {name} are read as proportions: 50% is 0.5.'
fractions: In {name}, $a/b$ is read as a fraction.
recoding-unused: The recoding of {names} is not used.
nominal-left-out: >-
  {n:?Column|Columns} {names} {n:?is|are} not numeric, and {n:?is|are} left out.
counted: Column {name} says how many times each row counts, which gives {n} in total.
weighted: A row with weight $w$ counts as $w$ rows, which gives {n} in total.
ordered: Column {name} is coded as {pairs}.
one-hot: Column {name} becomes one 0/1 column for each of {labels}.
id-is-an-attribute: Column {name} is used as an attribute. If it only names the rows, add --ignore
  {name}.
empty-left-out: >-
  {n:?Column|Columns} {names} {n:?has|have} no values and {n:?is|are} left out.
more-remarks: ({n:more remark is|more remarks are} left out.)
rows: '{n:row|rows}'
table-read: '{table} has {parts}.'
classes: The target is {name}, with {n:class|classes} ({labels}).
targets: The {n:?target is|targets are} {names}.
and-more: '{first} and {n} more'

subjects:
  inline: The {what}
  piped: The {what} on standard input
  file: The {what} in {name}
  bundled: The {what} “{name}”

attributes:
  nominal: '{n} nominal {n:?attribute|attributes} ({names})'
  numeric: '{n} numeric {n:?attribute|attributes} ({names})'

nouns:
  table: table
  column: column
  named-column: column {name}
  separator: separator
  decimal-mark: decimal mark

columns:
  row: row

progress:
  columns: Reading the columns

errors:
  header-is-data: >-
    {place} looks like data, not column names: “{text}”. Add --no-header if it is data, or --header
    if it is not.
  header-is-data-or-turned: >-
    {place} looks like data, not column names: “{text}”. Add --no-header if it is data, --transpose
    if each line is an attribute, or --header if these are column names.
  uneven-between-spaces: >-
    {place} has {n:cell|cells}, but {header} has {needed}. Write ? for a missing value, and
    put quotes around a name or value that contains a space.
  too-few-cells: >-
    {place} has {n:cell|cells}, but {header} has {needed}. Add the other cells, with ? for a
    missing value.
  too-many-commas: >-
    {place} has {n:cell|cells}, but {header} has {needed}. Put quotes around a value that contains
    a comma, or separate the cells with semicolons.
  too-many-cells: >-
    {place} has {n:cell|cells}, but {header} has {needed}. Remove the extra cells, or name their
    columns.
  spreadsheet-error: >-
    {place} has “{cell}” in column {name}, which is a spreadsheet error. Correct it, or write
    ? for a missing value.
  too-large: >-
    {place} has “{cell}” in column {name}, which is too large. Use numbers below 1e100.
  undeclared: >-
    {place} has “{cell}” in column {name}, which is not declared as a value of that column.
    {hint}
  date: >-
    {place} has “{cell}” in column {name}, which is a date. A spreadsheet may have changed a
    number such as 2.5 into this date. Type the number again.
  word: >-
    {place} has “{cell}” in column {name}, which is not a number. Correct it, add --na {word}
    if it means a missing value, or add --ignore {column}.
  word-or-label: >-
    {place} has “{cell}” in column {name}, which is not a number. Correct it, add --na {word}
    if it means a missing value, or add --nominal {column} if the values are labels.
  nominal-target: >-
    {place} has “{cell}” in column {name}, but this method needs numbers. Choose a numeric --target,
    or code the column with --order {order}.
  nominal-attribute: >-
    {place} has “{cell}” in column {name}, but this method needs numbers. Code the column with
    --order {order} or --one-hot {column}, or choose other --columns.
  no-attribute: No column of {file} is left as an attribute. Check --columns and --ignore, or
    give the --separator of the file.
  only-a-target: No column of {file} is left as an attribute, apart from the target {targets}.
    Check --columns and --ignore, or give the --separator of the file. If your data has no target,
    choose a method or an option that needs none.
  only-dots: >-
    {place} has only dots, so some rows seem to be missing. Give the whole table, or remove
    the line.
  only-a-header: There is a header in {file}, but no row of data. Add the rows, or add --no-header
    if the only row is data.
  empty: There is nothing in {file}. Give a table with a header row.
  title-or-names: >-
    {place}, “{text}”, may be a title, because the next row is unlike all below it. Remove it if it
    is a title, or add --header if it has the column names.
  missing-or-label: >-
    {place} has “{cell}” in column {name}, which may be a label or a missing value. Add --na {cell}
    if it is missing, or --na "?" if it is a label.
  spaced-names: >-
    {place} has {n} words, but each row has {width} values. Put quotes around a name of several
    words, such as "Play tennis".
  name-twice: >-
    {place} names two columns “{name}”. Rename one, or add --no-header if that row is data.
  doubtful-decimal-mark: >-
    {place} has “{cell}” in column {name}, which may be {whole} or a number with three decimal
    places. Give the decimal mark: --decimal point or --decimal comma.
  piped-twice: Only one table can be read from standard input. Give {option} as a file.
  header-and-no-header: Both --header and --no-header are given. Leave one out.
  one-hot-target: --one-hot turns {name} into several targets, but this method needs one target.
    Use --order, or do not recode the column.
  one-hot-name-taken: --one-hot makes a column with the same name as an existing column. Rename
    the existing column.
  cut-is-nominal: --cut makes {name} nominal, but this method needs numbers. Add --one-hot {name},
    or leave out the cut.
  no-complete-row: Every row of {file} has a missing value, in {gaps:or}. Use --ignore to leave
    out the columns with the most missing values.
  no-weight: Every row of {file} has weight 0. Remove the weights.
  broken-weight: >-
    {place} has the weight {weight}, but this method counts whole rows. Scale the weights to whole
    numbers, or remove them.
  no-frequency: >-
    {place} has “{cell}” in column {name}, but a frequency must be a number, 0 or more. Correct it,
    or give another column in --frequency.
  recoded-twice: Column {name} is recoded twice. Keep only one recoding.
  no-values: “{text}” gives no values. Write it as {example}.
  nothing-to-cut: Column {name} contains no numbers. Use --cut on a numeric column.
  one-cut-or-two: >-
    {text} may be one cut or two. Write {single} for one, or "{pair}" for two.
  listed-twice: '{label} is listed twice. List each value once.'
  unknown-value: Column {name} has no value “{label}”. {hint}
  order-incomplete: Column {name} also has {labels}. List every value.
  no-code: '{option} has no code for “{label}” in {name}. {hint}'
  several-targets: This method needs one target, but --target names {n}.
  chosen-and-ignored: Column {name} is both chosen and ignored. Name it in only one of the two
    options.
  empty-column: Column {name} has no values. Choose another column.
  target-as-attribute: Column {name} is the last column, so it is the target and cannot be an
    attribute. Choose other --columns, or another --target.
  unnamed-column: >-
    {place} has “{cell}” in column {number}, which has no name. Name the column, or add --ignore
    {name}.
