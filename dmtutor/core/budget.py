"""How much is written out. Every limit on the output of a solver is one of these.

Limits on input, past which a method refuses, stay with that method.
"""

PAIR = 2
"""Long calculations of one kind that are worked in full."""
FEW = 3
"""Short calculations of one kind that are worked in full."""
SEVERAL = 6
"""Rounds of a run, or things that one sentence compares."""
COLUMNS = 8
"""Columns of a table, or series of a figure."""
LINE = 12
"""Terms of a sum, names in a sentence, or bars of a chart."""
PAGE = 30
"""Rows of a table, and so of a problem that is worked row by row."""
TRACED = 100
"""Rounds that have steps, and so can be checked, though they are not shown."""
PLOTTED = 400
"""Points of a figure, or cells of a table."""
TYPED = 1000
"""Entries of one answer, or options of one choice. A larger value is no step."""
STEPS = 2000
"""Past this many, steps of a round or a branch that are not shown are not kept."""
