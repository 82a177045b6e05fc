title: Selecting attributes

options:
  by: >-
    A filter, chi2 or entropy, or a wrapper: forward, backward or exhaustive.
  keep: 'How many attributes a filter keeps. Default: half.'
  judge: 'How a wrapper tests its model: leave-one-out or training.'

sections:
  score-each-attribute: Score each attribute
  the-choice: The choice
  what-a-filter-cannot-see: What a filter cannot see
  the-model: The model
  the-start: The start
  round-{r}: Round {r}
  size-{n}: Size {n}
  the-selected-set: The selected set

discretised: The numbers in {cut} are first put in intervals by Fayyad and Irani's method, since
  single numbers seldom recur. --cut sets other intervals.
incomplete: In {gaps}, a missing value counts as one more value, “?”.
keep-unused: A wrapper finds the number of attributes itself, so --keep goes unused.
model: >-
  A wrapper judges a set of attributes by a model built on it. Here the model is a lookup table:
  rows with the same values form a group, which predicts its most frequent class. Class counts
  are written in the order {classes}.
models-differ: courses differ on the model and its test, and other choices select other sets.
  At equal accuracy the smaller set wins.
names-swapped: they may swap the two names. Bottom-up adds, and top-down removes.
rounds-left-out: The search takes {r} rounds in all. --full shows them.
groups: With {names}, the groups are counted like this.
groups-too-small: The groups are too small to leave a row out. Try --judge training.
greedy: The search is greedy. It looks one attribute ahead, so on some tables it misses a better
  set that an exhaustive search finds.
no-attribute: no attribute
so-on: so on
trying: Trying sets

method:
  chi2: A filter builds no model. It scores each attribute by itself, here by $χ²$ against the
    class. With $n_t$ rows of a value in class $t$, independence would give $e_t$ = the value's
    rows × the share of class $t$. The higher $χ²$, the more useful.
  entropy: A filter builds no model. It scores each attribute by itself, here by the entropy
    of the class that remains once the attribute is known, in bits. The lower that is, the more
    useful.
  forward: A forward, or bottom-up, search starts with no attribute. It adds the best one for
    as long as more rows come out right.
  backward: A backward, or top-down, search starts with all attributes. It removes the least
    useful for as long as no fewer rows come out right.

scores:
  chi2: $χ²$
  entropy: conditional entropy

filter:
  bias: The score favours attributes with many values, so compare them with care.
  no-correction: attributes are ranked by $χ²$ itself, with no continuity correction.
  many-values: Work out {formula} over all {m} values.
  scores-left-out: The other attributes are scored likewise. --full shows them.
  score: '{x} for {a}'
  top-two-are-best: Attributes may repeat each other, or tell much only together. Here, though,
    no pair leaves less class entropy than the filter's top two, {top}, with {x}.
  better-pair: Attributes may repeat each other, or tell much only together. Here the filter's
    top two, {top}, leave a class entropy of {x}, but {pair} leave {least}. Only a method that
    judges whole sets, as a wrapper does, can see that.

test:
  leave-one-out: Each row is left out in turn and predicted by the rest of its group. A tie,
    or an empty rest, counts as a miss. {rule}
  training: It is tested on its training rows. {rule} That flatters large sets, since another
    attribute can never lower the count.

hits:
  leave-one-out: A group gets the rows of its largest class right if that leads by 2 or more,
    and otherwise none.
  training: A group gets the rows of its largest class right.

searches:
  forward: The forward search
  backward: The backward search
  exhaustive: The exhaustive search

exhaustive:
  method: An exhaustive search tries all {n} sets.
  tied: '{tied} tie, and each is a right answer.'
  rule: Take the set with the most rows right and, of several, the smallest.

change:
  forward: add {a}
  backward: remove {a}

move:
  forward: 'Add {a}: the new set gets {count} right, against {right} before.'
  backward: 'Remove {a}: the new set gets {count} right, against {right} before.'

tied-move:
  forward: >-
    Add {a}: the new set gets {count} right, against {right} before. It ties with {ties}.
  backward: >-
    Remove {a}: the new set gets {count} right, against {right} before. It ties with {ties}.

stops:
  forward: No new set gets more than {right} right, so the search stops.
  backward: Every new set gets fewer than {right} right, so the search stops.

rule:
  forward: Keep on with the best attribute to add, until the search stops.
  backward: Keep on with the best attribute to remove, until the search stops.

columns:
  attribute: attribute
  intervals: intervals
  expected: expected
  entropy: $H_v$
  set: set
  groups: class counts of its groups
  right: right
  size: size
  best-set: best set
  rows-right: rows right

figures:
  scores: Attributes by {name}

conclusions:
  filter-keeps: By {name}, the filter keeps {selected}.
  filter-ties: By {name}, the filter keeps {selected}. {last} ties with {next} for the last
    place, so either is right.
  in-training: >-
    {search} selects {names}, with {right} of the {n:row|rows} right in training.
  left-out: >-
    {search} selects {names}, with {right} of the {n:row|rows} right when each is left out.

steps:
  chi2:
    symbol: χ^2({a})
    ask: What is $χ²$ for {a} against {target}, without Yates's correction?
    idea: Count {a} against {target}, and compare the counts with those that independence would
      give.
  entropy:
    symbol: H({target} | {a})
    ask: What is the conditional entropy $H({target} | {a})$, in bits?
    idea: Find how mixed the classes are for each value, and weight that by the value's share
      of rows.
  ranking:
    ask: Rank the attributes by {score}, the most useful first.
    idea: A useful attribute is one on which the class depends.
    rule: A high $χ²$ is good, and so is a low conditional entropy.
    working: Compare {scores}.
  filter-selected:
    ask: Which attributes does the filter select, if it keeps {keep}?
    idea: A filter goes by each attribute's own score, and by nothing else.
    rule: Keep the top of the ranking.
    working: The ranking is {ranking}.
  pair:
    ask: Which two attributes, taken together, leave the lowest conditional entropy of the class?
    idea: Attributes that say nothing by themselves may decide the class between them.
    rule: For each pair, group the rows by both values, and see how mixed the groups are.
    working: Compare {scores}.
  start-forward:
    ask: Does a bottom-up search start with all the attributes, or with none?
    idea: Picture the sets stacked by size, with the largest on top.
    rule: Bottom-up is a forward search, and top-down is a backward search.
    working: It starts at the end from which it can only add.
  start-backward:
    ask: Does a top-down search start with all the attributes, or with none?
    idea: Picture the sets stacked by size, with the largest on top.
    rule: Bottom-up is a forward search, and top-down is a backward search.
    working: It starts at the end from which it can only remove.
  right:
    ask: How many rows does the model get right with {first}?
    idea: Group the rows by their values of the attributes in the set, and count each group
      by class.
    rule: '{rule}'
    working: With {first}, the groups have the class counts {counts}.
  right-each:
    ask: How many rows does the model get right with each of {sets}, in that order?
    idea: Group the rows by their values of the attributes in the set, and count each group
      by class.
    rule: '{rule}'
    working: With {first}, the groups have the class counts {counts}.
  move-forward:
    ask: Which attribute do you add now? Answer “{stop}” if the search ends here.
    idea: Compare the best of the new sets with the present one.
    rule: Add an attribute only if more rows come out right. Remove one unless fewer do.
    working: Now {now} are right, and the new sets get {counts}.
  move-backward:
    ask: Which attribute do you remove now? Answer “{stop}” if the search ends here.
    idea: Compare the best of the new sets with the present one.
    rule: Add an attribute only if more rows come out right. Remove one unless fewer do.
    working: Now {now} are right, and the new sets get {counts}.
  wrapper-selected:
    ask: Which set of attributes does the search select?
    idea: A wrapper goes by how well the model does on a whole set.
    rule: '{rule}'
    working: The best set that the search meets gets {right} rows right.
  accuracy:
    symbol: accuracy
    ask: What is the accuracy of the model on the selected set?
    idea: Divide the rows that it gets right by all the rows.

mistakes:
  ranking-reversed:
    what: ranking from the wrong end
    advice: A useful attribute has a high $χ²$, but leaves a low entropy.
  gain-for-entropy:
    what: giving the information gain, which ranks the attributes alike
    advice: Here the entropy that remains is wanted.
  top-two:
    what: pairing the two attributes that are best by themselves
    advice: Judge each pair by its combinations of values.
  direction-reversed:
    what: swapping bottom-up and top-down, as some notes do
    advice: Bottom-up (forward) adds attributes, and top-down (backward) removes them.
  other-judge:
    what: 'the other way of testing: on the training rows, or leaving one out'
    advice: Test the model as the question says.
  tie-to-larger:
    what: preferring the larger set at equal accuracy
    advice: An attribute that gains nothing is not worth having.

errors:
  keeps-too-many: --keep is {keep}, but the table has only {a}. Keep fewer attributes.
  too-many-attributes: There are {a} attributes, and --by {by} takes at most {most}. Choose
    some with --columns, perhaps after a filter.
  too-slow: That tries up to {sets:,} sets on {n:,} rows, which takes too long. Choose fewer
    --columns, or search --by forward.
