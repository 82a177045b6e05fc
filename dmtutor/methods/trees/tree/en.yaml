title: Growing a decision tree

sections:
  the-tree: The tree
  its-rules: Its rules

introduction: At each node, split on the attribute with the highest {score}, until the rows
  are of one class or no attribute tells them apart.
rule: A node is a leaf, with its most frequent class, if it is pure or no attribute varies in
  it. Otherwise, of the attributes that vary, split on the one with the highest {score}.
highest: 'Split on {split}, which has the highest {score}: {top}.'
tie: >-
  {tied} tie for the highest {score}, {top}. Each is right, and the first is taken.
only-one: Split on {split}, the only attribute that can split these rows.
split-without-gain: the node is split although nothing is gained. Weka would stop here.

mistakes:
  stop-at-zero:
    what: stopping where no attribute gains anything, as Weka does
    advice: Here a node is split as long as it is impure and some attribute varies in it.
