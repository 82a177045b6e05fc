format: 1
exercises:
  - id: association/rule-measures
    title: The measures of a rule
    kind: concept
    course: prague
    question: For the rule $X → Y$, match each measure with its formula.
    pairs:
      Support: $P(X and Y)$
      Confidence: $P(Y | X)$
      Lift: $P(Y | X)/P(Y)$
      Confidence of $Y → X$: $P(X | Y)$
    hint: >-
      Two of the measures count only the baskets that contain the antecedent. One measure can be
      greater than 1.
    why: >-
      The support says how often both sides occur together. The confidence says how often $Y$ occurs
      in the baskets with $X$. The lift compares the confidence with the relative frequency of $Y$
      in all baskets.

  - id: association/rule-reversed
    title: Reversing a rule
    kind: concept
    course: prague
    question: Which quantities are always the same for $X → Y$ and for $Y → X$?
    right:
      - The support
      - The lift
    wrong:
      The confidence: >-
        The confidence divides by the support of the antecedent, and the two rules have different
        antecedents.
      The number of baskets in which the rule is false: >-
        The first rule is false in baskets with $X$ but without $Y$. The second is false in baskets
        with $Y$ but without $X$.
    hint: Exchange $X$ and $Y$ in each formula. Which formulas stay the same?
    why: >-
      The support is $P(X and Y)$, and the lift is $P(X and Y)/(P(X)·P(Y))$. Both are symmetric in
      $X$ and $Y$.

  - id: association/rule-popular-item
    title: A rule with a frequent consequent
    kind: concept
    course: prague
    question: >-
      The rule tea → coffee has a confidence of 75%, and 90% of all baskets contain coffee. What
      does this say about the customers who buy tea?
    right: They buy coffee less often than customers who do not buy tea
    wrong:
      They buy coffee more often than the other customers:
        The confidence is high only because nearly everyone buys coffee. Compare 75% with 90%.
      They are 75% of the customers who buy coffee: This would be the confidence of coffee → tea.
      They buy coffee about as often as the other customers:
        Then tea and coffee would be independent, and the confidence would be about 90%.
    hint: Compare $P(coffee | tea)$ with $P(coffee)$.
    why: >-
      The lift is $0.75/0.9 ≈ 0.83$, which is below 1. A high confidence can be misleading when the
      consequent is very frequent.

  - id: association/rule-against-chance
    title: Comparing a rule with independence
    kind: concept
    course: prague
    question: >-
      Which measure of the rule $X → Y$ is $P(X and Y)/(P(X)·P(Y))$, and equals 1 when $X$ and $Y$
      are independent?
    term: lift
    hint: It is the third usual measure of a rule, after support and confidence.
    why: >-
      If the lift is above 1, then $X$ and $Y$ occur together more often than they would if they
      were independent. If it is below 1, they occur together less often.

  - id: association/rule-how-reliable
    title: How often a rule is true
    kind: concept
    question: >-
      Of the baskets that contain bread, 80% also contain butter. Which measure of the rule bread →
      butter is this?
    term: [confidence, accuracy]
    hint: >-
      This measure estimates the conditional probability of the consequent, given the antecedent.
    why: >-
      The confidence is the support of the whole rule, divided by the support of the antecedent.
      Some books call it the accuracy of the rule.

  - id: association/rule-empty-left
    title: A rule with an empty antecedent
    kind: concept
    course: szczecin
    question: What is the confidence of the rule $∅ → A$?
    right: The relative support of $A$
    wrong:
      0, because no basket is empty:
        A basket only has to contain the antecedent, and every basket contains $∅$.
      1, because the antecedent is always true:
        The antecedent is true in every basket, but some baskets may not contain $A$.
      Undefined, because the support of $∅$ is 0:
        Every basket contains $∅$, so the denominator is the number of all baskets.
    hint: Which baskets contain the empty set as a subset?
    why: All $n$ baskets contain $∅$. So the confidence is $n(A)/n$, and the lift is 1.

  - id: association/rule-moving-item
    title: Moving an item to the antecedent
    kind: concept
    claim: The confidence of ${A, B} → {C}$ is always at least the confidence of ${A} → {B, C}$.
    right: True, the numerator is the same and the denominator cannot be larger
    wrong:
      True, a rule with a longer antecedent has a higher support:
        Both rules have the same support, which is the support of ${A, B, C}$.
      False, rules from the same itemset have the same confidence:
        They have the same support. Their confidences have different denominators.
      False, a rule with a longer antecedent can have a lower confidence: >-
        This can happen when a new item is added to a rule. Here $B$ only moves, so the numerator
        stays the same.
    hint: Write both confidences as fractions of numbers of baskets.
    why: >-
      Both numerators are $n(A, B, C)$, and the denominators satisfy $n(A, B) ≤ n(A)$. Apriori uses
      this to prune rules.

  - id: association/rule-extra-condition
    title: Adding an item to the antecedent
    kind: concept
    claim: The confidence of ${A, B} → {C}$ is always at least the confidence of ${A} → {C}$.
    right: False, $C$ may be rare in the baskets with $B$
    wrong:
      True, a more specific rule is more reliable:
        A more specific rule may have a higher or a lower confidence.
      True, the denominator can only decrease when $B$ is added:
        The numerator can decrease too, and by a larger factor.
      False, confidence is anti-monotone, so it cannot increase: >-
        Support is anti-monotone. Confidence can increase or decrease when an item is added to the
        antecedent.
    hint: Calculate both confidences for the two baskets ${A, C}$ and ${A, B}$.
    why: >-
      In the two baskets ${A, C}$ and ${A, B}$, the rule ${A} → {C}$ has the confidence 1/2, and
      ${A, B} → {C}$ has 0. With other baskets, the confidence can increase.

  - id: association/apriori-principle
    title: The Apriori principle
    kind: concept
    about: [apriori, support]
    question: >-
      The itemset ${A, B}$ is frequent, and ${C, D}$ is infrequent. Which statements must be true?
    right:
      - ${A}$ is frequent
      - ${A, C, D}$ is infrequent
    wrong:
      ${C}$ is infrequent: Two items can both be frequent, and still rarely occur together.
      ${A, B, E}$ is frequent: Adding an item can lower the support below the minimum support.
      ${A, C}$ is infrequent: >-
        This itemset is not a subset of ${A, B}$ or a superset of ${C, D}$, so nothing follows about
        it.
    hint: Adding an item to an itemset cannot increase its support.
    why: >-
      Support is anti-monotone. So every subset of a frequent itemset is frequent, and every
      superset of an infrequent itemset is infrequent.

  - id: association/apriori-level
    title: One level of Apriori
    kind: concept
    question: >-
      Apriori finds the frequent itemsets of size $k$ from the frequent itemsets of size $k − 1$.
      Put the steps in order.
    order:
      - Join itemsets that have $k − 2$ items in common
      - Prune itemsets that have an infrequent subset
      - Read the baskets
      - Remove itemsets that are below the minimum support
    hint: Reading the baskets is the slow step, so Apriori counts as few itemsets as possible.
    why: >-
      Joining and pruning need only the frequent itemsets of size $k − 1$. Apriori then reads the
      baskets to count the remaining candidates, and keeps the frequent ones.

  - id: association/apriori-candidate
    title: Joining and pruning
    kind: concept
    question: >-
      The frequent itemsets of size 2 are ${A, B}$, ${A, C}$ and ${B, D}$. What does Apriori do with
      ${A, B, C}$?
    right: It generates the itemset, and prunes it without counting
    wrong:
      It generates the itemset, and counts it in the baskets:
        Before counting, Apriori checks all subsets of size 2. The subset ${B, C}$ is not frequent.
      It accepts the itemset as frequent without counting:
        Apriori never accepts a candidate without counting it.
      It does not generate the itemset in the join step: >-
        The itemsets ${A, B}$ and ${A, C}$ have the same first item, so the join step generates
        ${A, B, C}$.
    hint: List the three subsets of size 2. Which of them are frequent?
    why: >-
      The join of ${A, B}$ and ${A, C}$ gives ${A, B, C}$. Its subset ${B, C}$ is infrequent, so it
      cannot be frequent and is pruned.

  - id: association/apriori-still-count
    title: When all subsets are frequent
    kind: concept
    claim: An itemset may be infrequent even if all its proper subsets are frequent.
    right: True, its subsets may be in different baskets
    wrong:
      True, a larger itemset needs a higher minimum support:
        The minimum support is the same for itemsets of every size.
      False, this would contradict the Apriori principle: >-
        The principle says that the subsets of a frequent itemset are frequent. It does not say the
        converse.
      False, its support is the smallest support of its subsets:
        The smallest support of the subsets is only an upper bound.
    hint: Think of two popular brands of the same product. How often does one customer buy both?
    why: >-
      Frequent subsets are a necessary condition, but not a sufficient one. For this reason Apriori
      must still count the candidates.

  - id: association/apriori-passes
    title: Passes over the data
    kind: concept
    question: How many times does Apriori read all the baskets?
    right: Once for each size of candidate
    wrong:
      Once for each candidate: All candidates of the same size are counted in one pass.
      "Twice: for the itemsets and for the rules": >-
        The candidates of each size need their own pass. The rules are calculated from the stored
        supports.
      Once for each frequent item:
        One pass counts all the single items together, and one more pass counts all the pairs.
    hint: Apriori is a breadth-first search. Which candidates are known at the same time?
    why: >-
      One pass counts all candidates of one size. So the number of passes is the size of the largest
      frequent itemset, or one more.

  - id: association/apriori-lower-minimum
    title: A minimum support of 1
    kind: concept
    question: >-
      The minimum support is lowered from 4 baskets to 1 basket. Which non-empty itemsets are now
      frequent?
    right: All itemsets that are a subset of some basket
    wrong:
      All itemsets that can be made from the items:
        If the items never occur together in a basket, the itemset has the support 0.
      All itemsets that are equal to some basket, and no others:
        A basket also counts for each of its subsets.
      All itemsets that occur in exactly one basket:
        The minimum support is a lower limit. Itemsets with a higher support are frequent too.
    hint: What must be true of an itemset whose support is at least 1?
    why: >-
      One basket with $m$ items already makes $2^m − 1$ non-empty itemsets frequent. For this reason
      a low minimum support makes the search slow.

  - id: association/apriori-in-words
    title: Apriori in words
    kind: concept
    question: Describe how Apriori finds association rules.
    points:
      - Support is anti-monotone, so every subset of a frequent itemset is frequent.
      - Count the single items, and keep those that reach the minimum support.
      - >-
        Generate candidates of size $k$ by joining frequent itemsets of size $k − 1$ that have
        $k − 2$ items in common.
      - >-
        Prune the candidates that have an infrequent subset, and count the others. Repeat until
        there are no candidates.
      - >-
        Split each frequent itemset into an antecedent and a consequent, and keep the rules that
        reach the minimum confidence.
    hint: >-
      Apriori first finds itemsets, and then makes rules. Which property of support makes the first
      phase fast?
    why: >-
      Apriori is a breadth-first search. It never counts an itemset that has an infrequent subset.

  - id: association/subsets-just-outside
    title: The minimal infrequent itemsets
    kind: concept
    about: [subsets, apriori]
    question: >-
      What is the name for the collection of the infrequent itemsets whose proper subsets are all
      frequent?
    term: negative border
    wrong:
      positive border: The positive border consists of the maximal frequent itemsets.
    hint: >-
      These itemsets lie on the boundary between the frequent and the infrequent itemsets. The name
      has two words.
    why: >-
      The negative border consists of the minimal infrequent itemsets. They are the candidates that
      Apriori counts and then rejects.

  - id: association/subsets-border-member
    title: The itemsets in the negative border
    kind: concept
    about: [subsets, apriori]
    question: >-
      The items are 1, 2, 3 and 4. The frequent itemsets are ∅, {1}, {2}, {4}, {1, 2} and {2, 4}.
      Which itemsets are in the negative border?
    right:
      - "{3}"
      - "{1, 4}"
    wrong:
      "{1, 3}": This itemset is not minimal, because its subset {3} is infrequent.
      "{1, 2, 4}": This itemset is not minimal, because its subset {1, 4} is infrequent.
      "{2, 4}": This itemset is frequent. The negative border contains only infrequent itemsets.
    hint: Look for infrequent itemsets that become frequent when any one item is removed.
    why: >-
      The itemsets {3} and {1, 4} are infrequent, and all their proper subsets are frequent. Every
      other infrequent itemset contains one of these two.

  - id: association/subsets-once-each
    title: Enumerating subsets
    kind: concept
    question: >-
      The recursion on the problem sheet adds an item to a set only if the item is greater than all
      items of the set. Why?
    right: So that every subset is generated exactly once
    wrong:
      So that the infrequent sets are not generated:
        The recursion generates all subsets. It does not use their supports.
      So that smaller sets are generated before larger sets:
        The recursion is depth-first. For example, it generates {3, 4} before {2}.
      So that the most frequent items are added first:
        The items are ordered by their numbers, not by their supports.
    hint: >-
      Without this condition, in how many different orders could the items of {1, 2, 3} be added?
    why: >-
      The items of a set can be added only in increasing order. So the $2ⁿ$ subsets of $n$ items
      form a tree in which no subset occurs twice.

  - id: association/cooccurrence-table
    title: The co-occurrence table
    kind: concept
    question: >-
      You know the number of baskets. A co-occurrence table shows how many baskets contain each
      item, and each pair of items. What can you always calculate?
    right:
      - The confidence of $A → B$
      - The lift of $A → B$
    wrong:
      The support of ${A, B, C}$:
        In general, the counts of pairs give only bounds on the count of three items.
      The confidence of ${A, B} → {C}$:
        This confidence needs the number of baskets with all three items, which is not in the table.
    hint: Write down each formula. Which counts does it need?
    why: >-
      A rule with one item on each side needs only $n(A)$, $n(B)$, $n(A, B)$ and $n$. Longer rules
      need the counts of larger itemsets.

  - id: association/cooccurrence-extra-facts
    title: Facts that are not products
    kind: concept
    question: >-
      “Saturday” and “paid by card” are added to baskets as if they were products. What is such an
      entry called?
    term: virtual item
    hint: The name has two words. The first word says that the entry is not a real product.
    why: With virtual items, the same algorithm can find rules about when, where and how people buy.

  - id: association/cooccurrence-taxonomy
    title: Generalising items
    kind: concept
    question: >-
      Each brand of yoghurt is too rare to occur in a rule. So all the brands are replaced by one
      item, “yoghurt”. What is always true of the new item?
    right: Its support is at least that of each brand
    wrong:
      Its support is the sum of the supports of the brands:
        A basket with two brands is counted only once, so the support may be less than the sum.
      Its rules have at least the lift of the rules for each brand:
        The lift can increase or decrease. A strong association of one brand may disappear.
      Its rules have at least the confidence of the rules for each brand:
        If yoghurt is the antecedent, the confidence can decrease.
    hint: Which baskets contain the new item?
    why: >-
      Every basket with one of the brands contains “yoghurt”. So generalising with a taxonomy helps
      rare items to reach the minimum support, but the information about the brands is lost.

  - id: association/cooccurrence-absence
    title: Rules with negated items
    kind: concept
    question: >-
      A dissociation rule may contain a negated item, such as “not caviar”. Why are such rules often
      of little use?
    right: Most baskets lack most products, so most such rules are trivial
    wrong:
      Negated items are usually too rare to reach the minimum support:
        Most baskets do not contain a given product, so its negation has a high support.
      Apriori cannot prune itemsets that contain negated items: >-
        A negated item is treated like any other item. Support is still anti-monotone, so pruning is
        still valid.
      They repeat the ordinary rules in the opposite direction:
        The rule $A → not B$ says something different from $B → A$.
    hint: How many of the products of a shop are not in a typical basket?
    why: >-
      With negations, the number of items doubles and every basket becomes very large. So negate
      only a few important items.

  - id: association/cooccurrence-windows
    title: Rules for a time series
    kind: concept
    question: How can market basket analysis find rules in a time series of events?
    right: Make one basket from the events of each time window
    wrong:
      Make one basket from each event and its time:
        A basket with a single event cannot show which events occur together.
      Make one basket from the whole series, sorted by time:
        A basket has no order. With only one basket, every support is 0 or 1.
      Make one basket from all the times of each type of event:
        Each basket would contain one type of event, so no rule could connect different types.
    hint: >-
      Items are associated when they are in the same basket. When should two events count as
      occurring together?
    why: >-
      A time window moves along the series, and each position gives one basket. To keep the order of
      events, mark each event with its position in the window.
