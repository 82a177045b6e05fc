title: Inference in a Bayesian network

options:
  encoding: The character encoding of the file.
  query: The query variable, whose distribution is wanted.
  given: The evidence, as A=v,B=w.

sections:
  the-network: The network
  the-question: The question
  variable-elimination: Variable elimination
  enumeration: Enumeration
  normalising: Normalising

network: >-
  The network has {n:variable|variables}. Each has a conditional probability table, which gives
  its distribution for each combination of the values of its parents. The joint distribution
  is the product of these factors: {product}.
large-network: The network has {n:variable|variables}. Each has a conditional probability table,
  which gives its distribution for each combination of the values of its parents. The joint
  distribution is the product of these factors.
network-left-out: --full shows the graph, the tables and each factor.
wanted: We want {p}. {direction}
barren: We can leave out {names}. A variable that is not the query, not observed and not an
  ancestor of either has no effect on the result.
many-barren: We can leave out {n:variable|variables}. A variable that is not the query, not
  observed and not an ancestor of either has no effect on the result.
eliminate: >-
  The {n:hidden variable has|hidden variables have} too many combinations of values to list.
  So we eliminate one variable at a time: multiply the factors that contain it, and sum over
  its values. The result is a new factor $f$, which depends on the other variables of those
  factors.
enumerate: A hidden variable is neither the query nor observed. We must sum over the values
  of {hidden}. For each value of {x}, multiply the factors for each term of this sum, and add
  the products.
one-product: No variable is left to sum over, so each value of {x} needs only one product.
normalise: The sum of these joint probabilities is the probability of the evidence. Divide each
  by this sum to get the posterior probabilities.
evidence-cancels: The observed {n:?variable has|variables have} no parents, so {n:?its factor
  cancels|their factors cancel} in this division. If you leave {n:?that factor|those factors}
  out of the products, no division is needed.
variable: variable

directions:
  prior: Nothing is observed, so we want the prior distribution of {x}.
  causal: >-
    Only ancestors of {x} are observed, so this is causal inference: from cause to effect.
  diagnostic: >-
    Only descendants of {x} are observed, so this is diagnostic inference: from effect to cause.
  mixed: The observed variables are not all ancestors of {x}, and not all descendants. So the
    inference is neither purely causal nor purely diagnostic.

symbols:
  evidence: evidence
  product: (product of the factors)
  prior: prior

columns:
  sum-out: sum over
  from: factors
  giving: new factor
  product: product
  sum: sum

conclusions:
  posterior: '{each}.'

steps:
  joint:
    symbol: '{p}'
    ask: What is {p}?
    idea: For one value of every variable, the probability is the product of one entry from
      each table. Add these products over all values of the hidden variables, which are neither
      the query nor observed.
  evidence:
    symbol: '{p}'
    ask: What is {p}, the probability of the evidence?
    idea: Add the joint probabilities of the evidence with each value of {target}.
  posterior:
    symbol: '{p}'
    ask: What is {p}?
    idea: Find the joint probability of this value of {target} and the evidence, if there is
      any. Then divide by the probability of the evidence.

mistakes:
  not-normalised:
    what: The joint probability was not normalised.
    advice: Divide it by the probability of the evidence.
  reversed:
    what: The probability of the evidence given the query variable was calculated.
    advice: The evidence is the condition here. Divide the joint probability by the probability
      of the evidence.
  evidence-ignored:
    what: The evidence was ignored.
    advice: Use only the combinations of values that agree with the evidence.
  unweighted:
    what: The factors of the hidden variables were left out of the sum.
    advice: Each product needs a factor from the table of each hidden variable too.
  own-table-left-out:
    what: The factor of the query variable was left out.
    advice: Each product needs a factor from the table of the query variable too.

stories:
  question: '{story} We observe {seen}. The query variable is {x}.'

errors:
  no-value: --given needs a value for {name}, as {name}={value}.
  two-values: The evidence gives {name} two values. Keep one of them.
  several-queries: --query takes one variable. Put what is observed in --given.
  query-observed: >-
    {name} is both the query variable and part of the evidence. Remove it from --given.
  no-table: >-
    {name} has no conditional probability table. Add one, or estimate it with bayes-learn.
  too-dense: >-
    The network has too many arrows: an exact answer exceeds the limit of {most:,} products.
    Use a smaller network.
  impossible: The evidence {evidence} has probability 0 in this network, so the conditional
    probability is undefined. Change --given.
