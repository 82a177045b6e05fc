format: 1
exercises:
  - id: genetic/cycle
    title: One generation
    kind: concept
    question: >-
      A simple genetic algorithm makes a new generation from the current population. Put the steps
      in order.
    order:
      - Evaluation of fitness
      - Selection
      - Crossover
      - Mutation
    hint: For each step, ask which numbers or strings it needs as its input.
    why: >-
      Selection uses the fitness to choose the parents. Crossover combines the parents into
      offspring, and mutation changes a few bits of the offspring.

  - id: genetic/operators
    title: The purpose of each operator
    kind: concept
    question: Match each operator with its purpose.
    pairs:
      Selection: Gives fitter strings more offspring on average
      Crossover: Combines parts of two strings
      Mutation: Introduces values that no parent has
      Elitism: Guarantees that the best string is not lost
    hint: Two of the operators make new strings. The other two only copy strings.
    why: >-
      Selection and elitism keep the good strings that are already known. Crossover and mutation
      make new strings.

  - id: genetic/lost-bit
    title: A value that no string has
    kind: concept
    claim: >-
      Every string in the population has 0 in its first position. One-point crossover can still
      produce a 1 in that position.
    right: False, each bit is copied from the same position of a parent
    wrong:
      True, crossover can move a 1 there from another position:
        Crossover exchanges parts between two strings, but each bit keeps its position.
      True, crossover makes strings that are new to the population:
        The new strings are only new combinations of the values that each position already has.
      False, crossover never changes the first half of a string:
        The cut can lie between any two bits, so crossover can change the first half too.
    hint: Where does the first bit of an offspring come from?
    why: >-
      Crossover only combines existing values. If no string has a value in some position, only
      mutation can produce that value.

  - id: genetic/roulette-shift
    title: Adding a constant to the fitness
    kind: concept
    question: >-
      Three strings have the fitness values 1, 2 and 7. Then 1,000 is added to each value. What
      happens to their probabilities in roulette selection?
    right: They become almost equal
    wrong:
      They stay the same, because the order is the same: >-
        This is true for rank selection. Roulette selection divides each fitness by the total
        fitness.
      They stay the same, because the differences are the same: >-
        The probabilities depend on the ratios of the values, and adding a constant changes the
        ratios.
      They become more unequal: The probability of the best string decreases from 0.7 to about 1/3.
    hint: Calculate $f/Σ f$ for each string, before and after the change.
    why: >-
      The probabilities change from 0.1, 0.2 and 0.7 to about 1/3 each. So there is almost no
      selection pressure.

  - id: genetic/keep-the-best
    title: Keeping the best individuals
    kind: concept
    question: >-
      The best individuals are copied into the next generation without any change. What is this
      called?
    term: elitism
    hint: The name comes from a word for a small group of the best or most powerful people.
    why: >-
      With elitism, the best fitness in the population cannot decrease. Without elitism, the best
      string may not be selected, or crossover or mutation may change it.

  - id: genetic/early-takeover
    title: Premature convergence
    kind: concept
    question: >-
      After a few generations, nearly all strings are copies of one individual that is far from the
      optimum. Which changes help to prevent this?
    right:
      - A higher mutation probability
      - A larger population
    wrong:
      A stronger selection pressure:
        With a stronger selection pressure, copies of one string fill the population even sooner.
      A larger number of elite strings: Elitism then keeps more copies of the same string.
    hint: For each change, ask whether the population will have more different strings or fewer.
    why: >-
      This problem is called premature convergence. Selection reduces the diversity of the
      population. Mutation and a larger population increase it.

  - id: genetic/schema-measures
    title: The order and the defining length
    kind: concept
    question: For the schema 1**0*1*, match each quantity with its value.
    pairs:
      The order: 3
      The defining length: 5
      The number of strings that match the schema: 16
      The number of possible cut points in one-point crossover: 6
    hint: The schema has 7 positions. Positions 1, 4 and 6 are fixed.
    why: >-
      Three positions are fixed, so the order is 3. The defining length is $6 − 1 = 5$. Four
      wildcards give $2⁴ = 16$ strings. There are 6 cut points between 7 bits.

  - id: genetic/schema-fragile
    title: Which schema is destroyed more easily
    kind: concept
    question: >-
      Compare the schemata 11***** and 1*****1. Which operators are more likely to destroy the
      second schema than the first?
    right: One-point crossover, but not mutation
    wrong:
      Mutation, but not one-point crossover:
        The effect of mutation depends on the order, and both schemata have the order 2.
      Both one-point crossover and mutation: >-
        Mutation of a wildcard position does not destroy a schema. Both schemata have two fixed
        positions.
      Neither one-point crossover nor mutation: >-
        Only one of the six cut points lies between the fixed bits of the first schema. All six lie
        between the fixed bits of the second.
    hint: >-
      The effect of one operator depends on the defining length. The effect of the other depends on
      the order.
    why: >-
      The defining lengths are 1 and 6, so crossover destroys the second schema more often. Both
      orders are 2, so mutation destroys both equally often.

  - id: genetic/schema-favoured
    title: Which schemata become more frequent
    kind: concept
    question: >-
      According to the schema theorem, which properties help a schema to become more frequent?
    right:
      - A fitness above the mean of the population
      - A short defining length
      - A low order
    wrong:
      A large number of fixed positions:
        Mutation can change each fixed position, so more fixed positions make survival less likely.
      Fixed positions near the start of the string: >-
        All cut points are equally likely. Only the distance between the first and the last fixed
        position matters.
    hint: The bound has one factor for selection, one for crossover and one for mutation.
    why: >-
      Selection multiplies the expected number of matching strings by $f(S)/f_mean$. A short
      defining length helps the schema to survive crossover, and a low order helps it to survive
      mutation.

  - id: genetic/schema-inequality
    title: Why the theorem is an inequality
    kind: concept
    question: >-
      Why does the schema theorem give only a lower bound on the expected number of strings that
      match a schema?
    right: It ignores new matches, which crossover and mutation can create
    wrong:
      It ignores that mutation can destroy matching strings:
        The factor $(1 − p_m)^o$ already accounts for these losses.
      The number in a real run is never below the bound:
        In a single run, the number can be below the bound. The bound is on the expected value.
      The mean fitness of the next generation can be estimated only roughly:
        The bound uses the mean fitness of the current generation, which is known exactly.
    hint: >-
      Suppose that the cut lies between the fixed positions. Can an offspring still match the
      schema?
    why: >-
      The proof assumes that every cut between the fixed positions destroys the schema. It also
      ignores new matching strings that crossover and mutation create.

  - id: genetic/schema-optimum
    title: What the schema theorem guarantees
    kind: concept
    claim: The schema theorem proves that a genetic algorithm reaches the global optimum.
    right: False, the schema theorem only bounds a count one generation ahead
    wrong:
      True, good short schemata combine into the best string:
        Good short schemata can also combine into a bad string.
      True, if the algorithm can run for enough generations: >-
        The theorem describes one generation. It says nothing about the result after many
        generations.
      False, it proves that the algorithm reaches a local optimum:
        The theorem says nothing about any optimum.
    hint: Which quantity is on the left side of the inequality?
    why: >-
      The theorem gives a lower bound on the expected number of strings that match a schema in the
      next generation. It does not say that these strings are optimal.

  - id: genetic/schema-in-words
    title: The schema theorem in words
    kind: concept
    question: State the schema theorem, and give the idea of its proof.
    points:
      - >-
        A schema $S$ is a template of fixed values and wildcards, with the order $o$ and the
        defining length $d$. Now $m$ strings of length $l$ match it.
      - After selection, the expected number of matching strings is $m·f(S)/f_mean$.
      - The schema survives one-point crossover with a probability of at least $1 − p_c·d/(l − 1)$.
      - The schema survives mutation with the probability $(1 − p_m)^o$.
      - >-
        The expected number in the next generation is at least the product of these three
        expressions.
      - So the theorem favours short, low-order schemata whose fitness is above the mean.
    hint: Describe the effects of selection, crossover and mutation separately.
    why: >-
      If $m′$ strings match the schema in the next generation, then
      $E[m′] ≥ m·(f(S)/f_mean)·(1 − p_c·d/(l − 1))·(1 − p_m)^o$.
