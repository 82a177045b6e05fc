title: A scale-free network

options:
  hub: A hub has at least this many times the mean degree.
  k-min: The smallest degree to which the power law is fitted.
  spins: A random number between 0 and 1 for each new link.

sections:
  degrees: Degrees
  the-degree-distribution: The degree distribution
  the-exponent: The exponent
  one-step-of-preferential-attachment: One step of preferential attachment

size: The network has $N = {n}$ nodes and $L = {links}$ {links:?link|links}.
degree: The degree $k$ of a node is the number of its links. Each link adds 1 to the degrees
  of two nodes, so the mean degree $⟨k⟩$ counts every link twice.
hub-rule: There is no standard definition of a hub. Here a hub has at least {factor} times the
  mean degree, so $k ≥ {bar}$. Use --hub to change the factor.
hub: '{v} $(k = {k})$'
distribution: $N_k$ is the number of nodes with degree $k$, and $P(k)$ is their relative frequency.
start-of-tail: A power law rarely holds for the lowest degrees. By the Kolmogorov-Smirnov distance,
  it fits best for the degrees from $k_min = {least}$ up. Use --k-min to choose another value.
log-log-line: In a scale-free network the degrees follow a power law, $P(k) ≈ C·k^−γ$, where
  $C$ is a constant. So $log P(k) ≈ log C − γ·log k$, which is a line with slope $−γ$ on log-log
  axes. Fit this line by least squares to the $m = {m}$ different degrees from $k_min = {least}$
  up.
line-is-biased: Least squares gives every point the same weight, whether the point represents
  one node or a thousand, so its estimate of $γ$ is biased. Maximum likelihood instead gives
  the same weight to each of the $n = {n}$ nodes with $k ≥ k_min$.
approximation: With a calculator, use the approximation of Clauset, Shalizi and Newman.
rough: With a calculator, use the approximation of Clauset, Shalizi and Newman. It can be inaccurate
  when $k_min$ is less than {limit}, as it is here.
exact-law: For whole-number degrees, the exact power law is $P(k) = k^−γ/ζ(γ, k_min)$, where
  the zeta function $ζ$ is the sum of $k^−γ$ over all $k ≥ k_min$. The exact estimate maximises
  the log-likelihood $−n·ln ζ(γ, k_min) − γ·Σ N_k·ln k$. There is no formula for this maximum,
  so a computer finds it numerically.
estimates-differ: Courses estimate $γ$ in different ways, so say which estimate you use.
preference: >-
  A new node links to an existing node with a probability $Π$ that is proportional to the degree
  of that node. So nodes with many links tend to gain the most new links. For {node}, which
  has the highest degree:
wheel: Calculate the cumulative probabilities. {rule}
picked-again: A node that is picked more than once gets only one new link.

columns:
  node: node
  running: cumulative probability
  picked-by: picked by
  degree: degree $k$
  line: fitted line

figures:
  degrees: Nodes by degree
  log-log: The degrees on log-log axes

conclusions:
  no-hub: The mean degree is {mean} and the highest degree is {top}, so there is no hub.
  hubs: The mean degree is {mean}, and the {n:?hub is|hubs are} {named}.
  many-hubs: The mean degree is {mean}. There are {n} hubs. The largest are {named}.
  no-fit: No power law can be fitted, because a fit needs at least two different degrees with
    $k ≥ k_min$.
  line-does-not-fall: The log-log line gives $γ = {gamma}$. Maximum likelihood gives {likeliest},
    and its approximation gives {approximate}. The line does not decrease, so the degree distribution
    does not have the shape of a power law.
  too-few-nodes: The log-log line gives $γ = {gamma}$. Maximum likelihood gives {likeliest},
    and its approximation gives {approximate}. The fit uses too few nodes to show whether a
    power law holds.
  prefer-likelihood: The log-log line gives $γ = {gamma}$. Maximum likelihood gives {likeliest},
    and its approximation gives {approximate}. Prefer the maximum-likelihood estimate. It is
    meaningful only if the log-log points lie close to a line.
  attached: With the random {n:?number|numbers} {spins}, the new node links to {names}, whose
    {m:?degree increases|degrees increase} to {raised}.

steps:
  degrees:
    ask: What are the degrees of {nodes}, in that order?
    idea: The degree of a node is the number of its links.
    rule: Every link adds 1 to the degrees of two nodes, so the degrees add up to twice the
      number of links.
    working: Count how often each node appears in the list of links. The counts add up to {ends}.
  mean:
    symbol: ⟨k⟩
    ask: What is the mean degree?
    idea: Divide the sum of the degrees by the number of nodes. Each link adds 2 to that sum.
  hubs:
    ask: Which nodes are hubs, with at least {factor} times the mean degree?
    idea: Multiply the mean degree by {factor}, and compare each node's degree with the result.
    rule: Keep the nodes with $k ≥ {factor}·⟨k⟩$.
    working: The mean degree is {mean}, so keep the nodes with $k ≥ {bar}$.
  occurring:
    ask: Which different degrees occur? List them in increasing order.
    idea: Several nodes may have the same degree.
    rule: List each degree once.
    working: Sort the degrees of the {n} nodes, and remove the duplicates.
  distribution:
    symbol: P(k)
    ask: What is the degree distribution $P(k)$, as relative frequencies, for $k$ = {ks}?
    idea: $P(k)$ is the probability that a randomly chosen node has degree $k$. Start by counting
      the nodes of each degree.
  log-k:
    symbol: x
    ask: What is $log₁₀ k$ for $k$ = {ks}?
    idea: The coordinate $x$ of each point is the logarithm of its degree $k$, with base 10.
  log-p:
    symbol: y
    ask: What is $log₁₀ P(k)$ for $k$ = {ks}?
    idea: The coordinate $y$ of each point is the logarithm of $P(k)$, with base 10. It is negative
      when $P(k) < 1$.
  exponent:
    symbol: γ
    ask: What is the exponent $γ$ of $P(k) ∝ k^−γ$, from the least-squares line through the
      log-log points for $k$ = {ks}?
    idea: On log-log axes a power law is a straight line, and its slope is $−γ$.
    rule: $γ = −(m·Σxy − Σx·Σy)/(m·Σx² − (Σx)²)$ for the $m$ points with $x = log k$ and $y
      = log P(k)$.
  approximate:
    symbol: γ_approx
    ask: What is the approximate maximum-likelihood estimate of $γ$, from the nodes with degree
      at least {least}? Use the formula with $k_min − ½$.
    idea: Start by adding $ln(k/(k_min − ½))$ over these nodes, with one term for each node.
  likeliest:
    symbol: γ_ML
    ask: What is the maximum-likelihood estimate of $γ$, from the nodes with degree at least
      {least}? The exact value needs a computer, so the approximation with $k_min − ½$ in the
      formula is accepted too.
    idea: For the approximation, start by adding $ln(k/(k_min − ½))$ over these nodes, with
      one term for each node.
    rule: The exact estimate maximises $−n·ln ζ(γ, k_min) − γ·Σ N_k·ln k$. The approximation
      is {symbols}.
    working: The approximation is {numbers}.
  chance:
    symbol: Π({node})
    ask: Under preferential attachment, what is the probability that the first new link goes
      to {node}?
    idea: The probability of a node is proportional to its degree, and the probabilities of
      all nodes add up to 1.
  attached:
    ask: The interval from 0 to 1 is divided among the nodes in the order {nodes}. The length
      of each part is the probability that its node gets the link. Which {n:?node does|nodes
      do} the random {n:?number|numbers} {spins} pick?
    idea: Find where the part of each node ends, and then find the part that contains each random
      number.
    rule: Calculate the cumulative probabilities. {rule}
    working: Multiply each random number by $Σk = {ends}$, and compare {scaled} with the cumulative
      sums of the degrees.

mistakes:
  one-end:
    what: Each link was counted only once in the sum of the degrees.
    advice: Count each link twice, because it adds 1 to the degrees of two nodes.
  divided-by-links:
    what: The counts were divided by the number of links.
    advice: Divide by the number of nodes.
  counts-for-shares:
    what: The numbers of nodes were given instead of their relative frequencies.
    advice: Divide each count by the number of all nodes.
  slope-for-exponent:
    what: The slope of the line was given as the exponent.
    advice: The slope is $−γ$, so change its sign.
  no-logarithms:
    what: The line was fitted to $k$ and $P(k)$, without logarithms.
    advice: Fit the line to $log k$ and $log P(k)$. A power law is a straight line on log-log
      axes.
  other-estimate:
    what: The exponent was estimated by another method.
    advice: Use the method that the question names.
  exact-estimate:
    what: The likelihood was maximised exactly, as a computer does it.
    advice: Use the method that the question names.
  uniform:
    what: Every node was given the same probability.
    advice: In preferential attachment, make the probability of each node proportional to its
      degree.

stories:
  airports: The nodes are airports, and a link is a direct flight. Links have no direction.
  researchers: The nodes are researchers, and a link is a joint paper. Links have no direction.
  routers: The nodes are routers, and a link is a cable. Links have no direction.
  proteins: The nodes are proteins, and a link means that two proteins interact. Links have
    no direction.

errors:
  k-min-too-high: No node has a degree of {k_min} or more. Set --k-min to {top} or less.
