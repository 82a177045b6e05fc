options:
  alpha: The significance level.

sections:
  the-table-and-the-hypotheses: The table and the hypotheses

hypotheses: >-
  $H₀$: {pair} are independent. $H₁$: they are not. The significance level is $α = {alpha}$.
meaning-of-alpha: $α$ is the probability of rejecting independence when it holds. It is not
  the probability that the conclusion is true, as some notes put it.
empty-lines: 'a row or column with no cases is dropped. Here: {empty}.'

mistakes:
  decision-reversed:
    what: reading the comparison the wrong way round
    advice: A small $p$, or a statistic above the critical value, is what speaks against independence.

errors:
  too-many-cells: The table has over {most:,} cells. Group values with --cut.

stories:
  clinic: A clinic recorded the treatment and the outcome of {n} patients.
  lectures: A lecturer compared the attendance and the results of {n} students.
  shop: An online shop showed {n} visitors different page designs and noted what they did.
  bank: A bank reviewed {n} finished loans.
  factory: A factory inspected {n} parts from different shifts.
  garden: A gardener sowed {n} seeds in different soils.
  phones: A phone company followed {n} customers for a year.

data:
  studies:
    clinic:
      - [treatment, 'drug, placebo', 'high dose, low dose, placebo']
      - [outcome, 'better, not better', 'better, same, worse']
    lectures:
      - [attendance, 'regular, rare', 'regular, patchy, rare']
      - [result, 'pass, fail', 'merit, pass, fail']
    shop:
      - [design, 'new, old', 'new, old, plain']
      - [action, 'bought, left', 'bought, saved, left']
    bank:
      - [housing, 'owner, tenant', 'owner, tenant, lodger']
      - [loan, 'repaid, defaulted', 'on time, late, defaulted']
    factory:
      - [shift, 'day, night', 'morning, evening, night']
      - [quality, 'sound, faulty', 'sound, rework, scrap']
    garden:
      - [soil, 'peat, loam', 'peat, loam, sand']
      - [growth, 'sprouted, failed', 'strong, weak, none']
    phones:
      - [contract, 'yearly, monthly', 'yearly, monthly, prepaid']
      - [customer, 'stayed, left', 'upgraded, stayed, left']
