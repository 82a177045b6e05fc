format: 1
exercises:
  - id: networks/degrees
    title: Degrees and hubs
    levels: [1, 2, 3]
    question: Find the degree distribution and the hubs.
    method: network
    draw: grown
    ask: [degrees, mean, hubs, distribution]
    solution: [Degrees, The degree distribution]
    catches: [one-end, divided-by-links, counts-for-shares]

  - id: networks/exponent
    title: The exponent of a power law
    levels: [2, 3]
    question: Estimate the exponent of the degree distribution from its log-log plot.
    method: network
    draw: grown
    ask: [distribution, log_k, log_p, exponent]
    solution: [Degrees, The degree distribution, The exponent]
    catches: [slope-for-exponent, no-logarithms, other-estimate]

  - id: networks/likelihood
    title: The exponent by approximate maximum likelihood
    levels: [2, 3]
    question: >
      Estimate the exponent of the degree distribution by the approximation
      $γ ≈ 1 + n/Σ ln(k/(k_min − ½))$. The sum is over all $n$ nodes, and $k_min$ is the
      smallest degree.
    method: network
    draw: grown
    ask: [degrees, exponent_approx]
    solution: [Degrees, The exponent]
    catches: [exact-estimate]

  - id: networks/attachment
    title: Preferential attachment
    levels: [1, 2]
    question: A new node is added, with one link chosen by preferential attachment.
    method: network
    draw: grown
    ask: [degrees, chance, attached]
    final: [chance]
    solution: [Degrees, One step of preferential attachment]
    catches: [one-end, uniform]

  - id: networks/two-links
    title: Preferential attachment with two links
    question: Links have no direction. A new node is added, with two links chosen by
      preferential attachment.
    method: network
    given: {edges: links, spins: 0.2 0.62}
    ask: [degrees, mean, hubs, chance, attached]
    solution: [Degrees, One step of preferential attachment]
    catches: [uniform]
