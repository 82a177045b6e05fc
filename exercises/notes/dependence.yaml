passages:
  - title: The contingency table
    methods: [contingency]
    text:
      - >-
        A contingency table counts the cases for each pair of values of two attributes. Its counts
        are $a_ij$, its row totals are $r_i$, its column totals are $s_j$, and its grand total is
        $n$. Dividing by $n$ gives relative frequencies: the cells give the joint distribution, and
        the totals give the marginal distributions. In the product distribution, each cell is the
        product of its two marginal relative frequencies. Independence means that the joint
        distribution equals the product distribution.
      - method: contingency
        given:
          counts: 8 2 3 7
        formulas: [frequencies, row_shares, column_shares, p_ij (if independent) = product]

  - title: The χ² test
    methods: [chi2]
    text:
      - procedure:
          - >-
            Take independence as the null hypothesis, and choose the significance level $α$. If the
            attributes are independent, the probability of a rejection should be at most $α$.
          - Compute the expected count of each cell under independence.
          - >-
            For each cell, square the difference between the observed and the expected count, and
            divide by the expected count. The sum of these terms is $χ²$.
          - >-
            Find the degrees of freedom. For a contingency table, they are
            $(rows − 1)·(columns − 1)$.
          - >-
            Reject independence if $χ²$ is above the critical value. Equivalently, reject it if the
            p-value is below $α$.
      - method: chi2
        given:
          counts: 8 2 3 7
        formulas: [terms]
        example: the table 8 2; 3 7.
        steps: [expected, statistic, df]
        show: conclusions
      - >-
        The statistic has a $χ²$ distribution only approximately. The usual rule is that every
        expected count must be at least 5. In this example two expected counts are 4.5, so the
        conclusion is not reliable. Yates's continuity correction and Fisher's two-sided test both
        give a p-value of about 0.07, and do not reject independence at $α = 0.05$.

  - title: Fisher's exact test
    methods: [fisher]
    text:
      - >-
        Fisher's test computes the p-value exactly, so it is suitable for small counts. It is most
        often used for a 2×2 (fourfold) table.
      - procedure:
          - Keep all the row and column totals fixed. One cell then determines a 2×2 table.
          - Find the probability of the observed table under independence.
          - >-
            Do the same for each table that is further from the expected counts in the same
            direction.
          - >-
            Add these probabilities to get the one-sided p-value. For the two-sided p-value, add the
            probabilities of all the tables that are not more probable than the observed table.
      - method: fisher
        given:
          counts: 3 1 1 3
        formulas: [P(table) = p_table]
        stated:
          factorials: P(table) = r_1!·r_2!·s_1!·s_2!/(n!·a_11!·a_12!·a_21!·a_22!)
        example: the table 3 1; 1 3.
        worked: [p_table, p_one_sided, p_two_sided]
      - >-
        The formula with factorials can be extended to larger tables. With an exact test, the
        probability of a false rejection is at most $α$, and often much lower.

pitfalls:
  - Compute $χ²$ from counts, never from percentages. Doubling every count doubles $χ²$.
  - >-
    Not rejecting independence does not prove independence. Rejecting it does not show that one
    attribute causes the other.
  - Say whether the p-value of Fisher's test is one-sided or two-sided.
