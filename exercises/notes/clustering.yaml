passages:
  - title: Distance
    text:
      - >-
        k-means, kNN and LVQ all use a distance. The Euclidean distance is the square root of the
        sum of the squared differences. The Manhattan distance is the sum of the absolute
        differences. An attribute with a wide range of values dominates both distances, so rescale
        the attributes first. Only k-means is unsupervised: kNN and LVQ need the classes of the
        training rows.

  - title: k-means
    methods: [kmeans]
    text:
      - procedure:
          - Choose $k$ initial centroids (cluster centres).
          - Assign each point to the nearest centroid.
          - Move each centroid to the mean of the points in its cluster.
          - Repeat from step 2 until nothing changes.
      - >-
        Each round that moves a centroid lowers the sum of squared distances from the points to
        their centroids. There are only finitely many partitions, so the algorithm stops. The result
        may be only a local optimum, so try several sets of initial centroids.
      - >-
        To choose $k$, use the elbow method. Plot the sum of squared distances against $k$. The
        elbow is the $k$ after which the sum falls only slowly.
      - method: kmeans
        given:
          data: |
            x
            1
            2
            6
            9
          centres: 1; 2
        example: the values 1, 2, 6 and 9, with the initial centroids 1 and 2.
        formulas: [distance = round.1.distances.1, centre = round.1.centres]
        steps: [sse]
        show: conclusions

  - title: k nearest neighbours
    methods: [knn]
    text:
      - >-
        In training, kNN only stores the rows. A new case to classify is called a query. kNN finds
        the $k$ rows nearest to the query, and takes their majority class. A small $k$ is sensitive
        to noise. A very large $k$ tends to predict the majority class of the whole table.
      - method: knn
        given:
          data: points
          k: 3
          query: x=5,y=5
        example: the query (5, 5), with $k = 3$, in the table “points”, whose row E is (5, 4).
        steps: [distance.E]
        show: conclusions

  - title: LVQ
    methods: [lvq]
    text:
      - >-
        Learning vector quantisation (LVQ) keeps a few prototypes, each with a class. A query gets
        the class of the nearest prototype. LVQ1 takes one training row at a time, and moves only
        the nearest prototype. The prototype moves towards the row if their classes are the same,
        and away from the row if they differ. The learning rate $μ$ usually decreases during
        training.
      - method: lvq
        given:
          data: points
          prototypes: 2 2; 5 5
          classes: red,blue
          rate: 0.5
        example: the red prototype (2, 2) is the nearest prototype to the red row (1, 2).
        steps: [step.1.w]

pitfalls:
  - In k-means, $k$ is the number of clusters. In kNN, $k$ is the number of neighbours that vote.
  - >-
    The lowest possible sum of squared distances falls as $k$ grows. So choose $k$ at the elbow, not
    at the minimum.
  - In batch k-means, assign all the points before you move any centroid.
  - k-means finds only convex clusters, and its centroids are sensitive to outliers.
