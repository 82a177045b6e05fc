title: The co-occurrence table

options:
  items: >-
    The items of the table, as A,B,C. Default: all, if there are at most 12.
  top: Use this many of the most frequent items.

sections:
  the-co-occurrence-table: The co-occurrence table
  support: Support
  confidence: Confidence
  lift: Lift
  what-stands-out: The highest confidence and lift

commonest-items: These are the {size} most frequent of the {m} items. Choose others with --top
  or --items.
table: There are $n = {n}$ baskets. Each cell counts the baskets that contain both the item
  $X$ of its row and the item $Y$ of its column. This count is written $n(X ∪ Y)$. The table
  is symmetric, and its diagonal has the count $n(X)$ of each item.
score: '{x} for {of}'
highest-confidence: The highest confidence
highest-confidence-among: The highest confidence among these {m} items
highest-lift: The highest lift
highest-lift-among: The highest lift among these {m} items
two-items: The two items
items-of-each-pair: The items of each pair

formulas:
  support: The support $supp = n(X ∪ Y)/n$ is the proportion of all baskets that contain both
    items.
  confidence: A rule with the antecedent $X$ and the consequent $Y$ has the confidence $conf(X
    → Y) = n(X ∪ Y)/n(X)$. Divide each cell by the diagonal cell of its row.
  lift: The lift (improvement, in Czech zlepšení) is $conf(X → Y)/(n(Y)/n) = P(X and Y)/(P(X)·P(Y))$,
    where $P(X)$ is the proportion of all baskets that contain $X$. The lift is the same in
    both directions, and it is 1 for independent items.

columns:
  pair: pair
  rule: rule
  support: support
  confidence: confidence
  lift: lift

conclusions:
  no-pair: No two items occur together.
  no-pair-among: No two items occur together among these {m} items.
  confident: '{highest} is {x:both}, for {rules}.'
  confident-without-lift: >-
    {highest} is {x:both}, for {rules}. But the lift of {rule} is only {lift}, so its antecedent
    does not make its consequent more probable.
  lift:
    more-often: >-
      {highest} is {x:both}, for {pairs}. {items} occur together more often than if they were
      independent.
    less-often: >-
      {highest} is {x:both}, for {pairs}. {items} occur together less often than if they were
      independent.
    independent: >-
      {highest} is {x:both}, for {pairs}. {items} occur together exactly as often as if they
      were independent.

steps:
  table:
    ask: What is the co-occurrence table of {items}? Give it row by row, with the count of each
      item on the diagonal.
    idea: Each cell counts the baskets that contain both the item of its row and the item of
      its column.
    rule: For each basket, add 1 for each item and for each pair of items in it. The table is
      symmetric.
    working: >-
      {a} is in {count:basket|baskets}, and {b} is in {both} of those. Count the other cells
      in the same way.
  best:
    ask: Which rule with one item on each side has the highest confidence?
    idea: Every pair of items gives two rules, $X → Y$ and $Y → X$. Their confidences can differ,
      so find both.
    rule: >-
      $conf(X → Y) = n(X ∪ Y)/n(X)$: divide each cell by the diagonal cell of its row.
    working: Compare {scores}.
    rejected: The confidence of {choice} is {score}. Another rule has a higher confidence.
  strongest:
    ask: Which pair of items has the highest lift?
    idea: Compare how often each pair occurs with how often it would occur if its items were
      independent.
    rule: $lift = n·n(X ∪ Y)/(n(X)·n(Y))$, which is the same in both directions.
    working: Compare {scores}.
    rejected: The lift of {choice} is {score}. Another pair has a higher lift.

mistakes:
  diagonal-alone:
    what: On the diagonal, only the baskets with that item and no other item were counted.
    advice: On the diagonal, count every basket that contains the item.
  commonest-pair:
    what: The pair with the highest support was chosen.
    advice: Frequent items often occur together even if they are independent. Divide the support
      of the pair by the supports of both items.

errors:
  items-and-top: Both --items and --top are given. Leave one out.
  absence: --items names an absence. Add its item to --absent too.
  size: A co-occurrence table needs 2 to {most} items, but this one would have {m}. For one
    item use support, and for many items use apriori.
