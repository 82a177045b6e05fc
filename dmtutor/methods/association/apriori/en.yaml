title: Apriori

options:
  minsup: 'The minimum support: a count (4) or a share (0.2, 20%).'
  minconf: Also find the rules with this confidence.
  border: List the negative border even if it is large.

sections:
  the-threshold: The threshold
  level-1-sets-of-1-item: 'Level 1: sets of 1 item'
  level-{k}-sets-of-{k}-items: 'Level {k}: sets of {k:item|items}'
  the-frequent-sets: The frequent sets
  the-negative-border: The negative border
  rules: Rules

round-up: The minimum support is a share, {share:%}, so round up to whole baskets.
principle: A set is frequent if it is in at least {least} of the {n:basket|baskets}. No set
  is in more baskets than any of its subsets, so Apriori builds larger sets only from frequent
  smaller ones.
equal-passes: a value equal to a threshold passes. ∅ is frequent, but is not listed.
every-item: Every item is a candidate.
join-items: >-
  Join: every two frequent items make a pair. Nothing is pruned, since both items of each pair
  are frequent.
join-gives-nothing: 'Join: no two frequent sets of level {j} share {n:item|items}.'
join-and-prune: >-
  Join: unite every two frequent sets of level {j} that share {n:item|items}. Prune: drop a
  union, uncounted, if one of its subsets of {j} items is not frequent.
pruned-for: 'yes: {subset} is not frequent'
other-join: the course's join. Many books join only sets that differ in their last item, which
  gives {n:set|sets} here and the same candidates after pruning.
join-many-items: Every two of the {before} frequent items make a candidate, which gives {joined}.
join-many-sets: Joining the sets that differ only in their last item gives {joined:set|sets}.
  Pruning those with a subset that is not frequent leaves {kept}, as it would after joining
  every two sets that differ in one item.
no-candidate: No candidate is left to count, so the search ends.
many-counted: Of {all} candidates, {n} {n:?has|have} a count of {least} or more.
frequent: 'Frequent: {sets}.'
nothing-to-join: A join needs two frequent sets, so the search ends.
negative-border: The negative border holds the sets that are not frequent, although all their
  proper subsets are. These are just the candidates that were counted and failed.
search-tree: In the search tree a child adds one later item. Each set has its count.
border-node: '{set}: {count}, border'
splits: Each frequent set is split into a left side $X$ and a right side $Y$, neither empty.
  That gives {n} rules, each with $conf = n(X ∪ Y)/n(X)$ and $lift = conf/(n(Y)/n)$.
most-confident-first: These reach the minimum, the most confident first.
rules-left-out: Only the {n} most confident are shown. --full shows all.
and-so-on: '{first} and so on'
each-such-set: each such set
baskets: '{n:basket|baskets}'
counting: Counting sets of {k}
finding-rules: Finding rules

columns:
  joined: joined
  from: from
  pruned: pruned?
  candidate: candidate
  set: set
  count: count
  support: support
  rule: rule
  confidence: confidence
  lift: lift

conclusions:
  frequent-sets: >-
    With a least count of {least}, {n:set is|sets are} frequent besides ∅: {sets}.
  frequent-count: With a least count of {least}, {n:set is|sets are} frequent besides ∅.
  border-sets: 'The negative border has {n:set|sets}: {sets}.'
  border-count: The negative border has {n:set|sets}.
  border-on-request: The negative border has {n} sets. --border lists them.
  border-empty: The negative border is empty, since every set is frequent.
  rules: '{n:rule has|rules have} a confidence of at least {minconf}: {rules}.'
  rule-count: '{n:rule has|rules have} a confidence of at least {minconf}.'
  no-pairs: No frequent set has two items, so there are no rules.

steps:
  least-count:
    symbol: least count
    ask: How many baskets must hold a set for it to be frequent?
    idea: Turn the share into a number of baskets. A count is a whole number.
  joined:
    ask: 'Level {k}: which sets of {k} items does the join give, before pruning?'
    idea: A larger set can be frequent only if it is put together from frequent ones.
    rule: Take the union of every two frequent sets of the level below that differ in one item.
    working: Join among {smaller}.
  pruned:
    ask: 'Level {k}: which of the joined sets are pruned without being counted?'
    idea: Every subset of a frequent set is frequent.
    rule: Prune a set if leaving out one of its items gives a set that is not frequent.
    working: Test the subsets of {joined} against {smaller}.
  candidates:
    ask: 'Level {k}: which candidates of {k} items are left after pruning?'
    idea: Every subset of a frequent set is frequent.
    rule: Prune a set if leaving out one of its items gives a set that is not frequent.
    working: Test the subsets of {joined} against {smaller}.
  counts:
    ask: 'Level {k}: how many baskets hold {sets}, in this order?'
    idea: A basket counts for a set if it holds all of it, whatever else is in it.
    rule: Go through the baskets once, and add a tick to each candidate that the basket holds.
    working: The first, {first}, is in {count:basket|baskets}. Count any others likewise.
  one-count:
    ask: 'Level {k}: how many baskets hold {sets}?'
    idea: A basket counts for a set if it holds all of it, whatever else is in it.
    rule: Go through the baskets once, and add a tick to each candidate that the basket holds.
    working: The first, {first}, is in {count:basket|baskets}. Count any others likewise.
  frequent:
    ask: 'Level {k}: which sets of {k:item|items} are frequent?'
    idea: Compare the count of each candidate with the minimum support.
    rule: A set is frequent if its count is at least the minimum. Equal is enough.
    working: 'Keep those with a count of {least} or more: {counted}.'
  all-frequent:
    ask: Which sets are frequent? List those of every size.
    idea: Work upwards from single items. Every subset of a frequent set is frequent.
    rule: At each level join the frequent sets, prune, count, and keep what reaches the minimum.
    working: >-
      Start with the single items that are in {least:basket|baskets} or more: {first}.
  frequent-count:
    ask: How many sets are frequent, not counting ∅?
    idea: Work upwards from single items. Every subset of a frequent set is frequent.
    rule: At each level join the frequent sets, prune, count, and keep what reaches the minimum.
    working: >-
      Start with the single items that are in {least:basket|baskets} or more: {first}.
  rules:
    ask: Which rules from the frequent sets, with neither side empty, have a confidence of at
      least {minconf}?
    idea: Split each frequent set of two or more items into a left and a right side, in every
      way.
    rule: $conf(X → Y) = n(X ∪ Y)/n(X)$. Keep the rule if that is at least the minimum.
    working: Split {sets}, and divide the count of the whole set by that of the left side.
  rule-count:
    ask: How many rules have a confidence of at least {minconf}?
    idea: Split each frequent set of two or more items into a left and a right side, in every
      way.
    rule: $conf(X → Y) = n(X ∪ Y)/n(X)$. Keep the rule if that is at least the minimum.
    working: Split {sets}, and divide the count of the whole set by that of the left side.

mistakes:
  strict-threshold:
    what: using > where the threshold needs ≥
    advice: A value equal to the minimum is enough.
  pruning-skipped:
    what: skipping the pruning
    advice: A joined set with a subset that is not frequent is dropped before it is counted.
  prefix-join:
    what: joining only the sets that agree in all but their last item
    advice: The course joins any two that differ in one item. After pruning, both ways agree.
  threshold-rounded-down:
    what: rounding the least count down
    advice: That many baskets fall short of the minimum share, so round up.
  one-item-conclusions:
    what: trying only rules with one item on the right
    advice: The right side may hold several items too.

stories:
  minsup: '{story} The minimum support is {minsup}.'
  minconf: '{story} The minimum confidence is {minconf:%}.'

errors:
  minsup: >-
    {text} is neither a count nor a share. Write a whole number, or 0.2 or 20%.
  minsup-too-high: --minsup {count} is a count, but there {n:?is|are} only {n:,} {n:?basket|baskets}.
    Lower it, or add % for a share.
  too-many-joined: That threshold gives {size:,} sets of {k} items to test, which is past the
    limit. Raise --minsup.
  too-many-to-count: That threshold gives {size:,} candidates to count in {n:,} baskets, which
    is past the limit. Raise --minsup.
  too-many-frequent: That threshold gives over {most:,} frequent sets, which is past the limit.
    Raise --minsup.
  too-many-rules: There are over {most:,} rules, which is the limit. Raise --minconf or --minsup.
