title: The schema theorem

options:
  pattern: 'The schema, in quotes: "*10**".'
  population: The strings, as "01101 11000".
  pc: The crossover probability.
  pm: The mutation probability of each bit.

sections:
  the-schema-s-{pattern}: The schema $S$ = {pattern}
  survival: Survival
  selection: Selection
  the-schema-theorem: The schema theorem

shape: The schema $S$ describes strings of $l$ = {length:bit|bits}, where * matches both 0 and
  1. A string that matches $S$ is a member (instance) of $S$. The order of $S$ is the number
  of fixed positions, $o = {o}$. The defining length $d$ is the distance from the first fixed
  position to the last.
shape-all-stars: The schema $S$ describes strings of $l$ = {length:bit|bits}, where * matches
  both 0 and 1. Every such string is a member (instance) of $S$. There is no fixed position,
  so the order is $o = {o}$, and the defining length $d$ is 0.
crossover: One-point crossover happens with probability $p_c = {pc}$, at one of $l − 1$ cut
  points. Only the $d$ cut points between the first and the last fixed position can destroy
  $S$. So a member survives crossover with a probability of at least $s_c$.
one-bit: A string of one bit cannot be cut.
mutation: Each bit mutates with probability $p_m = {pm}$. A member survives mutation if none
  of its $o$ fixed bits mutates, which has the probability $s_m$.
no-population: Give --population and --fitness to get the lower bound of the schema theorem.
members: '$S$ has $m$ = {m:member|members}: {strings}.'
no-members: No string matches $S$.

theorem:
  symbols: >-
    Let $E[m′]$ be the expected number of members in the next generation. With the mean fitness
    $f(S)$ of the members and $f_mean$ of the population, the schema theorem says:
  inequality: $E[m′] ≥ m·(f(S)/f_mean)·(1 − p_c·d/(l − 1))·(1 − p_m)^o$
  reason: Selection gives $m·f(S)/f_mean$ members on average, and the last two factors are $s_c$
    and $s_m$. The right side is only a lower bound, because crossover and mutation can also
    create members.

linear-form: Here the factor for mutation is $(1 − p_m)^o$. Many books approximate $s_c·s_m$
  by $1 − p_c·d/(l − 1) − o·p_m$, which gives the bound {other}.
linear-differs: That approximate bound is not above $m$, so it would not guarantee growth.

conclusions:
  survival: The schema {pattern} has order {o} and defining length {d}. With $p_c = {pc}$ and
    $p_m = {pm}$, a member survives crossover and mutation with a probability of at least {chance}.
  spreads: The schema {pattern} has order {o}, defining length {d} and {m:member|members}. In
    the next generation $E[m′] ≥ {bound}$. This bound is above {m}, so the number of members
    is expected to grow.
  no-growth: The schema {pattern} has order {o}, defining length {d} and {m:member|members}.
    In the next generation $E[m′] ≥ {bound}$. This bound is not above {m}, so the theorem does
    not guarantee growth. It does not exclude growth either.

steps:
  order:
    ask: What is the order $o$ of the schema {pattern}?
    idea: The order is the number of positions at which a mutation would destroy the schema.
    rule: 'Count the fixed positions: those with a 0 or a 1.'
    working: Subtract the number of * symbols from the length, {length}.
  length:
    symbol: d
    ask: What is the defining length $d$ of the schema {pattern}?
    idea: The defining length is the number of cut points between the first and the last fixed
      position.
  crossover:
    symbol: s_c
    ask: What lower bound does the schema theorem use for the probability that a member survives
      one-point crossover?
    idea: Only a cut between the first and the last fixed position can destroy the schema.
  mutation:
    symbol: s_m
    ask: What is the exact probability that a member survives mutation?
    idea: No fixed bit may mutate, and the bits mutate independently of each other.
  members:
    ask: How many strings of the population match {pattern}?
    idea: The symbol * matches both 0 and 1, so compare only the other positions.
    rule: A string matches if it agrees with the schema at every fixed position.
    working: Compare each string with {pattern} at {n:?position|positions} {fixed}.
  schema-mean:
    symbol: f(S)
    ask: What is the mean fitness $f(S)$ of the strings that match the schema?
    idea: Take the mean over the members of the schema only.
  mean:
    symbol: f_mean
    ask: What is the mean fitness of the whole population?
    idea: Take the mean over all the strings, including those that do not match the schema.
  bound:
    symbol: bound
    ask: What lower bound does the schema theorem give for the expected number of members in
      the next generation? Use $(1 − p_m)^o$ for mutation.
    idea: Selection multiplies the expected number of members by $f(S)/f_mean$. Each member
      must then survive both crossover and mutation.

mistakes:
  stars-counted:
    what: The * symbols were counted.
    advice: Count the fixed positions, which have a 0 or a 1.
  both-ends-counted:
    what: The positions from the first fixed one to the last were counted, including both ends.
    advice: The defining length is a distance. Subtract the first fixed position from the last.
  l-cuts:
    what: The defining length was divided by the length $l$ of the string.
    advice: A string of $l$ bits has only $l − 1$ cut points, so divide by that number.
  total-for-mean:
    what: The total fitness of the members was used.
    advice: $f(S)$ is their mean fitness, so divide by the number of members.
  linear:
    what: The linear approximation was used, which subtracts $o·p_m$ for mutation.
    advice: Here, use the exact factor $(1 − p_m)^o$.

stories:
  population: A population consists of {strings}. {sentence} Selection is by roulette wheel.
    One-point crossover has the probability $p_c = {pc}$, and each bit mutates with probability
    $p_m = {pm}$. The schema is {pattern}.

errors:
  not-a-schema: “{text}” is not a schema. Use only 0, 1 and *, in quotes, as "*10**".
  unequal: The schema has {positions} positions and the strings have {bits}. Make them equally
    long.
