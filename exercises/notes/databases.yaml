passages:
  - title: Relations and queries
    methods: [relation]
    text:
      - >-
        A relation is a table whose rows form a set, so no row is repeated. There are three main
        operations.
      - list:
          - Selection keeps the rows that satisfy a condition. In SQL it is WHERE.
          - Projection keeps some columns, and removes duplicate rows. In SQL it is SELECT DISTINCT.
          - >-
            A join combines the rows of two tables that have the same value of an attribute. In SQL
            it is JOIN … ON.
      - >-
        In SQL, a query is written as text. In QBE (Query By Example), the user writes conditions
        into an empty table. In both, the user says what is wanted, and the system decides how to
        find it.
      - >-
        A user can also ask a database for all IF-THEN rules with a given minimum support and
        minimum confidence. The IF part is the antecedent, and the THEN part is the consequent.
        Support is the proportion of all rows that satisfy both parts. Confidence is the proportion
        of the rows with the antecedent that also satisfy the consequent. The system then generates
        and tests the hypotheses itself.

  - title: Tools for managers
    text:
      - >-
        An executive information system (EIS) offers prepared reports through simple menus. It is
        easy to use but not flexible: a new kind of question needs a programmer. Online analytical
        processing (OLAP) lets the user explore aggregated historical data freely. It is separate
        from online transaction processing (OLTP), which records the daily work of the company.
      - >-
        The Prague summary also lists “OBL” among these tools. We could not identify it, so ask your
        teacher.

  - title: The data cube
    methods: [cube]
    text:
      - >-
        A data cube arranges a measure, such as units sold, by dimensions, such as product, place
        and time. A dimension can have a hierarchy of levels, such as city and country.
      - list:
          - Roll-up aggregates the cells to a more general level.
          - Drill-down goes to a more detailed level. It needs the detailed data.
          - >-
            A slice fixes the value of one dimension. A dice keeps some values of several
            dimensions. A pivot rotates the view.
      - method: cube
        given:
          data: sales
          hierarchy: city,country
        example: >-
          the table “sales” has 3 products, 3 cities in 2 countries, and 2 quarters. A cuboid is the
          cube aggregated to one chosen level of each dimension.
        steps: [cells, sparsity, cuboids]

  - title: Storing a cube
    text:
      - >-
        Multidimensional OLAP (MOLAP) stores the cube in arrays. It is fast for small data that
        rarely change. One hypercube over all the dimensions is simple, but sparse: most of its
        cells are empty. A multicube consists of several smaller, denser cubes, and is more complex.
      - >-
        Relational OLAP (ROLAP) stores the cube in relational tables and queries them with SQL. It
        is suitable for large data that change often. A central fact table contains the measures and
        a key for each dimension.
      - list:
          - >-
            The star schema has one table for each dimension, with all its levels. It repeats
            values, and needs few joins.
          - >-
            The snowflake schema has one table for each level. It repeats fewer values, and needs
            more joins.

  - title: Warehouses and marts
    text:
      - >-
        A data warehouse stores data to support decisions. It is subject-oriented (organised by
        subjects such as customers), integrated (combined from many sources), time-variant (it keeps
        past states with their dates) and non-volatile (loaded data are not changed). The data pass
        through three layers, and become more summarised in each.
      - procedure:
          - The operational databases record single events.
          - >-
            The data warehouse integrates these records. It contains detailed, lightly summarised
            and highly summarised data.
          - A data mart contains the data that one department needs.

pitfalls:
  - SQL's SELECT list is the projection. The selection is WHERE.
  - To roll up sums or counts, add them. To roll up means, weight each mean by its count.
  - An inner join leaves out a row that has no match, and repeats a row that has several matches.
