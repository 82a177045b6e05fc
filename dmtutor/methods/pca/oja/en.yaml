title: Oja's rule

options:
  w: 'The first weights, as "1 0". Default: the first axis.'
  rate: 'The rate γ. Default: one that suits the rows.'
  centre: Subtract the mean from the rows first.

sections:
  the-rule: The rule
  the-steps: The steps
  beside-the-first-principal-component: Beside the first principal component

start: Start from $w = {w:short}$. For each row $x$ the neuron gives $y = ⟨w, x⟩$, and $w$ moves
  by $γ·y·(x − y·w)$. The rows are taken as they are.
start-centred: Start from $w = {w:short}$. For each row $x$ the neuron gives $y = ⟨w, x⟩$, and
  $w$ moves by $γ·y·(x − y·w)$. The rows are centred first, by subtracting their mean.
row-shown: Step {t}. Row {row} has $x = {x:short}$.
not-centred: These rows have the mean {mean}. Oja's rule seeks the direction of the largest
  mean square, which is sure to be the first component only if the mean is 0. --centre subtracts
  it first.
tends-to-component: With a small, slowly falling rate and enough steps, the angle tends to 0
  and the length to 1, unless $w$ stays at right angles to the component.

columns:
  step: step
  row: row
  new-w: new $w$

conclusions:
  near-component: After {t:step|steps} $w = {w}$, of length {length}. The true first principal
    component is ±{v}. The angle between them is {angle}°.
  near-tied-component: After {t:step|steps} $w = {w}$, of length {length}. The largest eigenvalue
    is tied, and the nearest first component is {v}. The angle between them is {angle}°.
  no-component: After {t:step|steps} $w = {w}$, of length {length}. All rows are the same, so
    they have no principal component.
  w-vanished: After {t:step|steps} $w = {w}$, of length {length}. From here the neuron can learn
    nothing more.
  w-diverges: >-
    The run diverges: the steps overshoot, and the length of $w$ passes 10¹². Begin from a $w$
    of length 1, with a --rate of {rate} or less.

steps:
  output:
    symbol: y
    ask: Step {r} shows row {row}, with $w = {w:short}$. What is the neuron's output $y$?
    idea: 'The neuron is linear: it only weighs its inputs.'
  new-w:
    symbol: new w
    ask: Step {r} shows row {row}, with $w = {w:short}$. What is the new $w$?
    idea: Hebb's term turns $w$ towards the row, and a second term holds its length back.
  last-w:
    ask: What is $w$ after {t:step|steps}?
    idea: In each step, find the output $y$ first.
    rule: With $y = ⟨w, x⟩$, the new $w$ is $w + γ·y·(x − y·w)$.
    working: Begin from $w = {w:short}$, with $γ = {rate:short}$.

mistakes:
  hebb:
    what: using Hebb's rule alone
    advice: Oja's rule takes $y·w$ away from $x$ first.
  y-left-out:
    what: subtracting $w$ from $x$, not $y·w$
    advice: The output $y$ occurs twice in the rule.
  decay-added:
    what: adding $y·w$ to $x$
    advice: That term is subtracted, to keep $w$ from growing.
  normalised-hebb:
    what: taking Hebb's step and dividing by the length
    advice: Oja's rule is the first-order form of that, and needs no division.

stories:
  centred: >-
    {source} The data is centred. Start from $w = {w}$, with the rate $γ$ = {rate}.
  microphones: A linear neuron listens to two microphones.
  prices: A linear neuron is fed the daily changes of two share prices.
  bridge: A linear neuron reads two sensors on a bridge.

errors:
  too-wide: That is over {most} attributes. Choose some with --columns.
  a-weight-each: '--w needs one weight for each of {names}: {size}, not {given}.'
  cannot-learn: From this --w the neuron cannot learn. Give one of a length near 1.
