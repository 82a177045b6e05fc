title: Principal component analysis

options:
  target: A class to show along the first component.
  divisor: Divide by n or n-1.

sections:
  centre-the-data: Centre the data
  the-covariance-matrix: The covariance matrix
  its-eigenvalues: Its eigenvalues
  the-principal-components: The principal components
  explained-variance: Explained variance
  the-scores: The scores
  the-classes-along-the-first-component: The classes along the first component
  how-well-the-projection-parts-the-classes: How well the projection parts the classes

divided-by-n: the sums are divided by $n$. R and scikit-learn divide by $n − 1$, which multiplies
  the covariances and eigenvalues by {n}/{less} and leaves the components as they are.
divided-by-n-1: the sums are divided by $n − 1$, as in R and scikit-learn. The course divides
  by $n$.
characteristic-equation: They solve $det(C − λI) = 0$, which is $λ² − tr C·λ + det C = 0$.
diagonal: The matrix is diagonal, so its eigenvalues are the entries on the diagonal.
found-numerically: They solve $det(C − λI) = 0$. Here they are found numerically.
from-first-row: Each is a solution $v$ of $(C − λI)·v = 0$, scaled to length 1. The first row
  of that system is solved by $u = (c₁₂, λ − c₁₁)$, or by $−u$.
unit-solutions: Each is a solution $v$ of $(C − λI)·v = 0$, scaled to length 1.
components-left-out: The later components are left out. --full shows all.
sign: a component's sign is arbitrary. Here its first non-zero entry is positive.
one-of-many: $v₁ = {v}$ is only one of the first components, since the largest eigenvalue is
  repeated. Another would give another picture.
few-scores: With $μ = {mean:short}$ and $v₁ = {v}$, the score $z = ⟨x − μ, v₁⟩$ takes only {n:value|values}.
  These are the rows of each class there.
how-to-judge: The class took no part in finding $v₁$. To judge the projection, cut its axis
  into at most {k:interval|intervals}, as many as there are classes, and predict in each its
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
    which is {share:%} of the total.
  tied-components: >-
    The largest eigenvalue, {value:both}, occurs {tied} times, so no first component is singled
    out: every unit vector of that eigenspace, such as {v}, explains {share:%} of the variance.
  no-variance: All rows are the same, so there is no variance for a component to explain.
  no-better: Along $v₁ = {v}$, the best cuts into at most {k:interval|intervals} get {parted}
    of the {n} rows right. That is no better than always saying {most}.
  fully-separated: Along $v₁ = {v}$, the best cuts into at most {k:interval|intervals} get {parted}
    of the {n} rows right. So the projection parts the classes of these rows completely.
  partly-separated: Along $v₁ = {v}$, the best cuts into at most {k:interval|intervals} get
    {parted} of the {n} rows right. Always saying {most} gets {baseline} right.

steps:
  mean:
    symbol: μ_j
    ask: What are the means of {names}?
    idea: Average each column.
  covariance:
    symbol: c_ij
    ask: What is the covariance matrix of {names}, dividing by {divisor}?
    idea: Subtract the means first. Then average the products of the centred values, pair by
      pair.
  trace:
    symbol: tr C
    ask: What is the trace of the covariance matrix?
    idea: Add up its diagonal.
  determinant:
    symbol: det C
    ask: What is the determinant of the covariance matrix?
    idea: Multiply crosswise and subtract.
  eigenvalues:
    symbol: λ
    ask: What are the eigenvalues of the covariance matrix, largest first?
    idea: They are the variances along the principal directions.
    rule: Solve $det(C − λI) = 0$. For two attributes that is $λ² − tr C·λ + det C = 0$.
  found-eigenvalues:
    symbol: λ
    ask: What are the eigenvalues of the covariance matrix, largest first?
    idea: They are the variances along the principal directions.
    rule: Solve $det(C − λI) = 0$. For two attributes that is $λ² − tr C·λ + det C = 0$.
    working: Solve $det(C − λI) = 0$ for $C = {c:short}$.
  component:
    symbol: v_{k}
    ask: What is principal component {k}, as a vector of length 1? Either sign is right.
    idea: It is an eigenvector of the covariance matrix. The first has the largest eigenvalue,
      and each is orthogonal to the others.
    rule: Solve $(C − λI)·v = 0$, then divide $v$ by its length.
    working: Solve $(C − λI)·v = 0$ for $C = {c:short}$ and $λ = {value}$.
  components:
    ask: What are the principal components, as rows of length 1, largest eigenvalue first?
    idea: It is an eigenvector of the covariance matrix. The first has the largest eigenvalue,
      and each is orthogonal to the others.
    rule: Solve $(C − λI)·v = 0$, then divide $v$ by its length.
    working: Solve $(C − λI)·v = 0$ for $C = {c:short}$ and each $λ$ of {values}.
  explained:
    symbol: share_k
    ask: What share of the total variance does each component explain, largest first?
    idea: Each eigenvalue is the variance along its component.
  score:
    symbol: z_{row}
    ask: What is the score of row {row} on the first component, after centring?
    idea: A score is the length of the centred point's shadow on the component.
  scores:
    ask: What are the scores of all rows, with one column for each component?
    idea: A score is the length of the centred point's shadow on the component.
    rule: $z = ⟨x − μ, v⟩$ for each row $x$ and each component $v$.
    working: Subtract $μ = {mean:short}$ from each row, and multiply by each row of {components}.
  levels:
    ask: Project the centred rows on $v₁ = {v}$. Which different scores occur, lowest first?
    idea: Rows that differ only where $v₁$ has a 0 get the same score.
    rule: $z = ⟨x − μ, v₁⟩$ for each row $x$.
    working: Subtract $μ = {mean:short}$ from each row, and multiply by {v}.
  class-counts:
    ask: Count the rows by class and by score on $v₁ = {v}$. Give a row for each score, lowest
      first, and a column for each of {classes}.
    idea: Rows with the same score fall on one point of the axis.
    rule: Find each row's score $z = ⟨x − μ, v₁⟩$, and tally it under its class.
    working: With $v₁ = {v}$ the scores are {levels}.
  baseline:
    ask: How many rows does the Zero Rule get right, which always says the most frequent class?
    idea: It looks at no attribute.
    rule: It is right on the rows of the largest class.
    working: The classes {classes} have {sizes} rows.
  parted:
    ask: Project the rows on $v₁ = {v}$. Cut that axis into at most {k} intervals, and predict
      one class in each. How many rows can be right at best?
    idea: No cut can part rows that have the same score.
    rule: In each interval predict its most frequent class, and add up the rows of those classes.
    working: Sort the rows by $z = ⟨x − μ, v₁⟩$ for $v₁ = {v}$, and try cuts where the class
      changes.

mistakes:
  not-centred:
    what: leaving the data uncentred
    advice: Subtract each column's mean first.
  not-averaged:
    what: leaving the sums of products undivided
    advice: A covariance is their average.
  smallest-first:
    what: beginning with the smallest eigenvalue
    advice: The first component has the most variance, and so the largest eigenvalue.
  not-unit:
    what: leaving an eigenvector at another length than 1
    advice: The direction is right. Divide it by its length.
  divisor:
    what: taking $n − 1$ and $n$ for each other as the divisor
    advice: Divide as the question says.

stories:
  tests: The scores of {n} students in two tests.
  leaves: The leaves of {n} plants were measured, in cm.
  cafe: A café counted two kinds of order in {n} half hours.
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
  one-row: One row has no spread. Principal components need at least two.
  too-wide: That is over {most} attributes. Choose some with --columns.
  too-many-classes: Column {name} has over {most} values, too many to show as classes. Group
    them with --cut, or choose another --target.
