mistakes:
  sign-lost:
    what: The minus sign of the entropy was left out.
    advice: Each term $p·log₂ p$ is negative or 0, so multiply their sum by −1.
  nats:
    what: Natural logarithms were used.
    advice: For a result in bits, use $log₂ x = ln x / ln 2$.
  base-10:
    what: Logarithms to base 10 were used.
    advice: For a result in bits, use $log₂ x = log x / log 2$.
  gini-complement:
    what: The sum $Σ p²$ was used as the Gini index.
    advice: Subtract this sum from 1.
