title: The χ² test of independence

options:
  yates: Apply Yates's continuity correction.

sections:
  expected-counts: Expected counts
  the-statistic: The statistic
  decision: Decision

from-the-totals: Under $H₀$ each cell follows from its row total $r_i$ and its column total
  $s_j$.
small-counts: >-
  {small} of the {size} expected counts {small:?is|are} under 5, so the $χ²$ approximation is
  doubtful here. Fisher's exact test does not rely on it.
missing-square: the problem sheet prints this formula without the square. It is squared.
corrected-2x2: Yates's correction is applied. Without it, $χ² = {other}$.
uncorrected-2x2: no continuity correction. R and SciPy apply Yates's to a 2×2 table unless told
  not to, and print $χ² = {other}$.
corrected: Yates's correction is applied, as asked. R and SciPy use it on 2×2 tables only.
uncorrected: no continuity correction.
critical-value: The critical value for df = {df} at $α = {alpha}$ is {critical}.
p-is: $p = {p}$
p-below: $p < {p}$

conclusions:
  rejects: >-
    $χ² = {statistic}$ is above the critical value {critical} (df = {df}, {p}), so we reject
    $H₀$ at $α = {alpha}$: the data indicate that {pair} are dependent.
  keeps: >-
    $χ² = {statistic}$ is not above the critical value {critical} (df = {df}, {p}), so we do
    not reject $H₀$ at $α = {alpha}$: the data do not show that {pair} are dependent.

steps:
  expected:
    symbol: e_ij
    ask: What counts would independence lead you to expect, row by row?
    idea: Under independence every row is divided among the columns as the column totals are.
  terms:
    symbol: t_ij
    ask: What does each cell add to $χ²$, row by row, without Yates's correction?
    idea: Each cell measures how far its count is from the expected one, relative to the expected
      one.
  yates-terms:
    symbol: t_ij
    ask: What does each cell add to $χ²$, row by row, with Yates's correction?
    idea: Each cell measures how far its count is from the expected one, relative to the expected
      one.
  statistic:
    symbol: χ^2
    ask: What is the statistic $χ²$, without Yates's correction?
    idea: Add up, over all cells, how far the count is from the expected one.
    rule: $χ² = Σ t_ij$, where $t_ij = {term}$
  yates-statistic:
    symbol: χ^2
    ask: What is the statistic $χ²$, with Yates's correction?
    idea: Add up, over all cells, how far the count is from the expected one.
    rule: $χ² = Σ t_ij$, where $t_ij = {term}$
  df:
    symbol: df
    ask: How many degrees of freedom are there?
    idea: How many cells can you fill freely before the totals fix all the others?
  critical:
    ask: What is the critical value of $χ²$ at $α = {alpha}$?
    idea: It is the value that $χ²$ exceeds with probability $α$ when the attributes are independent.
    rule: Look it up in a table of the $χ²$ distribution, by df and $α$.
    working: Look up df = {df} and an upper tail of {alpha}.
  p:
    symbol: p
    ask: What is the p-value?
    idea: It is the chance of a statistic at least this large if the attributes are independent.
    rule: $p$ is the upper tail of the $χ²$ distribution with df degrees of freedom.
    working: Take the tail above {statistic} for df = {df}.
  reject:
    ask: Do you reject independence at $α = {alpha}$?
    idea: A large $χ²$ means that the counts are far from what independence predicts.
    rule: Reject independence when $χ²$ is above the critical value.
    working: Compare $χ² = {statistic}$ with the critical value {critical}.

mistakes:
  no-square:
    what: leaving out the square, as the problem sheet's formula does
    advice: Square each difference before you divide.
  divided-by-observed:
    what: dividing by the observed count
    advice: Each squared difference is divided by the expected count.
  not-divided:
    what: leaving the squared differences undivided
    advice: Divide each by its expected count.
  even-spread:
    what: expecting the same count in every cell
    advice: Independence keeps the row and column totals as they are.
  df-cells:
    what: taking the number of cells less one for the degrees of freedom
    advice: The totals fix the last cell of every row and of every column.
  lower-tail:
    what: taking the lower tail of the $χ²$ distribution
    advice: Only large values of $χ²$ speak against independence, so the upper tail counts.
  halved-alpha:
    what: halving $α$, as for a two-sided test
    advice: The squares already cover both directions, so all of $α$ lies in the upper tail.
  yates:
    what: the other choice about Yates's continuity correction
    advice: Correct only when the question says so.

errors:
  one-line: All cases lie in one row or one column, so there is nothing to test. χ² needs cases
    in at least two of each.

stories:
  survey: '{study} {alpha}'
  critical-values: The critical values of $χ²$ at $α = {alpha}$, for df = 1 to 8, are {values}.
