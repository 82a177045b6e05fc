"""Eigenvalues and unit eigenvectors of a covariance matrix, and which other vectors are as good."""

from collections.abc import Sequence

import numpy as np

from dmtutor.core.compare import NOISE, close, is_noise, is_zero
from dmtutor.core.dataset import Floats
from dmtutor.core.numbers import Matrix, Number, Vector

LARGEST_ENTRY = 1e99
"""Of a typed vector whose products stay within the range of floats."""
_LEFT_OVER = 1e-6
"""A unit vector with less than this outside some directions has no direction of its own there."""
_HALF_A_HUNDREDTH = 0.005
_MOST_TRIALS = 40


def is_diagonal(c: Matrix) -> bool:
    return not any(x for i, row in enumerate(c) for j, x in enumerate(row) if i != j)


def suits_hand(c: Matrix) -> bool:
    """Two attributes, on scales so alike that the quadratic formula loses no digits that matter."""
    if len(c) != 2:
        return False
    trace, det = c[0][0] + c[1][1], c[0][0] * c[1][1] - c[0][1] * c[1][0]
    if trace and not 1e-30 < trace < 1e30:
        return False
    return all(not x or x * x > 1e-16 * trace**4 for x in (det, c[0][1] ** 2))


class Spectrum:
    """The k-th eigenvalue is counted from 0, the largest first."""

    def __init__(self, c: Matrix) -> None:
        # Through the correlations and a square root, so that a column on a large scale does not
        # drown the small eigenvalues, and an eigenvalue of 0 is told from a small one.
        matrix = np.array(c, float)
        sd = np.sqrt(abs(matrix.diagonal()))
        shares, turn = np.linalg.eigh(matrix / np.outer(sd + (sd == 0), sd + (sd == 0)))
        real = shares > NOISE * len(c)
        _, roots, self._vectors = np.linalg.svd((turn * np.sqrt(abs(shares) * real)).T * sd)
        self._values = np.where(np.arange(len(c)) < real.sum(), roots**2, 0)
        self.values: Vector = tuple(x or 0 for x in self._values.tolist())
        """Falling."""
        if is_diagonal(c):
            self.values = tuple(sorted((row[i] for i, row in enumerate(c)), reverse=True))

    def _space(self, k: int) -> Floats:
        """An orthonormal basis, in rows, of the eigenspace of the k-th eigenvalue."""
        return np.asarray(self._vectors[close(self._values, self._values[k])])

    def multiplicity(self, k: int) -> int:
        return len(self._space(k))

    def are_tied(self, k: int, other: int) -> bool:
        return bool(close(self._values[other], self._values[k]))

    def vector(self, k: int, taken: Sequence[Vector]) -> Vector:
        """A unit eigenvector with its first non-zero entry positive. Of a tie, that nearest to
        the first axis which is not used up by the components `taken` from the same eigenspace."""
        space = self._space(k)
        if len(space) == 1:
            return _signed(space[0])
        used = _directions(space, taken)
        projector = space.T @ space - used.T @ used
        return _signed(next(row for row in projector if np.linalg.norm(row) > _LEFT_OVER))

    def nearest(
        self,
        k: int,
        answer: Sequence[Number | None],
        unit: bool = True,
        taken: Sequence[Vector] = (),
    ) -> list[Vector]:
        """The eigenvector that the answer is closest to, if there is one. It is orthogonal to
        those `taken`, as far as their rounding to two decimals can tell."""
        space = self._space(k)
        usable = all(x is not None and -LARGEST_ENTRY < x < LARGEST_ENTRY for x in answer)
        if len(answer) != space.shape[1] or not usable:
            return []
        typed, used = np.array(answer, float), _directions(space, taken)
        if (v := _allowed(space, used, typed)) is None:
            return []
        if not unit:
            return [_cleaned(v * np.linalg.norm(space @ typed))]
        # Of a tie, the nearest vector need not round to the answer, although another one does.
        decimals = next((d for d in range(2, 6) if is_zero(typed - typed.round(d)).all()), 6)
        reach = 0.49 * 10.0**-decimals * (typed != 0)
        trial: Floats | None = v
        for _ in range(_MOST_TRIALS if len(space) > 1 else 0):
            if trial is None:
                break
            rounds_to_answer = np.clip(trial, typed - reach, typed + reach)
            if abs(rounds_to_answer - trial).max() < 10.0 ** -(decimals + 2):
                return [_cleaned(rounds_to_answer)]
            trial = _allowed(space, used, rounds_to_answer)
        return [_cleaned(v)]


def _allowed(space: Floats, used: Floats, x: Floats) -> Floats | None:
    """The unit vector of the space nearest to x that is orthogonal to the rounded rows `used`."""
    inside = space.T @ (space @ x)
    if is_zero(length := np.linalg.norm(inside)):
        return None
    v = inside / length
    rest = v - used.T @ (used @ v)
    if np.linalg.norm(rest) <= _LEFT_OVER:
        return None
    slack = _HALF_A_HUNDREDTH * (~is_zero(used - used.round()) @ abs(v))
    along = np.clip(used @ v, -slack, slack)
    return np.asarray(used.T @ along + rest * np.sqrt(1 - along @ along) / np.linalg.norm(rest))


def _directions(space: Floats, vectors: Sequence[Vector]) -> Floats:
    """Orthonormal rows that span the vectors' projections on the space, but never all of it."""
    used = space[:0]
    for v in np.array(vectors, float):
        inside = space.T @ (space @ v) - used.T @ (used @ v)
        if (length := np.linalg.norm(inside)) > _LEFT_OVER and len(used) + 1 < len(space):
            used = np.vstack([used, inside / length])
    return used


def _signed(v: Floats) -> Vector:
    unit = _cleaned(v / np.linalg.norm(v))
    return unit if next(x for x in unit if x) > 0 else tuple(-x for x in unit)


def _cleaned(v: Floats) -> Vector:
    """Entries that are 0 but for rounding become 0, and a vector of whole numbers becomes whole."""
    whole = is_noise(v - v.round(), beside=10 * abs(v).max()).tolist()
    snapped = all(whole)
    return tuple(
        round(x) if near and (snapped or not round(x)) else x
        for x, near in zip(v.tolist(), whole, strict=True)
    )
