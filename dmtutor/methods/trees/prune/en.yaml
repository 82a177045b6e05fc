title: Pruning a decision tree

options:
  validation: The validation rows, on which errors are counted
  by: >-
    The pruning method: reduced-error, raising or rules. Default: reduced-error with --validation,
    otherwise rules.

sections:
  the-full-tree: The full tree
  reduced-error-pruning: Reduced-error pruning
  subtree-raising: Subtree raising
  the-pruned-tree: The pruned tree
  rule-post-pruning: Rule post-pruning
  rule-{r}: Rule {r}
  the-pruned-rules: The pruned rules
  classifying-the-case: Classifying the case

grown-by: The full tree is grown by {score}. “dmtutor solve tree” shows the working.
reduced-error: From the bottom up, each subtree is replaced by a leaf with the majority class
  of its training rows, unless this increases the number of errors on the validation rows.
raising: From the bottom up, each subtree is replaced by its most used branch (the branch with
  the most training rows), unless this increases the number of errors on the validation rows.
  The leaves of that branch keep their classes.
simpler-tree-wins: Each subtree is examined once. If the numbers of errors are equal, the simpler
  tree is chosen, even at a node that no validation row reaches.
validation-lacks-values: A validation row with a missing value goes down every branch, in the
  same proportions as the training rows.
full-tree-errors: The full tree misclassifies {n:validation row|validation rows}.
stands-as: The subtree is now “{subtree}”. {reached}
no-row-reaches: No validation row reaches it.
rows-reach: Validation {n:?row|rows} {names} {n:?reaches|reach} it.
many-rows-reach: '{n} validation rows reach it.'
subtree-errs: The subtree makes {count:error|errors}.
subtree-errs-on: The subtree makes {count:error|errors}, on {n:?row|rows} {names}.
replacement-errs: The replacement would make {count:error|errors}.
replacement-errs-on: The replacement would make {count:error|errors}, on {n:?row|rows} {names}.
leaf-class: The training rows at this node are {counts}, so a leaf would predict {name}.
leaf-class-of-tie: The training rows at this node are {counts}. A leaf would predict {name},
  the first of the tied classes.
branch-size: '{n:row|rows} for {name}'
most-used: The most used branch is {test}, with {n:training row|training rows}.
most-used-of-tie: Several branches tie as the most used, with {n:training row|training rows}
  each. The first is {test}.
a-leaf: a leaf
the-leaf: the leaf {name}
its-branch: its branch {name}
its-most-used-branch: its most used branch
quoted: “{name}”
replaced: The number of errors does not increase, so the subtree is replaced by {new}.
kept: The number of errors would increase, so the subtree is kept.
rule-pruning: Each leaf that a training row reaches gives one rule, so the tree gives {count:rule|rules}.
  Suppose that a rule covers $n$ training rows, and its accuracy on them is $p$. Its pessimistic
  accuracy is $Est = p − 1.96·√(p·(1 − p)/n)$. Conditions are dropped from the antecedent (the
  IF part), one at a time, as long as Est does not decrease.
best-loss-first: Courses differ in the details. Here, the condition whose removal gives the
  highest estimate is dropped first, and each rule is evaluated on all training rows.
no-value-meets-nothing: A row with a missing value of an attribute satisfies no condition on
  that attribute.
pruning-rules: Pruning the rules
rule-covers: >-
  {rule}. This rule covers {n:row|rows}, and classifies {right} correctly.
the-rule: rule
the-shorter-rule: shorter rule
estimate-without: '{x} ({name})'
rule-stays: Dropping any condition would give an estimate below {now}, so no more conditions
  are dropped.
condition-dropped: Without {name}, the estimate is {x}. This is not below {now}, so the condition
  is dropped.
rules-left-out: The pruning of {n:rule|rules} is not shown. The method is the same.
rules-are-sorted: Duplicate rules are removed, and the others are sorted by their estimates,
  the highest first. A case is classified by the first rule that covers it.
scored-rule: '{rule} (Est {x}, {right} of {n} correct)'
more-rules: >-
  {n:more rule is|more rules are} not shown. Add --full to see all rules.
default-class: If no rule covers a case, it gets the majority class, {c}.
first-rule-met: The first rule that covers the case is rule {r} of the sorted list.
no-rule-met: No rule covers the case, so it gets the majority class.

columns:
  without: without
  right: correct
  estimate: Est

conclusions:
  validation-errors: The pruned tree misclassifies {after} of the {n:validation row|validation
    rows}. The full tree misclassified {before}.
  rules: The tree gave {before:rule|rules}, and {count:remains|remain} after pruning. The rule
    list misclassifies {wrong} of the {n:training row|training rows}.
  rules-validated: The rule list misclassifies {wrong} of the {n:validation row|validation rows}.
  rules-predict: For {case} the rules predict {c} = {p}.

steps:
  errors-before:
    ask: How many validation rows does the full tree misclassify?
    idea: Classify each validation row with the full tree, and compare the prediction with the
      row's class.
    rule: Count the rows whose class differs from the class of the leaf that they reach.
    working: The full tree is {tree}.
  errors-after:
    ask: How many validation rows does the pruned tree misclassify?
    idea: Classify each validation row with the pruned tree, and compare the prediction with
      the row's class.
    rule: Count the rows whose class differs from the class of the leaf that they reach.
    working: The pruned tree is {tree}.
  subtree-errors:
    ask: The subtree {where} is “{subtree}”. How many validation rows does it misclassify?
    idea: Find the validation rows that reach this node, and classify only these rows with the
      subtree.
    rule: Count the rows whose class differs from the class of the leaf that they reach.
    working: '{reached}'
  replacement-errors:
    ask: Suppose that the subtree {where} is replaced by {what}. How many of the validation
      rows that reach this node are then misclassified?
    idea: Find the validation rows that reach this node, and classify only these rows with the
      replacement.
    rule: Count the rows whose class differs from the class of the leaf that they reach.
    working: '{reached}'
  leaf-class:
    ask: Suppose that the subtree {where} is replaced by a leaf. Which class does this leaf
      have?
    idea: Count the classes of the training rows that reach this node. The validation rows are
      used only to count errors.
    rule: A leaf has the majority class of the training rows that reach it.
    working: The training rows at this node are {counts}.
    rejected: The class {choice} has {score:training row|training rows} at this node. Another
      class has more.
  most-used-branch:
    ask: The subtree {where} is “{subtree}”. Which of its branches is the most used?
    idea: Count the training rows in each branch. The validation rows are used only to count
      errors.
    rule: The most used branch is the one with the most training rows.
    working: The sizes of the branches are {sizes}.
    rejected: The branch {choice} has {score:training row|training rows}. Another branch has
      more.
  decision:
    ask: The subtree {where} is “{subtree}”. Is it replaced by {what}?
    idea: >-
      Count the validation errors at this node twice: with the subtree, and with its replacement.
    rule: The subtree is replaced unless this increases the number of validation errors.
    working: The number of errors is {before} with the subtree and {after} with its replacement.
  estimate:
    symbol: Est({name})
    ask: What is the pessimistic accuracy of the rule “{rule}”, with $z = 1.96$?
    idea: Count the $n$ training rows that the rule covers, and find the proportion $p$ of them
      that it classifies correctly.
  drop:
    ask: Which condition is dropped from “{rule}”? Name the condition, or answer none.
    idea: Leave out each condition in turn, and calculate the pessimistic accuracy of the shorter
      rule on all training rows.
    rule: Drop the condition whose removal gives the highest estimate, unless this is below
      the estimate of the current rule.
    working: The current rule has the estimate {now}. Without one condition, the estimates are
      {scores}.
    rejected: With the answer “{choice}”, the rule has the estimate {score}. Another answer
      gives a higher estimate, or the same estimate with a shorter rule.
  rules-left:
    ask: How many different rules are left after pruning?
    idea: Prune the rule of each leaf separately. Two rules may become identical.
    rule: Count the pruned rules, and count identical rules only once.
    working: The tree gave {before:rule|rules}. Subtract the number of duplicates after pruning.
  prediction:
    ask: Which class do the pruned rules predict for a case with {case}?
    idea: Sort the pruned rules by their estimates, the highest first.
    rule: Use the first rule that covers the case. If no rule covers it, use the majority class.
    working: The sorted rules are {rules}.

mistakes:
  training-errors:
    what: The errors were counted on the training rows.
    advice: Count the errors on the validation rows, which were not used to grow the tree.
  validation-majority:
    what: The class of the leaf was chosen from the validation rows.
    advice: Choose the class from the training rows. Use the validation rows only to count errors.
  keep-on-tie:
    what: A subtree was replaced only if the number of errors decreased.
    advice: Here, also replace the subtree when the numbers of errors are equal.
  observed-accuracy:
    what: The accuracy $p$ on the training rows was given.
    advice: Subtract 1.96 standard deviations from $p$.
  no-root:
    what: The square root was left out.
    advice: $p·(1 − p)/n$ is the variance. Take its square root to get the standard deviation.
  upper-bound:
    what: The margin of error was added to the accuracy.
    advice: The estimate is pessimistic, so subtract the margin of error.

stories:
  two-tables: >-
    {story} The first table has the training rows, on which a tree is grown by information gain.
    The second table has the validation rows.

errors:
  no-validation: --by {by} needs validation rows, which were not used to grow the tree. Give
    them with --validation FILE, or use --by rules.
  too-many-rules: The tree's {n:,} rules are too many or too long to prune one by one. Choose
    fewer attributes with --columns, or use --by reduced-error.

no-margin: If $p = 1$, this formula subtracts nothing. So a rule with no errors has $Est = 1$,
  even if it covers only one row.
negative-estimate: >-
  An accuracy cannot be negative, but Est can: it uses the normal approximation, which is poor
  for so few rows or so low an accuracy. A negative Est is compared like any other.
