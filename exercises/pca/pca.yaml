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
    question: >
      Find the first principal component, which is the direction of the largest variance. Use the
      divisor $n$ for the covariances.
    method: pca
    draw: plane
    ask: [mean, covariance, eigenvalues, component.1, explained]
    final: [component.1]
    catches: [smallest-first, not-unit]

  - id: pca/project
    title: Projection onto the first component
    levels: [1, 2]
    question: >
      Project the centred rows onto the first principal component. Use the divisor $n$ for the
      covariances.
    method: pca
    draw: plane
    ask: [eigenvalues, component.1, score.1, score.2]
    final: [eigenvalues]

  - id: pca/and
    title: Principal components of the corners of a square
    question: >
      Find the principal components of these four points. Use the divisor $n$ for the covariances.
    method: pca
    given: {data: and, columns: "x1,x2"}
    ask: [covariance, eigenvalues, component.1, explained]
    final: [eigenvalues]
