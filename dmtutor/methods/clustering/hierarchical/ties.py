"""The other right endings: those that another order of tied merges gives."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from functools import cache, cached_property, partial
from typing import Any

import numpy as np

from dmtutor.core.compare import TOLERANCE
from dmtutor.core.dataset import Floats, Ints
from dmtutor.core.distances import Distances
from dmtutor.core.numbers import Number, Vector
from dmtutor.core.text import ItemSet
from dmtutor.core.unworkable import Undecided
from dmtutor.kernels.pairwise import whole_matrix
from dmtutor.methods.clustering.hierarchical.clusters import Merged, NewClusters, groups_after
from dmtutor.methods.clustering.hierarchical.linkages import LINKAGES, Triple
from dmtutor.methods.clustering.pairwise import names

Run = tuple[Merged, ...]
Fits = Callable[[Run, Ints, Ints, float], Any]
"""Which of the pairs (p, q) at this height may be merged after the run so far."""

_MOST_UNDONE = 600
_MARGINS = (0.005, 0.1)
"""A typed height that is further off than this part of the true one rules a merge out.

The narrow margin is tried first, as it leaves fewer runs.
"""


class Endings:
    """The runs after the merges that the student has `settled`. The answer leads the search.

    `pairs` are the distances after those merges, if they are not the data's.
    """

    def __init__(
        self,
        data: Distances,
        linkage: str,
        settled: Run = (),
        pairs: tuple[tuple[tuple[int, int], Number], ...] | None = None,
    ) -> None:
        self._data, self._linkage, self._settled, self._pairs = data, linkage, settled, pairs
        # The marker asks about one answer many times.
        self.heights = cache(self._heights)

    def _heights(self, typed: Vector) -> list[Vector]:
        """The nearest to those typed. In single linkage, ties change no height."""
        if len(typed) != self._data.n - 1 or None in typed or self._linkage == "single":
            return []
        given = np.array(typed, float)

        def fits(margin: float, run: Run, p: Ints, q: Ints, height: float) -> Any:
            return np.full(len(p), abs(given[len(run)] - height) <= margin * height)

        for margin in _MARGINS:
            if ends := [
                tuple(m.height for m in run) for run in self._runs(1, partial(fits, margin))
            ]:
                return [min(ends, key=lambda end: abs(np.array(end, float) - given).sum())]
        return [tuple(m.height for m in self._furthest(partial(fits, _MARGINS[0])))]

    def merges(self, typed: Sequence[ItemSet]) -> list[list[ItemSet]]:
        inside = [np.isin(names(self._data), each) for each in typed]

        def fits(run: Run, p: Ints, q: Ints, height: float) -> Any:
            return len(run) < len(inside) and inside[len(run)][p] & inside[len(run)][q]

        runs = list(self._runs(1, fits)) or [self._furthest(fits)]
        return [NewClusters(self._data, run).tolist() for run in runs]

    def groups(self, k: int, typed: Sequence[ItemSet]) -> list[list[ItemSet]]:
        group = {name: j for j, each in enumerate(typed) for name in each}
        if len(typed) != k or len(group) != self._data.n:
            return []
        labels = np.array([group[name] for name in names(self._data)])
        run = next(self._runs(k, lambda _, p, q, __: labels[p] == labels[q]), None)
        if run is None:
            return []
        return [[names(self._data, rows) for rows in groups_after(self._data.n, run).values()]]

    def _furthest(self, fits: Fits) -> Run:
        """A whole run that fits a wrong answer for longest, so that no right merge is blamed."""
        longest = self._settled

        def noting(run: Run, p: Ints, q: Ints, height: float) -> Any:
            nonlocal longest
            longest = max(longest, run, key=len)
            return fits(run, p, q, height)

        def follows(run: Run, p: Ints, q: Ints, _: float) -> Any:
            i = len(run)
            return i >= len(longest) or (p == longest[i].p) & (q == longest[i].q)

        next(self._runs(1, noting), None)
        return next(self._runs(1, follows))

    def _runs(self, k: int, fits: Fits) -> Iterator[Run]:
        """Depth first, through the merges that fit, until k clusters are left."""
        n = self._data.n
        first = np.arange(n)
        for row, rows in groups_after(n, self._settled).items():
            first[rows] = row
        path = [iter([(self._settled, self._matrix.copy(), first)])]
        seen: set[Hashable] = set()
        undone, is_found = 0, False
        while path and undone < _MOST_UNDONE:
            if (state := next(path[-1], None)) is None:
                path.pop()
                undone += 1
                continue
            run, matrix, first = state
            key = first.tobytes(), tuple(np.array([m.height for m in run], np.float32).tolist())
            if len(run) == n - k:
                is_found = True
                yield run
            elif len(run) < n - k and key not in seen:
                seen.add(key)
                path.append(self._onwards(run, matrix, first, fits))
                continue
            undone += 1
        if path and not is_found:
            raise Undecided

    def _onwards(
        self, run: Run, matrix: Floats, first: Ints, fits: Fits
    ) -> Iterator[tuple[Run, Floats, Ints]]:
        """Each merge is made in `matrix`, and then undone. `first` has the cluster of each row."""
        least = matrix.min(axis=1)
        height = float(least.min())
        near = np.flatnonzero(least <= height * (1 + TOLERANCE))
        i, qs = np.nonzero(matrix[near] <= height * (1 + TOLERANCE))
        kept = (near[i] < qs) & fits(run, near[i], qs, height)
        pairs = np.column_stack([near[i], qs])[kept]
        if len(pairs) and self._linkage != "centroid":
            # Without inversions, the order of two merges matters only if they share a cluster.
            pairs = pairs[((pairs == pairs[0, 0]) | (pairs == pairs[0, 1])).any(axis=1)]
        sizes = np.bincount(first, minlength=len(first))
        for p, q in pairs.tolist():
            old = matrix[[p, q]]
            with np.errstate(invalid="ignore"):
                new = LINKAGES[self._linkage](
                    Triple(old[0], old[1], height, sizes[p], sizes[q], sizes)
                )
            new[[p, q]] = np.inf
            matrix[p] = matrix[:, p] = new
            matrix[q] = matrix[:, q] = np.inf
            yield (*run, Merged(p, q, height)), matrix, np.where(first == q, p, first)
            matrix[[p, q]], matrix[:, [p, q]] = old, old.T

    @cached_property
    def _matrix(self) -> Floats:
        """A cluster is infinitely far from itself, and from those that are gone."""
        if self._pairs is None:
            matrix = whole_matrix(self._data)
            np.fill_diagonal(matrix, np.inf)
            return matrix
        matrix = np.full((self._data.n,) * 2, np.inf)
        for (p, q), distance in self._pairs:
            matrix[p, q] = matrix[q, p] = distance
        return matrix
