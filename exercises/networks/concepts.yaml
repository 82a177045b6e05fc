format: 1
exercises:
  - id: networks/degree-shape
    title: The degrees in a scale-free network
    kind: concept
    about: network
    question: How are the degrees of the nodes distributed in a scale-free network?
    right: Most degrees are small, and a few are very large
    wrong:
      Most degrees are close to the mean, and a few are far from it: This describes a random graph.
      Small and large degrees are about equally frequent: >-
        “Scale-free” does not mean uniform. The relative frequency decreases quickly as the degree
        increases.
      Most degrees are large, and a few are very small: Nodes with many links are rare.
    hint: Think of the numbers of routes at all the airports of the world.
    why: >-
      The degrees follow a power law, $P(k) ∝ k^−γ$. It decreases much more slowly than an
      exponential function, so a few nodes have very large degrees.

  - id: networks/well-linked
    title: The nodes with the most links
    kind: concept
    about: network
    question: >-
      A node has many more links than most other nodes in its network. What is such a node called?
    term: hub
    hint: Airlines use the same word for an airport where many routes meet.
    why: Hubs keep a scale-free network connected, and make its paths short.

  - id: networks/straight-line
    title: Recognising a power law
    kind: concept
    about: network
    question: Which plot of the power law $P(k) = C·k^−γ$ is a straight line?
    right: $log P(k)$ against $log k$
    wrong:
      $log P(k)$ against $k$:
        This plot is a straight line for an exponential distribution, not for a power law.
      $P(k)$ against $log k$: This plot is a curve that approaches 0.
      $P(k)$ against $k$: This plot is a curve that falls steeply and has a long tail.
    hint: Take the logarithm of both sides of the power law.
    why: >-
      The logarithm gives $log P(k) = log C − γ·log k$. This is a straight line with the slope $−γ$.

  - id: networks/why-the-name
    title: Doubling the degree
    kind: concept
    about: network
    question: >-
      In a network with $P(k) ∝ k^−3$, degree 10 is 8 times as frequent as degree 20. How many times
      as frequent is degree 100 as degree 200?
    right: 8 times
    wrong:
      80 times: The result depends only on the ratio of the two degrees, not on their size.
      2 times: This is the ratio of the degrees. It must still be raised to the power 3.
      8¹⁰ times: >-
        This would be true for an exponential distribution, where the difference of the degrees
        matters.
    hint: Simplify $P(k)/P(2·k)$. Does the result depend on $k$?
    why: >-
      For every $k$, doubling the degree divides $P(k)$ by $2³ = 8$. The ratio is the same at every
      scale, so such a network is called scale-free.

  - id: networks/ingredients
    title: The Barabási-Albert model
    kind: concept
    about: network
    question: Which two assumptions does the Barabási-Albert model make?
    right:
      - New nodes are added over time
      - A node with more links is more likely to get a new link
    wrong:
      Each pair of nodes is linked with the same probability:
        This describes a random graph, which has no hubs.
      Some nodes are chosen as hubs at the start:
        No hubs are chosen. They develop during the growth, mostly from the oldest nodes.
      A new node is linked to the nodes that are nearest to it:
        The model has no distances between nodes.
    hint: >-
      One assumption is about the number of nodes. The other is about how a link chooses its node.
    why: >-
      The two assumptions are growth and preferential attachment. Together they give a power law
      with the exponent 3.

  - id: networks/rich-nodes
    title: How a new node chooses its links
    kind: concept
    about: network
    question: >-
      A new node chooses its neighbours with probabilities that are proportional to their degrees.
      What is this mechanism called?
    term: preferential attachment
    hint: >-
      The name has two words. It says that new nodes prefer some nodes when they join the network.
    why: >-
      With preferential attachment, a node that has more links gets new links faster. So a few nodes
      become hubs.

  - id: networks/failures
    title: Random failures and attacks
    kind: concept
    about: network
    claim: >-
      Removing random nodes damages a scale-free network much less than removing the same number of
      hubs.
    right: True, a randomly chosen node usually has a small degree
    wrong:
      True, nearly every node has many alternative links: Most nodes have very few links.
      False, the damage depends on the number of removed nodes:
        The damage also depends on the degrees. Removing a hub removes very many links.
      False, a random failure usually affects a hub:
        A random link often leads to a hub, but a random node is rarely a hub.
    hint: What degree does a randomly chosen node usually have?
    why: >-
      A random node usually has a small degree, so few paths use it. Many paths go through the hubs,
      so removing the hubs can disconnect the network.

  - id: networks/immunise
    title: Whom to vaccinate
    kind: concept
    about: network
    question: >-
      An infection spreads through a scale-free network of contacts. There is enough vaccine for 5%
      of the people. Who should be vaccinated to slow the infection most?
    right: The people who have the most contacts
    wrong:
      A uniform random sample of the people:
        A random sample contains mostly people with few contacts, and misses most hubs.
      One random contact of each person in a random sample: >-
        This is better than a random sample, because a contact is more often a hub. But it still
        misses some hubs.
      The people in one group who all know each other:
        This protects that group, but the infection still spreads through the hubs outside it.
    hint: Through which nodes do most short paths go?
    why: >-
      Hubs are infected early, and they infect many other people. So vaccinating the hubs removes
      the most paths of infection.

  - id: networks/in-words
    title: Scale-free networks in words
    kind: concept
    about: network
    question: Explain what a scale-free network is, how it can develop, and which properties it has.
    points:
      - The degrees follow a power law, $P(k) ∝ k^−γ$.
      - Most nodes have few links, and a few hubs have very many. A random graph has no hubs.
      - Such a network can develop by growth with preferential attachment.
      - It is robust to random failures, but vulnerable to attacks on its hubs.
      - Examples are the links between web pages, citations and airline routes.
    hint: Begin with the degree distribution.
    why: >-
      The power law explains why there are hubs. The hubs explain why random failures and attacks
      have such different effects.
