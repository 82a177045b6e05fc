options:
  positive: The class or classes that count as +1.
  w: 'The first weights, as "0 0". Default: all 0.'
  b: The first bias.
  rate: The learning rate η.
  strict: Update only at < 0, as the problem sheet does.

rule: Start from $w = {w:short}$ and $b = {b:short}$, with the rate $η = {rate:short}$. When
  a row has $d·(⟨w, x⟩ + b)$ {sign} 0, add $η·d·x$ to $w$ and $η·d$ to $b$. Stop when all rows
  pass in succession.
rows-in-a-cycle: the rows are taken in a cycle, going on with the next one after an update.
line-is-point: With {m:attribute|attributes}, the “line” $⟨w, x⟩ + b = 0$ is a single point.
line-is-plane: With {m:attribute|attributes}, the “line” $⟨w, x⟩ + b = 0$ is a plane.
line-is-hyperplane: With {m:attribute|attributes}, the “line” $⟨w, x⟩ + b = 0$ is a hyperplane.
positive-classes: $d = 1$ where {c} is {positive:or}, and $d = −1$ elsewhere. --positive changes
  that.
class: class

columns:
  row: row

figures:
  points: The points
  points-and-line: The points and the line

errors:
  weights: '--w needs one weight for each of {names}: {needed}, not {given}.'
  classes: >-
    {c} has {n} values, but a line parts two classes. Say which count as +1, as in --positive
    {first}.

data:
  settings: ["Each point is a part measured by two sensors: d = 1 if it passed inspection, and\
      \ −1 if not.", "Each point is a loan with two scores: d = 1 if it was repaid, and −1 if\
      \ not.", "Each point is a message with two features: d = 1 for spam, and −1 for other\
      \ mail.", "Each point is a patient's two test results: d = 1 for ill, and −1 for healthy.",
    "Each point is a day's two weather readings: d = 1 if it rained, and −1 if not."]
