title: SPRINT
introduction: SPRINT keeps an attribute list of (value, class, row id) for each attribute, and
  sorts the numeric lists only once. Like standard CART, it splits every impure node in two,
  by the split with the lowest weighted Gini index. The Gini index of one side is $G = 1 − Σ
  p_i²$, where $p_i$ is the relative frequency of class $i$ on that side.
midpoints: A threshold is the midpoint between two neighbouring values. A row goes to the left
  side if its value is at most the threshold.
score: weighted Gini index
best-score: the lowest weighted Gini index
attribute-list: 'The attribute list is sorted by value:'
histograms: >-
  Two histograms count the classes {labels}: one for the values below the midpoint, and one
  for the values above it. As the list is scanned, each row moves from “above” to “below”. The
  weighted Gini index at each midpoint is calculated from these two histograms.
count-matrix: One pass over the attribute list gives the count matrix, which has the class counts
  for each value.
groupings: Each division of the values into two groups is scored from the count matrix.
which-threshold: Which threshold on {a} gives the best split?
which-threshold-where: Which threshold on {a} gives the best split where {place}?
lists-are-split: The list of {a} shows which row ids go left and which go right. Every list
  is split by these ids in one pass, so it keeps its order and does not need to be sorted again.
lists-keep-order: The other lists are split by row id, so they keep their order.

columns:
  row: row
  midpoint: midpoint
  below: below
  above: above
  g-below: $G$ below
  g-above: $G$ above
  group: group
  in-it: in group
  the-rest: rest
  g-in-it: $G$ group
  g-rest: $G$ rest
  gini: Gini
  list: list
  left-rows: rows on the left
  right-rows: rows on the right

steps:
  gini:
    symbol: Gini({test})
    ask: What is the weighted Gini index of the split {split}?
    idea: Count the classes on each side. Find the Gini index of each side, and weight it by
      the proportion of the rows on that side.
    rule: $Gini = Σ n_s/n·G_s$ over the two sides, where $G_s = 1 − Σ p_i²$.
  lowest-gini:
    symbol: Gini({test})
    ask: What is the lowest weighted Gini index of a split on {a}?
    idea: List the possible splits on this attribute. For each split, find the Gini index of
      each side, and weight it by the proportion of the rows on that side.
    rule: $Gini = Σ n_s/n·G_s$ over the two sides, where $G_s = 1 − Σ p_i²$.
  threshold:
    ask: '{which} Give the midpoint between two neighbouring values.'
    idea: Sort the rows by the attribute. For each midpoint, count the classes below it and
      above it.
    rule: Choose the midpoint with the lowest weighted Gini index.
    working: The midpoints are {points}.
    rejected: At {choice}, the weighted Gini index is {score}. Another midpoint has a lower
      one.

mistakes:
  highest-gini:
    what: The split with the highest weighted Gini index was chosen.
    advice: The index measures the impurity that remains after the split, so choose the lowest.
  gain-for-gini:
    what: The Gini gain, which is the decrease of the Gini index, was given.
    advice: Give the weighted Gini index of the two sides. Do not subtract it from the index
      of the node.
