passages:
  - title: Linear separability
    text:
      - >-
        A perceptron gives the class +1 or −1 by the sign of ⟨w, x⟩ + b, where ⟨w, x⟩ = Σ w_i·x_i is
        the dot product. Its boundary is a hyperplane. The weight vector w is at right angles to it
        and points to the positive side, and the bias b shifts it.
      - >-
        Two classes are linearly separable if some hyperplane has one on each side. Prague's
        definition lets one class touch the hyperplane, and speaks of absolute linear separability
        if neither does. For finite sets the two are the same. AND is separable, and XOR is not.

  - title: The learning rule
    methods: [perceptron]
    text:
      - procedure:
          - Go round the rows x, each with its class d = ±1.
          - >-
            If d·(⟨w, x⟩ + b) ≤ 0, update. A positive row is added, which turns w towards it, and a
            negative row is subtracted. The learning rate is η.
          - Stop when all the rows pass in succession.
      - method: perceptron
        given:
          data: and
          w: 0 0
          b: 1
        formulas: [update.1.w, update.1.b]
        example: AND, from w = (0, 0) and b = 1.
        show: conclusions

  - title: The margin
    methods: [margin]
    text:
      - >-
        The problem sheet's margin is the least d·(⟨w, x⟩ + b). It is positive exactly when the line
        separates the classes. For such a line, dividing it by the norm ‖w‖ gives the distance to
        the nearest row.
      - method: margin
        given:
          data: and
          w: 2 3
          b: -4
        example: the line 2·x1 + 3·x2 − 4 = 0 on AND.
        steps: [functional, norm, geometric]

  - title: Why learning stops
    text:
      - >-
        Put the bias into w, as the weight of a constant input 1. Let a unit vector w* separate the
        rows with the margin γ, let no row be longer than R, and start from w = 0 at rate 1.
      - procedure:
          - Each update raises ⟨w*, w⟩ by at least γ, so after k updates it is at least k·γ.
          - An update follows a mistake, so it raises ‖w‖² by at most R². Hence ‖w‖ ≤ R·√k.
          - By the Cauchy-Schwarz inequality, ⟨u, v⟩ ≤ ‖u‖·‖v‖, the cosine ⟨w*, w⟩/‖w‖ is at most 1.
          - So k·γ ≤ R·√k, which bounds the number of updates.
      - method: perceptron
        stated:
          bound: bound on k = (R/γ)^2
      - >-
        Another start changes the bound, but it stays finite. The Prague version starts from any w₀,
        scales the rows to length 1, so that R = 1, and writes δ for the margin.
      - On XOR the rule never stops, since stopping would mean a separating line.

  - title: The pocket algorithm and the ratchet
    methods: [pocket]
    text:
      - >-
        On data that are not separable, the last weights may be poor. The pocket algorithm runs the
        same rule, keeps aside the weights with the longest run of right answers, and returns those.
        With the ratchet, weights enter the pocket only if they also get more of the whole training
        set right.

pitfalls:
  - Update the bias as well as the weights.
  - One update need not put its row right.
  - The rule stops at some separating line, which need not have the widest margin.
  - The bias is no part of $‖w‖$ in the geometric margin.
