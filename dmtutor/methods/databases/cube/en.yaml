title: A data cube

options:
  hierarchy: 'Levels of a dimension, finest first: city,country.'
  by: 'The levels to view, or all. Default: the first two.'
  slice: 'Keep only these rows: quarter=Q1 or city=Brno,Prague.'
  roll-up: A level of the view to merge.
  drill-down: A level of the view to split, or a dimension to add.
  aggregate: sum, mean, min, max or count.

sections:
  the-cube: The cube
  slice: Slice
  dice: Dice
  the-view-by-{levels}: The view by {levels}
  the-view-of-the-whole: The view of the whole
  roll-up-the-view-by-{levels}: 'Roll-up: the view by {levels}'
  roll-up-the-view-of-the-whole: 'Roll-up: the view of the whole'
  drill-down-the-view-by-{levels}: 'Drill-down: the view by {levels}'

dimensions: The measure is {name}, and these are the dimensions.
possible-hierarchy: Each {fine} lies in one {coarse}. If they are levels of one dimension, add
  --hierarchy {fine},{coarse}.
filled: The {n:row falls|rows fall} in {k:cell|different cells}.
cuboid: A view, or cuboid, shows each dimension at one of its levels or not at all.
storage: MOLAP's one hypercube has a place for every cell. A multicube splits it into smaller,
  denser cubes, and ROLAP stores only the facts, as the rows of a table.
slice: >-
  A slice fixes one dimension at one value. Keep the rows where {tests}: {m} of the {n}.
dice: >-
  A dice cuts a smaller cube out of the whole. Keep the rows where {tests}: {m} of the {n}.
test: '{level} is {values:or}'
in-slice: '{what} where {tests}'
view: Each cell holds {what} over the rows that fall in it.
roll-up: A roll-up merges cells, here along {name}, so it needs only the view above.
roll-up-of-means: A roll-up merges cells, here along {name}, so it needs only the view above
  and the number of rows $n$ in each cell.
drill-down: A drill-down splits the cells of the view by {levels}. That view has lost the detail,
  so go back to the rows.
drill-down-from-whole: A drill-down splits the cells of the view of the whole. That view has
  lost the detail, so go back to the rows.
cell: '{value:both} for {name}'
cell-with-most: The most is {value:both}, in {name}.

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
  size: The cube has {cells:cell|cells}, {filled} with data, so its sparsity is {sparsity:%}.
  grand-total: In all, {what} is {value:both}.
  cells: By {levels}, {what} is {cells}.
  many-cells: By {levels}, {what} fills {n} cells. {most}

steps:
  cells:
    symbol: cells
    ask: How many cells has the whole cube at its finest levels, empty ones too and totals aside?
    idea: There is a cell for every combination of one value from each dimension.
  filled:
    ask: How many of those cells hold data?
    idea: Rows that agree in every dimension fall in the same cell.
    rule: Count the different combinations of {levels} among the rows.
    working: Start from the {n:row|rows}, and take off each that repeats an earlier combination.
  sparsity:
    symbol: sparsity
    ask: >-
      What is the sparsity of the cube: the share of its cells that are empty?
    idea: Set the cells without data against all the cells.
  cuboids:
    symbol: cuboids
    ask: How many cuboids (views) has the cube, from the finest to the grand total?
    idea: A view shows each dimension at one of its levels, or sums it away.
  view:
    symbol: cell
    ask: 'What is {sliced}, by {levels}, in this order: {names}?'
    idea: Gather the rows that fall in each cell, whatever they hold in the other dimensions.
    rule: A cell holds {what} over its rows. A roll-up can combine the cells that it merges.
  grand-total:
    symbol: cell
    ask: What is {sliced}, in all?
    idea: Gather the rows that fall in each cell, whatever they hold in the other dimensions.
    rule: A cell holds {what} over its rows. A roll-up can combine the cells that it merges.
  large-view:
    ask: 'What is {sliced}, by {levels}, in this order: {names}?'
    idea: Gather the rows that fall in each cell, whatever they hold in the other dimensions.
    rule: A cell holds {what} over its rows. A roll-up can combine the cells that it merges.
    working: 'Work out {sliced}, by {levels}, in this order: {names}.'
  large-grand-total:
    ask: What is {sliced}, in all?
    idea: Gather the rows that fall in each cell, whatever they hold in the other dimensions.
    rule: A cell holds {what} over its rows. A roll-up can combine the cells that it merges.
    working: Work out {sliced}, in all.

mistakes:
  sizes-added:
    what: adding the numbers of values
    advice: Each value of one dimension meets each value of the others, so they multiply.
  rows-as-cells:
    what: counting every row as a cell
    advice: Rows that agree in every dimension share one cell.
  density:
    what: taking the share of the filled cells, which is the density
    advice: Sparsity is the share of the empty ones.
  levels-ignored:
    what: taking 2 to the number of dimensions
    advice: That holds only without hierarchies. Each level is one more choice.
  slice-ignored:
    what: using all the rows
    advice: Only the rows in the slice count.
  rows-counted:
    what: counting the rows of a cell
    advice: A cell aggregates the measure of its rows.
  mean-of-means:
    what: averaging the means of the cells without weights
    advice: Weight each mean by the number of rows behind it.

stories:
  cube: >-
    A cube of {measure} has the dimensions {thing}, place and {time}, with the values that its
    fact table shows. Place has two levels: city and country.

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
  measure-as-level: '{name} is the measure. Name another measure with --target.'
  level-twice: --hierarchy names {name} twice. Give each dimension once, as day,month,year.
  too-many-dimensions: There are over {most} dimensions. Choose --columns.
  not-nested: The {fine} {value} lies in more than one {coarse}, so they form no hierarchy.
    Name the finest level first, as --hierarchy city,country.
  slice: --slice takes DIMENSION=VALUE, but got “{text}”.
  empty-slice: No row lies in that slice, so all its cells are empty. Widen --slice.
  not-in-view: '{name} is not in the view, so it cannot be rolled up. Add it to --by.'
  no-more-detail: Drilling down {name} adds no detail to this view. Name a finer level or another
    dimension, or give a --hierarchy.
