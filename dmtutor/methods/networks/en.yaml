options:
  edges: The links, as "A-B A-C". Or a bundled table, a file or - for standard input, with one
    link on each line.
  links: The links, as "A->B B->C". Or a matrix with a row for the links from each node, or a file or -
    for standard input, with one link on each line.
  transpose: Reverse the links, as for a matrix with a column for the links from each node.
  steps: 'Stop after this many rounds. Default: find the limit.'

node: node
leaders: Of the {n:,} nodes, the table shows those with the highest values. Use --full for all.

conclusions:
  highest: '{n:?Node|Nodes} {nodes} {n:?has|have} the highest {measure}, {score:both}.'
  all-equal: Every node has the same {measure}, {score:both}.

steps:
  top:
    ask: Which node has the highest {measure}?
    idea: Find the {measure} of every node.
    rule: Choose the node with the largest value. In a tie, any of the tied nodes is right.
    working: Compare the values as decimals.
    rejected: Node {choice} has the value {score}, and another node has a higher value.

mistakes:
  links-reversed:
    what: The links were followed in the wrong direction.
    advice: Check which links enter each node, and which leave it.

errors:
  too-slow: The scores still change after {rounds:,} rounds. Give --steps for a fixed number of rounds.
