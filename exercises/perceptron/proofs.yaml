format: 1
exercises:
  - id: perceptron/convergence
    title: Prove that the perceptron stops
    kind: proof
    derivation: perceptron-convergence
    question: >
      Every row $x$ has a label $d = ±1$. It has a 1 appended for the bias, and $‖x‖ ≤ R$.
      A vector $u$ of length 1 separates the
      rows, with $d·⟨u, x⟩ ≥ γ > 0$. The weights start at 0, and are $w_k$ after $k$ updates. An update
      is $w′ = w + d·x$, at a row with $d·⟨w, x⟩ ≤ 0$. Prove that the number of updates is finite.
    asks:
      order:
        hint: Find a lower bound on the dot product of the weights with $u$, and an upper bound on their length.
        steps:
          gain:
            text: In one update, $⟨w′, u⟩ = ⟨w, u⟩ + d·⟨u, x⟩ ≥ ⟨w, u⟩ + γ$.
          lower:
            text: By induction, $⟨w_k, u⟩ ≥ k·γ$.
            after: [gain]
          growth:
            text: In one update, $‖w′‖² = ‖w‖² + 2·d·⟨w, x⟩ + ‖x‖² ≤ ‖w‖² + R²$.
          upper:
            text: By induction, $‖w_k‖² ≤ k·R²$.
            after: [growth]
          cauchy:
            text: By Cauchy-Schwarz, $⟨w_k, u⟩ ≤ ‖w_k‖·‖u‖ = ‖w_k‖$.
          squeeze:
            text: Together, $k·γ ≤ R·√k$.
            after: [lower, upper, cauchy]
          end:
            text: So $k ≤ (R/γ)²$, and the number of updates is finite.
            after: [squeeze]
        wrong:
          cauchy-reversed:
            text: By Cauchy-Schwarz, $⟨w_k, u⟩ ≥ ‖w_k‖·‖u‖ = ‖w_k‖$.
            what: reversing the Cauchy-Schwarz inequality
            cure: A projection is never longer than the vector.
          errors-fall:
            text: Each update corrects its row, so the number of misclassified rows falls.
            what: assuming that every update improves the line
            cure: After an update, its row may still be misclassified, and other rows may become misclassified.
          middle-term:
            text: A row causes an update only if $2·d·⟨w, x⟩ > 0$, so $‖w′‖² > ‖w‖² + ‖x‖²$.
            what: giving the middle term the wrong sign
            cure: An update is made only when d·⟨w, x⟩ ≤ 0.

  - id: perceptron/convergence-bounds
    title: The two bounds of the convergence proof
    kind: proof
    derivation: perceptron-convergence
    question: >
      Every row $x$ has a label $d = ±1$. It has a 1 appended for the bias, and $‖x‖ ≤ R$.
      A vector $u$ of length 1 separates the
      rows, with $d·⟨u, x⟩ ≥ γ > 0$. The weights start at 0, and are $w_k$ after $k$ updates. An update
      adds $d·x$, at a row with $d·⟨w, x⟩ ≤ 0$. Fill in the bounds of the convergence proof.
    asks:
      lower:
        ask: "Give the lower bound after $k$ updates: $⟨w_k, u⟩ ≥ ___$"
        symbols: [k, gamma, R]
        positive: [k, gamma, R]
        formula: k*gamma
        hints:
          - What does one update add to $⟨w, u⟩$?
          - $⟨w + d·x, u⟩ = ⟨w, u⟩ + d·⟨u, x⟩$.
          - Each of the $k$ updates adds at least $γ$, and the weights start at 0.
        wrong:
          one-update:
            formula: gamma
            what: counting one update
            cure: That bound is true but too weak for the proof. Count all k updates.
      upper:
        ask: "Give the best upper bound that you can: $‖w_k‖² ≤ ___$"
        symbols: [k, gamma, R]
        positive: [k, gamma, R]
        formula: k*R^2
        hints:
          - Expand $‖w + d·x‖²$. What is the sign of the middle term?
          - $‖w + d·x‖² = ‖w‖² + 2·d·⟨w, x⟩ + ‖x‖²$, and $d·⟨w, x⟩ ≤ 0$.
          - Each of the $k$ updates adds at most $R²$, and the weights start at 0.
        wrong:
          triangle:
            formula: k^2*R^2
            what: using the triangle inequality
            cure: That bound is true but too weak for the proof. Use d·⟨w, x⟩ ≤ 0, which holds at every update.
          length-not-squared:
            formula: sqrt(k)*R
            what: bounding the length and not its square
            cure: The left side is squared, so square your bound.
      updates:
        ask: "Cauchy-Schwarz then bounds the number of updates: $k ≤ ___$"
        symbols: [gamma, R]
        positive: [gamma, R]
        formula: (R/gamma)^2
        hints:
          - $⟨w_k, u⟩ ≤ ‖w_k‖$, since $u$ has length 1.
          - Put the lower bound on the left, and the square root of the upper bound on the right.
          - $k·γ ≤ R·√k$. Solve this inequality for $k$.
        wrong:
          root-of-k:
            formula: R/gamma
            what: stopping at the bound on √k
            cure: Square both sides.
          upside-down:
            formula: (gamma/R)^2
            what: inverting the fraction
            cure: A larger margin must give a smaller bound.

  - id: perceptron/and-bound
    title: The bound on the updates for AND
    kind: proof
    derivation: perceptron-convergence
    question: >
      AND has $d = 1$ at (1, 1), and $d = −1$ at (0, 0), (1, 0) and (0, 1). Append a 1 to each row $x$
      for the bias. Then $u = (2, 2, −3)$ separates the rows. After $k$ updates from the start $w₀$, the
      convergence proof gives $⟨w₀, u⟩ + k·γ ≤ ‖u‖·√(‖w₀‖² + k·R²)$.
    asks:
      radius:
        ask: What is $R²$, the greatest $‖x‖²$?
        number: 1^2 + 1^2 + 1^2
        hints:
          - Include the appended 1 in each row.
          - $‖x‖²$ is the sum of the squared entries.
          - The longest row is (1, 1, 1).
        wrong:
          bias-left-out:
            number: 1^2 + 1^2
            what: leaving out the appended 1
            cure: The bias is a weight like any other, so its input is part of x.
      margin:
        ask: What is $γ$, the smallest $d·⟨u, x⟩$? Use $u$ as it is given, without normalising it.
        number: 2 + 2 - 3
        hints:
          - Calculate $d·⟨u, x⟩$ for each of the four rows.
          - $⟨u, x⟩ = 2·x₁ + 2·x₂ − 3$.
          - The four rows give $1·1$, $(−1)·(−3)$, $(−1)·(−1)$ and $(−1)·(−1)$.
      length:
        ask: What is $‖u‖²$?
        number: 2^2 + 2^2 + 3^2
        hints:
          - Include all three entries of $u$, with the bias.
          - $‖u‖²$ is the sum of the squared entries.
          - $‖u‖² = 2² + 2² + (−3)²$.
        wrong:
          bias-outside-norm:
            number: 2^2 + 2^2
            what: leaving the bias out of the norm
            cure: The distance from a line uses the norm without the bias, but in this proof the bias is part of u.
      zero:
        ask: From $w₀ = (0, 0, 0)$, what is the bound on $k$?
        number: radius*length/margin^2
        hints:
          - With $w₀ = 0$ the inequality is $k·γ ≤ ‖u‖·R·√k$.
          - Square both sides, and divide by $k·γ²$.
          - $k ≤ R²·‖u‖²/γ²$.
      start:
        ask: >
          The course starts from $w = (0, 0)$ and $b = 1$, so $w₀ = (0, 0, 1)$. Square the inequality to
          get a quadratic in $k$. What is the bound on $k$? Give the larger root, or round it down.
        number: >-
          (6*margin + radius*length + sqrt((6*margin + radius*length)^2
          + 4*margin^2*(length - 9)))/(2*margin^2)
        hints:
          - $⟨w₀, u⟩ = −3$ and $‖w₀‖² = 1$.
          - Square the inequality, to get $(k·γ − 3)² ≤ ‖u‖²·(1 + k·R²)$.
          - This simplifies to $k² − 57·k − 8 ≤ 0$.
        wrong:
          start-ignored:
            number: radius*length/margin^2
            what: using the bound for a start at 0
            cure: Here ⟨w₀, u⟩ is negative, so the bound is larger. Keep w₀ in the inequality.

  - id: perceptron/xor-proof
    title: Prove that the perceptron never stops on XOR
    kind: proof
    derivation: xor
    question: >
      XOR has $d = 1$ at (1, 0) and (0, 1), and $d = −1$ at (0, 0) and (1, 1). The rule updates when
      $d·(w₁·x₁ + w₂·x₂ + b) ≤ 0$. Prove that it never stops.
    asks:
      order:
        hint: Assume that the rule stops, write down what its last weights satisfy, and derive a contradiction.
        steps:
          suppose:
            text: Suppose that the rule stops. Its last weights then have $d·(w₁·x₁ + w₂·x₂ + b) > 0$ in all four rows.
          positive:
            text: The rows with $d = 1$ give $w₁ + b > 0$ and $w₂ + b > 0$. Their sum is $w₁ + w₂ + 2·b > 0$.
            after: [suppose]
          negative:
            text: The rows with $d = −1$ give $b < 0$ and $w₁ + w₂ + b < 0$. Their sum is $w₁ + w₂ + 2·b < 0$.
            after: [suppose]
          contradiction:
            text: The number $w₁ + w₂ + 2·b$ is both positive and negative, which is impossible.
            after: [positive, negative]
          end:
            text: So the assumption is false, and the rule never stops.
            after: [contradiction]
        wrong:
          weights-grow:
            text: On XOR the weights grow without bound.
            what: assuming that a run which never stops must diverge
            cure: The weights stay bounded. From the course's initial weights they repeat in a cycle.
          zero-separates:
            text: The weights $w = (0, 0)$ and $b = 0$ cause no update at any of the four rows.
            what: making no update at the value 0, as with the problem sheet's test < 0
            cure: A row causes an update whenever d·(w₁·x₁ + w₂·x₂ + b) ≤ 0.

  - id: perceptron/xor-inequalities
    title: The four inequalities of XOR
    kind: proof
    derivation: xor
    question: >
      XOR has $d = 1$ at (1, 0) and (0, 1), and $d = −1$ at (0, 0) and (1, 1). A separating line would
      have $d·(w₁·x₁ + w₂·x₂ + b) > 0$ in all four rows.
    asks:
      positive:
        ask: What is the sum of $d·(w₁·x₁ + w₂·x₂ + b)$ over the two rows with $d = 1$?
        symbols: [w_1, w_2, b]
        formula: w_1 + w_2 + 2*b
        hints:
          - Substitute $x₁$, $x₂$ and $d$ of each of the two rows.
          - Each of the two rows adds the bias $b$.
          - The sum is $(w₁ + b) + (w₂ + b)$.
        wrong:
          bias-once:
            formula: w_1 + w_2 + b
            what: counting the bias once
            cure: Add the bias for each of the two rows.
      negative:
        ask: What is the sum of $d·(w₁·x₁ + w₂·x₂ + b)$ over the two rows with $d = −1$?
        symbols: [w_1, w_2, b]
        formula: -(w_1 + w_2 + 2*b)
        hints:
          - Substitute $x₁$, $x₂$ and $d$ of each of the two rows.
          - The class −1 changes the sign of each term.
          - The sum is $−b − (w₁ + w₂ + b)$.
        wrong:
          label-left-out:
            formula: w_1 + w_2 + 2*b
            what: leaving out the class d
            cure: Multiply each row by its class.
      all:
        ask: For a separating line all four terms would be positive. What is their sum?
        symbols: [w_1, w_2, b]
        formula: "0"
        hints:
          - Add the two sums.
          - Collect the terms in $w₁$, in $w₂$ and in $b$.
          - The sum is $(w₁ + w₂ + 2·b) − (w₁ + w₂ + 2·b)$.

  - id: perceptron/cauchy-schwarz
    title: The Cauchy-Schwarz inequality
    kind: proof
    derivation: cauchy-schwarz
    question: >
      For vectors $w$ and $x ≠ 0$, write $a = ‖w‖²$, $b = ⟨w, x⟩$ and $c = ‖x‖²$. Prove the Cauchy-Schwarz
      inequality from $‖w − t·x‖² ≥ 0$.
    final: [least]
    asks:
      parabola:
        ask: Expand $‖w − t·x‖²$.
        symbols: [a, b, c, t]
        formula: a - 2*t*b + t^2*c
        hints:
          - A squared length is the dot product of a vector with itself.
          - $‖u − v‖² = ‖u‖² − 2·⟨u, v⟩ + ‖v‖²$.
          - Take $u = w$ and $v = t·x$. Then $‖v‖² = t²·‖x‖²$.
        wrong:
          no-middle-term:
            formula: a + t^2*c
            what: leaving out the middle term
            cure: Add the term with ⟨w, x⟩, which is 0 only for perpendicular vectors.
      vertex:
        ask: For which $t$ is $‖w − t·x‖²$ smallest?
        symbols: [a, b, c]
        positive: [a, c]
        formula: b/c
        hints:
          - The expression is a quadratic function of $t$, so its graph is a parabola.
          - Set its derivative with respect to $t$ to 0.
          - Solve $−2·b + 2·t·c = 0$.
      least:
        ask: What is the minimum of $‖w − t·x‖²$ over all $t$? The inequality follows because this
          minimum is not negative.
        symbols: [a, b, c]
        positive: [a, c]
        formula: a - b^2/c
        hints:
          - Substitute the $t$ of the minimum into the quadratic function.
          - The function is $a − 2·t·b + t²·c$, and its minimum is at $t = b/c$.
          - The minimum is $a − 2·b²/c + b²/c$.
      equal:
        ask: Is $|⟨w, x⟩|$ always equal to $‖w‖·‖x‖$?
        over: vectors
        claim: abs(dot) = norm_w*norm_x
        answer: 1 0; 0 1
        hints:
          - Equality needs $‖w − t·x‖ = 0$ for some $t$.
          - This condition means that $w$ is a multiple of $x$.
          - Take two vectors that are not parallel.
