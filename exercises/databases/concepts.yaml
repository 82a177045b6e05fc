format: 1
exercises:
  - id: databases/operations
    title: Relational operations in SQL
    kind: concept
    about: relation
    question: Match each piece of SQL with what it does.
    pairs:
      WHERE age > 30: Selection
      SELECT DISTINCT name, city: Projection
      FROM $a$, $b$ WHERE a.id = b.id: Join
      GROUP BY city, with SUM(units): Aggregation
    hint: One picks rows, one picks columns, one links tables and one summarises.
    why: >-
      Selection keeps rows and projection keeps columns. Despite its name, SQL's SELECT list is the
      projection.

  - id: databases/projection-rows
    title: The size of a projection
    kind: concept
    about: relation
    claim: In relational algebra, a projection can have fewer rows than its input.
    right: True, rows that become equal are kept once
    wrong:
      True, it drops the rows that fail its condition:
        That is selection. A projection has no condition.
      False, it removes columns and leaves every row:
        So does SQL without DISTINCT, but a relation is a set.
      False, the key column always stays in the result: A projection may leave the key out.
    hint: Project a table of people on to their city.
    why: A relation is a set of rows, so duplicates that arise from dropping columns merge.

  - id: databases/join-partners
    title: Rows without a partner
    kind: concept
    about: relation
    question: >-
      Students are joined with exam results on the student's id, by an ordinary inner join. Ada has
      three results and Ben has none. How do they appear?
    right: Ada in three rows, and Ben in none
    wrong:
      Ada in three rows, and Ben in one with blanks: That is a left outer join.
      Ada in one row, and Ben in none:
        A join makes a row for every matching pair, not for every student.
      Each of them once for every result in the table:
        That is the Cartesian product, with no matching.
    hint: A join lists the pairs of rows that agree.
    why: Each pair with equal ids gives one row. A row with no partner gives none.

  - id: databases/qbe
    title: Two ways to ask
    kind: concept
    about: relation
    question: How does QBE differ from SQL?
    right: The user fills conditions into a blank table
    wrong:
      The system learns a rule from labelled examples:
        The “example” is a pattern typed into a form. Nothing is learnt.
      It queries data cubes in place of relational tables: Both query relational tables.
      The user spells out the loops that fetch the rows:
        Both say what is wanted and leave the how to the system.
    hint: The letters stand for Query By Example.
    why: QBE is a form-based way to state queries that SQL states as text.

  - id: databases/eis
    title: Tools for managers
    kind: concept
    question: >-
      What was the main weakness of executive information systems (EIS), which OLAP set out to cure?
    right: A question outside the prepared set needed a programmer
    wrong:
      Managers had to write their own SQL: An EIS hid the query language behind menus.
      They showed single records and no summaries: Summary reports were just what they offered.
      They changed the operational data whenever a report was run: They only read data.
    hint: They were easy to use. What was the price?
    why: >-
      An EIS is friendly but rigid, and SQL is flexible but technical. OLAP aims to be both friendly
      and flexible.

  - id: databases/olap-or-oltp
    title: Analysis and operations
    kind: concept
    about: cube
    question: Which of these are typical of OLAP, as against transaction processing?
    right:
      - Queries that aggregate very many rows
      - Data that reach years into the past
    wrong:
      Many short updates of single records: That is the load of an operational system.
      Tables fully normalised to make writes safe:
        Analytical stores accept redundancy to make reading fast.
    hint: "Who uses it: the cashier or the analyst?"
    why: OLAP reads and summarises history. OLTP records current events one at a time.

  - id: databases/cube-moves
    title: Moving about a cube
    kind: concept
    question: Match each change of view with its OLAP operation.
    pairs:
      From sales by city to sales by country: Roll-up
      From sales by year to sales by month: Drill-down
      Only the first quarter is kept: Slice
      Rows and columns change places: Pivot
    hint: Two of them move along a hierarchy, in opposite directions.
    why: >-
      Roll-up merges cells, drill-down splits them, a slice fixes one dimension, and a pivot turns
      the view.

  - id: databases/cube-detail
    title: From years to months
    kind: concept
    claim: Monthly sales can be worked out from a view that holds only the yearly totals.
    right: False, a sum does not show how it was made up
    wrong:
      True, drill-down is the inverse of roll-up:
        As a move between views it is, but it has to read finer stored data.
      True, the hierarchy says which months make a year:
        It names the months, and not how the sales fell among them.
      False, time is a measure and not a dimension: Time is a dimension. The measure is the sales.
    hint: Can you get twelve numbers back from their sum?
    why: >-
      Aggregation loses information. A roll-up needs only the view below it, but a drill-down needs
      the detailed data.

  - id: databases/cube-means
    title: Rolling up an average
    kind: concept
    question: >-
      A cube holds the mean order value of each city. What else is needed to roll up to the mean
      order value of a country?
    right: The number of orders in each city
    wrong:
      Nothing, as the city means can be averaged: That gives a village the weight of the capital.
      The number of cities in the country:
        That gives the plain average of the means, which ignores their sizes.
      The variance of the orders in each city: Spread plays no part in a mean.
    hint: Which measures can simply be added up?
    why: Sums and counts add up, and means do not. Weight each mean by its count.

  - id: databases/sparse-cube
    title: Why cubes are empty
    kind: concept
    question: Why is a single hypercube over products, shops, customers and days mostly empty?
    right: Few of the possible combinations ever occur
    wrong:
      Operational data have many missing values:
        Even perfect records leave a cell empty if that sale never happened.
      Old facts are deleted at every load: A warehouse keeps its history.
      Only totals are stored, and details are dropped:
        The detailed level is the one that is emptiest.
    hint: Compare the number of cells with the number of sales.
    why: >-
      The cells number the product of the dimensions' sizes, which grows far faster than the facts.

  - id: databases/multicube
    title: One cube or several
    kind: concept
    about: cube
    question: What does MOLAP gain and lose by storing a multicube in place of one hypercube?
    right: Fewer empty cells, but a more complex structure
    wrong:
      A simpler structure, but more empty cells: That describes the hypercube.
      Less space, but the totals become approximate: No fact is lost. Only empty space is.
      Standard SQL access, but slower answers to queries: That describes ROLAP.
    hint: Each small cube has only the dimensions that its measure needs.
    why: >-
      The hypercube is simple and sparse. The multicube is dense, at the cost of several linked
      cubes.

  - id: databases/molap-rolap
    title: Arrays or tables
    kind: concept
    about: cube
    question: When is ROLAP a better choice than MOLAP?
    right: When the data are very large, sparse and changeable
    wrong:
      When a small, dense, stable cube must answer at top speed:
        That is where precomputed arrays do best.
      When some dimensions have no hierarchies: Both handle dimensions with or without levels.
      When users need roll-up and drill-down:
        Both offer the same operations. They differ in storage.
    hint: Which of the two stores only the facts that exist?
    why: >-
      ROLAP keeps facts as rows and aggregates by SQL, so it scales well. MOLAP is faster on cubes
      that fit its arrays.

  - id: databases/star-dimensions
    title: Where the levels are kept
    kind: concept
    question: >-
      A place dimension has the levels city, region and country. How does a star schema store it?
    right: In one table, with a column for each level
    wrong:
      In three tables, each pointing to the next level:
        That is the snowflake. Some notes swap the two.
      In the fact table, next to the measures: The fact table holds only a key to the dimension.
      As one axis of a multidimensional array: That is MOLAP. A star is a relational design.
    hint: Every point of the star is one join from its centre.
    why: >-
      A star has one denormalised table for each dimension, so a country's name is repeated for each
      of its cities.

  - id: databases/snowflake-trade
    title: Splitting the dimensions
    kind: concept
    question: What changes when a star schema is turned into a snowflake?
    right:
      - The dimension tables repeat fewer values
      - Queries on high levels need more joins
    wrong:
      The fact table is no longer needed: Both designs are built round a fact table.
      Each dimension ends up in a single table:
        That is the star, though some notes say it of the snowflake.
      Fewer questions can be answered: The same information is stored in another shape.
    hint: The snowflake normalises the dimensions.
    why: >-
      One table for each level removes redundancy, and a query must join through the levels to reach
      the top.

  - id: databases/centre-of-star
    title: The middle of a star
    kind: concept
    question: >-
      In ROLAP, what is the name of the large central relation that holds the measures and a key for
      each dimension?
    term: fact table
    hint: Each of its rows records one event, such as a sale.
    why: >-
      The dimension tables describe who, what, where and when. This one holds the numbers to
      aggregate.

  - id: databases/warehouse-traits
    title: What makes a warehouse
    kind: concept
    question: Match each property of a data warehouse with its meaning.
    pairs:
      Subject-oriented: Arranged by customer or product, and not by application
      Integrated: Codes and units from all sources are made to agree
      Time-variant: Past states are kept, each with its date
      Non-volatile: Once loaded, data are read and not rewritten
    hint: Contrast each with an operational database.
    why: These four properties are Inmon's definition of a warehouse.

  - id: databases/departmental-store
    title: A store for one department
    kind: concept
    question: >-
      What is the name for a small analytical store that holds only the part of the company's
      warehouse that one department needs?
    term: data mart
    hint: Its name suggests a shop, supplied from the wholesale store.
    why: >-
      It is smaller and more summarised than the warehouse, so it is quicker to query and easier to
      understand.

  - id: databases/three-layers
    title: Three layers
    kind: concept
    question: >-
      Order these stores as the data flow through them, from raw detail to the most specialised
      summary.
    order:
      - The operational databases
      - The data warehouse
      - A department's data mart
    hint: Which store is filled from which?
    why: >-
      Operational systems record events, the warehouse integrates and summarises them, and a mart
      takes what one group needs.

  - id: databases/rules-as-queries
    title: Asking for rules
    kind: concept
    question: >-
      A user asks a database for all IF-THEN rules with support at least 5% and confidence at least
      80%. How does that differ from an OLAP session?
    right: The system searches for the combinations of values itself
    wrong:
      The answer is a list of the matching records:
        That is what an ordinary query returns. Here the answer is a list of rules.
      The answer shows which attributes cause which:
        Support and confidence measure co-occurrence alone.
      The user has to name both sides of each rule beforehand:
        That would check one hypothesis. Here only thresholds are given.
    hint: Who comes up with the hypotheses in each case?
    why: >-
      In OLAP the analyst picks each view. A rule query states only how common and how reliable a
      pattern must be.

  - id: databases/olap-storage
    title: Storing a cube
    kind: concept
    about: cube
    question: Describe the data cube and the ways in which OLAP systems store it.
    points:
      - A cube holds measures by dimensions, which have hierarchies of levels.
      - Roll-up aggregates to a coarser level, and drill-down goes to a finer one.
      - "MOLAP uses arrays: one sparse hypercube, or a multicube of smaller dense ones."
      - ROLAP uses a fact table and dimension tables in a relational database.
      - A star has one table for each dimension, and a snowflake one for each level.
    hint: Give the logical model first, then two kinds of storage with two variants each.
    why: >-
      The user sees the same cube either way. The storage trades speed against size and flexibility.
