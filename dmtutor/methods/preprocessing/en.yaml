options:
  numeric-column: 'The attribute. Default: the only numeric one.'
  nominal-column: 'The attribute. Default: the only nominal one.'

sections:
  label-each-value: Label each value

pure-value: A value whose rows are all in one class is labelled with that class.
mixed-value: For a mixed value, $χ²$ compares its class counts $n_t$ with the expected $e_t$
  = its rows $× P(t)$. If $χ²$ is above the critical value {critical}, the label is its most
  frequent class. Otherwise the value tells too little, and the label is “?”.
the-test: the course names no details of the test. Here it is a goodness-of-fit test at $α =
  {alpha}$, with df = classes − 1 = {df}.
evidence-pure: The counts of {classes} are {counts}.
evidence-mixed: The counts of {classes} are {counts}, and $χ² = {x}$ against the critical value
  {c}.
tied-classes: At {names} the most frequent classes tie, and any of them is right.

columns:
  label: label

steps:
  priors:
    symbol: P(t)
    ask: What are the prior probabilities of {classes}, in that order?
    idea: Count the classes over all the rows.
  chi2:
    symbol: χ^2({v})
    ask: What is $χ²$ for the class counts of {a} = {v} against the priors?
    idea: If the value said nothing about the class, its rows would be divided as the priors
      are.
  label:
    ask: 'Which label does {a} = {v} get: a class, or ?'
    idea: A value earns a class only if its rows clearly point to one.
    rule: A value with one class gets that class. Otherwise it gets its most frequent class
      if $χ²$ is above the critical value, and ? if not.
    working: '{evidence}'

mistakes:
  even-priors:
    what: expecting equally many rows in each class
    advice: The expected counts follow the priors of the whole table.
  divided-by-observed:
    what: dividing by the observed count
    advice: Each squared difference is divided by the expected count.
  majority-untested:
    what: taking the most frequent class without the test
    advice: A mixed value gets a class only if $χ²$ is above the critical value.
  pure-tested:
    what: testing a value that has only one class
    advice: Such a value needs no test, however few rows it has.
  unweighted:
    what: averaging the entropies of the intervals without weights
    advice: Weight each by its share of the rows.

stories:
  critical-value: The critical value of $χ²$ at $α = {alpha}$, for df = {df}, is {x}.

errors:
  none-numeric: No attribute is numeric. Name another --column, or another table.
  none-nominal: No attribute is nominal. Name another --column, or another table.
  several-numeric: 'Several attributes are numeric. Choose one with --column: {names:or}.'
  several-nominal: 'Several attributes are nominal. Choose one with --column: {names:or}.'
  no-values: Column {a} has no values. Choose another --column.
