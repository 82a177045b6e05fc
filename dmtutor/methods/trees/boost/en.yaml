title: AdaBoost on stumps

options:
  rounds: The number of rounds. Each round trains one stump.

sections:
  round-{r}: Round {r}
  the-vote: The weighted vote
  classifying-the-case: Classifying the case

introduction: AdaBoost combines weak learners. Here each weak learner is a decision stump, a
  tree with one test. Every row starts with the weight $w = {w:short}$. Each round chooses the
  stump with the lowest weighted error $ε$, and gives it a vote weight $α$. The weights of the
  misclassified rows then increase, so these rows count more in the next round.
half-in-alpha: The formula for $α$ has the factor ½. Weka and scikit-learn leave it out, so
  for the same stump they print $2α$. The row weights and the predictions are the same.
samme: With $K = {k}$ classes, $½·ln(K − 1)$ is added to $α$, as in the SAMME algorithm. A stump
  then only needs to be better than random guessing. For the same stump, scikit-learn prints
  $2α$.
missing-branch: A stump has a separate branch for the rows with a missing value.
not-parallel: The stumps are trained one after another, each on reweighted rows. Some notes
  call them parallel, but only their voting can be done in parallel.
boosting: Boosting
missing: missing
least-error: The stump with the lowest weighted error is “{stump}”.
stumps-tie: >-
  The stumps on {tied} tie for the lowest weighted error. The first is used: “{stump}”.
wrong-rows: It misclassifies {n:?row|rows} {names}.
wrong-count: It misclassifies {n:row|rows}.
reweighting: The weight of each misclassified row is multiplied by $exp(α)$, and every other
  weight by $exp(−α)$. Dividing these products by their sum $Z$ gives the new weights $w′$.
is-right: correct
is-wrong: wrong
later-rounds: The later rounds use the same method. Add --full to see them.
no-better: The stump of round {r} is no better than random guessing, so boosting stops.
no-better-and-no-stump: The stump of round {r} is no better than random guessing, so boosting
  stops. There is no stump to vote, so the majority class is predicted.
decides-alone: The last stump makes no error, so its $α$ is infinite. Only this stump is used
  for predictions.
voting: For each row, every stump adds its $α$ to the class that it predicts. The class with
  the highest sum is chosen.
stumps-say: The stumps predict {says}, so the sums of $α$ are {sums}.
classes-tie: The classes {tied} tie, so each is a correct answer.

outcomes:
  wrong: 'Round {r}: the stump misclassifies row {row}.'
  right: 'Round {r}: the stump classifies row {row} correctly.'

columns:
  best-stump: best stump on each attribute
  weighted-error: weighted error
  row: row
  stump-is: stump is
  round: round
  stump: stump
  sums: $Σα$ by class
  vote: predicted

conclusions:
  training-errors: After {r:round|rounds}, the weighted vote misclassifies {errors} of the {n:training
    row|training rows}.
  vote: For {case} the weighted vote predicts {c} = {p}.

steps:
  stump:
    ask: >-
      Round {r}: which attribute gives the stump with the lowest weighted error?
    idea: Build a stump on each attribute. Each branch predicts the class whose rows have the
      largest total weight in that branch.
    rule: For each attribute, add the weights of the rows that its best stump misclassifies.
      Choose the lowest sum.
    working: 'Compare the weighted errors: {errors}.'
    rejected: The best stump on {choice} has the weighted error {score}. A stump on another
      attribute has a lower one.
  threshold:
    ask: >-
      Round {r}: which threshold on {a} has the lowest weighted error? Give the midpoint between
      two neighbouring values.
    idea: Sort the rows by the attribute. Each side of a threshold predicts the class whose
      rows have the largest total weight on that side.
    rule: Choose the midpoint at which the misclassified rows have the lowest total weight.
    working: The midpoints are {points}.
    rejected: At {choice}, the weighted error is {score}. Another midpoint has a lower one.
  leaf:
    ask: >-
      Round {r}: which class does the stump on {a} predict in the branch {branch}?
    idea: For each class, add the current weights of its rows in this branch.
    rule: A branch predicts the class with the largest total weight.
    working: The total weights are {weights}.
    rejected: In this branch, the class {choice} has the total weight {score}. Another class
      has a larger one.
  error:
    symbol: ε_{r}
    ask: >-
      Round {r}: what is the weighted error $ε$ of the stump “{stump}”? The weights add up to
      1.
    idea: Add the current weights of the rows that the stump misclassifies. In round 1, all
      weights are equal.
  alpha:
    symbol: α_{r}
    ask: >-
      Round {r}: what is the stump's vote weight $α$? Use the formula with the factor ½ and
      the natural logarithm.
    idea: Start from the ratio $(1 − ε)/ε$. A stump with a lower weighted error $ε$ gets a higher
      $α$.
  normaliser:
    symbol: Z_{r}
    ask: >-
      Round {r}: what is $Z$, the sum of the row weights after they are multiplied by $exp(α)$
      or $exp(−α)$?
    idea: The misclassified rows have the total weight $ε$, and the other rows have the total
      weight $1 − ε$.
  weight:
    symbol: w′(row {row})
    ask: '{outcome} What is the new weight of this row, after normalising?'
    idea: The weight of a misclassified row increases, and the weight of a correctly classified
      row decreases. The new weights must add up to 1.
  errors:
    ask: How many training rows does the weighted vote of all stumps misclassify?
    idea: For each row, every stump adds its $α$ to the class that it predicts.
    rule: A row gets the class with the highest sum of $α$. If classes tie, it gets the first
      of them.
    working: The values of $α$ are {alphas}.
  prediction:
    ask: Which class does the weighted vote predict for a case with {case}?
    idea: Classify the case with each stump. Every stump adds its $α$ to the class that it predicts.
    rule: Choose the class with the highest sum of $α$.
    working: The sums are {votes}.
    rejected: For the class {choice}, the sum of $α$ is {score}. Another class has a higher
      sum.

mistakes:
  error-unweighted:
    what: The misclassified rows were counted as if all rows had the same weight.
    advice: Add the current weights of the misclassified rows.
  alpha-unhalved:
    what: The factor ½ was left out, as in AdaBoost.M1, Weka and scikit-learn.
    advice: Here, multiply by ½, because the update also reduces the weights of the correctly
      classified rows.
  alpha-log2:
    what: The logarithm to base 2 was used.
    advice: Use the natural logarithm for $α$.
  alpha-inverted:
    what: The numerator and the denominator in $α$ were swapped.
    advice: Put $1 − ε$ in the numerator, so that a good stump gets a positive $α$.
  update-swapped:
    what: The factors $exp(α)$ and $exp(−α)$ were swapped.
    advice: Use $exp(α)$ for the misclassified rows, so that they count more in the next round.
  not-normalised:
    what: The new weights were not normalised.
    advice: Divide each weight by the sum of all weights, $Z$.

stories:
  rounds: '{story} AdaBoost runs for {t:round|rounds}.'

errors:
  nothing-varies: No attribute can split the rows. Give a table in which an attribute has at
    least two different values.
