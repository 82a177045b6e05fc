options:
  steps: >-
    How many rows to present, in a cycle. Default: one epoch, which is each row once.
  rate: The learning rate, above 0 and at most 1.
  decay: Multiply the learning rate by this after each epoch.

steady-rate: Each step presents one row, in the order of the table, and training takes {steps:step|steps}.
  The learning rate is constant, ${symbol} = {rate:short}$.
falling-rate: Each step presents one row, in the order of the table, and training takes {steps:step|steps}.
  The learning rate begins at ${symbol} = {rate:short}$. It is multiplied by {decay:short} after
  each epoch, which is one pass through all rows.
goes-on: Training continues in the same way for {n:more step|more steps}.
learning: Learning

errors:
  rate: The value must be above 0 and at most 1, but is {text}.
