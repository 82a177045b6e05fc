format: 1
exercises:
  - id: neural/backprop-order
    title: One step of backpropagation
    kind: concept
    question: Order the work that backpropagation does for one example.
    order:
      - Work out the hidden neurons' outputs
      - Work out the network's outputs
      - Work out the output neurons' deltas
      - Work out the hidden neurons' deltas
      - Change the weights from the inputs to the hidden neurons
    hint: Signals go one way, and errors the other.
    why: >-
      The forward pass gives the outputs. Deltas then flow back, through the weights as they were
      before this step.

  - id: neural/backprop-linear-layers
    title: Layers with no bend
    kind: concept
    claim: A network of several layers, all with the activation $f(ξ) = ξ$, can compute XOR.
    right: False, its layers make one linear map
    wrong:
      True, a hidden layer is all that XOR requires: The hidden layer has to be non-linear.
      True, if the hidden layer is made wide enough:
        Any number of linear functions add up to a linear function.
      False, XOR takes at least two hidden layers:
        One hidden layer of two non-linear neurons is enough.
    hint: What is a linear function of a linear function?
    why: >-
      The product of the weight matrices is one matrix, so the network is no stronger than a single
      layer.

  - id: neural/backprop-smooth
    title: Why a sigmoid
    kind: concept
    question: Why does backpropagation use a sigmoid in place of the perceptron's step function?
    right: The step's derivative is zero wherever it exists
    wrong:
      The step function is linear, so layers would add nothing:
        A step is non-linear, and layers of steps can compute XOR.
      The sigmoid gives the error a single minimum:
        The error of a layered network can still have many.
      The step's output is not bounded: It takes just two values.
    hint: Every delta has a factor f′(ξ).
    why: >-
      With a flat activation, a small change of a weight changes nothing, so there is no gradient to
      follow.

  - id: neural/backprop-minus
    title: The minus in the update
    kind: concept
    question: In $Δw = −η·∂E/∂w$, what is the minus sign for?
    right: The gradient points to where the error rises
    wrong:
      The signal is being sent backwards through the net:
        The sign would be there for a single neuron too.
      The weights have to shrink at every step: A weight grows whenever its derivative is negative.
      The error is defined as $y − d$ and not $d − y$:
        The difference is squared, so $E$ is the same either way.
    hint: Which way is downhill?
    why: >-
      Gradient descent steps against the gradient of $E = ½·Σ (y − d)²$, summed over patterns and
      output neurons.

  - id: neural/backprop-hidden-blame
    title: An error with no target
    kind: concept
    question: A hidden neuron $j$ has no target. With $Δw_ij = η·δ_j·y_i$, what is its $δ_j$?
    right: $f′(ξ_j)·Σ δ_k·w_jk$, over the neurons $k$ that it feeds
    wrong:
      $−f′(ξ_j)·Σ δ_k·w_jk$, over the neurons $k$ that it feeds:
        Some notes have this minus, but each $δ_k$ carries the sign already.
      $f′(ξ_j)·Σ δ_i·w_ij$, over the neurons $i$ that feed it: Errors come from the side of the outputs.
      $f′(ξ_j)·(d − y_j)$, with the target $d$ of the whole network:
        The target is for the output. A hidden neuron need not resemble it.
    hint: By the chain rule, j affects E through every neuron that it feeds.
    why: Each later delta comes back along the weight that carried j's output forward.

  - id: neural/backprop-factors
    title: The chain rule, link by link
    kind: concept
    question: >-
      For a sigmoid output neuron $j$ with $E = ½·(y_j − d_j)²$, match each derivative with its value.
    pairs:
      $∂E/∂y_j$: $y_j − d_j$
      $∂y_j/∂ξ_j$: $y_j·(1 − y_j)$
      $∂ξ_j/∂w_ij$: $y_i$
      $∂ξ_j/∂y_i$: $w_ij$
    hint: The potential is ξ_j = Σ w_ij·y_i.
    why: >-
      The first three multiply to $∂E/∂w_ij$. The fourth is what carries the error back to the layer
      before.

  - id: neural/backprop-saturation
    title: Sure and wrong
    kind: concept
    question: >-
      A sigmoid output is 0.999 where the target is 0. Under the squared error, how fast do its
      weights learn from this example?
    right: Slowly, as the sigmoid is nearly flat there
    wrong:
      Quickly, as the error is nearly the largest possible:
        The error is multiplied by $y·(1 − y)$, which is about 0.001.
      Not at all, as a target of 0 makes the delta 0: The delta has the factor $d − y$, and not $d$.
      At the usual pace, which the rate alone sets:
        The change is the rate times the delta times the input.
    hint: Work out y·(1 − y)·(d − y).
    why: The delta is about −0.001, against −0.125 at an output of 0.5. The neuron is saturated.

  - id: neural/backprop-equal-start
    title: The first weights
    kind: concept
    question: Why are a network's weights started at small random values, and not all at one value?
    right: Hidden neurons that start alike would stay alike
    wrong:
      Random weights make sure of the global minimum: Descent can still end in a local one.
      Equal weights are already a minimum of the error:
        In general they are not. They change, but in step.
      Random weights lie nearer to the solution: They know nothing of the solution.
    hint: Compare the deltas of two hidden neurons with identical weights.
    why: They would get the same outputs and the same updates for ever, and act as one neuron.

  - id: neural/backprop-minimum
    title: Where descent ends
    kind: concept
    claim: Backpropagation with a small enough rate can still end far from the least possible error.
    right: True, it follows the local slope and can settle in a dip
    wrong:
      True, it can only make a rough guess at the gradient:
        The chain rule gives the gradient exactly.
      False, a squared error has just one minimum:
        It is quadratic in the outputs, but not in the weights.
      False, the perceptron's convergence theorem applies:
        That covers a single neuron on separable data.
    hint: What does the gradient know about distant weights?
    why: The error surface has local minima and plateaus, so the result depends on the start.

  - id: neural/backprop-in-words
    title: Backpropagation in words
    kind: concept
    question: Describe how a layered network is trained by backpropagation.
    points:
      - >-
        Each neuron gives $y = f(ξ)$, where $ξ$ is the weighted sum of its inputs and $f$ is
        differentiable.
      - The error $E = ½·Σ (y − d)²$ is lowered by steps against its gradient.
      - An output neuron has $δ_j = (d_j − y_j)·f′(ξ_j)$.
      - A hidden neuron has $δ_j = f′(ξ_j)·Σ δ_k·w_jk$, over the next layer.
      - Each weight changes by $η·δ_j·y_i$, and this is repeated over the training set.
    hint: Give the forward pass, the error, two kinds of delta and the update.
    why: It is the chain rule, arranged so that each layer reuses the deltas of the next.

  - id: neural/hopfield-weights
    title: The weights of a Hopfield network
    kind: concept
    question: Which statements hold for the weights of a Hopfield network that stores ±1 patterns?
    right:
      - The weight from $i$ to $j$ equals that from $j$ to $i$
      - No neuron has a weight to itself
    wrong:
      They are found by many passes of gradient descent:
        One Hebbian sum over the patterns sets them.
      They change while a pattern is being recalled:
        Recall changes the states, and leaves the weights.
      They link each layer only to the next:
        "There are no layers: each neuron is linked to all the others."
    hint: Look at w_ij = Σ x_i·x_j, and at its one exception.
    why: The Hebbian sum is symmetric, and it is used for $i ≠ j$, with $w_ii = 0$.

  - id: neural/fire-together
    title: A rule from biology
    kind: concept
    about: hopfield
    question: >-
      A weight is strengthened when the two neurons that it links are active together. What is this
      rule called?
    term: Hebb's rule
    hint: It is named after a Canadian psychologist.
    why: >-
      With ±1 patterns, each pattern adds 1 to a weight if the two neurons agree, and subtracts 1 if
      they differ.

  - id: neural/hopfield-settles
    title: Why recall ends
    kind: concept
    question: Why does a Hopfield network, updated one neuron at a time, always settle?
    right: Each flip lowers the energy, and the states are finite in number
    wrong:
      Each flip brings the state one bit nearer to the right stored pattern:
        It may settle in a state that was never stored.
      Each neuron is allowed to flip once at most: A neuron may flip back after others have changed.
      The energy falls until it has reached zero: It usually ends below zero, at a local minimum.
    hint: Could a state ever be visited twice?
    why: >-
      With symmetric weights and a zero diagonal, a flip lowers $E = −½·Σ w_ij·s_i·s_j$. So no state
      can recur.

  - id: neural/hopfield-together
    title: All neurons at once
    kind: concept
    claim: >-
      A Hopfield network is also sure to settle if all its neurons are updated at the same moment.
    right: False, it can swing between two states for ever
    wrong:
      True, symmetric weights make the energy fall:
        The proof needs the other neurons to stand still during a flip.
      True, it does the same updates in less time:
        Each neuron then acts on states that are changing under it.
      False, its energy can then fall without limit:
        There are finitely many states, so the energy is bounded.
    hint: Take two neurons with w₁₂ = 1, in the state (1, −1).
    why: Each copies the other, giving (−1, 1) and then (1, −1) again.

  - id: neural/hopfield-negative
    title: The negative of a pattern
    kind: concept
    claim: >-
      If a pattern is a stable state of a Hopfield network with zero thresholds, so is the pattern
      with every sign reversed.
    right: True, every field changes sign along with the states
    wrong:
      True, every state of such a network is a stable one:
        Most states are not, which is how noise gets removed.
      False, the stable states are just the stored patterns:
        There are spurious ones too, such as mixtures of patterns.
      False, the reversed pattern has the opposite energy:
        The two signs cancel in $s_i·s_j$, so the energy is the same.
    hint: Replace s by −s in h_i = Σ w_ij·s_j.
    why: >-
      Each neuron still agrees with its field. So a very noisy input can be recalled as the
      negative.

  - id: neural/hopfield-capacity
    title: How much it can store
    kind: concept
    question: >-
      About how many random patterns can a Hopfield network of 100 neurons store by Hebb's rule, and
      still recall with few errors?
    right: 14
    wrong:
      100: Long before one pattern for each neuron, the patterns disturb one another too much.
      4,950: That is the number of weights.
      2¹⁰⁰: That is the number of states, of which few can be stable.
    hint: The capacity is low, and proportional to the number of neurons.
    why: The limit is about 0.14 patterns for each neuron. Beyond it, recall breaks down.

  - id: neural/hopfield-in-words
    title: A Hopfield network in words
    kind: concept
    question: "Describe the Hopfield network: its structure, learning, recall and limits."
    points:
      - Neurons with the states ±1 are all linked, with symmetric weights and none to themselves.
      - "Learning is Hebbian: $w_ij = Σ x_i·x_j$ over the patterns."
      - Recall starts from the noisy input, and sets one neuron at a time to the sign of its field.
      - Every flip lowers the energy, so the network ends in a stable state.
      - >-
        The capacity is low, about 0.14 patterns for each neuron, and some stable states are
        spurious.
    hint: It is a memory that is addressed by content.
    why: >-
      Learning digs a hollow in the energy at each pattern, and recall rolls down into a nearby one.

  - id: neural/kohonen-winner
    title: Who wins
    kind: concept
    question: Which neuron of a Kohonen map wins an input?
    right: The one whose weights are nearest to it
    wrong:
      The one whose place on the grid is nearest to it:
        The input lives in the space of the weights. The grid decides only who the neighbours are.
      The one whose class agrees with it: The map uses no classes.
      The one whose weights are the largest:
        Long weight vectors have no advantage when distance decides.
    hint: Each neuron's weights are a point among the data.
    why: The neurons compete by the distance $‖x − w‖$, and the winner inhibits the rest.

  - id: neural/kohonen-neighbours
    title: Why neighbours learn too
    kind: concept
    question: What does a Kohonen map gain by moving the winner's grid neighbours as well?
    right: Neurons close on the grid come to stand for similar inputs
    wrong:
      The neighbours are driven off to cover other inputs:
        They move towards the input, as the winner does.
      The error is passed back to the earlier layers:
        There is one layer, and no target to give an error.
      The neurons come to sit at equal distances throughout the input space:
        They crowd where the data are dense.
    hint: Without it, the method is k-means done one row at a time.
    why: Pulling neighbours along orders the grid, so that it becomes a map of the data.

  - id: neural/kohonen-schedule
    title: As training goes on
    kind: concept
    question: >-
      How should the rate $α(t)$ and the neighbourhood of a Kohonen map change during training?
    right: Both should shrink
    wrong:
      Both should grow: Late large steps would undo the order that has formed.
      The rate should shrink and the neighbourhood grow:
        A wide neighbourhood at the end pulls all the neurons together.
      Both should stay constant: The weights would keep jumping after each input.
    hint: First the rough layout, then the detail.
    why: >-
      Wide, strong updates unfold the map. Narrow, weak ones then tune each neuron and let it
      settle.

  - id: neural/kohonen-full-step
    title: A rate of one
    kind: concept
    question: In $Δw = α·h·(x − w)$, the winner has $h = 1$. Where does it end up if $α = 1$?
    right: Exactly on the input
    wrong:
      Halfway to the input: That takes $α = 1/2$.
      At its old place plus the input: The step is $x − w$, and not $x$ as in the perceptron rule.
      As far beyond the input as it was short of it: That takes $α = 2$.
    hint: Add the change to w.
    why: $w + (x − w) = x$. In general the neuron covers the share $α·h$ of its way to the input.

  - id: neural/four-learners
    title: Four networks
    kind: concept
    about: [backprop, hopfield, kohonen]
    question: Match each network with its usual job.
    pairs:
      A layered network with backpropagation: Learning a non-linear function from target outputs
      A Hopfield network: Restoring a stored pattern from a noisy copy
      A Kohonen map: Laying unlabelled data out on a grid
      LVQ1: Classifying by a few labelled prototypes
    hint: Two of them use a teacher, and two are competitive.
    why: >-
      LVQ1 is the supervised relative of the Kohonen map: the winner alone moves, towards or away
      according to its class.
