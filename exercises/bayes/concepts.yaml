format: 1
exercises:
  - id: bayes/naive-assumption
    title: What is naive
    kind: concept
    about: naive-bayes
    question: What does the naive Bayes classifier assume?
    right: Within each class, the attributes are independent
    wrong:
      Over the whole data, the attributes are independent:
        Some notes say so, but attributes that both reflect the class are usually dependent overall.
      Each attribute is independent of the class: Then the attributes would be of no use.
      Before any evidence, the classes are equally likely:
        The priors are estimated from the class counts.
    hint: Which probability is written as a product?
    why: >-
      It takes $P(x₁, …, x_m | c)$ to be the product of the $P(x_j | c)$, which is independence given
      the class.

  - id: bayes/naive-steps
    title: Classifying a case
    kind: concept
    about: naive-bayes
    question: Order the steps of naive Bayes, from the training table to the posteriors.
    order:
      - Count the classes, and the values within each class
      - Turn the counts into priors and likelihoods
      - Multiply each prior by the likelihoods of the case's values
      - Divide each product by the sum of them all
    hint: Training is counting.
    why: Training estimates P(value | class). Bayes' rule turns that round into P(class | values).

  - id: bayes/naive-denominator
    title: Skipping the division
    kind: concept
    about: naive-bayes
    claim: Naive Bayes can find the most probable class without working out $P(x)$.
    right: True, it is the same divisor for every class
    wrong:
      True, it equals 1 once $x$ has been observed:
        $P(x)$ is the chance of such a case beforehand, the sum of the scores.
      False, the scores do not add up to 1 without it: They do not, but their order is the same.
      False, it carries the prior of each class:
        The prior is a factor of the score. $P(x)$ names no class.
    hint: Does dividing by it change which score is largest?
    why: >-
      The scores $P(c)·Π P(x_j | c)$ are proportional to the posteriors. Divide only if probabilities
      are wanted.

  - id: bayes/naive-zero-count
    title: A value never seen
    kind: concept
    about: naive-bayes
    question: >-
      No training patient with reduced tears wears soft lenses. With no smoothing, what does naive
      Bayes give for soft lenses when tears are reduced?
    right: Zero, whatever the other attributes say
    wrong:
      A small value, which other attributes can outweigh:
        That is what smoothing gives. A product with a zero stays zero.
      The prior of soft lenses, as evidence is lacking:
        The count 0 is taken as evidence that it is impossible.
      The value from the other attributes alone:
        An attribute is skipped when the query lacks it, and not when its count is 0.
    hint: The likelihoods are multiplied.
    why: One zero likelihood vetoes the class. That is a strong claim to rest on five patients.

  - id: bayes/naive-add-one
    title: A cure for zeros
    kind: concept
    about: naive-bayes
    question: What is the name for adding 1 to every count before the likelihoods are estimated?
    term:
      - Laplace smoothing
      - smoothing
      - vyhlazování
      - vyhlazení
      - wygładzanie
    hint: It is named after a French mathematician.
    why: >-
      The estimate becomes (count + 1)/(class size + number of values), which is never 0 and still
      sums to 1.

  - id: bayes/naive-copy
    title: A duplicated column
    kind: concept
    about: naive-bayes
    question: A column is accidentally included twice in a naive Bayes model. What is the effect?
    right: Its evidence is counted double
    wrong:
      None, as the copy adds no information:
        The model cannot know that, since it assumes independence.
      Its evidence is shared between the two:
        A regression might share a weight. Here each column is estimated alone.
      The posteriors no longer sum to 1: They are still divided by their sum.
    hint: Write out the product.
    why: >-
      Its likelihood is squared, so the posteriors lean too far its way. Strongly dependent
      attributes do the same in part.

  - id: bayes/naive-works
    title: Wrong, yet useful
    kind: concept
    about: naive-bayes
    question: Why does naive Bayes often classify well even where its assumption is false?
    right: The right class need only come out top
    wrong:
      Its probabilities become exact with enough rows:
        More data sharpen the factors, but the product stays the wrong model.
      Normalising the scores takes the dependence out: That divides all scores by one number.
      It learns the dependences from the joint counts: It never counts two attributes together.
    hint: What does a decision need from the posteriors?
    why: >-
      The probabilities may be far off while their order is right. And its few parameters can be
      estimated from little data.

  - id: bayes/naive-in-words
    title: Naive Bayes in words
    kind: concept
    about: naive-bayes
    question: "Describe the naive Bayes classifier: its training, its use and its weak points."
    points:
      - Training estimates $P(c)$ and each P(value | c) by counting.
      - It assumes that the attributes are independent given the class.
      - A case's score is $P(c)$ times the product of its likelihoods; the highest wins.
      - Dividing by the sum of the scores gives the posteriors.
      - A zero count wipes a class out, which Laplace smoothing prevents.
      - The assumption is usually false, yet the decisions are often good.
    hint: Start from Bayes' rule, and say what is simplified.
    why: >-
      The assumption replaces one huge table of joint probabilities by a small one for each
      attribute.

  - id: bayes/zero-rule-baseline
    title: An impressive accuracy
    kind: concept
    question: >-
      A classifier is right on 94% of the cases, and 95% of the cases belong to one class. How good
      is that accuracy?
    right: Worse than that of ignoring the attributes
    wrong:
      Good, as it is far above the 50% of a coin: The baseline is the largest class, and not a coin.
      Good, as it must be finding most of the rare class:
        It could miss every rare case and still score 94%.
      As good as can be, since 95% is the upper limit: 95% is what comes free. The limit is 100%.
    hint: What would Zero Rule score?
    why: >-
      Always naming the majority class is right 95% of the time. An accuracy means little until it
      is set against that.

  - id: bayes/zero-rule-matching
    title: Guessing blind
    kind: concept
    question: >-
      Two classes have the probabilities 0.7 and 0.3, and nothing is measured. Which way of guessing
      is right most often?
    right: Naming the first class every time
    wrong:
      Naming the first class 70% of the time: That is right 0.7² + 0.3² = 58% of the time.
      Naming each class half of the time: That is right 50% of the time.
      Any way at all, as the guess is blind: The chance $Σ p_i·q_i$ depends on the guessing shares $q$.
    hint: The chance of being right is Σ p_i·q_i.
    why: >-
      A weighted mean of the $p_i$ is at most the largest, 0.7, and reaches it with all the weight on
      that class.

  - id: bayes/zero-rule-use
    title: The worth of Zero Rule
    kind: concept
    claim: Zero Rule can have a high accuracy and still be of no practical use.
    right: True, it never detects a case of a rarer class
    wrong:
      True, it overfits the attributes of its training rows: It uses no attributes.
      False, a high accuracy means few costly errors:
        The rare class, such as an illness, is often the costly one to miss.
      False, its accuracy is at most one over the number of classes:
        That is its least possible accuracy on the training rows.
    hint: Think of screening for a rare illness.
    why: It gives everyone the same answer, so it serves only as a baseline for other classifiers.

  - id: bayes/bayes-net-parts
    title: What a network is made of
    kind: concept
    question: What is stored at a node of a Bayesian network?
    right: Its distribution for each combination of its parents' values
    wrong:
      Its distribution for each combination of its children's values:
        The tables follow the arrows, from parents to child.
      One weight for each arrow that comes in:
        That is a neuron. A table can express any interplay of the parents.
      Its joint distribution with all the other nodes: The network exists to avoid that table.
    hint: The joint distribution is a product with one factor for each node.
    why: The graph is directed and acyclic, and $P(x₁, …, x_n) = Π P(x_i | parents of x_i)$.

  - id: bayes/bayes-net-size
    title: Counting parameters
    kind: concept
    question: >-
      A network of yes-or-no variables has the arrows $A → C$ and $B → C$. How many independent numbers
      do its tables hold?
    right: 6
    wrong:
      7:
        That is the full joint distribution, 2³ − 1, which does not use the independence of A and B.
      3: C needs a number for each combination of its parents.
      12: That counts each probability and its complement.
    hint: A node with k such parents needs 2^k numbers.
    why: A and B need one each, and C needs four.

  - id: bayes/bayes-net-directions
    title: Kinds of inference
    kind: concept
    question: In the network rain → wet grass ← sprinkler, match each question with its kind.
    pairs:
      P(wet | rain): Causal, or top-down
      P(rain | wet): Diagnostic, or bottom-up
      P(rain | wet, sprinkler): Between causes of one effect
      $P(rain)$: A prior, with no evidence
    hint: See whether the evidence lies above or below what is asked.
    why: >-
      Causal inference follows the arrows. Diagnostic inference goes against them, by Bayes' rule.

  - id: bayes/bayes-net-rival-causes
    title: Two causes of one effect
    kind: concept
    question: >-
      Burglaries and earthquakes are independent and rare, and either sets off an alarm. The alarm
      rings, and then you learn of an earthquake. What does that news do to the probability of a
      burglary?
    right: It lowers it, as the alarm is accounted for
    wrong:
      It leaves it, as the two are independent:
        They are independent only while their common effect is unknown.
      It raises it, as there is now more evidence: The evidence is for the rival cause.
      It makes it zero, as the cause has been found:
        Both can happen at once. It falls to about its prior.
    hint: Why did you suspect a burglary in the first place?
    why: "This is explaining away: observing a common effect makes its causes dependent."

  - id: bayes/bayes-net-naive
    title: Naive Bayes as a network
    kind: concept
    question: Which Bayesian network is the naive Bayes classifier?
    right: An arrow from the class to each attribute
    wrong:
      An arrow from each attribute to the class:
        That makes the attributes independent overall, and needs one huge table at the class.
      A chain through the attributes to the class: That links attributes directly to one another.
      The class and the attributes with no arrows:
        Then the attributes would say nothing of the class.
    hint: Its tables are P(c) and P(x_j | c).
    why: >-
      The class is the only parent of every attribute, so the attributes are independent given the
      class.

  - id: bayes/bayes-learn-cases
    title: Four situations
    kind: concept
    question: Match each situation in learning a Bayesian network with its method.
    pairs:
      Structure known, all values observed: Count relative frequencies
      Structure known, some values hidden: EM or gradient ascent on the tables
      Structure unknown, all values observed: Search over graphs, scoring each by counts
      Structure unknown, some values hidden: Search over graphs, with EM inside
    hint: Hidden values call for iteration, and an unknown graph for search.
    why: >-
      With everything known, the maximum-likelihood tables are shares of counts, as in naive Bayes.
      Each unknown adds a layer of work.

  - id: bayes/bayes-learn-em-round
    title: A round of EM
    kind: concept
    question: Order the steps of EM for a network with hidden values.
    order:
      - Guess the tables
      - Infer the probabilities of each row's hidden values
      - Add those up into expected counts
      - Turn the counts into new tables
      - Repeat until the tables stop changing
    hint: Inference needs tables, and tables need counts.
    why: >-
      The E step fills the gaps with probabilities, and the M step takes the maximum-likelihood
      estimate as if they were counts.

  - id: bayes/bayes-learn-em-promise
    title: What EM guarantees
    kind: concept
    question: What is guaranteed of each round of EM?
    right: The likelihood of the observed data does not fall
    wrong:
      The tables move closer to the global maximum:
        It may be climbing to a local one, depending on its start.
      More of the hidden values are guessed correctly:
        The hidden values are never seen, and EM gives them only probabilities.
      Arrows that the data do not support are removed: The graph is given and stays as it is.
    hint: It is a kind of hill climbing.
    why: >-
      Like gradient ascent, it climbs the probability of what was observed, towards a fixed point
      that need not be the best.

  - id: bayes/bayes-learn-structure
    title: The likeliest graph
    kind: concept
    claim: >-
      The structure of a Bayesian network should be chosen by the likelihood of the training data
      alone.
    right: False, an added arrow never lowers it, so a full graph wins
    wrong:
      True, the true graph gives the data the highest likelihood:
        A graph with extra arrows fits the sample at least as well.
      True, there are few enough graphs to try every one:
        Their number grows faster than exponentially.
      False, it always favours the graph with no arrows:
        That graph fits worst, or at best equally well.
    hint: What does one more parent do to the fit?
    why: >-
      Likelihood alone overfits. Scores such as MDL charge for parameters, and the search is
      heuristic because graphs are so many.

  - id: bayes/kalman-trust
    title: Prediction against measurement
    kind: concept
    question: >-
      In a Kalman filter, the sensor's noise is far greater than the uncertainty of the prediction.
      What does the update do?
    right: It stays close to the prediction
    wrong:
      It jumps close to the measurement:
        That happens when the sensor is the more certain of the two.
      It takes the midpoint of the two: That needs equal variances.
      It makes the estimate's variance larger:
        Even a poor measurement lowers it a little. It is the prediction step that raises it.
    hint: The gain is K = P/(P + R), where R is the sensor's variance.
    why: $K$ is near 0, so $x + K·(z − x)$ hardly moves. Each source is weighted by its certainty.
