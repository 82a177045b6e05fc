format: 1
exercises:
  - id: preprocessing/one-table
    title: From a database to a table
    kind: concept
    question: >-
      A bank has a table of clients and a table of their payments. A tree is to classify clients.
      How should the payments be brought in?
    right: Summarised into new columns, with one row for each client
    wrong:
      Joined on as they are, with one row for each payment:
        Busy clients would count many times, and the cases would be payments.
      Appended below the clients as further rows:
        The rows of one table must describe the same kind of thing.
      Left in their own table, for the tree to look up: A tree learner reads a single table.
    hint: What is one case here?
    why: A one-to-many relation is aggregated, by counts, sums or means, and then joined.

  - id: preprocessing/select-or-transform
    title: Two ways to fewer attributes
    kind: concept
    question: >-
      What does selecting 5 of 50 attributes offer that keeping 5 principal components does not?
    right: The other 45 need not be measured any more
    wrong:
      The 5 that remain are uncorrelated: That is true of the components.
      The 5 that remain keep the most variance possible: That is what the components do.
      No information about the class can be lost: Either way of reducing can lose some.
    hint: What goes into one component?
    why: >-
      A transformation mixes all the original attributes. Selection keeps a few, with their
      meanings.

  - id: preprocessing/fewer-rows
    title: Too many rows
    kind: concept
    question: >-
      A table of ten million rows has 0.1% frauds, and must be cut to 20,000 rows for learning to
      recognise them. Which sample suits that best?
    right: Many of the frauds, and a random part of the rest
    wrong:
      A plain random sample of all the rows: It would hold only about 20 frauds.
      The first 20,000 rows of the file:
        Files are often in order of time or place, and frauds would still be rare.
      The frauds alone, each taken twice: A classifier needs examples of both classes.
    hint: How many frauds would each sample hold?
    why: >-
      Sampling each class separately keeps enough of the rare one. The changed priors must be
      allowed for afterwards.

  - id: preprocessing/select-by-model
    title: Letting the learner judge
    kind: concept
    question: >-
      What is the approach to attribute selection called that trains and tests the model itself on
      each candidate subset?
    term: wrapper method
    wrong:
      filter: A filter scores attributes from the data alone, with no model.
    hint: The search is built around the learner.
    why: It fits the choice to the learner and sees combinations, at the price of many trainings.

  - id: preprocessing/select-filter-traits
    title: What a filter is like
    kind: concept
    question: >-
      A filter ranks attributes one by one, by $χ²$ against the class, and keeps the top few. Which
      statements are true?
    right:
      - It may keep two copies of one attribute
      - It may drop a pair that matters only together
      - Its ranking is the same for any learner
    wrong:
      It trains one model for each attribute: It computes a statistic, and trains nothing.
      It keeps the attributes with the lowest $χ²$:
        A low $χ²$ means little sign of dependence on the class.
    hint: Each attribute is scored as if the others did not exist.
    why: A filter is fast and general, but sees neither redundancy nor interaction.

  - id: preprocessing/select-entropy-direction
    title: High or low
    kind: concept
    question: A filter scores each attribute in three ways. Which scores mark a good attribute?
    right: High $χ²$, low conditional entropy, high mutual information
    wrong:
      High $χ²$, high conditional entropy, high mutual information:
        Conditional entropy is the uncertainty that is left.
      Low $χ²$, low conditional entropy, low mutual information:
        $χ²$ and mutual information are 0 for an attribute independent of the class.
      Low $χ²$, high conditional entropy, low mutual information: That describes a useless attribute.
    hint: Two of them measure dependence, and one what remains unknown.
    why: >-
      A good attribute is far from independent of the class, and leaves little uncertainty about it.

  - id: preprocessing/select-bottom-up
    title: Up from the bottom
    kind: concept
    question: How does bottom-up selection of attributes proceed?
    right: It starts with none, and adds the most helpful
    wrong:
      It starts with all, and removes the least helpful:
        That is top-down, though some notes swap the names.
      It starts with the worst, and swaps it for better ones: The subset grows. Nothing is swapped.
      It tries every subset, from the smallest upwards: That is exhaustive search.
    hint: The bottom is the empty set.
    why: Bottom-up is forward selection, and top-down is backward elimination. Both are greedy.

  - id: preprocessing/select-pair
    title: Two searches and XOR
    kind: concept
    claim: >-
      If the class is the XOR of two attributes among several, backward elimination is likelier to
      keep both than forward selection is to find them.
    right: True, removing either one hurts, while adding just one does not help
    wrong:
      True, backward elimination goes through every one of the subsets:
        It is greedy too, and tries few of them.
      False, the two searches end at the same subset from opposite ends:
        Greedy searches from different starts can end differently.
      False, forward selection adds the best pair at each of its steps:
        It adds one attribute at a time.
    hint: What does each search see at its first step?
    why: >-
      Backward elimination judges an attribute in the company of the others, so a learner that can
      express XOR shows its worth.

  - id: preprocessing/select-count
    title: The cost of trying everything
    kind: concept
    question: How many non-empty subsets would an exhaustive wrapper try for 10 attributes?
    right: 1,023
    wrong:
      55: "That is the most that forward selection tries: 10 + 9 + … + 1."
      45: That counts the pairs alone.
      3,628,800: That is 10!, the number of orders. A subset has no order.
    hint: Each attribute is either in or out.
    why: >-
      There are 2¹⁰ − 1, and each further attribute doubles the work. So greedy searches are used.

  - id: preprocessing/select-before-testing
    title: Selecting, then testing
    kind: concept
    claim: >-
      Choosing attributes on all the rows, and then cross-validating the model on the same rows,
      tends to give too good an estimate.
    right: True, the test folds have already influenced the choice
    wrong:
      True, a model with fewer attributes always overfits more:
        Fewer attributes usually overfit less. The fault is the leak.
      False, each model is tested on rows it was not trained on:
        The selection is part of the training, and it saw those rows.
      False, a filter trains no model and so cannot leak:
        A filter reads the classes, which is enough.
    hint: Did anything look at the test rows' classes?
    why: >-
      Among many attributes some fit the sample by chance. Repeat the selection inside each training
      fold.

  - id: preprocessing/discretize-methods
    title: Five ways to cut
    kind: concept
    question: Match each method of discretisation with how it works.
    pairs:
      Equal width: Cuts the range into pieces of one length
      Equal frequency: Gives each interval about as many rows
      Fayyad-Irani: Splits recursively while the gain pays for the cut
      Lee-Shin: Merges the most similar neighbours, again and again
      KEX: Labels values by class, and joins runs of one label
    hint: Two ignore the class, one works top-down and two bottom-up.
    why: The last three use the class, and so put cuts where its distribution changes.

  - id: preprocessing/discretize-outlier
    title: One value far out
    kind: concept
    question: >-
      Ninety-nine values lie between 0 and 10, and one is 1,000. What do four intervals of equal
      width give?
    right: One with 99 values, two empty, and one with the outlier
    wrong:
      Four with 25 values each: That is equal frequency.
      Three that share the 99 values, and one that holds the outlier:
        The cuts depend on the range alone, and fall near 250, 500 and 750.
      Four whose cuts lie where the class changes: Equal width never looks at the class.
    hint: How wide is each interval?
    why: >-
      Each is about 250 wide, so almost all the information is lost. Equal frequency resists
      outliers.

  - id: preprocessing/numbers-to-intervals
    title: Fewer values
    kind: concept
    about: discretize
    course: [prague, szczecin]
    question: >-
      What is the name for replacing a numeric attribute by a few intervals, so that it can be
      treated as nominal?
    term: discretisation
    hint: The result is the opposite of continuous.
    why: Methods such as ID3, Apriori and the $χ²$ test need a small number of values.

  - id: preprocessing/discretize-best-cut
    title: Fayyad and Irani's cut
    kind: concept
    question: Which cut of an interval does the Fayyad-Irani method consider making?
    right: The one that lowers the weighted class entropy most
    wrong:
      The one that raises the weighted class entropy most:
        Some notes say so, but no cut raises it. The gain is a fall.
      The one that leaves equally many rows on each side:
        That is the median, which ignores the class.
      The one in the widest gap between two values: A wide gap may lie inside one class.
    hint: It is the choice that a decision tree would make.
    why: >-
      The best cut has the greatest information gain. If it is accepted, both halves are treated in
      the same way.

  - id: preprocessing/discretize-threshold
    title: What the threshold is for
    kind: concept
    question: >-
      Fayyad-Irani accepts a cut only if its gain exceeds $(log₂(N − 1) + Δ)/N$. What does that
      threshold stand for?
    right: The bits needed to describe the cut, for each row
    wrong:
      The critical value of a $χ²$ test at 5%: No significance level enters it.
      The gain of the cut that was made one level higher: Each interval is judged on its own rows.
      The number of intervals that the user asked for: The method finds that number by itself.
    hint: N rows have N − 1 gaps in which a cut could lie.
    why: >-
      By minimum description length, a cut must save more bits on the classes than it costs to
      state. Making no cut is a valid result.

  - id: preprocessing/discretize-lee-shin
    title: Lee and Shin's merging
    kind: concept
    question: Order the steps of Lee-Shin discretisation.
    order:
      - Sort the values
      - Give each distinct value its own interval
      - Score each cut by how the classes differ across it
      - Remove the cut with the lowest score
      - Rescore, and repeat until few enough intervals remain
    hint: It works bottom-up.
    why: >-
      Merging the neighbours whose class distributions are most alike loses the least information
      about the class.

  - id: preprocessing/discretize-hellinger
    title: Plus or minus
    kind: concept
    question: >-
      Some notes give Lee-Shin's score as $√Σ (√p_t + √q_t)²$, for the class shares $p$ and $q$ on the two
      sides of a cut. What shows that the plus must be a minus?
    right: Identical distributions would get the highest score
    wrong:
      The sum under the root could turn out negative: A sum of squares never is, with either sign.
      Swapping the two sides would change the score: It is symmetric with either sign.
      The score would be the same for every cut: It ranges from √2 to 2.
    hint: What should a distance be when p = q?
    why: >-
      With the minus it is the Hellinger distance, which is 0 for equal distributions. With the plus
      they would score 2, the maximum.

  - id: preprocessing/discretize-kex-labels
    title: KEX's labels
    kind: concept
    question: >-
      In KEX, a value occurs with several classes, in shares that a $χ²$ test cannot tell from those
      of the whole data. How is it labelled?
    right: With a question mark
    wrong:
      With its most frequent class: That needs a significant difference from the prior shares.
      With the most frequent class overall:
        That would claim information that the value does not give.
      It is deleted with its rows: It stays, and is later joined to a neighbouring interval.
    hint: Does this value say anything about the class?
    why: >-
      A value gets a class if it is pure or differs significantly from the priors. Otherwise it is
      undecided.

  - id: preprocessing/discretize-fuzzy
    title: Soft edges
    kind: concept
    question: >-
      In fuzzy discretisation, an undecided stretch from 36 to 39 lies between the intervals “low”
      and “high”. Where does the value 37 belong?
    right: To low by 2/3, and to high by 1/3
    wrong:
      To low by 1/3, and to high by 2/3: It is nearer to low, so it belongs there more.
      To each of them by 1/2: That is true only at the middle, 37.5.
      Wholly to low, which is nearer: That is a crisp cut.
    hint: Each membership falls linearly from 1 to 0 across the stretch.
    why: >-
      Low has (39 − 37)/3 and high has (37 − 36)/3. A small change in the value then makes only a
      small change in the result.

  - id: preprocessing/group-nominal
    title: Grouping names
    kind: concept
    question: >-
      How does KEX's grouping of a nominal attribute differ from its discretisation of a numeric
      one?
    right: Values are joined by label, wherever they stand
    wrong:
      Values are joined with their neighbours in the alphabet: The order of names means nothing.
      The class is not used to label the values: The labelling is the same, by class and $χ²$.
      Values of similar frequency are joined: What counts is which class a value points to.
    hint: What do numbers have that names lack?
    why: >-
      With no order there are no neighbours, so there is one group for each class, and one for “?”.

  - id: preprocessing/select-in-words
    title: Filters and wrappers
    kind: concept
    question: >-
      Describe the ways to reduce the number of attributes, with their strengths and weaknesses.
    points:
      - Transformation makes new attributes, as PCA does; selection keeps some of the old ones.
      - A filter scores each attribute from the data, for example by $χ²$ or entropy.
      - A filter is quick, but misses combinations and redundancy.
      - A wrapper tests the model on subsets, which sees combinations but is costly.
      - >-
        As subsets are too many, it searches greedily: bottom-up by adding, or top-down by removing.
    hint: Make two distinctions, and then name two directions of search.
    why: >-
      The choice is between the cost of the search and how well it sees attributes working together.
