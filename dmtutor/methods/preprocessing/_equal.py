# mypy: ignore-errors
# OLD
"""Intervals of equal width or of equal frequency. Neither looks at the class."""

from fractions import Fraction
from itertools import islice, product
from typing import Any

import numpy as np

from dmtutor.answers.number import NON_NEGATIVE
from dmtutor.core.dataset import Ints
from dmtutor.core.formula import Expr, cells, var
from dmtutor.core.numbers import Number
from dmtutor.core.steps import Mistake, Quantity
from dmtutor.core.work import Work
from dmtutor.methods.preprocessing._scale import Found, Gaps, Scale, figure, figures

_MOST_COMBINATIONS = 4096

WIDTH = Quantity(
    "w",
    "How wide is each of the {k} intervals?",
    "The intervals share the range of the values equally.",
    NON_NEGATIVE,
)
EVEN_CUTS = Quantity(
    "c_i",
    "Where are the cuts between {k} intervals of equal width? Give the lowest first.",
    "Start at the smallest value and go up by one width at a time.",
)
SIZE = Quantity(
    "rows per interval",
    "How many rows should each of the {k} intervals hold, ideally?",
    "The intervals share the rows equally.",
    NON_NEGATIVE,
)
CUT = Quantity(
    "",
    "Where is cut {i}, counted from below? Give a midpoint between neighbouring values.",
    "Sort the rows and count along them. Equal values cannot be parted.",
    rule="Cut i goes in the gap that has nearest to i·n/k rows below it.",
    working="Find the gap that has nearest to {wanted:short} rows below it.",
)

FENCE_POSTS = Mistake(
    "cuts-for-intervals",
    "dividing the range by the number of cuts",
    "There is one more interval than there are cuts.",
)
FROM_ZERO = Mistake(
    "from-zero", "measuring from 0", "The first interval begins at the smallest value."
)
DISTINCT = Mistake(
    "distinct-values",
    "sharing out the distinct values in place of the rows",
    "A value counts as often as it occurs.",
)
BY_WIDTH = Mistake(
    "width-for-frequency",
    "making the intervals equally wide",
    "Here they are to hold equally many rows.",
)
MISTAKES = (FENCE_POSTS, FROM_ZERO, DISTINCT, BY_WIDTH)


def by_width(work: Work, scale: Scale, k: int) -> tuple[Number, ...]:
    low, high = var("min", scale.value(0)), var("max", scale.value(-1))
    with work.section("Equal widths"):
        work.say(
            "The range from {low} to {high} is divided into k = {k} equal parts, whatever lies in "
            "them. One outlier can therefore leave intervals empty.",
            low=figure(scale.values[0]),
            high=figure(scale.values[-1]),
            k=k,
        )
        parts = var("k", k)
        slips = {FENCE_POSTS: (high - low) / (parts - 1), FROM_ZERO: high / parts}
        w = var("w", work.step("width", WIDTH, (high - low) / parts, instead=slips, k=k))
        steps: list[Expr] = [var("i", i) * w for i in range(1, k)]
        cuts: tuple[Number, ...] = work.step(
            "cuts",
            EVEN_CUTS,
            cells(low + step for step in steps),
            instead={FROM_ZERO: cells(steps)},
            k=k,
        )
    return cuts


def _nearest(below: Ints, wanted: Number) -> list[int]:
    """The gaps with nearest to so many below them."""
    after = int(np.searchsorted(below, float(wanted)))
    gaps = sorted({min(max(gap, 1), len(below) - 2) for gap in (after - 1, after)})
    misses = [abs(int(below[gap]) - Fraction(wanted)) for gap in gaps]
    return [gap for gap, miss in zip(gaps, misses, strict=True) if miss == min(misses)]


def by_frequency(work: Work, scale: Scale, k: int) -> Found:
    below, choices, gaps, rows = scale.below.sum(axis=1), [], set(), []
    with work.section("Equal frequencies"):
        ideal = var("n", scale.n) / var("k", k)
        slip = {DISTINCT: var("values", scale.m) / var("k", k)}
        size = work.step("size", SIZE, ideal, instead=slip, k=k)
        work.say(
            "Equal values cannot be parted, so cut i goes in the gap between values that has "
            "nearest to i·n/k rows below it."
        )
        work.table(
            [scale.name, "rows", "rows up to here"],
            range(scale.m),
            lambda i: [figure(scale.values[i]), int(below[i + 1] - below[i]), int(below[i + 1])],
        )
        for i in range(1, k):
            choices.append(_nearest(below, i * size))
            cut, *ties = scale.cuts(choices[-1])
            even = scale.value(0) + Fraction(i, k) * (scale.value(-1) - scale.value(0))
            by_values = _nearest(np.arange(scale.m + 1), Fraction(i * scale.m, k))[0]
            slips = {DISTINCT: scale.cut(by_values), BY_WIDTH: scale.cut(scale.gap(even))}
            fields: dict[str, Any] = {"i": i, "wanted": i * size, "instead": slips}
            gap = scale.gap(work.step(("cut", i), CUT, cut, kind=scale.one, ties=ties, **fields))
            gaps.add(gap)
            rows.append((i, i * size, int(below[gap]), figure(scale.cut(gap))))
        work.table(["i", "i·n/k", "rows below", "cut"], rows)
        _remarks(work, scale, k, [i for i, each in enumerate(choices, 1) if len(each) > 1], gaps)

    def also(goal: Gaps) -> bool:
        return any(goal == set(each) for each in islice(product(*choices), _MOST_COMBINATIONS))

    return Found(scale.cuts(gaps), also, "Cut i has nearest to i·n/k rows below it.")


def _remarks(work: Work, scale: Scale, k: int, tied: list[int], gaps: set[int]) -> None:
    if tied:
        work.say("For i = {tied} the next gap up is just as near, and just as right.", tied=tied)
    if len(gaps) < k - 1:
        work.say("Some cuts fall in the same gap, so there are fewer intervals than asked for.")
    if work.writing:
        quantiles = np.quantile(scale.numbers, np.arange(1, k) / k).tolist()
        work.convention(
            "cuts lie midway between values. pandas's qcut interpolates quantiles, and gets {q}.",
            q=figures([float(f"{q:.6g}") for q in quantiles]),
        )
