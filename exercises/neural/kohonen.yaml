format: 1
exercises:
  - id: neural/kohonen
    title: A winner and its neighbours
    levels: [1, 2, 3]
    question: Show row A to the map, with Euclidean distances.
    method: kohonen
    draw: plane
    given: {steps: 1}
    ask: [step.1.*]
    final: [step.1.weights]
    catches: [winner-only, full-strength, winners-difference, manhattan, squared-distance]

  - id: neural/kohonen-twice
    title: Two steps of a map
    levels: [1, 2]
    question: Show rows A and B to the map, in that order, with Euclidean distances.
    method: kohonen
    draw: plane
    ask: [step.*.winner, step.*.weights]
    final: [weights]

  - id: neural/gaussian-neighbourhood
    title: A Gaussian neighbourhood
    question: >
      A chain of three neurons has the weights (2, 2), (5, 4) and (7, 8). The rate is $α = 0.5$, and a
      neuron $r$ steps from the winner has $h = exp(−r²/2)$. Show row A to the map.
    method: kohonen
    given: {data: points, weights: 2 2; 5 4; 7 8, rate: 0.5, sigma: 1, steps: 1}
    ask: [step.1.winner, step.1.h, step.1.weights]
