also-typed: '{symbol} (or {name})'
wrong-sign: Check its sign.

errors:
  too-long: That is over {n} characters long.
  unlike-terms: The terms around those dots are not alike. Write sum(…).
  nested-sums: That has too many sums inside one another.
  outside-a-sum: '{symbol} stands outside a sum(…).'
  no-value: That formula has no value.
  two-formulas: That gives two different formulas. Give one.

forms:
  formula: a formula
  in-symbols: a formula in {symbols}
  with-sums: a formula in {symbols}, with sum(…) for Σ
