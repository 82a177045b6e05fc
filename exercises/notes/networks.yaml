passages:
  - title: Degrees and hubs
    methods: [network]
    text:
      - >-
        The degree k of a node is the number of its links. In a random graph nearly all degrees lie
        close to the mean. In a scale-free network most nodes have few links, and a few hubs have
        very many. The web, citations and airline routes are the usual examples, though how closely
        real networks fit is debated.
      - method: network
        given:
          edges: links
        example: the network “links” has N = 12 nodes and L = 12 links.
        steps: [mean, distribution]

  - title: The power law
    text:
      - >-
        The share of nodes with degree k is P(k) ≈ C·k^−γ, often with γ between 2 and 3. On log-log
        axes that is a straight line of slope −γ. Doubling k divides P(k) by 2^γ wherever you start,
        so no degree sets a typical scale.
      - >-
        The slope of a fitted line is a biased estimate of γ. Maximum likelihood is better, but its
        exact value needs a computer. For the n nodes with k ≥ k_min, it is approximately
        1 + n/Σ ln(k/(k_min − ½)). This approximation is rough for k_min under 6.

  - title: Growth and preferential attachment
    text:
      - The Barabási-Albert model shows how hubs can arise. It gives γ = 3.
      - procedure:
          - Begin with a few linked nodes.
          - Add one node at a time, with a fixed number of links.
          - Attach each link to an old node with a probability proportional to its degree.
      - method: network
        given:
          edges: links
        formulas: [chance = chance]
      - Early nodes gain links, and links attract more links.

  - title: What follows
    text:
      - list:
          - Paths are short, since they can run through hubs.
          - Random failures do little harm, since they mostly hit minor nodes.
          - An attack on the hubs breaks the network up quickly.
          - Infections spread easily, and protecting the hubs slows them most.

pitfalls:
  - Each link counts at both its ends, so the degrees add up to $2·L$.
  - A straight line with only $P(k)$ on a log scale is an exponential, not a power law.
  - "A small network cannot establish a power law: its tail is a handful of nodes."
