format: 1
exercises:
  - id: dependence/contingency-margins
    title: What the totals tell
    kind: concept
    claim: >-
      The row and column totals of a contingency table are enough to tell whether its two attributes
      are dependent.
    right: False, tables with the same totals can differ inside
    wrong:
      True, the expected counts follow from the totals:
        They do, but they must then be compared with the observed cells.
      True, dependence can be seen in unequal totals:
        Totals describe each attribute alone, and may be as uneven as they like.
      False, dependence is read from the diagonal alone:
        Every cell counts, and the order of rows and columns is arbitrary.
    hint: Compare 5 5; 5 5 with 10 0; 0 10.
    why: >-
      Those two tables share all their totals. One shows exact independence and the other perfect
      dependence.

  - id: dependence/contingency-shares
    title: Shares of a table
    kind: concept
    question: >-
      A table has counts $a_ij$, row totals $r_i$, column totals $s_j$ and the grand total $n$. Match each
      expression with its meaning.
    pairs:
      $a_ij/n$: Joint frequency
      $r_i/n$: Marginal frequency
      $a_ij/r_i$: Conditional frequency
      $r_i·s_j/n²$: Product distribution
      $r_i·s_j/n$: Expected count
    hint: Look at what each is a share of. One is no share at all.
    why: >-
      Independence means that the joint frequencies equal the product distribution, which times $n$
      gives the expected counts.

  - id: dependence/counts-by-pair
    title: Counting two attributes together
    kind: concept
    about: contingency
    question: >-
      What is the name of the matrix that counts the rows for every combination of the values of two
      nominal attributes?
    term: contingency table
    hint: Its totals are written in its margins.
    why: It is where both the $χ²$ test and Fisher's test begin.

  - id: dependence/chi2-null
    title: What the test assumes
    kind: concept
    question: >-
      Under what assumption are the expected counts of the $χ²$ test of a contingency table worked
      out?
    right: The two attributes are independent
    wrong:
      The two attributes are dependent:
        That is the alternative. It gives no particular counts to expect.
      All the cells are equally likely: The expected counts follow the totals, which may be uneven.
      Both attributes are normally distributed: They are nominal. No bell curve is assumed for them.
    hint: Why are two marginal shares multiplied?
    why: Under independence $P(i, j) = P(i)·P(j)$, so a cell expects $n·(r_i/n)·(s_j/n)$ rows.

  - id: dependence/chi2-divisor
    title: Why divide
    kind: concept
    question: Why is each squared difference in $χ²$ divided by the expected count?
    right: A gap of 5 means more where 10 are expected than where 1,000 are
    wrong:
      It keeps the statistic between 0 and 1: $χ²$ has no such bound, and grows with the sample.
      It stops the positive and the negative gaps from cancelling each other: The square does that.
      It makes the statistic the same for any size of sample: Doubling every count doubles $χ²$.
    hint: How much does a large count vary by chance, beside a small one?
    why: Chance variation grows with the expected count, so each gap is measured against it.

  - id: dependence/chi2-square
    title: A misprinted statistic
    kind: concept
    course: szczecin
    question: >-
      The problem sheet prints the statistic as $Σ$ (observed − expected)/expected, with no square.
      What is wrong with that?
    right: Gaps of opposite sign cancel, and hide dependence
    wrong:
      Nothing, as it is the square root of the right statistic:
        A sum of ratios is not the root of a sum of squares.
      It comes to zero for every possible table:
        The plain gaps sum to 0. Divided by unequal expected counts, they need not.
      It can be used, but with one more degree of freedom:
        No $χ²$ distribution fits it, as it can be negative.
    hint: Try it on 10 0; 0 10.
    why: For 10 0; 0 10 it gives 1 − 1 − 1 + 1 = 0, while the true $χ²$ is 20.

  - id: dependence/chi2-free-cells
    title: Cells that are free
    kind: concept
    question: >-
      All the totals of a 3×4 table are fixed. How many cells can be filled in before the rest are
      determined?
    right: 6
    wrong:
      11: That fixes the grand total alone.
      12: That counts every cell, as if no total were known.
      5: That subtracts all 7 totals from 12, but one of them follows from the others.
    hint: The last cell of each row and of each column is forced.
    why: (3 − 1)·(4 − 1) = 6 cells are free, and that is the number of degrees of freedom.

  - id: dependence/chi2-which-curve
    title: Choosing the line of the table
    kind: concept
    question: >-
      To look up the critical value of $χ²$ you need $α$ and one whole number that depends on the shape
      of the table. What is that number called?
    term: degrees of freedom
    hint: It is (rows − 1)·(columns − 1).
    why: >-
      It counts the cells that can vary once the totals are fixed, and is the mean of the $χ²$
      distribution.

  - id: dependence/chi2-below-critical
    title: A small statistic
    kind: concept
    question: $χ²$ is 2.1, and the critical value at $α = 0.05$ is 3.84. What may you conclude?
    right: The data give too little evidence of dependence
    wrong:
      The attributes have been shown to be independent:
        A small sample can miss a real dependence. Not rejecting proves nothing.
      The attributes are dependent at this level:
        Independence is rejected when $χ²$ is above the critical value.
      There is a 95% chance of independence: A test gives no probability for a hypothesis.
    hint: Large values speak against the null hypothesis.
    why: The statistic does not pass the critical value, so independence is not rejected.

  - id: dependence/alpha-meaning
    title: The significance level
    kind: concept
    about: chi2
    question: A test of independence is run at $α = 0.05$. Of what is 0.05 the probability?
    right: Of rejecting independence, if it holds
    wrong:
      Of the conclusion being wrong, whichever it is: >-
        Some notes tie $α$ to the conclusion. That chance also depends on what is true, and on the
        test's power.
      Of missing a dependence, if there is one: That is $β$, the risk of a type II error.
      Of independence, if it has been rejected: That reverses the condition, and would need a prior.
    hint: It is fixed before any data are seen, and assumes the null hypothesis.
    why: Of many tests on attributes that really are independent, up to about 5% will reject.

  - id: dependence/chi2-doubling
    title: Twice the data
    kind: concept
    question: >-
      Every count of a table with $χ² = 3$ is doubled. What happens, with no continuity correction?
    right: $χ²$ becomes 6, and the p-value falls
    wrong:
      $χ²$ stays 3, as the shares are the same: The same shares from more rows are stronger evidence.
      $χ²$ becomes 12, and the p-value falls: The squares grow 4 times, but the divisors double too.
      $χ²$ becomes 6, and so does the critical value:
        The critical value depends on $α$ and the table's shape alone.
    hint: Follow one term (a − e)²/e.
    why: >-
      Each term is multiplied by 4/2. So $χ²$ measures the evidence for dependence, and not its
      strength.

  - id: dependence/chi2-steps
    title: The χ² test in order
    kind: concept
    question: Order the steps of a $χ²$ test of independence.
    order:
      - Count the rows into a contingency table
      - Add up the row and column totals
      - Work out the expected counts
      - Sum (observed − expected)²/expected
      - Compare the sum with the critical value
    hint: Each step uses the result of the one before.
    why: >-
      The totals give the expected counts, those give the statistic, and a statistic above the
      critical value rejects independence.

  - id: dependence/chi2-cause
    title: Dependence and cause
    kind: concept
    claim: A significant $χ²$ shows that one of the two attributes influences the other.
    right: False, a third factor may drive them both
    wrong:
      True, chance can be ruled out as the reason: Even so, a common cause is not ruled out.
      True, the row attribute acts on the column one: Swapping rows and columns gives the same $χ²$.
      False, that takes a p-value under 0.01: No p-value turns an association into a cause.
    hint: Think of ice-cream sales and sunburn.
    why: The test detects association in the table, and is silent on where it comes from.

  - id: dependence/chi2-lenses
    title: A statistic of exactly zero
    kind: concept
    course: szczecin
    question: >-
      The contact-lens table lists every combination of its four attributes once. Why is $χ²$ exactly
      0 for age against astigmatism?
    right: Each cell holds just the count that its totals predict
    wrong:
      The 24 rows are too few for the test to work:
        Few rows make the p-value rough, but do not make $χ²$ zero.
      Neither attribute has any bearing on the kind of lens:
        The class is no part of this table, and astigmatism does bear on it.
      The positive and negative gaps cancel out: The gaps are squared, so nothing cancels.
    hint: How many rows have each pair of values?
    why: >-
      Each of the 6 cells holds 4 rows, and expects 8·12/24 = 4. That comes from the table's design,
      and says nothing about real patients.
    exhibit: {method: contingency, given: {data: contact-lenses, columns: "age,astigmatism"}, solution: [data]}

  - id: dependence/which-test
    title: A very small table
    kind: concept
    about: [chi2, fisher]
    question: >-
      A 2×2 table counts 12 cases, and has expected counts of about 3. Why is Fisher's test
      preferred to $χ²$ here?
    right: The $χ²$ distribution fits the statistic poorly at such counts
    wrong:
      The $χ²$ statistic cannot be worked out for a table of only four cells:
        It can, with 1 degree of freedom.
      Fisher's test gives the smaller p-value:
        It often gives a larger one. The point is that it is exact.
      Fisher's test needs no null hypothesis: It assumes independence, just as $χ²$ does.
    hint: One of the two tests is a large-sample approximation.
    why: >-
      The usual rule asks for expected counts of at least 5. Fisher's probabilities are exact for
      any counts.

  - id: dependence/fisher-p-meaning
    title: What Fisher's sum means
    kind: concept
    question: Fisher's one-sided test gives 0.03. What is that the probability of?
    right: A table at least this extreme, given independence
    wrong:
      Dependence between the attributes, given this table:
        Some notes say so, but then a small value would speak for independence.
      Independence of the attributes, given this table:
        That reverses the condition. The sum is worked out by assuming independence.
      Exactly this table, given independence: That is only the first term of the sum.
    hint: What is assumed when each table's probability is worked out?
    why: It is a p-value. Being small, it says that independence explains the data badly.

  - id: dependence/fisher-which-tables
    title: Which tables are added
    kind: concept
    course: prague
    claim: >-
      Fisher's p-value is the sum of the probabilities of all the tables that have the observed
      totals.
    right: False, that sum is 1 whatever the data are
    wrong:
      True, the test holds the totals fixed:
        It does, but adds only the tables at least as extreme as the observed one.
      True, that is what makes the test exact:
        It is exact because each probability is, with no approximation.
      False, tables with other totals are added too: The totals are fixed throughout.
    hint: What do the probabilities of all possible outcomes add up to?
    why: >-
      Those tables are the whole distribution. The p-value is its tail, from the observed table
      outwards.

  - id: dependence/fisher-direction
    title: Which way is more extreme
    kind: concept
    course: prague
    question: >-
      In the table 2 3; 3 20, the top left cell is 2 and its expected count is 0.89. Which of its
      values make the one-sided tail in the observed direction?
    right: 2, 3, 4 and 5
    wrong:
      2, 1 and 0: >-
        Counting the smallest cell down, as some notes say, here moves towards and past
        independence, and gives 0.973.
      3, 4 and 5: The observed table belongs to its own tail.
      0, 1, 2, 3, 4 and 5: Those are all the tables, with a sum of 1.
    hint: More extreme means further from the expected count, on the same side.
    why: >-
      The cell is above its expectation, so the tail runs upwards to the limit that the totals
      allow. It sums to 0.207.

  - id: dependence/fisher-larger
    title: Beyond four cells
    kind: concept
    course: szczecin
    claim: An exact test in Fisher's manner can be run on a 2×3 table.
    right: True, the tables with its totals are still a finite list
    wrong:
      True, once the third column has been left out:
        Dropping data is not needed, and would change the question.
      False, its probabilities exist for four cells alone:
        The factorial formula extends to any number of rows and columns.
      False, a table with 2 degrees of freedom needs $χ²$:
        Degrees of freedom belong to the $χ²$ approximation. An exact test does not use them.
    hint: What does the test need, apart from patience?
    why: >-
      Add the probabilities of all tables with these totals that are no likelier than the observed
      one, as R's fisher.test does.

  - id: dependence/fisher-procedure
    title: Fisher's test in words
    kind: concept
    question: >-
      Describe Fisher's exact test for a 2×2 table: when it is used, how it is worked and how it is
      read.
    points:
      - It tests independence, and suits counts too small for $χ²$.
      - The row and column totals are held fixed.
      - One table has the probability $r₁!·r₂!·s₁!·s₂!/(n!·a₁₁!·a₁₂!·a₂₁!·a₂₂!)$.
      - Add this over the observed table and those more extreme, in one direction or in both.
      - Reject independence if the sum, the p-value, is at most $α$.
    hint: Say what is fixed, what is summed and what the sum is compared with.
    why: >-
      With the totals fixed, one cell determines the table, and under independence it has a
      hypergeometric distribution.
