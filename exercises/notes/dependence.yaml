passages:
  - title: The contingency table
    methods: [contingency]
    text:
      - >-
        A contingency table counts the rows for each pair of values of two attributes. Its cells are
        a_ij, its row totals r_i, its column totals s_j, and its grand total n. Divided by n, the
        cells are the joint distribution and the totals are the marginal distributions. Independence
        means that the joint distribution equals the product distribution, in which each cell is the
        product of its two marginal shares.
      - method: contingency
        given:
          counts: 8 2 3 7
        formulas: [frequencies, row_shares, column_shares, product share = product]

  - title: The χ² test
    methods: [chi2]
    text:
      - procedure:
          - >-
            Take independence as the null hypothesis, and fix the significance level α: the risk of
            rejecting it when it holds.
          - Work out each cell's expected count under independence.
          - Add up the squared gaps, each divided by its expected count.
          - "Count the degrees of freedom: the cells that are free once the totals are fixed."
          - >-
            Reject independence if χ² is above the critical value, or equally if the p-value is
            below α.
      - method: chi2
        given:
          counts: 8 2 3 7
        formulas: [terms]
        example: the table 8 2; 3 7.
        steps: [expected, statistic, df]
        show: conclusions
      - >-
        The χ² distribution is an approximation. The usual rule asks for expected counts of at least
        5, so this example is on the edge.

  - title: Fisher's exact test
    methods: [fisher]
    text:
      - For small counts, most often in a fourfold table, the probabilities are worked out exactly.
      - procedure:
          - Hold all the totals fixed. One cell then determines a 2×2 table.
          - Find the probability of the observed table under independence.
          - >-
            Do the same for each table that is further from the expected counts in the same
            direction.
          - >-
            Add them up. That is the one-sided p-value. The two-sided one adds all tables no
            likelier than the observed one.
      - method: fisher
        given:
          counts: 3 1 1 3
        formulas: [P(table) = p_table]
        stated:
          factorials: P(table) = r_1!·r_2!·s_1!·s_2!/(n!·a_11!·a_12!·a_21!·a_22!)
        example: the table 3 1; 1 3.
        worked: [p_table, p_one_sided, p_two_sided]
      - The second form of P(table), in factorials, extends to larger tables.

pitfalls:
  - "Use counts, never percentages: doubling every count doubles $χ²$."
  - Not rejecting independence does not prove it, and rejecting it does not show a cause.
  - Say whether your Fisher p-value is one-sided or two-sided.
