title: The Kalman filter

options:
  measurements: One for each step, with ? where there is none.
  data: Take the measurements from a table.
  columns: The column to take, if several hold numbers.
  mean: The estimate x at the start.
  variance: Its variance P.
  process: The variance Q of each move.
  noise: The variance R of a measurement.
  move: The u of a move from x to a·x + u.
  factor: The a of that move.

sections:
  the-model: The model
  step-{t}: Step {t}
  the-result: The result

model: At each step the hidden state goes from $x$ to {moved}, plus noise of variance $Q = {q:short}$.
  A measurement $z$ is the state plus noise of variance $R = {r:short}$. We start from the estimate
  $x = {x:short}$, with variance $P = {p:short}$.
model-with-move: At each step the hidden state goes from $x$ to {moved}, with {given}, plus
  noise of variance $Q = {q:short}$. A measurement $z$ is the state plus noise of variance $R
  = {r:short}$. We start from the estimate $x = {x:short}$, with variance $P = {p:short}$.
predict-first: each step predicts first, then updates. $P$, $Q$ and R are variances.
predict: Predict where the state has gone, and how sure we now are.
update: Update by $z = {z:short}$. The gain $K$ says how far to trust it over $x′$.
no-measurement: There is no measurement, so the prediction stands.
steps-left-out: The steps after step {n} go the same way; --full shows more.

columns:
  step: step
  state: state
  measurement: measurement
  estimate: estimate

figures:
  all-steps: All steps
  first-steps: The first {n} steps

conclusions:
  estimate: After step {n} the estimate is $x = {x:both}$, with variance $P = {p:both}$.

steps:
  predicted-mean:
    symbol: x′
    ask: What is the predicted state $x′$ at step {r}, before its measurement?
    idea: Move the last estimate as the model says the state moves.
  predicted-variance:
    symbol: P′
    ask: What is the predicted variance $P′$ at step {r}, before its measurement?
    idea: The move is itself uncertain, and variances of independent errors add.
  gain:
    symbol: K
    ask: What is the Kalman gain $K$ at step {r}?
    idea: The less sure the prediction is beside the measurement, the more the measurement counts.
  mean:
    symbol: x
    ask: What is the estimate $x$ after step {r}?
    idea: Go from the prediction towards the measurement, by the gain's share of the way.
  variance:
    symbol: P
    ask: What is the variance $P$ after step {r}?
    idea: A measurement takes away the gain's share of the uncertainty.
  last-mean:
    ask: What is the estimate $x$ after step {r}?
    idea: Go from the prediction towards the measurement, by the gain's share of the way.
    rule: Predict and update for each measurement in turn.
    working: Take it from step {r}.
  last-variance:
    ask: What is the variance $P$ after step {r}?
    idea: A measurement takes away the gain's share of the uncertainty.
    rule: Predict and update for each measurement in turn.
    working: Take it from step {r}.
  means:
    ask: What is the estimate $x$ after each step, in order?
    idea: Go from the prediction towards the measurement, by the gain's share of the way.
    rule: Predict and update for each measurement in turn.
    working: Take it from step 1 on.
  variances:
    ask: What is the variance $P$ after each step, in order?
    idea: A measurement takes away the gain's share of the uncertainty.
    rule: Predict and update for each measurement in turn.
    working: Take it from step 1 on.

mistakes:
  no-process-noise:
    what: leaving out the process noise
    advice: Each prediction adds $Q$ to the variance.
  no-move:
    what: leaving out the move
    advice: 'Predict first: the state moves before it is measured.'
  factor-not-squared:
    what: multiplying the variance by a
    advice: A variance scales by the square of the factor.
  gain-swapped:
    what: putting R on top of the gain
    advice: The gain grows with the variance of the prediction, not with that of the measurement.
  no-innovation:
    what: multiplying the gain by the measurement itself
    advice: 'The gain scales the surprise: the measurement less the prediction.'

stories:
  drifts: >-
    {what} is estimated as $x = {mean}$, with variance $P = {variance}$. At each step it changes
    by {move}, with process noise of variance $Q = {process}$, and then {sensor} measures it
    with variance $R = {noise}$. The {n:?measurement is|measurements are} {zs}.
  decays: >-
    {what} is estimated as $x = {mean}$, with variance $P = {variance}$. At each step it goes
    from $x$ to ${factor}·x + {move}$, with process noise of variance $Q = {process}$, and then
    {sensor} measures it with variance $R = {noise}$. The {n:?measurement is|measurements are}
    {zs}.

errors:
  no-variance: At step {t} both the prediction and the measurement have variance 0, so the gain
    is 0/0. Give --noise or --process a value above 0.
  diverges: 'The filter diverges: by step {t} it is past 1e200. Lower --factor.'

data:
  settings:
    - ['A cart''s position on a track, in metres,', a range finder, 1]
    - ['The level in a tank, in centimetres,', a float gauge, 1]
    - ['A drone''s height, in metres,', a barometer, 1]
    - ['The charge of a battery, in per cent,', a meter, -1]
