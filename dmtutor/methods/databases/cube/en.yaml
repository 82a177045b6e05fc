title: A data cube

options:
  hierarchy: The levels of a dimension, finest first, as city,country.
  by: 'The levels of the view, or all. Default: the first two dimensions.'
  slice: Keep only these rows, as quarter=Q1 or city=Brno,Prague.
  roll-up: A level of the view to replace by the next coarser level.
  drill-down: A level of the view to replace by the next finer level, or a dimension to add.
  aggregate: sum, mean, min, max or count.

sections:
  the-cube: The cube
  slice: Slice
  dice: Dice
  the-view-by-{levels}: The view by {levels}
  the-view-of-the-whole: The grand total
  roll-up-the-view-by-{levels}: 'Roll-up: the view by {levels}'
  roll-up-the-view-of-the-whole: 'Roll-up: the grand total'
  drill-down-the-view-by-{levels}: 'Drill-down: the view by {levels}'

dimensions: The measure is {name}. The table lists the dimensions. Dimension $i$ has $L_i$ levels,
  and $n_i$ values at its finest level.
possible-hierarchy: Each {fine} belongs to exactly one {coarse}. If they are levels of one dimension,
  add --hierarchy {fine},{coarse}.
filled: Rows with the same value in every dimension belong to the same cell. The {n:row fills|rows
  fill} {k:cell|cells}.
cuboid: A view, also called a cuboid, shows each dimension at one of its $L_i$ levels or leaves
  the dimension out.
storage: In MOLAP, a single hypercube has a place for every cell, including the empty cells.
  A multicube divides the data into smaller, denser cubes. ROLAP stores only the facts, as the
  rows of a relational table.
slice: A slice fixes one dimension at one value. Keep the rows where {tests}. This leaves {m}
  of {n:row|rows}.
dice: A dice selects a smaller cube, by several values or in several dimensions. Keep the rows
  where {tests}. This leaves {m} of {n:row|rows}.
test: '{level} is {values:or}'
in-slice: '{what} where {tests}'
view: Group the rows by cell. Each cell contains {what} in its group.
roll-up: A roll-up merges cells along one dimension, here by removing the level {name}. The
  new view can be calculated from the view above, without the rows.
roll-up-of-means: A roll-up merges cells along one dimension, here by removing the level {name}.
  Each mean in the view above is weighted by the number of rows in its cell.
drill-down: A drill-down splits the cells of the view by {levels}. That view does not contain
  the finer values, so calculate them from the rows.
drill-down-from-whole: A drill-down splits the grand total into cells. The grand total does
  not contain the finer values, so calculate them from the rows.
cell: '{value:both} for {name}'
cell-with-most: The largest value is {value:both}, for {name}.

aggregates:
  sum: the total of {measure}
  mean: the mean of {measure}
  min: the minimum of {measure}
  max: the maximum of {measure}
  count: the number of rows

columns:
  dimension: dimension
  values: values $n_i$
  levels: levels $L_i$
  row: row
  aggregates:
    sum: total of {measure}
    mean: mean of {measure}
    min: minimum of {measure}
    max: maximum of {measure}
    count: number of rows

nouns:
  dimension: dimension
  value: '{level} called'

conclusions:
  size: The cube has {cells:cell|cells}, and {filled} {filled:?contains|contain} data. Its sparsity,
    the proportion of empty cells, is {sparsity:%}.
  grand-total: For all cells together, {what} is {value:both}.
  cells: By {levels}, {what} is {cells}.
  many-cells: By {levels}, {what} has a value in {n} cells. {most}

steps:
  cells:
    symbol: cells
    ask: How many cells does the whole cube have at its finest levels? Count the empty cells
      too, but not the totals.
    idea: There is a cell for every combination of one value from each dimension.
  filled:
    ask: How many cells of the cube contain data?
    idea: Rows with the same value in every dimension belong to the same cell.
    rule: Count the different combinations of {levels} among the rows.
    working: Start from the {n:row|rows}, and subtract 1 for each row that repeats an earlier
      combination.
  sparsity:
    symbol: sparsity
    ask: What is the sparsity of the cube, which is the proportion of its cells that are empty?
    idea: Find the number of empty cells, and divide it by the number of all cells.
  cuboids:
    symbol: cuboids
    ask: How many cuboids (views) does the cube have, including the finest view and the grand
      total?
    idea: For each dimension, a view either uses one of its levels or leaves the dimension out.
      Count the combinations of these choices.
  view:
    symbol: cell
    ask: 'What is {sliced}, by {levels}? Give the cells in this order: {names}.'
    idea: Group the rows by the levels of this view, and ignore the other dimensions.
    rule: Each cell contains {what} in its group of rows. In a roll-up, you can combine the
      merged cells instead.
  grand-total:
    symbol: cell
    ask: For all cells together, what is {sliced}?
    idea: This view has no dimensions, so the rows form one group.
    rule: The single cell contains {what} in this group. In a roll-up, you can combine the merged
      cells instead.
  large-view:
    ask: 'What is {sliced}, by {levels}? Give the cells in this order: {names}.'
    idea: Group the rows by the levels of this view, and ignore the other dimensions.
    rule: Each cell contains {what} in its group of rows. In a roll-up, you can combine the
      merged cells instead.
    working: 'Calculate {sliced}, by {levels}, in this order: {names}.'
  large-grand-total:
    ask: For all cells together, what is {sliced}?
    idea: This view has no dimensions, so the rows form one group.
    rule: The single cell contains {what} in this group. In a roll-up, you can combine the merged
      cells instead.
    working: Calculate {sliced}, with the rows in one group.

mistakes:
  sizes-added:
    what: The numbers of values of the dimensions were added.
    advice: Multiply them, because there is a cell for every combination of values.
  rows-as-cells:
    what: Every row was counted as a separate cell.
    advice: Count the rows that have the same value in every dimension as one cell.
  density:
    what: The proportion of filled cells, which is the density, was calculated.
    advice: Subtract the density from 1 to get the proportion of empty cells.
  levels-ignored:
    what: The number 2 was raised to the power of the number of dimensions.
    advice: That formula holds only without hierarchies. For each dimension, count one choice
      for each level, and one for leaving the dimension out.
  slice-ignored:
    what: All the rows were used.
    advice: Use only the rows in the slice.
  rows-counted:
    what: The rows in each cell were counted.
    advice: Add the values of the measure in these rows.
  mean-of-means:
    what: The means of the cells were averaged without weights.
    advice: Weight each mean by the number of rows in its cell.

stories:
  cube: >-
    A data cube has the measure {measure} and the dimensions {thing}, place and {time}. Each
    dimension has only the values that occur in the fact table. Place has two levels: city and
    country.

data:
  levels: [city, country]
  countries:
    Prague: Czechia
    Brno: Czechia
    Szczecin: Poland
    Poznan: Poland
  businesses:
    - thing: product
      things: [tea, coffee, cocoa]
      time: quarter
      times: [Q1, Q2]
      measure: units
    - thing: film
      things: [comedy, drama, thriller]
      time: day
      times: [Friday, Saturday]
      measure: tickets
    - thing: vehicle
      things: [bike, scooter, car]
      time: season
      times: [summer, winter]
      measure: rentals
    - thing: ward
      things: [surgery, maternity, cardiac]
      time: shift
      times: [day, night]
      measure: patients

errors:
  measure-as-level: >-
    {name} is the measure, so it cannot be a level of a dimension. Choose another level, or
    name another measure with --target.
  level-twice: --hierarchy names {name} twice. Give each level once, as in --hierarchy day,month,year.
  too-many-dimensions: There are more than {most} dimensions. Choose fewer with --columns.
  not-nested: The {fine} {value} belongs to more than one {coarse}, so these columns do not
    form a hierarchy. Name the finest level first, as in --hierarchy city,country.
  slice: “{text}” is not a slice. Write --slice DIMENSION=VALUE.
  empty-slice: No row is in that slice, so all its cells are empty. Give other values or fewer
    conditions in --slice.
  not-in-view: '{name} is not in the view, so it cannot be rolled up. Add it to --by.'
  no-more-detail: Drilling down {name} adds no detail to this view. Name a finer level or another
    dimension, or give a --hierarchy.

symbols:
  row: Below, $x$ is the value of {measure} in one row.
  row-for-mean: Below, $x$ is the value of {measure} in one row, and $n$ is the number of rows
    in the cell.
  row-for-count: Below, $x$ is 1 for each row.
  cell: Below, $x$ is the value of one of the merged cells.
  cell-for-mean: Below, $x$ is the mean in one of the merged cells, and $n$ is the number of
    rows in that cell.
