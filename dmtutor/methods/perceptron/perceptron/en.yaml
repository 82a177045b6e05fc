title: The perceptron learning rule

options:
  limit: The most updates to make.

sections:
  the-rule: The rule
  the-run: The run
  the-outcome: The outcome

strict-test: the problem sheet updates only at < 0. That lets points on the line pass, and at
  $w = 0$, $b = 0$ all of them, so the right test is ≤ 0.
error: Update {k}. Row {start} has $x = {x:short}$ and $d = {d}$, so {formula} = {side:short},
  which is {sign} 0.
one-line-each: Each line is one update. The rows in between needed none.
no-update: No row needs an update.
last-update: The last update is on row {row}, from $w = {w:short}$ and $b = {b:short}$.
updating: Updating the weights

columns:
  update: update
  row: row
  new-w: new $w$
  new-b: new $b$

conclusions:
  separates: The run stops after {k:update|updates}, at $w = {w:short}$ and $b = {b:short}$.
    Every row is on its own side of {line}.
  one-class: The run stops after {k:update|updates}, at $w = {w:short}$ and $b = {b:short}$.
    All rows are of one class, so the bias alone gets them right.
  stops-unseparated: >-
    The run stops after {k:update|updates}, at $w = {w:short}$ and $b = {b:short}$. But these
    weights do not separate the classes: the test < 0 lets a row with the value 0 pass.
  repeats: The run never stops. After update {k} it has $w = {w:short}$ and $b = {b:short}$
    with row {row} next, just as after update {earlier}, so the same {period:update repeats|updates
    repeat} for ever. On separable data it would stop, so no line separates these classes.
  repeats-from-start: The run never stops. After update {k} it has $w = {w:short}$ and $b =
    {b:short}$ with row {row} next, just as at the start, so the same {period:update repeats|updates
    repeat} for ever. On separable data it would stop, so no line separates these classes.
  would-stop: The run is cut off after {k:update|updates}, at $w = {w:short}$ and $b = {b:short}$.
    The classes are separable, so it would stop in the end. --limit lets it go on.
  would-never-stop: >-
    The run is cut off after {k:update|updates}, at $w = {w:short}$ and $b = {b:short}$. It
    would never stop, since no line separates the classes: “solve margin” proves that.
  never-separates: >-
    The run is cut off after {k:update|updates}, at $w = {w:short}$ and $b = {b:short}$. It
    can never separate the classes, since no line does: “solve margin” proves that.

steps:
  row:
    ask: With $w = {w:short}$ and $b = {b:short}$, going on from row {start}, which row needs
      the next update?
    idea: Take the rows in turn, and stop at the first that is not on its own side of the line.
    rule: A row needs an update when $d·(⟨w, x⟩ + b)$ {sign} 0.
    working: For row {start}, work out $d·(⟨w, x⟩ + b)$ with $x = {x:short}$ and $d = {d}$.
      If that is not {sign} 0, try the next row.
  new-w:
    symbol: new w
    ask: Update {k} is on row {row}, from $w = {w:short}$. What is the new $w$?
    idea: Turn $w$ towards a positive example, and away from a negative one.
  new-b:
    symbol: new b
    ask: Update {k} is on row {row}, from $b = {b:short}$. What is the new $b$?
    idea: The bias is the weight of an input that is always 1.
  halts:
    ask: Does the run ever stop?
    idea: It stops only when a whole round of the rows needs no update.
    rule: It stops if a line separates the classes, and never if $w$, $b$ and the next row repeat.
    working: >-
      Look at the state after update {updates}: $w = {w:short}$ and $b = {b:short}$.
  separates:
    ask: Do the last weights put every row strictly on its own side?
    idea: A point on the line itself is not separated.
    rule: Every row must have $d·(⟨w, x⟩ + b) > 0$.
    working: Try each row with $w = {w:short}$ and $b = {b:short}$.
  stops:
    w:
      ask: What is $w$ when the run stops?
      idea: Go round the rows, updating as you go, until the run stops.
      rule: Each update adds $η·d·x$ to $w$ and $η·d$ to $b$.
      working: '{last}'
    b:
      ask: What is $b$ when the run stops?
      idea: Go round the rows, updating as you go, until the run stops.
      rule: Each update adds $η·d·x$ to $w$ and $η·d$ to $b$.
      working: '{last}'
    updates:
      ask: How many updates have been made when the run stops?
      idea: Go round the rows, updating as you go, until the run stops.
      rule: Count only the rows at which the weights change.
      working: '{last}'
  repeats:
    w:
      ask: What is $w$ when a state first repeats?
      idea: Go round the rows, updating as you go, until a state first repeats.
      rule: Each update adds $η·d·x$ to $w$ and $η·d$ to $b$.
      working: '{last}'
    b:
      ask: What is $b$ when a state first repeats?
      idea: Go round the rows, updating as you go, until a state first repeats.
      rule: Each update adds $η·d·x$ to $w$ and $η·d$ to $b$.
      working: '{last}'
    updates:
      ask: How many updates have been made when a state first repeats?
      idea: Go round the rows, updating as you go, until a state first repeats.
      rule: Count only the rows at which the weights change.
      working: '{last}'
  limit:
    w:
      ask: What is $w$ when the limit is reached?
      idea: Go round the rows, updating as you go, until the limit is reached.
      rule: Each update adds $η·d·x$ to $w$ and $η·d$ to $b$.
      working: '{last}'
    b:
      ask: What is $b$ when the limit is reached?
      idea: Go round the rows, updating as you go, until the limit is reached.
      rule: Each update adds $η·d·x$ to $w$ and $η·d$ to $b$.
      working: '{last}'
    updates:
      ask: How many updates have been made when the limit is reached?
      idea: Go round the rows, updating as you go, until the limit is reached.
      rule: Count only the rows at which the weights change.
      working: '{last}'

mistakes:
  bias-kept:
    what: leaving the bias as it was
    advice: Every update also adds $η·d$ to $b$.
  update-sign:
    what: updating with the wrong sign
    advice: A row with $d = 1$ is added to the weights, and one with $d = −1$ is subtracted.
  label-left-out:
    what: adding the row whatever its class
    advice: Multiply by $d$, so that a row with $d = −1$ is subtracted.
  rate-left-out:
    what: leaving out the rate
    advice: Multiply the whole correction by $η$.
  on-the-line:
    what: >-
      treating a point on the line the other way: the problem sheet updates only at < 0, and
      most books at ≤ 0
    advice: Use the test that the question gives.
  retry-row:
    what: trying the same row again after an update
    advice: Here the run goes on with the next row.
  restart:
    what: starting again from row 1 after an update
    advice: Here the run goes on with the next row.

stories:
  start: >-
    {story} Start from $w = {w}$ and $b = {b}$, with the rate $η$ = {rate}.
