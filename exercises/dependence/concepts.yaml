format: 1
exercises:
  - id: dependence/contingency-margins
    title: What the totals show
    kind: concept
    claim: >-
      The row and column totals of a contingency table are enough to tell whether its two attributes
      are dependent.
    right: False, the counts inside the table are needed too
    wrong:
      True, the expected counts follow from the totals: >-
        The expected counts do follow from the totals, but they must be compared with the observed
        counts.
      True, unequal totals are a sign of dependence: >-
        The totals describe each attribute separately. Independent attributes can have very unequal
        totals.
      False, the totals must first be converted to percentages:
        Percentages of the totals still describe each attribute separately.
    hint: Compare the table 5 5; 5 5 with the table 10 0; 0 10.
    why: >-
      The tables 5 5; 5 5 and 10 0; 0 10 have the same totals. The first shows exact independence,
      and the second shows perfect dependence.

  - id: dependence/contingency-shares
    title: Relative frequencies in a table
    kind: concept
    question: >-
      A table has counts $a_ij$, row totals $r_i$, column totals $s_j$ and the grand total $n$.
      Match each expression with its meaning.
    pairs:
      $a_ij/n$: Joint relative frequency
      $r_i/n$: Marginal relative frequency
      $a_ij/r_i$: Conditional relative frequency
      $r_i·s_j/n²$: Product distribution
      $r_i·s_j/n$: Expected count
    hint: >-
      Look at each denominator. One of the expressions is a count, and the other four lie between 0
      and 1.
    why: >-
      Under exact independence, the joint relative frequencies equal the product distribution.
      Multiplying the product distribution by $n$ gives the expected counts.

  - id: dependence/counts-by-pair
    title: Counting two attributes together
    kind: concept
    about: contingency
    question: >-
      What is the name of the matrix that counts the cases for every combination of the values of
      two nominal attributes?
    term: contingency table
    hint: The totals in its last row and last column are called marginal totals.
    why: Both the $χ²$ test and Fisher's exact test start from the contingency table.

  - id: dependence/chi2-null
    title: What the test assumes
    kind: concept
    question: >-
      Under what assumption are the expected counts in the $χ²$ test of a contingency table
      computed?
    right: The two attributes are independent
    wrong:
      The two attributes are dependent:
        Dependence is the alternative hypothesis. It does not determine any expected counts.
      All the cells are equally probable:
        The expected counts depend on the row and column totals, which may be unequal.
      Both attributes are normally distributed:
        The attributes are nominal, so they cannot have a normal distribution.
    hint: When is the probability of two events the product of their probabilities?
    why: >-
      Under independence $P(i, j) = P(i)·P(j)$. So with the row total $r_i$ and the column total
      $s_j$, the expected count of a cell is $n·(r_i/n)·(s_j/n)$.

  - id: dependence/chi2-divisor
    title: Dividing by the expected count
    kind: concept
    question: Why is each squared difference in $χ²$ divided by the expected count?
    right: A difference of 5 matters more when the expected count is 10 than when it is 1,000
    wrong:
      It keeps the value of the statistic between 0 and 1: $χ²$ can be much larger than 1.
      It stops positive and negative differences from cancelling each other:
        Squaring the differences already prevents this.
      It makes the statistic independent of the size of the sample:
        Doubling every count doubles $χ²$.
    hint: "Which varies more from sample to sample: a count near 10 or a count near 1,000?"
    why: >-
      A larger count has a larger random variation. So each squared difference is compared with the
      expected count.

  - id: dependence/chi2-square
    title: A misprinted statistic
    kind: concept
    course: szczecin
    question: >-
      The problem sheet prints the statistic as $Σ (observed − expected)/expected$, with no square.
      What is wrong with this formula?
    right: Positive and negative terms can cancel
    wrong:
      Nothing, as it is the square root of the correct statistic: >-
        The square root of a sum is not the sum of the square roots, and these terms can be
        negative.
      It gives zero for every possible table: >-
        The differences add up to 0. After division by unequal expected counts, their sum need not
        be 0.
      It needs a larger number of degrees of freedom:
        This sum can be negative, so it has no $χ²$ distribution.
    hint: Compute the sum for the table 10 0; 0 10.
    why: >-
      For the table 10 0; 0 10, the formula gives $1 − 1 − 1 + 1 = 0$, but the true $χ²$ is 20. So
      the formula can hide even a perfect dependence.

  - id: dependence/chi2-free-cells
    title: Cells that can be chosen freely
    kind: concept
    question: >-
      All the row and column totals of a 3×4 table are fixed. How many cells can be chosen before
      all the other cells are determined?
    right: 6
    wrong:
      11: 11 cells are free if only the grand total is fixed.
      12: 12 is the number of all the cells. The totals determine some of them.
      5: 5 is 12 minus all 7 totals. But one of the totals follows from the other six.
    hint: The last cell of each row and of each column follows from the total.
    why: $(3 − 1)·(4 − 1) = 6$ cells are free. This is the number of degrees of freedom.

  - id: dependence/chi2-which-curve
    title: Looking up a critical value
    kind: concept
    question: >-
      To look up the critical value of $χ²$, you need $α$ and one whole number that depends on the
      numbers of rows and columns. What is this number called?
    term: degrees of freedom
    hint: For a contingency table, this number is $(rows − 1)·(columns − 1)$.
    why: >-
      In a contingency table, the degrees of freedom are the number of cells that can vary when the
      totals are fixed. This number is also the mean of the $χ²$ distribution.

  - id: dependence/chi2-below-critical
    title: A small statistic
    kind: concept
    question: >-
      In a test of independence, $χ²$ is 2.1, and the critical value at $α = 0.05$ is 3.84. What can
      you conclude?
    right: The data do not give enough evidence of dependence
    wrong:
      The attributes are proved to be independent: >-
        A test can miss a real dependence, especially in a small sample. Not rejecting independence
        does not prove it.
      The attributes are dependent at this level:
        Independence is rejected only when $χ²$ is above the critical value.
      The probability of independence is 95%: A test does not give the probability of a hypothesis.
    hint: Large values of $χ²$ are evidence against the null hypothesis.
    why: $χ²$ is below the critical value, so independence is not rejected.

  - id: dependence/alpha-meaning
    title: The significance level
    kind: concept
    about: chi2
    question: >-
      A test of independence has the significance level $α = 0.05$. Which probability does the test
      aim to keep at or below 0.05?
    right: The probability of rejecting independence when it holds
    wrong:
      The probability that the conclusion of the test is wrong: >-
        Some course notes call $α$ the probability of the conclusion. But a conclusion can also be
        wrong because a real dependence is missed, and $α$ does not limit that error.
      The probability of missing a dependence that exists:
        This is $β$, the probability of a type II error.
      The probability that independence holds after a rejection: >-
        This reverses the condition. To find this probability, you would need a prior probability of
        independence.
    hint: >-
      $α$ is chosen before the data are seen. It refers to the case in which the null hypothesis is
      true.
    why: >-
      $α$ is an upper bound on the probability of a false rejection (a type I error). For an exact
      test such as Fisher's, this probability is at most $α$, and often much lower. For the $χ²$
      test, it is close to $α$ in large samples.

  - id: dependence/chi2-doubling
    title: Twice the data
    kind: concept
    question: >-
      A table has $χ² = 3$, without a continuity correction. What happens if every count in the
      table is doubled?
    right: $χ²$ becomes 6, and the p-value falls
    wrong:
      $χ²$ stays 3, as the proportions are the same:
        The same proportions in a larger sample are stronger evidence, so $χ²$ grows.
      $χ²$ becomes 12, as the differences are squared:
        Each squared difference is multiplied by 4, but each expected count is also doubled.
      $χ²$ becomes 6, and the critical value doubles:
        The critical value depends only on $α$ and the degrees of freedom.
    hint: >-
      Take one term $(a − e)²/e$, and double both the observed count $a$ and the expected count $e$.
    why: >-
      Each term is multiplied by $4/2 = 2$. So $χ²$ measures the evidence for a dependence, not the
      strength of the dependence.

  - id: dependence/chi2-steps
    title: The χ² test in order
    kind: concept
    question: Put the steps of a $χ²$ test of independence in order.
    order:
      - Find the observed counts
      - Compute the marginal totals
      - Compute the expected counts
      - Compute the test statistic
      - Decide whether to reject independence
    hint: The expected count of a cell is its row total times its column total, divided by $n$.
    why: >-
      The marginal totals give the expected counts. The observed and expected counts give the
      statistic. Independence is rejected if the statistic is above the critical value.

  - id: dependence/chi2-cause
    title: Dependence and cause
    kind: concept
    claim: A significant $χ²$ shows that one of the two attributes influences the other.
    right: False, they may have a common cause
    wrong:
      True, a random coincidence has been ruled out:
        Even if the dependence is real, both attributes may have a common cause.
      True, a large sample can show the direction of the influence:
        A large sample gives stronger evidence of dependence, but it does not show the cause.
      False, that needs a p-value below 0.01:
        Even a very small p-value shows only dependence, not a cause.
    hint: Sales of ice cream and cases of sunburn are dependent. Does one cause the other?
    why: >-
      The test detects a dependence between the attributes. It does not show what causes the
      dependence.

  - id: dependence/chi2-lenses
    title: A statistic of exactly zero
    kind: concept
    course: szczecin
    question: >-
      The contact-lens data list every combination of the values of the four attributes once. Why is
      $χ²$ exactly 0 for age and astigmatism?
    right: Every observed count equals the expected count
    wrong:
      The 24 rows are too few for the test to work:
        With few rows the p-value is inaccurate, but $χ²$ need not be 0.
      Neither attribute has any effect on the kind of lens:
        The kind of lens is not in this contingency table, and it does depend on astigmatism.
      The positive and negative differences cancel out:
        The differences are squared, so they cannot cancel.
    hint: How many rows have each pair of values?
    why: >-
      Each of the 6 cells has the observed count 4 and the expected count $8·12/24 = 4$. This
      follows from how the data were constructed, and says nothing about real patients.
    exhibit: {method: contingency, given: {data: contact-lenses, columns: "age,astigmatism"}, solution: [data]}

  - id: dependence/which-test
    title: A very small table
    kind: concept
    about: [chi2, fisher]
    question: >-
      A 2×2 table has 12 cases, and its expected counts are about 3. Why is Fisher's test better
      than the $χ²$ test here?
    right: The $χ²$ distribution is a poor approximation when the expected counts are small
    wrong:
      The $χ²$ statistic is not defined for a table with only four cells:
        The statistic is defined for a 2×2 table, and has 1 degree of freedom.
      Fisher's test gives a smaller p-value:
        Fisher's p-value is often larger. Its advantage is that it is exact.
      Fisher's test makes no assumption about independence:
        Both tests take independence as the null hypothesis.
    hint: One of the two tests is accurate only for large samples.
    why: >-
      The usual rule for the $χ²$ test is that every expected count must be at least 5. Fisher's
      probabilities are exact for any counts.

  - id: dependence/fisher-p-meaning
    title: What Fisher's sum means
    kind: concept
    question: Fisher's one-sided test gives 0.03. What has the probability 0.03?
    right: A table at least this extreme, if the attributes are independent
    wrong:
      Dependence of the attributes, given the observed table: >-
        Some course notes say this. But then a small value would be evidence for independence. In
        fact, a small value is evidence against independence.
      Independence of the attributes, given the observed table: >-
        This reverses the condition. The value 0.03 is computed under the assumption of
        independence.
      Exactly the observed table, if the attributes are independent:
        The probability of the observed table is only the first term of the sum.
    hint: What is assumed when the probability of each table is computed?
    why: >-
      The value 0.03 is a p-value. If the attributes were independent, a table this extreme would be
      rare. So a small p-value is evidence against independence.

  - id: dependence/fisher-which-tables
    title: Which tables are added
    kind: concept
    course: prague
    claim: >-
      Fisher's p-value is the sum of the probabilities of all the tables that have the observed
      totals.
    right: False, that sum is 1 for any data
    wrong:
      True, the test keeps the totals fixed: >-
        The totals are fixed, but the test adds only the tables that are at least as extreme as the
        observed table.
      True, that is what makes the test exact:
        The test is exact because it computes each probability without an approximation.
      False, only the observed table is used:
        The test also adds the probabilities of the tables that are more extreme.
    hint: What is the sum of the probabilities of all possible outcomes?
    why: >-
      The tables with the observed totals form the whole distribution. The p-value adds only the
      observed table and the tables that are more extreme.

  - id: dependence/fisher-direction
    title: Which tables are more extreme
    kind: concept
    course: prague
    question: >-
      In the table 2 3; 3 20, the top left cell is 2 and its expected count is 0.89. Which values of
      this cell belong to the one-sided test in the observed direction?
    right: 2, 3, 4 and 5
    wrong:
      2, 1 and 0: >-
        Some course notes say to decrease the smallest cell to 0. Here the cell is above its
        expected count, so this is the wrong tail. It gives 0.973.
      3, 4 and 5: The tail also includes the observed table.
      0, 1, 2, 3, 4 and 5: These are all the possible tables, so their probabilities add up to 1.
    hint: >-
      A more extreme value is further from the expected count, on the same side as the observed
      count.
    why: >-
      The cell is above its expected count. So the tail goes from 2 up to 5, the largest value that
      the totals allow. The probabilities of these four tables add up to 0.207.

  - id: dependence/fisher-larger
    title: Fisher's test for larger tables
    kind: concept
    course: szczecin
    claim: Fisher's exact test can be extended to a 2×3 table.
    right: True, the number of possible tables is still finite
    wrong:
      True, but two of the columns must be merged first:
        Merging columns is not necessary, and it would test a different hypothesis.
      False, its formula is defined for four cells only:
        The formula with factorials extends to any number of rows and columns.
      False, a table with 2 degrees of freedom needs the $χ²$ test:
        Only the $χ²$ approximation uses degrees of freedom. An exact test does not need them.
    hint: >-
      The test adds the probabilities of tables with fixed totals. Is the number of such tables
      finite?
    why: >-
      List all the tables with the observed totals. Add the probabilities of those that are not more
      probable than the observed table. The function fisher.test in R does this.

  - id: dependence/fisher-procedure
    title: Fisher's test in words
    kind: concept
    question: >-
      Describe Fisher's exact test for a 2×2 table: when it is used, how it is computed and how its
      result is interpreted.
    points:
      - It tests independence, and is used when the counts are too small for the $χ²$ test.
      - The row totals $r_i$ and the column totals $s_j$ are kept fixed.
      - >-
        A table with the counts $a_ij$ has the probability
        $r₁!·r₂!·s₁!·s₂!/(n!·a₁₁!·a₁₂!·a₂₁!·a₂₂!)$.
      - >-
        Add the probabilities of the observed table and of the more extreme tables, in one direction
        or in both.
      - This sum is the p-value. Reject independence if it is at most $α$.
    hint: Say what is fixed, what is summed and what the sum is compared with.
    why: >-
      When the totals are fixed, one cell determines the whole table. Under independence, this cell
      has a hypergeometric distribution.
