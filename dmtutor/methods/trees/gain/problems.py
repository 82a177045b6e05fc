"""Generated exercises on the gain of attributes."""

from random import Random

from dmtutor.core.method import Draw, Result
from dmtutor.methods.common.training_tables import training_table, with_gaps


def _clear_winner(result: Result) -> bool:
    """No gain is so small, or so near the best, that rounding would decide."""
    *others, second, first = 1, *sorted(result["ratio" if "ratio" in result else "gain"].values())
    return bool(first - second > 0.03 and min(*others, second, *result["gain"].values()) > 0.02)


def _without_query(drawn: Draw | None) -> Draw | None:
    return drawn and Draw(drawn.story, {"data": drawn.given["data"]}, _clear_winner)


def nominal(rng: Random, level: int) -> Draw | None:
    n = rng.randint(5 + 2 * level, 7 + 2 * level)
    return _without_query(training_table(rng, n, width=2 if level == 1 else 3))


def numeric(rng: Random, level: int) -> Draw | None:
    return _without_query(training_table(rng, 6 + level, width=2, numeric=True))


def missing(rng: Random, level: int) -> Draw | None:
    drawn = training_table(rng, 7 + level, width=2)
    return _without_query(drawn and with_gaps(rng, drawn, level))


GENERATORS = {"nominal": nominal, "numeric": numeric, "missing": missing}
