passages:
  - title: Support, confidence and lift
    methods: [support, rule]
    text:
      - >-
        Market basket analysis finds the items that often occur together in transactions (baskets).
        In an association rule $X → Y$, the itemset $X$ is the antecedent and $Y$ is the consequent.
        The support says how often a basket contains both $X$ and $Y$. The confidence says how often
        a basket with $X$ also contains $Y$. The lift is $P(X and Y)/(P(X)·P(Y))$, which is 1 if $X$
        and $Y$ are independent. The Prague course calls it “zlepšení”.
      - method: rule
        given:
          baskets: shop
          rule: butter -> bread
        example: the rule butter → bread, in the 10 baskets of the data set “shop”.
        steps: [supp(X → Y) = support, conf(X → Y) = confidence, lift(X → Y) = lift]
      - >-
        Books often write $X ∪ Y$ for the itemset with the items of both sides. Its support counts
        the baskets that contain $X$ and $Y$, not $X$ or $Y$. Support is given either as a count or
        as a relative frequency. Every basket contains the empty set, so the confidence of $∅ → Y$
        is the relative support of $Y$.

  - title: The Apriori algorithm
    methods: [apriori]
    text:
      - >-
        An itemset is frequent if its support is at least the minimum support. Support is
        anti-monotone: adding an item never increases it. So every subset of a frequent itemset is
        frequent. Apriori uses this in a breadth-first search, with one pass over the baskets for
        each size of itemset.
      - procedure:
          - Count the single items, and keep the frequent ones.
          - >-
            Generate candidates of size $k$: join frequent itemsets of size $k − 1$ that have
            $k − 2$ items in common.
          - >-
            Candidate pruning: remove each candidate that has an infrequent subset of size $k − 1$.
          - >-
            Count the remaining candidates, and keep the frequent ones. Repeat from step 2 with the
            next size, until there are no candidates.
          - >-
            Split each frequent itemset into an antecedent and a consequent in every possible way.
            Keep the rules that reach the minimum confidence.
      - method: apriori
        given:
          baskets: table3
          minsup: 4
        example: table 3 of the problem sheet, with a minimum support of 4 baskets.
        show: conclusions

  - title: The search tree and the negative border
    methods: [subsets]
    text:
      - >-
        To generate each of the $2ⁿ$ subsets of $n$ items exactly once, add an item to a set only if
        it is greater than all items of the set. The subsets then form a search tree. The recursion
        on the problem sheet is depth-first, and tries the greatest item first. The search need not
        continue below an infrequent itemset. The negative border consists of the infrequent
        itemsets whose proper subsets are all frequent. Every other infrequent itemset contains an
        itemset of the negative border.
      - method: subsets
        given:
          n: 3
        example: the subsets of the items 1, 2 and 3.
        show: conclusions

  - title: Extensions of market basket analysis
    methods: [cooccurrence]
    text:
      - list:
          - >-
            A co-occurrence table shows how many baskets contain each item and each pair of items.
            This is enough for rules with one item on each side.
          - >-
            A virtual item is a fact that is added to a basket as an item, such as the day or the
            method of payment.
          - >-
            A taxonomy is a hierarchy of items. Rare items are replaced by their brand or category,
            which is more likely to reach the minimum support.
          - >-
            A dissociation rule contains a negated item, as in “A and not B → C”. Negated items are
            so frequent that most such rules are trivial.
          - A time window is an interval of a time series. Its events are treated as one basket.

pitfalls:
  - >-
    The confidence divides by the support of the antecedent, so $X → Y$ and $Y → X$ can have
    different confidences. They have the same support and the same lift.
  - >-
    If the lift is below 1, the consequent is less frequent in the baskets with the antecedent than
    in the other baskets. This can happen even when the confidence is high.
  - An itemset whose support equals the minimum support is frequent.
  - >-
    The negative border contains only the minimal infrequent itemsets, not all the infrequent
    itemsets.
