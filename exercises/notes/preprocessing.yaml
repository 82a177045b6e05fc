passages:
  - title: From a database to one table
    text:
      - >-
        Most methods need one table, with one row for each object. So related tables are joined. If
        one object has many related rows, these rows are first aggregated by counts, sums or means.
        If there are too many rows, take a sample, and sample each class separately if a class is
        rare. There are two ways to reduce the number of attributes. Feature extraction
        (transformation) makes new attributes, as PCA does. Feature selection keeps some of the
        original attributes.

  - title: "Feature selection: filters and wrappers"
    methods: [select]
    text:
      - list:
          - >-
            A filter method calculates a score for each attribute from the data. A useful attribute
            has a high $χ²$ with the class, a low conditional entropy and a high mutual information.
            A filter method is fast. But it misses attributes that are useful only together, as in
            XOR, and it keeps redundant attributes.
          - >-
            A wrapper method trains and tests the model on subsets of the attributes, and keeps the
            best subset. It can find useful combinations. But it is slow, because $m$ attributes
            have $2^m − 1$ non-empty subsets.
      - >-
        For this reason wrapper methods use a greedy search. Forward selection (bottom-up) starts
        with no attributes, and adds one in each step. Backward elimination (top-down) starts with
        all attributes, and removes one in each step.

  - title: Discretisation
    methods: [discretize]
    text:
      - >-
        Discretisation replaces the values of a numeric attribute by intervals. Equal width makes
        intervals of the same length, and equal frequency makes intervals with about the same number
        of rows. Both ignore the class. The methods below use the class to choose the cut points.
      - method: discretize
        given:
          data: challenger
          column: temperature
          by: entropy
          intervals: 2
        example: the best single cut point for temperature in the table “challenger”.
        worked: [conditional.1, gain.1]
        show: conclusions

  - title: "Fayyad-Irani: top-down"
    text:
      - procedure:
          - In the interval $S$, find the cut point with the lowest weighted class entropy.
          - >-
            Accept the cut point if its information gain exceeds a threshold. The threshold depends
            on the number of rows $N$ in $S$, and on their classes.
          - If the cut point is accepted, repeat these steps in both new intervals.
      - >-
        The threshold comes from the principle of minimum description length. It is the number of
        bits, per row, that are needed to describe the cut. The position of the cut needs
        $log₂(N − 1)$ bits, and the classes on its two sides need $Δ$ bits. The numbers of classes
        in $S$ and in its two parts $S₁$ and $S₂$ are $k$, $k₁$ and $k₂$.
      - method: discretize
        given:
          data: challenger
          column: temperature
          by: fayyad-irani
        formulas: [test.1.conditional, test.1.gain, test.1.delta, test.1.threshold]

  - title: "Lee-Shin: bottom-up"
    text:
      - procedure:
          - Make one interval for each distinct value.
          - >-
            For each cut point, calculate the Hellinger distance $E$ between the class distributions
            $p$ and $q$ of the two neighbouring intervals.
          - >-
            Remove the cut point with the smallest distance, and calculate the distances again.
            Repeat until the required number of intervals remains.
      - method: discretize
        given:
          data: challenger
          column: temperature
          by: lee-shin
          intervals: 3
        formulas: [distances.1]
      - Courses differ on the details of this method.

  - title: KEX and fuzzy intervals
    methods: [group]
    text:
      - procedure:
          - >-
            Label each value. If it occurs with only one class, the label is that class. If a $χ²$
            test shows that its class distribution differs from the prior distribution, the label is
            its most frequent class. Otherwise the label is “?”.
          - Join neighbouring values that have the same label into one interval.
          - If a “?” interval lies between two intervals of the same class, merge all three.
          - >-
            Join each other “?” interval to one of its neighbours, which is chosen by $χ²$. Courses
            differ on this step.
      - >-
        Fuzzy discretisation replaces the last step. The membership function of an interval is 1
        inside the interval, and decreases linearly to 0 from the end of this interval to the
        nearest end of the next interval that has a class. KEX also groups the values of a nominal
        attribute, with the same labels. Nominal values have no order, so all values with the same
        label form one group.

pitfalls:
  - >-
    Use only the training rows to select attributes and to choose cut points. Otherwise the accuracy
    on the test set tends to be too optimistic.
  - With intervals of equal width, one outlier can put almost all values into one interval.
  - The Fayyad-Irani method may accept no cut point. This is a valid result.
