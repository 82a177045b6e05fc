format: 1
exercises:
  - id: databases/select-project
    title: Selection and projection
    levels: [1]
    question: Find the result of the query.
    method: relation
    draw: algebra
    ask: [selected, rows]
    catches: [boundary, duplicates-kept]

  - id: databases/join
    title: A query with a join
    levels: [2, 3]
    question: Find the result of the query. The sign ⋈ means the natural join.
    method: relation
    draw: algebra
    ask: [joined, selected, rows]
    catches: [product-for-join, unmatched-kept, boundary, duplicates-kept]

  - id: databases/sql
    title: Write the SQL
    levels: [1, 2]
    question: Write this query in SQL. It must be correct for any data, not only for these rows.
    method: relation
    draw: words
    ask: [sql]
    catches: [boundary, duplicates-kept]

  - id: databases/sql-two-tests
    title: SQL with two conditions
    levels: [3]
    question: Write this query in SQL. It must be correct for any data, not only for these rows.
    method: relation
    draw: words
    ask: [rows, sql]
    catches: [and-or, product-for-join]

  - id: databases/good-results
    title: From relational algebra to SQL
    question: Evaluate $π[name, city](σ[points > 70](students ⋈ results))$, and write it in SQL.
    method: relation
    given: {data: students, join: results, where: points > 70, project: "name,city"}
    ask: [joined, selected, rows, sql]
    catches: [product-for-join, duplicates-kept]
