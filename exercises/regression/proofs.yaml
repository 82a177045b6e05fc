format: 1
exercises:
  - id: regression/least-squares-proof
    title: Derive the least-squares line
    kind: proof
    derivation: least-squares
    question: >
      The line $y = a + b·x$ has the mean squared error $E = (1/n)·Σ (y_i − a − b·x_i)²$ on $n$ points,
      whose $x_i$ are not all equal. Write mx and my for the means of $x$ and $y$. Find the line
      with the smallest $E$.
    asks:
      by-b:
        ask: What is $∂E/∂b$?
        symbols: [a, b, n, mx, my]
        indexed: [x, y]
        where: {n: "3", mx: sum(x_i)/3, my: sum(y_i)/3}
        formula: -2/n*sum(x_i*(y_i - a - b*x_i))
        hints:
          - Use the chain rule on each square.
          - The derivative of $u²$ is $2·u$ times the derivative of $u$.
          - Here $u = y_i − a − b·x_i$, whose derivative with respect to $b$ is $−x_i$.
        wrong:
          inner-derivative:
            formula: 2/n*sum(y_i - a - b*x_i)
            what: leaving out the inner derivative
            cure: Multiply each term by the derivative of the expression in its brackets.
          by-a:
            formula: -2/n*sum(y_i - a - b*x_i)
            what: differentiating with respect to a
            cure: Differentiate with respect to b. Inside the brackets, b is multiplied by x_i.
      intercept:
        ask: Set $∂E/∂a$ to 0. What is $a$, in terms of $b$ and the means?
        symbols: [b, mx, my]
        formula: my - b*mx
        hints:
          - Differentiate each square with respect to $a$, and write the sums as means.
          - $∂E/∂a = −(2/n)·Σ (y_i − a − b·x_i)$.
          - Solve $−2·(my − a − b·mx) = 0$ for $a$.
      slope:
        ask: What is the best slope $b$?
        symbols: [n, mx, my]
        indexed: [x, y]
        where: {n: "3", mx: sum(x_i)/3, my: sum(y_i)/3}
        formula: sum((x_i - mx)*(y_i - my))/sum((x_i - mx)^2)
        hints:
          - Substitute $a = my − b·mx$ into $∂E/∂b = 0$.
          - Deviations from a mean add up to 0, so the factor $x_i$ can be replaced by $x_i − mx$.
          - Solve $Σ (x_i − mx)·(y_i − my) − b·Σ (x_i − mx)² = 0$.
        wrong:
          not-centred:
            formula: sum(x_i*y_i)/sum(x_i^2)
            what: leaving out the means
            cure: That slope is for a line through the origin. With an intercept, subtract the means.
          x-on-y:
            formula: sum((x_i - mx)*(y_i - my))/sum((y_i - my)^2)
            what: regressing x on y
            cure: The errors are measured in y, so the denominator is the sum of the squared deviations of x.
