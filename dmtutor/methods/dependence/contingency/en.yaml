title: Contingency table

sections:
  counts-and-totals: Counts and totals
  joint-and-marginal-distributions: Joint and marginal distributions
  the-product-distribution: The product distribution

product-of-margins: If the attributes were independent, each share would be the product of its
  margins.

conclusions:
  independent: The joint distribution equals the product distribution in every cell, so {pair}
    are exactly independent in this table.
  not-independent: The joint distribution differs from the product distribution, so {pair} are
    not exactly independent in this table. No cell differs more than ({row}, {column}), with
    {joint} against {product}. $χ²$ or Fisher's test says whether chance explains that.

steps:
  counts:
    ask: How many cases fall in each cell? The rows are {rows}; the columns are {columns}.
    idea: Each case goes in exactly one cell, by its values of the two attributes.
    rule: $a_ij$ counts the cases with the i-th value of one attribute and the j-th of the other.
    working: Count the cases with {first_row} and {first_column}, and so on. In all there are
      {n}.
  row-totals:
    symbol: r_i
    ask: What are the row totals, from the top?
    idea: Add along each row.
  column-totals:
    symbol: s_j
    ask: What are the column totals, from the left?
    idea: Add down each column.
  frequencies:
    symbol: p_ij
    ask: What is each cell's share of all cases, row by row?
    idea: The joint distribution divides every count by the same number.
  row-shares:
    symbol: p_i
    ask: What is the marginal distribution of the rows, from the top?
    idea: It is each row's share of all cases.
  column-shares:
    symbol: q_j
    ask: What is the marginal distribution of the columns, from the left?
    idea: It is each column's share of all cases.
  product:
    symbol: p_i·q_j
    ask: What is the product distribution, the shares that independence would give, row by row?
    idea: For independent attributes the probability of a pair of values is the product of the
      two.
  independent:
    ask: Are the two attributes exactly independent in this table?
    idea: Compare the joint distribution with the product distribution.
    rule: They are independent when $p_ij = p_i·q_j$ in every cell.
    working: In the cell {row}, {column}, compare {joint} with {product}.

mistakes:
  row-shares:
    what: dividing each count by its row total
    advice: That gives the conditional distributions. The joint one divides by the number of
      all cases.
  column-shares:
    what: dividing each count by its column total
    advice: That gives the conditional distributions. The joint one divides by the number of
      all cases.
  margins-added:
    what: adding the two marginal shares
    advice: Independent probabilities are multiplied.
  expected-counts:
    what: working in expected counts
    advice: 'Here shares are wanted: divide by the number of cases.'
