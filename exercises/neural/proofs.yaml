format: 1
exercises:
  - id: neural/delta-rules
    title: Derive the delta rules
    kind: proof
    derivation: backprop
    question: >
      A neuron's potential $ξ$ is the weighted sum of its inputs, and its output is
      $y = 1/(1 + exp(−ξ))$. The error is $E = ½·Σ (y − d)²$ over the output neurons, whose targets are
      $d$. The delta of a neuron is $δ = −∂E/∂ξ$.
    asks:
      slope:
        ask: What is $∂y/∂ξ$, in $y$ alone?
        symbols: [y]
        formula: y*(1 - y)
        hints:
          - Differentiate, and look for y in the result.
          - ∂y/∂ξ = exp(−ξ)/(1 + exp(−ξ))².
          - One factor is y, and the other is exp(−ξ)/(1 + exp(−ξ)), which is 1 − y.
        wrong:
          tanh-slope:
            formula: 1 - y^2
            what: using the slope of tanh
            cure: This neuron has the logistic sigmoid.
      output:
        ask: What is the delta of an output neuron?
        symbols: [y, d]
        formula: (d - y)*y*(1 - y)
        hints:
          - ξ acts on E only through y.
          - δ = −(∂E/∂y)·(∂y/∂ξ).
          - ∂E/∂y = y − d, and ∂y/∂ξ = y·(1 − y).
        wrong:
          delta-sign:
            formula: (y - d)*y*(1 - y)
            what: taking δ = ∂E/∂ξ
            cure: Here the delta is defined with a minus.
          slope-left-out:
            formula: d - y
            what: leaving out the slope of the sigmoid
            cure: The delta is a derivative by ξ, and not by y.
      hidden:
        ask: >
          A hidden neuron has the output $y$. It feeds the neurons $k$, with the deltas $δ_k$, through
          the weights $w_k$. What is its delta?
        symbols: [y]
        indexed: [delta, w]
        formula: y*(1 - y)*sum(delta_k*w_k)
        hints:
          - y acts on E through the potential of every neuron k.
          - ∂E/∂y = Σ (∂E/∂ξ_k)·(∂ξ_k/∂y), and δ = −(∂E/∂y)·(∂y/∂ξ).
          - ∂E/∂ξ_k = −δ_k and ∂ξ_k/∂y = w_k, so two minus signs meet.
        wrong:
          hidden-minus:
            formula: -y*(1 - y)*sum(delta_k*w_k)
            what: putting a minus before the sum, as some course notes do
            cure: The notes are wrong there. Each δ_k already carries it.
          hidden-slope-left-out:
            formula: sum(delta_k*w_k)
            what: leaving out the slope of the sigmoid
            cure: The delta is a derivative by ξ, and not by y.

  - id: neural/hopfield-energy-proof
    title: Prove that Hopfield recall comes to rest
    kind: proof
    derivation: hopfield-energy
    question: >
      A Hopfield network has $n$ states $s_i = ±1$, symmetric weights with $w_ii = 0$, and the energy
      $E = −½·Σ_i Σ_j w_ij·s_i·s_j$. One neuron at a time takes the sign of its field
      $h_k = Σ_j w_kj·s_j$, and keeps its state if that is 0. Prove that the flips come to an end.
    asks:
      order:
        hint: Find what one flip does to the energy, and then count the states.
        steps:
          collect:
            text: By symmetry, and as $w_kk = 0$, $E$ is $−s_k·h_k$ plus terms without $s_k$.
          change:
            text: So flipping $s_k$ changes $E$ by $2·s_k·h_k$, with the old $s_k$.
            after: [collect]
          opposed:
            text: A neuron flips only when $s_k·h_k < 0$.
          falls:
            text: Hence every flip lowers $E$ strictly, and no state of the network comes back.
            after: [change, opposed]
          finite:
            text: The network has only $2^n$ states.
          end:
            text: So the flips come to an end.
            after: [falls, finite]
        wrong:
          global-minimum:
            text: The network stops only at the lowest energy of all.
            what: taking a local minimum for the global one
            cure: It stops wherever no single flip lowers the energy.
          never-negative:
            text: $E$ is never negative, so it cannot fall for ever.
            what: assuming that the energy is never negative
            cure: Two neurons that agree, with w₁₂ = 1, have E = −1.

  - id: neural/hopfield-energy-change
    title: What one update does to the energy
    kind: proof
    derivation: hopfield-energy
    question: >
      A Hopfield network has symmetric weights with $w_ii = 0$, and the energy
      $E = −½·Σ_i Σ_j w_ij·s_i·s_j$. Neuron $k$ has the state $s$ and the field $h = Σ_j w_kj·s_j$.
    asks:
      terms:
        ask: What do the terms of $E$ that contain neuron $k$ add up to?
        symbols: [s, h]
        formula: -s*h
        hints:
          - Neuron k occurs as i and as j.
          - By symmetry the two groups of terms are equal.
          - Each group is −½·s·Σ_j w_kj·s_j.
        wrong:
          half-kept:
            formula: -s*h/2
            what: counting each pair of neurons once
            cure: The double sum has both (k, j) and (j, k).
      flip:
        ask: The state $s = ±1$ is opposed to the field, so it flips to $−s$. What is the new $E$ less the old?
        symbols: [s, h]
        where: {s: -h/abs(h)}
        formula: 2*s*h
        hints:
          - The other terms stay as they are, and so does h.
          - The change is the new value less the old.
          - It is −(−s)·h − (−s·h).
        wrong:
          step-of-one:
            formula: s*h
            what: changing the state by 1
            cure: From s to −s is a step of 2.
