title: Mean, variance and histogram

options:
  bins: Bars of equal width, from least to greatest.

sections:
  '{name}': '{name}'
  side-by-side: Side by side

progress: Describing attributes
known-values-only: Only the {n:known value is|known values are} used.
bars-for-intervals: The histogram counts the rows in intervals of equal width. A value on a
  boundary goes to the bar that starts there.
bars-for-values: With so few different values, the histogram has a bar for each.
one-value: One value gives no sample variance, since that divides by $n − 1 = 0$.
divisors: $σ²$ divides by $n$, as NumPy does. R and pandas print $s²$, which divides by $n −
  1$.

symbols:
  sorted-value: sorted value {k}

columns:
  histogram: Histogram of {name}
  mean: mean
  median: median

conclusions:
  range-and-moments: >-
    {name} runs from {low:short} to {high:short}, with mean {mean}, median {median} and variance
    {variance} (sample variance {sample_variance}).
  constant-attribute: '{name} is {low:short} throughout, so its variance is 0.'
  no-value-known: No value of {names:or} is known.
  first-attributes-only: Only the first {n} attributes are worked out. --full shows all.

steps:
  histogram:
    ask: 'How many values of {name} are in each bar of the histogram: {bars}?'
    idea: The height of a bar is the number of rows that fall in it.
    rule: Tally the rows one by one. An interval $[a, b)$ holds $a$, but not $b$.
    working: The first bar holds {first}, and all the bars add up to {n}.
  mean:
    symbol: x̄
    ask: What is the mean of {name}?
    idea: Share the total equally among the values.
  squares:
    symbol: S
    ask: What is the sum of the squared deviations of {name} from its mean?
    idea: Subtract the mean from each value, square, and add up.
  variance:
    symbol: σ^2
    ask: What is the variance of {name}, dividing by $n$?
    idea: It is the average squared distance from the mean.
    rule: $σ² = S/n$, where $S = Σ (x − x̄)²$
  sd:
    symbol: σ
    ask: What is the standard deviation of {name}, from the variance that divides by $n$?
    idea: It brings the variance back to the units of the data.
  sample-variance:
    symbol: s^2
    ask: What is the sample variance of {name}, dividing by $n − 1$?
    idea: Add up the squared distances from the mean. Estimating the mean has used up one value.
    rule: $s² = S/(n − 1)$, where $S = Σ (x − x̄)²$
  undefined-sample-variance:
    ask: What is the sample variance of {name}, dividing by $n − 1$?
    idea: Add up the squared distances from the mean. Estimating the mean has used up one value.
    rule: $s² = S/(n − 1)$, where $S = Σ (x − x̄)²$
    working: Here $n = 1$.
  sample-sd:
    symbol: s
    ask: What is the standard deviation of {name}, from the sample variance?
    idea: It brings the variance back to the units of the data.
  median:
    symbol: median
    ask: What is the median of {name}?
    idea: Sort the values, and look in the middle.

mistakes:
  not-centred:
    what: squaring the values themselves
    advice: Subtract the mean from each value before you square it.
  no-square:
    what: adding the distances from the mean unsquared
    advice: Square each distance first.
  not-divided:
    what: stopping at the sum of squares
    advice: A variance is an average, so the sum has to be divided.
  variance-and-sd:
    what: mixing up the variance and the standard deviation
    advice: The standard deviation is the square root of the variance.
  unsorted:
    what: taking the middle of the list as it stands
    advice: Sort the values.
  divisor:
    what: taking $n − 1$ and $n$ for each other as the divisor
    advice: Divide as the question says.
  closed-right:
    what: counting a value on a boundary in the lower bar, as R does
    advice: Here an interval $[a, b)$ holds $a$, but not $b$.

errors:
  nothing-known: Every value is missing, so there is nothing to describe.

stories:
  calls: A help desk counted its calls on {n} days.
  journeys: A student timed the journey to lectures on {n} mornings.
  test: These are the points of {n} students in a test.
  seedlings: The heights of {n} seedlings were measured, in mm.
  bakery: A bakery counted the loaves left over on {n} evenings.

data:
  attributes:
    calls: calls
    journeys: minutes
    test: points
    seedlings: height
    bakery: loaves
