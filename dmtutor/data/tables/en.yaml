total-left-out: The last row, “{text}”, sums up the others and is left out.
note-left-out: The text below the table, “{text}”, is left out.
point-marks-thousands: In {name}, a point marks thousands.
comma-marks-thousands: In {name}, a comma marks thousands.
rows-dropped: >-
  {n:?Row|Rows} {rows} {n:?lacks|lack} a value of {gaps:or} and {n:?is|are} left out, which
  leaves {left}.
many-rows-dropped: >-
  {n:row|rows} {n:?lacks|lack} a value of {gaps:or} and {n:?is|are} left out, which leaves {left}.
cut-once: Column {name} is cut into {labels}.
cut-several-times: Column {name} is cut into {labels}; each interval includes its upper end.
first-labels-rows: The first column only labels the rows, so it is no attribute.
column-labels-rows: Column {name} only labels the rows, so it is no attribute.
comments-left-out: A comment or the header again is left out, at {lines}.
spellings: In {name}, {notes}.
words-beside-numbers: Column {name} is nominal, as it holds “{word}” beside numbers.
leading-zeros: In {name}, {a} and {b} are one number; --nominal keeps them apart.
title-left-out: The text above the table, “{text}”, is left out.
units-left-out: The row of units, “{text}”, is left out.
name-is-a-value: “{name}” names a column and is a value in it. If that row is data, add --no-header.
second-header: >-
  {place} is read as data. If another table begins there, give each its own file.
percentages: 'The percentages in {name} are read as shares: 50% is 0.5.'
fractions: In {name}, $a/b$ is read as a fraction.
recoding-unused: The recoding of {names} goes unused.
nominal-left-out: '{n:?Column|Columns} {names} {n:?is|are} not numeric, and left out.'
weighted: 'Each row counts as often as its weight: {n} in all.'
ordered: Column {name} is coded as {pairs}.
one-hot: Column {name} becomes a 0/1 column for each of {labels}.
id-is-an-attribute: Column {name} is an attribute; if it only names the rows, add --ignore {name}.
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
    {place} looks like data, not the names of columns: “{text}”. Add --no-header if it is data,
    or --header if not.
  header-is-data-or-turned: >-
    {place} looks like data, not the names of columns: “{text}”. Add --no-header if it is data
    (--transpose if each line is an attribute), or --header if not.
  uneven-between-spaces: >-
    {place} has {n:cell|cells} where {header} has {needed}. Write ? for a missing value, and
    put a name or value with a space in quotes.
  too-few-cells: >-
    {place} has {n:cell|cells} where {header} has {needed}. Add what it lacks, with ? for a
    missing value.
  too-many-commas: >-
    {place} has {n:cell|cells} where {header} has {needed}. Put a value with a comma in quotes,
    or part the cells by semicolons.
  too-many-cells: >-
    {place} has {n:cell|cells} where {header} has {needed}. Remove the extra cells, or name
    their columns.
  spreadsheet-error: >-
    {place} has “{cell}” in column {name}, which is a spreadsheet's error. Correct it, or write
    ?.
  too-large: >-
    {place} has “{cell}” in column {name}, which is too large. Keep it under 1e100.
  undeclared: >-
    {place} has “{cell}” in column {name}, which is not declared for it. {hint}
  date: >-
    {place} has “{cell}” in column {name}, which is a date. A spreadsheet may have made it of
    a number such as 2.5: type that again.
  word: >-
    {place} has “{cell}” in column {name}, which is not a number. Correct it, or add --na {word}
    if that means missing, or --ignore {column}.
  word-or-label: >-
    {place} has “{cell}” in column {name}, which is not a number. Correct it, or add --na {word}
    if that means missing, or --nominal {column} for labels.
  nominal-target: >-
    {place} has “{cell}” in column {name}, where this method needs numbers. Choose a numeric
    --target, or code it with --order {order}.
  nominal-attribute: >-
    {place} has “{cell}” in column {name}, where this method needs numbers. Code it with --order
    {order} or --one-hot {column}, or choose other --columns.
  no-attribute: No column of {file} is left as an attribute. Check --columns and --ignore, or
    give the --separator of the file.
  only-a-target: No column of {file} is left as an attribute beside the target {targets}. Check
    --columns and --ignore, or give the --separator of the file.
  only-dots: >-
    {place} has only dots, as where a printout leaves rows out. Give the whole table, or remove
    the line.
  only-a-header: There is a header in {file}, but no row of data. Add the rows, or --no-header
    if the one row is data.
  empty: There is nothing in {file}. Give a table with a header row.
  names-with-spaces: >-
    {place} has {n} words, but each row has {width} values. Put a name of several words in quotes,
    as "Play tennis".
  name-twice: >-
    {place} names two columns “{name}”. Rename one, or add --no-header if that row is data.
  doubtful-decimal-mark: >-
    {place} has “{digits}” in column {name}, which may be {whole} or a number with three decimals.
    Say which is the decimal mark: --decimal point or --decimal comma.
  header-and-no-header: Both --header and --no-header are given. Leave one out.
  one-hot-target: --one-hot makes several targets of {name}, but this method has one. Use --order,
    or leave it as it is.
  one-hot-name-taken: --one-hot makes a column whose name is taken. Rename the other.
  cut-is-nominal: --cut makes {name} nominal, but this method needs numbers. Add --one-hot {name},
    or leave out the cut.
  no-complete-row: Every row of {file} lacks a value, in {gaps:or}. Leave out the emptiest columns
    with --ignore.
  no-weight: Every row of {file} has weight 0. Remove the weights.
  broken-weight: Line {line} of {file} has the weight {weight}, but this method counts whole
    rows. Scale the weights to whole numbers, or remove them.
  recoded-twice: Column {name} is recoded twice. Keep one of the two.
  no-values: “{text}” lacks the values. Write it as {example}.
  nothing-to-cut: Column {name} holds no numbers. Cut a numeric column.
  one-cut-or-two: >-
    {text} may be one cut or two. Write {single} for one, or "{pair}" for two.
  listed-twice: '{label} is listed twice. List each value once.'
  unknown-value: Column {name} has no value “{label}”. {hint}
  order-incomplete: Column {name} also has {labels}. List every value.
  no-code: '{option} has no code for “{label}” in {name}. {hint}'
  several-targets: This method has one target, but --target names {n}.
  chosen-and-ignored: Column {name} is both chosen and ignored. Keep it in one of the two.
  empty-column: Column {name} has no values. Choose another.
  target-as-attribute: Column {name} is the target, being the last, so it is no attribute. Choose
    other --columns, or another --target.
  unnamed-column: >-
    {place} has “{cell}” in column {number}, which has no name. Name the column, or add --ignore
    {name}.
