title: SPRINT
introduction: SPRINT keeps a list of (value, class, row id) for each attribute, and sorts the
  numeric lists once. It splits every impure node in two, where the weighted Gini index of the
  two sides is lowest. A side's index is $G = 1 − Σ p_i²$.
midpoints: a threshold is the midpoint between two values, and the left side is ≤.
score: weighted Gini index
best-score: the lowest weighted Gini index
attribute-list: 'Its attribute list, in sorted order:'
histograms: Going down the list, each row moves from the histogram “above” to “below”, which
  count {labels}. Each midpoint between two values is scored from them alone.
count-matrix: One pass over its list fills the count matrix.
groupings: Each way to part the values in two is scored from that alone.
which-threshold: Which threshold on {a} splits best?
which-threshold-where: Which threshold on {a} splits best where {place}?
lists-are-split: The list of {a} says which row ids go left and which go right. Every list is
  split by those ids in one pass, so it keeps its order and is never sorted again.
lists-keep-order: The other lists are split by row id, which keeps them in order.

columns:
  row: row
  midpoint: midpoint
  below: below
  above: above
  g-below: $G$ below
  g-above: $G$ above
  group: group
  in-it: in it
  the-rest: the rest
  g-in-it: $G$ in it
  g-rest: $G$ rest
  gini: Gini
  list: list
  left-rows: rows on the left
  right-rows: rows on the right

steps:
  gini:
    symbol: Gini({test})
    ask: What is the weighted Gini index of the split {split}?
    idea: Count the classes on each side, find each side's Gini index, and weight it by its
      rows.
    rule: $Gini = Σ n_s/n·G_s$ over the two sides, where $G_s = 1 − Σ p_i²$.
  lowest-gini:
    symbol: Gini({test})
    ask: What is the lowest weighted Gini index of a split on {a}?
    idea: Count the classes on each side, find each side's Gini index, and weight it by its
      rows.
    rule: $Gini = Σ n_s/n·G_s$ over the two sides, where $G_s = 1 − Σ p_i²$.
  threshold:
    ask: '{which} Give the midpoint between two values.'
    idea: Go down the sorted list, moving one row at a time from one histogram to the other.
    rule: Take the midpoint with the lowest weighted Gini index.
    working: The midpoints are {points}.

mistakes:
  highest-gini:
    what: taking the highest weighted Gini index
    advice: The index measures how mixed the sides still are, so the lowest is best.
  gain-for-gini:
    what: giving the fall of the Gini index
    advice: Give the weighted index of the two sides itself.
