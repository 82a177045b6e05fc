passages:
  - title: Linear separability
    text:
      - >-
        A perceptron gives the class +1 or −1 according to the sign of $⟨w, x⟩ + b$, where
        $⟨w, x⟩ = Σ w_i·x_i$ is the dot product. Its decision boundary is a hyperplane. The weight
        vector $w$ is perpendicular to the hyperplane, and points to the positive side. The bias $b$
        shifts the hyperplane. Some books instead compare $⟨w, x⟩$ with a threshold $θ$, which has
        the opposite sign: $θ = −b$.
      - >-
        Two classes are linearly separable if some hyperplane has one class on each side. In the
        Prague course, points of one class may lie on the hyperplane. If no point lies on it, the
        course speaks of absolute linear separability. For finite sets, the two properties are
        equivalent. AND is linearly separable, and XOR is not.

  - title: The learning rule
    methods: [perceptron]
    text:
      - procedure:
          - >-
            Take the rows $x$ one after another. Each row has a class $d$, which is +1 or −1. One
            pass through all the rows is an epoch.
          - >-
            If $d·(⟨w, x⟩ + b) ≤ 0$, update the weights. Add $η·x$ to $w$ for a positive row, and
            subtract it for a negative row. Here $η$ is the learning rate. The bias changes by
            $η·d$.
          - Stop when all the rows in succession cause no update.
      - method: perceptron
        given:
          data: and
          w: 0 0
          b: 1
        formulas: [update.1.w, update.1.b]
        example: the function AND, starting from $w = (0, 0)$ and $b = 1$.
        show: conclusions

  - title: The margin
    methods: [margin]
    text:
      - >-
        The problem sheet defines the margin as the smallest value of $d·(⟨w, x⟩ + b)$ over the
        rows. This is the functional margin. It is positive if and only if the line separates the
        classes. Dividing it by the norm $‖w‖$ gives the geometric margin. For a separating line,
        this is the distance to the nearest row.
      - method: margin
        given:
          data: and
          w: 2 3
          b: -4
        example: the line $2·x₁ + 3·x₂ − 4 = 0$ and the function AND.
        steps: [functional, norm, geometric]

  - title: Why learning stops
    text:
      - >-
        Make the bias part of $w$, as the weight of a constant input 1. Assume that a unit vector
        $w*$ separates the classes with the margin $γ > 0$, and that no row is longer than $R$.
        Start from $w = 0$, with the learning rate 1.
      - procedure:
          - Each update increases $⟨w*, w⟩$ by at least $γ$. So after $k$ updates, $⟨w*, w⟩ ≥ k·γ$.
          - >-
            A row causes an update only if $d·⟨w, x⟩ ≤ 0$, so each update increases $‖w‖²$ by at
            most $R²$. Therefore $‖w‖ ≤ R·√k$.
          - By the Cauchy-Schwarz inequality, $⟨w*, w⟩ ≤ ‖w*‖·‖w‖ = ‖w‖$.
          - So $k·γ ≤ R·√k$, which gives an upper bound on the number of updates $k$.
      - method: perceptron
        stated:
          bound: bound on k = (R/γ)^2
      - >-
        With other initial weights the bound is different, but it is still finite. The Prague course
        starts from any $w₀$, scales the rows to the length 1 so that $R = 1$, and writes $δ$ for
        the margin.
      - >-
        The rule stops only at a separating line. XOR has no separating line, so on XOR the rule
        never stops.

  - title: The pocket algorithm and the ratchet
    methods: [pocket]
    text:
      - >-
        If the classes are not linearly separable, the last weights may be bad. The pocket algorithm
        runs the perceptron rule, stores the best weights so far in a “pocket”, and returns them. In
        Gallant's version, the best weights have the longest run of consecutive correct
        classifications. With the ratchet, new weights enter the pocket only if they also classify
        more rows of the whole training set correctly. Many courses teach a simpler version, which
        stores the weights with the fewest training errors.

pitfalls:
  - Update the bias as well as the weights.
  - After one update, the row may still be misclassified.
  - The rule stops at some separating line. This line need not have the largest margin.
  - In the geometric margin, the norm $‖w‖$ does not include the bias.
