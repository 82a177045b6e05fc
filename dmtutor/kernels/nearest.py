"""The rounds of k-means on a large table."""

import numpy as np

from dmtutor.core.dataset import Floats, Ints

_BLOCK = 100_000
"""So many distances are held at a time."""
_NOISE = 1e-12


class Assignment:
    """Each row's nearest centre, kept up to date as the centres move.

    A row is looked at again only when the centres have moved enough to use up its lead, the
    distance by which the second nearest was further away (after Hamerly).
    """

    def __init__(self, x: Floats, centres: Floats) -> None:
        self._x, self._centres, self._origin = x, centres, x.mean(axis=0)
        self.labels, self._lead = self._nearest(x)
        self._add_up()

    def means(self, exact: bool = False) -> Floats:
        """An empty cluster keeps its centre. `exact` drops the errors of the running sums."""
        if exact:
            self._add_up()
        sizes = self.sizes[:, None]
        return np.where(sizes > 0, self._sums / np.maximum(sizes, 1), self._centres)

    def follow(self, centres: Floats) -> int:
        """Reassigns the rows, and returns how many changed cluster."""
        shifts = np.linalg.norm(centres - self._centres, axis=1)
        second, largest = np.sort(np.append(shifts, 0))[-2:]
        loss = shifts + np.where(shifts == largest, second, largest)
        self._centres = centres
        self._lead -= (loss * (1 + _NOISE)).take(self.labels)
        rows = np.flatnonzero(self._lead <= 0)
        labels, self._lead[rows] = self._nearest(self._x.take(rows, axis=0))
        changed = labels != self.labels[rows]
        rows, labels = rows[changed], labels[changed]
        for sign, which in ((-1, self.labels[rows]), (1, labels)):
            sizes, sums = self._totals(self._x[rows], which)
            self.sizes += sign * sizes
            self._sums += sign * sums
        self.labels[rows] = labels
        return len(rows)

    def errors(self) -> Floats:
        """The sum of squared distances within each cluster."""
        offsets = self._x - self._centres.take(self.labels, axis=0)
        squares = np.einsum("ij,ij->i", offsets, offsets)
        return np.asarray(np.bincount(self.labels, squares, len(self._centres)), float)

    def _add_up(self) -> None:
        self.sizes, self._sums = self._totals(self._x, self.labels)

    def _totals(self, x: Floats, labels: Ints) -> tuple[Ints, Floats]:
        k = len(self._centres)
        sums = np.column_stack([np.bincount(labels, column, k) for column in x.T])
        return np.bincount(labels, minlength=k), sums.astype(float)

    def _nearest(self, x: Floats) -> tuple[Ints, Floats]:
        labels, lead = np.empty(len(x), np.intp), np.empty(len(x))
        size = max(1, _BLOCK // len(self._centres))
        for low in range(0, len(x), size):
            block = slice(low, low + size)
            labels[block], lead[block] = self._in_block(x[block])
        return labels, lead

    def _in_block(self, rows: Floats) -> tuple[Ints, Floats]:
        """By one matrix product. That loses digits, so near ties are measured again directly."""
        x, c = rows - self._origin, self._centres - self._origin
        of_x, of_c = np.einsum("ij,ij->i", x, x), (c * c).sum(axis=1)
        scores = (-2 * c) @ x.T
        scores += of_c[:, None]
        best = scores.min(axis=0)
        labels = np.zeros(len(x), np.intp)
        for j in range(1, len(c)):
            np.putmask(labels, scores[j] == best, j)
        scores[labels, np.arange(len(x))] = np.inf
        size = of_x + of_c.max()
        doubt = _NOISE * (size + np.sqrt(size) * np.linalg.norm(self._origin))
        lead = np.sqrt(np.maximum(scores.min(axis=0) + of_x - doubt, 0))
        lead -= np.sqrt(np.maximum(best + of_x + doubt, 0))
        if len(near := np.flatnonzero(lead <= 0)):
            direct = np.array([((rows[near] - each) ** 2).sum(axis=1) for each in self._centres])
            labels[near] = (direct <= direct.min(axis=0) * (1 + _NOISE)).argmax(axis=0)
        return labels, lead
