title: One generation of a genetic algorithm

options:
  strings: 'The population: 01101 11000.'
  spins: A random number from 0 to 1 for each parent.
  cuts: >-
    The crossover point of each pair: the bit after which it is cut, or 0 for no crossover.
  flips: The mutations as CHILD:BIT, such as "2:3", or none.
  elite: How many of the fittest strings are copied unchanged.
  pc: The crossover probability, used if --cuts is not given.
  pm: >-
    The mutation probability of each bit. Default: 0.05, or 0 if you give --spins or --cuts.
  seed: The seed for the random choices that you do not give.

sections:
  fitness: Fitness
  elitism: Elitism
  selection: Selection
  crossover: Crossover
  mutation: Mutation
  the-new-generation: The new generation

drawn: >-
  Drawn at random, with --seed {seed}: {drawn}. To give your own, use --spins, --cuts and --flips.
elitism: The fittest {n:?string|strings}, {kept}, {n:?is|are} copied unchanged to the new generation,
  and can still be {n:?a parent|parents}. The new generation also needs {m:child|children}.
sectors: In roulette-wheel selection, the probability $p$ of selecting a string is its fitness
  $f$ divided by the total fitness $F$.
wheel: The cumulative probabilities divide the interval from 0 to 1 into one sector for each
  string. Each parent needs one random number, a spin of the wheel. {rule}
sector: '{a} to {b}'
crossover: Pair the parents in order. In one-point crossover, two parents exchange all their
  bits after the cut.
crossover-plan: Pair the parents in order. In one-point crossover, two parents exchange all
  their bits after the cut. Here {plan}.
pair-cut: pair {k} is cut after bit {c}
pair-uncut: pair {k} is not crossed
parent-left-over: the parent without a partner is copied
flip: bit {j} of child {i}
flips: Mutation flips {named}, counting from the left.
no-flips: No bit mutates.
many-flips: '{n} bits are flipped.'

draws:
  spins: the spins of the wheel
  cuts: the cuts $(p_c = {pc})$
  flips: the mutations $(p_m = {pm})$

columns:
  string: string
  running: cumulative probability
  parent: parent
  spin: spin $r$
  sector: sector
  number: no.
  child: child
  before: before
  bit: bit
  after: after

conclusions:
  generation: The new population is {new}. The mean fitness was {was} and is now {mean}. The
    best fitness was {top} and is now {best}.
  generation-large: The new population has {n} strings. The mean fitness was {was} and is now
    {mean}. The best fitness was {top} and is now {best}.
  no-formula: The new population is {new}. To find its fitness, give a formula as --fitness.
  no-formula-large: The new population has {n} strings. To find its fitness, give a formula
    as --fitness.

steps:
  total:
    symbol: F
    ask: What is the total fitness?
    idea: Add the fitness values of all strings in the population.
  elite:
    ask: Elitism copies {n:string|strings} unchanged to the next generation. Which {n:?string|strings}?
    idea: Elitism keeps the strings with the highest fitness, so that the best solution so far
      is never lost.
    rule: Sort the old population by fitness, highest first, and take the first {n:string|strings}.
    working: The fitness values are {fitness}.
    rejected: The fitness of {choice} is {score}. Another string has a higher fitness.
  selection:
    symbol: p
    ask: What is the probability that one spin of the roulette wheel selects each string? Answer
      in the order of the population.
    idea: The probability of a string is proportional to its fitness, and the probabilities
      add up to 1.
  parents:
    ask: Which strings do the spins {spins} select, in that order? The sectors run from 0 to
      1 in the order of the population.
    idea: Each string has a sector whose length is its probability. Find the sector that contains
      each spin.
    rule: Calculate the cumulative probabilities. {rule}
    working: The cumulative probabilities are {running}.
  children:
    ask: >-
      Pair the parents in order: {plan}. What are the children? The first child of a pair begins
      with the bits of the first parent.
    idea: The two parents exchange all their bits after the cut.
    rule: Child 1 has the bits of parent 1 before the cut and the bits of parent 2 after it.
      Child 2 has the other two parts.
    working: With their cuts, the parents are {cut}.
  population:
    ask: '{plan} What is the new population?'
    idea: A mutation changes one bit from 0 to 1, or from 1 to 0. The other bits do not change.
    rule: Count the bits from the left, starting at 1, and flip the bits that the question names.
    working: Before mutation the children are {children}.
  population-with-elite:
    ask: '{plan} What is the new population, including the elite?'
    idea: A mutation changes one bit from 0 to 1, or from 1 to 0. The other bits do not change.
    rule: Count the bits from the left, starting at 1, and flip the bits that the question names.
    working: Before mutation the children are {children}.
  new-mean:
    symbol: new mean
    ask: What is the mean fitness of the new population?
    idea: Calculate the fitness of each new string with the same formula, and take the mean.

mistakes:
  divided-by-mean:
    what: Each fitness was divided by the mean fitness, which gives the expected number of copies.
    advice: Probabilities add up to 1, so divide by the total fitness.
  sector-before:
    what: The last cumulative probability below the spin was used.
    advice: The sector of a string ends at its cumulative probability, so take the first one
      above the spin.
  cut-before:
    what: The strings were cut before the named bit.
    advice: Cut after bit $c$, so that $c$ bits are on the left of the cut.
  counted-from-right:
    what: The bits were counted from the right.
    advice: 'Count from the left: bit 1 is the leftmost bit.'

stories:
  generation: A population consists of {old}. {sentence} Parents are selected by roulette wheel,
    with the spins (random numbers) {spins}. Each pair of parents is cut once. In the order
    of the pairs, the cuts are after bits {cuts}. Then mutation flips {flips}.
  with-elite: A population consists of {old}. {sentence} The fittest {n:?string is|strings are}
    copied unchanged, and can still be selected. Parents are selected by roulette wheel, with
    the spins (random numbers) {spins}. Each pair of parents is cut once. In the order of the
    pairs, the cuts are after bits {cuts}. Then mutation flips {flips}.

errors:
  no-room: --elite {elite} leaves no place for a child. Make it less than {n}.
  too-many-flips: That would flip over {most:,} bits. Lower --pm.
  count-of-spins: '--spins needs a number for each parent: {n}, not {given}.'
  count-of-cuts: >-
    --cuts needs a number for each pair: {n}, not {given}. Write 0 for a pair that is not crossed.
  cut-outside: A cut must lie between two of the {length} bits. Give --cuts numbers of at most
    {most}.
  flip-outside: --flips has {i}:{j}, but the children are numbered from 1 to {n} and their bits
    from 1 to {length}. Write CHILD:BIT.
  form-of-flips: Write each as CHILD:BIT, such as "2:3 4:1", or write none.
