wrong-order: The items are right, but their order is wrong.
item-twice: Name each item only once.
stray-paths: The {n:?path|paths} {paths} {n:?does|do} not belong in the answer.
wrong-counts: Check the {n:?count|counts} at the end of {paths}.
stray-sequences: '{stray} {n:?does|do} not belong in the answer.'

missing:
  paths: '{n:path is|paths are} missing.'
  nodes: '{n:node is|nodes are} missing.'
  sequences: '{n:sequence is|sequences are} missing.'

forms:
  ranking: items in order, separated by spaces or commas, or {{}} for none
  base: paths with their counts, such as x y:2; y:1, or {{}} for none
  tree: each branch from the root to a leaf, such as x:3 y:2; x:3 z:1, or {{}} for an empty tree
  branch: the nodes from the root down with their counts, such as x:3 y:1, or {{}} for none
  sequences: sequences, such as <x y> <{{x y}} z>, or {{}} for none

errors:
  no-count: '{path} has no count. Write it after a colon, as {path}:2.'
  no-path: Your answer is a number without a path.
  one-count: Give each path one count, and put a semicolon between the paths.
  two-counts: The node at the end of {path} has two different counts. Give it one.
  no-parent: The node at the end of {path} has no count. Give the count of every node.
  sequences-run-together: It is not clear where one sequence ends and the next begins.
  unclear-brackets: It is not clear which parts of your answer are elements, and which are whole sequences.
  unmatched-brackets: The brackets in your answer do not match.
  unknown-item: “{typed}” is not one of the items.
