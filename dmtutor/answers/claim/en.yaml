echo: The counterexample {rows:short}, with {left} on the left and {right} on the right,
form: 'yes, or a counterexample: {case}'
try-cases: Try the claim on a few small cases.
not-independent: In that table a and d are not independent, so the claim says nothing of it.
holds-there: The claim is true in that case.

errors:
  no-relation: Write the claim as two formulas with =, <= or >= between them.
  no-counterexample: A no needs a counterexample.
  too-large: Use smaller, simpler numbers.
  no-case: That is neither yes nor a case that can be tried.
  negative: Counts and probabilities cannot be negative, or all 0.
  not-a-distribution: Those probabilities do not add up to 1.

cases:
  table: a table of counts or probabilities, a in the rows and d in the columns, with ; between
    the rows
  distribution: the probabilities of one distribution
  guess: the probabilities p, then ; and the q
  vectors: the entries of w, then ; and those of x
