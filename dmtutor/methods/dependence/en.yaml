options:
  alpha: The significance level.

sections:
  the-table-and-the-hypotheses: The table and the hypotheses

hypotheses: The null hypothesis $H₀$ is that {pair} are independent. The alternative $H₁$ is
  that they are dependent. The significance level is $α = {alpha}$.
meaning-of-alpha: If $H₀$ is true, an exact test rejects it with a probability of at most $α$,
  and the $χ²$ test with a probability of about $α$ in a large sample. Some notes call $α$ the
  probability of the conclusion. That is wrong.
empty-lines: 'A row or column with no cases is dropped. Here: {empty}.'

mistakes:
  decision-reversed:
    what: The decision rule was reversed.
    advice: Reject independence if $p ≤ α$, or if the statistic is above the critical value.

errors:
  too-many-cells: The table has over {most:,} cells. Group values with --cut.

stories:
  clinic: A clinic recorded the treatment and the outcome of {n} patients.
  lectures: A lecturer compared the attendance and the results of {n} students.
  shop: An online shop showed different page designs to {n} visitors and recorded what they
    did.
  bank: A bank reviewed {n} finished loans.
  factory: A factory inspected {n} parts from different shifts.
  garden: A gardener planted {n} seeds in different soils.
  phones: A phone company observed {n} customers for a year.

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

p-is: $p = {p}$
p-below: $p < {p}$

other-tests:
  pearson: the $χ²$ test without Yates's correction ({p})
  yates: the $χ²$ test with Yates's correction ({p})
  fisher: Fisher's two-sided exact test ({p})
  doubled: the rule that doubles the one-sided p-value ({p})

conclusions:
  others-keep: >-
    The decision depends on the test: {tests} would not reject $H₀$. In your answer, name the
    test that you used.
  others-reject: >-
    The decision depends on the test: {tests} would reject $H₀$. In your answer, name the test
    that you used.
