letters: Let {names}.
means-left-out: The later means are left out. --full shows all.
delta: $Δ$ is a value less the mean of its column.
collinear: >-
  {name} = {rule} in every row. It is collinear: its effect cannot be told from that of the
  attributes on the right.
constant: >-
  {name} is {rule} in every row, so its effect cannot be told from the constant term.
too-few-rows: '{n} rows can settle at most {n} coefficients.'
given-case: the given case
outside-range: >-
  {name} = {x:short} lies outside the observed {low:short} to {high:short}
outside-constant: '{name} = {x:short} where every row has {low:short}'

undefined:
  rule: Some data have no single best coefficients.
  working: Look for a collinear attribute or, with classes, for a boundary that parts them.

columns:
  row: row

conclusions:
  singular: With {names} the equations are singular and have no single solution, so {n:?it is|they
    are} left out. The fit to these rows loses nothing by that.
  outside-the-data: >-
    This is an extrapolation: {outside}. The data cannot show that the model holds there.
  relation-broken: >-
    This is an extrapolation: the case's {names} {n:?does|do} not follow from its other attributes
    as in every row, so models that fit equally well disagree on it.

steps:
  mean:
    ask: What is the mean of {name}?
    idea: Share the total equally among the rows.

mistakes:
  not-centred:
    what: multiplying the values themselves
    advice: Subtract the mean from each value first.
  no-intercept:
    what: leaving out the intercept
    advice: The sum begins with $b₀$.

stories:
  students: '{n} students reported how they prepared.'
  kiosk: A kiosk kept a record of {n} days.
  bicycles: A dealer listed {n} used bicycles.
  plots: '{n} plots of land were farmed differently.'
  flats: An agent compared {n} flats.

data:
  settings:
    students:
      attributes: [hours, lectures]
      targets: [written, oral]
    kiosk:
      attributes: [sunshine, adverts]
      targets: [ices, drinks]
    bicycles:
      attributes: [age, repairs]
      targets: [price, views]
    plots:
      attributes: [fertiliser, water]
      targets: [grain, straw]
    flats:
      attributes: [distance, floor]
      targets: [rent, visits]

errors:
  too-wide: That is over {most} columns. Choose some with --columns.
  nothing-varies: No attribute varies over the {n:complete row|complete rows}, so nothing can
    be fitted. Give rows that differ in {names:or}.
  one-class: Every row has {target} = {label}. Give rows of two classes.
