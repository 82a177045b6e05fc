title: Principal component analysis

options:
  target: A column of classes, to show along the first component. It does not change the components.
  divisor: 'The divisor of the covariances: n or n-1, for n rows.'

sections:
  centre-the-data: Centre the data
  the-covariance-matrix: The covariance matrix
  its-eigenvalues: The eigenvalues
  the-principal-components: The principal components
  explained-variance: Explained variance
  the-scores: The scores
  the-classes-along-the-first-component: The classes along the first component
  how-well-the-projection-parts-the-classes: How well the projection separates the classes

divided-by-n: The sums are divided by $n$. R and scikit-learn divide by $n − 1$. That multiplies
  the covariances and the eigenvalues by {n}/{less}, but does not change the components.
divided-by-n-1: The sums are divided by $n − 1$, as in R and scikit-learn. Without --divisor,
  the tutor divides by $n$.
notation: Let $x_rj$ be the value of attribute $j$ in row $r$. Calculate the mean $μ_j$ of each
  attribute over the $n$ rows, and subtract it from the values.
characteristic-equation: The eigenvalues $λ$ of the covariance matrix $C$ solve the characteristic
  equation $det(C − λI) = 0$. For two attributes, this is $λ² − tr C·λ + det C = 0$, with the
  trace $tr C$ and the determinant $det C$.
diagonal: The covariance matrix $C$ is diagonal, so its eigenvalues $λ$ are the entries on the
  diagonal.
found-numerically: The eigenvalues $λ$ of the covariance matrix $C$ solve the characteristic
  equation $det(C − λI) = 0$. Here they are found numerically.
from-first-row: >-
  Each principal component is an eigenvector of length 1: a solution $v$ of $(C − λI)·v = 0$.
  The first equation of this system is solved by $u = (c₁₂, λ − c₁₁)$, and also by $−u$. Dividing
  $u$ by its length gives $v$.
unit-solutions: >-
  Each principal component is an eigenvector of length 1: a solution $v$ of $(C − λI)·v = 0$.
components-left-out: The other components are not shown. Use --full to show them all.
sign: The sign of a component is arbitrary. Here the first non-zero entry is made positive.
scores-are: The score $z$ of a row $x$ on a component is its coordinate along that component,
  after centring. The first score is calculated below, and the others are calculated in the
  same way.
one-of-many: The largest eigenvalue is repeated, so $v₁ = {v}$ is only one possible first component.
  Another choice can give different results below.
few-scores: With $μ = {mean:short}$ and $v₁ = {v}$, the score $z = ⟨x − μ, v₁⟩$ has only {n:value|different
  values}. The table counts the rows of each class for each score.
how-to-judge: The classes were not used to find $v₁$. To evaluate the projection, cut its axis
  into at most {k:interval|intervals} (the number of classes). In each interval, predict the
  most frequent class.

columns:
  row: row
  rows: rows
  component: component {k}
  first-component: first component
  on-component: on v{k}
  first-score: score on v1
  line: line
  class-line: '{c} (line {i})'

figures:
  plane: The rows and the first component
  lines: A line for each class of {name}

conclusions:
  first-component: The first principal component is {v}. The variance along it is {value:both},
    which is {share:%} of the total variance.
  one-scale-dominates: >-
    The attribute {name} alone has {share:%} of the total variance, so the first component is
    close to its axis. PCA depends on the units of the attributes. If the units are not comparable,
    standardise the attributes first: divide each attribute by its standard deviation.
  tied-components: The largest eigenvalue, {value:both}, occurs {tied} times, so the first principal
    component is not unique. Every unit vector in the eigenspace of this eigenvalue, such as
    {v}, explains {share:%} of the total variance.
  no-variance: All rows are the same, so there is no variance for a component to explain.
  no-better: Along $v₁ = {v}$, the best division into at most {k:interval|intervals} classifies
    {parted} of the {n} rows correctly. This is no better than always predicting {most}.
  fully-separated: Along $v₁ = {v}$, the best division into at most {k:interval|intervals} classifies
    {parted} of the {n} rows correctly. So the projection separates the classes of these rows
    completely.
  partly-separated: Along $v₁ = {v}$, the best division into at most {k:interval|intervals}
    classifies {parted} of the {n} rows correctly. Always predicting {most} classifies {baseline:row|rows}
    correctly.

steps:
  mean:
    symbol: μ_j
    ask: What are the means of {names}?
    idea: For each attribute, add up its values and divide the sum by the number of rows.
  covariance:
    symbol: c_ij
    ask: What is the covariance matrix of {names}, dividing by {divisor}?
    idea: Subtract the means first. For each pair of attributes, multiply the centred values
      in each row. Add up the products, and divide by {divisor}.
  trace:
    symbol: tr C
    ask: What is the trace of the covariance matrix?
    idea: Add up the entries on the main diagonal.
  determinant:
    symbol: det C
    ask: What is the determinant of the covariance matrix?
    idea: Multiply the two entries on the main diagonal, and subtract the product of the other
      two entries.
  eigenvalues:
    symbol: λ
    ask: What are the eigenvalues of the covariance matrix, largest first?
    idea: The eigenvalues are the solutions of the characteristic equation of the covariance
      matrix $C$.
    rule: Solve $det(C − λI) = 0$. For two attributes, this is $λ² − tr C·λ + det C = 0$.
  found-eigenvalues:
    symbol: λ
    ask: What are the eigenvalues of the covariance matrix, largest first?
    idea: The eigenvalues are the solutions of the characteristic equation of the covariance
      matrix $C$.
    rule: Solve $det(C − λI) = 0$. For two attributes, this is $λ² − tr C·λ + det C = 0$.
    working: Solve $det(C − λI) = 0$ for $C = {c:short}$.
  component:
    symbol: v_{k}
    ask: What is principal component {k}, as a vector of length 1? Either sign is right.
    idea: A principal component is an eigenvector of the covariance matrix. The first component
      belongs to the largest eigenvalue, and the components are orthogonal to each other.
    rule: Solve $(C − λI)·v = 0$, then divide $v$ by its length.
    working: Solve $(C − λI)·v = 0$ for $C = {c:short}$ and $λ = {value}$.
  components:
    ask: What are the principal components? Give each as a row of length 1, and start with the
      component of the largest eigenvalue.
    idea: A principal component is an eigenvector of the covariance matrix. The first component
      belongs to the largest eigenvalue, and the components are orthogonal to each other.
    rule: Solve $(C − λI)·v = 0$, then divide $v$ by its length.
    working: Solve $(C − λI)·v = 0$ for $C = {c:short}$ and each $λ$ of {values}.
  explained:
    symbol: proportion_k
    ask: What proportion of the total variance does each component explain? Give the largest
      first.
    idea: Each eigenvalue is the variance along its component. The total variance is the sum
      of the eigenvalues.
  score:
    symbol: z_{row}
    ask: What is the score of row {row} on the first component, after centring?
    idea: Subtract the means from the row. The score is the dot product of this centred row
      and the component.
  scores:
    ask: What are the scores of all rows, with one column for each component?
    idea: Subtract the means from each row. A score is the dot product of a centred row and
      a component.
    rule: $z = ⟨x − μ, v⟩$ for each row $x$ and each component $v$.
    working: Subtract $μ = {mean:short}$ from each row, and calculate its dot product with each
      row of {components}.
  levels:
    ask: Project the centred rows onto $v₁ = {v}$. Which different scores occur? Give the lowest
      first.
    idea: Calculate the score of each row on $v₁$. If several rows have the same score, list
      that score once.
    rule: $z = ⟨x − μ, v₁⟩$ for each row $x$.
    working: Subtract $μ = {mean:short}$ from each row, and calculate its dot product with {v}.
  class-counts:
    ask: Count the rows by class and by score on $v₁ = {v}$. Give a row for each score, lowest
      first, and a column for each of {classes}.
    idea: Group the rows by their score. Then count the rows of each class in each group.
    rule: Calculate the score $z = ⟨x − μ, v₁⟩$ of each row, and count the row under this score
      and its class.
    working: With $v₁ = {v}$ the scores are {levels}.
  baseline:
    ask: The Zero Rule always predicts the most frequent class. How many rows does it classify
      correctly?
    idea: The Zero Rule uses no attribute, so you need only the number of rows in each class.
    rule: The Zero Rule classifies only the rows of the largest class correctly.
    working: The classes {classes} have {sizes} rows.
  parted:
    ask: Project the rows onto $v₁ = {v}$. Cut this axis into at most {k:interval|intervals},
      and predict one class in each. What is the largest number of rows that can be classified
      correctly?
    idea: Sort the rows by their score. A cut cannot separate rows that have the same score.
    rule: In each interval, count the rows of its most frequent class. Add up these counts.
    working: Sort the rows by $z = ⟨x − μ, v₁⟩$ for $v₁ = {v}$, and try cuts where the class
      changes.

mistakes:
  not-centred:
    what: The means were not subtracted from the values.
    advice: First subtract the mean of each attribute from its values.
  not-averaged:
    what: The sums of the products were not divided.
    advice: Divide each sum by the divisor that the question gives.
  smallest-first:
    what: The eigenvalues were ordered from the smallest to the largest.
    advice: Start with the largest eigenvalue, because the first component has the largest variance.
  not-unit:
    what: An eigenvector was not scaled to length 1.
    advice: Divide each eigenvector by its length.
  divisor:
    what: The other of the two usual divisors, $n$ and $n − 1$, was used.
    advice: Use the divisor that the question gives.

stories:
  tests: The table shows the marks of {n} students in two tests.
  leaves: The leaves of {n} plants were measured, in cm.
  cafe: A café counted its orders of two products in {n} periods of half an hour.
  sensors: Two sensors were read {n} times.
  films: Critics rated {n} films on two scales.

data:
  settings:
    tests: [algebra, analysis]
    leaves: [length, width]
    cafe: [coffee, cake]
    sensors: [left, right]
    films: [story, acting]

errors:
  one-row: The table has only one row, so it has no variance. Give at least two rows.
  too-wide: The table has more than {most} attributes, which is the limit. Choose fewer with
    --columns.
  too-many-classes: Column {name} has more than {most} values, which is too many to show as
    classes. Group them with --cut, or choose another column with --target.
