title: The pocket algorithm

options:
  steps: >-
    How many examples to show. Default: ten passes, or fewer on a large table.
  ratchet: Store weights only if they also get more of all the rows right.

sections:
  the-rule: The rule
  the-run: The run
  the-outcome: The outcome

pocket: The run of the working weights is the number of examples that they have got right in
  succession. They go into the pocket when their run is longer than the pocket's. The pocket
  begins with the first weights and a run of 0. At most {steps:example is|examples are} shown.
ratchet: The run of the working weights is the number of examples that they have got right in
  succession. They go into the pocket when their run is longer than the pocket's and they also
  get more rows of the whole set right. The pocket begins with the first weights and a run of
  0. At most {steps:example is|examples are} shown.
ratchet-differs: courses differ on the ratchet. Here the pocket records the run as it stands
  when the weights go in, and the first weights count with the {k:row|rows} that they get right.
ratchet-misnamed: >-
  some notes give the name “ratchet” to keeping the longest run. That is the plain pocket: the
  ratchet also compares accuracy on the whole set.
one-line-each: Each line is one set of working weights, with the first example that they met
  and their run. The example after the run brings the next update.
stored: stored
stored-at: stored at run {run}
no-error-left: The last weights get every row right, so no update could follow.
working-weights: The working weights end as $w = {w:short}$ and $b = {b:short}$, and get {k}
  right.
pocket-test: Weights go into the pocket when their run is longer than the pocket's.
ratchet-test: Weights go into the pocket when their run is longer than the pocket's and they
  also get more rows of the whole set right.
filled-after: The pocket was last filled with the weights after update {k}.
filled-at-start: The pocket was last filled with the first weights.
showing: Showing the examples

columns:
  updates: updates
  from-example: from example
  run: run
  rows-right: rows right
  pocket: pocket

conclusions:
  holds: After {t:example|examples} the pocket holds $w = {w:short}$ and $b = {b:short}$, with
    a run of {run}. These weights get {correct} of the {n:row|rows} right.
  holds-strict: After {t:example|examples} the pocket holds $w = {w:short}$ and $b = {b:short}$,
    with a run of {run}. These weights get {correct} of the {n:row|rows} right, if a row on
    the line counts as right.

steps:
  run:
    ask: From row {start} on, how many examples in succession do $w = {w:short}$ and $b = {b:short}$
      get right?
    idea: Count until the first example that needs an update, and leave that one out.
    rule: An example is wrong when $d·(⟨w, x⟩ + b)$ {sign} 0.
    working: Begin with $x = {x:short}$ and $d = {d}$, and go round the rows.
  cut-run:
    ask: From row {start} on, how many examples in succession do $w = {w:short}$ and $b = {b:short}$
      get right, out of the next {left}?
    idea: Count until the first example that needs an update, and leave that one out.
    rule: An example is wrong when $d·(⟨w, x⟩ + b)$ {sign} 0.
    working: Begin with $x = {x:short}$ and $d = {d}$, and go round the rows.
  kept-w:
    ask: Which $w$ is in the pocket after {t:example|examples}?
    idea: The pocket holds the weights that were last found better than its own.
    rule: '{test}'
    working: '{filled}'
  kept-b:
    ask: Which $b$ is in the pocket after {t:example|examples}?
    idea: The pocket holds the weights that were last found better than its own.
    rule: '{test}'
    working: '{filled}'
  kept-run:
    ask: What run does the pocket record after {t:example|examples}?
    idea: The pocket holds the weights that were last found better than its own.
    rule: '{test}'
    working: '{filled}'
  correct:
    ask: How many of the {n} rows do the pocket's weights classify correctly?
    idea: Try every row, without updating.
    rule: A row is wrong when $d·(⟨w, x⟩ + b)$ {sign} 0.
    working: Try each row with $w = {w:short}$ and $b = {b:short}$.

mistakes:
  last-weights:
    what: giving the working weights at the end
    advice: The answer is what the pocket holds, which may be from long before.
  ratchet-as-pocket:
    what: comparing only the runs, which some notes call the ratchet
    advice: That is the plain pocket. The ratchet also compares the rows right in the whole
      set.
  pocket-as-ratchet:
    what: also comparing the rows right in the whole set
    advice: That is the ratchet. The plain pocket compares only the runs.
  count-from-zero:
    what: beginning the pocket's count of right rows at 0, whatever the first weights
    advice: Here it begins with the rows that the first weights get right.
  equal-run:
    what: replacing the pocket when a run only equals its own
    advice: The run must be strictly longer.

stories:
  start: >-
    {story} Start from $w = {w}$ and $b = {b}$, with the rate $η$ = {rate}, and show {steps}
    examples: the rows in a cycle. Update when $d·(⟨w, x⟩ + b) ≤ 0$.
