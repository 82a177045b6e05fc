title: One step of backpropagation

options:
  x: The input, as "1 0".
  target: The wanted output.
  rate: The learning rate η.
  weights: Once for each layer, with a row for each receiving neuron.
  biases: 'Once for each layer. Default: none.'

sections:
  the-forward-pass: The forward pass
  the-backward-pass: The backward pass
  the-new-weights: The new weights

output-layer: the output layer
hidden-layer: the hidden layer
hidden-layer-n: hidden layer {n}
setting: >-
  The network is {sizes}. Its input is $x = {x:short}$, the target is $d = {d:short}$ and the
  rate is $η = {rate:short}$. The weight $w_ij$ leads from neuron $i$ to neuron $j$, and $y_i$
  is what $i$ sends: in the first layer, the input $x_i$.
setting-without-biases: >-
  The network is {sizes}, without biases. Its input is $x = {x:short}$, the target is $d = {d:short}$
  and the rate is $η = {rate:short}$. The weight $w_ij$ leads from neuron $i$ to neuron $j$,
  and $y_i$ is what $i$ sends: in the first layer, the input $x_i$.
logistic-neurons: every neuron uses the logistic sigmoid, $f(ξ) = 1/(1 + exp(−ξ))$.
target-out-of-reach: The sigmoid stays between 0 and 1, so it can never reach this target.
in-layer: 'In {layer}:'
meaning-of-delta: Each neuron gets $δ = −∂E/∂ξ$. The sigmoid's slope is $f′(ξ) = y·(1 − y)$.
no-minus: >-
  some notes put a minus before the sum in the hidden delta. There is none: the deltas $δ_k$
  of the next layer already carry it.
into-layer: 'Into {layer}, with a row for each receiving neuron:'
weights-into: '{w} into {layer}'

conclusions:
  error-lowered: The network gives {y}, with the error $E = {error}$. The step lowers it to
    {after}.
  error-raised: The network gives {y}, with the error $E = {error}$. The step overshoots, and
    raises it to {after}.
  error-unchanged: The network gives {y}, with the error $E = {error}$. The step leaves that
    as good as unchanged.
  new-weights: The new weights are {layers}.

steps:
  potentials:
    symbol: ξ_j
    ask: What is the potential $ξ$, the input to the sigmoid, of each neuron of {layer}?
    idea: Weigh what comes in from the layer before, and add the bias.
  outputs:
    symbol: y_j
    ask: What is the output $y$ of each neuron of {layer}?
    idea: Pass each potential through the sigmoid.
    rule: $y_j = f(ξ_j) = 1/(1 + exp(−ξ_j))$, with $ξ_j = Σ w_ij·y_i + b_j$.
  error:
    symbol: E
    ask: What is the error $E = ½·Σ (y − d)²$?
    idea: Compare each output with its target.
  output-deltas:
    symbol: δ_j
    ask: What is $δ = −∂E/∂ξ$ for each neuron of {layer}, where $ξ$ is the input to its sigmoid?
    idea: It is the miss of the output times the slope of the sigmoid there.
  hidden-deltas:
    symbol: δ_j
    ask: What is $δ = −∂E/∂ξ$ for each neuron of {layer}, where $ξ$ is the input to its sigmoid?
    idea: Send the next layer's deltas back along the old weights, then multiply by the slope.
  changes:
    symbol: Δw_ij
    ask: By how much does each weight into {layer} change? Give a row for each receiving neuron.
    idea: A weight changes with the delta at its end and the signal at its start.
  new-weights:
    symbol: new w_ij
    ask: What are the new weights into {layer}? Give a row for each receiving neuron.
    idea: Add each weight's change, $η·δ_j·y_i$.
  new-biases:
    symbol: new b_j
    ask: What are the new biases of {layer}?
    idea: A bias is a weight whose input is always 1.
  all-weights:
    ask: What are all the new weights, layer by layer, with a row for each receiving neuron?
    idea: Find every delta with the old weights, and only then change any weight.
    rule: new $w_ij = w_ij + η·δ_j·y_i$
    working: The deltas are {deltas}, layer by layer, and $η = {rate:short}$.
  all-biases:
    ask: What are all the new biases, layer by layer?
    idea: Find every delta with the old weights, and only then change any weight.
    rule: new $b_j = b_j + η·δ_j$
    working: The deltas are {deltas}, layer by layer, and $η = {rate:short}$.

mistakes:
  bias-left-out:
    what: leaving out the bias
    advice: Add it to the weighted sum.
  slope-left-out:
    what: leaving out $f′$
    advice: Multiply by the slope of the sigmoid, $y·(1 − y)$.
  delta-sign:
    what: giving $δ$ the opposite sign, $y − d$ for $d − y$
    advice: Here $δ = −∂E/∂ξ$, so that the change $η·δ·y$ is added to the weight.
  hidden-minus:
    what: putting a minus before the hidden delta, as some course notes do
    advice: The next layer's deltas already carry that sign.
  new-weights-used:
    what: sending the deltas back along the new weights
    advice: Find all deltas with the old weights, before changing any.
  no-half:
    what: leaving the ½ out of the error
    advice: Here the sum is halved.

errors:
  too-many-weights: That is over {most:,} weights. Give a smaller network.
  biases-per-layer: >-
    Give --biases once for each --weights, or not at all: {needed} times, not {given}.
  row-size: >-
    Each row of the --weights of layer {n} needs a number for each of its inputs: {needed},
    not {given}. Write a row for each receiving neuron.
  biases-size: >-
    The --biases of layer {n} need a number for each row of its --weights: {needed}, not {given}.
  target-size: >-
    --target needs a number for each row of the last --weights: {needed}, not {given}.

stories:
  network: A {sizes} network of logistic neurons gets the input {x}, with the target {d}. {wiring}
    {neurons} The error is $E = ½·Σ (y − d)²$, and the rate is $η = {rate}$.
  one-layer: The input feeds o1.
  two-layers: The input feeds h1 and h2, and they feed the output layer.
  neuron: '{name} has the weights {w} and the bias {b}.'
