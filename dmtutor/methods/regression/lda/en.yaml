title: Linear discriminant analysis

options:
  divisor: >-
    The divisor of the pooled covariance: n for n rows, or n-k for n rows in k classes.

sections:
  the-model: The model
  priors-means-and-the-pooled-covariance: Priors, means and the pooled covariance
  the-discriminant-functions: The discriminant functions
  the-training-rows: The training rows
  the-prediction: The prediction

model: The model assumes that each class has a normal distribution. Each class has its own mean
  $μ$, but all classes have the same covariance matrix $C$. The quadratic term of the log-posterior
  is then the same for all classes, and can be left out. What remains is a linear discriminant
  function $f = ⟨w, x⟩ + b$ for each class. Here $x$ is the vector of the attribute values of
  a row, $w$ is the weight vector, and $b$ is the constant term (the bias). The value of $f$
  is the score of the class, and the class with the highest score is predicted.
notation: Below, $n_c$ of the $n$ rows are in class $c$, and $x_rj$ is the value of attribute
  $j$ in row $r$. The scatter matrix $S(c)$ holds the sums of the products of the deviations
  from the mean of class $c$.
attribute-called-x: One attribute is also called x. In $⟨w, x⟩$, the letter means the whole
  vector, not this attribute.
origin-moved: The values are large compared with their differences. To avoid rounding errors,
  the calculation uses {x}.
pooling: To get the pooled covariance matrix $C$, add the scatter matrices of the $K = {k}$
  classes and divide by {by}.
divided-by-n: The divisor is {by}. Many books and R's lda divide by $n − K$. That divisor multiplies
  all weights by the same factor. The change moves the boundary between two classes only if
  their priors differ, and can then change a prediction.
divided-by-n-k: The divisor is {by}, as in R's lda. Without --divisor, the tutor divides by
  $n$.
weights: The weights of a class solve $C·w = μ$, so $w = C⁻¹·μ$. The constant term $b$ also
  depends on the prior probability $P$ of the class.
function: So $f({c})$ = {f}.
like-a-perceptron: The decision boundary is linear, like the decision boundary of a perceptron.
confusion: Each training row is assigned to the class with the highest score. This confusion
  matrix has the true classes on the left and the predicted classes at the top.
tied-rows: In {n:row|rows}, several classes have the same highest score. The first of these
  classes is predicted.
classes-left-out: The calculation for the other classes is not shown. Use --full to show it.
matrix-left-out: $C$ is not shown, because it is very wide. Use --full to show it.

columns:
  class: class
  boundary: boundary

figures:
  classes: The classes

conclusions:
  boundary: The model predicts {first} where {f} is positive, and {second} where it is negative.
  same-mean: Both classes have the same mean, so the prediction depends only on the priors.
  training-errors: '{errors} of the {n} training rows {errors:?is|are} misclassified.'
  prediction: For {case}, class {c} has the highest score, so the prediction is {c}.
  tie: For {case}, the classes {tied} have the same highest score. Each of them is a right prediction.

steps:
  prior:
    symbol: P({c})
    ask: What is the prior probability of class {c}?
    idea: Estimate the prior by the relative frequency of the class in the table.
  mean:
    symbol: μ({c})
    ask: What is the mean of {names} in class {c}?
    idea: Use only the rows of class {c}, and calculate the mean of each attribute.
  scatter:
    symbol: S({c})
    ask: What is the scatter matrix of {names} in class {c}, which holds the sums of the products
      of the deviations from the class mean?
    idea: Subtract the class mean from each row of the class. For each pair of attributes, multiply
      the deviations in each row, and add up the products.
    rule: $S_ij = Σ (x_i − μ_i)·(x_j − μ_j)$, where the sum is over the rows of the class.
    working: Calculate the deviations from the class mean {mean}.
  covariance:
    symbol: C
    ask: What is the pooled covariance matrix of {names}, dividing by {divisor}?
    idea: Subtract from each row the mean of its own class. Then combine the products of these
      deviations from all classes.
    rule: Add up the products of the deviations in all classes, and divide by {divisor}.
    working: Divide {sums} by {by}.
  variance:
    symbol: C
    ask: What is the pooled variance of {names}, dividing by {divisor}?
    idea: Subtract from each value the mean of its own class. Then combine the squares of these
      deviations from all classes.
    rule: Add up the squared deviations in all classes, and divide by {divisor}.
    working: Divide {sums} by {by}.
  weights:
    symbol: w({c})
    ask: For class {c}, what is $w$, which has one weight for each attribute ({names})?
    idea: You need the mean of the class and the inverse of the pooled covariance matrix.
    rule: $w = C⁻¹·μ$
    working: Solve $C·w = μ$, with $C = {covariance}$ and $μ = {mean}$.
  bias:
    symbol: b({c})
    ask: What is the constant term $b$ of class {c}? Use the natural logarithm.
    idea: The constant term has two parts. One comes from the prior of the class, and the other
      from its weights and its mean.
  score:
    symbol: f({c})
    ask: What is the score of class {c} for {case}?
    idea: Substitute the values of the case into the discriminant function of class {c}.
  prediction:
    ask: Which class is predicted for {case}?
    idea: Calculate the score of each class. A class with a higher score has a higher posterior
      probability.
    rule: Choose the class with the highest score.
    working: The scores of {classes} are {scores}.
    rejected: The score of {choice} is {score}. Another class has a higher score.
  errors:
    ask: How many of the training rows are misclassified?
    idea: Classify each training row as a new case, and compare the prediction with its true
      class.
    rule: Count the rows in which the predicted class differs from the true class.
    working: For each row, calculate the scores {functions}.

mistakes:
  covariance-ignored:
    what: The mean of the class was used as the weights.
    advice: Multiply the mean by $C⁻¹$.
  not-inverted:
    what: The mean was multiplied by $C$.
    advice: Multiply the mean by the inverse $C⁻¹$.
  prior-left-out:
    what: The prior was left out.
    advice: Add the natural logarithm of the prior.
  half-left-out:
    what: The factor 1/2 was left out.
    advice: Subtract only half of $⟨w, μ⟩$.
  lowest-score:
    what: The class with the lowest score was chosen.
    advice: Choose the class with the highest score, because it has the highest posterior probability.
  divisor:
    what: The other of the two usual divisors was used. They are $n$ and $n − K$, for $n$ rows
      in $K$ classes.
    advice: Use the divisor that the question gives.

stories:
  new-case: '{story} A new case has {pairs}.'
  settings:
    leaves: A botanist measured leaves of two species, in cm.
    fish: A fish factory measured two kinds of fish, in dm.
    wines: Wines from two regions were rated in a tasting.
    customers: A shop counted the orders of two kinds of customer.

data:
  settings:
    leaves:
      target: species
      classes: [elm, lime]
      attributes: [length, width]
    fish:
      target: fish
      classes: [bass, salmon]
      attributes: [length, girth]
    wines:
      target: region
      classes: [north, south]
      attributes: [acidity, body]
    customers:
      target: kind
      classes: [home, firm]
      attributes: [orders, returns]

errors:
  too-many-classes: >-
    {target} has {k} classes in {n} rows, which is too many classes. Choose another column with
    --target, or group the values with --cut.
  too-few-rows: With {n} rows in {k} classes, the pooled covariance matrix has an inverse for
    at most {free:attribute|attributes}. Add rows, or choose fewer attributes with --columns.
  collinear-within: Within each class, {name} is a linear function of {others}, so the pooled
    covariance matrix has no inverse. Add rows, or leave the attribute out with --ignore {name}.
  constant-within: Within each class, {name} is constant, so the pooled covariance matrix has
    no inverse. Add rows, or leave the attribute out with --ignore {name}.
