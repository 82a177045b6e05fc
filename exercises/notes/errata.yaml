# `shows` is a phrase that the command prints.

databases:
  - says: The snowflake schema has one table for each dimension.
    right: >-
      The star schema has one table for each dimension. The snowflake schema has one table for each
      level of a dimension.
    command: show databases/star-dimensions --solution
    shows: That is the snowflake

trees:
  - says: ID3 is for Boolean classes only.
    right: ID3 was first described for two classes, but it works with any number of classes.
    command: solve tree contact-lenses
    shows: any number
  - says: C4.5 minimises the gain ratio.
    right: C4.5 maximises the gain ratio.
    command: solve gain weather --criterion gain-ratio
    shows: is maximised
  - says: CART minimises $Φ$.
    right: CART maximises $Φ$.
    command: solve cart weather-numeric
    shows: is maximised
  - says: Boosting is a vote of parallel classifiers.
    right: >-
      The classifiers vote together, but they are trained one after another, each on reweighted
      rows.
    command: solve boost weather --rounds 2
    shows: Round 2

dependence:
  - says: $χ²$ is the sum of $(observed − expected)/expected$.
    right: Each difference must be squared. Otherwise positive and negative terms can cancel.
    command: solve chi2 10 0 0 10
    shows: must be squared
  - says: The significance level is the probability of the conclusion.
    right: >-
      The significance level is an upper bound on the probability of rejecting independence when it
      holds. The $χ²$ test keeps this bound only approximately.
    command: solve chi2 8 2 3 7
    shows: with a probability of at most α
  - says: Fisher's sum is the probability that the attributes are dependent.
    right: >-
      The sum is a p-value: the probability of a table at least this extreme if the attributes are
      independent.
    command: solve fisher 9 1 1 9
    shows: a table at least this extreme
  - says: Fisher's test sums over all tables with the same totals.
    right: >-
      The sum over all these tables is 1. Add only the tables that are at least as extreme as the
      observed table.
    command: derive fisher-formulas
    shows: That sum is always 1
  - says: In Fisher's test, decrease the smallest cell step by step to 0.
    right: >-
      This gives the wrong tail when the cell is above its expected count. Move the cell further
      from its expected count. For the table 2 3; 3 20, the p-value is 0.207, not 0.973.
    command: solve fisher 2 3 3 20
    shows: 0.9731

perceptron:
  - says: The perceptron updates its weights when $d·(⟨w, x⟩ + b) < 0$.
    right: >-
      The condition is $d·(⟨w, x⟩ + b) ≤ 0$. With a strict inequality and the sheet's initial
      weights, the algorithm stops at $w = (0, 0)$ and $b = 0$ for both AND and XOR. These weights
      do not separate the classes.
    command: solve perceptron xor --strict
    shows: do not separate
  - says: Problem 8b runs the perceptron until it stops, on the data of 8d.
    right: >-
      The data of 8d are XOR, on which the perceptron never stops. Use the data of 8a, which are
      AND.
    command: solve perceptron xor
    shows: never
  - says: >-
      The pocket algorithm with a ratchet keeps the weights with the longest run of correct answers.
    right: >-
      This describes the pocket algorithm without a ratchet. With a ratchet, the new weights must
      also be more accurate on the whole training set.
    command: solve pocket xor --ratchet
    shows: plain pocket

neural:
  - says: The error term $δ$ of a hidden neuron is $−(Σ δ_k·w_jk)·f′$.
    right: The formula has no minus sign, because each $δ_k$ already includes the sign.
    command: derive backprop
    shows: That minus sign is wrong
  - says: The weights of a Hopfield network are $w_ij = Σ x_i·x_j$ for all $i$ and $j$.
    right: >-
      The formula holds only for $i ≠ j$, and for patterns with the values ±1. Each weight $w_ii$ is
      0.
    command: solve hopfield --patterns "1 -1 1" --state "1 1 1"
    shows: the diagonal is

preprocessing:
  - says: Bottom-up selection removes attributes, and top-down adds them.
    right: >-
      Bottom-up (forward) selection adds attributes, and top-down (backward) selection removes them.
    command: solve select weather --by forward --judge training
    shows: Bottom-up adds
  - says: The Fayyad-Irani method looks for a large increase in entropy.
    right: The method looks for a large decrease in entropy.
    command: solve discretize challenger --column temperature --by fayyad-irani
    shows: a large fall
  - says: The Lee-Shin method adds the two square roots.
    right: The method subtracts the square roots, as in the Hellinger distance.
    command: solve discretize challenger --column temperature --by lee-shin --intervals 3
    shows: subtracts them

association:
  - says: Problem 9b asks for the confidence of A1, A2 → A5.
    right: Table 3 has only the items A1 to A4. Use the rule A1, A2 → A3 instead.
    command: solve rule table3 "A1,A2 -> A3"
    shows: confidence

bayes:
  - says: Naive Bayes assumes that the attributes are independent.
    right: Naive Bayes assumes that the attributes are conditionally independent given the class.
    command: solve naive-bayes weather --row 1
    shows: given the class
