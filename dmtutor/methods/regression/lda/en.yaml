title: Linear discriminant analysis

options:
  divisor: Divide the pooled sums by n, or by n-k for k classes.

sections:
  the-model: The model
  priors-means-and-the-pooled-covariance: Priors, means and the pooled covariance
  the-discriminant-functions: The discriminant functions
  the-training-rows: The training rows
  the-prediction: The prediction

model: Each class is taken to be normal, with its own mean $μ$ and one covariance matrix $C$ for
  all. The quadratic terms of the log-posteriors then cancel, which leaves each class a linear
  score $f = ⟨w, x⟩ + b$. The highest score wins.
origin-moved: To keep the digits that matter, the attributes are taken as {x}.
pooling: $S(c)$ sums the products of the deviations from the mean of class $c$. Those of the
  $K = {k}$ classes are added up and divided by {by}.
divided-by-n: the divisor is {by}. Many books and R's lda divide by $n − K$. That rescales the
  weights, and moves a boundary only between classes with unequal priors.
divided-by-n-k: the divisor is {by}, as in R's lda. The tutor's default is $n$.
weights: Each class's weights solve $C·w = μ$, so that $w = C⁻¹·μ$.
function: So $f({c})$ = {f}.
like-a-perceptron: That is one linear boundary, of the kind that a perceptron has.
confusion: Each row is given the class with its highest score.
tied-rows: In {n:row|rows} the highest score is tied, and the first class is taken.
classes-left-out: The working for the later classes is left out. --full shows all.
matrix-left-out: $C$ is too wide to show. --full shows it.

columns:
  class: class
  boundary: boundary

figures:
  classes: The classes

conclusions:
  boundary: The class is {first} where {f} is above 0, and {second} where it is below.
  same-mean: Both classes have the same mean, so only the priors can decide.
  training-errors: '{errors} of the {n} training rows {errors:?is|are} misclassified.'
  prediction: For {case}, the highest score is that of {c}, which is the prediction.
  tie: For {case}, the classes {tied} tie for the highest score.

steps:
  prior:
    symbol: P({c})
    ask: What is the prior of class {c}?
    idea: It is its share of the rows.
  mean:
    symbol: μ({c})
    ask: What is the mean of {names} in class {c}?
    idea: Average the rows of that class alone.
  scatter:
    symbol: S({c})
    ask: What are the sums of products of the deviations of {names} in class {c}, from its own
      mean?
    idea: Centre the rows of the class. Then multiply two columns row by row, and add up.
    rule: $S_ij = Σ (x_i − μ_i)·(x_j − μ_j)$, over the rows of the class
    working: Take the deviations from {mean}.
  covariance:
    symbol: C
    ask: What is the pooled covariance matrix of {names}, dividing by {divisor}?
    idea: Measure each row from the mean of its own class, and average over all rows.
    rule: Add up the products of the deviations in all classes, and divide by {divisor}.
    working: Divide {sums} by {by}.
  variance:
    symbol: C
    ask: What is the pooled variance of {names}, dividing by {divisor}?
    idea: Measure each row from the mean of its own class, and average over all rows.
    rule: Add up the products of the deviations in all classes, and divide by {divisor}.
    working: Divide {sums} by {by}.
  weights:
    symbol: w({c})
    ask: What is $w$, the weight on {names}, for class {c}?
    idea: It is the mean of the class, corrected for how the attributes vary within the classes.
    rule: $w = C⁻¹·μ$
    working: Solve $C·w = μ$, with $C = {covariance}$ and $μ = {mean}$.
  bias:
    symbol: b({c})
    ask: What is the constant term $b$ of class {c}, with the natural logarithm?
    idea: A class is favoured by being common, and set back by half its own mean's weighted
      sum.
  score:
    symbol: f({c})
    ask: What is the score of class {c} for {case}?
    idea: Put the case into that class's linear function.
  prediction:
    ask: Which class is predicted for {case}?
    idea: A score is the logarithm of the posterior, but for a term that all classes share.
    rule: Take the class with the highest score.
    working: The scores of {classes} are {scores}.
  errors:
    ask: How many of the training rows are misclassified?
    idea: Classify each row as if it were new, and compare with its class.
    rule: Count the rows whose own class is not the one with the highest score.
    working: Score each row by {functions}.

mistakes:
  covariance-ignored:
    what: taking the mean itself as the weights
    advice: Multiply it by $C⁻¹$.
  not-inverted:
    what: multiplying by $C$
    advice: It is the inverse of $C$ that is needed.
  prior-left-out:
    what: leaving out the prior
    advice: Add the logarithm of the prior.
  half-left-out:
    what: leaving out the factor 1/2
    advice: Only half of $⟨w, μ⟩$ is taken.
  lowest-score:
    what: choosing the lowest score
    advice: A higher score is a likelier class.
  divisor:
    what: taking $n − K$ and $n$ for each other as the divisor, for $K$ classes
    advice: Divide as the question says.

stories:
  new-case: '{story} A new case has {pairs}.'
  settings:
    leaves: A botanist measured leaves of two species, in cm.
    fish: A sorter measured two kinds of fish, in dm.
    wines: Tasters scored wines from two regions.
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
    {target} has {k} classes in {n} rows, which is too many. Choose another --target, or group
    its values with --cut.
  too-few-rows: >-
    {n} rows in {k} classes can settle the covariances of at most {free:attribute|attributes}.
    Add rows, or choose fewer --columns.
  collinear-within: Within each class {name} follows exactly from {others}, so the pooled covariance
    matrix has no inverse. Add rows, or leave it out with --ignore {name}.
  constant-within: Within each class {name} is constant, so the pooled covariance matrix has
    no inverse. Add rows, or leave it out with --ignore {name}.
