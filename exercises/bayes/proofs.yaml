format: 1
exercises:
  - id: bayes/guess-formula
    title: The probability of a correct guess
    kind: proof
    derivation: zero-rule
    question: >
      There are $n$ classes, with probabilities $p₁$, …, $p_n$. A rule uses no attribute, and
      answers class $i$ with probability $q_i$.
    asks:
      right:
        ask: What is $Pr(p, q)$, the probability that the rule is correct?
        indexed: [p, q]
        positive: [p, q]
        size: 2
        where: {p_2: 1 - p_1, q_2: 1 - q_1}
        formula: sum(p_i*q_i)
        hints:
          - The answer is drawn independently of the true class.
          - Multiply the probabilities of independent events, and add those of mutually exclusive events.
          - The class and the answer are both $i$ with probability $p_i·q_i$. Sum over the classes.
        wrong:
          error-rate:
            formula: 1 - sum(p_i*q_i)
            what: giving the probability of a wrong answer
            cure: The rule is correct when its answer equals the class.
          q-is-p:
            formula: sum(p_i^2)
            what: assuming that the rule guesses with q = p
            cure: Write the result for any distribution q.
          every-pair:
            formula: sum(p_i)*sum(q_i)
            what: adding over every pair of a class and an answer
            cure: Add only over the pairs in which the answer equals the class.

  - id: bayes/best-guess
    title: The best way to guess
    kind: proof
    derivation: zero-rule
    question: >
      There are $n$ classes, with probabilities $p₁$, …, $p_n$. A rule that answers class $i$ with
      probability $q_i$ is correct with probability $Pr(p, q) = Σ p_i·q_i$. Find the best $q$.
    asks:
      matching:
        ask: "Is $q = p$ always best: is $Pr(p, q) ≤ Pr(p, p)$ for all $p$ and $q$?"
        over: guess
        claim: Pr <= Pr_pp
        answer: 0.8 0.2; 1 0
        hints:
          - Take two classes, one far more probable than the other.
          - $Pr(p, q)$ is a weighted mean of the $p_i$, with the weights $q_i$.
          - For $p = (0.8, 0.2)$, $Pr(p, p) = 0.68$. Now try a $q$ with a larger first entry.
      weight:
        ask: If class $m$ alone is the most probable, what is $q_m$ in the best rule?
        number: 1
        hints:
          - $Pr(p, q)$ is a weighted mean of the $p_i$.
          - Moving probability in $q$ from any other class to $m$ increases this mean.
          - So the best rule has $q_i = 0$ for every other class.
      greatest:
        ask: What is the greatest $Pr(p, q)$ that any $q$ gives, if $m$ is a most probable class?
        symbols: [p_m]
        indexed: [p]
        positive: [p]
        where: {p_3: 1 - p_1 - p_2, p_m: max(p_i)}
        formula: max(p_i)
        hints:
          - Substitute the best $q$ into $Pr(p, q)$.
          - A weighted mean is at most the greatest of its numbers.
          - Only the term of the most probable class remains in $Σ p_i·q_i$. You can write $max(…)$.
        wrong:
          matching:
            formula: sum(p_i^2)
            what: guessing with q = p
            cure: Each answer of a less probable class lowers the accuracy. Look for a better q.

  - id: bayes/zero-rule-order
    title: Prove that the Zero Rule is best
    kind: proof
    derivation: zero-rule
    question: >
      The classes have probabilities $p₁$, …, $p_n$, and $m$ is a most probable one. A rule answers
      class $i$ with probability $q_i$. Prove that no such rule is more accurate than always
      answering $m$.
    asks:
      order:
        hint: Find the accuracy of any rule, bound it, and show a rule that reaches the bound.
        steps:
          accuracy:
            text: The answer is independent of the class, so the rule is correct with probability $Σ p_i·q_i$.
          termwise:
            text: Each $p_i ≤ p_m$ and each $q_i ≥ 0$, so $Σ p_i·q_i ≤ p_m·Σ q_i$.
          bound:
            text: As $Σ q_i = 1$, no rule is correct with a probability greater than $p_m$.
            after: [accuracy, termwise]
          reached:
            text: Always answering $m$ is correct with probability $p_m$.
          end:
            text: So always answering $m$ is a best rule.
            after: [bound, reached]
        wrong:
          matching:
            text: By Cauchy-Schwarz, $Σ p_i·q_i$ is greatest at $q = p$.
            what: using Cauchy-Schwarz as if the length of q were fixed
            cure: The sum of the q_i is fixed, but the sum of their squares is not.
          free-maximum:
            text: At the best $q$, the derivative of $Σ p_i·q_i$ with respect to every $q_i$ is 0.
            what: looking for a zero derivative
            cure: That derivative is p_i. A linear function reaches its maximum on the boundary of the allowed set.
