"""Generated exercises on CART."""

from random import Random

from dmtutor.core.method import Draw
from dmtutor.methods.common.training_tables import binary_table


def table(rng: Random, level: int) -> Draw | None:
    """By the Prague course's divisor, which the questions of teachers' packs rely on."""
    drawn = binary_table(rng, level, lambda result: result["leaves"] <= 3 + level)
    return drawn and drawn._replace(given={**drawn.given, "share": "node"})


GENERATORS = {"table": table}
