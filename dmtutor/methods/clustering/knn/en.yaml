title: The k nearest neighbours

options:
  k: How many neighbours vote.
  metric: 'The distance: euclidean or manhattan.'

sections:
  the-distances: The distances
  the-vote: The vote

euclidean-is: 'The Euclidean distance of a row $x$ from the case $q$ is:'
manhattan-is: 'The Manhattan distance of a row $x$ from the case $q$ is:'
none-nearer: None of the other {n:row|rows} is nearer.
unscaled: The attributes are not rescaled, so an attribute with a wide range has more effect
  on the distance. IBk in Weka first scales each attribute to the range 0 to 1, so its prediction
  can differ.
same-values: Row {row} has exactly the same values as the case. It has one vote, like every
  other neighbour.
nearest-rows: The {k:?nearest neighbour is row|nearest neighbours are rows} {rows}.
tie-for-last: Rows {tied} tie for the last {places:?place|places}. Here they are taken in the
  order of the table, but any choice is correct.
figure: The rows and the case

columns:
  place: rank
  row: row
  distance: distance
  votes: votes
  case: the case

conclusions:
  majority: The prediction is {c}, with {n} of the {k} votes.
  majority-of-tied-rows: The prediction is {c}, with {n} of the {k} votes. Another choice among
    the tied rows can give {others:or}.
  one-neighbour: The prediction is {c}, the class of the nearest row.
  one-of-tied-rows: The prediction is {c}, the class of the nearest row. Another choice among
    the tied rows can give {others:or}.
  tied-vote: The vote is a tie between {best}, with {n:vote|votes} each, so any of them is correct.
    Here the first, {c}, is predicted.
  tied-vote-and-rows: The vote is a tie between {best}, with {n:vote|votes} each, so any of
    them is correct. Here the first, {c}, is predicted. Another choice among the tied rows can
    give {others:or}.

steps:
  euclidean-distance:
    symbol: distance
    ask: What is the Euclidean distance of row {row} from the case?
    idea: For each attribute, square the difference between the row and the case. Add the squares,
      and take the square root.
  manhattan-distance:
    symbol: distance
    ask: What is the Manhattan distance of row {row} from the case?
    idea: For each attribute, take the absolute difference between the row and the case. Then
      add these differences.
  neighbours:
    ask: Which {k:row is|rows are} nearest to the case?
    idea: Sort the rows by their distance from the case.
    rule: Take the $k$ rows with the smallest distances. If rows tie for the last place, you
      may take any of them.
    working: Take {k:row|rows} with a distance of at most {reach}.
  prediction:
    ask: Which class does the vote of the {k:nearest row|nearest rows} give?
    idea: Only the neighbours vote, and each has one vote.
    rule: Take the most frequent class among the neighbours.
    working: Count the classes of {k:?row|rows} {rows}.
    rejected: The class {choice} has {score:vote|votes}. Another class has more votes.

mistakes:
  nearest-only:
    what: Only the class of the nearest row was used.
    advice: Count the votes of all $k$ neighbours.
  euclidean:
    what: The square root of the sum of squares was used, which is the Euclidean distance.
    advice: For the Manhattan distance, add the absolute differences.

stories:
  plane: '{story} Classify the case {case}, with $k = {k}$.'

errors:
  no-case: The case to classify is missing. Give it as --query {pairs} or --row 1.
  too-few-rows: --k {k} needs at least {k} rows, but the table has only {n}. Give a smaller
    --k.
