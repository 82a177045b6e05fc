format: 1
exercises:
  - id: perceptron/margin
    title: The margin of a line
    levels: [1, 2]
    question: Find the functional and the geometric margin of this line.
    method: margin
    draw: line
    ask: [side.1, side.2, functional, norm, geometric]
    final: [geometric]
    solution: The margin of the given line
    catches: [bias-in-norm, no-root, class-left-out, other-margin]

  - id: perceptron/separable
    title: Are the classes linearly separable?
    levels: [1, 2, 3]
    question: Sketch the points, and decide whether a line separates the two classes.
    method: margin
    draw: classes
    ask: [separable]

  - id: perceptron/widest
    title: The largest margin
    levels: [2, 3]
    question: Sketch the points, and find the separating line with the largest geometric margin.
    method: margin
    draw: apart
    ask: [gap, best, best_w, best_b]
    final: [best]
    catches: [nearest-rows, whole-width]

  - id: perceptron/and-margin
    title: The margin on AND
    question: >
      For the AND function, the perceptron rule ends with $w = (2, 3)$ and $b = −4$. Find the margin
      of that line, and the largest margin that any line has.
    method: margin
    given: {data: and, w: 2 3, b: -4}
    ask: [functional, geometric, best]
    final: [geometric]

  - id: perceptron/xor-margin
    title: The margin of a line on XOR
    question: >
      Find the margin of the line with $w = (2, 2)$ and $b = −1$. Then decide whether any line
      separates these classes.
    method: margin
    given: {data: xor, w: 2 2, b: -1}
    ask: [functional, geometric, separable]
    final: [geometric]
    catches: [unsigned]
