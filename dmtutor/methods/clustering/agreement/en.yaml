title: Agreement of clusters with classes

options:
  classes: The known class of each point, as "a a b", or sets of points, as "{{1, 2}} {{3}}".
  clusters: The cluster of each point, as "1 2 2", or sets of points, as "{{1}} {{2, 3}}".

sections:
  the-counts: The counts
  purity: Purity
  pairs-of-points: Pairs of points
  pairwise-precision-and-recall: Pairwise precision and recall
  mutual-information: Mutual information
  bcubed: BCubed
  the-result: The result

table: Count the points $n_ij$ that are in cluster $i$ and have class $j$. Cluster $i$ has $n_i$
  points, class $j$ has $c_j$ points, and there are $n$ points in all.
large-table: There are $n = {n}$ points, {clusters:cluster|clusters} and {classes:class|classes}.
  The table of counts is too large to show. In it, $n_ij$ points are in cluster $i$ and have
  class $j$. Cluster $i$ has $n_i$ points, and class $j$ has $c_j$ points.
majorities: In each cluster $i$, take the count $m_i$ of the most frequent class.
kinds-of-pair: Each of the $N$ pairs of points is of one of four kinds. $f₁₁$ pairs have the
  same class and the same cluster, $f₁₀$ only the same class, $f₀₁$ only the same cluster,
  and $f₀₀$ neither. A group of $x$ points has $C(x, 2) = x·(x − 1)/2$ pairs, so a single point
  has none.
pairs-as-predictions: Treat a pair in the same cluster as a prediction that its points have the
  same class. Then $f₁₁$ counts the true positives, $f₀₁$ the false positives and $f₁₀$ the false
  negatives. $F₁$ is the harmonic mean of the precision $P$ and the recall $R$. A quotient 0/0 is
  undefined.
entropies: Calculate three entropies, in bits. For the clusters $K$, the counts $n_t$ are the
  sizes of the clusters. For the classes $C$, they are the sizes of the classes. For the joint
  entropy, they are the counts $n_ij$. In each, $p_t = n_t/n$. The mutual information $I$ follows
  from the three.
arithmetic-mean: $I$ is divided by the arithmetic mean of the two entropies, as in scikit-learn.
  Some books divide by their geometric mean.
shares: The precision of a point is the proportion of its cluster that has its class, $n_ij/n_i$.
  Its recall is the proportion of its class that is in its cluster, $n_ij/c_j$. Each cell has
  $n_ij$ such points. Take the mean over all points.
counts-itself: A point counts itself in its cluster and in its class. Some books count only the
  other points.
identical: The clusters are the same groups as the classes.
reading: Each measure is between 0 and 1, and a higher value means better agreement. Purity and
  BCubed precision are also 1 if each point is its own cluster, so do not use them alone.

columns:
  cluster: cluster {name}
  class: class {name}
  size: $n_i$
  class-size: $c_j$

conclusions:
  purity: The purity is {purity:both}.
  pair-indices: The Rand index is {rand:both}, and the Jaccard index is {jaccard:both}.
  no-jaccard: The Rand index is {rand:both}. The Jaccard index is 0/0, which is undefined, because
    no two points share a class or a cluster.
  pair-scores: The pairwise precision is {pair_precision:both}, the pairwise recall is
    {pair_recall:both}, and their $F₁$ is {pair_f1:both}.
  nmi: The normalised mutual information (NMI) is {nmi}.
  no-nmi: The normalised mutual information (NMI) is 0/0, which is undefined, because there is
    only one class and one cluster.
  bcubed: The BCubed precision is {bcubed_precision:both}, and the BCubed recall is
    {bcubed_recall:both}.

steps:
  counts:
    ask: How many points of each class are in each cluster? Give a row for each cluster ({clusters}),
      and a column for each class ({classes}).
    idea: Each point has one cluster and one class, so it is counted in one cell.
    rule: The entry $n_ij$ is the number of points that are in cluster $i$ and have class $j$.
    working: Read the two lists together, point by point. Add 1 to the cell of each point.
  purity:
    symbol: purity
    ask: What is the purity of the clustering?
    idea: In each cluster $i$, find the count $m_i$ of the most frequent class. Purity is the
      proportion of all points that are in these majorities.
  pairs:
    symbol: N
    ask: How many pairs of points are there?
    idea: A pair is two different points, and their order does not matter.
  f11:
    symbol: f_11
    ask: How many pairs of points have the same class and the same cluster?
    idea: The two points of such a pair are in the same cell $n_ij$ of the table of counts.
  f10:
    symbol: f_10
    ask: How many pairs of points have the same class but different clusters?
    idea: Count the pairs inside each class, of size $c_j$. Subtract the $f₁₁$ pairs that also
      have the same cluster.
  f01:
    symbol: f_01
    ask: How many pairs of points have the same cluster but different classes?
    idea: Count the pairs inside each cluster, of size $n_i$. Subtract the $f₁₁$ pairs that
      also have the same class.
  f00:
    symbol: f_00
    ask: How many pairs of points have different classes and different clusters?
    idea: From all $N$ pairs, subtract the pairs that have the same class, the same cluster,
      or both.
  rand:
    symbol: Rand
    ask: What is the Rand index?
    idea: It is the proportion of all pairs on which the classes and the clusters agree. Such
      a pair is together in both ($f₁₁$), or separated in both ($f₀₀$).
  jaccard:
    symbol: Jaccard
    ask: What is the Jaccard index of the pairs?
    idea: Leave out the pairs that have different classes and different clusters. Of the other
      pairs, find the proportion that has the same class and the same cluster.
  pair-precision:
    symbol: P
    ask: What is the pairwise precision?
    idea: Of the pairs that have the same cluster, find the proportion that has the same class.
  pair-recall:
    symbol: R
    ask: What is the pairwise recall?
    idea: Of the pairs that have the same class, find the proportion that has the same cluster.
  pair-f1:
    symbol: F_1
    ask: What is the pairwise $F₁$ score?
    idea: It is the harmonic mean of the pairwise precision and the pairwise recall.
  entropy-clusters:
    symbol: H(K)
    ask: What is the entropy of the clusters, in bits?
    idea: Use the proportion of the points that is in each cluster.
  entropy-classes:
    symbol: H(C)
    ask: What is the entropy of the classes, in bits?
    idea: Use the proportion of the points that has each class.
  entropy-joint:
    symbol: H(K, C)
    ask: What is the joint entropy of the clusters and the classes, in bits?
    idea: Use the proportion of the points that is in each cell of the table of counts.
  mutual:
    symbol: I
    ask: What is the mutual information of the clusters and the classes, in bits?
    idea: Add the entropy of the clusters $K$ and that of the classes $C$. Subtract their joint
      entropy.
  nmi:
    symbol: NMI
    ask: What is the normalised mutual information (NMI)? Use the arithmetic mean of the entropies.
    idea: Divide the mutual information $I$ by the mean of two entropies, that of the clusters
      $K$ and that of the classes $C$.
  precision:
    symbol: precision
    ask: What is the BCubed precision? A point counts itself.
    idea: For each point, find the proportion of its cluster that has its class. Take the mean
      over all points.
  recall:
    symbol: recall
    ask: What is the BCubed recall? A point counts itself.
    idea: For each point, find the proportion of its class that is in its cluster. Take the mean
      over all points.

mistakes:
  purity-by-class:
    what: The largest count of each class was taken.
    advice: Take the largest count of each cluster.
  purity-unweighted:
    what: The purities of the clusters were averaged without weights.
    advice: Weight each cluster by its number of points.
  pairs-counted-twice:
    what: Each pair was counted twice, once in each order, in the number of all pairs.
    advice: Count each pair once.
  separated-pairs-left-out:
    what: Only the pairs with the same class and the same cluster were counted as agreements.
    advice: A pair with different classes and different clusters is also an agreement.
  rand-and-jaccard:
    what: The Rand index and the Jaccard index were confused.
    advice: The Rand index uses all pairs. The Jaccard index leaves out the pairs that have
      different classes and different clusters.
  not-normalised:
    what: The mutual information itself was given.
    advice: Divide it by the mean of the two entropies.
  geometric-mean:
    what: The mutual information was divided by the geometric mean of the entropies.
    advice: Here, divide it by their arithmetic mean.
  without-itself:
    what: Each point was compared only with the other points.
    advice: Here, a point also counts itself.
  pair-precision-and-recall:
    what: Pairwise precision and pairwise recall were confused.
    advice: Precision divides by the number of pairs with the same cluster. Recall divides by the
      number of pairs with the same class.
  precision-and-recall:
    what: BCubed precision and BCubed recall were confused.
    advice: Precision divides by the size of the point's cluster. Recall divides by the size
      of its class.

stories:
  labelled: The known classes of some points are “{actual}”. In the same order, a clustering
    algorithm puts the points in the clusters “{found}”.

errors:
  lengths: --classes has {classes:label|labels}, but --clusters has {clusters}. Give one class
    and one cluster for each point.
  one-point: One point has no pairs to compare. Give the labels of at least two points.
