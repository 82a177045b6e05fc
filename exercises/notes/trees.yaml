passages:
  - title: "Growing a tree: TDIDT and ID3"
    methods: [tree]
    text:
      - >-
        A decision tree takes a vector of attributes and gives a class. Each inner node tests one
        attribute, each branch is an outcome, and each leaf names a class. TDIDT grows it from the
        root, greedily and with no going back.
      - procedure:
          - >-
            If the node's rows have one class, or no attribute varies in them, make a leaf with the
            majority class.
          - >-
            Otherwise choose the attribute with the lowest weighted entropy, which is the highest
            gain.
          - Make a child for each of its values, and repeat there on the rows that reach it.
      - ID3 is this procedure for nominal attributes, with no pruning.
      - method: tree
        given:
          data: weather
        example: the tree of the table “weather”.
        show: figures

  - title: Entropy, the Gini index and information gain
    methods: [entropy, gain]
    text:
      - >-
        Entropy and the Gini index measure how mixed the classes are. Both are 0 in a pure node and
        greatest when all k classes are equally frequent, at log₂ k and 1 − 1/k. An absent class
        adds 0.
      - method: entropy
        given:
          counts: 9 5
        example: 9 rows of one class and 5 of the other.
        steps: [entropy, gini]
      - >-
        To score an attribute a against the class d, weight the entropy H_v of each branch by its
        share n_v/n of the rows. That is the conditional entropy. The information gain I_H, or
        mutual information, is the fall that the split brings. The same with the Gini index gives
        I_G.
      - method: gain
        given:
          data: |
            a,d
            u,p
            v,q
        formulas: [conditional.a, "I_H(d, a) = gain.a"]
      - method: gain
        given:
          data: |
            a,d
            u,p
            v,q
          criterion: gini
        formulas: [conditional.a, "I_G(d, a) = gain.a"]
      - method: gain
        given:
          data: weather
          criterion: gain-ratio
        example: outlook splits those 14 rows into (2, 3), (4, 0) and (3, 2).
        worked: [conditional.outlook, gain.outlook]
      - >-
        If a and d are independent, the gain is 0 by either measure, and H(ad) = H(a) + H(d). Always
        I_H(d, a) = H(a) + H(d) − H(ad), but the same with the Gini index is false.

  - title: C4.5 and the gain ratio
    methods: [c45]
    text:
      - >-
        Plain gain favours attributes with many values. C4.5 divides it by the entropy of the
        attribute itself, and takes the highest gain ratio among the tests of at least average gain.
      - method: gain
        given:
          data: weather
          criterion: gain-ratio
        example: outlook again, whose values have 5, 4 and 5 of the 14 rows.
        steps: [SplitInfo = split_info.outlook, Ratio = ratio.outlook]
      - >-
        It splits a numeric attribute at a threshold, and may test it again lower down. A row with a
        missing value goes down every branch with a part of its weight. Then the tree is pruned.

  - title: Pruning
    methods: [prune]
    text:
      - >-
        A full tree fits noise, which is overfitting. Its training error cannot show that, so a cut
        is judged on validation rows or by a pessimistic estimate.
      - list:
          - Subtree replacement puts a leaf where a subtree was.
          - Subtree raising puts a node's most used child in its place.
          - >-
            Rule post-pruning writes a rule for each leaf, drops conditions while the estimate does
            not fall, and sorts the rules by it.
      - >-
        A rule that is right on a share p of its n rows has a pessimistic, or lower, estimate of
        accuracy.
      - method: prune
        given:
          data: weather
          by: rules
        formulas: [estimate = rule.1.estimate]

  - title: C5.0 and boosting
    methods: [boost]
    text:
      - >-
        C5.0 adds boosting. Classifiers are trained one after another, each with more weight on the
        rows that the last got wrong. They then vote. In AdaBoost, one with the weighted error ε has
        the vote α.
      - method: boost
        given:
          data: weather
          rounds: 1
        formulas: [α = round.1.alpha]

  - title: CART and SPRINT
    methods: [cart, sprint]
    text:
      - >-
        Both grow binary trees. CART tries every pivot and takes the largest Φ, which rewards sides
        of equal size with different classes. P(C_j|t_L) is the class's count on the left, divided
        by the size of that side. The Prague course divides by the size of the whole node instead
        (--share node). That gives other numbers, and can prefer a split that tells nothing of the
        class.
      - method: cart
        given:
          data: weather-numeric
          columns: outlook,humidity
        formulas: [Φ = phi]
      - >-
        SPRINT is for data too large for memory. It keeps a list of (value, class, row id) for each
        attribute, and sorts the numeric lists once. One scan with class counts below and above
        scores every threshold by the weighted Gini index. Splitting the lists by row id keeps them
        sorted.
      - method: sprint
        given:
          data: weather-numeric
          columns: outlook,humidity
        formulas: [G(split) = gini]

pitfalls:
  - Weight the branches by their sizes. A plain average is wrong.
  - Below the root, count only the rows that reach the node.
  - "No gain at the root does not make an attribute useless: think of XOR."
