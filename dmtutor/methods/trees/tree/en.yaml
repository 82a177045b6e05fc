title: Growing a decision tree

sections:
  the-tree: The tree
  its-rules: Its rules

introduction: At each node, split on the attribute with the highest {score}. Stop when the node
  is pure (all its rows have the same class), or when no attribute can split its rows.
rule: If a node is pure or no attribute varies in it, it is a leaf with its majority class.
  Otherwise, among the attributes that vary, choose the one with the highest {score}.
highest: 'Split on {split}, which has the highest {score}: {top}.'
tie: The attributes {tied} tie for the highest {score}, {top}. Each is a correct choice, and
  the first is used.
only-one: Split on {split}, the only attribute that can split these rows.
outscored: The {criterion} of {a} is {x}. Another attribute has a higher {criterion}.
split-without-gain: The node is split although the gain is 0. Weka's Id3 would make it a leaf.

mistakes:
  stop-at-zero:
    what: The node was made a leaf because every gain is 0, as in Weka's Id3.
    advice: Here, split every impure node in which some attribute varies.
