format: 1
exercises:
  - id: clustering/gmm-responsibilities
    title: The E-step for one value
    levels: [1, 2]
    question: With what probability does the value come from each component?
    method: gmm
    draw: one-value
    ask: [densities.1, responsibilities.1]
    catches: [variance-as-deviation, no-constant, weights-left-out, not-normalised]

  - id: clustering/gmm-plane
    title: The E-step for a point in the plane
    levels: [2, 3]
    question: With what probability does the point come from each component?
    method: gmm
    draw: one-point
    ask: [densities.1, responsibilities.1]
    catches: [not-inverted, weights-left-out]

  - id: clustering/gmm-round
    title: One round of EM
    levels: [2, 3]
    question: >
      Do one round of the EM algorithm, which is an E-step and an M-step. Keep four significant
      digits in your working.
    method: gmm
    draw: values
    ask: [responsibilities.*, sizes, weights, means, covariances.1]
    final: [weights, means]
    catches: [hard-assignment, divided-by-all, old-mean, deviation-for-variance]
