format: 1
exercises:
  - id: genetic/cycle
    title: One generation
    kind: concept
    question: Order the steps by which a simple genetic algorithm makes a new generation.
    order:
      - Work out the fitness of each individual
      - Select the parents
      - Cross the pairs over
      - Mutate the offspring
    hint: Selection needs something to go by.
    why: >-
      Fitness guides selection, crossover recombines the chosen strings, and mutation then alters a
      few bits.

  - id: genetic/operators
    title: What each operator is for
    kind: concept
    question: Match each operator with its role.
    pairs:
      Selection: Gives fitter strings more offspring
      Crossover: Combines pieces of two strings
      Mutation: Brings in values that no parent has
      Elitism: Keeps the best string from being lost
    hint: Only two of them make new strings.
    why: Selection and elitism exploit what has been found. Crossover and mutation explore.

  - id: genetic/lost-bit
    title: A bit that nobody has
    kind: concept
    claim: >-
      If every string in the population has 0 in its first position, one-point crossover can still
      produce a 1 there.
    right: False, a child takes each position from one of its parents
    wrong:
      True, a cut can move a 1 in from another position: The pieces keep their places.
      True, crossover makes strings that were not there before:
        It makes new combinations of the values that are present.
      False, crossover can turn a 1 into a 0 but not the reverse:
        It treats both values alike, and flips neither.
    hint: Where does each bit of a child come from?
    why: Only mutation can bring back a value that the whole population has lost.

  - id: genetic/roulette-shift
    title: Adding to every fitness
    kind: concept
    question: >-
      Under roulette selection, 1,000 is added to each of the fitnesses 1, 2 and 7. What happens?
    right: The three become almost equally likely
    wrong:
      Nothing, as their order is the same:
        That would hold for selection by rank. The roulette uses shares of the total.
      Nothing, as their differences are the same:
        Ratios matter, so it is multiplying that changes nothing.
      The best is chosen even more often: Its share falls from 70% to about a third.
    hint: Work out f/Σ f before and after.
    why: >-
      The shares go from 0.1, 0.2 and 0.7 to about 1/3 each, and the pressure of selection is gone.

  - id: genetic/keep-the-best
    title: Never a step back
    kind: concept
    question: What is the name for copying the best individuals unchanged into the next generation?
    term: elitism
    hint: The word is also used of favouring a chosen few in society.
    why: >-
      With it the best fitness cannot fall. Without it, the best string may be passed over, cut up
      or mutated.

  - id: genetic/early-takeover
    title: One string takes over
    kind: concept
    question: >-
      After a few generations nearly all the strings are copies of one mediocre individual. Which
      changes work against that?
    right:
      - A higher rate of mutation
      - A larger population
    wrong:
      Stronger selection of the fittest: That speeds the takeover up.
      More places kept for the elite: That keeps more copies of the same string.
    hint: What has the population run out of?
    why: This is premature convergence. The cure is diversity, which selection uses up.

  - id: genetic/schema-measures
    title: Measuring a schema
    kind: concept
    question: For the schema 1**0*1*, match each quantity with its value.
    pairs:
      Its order: 3
      Its defining length: 5
      The number of strings that match it: 16
      The number of places for a one-point cut: 6
    hint: The fixed positions are 1, 4 and 6, of 7.
    why: >-
      Three positions are fixed, the outer ones lie 6 − 1 apart, four wildcards give 2⁴ strings, and
      7 bits have 6 gaps.

  - id: genetic/schema-fragile
    title: Which is more fragile
    kind: concept
    question: >-
      The schemata 11***** and 1*****1 are equally fit. How do their risks of being destroyed
      compare?
    right: Crossover threatens the second more, and mutation both alike
    wrong:
      Mutation threatens the second more, and crossover both alike:
        Mutation depends on the order, which is 2 for both.
      Both operators threaten the second more:
        Mutating a wildcard does no harm, however many lie between the fixed bits.
      Both operators threaten the two alike:
        One cut in six parts the first one's bits, and every cut parts the second's.
    hint: One risk goes with the defining length, and the other with the order.
    why: Their defining lengths are 1 and 6, and their orders are equal.

  - id: genetic/schema-favoured
    title: Which schemata spread
    kind: concept
    question: By the schema theorem, which properties help a schema to spread?
    right:
      - Fitness above the population's mean
      - A short defining length
      - Few fixed positions
    wrong:
      Few wildcards: Each fixed position is one more that mutation can spoil.
      A place near the start of the string: One-point cuts fall evenly, so only the span matters.
    hint: There is one factor for each of the three operators.
    why: >-
      Selection multiplies its count by $f(S)/f̄$, crossover spares it if it is short, and mutation if
      its order is low.

  - id: genetic/schema-inequality
    title: Why only a bound
    kind: concept
    question: Why does the schema theorem give “at least”, and not an exact expected count?
    right: It ignores members that the operators create or leave intact by luck
    wrong:
      It ignores the members that mutation destroys: Those are in the factor $(1 − p_m)^o$.
      The count in a real run never falls below it:
        A single run can. The bound is on the expectation.
      The mean fitness of the population is unknown when the bound is worked out:
        It is worked out from the present generation.
    hint: What if both parents match the schema, and the cut falls inside it?
    why: The proof counts every possible loss as a loss, and no gains.

  - id: genetic/schema-optimum
    title: What the theorem promises
    kind: concept
    claim: The schema theorem proves that a genetic algorithm reaches the global optimum.
    right: False, it bounds an expected count one generation ahead
    wrong:
      True, good schemata multiply until the best string is built:
        Good short schemata can combine into a poor string.
      True, provided that mutation is switched off: Then a value that is lost can never come back.
      False, it proves that a local optimum is reached instead: It says nothing about any optimum.
    hint: What quantity stands on its left side?
    why: >-
      It describes how selection and disruption act on a schema in one step, with fitness measured
      in the present population.

  - id: genetic/schema-in-words
    title: The schema theorem in words
    kind: concept
    question: State the schema theorem, and give the idea of its proof.
    points:
      - >-
        A schema is a template of fixed values and wildcards, with an order $o$ and a defining length
        $d$.
      - Selection multiplies its expected count by its mean fitness over the population's.
      - It survives one-point crossover with a probability of at least $1 − p_c·d/(l − 1)$.
      - It survives mutation with the probability $(1 − p_m)^o$.
      - So short, low-order schemata of above-average fitness are expected to multiply.
    hint: Take the operators one at a time.
    why: The three factors multiply into a lower bound on the expected count in the next generation.
