format: 1
exercises:
  - id: genetic/schema-proof
    title: Derive the schema theorem
    kind: proof
    derivation: schema-theorem
    question: >
      Strings have the length $l$. A schema has the order $o$ and the defining length $d$, the distance
      from its first fixed position to its last. It has $m$ members, whose mean fitness is $f$, in a
      population whose mean fitness is $F$. The next generation is as large. Selection is
      proportional to fitness, one-point crossover has the probability $p_c$, and each bit mutates
      with the probability $p_m$.
    asks:
      selection:
        ask: How many members are expected after selection alone?
        symbols: [m, f, F]
        positive: [m, f, F]
        formula: m*f/F
        hints:
          - Each of N draws takes a string with a probability proportional to its fitness.
          - The members together have the fitness m·f, and the population has N·F.
          - Multiply that share by the N draws.
        wrong:
          per-member:
            formula: f/F
            what: giving the copies of one member
            cure: Count all the members.
      crossover:
        ask: What is the probability that no crossover cuts between the schema's fixed positions?
        symbols: [p_c, d, l, o]
        positive: [p_c, d, l, o]
        formula: 1 - p_c*d/(l - 1)
        hints:
          - Count the gaps between neighbouring bits.
          - The cut falls in any gap with the same probability, and d of them lie inside the schema.
          - A crossover happens with probability p_c, and then falls inside with probability d/(l − 1).
        wrong:
          l-gaps:
            formula: 1 - p_c*d/l
            what: counting as many gaps as bits
            cure: A cut falls between two bits.
          order-for-length:
            formula: 1 - p_c*o/(l - 1)
            what: using the order for the defining length
            cure: A cut is about how far apart the fixed positions lie.
      mutation:
        ask: What is the probability that mutation leaves all fixed positions alone?
        symbols: [p_m, d, l, o]
        positive: [p_m, d, l, o]
        formula: (1 - p_m)^o
        hints:
          - Only the fixed positions matter.
          - Bits mutate independently, so their probabilities multiply.
          - Each of o bits stays with probability 1 − p_m.
        wrong:
          all-bits:
            formula: (1 - p_m)^l
            what: protecting every bit of the string
            cure: A flip at a wildcard does no harm.
          linear-mutation:
            formula: 1 - o*p_m
            what: approximating for a small p_m
            cure: Give the exact probability.
            convention: yes
      bound:
        ask: What is the theorem's lower bound on the expected number of members in the next generation?
        symbols: [m, f, F, p_c, p_m, d, l, o]
        positive: [m, f, F, p_c, p_m, d, l, o]
        formula: m*f/F*(1 - p_c*d/(l - 1))*(1 - p_m)^o
        hints:
          - A selected member must come through crossover and mutation.
          - Multiply the number selected by the two probabilities of survival.
          - Those are m·f/F, 1 − p_c·d/(l − 1) and (1 − p_m)^o.
        wrong:
          linear-bound:
            formula: m*f/F*(1 - p_c*d/(l - 1) - o*p_m)
            what: approximating for a small p_m
            cure: Give the bound before that approximation.
            convention: yes
          half-linear-bound:
            formula: m*f/F*(1 - p_c*d/(l - 1))*(1 - o*p_m)
            what: approximating for a small p_m
            cure: Give the bound before that approximation.
            convention: yes
