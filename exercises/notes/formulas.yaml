# The name of each formula of the notes, and what its symbols mean.
# A name is the front of a flash card, so it must make sense alone.

# Probability
bayes-rule/joint:
  name: Joint probability of a hypothesis and the data
  where: where $P(h)$ is the prior probability of the hypothesis $h$, and $P(D | h)$ is the
    likelihood of the data $D$.
bayes-rule/evidence:
  name: Total probability of the data
  where: where $P(h, D)$ is the joint probability of the hypothesis $h$ and the data $D$. The sum
    is over all hypotheses, of which exactly one is true.
bayes-rule/posterior:
  name: Posterior probability of a hypothesis (Bayes' rule)
  where: where $P(h, D)$ is the joint probability of the hypothesis $h$ and the data $D$, and
    $P(D)$ is the total probability of the data.
describe/mean.x:
  name: Arithmetic mean
  where: where the sum is over the $n$ values $x$.
describe/squares.x:
  name: Sum of squared deviations from the mean
  where: where the sum is over all values $x$, and $x̄$ is their mean.
describe/variance.x:
  name: Population variance
  where: where $S$ is the sum of squared deviations from the mean, and $n$ is the number of values.
describe/sample_variance.x:
  name: Sample variance
  where: where $S$ is the sum of squared deviations from the mean, and $n$ is the number of values.
binomial/pmf:
  name: Binomial probability of exactly $k$ successes
  where: where $X$ is the number of successes in $n$ independent trials, $p$ is the probability of
    success in one trial, and the binomial coefficient counts the ways to choose $k$ of the trials.
binomial/mean:
  name: Mean of the binomial distribution
  where: where $n$ is the number of trials, and $p$ is the probability of success in one trial.
binomial/variance:
  name: Variance of the binomial distribution
  where: where $n$ is the number of trials, and $p$ is the probability of success in one trial.
normal/z:
  name: Standard score (z-score)
  where: where $x$ is the value, $μ$ is the mean and $σ$ is the standard deviation.
error-interval/error:
  name: Sample error of a hypothesis
  where: where “errors” is the number of misclassified rows among the $n$ test rows.
error-interval/sd:
  name: Estimated standard deviation of the sample error
  where: where $e$ is the sample error on $n$ test rows.
error-interval/margin:
  name: Margin of error of the confidence interval for the true error
  where: where $z$ is the critical value of the normal distribution (1.96 for 95% confidence), and
    $σ$ is the standard deviation of the sample error.
error-interval/low:
  name: Lower limit of the confidence interval for the true error
  where: where $e$ is the sample error, and “margin” is the margin of error.
error-interval/high:
  name: Upper limit of the confidence interval for the true error
  where: where $e$ is the sample error, and “margin” is the margin of error.
compare-errors/difference:
  name: Difference between the errors of two hypotheses
  where: where $e₁$ and $e₂$ are their sample errors.
compare-errors/sd:
  name: Estimated standard deviation of the difference between two sample errors
  where: where $e₁$ and $e₂$ are the sample errors on independent test sets of $n₁$ and $n₂$ rows.
cross-validation/mean:
  name: Mean score in cross-validation
  where: where $a_i$ is the score on fold $i$, and $k$ is the number of folds.
cross-validation/squares:
  name: Sum of squared deviations of the scores in cross-validation
  where: where $a_i$ is the score on fold $i$, and $ā$ is the mean score.
cross-validation/sd:
  name: Standard error of the mean score in cross-validation
  where: where $S$ is the sum of squared deviations of the scores, and $k$ is the number of folds.
cross-validation/margin:
  name: Margin of error of the mean score in cross-validation
  where: where $s$ is the standard error, and $t$ is the critical value of Student's distribution
    with $k − 1$ degrees of freedom for $k$ folds.

# Databases
cube/cells:
  name: Number of cells of a data cube
  where: where $n_i$ is the number of values of dimension $i$ at its most detailed level.
cube/sparsity:
  name: Sparsity of a data cube
  where: where “filled” is the number of cells that hold data, and “cells” is the number of all
    cells.
cube/cuboids:
  name: Number of cuboids of a data cube
  where: where $L_i$ is the number of levels of dimension $i$, without the top level “all”.

# Decision trees
entropy/entropy:
  name: Entropy, in bits
  where: where $p_i$ is the relative frequency of class $i$. A class with $p_i = 0$ adds 0.
entropy/gini:
  name: Gini index
  where: where $p_i$ is the relative frequency of class $i$.
gain/conditional.a:
  name: Conditional entropy of the class $d$, given the attribute $a$
  where: where $n_v$ of the $n$ rows have the value $v$ of $a$, and $H_v$ is the entropy of the
    class in those rows.
gain/gain.a:
  name: Information gain of the attribute $a$ for the class $d$
  where: where $H(d)$ is the entropy of the class, and $H(d | a)$ is its conditional entropy, given
    $a$.
gain/conditional.a --criterion gini:
  name: Conditional Gini index of the class $d$, given the attribute $a$
  where: where $n_v$ of the $n$ rows have the value $v$ of $a$, and $G_v$ is the Gini index of the
    class in those rows.
gain/gain.a --criterion gini:
  name: Gini gain of the attribute $a$ for the class $d$
  where: where $G(d)$ is the Gini index of the class, and $G(d | a)$ is its conditional Gini index,
    given $a$.
gain/split_info.outlook:
  name: Split information of an attribute in C4.5
  where: where $p_v$ is the relative frequency of the value $v$ of the attribute.
gain/ratio.outlook:
  name: Gain ratio of an attribute in C4.5
  where: where Gain is the information gain of the attribute, and SplitInfo is its split
    information.
prune/rule.1.estimate:
  name: Pessimistic estimate of the accuracy of a rule, at 95% confidence
  where: where $p$ is the accuracy of the rule on the $n$ rows that it covers.
boost/round.1.alpha:
  name: Weight of the vote of a weak learner in AdaBoost
  where: where $ε$ is the weighted error of that learner.
cart/phi:
  name: Goodness of a split in CART, by the measure $Φ$
  where: where $P_L$ and $P_R$ are the proportions of rows that go to the left child $t_L$ and to
    the right child $t_R$, and $P(C_j | t)$ is the relative frequency of the class $C_j$ in the
    child $t$.
sprint/gini:
  name: Gini index of a split in SPRINT
  where: where $n_s$ of the $n$ rows go to side $s$, and $G_s$ is the Gini index of those rows.

# Dependence
contingency/frequencies:
  name: Joint relative frequency in a contingency table
  where: where $a_ij$ is the count in row $i$ and column $j$, and $n$ is the grand total.
contingency/row_shares:
  name: Marginal relative frequency of a row of a contingency table
  where: where $r_i$ is the total of row $i$, and $n$ is the grand total.
contingency/column_shares:
  name: Marginal relative frequency of a column of a contingency table
  where: where $s_j$ is the total of column $j$, and $n$ is the grand total.
contingency/product:
  name: Product distribution of a contingency table
  where: where $p_i$ and $q_j$ are the marginal relative frequencies of row $i$ and column $j$.
chi2/terms:
  name: Contribution of one cell to the $χ²$ statistic
  where: where $a_ij$ is the observed count and $e_ij$ is the expected count in row $i$ and column
    $j$.
chi2/expected:
  name: Expected count of a cell under independence
  where: where $r_i$ is the total of row $i$, $s_j$ is the total of column $j$, and $n$ is the grand
    total.
chi2/statistic:
  name: Statistic of the $χ²$ test of independence
  where: where $t_ij = (a_ij − e_ij)²/e_ij$ for a cell with the observed count $a_ij$ and the
    expected count $e_ij$.
chi2/df:
  name: Degrees of freedom of the $χ²$ test of independence
  where: where “rows” and “columns” are the numbers of rows and columns of the contingency table,
    without the totals.
fisher/p_table:
  name: Probability of a 2×2 table in Fisher's exact test, with binomial coefficients
  where: where $r₁$ and $r₂$ are the row totals, $a₁₁$ and $a₂₁$ are the counts in the first
    column, $s₁$ is their total, and $n$ is the grand total.
fisher/factorials:
  name: Probability of a 2×2 table in Fisher's exact test, with factorials
  where: where $r₁$ and $r₂$ are the row totals, $s₁$ and $s₂$ are the column totals, $n$ is the
    grand total, and $a₁₁$, $a₁₂$, $a₂₁$ and $a₂₂$ are the counts.

# Regression
correlation/covariance:
  name: Population covariance of two attributes
  where: where the sum is over the $n$ rows $(x, y)$, and $x̄$ and $ȳ$ are the means.
correlation/r:
  name: Pearson's correlation coefficient
  where: where $cov(x, y)$ is the covariance of the attributes $x$ and $y$, and $σ_x²$ and $σ_y²$
    are their variances.
regression/sxx:
  name: Sum of squared deviations of $x$ in linear regression
  where: where the sum is over all rows, and $x̄$ is the mean of the attribute $x$.
regression/sxy:
  name: Sum of products of deviations in linear regression
  where: where the sum is over all rows, and $x̄$ and $ȳ$ are the means of the attribute $x$ and
    the target $y$.
regression/coefficients.x:
  name: Slope of the least-squares line
  where: where $S_xy$ is the sum of products of the deviations of $x$ and $y$ from their means, and
    $S_xx$ is the sum of squared deviations of $x$.
regression/intercept:
  name: Intercept of the least-squares line
  where: where $b₁$ is the slope, and $x̄$ and $ȳ$ are the means of the attribute and the target.
regression/mse:
  name: Mean squared error of a regression
  where: where SSE is the sum of the squared residuals of the $n$ rows.
logistic/log_odds:
  name: Log-odds in logistic regression with one attribute
  where: where $b₀$ is the intercept, and $b₁$ is the coefficient of the attribute $x$.
logistic/probability:
  name: Probability of the positive class in logistic regression
  where: where $z$ is the log-odds.
lda/weights.red:
  name: Weight vector of a class in linear discriminant analysis
  where: where $C$ is the pooled covariance matrix, and $μ$ is the mean vector of the class.
lda/bias.red:
  name: Bias of a class in linear discriminant analysis
  where: where $P$ is the prior probability of the class, $w$ is its weight vector and $μ$ is its
    mean vector.
lda/score.red:
  name: Score of a class in linear discriminant analysis
  where: where $w$ and $b$ are the weight vector and the bias of the class, and $x$ is the row to
    classify.

# Clustering
kmeans/round.1.distances.1:
  name: Euclidean distance from a point to a centroid in k-means
  where: where $x_i$ and $c_i$ are coordinate $i$ of the point and of the centroid.
kmeans/round.1.centres:
  name: Centroid of a cluster in k-means
  where: where the sum is over the points $x$ of the cluster, and “size” is their number.
kmeans/sse:
  name: Sum of squared errors in k-means
  where: where the sum is over all points $x$, and $c$ is the centroid of the cluster of $x$.
knn/distance.E:
  name: Euclidean distance from a row to the query in k nearest neighbours
  where: where $x_i$ and $q_i$ are the values of attribute $i$ in the row and in the query.
lvq/step.1.w:
  name: Update in LVQ1, when the nearest prototype has the right class
  where: where $w$ is that prototype, $x$ is the row and $μ$ is the learning rate. If the class
    is wrong, the step is subtracted.

# Principal components
pca/covariance:
  name: Entry of the covariance matrix in PCA
  where: where $x_ri$ and $x_rj$ are the values of the attributes $i$ and $j$ in row $r$, $μ_i$ and
    $μ_j$ are their means, and $n$ is the number of rows.
pca/eigenvalues:
  name: Eigenvalues of a 2×2 covariance matrix
  where: where $C$ is the matrix, $tr C$ is the sum of its diagonal, and $det C$ is its determinant.
pca/component.1:
  name: First principal component, as a unit vector
  where: where $u$ is an eigenvector of the covariance matrix for its largest eigenvalue, and $‖u‖$
    is the length of $u$.
pca/explained:
  name: Proportion of variance explained by principal component $k$
  where: where $λ_k$ is the eigenvalue of that component, and the sum is over all eigenvalues $λ$.
pca/score.1:
  name: Score of a row on the first principal component
  where: where $x$ is the row, $μ$ is the vector of means, and $v₁$ is the component as a unit
    vector.
oja/step.1.y:
  name: Output of the neuron in Oja's rule
  where: where $⟨w, x⟩$ is the dot product of the weight vector $w$ and the centred row $x$.
oja/step.1.w:
  name: Update of the weights by Oja's rule
  where: where $w$ is the weight vector, $γ$ is the learning rate, $x$ is the centred row and $y$ is
    the output.

# The perceptron
perceptron/update.1.w:
  name: Update of the weights of a perceptron after a mistake
  where: where $w$ is the weight vector, $η$ is the learning rate, and $d = ±1$ is the class of the
    row $x$.
perceptron/update.1.b:
  name: Update of the bias of a perceptron after a mistake
  where: where $b$ is the bias, $η$ is the learning rate, and $d = ±1$ is the class of the row.
margin/functional:
  name: Functional margin of a hyperplane
  where: where $w$ is the weight vector and $b$ is the bias. The minimum is over all rows $x$, each
    with its class $d = ±1$.
margin/norm:
  name: Euclidean norm (length) of a weight vector
  where: where $w_i$ is the weight of attribute $i$. The bias is not included.
margin/geometric:
  name: Geometric margin of a hyperplane
  where: where the functional margin is the smallest $d·(⟨w, x⟩ + b)$ of any row $x$ with the class
    $d$, and $‖w‖$ is the length of the weight vector.
perceptron/bound:
  name: Upper bound on the number $k$ of updates of a perceptron that starts from $w = 0$, $b = 0$
  where: where $R$ is the length of the longest row, and $γ$ is the margin with which some unit
    vector separates the classes. Each row includes the constant input 1 for the bias.

# Neural networks
backprop/layer.2.deltas:
  name: Delta of a sigmoid output neuron in backpropagation
  where: where $y_j$ is the output of neuron $j$, and $d_j$ is its target.
backprop/layer.1.deltas:
  name: Delta of a sigmoid hidden neuron in backpropagation
  where: where $y_j$ is the output of neuron $j$, $δ_k$ is the delta of neuron $k$ in the next
    layer, and $w_jk$ is the weight from $j$ to $k$ before the update.
backprop/layer.2.changes:
  name: Change of the weight from neuron $i$ to neuron $j$ in backpropagation
  where: where $η$ is the learning rate, $δ_j$ is the delta of neuron $j$, and $y_i$ is the output
    of neuron $i$.
hopfield/weights:
  name: Weights of a Hopfield network by Hebb's rule
  where: where the sum is over the stored patterns, and $x_i$ and $x_j$ are the values ±1 of the
    neurons $i$ and $j$ in a pattern.
hopfield/first_energy:
  name: Energy of a Hopfield network
  where: where $s_i = ±1$ is the state of neuron $i$, and $h_i$ is its local field.
hopfield/pass.1.field.2:
  name: Local field of neuron $i$ in a Hopfield network
  where: where $w_ij$ is the weight between the neurons $i$ and $j$, and $s_j = ±1$ is the state of
    neuron $j$.
kohonen/step.1.weights:
  name: Update of the weights of a neuron in a Kohonen map
  where: where $w$ is its weight vector, $x$ is the input, $α$ is the learning rate, and $h$ is the
    value of the neighbourhood function for this neuron.

# Genetic algorithms
genetic/selection:
  name: Probability that roulette selection picks a string
  where: where $f$ is the fitness of the string, and $F$ is the total fitness of the population.
schema/crossover:
  name: Lower bound on the probability that a schema survives one-point crossover
  where: where $p_c$ is the probability of crossover, $d$ is the defining length of the schema, and
    $l$ is the length of a string.
schema/mutation:
  name: Probability that a schema survives mutation
  where: where $p_m$ is the probability that one bit mutates, and $o$ is the order of the schema.
schema/bound:
  name: Lower bound on the expected number of strings of a schema in the next generation
  where: where $m$ strings match the schema $S$ now, $f(S)$ is their mean fitness, $f_mean$ is the
    mean fitness of the population, and $s_c$ and $s_m$ are the factors for surviving crossover and
    mutation.

# Preprocessing
discretize/test.1.conditional:
  name: Conditional entropy of the class after a cut of the interval $S$
  where: where $n_v$ of the $n$ rows lie on side $v$ of the cut, and $H_v$ is the entropy of the
    class in those rows.
discretize/test.1.gain:
  name: Information gain of a cut of an interval
  where: where $H(S)$ is the entropy of the class in the interval $S$, and $H(S | cut)$ is the
    conditional entropy after the cut.
discretize/test.1.delta:
  name: The term $Δ$ in the Fayyad-Irani criterion
  where: where $H$ is the entropy of the class, and $k$, $k₁$ and $k₂$ are the numbers of classes in
    the interval $S$ and in its two parts $S₁$ and $S₂$.
discretize/test.1.threshold:
  name: Threshold that the gain of a cut must exceed in the Fayyad-Irani criterion
  where: where $N$ is the number of rows in the interval, and $Δ$ is the term for describing the
    classes in its two parts.
discretize/distances.1:
  name: Hellinger distance between neighbouring intervals in the Lee-Shin method
  where: where $p_t$ and $q_t$ are the relative frequencies of class $t$ in the two intervals.

# Association rules
rule/support:
  name: Support of an association rule
  where: where $n(X ∪ Y)$ of the $n$ baskets contain all the items of both the antecedent $X$ and
    the consequent $Y$.
rule/confidence:
  name: Confidence of an association rule
  where: where $n(X)$ baskets contain the antecedent $X$, and $n(X ∪ Y)$ of them also contain the
    consequent $Y$.
rule/lift:
  name: Lift of an association rule
  where: where $conf(X → Y)$ is the confidence of the rule, and $n(Y)$ of the $n$ baskets contain
    the consequent $Y$.

# Networks
network/mean:
  name: Mean degree of an undirected network
  where: where $L$ is the number of links, and $N$ is the number of nodes.
network/distribution:
  name: Degree distribution of a network
  where: where $N_k$ of the $N$ nodes have the degree $k$.
network/chance:
  name: Probability that a new link goes to a given node, under preferential attachment
  where: where $k$ is the degree of that node, and the sum is over the degrees of all existing
    nodes.

# Bayesian methods
naive-bayes/prior.c:
  name: Prior probability of a class in naive Bayes
  where: where $n_c$ of the $n$ rows have the class $c$.
naive-bayes/conditional.x:
  name: Conditional probability of a value in naive Bayes, without smoothing
  where: where $n_c$ rows have the class $c$, and $n_vc$ of them have the value $v$ of the attribute
    $x$.
naive-bayes/conditional.x --laplace 1:
  name: Conditional probability of a value in naive Bayes, with Laplace smoothing
  where: where $n_c$ rows have the class $c$, $n_vc$ of them have the value $v$, the attribute $x$
    has $m$ values, and $K$ is added to each count (usually $K = 1$).
naive-bayes/score.c:
  name: Score of a class in naive Bayes
  where: where $P(c)$ is the prior probability of the class $c$, and $x_j$ is the value of attribute
    $j$ in the row to classify.
naive-bayes/evidence:
  name: Total probability of a row $x$ in naive Bayes
  where: where $score(c)$ is the prior probability of the class $c$ times the conditional
    probabilities of the row's values. The sum is over all classes.
naive-bayes/posterior.c:
  name: Posterior probability of a class in naive Bayes
  where: where $score(c)$ is the score of the class $c$ for the row $x$, and $P(x)$ is the sum of
    the scores of all classes.
zero-rule/accuracy:
  name: Accuracy of Zero Rule on its training rows
  where: where $P(c)$ is the relative frequency of the class $c$.
bayes-net/joint:
  name: Joint probability in a Bayesian network
  where: where $x_i$ is the value of variable $i$, and $parents(x_i)$ are the values of its parents.
bayes-net/posterior:
  name: Posterior probability of a query in a Bayesian network
  where: where $q$ is the query and $e$ is the evidence. $P(q, e)$ and $P(e)$ are sums of joint
    probabilities over the other variables.
kalman/step.1.predicted_mean:
  name: Predicted state in the one-dimensional Kalman filter
  where: where $x$ is the previous estimate of the state, and $u$ is the known change of the state.
kalman/step.1.predicted_variance:
  name: Predicted variance in the one-dimensional Kalman filter
  where: where $P$ is the variance of the previous estimate, and $Q$ is the variance of the process
    noise.
kalman/step.1.gain:
  name: Gain of the one-dimensional Kalman filter
  where: where $P′$ is the predicted variance, and $R$ is the variance of the measurement noise.
kalman/step.1.mean:
  name: Estimate of the state after a measurement, in the one-dimensional Kalman filter
  where: where $x′$ is the predicted state, $K$ is the Kalman gain and $z$ is the measurement.
kalman/step.1.variance:
  name: Variance of the estimate after a measurement, in the one-dimensional Kalman filter
  where: where $K$ is the Kalman gain, and $P′$ is the predicted variance.
