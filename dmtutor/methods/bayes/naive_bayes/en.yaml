title: Naive Bayes

options:
  laplace: Add this K to the count of every value.

sections:
  priors: Priors
  conditional-probabilities: Conditional probabilities
  numeric-attributes: Numeric attributes
  likelihoods-of-the-case: Likelihoods of the case
  class-{c}: Class {c}
  scores: Scores
  scores-in-logarithms: Scores, in logarithms
  posteriors: Posteriors

no-estimate: Some class has no known value of {left:or}, so nothing can be estimated there.
  {n:?That attribute is|Those attributes are} left out for every class.
counts: Of the $n_c$ rows of class $c$, $n_vc$ have the value $v$. The last column is the marginal
  $P(v) = n_v/n$, over all classes.
counts-smoothed: Of the $n_c$ rows of class $c$, $n_vc$ have the value $v$. Laplace smoothing
  adds $K = {k:short}$ to the count of each of an attribute's $m$ values. The last column is
  the marginal $P(v) = n_v/n$, over all classes.
too-many-values: There are too many values of {wide} to list.
known-values-only: For {gaps}, only the rows that have a value are counted.
numbers-as-labels: The numbers in {flags} take at most two values, and count as labels.
normal: Within each class, {names} {n:?is|are each} taken to be normally distributed, and the
  density stands in for a probability. To count values instead, add --nominal or --cut.
no-spread: Class {c} has a single value of {a}, and so no spread to measure. A sixth of the
  mean gap between neighbouring values of {a} stands in for $σ$.
likewise: 'Likewise for the rest:'
sd-divisor: $σ$ divides by $n − 1$, for the $n$ rows of the class. scikit-learn divides by $n$.
assumption: The naive assumption is $P(x | c) = Π P(x_j | c)$, one factor for each attribute.
independence-given-class: they may say that the attributes are assumed independent. The assumption
  is independence given the class, which is another claim.
tiny-density: '$f({a} = {v} | {c})$ is tiny: its natural logarithm is {x}.'
attributes-left-out: Only {n} of the {m} attributes are shown. --full shows all.
not-in-case: The case has no {skipped:or}, so the product goes without.
zero-count: A count of 0 wipes out the whole product for {classes}, whatever the other attributes
  say. Laplace smoothing, --laplace 1, prevents that.
scores-decide: By Bayes' rule $P(c | x) = P(c)·P(x | c)/P(x)$. The denominator is the same for
  every class, so the numerators, or scores, decide.
why-logarithms: The score $P(c)·Π P(x_j | c)$ is too far from 1 for a calculator, so its natural
  logarithm $L(c)$ is used. A number below 1e-308 is shown as 0.
largest-logarithm: Taking the largest logarithm, $M$, from each leaves the ratios as they are.
prior-for: '{p:short} for {c}'
posterior-for: '{p} for {c}'

tools:
  as-scikit-learn: the priors are not smoothed, as in scikit-learn. Weka smooths them too, and
    gives $P({c} | x) = {weka}$.
  unsmoothed: no smoothing. scikit-learn's CategoricalNB adds 1 to every count of a value, for
    $P({c} | x) = {p}$. Weka adds 1 to the class counts too, for {weka}.
  other-k: the priors are not smoothed. scikit-learn's CategoricalNB adds 1 to every count of
    a value, for $P({c} | x) = {p}$. Weka adds 1 to the class counts too, for {weka}.
  unsmoothed-with-gaps: no smoothing. Weka adds 1 to every count, for $P({c} | x) = {weka}$.
  other-k-with-gaps: the priors are not smoothed. Weka adds 1 to every count, for $P({c} | x)$
    = {weka}.

symbols:
  score: score(c)
  own-entry: the entry of your table
  gaps: gaps

columns:
  attribute: attribute
  class: class

figures:
  posteriors: The posteriors

conclusions:
  classifier: The classifier gives a case $x$ the class $c$ with the highest $P(c)·Π P(x_j |
    c)$, where the priors $P(c)$ are {priors}. Add --query or --row to classify a case.
  predicts: Naive Bayes predicts {best}, with posterior probability {p:both}.
  tie: >-
    {tied} tie for the highest posterior, {p:both}, so each is a right prediction.
  undefined: >-
    Every class scores 0, so the posteriors are 0/0 and the prediction is undefined. Smoothing
    gives one: add --laplace 1.

steps:
  marginal:
    symbol: P({a} = v)
    ask: What is the marginal distribution of {a}, in the order {values}?
    idea: A marginal probability pays no heed to the class.
  mean:
    symbol: μ({a} | {c})
    ask: What is the mean of {a} in class {c}?
    idea: Use the rows of that class alone.
  sd:
    symbol: σ({a} | {c})
    ask: What is the standard deviation of {a} in class {c}, dividing by $n − 1$?
    idea: Measure how far the rows of that class lie from their own mean.
  least-sd:
    symbol: σ({a} | {c})
    ask: Class {c} has a single value of {a}. What is $σ$, taken as a sixth of the mean gap?
    idea: Measure how far the rows of that class lie from their own mean.
  density:
    symbol: f({a} = {v} | {c})
    ask: What is the normal density of {a} = {v} in class {c}?
    idea: A number has no count to look up. Use the normal curve with the class's own $μ$ and
      $σ$.
  plain:
    conditional:
      symbol: P({a} = v | c)
      ask: What is $P({a} = v | c)$? Give a row for each of {values}, and a column for each
        of {classes}.
      idea: Look at the rows of one class at a time, and see how they are divided among the
        values.
    likelihood:
      symbol: P({a} = {v} | {c})
      ask: What is $P({a} = {v} | {c})$?
      idea: Look only at the rows of class {c}.
    score:
      symbol: score({c})
      ask: What is the score of class {c}, $P({c})·P(x | {c})$, before normalising?
      idea: Given the class, the attributes are taken to be independent, so their probabilities
        multiply.
    log-score:
      symbol: L({c})
      ask: What is the natural logarithm of the score of class {c}?
      idea: The logarithm of a product is the sum of the logarithms.
    evidence:
      symbol: P(x)
      ask: What is $P(x)$ under this model?
      idea: The case belongs to one of the classes, so add up the ways in which it can arise.
    posterior:
      symbol: P({c} | x)
      ask: What is the posterior probability $P({c} | x)$?
      idea: The posteriors are in proportion to the scores, and add up to 1.
    undefined:
      symbol: P({c} | x)
      ask: What is the posterior probability $P({c} | x)$?
      idea: The posteriors are in proportion to the scores, and add up to 1.
      rule: Divide the score by the sum of all scores.
      working: Here every score is 0.
    prediction:
      ask: Which class does naive Bayes predict?
      idea: Choose the class that is most probable once the case is known.
      rule: Take the class with the highest score, which also has the highest posterior.
      working: Compare the posteriors {posteriors}.
  smoothed:
    conditional:
      symbol: P({a} = v | c)
      ask: What is $P({a} = v | c)$, with Laplace's $K = {k}$? Give a row for each of {values},
        and a column for each of {classes}.
      idea: Look at the rows of one class at a time, and see how they are divided among the
        values.
    likelihood:
      symbol: P({a} = {v} | {c})
      ask: What is $P({a} = {v} | {c})$, with Laplace's $K = {k}$?
      idea: Look only at the rows of class {c}.
    score:
      symbol: score({c})
      ask: What is the score of class {c}, $P({c})·P(x | {c})$, before normalising, with Laplace's
        $K = {k}$?
      idea: Given the class, the attributes are taken to be independent, so their probabilities
        multiply.
    log-score:
      symbol: L({c})
      ask: What is the natural logarithm of the score of class {c}, with Laplace's $K = {k}$?
      idea: The logarithm of a product is the sum of the logarithms.
    evidence:
      symbol: P(x)
      ask: What is $P(x)$ under this model, with Laplace's $K = {k}$?
      idea: The case belongs to one of the classes, so add up the ways in which it can arise.
    posterior:
      symbol: P({c} | x)
      ask: What is the posterior probability $P({c} | x)$, with Laplace's $K = {k}$?
      idea: The posteriors are in proportion to the scores, and add up to 1.
    undefined:
      symbol: P({c} | x)
      ask: What is the posterior probability $P({c} | x)$, with Laplace's $K = {k}$?
      idea: The posteriors are in proportion to the scores, and add up to 1.
      rule: Divide the score by the sum of all scores.
      working: Here every score is 0.
    prediction:
      ask: Which class does naive Bayes predict, with Laplace's $K = {k}$?
      idea: Choose the class that is most probable once the case is known.
      rule: Take the class with the highest score, which also has the highest posterior.
      working: Compare the posteriors {posteriors}.

mistakes:
  prior-left-out:
    what: leaving out the prior
    advice: The product of the likelihoods is weighted by $P(c)$.
  likelihoods-added:
    what: adding the likelihoods
    advice: Independent probabilities are multiplied.
  not-normalised:
    what: giving the score without normalising it
    advice: Divide by the sum of the scores of all classes.
  normalised:
    what: normalising already
    advice: Here the product itself is wanted.
  reversed-conditional:
    what: taking P(class | value) for P(value | class)
    advice: The class is what is given, so divide by the rows of the class.
  joint-for-conditional:
    what: dividing by all the rows, which gives the joint probability
    advice: Count within the rows of the class alone.
  not-smoothed:
    what: leaving out the smoothing
    advice: Add $K$ to every count, not only to the zeros.
  laplace-denominator:
    what: adding $K$ only once to the denominator
    advice: The denominator gains $K$ for each value of the attribute.
  laplace-numerator-only:
    what: adding $K$ to the count but not to the denominator
    advice: The denominator gains $K$ for each value of the attribute.
  laplace-classes:
    what: adding $K$ for each class to the denominator
    advice: The denominator gains $K$ for each value of the attribute.
  sd-by-n:
    what: dividing the squared deviations by $n$, as scikit-learn does
    advice: Here they are divided by $n − 1$.
  variance-for-sd:
    what: taking the variance for $σ$
    advice: $σ$ is the square root of the variance.
  laplace:
    what: Laplace smoothing, which adds 1 to every count
    advice: Smooth only when the question says so.

stories:
  case: '{story} A new case $x$ has {case}.'

errors:
  too-large: Attributes times classes come to over {most:,}. Use fewer --columns.
