options:
  criterion: entropy, gini or gain-ratio.
  depth: The most tests on the way to a leaf.

sections:
  the-root: The root
  where-{p}: Where {p}
  splitting-on-{a}: Splitting on {a}
  the-tree: The tree
  the-test-on-{a}-at-the-root: The test on {a} at the root
  the-test-on-{a}-where-{p}: The test on {a} where {p}
  classifying-the-case: Classifying the case

and: and
in-group: '{a} in {group}'
at-threshold: '{a} at {t}'
located: '{thing} where {place}'
the-root: the root
the-node: the node where {place}
at-the-root: at the root
where: where {place}
class-count: '{n} × {label}'
named-value: '{name} {x}'
rule: IF {conditions} THEN {c} = {label}
rule-without-conditions: Always {c} = {label}
with-proviso: '{question} {proviso}'

scores:
  entropy: information gain
  gini: Gini gain
  gain-ratio: gain ratio

trees:
  full: the full tree
  finished: the finished tree
  pruned: the pruned tree
  unpruned: the unpruned tree

logarithms: logarithms to base 2, and $0·log₂ 0 = 0$.
missing-values: as in C4.5, what a test gains is worked out on the rows that have a value, and
  multiplied by their share. A row with no value goes down every branch, weighted by the branch's
  share.
ratio-is-maximised: the gain ratio is maximised. Some notes say that C4.5 minimises it.
any-number-of-classes: some notes limit ID3 to two classes. It takes any number of them.
growing: Growing the tree
node-rows: 'The node has {n:row|rows}: {counts}.'
empty-node: No row comes here, so the leaf takes the majority class of its parent.
what-comes: What comes at {node}?
what-comes-before-pruning: What comes at {node}, before any pruning?
compare: '{rows} Compare {scores}.'
pure-branches: The {n:?branch|branches} {ends} {n:?is pure, and ends in a leaf|are pure, and
  end in leaves}.
other-tests: The other {n:test is|tests are} chosen in the same way.
more-tests: The other {n:test is|tests are} chosen in the same way. --full shows more.

leaf:
  pure: 'All are of one class, so this is a leaf: {label}.'
  tied: '{why}, so this is a leaf. {tied} tie, and it takes the first.'
  majority: '{why}, so this is a leaf with the majority class, {label}.'
  nearly-pure: Less than one whole row is of another class
  no-split: No attribute tells these rows apart
  at-depth: --depth allows no more

each-midpoint: It is numeric, so each midpoint between two of its values is tried.
which-threshold: Which threshold on {a} splits best?
which-threshold-where: Which threshold on {a} splits best where {place}?
lowest-midpoint: The lowest is at {points}, so that is the threshold.
midpoints-tie: '{points} tie for the lowest, and the first is taken.'
no-split-offered: '{a} offers no split here, so the rows stay together.'
all-rows: of all rows
known-rows: The {n:row that has|rows that have} a value {n:?holds|hold} {counts}, so {letter}
  is {x} among them.
unknown-is-a-branch: In the split information, the rows with no value count as a branch.
do-not-vary: >-
  {names} {n:?does|do} not vary here, so {n:?it|they} cannot split the rows.
binary-rule: A node that is pure, or cannot be split, is a leaf with its most frequent class.
  Otherwise take the attribute whose best split has {best}.
sorted-values: where over {most} values of {wide:or} occur, they are sorted by their share of
  the node's most frequent class, and only cuts in that order are tried.
attributes-tie: '{tied} tie. Each is right, and the first is taken.'
which-group: Which values of {a} go together in its best split?
which-group-where: Which values of {a} go together in its best split where {place}?
node-test: The test is {test}, with {best}, {x}.
pruning: Pruning
deepest-tests: The work on the {n:deepest test|deepest tests} comes first, and is left out.
more-deep-tests: The work on the {n:deepest test|deepest tests} comes first, and is left out.
  --full shows more.

drawn:
  pure: '{name} ({n:row|rows})'
  mixed: '{name} ({right} of {n:row|rows})'
  empty: '{name} (no rows)'

more-nodes: '{n:more node is|more nodes are} left out. --full shows all.'
more-rules: '{n:more rule is|more rules are} left out.'
fit: It fits {right} of the {n:training row|training rows}.
fit-in-parts: It fits {right} of the {n:training row|training rows}, with shared rows counted
  in parts.
no-branch: no branch
case-takes: From the root the case takes {way}.
case-is-shared: It has no value of {a} that the test knows, so it goes down every branch there,
  weighted by the branch's share of the rows. The leaves then give {votes}.
classes-tie: '{tied} tie, so each is right.'

columns:
  classes: classes, in order
  midpoint: midpoint
  test: test
  branch: branch
  best-split: best split
  left: left {classes}
  right: right {classes}

score-columns:
  gain: gain
  split_info: split info
  ratio: ratio

conclusions:
  full-tree: The full tree has {root} at its root and {leaves:leaf|leaves}. {fit}
  full-leaf: The full tree is a single leaf, {label}. {fit}
  finished-tree: The finished tree has {root} at its root and {leaves:leaf|leaves}. {fit}
  finished-leaf: The finished tree is a single leaf, {label}. {fit}
  pruned-tree: The pruned tree has {root} at its root and {leaves:leaf|leaves}. {fit}
  pruned-leaf: The pruned tree is a single leaf, {label}. {fit}
  unpruned-tree: The unpruned tree has {root} at its root and {leaves:leaf|leaves}. {fit}
  unpruned-leaf: The unpruned tree is a single leaf, {label}. {fit}
  root-test: The root tests {test}, which has {best}, {x:both}.
  predicts: For {case} the tree predicts {c} = {p}.

steps:
  node:
    ask: >-
      {what_comes} Name the attribute to split on by {score}, or the class if it is a leaf.
    idea: Look only at the rows that reach this node. Are they all of one class?
    rule: '{rule}'
    working: '{facts}'
  finished-node:
    ask: What does the finished tree have at {node}? Name the attribute, or the class if it
      is a leaf.
    idea: Grow the tree first. Then see, from the bottom up, which of its tests are pruned.
    rule: A test that survives pruning stays. A leaf has its most frequent training class.
    working: Before pruning, the tree was {before}.
  leaves:
    ask: How many leaves does {tree} have?
    idea: Finish the tree first, and then count the ends of its branches.
    rule: Each branch that is not split again ends in one leaf, even if no row reaches it.
    working: The tree has {tests:test|tests}. Count the branches that end without another.
  prediction:
    ask: Which class does the tree give a case with {case}?
    idea: Start at the root, and at each test take the branch that the case's value names.
    rule: The class is that of the leaf that the case reaches.
    working: The case takes {way}.
  entropy:
    symbol: H({c})
    ask: What is the entropy of {target}, in bits?
    idea: Count the rows of each class, and turn the counts into shares.
  branch-entropy:
    symbol: H({c} | {test})
    ask: What is the entropy of {c} in the branch {branch}, in bits?
    idea: Count the classes among the rows of this branch alone.
  conditional-entropy:
    symbol: H({c} | {a})
    ask: What is the conditional entropy of {c} given {split}, in bits?
    idea: Find the entropy in each branch, and weight it by the branch's share of rows.
  information-gain:
    symbol: Gain({a})
    ask: What is the information gain of {split}, in bits?
    idea: It is how far the entropy of the class falls once the attribute is known.
  gini:
    symbol: G({c})
    ask: What is the Gini index of {target}?
    idea: Count the rows of each class, and turn the counts into shares.
  branch-gini:
    symbol: G({c} | {test})
    ask: What is the Gini index of {c} in the branch {branch}?
    idea: Count the classes among the rows of this branch alone.
  conditional-gini:
    symbol: G({c} | {a})
    ask: What is the conditional Gini index of {c} given {split}?
    idea: Find the Gini index in each branch, and weight it by the branch's share of rows.
  gini-gain:
    symbol: Gain({a})
    ask: What is the Gini gain of {split}?
    idea: It is how far the Gini index of the class falls once the attribute is known.
  threshold:
    ask: '{which} Give the midpoint between two values.'
    idea: Sort the rows by the attribute. A threshold lies midway between two neighbouring values.
    rule: Take the midpoint whose two sides have the lowest weighted impurity.
    working: The midpoints are {points}.
  split-information:
    symbol: SplitInfo({a})
    ask: What is the split information of {split}, in bits?
    idea: It is the entropy of the branch sizes. The class plays no part in it.
  ratio:
    symbol: Ratio({a})
    ask: What is the gain ratio of {split}?
    idea: The gain is set against how finely the attribute splits the rows.
    rule: Ratio = Gain/SplitInfo
    working: Divide {gain} by {split_info}.
  group:
    ask: '{which} Name those of one side.'
    idea: Try each way to part the values into two groups.
    rule: Take the grouping with {best}.
    working: The groupings score {scores}.

mistakes:
  unweighted:
    what: taking the plain average of the branches
    advice: Weight each branch by its share of the rows.
  branches-summed:
    what: adding the branches without weights
    advice: Weight each branch by its share of the rows.
  conditional-for-gain:
    what: taking what is left after the split and the gain for each other
    advice: The gain is the impurity before the split less the weighted impurity after it.
  attribute-for-class:
    what: counting the values of an attribute where the classes should be counted
    advice: Impurity is measured on the class column.
  ratio-for-gain:
    what: taking the gain and the gain ratio for each other
    advice: Only the ratio is divided by the split information.
  worst-chosen:
    what: choosing the attribute that scores lowest, or leaves the most impurity
    advice: The best has the highest gain, or gain ratio. Notes that minimise the ratio are
      wrong.
  gain-undiscounted:
    what: taking the gain on the rows that have a value for the whole gain
    advice: Multiply it by the share of the rows that have a value.
  unknown-left-out:
    what: leaving the rows with no value out of the split information
    advice: They count as one more branch there.
  other-point:
    what: taking another number between the same two values, which splits these rows alike
    advice: Give the one that the question names.
  early-leaf:
    what: ending an impure node in its most frequent class
    advice: While the classes are mixed and a split can be made, the node is split again.

errors:
  too-many-classes: >-
    {c} has {k:,} different values, and a tree on this table takes {most} classes at most. Name
    the class with --target, or group the values with --cut.
  too-many-values: Column {a} has {n:,} different values, and at most {most:,} can be put in
    two groups. Leave it out with --ignore.
  too-many-missing: Too many values are missing. --ignore the columns that lack most.
  too-many-nodes: The tree has over {most:,} nodes. --ignore the columns with many values.
  too-deep: The tree is over {most} tests deep. Group values with --cut.
