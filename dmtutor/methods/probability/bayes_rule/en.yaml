title: Bayes' rule

options:
  prior: P(h) for each hypothesis.
  likelihood: P(D | h) for each.
  names: What the hypotheses are called, as ill,healthy.

sections:
  what-is-given: What is given
  the-probability-of-the-observation: The probability of the observation
  the-posteriors: The posteriors

rest-of-the-prior: The second hypothesis has the rest of the prior, {p}.
prior-and-likelihood: Exactly one of the hypotheses $h$ holds, and $D$ is observed. The prior
  $P(h)$ is the chance of $h$ beforehand, and the likelihood $P(D | h)$ is the chance of $D$
  if $h$ holds.
total-probability: $D$ can come about under each hypothesis, so these ways are added up.
shares-of-the-evidence: By Bayes' rule, each hypothesis gets its share of $P(D)$.
prior-outweighs: '{h} explains $D$ best, but its small prior outweighs that.'

columns:
  posteriors: The posteriors

conclusions:
  most-probable: >-
    After the observation, {h} is the most probable: $P({h} | D) = {p:both}$, where its prior
    was {before}.
  equally-probable: After the observation, {tied} tie as the most probable, each with $P(h |
    D) = {p:both}$.
  first-hypothesis: '{h} goes from a prior of {before} to a posterior of {p:both}.'
  impossible-observation: '$P(D) = 0$: the observation is impossible, so it has no posterior.'

steps:
  joint:
    symbol: P(h, D)
    ask: What is $P(h, D)$, the chance of the hypothesis together with the observation, for
      {names}?
    idea: First the hypothesis has to hold. Then the observation has to occur, given that it
      holds.
  evidence:
    symbol: P(D)
    ask: What is $P(D)$, the overall probability of the observation?
    idea: The observation can come about under each hypothesis. Add up those ways.
    rule: $P(D) = Σ P(h)·P(D | h)$, over all hypotheses $h$
  posterior:
    symbol: P(h | D)
    ask: What is the posterior $P(h | D)$ of {names}, in that order?
    idea: Of all the ways in which the observation comes about, what share belongs to each hypothesis?
    rule: $P(h | D) = P(h)·P(D | h)/P(D)$
  undefined-posterior:
    ask: What is the posterior $P(h | D)$ of {names}, in that order?
    idea: Of all the ways in which the observation comes about, what share belongs to each hypothesis?
    rule: $P(h | D) = P(h)·P(D | h)/P(D)$
    working: Here $P(D) = 0$.
  best:
    ask: Which hypothesis is the most probable after the observation?
    idea: >-
      Both count: how common a hypothesis is, and how well it explains the observation.
    rule: Take the largest posterior.
    working: The posteriors of {names} are {posterior}.

mistakes:
  prior-left-out:
    what: leaving out the priors
    advice: Weight each likelihood by how common its hypothesis is.
  not-normalised:
    what: stopping at prior times likelihood
    advice: Divide by $P(D)$, so that the posteriors add up to 1.
  conditional-reversed:
    what: giving $P(D | h)$ for $P(h | D)$
    advice: The likelihood starts from the hypothesis. The question starts from the observation.
  largest-likelihood:
    what: choosing by the likelihood alone
    advice: That ignores how common each hypothesis is.

errors:
  unequal-lists: --prior has {n:number|numbers} and --likelihood has {likelihoods}. Give one
    of each for every hypothesis.
  number-of-hypotheses: Bayes' rule compares from 2 to {most} hypotheses. For h against not
    h, give both likelihoods, as --prior 0.01 --likelihood "0.9 0.05".
  sum-of-priors: The priors add up to {sum:short}, not 1. List every hypothesis, and write a
    third as 1/3.
  names: --names needs {n} different names, as ill,healthy.
  no-probability: '{value} is not from 0 to 1. For a percentage, add %.'

stories:
  test: '{base_rate} {test} {observation}'
  illness:
    base-rate: '{prior:%} of patients have a certain illness.'
    false-alarms: A test flags {hits:%} of the ill ones, and also {alarms:%} of the healthy
      ones.
    specificity: A test flags {hits:%} of the ill ones, and rightly passes {passes:%} of the
      healthy ones.
    flagged: $D$ is the observation that one patient is flagged.
    passed: $D$ is the observation that one patient is passed.
  spam:
    base-rate: '{prior:%} of e-mails are spam.'
    false-alarms: A filter flags {hits:%} of the spam ones, and also {alarms:%} of the genuine
      ones.
    specificity: A filter flags {hits:%} of the spam ones, and rightly passes {passes:%} of
      the genuine ones.
    flagged: $D$ is the observation that one e-mail is flagged.
    passed: $D$ is the observation that one e-mail is passed.
  fraud:
    base-rate: '{prior:%} of card payments are fraudulent.'
    false-alarms: A detector flags {hits:%} of the fraudulent ones, and also {alarms:%} of the
      honest ones.
    specificity: A detector flags {hits:%} of the fraudulent ones, and rightly passes {passes:%}
      of the honest ones.
    flagged: $D$ is the observation that one payment is flagged.
    passed: $D$ is the observation that one payment is passed.
  welds:
    base-rate: '{prior:%} of welds are cracked.'
    false-alarms: A scanner flags {hits:%} of the cracked ones, and also {alarms:%} of the sound
      ones.
    specificity: A scanner flags {hits:%} of the cracked ones, and rightly passes {passes:%}
      of the sound ones.
    flagged: $D$ is the observation that one weld is flagged.
    passed: $D$ is the observation that one weld is passed.
  sources:
    bolts: A factory's bolts come from three lines, {names}, in the shares {prior:%}. Of these,
      {likelihood:%} are faulty. $D$ is the observation that one bolt is faulty.
    parcels: A shop's parcels go by three carriers, {names}, in the shares {prior:%}. Of these,
      {likelihood:%} are late. $D$ is the observation that one parcel is late.
    loans: A bank's loans are of three kinds, {names}, in the shares {prior:%}. Of these, {likelihood:%}
      are overdue. $D$ is the observation that one loan is overdue.

data:
  tests:
    illness: [ill, healthy]
    spam: [spam, genuine]
    fraud: [fraudulent, honest]
    welds: [cracked, sound]
  sources:
    bolts: [north, south, east]
    parcels: [post, courier, freight]
    loans: [car, home, student]
