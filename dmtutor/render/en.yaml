language-tag: en-GB
variant: Variant {n}
name: Name
date: Date
name-on-a-line: 'Name: {line}'
rows-left-out: … {n:,} rows left out …
nothing-to-draw: There is nothing to draw.

labels:
  convention: 'Convention:'
  erratum: 'Check your notes:'

columns:
  shared-point: several kinds of point
