format: 1
exercises:
  - id: association/virtual-rule
    title: A rule with a virtual item
    levels: [1, 2]
    question: Find the confidence and the lift of the rule.
    method: rule
    draw: virtual
    ask: [count_if, count, confidence, lift]
    final: [confidence]

  - id: association/virtual-apriori
    title: Apriori with a virtual item
    levels: [1, 2]
    question: Find the frequent itemsets. Treat the virtual item like any other item.
    method: apriori
    draw: virtual
    ask: [level.1.frequent, level.2.frequent, frequent]

  - id: association/group-support
    title: The support of groups
    levels: [1, 2]
    question: Find the support of the itemset.
    method: support
    draw: taxonomy
    ask: [count, support]
    catches: [counted-twice]

  - id: association/group-rule
    title: A rule between groups
    levels: [1, 2]
    question: Find the confidence and the lift of the rule.
    method: rule
    draw: taxonomy
    ask: [count_if, count, confidence, lift]
    final: [confidence]
    catches: [counted-twice]

  - id: association/group-table
    title: Generalising by a taxonomy
    levels: [1, 2]
    question: Replace each item by its group, and make the co-occurrence table of the groups.
    method: cooccurrence
    draw: taxonomy
    ask: [basket.1, counts, strongest]
    final: [strongest]
    catches: [counted-twice]

  - id: association/group-apriori
    title: Apriori on groups
    levels: [1, 2]
    question: Replace each item by its group, and find the frequent itemsets.
    method: apriori
    draw: taxonomy
    ask: [level.1.counts, level.2.frequent, frequent]

  - id: association/absence-support
    title: An itemset with an absent item
    levels: [1, 2]
    question: Find the support of the itemset.
    method: support
    draw: absence
    ask: [count, support]
    catches: [absence-ignored]

  - id: association/dissociation
    title: A dissociation rule
    levels: [1, 2]
    question: Find the confidence and the lift of the rule.
    method: rule
    draw: absence
    ask: [count_if, count_then, count, confidence, lift]
    final: [confidence, lift]
    catches: [absence-ignored]

  - id: association/absence-apriori
    title: Apriori with an absence
    levels: [1, 2]
    question: Find the frequent itemsets.
    method: apriori
    draw: absence
    ask: [level.1.frequent, level.2.frequent, frequent]

  - id: association/window-support
    title: Windows over a time series
    levels: [1, 2, 3]
    question: Find the support of the itemset in the windows.
    method: support
    draw: window
    ask: [n, basket.2, count, support]
    catches: [steps-as-windows, counted-twice]

  - id: association/window-rule
    title: A rule in a time series
    levels: [1, 2]
    question: Find the support and the confidence of the rule in the windows.
    method: rule
    draw: window
    ask: [n, count_if, count, support, confidence]
    final: [support, confidence]
    catches: [steps-as-windows]

  - id: association/window-table
    title: Events that occur together
    levels: [1, 2]
    question: Make the co-occurrence table of the windows.
    method: cooccurrence
    draw: window
    ask: [n, counts, strongest]
    final: [strongest]
    catches: [steps-as-windows]

  - id: association/window-apriori
    title: Apriori on a time series
    levels: [1, 2]
    question: Find the sets of events that are frequent in the windows.
    method: apriori
    draw: window
    ask: [n, level.1.frequent, frequent]
    catches: [steps-as-windows]
