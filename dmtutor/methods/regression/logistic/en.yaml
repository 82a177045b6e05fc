title: Logistic regression

options:
  positive: The values of the target that count as y = 1, as V,W.
  model: 'Use these coefficients and fit none: "-4 0.8".'

sections:
  the-model: The model
  newton-s-method: Newton's method
  step-{k}: Step {k}
  all-the-steps: All the steps
  the-coefficients: The coefficients
  the-prediction: The prediction

model: >-
  Let $y = 1$ where {event} ({hits:row|rows}), and $y = 0$ elsewhere ({rest:row|rows}). A straight
  line would leave the range from 0 to 1, so it is the log-odds $z = ln(p/(1 − p))$ of $y =
  1$ that are linear: $z = b₀$ + {terms}, and $p = 1/(1 + exp(−z))$.
model-given: The coefficients are given, so nothing is fitted.
climb: The best $b$ maximises the log-likelihood $ℓ = Σ (y·ln p + (1 − y)·ln(1 − p))$. No formula
  gives it, so Newton's method climbs from $b = 0$. Each step adds $H⁻¹·g$, where $g$ is the
  gradient of $ℓ$ and $−H$ its Hessian. The intercept counts as the weight of $x₀ = 1$.
p-at-zero: At $b = 0$ every row has $p = 1/2$, and so the weight $p·(1 − p) = 1/4$.
p-from-b: Each row's $p$ is now worked out from $b = {b}$.
halved: In {n:?step|steps} {halved} the full step would have lowered $ℓ$, so it was halved until
  it did not.
maximum: Step {k} no longer changes $b$. Since $ℓ$ is concave, this is its maximum.
grows-for-ever: Making the curve steeper across that boundary always raises $ℓ$, so $b$ would
  grow for ever, and the steps were stopped. More rows, fewer attributes or a penalty on $b$
  can give a fit.
rounded: '{equation} (rounded)'
odds-ratio: One more unit of {name} adds $b₁$ to $z$, and so multiplies the odds by $exp(b₁)$.
odds-ratios: With all else equal, one more unit of attribute $j$ multiplies the odds by $exp(b_j)$.
halfway: The curve crosses $p = 1/2$ where $z = 0$.
no-penalty: plain maximum likelihood, as in R's glm and statsmodels. scikit-learn adds a penalty
  unless told not to, and prints other coefficients.
columns-left-out: The later coefficients are left out of this table. --full shows all.
coefficients-left-out: The later coefficients are left out. --full shows all.
the-case: the case
value-called: value of {target} called
newton-steps: Newton steps

columns:
  step: step
  model: model
  rows: rows

figures:
  curve: The logistic curve, with the rows at $y = 0$ and $y = 1$

conclusions:
  model: The probability of {event} is $1/(1 + exp(−z))$, where $z$ = {z}.
  separable: >-
    The classes are separable: the boundary {boundary} has every row on its proper side. So
    no best coefficients exist.
  touching: >-
    The classes are separable but for rows on the boundary {boundary} itself: no row is on its
    wrong side. So no best coefficients exist.
  unsettled: Newton's method has not settled within its limit of {most} steps, so there is no
    fit. Look for extreme values, and for attributes that nearly repeat each other.
  probability: For {case}, the model gives {event} a probability of {p}.
  almost-one: For {case}, the model gives {event} a probability of all but 1.
  almost-zero: For {case}, the model gives {event} a probability of all but 0.
  no-probability: Without coefficients, the case gets no probability.

steps:
  gradient:
    symbol: g_j
    ask: In Newton step {k}, what is the gradient of the log-likelihood with respect to {terms}?
    idea: Each row pulls on a coefficient by its error $y − p$, times its value of that attribute.
    rule: $g_j = Σ (y − p)·x_j$, where $x₀ = 1$ and $p$ comes from the current $b$
  hessian:
    symbol: H_ij
    ask: In Newton step {k}, what is $H$, minus the Hessian of the log-likelihood, for {terms}?
    idea: It is the matrix of the sums of products of the attributes, each row weighted by $p·(1
      − p)$.
    rule: $H_ij = Σ p·(1 − p)·x_i·x_j$, where $x₀ = 1$ and $p$ comes from the current $b$
  update:
    symbol: b_new
    ask: What are {terms} after Newton step {k}?
    idea: Solve $H·δ = g$ for the step $δ$, and go uphill by it.
    working: Solve $H·δ = g$ with $H = {h}$ and $g = {g}$, and add $δ$ to {before}.
  intercept:
    symbol: b_0
    ask: What is the intercept $b₀$ of the model for {event}?
    idea: It is the log-odds where every attribute is 0.
    rule: Repeat $b ← b + H⁻¹·g$ from $b = 0$ until $b$ no longer changes.
    working: It is the first entry of $b$ after the last step.
  coefficient:
    symbol: b_{j}
    ask: What is the coefficient of {name} in the model for {event}?
    idea: It is what one more unit of {name} adds to the log-odds.
    rule: Repeat $b ← b + H⁻¹·g$ from $b = 0$ until $b$ no longer changes.
    working: It is the entry of $b$ for {name} after the last step.
  odds-ratio:
    symbol: factor_{j}
    ask: By what factor does one more unit of {name} multiply the odds of {event}?
    idea: A coefficient is added to the logarithm of the odds.
  halfway:
    symbol: x_half
    ask: At what value of {name} is the probability of {event} one half?
    idea: There the odds are 1, and their logarithm is 0.
  log-odds:
    symbol: z
    ask: What are the log-odds $z$ of {event} for {case}?
    idea: The log-odds are the linear part of the model.
  probability:
    symbol: p
    ask: What is the probability of {event} for {case}?
    idea: Work out the linear part of the model, and pass it through the logistic function.

mistakes:
  exponent-sign:
    what: losing the minus in the exponent, which gives the other class's probability
    advice: The denominator is $1 + exp(−z)$.
  odds:
    what: giving the odds
    advice: A probability is odds/(1 + odds).
  log-odds:
    what: stopping at the log-odds
    advice: $z$ still has to go through the logistic function.
  coefficient-for-factor:
    what: giving the coefficient itself
    advice: That is added to the log-odds. Undo the logarithm to get the factor.
  errors-reversed:
    what: taking $p − y$ for the error
    advice: That is the gradient of the loss. The log-likelihood has $y − p$.
  unweighted:
    what: leaving the weights out of $H$
    advice: Each row counts with the weight $p·(1 − p)$.
  downhill:
    what: subtracting the step
    advice: The likelihood is to rise, so $H⁻¹·g$ is added.
  gradient-step:
    what: adding the gradient itself
    advice: That is gradient ascent. Newton's method first multiplies it by $H⁻¹$.

stories:
  first-step: '{story} Let $y = 1$ where {target} = yes.'
  given-model: >-
    {story} A logistic model gives {target} = yes the log-odds {z}. A new case has {x}.
  settings:
    students: '{n} students reported their revision before a test.'
    shop: A shop followed {n} visitors to its website.
    pumps: A workshop inspected {n} pumps.
    cuttings: A nursery tended {n} cuttings.
    loans: A bank looked back at {n} loans.

data:
  labels: [no, yes]
  settings:
    students:
      target: passed
      attributes: [hours, quizzes]
    shop:
      target: bought
      attributes: [visits, minutes]
    pumps:
      target: failed
      attributes: [years, repairs]
    cuttings:
      target: rooted
      attributes: [weeks, feeds]
    loans:
      target: defaulted
      attributes: [debts, reminders]

errors:
  many-classes: >-
    {target} has {n} values, but the model has two classes. Say which count as positive, as
    --positive {last}, or choose another --target.
  all-positive: --positive must name some values of {target}, but not all.
  model-collinear: --model cannot take the constant or collinear {names}. Choose the model's
    attributes with --columns.
  model-size: --model needs {size} numbers, but has {given}. Give the intercept, then the coefficient
    of {names}.
