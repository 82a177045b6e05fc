passages:
  - title: The genetic algorithm
    methods: [genetic]
    text:
      - >-
        A genetic algorithm keeps a population of strings, and each string encodes a solution. From
        each generation it makes a new one, and it prefers strings with a high fitness.
      - procedure:
          - Calculate the fitness $f$ of each string.
          - >-
            Selection: choose parents at random. In roulette selection, the probability of a string
            is its fitness divided by the total fitness $F$.
          - >-
            Crossover: with the probability $p_c$, cut two parents at the same random point, and
            exchange the parts after the cut.
          - "Mutation: flip each bit with a small probability $p_m$."
          - >-
            Repeat with the new generation. With elitism, the best strings are copied into the new
            generation without any change.
      - method: genetic
        given:
          strings: 01101 11000 01000 10011
          fitness: x^2
        example: >-
          the strings 01101, 11000, 01000 and 10011. Each string is read as a binary number $x$, and
          has the fitness $x²$.
        worked: [fitness]
        steps: [selection]
      - >-
        Crossover only combines existing values. If no string has a value in some position, only
        mutation can produce that value. If selection is too strong, copies of one string fill the
        population too early. This is called premature convergence.

  - title: The schema theorem
    methods: [schema]
    text:
      - >-
        A schema $S$ is a template such as 11***, where the wildcard * matches both 0 and 1. The
        order of a schema, $o$, is the number of its fixed positions. Its defining length $d$ is the
        last fixed position minus the first. Suppose that the strings have the length $l$, and that
        $m$ of them match $S$. The proof considers each operator separately.
      - list:
          - >-
            Selection multiplies the expected number of matching strings by $f(S)/f_mean$. Here
            $f(S)$ is their mean fitness, and $f_mean$ is the mean fitness of the population.
          - >-
            Crossover can destroy the schema only at $d$ of the $l − 1$ cut points. So the schema
            survives with a probability of at least $s_c = 1 − p_c·d/(l − 1)$.
          - >-
            The schema survives mutation if none of its $o$ fixed bits is flipped. This has the
            probability $s_m = (1 − p_m)^o$.
      - >-
        Let $m′$ be the number of matching strings in the next generation. The schema theorem says
        that $E[m′] ≥ m·(f(S)/f_mean)·(1 − p_c·d/(l − 1))·(1 − p_m)^o$. It is an inequality, because
        crossover and mutation can also create matching strings.
      - method: schema
        given:
          pattern: "11***"
          population: 01101 11000 01000 10011
          fitness: x^2
          pc: 0.8
          pm: 0.01
        example: >-
          the schema 11*** in the population 01101, 11000, 01000 and 10011, with the fitness $x²$,
          $p_c = 0.8$ and $p_m = 0.01$. Only 11000 matches, so $m = 1$. The order is 2, and the
          defining length is 1.
        steps: [crossover, mutation, bound]
      - >-
        The bound is greater than $m = 1$, so the number of matching strings is expected to grow. In
        general, the theorem favours short, low-order schemata whose fitness is above the mean. But
        the advantage in fitness must be larger than the losses from crossover and mutation. The
        schema *10** also has a fitness above the mean, with $m = 2$, but its bound is only 1.716.
        For this schema, the theorem does not guarantee growth.

pitfalls:
  - The defining length is the last fixed position minus the first. Do not add 1.
  - >-
    The schema theorem gives a lower bound on an expected value, for one generation. It does not
    guarantee that the optimum is found.
  - >-
    Adding a constant to every fitness changes the probabilities in roulette selection. Multiplying
    every fitness by a positive constant does not change them.
