title: AdaBoost on stumps

options:
  rounds: How many stumps to train.

sections:
  round-{r}: Round {r}
  the-vote: The vote
  classifying-the-case: Classifying the case

introduction: Every row starts with the weight {w:short}. Each round fits a stump, a tree of
  one test, with the least weighted error $ε$. The stump gets a vote $α$, and the rows that
  it gets wrong gain weight, so that the next stump attends to them.
half-in-alpha: $α$ has the factor ½. Weka and scikit-learn leave it out, so for the same stump
  they print twice the vote; the weights and the predictions are the same.
samme: with $K = {k}$ classes $α$ gains $½·ln(K − 1)$, as in SAMME, so that a stump need only
  beat guessing. For the same stump scikit-learn prints twice this vote.
missing-branch: a stump gives the rows with no value a branch of their own.
not-parallel: the stumps vote together, but they are trained one after another, each on reweighted
  rows. Some notes call them parallel.
boosting: Boosting
missing: missing
least-error: The least error is that of “{stump}”.
stumps-tie: '{tied} tie for the least error, and the first is taken: “{stump}”.'
wrong-rows: It gets {n:?row|rows} {names} wrong.
wrong-count: It gets {n:row|rows} wrong.
reweighting: Wrong rows are multiplied by $exp(α)$, right rows by $exp(−α)$, and all divided
  by $Z$.
is-right: right
is-wrong: wrong
later-rounds: The later rounds go the same way. --full shows them.
no-better: The stump of round {r} is no better than guessing, so boosting stops.
no-better-and-no-stump: The stump of round {r} is no better than guessing, so boosting stops.
  With no stump, the majority class decides.
decides-alone: The last stump has no error, so its vote is infinite and it decides alone.
voting: For each row, every stump gives its $α$ to the class that it says.
stumps-say: The stumps say {says}, so the sums of $α$ are {sums}.
classes-tie: '{tied} tie, so each is right.'

outcomes:
  wrong: 'Round {r}: the stump gets row {row} wrong.'
  right: 'Round {r}: the stump gets row {row} right.'

columns:
  best-stump: best stump on each attribute
  weighted-error: weighted error
  row: row
  stump-is: stump is
  round: round
  stump: stump
  sums: $Σα$ by class
  vote: vote

conclusions:
  training-errors: After {r:round|rounds} the vote gets {errors} of the {n:training row|training
    rows} wrong.
  vote: For {case} the vote is {c} = {p}.

steps:
  stump:
    ask: >-
      Round {r}: which attribute gives the stump with the least weighted error?
    idea: In a stump, each branch says the class that has the most weight there.
    rule: For each attribute, add the weights of the rows that its best stump gets wrong.
    working: Compare {errors}.
  threshold:
    ask: >-
      Round {r}: which threshold on {a} has the least weighted error? Give the midpoint.
    idea: Sort the rows by the attribute. Each side says the class that has the most weight
      there.
    rule: Take the midpoint at which the wrong rows weigh least.
    working: The midpoints are {points}.
  leaf:
    ask: 'Round {r}: which class does the stump on {a} give the branch {branch}?'
    idea: Rows count by their weights.
    rule: A branch says the class that has the most weight there.
    working: The weights are {weights}.
  error:
    symbol: ε_{r}
    ask: >-
      Round {r}: what is the weighted error $ε$ of the stump “{stump}”? The weights add up to
      1.
    idea: Add the present weights of the rows that it gets wrong. In round 1 all are equal.
  alpha:
    symbol: α_{r}
    ask: >-
      Round {r}: what is the stump's vote $α$, in the form with ½ and the natural logarithm?
    idea: The smaller a stump's error, the more its vote counts.
  normaliser:
    symbol: Z_{r}
    ask: >-
      Round {r}: what is $Z$, the sum of the weights after they are multiplied by $e^α$ or $e^−α$?
    idea: The wrong rows weigh $ε$ together, and the right ones $1 − ε$.
  weight:
    symbol: w′(row {row})
    ask: '{outcome} What is that row''s new weight, after normalising?'
    idea: Wrong rows gain weight and right rows lose it, and then all are scaled to add up to
      1.
  errors:
    ask: How many training rows does the weighted vote of all stumps get wrong?
    idea: For each row, every stump gives its $α$ to the class that it says.
    rule: A row gets the class with the highest sum of $α$, or the first of a tie.
    working: The stumps have $α$ = {alphas}.
  prediction:
    ask: Which class does the weighted vote give a case with {case}?
    idea: Every stump gives its $α$ to the class that it says.
    rule: Take the class with the highest sum of $α$.
    working: The sums are {votes}.

mistakes:
  error-unweighted:
    what: counting the wrong rows as if all weighed the same
    advice: Add their present weights.
  alpha-unhalved:
    what: leaving out the ½, as AdaBoost.M1, Weka and scikit-learn do
    advice: Here $α$ has the ½, since both the wrong and the right rows are reweighted.
  alpha-log2:
    what: taking the logarithm to base 2
    advice: $α$ has the natural logarithm.
  alpha-inverted:
    what: turning the fraction in $α$ upside down
    advice: $1 − ε$ goes on top, so that a good stump gets a positive vote.
  update-swapped:
    what: raising the right rows and lowering the wrong ones
    advice: The next stump must attend to the rows that this one got wrong, so they get $e^α$.
  not-normalised:
    what: leaving the weights unnormalised
    advice: Divide each by their sum, $Z$.

stories:
  rounds: '{story} AdaBoost runs for {t} rounds.'

errors:
  nothing-varies: No attribute has values to split on. Give a table in which they vary.
