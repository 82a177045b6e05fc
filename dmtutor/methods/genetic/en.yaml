options:
  fitness: A formula in x, the string read as binary, or ones, its count of 1s; or a number
    for each string, as "3 5 1".

given: The fitness $f$ of each string is given.

formula:
  constant: $f$ = {f}.
  x: The fitness is $f$ = {f}, where $x$ is the string read as a binary number.
  ones: The fitness is $f$ = {f}, where ones counts its 1s.
  x-and-ones: The fitness is $f$ = {f}, where $x$ is the string read as a binary number and
    ones counts its 1s.

columns:
  string: string

steps:
  decoded:
    ask: What number $x$ does each string stand for, read as binary, in order?
    idea: The last bit is worth 1, and each bit before it twice the one that follows.
    rule: Add the place values …, 8, 4, 2, 1 of the bits that are 1.
    working: The place values here are {places}.
  fitness:
    symbol: f
    ask: What is the fitness $f$ = {formula} of each string, in order?
    idea: Find what the formula needs of each string, then put it in.
  fitness-of-many:
    ask: What is the fitness $f$ = {formula} of each string, in order?
    idea: Find what the formula needs of each string, then put it in.
    rule: $f$ = {formula}
    working: $f$ = {formula}
  given:
    ask: What is the fitness of each string, in order?
    idea: There is nothing to work out.
    rule: The fitnesses are given.
    working: Copy them from --fitness.

mistakes:
  read-backwards:
    what: reading the bits from the wrong end
    advice: The leftmost bit is worth the most.

stories:
  fitness: The fitness is $f$ = {formula}, where $x$ is the string read as a binary number.

errors:
  not-bits: “{string}” is not a string of 0 and 1. Write them as 01101 11000.
  empty: The population is empty. Give its strings, as 01101 11000.
  too-large: The limit is {strings:,} strings of {bits} bits. Use fewer.
  unequal: '{string} and {first} differ in length. Give every string as many bits.'
  unreadable: '{error} Write it in x or ones, as "x^2".'
  sum: There is nothing to sum over. For the number of 1s, write "ones".
  fails: --fitness fails on {string}. {error}
  negative: The fitness of {string} is {f}, and a roulette wheel has no negative sectors. Add
    a constant to --fitness.
  out-of-range: The fitness of {string} is beyond 1e-200 to 1e200. Scale --fitness.
  all-zero: Every fitness is 0, so nothing can be selected. Add a constant to it.
  wrong-count: '--fitness lists {given} numbers. Give one for each string: {n}.'
  negative-listed: A roulette wheel has no negative sectors. Add a constant to --fitness.
  two-values: --fitness gives {string} two values. Give equal strings the same.
