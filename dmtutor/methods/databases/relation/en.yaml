title: Selection, projection and join

options:
  data: 'A table: a bundled name, a file, or - for standard input.'
  names: What to call the tables, as R,S.
  nominal: Columns whose numbers are only labels.
  join: A second table, to join with the first.
  on: 'Join where id=student. Default: on the columns of one name.'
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
algebra: In the relational algebra, the query is {query}.
join: Put each row of {first} beside every row of {second} that has {equal}.
same-value: the same {a}
linked-value: its {a} as {b}
product: >-
  The tables share no column, so each row of {first} goes with every row of {second}: the join
  is their Cartesian product. To link them, give --on.
joined: That gives {n:row|rows}.
joined-with-loss: That gives {n:row|rows}. {lost:row|rows} of {first} {lost:?has|have} no match
  and {lost:?drops|drop} out.
selection: Keep the rows with {condition}. That leaves {m} of the {n}.
null-fails: a missing value, NULL, passes no test, as in SQL.
projection: Keep only {columns}. No row then repeats another, so none goes.
projection-with-repeats: Keep only {columns}. A relation is a set, so {gone:row|rows} that now
  {gone:?repeats|repeat} another {gone:?goes|go}.
select-projects: Despite its name, SELECT does the projection. SQL keeps repeated rows unless
  it is told DISTINCT.
skeletons: Fill in a skeleton of each table. P. prints, a value or a comparison selects, and
  an example such as _x stands for the same value wherever it appears.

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
    ask: How many rows has the join of {first} and {second}?
    idea: A row of the join is a row of one table beside a row of the other that matches it.
    rule: For each row of {first}, count the rows of {second} that match it, and add the counts.
    working: Row by row, the numbers of matches are {matches}.
  selected:
    ask: How many rows does the selection keep?
    idea: 'A selection keeps whole rows: those for which its condition is true.'
    rule: Test each row by itself. “and” needs both sides and “or” either; < and > are strict.
    working: Go through the {n:row|rows} of {table}, and keep those with {condition}.
  rows:
    ask: Which rows of {heading} does the whole query give?
    idea: 'Work from the inside out: join, then select, then project.'
    rule: A projection keeps the named columns, and of rows that are then equal it keeps one.
    working: Take {columns} from the {n:row|rows} that are left, and write no row twice.
  count:
    ask: How many rows does the whole query give?
    idea: 'Work from the inside out: join, then select, then project.'
    rule: A projection keeps the named columns, and of rows that are then equal it keeps one.
    working: Take {columns} from the {n:row|rows} that are left, and write no row twice.
  sql:
    ask: Write the query in SQL, on {tables}, so that it returns no row twice.
    idea: SELECT does the projection, FROM and JOIN the join, and WHERE the selection.
    rule: SELECT DISTINCT columns FROM a JOIN b ON a.key = b.key WHERE condition, less the
      parts that you don't need. Text goes in single quotes.
    working: Translate {algebra}.

mistakes:
  product-for-join:
    what: pairing every row with every row, which is the Cartesian product
    advice: A join keeps only the pairs that agree in the linking column.
  unmatched-kept:
    what: keeping the rows that have no match, as an outer join does
    advice: A row with no match is no part of the join.
  boundary:
    what: putting the rows that equal the limit on the wrong side
    advice: < and > leave the limit out; ≤ and ≥ take it in.
  and-or:
    what: mixing up “and” and “or”
    advice: “and” needs both tests to hold, and “or” at least one.
  duplicates-kept:
    what: keeping the repeated rows after the projection
    advice: A relation is a set, so each row counts once. In SQL that takes DISTINCT.

stories:
  algebra: The query is $π[{shown}](σ[{where}]({source}))$.
  join: Join the two tables on {key}. {story}
  wanted: We want the {shown} wherever {condition}, with no row repeated.
  tests:
    above: the {column} is above {value}
    at-least: the {column} is at least {value}
    below: the {column} is below {value}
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
  on-without-join: --on says how two tables are joined. Name the second with --join.
  unlike-columns: Of {a} and {b}, one holds numbers and the other text. Join --on other columns,
    or add --nominal {numeric}.
  join-too-large: The join has {size:,} rows, and the limit is {most:,}. Join --on a key.
  where-too-long: --where is over {most} characters long. Shorten it.
  where-unreadable: --where cannot be read at “{text}”. Write tests such as "year >= 2 and city
    = Brno", joined by and or or, without brackets.
  too-many-tests: --where has over {most} tests. Use fewer.
  column-for-value: --where compares a column with a value, but {text} is a column. To match
    two tables use --on; for text, use single quotes.
  not-a-number: --where compares {column}, which holds numbers, with “{text}”. Give a number.
  unknown-value: '{error} To test for it anyway, put it in single quotes.'
