format: 1
exercises:
  - id: clustering/kmeans-round
    title: One round of k-means
    levels: [1, 2]
    question: Do the first round of k-means, with Euclidean distances.
    method: kmeans
    draw: plane
    ask: [round.1.distances.A, round.1.clusters, round.1.centres]
    final: [round.1.centres]
    catches: [manhattan, squared-distance, old-centre-counted, divided-by-all]

  - id: clustering/kmeans
    title: k-means to the end
    levels: [2, 3]
    question: Run k-means with Euclidean distances until no centre moves.
    method: kmeans
    draw: plane
    ask: [round.1.clusters, round.1.centres, round.2.clusters, centres, sse]
    final: [centres]
    catches: [one-round, errors-not-squared, errors-averaged]

  - id: clustering/empty-cluster
    title: An empty cluster
    question: >
      Run k-means on these values from the initial centres 0, 12 and 40. A cluster that is empty keeps its
      centre.
    method: kmeans
    given:
      data: |
        point,x
        A,1
        B,3
        C,7
        D,15
        E,19
      centres: 0; 12; 40
    ask: [round.1.clusters, round.1.centres, centres, sse]
    final: [centres]
