format: 1
topic: dependence
exercises:
  - id: sheet/2
    title: The Challenger's O-rings
    credit: After problem 2 of Marcin Korzeń's sheet for Algorytmy eksploracji danych, Szczecin.
    parts:
      a:
        question: >
          Each row is a shuttle flight: its O-rings at risk, the launch temperature in °F, the
          leak-check pressure in psi, and the rings that suffered thermal distress. Draw a histogram
          of each attribute. A value on a boundary goes to the bar that starts there.
        stages:
          bars:
            method: describe
            given: {data: challenger}
            ask: [histogram.temperature, histogram.pressure, histogram.distress]
            final: [histogram.temperature]
            solution: figures
          reading:
            title: Reading the histograms
            kind: concept
            question: Then say what the histograms show.
            right: rings cannot help to predict distress, since it never varies
            wrong:
              Distress is commoner in the cold, since the low bars of temperature are short: >
                A histogram shows one attribute alone. The short bars say only that few launches
                were cold.
              pressure cannot help to predict distress, since most flights share one value: >
                It has three values, and distress may differ between them.
              Most flights had distress, since its tallest bar holds 16 of the 23: >
                That bar is at 0 rings.
            hint: Which histogram has a single bar?
            why: >
              Every flight had 6 rings, so that column tells no two flights apart. Only 4 launches
              were below 65 °F, and 7 of the 23 had distress. Whether these go together takes a table
              of both attributes. The column flight only numbers the rows.
      b:
        question: >
          Discretise the launch temperature with the number of distressed O-rings in mind: choose
          intervals that differ in distress. Then measure how much your intervals tell of it.
        table: {data: challenger, columns: "temperature,distress"}
        choose:
          ask: Where do you cut temperature?
          hint: Sort the flights by temperature, and look for where the distress changes.
          cuts: temperature
          default: 64.5
        stages:
          own:
            method: gain
            given: {data: challenger, columns: temperature}
            follows: b
            ask: [impurity, conditional.temperature, gain.temperature]
            solution: Splitting on temperature
          best:
            title: The best single cut
            method: discretize
            given: {data: challenger, column: temperature, by: entropy, intervals: 2}
            solution: [Before any cut, Cut 1]
        note: >
          No single cut gains more than that at 64.5: all 4 flights below it had distress, against 3
          of the 19 above. More cuts can gain more, but leave fewer flights in each interval.
      c:
        question: >
          Write the contingency table of the flights, by interval of temperature and by number of
          distressed O-rings.
        table: {data: challenger, columns: "temperature,distress"}
        method: contingency
        given: {data: challenger, columns: "temperature,distress"}
        follows: b
        ask: [counts, row_totals, column_totals]
        final: [counts]
        solution: Counts and totals
        note: As a check, the row totals and the column totals each add up to the 23 flights.
      d:
        question: >
          The table counts 23 shuttle flights by launch temperature and distressed O-rings. Find the
          joint distribution of the two attributes, and both marginal distributions.
        method: contingency
        given: {data: challenger, columns: "temperature,distress"}
        follows: b
        ask: [frequencies, row_shares, column_shares]
        final: [frequencies, column_shares]
        solution: Joint and marginal distributions
        note: >
          Each marginal share is also the sum of its row or column of the joint distribution, and
          each of the three distributions adds up to 1.
      e:
        question: >
          The table counts 23 shuttle flights by launch temperature and distressed O-rings. Compare
          their joint distribution with the product of its marginal distributions.
        method: contingency
        given: {data: challenger, columns: "temperature,distress"}
        follows: b
        ask: [product, independent]
        final: [product]
        solution: [Joint and marginal distributions, The product distribution]
      f:
        question: >
          The table counts 23 shuttle flights by launch temperature and distressed O-rings. Test by
          $χ²$ whether the two are dependent, at $α = 0.05$.
        method: chi2
        given: {data: challenger, columns: "temperature,distress"}
        follows: b
        ask: [expected, statistic, df, reject]
        final: [statistic, reject]
      g:
        question: >
          The table counts 23 shuttle flights by launch temperature and distressed O-rings. Compare
          the $χ²$ test of independence with Fisher's exact test, at $α = 0.05$. You may use a
          statistics package, such as R with chisq.test and fisher.test.
        stages:
          chi2:
            title: The χ² test
            method: chi2
            given: {data: challenger, columns: "temperature,distress"}
            follows: b
            ask: [p]
            final: []
            solution: conclusions
          fisher:
            title: Fisher's test
            method: fisher
            given: {data: challenger, columns: "temperature,distress"}
            follows: b
            ask: [p_table, p_two_sided, reject_two_sided]
            final: [p_two_sided]
            solution: [The observed table, The tables with the same margins, Decision]
          trust:
            title: Which to trust
            kind: concept
            question: Then say which of the two p-values you would report, and why.
            right: Fisher's, since many expected counts are under 5
            wrong:
              That of $χ²$, since Fisher's test is for 2×2 tables only: >
                The exact test works on a table of any size. Only the one-sided version needs 2×2.
              That of $χ²$, since 23 flights are enough for the approximation: >
                What counts is the expected number in each cell, and only 2 flights had two rings
                distressed.
              The smaller one, since it is the stronger evidence: >
                Picking a test by its result makes false alarms likelier than $α$.
            hint: What does the χ² approximation need of the expected counts?
            why: >
              Only 5 flights had one ring distressed and 2 had two, so every expected count in those
              columns is under 5, wherever the cuts are. The $χ²$ distribution is then a doubtful
              approximation, even where it happens to come close. Fisher's p-value is exact.
        note: >
          Both tests assume that the intervals were fixed in advance. Cuts that were chosen by
          looking at the distress tend to make both p-values too small.
      h:
        question: >
          A shuttle is to be launched at 35 °F. A logistic model fitted to these flights gives
          distress of one O-ring or more the log-odds 15.04 − 0.2322·temperature. Find what it
          predicts.
        stages:
          model:
            method: logistic
            given: {data: challenger, columns: temperature, positive: "1,2", model: 15.04 -0.2322,
                    query: temperature=35}
            ask: [log_odds, probability]
            solution: [figures, The prediction]
          decision:
            title: The decision
            kind: concept
            question: Then decide, with your reason.
            right: Postpone, since distress is commoner in the cold and no flight was near so cold
            wrong:
              Postpone, since the flights have measured the risk at 35 °F precisely: >
                The coldest launch was at 53 °F. Any figure for 35 °F is an extrapolation.
              Launch, since no flight near 35 °F has had distress: >
                There was no such flight. A lack of data is no sign of safety.
              Launch, since distress occurred at 70 and 75 °F too, so the cold is not to blame: >
                That looks at the flights with distress alone. Compare them with those without.
            hint: Compare 35 °F with the temperatures in the table, and look at the coldest flights.
            why: >
              All 4 flights below 65 °F had distress, against 3 of the 19 warmer ones. 35 °F lies far
              outside the observed 53 to 81 °F, so any probability for it is an extrapolation. But
              the trend is for the worse, nothing shows that such a launch is safe, and a delay costs
              far less than a failure.
        note: >
          To see the model fitted: dmtutor solve logistic challenger --columns temperature
          --positive 1,2 --query temperature=35
