"""The sorted distinct values of a numeric attribute, with their class counts.

Gap g lies between values g − 1 and g, so an interval is a pair of gaps, from 0 to m.
"""

from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from dmtutor.answers.cuts import Cuts, figure
from dmtutor.core import budget
from dmtutor.core.catalogue import Catalogue
from dmtutor.core.dataset import HAND_SIZED, Column, Ints
from dmtutor.core.numbers import Number, Vector, as_written
from dmtutor.core.text import Text
from dmtutor.methods.common.class_counts import tally

words = Catalogue(__file__)

Gaps = frozenset[int]
Interval = tuple[int, int]
Counts = tuple[int, ...]
"""By class."""

CUTS = Cuts(np.empty(0))
"""For declaring a quantity. Each step narrows it to the values of its scale."""


class Scale:
    def __init__(self, column: Column, target: Column | None) -> None:
        self.name, self.numbers, self.n = column.name, column.numbers, len(column)
        self.values, codes = np.unique(column.numbers, return_inverse=True)
        self.m = len(self.values)
        self.target = target.name if target else ""
        self.classes = target.labels if target else ()
        self.counts = tally(codes, self.m, target) if target else np.bincount(codes)[:, None]
        """By value and class."""
        self.below: Ints = np.vstack([0 * self.counts[:1], self.counts.cumsum(axis=0)])
        """By gap and class."""
        self.any_cuts, self.one_cut = Cuts(self.values), Cuts(self.values, single=True)
        self.gap = self.any_cuts.gap

    def value(self, i: int) -> int | Fraction:
        return as_written(self.values[i])

    def cut(self, gap: int) -> Number:
        return Fraction(self.value(gap - 1) + self.value(gap), 2)

    def cuts(self, gaps: Iterable[int]) -> Vector:
        if len(gaps := sorted(gaps)) <= HAND_SIZED:
            return tuple(map(self.cut, gaps))
        low, high = self.values[np.array(gaps) - 1], self.values[gaps]
        return tuple(np.where(low / 2 + high / 2 < high, low / 2 + high / 2, low).tolist())

    def between(self, low: int, high: int) -> Counts:
        return tuple((self.below[high] - self.below[low]).tolist())

    def intervals(self, gaps: Iterable[int]) -> list[Interval]:
        return list(pairwise([0, *sorted(gaps), self.m]))

    def span(self, low: int, high: int) -> Text | str:
        """An interval by the values that it holds."""
        first, last = figure(self.values[low]), figure(self.values[high - 1])
        return first if high - low == 1 else words("span", first=first, last=last)


class Run(NamedTuple):
    """An interval whose values have one label."""

    low: int
    high: int
    label: str


class Outcome(NamedTuple):
    """What an algorithm arrives at."""

    cuts: Vector
    rule: Text
    """The algorithm in a sentence, as a hint."""
    may_end_at: Callable[[Gaps], bool]
    """Whether other choices at ties lead to these gaps."""


def figures(cuts: Sequence[Number]) -> list[str]:
    """For a sentence, which lists the first few and only counts the rest."""
    return [*map(figure, cuts[: budget.PAGE]), *[""] * len(cuts[budget.PAGE :])]


def interval_names(cuts: Sequence[Number]) -> list[str]:
    ends = list(map(figure, cuts))
    if not ends:
        return [str(words("all-values"))]
    return [f"≤ {ends[0]}", *(f"({a}, {b}]" for a, b in pairwise(ends)), f"> {ends[-1]}"]
