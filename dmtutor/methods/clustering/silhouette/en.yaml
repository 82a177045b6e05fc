title: The silhouette of a clustering

options:
  clusters: The cluster of each row, as "1 1 2", or sets of rows, as "{{A, B}} {{C}}".
  simplified: Use the distances from the centroids in place of mean distances.

sections:
  the-centroids: The centroids
  the-silhouettes: The silhouettes
  the-sse: The sum of squared errors

by-mean-distances: 'Take a row $x$ in a cluster of $m$ rows. Let $a$ be its mean distance from the
  other rows $y$ of that cluster. For each other cluster $j$, find the mean distance of $x$ from
  its $n_j$ rows. Let $b$ be the smallest of these means. The silhouette of $x$ is:'
by-centroids: 'Take a row $x$. Let $a$ be its distance from the centroid of its own cluster, and
  $b$ its distance from the nearest centroid of another cluster. The simplified silhouette of $x$
  is:'
for-row: 'Row {row}, in cluster {cluster}:'
rows-left-out: The other rows are worked in the same way. --full shows all.
alone: A row that is alone in its cluster has the silhouette 0, as in scikit-learn. Some courses
  give it 1.
equal-rows: Where $a$ and $b$ are both 0, the silhouette is taken as 0.
reading: A silhouette is between −1 and 1. It is near 1 for a row that is well inside its cluster,
  and near 0 for a row between two clusters. Of two clusterings of the same rows, the one with
  the higher mean is better by this measure.
centroids: The centroid $c$ of a cluster is the mean of its rows.
errors-are: The error of a row $x$ is its Euclidean distance $d(x, c)$ from the centroid $c$ of its
  own cluster.

columns:
  row: row
  rows: rows
  cluster: cluster

conclusions:
  mean: The mean silhouette is {mean}.
  simplified: The mean simplified silhouette is {mean}.
  negative: >-
    {n:?Row|Rows} {rows} {n:?has|have} a negative silhouette. Such a row is nearer to another cluster
    than to its own.
  many-negative: '{n:,} rows have a negative silhouette. Such a row is nearer to another cluster than
    to its own.'
  sse: The sum of squared errors (SSE) is {sse:both}.

steps:
  own:
    symbol: a
    ask: What is $a$ for row {row}, its mean distance from the other rows of its cluster?
    idea: Add the distances from row {row} to the other rows of its cluster, which has $m$ rows
      in all. Divide by the number of these distances.
  other:
    symbol: b
    ask: What is $b$ for row {row}, its mean distance from the rows of the nearest other cluster?
    idea: For each other cluster $j$, find the mean distance from row {row} to its $n_j$ rows.
      Take the smallest mean.
  own-centroid:
    symbol: a
    ask: What is $a$ for row {row}, its distance from the centroid of its own cluster?
    idea: The centroid $c$ is the mean of all the rows of the cluster, including row {row}.
  other-centroid:
    symbol: b
    ask: What is $b$ for row {row}, its distance from the nearest centroid of another cluster?
    idea: Find the centroid $c$ of each other cluster, and its distance from row {row}. Take the
      smallest distance.
  silhouette:
    symbol: s
    ask: What is the silhouette of row {row}?
    idea: Compare its distance $b$ from the nearest other cluster with its distance $a$ from its
      own cluster.
  alone:
    ask: What is the silhouette of row {row}?
    idea: Count the rows of its cluster.
    rule: A row that is alone in its cluster has no distance from other rows of that cluster.
    working: Such a row gets the silhouette of a row that is equally near to two clusters.
  values:
    ask: What is the silhouette of each row, in the order of the rows?
    idea: For each row, find its distance $a$ from its own cluster, and its distance $b$ from the
      nearest other cluster.
    rule: The silhouette is $(b − a)/max(a, b)$.
    working: Make a table with the columns $a$, $b$ and $s$, and fill it in row by row.
  mean:
    symbol: mean
    ask: What is the mean silhouette of all the rows?
    idea: Find the silhouette $s$ of each of the $n$ rows, and take their mean.
  sse:
    symbol: SSE
    ask: What is the sum of squared errors of the clustering?
    idea: The error of a row is its Euclidean distance from the centroid $c$ of its own cluster.

mistakes:
  itself-in-the-mean:
    what: The row itself was counted in the mean distance from its own cluster.
    advice: Divide by the number of the other rows of the cluster.
  all-other-rows:
    what: The mean distance from all rows outside the cluster was taken as $b$.
    advice: Find a separate mean for each other cluster, and take the smallest.
  nearest-row:
    what: The distance from the nearest row of another cluster was taken as $b$.
    advice: Use the mean distance from all the rows of a cluster.
  farthest-cluster:
    what: The farthest other cluster was used for $b$.
    advice: Use the nearest other cluster.
  sign-reversed:
    what: The difference $a − b$ was used.
    advice: Subtract the distance $a$ within the cluster from the distance $b$.
  mean-of-clusters:
    what: The mean silhouettes of the clusters were averaged.
    advice: Here, take the mean over all the rows.
  single-row-is-1:
    what: A row that is alone in its cluster was given the silhouette 1.
    advice: Here, such a row is counted as neither well nor badly clustered.

stories:
  matrix: The table gives the distances between some objects. In the order of the rows, their
    clusters are “{labels}”.
  plane: The table gives points in the plane. In the order of the rows, their clusters are
    “{labels}”.

errors:
  lengths: There {n:?is|are} {n:row|rows}, but --clusters has {given:label|labels}. Give one label
    for each row.
  one-cluster: The silhouette compares a row's cluster with another one, but --clusters has only
    one. Give at least two clusters.
  no-centroids: --simplified needs centroids, and a distance matrix has none. Give the points as
    DATA, or leave out --simplified.
  no-direction: A centroid has only zeros, so its cosine distance is undefined. Choose another
    --metric, or leave out --simplified.
  too-many-rows: The table has {n:,} rows, but the silhouette needs the distance between every two
    rows, so its limit is {most:,}. Use a sample, or --simplified with a few clusters.
