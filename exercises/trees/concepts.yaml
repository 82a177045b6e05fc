format: 1
exercises:
  - id: trees/anatomy
    title: The parts of a tree
    kind: concept
    about: tree
    question: Match each part of a decision tree with what it stands for.
    pairs:
      An inner node: A test of one attribute
      A branch: One outcome of a test
      A leaf: A predicted class
      A path from the root to a leaf: An if-then rule
    hint: Follow one row from the top to the bottom.
    why: >-
      A vector of attributes goes in, the tests on one path are its conditions, and a class comes
      out.

  - id: trees/tdidt-steps
    title: One node of TDIDT
    kind: concept
    about: tree
    question: Order the work that TDIDT does at a node that is to be split.
    order:
      - Count the classes for each value of each attribute
      - Work out the entropy of each value
      - Weight those entropies into one for each attribute
      - Choose the attribute with the lowest result
      - Make a child for each of its values, and recurse
    hint: Go from counts to scores to a choice.
    why: >-
      The entropy of an attribute is the weighted mean of the entropies of its values, and the
      lowest marks the best split.

  - id: trees/rows-at-node
    title: Which rows count
    kind: concept
    about: tree
    question: >-
      ID3 has split the root on outlook, and now chooses the test under outlook = sunny. From which
      rows are the gains worked out?
    right: Those with a sunny outlook
    wrong:
      All the training rows:
        That would repeat the root's gains. Below the root, the tests above are fixed.
      Those that the root misclassifies:
        Stressing errors is boosting. A node uses all the rows that reach it.
      Those of the majority class: Rows of one class have no entropy to reduce.
    hint: Which rows can ever reach this node?
    why: Each node is a smaller problem on the rows that pass all the tests above it.

  - id: trees/entropy-peak
    title: The most mixed node
    kind: concept
    question: A node has four classes. What is the greatest entropy that it can have?
    right: 2 bits
    wrong:
      1 bit: That is the limit for two classes. Entropy is not a probability.
      4 bits: The limit is the logarithm of the number of classes.
      0.75 bits: 1 − 1/4 is the greatest Gini index.
    hint: Make all the classes equally frequent.
    why: >-
      For $k$ equally frequent classes, entropy is $log₂ k$ and the Gini index is $1 − 1/k$, their maxima.

  - id: trees/entropy-absent-class
    title: A class with no rows
    kind: concept
    question: A class has no rows in a node. How does its term $p·log₂ p$ enter the entropy?
    right: As 0, the limit of the term as $p$ falls to 0
    wrong:
      As −∞, because that is the logarithm of 0:
        The factor $p$ shrinks faster than the logarithm grows.
      As 0, because the logarithm of 0 is 0: It is log 1 that is 0. The logarithm of 0 is undefined.
      As undefined, so the counts must be smoothed:
        Smoothing is for products of probabilities, as in naive Bayes.
    hint: Try p = 0.01 and p = 0.0001.
    why: >-
      The product $p·log₂ p$ tends to 0, so an absent class adds nothing and a pure node has entropy
      0.

  - id: trees/gain-or-entropy
    title: Two ways to choose
    kind: concept
    claim: >-
      Choosing the attribute with the lowest weighted entropy is the same as choosing the one with
      the highest information gain.
    right: True, every gain is taken from one and the same $H(class)$
    wrong:
      True, the gain is the reciprocal of the weighted entropy:
        "The gain is a difference: $H(class) − H(class | attribute)$."
      False, the gain also counts how many values there are: That is the gain ratio.
      False, the gain leaves the sizes of the branches out: The gain uses the same weighted entropy.
    hint: Write the gain as a difference.
    why: >-
      At one node $H(class)$ is a constant, so the least H(class | attribute) gives the greatest gain.

  - id: trees/gain-weights
    title: Why branches are weighted
    kind: concept
    question: Why is the entropy of each branch weighted by its share of the rows?
    right: So that a tiny pure branch cannot make a poor split look good
    wrong:
      So that attributes with many values are not favoured over others:
        They still are. That takes the gain ratio.
      So that the result is kept between 0 and 1: With more than two classes it can exceed 1 anyway.
      So that rare classes count as much as common ones:
        The weights are the sizes of branches, not of classes.
    hint: Picture a split that peels one row off a thousand.
    why: >-
      The weighted mean is the entropy that a random row can expect to be left with after the test.

  - id: trees/gain-sign
    title: A branch and its parent
    kind: concept
    claim: One branch of a split can have a higher entropy than the node that was split.
    right: True, it is the weighted mean that cannot rise
    wrong:
      True, the information gain is sometimes negative: The gain is never negative.
      False, knowing a value never adds any uncertainty:
        That holds on average over the values, and not for each.
      False, a branch has fewer rows than its parent:
        Entropy depends on shares, not on the number of rows.
    hint: Split 9 yes and 1 no into (8, 0) and (1, 1).
    why: >-
      The parent (9, 1) has 0.469 bits and the branch (1, 1) has 1 bit. The weighted mean, 0.2, is
      still lower than the parent's.

  - id: trees/gain-identifier
    title: A column of codes
    kind: concept
    question: A nominal column gives each training row its own code. What is its information gain?
    right: The whole entropy of the class
    wrong:
      Zero, as a code says nothing of the class:
        It says nothing about new rows, but gain is measured on the training rows.
      The logarithm of the number of rows: That is its split information.
      One bit, whatever the classes are:
        The gain cannot exceed $H(class)$, which depends on the classes.
    hint: How many classes does each branch hold?
    why: >-
      Every branch has one row and is pure. The gain is the greatest possible, though the split is
      useless.

  - id: trees/gain-zero-at-root
    title: No gain at the root
    kind: concept
    claim: >-
      An attribute with zero information gain at the root can be dropped without harm to the tree.
    right: False, it may decide the class once another is fixed
    wrong:
      True, zero gain means that it is independent of the class:
        Independent when taken alone. Together with another attribute it may not be.
      True, an attribute's gain can only shrink further down: In XOR it grows from 0 to 1 bit.
      False, zero gain marks the best attribute for a split:
        The best has the lowest conditional entropy, and so the highest gain.
    hint: Think of XOR.
    why: In XOR either input alone has no gain, and the two together give the class exactly.
    exhibit: {method: tree, given: {data: xor}, solution: [figures]}

  - id: trees/identities-that-hold
    title: Entropy and Gini side by side
    kind: concept
    about: gain
    course: szczecin
    question: >-
      $H$ is entropy, $G$ the Gini index, and $I_H$ and $I_G$ their gains. Which statements hold for all
      attributes $a$ and $d$?
    right:
      - If $a$ and $d$ are independent, then $I_G(d, a) = 0$
      - $I_H(d, a) = H(a) + H(d) − H(ad)$
      - $I_H(d, a) = I_H(a, d)$
    wrong:
      $I_G(d, a) = G(a) + G(d) − G(ad)$:
        Two independent fair bits give 0 on the left and 1/4 on the right.
      If $a$ and $d$ are independent, then $H(ad) = H(a)·H(d)$:
        The probabilities multiply, so the entropies add.
    hint: The logarithm turns products into sums. Squares do not.
    why: >-
      Independence makes every branch look like the whole, so both gains vanish. The sum rule, and
      the symmetry that follows, come from the logarithm.

  - id: trees/chance-of-differing
    title: Another measure of impurity
    kind: concept
    about: entropy
    question: >-
      Two rows are drawn from a node with replacement. Which measure of impurity is the probability
      that their classes differ?
    term: Gini index
    hint: The chance that they agree is Σ p².
    why: >-
      It is $1 − Σ p²$, which is 0 in a pure node and greatest when the classes are equally frequent.

  - id: trees/stopping
    title: When growth stops
    kind: concept
    about: tree
    question: In which cases must ID3 make a leaf?
    right:
      - All the node's rows have one class
      - Every attribute has been used on the path
    wrong:
      One class has over half of the rows: A majority labels a leaf, but is no reason to stop.
      The best attribute was used in another branch:
        Only the path from the root to this node uses attributes up.
    hint: When is there nothing to split, or nothing to split by?
    why: A pure node needs no test. With no attribute left, the leaf takes the majority class.

  - id: trees/greedy
    title: The smallest tree
    kind: concept
    about: tree
    claim: ID3 is sure to find the smallest tree that fits the training rows.
    right: False, it picks each test without looking ahead
    wrong:
      True, it takes the greatest gain at every node:
        The best single step need not begin the best sequence.
      True, it goes back when a branch grows too deep: ID3 never revises a choice.
      False, it prefers deep trees to shallow ones:
        High gains near the root tend to give short trees, though with no guarantee.
    hint: Does it ever reconsider the root?
    why: >-
      The search is greedy. It tends to give small trees, but can miss attributes that are useful
      only together.

  - id: trees/id3-classes
    title: Three kinds of lens
    kind: concept
    about: tree
    question: The contact-lens data have three classes. What has to change for ID3 to learn them?
    right: Nothing, as entropy sums over any number of classes
    wrong:
      One tree must be grown for each of the classes:
        ID3 was first described for two classes, and some notes stop there. One tree will do.
      The logarithms must be taken to base 3:
        Another base scales all gains alike, and changes no choice.
      Every node must be given exactly three branches, one for each class:
        Branches follow the values of the attribute, not the classes.
    hint: Where does the number of classes enter the algorithm?
    why: The entropy gets a third term, and leaves may carry any of the three labels.

  - id: trees/perfect-fit
    title: Perfect in training, poor in use
    kind: concept
    about: prune
    question: >-
      A full tree makes no error on its training rows, but does worse on new rows than a smaller
      tree. What is this called?
    term: overfitting
    wrong:
      pruning: That is the cure.
    hint: The lowest splits rest on a handful of rows.
    why: The deep branches describe noise in the sample, which does not recur in new data.

  - id: trees/grow-a-tree
    title: Growing a tree
    kind: concept
    question: Describe the TDIDT algorithm, with entropy as its criterion.
    points:
      - Begin with a root that holds all the training rows.
      - Score each attribute by the entropies of its values, weighted by their shares of the rows.
      - Choose the lowest weighted entropy, which is the highest gain.
      - Make a child for each value, and repeat on the rows that reach it.
      - >-
        Make a leaf when the rows have one class or no attribute is left, labelled with the majority
        class.
    hint: Say how a node is split, and when it is not.
    why: It is a greedy, recursive division of the rows into ever purer groups.

  - id: trees/c45-additions
    title: What C4.5 adds
    kind: concept
    question: Which of these does C4.5 add to ID3?
    right:
      - Thresholds on numeric attributes
      - Rows with missing values
      - Pruning of the grown tree
    wrong:
      A vote among boosted trees: That came with C5.0.
      Two branches at every node:
        That is CART. C4.5 gives a nominal attribute a branch for each value.
    hint: Think of what real data have that the weather table lacks.
    why: >-
      C4.5 makes ID3 fit for numeric, incomplete and noisy data, and chooses tests by the gain
      ratio.

  - id: trees/c45-ratio
    title: Using the gain ratio
    kind: concept
    question: How does C4.5 use the gain ratio, and why?
    right: It maximises it, to curb attributes with many values
    wrong:
      It minimises it, to leave the branches as pure as possible:
        Some notes say so, but the gain is on top, so more is better.
      It maximises it, to favour attributes with many values:
        Many values raise the split information, which is the divisor.
      It minimises it, to keep the tree as small as possible:
        A low ratio marks a poor test, and poor tests tend to make a tree larger.
    hint: The ratio is the gain over the entropy of the attribute itself.
    why: >-
      Plain gain rewards splitting into many small branches. Dividing by the split information
      charges for that.

  - id: trees/c45-shared-row
    title: A value that is missing
    kind: concept
    question: >-
      In training, a row reaches a C4.5 node whose attribute it lacks. What happens to the row?
    right: It goes down every branch, with a part of its weight
    wrong:
      It is left out of the whole tree below: That would waste the values that it does have.
      It goes down an extra branch that is kept for unknown values:
        Unknowns count as a branch in the split information, but the tree gets no such branch.
      It follows a substitute test on another attribute: Surrogate splits are CART's device.
    hint: Counts in C4.5 need not be whole numbers.
    why: The row is shared among the branches in proportion to the rows whose value is known.

  - id: trees/c45-numeric-again
    title: A numeric attribute on a path
    kind: concept
    claim: In C4.5, one numeric attribute may be tested twice on a path from the root.
    right: True, its values still vary on each side of a threshold
    wrong:
      True, a second test is needed for the missing values:
        Missing values are shared among the branches of one test.
      False, an attribute is used up once it has been tested:
        That holds for a nominal attribute, which is constant within each branch.
      False, the second test would have a gain of zero:
        The same threshold would. Another may gain a lot.
    hint: How would a tree express 20 < x ≤ 30?
    why: A threshold only cuts the range in two, so another threshold can cut a part again.

  - id: trees/prune-kinds
    title: Ways to prune
    kind: concept
    question: Match each technique with what it does.
    pairs:
      Subtree replacement: Puts a leaf where a subtree was
      Subtree raising: Puts a node's most used child where the node was
      Rule post-pruning: Drops conditions from each path separately
      Early stopping: Declines a split while the tree is still growing
    hint: Three act on a finished tree, and one of those takes it apart first.
    why: >-
      Replacement and raising (roubování) keep a tree. A rule can lose a condition that another rule
      keeps.

  - id: trees/prune-rules-order
    title: From a tree to pruned rules
    kind: concept
    question: Order the steps of rule post-pruning.
    order:
      - Grow the full tree
      - Write one rule for each leaf
      - Drop conditions while the estimated accuracy does not fall
      - Sort the final rules by their estimated accuracy
      - Classify by the first rule that matches
    hint: Shortened rules can overlap, so they need a ranking.
    why: >-
      A rule can drop any of its conditions, even the root's test, without affecting the other
      rules.

  - id: trees/prune-pessimism
    title: A lower estimate of accuracy
    kind: concept
    question: >-
      Two rules are each right on 80% of the training rows that they cover. One covers 10 rows, the
      other 100. Which has the higher pessimistic estimate of accuracy?
    right: The one with 100 rows, whose interval is narrower
    wrong:
      The one with 10 rows, which makes fewer errors:
        It makes 2 errors against 20, but the share is the same and less certain.
      Neither, as the two observed accuracies are equal:
        The estimate subtracts a margin that depends on the number of rows.
      The one with 10 rows, which is the more specific rule:
        Specific rules on few rows are just what the estimate distrusts.
    hint: The estimate is the lower end of a confidence interval.
    why: With $p − 1.96·√(p·(1 − p)/n)$, the estimates are 0.552 for 10 rows and 0.722 for 100.

  - id: trees/prune-on-training
    title: Which rows judge a cut
    kind: concept
    question: Why does reduced-error pruning judge its cuts on a separate validation set?
    right: On the training rows, a leaf never beats the subtree it replaces
    wrong:
      The training rows are used up once the tree has been grown:
        They can be counted again, and C4.5 does so with a pessimistic correction.
      A validation set has less noise in it than the training set has:
        It is as noisy, but its noise is not the noise that the tree has fitted.
      The validation error is then an unbiased figure for the final tree:
        Once it has guided the pruning it is optimistic too. That takes a third set.
    hint: What did the subtree grow to fit?
    why: Splitting never raises the training error, so that error cannot reveal overfitting.

  - id: trees/boost-sequence
    title: Training the voters
    kind: concept
    claim: The trees of a boosted classifier, as in C5.0, can all be trained at the same time.
    right: False, each needs row weights from the errors of the last
    wrong:
      True, each learns from its own random sample of the rows: That is bagging.
      True, they meet only when their votes are counted up:
        They vote side by side, which some notes call parallel, but they are trained in turn.
      False, each is grown from the leaves of the last:
        Each is a new tree. Only the weights of the rows are handed on.
    hint: What makes the second tree differ from the first?
    why: >-
      Boosting raises the weights of misclassified rows, so each round depends on the one before.
      Then the trees cast a weighted vote.

  - id: trees/cart-phi
    title: What Φ rewards
    kind: concept
    question: >-
      CART scores a split by $Φ = 2·P_L·P_R·Σ |P(C_j | t_L) − P(C_j | t_R)|$. Which split does it
      choose?
    right: The largest $Φ$, for even sides with unlike classes
    wrong:
      The smallest $Φ$, for even sides with unlike classes:
        Some notes say so, but even sides and unlike classes both raise $Φ$.
      The largest $Φ$, for one small side that is pure: A small side makes $P_L·P_R$ small.
      The smallest $Φ$, for the least impurity left over:
        $Φ$ measures how the sides differ. It is not an impurity.
    hint: When is P_L·P_R greatest, and when is the sum?
    why: >-
      $P_L·P_R$ peaks at an even split, and the sum grows as the classes part. So $Φ$ is maximised over
      all pivots.

  - id: trees/cart-binary
    title: Four values in a binary tree
    kind: concept
    question: How does CART split on a nominal attribute with four values?
    right: Into two groups of values
    wrong:
      Into four branches, one for each value: That is what ID3 and C4.5 do.
      Into one branch for each class:
        Branches are defined by the attribute, as the class of a new row is unknown.
      It cannot, as it needs numbers: A subset of the values serves in place of a threshold.
    hint: Every node of CART asks a yes-or-no question.
    why: CART's trees are binary. A group can be divided again further down.

  - id: trees/sprint-lists
    title: Trees on very large data
    kind: concept
    question: What lets SPRINT avoid sorting the rows again at every node?
    right: Lists sorted once per attribute, and split in order
    wrong:
      Growing the tree from a small sample of the rows: SPRINT uses all the rows.
      Cutting numeric attributes into intervals beforehand: It scores every midpoint exactly.
      Holding the whole table in main memory: It was designed for data that do not fit there.
    hint: Each entry holds a value, a class and a row id.
    why: >-
      Dealing a sorted attribute list out to two children, by row id, leaves both parts sorted. One
      scan then scores all thresholds by the Gini index.

  - id: trees/c45-cart-sprint
    title: Four learners
    kind: concept
    question: Match each tree learner with its mark.
    pairs:
      ID3: Plain information gain, with no pruning
      C4.5: One tree, by gain ratio, with pessimistic pruning
      C5.0: Adds boosting to its predecessor
      SPRINT: Binary Gini splits over attribute lists
    hint: Three are one family, each building on the last.
    why: >-
      Quinlan's line runs from ID3 through C4.5 to C5.0. SPRINT is built for data too large for
      memory.
