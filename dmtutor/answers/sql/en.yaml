these-tables: these tables
first-rows: the first {n} rows of each table
too-many-columns: It returns {n:column|different columns}, which is too many.
too-few-columns: It returns {n:column|different columns}, which is too few.
too-many-rows: From {tables} it returns {n:row|rows}, which is too many.
too-few-rows: From {tables} it returns {n:row|rows}, which is too few.
only-here: It happens to work on {tables}, but not when they hold other rows.
other-rows: From {tables} it returns as many rows as it should, but not the right ones. Check
  its columns, then its conditions.
form: one SELECT, on one line

refused:
  other: 'SQLite cannot run that: {cause}.'
  no-such-column: >-
    SQLite cannot run that: {cause}. Check the name; text goes in single quotes.
  ambiguous-column: >-
    SQLite cannot run that: {cause}. Put the name of its table and a dot before it.
  row-value: 'SQLite cannot run that: {cause}. List the columns without brackets.'

errors:
  limit: 'Leave out LIMIT: the query must return every row that qualifies.'
  unknown-function: The function {name} is not offered here.
  not-a-select: Only a SELECT on the given tables is run here, without recursion.
  too-slow: That query runs too long, and was stopped.
  not-run: That query could not be run. Write it without a subquery.
  too-large: That query is too large.
  no-query: That holds no query.
  too-many-rows: That query returns over {n:,} rows.
