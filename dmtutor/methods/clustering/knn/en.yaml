title: The k nearest neighbours

options:
  k: How many neighbours vote.
  metric: euclidean or manhattan.

sections:
  the-distances: The distances
  the-vote: The vote

euclidean-is: 'The Euclidean distance of a row $x$ from the case $q$ is:'
manhattan-is: 'The Manhattan distance of a row $x$ from the case $q$ is:'
none-nearer: None of the other {n:row|rows} is nearer.
unscaled: the attributes are taken as they are, so one with a wide range counts for more. Weka's
  IBk first scales each to the range 0 to 1.
same-values: Row {row} has the very values of the case, and votes like any other.
nearest-rows: The {k:?nearest is row|nearest are rows} {rows}.
tie-for-last: rows {tied} tie for the last {places:?place|places}. They are taken in the order
  of the table here, and any choice is right.
figure: The rows and the case

columns:
  place: place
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
  tied-vote: The vote is a tie between {best}, with {n:vote|votes} each, so any of them is right.
    The first, {c}, is predicted.
  tied-vote-and-rows: The vote is a tie between {best}, with {n:vote|votes} each, so any of
    them is right. The first, {c}, is predicted. Another choice among the tied rows can give
    {others:or}.

steps:
  euclidean-distance:
    symbol: distance
    ask: What is the Euclidean distance of row {row} from the case?
    idea: Begin with the differences, attribute by attribute.
  manhattan-distance:
    symbol: distance
    ask: What is the Manhattan distance of row {row} from the case?
    idea: Begin with the differences, attribute by attribute.
  neighbours:
    ask: Which {k:row is|rows are} nearest to the case?
    idea: Put the rows in order of their distance from the case.
    rule: Take the first $k$ of that order. Of rows that tie for the last place, any will do.
    working: Take {k:row|rows} with a distance of at most {reach}.
  prediction:
    ask: Which class does the vote of the {k:nearest row|nearest rows} give?
    idea: Only the neighbours vote, and each has one vote.
    rule: Take the class that most of the neighbours have.
    working: Count the classes of {k:?row|rows} {rows}.

mistakes:
  nearest-only:
    what: taking the class of the nearest row alone
    advice: Let all $k$ neighbours vote.
  euclidean:
    what: taking the root of the sum of squares
    advice: That is the Euclidean distance. The Manhattan one adds the absolute differences.

stories:
  plane: '{story} Classify the case {case}, with $k = {k}$.'

errors:
  no-case: Give the case to classify, as --query {pairs} or --row 1.
  too-few-rows: --k {k} needs that many rows, but there are {n}. Lower it.
