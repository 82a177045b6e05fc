title: One step of backpropagation

options:
  x: The input, as "1 0".
  target: The target output d.
  rate: The learning rate η.
  weights: The weights into one layer, with a row for each of its neurons. Repeat for each layer.
  biases: 'The biases of one layer. Repeat for each layer. Default: none.'

sections:
  the-forward-pass: The forward pass
  the-backward-pass: The backward pass
  the-new-weights: The new weights

output-layer: the output layer
hidden-layer: the hidden layer
hidden-layer-n: hidden layer {n}
setting: The network has layers of sizes {sizes}. Its input is $x = {x:short}$, the target is
  $d = {d:short}$ and the learning rate is $η = {rate:short}$. The weight $w_ij$ leads from
  neuron $i$ to neuron $j$. Neuron $j$ has the bias $b_j$, the potential $ξ_j$ and the output
  $y_j$. For the input layer, $y_i = x_i$.
setting-without-biases: The network has layers of sizes {sizes}, without biases. Its input is
  $x = {x:short}$, the target is $d = {d:short}$ and the learning rate is $η = {rate:short}$.
  The weight $w_ij$ leads from neuron $i$ to neuron $j$. Neuron $j$ has the potential $ξ_j$
  and the output $y_j$. For the input layer, $y_i = x_i$.
logistic-neurons: The activation function of every neuron is the logistic sigmoid, $f(ξ) = 1/(1
  + exp(−ξ))$.
target-out-of-reach: The output of the sigmoid is always between 0 and 1, so it can never equal
  this target.
in-layer: 'In {layer}:'
meaning-of-delta: For each neuron we calculate $δ = −∂E/∂ξ$, beginning with the output layer.
  The derivative of the sigmoid is $f′(ξ) = y·(1 − y)$.
no-minus: >-
  Some notes put a minus sign before the sum in the delta of a hidden neuron. That is wrong:
  the deltas $δ_k$ of the neurons $k$ in the next layer already contain this sign.
into-layer: 'The weights into {layer}, with a row for each of its neurons:'
weights-into: '{w} into {layer}'

conclusions:
  error-lowered: The output is {y}, with the error $E = {error}$. With the new weights the error
    decreases to {after}.
  error-raised: The output is {y}, with the error $E = {error}$. With the new weights the error
    increases to {after}, because the learning rate is too large.
  error-unchanged: The output is {y}, with the error $E = {error}$. With the new weights the
    error is the same, or almost the same.
  new-weights: The new weights are {layers}.

steps:
  potentials:
    symbol: ξ_j
    ask: What is the potential $ξ$, the input to the sigmoid, of each neuron of {layer}?
    idea: Multiply each output of the previous layer by its weight, and add the products. Then
      add the bias, if there is one.
  outputs:
    symbol: y_j
    ask: What is the output $y$ of each neuron of {layer}?
    idea: Apply the sigmoid to the potential of each neuron.
    rule: $y_j = f(ξ_j) = 1/(1 + exp(−ξ_j))$, with $ξ_j = Σ w_ij·y_i + b_j$.
  error:
    symbol: E
    ask: What is the error $E = ½·Σ (y − d)²$?
    idea: Subtract the target from each output, and square the difference. Add the squares,
      and divide by 2.
  output-deltas:
    symbol: δ_j
    ask: What is $δ = −∂E/∂ξ$ for each neuron of {layer}, where $ξ$ is the input to its sigmoid?
    idea: Multiply the target minus the output by the derivative of the sigmoid at this neuron.
  hidden-deltas:
    symbol: δ_j
    ask: What is $δ = −∂E/∂ξ$ for each neuron of {layer}, where $ξ$ is the input to its sigmoid?
    idea: Multiply each delta of the next layer by the old weight from this neuron, and add
      the products. Then multiply by the derivative of the sigmoid.
  changes:
    symbol: Δw_ij
    ask: By how much does each weight into {layer} change? Give a row for each neuron of this
      layer.
    idea: The change is proportional to the input that the weight multiplies, and to the delta
      of the neuron that receives this input.
  new-weights:
    symbol: new w_ij
    ask: What are the new weights into {layer}? Give a row for each neuron of this layer.
    idea: Add the change $η·δ_j·y_i$ to each old weight.
  new-biases:
    symbol: new b_j
    ask: What are the new biases of {layer}?
    idea: Update each bias like a weight whose input is always 1.
  all-weights:
    ask: What are all the new weights, layer by layer? Give a row of incoming weights for each
      neuron.
    idea: Calculate all deltas with the old weights before you change any weight or bias.
    rule: new $w_ij = w_ij + η·δ_j·y_i$
    working: The deltas are {deltas}, layer by layer, and $η = {rate:short}$.
  all-biases:
    ask: What are all the new biases, layer by layer?
    idea: Calculate all deltas with the old weights before you change any weight or bias.
    rule: new $b_j = b_j + η·δ_j$
    working: The deltas are {deltas}, layer by layer, and $η = {rate:short}$.

mistakes:
  bias-left-out:
    what: The bias was left out.
    advice: Add the bias to the weighted sum.
  slope-left-out:
    what: The derivative $f′$ was left out.
    advice: Multiply by the derivative of the sigmoid, $y·(1 − y)$.
  delta-sign:
    what: $y − d$ was used in place of $d − y$, so $δ$ has the opposite sign.
    advice: Here $δ = −∂E/∂ξ$, so that the change $η·δ·y$ is added to the weight.
  hidden-minus:
    what: A minus sign was put before the delta of a hidden neuron, as in some course notes.
    advice: Leave it out. The deltas of the next layer already contain this sign.
  new-weights-used:
    what: The deltas were propagated back with the new weights.
    advice: Calculate all deltas with the old weights before you change any weight.
  no-half:
    what: The factor ½ was left out of the error.
    advice: Here the sum of squares is divided by 2.

errors:
  too-many-weights: The limit is {most:,} weights. Give a smaller network.
  biases-per-layer: >-
    Give --biases once for each --weights, or not at all: {needed} times, not {given}.
  row-size: >-
    Each row of the --weights of layer {n} needs a number for each input of that layer: {needed},
    not {given}. Write a row for each neuron of the layer.
  biases-size: >-
    The --biases of layer {n} need a number for each row of its --weights: {needed}, not {given}.
  target-size: >-
    --target needs a number for each row of the last --weights: {needed}, not {given}.

stories:
  network: A network of logistic neurons has layers of sizes {sizes}. It gets the input {x},
    with the target {d}. {wiring} {neurons} The error is $E = ½·Σ (y − d)²$, and the learning
    rate is $η = {rate}$.
  one-layer: The input is connected to the neuron o1.
  two-layers: The input is connected to the hidden neurons h1 and h2, which are connected to
    the output layer.
  neuron: '{name} has the weights {w} and the bias {b}.'
