format: 1
topic: perceptron
exercises:
  - id: sheet/8
    title: The perceptron rule
    credit: After problem 8 of Marcin Korzeń's sheet for Algorytmy eksploracji danych, Szczecin.
    parts:
      a:
        question: These four points are the AND function. Are its classes linearly separable?
        stages:
          hulls:
            method: margin
            given: {data: and}
            ask: [separable]
            solution: ["Can a line separate the classes?", figures]
          line:
            title: A line that shows it
            kind: concept
            question: Then try these lines. Which has $d·(w₁·x₁ + w₂·x₂ + b) > 0$ in every row?
            right: $w = (2, 2)$ and $b = −3$
            wrong:
              $w = (1, 1)$ and $b = −1$: (1, 0) and (0, 1) lie on that line, and give 0.
              $w = (2, 2)$ and $b = −1$: That puts (1, 0) and (0, 1) on the side of $d = 1$, as for OR.
              $w = (0, 0)$ and $b = 0$: Every row gives 0, which is not above 0.
            hint: Put each of the four rows in. A 0 does not pass.
            why: >
              With $w = (2, 2)$ and $b = −3$ the rows give 3, 1, 1 and 1, all above 0. One such line is
              proof enough that the classes are linearly separable.
      b:
        question: >
          Run the perceptron rule to its end on these points, from $w = (0, 0)$ and $b = 1$. Take the
          rows in a cycle, going on with the next after an update. Where $d·(⟨w, x⟩ + b) ≤ 0$, add $d·x$
          to $w$ and $d$ to $b$. (The sheet says to use the data of part $d$, but means these, of part $a$.)
        method: perceptron
        given: {data: and, w: 0 0, b: 1}
        ask: [update.1.*, update.2.*, update.3.*, w, b, updates]
        final: [w, b]
        note:
          - >
            The sheet points to the data of part (d) here. That is XOR, on which the run has no end,
            so the data of part (a) must be meant.
          - >
            With the sheet's test < 0, this run would stop after one update at $w = (0, 0)$ and $b = 0$,
            which separates nothing.
      c:
        question: >
          On these points the perceptron rule ends at $w = (2, 3)$ and $b = −4$. Find the margin of that
          line: the least $d·(⟨w, x⟩ + b)$, and the same as a distance. Then find the largest margin
          that any line has.
        method: margin
        given: {data: and, w: 2 3, b: -4}
        ask: [functional, geometric, best]
        final: [functional, geometric]
        note: The perceptron stops at the first line that separates, which need not be the best.
      d:
        kind: proof
        reuse: [perceptron/xor-proof]
      e:
        kind: proof
        reuse: [perceptron/convergence, perceptron/and-bound]
        final: [convergence.order]
