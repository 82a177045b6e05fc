format: 1
exercises:
  - id: bayes/naive-assumption
    title: The assumption of naive Bayes
    kind: concept
    about: naive-bayes
    question: What does the naive Bayes classifier assume?
    right: The attributes are independent within each class
    wrong:
      The attributes are independent in the whole table: >-
        Some course notes say this. But two attributes that both depend on the class are usually
        dependent in the whole table.
      Each attribute is independent of the class:
        Then the attributes would give no information about the class.
      The classes have the same prior probability:
        The prior probabilities are estimated from the class counts, and they may differ.
    hint: Which probability does the classifier write as a product? Look at its condition.
    why: >-
      The classifier assumes that $P(x₁, …, x_m | c) = Π P(x_j | c)$. This is conditional
      independence of the attributes, given the class $c$.

  - id: bayes/naive-steps
    title: The steps of naive Bayes
    kind: concept
    about: naive-bayes
    question: >-
      Naive Bayes starts from a training table, and finds the posterior probabilities for a new row.
      Put the steps in order.
    order:
      - Count rows
      - Estimate the prior and the conditional probabilities
      - Multiply probabilities
      - Normalise
    hint: >-
      Bayes' rule has a product in its numerator. Its denominator is the sum of these products over
      the classes.
    why: >-
      Counts give the estimates of $P(c)$ and $P(x_j | c)$. Their product is the score of the class
      $c$. Dividing each score by the sum of the scores gives $P(c | x)$.

  - id: bayes/naive-denominator
    title: The denominator of Bayes' rule
    kind: concept
    about: naive-bayes
    claim: Naive Bayes can find the most probable class of a row $x$ without calculating $P(x)$.
    right: True, $P(x)$ is the same for every class
    wrong:
      True, $P(x)$ equals 1 after $x$ has been observed: >-
        $P(x)$ is the probability of these values before they are observed. It is the sum of the
        scores.
      False, without $P(x)$ the scores do not add up to 1: >-
        The scores do not add up to 1, but they are in the same order as the posterior
        probabilities.
      False, $P(x)$ contains the prior probability of the class: >-
        The prior probability is already a factor of each score. $P(x)$ does not depend on which
        class is scored.
    hint: Can dividing by $P(x)$ change which score is the largest?
    why: >-
      The scores $P(c)·Π P(x_j | c)$ are proportional to the posterior probabilities. Divide by
      $P(x)$ only if you need the probabilities themselves.

  - id: bayes/naive-zero-count
    title: A count of zero
    kind: concept
    about: naive-bayes
    question: >-
      In the training table, no patient with reduced tear production has soft lenses. A new patient
      has reduced tear production. Without smoothing, what score does naive Bayes give to soft
      lenses?
    right: Zero, whatever else is known about the patient
    wrong:
      A small number that depends on the other attributes:
        This is the result with smoothing. Without smoothing, one factor of the product is 0.
      The prior probability of soft lenses:
        The prior probability is multiplied by the conditional probabilities, and one of them is 0.
      The product for the other attributes:
        An attribute is left out when its value is unknown, not when its count is 0.
    hint: The score is a product. What is the estimate of $P(reduced | soft)$?
    why: >-
      One conditional probability of 0 makes the whole product 0. The class is then treated as
      impossible, although the estimate comes from only a few patients.

  - id: bayes/naive-add-one
    title: Avoiding probabilities of zero
    kind: concept
    about: naive-bayes
    question: >-
      Before the conditional probabilities are estimated, 1 is added to every count. What is this
      called?
    term:
      - Laplace smoothing
      - smoothing
      - vyhlazování
      - vyhlazení
      - wygładzanie
    hint: It is named after a French mathematician.
    why: >-
      The estimate is $(n_vc + 1)/(n_c + m)$. Here $n_c$ rows have the class, $n_vc$ of them have
      the value, and the attribute has $m$ values. No estimate is 0, and their sum is still 1.

  - id: bayes/naive-copy
    title: A duplicated attribute
    kind: concept
    about: naive-bayes
    question: >-
      By mistake, the table for a naive Bayes classifier contains the same attribute twice. What is
      the effect?
    right: Its evidence is counted twice
    wrong:
      There is no effect, because the copy adds no information:
        The classifier assumes conditional independence, so it treats the copy as new information.
      Each copy gets half of the weight: >-
        This can happen in regression. Naive Bayes estimates the probabilities of each attribute
        separately.
      The posterior probabilities do not add up to 1:
        The scores are still divided by their sum, so the posterior probabilities add up to 1.
    hint: Write down the product for one class, with both copies.
    why: >-
      The conditional probability of the attribute is squared in each score, so the attribute has
      too much influence. Attributes that are strongly dependent within the classes have a similar
      effect.

  - id: bayes/naive-works
    title: Why naive Bayes often works
    kind: concept
    about: naive-bayes
    question: Why does naive Bayes often classify well even when its assumption is false?
    right: Inexact scores often still put the correct class first
    wrong:
      With enough rows, its probabilities become almost exact:
        More rows improve each factor, but the product is still the wrong model.
      Normalising the scores corrects for the dependence:
        Normalising divides all scores by the same number. It does not correct the product.
      Laplace smoothing corrects for the dependence:
        Smoothing prevents probabilities of 0. It treats each attribute separately.
    hint: Must the posterior probabilities be exact for the classifier to choose the correct class?
    why: >-
      The probabilities may be very inaccurate while the correct class still has the highest score.
      The classifier also has few parameters, so a small table is enough to estimate them.

  - id: bayes/naive-in-words
    title: Naive Bayes in words
    kind: concept
    about: naive-bayes
    question: >-
      Describe the naive Bayes classifier: how it is trained, how it classifies, and its weaknesses.
    points:
      - Training estimates each $P(c)$ and each $P(x_j | c)$ by a relative frequency.
      - The classifier assumes that the attributes are conditionally independent, given the class.
      - The score of a class is $P(c)·Π P(x_j | c)$. The class with the highest score is chosen.
      - Dividing each score by the sum of the scores gives the posterior probabilities.
      - A count of 0 makes the whole score 0. Laplace smoothing prevents this.
      - The assumption is usually false, but the decisions are often correct.
    hint: Start from Bayes' rule, and say which of its probabilities is simplified.
    why: >-
      The assumption replaces one very large table of joint probabilities by one small table for
      each attribute.

  - id: bayes/zero-rule-baseline
    title: Accuracy with a large majority class
    kind: concept
    question: >-
      A classifier has an accuracy of 94%, and 95% of the rows belong to one class. How good is this
      accuracy?
    right: Poor, because a constant prediction has a higher accuracy
    wrong:
      Good, because random guessing gives about 50%:
        The baseline is the relative frequency of the majority class, not 50%.
      Good, because it must detect most rows of the rare class:
        The classifier could miss every row of the rare class and still have an accuracy of 94%.
      Almost the best possible, because 95% is the upper limit:
        Zero Rule already reaches 95% without any attributes. The upper limit is 100%.
    hint: What accuracy would Zero Rule have?
    why: >-
      Zero Rule always predicts the majority class, and has an accuracy of 95%. Compare every
      accuracy with this baseline.

  - id: bayes/zero-rule-matching
    title: Guessing without attributes
    kind: concept
    question: >-
      Two classes have the probabilities 0.7 and 0.3, and no attribute is known. Which way of
      guessing has the highest accuracy?
    right: Always guess the first class
    wrong:
      Guess the first class with the probability 0.7: The accuracy is then $0.7² + 0.3² = 58%$.
      Guess each class with the probability 0.5: The accuracy is then 50%.
      All ways of guessing have the same accuracy: >-
        The accuracy $Σ p_i·q_i$ depends on the probabilities $q_i$ with which the classes are
        guessed.
    hint: >-
      Class $i$ has the probability $p_i$, and is guessed with the probability $q_i$. Calculate the
      accuracy $Σ p_i·q_i$ for each way.
    why: >-
      The accuracy is a weighted mean of 0.7 and 0.3, so it is at most 0.7. It equals 0.7 when the
      first class is always guessed.

  - id: bayes/zero-rule-use
    title: The use of Zero Rule
    kind: concept
    claim: Zero Rule can have a high accuracy and still be useless in practice.
    right: True, it never detects a row of a rare class
    wrong:
      True, it often overfits the training rows:
        Zero Rule uses no attributes. It learns only which class is the most frequent.
      False, a high accuracy means that the errors cost little:
        Errors on the rare class, such as an illness, often cost the most.
      False, with two classes its accuracy is at most 50%:
        With two classes, its accuracy on the training rows is at least 50%.
    hint: Think of a test for a rare illness that says “healthy” to everyone.
    why: >-
      Zero Rule predicts the same class for every row. So it is useful only as a baseline for other
      classifiers.

  - id: bayes/bayes-net-parts
    title: The parts of a Bayesian network
    kind: concept
    question: What is stored at a node of a Bayesian network?
    right: The distribution of its variable, given its parents
    wrong:
      The distribution of its variable, given its children:
        The condition consists of the parents, which are the nodes whose arrows point to this node.
      One weight for each arrow from its parents: >-
        A neuron has one weight for each input. A node has one distribution for each combination of
        the values of its parents.
      The joint distribution of its variable and all the other variables:
        The purpose of the network is to avoid storing this very large table.
    hint: The joint distribution is a product with one factor for each node. What is that factor?
    why: >-
      Each node has a conditional probability table, with one distribution for each combination of
      the values of its parents. The joint distribution is
      $P(x₁, …, x_n) = Π P(x_i | parents(x_i))$.

  - id: bayes/bayes-net-size
    title: Counting parameters
    kind: concept
    question: >-
      A Bayesian network has three binary variables, and the arrows $A → C$ and $B → C$. How many
      independent parameters do its conditional probability tables have?
    right: 6
    wrong:
      7: >-
        The full joint distribution has $2³ − 1$ parameters. The network needs fewer, because $A$
        and $B$ are independent.
      3: >-
        This is one parameter for each node. But $C$ needs one for each combination of the values of
        $A$ and $B$.
      12: >-
        This counts both $p$ and $1 − p$ in each distribution. Only one of the two is an independent
        parameter.
    hint: A binary node with $k$ binary parents needs $2^k$ parameters.
    why: The nodes $A$ and $B$ need one parameter each, and $C$ needs four.

  - id: bayes/bayes-net-directions
    title: Kinds of inference
    kind: concept
    question: >-
      A network has the arrows rain → wet and sprinkler → wet. Match each probability with its kind
      of inference.
    pairs:
      $P(wet | rain)$: Causal (top-down) inference
      $P(rain | wet)$: Diagnostic (bottom-up) inference
      $P(rain | wet, sprinkler)$: Inference between the causes of one effect
      $P(rain)$: A prior probability, with no evidence
    hint: >-
      The evidence stands after the vertical bar. Is it a cause or an effect of the variable before
      the bar?
    why: >-
      Causal inference goes from a cause to its effect, along the arrows. Diagnostic inference goes
      from an effect to its cause, by Bayes' rule.

  - id: bayes/bayes-net-rival-causes
    title: Two causes of one effect
    kind: concept
    question: >-
      Burglaries and earthquakes are rare and independent, and each of them starts an alarm. You
      hear the alarm. Then you learn that there was an earthquake. How does this news change the
      probability of a burglary?
    right: It decreases, since an earthquake is enough to explain why the alarm started
    wrong:
      It stays the same, because burglaries and earthquakes are independent:
        They are independent only while their common effect, the alarm, is not observed.
      It increases, because there is now more evidence:
        The new evidence supports the other cause of the alarm.
      It becomes 0, because the alarm can have only one cause:
        Both causes can occur together. The probability decreases to about its prior value.
    hint: >-
      The alarm made a burglary more probable. Is the alarm still surprising when you know about the
      earthquake?
    why: >-
      This is called explaining away. When a common effect is observed, its independent causes
      become dependent.

  - id: bayes/bayes-net-naive
    title: Naive Bayes as a network
    kind: concept
    question: >-
      Which arrows does the naive Bayes classifier have, when it is drawn as a Bayesian network?
    right: An arrow from the class to each attribute
    wrong:
      An arrow from each attribute to the class: >-
        In this network the attributes are independent without any condition, and the class needs
        one very large table.
      An arrow from each attribute to the next attribute:
        These arrows would make the attributes depend directly on each other.
      No arrows, because the variables are independent:
        Without arrows, the attributes would give no information about the class.
    hint: >-
      The tables of the classifier are $P(c)$ and $P(x_j | c)$. In a network, the condition of a
      table names the parents.
    why: >-
      The class is the only parent of every attribute. So the attributes are conditionally
      independent, given the class.

  - id: bayes/bayes-learn-cases
    title: Four cases of learning a network
    kind: concept
    question: Match each case of learning a Bayesian network with its method.
    pairs:
      Structure known, all values observed: Calculate relative frequencies
      Structure known, some values hidden: Use EM or gradient ascent for the tables
      Structure unknown, all values observed: Search among graphs, and score each graph from counts
      Structure unknown, some values hidden: Search among graphs, and use EM within the search
    hint: >-
      Hidden values cannot be counted directly. An unknown structure must be chosen from many
      possible structures.
    why: >-
      If the structure and all values are known, the maximum-likelihood estimates are relative
      frequencies. Hidden values need an iterative method, and an unknown structure needs a search.

  - id: bayes/bayes-learn-em-round
    title: One iteration of EM
    kind: concept
    question: >-
      The EM algorithm learns a Bayesian network with hidden values. Put the steps in order, from
      the start to the end of the first iteration.
    order:
      - Set the tables to random probabilities
      - Calculate posterior probabilities of hidden values
      - Calculate expected counts
      - Calculate maximum-likelihood estimates
      - Test for convergence
    hint: Inference needs conditional probability tables, and estimating the tables needs counts.
    why: >-
      The E step calculates the posterior probabilities of the hidden values, and adds them up to
      expected counts. The M step calculates new tables from these counts. Both steps are repeated
      until the tables converge.

  - id: bayes/bayes-learn-em-promise
    title: What EM guarantees
    kind: concept
    question: What is guaranteed in each iteration of the EM algorithm?
    right: The likelihood of the observed data never decreases
    wrong:
      The tables move closer to the global maximum of the likelihood:
        EM may converge to a local maximum. The result depends on the initial tables.
      More of the hidden values are estimated correctly: >-
        The true hidden values are unknown. EM gives only their probabilities, and these need not
        improve.
      The likelihood of new data does not decrease: >-
        EM uses only the training data. It can overfit, and then the likelihood of new data
        decreases.
    hint: EM is a local optimisation method. Which quantity does it maximise, and on which data?
    why: >-
      Each iteration increases the likelihood of the observed data, or leaves it the same. But EM
      need not reach the global maximum.

  - id: bayes/bayes-learn-structure
    title: Choosing the structure by likelihood
    kind: concept
    claim: >-
      The structure of a Bayesian network should be chosen only by the likelihood of the training
      data.
    right: False, adding an arrow never lowers the likelihood
    wrong:
      True, the true graph gives the highest likelihood:
        A graph with additional arrows fits the training data at least as well as the true graph.
      True, an unnecessary arrow usually lowers the likelihood: >-
        The larger table can represent everything that the smaller table can, so the maximum
        likelihood cannot decrease.
      False, the graph with no arrows has the highest likelihood:
        No other graph has a lower maximum likelihood than the graph with no arrows.
    hint: >-
      A node gets one more parent, so its table has more parameters. Can the best fit become worse?
    why: >-
      A complete graph always has the highest likelihood, so likelihood alone overfits. Scores such
      as minimum description length add a penalty for the number of parameters.

  - id: bayes/kalman-trust
    title: Prediction and measurement
    kind: concept
    question: >-
      In a Kalman filter, the variance of the measurement is much larger than the variance of the
      prediction. What is the result of the update?
    right: The estimate is close to the prediction
    wrong:
      The estimate is close to the measurement:
        This happens when the measurement has the much smaller variance.
      The estimate is about halfway between the prediction and the measurement:
        This happens when the two variances are about equal.
      The variance of the estimate is larger than that of the prediction: >-
        Even a very noisy measurement lowers the variance a little. It is the prediction step that
        increases the variance.
    hint: >-
      The Kalman gain is $K = P′/(P′ + R)$, where $P′$ is the variance of the prediction and $R$ is
      the variance of the measurement.
    why: >-
      The Kalman gain $K$ is close to 0. So the estimate $x′ + K·(z − x′)$ is close to the
      prediction $x′$, and the measurement $z$ has little effect.
