errors:
  too-many-classes: >-
    {a} has {k:,} classes, and the limit is {most}. Choose another --target, or group its values
    with --cut.
  too-many-cells: A table of {size:,} values by {k} classes is too large to count. Group some
    values with --cut.
