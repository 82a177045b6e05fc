title: k-means clustering

options:
  centres: The first centres, as "2 10; 5 8".
  k: Start from the first k rows.
  limit: The most rounds to run.

sections:
  the-start: The start
  round-{r}: Round {r}
  the-rounds: The rounds
  the-result: The result

start-given: In each round every row joins its nearest centre, and then every centre moves to
  the mean of its rows. The first centres are given.
start-from-rows: In each round every row joins its nearest centre, and then every centre moves
  to the mean of its rows. The first centres are the first rows of the table.
equal-centres: Some of them are equal, which is a poor start. --centres sets others.
find-distances: 'Find each row''s distance from each centre. For row {row}:'
distances-by-row: Row by row, the distances from the centres are {distances}.
measure-each-row: Measure each row against every centre, and take the nearest.
tied-rows: >-
  {n:?row|rows} {tied} {n:?has|have} more than one nearest centre. The first is taken here,
  and any is right.
first-of-equals: a row that is equally near to several centres joins the first of them.
empty-cluster: Cluster {j} is empty, so it keeps its centre {c:short}.
empty-cluster-rule: an empty cluster keeps its centre. scikit-learn moves it to a distant row,
  and can end elsewhere.
no-centre-moved: No centre has moved, so another round would change nothing.
rounds-left-out: The rounds after round {r} are left out. --full shows all.
cluster-sse: SSE_j is the sum of the squared distances of cluster j's rows from its centre.
other-starts: Other first centres can end in other clusters, with another SSE.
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
  squares: their $‖x − c‖²$
  cluster-sse: SSE_j

figures:
  round: The clusters of round {r}, with their new centres
  end: The clusters

conclusions:
  stops: k-means stops in round {r} with the centres {centres:short}. The sum of squared errors
    is {sse:both}.
  stops-large: k-means stops in round {r} with {k:centre|centres}. The sum of squared errors
    is {sse:both}.
  cut-off: k-means is cut off by --limit after round {r}, before a round has left it unchanged,
    with the centres {centres:short}. The sum of squared errors is {sse:both}.
  cut-off-large: k-means is cut off by --limit after round {r}, before a round has left it unchanged,
    with {k:centre|centres}. The sum of squared errors is {sse:both}.

steps:
  distances:
    symbol: ‖x − c‖
    ask: Round {r}. What are the Euclidean distances of row {row} from the centres {centres:short}?
    idea: Use Pythagoras, once for each centre.
  clusters:
    ask: Round {r}. Which cluster does each row join? Give their numbers in the order of the
      rows.
    idea: Each row joins the centre that is nearest to it.
    rule: Compare the row's distances from all centres. Their squares serve as well.
    working: '{distances}'
  centres:
    ask: What are the centres after round {r}?
    idea: Each centre moves to the middle of its cluster.
    rule: A centre is the mean of its rows, attribute by attribute.
    working: 'Average each cluster in turn: {groups}.'
  final-clusters:
    ask: In which cluster does each row end? Give their numbers in the order of the rows.
    idea: Each row joins the centre that is nearest to it.
    rule: Compare the row's distances from all centres. Their squares serve as well.
    working: Measure each row against the last centres, {centres:short}.
  final-centres:
    ask: What are the centres when k-means stops? Any order is right.
    idea: Assign the rows and move the centres, until nothing changes.
    rule: Each row joins its nearest centre, and each centre moves to the mean of its rows.
    working: Begin from {first:short}. It takes {r:round|rounds}.
  sse:
    symbol: SSE
    ask: What is the sum of squared errors at the end?
    idea: A row's error is its distance from the centre of its own cluster.

mistakes:
  old-centre-counted:
    what: counting the old centre as a member of its cluster
    advice: Average the rows alone.
  divided-by-all:
    what: dividing each cluster's sum by the number of all rows
    advice: Divide by the number of rows in that cluster.
  one-round:
    what: stopping after the first round
    advice: Go on until a round leaves the centres where they are.
  errors-not-squared:
    what: adding the distances themselves
    advice: Square each distance, then add.
  errors-averaged:
    what: averaging the squared distances
    advice: The SSE is their sum, undivided.

stories:
  plane: '{story} The first centres are {first}.'

errors:
  k-and-centres: --k is {k}, but --centres gives {given}. Leave --k out.
  too-many-centres: That is over {most} centres. Give fewer.
  no-start: Give the first centres, as --centres "2 10; 5 8", or their number, --k 2.
  too-few-rows: --k {k} starts from the first {k} rows, but there are {n}. Lower it.
