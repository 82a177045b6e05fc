title: The Zero Rule

options:
  guess: >-
    A rule that guesses: its probability of each class, in the order of the data.

sections:
  the-classes: The classes
  the-zero-rule: The Zero Rule
  the-guessing-rule: The guessing rule

zero-rule: With no attribute to go by, a rule that always says class $c$ is right with probability
  $P(c)$. The Zero Rule says the class for which that is highest.
share-for: '{x:short} for {c}'
matching-is-worse: >-
  Guessing each class as often as it occurs does worse: $Σ P(c)² = {x:both}$.
class-and-guess: The class is $i$ with probability $p_i$, and the rule says $i$ with probability
  $q_i$.
independent-guess: The guess does not depend on the class, so both are $i$ with probability
  $p_i·q_i$.
weighted-mean: This is a weighted mean of the $p_i$, so no $q$ can take it above the largest.

columns:
  class: class

figures:
  shares: The share of each class

conclusions:
  most-frequent: With nothing measured, predict {best:or}, the most frequent class. That is
    right with probability {x:both}, the baseline that any classifier has to beat.
  tied-classes: With nothing measured, predict {best:or}, which tie as the most frequent classes.
    That is right with probability {x:both}, the baseline that any classifier has to beat.
  as-good: The guessing rule is right with probability {x:both}, as often as the Zero Rule.
  worse: The guessing rule is right with probability {x:both}, less often than the Zero Rule.

steps:
  prediction:
    ask: With nothing measured, which class is the best to predict?
    idea: You must give every case the same answer. Which answer is right most often?
    rule: The Zero Rule predicts the most frequent class.
    working: Compare the shares {shares}.
  baseline:
    symbol: accuracy
    ask: What share of the rows does the Zero Rule get right?
    idea: It is right on exactly those rows that belong to the class that it predicts.
  guessing:
    symbol: Pr(p, q)
    ask: What is the probability that the guessing rule is right?
    idea: It is right when the class and the guess agree, and the two are independent.

mistakes:
  error-rate:
    what: giving the error rate
    advice: Count the decisions that are right.
  probability-matching:
    what: guessing each class as often as it occurs
    advice: That is another rule. Use the one that the question names.
  one-class-only:
    what: counting only the right guesses of the most frequent class
    advice: A guess of any class can be right, so each class adds a term.

stories:
  settings:
    help-desk: A help desk logged {n} calls.
    cafe: A café noted {n} orders.
    survey: A survey asked {n} commuters.
    library: A library lent {n} books.
  guess: '{story} A guessing rule ignores the attributes, and says {odds}.'
  odds: '{c} with probability {x}'

errors:
  length: --guess needs one probability for each class, but has {given} for {n}. Give them in
    the order {classes}.
  negative: --guess has a negative entry. Give probabilities from 0 to 1.
  sum: The probabilities of --guess add up to {sum:short}, not to 1. Fractions such as 1/3 are
    read exactly.

data:
  settings:
    - story: help-desk
      attribute: [shift, day, night]
      target: [matter, billing, fault, order, other]
    - story: cafe
      attribute: [seat, inside, outside]
      target: [drink, coffee, tea, juice, cocoa]
    - story: survey
      attribute: [home, town, village]
      target: [travel, car, bus, train, bicycle]
    - story: library
      attribute: [reader, adult, child]
      target: [genre, crime, fantasy, history, science]
