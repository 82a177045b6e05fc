errors:
  unknown-name: “{typed}” is not a name in this problem.
  both-directions: That has both < and >.
  unknown-label: “{typed}” is not one of the labels.
  unclear-cuts: It is not clear which numbers are the cuts.
  no-cuts-stated: That does not state the cuts.
  unclear-commas: Its commas can be read in more than one way. Put a ; between the numbers.
  number-of-entries: That has {n:number|numbers}.
  too-deep: That is nested too deeply.
  unequal-lengths: That adds vectors of different lengths.
  unclear-labels: It is not clear which entry each label names. Give the numbers in the order
    asked.
  unclear-numbers: It is not clear which numbers are your answer.
  number-of-rows: That has {n} rows.
  too-long: That is over {n} characters long.
  list-for-number: That is an interval or a list, not one number.
  several-answers: That gives more than one answer. Give one.
  only-a-bound: That is a bound. Give the value itself.
  no-value: That does not state a value.
  unclear-number: It is not clear which number is your answer. Give that number alone.
  two-readings: “{typed}” can mean {a} or {b}. Type the one that you mean.
  product-or-two: “{typed}” can be a product, or two different answers. Write * for a product,
    or give one number.
  two-numbers: That gives two different numbers, {a} and {b}. Give one.
