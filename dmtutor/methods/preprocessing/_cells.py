"""The rows of a table, grouped by their values of any set of attributes."""

from collections.abc import Iterable

import numpy as np

from dmtutor.core.dataset import Column, Dataset, Ints
from dmtutor.core.text import ItemSet
from dmtutor.core.work import Work
from dmtutor.methods.common.class_counts import occurring, tally
from dmtutor.methods.preprocessing._fayyad_irani import accepted_gaps
from dmtutor.methods.preprocessing._scale import Scale, interval_names

_MOST_AS_LABELS = 5
_LARGEST_CODE = 2**62


class Cells:
    """Every attribute is made nominal, with no value missing and none unused."""

    def __init__(self, data: Dataset) -> None:
        self.n, self.names, self.target = data.n, data.names, occurring(data.target)
        self.cut = [c.name for c in data.attributes if c.numeric and _is_measured(c)]
        self.gaps = [c.name for c in data.attributes if not c.known.all()]
        self.columns = {
            c.name: _complete(self._in_intervals(c) if c.name in self.cut else c)
            for c in data.attributes
        }

    def _in_intervals(self, column: Column) -> Column:
        scale = Scale(column.take(column.known), self.target.take(column.known))
        cuts = scale.cuts(accepted_gaps(scale))
        codes = np.searchsorted(np.array(cuts, float), column.numbers)
        labels = tuple(interval_names(cuts))
        return Column(column.name, coded=(np.where(column.known, codes, -1), labels))

    def set_of(self, names: Iterable[str]) -> ItemSet:
        chosen = set(names)
        return ItemSet(name for name in self.names if name in chosen)

    def codes(self, names: ItemSet) -> tuple[Ints, int]:
        """A code for each row's combination of values, and a bound on the codes."""
        codes, size = np.zeros(self.n, np.intp), 1
        for column in map(self.columns.__getitem__, names):
            if size * len(column.labels) > _LARGEST_CODE:
                codes, size = _renumbered(codes)
            codes *= len(column.labels)
            codes += column.codes
            size *= len(column.labels)
        return _renumbered(codes) if size > 2 * self.n else (codes, size)

    def counts(self, names: ItemSet) -> Ints:
        """By class, for each combination of values that occurs."""
        counts = tally(*self.codes(names), self.target)
        return counts[counts.any(axis=1)]

    def combinations(self, names: ItemSet) -> list[list[str]]:
        """The values that each row of `counts` stands for."""
        _, rows = np.unique(self.codes(names)[0], return_index=True)
        columns = [self.columns[name] for name in names]
        return [[column.labels[column.codes[row]] for column in columns] for row in rows]

    def explain(self, work: Work) -> None:
        if self.cut:
            work.say(
                "The numbers in {cut} are first put in intervals by Fayyad and Irani's method, "
                "since single numbers seldom recur. --cut sets other intervals.",
                cut=self.cut,
            )
            rows = [(name, list(self.columns[name].labels)) for name in self.cut]
            work.table(["attribute", "intervals"], rows)
        if self.gaps:
            work.say("In {gaps}, a missing value counts as one more value, “?”.", gaps=self.gaps)


def _is_measured(column: Column) -> bool:
    return len(np.unique(column.numbers[column.known])) > _MOST_AS_LABELS


def _complete(column: Column) -> Column:
    labels = (*column.labels, "?")
    codes = np.where(column.known, column.codes, len(labels) - 1)
    present = np.bincount(codes, minlength=len(labels)) > 0
    kept = tuple(labels[i] for i in np.flatnonzero(present).tolist())
    return Column(column.name, coded=((np.cumsum(present) - 1)[codes], kept))


def _renumbered(codes: Ints) -> tuple[Ints, int]:
    distinct, codes = np.unique(codes, return_inverse=True)
    return codes, len(distinct)
