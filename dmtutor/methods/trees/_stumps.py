"""A stump is a tree of one test. The best has the least weight of wrong rows."""

from typing import NamedTuple

import numpy as np

from dmtutor.core.dataset import MISSING, Column, Floats, Ints, Query
from dmtutor.methods.trees import _wording
from dmtutor.methods.trees._grown import Test
from dmtutor.methods.trees._levels import Cuts, Level, first_best
from dmtutor.methods.trees._predicting import branch_taken
from dmtutor.methods.trees._splits import separates
from dmtutor.methods.trees._thresholds import tied_best

_MOST_WRITTEN = 8


class Stump(NamedTuple):
    """Its last branch takes the rows with no value. An empty one has the majority class."""

    column: Column
    test: Test
    counts: Floats
    """The weights, by branch and class."""
    labels: Ints

    @property
    def error(self) -> float:
        right = self.counts[np.arange(len(self.labels)), self.labels]
        return float((self.counts.sum(axis=1) - right).sum())

    @property
    def branches(self) -> list[str]:
        names = _wording.branch_names(self.column, self.test)
        return [*(_wording.shown(self.column, name) for name in names), "missing"]

    def text(self, classes: tuple[str, ...]) -> str:
        used, names = np.flatnonzero(self.counts.any(axis=1)).tolist(), self.branches
        parts = [f"{names[v]} → {classes[self.labels[v]]}" for v in used[:_MOST_WRITTEN]]
        return f"{self.column.name}? ({', '.join(parts + ['…'] * (len(used) > _MOST_WRITTEN))})"

    def on_rows(self) -> Ints:
        column = self.column
        if not column.numeric:
            return self.labels[column.codes]
        return self.labels[np.where(column.known, column.numbers > self.test.threshold, MISSING)]

    def on_case(self, query: Query) -> int:
        return int(self.labels[branch_taken(self.column, self.test, query)])


class Family:
    """The stumps that one attribute offers under the present weights."""

    def __init__(self, root: Level, j: int) -> None:
        self.root, self.j, self.column = root, j, root.data.attributes[j]
        self.cuts: Cuts | None = root.cuts(self.column) if self.column.numeric else None
        self.tied = [0]
        """The gaps with the least error."""
        if self.cuts is None:
            self._counts = root.tally(self.column)
        else:
            self._counts = self.cuts.counts
            if len(self.cuts.at):
                self.tied = tied_best(self._counts.max(axis=1).sum(axis=0))
        self.usable = self._counts.shape[2] > 0 and bool(separates(self.stump(self.tied[0]).counts))

    def stump(self, k: int) -> Stump:
        root, lost = self.root, ~self.column.known
        unknown = np.bincount(root.data.target.codes[lost], root.weights[lost], root.k)
        counts = np.vstack([self._counts[:, :, k], unknown])
        labels = np.where(counts.any(axis=1), first_best(counts.T), first_best(root.counts)[0])
        test = Test(self.j, self.cuts.midpoint(k) if self.cuts else np.nan)
        return Stump(self.column, test, counts, labels)
