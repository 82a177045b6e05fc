format: 1
exercises:
  - id: pca/oja
    title: Two steps of Oja's rule
    levels: [1, 2]
    question: Apply Oja's rule to rows 1 and 2, in that order.
    method: oja
    draw: centred
    ask: [step.*.*]
    final: [w]
    catches: [hebb, y-left-out, decay-added]

  - id: pca/oja-points
    title: Oja's rule after centring
    question: >
      Subtract the mean from the rows. Then apply Oja's rule to row A, from $w = (1, 0)$ with the
      learning rate $γ = 0.05$. In the rule, $x$ is the whole row and $y$ is the output of the
      neuron. They are not the columns x and y of the table.
    method: oja
    given: {data: points, centre: yes, w: 1 0, rate: 0.05, steps: 1}
    ask: [step.1.*]
    catches: [normalised-hebb]
