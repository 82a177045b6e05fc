format: 1
exercises:
  - id: pca/covariance
    title: The covariance matrix
    levels: [1, 2, 3]
    question: Find the covariance matrix, dividing by $n$.
    method: pca
    draw: plane
    ask: [mean, covariance]
    catches: [not-centred, not-averaged, divisor]

  - id: pca/first-component
    title: The first principal component
    levels: [1, 2, 3]
    question: Find the direction of greatest variance. Divide the covariances by $n$.
    method: pca
    draw: plane
    ask: [mean, covariance, eigenvalues, component.1, explained]
    final: [component.1]
    catches: [smallest-first, not-unit]

  - id: pca/project
    title: Project on the first component
    levels: [1, 2]
    question: Reduce the points to one number each. Divide the covariances by $n$.
    method: pca
    draw: plane
    ask: [eigenvalues, component.1, score.1, score.2]
    final: [eigenvalues]

  - id: pca/and
    title: No direction stands out
    question: Find the principal components of these four points, dividing by $n$.
    method: pca
    given: {data: and, columns: "x1,x2"}
    ask: [covariance, eigenvalues, component.1, explained]
    final: [eigenvalues]
