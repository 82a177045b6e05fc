passages:
  - title: Distance
    text:
      - >-
        All three methods here rest on a distance. The Euclidean distance is the root of the summed
        squared differences, and the Manhattan distance is the sum of the absolute differences. An
        attribute with a wide numeric range dominates either, so rescale first. Only k-means finds
        clusters without labels: kNN and LVQ are supervised.

  - title: k-means
    methods: [kmeans]
    text:
      - procedure:
          - Choose k starting centres.
          - Give each point to its nearest centre.
          - Move each centre to the centroid, or mean, of its points.
          - Repeat from step 2 until nothing changes.
      - >-
        Each round that moves a centre lowers the sum of squared distances to the centres, and there
        are finitely many partitions, so it stops. The end may be only a local optimum, so try
        several starts.
      - method: kmeans
        given:
          data: |
            x
            1
            2
            6
            9
          centres: 1; 2
        example: the values 1, 2, 6 and 9, from the centres 1 and 2.
        formulas: [distance = round.1.distances.1, centre = round.1.centres]
        steps: [sse]
        show: conclusions

  - title: k nearest neighbours
    methods: [knn]
    text:
      - >-
        Training only stores the rows. To classify a query, find the k rows nearest to it and let
        them vote. A small k follows noise, and a large one drifts towards the most frequent class.
      - method: knn
        given:
          data: points
          k: 3
          query: x=5,y=5
        example: the query (5, 5) in the table “points”, whose row E is (5, 4).
        steps: [distance.E]
        show: conclusions

  - title: LVQ
    methods: [lvq]
    text:
      - >-
        Learning vector quantisation keeps a few prototypes, each with a class, and the nearest one
        classifies. LVQ1 takes one example at a time and moves only the nearest prototype: towards
        the example if their classes agree, and by the same amount away if not. The rate μ falls
        with time.
      - method: lvq
        given:
          data: points
          prototypes: 2 2; 5 5
          classes: red,blue
          rate: 0.5
        example: a red prototype at (2, 2) wins the red example (1, 2).
        steps: [step.1.w]

pitfalls:
  - The $k$ of k-means counts clusters, and the $k$ of kNN counts voters.
  - The best sum of squares falls as $k$ grows, so it cannot choose $k$ by itself.
  - In batch k-means, assign all the points before moving any centre.
  - k-means finds convex clusters, and outliers drag its centres.
