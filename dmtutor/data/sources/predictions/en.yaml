class-columns: Column {actual} is taken as the actual class, and column {predicted} as the predicted
  class.
score-columns: Column {scores} is taken as the score, and column {actual} as the actual class.
positive-class: The cases of class {names:or} are positive, and all other cases are negative.

nouns:
  class: class

columns:
  actual: actual
  predicted: predicted
  score: score

errors:
  one-form-of-classes: >-
    Give the classes in exactly one form: counts such as "40 10; 5 45", or both --actual and
    --predicted, or --data FILE.
  one-form-of-scores: >-
    Give the scored cases in exactly one form: both --scores and --actual, or a table as DATA.
  file-for-counts: COUNTS must be numbers. To read a file of actual and predicted classes, put
    --data before its name.
  unequal-lists: --actual has {n:entry|entries}, but {option} has {m}. Give one entry for each
    case in both lists.
  not-two-columns: Two columns are needed, but {n:is|are} in use. Use --columns A,B to choose
    the actual class and the output of the classifier from {names}.
  needs-a-table: '{option} is only for a table. Leave it out.'
  not-square: The counts have {rows} rows and {columns} columns. A confusion matrix needs one
    row and one column for each class.
  number-of-names: --names needs {n} different names. Separate them by commas, as in ill,healthy.
  names-of-classes: --names must list each class once, separated by commas. The classes are
    {names}.
  no-common-class: The actual classes, such as {a}, and the predicted classes, such as {b}, have
    no name in common. Use the same names for both, or use roc if the predictions are scores.
  one-class: The only class is {name}. Name all the classes with --names, separated by commas.
  too-many-classes: There are {n:,} different classes, and the limit is {most}. If the predictions
    are scores, use roc.
  one-side: The cases are all positive or all negative. Give at least one case of each kind.
  scores-not-numbers: The scores in column {name} are not numbers. Choose the score and the
    actual class with --columns A,B.
  no-classes: The column {name} has decimal numbers, and not classes. Give a score and the actual class for
    each case. The points of a curve cannot be read.
  which-positive: It is not clear which class is positive. Use --positive to name one of {names}.
