rule: A number $r$ picks the first whose running total is above $r$.
edge: a number that equals a running total picks the next entry. Some books pick the one before.

errors:
  out-of-range: Each number must be at least 0 and below 1, but they are {text}.
