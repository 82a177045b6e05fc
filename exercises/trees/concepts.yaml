format: 1
exercises:
  - id: trees/anatomy
    title: The parts of a tree
    kind: concept
    about: tree
    question: Match each part of a decision tree with its meaning.
    pairs:
      An inner node: A test of one attribute
      A branch: One outcome of a test
      A leaf: A predicted class
      A path from the root to a leaf: An if-then rule
    hint: Follow one row from the root to a leaf.
    why: >-
      The input of a tree is a vector of attribute values, and the output is a class. The tests on
      one path are the conditions of a rule, and the leaf is its conclusion.

  - id: trees/tdidt-steps
    title: One node of TDIDT
    kind: concept
    about: tree
    question: TDIDT (top-down induction of decision trees) splits a node. Put its steps in order.
    order:
      - Count the classes for each value of each attribute
      - Compute the entropy for each value of each attribute
      - Compute the conditional entropy for each attribute
      - Choose the attribute to test
      - Divide the rows among the child nodes
    hint: The conditional entropy is a weighted mean. What is it a mean of?
    why: >-
      The class counts give the entropy for each value. The weighted mean of these entropies is the
      conditional entropy for the attribute. The node is split on the attribute with the lowest
      conditional entropy.

  - id: trees/rows-at-node
    title: The rows used at a node
    kind: concept
    about: tree
    question: >-
      ID3 has split the root on outlook, and now chooses the test in the branch outlook = sunny.
      From which rows does it compute the information gains?
    right: The rows with a sunny outlook
    wrong:
      All the training rows: >-
        All the rows would give the same gains as at the root. A node uses only the rows that reach
        it.
      The rows that the root misclassifies:
        Boosting gives more weight to misclassified rows. ID3 uses all the rows that reach the node.
      The sunny rows of the majority class:
        Rows of one class have the entropy 0, so every gain would be 0.
    hint: Which rows can reach this node?
    why: >-
      Each node uses only the rows that satisfy all the tests on the path from the root to that
      node.

  - id: trees/entropy-peak
    title: The maximum of entropy
    kind: concept
    question: A node has four classes. What is the greatest entropy that it can have?
    right: 2 bits
    wrong:
      1 bit: 1 bit is the maximum for two classes. With more classes, entropy can be greater than 1.
      4 bits: 4 is the number of classes. The maximum entropy is the logarithm of this number.
      0.75 bits: $1 − 1/4 = 0.75$ is the maximum of the Gini index.
    hint: Entropy is greatest when all the classes are equally frequent.
    why: >-
      With $k$ equally frequent classes, the entropy is $log₂ k$ and the Gini index is $1 − 1/k$.
      These are their maximum values.

  - id: trees/entropy-absent-class
    title: A class with no rows
    kind: concept
    question: >-
      A class has no rows in a node, so $p = 0$. Which value is used for its term $p·log₂ p$ in the
      entropy?
    right: 0, because that is the limit of the term as $p$ tends to 0
    wrong:
      −∞, because that is the logarithm of 0:
        The logarithm tends to −∞, but it is multiplied by $p$, and the product tends to 0.
      0, because the logarithm of 0 is 0: The logarithm of 1 is 0. The logarithm of 0 is undefined.
      None, so the counts must be smoothed first: >-
        Smoothing is used for products of probabilities, as in naive Bayes. Entropy does not need
        it.
    hint: Compute the term for $p = 0.01$ and for $p = 0.0001$.
    why: >-
      The product $p·log₂ p$ tends to 0. So a class with no rows adds nothing, and a pure node has
      the entropy 0.

  - id: trees/gain-or-entropy
    title: Lowest entropy or highest gain
    kind: concept
    claim: >-
      Choosing the attribute with the lowest weighted entropy is the same as choosing the one with
      the highest information gain.
    right: True, each weighted entropy is subtracted from the same $H(class)$
    wrong:
      True, the gain is the reciprocal of the weighted entropy: >-
        The gain is a difference: $H(class) − H(class | attribute)$.
      False, the gain also penalises attributes that have many different values:
        The gain ratio does this. The information gain does not.
      False, the gain ignores the sizes of the branches:
        The gain is computed from the weighted entropy, so it uses the sizes of the branches.
    hint: Write the gain as a difference.
    why: >-
      At one node, $H(class)$ is the same for all attributes. So the lowest weighted entropy
      $H(class | attribute)$ gives the highest gain.

  - id: trees/gain-weights
    title: Why branches are weighted
    kind: concept
    question: >-
      Why is the entropy of each branch weighted by the proportion of the rows in that branch?
    right: So that a very small, pure group of rows has little effect
    wrong:
      So that attributes with many values are not preferred:
        The information gain still prefers such attributes. The gain ratio corrects this.
      So that the result stays between 0 and 1:
        With more than two classes, the weighted entropy can be greater than 1.
      So that rare classes have the same influence as common classes:
        The weights come from the sizes of the branches, not from the sizes of the classes.
    hint: Imagine a split with 1 row in one branch and 999 rows in the other.
    why: >-
      The weighted mean is the expected entropy of the branch that a random row goes to. A branch
      with few rows has little effect on this mean.

  - id: trees/gain-sign
    title: A branch and its parent
    kind: concept
    claim: One branch of a split can have a higher entropy than the node that was split.
    right: True, only the weighted mean of the branches cannot be higher
    wrong:
      True, the information gain is sometimes negative: The information gain is never negative.
      False, knowing the value of an attribute never increases the uncertainty:
        This is true on average over all the values, but not for each single value.
      False, a branch has fewer rows than its parent:
        Entropy depends on the relative frequencies of the classes, not on the number of rows.
    hint: A node has the class counts (9, 1). Split it into (8, 0) and (1, 1).
    why: >-
      A node with the class counts (9, 1) has 0.469 bits. Its branches (8, 0) and (1, 1) have 0 bits
      and 1 bit. Their weighted mean is 0.2 bits, which is lower than the entropy of the node.

  - id: trees/gain-identifier
    title: An identifier as an attribute
    kind: concept
    question: >-
      A nominal attribute has a different value in each training row, like an identity number. What
      is its information gain?
    right: The whole entropy of the class
    wrong:
      Zero, as it says nothing about the class:
        The attribute is useless for new rows, but the gain is computed on the training rows.
      The logarithm of the number of rows: This logarithm is the split information of the attribute.
      Exactly 1 bit, the highest possible gain:
        The highest possible gain is $H(class)$, which can be below or above 1 bit.
    hint: How many classes are there in each branch?
    why: >-
      Every branch has one row, so every branch is pure. The gain is the highest possible, although
      the split is useless for new rows.

  - id: trees/gain-zero-at-root
    title: No gain at the root
    kind: concept
    claim: >-
      An attribute with zero information gain at the root can always be removed without making the
      tree worse.
    right: False, it may have a high gain after a split on another attribute
    wrong:
      True, zero gain means that it is independent of the class: >-
        The attribute alone is independent of the class. Together with another attribute, it may
        still determine the class.
      True, its gain can only decrease lower in the tree:
        In XOR, the gain of the second input increases from 0 at the root to 1 bit below the root.
      False, zero gain marks the best attribute for a split:
        The best attribute has the lowest conditional entropy, and therefore the highest gain.
    hint: Think of XOR. What is the gain of one input before and after the other input is known?
    why: In XOR, each input alone has the gain 0, but the two inputs together determine the class.
    exhibit: {method: tree, given: {data: xor}, solution: [figures]}

  - id: trees/identities-that-hold
    title: Identities for entropy and the Gini index
    kind: concept
    about: gain
    course: szczecin
    question: >-
      $H$ is entropy and $G$ is the Gini index. $I_H$ and $I_G$ are the gains computed with them,
      and $ad$ is the pair of the attributes $a$ and $d$. Which statements hold for all $a$ and $d$?
    right:
      - If $a$ and $d$ are independent, then $I_G(d, a) = 0$
      - $I_H(d, a) = H(a) + H(d) − H(ad)$
      - $I_H(d, a) = I_H(a, d)$
    wrong:
      $I_G(d, a) = G(a) + G(d) − G(ad)$:
        For two independent tosses of a fair coin, the left side is 0 and the right side is 1/4.
      If $a$ and $d$ are independent, then $H(ad) = H(a)·H(d)$:
        The probabilities are multiplied, so the entropies are added.
    hint: >-
      Entropy uses the logarithm, which turns a product into a sum. The Gini index uses squares,
      which do not.
    why: >-
      If $a$ and $d$ are independent, every branch has the same class distribution as the whole
      table, so both gains are 0. The identity $I_H(d, a) = H(a) + H(d) − H(ad)$ follows from the
      logarithm of a product, and its right side is symmetric in $a$ and $d$.

  - id: trees/chance-of-differing
    title: Another measure of impurity
    kind: concept
    about: entropy
    question: >-
      Two rows are drawn from a node with replacement. Which measure of impurity is the probability
      that their classes differ?
    term: Gini index
    hint: >-
      The probability that the two classes are the same is $Σ p²$, where $p$ is the relative
      frequency of a class.
    why: >-
      The Gini index is $1 − Σ p²$. It is 0 in a pure node, and greatest when the classes are
      equally frequent. Standard CART and SPRINT use it to choose their splits.

  - id: trees/stopping
    title: When ID3 makes a leaf
    kind: concept
    about: tree
    question: In which cases must ID3 make a leaf?
    right:
      - All the rows of the node have the same class
      - Every attribute has been used on the path to the node
    wrong:
      One class has more than half of the rows: >-
        The majority class gives a leaf its label, but ID3 continues to split a node that is not
        pure.
      The best attribute was used in another branch:
        An attribute is unavailable only if it was used on the path from the root to this node.
    hint: When is a split unnecessary, and when is a split impossible?
    why: >-
      A pure node needs no test. If no attribute is left, the node becomes a leaf with the majority
      class.

  - id: trees/greedy
    title: The smallest tree
    kind: concept
    about: tree
    claim: ID3 always finds the smallest tree that fits the training rows.
    right: False, it chooses each test without considering the later tests
    wrong:
      True, it takes the highest gain at every node:
        The test with the highest gain at one node need not lead to the smallest tree.
      True, it stops as soon as all the leaves are pure:
        Many trees have only pure leaves. Other tests might reach pure leaves with fewer nodes.
      False, it finds the smallest tree only after pruning: >-
        Pruning only removes parts of the grown tree. It does not search all trees, and the result
        may no longer fit the training rows.
    hint: Does ID3 ever change the test at the root after it has chosen it?
    why: >-
      ID3 is a greedy algorithm. It tends to give small trees, but it can miss attributes that are
      useful only together.

  - id: trees/id3-classes
    title: ID3 with three classes
    kind: concept
    about: tree
    question: >-
      The contact-lens data have three classes. What must be changed so that ID3 can learn from
      these data?
    right: Nothing, as entropy is defined for any number of classes
    wrong:
      A separate tree must be grown for each of the classes: >-
        ID3 was first described for two classes, and some course notes give only that version. One
        tree is enough.
      The logarithms must be taken to base 3: >-
        Another base multiplies all the gains by the same constant, so the same attributes are
        chosen.
      Every node must have three branches, one for each class:
        The branches correspond to the values of the attribute, not to the classes.
    hint: Which formula of ID3 depends on the number of classes?
    why: The sum in the entropy gets a third term, and a leaf can have any of the three classes.

  - id: trees/perfect-fit
    title: No training errors, but many on new rows
    kind: concept
    about: prune
    question: >-
      A fully grown tree makes no errors on its training rows, but it is less accurate on new rows
      than a smaller tree. What is this problem called?
    term: overfitting
    wrong:
      pruning: Pruning is a way to reduce this problem.
    hint: The deepest splits are based on very few rows, so they describe noise.
    why: >-
      The deepest branches describe noise in the training rows. New rows do not have the same noise.

  - id: trees/grow-a-tree
    title: Growing a tree
    kind: concept
    question: Describe TDIDT (top-down induction of decision trees), with entropy as its criterion.
    points:
      - Begin with a root that contains all the training rows.
      - >-
        For each attribute, compute the entropy of each branch, and weight it by the proportion of
        the rows in that branch.
      - >-
        Choose the attribute with the lowest weighted entropy, which has the highest information
        gain.
      - >-
        Make a child node for each value of this attribute, and repeat with the rows that reach the
        child.
      - >-
        Make a leaf when all the rows have the same class or no attribute is left. Label it with the
        majority class.
    hint: Say how a node is split, and when it becomes a leaf.
    why: TDIDT is greedy and recursive. It divides the rows into groups that are purer on average.

  - id: trees/c45-additions
    title: What C4.5 adds
    kind: concept
    question: Which of these does C4.5 add to ID3?
    right:
      - Thresholds for numeric attributes
      - The handling of missing values
      - Pruning of the grown tree
    wrong:
      A vote among boosted trees: Boosting was added in C5.0.
      Exactly two branches at every node:
        CART grows binary trees. C4.5 gives a nominal attribute one branch for each value.
    hint: ID3 expects complete, nominal data without noise. How do real data differ?
    why: >-
      C4.5 extends ID3 to numeric, incomplete and noisy data. It also chooses its tests by the gain
      ratio.

  - id: trees/c45-ratio
    title: Using the gain ratio
    kind: concept
    question: How does C4.5 use the gain ratio, and why?
    right: It maximises the ratio, to penalise attributes with many values
    wrong:
      It minimises the ratio, to make the branches as pure as possible:
        Some course notes say this. But the gain is the numerator, so a higher ratio is better.
      It maximises the ratio, to prefer attributes with many values:
        Many values tend to raise the split information. It is the denominator, so the ratio falls.
      It minimises the ratio, to penalise attributes with many values:
        Many values already lower the ratio. Minimising the ratio would prefer such attributes.
    hint: The gain ratio is the information gain divided by the entropy of the attribute itself.
    why: >-
      The information gain prefers splits into many small branches. Dividing it by the split
      information reduces this preference.

  - id: trees/c45-shared-row
    title: A missing value in C4.5
    kind: concept
    question: >-
      A simple version of C4.5, as in the Prague slides, ignores missing values while the tree is
      grown. Quinlan's full version also passes a training row on when the tested attribute is
      missing. Where does the row go in the full version?
    right: Into every branch, with a fraction of its weight
    wrong:
      Into every branch, with its whole weight: >-
        Then the row would be counted several times. Its weights in the branches must add up to its
        weight at the node.
      Into an extra branch for the missing values: >-
        The split information counts the missing values as one more group, but the tree gets no
        branch for them.
      Into the branch chosen by a test on another attribute:
        CART does this. Such a test is called a surrogate split.
    hint: In the full version, the number of rows in a node need not be a whole number.
    why: >-
      The full version divides the weight of the row among the branches, in proportion to the rows
      with a known value in each branch. Both versions compute the entropies from the known values
      only. In an exam, describe the version that your course teaches.

  - id: trees/c45-numeric-again
    title: A numeric attribute on a path
    kind: concept
    claim: In C4.5, one numeric attribute may be tested twice on a path from the root.
    right: True, its values still vary after a split
    wrong:
      True, but only if the attribute has missing values:
        Missing values need no second test. A second threshold can be useful in complete data.
      False, an attribute is removed from the path after one test:
        This is true of a nominal attribute, which has only one value in each branch.
      False, the second test would have a gain of zero:
        The same threshold would have the gain 0, but another threshold can have a high gain.
    hint: How would a tree express the condition $20 < x ≤ 30$?
    why: >-
      A threshold divides the range of the attribute into two parts. Another threshold can divide
      one of these parts again.

  - id: trees/prune-kinds
    title: Ways to prune
    kind: concept
    question: Match each technique with what it does.
    pairs:
      Subtree replacement: Turns an inner node into a leaf
      Subtree raising: Replaces a node with its child that has the most training rows
      Rule post-pruning: Removes conditions from each path separately
      Early stopping: Refuses a split while the tree is being grown
    hint: >-
      Three of the techniques start from a finished tree. One of these first converts the tree to
      another form.
    why: >-
      Subtree replacement and subtree raising give a smaller tree. Rule post-pruning can remove a
      condition from one rule and keep it in another. Early stopping is also called pre-pruning.

  - id: trees/prune-rules-order
    title: From a tree to pruned rules
    kind: concept
    question: Put the steps of rule post-pruning in order.
    order:
      - Grow a decision tree
      - Write one rule for each leaf
      - Remove conditions while the estimated accuracy does not fall
      - Sort the rules by estimated accuracy
      - Classify new rows
    hint: >-
      After conditions are removed, several rules can match the same row. So the order of the rules
      matters.
    why: >-
      Any condition can be removed from one rule, even the test at the root, and the other rules do
      not change. The pruned rules are sorted, and a new row is classified by the first rule that
      matches it.

  - id: trees/prune-pessimism
    title: The pessimistic estimate of accuracy
    kind: concept
    question: >-
      Two rules are each correct on 80% of the training rows that they cover. One covers 10 rows,
      and the other covers 100. Which rule has the higher pessimistic estimate of accuracy?
    right: The rule with 100 rows, as its margin of error is smaller
    wrong:
      The rule with 10 rows, as it makes fewer errors: >-
        It makes 2 errors instead of 20, but the proportion of errors is the same, and it is less
        certain.
      Neither, as the two observed accuracies are equal:
        The estimate subtracts a margin of error, which depends on the number of rows.
      The rule with 10 rows, as a more specific rule is more reliable: >-
        At the same accuracy of 80%, fewer rows give a larger margin of error and so a lower
        estimate.
    hint: The pessimistic estimate is the lower limit of a confidence interval.
    why: >-
      For the accuracy $p$ on $n$ rows, the estimate is $p − 1.96·√(p·(1 − p)/n)$. This is 0.552 for
      10 rows and 0.722 for 100. The formula is only an approximation: for a rule with no errors it
      gives 1, even if the rule covers one row.

  - id: trees/prune-on-training
    title: Why pruning needs a validation set
    kind: concept
    question: >-
      Why does reduced-error pruning use a separate validation set to decide which subtrees to
      replace?
    right: On the training rows, a leaf is never more accurate than the subtree
    wrong:
      The training rows cannot be used again after the tree is grown: >-
        The training rows can be used again. C4.5 prunes with them, and corrects their error
        pessimistically.
      A validation set contains less noise than the training set:
        A validation set has just as much noise, but the tree was not fitted to that noise.
      The validation error is then an unbiased estimate for the pruned tree: >-
        After it has been used for pruning, the validation error is too optimistic. An unbiased
        estimate needs a separate test set.
    hint: Which rows was the subtree fitted to?
    why: A split never raises the training error, so the training error cannot show overfitting.

  - id: trees/boost-sequence
    title: Training the trees in boosting
    kind: concept
    claim: The trees of a boosted classifier, as in C5.0, can all be trained at the same time.
    right: False, each tree needs the errors of the previous tree
    wrong:
      True, each tree learns from its own random sample of the rows: This describes bagging.
      True, the trees are combined only when they vote: >-
        The trees vote together, which some course notes call parallel. But they are trained one
        after another.
      False, each tree is grown from the leaves of the previous one:
        Each tree is grown from a new root. Only the weights of the rows are passed on.
    hint: Why is the second tree different from the first tree?
    why: >-
      Boosting trains a sequence of weak learners, here trees. After each round it raises the
      weights of the misclassified rows, so each round depends on the previous round. The trees then
      classify by a weighted vote.

  - id: trees/cart-phi
    title: The criterion Φ of CART
    kind: concept
    question: >-
      Standard CART chooses its splits by the Gini index. The Prague course uses
      $Φ = 2·P_L·P_R·Σ |P(C_j | t_L) − P(C_j | t_R)|$ instead, for the classes $C_j$ and the
      left and right sides $t_L$ and $t_R$. Which split is the best by this criterion?
    right: "The largest $Φ$: sides of similar size with different classes"
    wrong:
      "The smallest $Φ$: sides of similar size with different classes": >-
        Some course notes say that $Φ$ is minimised. But similar sizes and different classes both
        make $Φ$ larger.
      "The largest $Φ$: one very small side that is pure":
        A very small side makes $P_L·P_R$ small, so $Φ$ is small.
      "The smallest $Φ$: the lowest impurity after the split, as with Gini": >-
        The weighted Gini index is minimised, but $Φ$ is not an impurity. It measures how much the
        two sides differ.
    hint: >-
      $P_L$ and $P_R$ are the proportions of the rows on the left and on the right. When is their
      product greatest, and when is the sum greatest?
    why: >-
      $P_L·P_R$ is greatest when the two sides have the same size. The sum is greatest when they
      have no class in common. So the split with the largest $Φ$ is chosen.

  - id: trees/cart-binary
    title: Four values in a binary tree
    kind: concept
    question: How does standard CART split a node on a nominal attribute with four values?
    right: Into two groups of values
    wrong:
      Into four branches, one for each value: ID3 and C4.5 do this.
      Into one branch for each class:
        A test cannot use the class, because the class of a new row is unknown.
      It cannot, as it needs numeric attributes:
        For a nominal attribute, CART tests whether the value belongs to a subset of the values.
    hint: Every test in a CART tree has the answer yes or no.
    why: >-
      CART grows binary trees. Its standard form chooses the two groups with the lowest weighted
      Gini index. A group can be divided again lower in the tree.

  - id: trees/sprint-lists
    title: Trees for very large data
    kind: concept
    question: How does SPRINT avoid sorting the rows again at every node?
    right: It sorts each attribute list once, and splitting keeps the order
    wrong:
      It grows the tree from a small sample of the rows: SPRINT uses all the rows.
      It discretises the numeric attributes in advance:
        SPRINT evaluates every midpoint between neighbouring values, so it needs no intervals.
      It keeps the whole table in main memory:
        SPRINT was designed for data that do not fit in main memory.
    hint: SPRINT has a list for each attribute. Each entry contains a value, a class and a row id.
    why: >-
      When a sorted attribute list is divided between two child nodes, both parts stay sorted. One
      pass through a list then evaluates all the thresholds by the Gini index.

  - id: trees/c45-cart-sprint
    title: Four tree algorithms
    kind: concept
    question: Match each tree algorithm with its description.
    pairs:
      ID3: Uses the information gain, and does not prune
      C4.5: Grows one tree by the gain ratio, and prunes it
      C5.0: Adds boosting to an earlier algorithm
      SPRINT: Makes binary splits by the Gini index, using attribute lists
    hint: Three of the algorithms have the same author, and each extends the previous one.
    why: >-
      Quinlan developed ID3, then C4.5, then C5.0. SPRINT is designed for data that do not fit in
      main memory. Like standard CART, it makes binary splits by the Gini index.
