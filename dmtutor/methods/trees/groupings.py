"""The ways to divide the values of a nominal attribute into two groups."""

from functools import cache
from typing import NamedTuple

import numpy as np

from dmtutor.core.dataset import MISSING, Floats, Ints

MOST_VALUES = 10
"""Up to this many at a node, every grouping is tried. More are sorted, and cut in that order."""


class Groupings(NamedTuple):
    """Those of many nodes, node by node. The first value that occurs at a node goes left."""

    at: Ints
    numbers: Ints
    """Of each grouping among those of its node."""
    counts: Floats
    """By side, class and grouping."""
    order: Ints
    """By place and node: the codes of the values, with those that occur first."""
    sizes: Ints
    """How many values occur at each node."""

    def take(self, kept: Ints) -> "Groupings":
        counts = self.counts.take(kept, 2)
        return Groupings(self.at[kept], self.numbers[kept], counts, self.order, self.sizes)

    def sides(self, k: int) -> Ints:
        """Each value's branch, or MISSING if it does not occur."""
        node, number = self.at[k], self.numbers[k]
        size = int(self.sizes[node])
        codes = self.order[:size, node]
        right = _rights(size)[number] if size <= MOST_VALUES else np.arange(size) > number
        sides = np.full(len(self.order), MISSING, np.intp)
        sides[codes] = right != right[codes.argmin()]
        return sides


def groupings(tally: Floats) -> Groupings:
    """From counts by value, class and node."""
    occurs, k = tally.any(axis=1), tally.shape[1]
    sizes = occurs.sum(axis=0)
    shares = _majority_shares(tally) * (sizes > MOST_VALUES) if len(tally) > MOST_VALUES else 0
    order = np.where(occurs, shares, np.inf).argsort(axis=0, kind="stable")
    at, numbers, counts = [np.empty(0, np.intp)], [np.empty(0, np.intp)], [np.empty((2, k, 0))]
    for size in sorted(set(sizes[sizes > 1].tolist())):
        nodes = np.flatnonzero(sizes == size)
        sides = _side_counts(tally[:, :, nodes], order[:size, nodes])
        at.append(np.repeat(nodes, sides.shape[1]))
        numbers.append(np.tile(np.arange(sides.shape[1]), len(nodes)))
        counts.append(sides.transpose(0, 2, 3, 1).reshape(2, k, -1))
    return Groupings(
        np.concatenate(at), np.concatenate(numbers), np.concatenate(counts, axis=2), order, sizes
    )


def _side_counts(tally: Floats, codes: Ints) -> Floats:
    """By side, grouping, class and node, for nodes at which equally many values occur."""
    counts, size = np.take_along_axis(tally, codes[:, None, :], 0), len(codes)
    if size <= MOST_VALUES:
        return np.stack([np.tensordot(on, counts, 1) for on in (1 - _rights(size), _rights(size))])
    sides = np.stack([counts.cumsum(axis=0)[:-1], counts[::-1].cumsum(axis=0)[-2::-1]])
    first_is_right = codes.argmin(axis=0) > np.arange(size - 1)[:, None, None]
    return np.where(first_is_right, sides[::-1], sides)


@cache
def _rights(size: int) -> Floats:
    """By grouping and place: 1 where the value goes right."""
    lefts = 2 * np.arange(2 ** (size - 1) - 1) + 1
    return np.asarray(1 - ((lefts[:, None] >> np.arange(size)) & 1), float)


def _majority_shares(tally: Floats) -> Floats:
    """By value and node: the share that the node's most frequent class has of the value's rows."""
    majority = tally.sum(axis=0).argmax(axis=0)
    sizes = tally.sum(axis=1)
    shares: Floats = tally[:, majority, np.arange(len(majority))] / np.where(sizes > 0, sizes, 1)
    return shares
