title: One generation of a genetic algorithm

options:
  strings: 'The population: 01101 11000.'
  spins: A random number from 0 to 1 for each parent.
  cuts: The bit after which each pair is cut, or 0 for none.
  flips: The mutations as CHILD:BIT, such as "2:3", or none.
  elite: How many of the fittest pass on unchanged.
  pc: The chance of crossover, without --cuts.
  pm: >-
    The chance that a bit mutates. Default: 0.05, or 0 if you give any draws.
  seed: Fixes the draws that you do not give.

sections:
  fitness: Fitness
  elitism: Elitism
  selection: Selection
  crossover: Crossover
  mutation: Mutation
  the-new-generation: The new generation

drawn: >-
  Drawn at random, with --seed {seed}: {drawn}. --spins, --cuts and --flips take yours.
elitism: The fittest {n:?string|strings}, {kept}, {n:?passes|pass} on unchanged and can still
  be {n:?a parent|parents}. That leaves room for {m:child|children}.
sectors: Each string gets a sector of a roulette wheel in proportion to its fitness.
wheel: Lay the chances end to end, and spin once for each parent. {rule}
sector: '{a} to {b}'
crossover: Pair the parents in order. A crossed pair swaps its tails after the cut.
crossover-plan: >-
  Pair the parents in order. A crossed pair swaps its tails after the cut: {plan}.
pair-cut: pair {k} is cut after bit {c}
pair-uncut: pair {k} is not crossed
parent-left-over: the parent left over is copied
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
  running: running total
  parent: parent
  spin: spin $r$
  sector: sector
  number: no.
  child: child
  before: before
  bit: bit
  after: after

conclusions:
  generation: The new population is {new}. The mean fitness goes from {was} to {mean}, and the
    best from {top} to {best}.
  generation-large: The new population has {n} strings. The mean fitness goes from {was} to
    {mean}, and the best from {top} to {best}.
  no-formula: The new population is {new}. Its fitness needs a formula as --fitness.
  no-formula-large: The new population has {n} strings. Its fitness needs a formula as --fitness.

steps:
  total:
    symbol: F
    ask: What is the total fitness?
    idea: Add up every string's.
  elite:
    ask: Elitism keeps {n:string|strings} unchanged for the next generation. Which?
    idea: Elitism makes sure that the best found so far is never lost.
    rule: Rank the old population by fitness, and take {n} from the top.
    working: The fitnesses are {fitness}.
  selection:
    symbol: p
    ask: What is the chance that one spin of the roulette wheel picks each string, in order?
    idea: Each string has a sector of the wheel in proportion to its fitness.
  parents:
    ask: Which strings do the spins {spins} pick, in that order? The sectors run from 0 to 1
      in the order of the population.
    idea: Lay the chances end to end, and see in whose stretch each spin falls.
    rule: Take running totals of the chances. {rule}
    working: The running totals are {running}.
  children:
    ask: >-
      Pair the parents in order: {plan}. What are the children? The first child of a pair begins
      as its first parent does.
    idea: The two parents swap everything after the cut.
    rule: Child 1 is the head of parent 1 and the tail of parent 2. Child 2 is the other parts.
    working: With their cuts, the parents are {cut}.
  population:
    ask: '{plan} What is the new population?'
    idea: A mutation turns one bit from 0 to 1, or from 1 to 0, and leaves the rest.
    rule: Count the bits from the left, starting at 1, and flip those named.
    working: Before mutation the children are {children}.
  population-with-elite:
    ask: '{plan} What is the new population, with the elite?'
    idea: A mutation turns one bit from 0 to 1, or from 1 to 0, and leaves the rest.
    rule: Count the bits from the left, starting at 1, and flip those named.
    working: Before mutation the children are {children}.
  new-mean:
    symbol: new mean
    ask: What is the mean fitness of the new population?
    idea: Find the fitness of each new string as before.

mistakes:
  divided-by-mean:
    what: dividing by the mean fitness, which gives the expected number of copies
    advice: Chances add up to 1, so divide by the total.
  sector-before:
    what: taking the last running total below the spin
    advice: A string's sector ends at its own running total, so take the first one above the
      spin.
  cut-before:
    what: cutting before the named bit
    advice: A cut after bit $c$ leaves $c$ bits in the head.
  counted-from-right:
    what: counting the bits from the right
    advice: Bit 1 is the leftmost.

stories:
  generation: A population is {old}. {sentence} Parents are picked by roulette wheel. The spins
    are {spins}, the pairs are cut after bits {cuts}, and then {flips} mutate.
  with-elite: A population is {old}. {sentence} The fittest {n:?string passes|strings pass}
    on unchanged, and {n:?stays|stay} on the wheel. Parents are picked by roulette wheel. The
    spins are {spins}, the pairs are cut after bits {cuts}, and then {flips} mutate.

errors:
  no-room: --elite {elite} leaves no room for a child. Keep it under {n}.
  too-many-flips: That would flip over {most:,} bits. Lower --pm.
  count-of-spins: '--spins needs a number for each parent: {n}, not {given}.'
  count-of-cuts: >-
    --cuts needs a number for each pair: {n}, not {given}. Write 0 for a pair that is not crossed.
  cut-outside: A cut lies between two of the {length} bits. Keep --cuts to {most} or less.
  flip-outside: --flips has {i}:{j}, but the children count from 1 to {n} and their bits from
    1 to {length}. Write CHILD:BIT.
  form-of-flips: Write each as CHILD:BIT, such as "2:3 4:1", or write none.
