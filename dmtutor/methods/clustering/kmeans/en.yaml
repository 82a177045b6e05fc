title: k-means clustering

options:
  centres: The initial centres, as "2 10; 5 8".
  k: Use the first k rows as the initial centres.
  limit: The maximum number of rounds.

sections:
  the-start: The initial centres
  round-{r}: Round {r}
  the-rounds: The rounds
  the-result: The result

start-given: Each round (iteration) has two steps. Every row $x$ is assigned to the cluster
  with the nearest centre $c$. Then every centre moves to the centroid of its cluster, which
  is the mean of its rows. The initial centres are given.
start-from-rows: Each round (iteration) has two steps. Every row $x$ is assigned to the cluster
  with the nearest centre $c$. Then every centre moves to the centroid of its cluster, which
  is the mean of its rows. The initial centres are the first rows of the table.
equal-centres: Some initial centres are equal, which is a poor choice. Give different ones with
  --centres.
find-distances: 'Calculate the distance of each row from each centre. For row {row}:'
distances-by-row: Row by row, the distances from the centres are {distances}.
measure-each-row: Calculate the distance of each row from every centre, and take the nearest
  centre.
tied-rows: >-
  {n:?Row|Rows} {tied} {n:?has|have} more than one nearest centre. The first of these centres
  is used here, but any of them is correct.
first-of-equals: A row with several nearest centres is assigned to the first of them.
empty-cluster: Cluster {j} is empty, so it keeps its centre {c:short}.
empty-cluster-rule: An empty cluster keeps its centre. scikit-learn moves that centre to a distant
  row, so its result can differ.
no-centre-moved: No centre has moved, so another round would change nothing.
rounds-left-out: The rounds after round {r} are left out. --full shows all.
cluster-sse: $SSE_j$ is the sum of the squared distances of the rows of cluster $j$ from its
  centre.
other-starts: Other initial centres can give other clusters, with a different SSE.
rows: '{n:row|rows}'
no-rows: none
moving: Moving the centres

columns:
  row: row
  rows: rows
  centre: centre
  centres: centres
  centre-j: centre {j}
  to-centre: to centre {j}
  cluster: cluster
  cluster-j: cluster {j}
  round: round
  changed: rows that changed cluster
  sizes: sizes of the clusters
  squares: $‖x − c‖²$ of each row
  cluster-sse: SSE_j

figures:
  round: The clusters of round {r}, with their new centres
  end: The clusters

conclusions:
  stops: k-means stops in round {r} with the centres {centres:short}. The sum of squared errors
    (SSE) is {sse:both}.
  stops-large: k-means stops in round {r} with {k:centre|centres}. The sum of squared errors
    (SSE) is {sse:both}.
  cut-off: k-means reaches --limit after round {r}, in which the centres still moved. The centres
    are {centres:short}. The sum of squared errors (SSE) is {sse:both}.
  cut-off-large: k-means reaches --limit after round {r}, in which the centres still moved.
    It has {k:centre|centres}. The sum of squared errors (SSE) is {sse:both}.

steps:
  distances:
    symbol: ‖x − c‖
    ask: Round {r}. What are the Euclidean distances of row {row} from the centres {centres:short}?
    idea: For each centre, square the differences from the row, add them, and take the square
      root.
  clusters:
    ask: Round {r}. To which cluster is each row assigned? Give the cluster numbers in the order
      of the rows.
    idea: Each row is assigned to the cluster with the nearest centre.
    rule: Compare the distances of the row from all centres. The squared distances give the
      same order.
    working: '{distances}'
  centres:
    ask: What are the centres after round {r}?
    idea: Each centre moves to the centroid of its cluster.
    rule: The centroid is the mean of the rows in the cluster, calculated separately for each
      attribute.
    working: 'Calculate the mean of each cluster: {groups}.'
  final-clusters:
    ask: In which cluster is each row at the end? Give the cluster numbers in the order of the
      rows.
    idea: Each row is assigned to the cluster with the nearest centre.
    rule: Compare the distances of the row from all centres. The squared distances give the
      same order.
    working: Calculate the distance of each row from the final centres, {centres:short}.
  final-centres:
    ask: What are the centres when k-means stops? You may give them in any order.
    idea: Assign the rows to clusters and move the centres. Repeat until no centre moves.
    rule: Each row is assigned to its nearest centre, and each centre moves to the mean of its
      rows.
    working: Start from {first:short}. The algorithm takes {r:round|rounds}.
  sse:
    symbol: SSE
    ask: What is the sum of squared errors at the end?
    idea: The error of a row is its distance from the centre of its own cluster.

mistakes:
  old-centre-counted:
    what: The old centre was counted as a member of its cluster.
    advice: Take the mean of the rows only.
  divided-by-all:
    what: The sum of each cluster was divided by the number of all rows.
    advice: Divide by the number of rows in that cluster.
  one-round:
    what: The algorithm was stopped after the first round.
    advice: Continue until no centre moves in a round.
  errors-not-squared:
    what: The distances were added without squaring.
    advice: Square each distance, and then add.
  errors-averaged:
    what: The mean of the squared distances was calculated.
    advice: The SSE is their sum. Do not divide it by the number of rows.

stories:
  plane: '{story} The initial centres are {first}.'

errors:
  k-and-centres: --k is {k}, but --centres gives {given:centre|centres}. Leave out --k.
  too-many-centres: The limit is {most} centres. Give fewer.
  no-start: The initial centres are missing. Give them, as in --centres "2 10; 5 8", or give
    their number, as in --k 2.
  too-few-rows: --k {k} uses the first {k} rows as centres, but the table has only {n}. Give
    a smaller --k.
