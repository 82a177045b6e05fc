"""Each row's nearest centre, on a large table."""

import numpy as np

from dmtutor.core.dataset import Floats, Ints

_BLOCK = 100_000
"""So many distances are held at a time."""
_NOISE = 1e-12
"""A bound on what the matrix product loses. Rows in doubt are measured again."""


class NearestCentres:
    """It remembers its last answers, and does only the work that has changed since.

    A row is looked at again only when the centres have moved enough to use up its lead, the
    distance by which the second nearest was further away (after Hamerly).
    """

    def __init__(self, x: Floats) -> None:
        self._x, self._origin = x, x.mean(axis=0)
        self._centres = np.empty((0, x.shape[1]))
        self._added: tuple[Ints, Ints, Floats] | None = None

    def labels(self, centres: Floats) -> Ints:
        """The first of centres that are equally near."""
        before, self._centres = self._centres, centres
        if not len(before):
            self._labels, self._lead = self._nearest(self._x)
            self._narrow: Ints = self._labels.astype(np.int16)  # quick to copy and to compare
            return self._narrow
        shifts = np.linalg.norm(centres - before, axis=1)
        second, largest = np.sort(np.append(shifts, 0))[-2:]
        loss = shifts + np.where(shifts == largest, second, largest)
        self._lead -= (loss * (1 + _NOISE)).take(self._labels)
        rows, self._narrow = np.flatnonzero(self._lead <= 0), self._narrow.copy()
        self._labels[rows], self._lead[rows] = self._nearest(self._x.take(rows, axis=0))
        self._narrow[rows] = self._labels[rows]
        return self._narrow

    def totals(self, labels: Ints, k: int) -> tuple[Ints, Floats]:
        """The number and the sum of the rows with each label.

        Once no label changes they are added afresh, which drops the errors of the running sums.
        """
        rows = np.flatnonzero(labels != self._added[0]) if self._added else ()
        if self._added and 0 < len(rows) * k <= _BLOCK:
            before, sizes, sums = self._added
            clusters = np.arange(k)[:, None]
            change = (labels[rows] == clusters).astype(np.intp) - (before[rows] == clusters)
            sizes, sums = sizes + change.sum(axis=1), sums + change @ self._x[rows]
        else:
            sizes = np.bincount(labels, minlength=k)
            sums = np.column_stack([np.bincount(labels, column, k) for column in self._x.T])
        self._added = labels, sizes, sums
        return sizes, sums

    def squares(self, labels: Ints, centres: Floats) -> Floats:
        """Each row's squared distance from its centre."""
        offsets = self._x - centres.take(labels, axis=0)
        return np.asarray(np.einsum("ij,ij->i", offsets, offsets))

    def errors(self, labels: Ints, centres: Floats) -> Floats:
        """The sum of those for each centre."""
        return np.asarray(np.bincount(labels, self.squares(labels, centres), len(centres)), float)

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
