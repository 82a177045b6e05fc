title: Discretising a numeric attribute

options:
  by: 'The method: {names}.'
  intervals: >-
    How many intervals. Default: 2 by entropy, and 3 by width, frequency or lee-shin.
  alpha: The level of the test in kex and fuzzy.
  at: The value whose fuzzy memberships are wanted.

algorithms:
  width: equal width
  frequency: equal frequency
  entropy: entropy
  fayyad-irani: Fayyad-Irani
  lee-shin: Lee-Shin
  kex: KEX

sections:
  equal-widths: Equal widths
  equal-frequencies: Equal frequencies
  the-values: The values
  before-any-cut: Before any cut
  cut-{r}: Cut {r}
  the-method: The method
  the-interval-{first}: The interval {first}
  the-interval-{first}-to-{last}: The interval {first} to {last}
  neighbours-with-the-same-class-shares: Neighbours with the same class shares
  merge-{r}: Merge {r}
  form-intervals: Form intervals
  share-out-the-undecided-intervals: Share out the undecided intervals
  membership-functions: Membership functions
  the-memberships-of-{a}-{x}: The memberships of {a} = {x}
  the-intervals: The intervals

intervals-unused: This method finds the number of intervals itself, so --intervals goes unused.
one-value: Every row has {a} = {x}.
no-gaps: One value has no gaps.
values: These are the values of {a} in order, with their rows by class.
too-few-values: '{m} distinct values make no more than {m} intervals.'
upper-end-included: an interval includes its upper end, as in pandas. scikit-learn includes
  the lower end, and counts {other}.
reuse: To use this in another method, add --cut "{a}={cuts}".
span: '{first} to {last}'
all-values: all values
no-cut: no cut
rows-in-span: the rows with {a} from {span}
rows-at-value: the rows with {a} = {span}
class-order: Class counts are written in the order {classes}. A cut inside a run of one class
  never beats the best of the others, so by hand it can be skipped.
logarithms: logarithms to base 2, and $0·log₂ 0 = 0$.
most-promising: Of the {every} midpoints, these are the most promising.
best-cut: The lowest is at {cut}.
best-cut-ties: The lowest is at {cut}. It ties with {ties}, just as right.
cutting: Cutting

width:
  method: The range from {low} to {high} is divided into $k = {k}$ equal parts, whatever lies
    in them. One outlier can therefore leave intervals empty.

frequency:
  method: Equal values cannot be parted, so cut $i$ goes in the gap between values that has
    nearest to $i·n/k$ rows below it.
  tied: For $i$ = {tied} the next gap up is just as near, and just as right.
  same-gap: Some cuts fall in the same gap, so there are fewer intervals than asked for.
  qcut: cuts lie midway between values. pandas's qcut interpolates quantiles, and gets {q}.
  rule: Cut $i$ has nearest to $i·n/k$ rows below it.

entropy:
  which-cut: Which cut leaves the lowest weighted entropy?
  which-further-cut: Which further cut leaves the lowest weighted entropy?
  cuts-left-out: The other cuts are found likewise. --full shows them.
  rule: Add the cut that leaves the lowest weighted entropy, until there are enough intervals.

mdl:
  method: Find the best cut of an interval $S$, which has $N$ rows. If it pays for itself, make
    it and treat both sides, $S₁$ and $S₂$, in the same way.
  message: >-
    To see what paying means, imagine sending the classes of the $N$ rows to someone who knows
    their values. That takes $N·H(S)$ bits, and a cut saves N·Gain of them. But the cut has
    to be sent too. With $k$, $k₁$ and $k₂$ classes present in $S$, $S₁$ and $S₂$, that costs:
  cost-of-place: $log₂(N − 1)$ bits to say where it is, since $N$ rows have $N − 1$ gaps.
  cost-of-classes: $log₂(3ᵏ − 2)$ bits to say which classes lie where. Each is below, above
    or on both sides, which makes 3ᵏ ways, less the 2 that leave a side empty.
  cost-of-codes: $k₁·H(S₁) + k₂·H(S₂)$ bits for two code books, with a word of average length
    $H$ for each class. They replace the old one, which gives back $k·H(S)$.
  threshold: The last two items make $Δ$. The cut pays if N·Gain $> log₂(N − 1) + Δ$, and dividing
    by $N$ gives the threshold. This is the principle of minimum description length (MDL).
  erratum: they may ask for a large rise in entropy. A good cut gives a large fall.
  one-class: All its rows are in one class, so no cut can gain anything.
  one-value: It holds one value, so it cannot be cut.
  which-cut: Which cut of the interval {span} leaves the lowest weighted entropy?
  counts: Here $N = {n}$, $k = {k}$, $k₁ = {k1}$ and $k₂ = {k2}$.
  accepted: '{gain} > {threshold}, so the cut at {cut} is made.'
  rejected: >-
    {gain} is not above {threshold}, so the cut is rejected. The interval stays whole.
  tests-left-out: Any other intervals are treated likewise. --full shows them.
  no-cut-is-valid: >-
    That is a valid result: these rows give too little evidence for any cut.
  rule: Make the best cut if its gain exceeds the MDL threshold, and treat both sides alike.

lee-shin:
  method: Start with an interval for each value. Score each cut by the Hellinger distance $E
    = √(Σ (√p_t − √q_t)²)$, where $p_t$ and $q_t$ are the shares of class $t$ in the intervals
    that touch it. Remove the lowest cut, rescore its neighbours, and repeat. Class counts are
    written in the order {classes}.
  erratum: they may add the two square roots. A distance subtracts them.
  convention: courses differ on this method. Here cuts are rescored after every merge, and of
    tied cuts the leftmost goes first. KEEL's discretiser of this name scores each cut only
    once.
  zeros: Between such neighbours the distance is 0, so those cuts go first. That changes no
    other distance, and leaves {cuts}.
  merges-skipped: The next {n} merges are not shown.
  merges-left-out: The merges up to the last four go likewise. --full shows them.
  lowest: The lowest is at {cut}, so that cut goes.
  lowest-ties: The lowest is at {cut}, so that cut goes. It ties with {ties}.
  rule: Remove the cut with the lowest Hellinger distance and rescore, until few enough remain.

kex:
  runs: Each run of one label is an interval.
  merged: A “?” between two intervals of one class merges with both.
  all-undecided: No value points to a class, so all stay in one interval.
  one-neighbour: The “?” at {span} has only one neighbour, and joins it.
  between: The “?” at {span} lies between different classes.
  neighbour-left: its left neighbour
  neighbour-right: its right neighbour
  larger-left: $χ²$ is larger on the left, so it joins that neighbour.
  larger-right: $χ²$ is larger on the right, so it joins that neighbour.
  tie-left: The two tie, so either side is right. It joins the left here.
  tie-right: The two tie, so either side is right. It joins the right here.
  joins-left-out: The other undecided intervals go likewise. --full shows them.
  joining: Joining intervals
  convention: courses differ on the last steps. Here a “?” between different classes joins the
    side with the larger $χ²$, working from the left, and cuts lie midway between intervals.
  rule: Label the values, join runs of one label, and give each “?” to a neighbour.

fuzzy:
  method: Membership is 1 inside a class interval. From its upper end a to the lower end $b$
    of the next, across a “?” or just a gap, it falls as $(b − x)/(b − a)$, while that of the
    next rises as $(x − a)/(b − a)$. The two add up to 1.
  no-slopes: There are no two class intervals, so there is no slope.
  outer: the outer intervals keep membership 1 to the ends of the scale.
  outer-undecided: the outer intervals keep membership 1 to the ends of the scale, over the
    “?” there too.
  pair: '{i} and {j}'
  example: This is an example. --at chooses another value.
  no-slope-here: The value is on no slope, so it belongs to one interval alone.
  degree: interval {i} ({span}) to degree {mu:both}

columns:
  rows: rows
  rows-so-far: rows up to here
  rows-below: rows below
  cut: cut
  below: classes below
  above: classes above
  weighted: weighted $H$
  label: label
  interval: interval
  rises: rises
  is-1: is 1
  falls: falls
  fuzzy-interval: '{span} ({c})'

figures:
  sizes: Rows in each interval
  memberships: The membership functions

conclusions:
  cut: By {way}, {a} is cut at {cuts}, into {n} intervals.
  uncut: By {way}, {a} gets no cut, and stays one interval.
  fuzzy: '{a} gets {n} fuzzy intervals, whose memberships cross at {cuts}.'
  fuzzy-uncut: '{a} stays one interval, to which every value belongs fully.'
  memberships: '{a} = {x} belongs to {parts}.'

steps:
  cuts:
    ask: Where is {a} cut in the end? Give midpoints between neighbouring values, or “none”.
    idea: Work the method through, and keep track of the borders between intervals.
    rule: '{rule}'
    working: Choose among the midpoints of {values}.
  sizes:
    ask: How many rows fall in each of the intervals {names}?
    idea: Go down the column and put each number in its interval.
    rule: A number that equals a cut belongs to the interval below it.
    working: Count along the sorted values, and start afresh after {cuts}.
  counts:
    ask: Count the rows by interval and class. Give a row for each of {names}, and a column
      for each of {classes}.
    idea: Put each row of the table in its interval, and then under its class.
    rule: A number that equals a cut belongs to the interval below it.
    working: The intervals hold {sizes} rows.
  width:
    symbol: w
    ask: How wide is each of the {k} intervals?
    idea: The intervals share the range of the values equally.
  even-cuts:
    symbol: c_i
    ask: Where are the cuts between {k} intervals of equal width? Give the lowest first.
    idea: Start at the smallest value and go up by one width at a time.
  size:
    symbol: rows per interval
    ask: How many rows should each of the {k} intervals hold, ideally?
    idea: The intervals share the rows equally.
  quantile-cut:
    ask: Where is cut {i}, counted from below? Give a midpoint between neighbouring values.
    idea: Sort the rows and count along them. Equal values cannot be parted.
    rule: Cut $i$ goes in the gap that has nearest to $i·n/k$ rows below it.
    working: Find the gap that has nearest to {wanted:short} rows below it.
  best-cut:
    ask: '{question} Give a midpoint between neighbouring values.'
    idea: A good cut leaves the classes as little mixed as it can. It lies where the class changes.
    rule: Try each midpoint, and take the one with the lowest weighted entropy $Σ n_v/n·H_v$.
    working: Compare the weighted entropies at {best:or}.
  entropy:
    symbol: H({part})
    ask: What is the class entropy, in bits, of {rows}?
    idea: Count those rows by class, and measure how mixed they are.
  conditional:
    symbol: H({target} | {a})
    ask: What is the weighted class entropy, in bits, once {a} is cut at {cuts}?
    idea: Each interval counts by its share of the rows.
  gain:
    symbol: Gain
    ask: By how many bits does cutting at {cuts} lower the class entropy of the whole table?
    idea: Compare the entropy before any cut with the weighted entropy now.
  mdl-conditional:
    symbol: H(S | cut)
    ask: What is the weighted class entropy, in bits, after cutting {span} at {cut}?
    idea: Each side counts by its share of the interval's rows.
  mdl-gain:
    symbol: Gain
    ask: What is the information gain, in bits, of cutting {span} at {cut}?
    idea: It is how far the class entropy of the interval falls.
  delta:
    symbol: Δ
    ask: What is the term $Δ$ of the MDL threshold, for cutting {span} at {cut}?
    idea: It is the cost of saying which classes each side has, and of their codes. Count the
      classes that are present in the interval and in each side.
  threshold:
    symbol: threshold
    ask: What is the MDL threshold that the gain must exceed, for cutting {span} at {cut}?
    idea: It is the cost of describing the cut, in bits for each row of the interval.
  accept:
    ask: Is the cut at {cut} accepted?
    idea: A cut must save more bits than it costs to describe.
    rule: Accept the cut if its gain is above the threshold.
    working: Compare the gain {gain} with the threshold {threshold}.
  differing:
    ask: Which cuts remain once all those of distance 0 are removed?
    idea: The distance is 0 where both neighbours have the classes in the same proportions.
    rule: Keep the midpoints at which the class distribution changes.
    working: Go along the values, and compare the class shares of each with those of the next.
  distances:
    symbol: E
    ask: What is the Hellinger distance at each of the cuts {cuts}, in that order?
    idea: At each cut, compare the class shares of the two intervals that touch it.
  removed:
    ask: Of the cuts {cuts}, which is removed next?
    idea: A cut between intervals that are alike tells little about the class.
    rule: Remove the cut with the lowest Hellinger distance.
    working: Compare the distances {distances}.
  labels:
    ask: Which label, a class or ?, does each of {values} get? Answer in that order.
    idea: A value earns a class only if its rows clearly point to one.
    rule: A value with one class gets that class. Otherwise it gets its most frequent class
      if $χ²$ is above the critical value, and ? if not.
    working: Find $χ²$ for each mixed value, here {mixed}, and compare it with the critical
      value.
  union:
    symbol: χ^2({union})
    ask: What is $χ²$ against the priors for {span} together with {neighbour}?
    idea: Add the class counts of the two intervals, and treat them as one value.
  side:
    ask: Does the undecided interval {span} join its left or its right neighbour?
    idea: It goes where the joined interval still tells most about the class.
    rule: It joins the neighbour with which it has the larger $χ²$ against the priors.
    working: Compare {left} on the left with {right} on the right.
  slopes:
    ask: Between which values $a$ and $b$ does each membership fall from 1 to 0? Give a row
      “a $b$” for each slope, lowest first.
    idea: Membership is 1 throughout an interval that has a class.
    rule: $a$ is the upper end of one class interval, and $b$ is the lower end of the next.
    working: The class intervals are {spans}.
  crossings:
    symbol: crossings
    ask: At which values do neighbouring memberships cross? Give the lowest first.
    idea: They cross where both are ½.
  membership:
    symbol: μ_{i}({x})
    ask: To what degree does {a} = {x} belong to fuzzy interval {i}, counted from below?
    idea: Membership is 1 in the interval itself, and falls along a straight line to the next
      one.

mistakes:
  cuts-for-intervals:
    what: dividing the range by the number of cuts
    advice: There is one more interval than there are cuts.
  from-zero:
    what: measuring from 0
    advice: The first interval begins at the smallest value.
  distinct-values:
    what: sharing out the distinct values in place of the rows
    advice: A value counts as often as it occurs.
  width-for-frequency:
    what: making the intervals equally wide
    advice: Here they are to hold equally many rows.
  cut-goes-up:
    what: putting a number that equals a cut in the interval above, as scikit-learn does
    advice: Here an interval includes its upper end.
  highest-entropy:
    what: taking the cut that leaves the highest entropy, as notes that want “a large rise”
      suggest
    advice: A good cut makes the entropy fall.
  cut-at-value:
    what: naming the first value above the cut
    advice: Here a cut lies midway between two neighbouring values.
  all-classes:
    what: counting classes that a side does not have
    advice: $k₁$ and $k₂$ count only the classes that are present on that side.
  delta-signs:
    what: subtracting $k₁·H(S₁)$ and $k₂·H(S₂)$ in $Δ$
    advice: They stand inside a bracket that is itself subtracted.
  delta-left-out:
    what: leaving $Δ$ out of the threshold
    advice: The cut's place is only part of its cost.
  not-per-row:
    what: leaving the cost undivided
    advice: The gain is in bits per row, so divide the whole cost by $N$.
  conditional-for-gain:
    what: giving the entropy after the cut for the gain
    advice: The gain is the entropy before, less the entropy after.
  roots-added:
    what: adding the square roots, as some notes print the formula
    advice: A distance subtracts them, and is 0 for equal shares.
  no-roots:
    what: subtracting the shares themselves
    advice: Take the square root of each share first.
  squared:
    what: leaving out the outer root
    advice: Take the square root of the sum.
  scaled-hellinger:
    what: dividing the Hellinger distance by √2, so that it is at most 1
    advice: Here it is not divided.
  farthest-merged:
    what: removing the cut with the highest distance
    advice: That cut tells most about the class. Merge the neighbours that are most alike.
  smaller-chi2:
    what: joining the side with the smaller $χ²$
    advice: A larger $χ²$ means an interval that differs more from the priors, and so tells
      more.
  undecided-kept:
    what: keeping a “?” between two intervals of one class
    advice: Those three merge into one interval.
  slopes-swapped:
    what: taking the neighbour's slope
    advice: Membership grows as $x$ comes nearer to the interval.
  crisp:
    what: giving the value wholly to the nearer interval
    advice: On a slope a value belongs partly to both.

stories:
  sample: '{story} {task}'
  intervals: Cut {a} into {intervals} intervals.
  attribute: The attribute is {a}.
