title: Entropy and the Gini index

options:
  counts: Counts or probabilities, one per class.

sections:
  shares: Shares
  entropy: Entropy
  gini-index: Gini index

shares: The shares $p_i$ are {shares:short}.
divided: These add up to {n}, so each is divided by that.
bits: logarithms to base 2, so the unit is the bit, and $0·log₂ 0 = 0$. With natural logarithms,
  which SciPy uses unless told otherwise, it is {nats}.
extremes: >-
  Both are 0 when one class has all the cases. For {k} classes they are largest at equal shares:
  {h:bit|bits} and {g:short}.

columns:
  class: class
  total: total

conclusions:
  impurities: The entropy is {h:bit|bits} and the Gini index is {g:both}.

steps:
  entropy:
    symbol: H
    ask: What is the entropy, in bits?
    idea: Turn the counts into shares. Each adds $−p·log₂ p$, and a share of 0 adds nothing.
  gini:
    symbol: G
    ask: What is the Gini index?
    idea: It is the chance that two cases, drawn with replacement, are of different classes.

mistakes:
  logs-unweighted:
    what: adding the logarithms without their weights
    advice: Multiply each logarithm by its own share.
  other-measure:
    what: taking the entropy and the Gini index for each other
    advice: The entropy has logarithms, and the Gini index has squares.

stories:
  node: A node of a decision tree holds {parts}.
  mailbox: A mailbox holds {parts}.
  help-desk: A help desk's tickets for one day were {parts}.
  birds: A bird count found {parts}.
  car-park: A car park holds {parts}.

data:
  classes:
    node: [rows of class 1, rows of class 2, rows of class 3, rows of class 4]
    mailbox: [work mails, spam mails, private mails, newsletters]
    help-desk: [complaints, orders, returns, enquiries]
    birds: [tits, sparrows, finches, robins]
    car-park: [petrol cars, diesel cars, hybrids, electric cars]

errors:
  negative: A count or probability cannot be negative, as {x:short} is.
  all-zero: Everything is 0. At least one class must have cases.
  not-one: These probabilities add up to {n:short}. Give all of them, so that they add up to
    1, or give counts.
