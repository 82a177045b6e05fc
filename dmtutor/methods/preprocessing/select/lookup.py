"""The model that a wrapper tests: rows that agree on a set predict their most frequent class."""

from functools import cache

import numpy as np

from dmtutor.core import budget
from dmtutor.core.dataset import Ints
from dmtutor.core.text import ItemSet
from dmtutor.methods.preprocessing.select.table import NominalTable

JUDGES = ("leave-one-out", "training")


class LookupTable:
    def __init__(self, table: NominalTable, judge: str) -> None:
        self.table, self.judge = table, judge
        self.rows_right, self.first_groups = cache(self._rows_right), cache(self._first_groups)

    def hits(self, counts: Ints) -> Ints:
        """The rows of each group that are predicted right: those of its largest class.

        With one of them left out, that class wins only if it leads by 2 or more.
        """
        top, second = np.zeros((2, len(counts)), np.intp)
        for column in counts.T:
            top, second = np.maximum(top, column), np.maximum(second, np.minimum(top, column))
        return top if self.judge == "training" else np.where(top - second >= 2, top, 0)

    def _rows_right(self, names: ItemSet) -> int:
        return int(self.hits(self.table.counts(names)).sum())

    def _first_groups(self, names: ItemSet) -> list[tuple[int, ...]]:
        """Their class counts: as many as fit on a line, and one more if there are more."""
        return list(map(tuple, self.table.counts(names)[: budget.LINE + 1].tolist()))
