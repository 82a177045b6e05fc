format: 1
exercises:
  - id: neural/kohonen
    title: A winner and its neighbours
    levels: [1, 2, 3]
    question: Present row A to the map, and update the weights. Use Euclidean distances.
    method: kohonen
    draw: plane
    given: {steps: 1}
    ask: [step.1.*]
    final: [step.1.weights]
    catches: [winner-only, full-strength, winners-difference, manhattan, squared-distance]

  - id: neural/kohonen-twice
    title: Two steps of a map
    levels: [1, 2]
    question: >
      Present row A and then row B to the map, and update the weights. Use Euclidean distances.
    method: kohonen
    draw: plane
    ask: [step.*.winner, step.*.weights]
    final: [weights]

  - id: neural/gaussian-neighbourhood
    title: A Gaussian neighbourhood
    question: >
      A chain of three neurons has the weights (2, 2), (5, 4) and (7, 8). The learning rate is
      $α = 0.5$, and a neuron at grid distance $r$ from the winner has $h = exp(−r²/2)$. Present row
      A to the map, and update the weights.
    method: kohonen
    given: {data: points, weights: 2 2; 5 4; 7 8, rate: 0.5, sigma: 1, steps: 1}
    ask: [step.1.winner, step.1.h, step.1.weights]
