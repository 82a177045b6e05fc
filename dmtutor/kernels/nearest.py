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
        self._summed: tuple[Ints, Floats] | None = None

    def labels(self, centres: Floats) -> Ints:
        """The first of centres that are equally near."""
        before, self._centres = self._centres, centres
        if not len(before):
            self._labels, self._lead = self._nearest(self._x)
            return self._labels
        shifts = np.linalg.norm(centres - before, axis=1)
        second, largest = np.sort(np.append(shifts, 0))[-2:]
        loss = shifts + np.where(shifts == largest, second, largest)
        self._lead -= (loss * (1 + _NOISE)).take(self._labels)
        rows, self._labels = np.flatnonzero(self._lead <= 0), self._labels.copy()
        self._labels[rows], self._lead[rows] = self._nearest(self._x.take(rows, axis=0))
        return self._labels

    def sums(self, labels: Ints, k: int) -> Floats:
        """Of the rows with each label. Once none changes they are added afresh, free of drift."""
        if self._summed and len(rows := np.flatnonzero(labels != self._summed[0])):
            (before, sums), x = self._summed, self._x[rows]
            sums = sums - _sums(x, before[rows], k) + _sums(x, labels[rows], k)
        else:
            sums = _sums(self._x, labels, k)
        self._summed = labels, sums
        return sums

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


def _sums(x: Floats, labels: Ints, k: int) -> Floats:
    return np.column_stack([np.bincount(labels, column, k) for column in x.T]).astype(float)
