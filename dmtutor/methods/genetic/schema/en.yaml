title: The schema theorem

options:
  pattern: 'The schema, in quotes: "*10**".'
  population: The strings, as "01101 11000".
  pc: The chance of crossover.
  pm: The chance that a bit mutates.

sections:
  the-schema-s-{pattern}: The schema $S$ = {pattern}
  survival: Survival
  selection: Selection
  the-schema-theorem: The schema theorem

shape: $S$ stands for the strings of $l$ = {length:bit|bits} that match it, with either bit
  for a *. Its order, the number of fixed positions, is $o = {o}$. Its defining length $d$ is
  the distance from the first of them to the last.
shape-all-stars: $S$ stands for the strings of $l$ = {length:bit|bits} that match it, with either
  bit for a *. Its order, the number of fixed positions, is $o = {o}$. Its defining length $d$
  is the distance from the first of them to the last, or 0 if there is none.
crossover: Crossover happens with $p_c = {pc}$ and cuts at one of $l − 1$ places. Only the $d$
  places between the first and last fixed positions can break $S$.
one-bit: A string of one bit cannot be cut.
mutation: Each bit mutates with $p_m = {pm}$, and all $o$ fixed bits must escape.
no-population: Give a --population and its --fitness for the bound of the schema theorem.
members: '$S$ has $m$ = {m:member|members}: {strings}.'
no-members: No string matches $S$.
theorem: Roulette selection is expected to pick $m·f(S)/f_mean$ members, and each must then
  survive. It is only a lower bound, as crossover and mutation can also make new members.
linear-form: mutation enters as $(1 − p_m)^o$. Many books approximate the survival by $1 − p_c·d/(l
  − 1) − o·p_m$, which gives {other}.

conclusions:
  survival: The schema {pattern} has order {o} and defining length {d}. With $p_c = {pc}$ and
    $p_m = {pm}$, a member survives with a chance of at least {chance}.
  spreads: The schema {pattern} has order {o}, defining length {d} and {m:member|members}. The
    next generation is expected to have at least {bound}, so the schema is expected to spread.
  no-growth: The schema {pattern} has order {o}, defining length {d} and {m:member|members}.
    The next generation is expected to have at least {bound}, so the theorem promises no growth.

steps:
  order:
    ask: What is the order $o$ of the schema {pattern}?
    idea: The order says at how many places a mutation would break the schema.
    rule: 'Count the fixed positions: those with a 0 or a 1.'
    working: Of the {length} positions, take off each *.
  length:
    symbol: d
    ask: What is the defining length $d$ of the schema {pattern}?
    idea: It counts the places where a cut would fall between fixed positions.
  crossover:
    symbol: s_c
    ask: By the theorem, at least what chance has a member of surviving one-point crossover?
    idea: Only a cut between the first and the last fixed position can break the schema.
  mutation:
    symbol: s_m
    ask: What chance has a member of surviving mutation, without approximating?
    idea: Every fixed position must escape, each independently of the others.
  members:
    ask: How many strings of the population match {pattern}?
    idea: A * matches either bit.
    rule: A string matches if it agrees with the schema at every fixed position.
    working: Compare each string with {pattern} at {n:?position|positions} {fixed}.
  schema-mean:
    symbol: f(S)
    ask: What is the mean fitness $f(S)$ of the strings that match?
    idea: Average over the members of the schema alone.
  mean:
    symbol: f_mean
    ask: What is the mean fitness of the whole population?
    idea: Average over all the strings, matching or not.
  bound:
    symbol: bound
    ask: What lower bound does the schema theorem give for the expected number of members in
      the next generation, with $(1 − p_m)^o$ for mutation?
    idea: Selection multiplies the members by their relative fitness; then each must survive
      twice.

mistakes:
  stars-counted:
    what: counting the stars
    advice: The order counts the fixed positions.
  both-ends-counted:
    what: counting the positions from the first fixed one to the last
    advice: 'The defining length is the distance between them: it counts the gaps.'
  l-cuts:
    what: dividing by the length of the string
    advice: A string of $l$ bits can be cut in only $l − 1$ places.
  total-for-mean:
    what: taking the total fitness of the members
    advice: $f(S)$ is their mean.
  linear:
    what: the approximation $1 − p_c·d/(l − 1) − o·p_m$ for survival
    advice: Give the product form, with $(1 − p_m)^o$.

stories:
  population: A population is {strings}. {sentence} Selection is by roulette wheel, one-point
    crossover has $p_c = {pc}$, and each bit mutates with $p_m = {pm}$. Take the schema {pattern}.

errors:
  not-a-schema: “{text}” is not made of 0, 1 and *. Put it in quotes, as "*10**".
  unequal: The schema has {positions} positions and the strings have {bits}. Make them equally
    long.
