format: 1
topic: bayes
exercises:
  - id: sheet/6
    title: Deciding at random
    credit: After problem 6 of Marcin Korzeń's sheet for Algorytmy eksploracji danych, Szczecin.
    parts:
      a:
        kind: proof
        reuse: [bayes/guess-formula]
        solution: "*The probability of a right answer"
      b:
        kind: proof
        reuse: [bayes/best-guess]
        note: >
          Compare every classifier with the Zero Rule. When one class is frequent, the Zero Rule has
          a high accuracy, although it gives the same answer for every case.
