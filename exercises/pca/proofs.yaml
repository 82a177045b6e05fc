format: 1
exercises:
  - id: pca/oja-proof
    title: Derive Oja's rule
    kind: proof
    derivation: oja
    question: >
      A neuron has weights $w$ of length 1 and the output $y = ⟨w, x⟩$. Hebb's rule gives
      $v = w + γ·y·x$, and the new weights are $w′ = v/‖v‖$. Drop all terms in $γ²$ and higher.
    asks:
      length:
        ask: To first order in $γ$, what is $‖v‖²$?
        symbols: [gamma, y]
        formula: 1 + 2*gamma*y^2
        hints:
          - Multiply out ‖w + γ·y·x‖².
          - It is ‖w‖² + 2·γ·y·⟨w, x⟩ + γ²·y²·‖x‖².
          - ‖w‖² = 1 and ⟨w, x⟩ = y, and the last term is dropped.
        wrong:
          one-output:
            formula: 1 + 2*gamma*y
            what: losing a factor y
            cure: The inner product ⟨w, x⟩ is y too.
      factor:
        ask: What is $1/‖v‖$, as a polynomial of the first degree in $γ$?
        symbols: [gamma, y]
        formula: 1 - gamma*y^2
        hints:
          - Expand 1/√(1 + t) around t = 0.
          - 1/√(1 + t) ≈ 1 − t/2.
          - Here t = 2·γ·y².
        wrong:
          root-left-out:
            formula: 1 - 2*gamma*y^2
            what: expanding 1/‖v‖²
            cure: Take the root first.
          not-expanded:
            formula: 1/sqrt(1 + 2*gamma*y^2)
            what: stopping before the Taylor expansion
            cure: Expand it around γ = 0.
      rule:
        ask: What is $w′$, as a polynomial of the first degree in $γ$?
        symbols: [w, x, y, gamma]
        formula: w + gamma*y*(x - y*w)
        hints:
          - Multiply v by 1/‖v‖.
          - w′ ≈ (w + γ·y·x)·(1 − γ·y²).
          - Of the four terms, drop the one in γ².
        wrong:
          hebb:
            formula: w + gamma*y*x
            what: giving Hebb's rule
            cure: Normalising adds a term that pulls the weights back.
          square-kept:
            formula: (w + gamma*y*x)*(1 - gamma*y^2)
            what: keeping the term in γ²
            cure: Multiply out, and drop it.
