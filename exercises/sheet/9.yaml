format: 1
topic: association
exercises:
  - id: sheet/9
    title: Frequent itemsets and rules
    credit: After problem 9 of Marcin Korzeń's sheet for Algorytmy eksploracji danych, Szczecin.
    parts:
      a:
        question: >
          Each row is a basket, with 1 for each item in it. Find the support of {A1}, {A1, A2} and
          {A1, A2, A4}.
        stages:
          one:
            method: support
            given: {baskets: table3, itemset: "A1"}
            ask: [count]
            final: [count]
          two:
            method: support
            given: {baskets: table3, itemset: "A1,A2"}
            ask: [count]
            final: [count]
          three:
            method: support
            given: {baskets: table3, itemset: "A1,A2,A4"}
            ask: [count, support]
            final: [count]
        note: >
          The counts fall from 7 to 5 to 2. Adding an item never increases the support: support is
          anti-monotone. The search for frequent itemsets uses this property.
      b:
        question: >
          Each row is a basket, with 1 for each item in it. Find the confidence of ∅ → {A1},
          {A1, A2} → {A3}, {A1} → {A2, A4} and {A1, A2} → {A4}. (The sheet's second rule ends in A5,
          but the table has only A1 to A4, so A3 is used instead.)
        stages:
          first:
            title: The first rule
            method: rule
            given: {baskets: table3, rule: "-> A1"}
            ask: [confidence]
            solution: [Counts, Confidence]
          second:
            title: The second rule
            method: rule
            given: {baskets: table3, rule: "A1,A2 -> A3"}
            ask: [confidence]
            solution: [Counts, Confidence]
          third:
            title: The third rule
            method: rule
            given: {baskets: table3, rule: "A1 -> A2,A4"}
            ask: [confidence]
            solution: [Counts, Confidence]
          fourth:
            title: The fourth rule
            method: rule
            given: {baskets: table3, rule: "A1,A2 -> A4"}
            ask: [confidence]
            solution: [Counts, Confidence]
        note:
          - >
            The sheet asks about {A1, A2} → A5, but its table has no A5. An item that is in no basket
            would give the confidence 0. The rule with A3 also has the confidence 0, because no basket
            contains A3 together with A1 and A2.
          - >
            The last two rules come from the same itemset, {A1, A2, A4}, and so have the same support.
            Their confidences differ because their antecedents have different supports.
      c:
        question: >
          Each row is a basket, with 1 for each item in it. Find all itemsets that are in at least 4
          baskets (minsupp = 4), and their negative border.
        stages:
          sets:
            method: apriori
            given: {baskets: table3, minsup: 4}
            ask: [level.1.counts, level.2.counts, level.3.pruned, frequent, negative_border]
            final: [frequent]
          search:
            title: The sheet's search tree
            question: >
              The sheet's appendix writes the items as 1 to 4, and searches by a recursion from
              $S = ∅$. It prints $S$ and then, for $i$ from 4 down to $max(S) + 1$, calls itself on $S ∪ {i}$.
              It does not extend a set that is not frequent. Carry out this search.
            method: subsets
            given: {n: 4, frequent: 1 2; 2 4}
            ask: [visited]
            final: []
            solution: The search tree and its border
      d:
        question: >
          Each row is a basket, with 1 for each item in it. Find all itemsets that are in at least 1
          basket (minsupp = 1), and their negative border.
        stages:
          sets:
            method: apriori
            given: {baskets: table3, minsup: 1}
            ask: [level.2.frequent, level.3.candidates, frequent, negative_border]
            final: [frequent]
            note: >
              At minsupp = 1 the frequent itemsets are exactly the subsets of the baskets. Here they
              are the subsets of {A1, A2, A4} and of {A3}.
          search:
            title: The whole search tree
            question: >
              The sheet's appendix lists all subsets of {1, 2, 3, 4} by a recursion from $S = ∅$. It
              prints $S$ and then, for $i$ from 4 down to $max(S) + 1$, calls itself on $S ∪ {i}$.
              Carry out this recursion.
            method: subsets
            given: {n: 4}
            ask: [order]
            final: []
