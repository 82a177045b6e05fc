format: 1
topic: trees
exercises:
  - id: sheet/1
    title: Entropy, the Gini index and their gains
    credit: After problem 1 of Marcin Korzeń's sheet for Algorytmy eksploracji danych, Szczecin.
    parts:
      a:
        kind: proof
        question: >
          An attribute takes $n$ values with probabilities $p₁$, …, $p_n$, which add up to 1. Find the
          distribution with the greatest entropy $H = −Σ p_i·log₂(p_i)$, and then the one with the
          greatest Gini index $G = 1 − Σ p_i²$.
        reuse: [trees/max-entropy, trees/max-gini]
        note: >
          So both measures are greatest for the uniform distribution, where the value is hardest to
          guess. Both are 0 when one value is certain.
      b:
        kind: proof
        question: >
          Say which of five claims hold, and refute the others. For an attribute $a$ and the class $d$,
          the gains are $I_H(d, a) = H(d) − H(d | a)$ and $I_G(d, a) = G(d) − G(d | a)$, and $ad$ is the
          pair $(a, d)$.
        reuse:
          - trees/independent-gain
          - trees/independent-gini-gain
          - trees/entropy-identity
          - trees/gini-identity
          - trees/additive-entropy
        ask: ["*.holds"]
        note: >
          Of the five, only $I_G(d, a) = G(a) + G(d) − G(ad)$ is false: two independent attributes, each
          with two equally likely values, give 0 on the left and 1/4 on the right.
