also-typed: '{symbol} (or {name})'
wrong-sign: Check the sign of your formula.

errors:
  too-long: The formula is over {n} characters long.
  unlike-terms: The terms before and after the dots do not have the same form. Use sum(…) instead.
  nested-sums: The formula has too many nested sums.
  outside-a-sum: '{symbol} can be used only inside sum(…).'
  no-value: The value of this formula is undefined.
  two-formulas: You gave two different formulas. Give only one.

forms:
  formula: a formula
  in-symbols: a formula in {symbols}
  with-sums: a formula in {symbols}, with sum(…) for Σ
