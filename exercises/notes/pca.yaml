passages:
  - title: Principal component analysis
    methods: [pca]
    text:
      - >-
        PCA replaces many attributes by a few uncorrelated mixtures of them that keep as much
        variance as possible. The first principal component is the direction in which the data vary
        most.
      - procedure:
          - "Centre the data: subtract each attribute's mean."
          - Form the covariance matrix C, which Prague notes call the dispersion matrix.
          - Find its eigenvalues λ and unit eigenvectors v, from C·v = λ·v.
          - Keep the eigenvectors with the largest eigenvalues. Each λ is the variance along its v.
          - Project the centred rows on to them, which gives their scores.
      - method: pca
        given:
          data: |
            x,y
            0,0
            1,3
            3,1
            4,4
        example: >-
          the points (0, 0), (1, 3), (3, 1) and (4, 4). For a 2×2 matrix, λ follows from the trace
          and the determinant, and u = (c₁₂, λ − c₁₁) solves C·u = λ·u. The score z₁ is that of the
          first point.
        steps: [covariance, λ (2×2) = eigenvalues, component.1, explained, score.1]

  - title: The Karhunen-Loève expansion
    text:
      - >-
        Like a Fourier series, it writes data in an orthogonal basis. But the basis is not fixed: it
        is the eigenvectors of the data's own covariance, which PCA finds. The terms come in order
        of falling variance, and no other basis leaves a smaller mean squared error when the series
        is cut short. That error is the sum of the dropped eigenvalues.

  - title: Nominal attributes
    methods: [encode]
    text:
      - >-
        PCA needs numbers. Ordered values can be coded 0, 1, 2 in their order. Two values need just
        one 0/1 column. More values on a nominal scale need one-hot encoding, or binarisation: a 0/1
        column for each value. Such columns are negatively correlated. The coding sets the
        variances, and so affects the components.

  - title: Oja's rule
    methods: [oja]
    text:
      - >-
        A single linear neuron can find the first component one row at a time. Hebb's rule, w ← w +
        γ·y·x, turns w the right way, but lets its length grow without limit. Dividing by the length
        after each step, and keeping the Taylor series to the first order in γ, gives Oja's rule.
      - procedure:
          - Start from random weights, with a small rate γ.
          - Draw a centred row x, and work out the output y.
          - Update w, and repeat. With a suitably falling rate it tends to a unit first eigenvector.
      - method: oja
        given:
          data: |
            a,b
            2,1
            -2,-1
          w: 1 0
          rate: 0.1
          steps: 1
        example: w = (1, 0) meets x = (2, 1), with γ = 0.1.
        steps: [step.1.y, step.1.w]

pitfalls:
  - Centre first, and give each component a length of 1. Either sign is right.
  - >-
    The Prague course divides the covariance by $n$, and most programs by $n − 1$. The directions are
    the same.
  - PCA ignores the classes, so the first component may say nothing about them.
  - Units matter. With equal eigenvalues, no direction is singled out.
