title: Kohonen's self-organising map

options:
  grid: 'The neurons, as 2x3. Default: a chain of those in --weights.'
  weights: 'As "1 1; 5 5". Default: the first rows.'
  neighbourhood: >-
    h at 0, 1, 2, … steps from the winner, or 0 for the winner alone. Default: "1 0.5".
  sigma: The width of a Gaussian neighbourhood instead.

sections:
  the-map-and-the-rule: The map and the rule
  the-steps: The steps
  the-result: The result

rule: The neuron nearest to a row wins. Each neuron then moves towards the row by the share
  $α·h$. The neighbourhood {rule}
winner-alone: >-
  So the winner alone moves. --neighbourhood lists $h$ at 0, 1, 2, … steps from the winner:
  for a radius of 1, give "1 1".
start-given: The grid is {rows}×{columns}, and the first weights are given.
start-from-rows: The grid is {rows}×{columns}, and the first weights are the first rows of the
  table.
row-shown: Step {t}. Row {row} has $x = {x:short}$.
equally-near: neurons {tied} are equally near. The first wins here, and any is right.
winner: Neuron {c} wins, so $h = {h:short}$.
others-alike: The other neurons move in the same way.
neuron-j: neuron {j}
new-w-j: new w_{j}
figure: The rows and the map

h:
  gaussian: $h = exp(−r²/(2σ²))$ with $σ = {s:short}$, where $r$ is the neuron's distance from
    the winner, in a straight line on the grid.
  by-steps: $h$ is {cases}.
  on-grid: $h$ is {cases}. A diagonal is two steps.
  for-winner: '{h:short} for the winner'
  at-steps: '{h:short} at {r:step|steps} from it'
  elsewhere: 0 elsewhere on the grid

columns:
  neuron: neuron
  neurons: neurons
  place: place
  rows-won: rows won
  step: step
  row: row
  rows: rows
  winner: winner
  new-w: its new $w$
  chain: the chain

conclusions:
  neurons-at: After {t:step|steps} the neurons are at {weights}, and the mean squared distance
    of a row from its winner is {error}.
  map-fits: After {t:step|steps} the mean squared distance of a row from its winner is {error}.

steps:
  distances:
    symbol: ‖x − w‖
    ask: Step {r}. What are the Euclidean distances of row {row} from the neurons {weights:short}?
    idea: Use Pythagoras, once for each neuron.
  winner:
    ask: Step {r} shows row {row}. Which neuron wins?
    idea: They compete by their distance from the row.
    rule: The nearest one wins.
    working: Compare the distances {distances}.
  neighbourhood:
    ask: Step {r}. Neuron {c} wins. What is the neighbourhood $h(c, j)$ of each neuron $j$,
      in order?
    idea: It depends on the neuron's place in the grid, not on its weights.
    rule: '{rule}'
    working: The grid distances from the winner are {apart}.
  new-weights:
    ask: What are the weights of all neurons after step {r}, which shows row {row}?
    idea: Each neuron moves towards the row, by a share that depends on its neighbourhood $h$.
  weights:
    ask: What are the weights of all neurons after {t:step|steps}?
    idea: In each step, find the winner, and then move each neuron whose neighbourhood $h$ is
      above 0.
    rule: Neuron $j$ moves to $w + α·h(c, j)·(x − w)$, where $c$ is the winner.
    working: Begin from {first:short}, with $α = {rate:short}$.

mistakes:
  winner-only:
    what: moving the winner alone
    advice: Its neighbours on the grid move too.
  full-strength:
    what: moving the neighbours at the winner's rate
    advice: Multiply each neuron's correction by its own $h$.
  winners-difference:
    what: moving every neuron along the winner's $x − w$
    advice: Each neuron moves along its own difference from the row.

stories:
  chain: >-
    {story} The neurons of a map form a chain, and their weights are {first}. The rate is $α
    = {rate}$. The neighbourhood $h$ is 1 for the winner, 0.5 for the neurons one step along
    the grid from it, and 0 for the rest.
  grid: >-
    {story} The neurons of a map form a 2×2 grid, numbered row by row, with no diagonal links,
    and their weights are {first}. The rate is $α = {rate}$. The neighbourhood $h$ is 1 for
    the winner, 0.5 for the neurons one step along the grid from it, and 0 for the rest.

errors:
  shape: Write it as 2x3, or as 4 for a chain, with 1 to {most} neurons.
  strengths: >-
    Each must be from 0 to 1, as in "1 0.5", but they are {text}. They are the values of h,
    not a radius: for a radius of 2, give "1 1 1".
  two-neighbourhoods: --neighbourhood and --sigma both set the neighbourhood. Leave one out.
  no-map: Give a map of up to {most} neurons, as --grid 2x2 or --weights "1 1; 5 5".
  too-few-rows: The table has too few rows to start {size} neurons. Give --weights.
  a-row-each: '--weights needs a row for each neuron: {size}, not {given}.'
