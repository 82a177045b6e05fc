title: Listing subsets by recursion

options:
  n: List the subsets of {{1, …, N}}.
  after: >-
    Find the position of this set in the list, and the sets that follow it: "1 3".
  frequent: >-
    Search only these sets and their subsets, and find the negative border: "1 2; 2 4".

sections:
  the-recursion: The recursion
  the-order-and-the-tree: The order and the tree
  around-s-{after}: The position of $S$ = {after}
  the-search-tree-and-its-border: The search tree and its border

start: >-
  Start with $S = ∅$. A call of the procedure with the set $S$ has two steps:
print: Print $S$.
loop: For $i$ from {n} down to $max(S) + 1$, call the procedure with $S ∪ {{i}}$.
each-once: Here $max(∅) = 0$, and $N$ is the largest number that can be added. Each added number
  is greater than all numbers already in $S$, so each set is printed exactly once.
tree: A child is its parent with one larger number added. Read the tree from top to bottom to
  get the order.
branch: The branch (subtree) of $S$ contains $S$ with every combination of the numbers greater
  than $max(S)$.
place: >-
  Adding $i$ to a set moves $2^(N − i)$ positions forward in the list: past the set itself and
  its branches that add larger numbers. Sum this over all numbers $i$ in $S$.
turning-back: >-
  Support is anti-monotone: if a set is not frequent, no set that contains it is frequent. So
  the recursion returns (backtracks) at a set that is not frequent.
negative-border: The negative border contains the sets that are not frequent, although all their
  proper subsets are frequent.
border-node: '{set}, border'
not-in-border: The recursion also reaches {other}, but this set is not in the border, because
  its subset {subset} is not frequent.

columns:
  place: position
  set: set

conclusions:
  order: The order is {sets}.
  followed: >-
    {after} is at position {place}, with {below:set|sets} below it in the tree. It is followed
    by {next}.
  last: >-
    {after} is at position {place}, with {below:set|sets} below it in the tree. It is the last
    set in the list.
  frequent-order: The frequent sets come in the order {sets}.
  border: The negative border is {sets}.
  border-empty: The negative border is empty.

steps:
  count:
    symbol: subsets
    ask: How many subsets does {all} have, including ∅?
    idea: >-
      For each number there are two possibilities: it is in the subset, or it is not.
  order:
    ask: In what order does the recursion list the subsets of {all}?
    idea: >-
      The recursion is depth-first: it finishes a whole branch before it starts the next branch.
    rule: Print the set. Then add each larger number in turn, from $N$ downwards, and repeat
      these steps for each new set.
    working: After ∅, the list continues with {first}. Find the rest in the same way.
  visited:
    ask: In what order does the recursion list the frequent sets?
    idea: >-
      The recursion is depth-first: it finishes a whole branch before it starts the next branch.
    rule: Print the set. Then add each larger number in turn, from $N$ downwards, and repeat
      these steps for each new set that is frequent.
    working: After ∅, the list continues with {first}. Find the rest in the same way.
  next:
    ask: Which {size:set does|sets does} the recursion list immediately after {after}, in order?
    idea: >-
      The recursion is depth-first: it finishes a whole branch before it starts the next branch.
    rule: Print the set. Then add each larger number in turn, from $N$ downwards, and repeat
      these steps for each new set.
    working: Try to add a number greater than all those in {after}. If there is none, return
      to the latest call whose loop has not ended.
  below:
    symbol: sets below
    ask: How many sets are below {after} in the tree? Do not count this set itself.
    idea: Only numbers greater than the largest number of the set are added, in every combination.
  place:
    symbol: position
    ask: At which position is {after} listed, if ∅ is at position 1?
    idea: The branch that adds $i$ is listed after its parent, and after the branches that add
      larger numbers.

mistakes:
  loop-upwards:
    what: The smallest number was added first.
    advice: The loop runs from $N$ downwards.
  breadth-first:
    what: The sets were listed level by level, as in Apriori.
    advice: Finish a whole branch before you start the next branch.
  smaller-numbers-added:
    what: Smaller numbers were added too.
    advice: Add only numbers greater than the largest number of the set, so that no set is listed
      twice.
  every-failed-child:
    what: Every set that is not frequent but has a frequent parent was listed.
    advice: Test all the proper subsets of such a set, not only its parent in the tree.

stories:
  recursion: A recursive procedure lists the subsets of {{1, …, {n}}}, starting from ∅. It prints
    its set $S$. Then, for $i$ from {n} down to $max(S) + 1$, it calls itself with $i$ added
    to $S$. Here $max(∅) = 0$.
  place: '{story} It has just printed {at}.'
  border: >-
    {story} It returns at once from any set that is not frequent. The frequent sets are {sets},
    with all their subsets.

errors:
  not-numbers: '{option} takes the numbers 1 to {n}. Write a set as "1 2" or {{1,2}}.'
  out-of-range: '{option} names {i}, which is not from 1 to N = {n}. Correct it.'
  several-sets: --after takes one set. Write it as "1 3".
