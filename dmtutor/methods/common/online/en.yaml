options:
  steps: 'How many rows to show, in a cycle. Default: one pass.'
  rate: The learning rate, up to 1.
  decay: Multiply the rate by this after each pass.

steady-rate: the rows are shown in the order of the table, for {steps:step|steps}. The rate
  stays at ${symbol} = {rate:short}$.
falling-rate: the rows are shown in the order of the table, for {steps:step|steps}. The rate
  begins at ${symbol} = {rate:short}$, and is multiplied by {decay:short} after each pass.
goes-on: The run goes on in the same way for {n:more step|more steps}.
learning: Learning

errors:
  rate: It must be above 0 and at most 1, but is {text}.
