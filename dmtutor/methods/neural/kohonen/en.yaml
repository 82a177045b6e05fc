title: Kohonen's self-organising map

options:
  grid: >-
    The shape of the grid, as 2x3. Default: a chain of the neurons in --weights.
  weights: 'The initial weights, as "1 1; 5 5". Default: the first rows.'
  neighbourhood: >-
    The values of h at grid distance 0, 1, 2, … from the winner, or 0 to move only the winner.
    Default: "1 0.5".
  sigma: Use a Gaussian neighbourhood function with this width σ.

sections:
  the-map-and-the-rule: The map and the rule
  the-steps: The steps
  the-result: The result

rule: The neuron whose weights $w$ are nearest to a row $x$ is the winner. Then $α·h·(x − w)$
  is added to the weights of each neuron, where $α$ is the learning rate. {rule}
winner-alone: So only the winner moves. --neighbourhood lists $h$ at grid distance 0, 1, 2,
  … from the winner. For a radius of 1, give "1 1".
start-given: The grid is {rows}×{columns}, and the initial weights are given.
start-from-rows: The grid is {rows}×{columns}, and the initial weights are the first rows of
  the table.
row-shown: Step {t}. Row {row} has $x = {x:short}$.
equally-near: Neurons {tied} are equally near. Here the first is the winner, but any of them
  is correct.
winner: Neuron {c} wins, so the neurons have, in order, $h = {h:short}$.
others-alike: The other neurons move in the same way.
neuron-j: neuron {j}
new-w-j: new w_{j}
figure: The rows and the map
every-move: This table lists every neuron that moves in each step.
winners-moves: The map is large, so this table lists only the move of the winner in each step.

h:
  gaussian: The neighbourhood function is $h = exp(−r²/(2σ²))$ with $σ = {s:short}$, where $r$
    is the Euclidean distance on the grid between the neuron and the winner.
  by-steps: The neighbourhood function $h$ is {cases}.
  on-grid: The neighbourhood function $h$ is {cases}. Diagonal neighbours are at grid distance
    2.
  for-winner: '{h:short} for the winner'
  at-steps: '{h:short} at grid distance {r}'
  elsewhere: 0 for all other neurons

columns:
  neuron: neuron
  neurons: neurons
  place: position
  rows-won: rows won
  step: step
  row: row
  rows: rows
  winner: winner
  new-w: new $w$
  chain: the chain

conclusions:
  neurons-at: After {t:step|steps} the neurons are at {weights}, and the mean squared distance
    of a row from its winner is {error}.
  map-fits: After {t:step|steps} the mean squared distance of a row from its winner is {error}.

steps:
  distances:
    symbol: ‖x − w‖
    ask: Step {r}. What are the Euclidean distances of row {row} from the neurons {weights:short}?
    idea: For each neuron, square the differences between its weights and the row, add them,
      and take the square root.
  winner:
    ask: Step {r} presents row {row}. Which neuron wins?
    idea: Calculate the distance between the row and the weights of each neuron.
    rule: The neuron with the smallest distance wins.
    working: Compare the distances {distances}.
    rejected: The distance of neuron {choice} from row {row} is {score}. Another neuron is nearer.
  neighbourhood:
    ask: Step {r}. Neuron {c} wins. What is the value of the neighbourhood function $h$ for
      each neuron, in order?
    idea: The value depends on the distance from the winner on the grid, not on the weights.
    rule: '{rule}'
    working: The grid distances from the winner are {apart}.
  new-weights:
    ask: What are the weights of all neurons after step {r}, which presents row {row}?
    idea: Each neuron moves towards the row, by the proportion $α·h$ of its own difference from
      the row.
  weights:
    ask: What are the weights of all neurons after {t:step|steps}?
    idea: In each step, find the winner, and then move each neuron with $h > 0$ towards the
      row.
    rule: Each neuron moves from $w$ to $w + α·h·(x − w)$, where $h$ depends on its grid distance
      from the winner.
    working: Start from {first:short}, with $α = {rate:short}$.

mistakes:
  winner-only:
    what: Only the winner was moved.
    advice: Move its neighbours on the grid too.
  full-strength:
    what: The neighbours were moved with $h = 1$.
    advice: Multiply the correction of each neuron by its own $h$.
  winners-difference:
    what: The difference $x − w$ of the winner was used for every neuron.
    advice: Calculate $x − w$ for each neuron with its own weights.

stories:
  chain: >-
    {story} The neurons of a Kohonen map form a chain, and their weights are {first}. The learning
    rate is $α = {rate}$. The neighbourhood function $h$ is 1 for the winner, 0.5 for its direct
    neighbours in the chain, and 0 for all other neurons.
  grid: >-
    {story} The neurons of a Kohonen map form a 2×2 grid, numbered row by row, and their weights
    are {first}. The learning rate is $α = {rate}$. The neighbourhood function $h$ is 1 for
    the winner, 0.5 for its horizontal and vertical neighbours, and 0 for the diagonal one.

errors:
  shape: Write the grid as 2x3, or as 4 for a chain, with 1 to {most} neurons.
  strengths: Each value must be from 0 to 1, as in "1 0.5", but they are {text}. They are the
    values of h, not a radius. For a radius of 2, give "1 1 1".
  two-neighbourhoods: --neighbourhood and --sigma both set the neighbourhood function. Give
    only one of them.
  no-map: Give a map of up to {most} neurons, as --grid 2x2 or --weights "1 1; 5 5".
  too-few-rows: The table has too few rows to give initial weights to {size} neurons. Give --weights.
  a-row-each: '--weights needs a row for each neuron: {size}, not {given}.'
