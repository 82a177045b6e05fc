"""The log-likelihood of a logistic model and its derivatives, in floats that lose few digits."""

from typing import Literal, NamedTuple

import numpy as np

from dmtutor.core.compare import is_noise
from dmtutor.core.dataset import Floats
from dmtutor.core.numbers import Vector
from dmtutor.core.text import plain
from dmtutor.kernels.collinearity import basis_of, triangle
from dmtutor.kernels.sigmoid import sigmoid

_SETTLED = 1e-7
"""A Newton step this small leaves an error of about its square."""
_ROUNDING = 1e-12
"""How far rounding may move a row off a fitted boundary, as a share of the terms of its z."""
_CERTAIN = 10
"""Log-odds past which a row may be running off to infinity. Such a row gains about 1 in a step."""


class Estimate(NamedTuple):
    b: Vector
    likelihood: float
    halved: bool


class Fit(NamedTuple):
    path: list[Estimate]
    """From b = 0 on."""
    outcome: Literal["maximum", "separable", "touching", "unsettled"]
    boundary: Vector = ()
    """Where there is no maximum, the coefficients of a boundary with no row on its wrong side."""


class Shift(NamedTuple):
    """A change of b, and what it does to the margins."""

    b: Floats
    margins: Floats

    def is_negligible(self, at: "Point") -> bool:
        return bool((np.abs(self.margins) <= _SETTLED * (1 + np.abs(at.margins))).all())


class Point:
    """Some b, with each row's margin: the log-odds that b gives to the row's own class."""

    def __init__(self, b: Floats, margins: Floats) -> None:
        self.b, self.margins = b, margins
        softened = np.log1p(np.exp(-np.abs(margins)))
        self.likelihood = float(np.minimum(margins, 0).sum() - softened.sum())

    def moved(self, by: Shift, share: float) -> "Point":
        return Point(self.b + share * by.b, self.margins + share * by.margins)

    def separates_classes(self) -> bool:
        return bool(self.margins.min() > _SETTLED)


class Likelihood:
    """Its points measure the rows from their median, which changes no step but saves digits."""

    def __init__(self, design: Floats, y: Floats) -> None:
        """`design` opens with a column of ones."""
        self._design, self._signs = design, 2 * y - 1
        self._origin = np.median(design[:: 1 + len(design) // 1000], axis=0)
        self._origin[0] = 0
        self._x = design - self._origin
        self._reach = np.abs(self._x).max(axis=0)

    def at_zero(self) -> Point:
        return Point(np.zeros(self._x.shape[1]), np.zeros(len(self._x)))

    def derivatives(self, at: Point) -> tuple[Floats, Floats]:
        return derivatives(self._x, self._signs, at.b)

    def solve(self, gradient: Floats, weighted_rows: Floats) -> Shift:
        """H⁻¹·g, from H = RᵀR, which keeps twice the digits where H is close to singular."""
        r = triangle(weighted_rows)
        scale = np.linalg.norm(r, axis=0) + ~r.any(axis=0)
        inverse = np.linalg.pinv(r / scale)
        b = inverse @ (inverse.T @ (gradient / scale)) / scale
        return Shift(b, self._signs * (self._x @ b))

    def estimate(self, at: Point, halved: bool = False) -> Estimate:
        """With the coefficients for the rows as they were given."""
        sizes = np.abs(at.b) * self._reach
        b = np.where(is_noise(sizes, beside=max(1, sizes.max())), 0, at.b)
        intercept = b[0] - b @ self._origin
        b[0] = 0 if is_noise(intercept, beside=abs(b[0])) else intercept
        return Estimate(plain(b), at.likelihood, halved)

    def touching_boundary(self, at: Point, steps: int) -> Vector:
        """A boundary through all the rows still in doubt, with no other row on its wrong side."""
        if steps < _CERTAIN or not len(doubtful := self._design[at.margins < _CERTAIN, 1:]):
            return ()
        normal = np.zeros(doubtful.shape[1])
        for j, weights in basis_of(doubtful).relations.items():
            normal += at.b[j + 1] * (np.eye(1, len(normal), j)[0] - weights)
        boundary = np.array([-normal @ doubtful[0], *normal])
        sides = self._signs * (self._design @ boundary)
        terms = np.abs(self._design) @ np.abs(boundary) + np.abs(sides).mean()
        off_boundary = sides[np.abs(sides) > _ROUNDING * terms]
        if not len(off_boundary) or off_boundary.min() < 0:
            return ()
        coefficients: Vector = plain(boundary / np.abs(normal).max())
        return coefficients


def derivatives(x: Floats, signs: Floats, b: Floats) -> tuple[Floats, Floats]:
    """g, and the rows scaled so that their sums of products are H.

    `signs` are ±1 for y, which keeps y − p accurate where p is all but 1.
    """
    margins = signs * (x @ b)
    missed = sigmoid(-margins)
    return (signs * missed) @ x, x * np.sqrt(missed * sigmoid(margins))[:, None]
