row: row

errors:
  not-a-partition: Each row must be in exactly one set of {option}. Check the sets.
