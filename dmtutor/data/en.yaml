standard-input: standard input
inline-data: the data
invalid-path: that is no valid path
spelling-merged: “{a}” counts as “{b}”
more-spellings: so on for {n:more spelling|more spellings}
spelling-kept-apart: “{a}” is not the same as “{b}”

errors:
  no-file: There is no file or bundled name “{where}”. Check the path.
  no-file-but-bundled: >-
    There is no file or bundled name “{where}”. Check the path. Bundled: {bundled}.
  misspelt-file: There is no file or bundled name “{where}”. Did you mean {meant}?
  too-many:
    bytes: There are over {limit:,} bytes in {name}, which is the limit. Use a part of it.
    unpacked-bytes: There are over {limit:,} bytes unpacked in {name}, which is the limit. Save
      it as CSV.
    lines: There are over {limit:,} lines in {name}, which is the limit. Use a part of it.
    characters: There are over {limit:,} characters on one line in {name}, which is the limit.
      Use a part of it.
    rows: There are over {limit:,} rows in {name}, which is the limit. Use a part of it.
    weighted-rows: There are over {limit:,} weighted rows in {name}, which is the limit. Use
      a part of it.
    columns: There are over {limit:,} columns in {name}, which is the limit. Keep only those
      that you need.
    cells: There are over {limit:,} cells in {name}, which is the limit. Use fewer rows or columns.
    labels: There are over {limit:,} different labels in {name}, which is the limit. Add --ignore
      {column}, or choose --columns.
    one-hot-values: There are over {limit:,} values in {name}, which is the limit. Use --cut
      or --ignore on it.
    counted-labels: There are over {limit:,} different values in column {name}, which is the
      limit. Choose another.
    counted-numbers: There are over {limit:,} different values in column {name}, which is the
      limit. Group them with --cut {name}=…
    items: There are over {limit:,} different items in {name}, which is the limit. Use a part
      of it.
    items-of-columns: There are over {limit:,} different items in {name}, which is the limit.
      Use --cut or --ignore on the columns with many values.
    entries: There are over {limit:,} items in all in {name}, which is the limit. Use a part
      of it.
    different-entries: There are over {limit:,} different entries in {name}, which is the limit.
      Use a part of it.
    nodes: There are over {limit:,} nodes in {name}, which is the limit. Use a part of it.
    variables: There are over {limit:,} variables in {name}, which is the limit. Use a part
      of it.
    probabilities: There are over {limit:,} probabilities in {name}, which is the limit. Use
      a part of it.
  unknown-encoding: There is no encoding “{encoding}”. Try utf-8, utf-16, cp1250 or iso-8859-2.
  wrong-encoding: The text of {file} is not in {encoding}. Give the right --encoding.
  piped-in-a-pack: An exercise cannot read standard input. Name a file in its pack.
  input-closed: Standard input is closed. Name a file in place of -.
  outside-the-pack: “{where}” lies outside the pack. Put the file in the pack's folder.
  not-a-file: “{where}” is not a file. Name the file that holds the data.
  too-large-for-a-pack: “{where}” is over 1 MB. Give the exercise a hand-sized table.
  unreadable: '“{where}” cannot be read: {cause}.'
  not-text: The contents of {file} are not text in a known encoding. Save it as CSV or xlsx,
    or give its --encoding.
  switch: '{name} is a switch. Set it to yes or no, not “{text}”.'
  in-option: '{option}: {error}'
  unknown-option: '{method} takes no “{name}”. {hint}'
  option-missing: '{method} needs {option}. For example: dmtutor solve {method} {example}'
  at-line: '{file}, line {line}: {message}'
  text-expected: 'Text is expected here. Put it in quotes if it holds : [ or {{.'
  text-missing: The text is missing here. Write it after the colon.
  unknown-name: There is no {what} “{name}”. {hint}
  mapping-expected: 'Lines of the form “key: value” are expected here.'
  unknown-key: There is no key “{key}” here. {hint}
  key-missing: The key “{key}” is missing. Add it.
  unreadable-yaml: '{where} cannot be read: {cause}.'
  large-yaml: '{name} is over {limit:,} bytes. Split it into smaller files.'
  not-yaml: This is not YAML ({problem}). Check the indentation, and put quotes around text
    that holds a colon or begins with a symbol.
  not-utf-8: '{name} is not text in UTF-8. Save it in that encoding.'
  too-deep: This is nested over {limit} levels deep. Flatten it.
  anchors: Anchors, aliases and tags (& * !) are not allowed. Use quotes.
  second-document: A second document begins here. Give it a file of its own.
  empty-yaml: '{name} is empty. Fill it in or remove it.'
  hash-in-text: >-
    The # here would hide the rest of the line. Put quotes around the text, or a space after
    the # of a comment.
  key-twice: The key “{key}” is given twice. Remove one.
  comma-in-braces: >-
    “{key}” has no value. Between {{ and }}, put quotes around a text that holds a comma: "a,
    b".
