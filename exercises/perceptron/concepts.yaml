format: 1
exercises:
  - id: perceptron/weight-geometry
    title: The weights and the boundary
    kind: concept
    question: How does a perceptron's weight vector $w$ lie relative to its boundary $⟨w, x⟩ + b = 0$?
    right: At right angles, pointing to the positive side
    wrong:
      Along it, pointing the way that the line runs:
        Moving along the boundary leaves $⟨w, x⟩$ unchanged, so that direction is orthogonal to $w$.
      At right angles, pointing to the negative side: Moving along $w$ raises $⟨w, x⟩$.
      At an angle that is set by the bias: The bias shifts the boundary without turning it.
    hint: In which direction does ⟨w, x⟩ grow fastest?
    why: $w$ is the normal of the hyperplane, so turning $w$ turns the boundary.

  - id: perceptron/no-bias
    title: Doing without b
    kind: concept
    question: What is lost if a perceptron's bias is fixed at 0?
    right: Boundaries that miss the origin
    wrong:
      Boundaries that slope downwards: The slope is set by the weights.
      Boundaries that are curved: A perceptron has none, with or without a bias.
      Nothing, as $w$ can be scaled up: Scaling $w$ leaves the boundary where it was.
    hint: Put x = 0 into ⟨w, x⟩ = 0.
    why: >-
      The bias shifts the hyperplane. It can be learnt as the weight of an extra input that is
      always 1.

  - id: perceptron/boolean-functions
    title: What one neuron can compute
    kind: concept
    question: Which functions of two 0/1 inputs can a single perceptron compute?
    right:
      - AND
      - OR
      - NAND
    wrong:
      XOR:
        Its positive points lie on one diagonal of the square and its negative points on the other.
      Equality of the inputs: That is XOR with the classes swapped.
    hint: Draw the four corners of a square, and try one straight line.
    why: A line can cut one corner off from the other three, but cannot part the two diagonals.

  - id: perceptron/condition-to-stop
    title: What the data must be
    kind: concept
    question: >-
      The perceptron rule is sure to stop if some hyperplane has each class strictly on its own
      side. What is this property of the data called?
    term:
      - linear separability
      - absolute linear separability
    hint: AND has it and XOR has not.
    why: It means that some $w$ and $b$ give $d·(⟨w, x⟩ + b) > 0$ for every row.

  - id: perceptron/absolute
    title: Points on the boundary
    kind: concept
    course: prague
    claim: >-
      If a hyperplane separates two finite sets, with points of just one of them allowed to lie on
      it, then the sets are also absolutely separable.
    right: True, a small shift puts the hyperplane into the gap
    wrong:
      True, scaling the weights up can move such points off it: Scaling leaves 0 as 0.
      False, a point on the hyperplane stays there for any bias:
        Changing the bias moves the hyperplane off it.
      False, that holds only for sets with infinitely many points:
        Infinite sets are where it can fail, as points may come arbitrarily close.
    hint: The other class has a nearest point, at a positive distance.
    why: >-
      Move the threshold by half of that distance. Then both inequalities are strict, which is
      absolute separability.

  - id: perceptron/update-direction
    title: Correcting a mistake
    kind: concept
    question: >-
      A row $x$ of class −1 gives $⟨w, x⟩ + b > 0$. With a rate of 1, what does the perceptron rule do?
    right: It subtracts $x$ from $w$, and 1 from $b$
    wrong:
      It adds $x$ to $w$, and 1 to $b$:
        That is for a positive row on the negative side. Here it would raise the score further.
      It subtracts $x$ from $w$, and adds 1 to $b$:
        The bias is a weight on the input 1, and moves with the same sign $d$.
      It reverses the signs of $w$ and $b$: That would reverse the answer for every row.
    hint: The score of this row has to fall.
    why: Adding $d·x$ turns $w$ away from a negative row, and towards a positive one.

  - id: perceptron/one-update
    title: After one correction
    kind: concept
    claim: >-
      After the perceptron rule has updated on a row, that row is sure to be classified correctly.
    right: False, the step has a fixed size and may fall short
    wrong:
      True, the update is made for just that purpose:
        It moves the score the right way, but not always far enough.
      True, provided that the classes are separable:
        Separability promises an end after many updates, not after one.
      False, the update usually helps other rows and not this one:
        It always helps this row, and may harm others.
    hint: Suppose that the row's d·(⟨w, x⟩ + b) was −100.
    why: At rate 1 an update raises that value by $‖x‖² + 1$, whatever the size of the error.

  - id: perceptron/strict-test
    title: Less than, or at most
    kind: concept
    course: szczecin
    question: >-
      The problem sheet updates only when $d·(⟨w, x⟩ + b) < 0$. What goes wrong at $w = 0$, $b = 0$?
    right: Every row passes, so it stops with nothing separated
    wrong:
      Every row fails, so it goes on updating for ever: Each row gives 0, and 0 < 0 is false.
      Only the rows of the negative class are ever updated: The product is 0 for both classes.
      Nothing, as the first row moves the weights: It would under the test ≤ 0.
    hint: Work out the product for any row.
    why: A row on the boundary has to count as an error, so the right test is ≤ 0.

  - id: perceptron/stop-counter
    title: The counter in the algorithm
    kind: concept
    course: szczecin
    question: >-
      The perceptron algorithm counts the rows that pass, and stops when the count reaches the
      number of rows. Why is the count reset at each update?
    right: New weights may fail on rows that passed earlier
    wrong:
      The count is the number of updates made so far: It counts passes in succession.
      The reset is what makes the steps get smaller: The rate does not depend on the count.
      Otherwise it may never stop on separable data:
        It would stop too soon, before the final weights had been checked.
    hint: Which weights were the earlier rows checked against?
    why: It may stop only when one and the same set of weights has passed every row.

  - id: perceptron/xor-run
    title: A run on XOR
    kind: concept
    question: >-
      The perceptron rule, with the test ≤ 0 and a constant rate, goes round the rows of XOR. What
      happens?
    right: The weights repeat in a cycle for ever
    wrong:
      It stops at a line that gets three rows right: It stops only when all four pass.
      The weights grow beyond every bound: The updates cancel, and the weights stay bounded.
      It stops, provided that the rate is small: No rate creates a separating line.
    hint: What would stopping prove?
    why: Stopping would mean a separating line, and XOR has none. Some row is always wrong.

  - id: perceptron/proof-outline
    title: The two bounds
    kind: concept
    question: >-
      In the convergence proof, with the bias inside $w$, $w*$ is a unit separating vector with the
      margin $γ$, no row is longer than $R$, and $k$ updates have been made from $w = 0$ at rate 1. Match
      each quantity with what is shown of it.
    pairs:
      $⟨w*, w⟩$: Rises by at least $γ$ at each update
      $‖w‖²$: Rises by at most $R²$ at each update
      The cosine between $w*$ and $w$: Cannot be more than 1
      $k$: Cannot be more than $(R/γ)²$
    hint: >-
      One bound comes from the margin, one from the rows' lengths, and the last follows from the
      rest.
    why: From $k·γ ≤ ⟨w*, w⟩ ≤ ‖w‖ ≤ R·√k$ it follows that $k ≤ (R/γ)²$.

  - id: perceptron/proof-link
    title: The link in the proof
    kind: concept
    question: >-
      The convergence proof joins its lower and upper bounds by $⟨w*, w⟩ ≤ ‖w*‖·‖w‖$. What is this
      inequality called?
    term: Cauchy-Schwarz inequality
    wrong:
      triangle inequality: That bounds the length of a sum.
    hint: It bears the names of two mathematicians.
    why: It says that the cosine of the angle between two vectors is at most 1.

  - id: perceptron/proof-uses-error
    title: Where the mistake is used
    kind: concept
    question: >-
      In the convergence proof, $‖w + d·x‖² = ‖w‖² + 2·d·⟨w, x⟩ + ‖x‖²$, with the bias inside $w$. Why
      may the middle term be dropped from the upper bound?
    right: An update happens only when it is at most 0
    wrong:
      The data are separable with some margin: That gives the lower bound on $⟨w*, w⟩$.
      The vector $w$ is orthogonal to each row: It is orthogonal to the boundary, and not to the rows.
      It averages to zero over the two classes: The bound holds for each update, with no averaging.
    hint: What do we know about a row that causes an update?
    why: The row was misclassified, so $d·⟨w, x⟩ ≤ 0$, and $‖w‖²$ grows by at most $R²$ at each update.

  - id: perceptron/rate-from-zero
    title: The rate, from a zero start
    kind: concept
    claim: >-
      Started from $w = 0$ and $b = 0$, the perceptron rule makes the same number of updates at any
      constant positive rate.
    right: True, the rate scales all weights and changes no sign
    wrong:
      True, the rule shrinks its steps as the errors get smaller:
        Its steps do not depend on the size of the error.
      False, a larger rate reaches the solution in fewer steps:
        The weights are larger, but describe the same boundaries.
      False, too large a rate makes it overshoot for ever:
        That can happen in gradient descent. This rule converges at any positive rate.
    hint: Compare the weights at rate 1 and at rate 10 after each update.
    why: >-
      Every weight is the rate times the same sum of rows, so the same rows fail in the same order.

  - id: perceptron/margin-scaling
    title: Doubling the weights
    kind: concept
    question: Both $w$ and $b$ of a separating line are doubled. Which of these double too?
    right:
      - The least $d·(⟨w, x⟩ + b)$ over the rows
      - The norm of $w$
    wrong:
      The distance from the line to the nearest row: The line is the same set of points as before.
      The distance from the line to the origin: That is $|b|/‖w‖$, in which the factor cancels.
    hint: Does the line move?
    why: >-
      The sheet's margin scales with the weights. It is a distance only once divided by $‖w‖$, or when
      $‖w‖ = 1$.

  - id: perceptron/margin-negative
    title: A margin below zero
    kind: concept
    question: A line has the margin $min d·(⟨w, x⟩ + b) = −2$. What does that show?
    right: This line puts some row on the wrong side
    wrong:
      No line can separate these two classes:
        The margin belongs to this line. Another may do better.
      Exactly two of the rows are misclassified: It is the worst row's value, and not a count.
      The nearest row belongs to the class −1:
        The factor $d$ makes the value positive for a right row of either class.
    hint: When is d·(⟨w, x⟩ + b) positive?
    why: A line separates the classes exactly when its margin is positive.

  - id: perceptron/margin-of-result
    title: Which line is found
    kind: concept
    about: perceptron
    claim: On separable data the perceptron rule is sure to end at the line with the largest margin.
    right: False, it stops at the first line that passes every row
    wrong:
      True, the bound on its updates is stated with that margin:
        The best margin limits how long it runs, and not where it ends.
      True, separable data have just one separating line: They have infinitely many.
      False, it ends at the line with the least squared error: It measures no squared error.
    hint: What happens once no row is wrong?
    why: >-
      Nothing moves after that, however close a row lies. The result depends on the start and on the
      order of the rows.

  - id: perceptron/pocket-purpose
    title: What the pocket holds
    kind: concept
    question: On data that no line separates, what does the plain pocket algorithm return?
    right: The weights with the longest run of right answers
    wrong:
      The weights that it had when it was stopped:
        Those are the plain perceptron's, and may be poor just after an update.
      The mean of all the weights that it tried: That is the averaged perceptron.
      The weights with the fewest errors, counted on all rows:
        The plain pocket never counts over the whole set. The ratchet adds that.
    hint: It keeps one counter beside the ordinary rule.
    why: >-
      Good weights tend to survive longer between updates, so the length of a run stands in for
      accuracy.

  - id: perceptron/pocket-ratchet
    title: What the ratchet adds
    kind: concept
    question: What does the ratchet guarantee, that the plain pocket does not?
    right: The pocket's training accuracy never falls
    wrong:
      The working weights stop changing in the end:
        They go on changing as long as some row is wrong.
      The pocket's weights have had a long run:
        The plain pocket does that already, though some notes call it the ratchet.
      The pocket's accuracy on new rows never falls: It checks the training rows alone.
    hint: Poor weights can have a lucky run.
    why: >-
      Before weights go into the pocket, the ratchet checks that they get more of the whole training
      set right.

  - id: perceptron/convergence-in-words
    title: Why learning ends
    kind: concept
    question: State the perceptron learning rule, and outline why it stops on separable data.
    points:
      - When $d·(⟨w, x⟩ + b) ≤ 0$, add $d·x$ to $w$ and $d$ to $b$; stop when all rows pass.
      - >-
        With the bias inside $w$, assume a unit separating vector $w*$ with a margin $γ > 0$, and rows no
        longer than $R$.
      - Each update raises $⟨w*, w⟩$ by at least $γ$.
      - Each update raises $‖w‖²$ by at most $R²$, as the row was misclassified.
      - >-
        By Cauchy-Schwarz the cosine is at most 1, so the updates are finite: at most $(R/γ)²$ from a
        zero start.
    hint: Bound the numerator and the denominator of a cosine separately.
    why: The numerator grows like $k$ and the denominator like $√k$, which cannot go on for ever.
