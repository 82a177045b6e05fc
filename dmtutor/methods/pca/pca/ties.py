"""Which other components and scores are just as right: signs are free, and so is a tied basis."""

from collections.abc import Sequence
from functools import partial

import numpy as np

from dmtutor.core.dataset import Floats
from dmtutor.core.numbers import Matrix, Number, Vector
from dmtutor.core.steps import Ties
from dmtutor.core.text import plain
from dmtutor.core.work import Work
from dmtutor.methods.pca.spectrum import LARGEST_ENTRY, Spectrum

_ROUNDED_PRODUCT = 0.03
"""How far typed, and so rounded, unit vectors may be from orthogonal."""


class Basis:
    """The components so far. The k-th belongs to the eigenvalue of rank `ranks[k]`.

    Without `unit`, the answers that count are eigenvectors of a length other than 1.
    """

    def __init__(self, work: Work, spectrum: Spectrum, ranks: Sequence[int], unit: bool) -> None:
        self._work, self._spectrum, self._ranks, self._unit = work, spectrum, ranks, unit
        self._found: list[Vector] = []

    def add(self, v: Vector) -> None:
        self._found.append(v)

    def next_vector(self) -> Vector:
        return self._spectrum.vector(self._rank, [self._found[j] for j in self._tied()])

    def as_good_as_next(self, own: Vector | None) -> Ties:
        """`own` is the vector that follows from a student's wrong eigenvalue."""
        if not self._unit:
            return partial(self._stretched, self._rank)
        if own:
            return lambda answer: [tuple(-x for x in own)]
        # Until the student has settled a tied component, any vector can still be the next.
        taken = [self._found[j] for j in self._tied() if _is_given(self._work, j)]
        return partial(self._spectrum.nearest, self._rank, taken=taken)

    def vectors(self) -> Matrix:
        """A tied component that was not asked turns away from those that the student gave later."""
        found, are_tied = list(self._found), self._spectrum.are_tied
        given = [k for k in range(len(found)) if _is_given(self._work, k)]
        for k in range(len(found)):
            if k not in given and any(j > k and are_tied(k, j) for j in given):
                others = [j for j in sorted({*range(k), *given}) if are_tied(k, j)]
                found[k] = self._spectrum.vector(k, [found[j] for j in others])
        return tuple(found)

    def as_good_as_all(self, answer: Matrix) -> list[Matrix]:
        nearest = partial(self._spectrum.nearest, unit=self._unit)
        rows = tuple(v for k, row in enumerate(answer) for v in nearest(k, row))
        if len(rows) != len(answer):
            return []
        if not self._unit:
            return [] if all(map(_is_about_unit, answer)) else [rows]
        products = np.array(rows, float) @ np.array(rows, float).T
        return [rows] if abs(products - np.eye(len(rows))).max() < _ROUNDED_PRODUCT else []

    @property
    def _rank(self) -> int:
        return self._ranks[len(self._found)]

    def _tied(self) -> list[int]:
        """The components so far that share the next one's eigenvalue."""
        earlier = self._ranks[: len(self._found)]
        return [j for j, rank in enumerate(earlier) if self._spectrum.are_tied(self._rank, rank)]

    def _stretched(self, rank: int, answer: Vector) -> list[Vector]:
        return [] if _is_about_unit(answer) else self._spectrum.nearest(rank, answer, unit=False)


def open_signs(work: Work, count: int) -> list[bool]:
    """A score may have either sign until the student has said which way its component points."""
    return [not (work.is_given("components") or _is_given(work, k)) for k in range(count)]


def with_signs_of(scores: Floats, is_open: list[bool], answer: Matrix) -> list[Matrix]:
    """The scores, with each open component pointing as it does in the answer."""
    typed = [[x if x and -LARGEST_ENTRY < x < LARGEST_ENTRY else 0 for x in row] for row in answer]
    opposite = ((scores * np.array(typed, float)).sum(axis=0) < 0) & np.array(is_open)
    return [plain(scores * np.where(opposite, -1, 1) + 0.0)]


def _is_given(work: Work, k: int) -> bool:
    return work.is_given("component", str(k + 1))


def _is_about_unit(v: Sequence[Number | None]) -> bool:
    """As near to length 1 as rounding leaves a unit vector."""
    return 0.94 < sum(x * x for x in v if x) < 1.06
