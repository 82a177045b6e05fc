title: CART

options:
  share: Divide a class's count in a child by the size of the child or of the node.

introduction: CART splits every impure node in two, by the split with the highest $Φ$. $P_L$
  and $P_R$ are the shares of the rows that go left and right. For a number, each observed value
  above the least is a pivot, and the left side is $x$ < pivot. Other values are put in two
  groups.
phi-is-maximised: $Φ$ is maximised. Some notes say that CART minimises it.
score: $Φ$
best-score: the highest $Φ$
counts-are-of: The counts are of {classes}.
which-pivot: Which value of {a} is its best pivot?
which-pivot-where: Which value of {a} is its best pivot where {place}?

divisors:
  child: $P(C_j|t_L)$ is the count of class $j$ on the left, divided by the size of that side.
    The Prague course divides by the size of the node being split (--share node).
  node: $P(C_j|t_L)$ is the count of class $j$ on the left, divided by the size of the node
    being split, as in the Prague course. This $Φ$ can prefer a split that tells nothing of
    the class. The usual $Φ$ divides by the size of that side (--share child).

provisos:
  child: In $Φ$, divide a class's count on one side by the size of that side.
  node: In $Φ$, divide a class's count on one side by the size of the node being split.

columns:
  left-side: left side
  left: left
  right: right

steps:
  phi:
    symbol: Φ({test})
    ask: What is $Φ$ for the split {split}? {proviso}
    idea: Count each class on each side. $Φ$ rewards even sides that differ in their classes.
  highest-phi:
    symbol: Φ({test})
    ask: What is the highest $Φ$ of a split on {a}? {proviso}
    idea: Count each class on each side. $Φ$ rewards even sides that differ in their classes.
  pivot:
    ask: '{which} The left side is {a} < pivot.'
    idea: Work out $Φ$ with each observed value as the pivot.
    rule: Take the pivot with the highest $Φ$.
    working: The pivots are {points}.

mistakes:
  phi-minimised:
    what: taking the lowest $Φ$, as some notes say to
    advice: Those notes are wrong. $Φ$ is large for even sides with unlike classes, so it is
      maximised.
  factor-lost:
    what: leaving out the factor 2
    advice: $Φ$ begins with $2·P_L·P_R$.
  pivot-left:
    what: sending the rows that equal the pivot to the left
    advice: The left side is $x$ < pivot, so those rows go right.
  other-share:
    what: dividing the class counts by the other size, the node's or the side's
    advice: Divide by the size that the question names.
