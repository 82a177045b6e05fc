format: 1
exercises:
  - id: networks/degree-shape
    title: The degrees of a scale-free network
    kind: concept
    about: network
    question: What do the degrees in a scale-free network look like?
    right: Most are small, and a few are enormous
    wrong:
      Most lie close to the mean, in a bell shape: That is a random graph.
      All are about equally common, up to the largest:
        The share of nodes falls steeply with the degree.
      Most are large, and a few are tiny: Well-linked nodes are the rare ones.
    hint: Think of airports, or of pages on the web.
    why: The shares follow a power law $P(k) ∝ k^−γ$, whose long tail leaves room for hubs.

  - id: networks/well-linked
    title: The best-linked nodes
    kind: concept
    about: network
    question: What is a node called that has far more links than most others in its network?
    term: hub
    hint: Airlines use the same word.
    why: Such nodes hold a scale-free network together, and keep its paths short.

  - id: networks/straight-line
    title: Recognising a power law
    kind: concept
    about: network
    question: On which axes is $P(k) = C·k^−γ$ a straight line?
    right: $log P(k)$ against $log k$
    wrong:
      $log P(k)$ against $k$: That straightens an exponential, whose tail is much thinner.
      $P(k)$ against $log k$: $P(k)$ would still flatten out towards 0.
      $P(k)$ against $k$: That shows a steep curve with a long tail.
    hint: Take the logarithm of both sides.
    why: $log P(k) = log C − γ·log k$, a line of slope $−γ$.

  - id: networks/why-the-name
    title: Doubling the degree
    kind: concept
    about: network
    question: >-
      With $P(k) ∝ k^−3$, nodes of degree 20 are 8 times rarer than those of degree 10. How much rarer
      is degree 200 than degree 100?
    right: 8 times
    wrong:
      80 times: The ratio depends on the factor between the degrees, not on their size.
      2 times: That would need the exponent 1.
      8¹⁰ times:
        That is how an exponential tail behaves, where the difference of the degrees counts.
    hint: Work out P(2k)/P(k).
    why: >-
      Doubling the degree divides the share by 2³ at every scale, which is why such networks are
      called scale-free.

  - id: networks/ingredients
    title: How hubs arise
    kind: concept
    about: network
    question: Which two assumptions make up the Barabási-Albert model?
    right:
      - New nodes keep being added
      - Links go more often to nodes that have many
    wrong:
      Every pair of nodes is linked with one probability:
        That is the random graph, which has no hubs.
      Some nodes are named as hubs at the start:
        Hubs emerge by themselves, mostly among the early nodes.
      Links go to the nodes that lie nearest: The model has no distances.
    hint: One is about time, and one about choice.
    why: Growth with preferential attachment gives a power law with the exponent 3.

  - id: networks/rich-nodes
    title: Links attract links
    kind: concept
    about: network
    question: >-
      A new node picks its neighbours with probabilities proportional to their degrees. What is this
      mechanism called?
    term: preferential attachment
    hint: Newcomers favour those who are popular already.
    why: An early lead feeds on itself, and so a few nodes grow into hubs.

  - id: networks/failures
    title: Accidents and attacks
    kind: concept
    about: network
    claim: >-
      A scale-free network withstands the loss of random nodes much better than the loss of its
      best-linked ones.
    right: True, a random node is nearly always a minor one
    wrong:
      True, each node has many spare links to fall back on: Most nodes have very few links.
      False, the damage depends on the number of nodes lost: A hub takes a great many links with it.
      False, random losses strike the hubs most often:
        A random link tends to lead to a hub, but a random node is seldom one.
    hint: What kind of node does a random choice hit?
    why: The hubs carry the connections. Chance rarely hits them, and an attack aims at them.

  - id: networks/immunise
    title: Whom to vaccinate
    kind: concept
    about: network
    question: >-
      An infection spreads over a scale-free network of contacts, and there is vaccine for 5% of the
      people. Who should get it, to slow the spread most?
    right: Those with the most contacts
    wrong:
      A sample drawn at random: That mostly reaches people with few contacts, and leaves the hubs.
      Those with the fewest contacts: They are the least likely to catch it or to pass it on.
      Those with the mean number of contacts:
        The mean is small, and the spread is driven by the tail.
    hint: Through whom do most paths run?
    why: Hubs are infected early and infect many, so protecting them cuts the most routes.

  - id: networks/in-words
    title: Scale-free networks in words
    kind: concept
    about: network
    question: >-
      Explain what a scale-free network is, how one arises, and what follows from its structure.
    points:
      - Its degrees follow a power law, $P(k) ∝ k^−γ$.
      - Most nodes have few links and a few hubs have very many, unlike in a random graph.
      - It can arise by growth with preferential attachment.
      - It is robust to random failures, and vulnerable to attacks on its hubs.
      - An example, such as links on the web, citations or airline routes.
    hint: Begin with the distribution of the degrees.
    why: The long tail of the degrees explains both the hubs and the uneven robustness.
