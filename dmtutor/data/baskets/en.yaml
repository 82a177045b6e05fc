column-labels-rows: Column {name} only labels the rows.
values-are-items: Each value of {names} is an item, as {name}={label}.
cut-would-group: --cut would group the numbers in {names}.
gaps-give-no-item: A missing value, in {names}, gives no item.
empty-lines-left-out: Empty lines and comments are not counted as baskets.
first-line-is-a-basket: The first line, with {items}, counts as a basket; if it is a heading,
  add --header.
spellings: Among the items, {notes}.
single-items: 'No basket has two items: put commas or spaces between items.'
heading-left-out: The heading “{text}” is no basket.

nouns:
  column: column

errors:
  lines-or-transactions: The lines of {file} are equally long and hold two numbers, so they
    can be read in two ways. Add --layout lines or --layout transactions.
  lines-or-table: The lines of {file} are equally long and hold values that repeat, so they
    can be read in two ways. Add --layout lines or --layout table --no-header.
  table-or-transactions: The lines of {file} are equally long and hold a transaction, so they
    can be read in two ways. Add --layout table or --layout transactions --columns ID,ITEM.
  same-item: Two columns of {file} give the same item. Rename one.
  empty: There is nothing in {file}. Write one basket on each line.
  basket-or-names: >-
    The first line of {file} may be a basket or the names of columns: all lines are equally
    long, and its words never come again. Add --layout lines or --layout table.
  no-transaction: '{place} names no transaction. Fill in its first cell.'
  two-columns: --columns must name the transaction and then the item, as order,product.
  uneven: '{place} does not have the {n} cells of the header. Correct it.'
  no-items: There are no items in {file}. Write one basket on each line.
