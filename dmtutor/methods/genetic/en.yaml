options:
  fitness: A formula in x (the string read as a binary number) or in ones (its number of 1s).
    Or one number for each string, as "3 5 1".

given: The fitness $f$ of each string is given.

formula:
  constant: The fitness of every string is $f$ = {f}.
  x: The fitness is $f$ = {f}, where $x$ is the string read as a binary number.
  ones: The fitness is $f$ = {f}, where “ones” is the number of 1s in the string.
  x-and-ones: The fitness is $f$ = {f}, where $x$ is the string read as a binary number and
    “ones” is its number of 1s.

columns:
  string: string

steps:
  decoded:
    ask: What is the value $x$ of each string, read as a binary number? Answer in the order
      of the population.
    idea: The rightmost bit has the place value 1. Each other bit has twice the place value
      of the bit on its right.
    rule: Add the place values …, 8, 4, 2, 1 of the bits that are 1.
    working: The place values here are {places}.
  fitness:
    symbol: f
    ask: What is the fitness $f$ = {formula} of each string, in order?
    idea: For each string, find the value of each variable in the formula. Then substitute it
      into the formula.
  fitness-of-many:
    ask: What is the fitness $f$ = {formula} of each string, in order?
    idea: For each string, find the value of each variable in the formula. Then substitute it
      into the formula.
    rule: $f$ = {formula}
    working: $f$ = {formula}
  given:
    ask: What is the fitness of each string, in order?
    idea: The fitness values are given, so you need no calculation.
    rule: Give one fitness value for each string, in the order of the population.
    working: Copy them from --fitness.

mistakes:
  read-backwards:
    what: The bits were read in reverse order.
    advice: The leftmost bit has the highest place value.

stories:
  fitness: The fitness is $f$ = {formula}, where $x$ is the string read as a binary number.

errors:
  not-bits: “{string}” is not a string of 0s and 1s. Write the strings as 01101 11000.
  empty: The population is empty. Give its strings, as 01101 11000.
  too-large: The limit is {strings:,} strings of {bits} bits. Use fewer or shorter strings.
  unequal: >-
    {string} and {first} differ in length. Give every string the same number of bits.
  unreadable: '{error} Write the formula with the variable x or ones, as "x^2".'
  sum: A fitness formula cannot contain Σ. For the number of 1s, write "ones".
  fails: --fitness cannot be calculated for {string}. {error}
  negative: The fitness of {string} is {f}, but roulette-wheel selection cannot use a negative
    fitness. Add a constant to --fitness.
  out-of-range: The fitness of {string} is outside the range 1e-200 to 1e200. Rescale --fitness.
  all-zero: Every fitness is 0, so no string can be selected. Add a constant to --fitness.
  wrong-count: '--fitness lists {given} numbers. Give one for each string: {n}.'
  negative-listed: Roulette-wheel selection cannot use a negative fitness. Add a constant to
    --fitness.
  two-values: --fitness gives two values for {string}. Give equal strings the same fitness.
