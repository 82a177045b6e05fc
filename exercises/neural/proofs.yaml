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
        ask: What is $∂y/∂ξ$, in terms of $y$ only?
        symbols: [y]
        formula: y*(1 - y)
        hints:
          - Differentiate $y$ with respect to $ξ$, and write the result as a product of two fractions.
          - $∂y/∂ξ = exp(−ξ)/(1 + exp(−ξ))²$.
          - One factor is $y$, and the other is $exp(−ξ)/(1 + exp(−ξ))$, which is $1 − y$.
        wrong:
          tanh-slope:
            formula: 1 - y^2
            what: using the derivative of tanh
            cure: This neuron has the logistic sigmoid.
      output:
        ask: What is the delta of an output neuron?
        symbols: [y, d]
        formula: (d - y)*y*(1 - y)
        hints:
          - $ξ$ affects $E$ only through $y$.
          - $δ = −(∂E/∂y)·(∂y/∂ξ)$.
          - $∂E/∂y = y − d$, and $∂y/∂ξ = y·(1 − y)$.
        wrong:
          delta-sign:
            formula: (y - d)*y*(1 - y)
            what: taking δ = ∂E/∂ξ
            cure: Here the delta is defined with a minus sign. Change the sign.
          slope-left-out:
            formula: d - y
            what: leaving out the derivative of the sigmoid
            cure: The delta is a derivative with respect to ξ, so multiply by ∂y/∂ξ.
      hidden:
        ask: >
          A hidden neuron has the output $y$. It is connected to the neurons $k$ of the next layer by
          the weights $w_k$, and their deltas are $δ_k$. What is the delta of the hidden neuron?
        symbols: [y]
        indexed: [delta, w]
        formula: y*(1 - y)*sum(delta_k*w_k)
        hints:
          - $y$ affects $E$ through the potential of every neuron $k$.
          - $∂E/∂y = Σ (∂E/∂ξ_k)·(∂ξ_k/∂y)$, and $δ = −(∂E/∂y)·(∂y/∂ξ)$.
          - $∂E/∂ξ_k = −δ_k$ and $∂ξ_k/∂y = w_k$, so the two minus signs cancel.
        wrong:
          hidden-minus:
            formula: -y*(1 - y)*sum(delta_k*w_k)
            what: putting a minus sign before the sum, as some course notes do
            cure: Those notes are wrong. Each δ_k already contains the minus sign.
          hidden-slope-left-out:
            formula: sum(delta_k*w_k)
            what: leaving out the derivative of the sigmoid
            cure: The delta is a derivative with respect to ξ, so multiply by ∂y/∂ξ.

  - id: neural/hopfield-energy-proof
    title: Prove that a Hopfield network reaches a stable state
    kind: proof
    derivation: hopfield-energy
    question: >
      A Hopfield network has $n$ neurons with $s_i = ±1$, symmetric weights with $w_ii = 0$, and the
      energy $E = −½·Σ_i Σ_j w_ij·s_i·s_j$. One neuron at a time takes the sign of its field
      $h_k = Σ_j w_kj·s_j$, and keeps its state if the field is 0. Prove that the number of flips
      (changes of state) is finite.
    asks:
      order:
        hint: Find how one flip changes the energy, and then count the states.
        steps:
          collect:
            text: By symmetry, and as $w_kk = 0$, $E$ is $−s_k·h_k$ plus terms without $s_k$.
          change:
            text: So flipping $s_k$ changes $E$ by $2·s_k·h_k$, where $s_k$ is the old state.
            after: [collect]
          opposed:
            text: A neuron flips only when $s_k·h_k < 0$.
          falls:
            text: Hence every flip strictly decreases $E$, and the network never returns to an earlier state.
            after: [change, opposed]
          finite:
            text: The network has only $2^n$ states.
          end:
            text: So the number of flips is finite.
            after: [falls, finite]
        wrong:
          global-minimum:
            text: The network stops only at the global minimum of the energy.
            what: confusing a local minimum with the global minimum
            cure: The network stops in any state in which no single flip decreases the energy.
          never-negative:
            text: $E$ is never negative, so it cannot decrease for ever.
            what: assuming that the energy is never negative
            cure: Two neurons with equal states and w₁₂ = 1 have E = −1.

  - id: neural/hopfield-energy-change
    title: How one update changes the energy
    kind: proof
    derivation: hopfield-energy
    question: >
      A Hopfield network has symmetric weights with $w_ii = 0$, and the energy
      $E = −½·Σ_i Σ_j w_ij·s_i·s_j$. Neuron $k$ has the state $s$ and the field $h = Σ_j w_kj·s_j$.
    asks:
      terms:
        ask: What is the sum of the terms of $E$ that contain neuron $k$?
        symbols: [s, h]
        formula: -s*h
        hints:
          - Neuron $k$ occurs in the terms with $i = k$ and in the terms with $j = k$.
          - By symmetry the two groups of terms are equal.
          - Each group is $−½·s·Σ_j w_kj·s_j$.
        wrong:
          half-kept:
            formula: -s*h/2
            what: counting each pair of neurons once
            cure: The double sum has both (k, j) and (j, k).
      flip:
        ask: The state $s = ±1$ has the opposite sign to the field, so it flips to $−s$. What is the new
          energy minus the old energy?
        symbols: [s, h]
        where: {s: -h/abs(h)}
        formula: 2*s*h
        hints:
          - Only the terms that contain neuron $k$ change, and $h$ stays the same.
          - These terms add up to $−s·h$ before the flip. Replace $s$ by $−s$ to get their new sum.
          - The change is $−(−s)·h − (−s·h)$.
        wrong:
          step-of-one:
            formula: s*h
            what: changing the state by 1
            cure: A flip from s to −s changes the state by −2·s.
