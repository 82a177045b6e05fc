format: 1
exercises:
  - id: dependence/fisher-formulas
    title: Fisher's two formulas
    kind: proof
    derivation: fisher-formulas
    question: >
      A 2×2 table has the rows $(a, b)$ and $(c, d)$, and $n = a + b + c + d$ cases. With its totals
      fixed and the attributes independent, its probability is
      $p = C(a + b, a)·C(c + d, c)/C(n, a + c)$. Write $p$ using only factorials.
    asks:
      row:
        ask: "Fill the gap: $C(a + b, a) = (a + b)!/(___)$"
        symbols: [a, b]
        positive: [a, b]
        formula: a!*b!
        hints:
          - The binomial coefficient counts the ways to choose $a$ things out of $a + b$.
          - $C(m, k) = m!/(k!·(m − k)!)$.
          - Here $m$ is $a + b$ and $k$ is $a$, so $m − k$ is $b$.
        wrong:
          ordered:
            formula: b!
            what: counting ordered choices
            cure: The order of the chosen cases does not matter.
      table:
        ask: "Fill the gap: $p = ___/(n!·a!·b!·c!·d!)$"
        symbols: [a, b, c, d, n]
        positive: [a, b, c, d, n]
        where: {n: a + b + c + d}
        formula: (a + b)!*(c + d)!*(a + c)!*(b + d)!
        hints:
          - Write all three coefficients with factorials.
          - Dividing by $C(n, a + c)$ is multiplying by $(a + c)!·(n − a − c)!/n!$.
          - The numerator has a factorial for each row total and each column total.
        wrong:
          rows-only:
            formula: (a + b)!*(c + d)!
            what: leaving out the totals of the columns
            cure: Write the third coefficient with factorials too. It contains the column totals.
