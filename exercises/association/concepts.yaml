format: 1
exercises:
  - id: association/rule-measures
    title: Measures of a rule
    kind: concept
    course: prague
    question: For the rule $X → Y$, match each quantity with its probability.
    pairs:
      Support: $P(X and Y)$
      Confidence: $P(Y | X)$
      Lift: $P(Y | X)/P(Y)$
      Confidence of $Y → X$: $P(X | Y)$
    hint: One is a share of all baskets, two are shares of some, and one is a ratio of shares.
    why: >-
      Support says how common the rule is, confidence how reliable, and lift how much better than
      not knowing $X$.

  - id: association/rule-reversed
    title: Turning a rule round
    kind: concept
    course: prague
    question: Which quantities are always the same for $X → Y$ and for $Y → X$?
    right:
      - The support
      - The lift
    wrong:
      The confidence: It divides by the support of the left side, which changes.
      The number of baskets that break the rule: One counts $X$ without $Y$, and the other $Y$ without $X$.
    hint: Which formulas treat X and Y alike?
    why: Support is $P(X and Y)$, and lift is that over $P(X)·P(Y)$. Both are symmetric.

  - id: association/rule-popular-item
    title: A confident rule
    kind: concept
    course: prague
    question: >-
      The rule tea → coffee has a confidence of 75%, and 90% of all baskets hold coffee. What does
      that say of tea buyers?
    right: They buy coffee less often than others
    wrong:
      They are drawn to coffee, as they usually buy it:
        It is high only because nearly everyone buys coffee.
      They make up 75% of those who buy coffee: That would be the confidence of coffee → tea.
      They buy coffee independently of tea: Then the confidence would be 90%.
    hint: Compare the confidence with what you would guess without the rule.
    why: >-
      The lift is 0.75/0.9 = 0.83, which is below 1. Confidence alone misleads when the right side
      is common.

  - id: association/rule-against-chance
    title: Better than chance
    kind: concept
    course: prague
    question: >-
      Which measure of a rule is $P(X and Y)/(P(X)·P(Y))$, and equals 1 when its sides are
      independent?
    term: lift
    hint: It is the third measure of a rule, after support and confidence.
    why: Above 1 the sides occur together more often than by chance, and below 1 less often.

  - id: association/rule-how-reliable
    title: How often a rule is right
    kind: concept
    question: >-
      Of the baskets that hold bread, 80% also hold butter. Which measure of the rule bread → butter
      is this?
    term: [confidence, accuracy]
    hint: It is a conditional probability.
    why: >-
      It is the support of both sides together, divided by the support of the left side. Some books
      call it the rule's accuracy.

  - id: association/rule-empty-left
    title: A rule with no condition
    kind: concept
    course: szczecin
    question: What is the confidence of the rule $∅ → A$?
    right: The relative support of A
    wrong:
      0, as no basket is ever empty: A basket need not equal the left side, only contain it.
      1, as there is no condition to fail: The condition always holds, but A may still be missing.
      Undefined, as it divides by zero: The divisor is the support of ∅, which is all the baskets.
    hint: Which baskets contain the empty set?
    why: Every basket contains ∅, so the confidence is $n(A)/n$, and the lift is 1.

  - id: association/rule-moving-item
    title: Moving an item across
    kind: concept
    claim: The confidence of A, $B → C$ is always at least that of $A → B$, C.
    right: True, the same count is divided by one that is no larger
    wrong:
      True, a longer left side gives the rule a higher support:
        Both rules have the support of ${A, B, C}$.
      False, rules from one itemset share their confidence: They share their support.
      False, each added condition lowers the confidence:
        It lowers the number of baskets covered, which is the divisor.
    hint: Write both as fractions.
    why: Both have $n(A, B, C)$ on top, and $n(A, B) ≤ n(A)$ below. Apriori uses this to prune rules.

  - id: association/rule-extra-condition
    title: One more condition
    kind: concept
    claim: The confidence of A, $B → C$ is always at least that of $A → C$.
    right: False, the baskets with B may be short of C
    wrong:
      True, a more specific rule is a more reliable one: It may be more reliable or less.
      True, the divisor can only shrink when B is added:
        The count on top can shrink too, and by more.
      False, confidence can only fall as items are added:
        That is true of support. Confidence can go either way.
    hint: Take the two baskets {A, C} and {A, B}.
    why: >-
      There $A → C$ has the confidence 1/2, and A, $B → C$ has 0. Confidence is not monotone in the left
      side.

  - id: association/apriori-principle
    title: What can be inferred
    kind: concept
    about: [apriori, support]
    question: The set ${A, B}$ is frequent, and ${C, D}$ is not. What follows for certain?
    right:
      - "${A}$ is frequent"
      - "${A, C, D}$ is not frequent"
    wrong:
      "${C}$ is not frequent": Two common items may seldom meet.
      "${A, B, E}$ is frequent": Adding an item can lower the support below the minimum.
      "${A, C}$ is not frequent":
        It is neither a subset of the first set nor a superset of the second.
    hint: Adding an item to a set cannot raise its support.
    why: Subsets of a frequent set are frequent, and supersets of an infrequent set are infrequent.

  - id: association/apriori-level
    title: One level of Apriori
    kind: concept
    question: >-
      Order the work by which Apriori gets from the frequent sets of size $k − 1$ to those of size $k$.
    order:
      - Join pairs of sets that share $k − 2$ items
      - Drop the candidates that have an infrequent subset
      - Count the remaining candidates in the baskets
      - Keep those that reach the minimum support
    hint: The pass over the data is the costly part.
    why: >-
      Joining and pruning use only the last level's list, so that as few sets as possible have to be
      counted.

  - id: association/apriori-candidate
    title: Joined, but worth counting?
    kind: concept
    question: The frequent pairs are ${A, B}$, ${A, C}$ and ${B, D}$. What does Apriori do with ${A, B, C}$?
    right: It forms it, and drops it uncounted
    wrong:
      It forms it, and counts it in the baskets:
        First it checks all the pairs inside, and ${B, C}$ is missing.
      It accepts it as frequent without counting: No candidate is accepted uncounted.
      It never forms it in the first place:
        "${A, B}$ and ${A, C}$ share an item, so the join does form it."
    hint: List its three subsets of size 2.
    why: "${B, C}$ is not frequent, so no set that contains it can be."

  - id: association/apriori-still-count
    title: All subsets frequent
    kind: concept
    claim: A set whose proper subsets are all frequent may itself be infrequent.
    right: True, its subsets need not occur in the same baskets
    wrong:
      True, larger sets must reach a higher minimum support: The minimum is the same for every size.
      False, that is ruled out by the Apriori principle:
        The principle runs the other way, from a set to its subsets.
      False, its support is the least of its subsets' supports: That is only an upper bound.
    hint: Think of two popular brands of the same product.
    why: >-
      Frequent subsets are necessary and not sufficient, which is why candidates are still counted.

  - id: association/apriori-passes
    title: Reading the data
    kind: concept
    question: How often does Apriori read through the baskets?
    right: Once for each size of candidate
    wrong:
      Once for each candidate set: All candidates of one size are counted in the same pass.
      Once in all: The candidates of one size depend on the counts of the size before.
      Once for each rule that it reports: Rules come from the stored supports, with no further pass.
    hint: It searches breadth first.
    why: Each level needs one pass, so the passes number about the size of the largest frequent set.

  - id: association/apriori-lower-minimum
    title: Lowering the minimum
    kind: concept
    question: >-
      The minimum support is lowered from 4 baskets to 1. Which non-empty sets are frequent now?
    right: Every subset of some basket
    wrong:
      Every set that can be made from the items:
        Items that never meet in a basket still have the support 0.
      Just the sets that equal a whole basket: Parts of a basket are supported by it too.
      Just the sets that occur exactly once:
        The minimum is a lower bound, so the old frequent sets stay.
    hint: What does a support of at least 1 mean?
    why: >-
      One basket of $m$ items alone makes $2^m − 1$ sets frequent, which is why a low minimum is so
      costly.

  - id: association/apriori-in-words
    title: Apriori in words
    kind: concept
    question: Describe how Apriori finds association rules.
    points:
      - Every subset of a frequent set is frequent.
      - Count the single items, and keep those that reach the minimum support.
      - Make candidates of size $k$ by joining frequent sets that share $k − 2$ items.
      - Prune those with an infrequent subset, count the rest, and repeat until none is left.
      - >-
        Split each frequent set into two sides, and keep the rules that reach the minimum
        confidence.
    hint: There are two phases, and one principle that makes the first feasible.
    why: The search goes breadth first, and never counts a set that is known to be infrequent.

  - id: association/subsets-just-outside
    title: Just outside the frequent sets
    kind: concept
    about: [subsets, apriori]
    question: >-
      What is the name for the collection of infrequent sets whose proper subsets are all frequent?
    term: negative border
    wrong:
      positive border: That is the maximal frequent sets, on the other side.
    hint: The problem sheet draws it around its search tree.
    why: >-
      These are the minimal infrequent sets: the candidates that Apriori counts and then rejects.

  - id: association/subsets-border-member
    title: On the border or beyond
    kind: concept
    about: [subsets, apriori]
    question: >-
      The frequent sets are ∅, {1}, {2}, {4}, {1, 2} and {2, 4}, over the items 1 to 4. Which sets
      are in the negative border?
    right:
      - "{3}"
      - "{1, 4}"
    wrong:
      "{1, 3}": Its subset {3} is infrequent already.
      "{1, 2, 4}": Its subset {1, 4} is infrequent already.
      "{2, 4}": It is frequent, and the negative border holds infrequent sets.
    hint: Look for infrequent sets that become frequent when any one item is removed.
    why: Every other infrequent set contains one of these two, so the border describes them all.

  - id: association/subsets-once-each
    title: A rule of the recursion
    kind: concept
    question: The sheet's recursion extends a set only by items greater than its largest. Why?
    right: So that each subset is reached by just one path
    wrong:
      So that the infrequent sets are left out: It lists all subsets. Supports play no part in it.
      So that the subsets come out in order of size: "It goes depth first: {3, 4} comes before {2}."
      So that the most frequent items are tried first: The order is that of the items' numbers.
    hint: In how many orders could {1, 2, 3} be built otherwise?
    why: Each set is built in rising order alone, so the 2ⁿ subsets form a tree with no repeats.

  - id: association/cooccurrence-table
    title: The table of pairs
    kind: concept
    question: >-
      What can be worked out from a table of how often each item, and each pair of items, occurs in
      a known number of baskets?
    right:
      - The confidence of $A → B$
      - The lift of $A → B$
    wrong:
      The support of ${A, B, C}$: Counts of pairs only bound the count of a triple.
      Whether A was put in the basket before B: A basket is a set, with no order.
    hint: Which counts does each formula need?
    why: >-
      A rule between two items needs $n(A)$, $n(B)$, $n(A, B)$ and $n$. Longer rules need counts of larger
      sets.

  - id: association/cooccurrence-extra-facts
    title: Facts that are not products
    kind: concept
    question: >-
      “Saturday” and “paid by card” are added to baskets as if they were products. What is such an
      entry called?
    term: virtual item
    hint: It is not really on the shelves.
    why: It lets the same algorithm find rules about when, where and how people buy.

  - id: association/cooccurrence-taxonomy
    title: Going up a level
    kind: concept
    question: >-
      Each brand of yoghurt is too rare to appear in any rule. What does replacing the brands by
      “yoghurt” do?
    right: It raises the support, and loses the detail of brands
    wrong:
      It raises the support to exactly the sum of the brands':
        A basket with two brands counts once, so it may be less than the sum.
      It raises the lift of each rule that has yoghurt in it:
        Lift may go either way, and merging often dilutes it.
      It adds items, and so makes the search slower: There are fewer distinct items than before.
    hint: Which baskets hold the general item?
    why: >-
      Generalising rare items along a taxonomy lets them pass the minimum support. Common items can
      stay specific.

  - id: association/cooccurrence-absence
    title: Rules with NOT
    kind: concept
    question: Why are dissociation rules, which allow items such as “not caviar”, of doubtful use?
    right: Absences are so common that trivial rules swamp the rest
    wrong:
      Absences are too rare to reach the minimum support:
        Most products are missing from most baskets.
      The confidence of a rule with an absence is undefined: It is worked out as for any other item.
      They say the same as the ordinary rules read backwards:
        A → not B is a different claim from $B → A$.
    hint: How many of a shop's products are not in your basket?
    why: The items double and every basket becomes huge. So negate only a few items that matter.

  - id: association/cooccurrence-windows
    title: Rules over time
    kind: concept
    question: How can basket analysis be applied to a time series of events?
    right: Treat each window as one basket
    wrong:
      Treat each single event as one basket: A basket of one item shows nothing occurring together.
      Treat the whole series as one basket: With one basket, every support is 0 or 1.
      Sort the items of each basket by their time: A basket is a set, so sorting changes nothing.
    hint: What should “together” mean for events?
    why: >-
      A window slides along the series. To tell before from after, the items are marked with their
      place in it.
