"""Links as an adjacency matrix, or as a transition matrix with equal shares."""

import re
from functools import cache
from itertools import islice

import numpy as np

from dmtutor.core.catalogue import Catalogue
from dmtutor.core.dataset import Floats
from dmtutor.core.errors import InputError
from dmtutor.core.links import Links
from dmtutor.core.params import number
from dmtutor.core.text import Text
from dmtutor.data.cells import Row, filled
from dmtutor.data.vocabulary import end_columns

words = Catalogue(__file__)

_NUMBER = re.compile(r"[-−]?[\d.,/]+|[½⅓¼]")
_TWO_DECIMALS = 0.01


def read(rows: list[Row], turned: bool, remarks: list[Text]) -> Links | None:
    """None unless the rows are a square of numbers, with or without names."""
    width = len(next(filter(None, map(filled, reversed(rows))), []))
    rows = list(islice(filter(None, map(filled, rows)), width + 2))
    if len(rows) < 2 or len(rows) > width + 1 or end_columns(rows[0]):
        return None
    headed = len(rows[0]) < width or not all(map(_NUMBER.fullmatch, rows[0][1:]))
    heading = rows.pop(0) if headed else []
    n = len(rows)
    labelled = len(rows[0]) == n + 1
    if n < 2 or any(len(row) != n + labelled for row in rows):
        return None
    cells, value = [row[labelled:] for row in rows], cache(number)
    if not all(map(_NUMBER.fullmatch, {cell for row in cells for cell in row})):
        return None
    x = np.array([list(map(value, row)) for row in cells], float)
    if x.max() > 1 and n == 2:  # Two links between numbered nodes.
        return None
    nodes = [row[0] for row in rows] if labelled else heading[-n:]
    nodes = nodes or [str(i + 1) for i in range(n)]
    if len(set(nodes)) != n or (heading and heading[-n:] != nodes):
        raise InputError(words("errors.names"))
    if not x.any():
        raise InputError(words("errors.no-arrow"))
    by_columns = _by_columns(x, turned)
    remarks.append(words("by-columns" if by_columns else "by-rows"))
    return Links(nodes, *np.nonzero(x.T if by_columns else x))


def _by_columns(x: Floats, turned: bool) -> bool:
    if np.isin(x, (0, 1)).all():
        return turned
    columns, rows = _has_equal_shares(x.T), _has_equal_shares(x)
    if not (columns or rows):
        raise InputError(words("errors.weights"))
    if turned and columns != rows:
        raise InputError(words("errors.direction-is-fixed"))
    return columns and not turned


def _has_equal_shares(x: Floats) -> bool:
    shares = (x != 0) / np.maximum(1, np.count_nonzero(x, axis=1, keepdims=True))
    return bool((abs(x - shares) < _TWO_DECIMALS).all())
