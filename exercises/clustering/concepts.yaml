format: 1
exercises:
  - id: clustering/kmeans-steps
    title: A run of k-means
    kind: concept
    question: Put the steps of k-means in order, from the start to the end of the first round.
    order:
      - Choose $k$ points as centroids
      - Assign each point to the nearest centroid
      - Move each centroid to the mean of the cluster
      - Check whether any centroid has changed
    hint: The mean of a cluster can be computed only when the points of the cluster are known.
    why: >-
      k-means repeats two steps: it assigns the points, and it recomputes the centroids. It stops
      when nothing changes.

  - id: clustering/kmeans-stops
    title: Why k-means stops
    kind: concept
    question: Why does k-means always stop?
    right: Each change lowers the squared error, and the number of partitions is finite
    wrong:
      Its learning rate decreases to zero during the rounds:
        Standard (batch) k-means has no learning rate.
      Its squared error is a convex function with a single minimum:
        The squared error can have many local minima.
      Each point can change its cluster only once: A point can change its cluster several times.
    hint: Can the same partition of the points occur again after the centroids have moved?
    why: >-
      Neither step raises the sum of squared distances, and moving a centroid lowers it. So the
      algorithm cannot return to an earlier partition, and there are only finitely many partitions.

  - id: clustering/kmeans-start
    title: Different initial centroids
    kind: concept
    claim: Two runs of k-means on the same data, with the same $k$, can end in different clusters.
    right: True, the local optimum that a run reaches depends on the initial centroids
    wrong:
      True, the points are assigned at random in each round:
        Each point is assigned to the nearest centroid. Only the initial centroids are random.
      False, both runs minimise the same squared error:
        Both runs lower the squared error, but they need not reach its global minimum.
      False, the mean of a set of points is unique:
        The mean is unique, but which points form a cluster depends on the initial centroids.
    hint: >-
      Take the four corners of a wide rectangle. Put the two initial centroids in the middles of its
      long sides.
    why: >-
      k-means stops in a local optimum. For the corners of a wide rectangle, a top and a bottom
      cluster are stable, although a left and a right cluster are much better. So run k-means from
      several starts, and keep the result with the lowest squared error.

  - id: clustering/kmeans-choosing-k
    title: Choosing k
    kind: concept
    question: >-
      Why should you not choose the $k$ that gives the lowest sum of squared distances to the
      centroids?
    right: The sum falls until each point is its own cluster
    wrong:
      The sum rises with $k$, so $k = 1$ would be chosen:
        An added centroid cannot increase the distance from a point to the nearest centroid.
      The sum is the same for every $k$: >-
        The sum of squared distances to the overall mean is fixed. The sum within the clusters
        depends on $k$.
      The algorithm finds the best $k$ by itself:
        The user must give $k$, and k-means does not optimise it.
    hint: What is the sum when $k$ equals the number of points?
    why: >-
      With one centroid for each point, the sum is 0. Use the elbow method instead: plot the sum
      against $k$, and choose the $k$ after which the sum falls only slowly.

  - id: clustering/kmeans-limits
    title: Weaknesses of k-means
    kind: concept
    question: Which of these are real weaknesses of k-means?
    right:
      - One distant outlier can move a centroid a long way
      - With $k = 2$, it cannot separate two rings, one inside the other
    wrong:
      It needs a class label for every point: k-means is unsupervised, so it uses no class labels.
      It needs the distance between every two points: >-
        k-means computes only the distances from the points to the $k$ centroids. This is why it is
        fast.
    hint: >-
      How does an extreme value affect a mean? What shape has the boundary between two centroids?
    why: >-
      A mean is sensitive to extreme values. The region that is nearest to one centroid is always
      convex, so it cannot be a ring.

  - id: clustering/middle-of-cluster
    title: The point that represents a cluster
    kind: concept
    about: kmeans
    question: >-
      In k-means each cluster is represented by one point, found by averaging its members. What is
      that point called?
    term:
      - centroid
      - cluster mean
      - mean
      - prototype
      - prototyp
    wrong:
      medoid: A medoid must be one of the data points. An average need not be.
    hint: In physics, the same point is where the mass of a body is balanced.
    why: >-
      The centroid is the mean of the members of the cluster. No other point has a lower sum of
      squared distances to the members.

  - id: clustering/who-needs-labels
    title: Supervised or unsupervised
    kind: concept
    about: [kmeans, knn, lvq]
    question: Which of these methods need the classes of the training rows?
    right:
      - $k$ nearest neighbours
      - LVQ
    wrong:
      k-means: k-means forms its clusters from distances only.
      A Kohonen map: A Kohonen map learns from the inputs only.
    hint: >-
      Which of the methods predict a class? Some courses list supervised methods under cluster
      analysis too.
    why: >-
      In kNN, the neighbours vote with their classes. LVQ uses the class to decide whether a
      prototype moves towards a training row or away from it.

  - id: clustering/knn-training
    title: Training in kNN
    kind: concept
    question: What does the basic k-nearest-neighbours classifier (kNN) do in training?
    right: It stores the training rows
    wrong:
      It finds $k$ centroids:
        k-means finds $k$ centroids. In kNN, $k$ is the number of neighbours that vote.
      It fits a boundary between the classes:
        kNN never computes its decision boundary. The boundary follows from the stored rows.
      It keeps the $k$ most typical rows of each class:
        kNN keeps all the rows, because any row may be near a future query.
    hint: kNN is called a lazy learner. When does it compute its distances?
    why: >-
      kNN builds no model. It computes the distances to the stored rows only when it classifies a
      query.

  - id: clustering/knn-large-k
    title: All the neighbours
    kind: concept
    question: >-
      In kNN with an unweighted vote, $k$ is raised to the number of training rows. What does the
      classifier then do?
    right: It always predicts the majority class
    wrong:
      It classifies every training row correctly:
        This is typical of $k = 1$, where each training row is its own nearest neighbour.
      It predicts the class whose mean is nearest to the query:
        When every row votes, the distances have no effect.
      It reaches its best accuracy on new rows:
        A larger $k$ reduces the effect of noise, but a very large $k$ also hides the real pattern.
    hint: Which rows vote? Does the answer depend on the query?
    why: >-
      The same rows vote for every query, so the majority class always wins. A small $k$ is
      sensitive to noise, and a very large $k$ ignores the position of the query.

  - id: clustering/knn-scales
    title: Attributes on different scales
    kind: concept
    question: >-
      Customers are described by age in years and by yearly income in euros. The attributes are not
      rescaled. What does the Euclidean distance between two customers depend on?
    right: Almost only on their incomes
    wrong:
      Almost only on their ages:
        The differences in age are small numbers, so they add almost nothing to the sum of squares.
      Equally on both, as each gives one term: >-
        Each term is a squared difference in the units of its attribute, so the terms can have very
        different sizes.
      Mostly on the attribute that predicts the class better: The distance does not use the class.
    hint: Compare a difference of 30 years with a difference of 30,000 euros.
    why: >-
      The attribute with the largest numeric differences dominates the distance. Standardise the
      attributes first.

  - id: clustering/lvq-wrong-class
    title: A prototype of the wrong class
    kind: concept
    question: >-
      In LVQ1, the prototype that is nearest to a training row has a different class from that row.
      What happens?
    right: The nearest prototype moves away from the row
    wrong:
      The nearest prototype moves towards the row:
        The prototype moves towards the row only when their classes are the same.
      The prototype takes the class of the training row: The class of a prototype never changes.
      A prototype of the correct class moves closer instead:
        LVQ1 moves only the nearest prototype. Later variants of LVQ move two prototypes.
    hint: LVQ1 changes only the nearest prototype. The classes determine the sign of the change.
    why: >-
      For the prototype $w$, the row $x$ and the learning rate $μ$, the update is
      $w ← w − μ·(x − w)$. After it, the prototype is further from the row that it misclassified.

  - id: clustering/three-distance-methods
    title: Three methods that use distances
    kind: concept
    about: [kmeans, knn, lvq]
    question: Compare k-means, kNN and LVQ.
    points:
      - >-
        k-means is unsupervised. It repeatedly assigns the points to $k$ centroids and recomputes
        the centroids.
      - >-
        kNN is supervised. It stores all the rows, and the $k$ rows nearest to a query vote on its
        class.
      - >-
        LVQ is supervised. It learns a few prototypes with classes, and a query gets the class of
        the nearest prototype.
      - >-
        LVQ moves the nearest prototype towards a row of the same class, and away from a row of
        another class.
      - All three use distances, so they depend on the scales of the attributes.
    hint: For each method, say whether it uses the classes and what it stores.
    why: >-
      Like k-means, LVQ stores only a few points. Like kNN, it classifies a query by the nearest
      stored point.
