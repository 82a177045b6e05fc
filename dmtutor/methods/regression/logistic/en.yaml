title: Logistic regression

options:
  positive: The values of the target that count as y = 1, separated by commas.
  model: Use these coefficients instead of fitting a model. Give the intercept first, as in
    "-4 0.8".

sections:
  the-model: The model
  newton-s-method: Newton's method
  step-{k}: Step {k}
  all-the-steps: All the steps
  the-coefficients: The coefficients
  the-prediction: The prediction

model: >-
  Let $y = 1$ where {event} ({hits:row|rows}), and $y = 0$ elsewhere ({rest:row|rows}). Let
  $p$ be the probability that $y = 1$. A linear function can be below 0 or above 1, so it is
  not a good model of $p$. Instead, the log-odds $z = ln(p/(1 − p))$ are linear: $z = b₀$ +
  {terms}. Solving for $p$ gives the logistic function $p = 1/(1 + exp(−z))$.
model-given: The coefficients are given, so they are not estimated from the rows.
climb: The best coefficients $b$ maximise the log-likelihood $ℓ = Σ (y·ln p + (1 − y)·ln(1 −
  p))$. There is no general formula for them, so Newton's method improves $b$ in steps, starting
  from $b = 0$. Each step solves $H·δ = g$ and adds $δ = H⁻¹·g$ to $b$. Here $g$ is the gradient
  of $ℓ$ with respect to $b$, and $−H$ is the Hessian (the matrix of second derivatives). The
  intercept $b₀$ is the coefficient of a constant attribute $x₀ = 1$.
p-at-zero: At $b = 0$, every row has $p = 1/2$, so $p·(1 − p) = 1/4$.
p-from-b: For each row, calculate $z$ from $b = {b}$, and then $p = 1/(1 + exp(−z))$.
halved: In {n:?step|steps} {halved}, adding all of $δ$ would decrease $ℓ$. So $δ$ was halved
  until $ℓ$ did not decrease.
maximum: The change of $b$ in step {k} is negligible, so the method has converged. The function
  $ℓ$ is concave, so this $b$ gives its global maximum.
grows-for-ever: A steeper logistic curve at this boundary always has a higher $ℓ$. The coefficients
  would grow without limit, so Newton's method was stopped. A fit may exist with more rows,
  with fewer attributes, or with a penalty on large coefficients (regularisation).
rounded: '{equation} (rounded)'
odds-ratio: If {name} increases by 1, then $z$ changes by $b₁$. So the odds $p/(1 − p)$ are
  multiplied by the odds ratio $exp(b₁)$.
odds-ratios: If attribute $j$ increases by 1 and the other attributes do not change, the odds
  $p/(1 − p)$ are multiplied by the odds ratio $exp(b_j)$.
halfway: The probability is $p = 1/2$ where $z = 0$. Call this value of the attribute $x_half$.
no-penalty: The fit uses maximum likelihood without a penalty, as in R's glm and statsmodels.
  By default, scikit-learn adds a penalty, so it gives different coefficients.
columns-left-out: The other coefficients are not shown in this table. Use --full to show them
  all.
coefficients-left-out: The other coefficients are not shown. Use --full to show them all.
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
    The classes are linearly separable: every row is on the correct side of the boundary {boundary}.
    So the likelihood has no maximum, and no best coefficients exist.
  touching: The classes are linearly separable, except for rows that lie on the boundary {boundary}.
    No row is on the wrong side. So the likelihood has no maximum, and no best coefficients
    exist.
  unsettled: Newton's method has not converged in {most} steps, which is the limit, so there
    is no fit. Check the table for extreme values and for attributes that are almost collinear.
  probability: For {case}, the probability of {event} is {p}.
  almost-one: For {case}, the probability of {event} is almost 1.
  almost-zero: For {case}, the probability of {event} is almost 0.
  no-probability: The model has no coefficients, so the probability for the case is undefined.

steps:
  gradient:
    symbol: g_j
    ask: In Newton step {k}, what is the gradient of the log-likelihood with respect to {terms}?
    idea: Find the error $y − p$ of each row. For each coefficient, multiply the errors by the
      values of its attribute, and add up the products.
    rule: $g_j = Σ (y − p)·x_j$, where $x₀ = 1$ and $p$ is calculated from the current $b$.
  hessian:
    symbol: H_ij
    ask: In Newton step {k}, what is the matrix $H$, the negative of the Hessian of the log-likelihood
      with respect to {terms}?
    idea: For each pair of attributes, add up their products over the rows. Give each row the
      weight $p·(1 − p)$.
    rule: $H_ij = Σ p·(1 − p)·x_i·x_j$, where $x₀ = 1$ and $p$ is calculated from the current
      $b$.
  update:
    symbol: b_new
    ask: What are {terms} after Newton step {k}?
    idea: Solve $H·δ = g$ for the change $δ$, and add $δ$ to the current coefficients.
    working: Solve $H·δ = g$ with $H = {h}$ and $g = {g}$, and add $δ$ to {before}.
  intercept:
    symbol: b_0
    ask: What is the intercept $b₀$ of the model for {event}?
    idea: The intercept is the value of the log-odds when every attribute is 0.
    rule: Repeat $b ← b + H⁻¹·g$ from $b = 0$ until $b$ no longer changes.
    working: The intercept is the first entry of $b$ after the last Newton step.
  coefficient:
    symbol: b_{j}
    ask: What is the coefficient of {name} in the model for {event}?
    idea: The coefficient is the change in the log-odds when {name} increases by 1 and no other
      attribute changes.
    rule: Repeat $b ← b + H⁻¹·g$ from $b = 0$ until $b$ no longer changes.
    working: The coefficient is the entry of $b$ for {name} after the last Newton step.
  odds-ratio:
    symbol: odds ratio_{j}
    ask: By what factor are the odds of {event} multiplied when {name} increases by 1?
    idea: This factor is the odds ratio. The coefficient of {name} is its natural logarithm.
  halfway:
    symbol: x_half
    ask: At what value of {name} is the probability of {event} equal to 1/2?
    idea: When the probability is 1/2, the odds are 1 and the log-odds $z$ are 0.
  log-odds:
    symbol: z
    ask: What are the log-odds $z$ of {event} for {case}?
    idea: Substitute the values of the case into the linear function $z$.
  probability:
    symbol: p
    ask: What is the probability of {event} for {case}?
    idea: Calculate the log-odds $z$ for the case, and then apply the logistic function to $z$.

mistakes:
  exponent-sign:
    what: The minus sign in the exponent was left out, which gives the probability of the other
      class.
    advice: Use the denominator $1 + exp(−z)$.
  odds:
    what: The odds were given instead of the probability.
    advice: To get the probability, divide the odds by 1 plus the odds.
  log-odds:
    what: The log-odds $z$ were given instead of the probability.
    advice: Apply the logistic function to $z$.
  coefficient-for-factor:
    what: The coefficient was given instead of the odds ratio.
    advice: The coefficient is the change in the log-odds. Apply the exponential function to
      it.
  errors-reversed:
    what: The error was calculated as $p − y$.
    advice: $p − y$ gives the gradient of the loss $−ℓ$. For the log-likelihood $ℓ$, use $y
      − p$.
  unweighted:
    what: The weights of the rows were left out of $H$.
    advice: Multiply the term of each row by $p·(1 − p)$.
  downhill:
    what: The change $H⁻¹·g$ was subtracted from $b$.
    advice: Add $H⁻¹·g$ to $b$, because the likelihood should increase.
  gradient-step:
    what: The gradient $g$ was added directly to $b$, as in gradient ascent.
    advice: In Newton's method, multiply $g$ by $H⁻¹$ before you add it.

stories:
  first-step: '{story} Let $y = 1$ where {target} = yes.'
  given-model: >-
    {story} In a logistic model, the log-odds of {target} = yes are {z}. A new case has {x}.
  settings:
    students: '{n} students reported how they prepared for a test.'
    shop: A shop recorded data on {n} visitors to its website.
    pumps: A workshop inspected {n} pumps.
    cuttings: A gardener tried to grow new plants from {n} cuttings.
    loans: A bank examined {n} past loans.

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
    {target} has {n} values, but the model needs two classes. Name the values of the positive
    class, as in --positive {last}, or choose another column with --target.
  all-positive: The model needs a positive and a negative class. With --positive, name at least
    one value of {target}, but not all of them.
  model-collinear: --model cannot be used with a constant or collinear attribute ({names}).
    Choose the attributes of the model with --columns.
  model-size: --model needs {size} numbers, but you gave {given}. Give the intercept, and then
    one coefficient for each attribute ({names}).
