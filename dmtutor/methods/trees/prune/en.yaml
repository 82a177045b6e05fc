title: Pruning a decision tree

options:
  validation: Rows to judge the tree on
  by: >-
    reduced-error, raising or rules. Default: the first with --validation, else rules.

sections:
  the-full-tree: The full tree
  reduced-error-pruning: Reduced-error pruning
  subtree-raising: Subtree raising
  the-pruned-tree: The pruned tree
  rule-post-pruning: Rule post-pruning
  rule-{r}: Rule {r}
  the-pruned-rules: The pruned rules
  classifying-the-case: Classifying the case

grown-by: It is grown by {score}, as “solve tree” shows.
reduced-error: From the bottom up, each subtree is replaced by a leaf with the majority class
  of its training rows, unless that gets more validation rows wrong.
raising: From the bottom up, each subtree is replaced by its most used branch, whose leaves
  keep their classes, unless that gets more validation rows wrong.
simpler-tree-wins: each test is tried once, and at equal errors the simpler tree wins, even
  where no validation row comes.
validation-lacks-values: A validation row with no value is shared out as the training rows were.
full-tree-errors: The full tree gets {n:validation row|validation rows} wrong.
stands-as: It stands as “{subtree}”. {reached}
no-row-reaches: No validation row reaches it.
rows-reach: Validation {n:?row|rows} {names} {n:?reaches|reach} it.
many-rows-reach: '{n} validation rows reach it.'
subtree-errs: The subtree makes {count:error|errors}.
subtree-errs-on: The subtree makes {count:error|errors}, on {n:?row|rows} {names}.
replacement-errs: The replacement would make {count:error|errors}.
replacement-errs-on: The replacement would make {count:error|errors}, on {n:?row|rows} {names}.
leaf-class: Its training rows are {counts}, so a leaf would say {name}.
leaf-class-of-tie: Its training rows are {counts}, so a leaf would say {name}, the first of
  the tie.
branch-size: '{n:row|rows} for {name}'
most-used: Its most used branch is {test}, with {n:training row|training rows}.
most-used-of-tie: Its most used branch is {test}, with {n:training row|training rows}, the first
  of the tie.
a-leaf: a leaf
the-leaf: the leaf {name}
its-branch: its branch {name}
its-most-used-branch: its most used branch
quoted: “{name}”
replaced: That is no worse, so {new} takes its place.
kept: That is worse, so the subtree stays.
rule-pruning: Each leaf that a row reaches gives a rule, {count} in all. A rule that covers
  $n$ training rows, a share $p$ of them rightly, has the pessimistic accuracy $Est = p − 1.96·√(p·(1
  − p)/n)$. Conditions are dropped as long as that does not fall.
best-loss-first: courses differ in the details. Here the condition whose loss gives the best
  estimate goes first, and each rule is counted on all training rows.
no-value-meets-nothing: A row with no value of an attribute meets no condition on it.
pruning-rules: Pruning the rules
rule-covers: '{rule}. It covers {n:row|rows}, {right} of them rightly.'
the-rule: rule
the-shorter-rule: shorter rule
estimate-without: '{x} ({name})'
rule-stays: Each loss takes the estimate below {now}, so the rule stays as it is.
condition-dropped: Without {name} the estimate is {x}, which is not below {now}, so it is dropped.
rules-left-out: The pruning of {n:rule|rules} is left out. It goes the same way.
rules-are-sorted: Duplicates go, and the rest are sorted by estimate. The first match classifies.
scored-rule: '{rule} (Est {x}, {right} of {n})'
more-rules: '{n:more rule is|more rules are} left out. --full shows all.'
default-class: A case that meets none gets the majority class, {c}.
first-rule-met: The first rule that it meets is rule {r}.
no-rule-met: It meets no rule, so it gets the majority class.

columns:
  without: without
  right: right
  estimate: Est

conclusions:
  validation-errors: It gets {after} of the {n:validation row|validation rows} wrong, against
    {before} before pruning.
  rules: Pruning turns the tree's {before:rule|rules} into {count}. The list gets {wrong} of
    the {n:training row|training rows} wrong.
  rules-validated: It gets {wrong} of the {n:validation row|validation rows} wrong.
  rules-predict: For {case} the rules predict {c} = {p}.

steps:
  errors-before:
    ask: How many validation rows does the full tree get wrong?
    idea: Send each validation row down the full tree.
    rule: Count the rows whose class is not that of the leaf that they reach.
    working: The full tree is {tree}.
  errors-after:
    ask: How many validation rows does the pruned tree get wrong?
    idea: Send each validation row down the pruned tree.
    rule: Count the rows whose class is not that of the leaf that they reach.
    working: The pruned tree is {tree}.
  subtree-errors:
    ask: The subtree {where} is “{subtree}”. How many validation rows does it get wrong?
    idea: Only the validation rows that reach this node count.
    rule: Send each of them down to a leaf, and count those whose class is another.
    working: '{reached}'
  replacement-errors:
    ask: If the subtree {where} were replaced by {what}, how many of the validation rows that
      reach it would be wrong?
    idea: Only the validation rows that reach this node count.
    rule: Send each of them down to a leaf, and count those whose class is another.
    working: '{reached}'
  leaf-class:
    ask: If the subtree {where} became a leaf, which class would that have?
    idea: The validation rows only judge the tree. They do not label it.
    rule: A leaf takes the most frequent class among the training rows that reach it.
    working: Its training rows are {counts}.
  most-used-branch:
    ask: The subtree {where} is “{subtree}”. Which of its branches is the most used?
    idea: The validation rows only judge the tree. They do not shape it.
    rule: It is the branch that takes the most training rows.
    working: The branches take {sizes}.
  decision:
    ask: The subtree {where} is “{subtree}”. Is it replaced by {what}?
    idea: Count the validation errors at this node with the subtree, and with its replacement.
    rule: The subtree is replaced unless the validation error gets worse.
    working: The errors are {before} with the subtree and {after} with its replacement.
  estimate:
    symbol: Est({name})
    ask: What is the pessimistic accuracy of the rule “{rule}”, with $z = 1.96$?
    idea: Count the training rows that the rule covers, and the share of them that it gets right.
  drop:
    ask: Which condition is dropped from “{rule}”? Name it, or say none.
    idea: Work out the pessimistic accuracy without each condition in turn, on all training
      rows.
    rule: Drop the condition whose loss gives the best estimate, unless that is below the rule's.
    working: The rule has {now}. Without each condition it has {scores}.
  rules-left:
    ask: How many different rules are left after pruning?
    idea: Prune each leaf's rule by itself. Two may end up the same.
    rule: Count the pruned rules, with duplicates counted once.
    working: The tree gave {before:rule|rules}. Take off those that became the same as another.
  prediction:
    ask: Which class do the pruned rules give a case with {case}?
    idea: Sort the pruned rules by their estimates, the highest first.
    rule: The first rule that the case meets decides. If it meets none, the majority class does.
    working: The sorted rules are {rules}.

mistakes:
  training-errors:
    what: counting the errors on the training rows
    advice: The tree was fitted to those. Judge it on the validation rows.
  validation-majority:
    what: letting the validation rows choose the replacement
    advice: Choose it by the training rows. The validation rows only count the errors.
  keep-on-tie:
    what: pruning only where the error falls
    advice: Here the simpler tree also wins when the errors are equal.
  observed-accuracy:
    what: taking the accuracy on the training rows as it is
    advice: Take 1.96 standard deviations off it.
  no-root:
    what: leaving out the square root
    advice: $p·(1 − p)/n$ is the variance. The bound needs the standard deviation.
  upper-bound:
    what: adding the margin to the accuracy
    advice: The estimate is pessimistic, so the margin is taken off.

stories:
  two-tables: >-
    {story} The first table is for growing a tree by information gain, and the second for validation.

errors:
  no-validation: --by {by} judges the tree on rows that it was not grown from. Give those as
    --validation FILE, or use --by rules.
  too-many-rules: The tree's {n:,} rules are too many or too long to prune one by one. Use fewer
    --columns, or prune --by reduced-error.
