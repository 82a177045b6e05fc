"""The nearest points of the convex hulls of two classes, by Wolfe's algorithm.

The differences p − q of their points form a polytope. Its point nearest to 0 is a weighted mean of
a few differences of rows, which are swapped in and out until none leads nearer. Floats find those
rows, and the same search then goes on in fractions, so that "the hulls meet" is never a rounding.
"""

from collections import defaultdict
from fractions import Fraction
from math import lcm
from typing import Any, NamedTuple

import numpy as np

from dmtutor.core.compare import TOLERANCE, is_noise, is_zero
from dmtutor.core.dataset import Floats
from dmtutor.core.numbers import Number
from dmtutor.methods.perceptron.points import ROUNDING, Points, Weights

Pair = tuple[int, int]
"""A row with d = 1, and one with d = −1."""
Mix = dict[Pair, Any]
"""Weights above 0 that sum to 1."""

_FEW_ROWS = 12
_SHRINKAGE = 1e-3
_MOST_EXACT = 25
"""Fractions grow long with more pairs than this, so floats stand if they leave no doubt."""
_DIGITS_KEPT = 1e-9
"""Floats stand only if the distance that they give is right to this part of its size."""


class Nearest(NamedTuple):
    """The weights of the rows that make up p, in the hull of d = 1, and q, in that of d = −1."""

    p: dict[int, Number]
    q: dict[int, Number]
    separable: bool


def nearest(points: Points) -> Nearest:
    """Both classes must have a row."""
    floats, exact = _InFloats(points), _InFractions(points)
    mix: Mix = {(int(floats.rows[0][0]), int(floats.rows[1][0])): 1}
    separable = None
    if points.n > _FEW_ROWS:
        mix = floats.descended(mix)
        separable = floats.verdict(mix) if len(mix) > _MOST_EXACT else None
    if separable is None:
        whole = sum(map(Fraction, mix.values()))
        mix = exact.descended({pair: Fraction(weight) / whole for pair, weight in mix.items()})
        separable = any(exact.mean(mix))
    p: dict[int, Number] = defaultdict(int)
    q: dict[int, Number] = defaultdict(int)
    for (i, j), weight in mix.items():
        p[i] += weight
        q[j] += weight
    return Nearest(dict(sorted(p.items())), dict(sorted(q.items())), separable)


def is_separable(points: Points) -> bool:
    return points.one_class or nearest(points).separable


class _Search:
    def __init__(self, points: Points) -> None:
        self.points = points
        self.rows = np.flatnonzero(points.d > 0), np.flatnonzero(points.d < 0)

    def differences(self, pairs: list[Pair]) -> Any:
        raise NotImplementedError

    def furthest_back(self, z: Any) -> Pair:
        """The pair whose difference has the least product with z."""
        raise NotImplementedError

    def least_squares(self, rows: Any, wanted: Any) -> list[Any]:
        """The weights with which the sum of the rows comes nearest to `wanted`."""
        raise NotImplementedError

    def is_origin(self, z: Any, mix: Mix) -> bool:
        return not z.any()

    def mean(self, mix: Mix) -> Any:
        return np.array(list(mix.values())) @ self.differences(list(mix))

    def descended(self, mix: Mix) -> Mix:
        mix = self._settled(mix)
        while not self.is_origin(z := self.mean(mix), mix):
            pair = self.furthest_back(z)
            if pair in mix or self.differences([pair])[0] @ z >= z @ z:
                break
            better = self._settled(mix | {pair: 0})
            # Only floats can stall.
            if (y := self.mean(better)) @ y >= z @ z:
                break
            mix = better
        return mix

    def _settled(self, mix: Mix) -> Mix:
        """Moves towards the best point of the pairs' plane, dropping any whose weight ends."""
        while True:
            v = self.differences(list(mix))
            others = self.least_squares(v[1:] - v[0], -v[0])
            aim = dict(zip(mix, [1 - sum(others), *others], strict=True))
            reach = {k: w and w / (w - aim[k]) for k, w in mix.items() if aim[k] <= 0}
            if not reach:
                return aim
            spent = min(reach, key=reach.__getitem__)
            mix = {k: max(0, w + reach[spent] * (aim[k] - w)) for k, w in mix.items() if k != spent}


class _InFloats(_Search):
    shift: Floats | float = 0

    def differences(self, pairs: list[Pair]) -> Floats:
        i, j = np.array(pairs).T
        return np.asarray(self.points.data.matrix[i] - self.points.data.matrix[j] + self.shift)

    def furthest_back(self, z: Floats) -> Pair:
        along, (first, second) = self.points.data.matrix @ z, self.rows
        return int(first[along[first].argmin()]), int(second[along[second].argmax()])

    def least_squares(self, rows: Floats, wanted: Floats) -> list[Any]:
        size = len(rows)
        if _MOST_EXACT < size <= len(wanted):
            # QR is several times quicker, but needs rows that are clearly independent.
            r = np.asarray(np.linalg.qr(np.vstack([rows, wanted]).T, mode="r"))[:size]
            pivots = abs(r.diagonal())
            if not is_zero(pivots.min(), beside=pivots.max()):
                return list(np.linalg.solve(r[:, :size], r[:, size]).tolist())
        return list(np.linalg.lstsq(rows.T, wanted)[0].tolist())

    def is_origin(self, z: Floats, mix: Mix) -> bool:
        return not z.any() or bool(is_noise(abs(z).max(), abs(self.differences(list(mix))).max()))

    def verdict(self, mix: Mix) -> bool | None:
        """Whether the classes are separable, if rounding errors cannot have decided it."""
        z = self.mean(mix)
        noise = ROUNDING * len(z) * abs(self.points.data.matrix).max()
        least = self.differences([self.furthest_back(z)])[0] @ z
        if least > max(noise * abs(z).sum(), (1 - _DIGITS_KEPT) * (z @ z)):
            return True
        return False if abs(z).max() <= noise and self._overlap(mix, noise) else None

    def _overlap(self, mix: Mix, noise: float) -> bool:
        """Whether the hulls still meet when each is shrunk a little towards its mean.

        Every row then has a weight to spare, from which any rounding error can be made good.
        """
        classes = [self.points.data.matrix[rows] for rows in self.rows]
        first, second = (x.mean(axis=0) for x in classes)
        shrunk = _InFloats(self.points)
        shrunk.shift = _SHRINKAGE * (first - second)
        error = np.linalg.norm(shrunk.mean(shrunk.descended(mix))) + len(first) * noise
        spread = np.linalg.svd(np.vstack([x - x.mean(axis=0) for x in classes]), compute_uv=False)
        least = spread[-1] - TOLERANCE * spread[0] if len(spread) == len(first) else 0
        return bool(_SHRINKAGE / self.points.n * least > 2 * error)


class _InFractions(_Search):
    def differences(self, pairs: list[Pair]) -> Any:
        x = self.points.x
        return np.array([x(i) for i, _ in pairs], object) - np.array(
            [x(j) for _, j in pairs], object
        )

    def furthest_back(self, z: Any) -> Pair:
        line = Weights.of(tuple(z), 0)
        return self.points.lowest(line, self.rows[0]), self.points.lowest(line, self.rows[1])

    def least_squares(self, rows: Any, wanted: Any) -> list[Any]:
        """The normal equations by Bareiss's elimination. A dependent row gets the weight 0."""
        both = np.vstack([rows, wanted])
        scale = lcm(*(x.denominator for x in both.flat))
        whole = np.frompyfunc(int, 1, 1)(both * scale)
        a, size, previous = whole[:-1] @ whole.T, len(rows), 1
        for k in range(size):
            if pivot := a[k, k]:
                rest = a[k + 1 :, k:] * pivot - np.outer(a[k + 1 :, k], a[k, k:])
                a[k + 1 :, k:], previous = rest // previous, pivot
        tops = [0] * size
        for k in reversed(range(size)):
            known = sum(a[k, j] * tops[j] for j in range(k + 1, size))
            tops[k] = a[k, k] and (a[k, size] * previous - known) // a[k, k]
        return [Fraction(top, previous) for top in tops]
