format: 1
topic: bayes
exercises:
  - id: sheet/3
    title: Naive Bayes for contact lenses
    credit: After problem 3 of Marcin Korzeń's sheet for Algorytmy eksploracji danych, Szczecin.
    parts:
      a:
        question: >
          Each row is a patient, with the contact lenses that suit them. Estimate the marginal and
          conditional probabilities that a naive Bayes classifier of lenses needs, with no smoothing.
        method: naive-bayes
        given: {data: contact-lenses}
        ask: [prior.*, marginal.age, conditional.*]
        final: [prior.soft, conditional.tears]
        solution: [Priors, Conditional probabilities]
        note: As a check, within one class the probabilities of an attribute's values add up to 1.
      b:
        question: Build the naive Bayes classifier of lenses, with no smoothing.
        stages:
          rule:
            title: The classifier
            kind: concept
            question: For a patient $x = (x₁, …, x₄)$, which expression does the predicted class $c$ maximise?
            right: $P(c)·Π P(x_j | c)$, as the attributes are assumed independent given the class
            wrong:
              $P(c)·Π P(x_j)$, as the attributes are assumed independent: >
                The factor $Π P(x_j)$ is the same for every class, so the prediction would not depend on
                the patient.
              $Π P(x_j | c)$, as the priors cancel out: >
                The priors differ between the classes. Only $P(x)$ is the same for every class.
              $P(c)·Σ P(x_j | c)$, as each attribute adds its evidence: >
                The probabilities of independent events are multiplied, not added.
            hint: Start from Bayes' rule, and find the assumption that makes $P(x | c)$ easy to estimate.
            why: >
              By Bayes' rule $P(c | x) = P(c)·P(x | c)/P(x)$, and $P(x)$ is the same for every class.
              Independence given the class makes $P(x | c)$ a product with one factor for each attribute.
              So the classifier needs only the priors and a conditional probability table for each
              attribute.
          trial:
            title: Patient 14
            question: >
              Then classify patient 14, who is pre-presbyopic and hypermetrope, with no astigmatism
              and normal tears.
            method: naive-bayes
            given: {data: contact-lenses, row: 14}
            ask: [score.*, prediction]
            final: [score.soft]
            solution: [Priors, Conditional probabilities, Scores, conclusions]
      c:
        question: >
          Patient 13 is pre-presbyopic and hypermetrope, with no astigmatism and reduced tears. Find
          the posterior probability of each kind of lenses by naive Bayes: first with no smoothing,
          then with 1 added to each count of a value within a class. Do not smooth the priors.
        stages:
          plain:
            title: No smoothing
            method: naive-bayes
            given: {data: contact-lenses, row: 13}
            ask: [score.none, posterior.*]
            final: [posterior.none]
            solution: [Likelihoods of the case, Scores, Posteriors]
          laplace:
            title: Smoothed
            method: naive-bayes
            given: {data: contact-lenses, row: 13, laplace: 1}
            ask: [likelihood.soft.tears, score.*, posterior.none]
            final: [likelihood.soft.tears]
            solution: [Conditional probabilities, Scores, Posteriors]
        note: >
          No patient with reduced tears has soft or hard lenses, so the unsmoothed posterior of
          (none, soft, hard) is (1, 0, 0). This answers the sheet's question, but the zeros are
          estimated from only 5 rows of soft and 4 rows of hard. Laplace smoothing gives the same
          prediction, and gives the other classes a positive probability.
      d:
        question: Choose two attributes, and use the $χ²$ test to decide whether they are dependent,
          at $α = 0.05$.
        table: {data: contact-lenses}
        choose:
          ask: Which pair do you test?
          hint: Two attributes with two values each make the smallest table.
          options:
            - {text: astigmatism and tears, given: {columns: "astigmatism,tears"}}
            - {text: prescription and astigmatism, given: {columns: "prescription,astigmatism"}}
            - {text: prescription and tears, given: {columns: "prescription,tears"}}
            - {text: age and prescription, given: {columns: "age,prescription"}}
            - {text: age and astigmatism, given: {columns: "age,astigmatism"}}
            - {text: age and tears, given: {columns: "age,tears"}}
            - {text: age and lenses, given: {columns: "age,lenses"}}
            - {text: prescription and lenses, given: {columns: "prescription,lenses"}}
            - {text: astigmatism and lenses, given: {columns: "astigmatism,lenses"}}
            - {text: tears and lenses, given: {columns: "tears,lenses"}}
        stages:
          table:
            method: contingency
            given: {data: contact-lenses}
            follows: d
            ask: [counts]
            final: []
            solution: []
          test:
            method: chi2
            given: {data: contact-lenses}
            follows: d
            ask: [expected, statistic, df, reject]
            final: [statistic]
        note:
          - >
            The table has each of the 3·2·2·2 = 24 combinations of age, prescription, astigmatism and
            tears exactly once. So any two of these four are exactly independent in it, with $χ² = 0$.
            This follows from how the table was made, and says nothing about real patients. Only a pair
            that includes lenses gives $χ² > 0$.
          - >
            Naive Bayes assumes something else: independence given the class. This assumption is
            false here. Among
            the 15 patients with no lenses, 7 have no astigmatism and 3 have normal tears, and only 1 has
            both. Under independence, the expected number with both is 7·3/15 = 1.4.
