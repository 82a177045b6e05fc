"""Splits that are given by the class counts of their branches, in place of DATA.

The solver gets a `Dataset` of weighted rows that has these counts, with an attribute for a split.
"""

from collections.abc import Sequence

import numpy as np

from dmtutor.core.blocks import Table
from dmtutor.core.catalogue import Catalogue
from dmtutor.core.dataset import Column, Dataset, Ints
from dmtutor.core.errors import InputError
from dmtutor.core.params import Param, counts
from dmtutor.data.inputs import Loaded, Request, blaming

words = Catalogue(__file__)

_MOST_ROWS = 10**9


def load(param: Param, request: Request) -> Loaded:
    if not (texts := request.all(param.name)):
        return Loaded(None)
    if request.all("data"):
        raise InputError(words("errors.with-data"))
    with blaming(param.label):
        splits = list(map(_counts, texts))
    totals = [tuple(split.sum(axis=0).tolist()) for split in splits]
    if other := next((each for each in totals if each != totals[0]), None):
        raise InputError(words("errors.other-totals", first=totals[0], other=other))
    names = ["split"] if len(splits) == 1 else [f"split{s + 1}" for s in range(len(splits))]
    data = _rows(splits, names)
    tables = [
        Table([name, *data.target.labels], [[_branch(v), *row] for v, row in enumerate(rows)])
        for name, rows in zip(names, (split.tolist() for split in splits), strict=True)
    ]
    return Loaded(data, exhibits=tables)


def _counts(text: str) -> Ints:
    rows = counts(text)
    if len(rows) < 2 or len(rows[0]) < 2:
        raise InputError(words("errors.too-few"))
    for count in (count for row in rows for count in row):
        if count < 0 or count != int(count):
            raise InputError(words("errors.no-count", count=count))
    if not 0 < sum(map(sum, rows)) <= _MOST_ROWS:
        raise InputError(words("errors.bad-total", most=_MOST_ROWS))
    return np.array(rows, np.intp)


def _rows(splits: Sequence[Ints], names: Sequence[str]) -> Dataset:
    """The cases stand in a line, class by class. A new row starts where any branch changes."""
    k, ends = splits[0].shape[1], [split.T.cumsum() for split in splits]
    cuts = np.unique(np.concatenate([[0], *ends]))
    cells = [each.searchsorted(cuts[1:]) for each in ends]
    attributes = [
        Column(name, coded=(cell % len(split), tuple(map(_branch, range(len(split))))))
        for name, split, cell in zip(names, splits, cells, strict=True)
    ]
    classes = (cells[0] // len(splits[0]), tuple(f"C{c + 1}" for c in range(k)))
    target = Column(str(words("class")), coded=classes)
    return Dataset("", attributes, [target], weights=np.diff(cuts).astype(float))


def _branch(v: int) -> str:
    return str(v + 1)
