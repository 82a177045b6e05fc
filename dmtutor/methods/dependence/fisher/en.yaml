title: Fisher's exact test

sections:
  the-observed-table: The observed table
  the-tables-with-the-same-margins: The tables with the same margins
  the-p-values: The p-values
  decision: Decision

top-left-decides: With the margins fixed, the top left cell $a₁₁$ determines the whole table.
leans-neither-way: The observed {a} is just what independence predicts, so the data lean neither
  way. For a one-sided $p$ we take the tables with $a₁₁$ {sign} {a}.
leans-up: The observed {a} is above that, so the tables at least as extreme in this direction
  are those with $a₁₁$ ≥ {a}.
leans-down: The observed {a} is below that, so the tables at least as extreme in this direction
  are those with $a₁₁$ ≤ {a}.
too-many-to-list: There are {count} tables with these margins. Their probabilities are worked
  to 60 digits, each from its neighbour, until they are too small to matter.
two-sided-rule: the two-sided $p$ adds all tables no likelier than the observed one, as R and
  SciPy do. Their “less” is {less} and their “greater” is {greater}. Some books double the one-sided
  $p$ instead, which gives {doubled}.
symbols: The row totals are $r_i$, the column totals $s_j$ and the cells $a_ij$.
no-direction: >-
  There {n:?is|are} {n:table|tables} with these margins. A table this size has no single direction,
  so the test is two-sided: it adds the tables that are no likelier than the observed one.
meaning-of-p: $p$ is the chance of a table this extreme if the attributes are independent. It
  is not the probability that they are dependent, as some notes say.

columns:
  table: table
  probability: probability
  one-sided: one-sided
  two-sided: two-sided

conclusions:
  one-sided-rejects: >-
    The one-sided p-value is {p:both}, which is at most $α$, so we reject $H₀$ at $α = {alpha}$:
    the data indicate that {pair} are dependent.
  one-sided-keeps: >-
    The one-sided p-value is {p:both}, which is above $α$, so we do not reject $H₀$ at $α =
    {alpha}$: the data do not show that {pair} are dependent.
  two-sided-rejects: >-
    The two-sided p-value is {p:both}, which is at most $α$, so we reject $H₀$ at $α = {alpha}$:
    the data indicate that {pair} are dependent.
  two-sided-keeps: >-
    The two-sided p-value is {p:both}, which is above $α$, so we do not reject $H₀$ at $α =
    {alpha}$: the data do not show that {pair} are dependent.

steps:
  expected:
    symbol: e_11
    ask: What count does independence lead you to expect in the top left cell?
    idea: Under independence the first row has the same share of the first column as of all
      cases.
  p-table:
    symbol: P(observed)
    ask: What is the probability of exactly this table, given its margins and independence?
    idea: Of all the ways to deal the cases into these margins, count those that give this table.
  p-other-table:
    symbol: P(a_11 = {x})
    ask: What is the probability of the table with the same margins and {x} in the top left
      cell?
    idea: The margins fix the other three cells. Then it is the same formula.
  p-one-sided:
    symbol: p (one-sided)
    ask: What is the one-sided p-value, in the direction that the data lean?
    idea: Add the observed table and all that lie further from the expected count on the same
      side.
  p-two-sided:
    symbol: p (two-sided)
    ask: What is the two-sided p-value, the sum over all tables no likelier than the observed
      one?
    idea: Take every table with these margins whose probability is at most that of the observed
      one.
  p-tail:
    symbol: P(a_11 {sign} {a})
    ask: What is the probability that the top left cell is {sign} {a}?
    idea: Add the probabilities of those tables, the observed one included.
  reject-one-sided:
    ask: Does the one-sided test reject independence at $α = {alpha}$?
    idea: The p-value says how surprising such data would be if the attributes were independent.
    rule: Reject independence when $p ≤ α$.
    working: Compare $p = {p}$ with $α = {alpha}$.
  reject-two-sided:
    ask: Does the two-sided test reject independence at $α = {alpha}$?
    idea: The p-value says how surprising such data would be if the attributes were independent.
    rule: Reject independence when $p ≤ α$.
    working: Compare $p = {p}$ with $α = {alpha}$.

mistakes:
  table-alone:
    what: taking the observed table alone
    advice: A p-value also counts the tables that are more extreme.
  table-left-out:
    what: adding only the tables that are more extreme than the observed one
    advice: The observed table belongs in the sum too.
  wrong-tail:
    what: summing the wrong tail
    advice: Go away from the expected count. Counting the smallest cell down to 0, as some notes
      say, fails when that cell is above its expectation.
  other-tail:
    what: summing the opposite tail
    advice: Go from the observed top left cell in the direction that the question names.
  all-tables:
    what: summing over all tables with these margins, as some notes say
    advice: That sum is always 1. Take only the tables at least as extreme as the observed one.
  doubled-tail:
    what: doubling the one-sided p-value
    advice: Here, add up the tables that are no likelier than the observed one.
  other-sides:
    what: mixing up the one-sided and the two-sided test
    advice: A one-sided $p$ adds one tail, and a two-sided $p$ both. Give the one that is asked
      for.

errors:
  too-many-cases: 'The exact test takes up to {most:,} cases. Use: solve chi2'
  too-many-tables: >-
    This table has too many rivals for the exact test. Merge some rows or columns, or use: solve
    chi2
