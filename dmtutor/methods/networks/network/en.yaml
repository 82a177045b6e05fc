title: A scale-free network

options:
  edges: Links, as "A-B A-C", or one on each line of a bundled table, a file or -.
  hub: A hub has this many times the mean degree.
  k-min: Fit the power law from this degree up.
  spins: A random number for each new link.

sections:
  degrees: Degrees
  the-degree-distribution: The degree distribution
  the-exponent: The exponent
  one-step-of-preferential-attachment: One step of preferential attachment

size: The network has $N = {n}$ nodes and $L$ = {links:link|links}.
degree: The degree $k$ of a node is the number of its links. Each link counts at both ends.
hub-rule: no rule fixes how many links make a hub. Here it takes {factor} times the mean degree,
  so $k ≥ {bar}$; --hub changes that.
hub: '{v} $(k = {k})$'
distribution: $P(k)$ is the share of the nodes that have degree $k$. There are $N_k$ of them.
start-of-tail: A power law seldom holds for the lowest degrees. Here it fits best from $k_min
  = {least}$, by the Kolmogorov-Smirnov distance; --k-min sets another start.
log-log-line: >-
  In a scale-free network $P(k) ≈ C·k^−γ$, so $log P(k) ≈ log C − γ·log k$: a line of slope
  $−γ$ on log-log axes. Fit it to the $m = {m}$ degrees that occur from $k_min = {least}$ up.
line-is-biased: Every point pulls on the line equally, whether one node or a thousand lie behind
  it, and that biases the slope. Maximum likelihood counts each of the $n$ nodes once instead.
approximation: With a calculator, use the approximation of Clauset, Shalizi and Newman.
rough: With a calculator, use the approximation of Clauset, Shalizi and Newman, which is rough
  for $k_min$ under {limit}.
exact-law: The exact law for whole-number degrees is $P(k) = k^−γ/ζ(γ, k_min)$, where the zeta
  function $ζ$ is the sum of $k^−γ$ from $k_min$ up. The estimate maximises the log-likelihood
  $−n·ln ζ(γ, k_min) − γ·Σ ln k$. No formula gives it, so a computer searches for it.
estimates-differ: courses differ in how they estimate $γ$, so name the estimate that you use.
preference: >-
  A new node links to an old one with a chance Π in proportion to its degree, so well-linked
  nodes gain links fastest. For {node}, which has the highest degree:
wheel: Lay the chances end to end. {rule}
picked-again: A node that is picked again gets no second link.

columns:
  node: node
  running: running total
  picked-by: picked by
  degree: degree $k$
  line: fitted line

figures:
  degrees: Nodes by degree
  log-log: The degrees on log-log axes

conclusions:
  no-hub: The mean degree is {mean} and the highest {top}, so there is no hub.
  hubs: The mean degree is {mean}, and the {n:?hub is|hubs are} {named}.
  many-hubs: The mean degree is {mean}. There are {n} hubs, led by {named}.
  no-fit: No power law can be fitted, as that takes two degrees or more from $k_min$ up.
  line-does-not-fall: The log-log line gives $γ = {gamma}$. Maximum likelihood gives {likeliest},
    and its approximation {approximate}. The line does not fall, so this is not the shape of
    a scale-free network.
  too-few-nodes: The log-log line gives $γ = {gamma}$. Maximum likelihood gives {likeliest},
    and its approximation {approximate}. So few nodes cannot show whether a power law holds.
  prefer-likelihood: The log-log line gives $γ = {gamma}$. Maximum likelihood gives {likeliest},
    and its approximation {approximate}. Prefer maximum likelihood, and trust it only if the
    points lie near a line.
  attached: With the random {n:?number|numbers} {spins}, the new node links to {names}, whose
    {m:?degree rises|degrees rise} to {raised}.

steps:
  degrees:
    ask: What are the degrees of {nodes}, in that order?
    idea: The degree of a node is the number of its links.
    rule: Every link counts at both its ends, so the degrees add up to twice the number of links.
    working: Count how often each node appears in the list of links. The counts add up to {ends}.
  mean:
    symbol: ⟨k⟩
    ask: What is the mean degree?
    idea: Share the ends of all the links among the nodes.
  hubs:
    ask: Which nodes are hubs, with at least {factor} times the mean degree?
    idea: A hub has far more links than the typical node.
    rule: Keep the nodes with $k ≥ {factor}·⟨k⟩$.
    working: Keep the nodes with $k ≥ {factor}·{mean} = {bar}$.
  occurring:
    ask: Which different degrees occur, from the least up?
    idea: Several nodes may have the same degree.
    rule: List each degree once.
    working: Sort the degrees of the {n} nodes, and drop the repeats.
  distribution:
    symbol: P(k)
    ask: What is the degree distribution $P(k)$, as shares of the nodes, for $k$ = {ks}?
    idea: $P(k)$ is the chance that a node picked at random has $k$ links.
  log-k:
    symbol: x
    ask: What is $log₁₀ k$ for $k$ = {ks}?
    idea: On log-log axes, $x$ is the logarithm of $k$.
  log-p:
    symbol: y
    ask: What is $log₁₀ P(k)$ for $k$ = {ks}?
    idea: On log-log axes, $y$ is the logarithm of $P(k)$.
  exponent:
    symbol: γ
    ask: What is the exponent $γ$ of $P(k) ∝ k^−γ$, from the least-squares line through the
      log-log points for $k$ = {ks}?
    idea: Taking logarithms turns the power law into a straight line, and $γ$ into minus its
      slope.
    rule: $γ$ = −(m·Σxy $− Σx·Σy)/(m·Σx² − (Σx)²$) for the $m$ points $x = log k$, $y = log
      P(k)$.
  approximate:
    symbol: γ_approx
    ask: What is the approximate maximum-likelihood estimate of $γ$ from the degrees of {least}
      and more, with $k_min − ½$ in the formula?
    idea: The further the degrees reach above the least one, the smaller the exponent.
  likeliest:
    symbol: γ_ML
    ask: What is the maximum-likelihood estimate of $γ$ from the degrees of {least} and more?
      The exact value needs a computer, so the approximation with $k_min − ½$ in the formula
      is accepted too.
    idea: The further the degrees reach above the least one, the smaller the exponent.
    rule: Exactly, $γ$ maximises $−n·ln ζ(γ, k_min) − γ·Σ ln k$. The approximation is {symbols}.
    working: The approximation is {numbers}.
  chance:
    symbol: Π({node})
    ask: Under preferential attachment, what is the chance that the first new link goes to {node}?
    idea: 'The rich get richer: a node''s chance is in proportion to its degree.'
  attached:
    ask: The nodes share the stretch from 0 to 1 by their chances, in the order {nodes}. Which
      {n:?node does|nodes do} the random {n:?number|numbers} {spins} pick?
    idea: Lay the chances end to end, and see in whose stretch each number falls.
    rule: Take running totals of the chances. {rule}
    working: Multiply by $Σk = {ends}$, and look for {scaled} among the running totals of $k$.

mistakes:
  one-end:
    what: counting each link once
    advice: A link has two ends, and adds to the degree at both.
  divided-by-links:
    what: dividing by the number of links
    advice: $P(k)$ is a share of the nodes.
  counts-for-shares:
    what: giving the numbers of nodes
    advice: Divide each by the number of all nodes.
  slope-for-exponent:
    what: giving the slope itself
    advice: The law is $k$ to the power of minus $γ$, so $γ$ is minus the slope.
  no-logarithms:
    what: fitting the line to $k$ and $P(k)$ themselves
    advice: A power law is straight only when both axes are logarithmic.
  other-estimate:
    what: the other way to estimate $γ$
    advice: Use the one that the question names.
  exact-estimate:
    what: maximising the likelihood exactly, as a computer does
    advice: Use the estimate that the question names.
  uniform:
    what: giving every node the same chance
    advice: That grows a network without preference. Weight each node by its degree.

stories:
  airports: The nodes are airports, and a link is a direct flight. Links have no direction.
  researchers: The nodes are researchers, and a link is a joint paper. Links have no direction.
  routers: The nodes are routers, and a link is a cable. Links have no direction.
  proteins: The nodes are proteins, and a link means that two interact. Links have no direction.

errors:
  k-min-too-high: No node has {k_min} links. Keep --k-min to {top} or less.
