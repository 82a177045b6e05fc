"""Generated exercises on ID3."""

from random import Random

from dmtutor.core.method import Draw
from dmtutor.methods.common.training_tables import training_table


def table(rng: Random, level: int) -> Draw | None:
    drawn = training_table(rng, rng.randint(6 + level, 8 + level), 3, numeric=level == 3)
    return drawn and drawn._replace(keep=lambda result: 4 <= result["leaves"] <= 4 + level)


GENERATORS = {"table": table}
