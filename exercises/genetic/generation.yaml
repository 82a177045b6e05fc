format: 1
exercises:
  - id: genetic/roulette
    title: Roulette selection
    levels: [1, 2]
    question: Select the parents.
    method: genetic
    draw: generation
    ask: [x, fitness, selection, parents]
    final: [selection]
    solution: [Fitness, Selection]
    catches: [read-backwards, divided-by-mean, sector-before]

  - id: genetic/generation
    title: One generation
    levels: [1, 2]
    question: Calculate the next generation.
    method: genetic
    draw: generation
    ask: [fitness, selection, parents, children, population, new_mean]
    final: [population]
    catches: [cut-before, counted-from-right]

  - id: genetic/elitism
    title: A generation with elitism
    levels: [3]
    question: Calculate the next generation.
    method: genetic
    draw: generation
    ask: [fitness, elite, selection, parents, children, population]
    catches: [cut-before]

  - id: genetic/goldberg
    title: Maximising x²
    question: >
      Goldberg's example starts from 01101, 11000, 01000 and 10011, with the fitness $x²$ of the
      string read as a binary number. The roulette wheel gives the spins 0.1, 0.5, 0.3 and 0.9, the
      pairs are cut after bits 4 and 2, and nothing mutates. Calculate the next generation.
    method: genetic
    given:
      {strings: 01101 11000 01000 10011, fitness: x^2, spins: 0.1 0.5 0.3 0.9, cuts: 4 2}
    ask: [fitness, selection, parents, children, new_mean]
    catches: [divided-by-mean]

  - id: genetic/schema-survival
    title: Order, length and survival
    levels: [1, 2, 3]
    question: Find the order, the defining length and the survival probabilities of the schema.
    method: schema
    draw: population
    ask: [order, length, crossover, mutation]
    final: [order, length, crossover]
    solution: [The schema S *, Survival]
    catches: [stars-counted, both-ends-counted, l-cuts]

  - id: genetic/schema-bound
    title: The schema theorem in numbers
    levels: [1, 2, 3]
    question: Apply the schema theorem.
    method: schema
    draw: population
    ask: [crossover, mutation, fitness, members, schema_mean, mean, bound]
    catches: [total-for-mean, read-backwards, linear]

  - id: genetic/goldberg-schema
    title: A short schema in Goldberg's example
    question: >
      The population is 01101, 11000, 01000 and 10011, with the fitness $x²$ of the string read as a
      binary number. Every pair is crossed at one point, and nothing mutates. Apply the schema
      theorem to *10**.
    method: schema
    given: {pattern: "*10**", population: 01101 11000 01000 10011, fitness: x^2}
    ask: [order, length, members, schema_mean, mean, bound]
    catches: [both-ends-counted]
