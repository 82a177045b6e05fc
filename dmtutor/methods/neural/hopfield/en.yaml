title: The Hopfield network

options:
  patterns: The patterns to store, as "1 -1 1; 1 1 -1".
  state: The state to start from.

sections:
  the-weights: The weights
  recall: Recall
  the-result: The result

hebbs-rule: >-
  By Hebb's rule, $w_ij = Σ x_i·x_j$ over the stored patterns. For example:
matrix-left-out: The {n}×{n} matrix is left out. --full shows it.
undivided-weights: some books divide the weights by the number of neurons or of patterns. That
  divides the fields and the energy too, and leaves the recall as it is.
zero-diagonal: some notes give Hebb's formula with no condition. It holds for $i ≠ j$ and patterns
  of ±1, and the diagonal is $w_ii = 0$.
update-rule: one neuron at a time, in order, takes the sign of its field $h_i = Σ w_ij·s_j$.
  At a field of 0 it keeps its state, where some books set +1.
fields-of-state: >-
  The state $s = {s}$ has the fields $h = {h}$, so its energy $−½·Σ w_ij·s_i·s_j$ is:
must-rest: A neuron that flips lowers $E$ by $2·|h_i|$, so the recall must come to rest.
pass-leads-to: 'Pass {p} leads to $s = {s}$:'
pass-changes-nothing: In pass {p} no field opposes its neuron, so the recall stops.
flips: flips
energy-fell: In {k:flip|flips} the energy fell from {first} to {last}.
no-flip: No neuron flipped, and the energy is {last}.
unstable-patterns: >-
  {k:?Pattern|Patterns} {patterns} {k:?is|are} not even stable. A network of $n$ neurons holds
  only about $0.14·n$ random patterns, and fewer if they are alike.
falling-energy: The falling energy

columns:
  neuron: neuron
  field: field
  new-state: new $s$
  flips: flips

conclusions:
  stored: The recall stops at {s}, which is stored pattern {p}. {energy}
  inverse: The recall stops at {s}, which is the inverse of stored pattern {p}. {energy}
  spurious: The recall stops at {s}, which is no stored pattern but a spurious state. {energy}

steps:
  weights:
    ask: What is the weight matrix, with the sums left undivided?
    idea: Each pattern adds 1 to the weight of two neurons that agree, and −1 if they differ.
    rule: $w_ij = Σ x_i·x_j$ over the patterns for $i ≠ j$, and $w_ii = 0$.
    working: For $w_12$, multiply the first two entries of each pattern in {patterns}, and add
      up.
  field:
    ask: Pass {p}. The state is {s}. What is the field of neuron {i}?
    idea: Weigh the present states of the other neurons.
  after-pass:
    ask: What is the state after pass {p}, which begins at {s}?
    idea: Update one neuron at a time, in order. Later neurons see the changes of earlier ones.
    rule: A neuron takes the sign of its field $Σ w_ij·s_j$, and keeps its state at 0.
    working: The first neuron has the field {h}. Go on from there.
  state:
    ask: At which state does the recall stop?
    idea: Update one neuron at a time, in order. Later neurons see the changes of earlier ones.
    rule: A neuron takes the sign of its field $Σ w_ij·s_j$, and keeps its state at 0.
    working: Begin at {s}, and go round until a whole pass changes nothing.
  first-energy:
    symbol: E
    ask: What is the energy of the first state?
    idea: Each pair of neurons counts once, and lowers the energy if its states suit its weight.
    rule: $E = −½·Σ w_ij·s_i·s_j = −½·Σ s_i·h_i$, where $h_i$ is the field of neuron $i$.
  energy:
    symbol: E
    ask: What is the energy of the final state?
    idea: Each pair of neurons counts once, and lowers the energy if its states suit its weight.
    rule: $E = −½·Σ w_ij·s_i·s_j = −½·Σ s_i·h_i$, where $h_i$ is the field of neuron $i$.

mistakes:
  diagonal-kept:
    what: keeping the diagonal of the weights, which some course notes do not rule out
    advice: No neuron is joined to itself, so $w_ii = 0$.
  all-at-once:
    what: updating all neurons at once, from the old state
    advice: Update one at a time, so that each sees the changes before it.
  no-half:
    what: leaving the ½ out of the energy
    advice: The double sum has each pair twice.
  energy-sign:
    what: leaving the minus out of the energy
    advice: $E = −½·Σ w_ij·s_i·s_j$.
  weights-divided:
    what: dividing the weights by the number of neurons
    advice: Here they are the plain sums.
  zero-field:
    what: setting a neuron to +1 when its field is 0
    advice: Here it keeps its state.

errors:
  not-bipolar: '{option} may hold only 1 and -1. For a bit that is 0, write -1.'
  state-size: >-
    --state needs as many entries as a pattern: {needed}, not {given}. Put ; between the patterns.
  size: Give 2 to {neurons} neurons, and at most {patterns} patterns.

stories:
  noisy: A Hopfield network of {n} neurons stores {patterns}. It is started in the state {s}.
