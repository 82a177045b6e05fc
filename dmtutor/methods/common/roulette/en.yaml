rule: A random number $r$ selects the first entry whose cumulative probability is greater than
  $r$.
edge: A random number that equals a cumulative probability selects the next entry. In some books
  it selects the entry that ends there.

errors:
  out-of-range: Each number must be at least 0 and less than 1, but the numbers given are {text}.
