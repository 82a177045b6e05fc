title: C4.5

options:
  unpruned: Stop before the pessimistic pruning, as J48 -U does.

sections:
  the-grown-tree: The grown tree
  pruning: Pruning
  the-pruned-tree: The pruned tree
  its-rules: Its rules

introduction: C4.5 splits a node that is impure and has at least 4 rows. A test is allowed if
  two of its branches get at least 2 rows. Of the allowed tests with at least the mean gain,
  it takes the one with the highest gain ratio.
numeric-attributes: Each side of a threshold needs 0.1·(rows with a value)/classes rows, but
  at least 2 and at most 25. The net gain of a numeric attribute, its gain less log₂(thresholds
  on offer)/n, takes the place of its gain.
as-in-weka: the rules and defaults are those of Weka's J48, which is C4.5 release 8.
values-too-close: J48 puts no threshold between values within 0.00001, and most of those in
  {names} are that close. Scale them up to have them split.
score: the rules of C4.5
rule: A node that is pure or has under 4 rows is a leaf. Otherwise, of the allowed tests with
  at least the mean gain, take the one with the highest gain ratio.
inadmissible: No test on {names:or} has two branches of enough rows.
midpoints-left: It is numeric, and each side needs {least} rows. That leaves {n:midpoint|midpoints}.
lowest-midpoint: >-
  The lowest is at {middle}. The threshold is the largest value in the table that is not above
  it: {t}.
first-lowest-midpoint: >-
  The first of the lowest is at {middle}. The threshold is the largest value in the table that
  is not above it: {t}.
no-gain-left: After the charge, {names} {n:?has|have} no gain left, and {n:?is|are} dropped.
left-out-of-mean: With at least 0.3 values for each training row, {names} {n:?stays|stay} out
  of the mean.
tests: the tests that are allowed
reach-the-mean: Allowing 0.001, {names} {n:?reaches|reach} the mean gain.
highest: Of these, {name} has the highest ratio, {top}, so split on it.
highest-at: Of these, {name} has the highest ratio, {top}, so split on it at {t}.
tie: >-
  {tied} tie for the highest ratio, {top}. Each is right, and the first is taken.
only-one: So split on {split}.

leaf:
  too-few-rows: That is under 4 rows
  nearly-pure: Next to none differ
  none-allowed: No test is allowed
  none-left: No test is left
  many-values: Only attributes with too many values are left
  no-gain: No test gains anything

collapses: The subtree {where} fits the training rows no better than a leaf, so it collapses
  to one.
many-collapse: >-
  {n} subtrees fit the training rows no better than a leaf, so each collapses to one.
pessimistic-pruning: Training errors flatter a tree, so a leaf with $N$ rows, $E$ of them wrong,
  is charged an upper limit Est of its errors, with CF = 0.25, $z = 0.6745$ and $e = E + 0.5$.
  From the bottom up, each subtree is compared with a leaf and with its heaviest branch. The
  simpler wins unless it is over 0.1 worse.
interpolation: For $E$ between 0 and 1, Est lies on the line between Est₀ and Est₁.
leaf-below: The leaf at {name} has $N = {n}$ and $E = {wrong}$.
branch-settled: The branch {name} stands at {x}, from its own pruning.
as-a-leaf: As a leaf it would have $N = {n}$ and $E = {wrong}$.
a-leaf: leaf
heaviest-branch: The heaviest branch is {name}. With all the node's rows, its leaves have $(N,
  E)$ = {sizes}.
heaviest-branch-large: The heaviest branch is {name}. With all the node's rows, its leaves have
  $(N, E)$ = {sizes}, among others.
nothing-pruned: Nothing is pruned, so it is the grown tree.

verdicts:
  leaf: A leaf ({leaf}) is better than the subtree ({kept}), or within 0.1, so it takes the
    subtree's place, with the class {label}.
  leaf-of-three: A leaf ({leaf}) is better than the subtree ({kept}) and the branch ({branch}),
    or within 0.1, so it takes the subtree's place, with the class {label}.
  raise: The branch ({branch}) beats a leaf ({leaf}), and is better than the subtree ({kept})
    or within 0.1. It is raised, takes all the rows, and is pruned again.
  keep-for-branch: The branch ({branch}) beats a leaf ({leaf}), but is over 0.1 worse than the
    subtree ({kept}), which stays.
  keep: The subtree ({kept}) is over 0.1 better than a leaf ({leaf}), so it stays.
  keep-of-three: The subtree ({kept}) is over 0.1 better than a leaf ({leaf}) and the branch
    ({branch}), so it stays.

columns:
  net: net

steps:
  threshold:
    ask: Which threshold does C4.5 put on {a}? Give the value of the table that it names.
    idea: Each side needs at least {least} rows. Of those midpoints, find the one with the best
      gain.
    rule: The threshold is the largest value in the whole table that is not above that midpoint.
    working: The thresholds on offer are {points}.
  net-gain:
    symbol: Net({a})
    ask: What is left of the gain of {split} after the charge for choosing a threshold?
    idea: A numeric attribute had many thresholds to choose from, and pays for naming one of
      them.
  mean-gain:
    symbol: mean gain
    ask: What is the mean gain of {tests}?
    idea: Average the gains, those of numeric attributes after their charge.
  leaf-estimate:
    symbol: Est({name})
    ask: A leaf {where} has $N = {n}$ rows, $E = {wrong}$ of them wrong. How many errors does
      C4.5 estimate for it, with CF = 0.25 and $z = 0.6745$?
    idea: It is $N$ times an upper limit of the error rate, so it is at least $E$.
    rule: With $e = E + 0.5$, $Est = N·(e + z²/2 + z·√(e·(1 − e/N) + z²/4))/(N + z²)$, but at
      most $N$. For $E = 0$ it is $N·(1 − CF^(1/N))$, and from there to $E = 1$ it rises in
      a straight line.
  subtree-estimate:
    symbol: Est(subtree)
    ask: The subtree {where} is {subtree}. How many errors does C4.5 estimate for it?
    idea: Add the estimates of its leaves.
  branch-estimate:
    symbol: Est(branch)
    ask: How many errors does C4.5 estimate if all rows {where} go through the branch {branch}?
    idea: Send all the node's rows down that branch's subtree, and count its leaves afresh.
  verdict:
    ask: The subtree {where} is {subtree}. Does C4.5 make it a leaf, raise its heaviest branch,
      or keep it?
    idea: Compare the estimated errors of a leaf, of the heaviest branch and of the subtree.
    rule: Leaf, if that is within 0.1 of both others or below them. Else raise, if the branch
      is within 0.1 of the subtree or below it. Else keep.
    working: The estimates are {leaf} for a leaf, {branch} for the branch, {kept} for the subtree.

mistakes:
  highest-gain:
    what: choosing by the gain, as ID3 does
    advice: C4.5 takes the highest gain ratio among the tests with at least the mean gain.
  gain-uncharged:
    what: leaving out the charge for the threshold
    advice: Take log₂(thresholds on offer)/n off the gain of a numeric attribute.
  observed-errors:
    what: counting the errors on the training rows
    advice: Those flatter a larger tree. Use the pessimistic estimate.
  rate-for-count:
    what: giving the estimated error rate
    advice: Multiply the rate by $N$, so that leaves of different sizes can be added.
  no-continuity:
    what: using the normal limit on $E$ itself, as many books do
    advice: Here, as in J48, $e = E + 0.5$, and a leaf with no errors has $N·(1 − CF^(1/N))$.
