"""The base cells of a cube, typed or from its rows, and the lists of sizes that options take."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from math import prod
from typing import NamedTuple

from dmtutor.core import params
from dmtutor.core.catalogue import Catalogue
from dmtutor.core.dataset import Dataset
from dmtutor.core.errors import InputError
from dmtutor.methods.databases.cube.dimensions import MOST_DIMENSIONS

words = Catalogue(__file__)

_MOST_BASE = 2000
_MOST_CELLS = 10**15
"""A larger count would be written rounded."""

Row = tuple[str, ...]


class Closed(NamedTuple):
    cell: int
    support: int
    """Its count."""
    group: int
    """How many cells cover the same base cells as this one."""
    taken: list[int]
    """The groups of its closed ancestors."""


class BaseCells:
    """`counts` has each as bits. A bit stands for one of the `pairs` (dimension, value)."""

    def __init__(self, cells: Iterable[tuple[Row, int]], data: Dataset | None = None) -> None:
        self.data = data
        rows = Counter[Row]()
        for row, count in cells:
            rows[row] += count
        if len(rows) > _MOST_BASE:
            raise InputError(words("errors.many-base-cells", most=_MOST_BASE))
        self.d = len(next(iter(rows)))
        self.pairs = list(dict.fromkeys(pair for row in rows for pair in enumerate(row)))
        bits = {pair: 1 << k for k, pair in enumerate(self.pairs)}
        self.counts = {sum(map(bits.__getitem__, enumerate(row))): n for row, n in rows.items()}

    def values(self, cell: int) -> dict[int, str]:
        """By dimension, of those that are not *."""
        return dict(pair for k, pair in enumerate(self.pairs) if cell >> k & 1)

    def row(self, values: dict[int, str]) -> list[str]:
        return [values.get(i, "*") for i in range(self.d)]


def of_rows(data: Dataset) -> BaseCells:
    labels = [[each.labels[code] for code in each.codes.tolist()] for each in data.attributes]
    return BaseCells(Counter(zip(*labels, strict=True)).items(), data)


def read(text: str) -> BaseCells:
    """As "a1 b1; a1 b2: 3" or "(a1, b1) (a1, b2): 3", where 3 is the count of a cell."""
    cells = []
    for each in filter(str.strip, re.split(r"[;\n]|,?\s*(?=\()", text)):
        values, colon, count = each.partition(":")
        row = tuple(re.findall(r"[^\s,()]+", values))
        cells.append((row, params.whole(1)(count.strip(" ,")) if colon else 1))
    if len({len(row) for row, _ in cells}) != 1 or not 1 <= len(cells[0][0]) <= MOST_DIMENSIONS:
        raise InputError(words("errors.cells", most=MOST_DIMENSIONS))
    if any(value == "*" or not value.strip(".…") for row, _ in cells for value in row):
        raise InputError(words("errors.not-a-base-cell"))
    return BaseCells(cells)


def read_sizes(text: str) -> Sequence[int]:
    """A whole number for each dimension."""
    sizes = tuple(map(int, params.vector(re.sub("[×x]", " ", text), params.whole(1))))
    if len(sizes) > MOST_DIMENSIONS or prod(n + 1 for n in sizes) >= _MOST_CELLS:
        raise InputError(words("errors.too-many-cells", most=MOST_DIMENSIONS))
    return sizes
