format: 1
exercises:
  - id: clustering/kmeans-steps
    title: A run of k-means
    kind: concept
    question: Order the steps of k-means.
    order:
      - Choose $k$ starting centres
      - Give each point to its nearest centre
      - Move each centre to the mean of its points
      - Stop if no centre has moved, or else go round again
    hint: Points need centres before centres can be recomputed.
    why: Assignment and averaging alternate until neither changes anything.

  - id: clustering/kmeans-stops
    title: Why k-means stops
    kind: concept
    question: Why must k-means come to a stop?
    right: Its squared error keeps falling, and partitions are finite in number
    wrong:
      Its learning rate is lowered to zero as the rounds go by:
        The batch algorithm has no learning rate.
      Its error is a convex function, which has a single minimum to reach:
        The error has many local minima.
      Each point may change its cluster only once: A point can change clusters several times.
    hint: Can the same partition ever come back?
    why: >-
      Neither step raises the sum of squared distances, and moving a centre lowers it. So no
      partition recurs.

  - id: clustering/kmeans-start
    title: Another start
    kind: concept
    claim: Two runs of k-means on the same data, with the same $k$, can end in different clusters.
    right: True, each ends in a local optimum that depends on its start
    wrong:
      True, the points are given to centres at random in each round:
        Assignment is to the nearest centre. Only the start is random.
      False, both runs minimise the same squared error:
        Both lower it, but neither need reach its global minimum.
      False, the mean of a set of points is unique:
        It is, but which points make up the set depends on the start.
    hint: Take the corners of a wide rectangle, and start at the middles of its long sides.
    why: >-
      That start is already stable, though left against right is far better. So run it from several
      starts, and keep the least error.

  - id: clustering/kmeans-choosing-k
    title: Choosing k
    kind: concept
    question: Why can $k$ not be chosen by taking the value with the least sum of squared distances?
    right: The best sum keeps falling until each point is alone
    wrong:
      The sum rises with $k$, so that $k = 1$ would win:
        More centres can only bring the nearest one closer.
      The sum is the same for every $k$:
        The total scatter is fixed, but the part within clusters is not.
      The algorithm changes $k$ by itself as it runs: $k$ is an input.
    hint: What is the sum when k equals the number of points?
    why: >-
      It reaches 0 with one centre for each point. Look for the $k$ after which it falls only slowly.

  - id: clustering/kmeans-limits
    title: Where k-means struggles
    kind: concept
    question: Which of these are real weaknesses of k-means?
    right:
      - A far outlier drags a centre towards itself
      - With two centres it cannot part two rings, one inside the other
    wrong:
      It needs a class label for every point: It is unsupervised.
      It needs the distance between every two points:
        It measures only from points to the $k$ centres, which is why it is fast.
    hint: Think of what a mean does, and of the shape of the region nearest to a centre.
    why: Means are sensitive to extreme values, and the region nearest to a centre is always convex.

  - id: clustering/middle-of-cluster
    title: What stands for a cluster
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
      medoid: A medoid has to be one of the data points.
    hint: In physics it is where the mass balances.
    why: Of all points, the mean has the least sum of squared distances to the members.

  - id: clustering/who-needs-labels
    title: With or without a teacher
    kind: concept
    about: [kmeans, knn, lvq]
    question: Which of these methods need the classes of the training rows?
    right:
      - $k$ nearest neighbours
      - LVQ
    wrong:
      k-means: It groups by distance alone.
      A Kohonen map: It organises itself from the inputs alone.
    hint: Being listed under cluster analysis does not make a method unsupervised.
    why: kNN votes with the labels, and LVQ uses them to choose between attracting and repelling.

  - id: clustering/knn-training
    title: The work of kNN
    kind: concept
    question: What does the plain k-nearest-neighbours classifier do in training?
    right: It stores the rows
    wrong:
      It finds $k$ centres: That is k-means, whose $k$ counts clusters and not voters.
      It fits a boundary between the classes: Its boundary is implicit, and is never worked out.
      It keeps the $k$ most typical rows of each class:
        Any row may be among the nearest to a future query.
    hint: It is called a lazy learner.
    why: All the work is left to query time, when the distances to the stored rows are measured.

  - id: clustering/knn-large-k
    title: All the neighbours
    kind: concept
    question: >-
      In kNN with a plain vote, $k$ is raised to the number of training rows. What does the classifier
      then do?
    right: It gives the most frequent class to every query
    wrong:
      It fits the training rows without an error:
        That is $k = 1$, where each row is its own nearest neighbour.
      It gives the class whose mean lies nearest to the query:
        Once every row votes, distances play no part.
      It reaches its best accuracy on new rows:
        More voters smooth out noise, but at last smooth out the signal too.
    hint: Who votes, and does the query matter?
    why: Every query gets the same voters. A small $k$ follows noise, and a large $k$ blurs the classes.

  - id: clustering/knn-scales
    title: Attributes on different scales
    kind: concept
    question: >-
      Customers are described by age in years and by yearly income in crowns. What happens to
      Euclidean distances if nothing is rescaled?
    right: Income all but decides who is nearest
    wrong:
      Age all but decides who is nearest:
        Small numbers give small differences, which vanish in the sum.
      Both count equally, as each is one term:
        Each term is a squared difference in the attribute's own units.
      The better predictor of the class counts more: A distance knows nothing of the class.
    hint: Compare a gap of 30 years with a gap of 30,000 crowns.
    why: The attribute with the widest numeric spread dominates. Standardise the attributes first.

  - id: clustering/lvq-wrong-class
    title: A prototype of the wrong class
    kind: concept
    question: >-
      In LVQ1, the prototype nearest to an example has a different class from it. What is updated?
    right: That prototype moves away from the example
    wrong:
      That prototype moves towards the example: It does so only when the classes agree.
      That prototype takes the class of the example: The labels of prototypes stay fixed.
      The nearest prototype of the right class moves closer:
        LVQ1 moves the winner alone. Later variants move two.
    hint: Only the winner learns, and the label sets the sign.
    why: >-
      The update is $w ← w − μ·(x − w)$, so the prototype gives up ground that belongs to another
      class.

  - id: clustering/three-distance-methods
    title: Three methods built on distance
    kind: concept
    about: [kmeans, knn, lvq]
    question: Compare k-means, kNN and LVQ.
    points:
      - "k-means is unsupervised: it alternates assigning points and averaging them into $k$ centres."
      - "kNN is supervised: it stores all rows, and the $k$ nearest vote on a query."
      - "LVQ is supervised: it learns a few labelled prototypes, and the nearest one classifies."
      - LVQ moves the winner towards an example of its class, and away from any other.
      - All three depend on the distance, and so on the scales of the attributes.
    hint: For each, say whether it uses labels and what it keeps.
    why: >-
      LVQ lies between the other two: it has a few centres like k-means, and classifies by nearness
      like kNN.
