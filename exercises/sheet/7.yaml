format: 1
topic: trees
exercises:
  - id: sheet/7
    title: A decision tree for contact lenses
    credit: After problem 7 of Marcin Korzeń's sheet for Algorytmy eksploracji danych, Szczecin.
    parts:
      a:
        question: >
          Which attribute gives the most information about lenses? Answer by the information gain $I_H$, and again
          by the Gini gain $I_G$.
        stages:
          entropy:
            title: By entropy
            method: gain
            given: {data: contact-lenses}
            ask: [impurity, gain.*, best]
            final: [gain.tears, best]
          gini:
            title: By the Gini index
            method: gain
            given: {data: contact-lenses, criterion: gini}
            ask: [impurity, gain.*, best]
            final: [gain.tears]
        note: >
          Both measures put tears first and astigmatism second. They differ on the other two:
          prescription has a slightly higher information gain than age, but age has the higher Gini gain.
      b:
        question: Grow the full decision tree for lenses, by information gain or by Gini gain.
        table: {data: contact-lenses}
        choose:
          ask: Which measure do you use?
          hint: The Gini index needs no logarithms.
          options:
            - {text: the information gain $I_H$, given: {criterion: entropy}}
            - {text: the Gini gain $I_G$, given: {criterion: gini}}
        stages:
          grown:
            method: tree
            given: {data: contact-lenses}
            follows: b
            ask: [root, tree.*.*, tree.*.*.*.*, tree.*.*.*.*.*.*, leaves]
            final: [root, leaves]
        note: Both measures give the same tree here.
