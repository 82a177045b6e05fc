names:
  mean: k-means
  median: k-medians

title: k-means clustering

options:
  centres: The initial centres, as "2 10; 5 8".
  k: The number of clusters. --start chooses the initial centres.
  partition: >-
    Start from these clusters: a label for each row, as "1 1 2", or sets of rows, as "{{A, B}} {{C}}".
  start: >-
    How to choose k initial centres: first (the first k rows), farthest
    (farthest-first) or plus-plus (k-means++). The last two continue from any --centres.
    With partition, the rows are put into the k clusters in turn, unless --partition is given.
  spins: For plus-plus, a random number from 0 to 1 for each centre that is drawn.
  seed: The seed for the random numbers that you do not give.
  update: 'The centre of a cluster: mean, or median for k-medians.'
  empty: 'What to do with an empty cluster: keep its centre, or drop it.'
  limit: The maximum number of rounds.

sections:
  the-start: The initial centres
  round-{r}: Round {r}
  the-rounds: The rounds
  the-result: The result

rules:
  mean: Each round (iteration) has two steps. Every row $x$ is assigned to the cluster with the
    nearest centre $c$. Then every centre moves to the centroid of its cluster, which is the mean
    of its rows.
  median: Each round (iteration) of k-medians has two steps. Every row $x$ is assigned to the
    cluster with the nearest centre $c$. Then every centre moves to the median of its rows, taken
    separately for each attribute. The median of an even number of values is the mean of the two
    middle ones.
medians-with-euclidean: The distances are Euclidean here. Many books define k-medians with the
  Manhattan distance, which is --metric manhattan.
start-given: The initial centres are given.
start-from-rows: The initial centres are the first rows of the table.
start-from-partition: The initial clusters are given, so first calculate their centres.
start-in-turn: No partition is given, so the rows are put into the {k:cluster|clusters} in turn,
  starting with cluster 1. First calculate the centres of these clusters.
start-farthest: The farthest-first rule adds to the given centres. $D$ is the distance of a row
  from its nearest centre. The row with the largest $D$ becomes the next centre.
start-farthest-from-row: The first row is centre 1, and the farthest-first rule chooses the others.
  $D$ is the distance of a row from its nearest centre. The row with the largest $D$ becomes the
  next centre.
start-plus-plus: k-means++ draws initial centres from the rows. $D$ is the distance of a row from
  its nearest centre. A row is drawn with a probability that is proportional to $D²$.
seeded: The random numbers come from --seed {seed}. Give your own with --spins.
first-drawn: For centre 1, every row has the probability $1/{n}$. The random number $r = {r:short}$
  selects row {row}.
next-centre: 'Choose centre {j}. So far the {n:?centre is|centres are} {centres:short}.'
farthest-row: Row {row} has the largest $D$, so it is centre {j}.
equally-far: Rows {tied} are equally far. The first is used here, but any of them is correct.
drawn: The cumulative probabilities are {totals}. The random number $r = {r:short}$ selects row
  {row} as centre {j}.
dropped: >-
  {n:?Cluster|Clusters} {empty} {n:?is|are} empty and {n:?is|are} dropped. The other clusters
  keep their order, and are numbered from 1.
drop-rule: An empty cluster is dropped, so fewer clusters remain. With --empty keep, it keeps its
  centre.
sse-is-euclidean: The SSE uses Euclidean distances, whichever distance assigned the rows.
cost: The cost is the sum of each row's {metric} from its own centre.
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
  stops: >-
    {name} stops in round {r} with the centres {centres:short}. The sum of squared errors
    (SSE) is {sse:both}.
  stops-large: >-
    {name} stops in round {r} with {k:centre|centres}. The sum of squared errors
    (SSE) is {sse:both}.
  cut-off: >-
    {name} reaches --limit after round {r}, in which the centres still moved. The centres
    are {centres:short}. The sum of squared errors (SSE) is {sse:both}.
  cut-off-large: >-
    {name} reaches --limit after round {r}, in which the centres still moved.
    It has {k:centre|centres}. The sum of squared errors (SSE) is {sse:both}.

steps:
  first-centres:
    ask: What are the centroids of the initial clusters?
    idea: The given partition takes the place of the first assignment.
    rule: The centroid is the mean of the rows in the cluster, calculated separately for each
      attribute.
    working: 'Calculate the mean of each cluster: {groups}.'
  first-medians:
    ask: What are the medians of the initial clusters?
    idea: The given partition takes the place of the first assignment.
    rule: Sort the values of each attribute in the cluster. Take the middle value, or the mean of
      the two middle values.
    working: 'Find the medians of each cluster: {groups}.'
  gaps:
    symbol: D
    ask: Centre {j} is to be chosen. For each row, what is the {metric} $D$ from the nearest centre
      so far?
    idea: Calculate the distance of the row from each centre so far, and keep the smallest.
  squares:
    symbol: D^2
    ask: Centre {j} is to be drawn. For each row, what is $D²$, the square of the {metric} from
      the nearest centre so far?
    idea: Calculate the squared distance of the row from each centre so far, and keep the smallest.
  probabilities:
    symbol: P
    ask: With what probability is each row drawn as centre {j}?
    idea: The probabilities are proportional to $D²$, and add up to 1.
  farthest:
    ask: Which row becomes centre {j}?
    idea: A new centre should be far from all the centres so far.
    rule: For each row, take the distance $D$ from its nearest centre. Choose the row with the
      largest $D$.
    working: Compare the distances {gaps}.
    rejected: Row {choice} is at a distance of {score} from its nearest centre. Another row is
      farther.
  drawn:
    ask: The random number is $r = {r:short}$. Which row becomes centre {j}?
    idea: Add up the probabilities in the order of the rows.
    rule: Take the first row whose cumulative probability is greater than $r$.
    working: The cumulative probabilities are {totals}.
  other-distances:
    symbol: d(x, c)
    ask: Round {r}. What is the {metric} of row {row} from each of the centres {centres:short}?
    idea: Use the formula of the {metric} once for each centre.
  medians:
    ask: What are the centres after round {r}?
    idea: Each centre moves to the median of its cluster, separately for each attribute.
    rule: Sort the values of each attribute in the cluster. Take the middle value, or the mean of
      the two middle values.
    working: 'Find the medians of each cluster: {groups}.'
  cost:
    symbol: cost
    ask: At the end, what is the sum of each row's {metric} from its own centre?
    idea: Add the distances without squaring them.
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
    ask: What are the centres when the algorithm stops? You may give them in any order.
    idea: Assign the rows to clusters and move the centres. Repeat until no centre moves.
    rule: Each row is assigned to its nearest centre, and each centre is calculated again from its
      rows.
    working: Start from {first:short}. The algorithm takes {r:round|rounds}.
  sse:
    symbol: SSE
    ask: What is the sum of squared errors at the end?
    idea: The error of a row is its Euclidean distance from the centre of its own cluster.

mistakes:
  old-centre-counted:
    what: The old centre was counted as a member of its cluster.
    advice: Take the mean of the rows only.
  divided-by-all:
    what: The sum of each cluster was divided by the number of all rows.
    advice: Divide by the number of rows in that cluster.
  mean-for-median:
    what: The mean of each cluster was taken.
    advice: k-medians takes the median of each attribute.
  last-centre-only:
    what: The distances were measured only from the centre that was chosen last.
    advice: For each row, take the nearest of all the centres so far.
  distances-not-squared:
    what: The probabilities were made proportional to the distances.
    advice: k-means++ uses the squared distances.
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
  partition: '{story} The initial clusters are {groups}.'
  chosen: '{story} There are $k = 3$ clusters, and the first centre is point {row}.'
  drawn: '{story} There are $k = 2$ clusters, and the first centre is point {row}. The random number for the second is $r = {r}$.'
  line: The initial centres are {first}.

errors:
  k-and-centres: --k is {k}, but --centres gives {given:centre|centres}. Leave out --k.
  too-many-centres: The limit is {most} centres. Give fewer.
  no-start: The initial centres are missing. Give them, as in --centres "2 10; 5 8", or give
    their number, as in --k 2.
  too-few-rows: The table has only {n:row|rows}, which is too few for --k {k}. Give a smaller --k.
  too-few-different: Every row equals a centre that is already chosen, so no further centre can
    be chosen. Give --k {k}.
  start-needs-k: --start {start} needs the number of clusters. Give it, as in --k 2.
  partition-alone: --partition determines the initial centres. Leave out --centres, --k and --start.
  no-partition: The start is a partition. Give it, as in --partition "1 1 2", or give only the number
    of clusters, as in --k 2.
  one-label-each: The table has {n:row|rows}, but --partition gives {given:label|labels}. Give one
    for each row, as in "1 1 2".
  spins-unused: Only k-means++ uses --spins. Add --start plus-plus, or leave out --spins.
  one-spin-each: k-means++ draws {n:centre|centres} here, but --spins gives {given:number|numbers}.
    Give one for each.
  no-direction: A row or a centre has only zeros, so its cosine distance is undefined. Choose
    another --metric, or other rows or centres.
