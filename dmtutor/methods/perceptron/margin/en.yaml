title: Linear separability and the margin

options:
  w: The weights of a line to measure, as "2 3".
  b: 'Its bias. Default: 0.'

sections:
  the-margin-of-the-given-line: The margin of the given line
  can-a-line-separate-the-classes: Can a line separate the classes?
  the-largest-margin: The largest margin

the-line: The line is {line}. A row is on its own side when $d·(⟨w, x⟩ + b) > 0$.
least-row: Of the {n} rows, this one has the least value.
which-margin: the problem sheet's margin is the functional one, which grows if $w$ and $b$ are
  scaled up. The geometric one is a distance.
convex-hulls: >-
  If a line has a class on one side, it has all weighted means of that class there too: its
  convex hull. So look for the nearest points of the two hulls, $p$ for $d = 1$ and $q$ for
  $d = −1$.
is-row: '{symbol} = {x:short} is row {row}.'
is-weighted-mean: '{symbol} is a weighted mean of rows {rows}.'
hulls-apart: They differ, so the hulls are apart and a line fits between them.
bisector: A separating line passes between $p$ and $q$, so it is within half their distance
  of one hull. The line that bisects pq at right angles keeps that far from both.
check-every-row: As a check, every row has $d·(⟨w, x⟩ + b) ≥ 1$.
check-nearest-rows: As a check, the rows that make up $p$ and $q$ have $d·(⟨w, x⟩ + b) = 1$.

conclusions:
  no-line: >-
    With $w = 0$ there is no line: the functional margin is {f:both}, and the geometric one
    is undefined.
  line-separates: >-
    The line {line} separates the classes: its functional margin is {f:both}, and its geometric
    margin is {g:both}.
  row-on-wrong-side: >-
    The line {line} has a row on the wrong side: its functional margin is {f:both}, and its
    geometric margin is {g:both}.
  row-on-line: >-
    The line {line} passes through a row: its functional margin is {f:both}, and its geometric
    margin is {g:both}.
  inseparable: >-
    The classes are not linearly separable: the point {p:short} lies in both convex hulls, so
    a separating line would have it on both sides. No line has a positive margin.
  separable: The classes are linearly separable. The largest geometric margin is {best:both},
    and the line that has it is {line}.

steps:
  side:
    ask: What is $d·(⟨w, x⟩ + b)$ for row {row}?
    idea: Put the row into the line's equation, and multiply by its class.
  functional:
    symbol: functional margin
    ask: What is the functional margin of the line, with $w$ and $b$ as given?
    idea: The row that does worst decides it.
  length:
    symbol: ‖w‖
    ask: What is $‖w‖$, by which a functional margin is divided?
    idea: It is the length of the vector that stands at right angles to the line.
    rule: $‖w‖ = √(Σ w_i²)$
  geometric:
    symbol: geometric margin
    ask: What is the geometric margin of the line? It is negative if a row is on the wrong side.
    idea: It is a distance, so it must not change when $w$ and $b$ are doubled.
  no-geometric:
    symbol: geometric margin
    ask: What is the geometric margin of the line? It is negative if a row is on the wrong side.
    idea: It is a distance, so it must not change when $w$ and $b$ are doubled.
    rule: It is the functional margin divided by $‖w‖$.
    working: Here $‖w‖ = 0$.
  separable:
    ask: Are the two classes linearly separable?
    idea: Sketch the points, and stretch a rubber band round each class.
    rule: They are separable exactly when their convex hulls have no point in common.
    working: The hulls come nearest at $p = {p:short}$ and $q = {q:short}$.
  gap:
    symbol: gap
    ask: How far apart are the convex hulls of the two classes?
    idea: The nearest point of a hull may lie on an edge, between two rows.
    rule: It is $‖p − q‖$, for the nearest points $p$ and $q$ of the two hulls.
    working: The hulls come nearest at $p = {p:short}$ and $q = {q:short}$.
  best:
    symbol: largest margin
    ask: >-
      What is the largest geometric margin of any line: its distance from the nearest row?
    idea: The best line runs down the middle of the widest empty strip between the classes.
  no-best:
    symbol: largest margin
    ask: >-
      What is the largest geometric margin of any line: its distance from the nearest row?
    idea: The best line runs down the middle of the widest empty strip between the classes.
    rule: It is half the distance between the convex hulls, and undefined if they meet.
    working: Both hulls hold the point {p:short}.
  best-w:
    symbol: best w
    ask: What is $w$ of the line with the largest margin, scaled to a functional margin of 1?
    idea: It points along the shortest link between the hulls, towards the class $d = 1$.
  best-b:
    symbol: best b
    ask: What is $b$ of the line with the largest margin, scaled to a functional margin of 1?
    idea: The line passes through the middle of the shortest link between the hulls.

mistakes:
  bias-in-norm:
    what: counting $b$ in the length of $w$
    advice: $b$ only shifts the line. Leave it out of $‖w‖$.
  no-root:
    what: using $‖w‖²$ for $‖w‖$
    advice: Take the square root of the sum of squares.
  class-left-out:
    what: leaving out the factor $d$
    advice: Multiply by the class, so that every row on its own side counts as positive.
  unsigned:
    what: taking absolute values in place of the factor $d$
    advice: Multiply by the class, so that a row on the wrong side counts as negative.
  nearest-rows:
    what: measuring between the two nearest rows
    advice: >-
      Measure between the hulls: an edge of one can come nearer than its ends.
  other-margin:
    what: taking the functional and the geometric margin for each other
    advice: Only the geometric margin is divided by $‖w‖$.
  whole-width:
    what: measuring the whole strip between the classes
    advice: Here the margin is measured from the line to one side.

stories:
  line: '{story} A line has $w = {w}$ and $b = {b}$.'

errors:
  one-class: Every row has d = {d}, so there is nothing to separate. Give rows of two classes,
    and name only one side in --positive.
  bias-alone: --b alone is no line. Give --w too, as in --w "2 3" --b -4.
