"""Generated tables, each with a new case to classify."""

from typing import TYPE_CHECKING

from dmtutor.core.method import Draw
from dmtutor.core.text import Text, written
from dmtutor.methods.common.training_tables import training_table

if TYPE_CHECKING:
    from random import Random


def _case(rng: "Random", n: int, width: int, zeros: bool, numeric: bool = False) -> Draw | None:
    """A table and a case that, without smoothing, has a count of 0 or has none."""
    if (drawn := training_table(rng, n, width, numeric)) is None:
        return None
    pairs = [pair.split("=") for pair in str(drawn.given["query"]).split(",")]
    rows = [line.split(",") for line in str(drawn.given["data"]).splitlines()[1:]]
    classes = [{row[-1] for row in rows if row[j] == v} for j, (_, v) in enumerate(pairs)]
    if zeros != any(len(c) < 2 for c, (_, v) in zip(classes, pairs, strict=True) if v.isalpha()):
        return None
    case = written([f"{a} = {v}" for a, v in pairs])
    return Draw(
        Text("{story} A new case x has {case}.", story=drawn.story, case=case),
        drawn.given,
        lambda result: 0.55 < max(result["posterior"].values()) < 0.95,
    )


def draw(rng: "Random", level: int) -> Draw | None:
    return _case(rng, 5 + 2 * level, level + 1, zeros=False)


def draw_zero(rng: "Random", level: int) -> Draw | None:
    return _case(rng, 5 + 2 * level, min(level + 1, 3), zeros=True)


def draw_numeric(rng: "Random", level: int) -> Draw | None:
    drawn = _case(rng, 5 + level, 2, zeros=False, numeric=True)
    if drawn is None:
        return None
    rows = [line.split(",") for line in str(drawn.given["data"]).splitlines()[1:]]
    spreads = [{x for r in rows if r[-1] == row[-1] for x in r if x.isdigit()} for row in rows]
    return drawn if min(map(len, spreads)) > 1 else None
