# mypy: ignore-errors
# OLD
"""The sorted distinct values of a numeric attribute, with their class counts.

Gap g lies between values g − 1 and g, so an interval is a pair of gaps, from 0 to m.
"""

from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction
from itertools import pairwise
from typing import NamedTuple, TypeVar

import numpy as np

from dmtutor.answers.cuts import Cuts
from dmtutor.answers.cuts import figure as figure
from dmtutor.core.dataset import HAND_SIZED, Column, Ints
from dmtutor.core.numbers import Number, as_written
from dmtutor.core.work import Work
from dmtutor.methods.common.class_counts import tally

T = TypeVar("T")
Gaps = frozenset[int]
_MOST_STATES = 2000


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
        self.many, self.one = Cuts(self.values), Cuts(self.values, single=True)
        self.gap = self.many.gap

    def value(self, i: int) -> int | Fraction:
        return as_written(self.values[i])

    def cut(self, gap: int) -> Number:
        return Fraction(self.value(gap - 1) + self.value(gap), 2)

    def cuts(self, gaps: Iterable[int]) -> tuple[Number, ...]:
        if len(gaps := sorted(gaps)) <= HAND_SIZED:
            return tuple(map(self.cut, gaps))
        low, high = self.values[np.array(gaps) - 1], self.values[gaps]
        return tuple(np.where(low / 2 + high / 2 < high, low / 2 + high / 2, low).tolist())

    def between(self, low: int, high: int) -> tuple[int, ...]:
        return tuple((self.below[high] - self.below[low]).tolist())

    def intervals(self, gaps: Iterable[int]) -> list[tuple[int, int]]:
        return list(pairwise([0, *sorted(gaps), self.m]))

    def span(self, low: int, high: int) -> str:
        """An interval by the values that it holds."""
        first, last = figure(self.values[low]), figure(self.values[high - 1])
        return first if high - low == 1 else f"{first} to {last}"


class Found(NamedTuple):
    """What a way of discretising arrives at."""

    cuts: tuple[Number, ...]
    also: Callable[[Gaps], bool]
    """Whether other choices at ties lead to these gaps."""
    rule: str
    """The method in a sentence, as a hint."""


def figures(cuts: Sequence[Number]) -> list[str]:
    """For a sentence, which lists 30 at most and counts the rest."""
    return [*map(figure, cuts[:30]), *[""] * len(cuts[30:])]


def interval_names(cuts: Sequence[Number]) -> list[str]:
    ends = list(map(figure, cuts))
    if not ends:
        return ["all values"]
    return [f"≤ {ends[0]}", *(f"({a}, {b}]" for a, b in pairwise(ends)), f"> {ends[-1]}"]


def reachable(start: T, goal: T, moves: Callable[[T], Iterable[T]]) -> bool:
    """Whether some choice among the tied `moves` leads to the goal."""
    seen, waiting = {start}, [start]
    while waiting and goal not in seen and len(seen) < _MOST_STATES:
        new = [state for state in moves(waiting.pop()) if state not in seen]
        seen.update(new)
        waiting += new
    return goal in seen


def show_values(work: Work, scale: Scale) -> None:
    if scale.classes:
        work.say("These are the values of {a} in order, with their rows by class.", a=scale.name)
        work.table(
            [scale.name, *scale.classes],
            range(scale.m),
            lambda i: [figure(scale.values[i]), *scale.between(i, i + 1)],
        )
