passages:
  - title: Degrees and hubs
    methods: [network]
    text:
      - >-
        The degree $k$ of a node is the number of its links. In a random graph, nearly all degrees
        are close to the mean. In a scale-free network, most nodes have few links, and a few hubs
        have very many. The usual examples are the web, citations and airline routes. Researchers
        disagree about how closely real networks follow this model.
      - method: network
        given:
          edges: links
        example: the network “links” has $N = 12$ nodes and $L = 12$ links.
        steps: [mean, distribution]

  - title: The power law
    text:
      - >-
        In a scale-free network, the proportion of the nodes that have the degree $k$ is
        $P(k) ≈ C·k^−γ$. The exponent $γ$ is often between 2 and 3. When both axes are logarithmic,
        this is a straight line with the slope $−γ$. For every $k$, doubling the degree divides
        $P(k)$ by $2^γ$. The ratio is the same at every scale, which explains the name.
      - >-
        A line fitted by least squares gives a biased estimate of $γ$. The maximum-likelihood
        estimate is better, but its exact value needs a computer. For the $n$ nodes with
        $k ≥ k_min$, it is approximately $1 + n/Σ ln(k/(k_min − ½))$. This approximation can be
        inaccurate if $k_min$ is less than 6.

  - title: Growth and preferential attachment
    text:
      - The Barabási-Albert model shows how hubs can develop. It gives a power law with $γ = 3$.
      - procedure:
          - Begin with a few linked nodes.
          - "Growth: add one node at a time, with a fixed number of links."
          - >-
            Preferential attachment: connect each new link to an existing node, with a probability
            that is proportional to the degree of that node.
      - method: network
        given:
          edges: links
        formulas: [P(link) = chance]
      - >-
        The oldest nodes have the most time to get links, and a node with more links gets new links
        faster. So the oldest nodes often become hubs.

  - title: Properties of scale-free networks
    text:
      - list:
          - Paths between nodes are short, because they can go through hubs.
          - Random failures cause little damage, because most nodes have few links.
          - Removing the hubs quickly splits the network into disconnected parts.
          - >-
            Infections spread easily. Vaccinating the hubs slows them much more than vaccinating
            random nodes.

pitfalls:
  - >-
    Each link adds 1 to the degrees of two nodes. So with $L$ links, the sum of the degrees is
    $2·L$.
  - >-
    If only the axis of $P(k)$ is logarithmic, a straight line shows an exponential distribution,
    not a power law.
  - >-
    A small network cannot show that a power law holds, because it has too few nodes with a large
    degree.
