format: 1
exercises:
  - id: genetic/schema-proof
    title: Derive the schema theorem
    kind: proof
    derivation: schema-theorem
    question: >
      Strings have the length $l$. A schema has the order $o$ and the defining length $d$, the distance
      from its first fixed position to its last. It has $m$ members (strings that match it), with the mean
      fitness $f$. The mean fitness of the population is $F$, and its size stays the same. Selection is
      proportional to fitness, one-point crossover has the probability $p_c$, and each bit mutates
      with the probability $p_m$.
    asks:
      selection:
        ask: How many members are expected after selection alone?
        symbols: [m, f, F]
        positive: [m, f, F]
        formula: m*f/F
        hints:
          - Each of the $N$ draws, where $N$ is the population size, selects a string with a probability proportional to its fitness.
          - The total fitness of the members is $m·f$, and that of the population is $N·F$.
          - One draw selects a member with probability $m·f/(N·F)$. Multiply by the $N$ draws.
        wrong:
          per-member:
            formula: f/F
            what: giving the expected number of copies of one average member
            cure: Multiply by the number of members.
      crossover:
        ask: What is the probability that no crossover cut lies between the first and last fixed positions?
        symbols: [p_c, d, l, o]
        positive: [p_c, d, l, o]
        formula: 1 - p_c*d/(l - 1)
        hints:
          - Count the gaps between neighbouring bits.
          - The cut is equally likely to be in any gap, and $d$ of the gaps lie inside the schema.
          - A crossover happens with probability $p_c$, and its cut is then inside with probability $d/(l − 1)$.
        wrong:
          l-gaps:
            formula: 1 - p_c*d/l
            what: counting as many gaps as bits
            cure: A cut lies between two bits, so there is one gap fewer than there are bits.
          order-for-length:
            formula: 1 - p_c*o/(l - 1)
            what: using the order for the defining length
            cure: Count the gaps between the first and the last fixed position.
      mutation:
        ask: What is the probability that mutation changes none of the fixed positions?
        symbols: [p_m, d, l, o]
        positive: [p_m, d, l, o]
        formula: (1 - p_m)^o
        hints:
          - Only the fixed positions matter.
          - Bits mutate independently, so multiply their probabilities.
          - Each of the $o$ fixed bits is unchanged with probability $1 − p_m$.
        wrong:
          all-bits:
            formula: (1 - p_m)^l
            what: requiring every bit of the string to stay unchanged
            cure: A mutation at a wildcard position (*) does not destroy the schema.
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
          - A selected member must survive both crossover and mutation.
          - Multiply the number selected by the two probabilities of survival.
          - The three factors are $m·f/F$, $1 − p_c·d/(l − 1)$ and $(1 − p_m)^o$.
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
