"""Generated exercises on SPRINT."""

from random import Random

from dmtutor.core.method import Draw
from dmtutor.methods.common.training_tables import binary_table


def table(rng: Random, level: int) -> Draw | None:
    return binary_table(rng, level, lambda found: found["gini"] and found["leaves"] <= 3 + level)


GENERATORS = {"table": table}
