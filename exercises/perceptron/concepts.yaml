format: 1
exercises:
  - id: perceptron/weight-geometry
    title: The weights and the boundary
    kind: concept
    question: >-
      The decision boundary of a perceptron is $⟨w, x⟩ + b = 0$. What is the direction of the weight
      vector $w$?
    right: Perpendicular to the boundary, towards class +1
    wrong:
      Parallel to the boundary, with class +1 on its left:
        Along the boundary, $⟨w, x⟩$ does not change. So the boundary is perpendicular to $w$.
      Perpendicular to the boundary, towards class −1:
        Moving $x$ in the direction of $w$ increases $⟨w, x⟩$, so $w$ points to the positive side.
      At an angle to the boundary that depends on $b$:
        The bias $b$ shifts the boundary. It does not rotate the boundary.
    hint: In which direction must $x$ move so that $⟨w, x⟩$ increases fastest?
    why: >-
      The weight vector $w$ is the normal vector of the hyperplane. So when $w$ rotates, the
      boundary rotates too.

  - id: perceptron/no-bias
    title: A perceptron without a bias
    kind: concept
    question: The bias of a perceptron is fixed at 0. How does this limit its decision boundary?
    right: The boundary has to pass through the origin
    wrong:
      The boundary has to be parallel to an axis:
        The weights decide the direction of the boundary, and they can still have any values.
      The boundary has to pass through the mean of the rows: >-
        This is true only in special cases, such as centred data. Test which point always gives
        $⟨w, x⟩ = 0$.
      There is no limit, because larger weights can replace the bias:
        Multiplying $w$ by a positive number does not move the boundary $⟨w, x⟩ = 0$.
    hint: Which point $x$ satisfies $⟨w, x⟩ = 0$ for every $w$?
    why: >-
      The bias shifts the hyperplane away from the origin. It can be learnt as the weight of an
      extra input that is always 1.

  - id: perceptron/boolean-functions
    title: What one neuron can compute
    kind: concept
    question: Which functions of two 0/1 inputs can a single perceptron compute?
    right:
      - AND
      - OR
      - NAND
    wrong:
      XOR: >-
        The positive points of XOR lie on one diagonal of the square, and the negative points lie on
        the other. No line separates them.
      Equality of the inputs:
        Equality is XOR with the two classes exchanged, so no line separates its classes.
    hint: >-
      Draw the four inputs as the corners of a square. Try to separate the classes with one straight
      line.
    why: >-
      A line can separate one corner from the other three. It cannot separate the ends of one
      diagonal from the ends of the other.

  - id: perceptron/condition-to-stop
    title: When learning stops
    kind: concept
    question: >-
      The perceptron rule always stops if some hyperplane has one class strictly on one side, and
      the other class strictly on the other side. What is this property of the data called?
    term:
      - linear separability
      - absolute linear separability
    hint: >-
      AND has this property, and XOR does not. The name says what a straight line can do to the
      classes.
    why: >-
      Linear separability means that some $w$ and $b$ give $d·(⟨w, x⟩ + b) > 0$ for every row $x$
      with its class $d$.

  - id: perceptron/absolute
    title: Points on the boundary
    kind: concept
    course: prague
    claim: >-
      A hyperplane separates two finite sets, and points of only one set lie on the hyperplane. Then
      the sets are also absolutely linearly separable.
    right: True, a small change of the bias moves the hyperplane between the sets
    wrong:
      True, larger weights can move these points off the hyperplane:
        On the hyperplane, $⟨w, x⟩ + b = 0$. Multiplying $w$ and $b$ by a number still gives 0.
      False, a point on the hyperplane stays on it for any bias:
        Changing the bias moves the hyperplane away from the point.
      False, absolute separability is a stronger property for finite sets too: >-
        It is stronger only for infinite sets, whose points can be arbitrarily close to the
        hyperplane.
    hint: The other set is finite, so its nearest point has a positive distance from the hyperplane.
    why: >-
      Shift the hyperplane towards the other set, by half of the distance to the nearest point of
      that set. Now no point lies on the hyperplane, which is absolute linear separability.

  - id: perceptron/update-direction
    title: Correcting an error
    kind: concept
    question: >-
      A row $x$ of class −1 gives $⟨w, x⟩ + b > 0$. The learning rate is 1. What does the perceptron
      rule do?
    right: It subtracts $x$ from $w$, and subtracts 1 from $b$
    wrong:
      It adds $x$ to $w$, and adds 1 to $b$:
        This is the update for a row of class +1. Here it would increase $⟨w, x⟩ + b$ further.
      It subtracts $x$ from $w$, and adds 1 to $b$:
        The bias is the weight of a constant input 1, so its change has the sign of the class too.
      It adds $x$ to $w$, and subtracts 1 from $b$:
        Adding $x$ to $w$ increases $⟨w, x⟩$, but this row needs a smaller value.
    hint: For this row, $⟨w, x⟩ + b$ must decrease.
    why: >-
      The rule adds $d·x$ to $w$ and $d$ to $b$, where $d$ is the class. With $d = −1$, both changes
      decrease $⟨w, x⟩ + b$.

  - id: perceptron/one-update
    title: After one update
    kind: concept
    claim: >-
      After the perceptron rule has updated the weights for a row, that row is always classified
      correctly.
    right: False, one step may be too small for that row
    wrong:
      True, the size of the update is calculated from the size of the error: >-
        The size of the update depends only on the row and the learning rate, so it may be too
        small.
      True, if the classes are linearly separable: >-
        Linear separability guarantees success after finitely many updates, but not after one
        update.
      False, the update usually helps the other rows and not this row: >-
        The update always increases $d·(⟨w, x⟩ + b)$ for this row. It may decrease the value for
        other rows.
    hint: >-
      Suppose that $d·(⟨w, x⟩ + b) = −100$ before the update. By how much does one update increase
      this value?
    why: >-
      With the learning rate 1, an update increases $d·(⟨w, x⟩ + b)$ by $‖x‖² + 1$. This amount does
      not depend on the size of the error.

  - id: perceptron/strict-test
    title: The test for an update
    kind: concept
    course: szczecin
    question: >-
      The algorithm on the problem sheet updates only when $d·(⟨w, x⟩ + b) < 0$. What happens if it
      starts from $w = 0$ and $b = 0$?
    right: It never updates, and stops without a separating line
    wrong:
      It updates for each row, and does not stop:
        Each row gives the value 0, and $0 < 0$ is false. So no row causes an update.
      It updates only for the rows of class −1: The value is 0 for the rows of both classes.
      It updates for the first row, and then learns as usual: >-
        This happens with the test $d·(⟨w, x⟩ + b) ≤ 0$. With the strict test, the value 0 causes no
        update.
    hint: Calculate $d·(⟨w, x⟩ + b)$ for any row, with $w = 0$ and $b = 0$.
    why: A row on the boundary must count as an error. So the correct test is $d·(⟨w, x⟩ + b) ≤ 0$.

  - id: perceptron/stop-counter
    title: The counter in the algorithm
    kind: concept
    course: szczecin
    question: >-
      The perceptron algorithm counts the correctly classified rows, and stops when the counter
      equals the number of rows. Why is the counter set to 0 after each update?
    right: New weights may misclassify rows that were correctly classified before
    wrong:
      Each update starts a new epoch from the first row:
        After an update, the algorithm continues with the next row.
      The counter limits the number of updates:
        The counter counts consecutive correct rows. It does not count updates.
      Without this, the algorithm may not stop on linearly separable data: >-
        Without this, the algorithm would stop too early, before it had checked the final weights on
        all rows.
    hint: With which weights were the earlier rows checked?
    why: The algorithm may stop only when the same weights have classified every row correctly.

  - id: perceptron/xor-run
    title: The perceptron rule on XOR
    kind: concept
    question: >-
      The perceptron rule is run on the rows of XOR, in a fixed order and with a constant learning
      rate. It updates when $d·(⟨w, x⟩ + b) ≤ 0$. What happens?
    right: Updates continue without end, and earlier weights return
    wrong:
      It stops at a line that classifies three rows correctly:
        The rule stops only when all four rows are classified correctly.
      The weights grow without limit: The updates cancel each other, so the weights stay bounded.
      It stops, if the learning rate is small enough:
        No line separates the classes of XOR, so the learning rate does not help.
    hint: If the rule stopped, what would be true of the final line?
    why: >-
      The rule stops only at a separating line, and XOR has no separating line. So some row always
      causes another update.

  - id: perceptron/proof-outline
    title: The bounds in the convergence proof
    kind: concept
    question: >-
      In the convergence proof, the bias is part of $w$. The unit vector $w*$ separates the classes
      with the margin $γ$, and no row is longer than $R$. The rule has made $k$ updates from
      $w = 0$, with the learning rate 1. Match each quantity with what the proof shows about it.
    pairs:
      $⟨w*, w⟩$: Increases by at least $γ$ at each update
      $‖w‖²$: Increases by at most $R²$ at each update
      The cosine of the angle between $w*$ and $w$: Is at most 1
      $k$: Is at most $(R/γ)²$
    hint: >-
      An update adds $d·x$ to $w$. The margin gives a lower bound, and the length of the rows gives
      an upper bound.
    why: From $k·γ ≤ ⟨w*, w⟩ ≤ ‖w‖ ≤ R·√k$ it follows that $k ≤ (R/γ)²$.

  - id: perceptron/proof-link
    title: An inequality in the proof
    kind: concept
    question: >-
      The convergence proof connects its lower bound and its upper bound by $⟨w*, w⟩ ≤ ‖w*‖·‖w‖$.
      What is this inequality called?
    term: Cauchy-Schwarz inequality
    wrong:
      triangle inequality:
        "The triangle inequality is about the length of a sum: $‖u + v‖ ≤ ‖u‖ + ‖v‖$."
    hint: It is named after two mathematicians, one French and one German.
    why: The inequality says that the cosine of the angle between two vectors is at most 1.

  - id: perceptron/proof-uses-error
    title: Where the proof uses the error
    kind: concept
    question: >-
      In the convergence proof, the bias is part of $w$, and
      $‖w + d·x‖² = ‖w‖² + 2·d·⟨w, x⟩ + ‖x‖²$. Why can the middle term be left out of the upper
      bound?
    right: It is at most 0 for every row that causes an update
    wrong:
      It is small, because the classes are separable with a margin:
        The margin gives the lower bound on $⟨w*, w⟩$. It says nothing about this term.
      It is 0, because $w$ is perpendicular to each row:
        The vector $w$ is perpendicular to the boundary, not to the rows.
      Its mean over the two classes is about 0:
        The bound is true for each single update. The proof uses no mean.
    hint: Which condition does a row satisfy when it causes an update?
    why: >-
      A row causes an update only if $d·⟨w, x⟩ ≤ 0$. So each update increases $‖w‖²$ by at most
      $‖x‖²$.

  - id: perceptron/rate-from-zero
    title: The learning rate, from zero weights
    kind: concept
    claim: >-
      If the perceptron rule starts from $w = 0$ and $b = 0$, it makes the same number of updates
      for every constant positive learning rate.
    right: True, changing the learning rate multiplies $w$ and $b$ by the same factor
    wrong:
      True, the steps become smaller as the errors become smaller:
        The size of a step does not depend on the size of the error.
      False, a larger rate usually needs fewer updates:
        A larger rate gives larger weights, but these weights describe the same boundaries.
      False, with a very large rate the weights may not converge: >-
        This can happen in gradient descent. On linearly separable data, the perceptron rule
        converges for every positive rate.
    hint: Compare the weights after each update for the learning rates 1 and 10.
    why: >-
      The learning rate multiplies $w$ and $b$ by the same positive factor, so the sign of
      $⟨w, x⟩ + b$ does not change. The same rows cause updates, in the same order.

  - id: perceptron/margin-scaling
    title: Doubling the weights
    kind: concept
    question: Both $w$ and $b$ of a separating line are doubled. Which quantities are doubled too?
    right:
      - The smallest value of $d·(⟨w, x⟩ + b)$ over the rows
      - The norm of $w$
    wrong:
      The distance from the line to the nearest row:
        The line consists of the same points as before, so the distance does not change.
      The distance from the line to the origin:
        This distance is $|b|/‖w‖$, and the factor 2 cancels.
    hint: Do $⟨w, x⟩ + b = 0$ and $⟨2·w, x⟩ + 2·b = 0$ describe different lines?
    why: >-
      The line does not move. The margin on the problem sheet is the functional margin, which grows
      with the weights. Divide it by $‖w‖$ to get the geometric margin, which is a distance.

  - id: perceptron/margin-negative
    title: A negative margin
    kind: concept
    question: >-
      The margin of a line is the smallest value of $d·(⟨w, x⟩ + b)$ over the rows. What does a
      margin of −2 show?
    right: At least one row is misclassified
    wrong:
      The classes are not linearly separable:
        The margin describes only this line. Another line may separate the classes.
      Exactly two rows are misclassified:
        The margin is the value for the worst row. It is not a number of rows.
      The row nearest to the line has the class −1:
        The factor $d$ makes the value positive for a correctly classified row of either class.
    hint: For which rows is $d·(⟨w, x⟩ + b)$ positive?
    why: >-
      The value is negative only for a row on the wrong side of the line. A line separates the
      classes if and only if its margin is positive.

  - id: perceptron/margin-of-result
    title: Which line the rule finds
    kind: concept
    about: perceptron
    claim: >-
      On linearly separable data, the perceptron rule always stops at the line with the largest
      margin.
    right: False, learning can end as soon as no row is misclassified
    wrong:
      True, the convergence proof uses the largest margin:
        The largest margin limits the number of updates. It does not decide which line is found.
      True, each update makes the margin larger:
        An update helps one row and may make other rows worse, so the margin can decrease.
      False, it stops at the line with the smallest squared error:
        The perceptron rule does not calculate a squared error.
    hint: What does the rule do when all rows are classified correctly?
    why: >-
      When all rows are classified correctly, the weights do not change, even if a row is very close
      to the line. The result depends on the initial weights and on the order of the rows.

  - id: perceptron/pocket-purpose
    title: What the pocket holds
    kind: concept
    question: >-
      The pocket algorithm is run on data that are not linearly separable. Which weights does it
      return?
    right: The weights that have classified best so far
    wrong:
      The weights after the last update: >-
        The ordinary perceptron rule returns these weights. They may be much worse than earlier
        weights.
      The mean of all the weights so far:
        The averaged perceptron returns the mean. It is a different algorithm.
      The weights with the smallest squared error:
        The pocket algorithm counts correct classifications. It does not calculate a squared error.
    hint: >-
      On such data the updates never stop, and an update can make the weights worse. What is it
      useful to store?
    why: >-
      The pocket stores the best weights so far. Courses measure “best” in two ways. Gallant's
      algorithm and the Prague course use the longest run of consecutive correct classifications.
      Many other courses use the fewest errors on the whole training set.

  - id: perceptron/pocket-ratchet
    title: What the ratchet adds
    kind: concept
    question: >-
      Gallant's pocket algorithm stores the weights with the longest run of consecutive correct
      classifications. What does it also guarantee when the ratchet is added?
    right: The training accuracy of the pocket never decreases
    wrong:
      The current weights stop changing after some time:
        The current weights change as long as some row is misclassified.
      The pocket holds the best possible weights after one epoch: >-
        The pocket can hold only weights that the rule has already reached. The best weights may
        come much later.
      The accuracy of the pocket on new data does not decrease:
        The ratchet checks only the training rows.
    hint: >-
      Bad weights can have a long run by luck. Which extra test would keep them out of the pocket?
    why: >-
      With the ratchet, new weights enter the pocket only if they also classify more rows of the
      whole training set correctly. Some courses include this test in the pocket algorithm itself.

  - id: perceptron/convergence-in-words
    title: Convergence in words
    kind: concept
    question: >-
      State the perceptron learning rule, and outline the proof that it stops on linearly separable
      data.
    points:
      - >-
        If $d·(⟨w, x⟩ + b) ≤ 0$, add $d·x$ to $w$ and $d$ to $b$. Stop when all rows are classified
        correctly.
      - >-
        Make the bias part of $w$. Assume that a unit vector $w*$ separates the classes with a
        margin $γ > 0$, and that no row is longer than $R$.
      - Each update increases $⟨w*, w⟩$ by at least $γ$.
      - Each update increases $‖w‖²$ by at most $R²$, because the row had $d·⟨w, x⟩ ≤ 0$.
      - >-
        By the Cauchy-Schwarz inequality, $⟨w*, w⟩ ≤ ‖w‖$. So from $w = 0$ there are at most
        $(R/γ)²$ updates.
    hint: >-
      The cosine of the angle between $w*$ and $w$ is $⟨w*, w⟩/‖w‖$. Find a lower bound on the
      numerator and an upper bound on the denominator.
    why: >-
      After $k$ updates, the numerator is at least $k·γ$ and the denominator is at most $R·√k$. A
      cosine is at most 1, so $k$ is bounded.
