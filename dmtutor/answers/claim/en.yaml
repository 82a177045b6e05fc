echo: The counterexample {rows:short}, with {left} on the left and {right} on the right,
form: 'yes, or a counterexample: {case}'
try-cases: Test the claim on a few small examples.
not-independent: In your table, $a$ and $d$ are not independent, so the claim does not apply
  to it.
holds-there: The claim is true for your example.

errors:
  no-relation: Write the claim as two formulas with =, <= or >= between them.
  no-counterexample: If your answer is no, give a counterexample.
  too-large: Use smaller, simpler numbers.
  no-case: Your answer is neither yes nor an example that the tutor can test.
  negative: Counts and probabilities cannot be negative, and they cannot all be 0.
  not-a-distribution: These probabilities do not add up to 1.

cases:
  table: a table of counts or probabilities, a in the rows and d in the columns, with ; between
    the rows
  distribution: the probabilities of one distribution
  guess: the probabilities p, then ; and the probabilities q
  vectors: the entries of w, then ; and the entries of x
