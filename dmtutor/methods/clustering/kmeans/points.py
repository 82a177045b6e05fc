"""The rows that k-means clusters: exact numbers for a small table, and an array for a large one."""

from collections.abc import Sequence
from functools import cached_property
from typing import Protocol

import numpy as np

from dmtutor.core import budget
from dmtutor.core.compare import lowest
from dmtutor.core.dataset import Dataset, Ints
from dmtutor.core.formula import Expr, sqrt, total, var
from dmtutor.core.numbers import Matrix, Vector
from dmtutor.kernels.nearest import NearestCentres
from dmtutor.methods.common.space import squared_distance

Options = Sequence[Sequence[int]]
"""For each row, the centres that tie for the nearest."""

_MOST_TERMS = 600


class Clusters:
    """`labels` has each row's cluster, from 0. `centres` has each cluster's centre, which differs
    from its label only where a student has numbered the clusters in another order.
    """

    def __init__(
        self, labels: Ints, k: int, options: Options = (), centres: Sequence[int] = ()
    ) -> None:
        self.labels, self.k, self.options = labels, k, options
        self.centres = centres or range(k)

    @classmethod
    def among(cls, options: Options, k: int) -> "Clusters":
        return cls(np.array([each[0] for each in options]), k, options)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Clusters) and np.array_equal(self.labels, other.labels)

    @cached_property
    def sizes(self) -> list[int]:
        sizes: list[int] = np.bincount(self.labels, minlength=self.k).tolist()
        return sizes

    @cached_property
    def names(self) -> list[str]:
        return [str(j + 1) for j in range(self.k)]

    @cached_property
    def written(self) -> tuple[str, ...]:
        return tuple(self.names[j] for j in self.labels.tolist())

    def rows(self, j: int) -> list[int]:
        rows: list[int] = np.flatnonzero(self.labels == j).tolist()
        return rows


class Points(Protocol):
    data: Dataset
    n: int
    worked: Sequence[int]
    """The rows whose distances are worked out one by one: all of them, or none."""

    def point(self, row: int) -> Vector:
        return self.data.point(row)

    def name(self, row: int) -> str:
        return self.data.row_name(row)

    def nearest(self, centres: Matrix) -> Clusters: ...

    def sums(self, clusters: Clusters) -> list[Expr]:
        """Σ x over each cluster."""

    def squared_distances(self, clusters: Clusters, centres: Matrix) -> list[list[Expr]]:
        """For each cluster, the terms of Σ ‖x − c‖²."""

    def distances(self, clusters: Clusters, centres: Matrix) -> Expr:
        """Σ ‖x − c‖ over all rows."""


def points_of(data: Dataset, k: int) -> Points:
    by_hand = data.n <= budget.PAGE and data.n * k * len(data.names) <= _MOST_TERMS
    return _Exact(data) if by_hand else _Array(data)


class _Exact(Points):
    def __init__(self, data: Dataset) -> None:
        self.data, self.n, self.worked = data, data.n, range(data.n)
        self._points = tuple(map(data.point, self.worked))

    def point(self, row: int) -> Vector:
        return self._points[row]

    def nearest(self, centres: Matrix) -> Clusters:
        squares = [{j: squared_distance(x, c) for j, c in enumerate(centres)} for x in self._points]
        return Clusters.among([lowest(each) for each in squares], len(centres))

    def sums(self, clusters: Clusters) -> list[Expr]:
        groups = map(clusters.rows, range(clusters.k))
        return [total(var("x", self._points[row]) for row in rows) for rows in groups]

    def squared_distances(self, clusters: Clusters, centres: Matrix) -> list[list[Expr]]:
        return [
            [var("‖x − c‖^2", squared_distance(self._points[row], c)) for row in clusters.rows(j)]
            for j, c in enumerate(centres)
        ]

    def distances(self, clusters: Clusters, centres: Matrix) -> Expr:
        pairs = zip(self._points, clusters.labels.tolist(), strict=True)
        return total(sqrt(squared_distance(x, centres[j])) for x, j in pairs)


class _Array(Points):
    def __init__(self, data: Dataset) -> None:
        self.data, self.n, self.worked = data, data.n, ()
        self._kernel = NearestCentres(data.matrix)

    def nearest(self, centres: Matrix) -> Clusters:
        return Clusters(self._kernel.labels(np.array(centres, float)), len(centres))

    def sums(self, clusters: Clusters) -> list[Expr]:
        sizes, sums = self._kernel.totals(clusters.labels, clusters.k)
        clusters.sizes = sizes.tolist()  # quicker than counting them again
        return [total([var("x", tuple(each))]) for each in sums.tolist()]

    def squared_distances(self, clusters: Clusters, centres: Matrix) -> list[list[Expr]]:
        errors = self._kernel.errors(clusters.labels, np.array(centres, float))
        return [[var("SSE_j", error)] for error in errors.tolist()]

    def distances(self, clusters: Clusters, centres: Matrix) -> Expr:
        squares = self._kernel.squares(clusters.labels, np.array(centres, float))
        return var("Σ ‖x − c‖", float(np.sqrt(squares).sum()))
