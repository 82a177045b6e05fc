title:
  max-entropy: The uniform distribution has the greatest entropy
  max-gini: The uniform distribution has the greatest Gini index
  independent-gain: An independent attribute has no information gain
  independent-gini-gain: An independent attribute has no Gini gain
  entropy-identity: Is $I_H(d, a) = H(a) + H(d) − H(ad)$?
  gini-identity: Is $I_G(d, a) = G(a) + G(d) − G(ad)$?
  additive-entropy: The entropies of independent attributes add up
  zero-rule: The best guess is always the most frequent class
  cauchy-schwarz: The Cauchy-Schwarz inequality
  perceptron-convergence: The perceptron stops on separable data
  xor: The perceptron never stops on XOR
  fisher-formulas: The two formulas of Fisher's test agree
  least-squares: The least-squares line
  backprop: The two delta rules of backpropagation
  oja: Oja's rule from Hebb's
  hopfield-energy: The energy of a Hopfield network never rises
  schema-theorem: The schema theorem

sections:
  '{n}-{id}': '{n}. {title}'
  what-was-checked: What was checked
  the-upper-bound: The upper bound
  when-the-bound-is-reached: When the bound is reached
  the-logarithm-lies-below-its-tangent: The logarithm lies below its tangent
  another-way-a-lagrange-multiplier: 'Another way: a Lagrange multiplier'
  measure-the-distance-from-the-uniform-distribution: Measure the distance from the uniform
    distribution
  every-branch-has-the-distribution-of-the-whole: Every branch has the distribution of the whole
  average-over-the-branches: Average over the branches
  the-chain-rule: The chain rule
  put-it-into-the-gain: Put it into the gain
  split-the-logarithm: Split the logarithm
  take-the-sums-apart: Take the sums apart
  why-the-proof-for-entropy-does-not-carry-over: Why the proof for entropy does not carry over
  a-counterexample: A counterexample
  compare-the-two-sides: Compare the two sides
  the-probability-of-a-right-answer: The probability of a right answer
  an-upper-bound: An upper bound
  the-rule-that-reaches-it: The rule that reaches it
  an-example-the-contact-lenses: 'An example: the contact lenses'
  a-square-is-never-negative: A square is never negative
  choose-the-best-t: Choose the best $t$
  clear-the-fraction-and-take-roots: Clear the fraction and take roots
  the-setting: The setting
  from-below-the-projection-on-u-grows-like-k: 'From below: the projection on $u$ grows like
    $k$'
  from-above-the-length-grows-at-most-like-k: 'From above: the length grows at most like $√k$'
  cauchy-schwarz-joins-the-two-bounds: Cauchy-Schwarz joins the two bounds
  the-bound-on-the-number-of-updates: The bound on the number of updates
  the-bound-for-and: The bound for AND
  suppose-that-a-line-separates-the-rows: Suppose that a line separates the rows
  add-the-four-inequalities: Add the four inequalities
  so-the-run-cannot-stop: So the run cannot stop
  count-the-ways: Count the ways
  write-each-coefficient-in-factorials: Write each coefficient in factorials
  multiply: Multiply
  an-example-the-table-3-1-1-3: 'An example: the table 3 1; 1 3'
  the-derivative-by-a: The derivative by $a$
  the-derivative-by-b: The derivative by $b$
  it-is-the-minimum: It is the minimum
  several-attributes: Several attributes
  the-change-of-a-weight: The change of a weight
  the-delta-of-an-output-neuron: The delta of an output neuron
  the-delta-of-a-hidden-neuron: The delta of a hidden neuron
  the-slope-of-the-sigmoid: The slope of the sigmoid
  hebb-s-rule-lets-the-weights-grow: Hebb's rule lets the weights grow
  normalise: Normalise
  expand-in-γ: Expand in $γ$
  where-it-settles: Where it settles
  collect-the-terms-of-one-neuron: Collect the terms of one neuron
  the-change-in-one-update: The change in one update
  the-network-comes-to-rest: The network comes to rest
  crossover: Crossover
  mutation: Mutation
  all-three-together: All three together
  selection: Selection
  the-usual-approximation: The usual approximation

checks:
  claim: The claim
  line-failed: SymPy could not confirm this line.
  in-full: SymPy verified the working of {steps} in full.
  fixed-sizes: >-
    SymPy verified the working of {steps} for all values of the symbols, but for fixed sizes
    only: {names} = {sizes}. That it goes the same way at any size is argument.
  arguments: '{earlier}; {last}'
  steps: '{n:?step|steps} {numbers}'
  unchecked: 'Argument, which SymPy does not check: {arguments}.'
  argument: '{argument} ({steps})'
  not-proved: SymPy did not confirm every step, so nothing is proved.

max-gini:
  setting: An attribute takes $n$ values with probabilities $p₁, …, p_n$, where $Σ p_i = 1$.
    Its Gini index is
  claim: 'Claim: $G ≤ 1 − 1/n$, with equality only when every $p_i$ is $1/n$.'
  expand-squares: 'Multiply out the $n$ squares, and use $Σ p_i = 1$:'
  squares-not-negative: Put that in for $Σ p_i²$. A sum of squares is never negative, so
  equality: >-
    The sum of squares is 0 only if each is, so every $p_i$ must be $1/n$. And then:
  zero-sum-unchecked: squares that add up to 0 are all 0
  conclusion: The Gini index of $n$ values is at most $1 − 1/n$, and only the uniform distribution,
    $p_i = 1/n$, reaches that.

max-entropy:
  setting: An attribute takes $n$ values with probabilities $p₁, …, p_n$, where $Σ p_i = 1$.
    Its entropy is
  claim: 'Claim: $H ≤ log₂(n)$, with equality only when every $p_i$ is $1/n$.'
  apply-lemma: >-
    Let every $p_i > 0$. Use $Σ p_i = 1$, and then step 1 at $x = 1/(n·p_i)$:
  zero-probability: A $p_i$ of 0 adds nothing to $H$, as $0·log₂(0)$ counts as 0. If only $m
    < n$ of them are positive, the same lines give $H ≤ log₂(m) < log₂(n)$.
  zero-probability-unchecked: the case of a zero probability
  equality: >-
    Step 1 is an equality only at $x = 1$, so every $p_i$ must be $1/n$. And then:
  conclusion: The entropy of $n$ values is at most $log₂(n)$ bits, and only the uniform distribution,
    $p_i = 1/n$, reaches that.
  define-g: For $x > 0$, let
  g-is-convex: >-
    So $g$ is strictly convex, and its least value is 0, at $x = 1$ alone. That is:
  convexity-unchecked: a convex function is least where its slope is 0
  stationary-point: >-
    Setting this to 0 gives the same $p_i$ for every $i$, and so $p_i = 1/n$. In the exam, add
    why that is a maximum: $H$ is a sum of strictly concave terms, since
  multipliers-unchecked: the method of multipliers

gains:
  notation: The attribute $a$ takes $n$ values and the class $d$ takes $m$. Write $p_i = P(a
    = i)$, $q_j = P(d = j)$ and $p_ij = P(a = i, d = j)$. Terms of probability 0 add nothing
    and are left out.
  definition: >-
    The gain is the impurity of $d$ less its weighted mean over the branches of $a$:
  independence: Independence means that $p_ij = p_i·q_j$ for all $i$ and $j$. So

no-gain:
  claim: 'Claim: if $a$ and $d$ are independent, then ${gain} = 0$.'
  equal-impurity: 'and therefore every branch is as impure as the whole:'
  weights: 'The weights $p_i$ add up to 1:'
  entropy-conclusion: If $a$ and $d$ are independent, the information gain {gain} is 0.
  gini-conclusion: If $a$ and $d$ are independent, the Gini gain {gain} is 0.

entropy-identity:
  claim: >-
    Claim: $I_H(d, a) = H(a) + H(d) − H(ad)$, where $H(ad)$ is the entropy of the pair $(a,
    d)$. No independence is assumed.
  split-logarithm: >-
    In the branch $a = i$, class $j$ has the probability $p_ij/p_i$. Split the logarithm, and
    use $Σ_j p_ij = p_i$:
  conclusion: $I_H(d, a) = H(a) + H(d) − H(ad)$ holds for every joint distribution.
  symmetry: >-
    So the gain is symmetric: $a$ says as much about $d$ as $d$ says about $a$.

additive-entropy:
  definition: The entropy of the pair $(a, d)$ is
  claim: 'Claim: if $a$ and $d$ are independent, then $H(ad) = H(a) + H(d)$.'
  separate-sums: 'Each double sum is a product of two sums, and $Σ_i p_i = Σ_j q_j = 1$:'
  conclusion: If $a$ and $d$ are independent, then $H(ad) = H(a) + H(d)$.

gini-identity:
  claim: >-
    Claim: $I_G(d, a) = G(a) + G(d) − G(ad)$, where $G(ad) = 1 − Σ_i Σ_j p_ij²$ is the Gini
    index of the pair $(a, d)$. One distribution for which the sides differ refutes it.
  no-logarithm: A logarithm turns the product $p_i·q_j$ into a sum, and a square does not. For
    independent $a$ and $d$ the left side is 0, but
  any-independent-pair: So any two independent attributes refute the claim, unless one is constant.
  table: 'Let $a$ and $d$ take the values 0 and 1, with these probabilities:'
  conclusion: $I_G(d, a) = G(a) + G(d) − G(ad)$ is false. For the joint distribution ({table})
    the left side is {left} and the right side is {right}.

zero-rule:
  setting: There are $n$ classes, with probabilities $p₁, …, p_n$. A rule looks at no attribute,
    and answers class $i$ with probability $q_i$, where $q_i ≥ 0$ and
  claim: >-
    Claim: no such rule does better than always answering a most probable class.
  add-probabilities: >-
    The answer is drawn independently of the true class, so both are $i$ with probability $p_i·q_i$.
    These $n$ ways of being right exclude one another, so they add up:
  independence-unchecked: the answer is independent of the class
  accuracy: A rule that guesses by $q$ is right with probability $Pr(p, q) = Σ p_i·q_i$.
  most-probable-class: Let $m$ be a most probable class, so that for every $i$
  weight-and-add: 'Multiply by $q_i$, which is not negative, and add up:'
  one-term-left: 'Take $q_m = 1$ and every other $q_i = 0$. One term of the sum is left:'
  shortfall: Any other $q$ falls short by
  equality: That is 0 just when $q$ gives weight to none but the most probable classes.
  zero-sum-unchecked: terms that are not negative add up to 0 only if all are 0
  conclusion: $Pr(p, q)$ is greatest when $q$ gives probability 1 to a most probable class,
    and is then $max p_i$. This is the Zero Rule. Tied classes may share the 1 in any way.
  contact-lenses: >-
    The classes none, soft and hard have $p = ({a}, {b}, {c})$. Guessing with $q = p$ is tempting,
    but worse than always answering none:

cauchy-schwarz:
  claim: >-
    For vectors $w$ and $x$ with $n$ entries, $⟨w, x⟩ = Σ w_i·x_i$ and $‖w‖ = √⟨w, w⟩$. Claim:
    $|⟨w, x⟩| ≤ ‖w‖·‖x‖$.
  zero-vector: If $w$ or $x$ is the zero vector, both sides of the claim are 0. So let
  zero-vector-unchecked: the case of a zero vector
  any-t: 'For any number $t$:'
  vertex: The right side is a parabola in $t$. Take $t$ at its vertex,
  at-vertex: where step 1 becomes
  equality: Equality needs $‖w − t·x‖ = 0$ in step 1, that is $w = t·x$. Conversely, for any
    such $w$ both sides are $|t|·‖x‖²$.
  equality-unchecked: when equality holds
  conclusion: For all vectors, $⟨w, x⟩ ≤ |⟨w, x⟩| ≤ ‖w‖·‖x‖$. The second is an equality just
    when one vector is a multiple of the other.

sizes:
  dimension: dimension
  outputs: outputs
  hidden: hidden neurons
  inputs: inputs

perceptron:
  claim: >-
    Claim: on a finite, linearly separable set of rows, the perceptron rule stops after finitely
    many updates, from any start, in whatever order each pass takes the rows.
  setting: >-
    Make the bias one more weight: append the input 1 to every row $x$, and $b$ to $w$. Let
    $w_k$ be the weights after $k$ updates. The next update is made at a row $x$, with the label
    $d = ±1$, for which
  update: and, with the rate 1, it gives the next weights
  erratum: the problem sheet updates only at < 0. The run can then stop at $w = 0$, $b = 0$,
    which separates nothing. The right test is ≤ 0, and the proof covers it.
  margin-and-radius: >-
    The rows are separable, so some vector $u$ has $d·⟨u, x⟩ > 0$ on them all. They are finitely
    many, so the least of these values, $γ$, is positive, and there is a greatest length $R$.
    For every row:
  extremes-unchecked: finitely many rows have a least margin and a greatest length
  projection: 'Each update adds at least $γ$:'
  induction: 'So, by induction on $k$:'
  induction-unchecked: the induction on $k$
  length: >-
    Multiply out, with $d² = 1$. The middle term is not positive, since that is why the row
    caused an update:
  join-bounds: 'Use step 2, then Cauchy-Schwarz, then the square root of step 3:'
  cauchy-schwarz-unchecked: Cauchy-Schwarz, for which see dmtutor derive cauchy-schwarz
  finitely-many: The first term grows like $k$ and the last like $√k$, so this fails for large
    $k$. Hence the updates are finitely many. After the last, every row has $d·⟨w, x⟩ > 0$,
    and the run stops within one more pass.
  growth-unchecked: $k$ outgrows $√k$
  from-zero: From the start $w₀ = 0$, step 4 reads
  square: 'For $k ≥ 1$ both sides are positive. Square them and divide by $k·γ²$:'
  conclusion: On separable data the perceptron stops, at weights that separate the rows. From
    the start 0 it makes at most $(R/γ)²$ updates, where $R$ is the greatest length of a row,
    with its 1 appended, and $γ$ is the margin of any separating vector $u$ of length 1.
  other-rates: At another rate $η$, the weights divided by $η$ follow the rate 1, so it stops
    too.

and-gate:
  separator: 'Take $u = {u}$: the line $2·x₁ + 2·x₂ − 3 = 0$.'
  bound-from-zero: So $γ = {least}$, $R² = {longest}$ with the appended 1, and $‖u‖² = {u}$.
    From the start 0, the bound would be
  course-start: >-
    But the course starts at $w = (0, 0)$ and $b = 1$. That is $w₀ = {start}$, with $⟨w₀, u⟩
    = {offset}$ and $‖w₀‖² = {length}$, so go back to step 4. Once its left side is positive,
    it may be squared:
  conclusion: On AND from $w = (0, 0)$ and $b = 1$ there are at most {bound} updates. Taking
    the rows in a cycle needs {updates}.
  see-the-run: 'To see them: dmtutor solve perceptron and'
  substitution-unchecked: putting the numbers into step 4
  larger-root: 'So $k$ is at most the larger root:'

xor:
  claim: >-
    Claim: no line separates XOR, and so the perceptron rule never stops on it.
  four-inequalities: 'Then $d·(w₁·x₁ + w₂·x₂ + b) > 0$ in each of the four:'
  sum-cancels: 'Four positive numbers have a positive sum, yet everything cancels:'
  contradiction: $0 < 0$ is false, so there is no such line.
  contradiction-unchecked: a supposition that leads to a contradiction is false
  cannot-stop: The rule stops only when all four rows pass in succession with no update. The
    same $w$ and $b$ then have $d·(⟨w, x⟩ + b) > 0$ in every row, which step 2 rules out.
  stopping-unchecked: the rule stops only at a separating line
  erratum: the problem sheet updates only at < 0. As printed, its rule does stop on XOR from
    the course's start, at $w = (0, 0)$ and $b = 0$, where every row gives 0 and nothing is
    separated. The right test is ≤ 0.
  conclusion: XOR is not linearly separable, so the perceptron rule never stops on it, from
    any start, at any rate and in any order of the rows.
  see-the-run: 'To watch it go round: dmtutor solve perceptron xor'

fisher:
  setting: >-
    A 2×2 table of counts has row totals $r$, column totals $s$ and $n$ cases in all:
  claim: >-
    Claim: the formula with binomial coefficients and the formula with nine factorials give
    this table the same probability.
  count-choices: >-
    If the attributes are independent and the totals are fixed, every choice of the $s₁$ cases
    of the first column is equally likely. This table takes $a₁₁$ of them from the first row
    and $a₂₁$ from the second:
  equally-likely-unchecked: all choices are equally likely
  other-cell: 'Some notes choose $a₂₂$ in the second row, which is the same:'
  factorials: >-
    $C(n, k) = n!/(k!·(n − k)!)$, and each difference is another entry of the table:
  divide: 'Dividing by the third is multiplying by it upside down:'
  conclusion: For every 2×2 table, $C(r₁, a₁₁)·C(r₂, a₂₁)/C(n, s₁)$ equals $r₁!·r₂!·s₁!·s₂!/(n!·a₁₁!·a₁₂!·a₂₁!·a₂₂!)$.
  all-tables: >-
    The five tables with these totals have $a₁₁ = 0, 1, 2, 3$ and $4$. Together:
  erratum: >-
    some say to sum $p$ over all tables with these totals, and that the result is the probability
    of dependence. That sum is always 1. Sum over the tables at least as extreme as the observed
    one. The result is a p-value: the chance of so extreme a table if the attributes are independent.

least-squares:
  setting: There are $n$ points $(x_i, y_i)$, with the means $x̄$ and $ȳ$, and not all $x_i$
    are equal. The line $y = a + b·x$ has the mean squared error
  define-sums: Write
  claim: >-
    Claim: $E$ is least at $b = S_xy/S_xx$ and $a = ȳ − b·x̄$, and nowhere else.
  through-means: 'This is 0 just when the line passes through $(x̄, ȳ)$:'
  substitute-intercept: >-
    Put in that $a$. Deviations from a mean add up to 0, so the factor $x_i$ can be replaced
    by $x_i − x̄$:
  slope: The $x_i$ are not all equal, so $S_xx > 0$, and this is 0 just at $b = S_xy/S_xx$.
  any-line: With $S_yy = Σ (y_i − ȳ)²$, any line has
  complete-square: 'Complete the square in $b$:'
  two-squares: So $a$ and $b$ enter $E$ through two squares with positive weights. Both are
    0 for the line of steps 1 and 2, and for no other.
  squares-unchecked: a sum of squares is least when each is 0
  conclusion: The least-squares line has the slope $b = Σ (x_i − x̄)·(y_i − ȳ)/Σ (x_i − x̄)²$
    and the intercept $a = ȳ − b·x̄$.
  design-matrix: Let the matrix $X$ have $m$ columns, one of them all 1s for the intercept.
  normal-equations: The sum is entry $j$ of $Xᵀ·(y − X·b)$. Setting all $m$ to 0 gives the normal
    equations, $XᵀX·b = Xᵀy$. $E$ is convex, so every solution is a minimum. There is just one,
    unless the columns of $X$ are linearly dependent.
  matrix-form-unchecked: the matrix form, and the convexity of $E$

backprop:
  setting: >-
    Neurons $i$ feed the hidden neurons $j$, which feed the output neurons $k$. A bias is the
    weight of a constant input 1. For one example with the targets $d_k$:
  claim: >-
    Gradient descent changes each weight by $Δw = −η·∂E/∂w$. Claim: that is $η$ times the delta
    of the receiving neuron times the output of the sending one, where
  through-potential: >-
    A weight acts on $E$ only through the potential $ξ$ of the neuron it leads to:
  output-delta: '$ξ_k$ acts on $E$ only through $y_k$, which is in one term of the sum:'
  hidden-delta: >-
    $y_j$ acts on $E$ through every neuron $k$ that it feeds, so those effects add up:
  erratum: >-
    some write the hidden delta as $−(Σ δ_k·w_jk)·f′(ξ_j)$. There is no minus: $δ_k$ already
    carries it, and the two signs above cancel.
  more-layers: The $w_jk$ are the weights before this update. Nothing here needs $k$ to be an
    output neuron, so the same rule takes the deltas back through any number of layers.
  more-layers-unchecked: the extension to more layers
  conclusion: $Δw_ij = η·δ_j·y_i$. With the sigmoid, an output neuron has $δ_k = (d_k − y_k)·y_k·(1
    − y_k)$, and a hidden one has $δ_j = y_j·(1 − y_j)·Σ δ_k·w_jk$.
  sign-convention: $δ = −∂E/∂ξ$, so the change is added. Books that take $δ = ∂E/∂ξ$ subtract
    it, and get the same weights.

oja:
  setting: A linear neuron with the weights $w$ and a small rate $γ > 0$ has the output
  claim: >-
    Claim: Hebb's rule, followed by scaling $w$ back to length 1, is Oja's rule up to terms
    in $γ²$.
  hebb: 'Hebb''s rule adds the input times the output:'
  weights-grow: Every row with $y ≠ 0$ makes the weights longer, so they never settle.
  normalise: 'Keep $‖w‖ = 1$ by dividing by the new length:'
  taylor: Here ≈ drops the terms in $γ²$ and higher. Taylor's formula gives
  substitute: 'and with $t ≈ 2·γ·y²$:'
  conclusion: >-
    To first order in $γ$, Hebb's rule with normalisation is Oja's rule: $w′ = w + γ·y·(x −
    y·w)$.
  average-change: >-
    Average the change over $n$ centred rows, whose covariance matrix is $C$:
  eigenvector: This is 0 just when $C·w = λ·w$ with $λ = ⟨w, C·w⟩$. For $λ > 0$, $w$ is then
    an eigenvector of $C$ of length 1. Only those of the largest eigenvalue are stable, which
    is not proved here. So, with a rate that falls slowly to 0, $w$ approaches the first principal
    component or its opposite, from almost every start.
  stability-unchecked: reading off the resting points, and which are stable

hopfield:
  setting: There are $n$ neurons with states $s_i = ±1$. The weights are symmetric, $w_ij =
    w_ji$, and $w_ii = 0$. The energy, and the field of neuron $k$, are
  claim: >-
    One neuron at a time takes the sign of its field, and keeps its state if the field is 0.
    Claim: $E$ never rises, and the network comes to rest.
  erratum: some give $w_ij = Σ x_i·x_j$, over the patterns, with no condition. That is for $i
    ≠ j$ and patterns of ±1. The diagonal is 0, and step 1 needs that.
  collect-terms: >-
    $s_k$ occurs in the terms with $i = k$ and in those with $j = k$. By symmetry the two groups
    are equal, and no term is in both, as $w_kk = 0$. Let $E₀$ be all other terms:
  one-update: 'Neither $E₀$ nor $h_k$ contains $s_k$. So when $s_k$ becomes $s′_k$:'
  when-it-flips: >-
    If the state stays, $ΔE = 0$. It flips only when it is opposed to its field:
  after-flip: and then
  finitely-many-states: Every flip lowers $E$ strictly, so no state of the network comes back.
    There are only $2^n$ states, so the flips end. After that, a pass over all neurons changes
    nothing.
  descent-unchecked: a strict descent through finitely many states ends
  conclusion: With symmetric weights, a zero diagonal and one neuron updated at a time, each
    flip lowers the energy by $2·|h_k|$, and recall ends in a stable state.
  local-minimum: >-
    That state is a local minimum of $E$, and need not be a stored pattern. Updating all neurons
    at once can go on for ever: with $w₁₂ = 1$, the states $(1, −1)$ and $(−1, 1)$ turn into
    each other.

schema:
  setting: A population has $N$ strings of length $l$, with the mean fitness $f̄$. A schema
    $S$ fixes $o$ positions (its order), the first and last of them $d$ apart (its defining
    length). Now $m$ strings match $S$, and $m′$ will in the next generation.
  claim: >-
    Selection is proportional to fitness. One-point crossover has the probability $p_c$, and
    each bit mutates with the probability $p_m$. Claim: $E[m′]$ has the lower bound of step
    4.
  cut: >-
    The cut falls in one of $l − 1$ gaps, and $d$ of them part the fixed positions. Even such
    a cut destroys $S$ only with some probability $q$, as the partner may supply the missing
    bits:
  gaps-unchecked: counting the gaps
  survives-crossover: So $S$ survives crossover with the probability
  survives-mutation: >-
    $S$ survives if none of its $o$ fixed bits flips, and bits flip independently:
  independence-unchecked: the independence of the mutations
  both-operators: >-
    A selected string must come through both operators. They can also create new members of
    $S$, and leaving those out makes this a lower bound:
  new-members-unchecked: survivors are only some of the new members
  conclusion: $E[m′] ≥ m·(f(S)/f̄)·(1 − p_c·d/(l − 1))·(1 − p_m)^o$. So a short schema of low
    order whose fitness is well above the mean can be expected to spread.
  mean-fitness: The $m$ strings that match $S$ have the fitnesses $f_i$, and the mean
  expected-draws: Each of $N$ draws takes string $i$ with the probability $f_i/(N·f̄)$. So the
    expected number of draws that match $S$ is
  drop-small-terms: >-
    For small $p_m$, drop the terms in $p_m²$ and higher, and the product $p_c·p_m$:
  still-a-bound: >-
    This is still a lower bound: $(1 − p_m)^o ≥ 1 − o·p_m$ by Bernoulli's inequality, and the
    product that was dropped is not negative.
  bernoulli-unchecked: Bernoulli's inequality
  limits: The theorem bounds an expectation, for one generation. It does not say that the algorithm
    finds the optimum.
