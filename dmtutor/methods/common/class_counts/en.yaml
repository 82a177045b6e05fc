errors:
  too-many-classes: '{a} has {k:,} classes, and the limit is {most}. Choose another --target, or
    group its values with --cut.'
  too-many-cells: '{size:,} values by {k} classes are too many to count. Group some with --cut.'
