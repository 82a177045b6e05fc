title: An association rule

options:
  rule: In quotes, as "A1,A2 -> A4". The left side may be empty. !A3 or ~A3 is an absence.

sections:
  counts: Counts
  support: Support
  confidence: Confidence
  lift: Lift

sides: The rule $X → Y$ has $X$ = {x} and $Y$ = {y}. $n(S)$ is the number of baskets that hold
  every item of $S$, and $n = {n}$ is the number of all baskets.
dissociation: 'This is a dissociation rule: an item after ! must be missing.'
support: Support is the share of all baskets that hold both sides.
count-as-support: the problem sheet calls the count itself, {count}, the support.
confidence: Confidence is the share of the baskets with $X$ that also hold $Y$.
empty-left-side: With an empty left side, that is the support of $Y$.
lift: Lift (improvement, zlepšení) compares the confidence with the share of all baskets that
  hold $Y$. It is the same as $p(X ∪ Y)/(p(X)·p(Y))$.
opposite-rule: >-
  With a lift under 1, the opposite conclusion has a lift over 1: {rule} has confidence {confidence:both}
  and lift {lift:both}.

conclusions:
  left-never-occurs: No basket holds {x}, so {rule} has support 0, and no confidence or lift.
  right-never-occurs: No basket holds {y}, so {rule} has support 0, confidence 0 and no lift.
  no-left-side: >-
    {rule} has support {support:both}, confidence {confidence:both} and lift {lift:both}.
  lift:
    more-often: >-
      {rule} has support {support:both}, confidence {confidence:both} and lift {lift:both}:
      its two sides occur together more often than if they were independent.
    less-often: >-
      {rule} has support {support:both}, confidence {confidence:both} and lift {lift:both}:
      its two sides occur together less often than if they were independent.
    independent: >-
      {rule} has support {support:both}, confidence {confidence:both} and lift {lift:both}:
      its two sides occur together exactly as often as if they were independent.

stories:
  rule: '{story} The rule is {rule}.'
