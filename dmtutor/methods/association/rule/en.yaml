title: An association rule

options:
  rule: In quotes, as "A1,A2 -> A4". The left side may be empty. !A3 or ~A3 means that A3 is
    absent.

sections:
  counts: Counts
  support: Support
  confidence: Confidence
  lift: Lift

sides: The rule $X → Y$ has the antecedent $X$ = {x} and the consequent $Y$ = {y}. $n(S)$ is
  the number of baskets that contain every item of $S$, so $n(X ∪ Y)$ counts the baskets with
  both $X$ and $Y$. There are $n = {n}$ baskets.
dissociation: 'This is a dissociation rule: an item after ! must be missing.'
support: Support is the proportion of all baskets that contain both $X$ and $Y$.
count-as-support: The problem sheet calls the count itself, {count}, the support.
confidence: Confidence is the proportion of the baskets with $X$ that also contain $Y$. It estimates
  the conditional probability $P(Y | X)$.
empty-left-side: The antecedent is empty, so the confidence equals the support of $Y$.
lift: Lift (improvement, in Czech zlepšení) is the confidence divided by the support of $Y$.
  It equals $P(X and Y)/(P(X)·P(Y))$, where $P(X)$ is the proportion of all baskets that contain
  $X$.
opposite-rule: >-
  The lift is below 1, so the rule with the negated consequent has a lift above 1: {rule} has
  confidence {confidence:both} and lift {lift:both}.

conclusions:
  left-never-occurs: No basket contains {x}, so {rule} has support 0. Its confidence and lift
    are undefined.
  right-never-occurs: No basket contains {y}, so {rule} has support 0 and confidence 0. Its
    lift is undefined.
  no-left-side: >-
    {rule} has support {support:both}, confidence {confidence:both} and lift {lift:both}.
  lift:
    more-often: >-
      {rule} has support {support:both}, confidence {confidence:both} and lift {lift:both}.
      The antecedent and the consequent occur together more often than if they were independent.
    less-often: >-
      {rule} has support {support:both}, confidence {confidence:both} and lift {lift:both}.
      The antecedent and the consequent occur together less often than if they were independent.
    independent: >-
      {rule} has support {support:both}, confidence {confidence:both} and lift {lift:both}.
      The antecedent and the consequent occur together exactly as often as if they were independent.

stories:
  rule: '{story} The rule is {rule}.'
