format: 1
exercises:
  - id: pca/oja-proof
    title: Derive Oja's rule
    kind: proof
    derivation: oja
    question: >
      A neuron has weights $w$ of length 1 and the output $y = ⟨w, x⟩$. Hebb's rule gives
      $v = w + γ·y·x$, and the new weights are $w′ = v/‖v‖$. The learning rate $γ$ is small, so
      leave out all terms in $γ²$ and higher powers.
    asks:
      length:
        ask: To first order in $γ$, what is $‖v‖²$?
        symbols: [gamma, y]
        formula: 1 + 2*gamma*y^2
        hints:
          - Expand $‖w + γ·y·x‖²$.
          - $‖v‖² = ‖w‖² + 2·γ·y·⟨w, x⟩ + γ²·y²·‖x‖²$.
          - $‖w‖² = 1$ and $⟨w, x⟩ = y$, and the term in $γ²$ is left out.
        wrong:
          one-output:
            formula: 1 + 2*gamma*y
            what: leaving out a factor y
            cure: The inner product ⟨w, x⟩ also equals y.
      factor:
        ask: What is $1/‖v‖$, as a polynomial of the first degree in $γ$?
        symbols: [gamma, y]
        formula: 1 - gamma*y^2
        hints:
          - Expand $1/√(1 + t)$ around $t = 0$.
          - $1/√(1 + t) ≈ 1 − t/2$.
          - Here $t = 2·γ·y²$.
        wrong:
          root-left-out:
            formula: 1 - 2*gamma*y^2
            what: expanding 1/‖v‖²
            cure: Take the square root of ‖v‖² first.
          not-expanded:
            formula: 1/sqrt(1 + 2*gamma*y^2)
            what: stopping before the Taylor expansion
            cure: Expand your expression around γ = 0.
      rule:
        ask: What is $w′$, as a polynomial of the first degree in $γ$?
        symbols: [w, x, y, gamma]
        formula: w + gamma*y*(x - y*w)
        hints:
          - Multiply $v$ by $1/‖v‖$.
          - $w′ ≈ (w + γ·y·x)·(1 − γ·y²)$.
          - Expand the product into four terms, and leave out the term in $γ²$.
        wrong:
          hebb:
            formula: w + gamma*y*x
            what: giving Hebb's rule
            cure: Multiply by 1/‖v‖. This adds a term that limits the length of the weights.
          square-kept:
            formula: (w + gamma*y*x)*(1 - gamma*y^2)
            what: keeping the term in γ²
            cure: Expand the product, and leave out the term in γ².
