mistakes:
  sign-lost:
    what: losing the minus sign of the entropy
    advice: The logarithm of a share is negative or 0, so the sum needs its minus.
  nats:
    what: using natural logarithms
    advice: 'Here bits are wanted: use $log₂$.'
  base-10:
    what: using logarithms to base 10
    advice: 'Here bits are wanted: $log₂ x = log x / log 2$.'
  gini-complement:
    what: leaving “1 −” out of the Gini index
    advice: $Σ p²$ measures purity. The index is what it lacks of 1.
