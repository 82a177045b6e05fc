title: Oja's rule

options:
  w: >-
    The initial weights, as in "1 0". Default: 1 for the first attribute and 0 for the others.
  rate: >-
    The learning rate γ. Default: a rate that is small enough for the rows.
  centre: Subtract the mean from the rows first.

sections:
  the-rule: The rule
  the-steps: The steps
  beside-the-first-principal-component: Comparison with the first principal component

start: Start from the weights $w = {w:short}$. For each row $x$, the output of the neuron is
  $y = ⟨w, x⟩$. Then $γ·y·(x − y·w)$ is added to $w$, where $γ$ is the learning rate. The mean
  is not subtracted from the rows.
start-centred: Start from the weights $w = {w:short}$. For each row $x$, the output of the neuron
  is $y = ⟨w, x⟩$. Then $γ·y·(x − y·w)$ is added to $w$, where $γ$ is the learning rate. The
  rows are centred first, by subtracting their mean {mean}.
row-shown: Step {t} uses row {row}, with $x = {x:short}$.
not-centred: The mean of these rows is {mean}, not 0. Oja's rule finds the direction in which
  the mean of $y²$ is largest. If the rows are not centred, this direction may differ from the
  first principal component. Use --centre to subtract the mean first.
tends-to-component: With a small, slowly decreasing learning rate and enough steps, the angle
  converges to 0 and the length converges to 1. The exception is a $w$ that stays orthogonal
  to the component.

columns:
  step: step
  row: row
  new-w: new $w$

conclusions:
  near-component: After {t:step|steps}, the weights are $w = {w}$, with length {length}. The
    first principal component, calculated from the covariance matrix, is ±{v}. The angle between
    the two directions is {angle}°.
  near-tied-component: After {t:step|steps}, the weights are $w = {w}$, with length {length}.
    The largest eigenvalue is repeated, so the first principal component is not unique. The
    choice nearest to $w$ is {v}, at an angle of {angle}°.
  no-component: After {t:step|steps}, the weights are $w = {w}$, with length {length}. All rows
    are the same, so they have no principal component.
  w-vanished: After {t:step|steps}, the weights are $w = {w}$, with length {length}. The output
    is now 0 for every row, so the weights cannot change any more.
  w-diverges: >-
    The weights diverge: the changes are too large, and the length of $w$ exceeds 10¹². Start
    from a $w$ of length 1, with a --rate of {rate} or less.

steps:
  output:
    symbol: y
    ask: Step {r} uses row {row}, with $w = {w:short}$. What is the output $y$ of the neuron?
    idea: The neuron is linear. Multiply each input by its weight, and add up the products.
  new-w:
    symbol: new w
    ask: Step {r} uses row {row}, with $w = {w:short}$. What is the new $w$?
    idea: Add Hebb's term $γ·y·x$ to $w$. Then subtract a second term, which keeps the length
      of $w$ near 1.
  last-w:
    ask: What is $w$ after {t:step|steps}?
    idea: In each step, first calculate the output $y$ for the row. Then use $y$ to update $w$.
    rule: With $y = ⟨w, x⟩$, the new $w$ is $w + γ·y·(x − y·w)$.
    working: Start from $w = {w:short}$, with $γ = {rate:short}$.

mistakes:
  hebb:
    what: Hebb's rule was used instead of Oja's rule.
    advice: Subtract $y·w$ from $x$ before you multiply by $γ·y$.
  y-left-out:
    what: The vector $w$ was subtracted from $x$, instead of $y·w$.
    advice: Multiply $w$ by the output $y$ before you subtract it.
  decay-added:
    what: The term $y·w$ was added to $x$.
    advice: Subtract this term, because its purpose is to limit the length of $w$.
  normalised-hebb:
    what: Hebb's rule was applied, and the new $w$ was divided by its length.
    advice: Here, use Oja's rule, which has no division. It approximates this normalised rule
      when $γ$ is small.

stories:
  centred: >-
    {source} The rows are already centred. Start from $w = {w}$, with the learning rate $γ =
    {rate}$.
  microphones: The inputs of a linear neuron are the signals of two microphones.
  prices: The inputs of a linear neuron are the daily changes of two stock prices.
  bridge: The inputs of a linear neuron come from two sensors on a bridge.

errors:
  too-wide: The table has more than {most} attributes, which is the limit. Choose fewer with
    --columns.
  a-weight-each: --w needs {size:weight|weights}, but you gave {given}. Give one weight for
    each attribute ({names}).
  cannot-learn: The neuron cannot learn from this --w, because its length is 0 or far too large.
    Give weights with a length near 1.
