"""Generated tables, each with a new case to classify."""

from random import Random

from dmtutor.core.catalogue import Catalogue
from dmtutor.core.method import Draw
from dmtutor.core.text import written
from dmtutor.methods.common.training_tables import training_table

words = Catalogue(__file__)


def case(rng: Random, level: int) -> Draw | None:
    return _with_case(rng, 5 + 2 * level, level + 1, zeros=False)


def zero(rng: Random, level: int) -> Draw | None:
    return _with_case(rng, 5 + 2 * level, min(level + 1, 3), zeros=True)


def numeric(rng: Random, level: int) -> Draw | None:
    """Each class has some spread in the numeric attribute."""
    if (drawn := _with_case(rng, 5 + level, 2, zeros=False, numeric=True)) is None:
        return None
    rows = _rows(drawn)
    spreads = [{x for r in rows if r[-1] == row[-1] for x in r if x.isdigit()} for row in rows]
    return drawn if min(map(len, spreads)) > 1 else None


def _with_case(rng: Random, n: int, width: int, zeros: bool, numeric: bool = False) -> Draw | None:
    """A table and a case that, without smoothing, has a count of 0 or has none."""
    if (drawn := training_table(rng, n, width, numeric)) is None:
        return None
    pairs, rows = [pair.split("=") for pair in str(drawn.given["query"]).split(",")], _rows(drawn)
    classes = [{row[-1] for row in rows if row[j] == v} for j, (_, v) in enumerate(pairs)]
    if zeros != any(len(c) < 2 for c, (_, v) in zip(classes, pairs, strict=True) if v.isalpha()):
        return None
    return Draw(
        words("stories.case", story=drawn.story, case=written([f"{a} = {v}" for a, v in pairs])),
        drawn.given,
        lambda result: 0.55 < max(result["posterior"].values()) < 0.95,
    )


def _rows(drawn: Draw) -> list[list[str]]:
    return [line.split(",") for line in str(drawn.given["data"]).splitlines()[1:]]


GENERATORS = {"case": case, "zero": zero, "numeric": numeric}
