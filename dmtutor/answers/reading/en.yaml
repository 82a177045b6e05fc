errors:
  unknown-name: “{typed}” is not a name in this problem.
  name-or-conjunction: “{word}” can be a name or a conjunction here. Put a comma between all the names.
  left-arrow: Write each arrow so that it points to the right.
  both-directions: Your answer has both < and >. Use only one of them.
  unknown-label: “{typed}” is not one of the labels.
  unclear-cuts: It is not clear which numbers are the cuts.
  no-cuts-stated: Your answer does not give the cuts.
  unclear-commas: The commas can be read in more than one way. Put ; between the numbers.
  number-of-entries: Your answer has {n:entry|entries}.
  too-deep: Your answer is nested too deeply.
  unequal-lengths: Your answer adds vectors of different lengths.
  unclear-labels: It is not clear which entry each label names. Give the numbers in the order
    of the question.
  unclear-numbers: It is not clear which numbers are your answer.
  number-of-rows: Your answer has {n} rows.
  too-long: Your answer is over {n} characters long.
  list-for-number: Your answer is an interval or a list, not one number.
  several-answers: You gave more than one answer. Give only one.
  only-a-bound: Your answer is an inequality. Give the value itself.
  no-value: Your answer does not give a value.
  unclear-number: It is not clear which number is your answer. Give only that number.
  two-readings: “{typed}” can mean {a} or {b}. Type the one that you mean.
  product-or-two: “{typed}” can be a product, or two different answers. Write * for a product,
    or give one number.
  two-numbers: You gave two different numbers, {a} and {b}. Give only one.
