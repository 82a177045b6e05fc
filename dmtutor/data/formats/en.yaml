read-as-cp1250: The text was read as cp1250; if accented letters look wrong, try --encoding
  iso-8859-2.
other-sheets: This is the sheet {title}; --sheet chooses {others:or}.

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
  variable: variable

errors:
  unreadable:
    old-excel: The file {file} is an old Excel file, or one with a password. Save the table
      as CSV or xlsx.
    pdf: The file {file} is a PDF. Save the table as CSV or xlsx.
    compressed: The file {file} is compressed. Save the table as CSV or xlsx.
    picture: The file {file} is a picture. Save the table as CSV or xlsx.
    rtf: The file {file} is formatted text. Save the table as CSV or xlsx.
    database: The file {file} is a database. Save the table as CSV or xlsx.
  stray:
    comma: >-
      Line {line} has a comma, but most lines have only spaces. Say what parts the values: --separator
      comma or --separator space.
    semicolon: >-
      Line {line} has a semicolon, but most lines have only spaces. Say what parts the values:
      --separator semicolon or --separator space.
    bar: >-
      Line {line} has a bar, but most lines have only spaces. Say what parts the values: --separator
      bar or --separator space.
  too-few-values: >-
    {place} has {n} of the values where {declared} are declared. Write ? for a missing one.
  too-many-values: >-
    {place} has {n} of the values where {declared} are declared. Quote any with a space.
  parent-values: A row of {name} needs a value for each of its parents ({parents}).
  no-parents: A row of {name} needs a value for each of its parents (it has none).
  no-attribute: '{place} has “{text}” where an @attribute belongs. Correct it.'
  no-data-line: There is no @data line in {file}. Add one after the attributes.
  list-not-closed: '{place} follows a list of values that is not closed. Add a }}.'
  no-name-or-type: '{place} needs a name and a type, as @attribute age numeric.'
  attribute-twice: '{place} declares {name} a second time. Rename one of them.'
  unknown-type: >-
    {place} gives {name} the type “{text}”. Use numeric, string, date or {{a, b}}, and put a
    name with spaces in quotes.
  quote-not-closed: '{place} opens a quote that it does not close. Close or remove it.'
  bad-weight: '{place} has the weight {weight}. Give a number from 0 to 9999999.'
  not-sparse: >-
    {place} is not a sparse row. Write pairs of index and value, as {{0 x, 3 y}}.
  bad-index: '{place} has the index {index}. Use 0 to {last}.'
  ends-before-mark: “{end}” is expected before the end of the file. Add it.
  mark-expected: “{end}” is expected before “{token}”. Add it.
  ends-in-a-block: The file ends inside a block. Close it with }}.
  second-table: '{name} has a second table. Remove one.'
  unknown-block: “{word}” stands where variable or probability is expected.
  undeclared-variable: No variable {name} is declared. {hint}
  bad-declaration: 'Declare {name} as: type discrete [ 2 ] {{ yes, no }};'
  other-number-of-values: >-
    {name} has {n} values where [{declared}] is declared. Correct that, and put a value with
    a space in quotes.
  bad-row: A row begins with ( or table, not “{word}”.
  table-size: The table of {name} needs {n} probabilities.
  probability-for-each: Give a probability for each value of {name}.
  at-line: '{file}, line {line}: {message}'
  no-variable: There is no variable in {file}. Give a network in YAML or BIF.
  variable-twice: '{name} is declared twice. Remove one.'
  bad-values: '{name} needs from 1 to {limit} values, all different.'
  among-parents: 'Among the parents of {name}: {error}'
  parent-twice: '{name} has one parent twice. Remove one.'
  cycle: >-
    The network in {file} has a cycle: {cycle}. A Bayesian network has none, so remove one of
    these arrows.
  row-missing: The row for {row} is missing. Add it.
  row-twice: The table of {name} has this row twice. Remove one.
  no-probability: '{text} is no probability. Keep it from 0 to 1, or add %.'
  row-size: A row of {name} needs {n} probabilities, one for each of {values}, but has {given}.
  row-sum: The probabilities of {name} in this row sum to {total}, not 1. Correct them; fractions
    such as 1/3 are read exactly.
  sheet-of-no-workbook: --sheet is for workbooks, which {file} is not. Leave it out.
  markup: There is JSON, XML or HTML in {file}. Save it as CSV or xlsx.
  nothing-to-turn: There is no table to turn in {file}. Leave out --transpose.
  uneven-turned: >-
    {place} has {n} cells where {first} has {needed}. Make them equally long, with ? for a missing
    value.
  stray-quote: Line {line} of {file} opens a quote (") that it does not close. Close or remove
    it.
  damaged-workbook: The file {file} is not an xlsx workbook, or is damaged. Save it as xlsx
    or CSV.
  never-calculated: Cell {column}{line} of {file} holds a formula that was never calculated.
    Open the workbook in a spreadsheet and save it again.
