these-tables: these tables
first-rows: the first {n} rows of each table
too-many-columns: Your query returns {n:column|different columns}, which is too many.
too-few-columns: Your query returns {n:column|different columns}, which is too few.
too-many-rows: From {tables} your query returns {n:row|rows}, which is too many.
too-few-rows: From {tables} your query returns {n:row|rows}, which is too few.
only-here: Your query gives the right result on {tables}, but not when the tables have other
  rows.
other-rows: From {tables} your query returns the right number of rows, but not the right rows.
  Check its columns, then its conditions.
form: one SELECT query, on one line

refused:
  other: 'SQLite cannot run this query: {cause}.'
  no-such-column: >-
    SQLite cannot run this query: {cause}. Check the name, and put text values in single quotes.
  ambiguous-column: >-
    SQLite cannot run this query: {cause}. Write the column as table.column.
  row-value: >-
    SQLite cannot run this query: {cause}. List the columns without brackets.

errors:
  limit: >-
    Leave out LIMIT: the query must return every row that meets the conditions.
  unknown-function: The function {name} cannot be used here.
  not-a-select: The query must be a SELECT on the given tables, without recursion.
  too-slow: The query took too long, and was stopped.
  not-run: The query could not be run. Write it without a subquery.
  too-large: The query is too large.
  no-query: Your answer contains no query.
  too-many-rows: The query returns over {n:,} rows.
