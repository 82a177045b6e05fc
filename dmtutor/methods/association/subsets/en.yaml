title: Listing subsets by recursion

options:
  n: List the subsets of {{1, …, N}}.
  after: 'Find the place of this set, and what follows it: "1 3".'
  frequent: 'Search only these sets and their subsets, with the border: "1 2; 2 4".'

sections:
  the-recursion: The recursion
  the-order-and-the-tree: The order and the tree
  around-s-{after}: Around $S$ = {after}
  the-search-tree-and-its-border: The search tree and its border

start: 'Start with $S = ∅$. A call on $S$ does this:'
print: Print $S$.
loop: For $i$ from {n} down to $max(S) + 1$, call itself on $S ∪ {{i}}$.
each-once: Here $max(∅) = 0$. Numbers are added in rising order, so each set comes just once.
tree: A child adds one larger number. Read from the top, the tree gives the order.
branch: The branch of $S$ holds $S$ with every combination of the numbers above its largest.
place: >-
  Adding $i$ to a set moves on by $2^(N − i)$ places: past the set itself and its branches that
  add larger numbers. Sum that over the numbers $i$ of $S$.
turning-back: >-
  Every subset of a frequent set is frequent. So the recursion turns back at a set that is not
  frequent: nothing below it can be.
negative-border: The negative border holds the sets that are not frequent, although all their
  proper subsets are.
border-node: '{set}, border'
not-in-border: >-
  The recursion also reaches {other}, but that is not in the border: its subset {subset} is
  not frequent.

columns:
  place: place
  set: set

conclusions:
  order: The order is {sets}.
  followed: >-
    {after} is at place {place}, with {below:set|sets} below it. It is followed by {next}.
  last: >-
    {after} is at place {place}, with {below:set|sets} below it. It is the last.
  frequent-order: The frequent sets come in the order {sets}.
  border: The negative border is {sets}.
  border-empty: The negative border is empty.

steps:
  count:
    symbol: subsets
    ask: How many subsets does {all} have, ∅ included?
    idea: Each number is either in a subset or out of it.
  order:
    ask: In what order does the recursion list the subsets of {all}?
    idea: >-
      It goes depth first: a whole branch is finished before the next one starts.
    rule: Print the set. Then add each larger number in turn, from $N$ downwards, and do the
      same there.
    working: After ∅ come {first}. Go on from there.
  visited:
    ask: In what order does the recursion list the frequent sets?
    idea: >-
      It goes depth first: a whole branch is finished before the next one starts.
    rule: Print the set. Then add each larger number in turn, from $N$ downwards, and do the
      same there.
    working: After ∅ come {first}. Go on from there.
  next:
    ask: Which {size:set does|sets does} the recursion list straight after {after}, in order?
    idea: >-
      It goes depth first: a whole branch is finished before the next one starts.
    rule: Print the set. Then add each larger number in turn, from $N$ downwards, and do the
      same there.
    working: Can you add a number above the largest of {after}? If not, go back to the nearest
      call whose loop has not ended.
  below:
    symbol: sets below
    ask: How many sets lie below {after} in the tree, not counting itself?
    idea: The branch adds only numbers above the largest in the set, in every combination.
  place:
    symbol: place
    ask: At which place is {after} listed, if ∅ is at place 1?
    idea: Before the branch that adds $i$ come its parent and the branches that add larger numbers.

mistakes:
  loop-upwards:
    what: adding the smallest number first
    advice: The loop runs from $N$ downwards.
  breadth-first:
    what: listing the sets level by level, as Apriori does
    advice: The recursion finishes a whole branch before it starts the next.
  smaller-numbers-added:
    what: adding smaller numbers too
    advice: A call adds only numbers above the largest in its set, so that no set comes twice.
  every-failed-child:
    what: listing every child of a frequent set that is not frequent
    advice: Test all its subsets, not only its parent in the tree.

stories:
  recursion: A recursion lists the subsets of {{1, …, {n}}}, starting from ∅. A call prints
    its set. Then, for $i$ from {n} down to one above the set's largest number, it calls itself
    on the set with $i$ added.
  place: '{story} It has just printed {at}.'
  border: >-
    {story} It turns back at any set that is not frequent. The largest frequent sets are {sets}.

errors:
  not-numbers: '{option} takes the numbers 1 to {n}. Write a set as "1 2" or {{1,2}}.'
  out-of-range: '{option} names {i}, which is not from 1 to N = {n}. Correct it.'
  several-sets: --after takes one set. Write it as "1 3".
