title: Inference in a Bayesian network

options:
  encoding: The file's encoding.
  query: The variable to ask about.
  given: The evidence, as A=v,B=w.

sections:
  the-network: The network
  the-question: The question
  variable-elimination: Variable elimination
  enumeration: Enumeration
  normalising: Normalising

network: >-
  The network has {n:variable|variables}. Each has a table of its chances given its parents,
  and the joint distribution is the product of the tables: {product}.
large-network: The network has {n:variable|variables}. Each has a table of its chances given
  its parents, and the joint distribution is the product of the tables.
network-left-out: --full shows the graph, the tables and each factor.
wanted: We want {p}. {direction}
barren: >-
  We can drop {names}: {n:?it is|they are} neither asked about, nor observed, nor above such
  a variable, so {n:?its table sums|their tables sum} to 1.
many-barren: >-
  We can drop {n:variable|variables}: they are neither asked about, nor observed, nor above
  such a variable, so their tables sum to 1.
eliminate: The {n:hidden variable has|hidden variables have} too many cases to list. So take
  one at a time, multiply only the factors that hold it, and sum it out. That leaves a new factor
  $f$ over its neighbours.
enumerate: For each value of {x}, multiply the factors in each case of {hidden}, and add the
  cases.
one-product: No variable is left to sum over, so each value of {x} takes one product.
normalise: Their sum is the probability of the evidence. Dividing by it makes them add up to
  1.
evidence-cancels: The evidence has no parents, so its own {n:?factor cancels|factors cancel}.
  You may leave {n:?it|them} out of the products, and then need no division.
variable: variable

directions:
  prior: Nothing is observed, so we want the prior distribution of {x}.
  causal: >-
    The evidence lies above {x}, so this is causal inference: from cause to effect.
  diagnostic: >-
    The evidence lies below {x}, so this is diagnostic inference: from effect to cause, against
    the arrows.
  mixed: The evidence is not all above {x} nor all below it, so the inference is neither purely
    causal nor purely diagnostic.

symbols:
  evidence: evidence
  product: (product of the factors)
  prior: prior

columns:
  sum-out: sum out
  from: from
  giving: giving
  product: product
  sum: sum

conclusions:
  posterior: '{each}.'

steps:
  joint:
    symbol: '{p}'
    ask: What is {p}?
    idea: A full case has the product of one entry from each table. Add up the cases that fit.
  evidence:
    symbol: '{p}'
    ask: What is {p}, the probability of the evidence?
    idea: The evidence occurs together with one value of {target} or another.
  posterior:
    symbol: '{p}'
    ask: What is {p}?
    idea: Of all the ways to get the evidence, what share has this value of {target}?

mistakes:
  not-normalised:
    what: stopping at the joint probability
    advice: Divide by the probability of the evidence.
  reversed:
    what: giving the chance of the evidence given the query
    advice: The question runs the other way, so divide the joint probability by that of the
      evidence.
  evidence-ignored:
    what: leaving out the evidence
    advice: Keep only the cases that agree with it.
  unweighted:
    what: adding over a hidden variable without the chances of its values
    advice: Each case takes a factor from every table, the hidden variables' too.
  own-table-left-out:
    what: leaving out the factor of the queried variable
    advice: Each case takes a factor from every table, the queried variable's too.

stories:
  question: '{story} We observe {seen}, and ask about {x}.'

errors:
  no-value: --given needs a value for {name}, as {name}={value}.
  two-values: The evidence gives {name} two values. Keep one of them.
  several-queries: --query takes one variable. Put what is observed in --given.
  query-observed: '{name} is both the query and evidence. Take it out of --given.'
  no-table: '{name} has no table. Add it, or learn it with bayes-learn.'
  too-dense: The network is too densely linked to answer this exactly within the limit of {most:,}
    products. Use a part of it.
  impossible: The evidence {evidence} has probability 0 in this network, so nothing can be conditioned
    on it. Change --given.
