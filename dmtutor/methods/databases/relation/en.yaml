title: Selection, projection and join

options:
  data: 'A table: a bundled name, a file, or - for standard input.'
  names: The names of the tables, as R,S.
  nominal: Columns whose numbers are only labels.
  join: A second table, to join with the first.
  on: >-
    The columns to join on, as id=student. Default: the columns with the same name.
  where: The rows to select, as "year >= 2 and city = Brno".
  project: The columns to keep, as name,city.

sections:
  the-query: The query
  join: Join, ⋈
  selection-σ: Selection, $σ$
  projection-π: Projection, $π$
  in-sql: In SQL
  in-qbe-query-by-example: In QBE, query by example
  the-result: The result

table: Table {name} has {n:row|rows}.
algebra: In relational algebra, the query is {query}.
join: Combine each row of {first} with every row of {second} that has {equal}.
same-value: the same {a}
linked-value: '{b} equal to the {a} of the row from the first table'
product: The tables have no column in common, so each row of {first} is combined with every
  row of {second}. The join is then their Cartesian product. To join on two columns with different
  names, use --on.
joined: The join has {n:row|rows}.
joined-with-loss: The join has {n:row|rows}. {lost:row|rows} of {first} {lost:?has|have} no
  matching row and {lost:?is|are} left out.
selection: Keep the rows with {condition}. This leaves {m} of {n:row|rows}.
null-fails: As in SQL, a comparison with a missing value (NULL) is never true.
projection: Keep only {columns}. There are no duplicate rows to remove.
projection-with-repeats: Keep only {columns}. A relation is a set, so {gone} duplicate {gone:?row
  is|rows are} removed.
select-projects: SELECT does the projection, and WHERE does the selection. SQL keeps duplicate
  rows unless the query has DISTINCT.
skeletons: Fill in a skeleton (an empty copy) of each table. “P.” marks what is printed. A value
  or a comparison selects rows. An example element, such as _x, stands for the same value wherever
  it appears.

columns:
  result: result
  conditions: conditions

nouns:
  column: column
  column-of: column of {table} named
  value: '{column} called'

conclusions:
  rows: '{query} has {n:row|rows}: {rows}.'
  row-count: '{query} has {n:row|rows}.'

steps:
  joined:
    ask: How many rows does the join of {first} and {second} have?
    idea: The join has one row for each pair of matching rows, one from each table.
    rule: For each row of {first}, count the rows of {second} that match it, and add the counts.
    working: The numbers of matches for the rows of {first} are {matches}.
  selected:
    ask: How many rows does the selection keep?
    idea: A selection keeps the rows for which its condition is true. It does not change the
      columns.
    rule: Test each row separately. With “and”, both comparisons must be true; with “or”, at
      least one. The signs < and > exclude equal values.
    working: Test the {n:row|rows} of {table}, and count those with {condition}.
  rows:
    ask: Which rows does the whole query return? Write each row as {heading}.
    idea: >-
      Apply the operations of the query in this order: join, selection, projection.
    rule: A projection keeps the named columns, and then removes duplicate rows.
    working: Take {columns} from the remaining {n:row|rows}, and write each different row once.
  count:
    ask: How many rows does the whole query return?
    idea: >-
      Apply the operations of the query in this order: join, selection, projection.
    rule: A projection keeps the named columns, and then removes duplicate rows.
    working: Take {columns} from the remaining {n:row|rows}, and count each different row once.
  sql:
    ask: Write the query in SQL, using {tables}. It must return no duplicate rows.
    idea: SELECT does the projection, FROM and JOIN do the join, and WHERE does the selection.
    rule: Use the form SELECT DISTINCT columns FROM a JOIN b ON a.key = b.key WHERE condition.
      Leave out the parts that you do not need, and put text in single quotes.
    working: Translate {algebra} into SQL.

mistakes:
  product-for-join:
    what: Every row of one table was combined with every row of the other, as in the Cartesian
      product.
    advice: Keep only the pairs of rows that have equal values in the join columns.
  unmatched-kept:
    what: Rows with no match were kept, as in an outer join.
    advice: Leave out every row that has no matching row in the other table.
  boundary:
    what: A strict comparison (< or >) and a non-strict comparison (≤ or ≥) were confused.
    advice: >-
      Check the rows whose value equals the limit: < and > exclude them, and ≤ and ≥ include
      them.
  and-or:
    what: The operators “and” and “or” were confused.
    advice: With “and”, keep a row only if both comparisons are true. With “or”, one true comparison
      is enough.
  duplicates-kept:
    what: Duplicate rows were kept after the projection.
    advice: A relation is a set, so keep each row once. In SQL, use SELECT DISTINCT.

stories:
  algebra: The query is $π[{shown}](σ[{where}]({source}))$.
  join: Join the two tables on {key}. {story}
  wanted: List the {shown} for all rows in which {condition}, without duplicates.
  tests:
    above: the {column} is greater than {value}
    at-least: the {column} is at least {value}
    below: the {column} is less than {value}
    at-most: the {column} is at most {value}
    equal: the {column} is {value}
  links:
    and: '{a} and {b}'
    or: '{a} or {b}'

data:
  columns: [id, name, city]
  people: [Adam, Bara, Celina, Dana, Emil, Filip, Hana, Igor, Jana, Kuba, Lena, Marek, Olga,
    Piotr]
  cities: [Brno, Gdansk, Lodz, Ostrava, Plzen, Poznan, Prague, Szczecin]
  settings:
    students:
      people: students
      trait: year
      records: results
      thing: course
      things: [logic, mining, algebra]
      amount: score
    customers:
      people: customers
      trait: age
      records: orders
      thing: item
      things: [lamp, desk, chair]
      amount: price
    readers:
      people: readers
      trait: age
      records: loans
      thing: genre
      things: [crime, poetry, travel]
      amount: duration
    staff:
      people: staff
      trait: grade
      records: trips
      thing: transport
      things: [train, bus, car]
      amount: distance

errors:
  on-without-join: --on needs a second table. Name it with --join.
  unlike-columns: >-
    {a} and {b} cannot be compared, because one holds numbers and the other text. Choose other
    columns with --on, or add --nominal {numeric}.
  join-too-large: The join has {size:,} rows, and the limit is {most:,}. Use --on to join on
    a key, so that fewer rows match.
  where-too-long: --where is longer than {most} characters. Shorten it.
  where-unreadable: --where cannot be read at “{text}”. Write comparisons joined by “and” or
    “or”, without brackets, as in "year >= 2 and city = Brno".
  too-many-tests: --where has more than {most} comparisons. Use fewer.
  column-for-value: --where compares a column with a value, but {text} is a column. To join
    two tables, use --on. If you mean a text value, put it in single quotes.
  not-a-number: --where compares {column}, which holds numbers, with “{text}”. Give a number.
  unknown-value: '{error} To use this value anyway, put it in single quotes.'
