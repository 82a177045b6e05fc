# mypy: ignore-errors
# OLD
"""Asking for a threshold. What counts is the gap between two values in which it lies."""

from collections.abc import Callable
from typing import Any

from dmtutor.answers.threshold import Threshold
from dmtutor.core.dataset import Floats
from dmtutor.core.numbers import as_written
from dmtutor.core.steps import Key, Mistake, Quantity
from dmtutor.core.work import Work
from dmtutor.methods.trees._levels import TIE
from dmtutor.methods.trees._wording import digits

_MOST_LISTED = 50

OTHER_POINT = Mistake(
    "other-point",
    "taking another number between the same two values, which splits these rows alike",
    "Give the one that the question names.",
    convention=True,
    at=("**.threshold", "**.threshold.*"),
)


def tied_best(scores: Floats) -> list[int]:
    tied: list[int] = (scores >= scores.max() - TIE).nonzero()[0][:_MOST_LISTED].tolist()
    return tied


def chosen_gap(
    work: Work,
    key: Key,
    quantity: Quantity,
    kind: Threshold,
    tied: list[int],
    point: Callable[[int], float],
    **fields: Any,
) -> int:
    """The gap to go on with. `point` is the threshold that stands for a gap."""
    cuts, first = kind.cuts, tied[0]
    best, *others = [as_written(point(k)) for k in tied]
    ties: Any = others
    if work.makes(OTHER_POINT):
        middle = cuts.midpoint(first)
        best = as_written(cuts.lower[first] if point(first) == middle else middle)
        ties = lambda answer: [answer] if kind.gap(answer) in tied else []  # noqa: E731
    points = [digits(point(k)) for k in range(min(len(cuts.at), _MOST_LISTED))]
    answer = work.step(key, quantity, best, kind=kind, ties=ties, points=points, **fields)
    gap = kind.gap(answer)
    return first if gap is None else gap
