format: 1
exercises:
  - id: preprocessing/one-table
    title: From a database to one table
    kind: concept
    question: >-
      A bank has a table of clients and a table of their payments. It wants a decision tree that
      classifies clients. How should the payments be prepared?
    right: Aggregate them into new attributes, with one row for each client
    wrong:
      Join them to the clients, with one row for each payment: >-
        The tree would then classify payments, and a client with many payments would be counted many
        times.
      Keep the last payment of each client, and delete the other payments:
        This gives one row for each client, but it loses most of the information about the payments.
      Leave them in their own table, linked by a foreign key:
        A decision tree is learnt from a single table, so it cannot follow a foreign key.
    hint: What must one row of the training table describe?
    why: >-
      One client has many payments. So the payments are first aggregated by counts, sums or means,
      and the results are joined to the table of clients.

  - id: preprocessing/select-or-transform
    title: Feature selection or feature extraction
    kind: concept
    question: >-
      A table has 50 attributes. What is an advantage of selecting 5 attributes over keeping 5
      principal components?
    right: The other 45 do not have to be measured
    wrong:
      The 5 attributes are uncorrelated:
        Principal components are uncorrelated. Selected attributes may be correlated.
      The 5 attributes keep as much variance as possible:
        It is the principal components that keep as much variance as possible.
      No information about the class can be lost: Both methods can lose information about the class.
    hint: Which of the original attributes are needed to calculate one principal component?
    why: >-
      A principal component is a linear combination of all the original attributes. Feature
      selection keeps only a few attributes, and they keep their meaning.

  - id: preprocessing/fewer-rows
    title: Sampling with a rare class
    kind: concept
    question: >-
      A table has ten million rows, and 0.1% of them are frauds. A classifier for frauds can be
      trained on only 20,000 rows. Which sample is best?
    right: Many frauds, plus randomly chosen rows that are not frauds
    wrong:
      A simple random sample of all the rows: This sample would contain only about 20 frauds.
      A sample with about the same class proportions as the whole table:
        With the same proportions, the sample would contain only about 20 frauds.
      The 10,000 frauds, each used twice: A classifier needs rows of both classes.
    hint: Calculate how many frauds and how many other rows each sample would contain.
    why: >-
      Sampling each class separately keeps enough rows of the rare class. It changes the prior
      probabilities, so the predicted probabilities must be corrected afterwards.

  - id: preprocessing/select-by-model
    title: Selecting attributes with the model
    kind: concept
    question: >-
      One approach to feature selection trains and tests the model on each candidate subset of
      attributes. What is this approach called?
    term: wrapper method
    wrong:
      filter:
        A filter method calculates a score for each attribute from the data. It trains no model.
    hint: >-
      The search is built around the learning algorithm. The name comes from a verb for putting one
      thing around another.
    why: >-
      A wrapper method chooses attributes that suit the model, and it can find useful combinations.
      It is slow, because it trains the model many times.

  - id: preprocessing/select-filter-traits
    title: The properties of a filter method
    kind: concept
    question: >-
      A filter method calculates $χ²$ between each single attribute and the class, and keeps the
      best few attributes. Which statements are true?
    right:
      - It may keep two copies of the same attribute
      - It may drop two attributes that are useful only together
      - Its result does not depend on the learning algorithm
    wrong:
      It trains one model for each attribute:
        A filter method calculates a statistic. It trains no model.
      It may keep an attribute because its $χ²$ is low: >-
        A low $χ²$ means little evidence that the class depends on the attribute. The filter keeps
        high values.
    hint: The score of an attribute does not depend on the other attributes.
    why: >-
      A filter method is fast and works with any model. But when it scores single attributes, it
      cannot detect redundant attributes or interactions.

  - id: preprocessing/select-entropy-direction
    title: High or low scores
    kind: concept
    question: >-
      A filter method calculates three scores for an attribute and the class. Which scores show that
      the attribute is useful?
    right: High $χ²$, low conditional entropy, high mutual information
    wrong:
      High $χ²$, high conditional entropy, high mutual information: >-
        The conditional entropy is the uncertainty about the class that remains, so it should be
        low.
      Low $χ²$, low conditional entropy, high mutual information: >-
        The statistic $χ²$ is 0 when the attribute and the class are independent in the table, so it
        should be high.
      Low $χ²$, high conditional entropy, low mutual information:
        These scores describe an attribute that says little about the class.
    hint: >-
      Two of the scores measure dependence. One measures the uncertainty that remains when the
      attribute is known.
    why: >-
      The class depends strongly on a useful attribute, so $χ²$ and the mutual information are high.
      Little uncertainty about the class remains, so the conditional entropy is low.

  - id: preprocessing/select-bottom-up
    title: Bottom-up selection
    kind: concept
    question: How does bottom-up selection of attributes work?
    right: It starts with the empty set, and adds the most useful attribute
    wrong:
      It starts with the full set, and removes the least useful attribute:
        This is top-down selection. Some course notes exchange the two names by mistake.
      It starts with a random set, and exchanges one attribute at a time:
        Bottom-up selection only adds attributes. It never exchanges them.
      It tests every subset, from the smallest to the largest:
        Testing every subset is exhaustive search. Bottom-up selection tests only a few subsets.
    hint: “Bottom” means the smallest subset, and “top” means the largest. The search is greedy.
    why: >-
      Bottom-up selection is also called forward selection, and top-down selection is called
      backward elimination. Both are greedy searches.

  - id: preprocessing/select-pair
    title: Greedy selection and XOR
    kind: concept
    claim: >-
      The class is the XOR of two attributes, and there are several other attributes. Backward
      elimination is more likely than forward selection to end with both attributes.
    right: True, an input of XOR is useful only together with the other input
    wrong:
      True, backward elimination tests nearly all the possible subsets:
        Backward elimination is also greedy, and tests only a few subsets.
      False, the two searches usually end with the same subset:
        Greedy searches that start from different subsets can end with different subsets.
      False, forward selection adds the best pair of attributes in each step:
        Forward selection adds one attribute in each step.
    hint: Which subsets does each search test in its first step?
    why: >-
      Forward selection first tests each attribute alone, and one input of XOR alone does not help.
      Backward elimination starts with both inputs. If the model can represent XOR, removing either
      input lowers the accuracy.

  - id: preprocessing/select-count
    title: The cost of exhaustive search
    kind: concept
    question: >-
      A wrapper method tests every non-empty subset of 10 attributes. How many subsets does it test?
    right: 1,023
    wrong:
      55: This is $10 + 9 + … + 1$, the largest number of subsets that forward selection tests.
      45: This is only the number of subsets with two attributes.
      3,628,800: This is $10!$, the number of orders of the attributes. A subset has no order.
    hint: Each attribute is either in the subset or not in it.
    why: >-
      There are $2¹⁰ − 1$ non-empty subsets, and each further attribute about doubles the number.
      For this reason wrapper methods use a greedy search.

  - id: preprocessing/select-before-testing
    title: Selection before cross-validation
    kind: concept
    claim: >-
      Attributes are selected on all the rows, and then the model is cross-validated on the same
      rows. The estimated accuracy tends to be too high.
    right: True, the test rows already influenced which attributes were selected
    wrong:
      True, a model with fewer attributes usually overfits more: >-
        A model with fewer attributes usually overfits less. The problem is that the selection used
        the test rows.
      False, each model is tested on rows that it was not trained on:
        The selection is part of the training, and it used the test rows.
      False, selection trains no model, so it cannot overfit: >-
        Even a filter method uses the classes of the test rows, and this is enough to bias the
        estimate.
    hint: Did any step before the test use the classes of the test rows?
    why: >-
      Among many attributes, some agree with the class in the sample only by accident. To get a fair
      estimate, repeat the selection on the training rows of each fold.

  - id: preprocessing/discretize-methods
    title: Five methods of discretisation
    kind: concept
    question: Match each method of discretisation with its description.
    pairs:
      Equal width: Divides the range into intervals of the same length
      Equal frequency: Puts about the same number of rows into each interval
      Fayyad-Irani: Splits recursively while the information gain exceeds a threshold
      Lee-Shin: Repeatedly merges the two most similar neighbouring intervals
      KEX: Labels each value with a class, and joins neighbours with the same label
    hint: >-
      Two methods ignore the class. Of the other three, one works top-down and two work bottom-up.
    why: >-
      Equal width and equal frequency ignore the class. Fayyad-Irani, Lee-Shin and KEX put cut
      points where the class distribution changes.

  - id: preprocessing/discretize-outlier
    title: Equal width and an outlier
    kind: concept
    question: >-
      An attribute has 99 values between 0 and 10, and one value of 1,000. It is divided into four
      intervals of equal width. How many values do the intervals contain?
    right: 99, 0, 0 and 1
    wrong:
      25, 25, 25 and 25: This is the result of equal frequency, not of equal width.
      33, 33, 33 and 1:
        The cut points depend only on the whole range. They lie near 250, 500 and 750.
      25, 25, 25 and 24: >-
        Equal width does not remove the outlier. The range includes 1,000, so each interval is about
        250 wide.
    hint: Divide the range of the values by 4 to get the width of an interval.
    why: >-
      Each interval is about 250 wide, so the first interval contains all values except the outlier.
      Equal frequency is much less sensitive to outliers.

  - id: preprocessing/numbers-to-intervals
    title: From numbers to intervals
    kind: concept
    about: discretize
    course: [prague, szczecin]
    question: >-
      A numeric attribute is replaced by a few intervals, so that it can be used as a nominal
      attribute. What is this called?
    term: discretisation
    hint: The name comes from the adjective that is the opposite of “continuous”.
    why: >-
      Discretisation is needed because methods such as ID3, Apriori and the $χ²$ test work with a
      small number of values.

  - id: preprocessing/discretize-best-cut
    title: The cut point of Fayyad-Irani
    kind: concept
    question: Which cut point of an interval does the Fayyad-Irani method choose as its candidate?
    right: The one with the lowest weighted class entropy
    wrong:
      The one with the highest weighted class entropy: >-
        Some course notes say this by mistake. The information gain is a decrease in entropy, so the
        entropy must be low.
      The one with about the same number of rows on each side:
        This cut point is the median, which ignores the class.
      The one with the widest gap between the rows on each side:
        The rows on both sides of a wide gap may have the same class.
    hint: A decision tree chooses the threshold of a numeric attribute in the same way.
    why: >-
      The lowest weighted class entropy gives the highest information gain. If the cut point is
      accepted, the method is repeated on both new intervals.

  - id: preprocessing/discretize-threshold
    title: The threshold of Fayyad-Irani
    kind: concept
    question: >-
      The Fayyad-Irani method accepts a cut point only if its information gain exceeds
      $(log₂(N − 1) + Δ)/N$. What does this threshold mean?
    right: How many bits per row are needed to describe a cut point
    wrong:
      The critical value of a $χ²$ test: The threshold does not use a significance level.
      The information gain of the previous cut:
        The threshold is calculated only from the rows of the current interval.
      The class entropy, per row, that remains after the cut: >-
        The remaining entropy is already part of the gain. The threshold is the cost of making the
        cut.
    hint: Between $N$ rows there are $N − 1$ possible cut points. What does $log₂(N − 1)$ measure?
    why: >-
      The method uses the principle of minimum description length. A cut must save more bits in
      describing the classes than are needed to describe the cut. The method may accept no cut at
      all.

  - id: preprocessing/discretize-lee-shin
    title: The steps of Lee-Shin
    kind: concept
    question: >-
      Put the steps of Lee-Shin discretisation in order, from the start to the end of the first
      merge.
    order:
      - Make one interval for each distinct value
      - Find the class distribution of each interval
      - Calculate Hellinger distances
      - Choose one cut point
      - Merge two intervals
    hint: The method works bottom-up. The Hellinger distance compares two probability distributions.
    why: >-
      The method removes the cut point between the two neighbouring intervals whose class
      distributions are most similar. It repeats this until the required number of intervals
      remains.

  - id: preprocessing/discretize-hellinger
    title: The sign in the Hellinger distance
    kind: concept
    question: >-
      Some course notes give the Lee-Shin score as $√Σ (√p_t + √q_t)²$, where $p$ and $q$ are the
      class distributions on the two sides of a cut point. Why must the plus sign be a minus sign?
    right: With plus, equal distributions would get the highest score
    wrong:
      With plus, the score could be infinite: With plus, the score is at most 2.
      With plus, exchanging $p$ and $q$ would change the score:
        The score is symmetric in $p$ and $q$ with either sign.
      With plus, all cut points would get the same score:
        With plus, the score varies between $√2$ and 2.
    hint: What should a distance be when $p = q$? Calculate the given formula for this case.
    why: >-
      With minus, the score is the Hellinger distance, which is 0 for equal distributions. With
      plus, equal distributions would get 2, which is the maximum.

  - id: preprocessing/discretize-kex-labels
    title: The labels of KEX
    kind: concept
    question: >-
      In KEX, a value occurs with several classes. By a $χ²$ test, its class distribution does not
      differ significantly from that of the whole table. Which label does the value get?
    right: The label “?”, for an undecided value
    wrong:
      The most frequent class of the value:
        A value gets its most frequent class only if the difference is significant.
      The most frequent class of the whole table: >-
        This label would say that the value indicates a class, but the test found no evidence for
        that.
      The label of the previous value:
        Each value is labelled only from its own rows. Neighbours are joined in a later step.
    hint: Does this value give any information about the class?
    why: >-
      A value is labelled with a class if it occurs with only that class, or if its class
      distribution differs significantly from the prior distribution. Otherwise it gets the label
      “?”.

  - id: preprocessing/discretize-fuzzy
    title: Fuzzy intervals
    kind: concept
    question: >-
      In fuzzy discretisation, the interval “low” ends at 36, the interval “high” begins at 39, and
      the values between them are undecided. What are the degrees of membership of the value 37?
    right: 2/3 in “low” and 1/3 in “high”
    wrong:
      1/3 in “low” and 2/3 in “high”:
        The value 37 is nearer to “low”, so its membership in “low” must be the larger one.
      1/2 in “low” and 1/2 in “high”: The memberships are equal only at the midpoint, 37.5.
      1 in “low” and 0 in “high”:
        This is the result of an ordinary (crisp) cut point, not of fuzzy intervals.
    hint: From 36 to 39, the membership in “low” decreases linearly from 1 to 0.
    why: >-
      The membership in “low” is $(39 − 37)/3$, and in “high” it is $(37 − 36)/3$. So a small change
      of the value causes only a small change of the memberships.

  - id: preprocessing/group-nominal
    title: Grouping nominal values
    kind: concept
    question: >-
      KEX can group the values of a nominal attribute. Which values does it put into one group?
    right: Those whose labels are equal, in whatever order
    wrong:
      Values with the same label that are neighbours: >-
        Only numeric values must be neighbours. Nominal values have no order, so they have no
        neighbours.
      Values that occur in about the same number of rows:
        KEX groups values by the classes of their rows, not by their frequency.
      Values that are too rare for the $χ²$ test: >-
        Some other methods put rare values into one group. KEX labels a rare value with a class if
        it occurs with only that class.
    hint: >-
      KEX first labels the values, as it does for a numeric attribute. Do nominal values have an
      order?
    why: >-
      Nominal values have no order, so any values with the same label can be joined. There is at
      most one group for each class, and one group for the label “?”.

  - id: preprocessing/select-in-words
    title: Filters and wrappers in words
    kind: concept
    question: >-
      Describe the ways to reduce the number of attributes, with their advantages and disadvantages.
    points:
      - >-
        Feature extraction (transformation) makes new attributes, as PCA does. Feature selection
        keeps some of the original attributes.
      - >-
        A filter method calculates a score for each attribute from the data, such as $χ²$ or the
        conditional entropy.
      - A filter method is fast, but it misses useful combinations and keeps redundant attributes.
      - >-
        A wrapper method tests the model on subsets of attributes. It can find combinations, but it
        is slow.
      - >-
        There are too many subsets, so the search is greedy: bottom-up adds attributes, and top-down
        removes them.
    hint: >-
      First compare extraction with selection. Then compare the two kinds of selection, and name the
      two directions of search.
    why: >-
      Methods that test combinations of attributes can find better subsets, but they need much more
      computation.
