typed: the typed links
links: The links are {links}.
spellings-of-nodes: Among the nodes, {notes}.
further-columns: Only the two columns with the ends of each link are read.
title-left-out: The text above the links, “{text}”, is left out.
loops-left-out: '{n:link|links} from a node to itself {n:?is|are} left out.'
repeated-links-left-out: Links have no direction here, so {n:repeated link is|repeated links
  are} left out.
read-as-a-link: '{place}, “{text}”, is read as a link. If it names the columns, add --header.'
repeats: '{n:repeated link is|repeated links are} left out.'
by-rows: The entry in row $i$ and column $j$ of the given matrix is read as a link from $i$ to $j$.
by-columns: The entry in row $i$ and column $j$ of the given matrix is read as a link from $j$ to $i$.

errors:
  file-or-links: Give {option} as one file, or as links such as A-B A-C.
  not-one-link: >-
    {place}, “{text}”, is not one link. Write two nodes on each line, such as A,B, and begin
    any comment with #.
  wide-link: >-
    {place} has {n} cells, too many for a link. Write one link on each line, not a node with
    all its neighbours, or name the columns.
  adjacency-matrix: >-
    The rows of {file} look like an adjacency matrix. Write one link on each line, such as A,B.
  names-or-link: >-
    {place}, “{text}”, may name the columns or be a link. Add --header or --no-header.
  link-for-a-node: In {file}, “{text}” cannot be the name of a node. Write one link on each line, such as A,B.
  end-missing: A link in {file} has only one node. Write two nodes on each line.
  no-link: There is no link in {file}. Write two nodes on each line, such as A,B.
  only-loops: Every link in {file} joins a node to itself. Link different nodes.
  no-arrow: There is no link. Give links with arrows, as "A->B B->C".
  not-a-link: “{text}” cannot be read as links with a direction. Give arrows as in "A->B B->C", two
    nodes on each line, or a square matrix.
  names: The rows and the columns of the matrix must name the same different nodes in the same order.
    Check the names.
  weights: Links with weights are not supported. Give a matrix of 0 and 1, or a transition matrix in
    which the links of a node have equal probabilities.
  direction-is-fixed: The sums of this transition matrix already show the direction of its links. Leave
    out --transpose.
