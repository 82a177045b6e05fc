"""The bars of a histogram."""

import math
from fractions import Fraction
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from dmtutor.core.dataset import Column, Ints
from dmtutor.core.numbers import SHOWN_DIGITS, as_written, decimal

_MOST_VALUES = 8
_ALL_DIGITS = 15


class Histogram(NamedTuple):
    labels: tuple[str, ...]
    counts: tuple[int, ...]
    closed_right: tuple[int, ...] | None = None
    """The counts if a value on a boundary went to the lower bar. None with a bar for each value."""


def histogram(column: Column, bins: int | None) -> Histogram:
    """A bar for each of a few repeated values, and otherwise intervals of equal width."""
    x = column.numbers
    values, counts = np.unique(x, return_counts=True)
    if len(values) == 1 or (bins is None and len(values) <= min(_MOST_VALUES, len(x) / 2)):
        labels = tuple(decimal(as_written(value), _ALL_DIGITS) for value in values)
        return Histogram(labels, tuple(counts.tolist()))
    low, high = Fraction(as_written(values[0])), Fraction(as_written(values[-1]))
    if bins is None:
        edges = _round_edges(low, high, math.ceil(math.log2(len(x))) + 1)
    else:
        edges = [low + (high - low) * i / bins for i in range(bins + 1)]
    inner = np.array(edges[1:-1], float)
    below, at_most = (np.searchsorted(values, inner, side) for side in ("left", "right"))
    return Histogram(_intervals(edges), _between(counts, below), _between(counts, at_most))


def _round_edges(low: Fraction, high: Fraction, wanted: int) -> list[Fraction]:
    """Multiples of the width, of 1, 2 or 5 times a power of ten, that is nearest the wanted one."""
    rough = (high - low) / wanted
    unit = Fraction(10) ** math.floor(math.log10(rough))
    width = min((unit * k for k in (1, 2, 5, 10)), key=lambda w: max(w / rough, rough / w))
    return [width * i for i in range(math.floor(low / width), math.ceil(high / width) + 1)]


def _between(counts: Ints, cuts: Ints) -> tuple[int, ...]:
    return tuple(int(part.sum()) for part in np.split(counts, cuts))


def _intervals(edges: list[Fraction]) -> tuple[str, ...]:
    """With enough digits to tell neighbouring boundaries apart."""
    spare = math.ceil(math.log10(max(-edges[0], edges[-1]) / (edges[1] - edges[0])))
    ends = [decimal(edge, SHOWN_DIGITS + max(0, spare - 1)) for edge in edges]
    return (*(f"[{a}, {b})" for a, b in pairwise(ends[:-1])), f"[{ends[-2]}, {ends[-1]}]")
