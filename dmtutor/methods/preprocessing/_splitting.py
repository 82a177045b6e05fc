# mypy: ignore-errors
# OLD
"""The cuts of one interval, scored by the class entropy that they leave."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np

from dmtutor.answers.number import NON_NEGATIVE
from dmtutor.core.compare import TOLERANCE
from dmtutor.core.dataset import Floats, Ints
from dmtutor.core.formula import Expr, total, var
from dmtutor.core.numbers import Number
from dmtutor.core.steps import Key, Mistake, Quantity
from dmtutor.core.work import Work
from dmtutor.methods.common import impurity as _impurity
from dmtutor.methods.common.impurity import entropy, slips, weighted
from dmtutor.methods.preprocessing._scale import Scale, figure

_MOST_TRIED, _BEST_SHOWN = 30, 5
Interval = tuple[int, int]

ENTROPY = Quantity(
    "H({part})",
    "What is the class entropy, in bits, of the rows with {a} {rows}?",
    "Count those rows by class, and measure how mixed they are.",
    NON_NEGATIVE,
)
CUT = Quantity(
    "",
    "{which} Give a midpoint between neighbouring values.",
    "A good cut leaves the classes as little mixed as it can. It lies where the class changes.",
    rule="Try each midpoint, and take the one with the lowest weighted entropy Σ n_v/n·H_v.",
    working="Compare the weighted entropies at {best:or}.",
)

UNWEIGHTED = Mistake(
    "unweighted",
    "averaging the entropies of the intervals without weights",
    "Weight each by its share of the rows.",
)
HIGHEST = Mistake(
    "highest-entropy",
    "taking the cut that leaves the highest entropy, as notes that want “a large rise” suggest",
    "A good cut makes the entropy fall.",
)
NEXT_VALUE = Mistake(
    "cut-at-value",
    "naming the first value above the cut",
    "Here a cut lies midway between two neighbouring values.",
    convention=True,
)
MISTAKES = (UNWEIGHTED, HIGHEST, NEXT_VALUE, _impurity.SIGN_LOST, _impurity.NATS, _impurity.BASE_10)


class Tried(NamedTuple):
    gaps: Ints
    left: Floats
    """The weighted entropy that each cut leaves."""

    def lowest(self) -> list[int]:
        gaps: list[int] = self.gaps[self.left <= self.left.min() + TOLERANCE].tolist()
        return gaps


@lru_cache(maxsize=4)
def _boundaries(scale: Scale) -> Ints:
    """The gaps that do not lie within a run of one class."""
    present = scale.counts > 0
    return np.flatnonzero((present[:-1] | present[1:]).sum(axis=1) > 1) + 1


def tried(scale: Scale, interval: Interval, weights: bool = True) -> Tried:
    """In a long interval only the boundaries are tried, since the best cut is always one."""
    low, high = interval
    gaps = np.arange(low + 1, high)
    if len(gaps) > _MOST_TRIED:
        boundaries = _boundaries(scale)
        first, last = np.searchsorted(boundaries, [low + 1, high])
        gaps = boundaries[first:last] if first < last else gaps
    sides = [scale.below[gaps] - scale.below[low], scale.below[high] - scale.below[gaps]]
    entropies = [entropy(list(side.T)).value() for side in sides]
    sizes = [side.sum(axis=1) if weights else 1 for side in sides]
    return Tried(gaps, np.asarray(weighted(sizes, entropies).value(), float) + 0.0)


def tried_among(work: Work, scale: Scale, intervals: Sequence[Interval], weights: bool) -> Tried:
    """Every cut of these intervals, with the weighted entropy of them all once it is made."""
    counts = [scale.between(*each) for each in intervals]
    sizes = [sum(each) if weights else 1 for each in counts]
    own = [work.once(_entropy_of, each) for each in counts]
    rest = sum(size * h for size, h in zip(sizes, own, strict=True))
    gaps, left = [], []
    for interval, size, h in zip(intervals, sizes, own, strict=True):
        if interval[1] - interval[0] > 1:
            inside = work.once(tried, scale, interval, weights)
            gaps.append(inside.gaps)
            left.append(rest - size * h + (size if weights else 2) * inside.left)
    whole = sum(sizes) + (not weights)
    return Tried(np.concatenate(gaps), np.maximum(np.concatenate(left) / whole, 0))


def _entropy_of(counts: tuple[int, ...]) -> float:
    return float(entropy(counts).value())


def best_cut(work: Work, scale: Scale, intervals: Sequence[Interval], key: Key, which: str) -> int:
    """The gap to cut next, of all in these intervals."""
    found = tried_among(work, scale, intervals, True)
    first, *ties = found.lowest()[:_MOST_TRIED]
    instead = {
        UNWEIGHTED: lambda: scale.cut(tried_among(work, scale, intervals, False).lowest()[0]),
        HIGHEST: lambda: scale.cut(found.gaps[found.left.argmax()]),
        NEXT_VALUE: lambda: scale.value(first),
    }
    ranked = np.sort(np.argsort(found.left, kind="stable")[:_BEST_SHOWN])
    cut = work.step(
        key,
        CUT,
        scale.cut(first),
        kind=scale.one,
        ties=scale.cuts(ties),
        instead=instead,
        which=which,
        best=[figure(scale.cut(gap)) for gap in found.gaps[ranked].tolist()],
    )
    if work.writing:
        promising = Tried(found.gaps[ranked], found.left[ranked])
        whole = work.full or len(found.gaps) <= _MOST_TRIED
        _show(work, scale, intervals, found if whole else promising)
        work.say(
            "The lowest is at {cut}." + " It ties with {ties}, just as right." * bool(ties),
            cut=figure(cut),
            ties=list(map(figure, scale.cuts(ties))),
        )
    gap = first if cut == scale.value(first) else scale.gap(cut)
    if not any(low < gap < high for low, high in intervals):
        raise ValueError("the cut parts none of these intervals")
    return gap


def _show(work: Work, scale: Scale, intervals: Sequence[Interval], shown: Tried) -> None:
    def row(i: int) -> list[Any]:
        gap = int(shown.gaps[i])
        low, high = next(each for each in intervals if each[0] < gap < each[1])
        sides = scale.between(low, gap), scale.between(gap, high)
        return [figure(scale.cut(gap)), *sides, round(float(shown.left[i]), 12)]

    if len(shown.gaps) < (every := sum(high - low - 1 for low, high in intervals)):
        work.say("Of the {every} midpoints, these are the most promising.", every=every)
    work.table(["cut", "classes below", "classes above", "weighted H"], range(len(shown.gaps)), row)


def entropy_of(work: Work, scale: Scale, interval: Interval, key: Key, part: str = "") -> Number:
    counts, span = scale.between(*interval), scale.span(*interval)
    value: Number = work.step(
        key,
        ENTROPY,
        entropy(counts),
        instead=slips(entropy, counts),
        part=part or span,
        a=scale.name,
        rows=f"{'from' if interval[1] - interval[0] > 1 else '='} {span}",
    )
    return value


def unweighted(entropies: Sequence[Number]) -> Expr:
    return total(var("H_v", h) for h in entropies) / len(entropies)


def introduce(work: Work, scale: Scale) -> None:
    work.say(
        "Class counts are written in the order {classes}. A cut inside a run of one class never "
        "beats the best of the others, so by hand it can be skipped.",
        classes=list(scale.classes),
    )
    work.convention("logarithms to base 2, and 0·log₂ 0 = 0.")
