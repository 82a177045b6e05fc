title: The co-occurrence table

options:
  items: 'The items of the table, as A,B,C. Default: all, if few.'
  top: Take so many of the commonest items.

sections:
  the-co-occurrence-table: The co-occurrence table
  support: Support
  confidence: Confidence
  lift: Lift
  what-stands-out: What stands out

commonest-items: These are the {size} commonest of {m} items. --top or --items picks others.
table: A cell counts the baskets, out of $n = {n}$, that hold both its row's item and its column's.
  So the table is symmetric, and its diagonal has each item's own count.
score: '{x} for {of}'
highest-confidence: The highest confidence
highest-confidence-among: The highest confidence among these {m} items
highest-lift: The highest lift
highest-lift-among: The highest lift among these {m} items
two-items: The two items
items-of-each-pair: The items of each pair

formulas:
  support: '$supp = n(X ∪ Y)/n$: the share of all baskets that hold both items.'
  confidence: >-
    $conf(X → Y) = n(X ∪ Y)/n(X)$: a cell divided by the diagonal cell of its row.
  lift: $lift = conf(X → Y)/(n(Y)/n) = p(X ∪ Y)/(p(X)·p(Y))$, the course's zlepšení. It is the
    same in both directions, and 1 for independent items.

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
    {highest} is {x:both}, for {rules}. Yet the lift of {rule} is {lift}: no better than guessing.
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
    ask: What is the co-occurrence table of {items}, row by row, with each item's own count
      on the diagonal?
    idea: Each cell counts the baskets that hold both the item of its row and that of its column.
    rule: Go through the baskets, and tick each item and each pair in it. The table is symmetric.
    working: >-
      {a} is in {count:basket|baskets}, and {both} of those hold {b}. Go on likewise.
  best:
    ask: Which rule with one item on each side has the highest confidence?
    idea: Every pair gives two rules, and their confidences differ unless the items are equally
      common.
    rule: >-
      $conf(X → Y) = n(X ∪ Y)/n(X)$: divide each cell by the diagonal cell of its row.
    working: Compare {scores}.
  strongest:
    ask: Which pair of items has the highest lift?
    idea: The commonest pair need not be the most surprising one.
    rule: $lift = n·n(X ∪ Y)/(n(X)·n(Y))$, which is the same in both directions.
    working: Compare {scores}.

mistakes:
  diagonal-alone:
    what: counting on the diagonal only the baskets with that item and nothing else
    advice: The diagonal counts every basket that holds the item.
  commonest-pair:
    what: choosing the pair that is in most baskets
    advice: Common items meet often by chance alone. Divide by how common each one is.

errors:
  items-and-top: Both --items and --top are given. Leave one out.
  absence: --items names an absence. Add its item to --absent too.
  size: A co-occurrence table takes 2 to {most} items, but this one would have {m}. For one
    item use support, and for many use apriori.
