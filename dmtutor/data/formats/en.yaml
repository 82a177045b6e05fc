encoding-assumed: The text was read as {encoding}. If accented letters look wrong, give --encoding.
no-attributes-in-orange: >-
  The file marks {names} as meta, weight or ignore, so {n:?this column is|these columns are} left
  out.
above-points: The text above the points, “{text}”, is left out.
series: Each list of numbers is read as the values of one attribute. For a point, write x(1, 2, 3).
rows-are-cases: Each typed row is read as one case. If each row is an attribute, add --transpose.
other-sheets: The sheet {title} was read. Use --sheet to choose {others:or}.

places:
  line: Line {n} of {file}
  row: Row {n} of {file}
  position: Position {n} of {file}

positions:
  line: line {n}
  row: row {n}
  position: position {n}

progress:
  reading: Reading

nouns:
  sheet: sheet
  point: point
  variable: variable

errors:
  uneven-typed: >-
    Row {i} of {file} has {n:value|values}, but row 1 has {width}. Write rows of the same length,
    such as "1 2; 3 4", with ? for a missing value.
  bad-points: >-
    The points in {file} cannot be read. Write each in brackets, with no names or with a different
    name for each, such as "A(1,2) B(3,4)".
  typed-names: Two columns of {file} have the same name. Rename one, or add --no-header.
  parted-thousands: “000” is read as a number of its own. Write thousands with no space or comma.
  one-number-or-two: >-
    “{text}” may be one number or two. Add --decimal comma for one number, or write a space between
    two numbers.
  stray:
    comma: >-
      Line {line} has a comma, but most lines have only spaces. Say what separates the values:
      --separator comma or --separator space.
    semicolon: >-
      Line {line} has a semicolon, but most lines have only spaces. Say what separates the values:
      --separator semicolon or --separator space.
    bar: >-
      Line {line} has a bar (|), but most lines have only spaces. Say what separates the values:
      --separator bar or --separator space.
  too-few-values: >-
    {place} has {n:value|values}, but the header declares {declared}. Write ? for a missing
    value.
  too-many-values: >-
    {place} has {n:value|values}, but the header declares {declared}. Put quotes around a value
    that contains a space.
  parent-values: A row of {name} needs a value for each of its parents ({parents}).
  no-parents: '{name} has no parents, so its row cannot name values of parents.'
  no-attribute: '{place} has “{text}” where an @attribute line is expected. Correct it.'
  no-data-line: There is no @data line in {file}. Add one after the attributes.
  list-not-closed: '{place} follows a list of values that is not closed. Add a }}.'
  no-name-or-type: '{place} needs a name and a type, such as @attribute age numeric.'
  attribute-twice: '{place} declares {name} a second time. Rename one of them.'
  unknown-type: >-
    {place} gives {name} the type “{text}”. Use numeric, string, date or {{a, b}}, and put a
    name with spaces in quotes.
  quote-not-closed: '{place} has a quote that is not closed. Close or remove it.'
  bad-weight: '{place} has the weight {weight}. Give a number from 0 to 9999999.'
  not-sparse: >-
    {place} is not a sparse row. Write pairs of index and value, such as {{0 x, 3 y}}.
  bad-index: '{place} has the index {index}. Use 0 to {last}.'
  ends-before-mark: “{end}” is expected before the end of the file. Add it.
  mark-expected: “{end}” is expected before “{token}”. Add it.
  ends-in-a-block: The file ends inside a block. Close it with }}.
  second-table: '{name} has a second table. Remove one.'
  unknown-block: The word “variable” or “probability” is expected here, not “{word}”.
  undeclared-variable: No variable {name} is declared. {hint}
  bad-declaration: 'Declare {name} as: type discrete [ 2 ] {{ yes, no }};'
  other-number-of-values: >-
    {name} has {n} values, but [{declared}] is declared. Correct the number, and put quotes
    around a value that contains a space.
  bad-row: A row must begin with “(” or “table”, not “{word}”.
  table-size: The table of {name} needs {n} probabilities.
  probability-for-each: Give a probability for each value of {name}.
  at-line: '{file}, line {line}: {message}'
  no-variable: There is no variable in {file}. Give a network in YAML or BIF.
  variable-twice: '{name} is declared twice. Remove one.'
  bad-values: '{name} needs from 1 to {limit} values, all different.'
  among-parents: 'Among the parents of {name}: {error}'
  parent-twice: '{name} has the same parent twice. Remove one.'
  cycle: >-
    The network in {file} has a cycle: {cycle}. A Bayesian network must be acyclic, so remove
    one of these arrows.
  row-missing: The row for {row} is missing. Add it.
  row-twice: The table of {name} has this row twice. Remove one.
  no-probability: >-
    {text} is not a probability. Give a number from 0 to 1, or add % for a percentage.
  row-size: A row of {name} needs {n} probabilities, one for each of {values}, but has {given}.
  row-sum: The probabilities of {name} in this row sum to {total}, not 1. Correct them; fractions
    such as 1/3 are read exactly.
  sheet-of-no-workbook: --sheet is only for workbooks, and {file} is not a workbook. Leave out
    --sheet.
  markup: There is JSON, XML, HTML, RTF or PDF in {file}. Save it as CSV or xlsx.
  nothing-to-turn: There is no table to transpose in {file}. Leave out --transpose.
  uneven-turned: >-
    {place} has {n} cells, but the first has {needed}. Give every line the same number of cells,
    with ? for a missing value.
  stray-quote: Line {line} of {file} has a quote (") that is not closed. Close or remove it.
  damaged-workbook: The file {file} is not an xlsx workbook, or is damaged. Save it as xlsx
    or CSV.
  never-calculated: Cell {cell} of {file} contains a formula that was never calculated.
    Open the workbook in a spreadsheet program and save it again.
