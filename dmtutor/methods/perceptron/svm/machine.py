"""A training problem as arrays, and all the multipliers that solve it."""

from collections.abc import Sequence
from fractions import Fraction
from functools import cached_property
from math import inf
from typing import Any

import numpy as np

from dmtutor.core import budget
from dmtutor.core.catalogue import Catalogue
from dmtutor.core.compare import at_least, close, is_noise, is_zero
from dmtutor.core.errors import InputError
from dmtutor.core.numbers import Matrix, Number, Vector, as_written
from dmtutor.core.text import plain
from dmtutor.core.unworkable import Unworkable
from dmtutor.kernels.systems import nearest_solution, solution
from dmtutor.methods.perceptron import hulls
from dmtutor.methods.perceptron.points import Points
from dmtutor.methods.perceptron.svm import dual
from dmtutor.methods.perceptron.svm.kernel import Kernel

words = Catalogue(__file__)

MOST_SOFT, MOST_WITH_KERNEL = 10_000, 5_000
_PROMISED = 1e-4
"""A result in floats is refused if a row misses its Kuhn-Tucker condition by more."""


class Machine:
    def __init__(self, points: Points, kernel: Kernel, c: Number | None) -> None:
        n, m = points.data.matrix.shape
        self.points, self.kernel, self.soft = points, kernel, c is not None
        if kernel.linear:
            self.exact = points.data.hand_sized and (n <= budget.PAGE or m <= budget.COLUMNS)
        else:
            rational = not any(isinstance(each, float) for each in kernel)
            self.exact = kernel.name == "poly" and n <= budget.LINE and rational
        self.x: Any = points.data.matrix
        if self.exact:
            self.x = np.array([points.x(row) for row in range(n)], object)
        self.d = points.d.astype(self.x.dtype)
        self.c: Any = inf if c is None else self.array([c]).item()

    def array(self, numbers: Sequence[Number]) -> Any:
        if not self.exact:
            return np.array(numbers, float)
        return np.array(list(map(as_written, numbers)), object)

    def support(self, alphas: Vector) -> list[int]:
        return [row for row, alpha in enumerate(alphas) if alpha]

    def gram(self, rows: Sequence[int]) -> Any:
        x = self.x[list(rows)]
        return np.array([self.kernel.with_rows(x, z) for z in x])

    def sums(self, alphas: Any, x: Any = None) -> Any:
        """Σ α_i·d_i·K(x_i, x) at every row, or at other points."""
        x, rows, beta = self.x if x is None else x, np.flatnonzero(alphas), alphas * self.d
        if self.kernel.linear:
            return x @ (beta[rows] @ self.x[rows])
        terms = (beta[row] * self.kernel.with_rows(x, self.x[row]) for row in rows)
        return sum(terms, np.zeros(len(x), x.dtype))

    def sides(self, alphas: Any, f: Any) -> Any:
        """d·f(x) at every row, without the error that floats leave at a row on the margin."""
        sides = self.d * f
        if not self.exact:
            sides[(alphas > 0) & (alphas < self.c) & (abs(sides - 1) < _PROMISED)] = 1
        return sides

    def bias_range(self, alphas: Any, sums: Any) -> tuple[Number, Number]:
        """A row with α < C needs d·f(x) ≥ 1, and a row with α > 0 needs d·f(x) ≤ 1."""
        on_margin, positive = self.d - sums, self.d > 0
        below, above = alphas < self.c, alphas > 0
        lows, highs = np.where(positive, below, above), np.where(positive, above, below)
        if not (lows.any() and highs.any()):
            raise Unworkable
        return max(on_margin[lows].tolist()), min(on_margin[highs].tolist())

    def equations(self, rows: Sequence[int], gram: Matrix, start: Vector) -> tuple[Any, Any, Any]:
        """Which of the rows have α < C, and both sides of the equations for their α·d and for b."""
        if len(gram) != len(rows):  # It was typed for other support vectors.
            raise Unworkable
        rows, k = list(rows), np.array([self.array(row) for row in gram])
        beta, d = (self.array(start) * self.d)[rows], self.d[rows]
        free = abs(beta) < self.c
        ones = np.ones(free.sum(), d.dtype)
        left = np.vstack([np.column_stack([k[free][:, free], ones]), np.append(ones, 0)])
        right = np.append((d - k[:, ~free] @ beta[~free])[free], -beta[~free].sum())
        return free, left, right

    def solved(self, rows: Sequence[int], gram: Matrix, start: Vector) -> Vector:
        """The α that put these rows on the margin. An α that starts at C stays there."""
        free, left, right = self.equations(rows, gram, start)
        beta, d = (self.array(start) * self.d)[list(rows)], self.d[list(rows)]
        if (found := nearest_solution(left, right, np.append(beta[free], 0))) is None:
            raise Unworkable
        beta[free] = found[:-1]
        return self.spread(rows, beta * d)

    def spread(self, rows: Sequence[int], values: Any) -> Vector:
        """A value for every row, which is 0 for the others."""
        vector = np.zeros(self.points.n, self.x.dtype)
        vector[list(rows)] = values
        return tuple(vector.tolist())

    def maximiser(self, rows: Sequence[int]) -> Any:
        """The best α in which only these rows take part."""
        x = self.x[list(rows)]
        if self.kernel.linear and not self.exact:
            x = x - x.mean(axis=0)  # This changes no α, and keeps more digits.
        found = dual.maximise(x, self.d[list(rows)], self.kernel, self.c)
        return self.tidied(self.array(self.spread(rows, found)))

    def tidied(self, alphas: Any) -> Any:
        if self.exact:
            return alphas
        alphas = np.where(is_noise(alphas, abs(alphas).sum()), 0, alphas)
        return np.where(close(alphas, self.c), self.c, alphas) if self.soft else alphas


class Optimum:
    """Of several best α, it has the most even one if that is within the bounds."""

    def __init__(self, machine: Machine) -> None:
        self.machine, self.alphas = machine, _trained(machine)
        self.sums = machine.sums(self.alphas)
        low, high = machine.bias_range(self.alphas, self.sums)
        if not low - high <= _PROMISED:
            raise InputError(words("errors.too-coarse"))
        excess = machine.d * (self.sums + (low + high) * Fraction(1, 2)) - 1
        touches = excess == 0 if machine.exact else is_zero(excess.astype(float))
        self.on_margin = np.flatnonzero(touches | ((self.alphas > 0) & (self.alphas < machine.c)))
        if even := self._nearest(0 * self.alphas, self.on_margin):
            self.alphas = machine.array(even)
        self.support: list[int] = np.flatnonzero(self.alphas).tolist()
        self.idle: list[int] = [row for row in self.on_margin.tolist() if not self.alphas[row]]
        """Rows on the margin with α = 0."""

    @cached_property
    def objective(self) -> Any:
        return self._objective(self.alphas)

    @cached_property
    def may_vary(self) -> bool:
        """Whether another set of support vectors may be right too."""
        small = self.machine.points.data.hand_sized
        return bool(self.idle) or (small and self.has_other_solutions(self.support))

    def has_other_solutions(self, free: Sequence[int]) -> bool:
        """Whether the equations of these rows are dependent."""
        left = self._invariants(list(free))
        return solution(left, 0 * left[:, 0])[1] < len(free)

    def valid_near(self, typed: Vector | None) -> list[Vector]:
        """The best α that is nearest to these numbers, and is at a bound where they are."""
        if not typed or None in typed or len(typed) != len(self.alphas):
            return []
        start, rows = self.alphas.copy(), self.on_margin
        start[rows] = self.machine.array(typed)[rows]
        inside = rows[(start[rows] > 0) & (start[rows] < self.machine.c)]
        return [found] if (found := self._nearest(start, inside)) else []

    def with_only(self, rows: Sequence[int]) -> Vector | None:
        """A best α that needs no other rows, if none of these lies outside the margin."""
        if not rows or not set(rows) <= {*self.support, *self.idle}:
            return None
        if set(rows) >= set(self.support):
            return tuple(self.alphas.tolist())
        if not self.machine.points.data.hand_sized:
            return None
        alphas = self.machine.maximiser(rows)
        return tuple(alphas.tolist()) if close(self._objective(alphas), self.objective) else None

    def _objective(self, alphas: Any) -> Any:
        square = (alphas * self.machine.d) @ self.machine.sums(alphas)
        return plain(alphas.sum() - square * Fraction(1, 2))

    def _invariants(self, rows: Sequence[int]) -> Any:
        """Two α give the same f and the same Σ α·d if this matrix takes their difference to 0."""
        machine = self.machine
        images = machine.x[list(rows)].T if machine.kernel.linear else machine.gram(rows)
        return np.vstack([images, np.ones(len(rows), images.dtype)]) * machine.d[list(rows)]

    def _nearest(self, start: Any, movable: Any) -> Vector | None:
        machine, rows = self.machine, self.on_margin
        if not len(rows) or not machine.points.data.hand_sized:
            return None
        left, moves = self._invariants(rows.tolist()), np.isin(rows, movable)
        right = left @ self.alphas[rows] - left[:, ~moves] @ start[rows[~moves]]
        if (found := nearest_solution(left[:, moves], right, start[rows[moves]])) is None:
            return None
        alphas = self.alphas.copy()
        alphas[rows], alphas[rows[moves]] = start[rows], found
        values: Vector = tuple(machine.tidied(alphas).tolist())
        if not machine.exact and not is_zero(machine.sums(np.array(values)) - self.sums).all():
            return None
        return values if min(values) >= 0 and at_least(machine.c, max(values)) else None


def _trained(machine: Machine) -> Any:
    points, linear = machine.points, machine.kernel.linear
    if linear and not machine.soft:
        return _from_hulls(machine)
    if points.n > (most := MOST_SOFT if linear else MOST_WITH_KERNEL):
        raise InputError(words("errors.too-many-rows", n=points.n, most=most))
    try:
        with np.errstate(over="raise", invalid="raise", divide="raise"):
            return machine.maximiser(range(points.n))
    except dual.Unbounded:
        id = "errors.kernel-does-not-separate" if machine.exact else "errors.no-margin-found"
        raise InputError(words(id)) from None
    except (dual.Unsettled, FloatingPointError):
        raise InputError(words("errors.too-coarse")) from None


def _from_hulls(machine: Machine) -> Any:
    """w = 2(p − q)/‖p − q‖² for the nearest points of the hulls, which are means of rows."""
    points = machine.points
    if not (found := hulls.nearest(points)).separable:
        raise InputError(words("errors.inseparable"))
    shares = found.p | found.q
    link: Any = sum(
        share * points.classes[row] * np.array(points.x(row), object)
        for row, share in shares.items()
    )
    scale = Fraction(2) / (link @ link)
    return machine.array(machine.spread(list(shares), [scale * each for each in shares.values()]))
