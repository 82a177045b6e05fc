format: 1
topic: bayes
exercises:
  - id: sheet/5
    title: A patient with nothing measured
    credit: After problem 5 of Marcin Korzeń's sheet for Algorytmy eksploracji danych, Szczecin.
    question: >
      None of the four attributes has been measured for a new patient. Which decision about
      lenses is the best, and what is the probability that it is correct?
    method: zero-rule
    given: {data: contact-lenses}
    ask: [prior.*, prediction, accuracy]
    final: [prediction, accuracy]
    note: >
      The Zero Rule is best when all errors have the same cost. It is not useful in practice, since
      it never prescribes lenses. Its accuracy is the baseline for other classifiers.
