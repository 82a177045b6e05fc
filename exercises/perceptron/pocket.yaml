format: 1
exercises:
  - id: perceptron/pocket
    title: What is in the pocket?
    levels: [1, 2]
    question: >
      Run the pocket algorithm without a ratchet. The pocket begins with the initial weights and a
      run of 0, and only weights with a longer run replace them.
    method: pocket
    draw: mixed
    ask: [update.0.run, update.1.*, w, b, run]
    final: [w]
    catches: [last-weights, bias-kept, update-sign]

  - id: perceptron/ratchet
    title: The pocket with a ratchet
    levels: [2, 3]
    question: >
      Run the pocket algorithm with a ratchet. The pocket begins with the initial weights, a run of
      0, and the number of rows that they classify correctly. It records the run at the moment when
      weights are stored.
    method: pocket
    draw: mixed
    given: {ratchet: yes}
    ask: [update.1.w, update.1.b, w, b, correct]
    final: [w]

  - id: perceptron/longest-run
    title: The pocket keeps the longest run
    question: >
      Start from $w = (1, −1)$ and $b = −1$, with the learning rate $η = 1$, and present 9 examples,
      taking the rows in a cycle. Update when $d·(⟨w, x⟩ + b) ≤ 0$. Run the pocket algorithm without
      a ratchet. The pocket begins with the initial weights and a run of 0, and only weights with a
      longer run replace them.
    method: pocket
    given:
      data: |
        x1,x2,d
        1,3,-1
        3,-1,1
        -2,-1,1
        3,-2,-1
        -2,0,1
      w: 1 -1
      b: -1
      steps: 9
    ask: [update.0.run, update.1.w, w, b, correct]
    final: [w]
    catches: [pocket-as-ratchet, equal-run]

  - id: perceptron/better-than-longest
    title: What the ratchet adds
    question: >
      Start from $w = (1, −1)$ and $b = 1$, with the learning rate $η = 1$, and present 9 examples,
      taking the rows in a cycle. Update when $d·(⟨w, x⟩ + b) ≤ 0$. Run the pocket algorithm with a
      ratchet. The pocket begins with the initial weights, a run of 0, and the number of rows that
      they classify correctly. It records the run at the moment when weights are stored.
    method: pocket
    given:
      data: |
        x1,x2,d
        -2,3,-1
        -2,0,1
        3,-1,1
        0,-1,1
        -2,-1,-1
      w: 1 -1
      b: 1
      steps: 9
      ratchet: yes
    ask: [update.0.run, update.1.w, w, b, correct]
    final: [w]
    catches: [ratchet-as-pocket, count-from-zero]
