"""Which columns are linear functions of others, found without losing digits."""

from typing import NamedTuple

import numpy as np

from dmtutor.core.dataset import Floats

COLLINEAR = 1e-11
"""A column follows from others if they leave less than this share of its length."""
_WELL_APART = 1e-5
_ROUNDING = 4e-15
"""What rounding can leave of an exact relation, as a share of the numbers in it."""


def triangle(x: Floats) -> Floats:
    """R of x = QR: a small table whose columns have the lengths and angles of those of x.

    The sums of products give it much faster, but only well apart from collinearity.
    """
    sums = x.T @ x
    lengths = np.sqrt(sums.diagonal())
    if lengths.all():
        angles = sums / np.outer(lengths, lengths)
        if np.linalg.eigvalsh(angles)[0] > _WELL_APART:
            return np.asarray(np.linalg.cholesky(angles).T * lengths)
    return np.asarray(np.linalg.qr(x, mode="r"))


class Basis(NamedTuple):
    """The columns that add something to those before them, and how the others follow."""

    kept: tuple[int, ...]
    relations: dict[int, Floats]
    """For each other column, its weight on every column. All are 0 for a constant one."""


def basis(centred: Floats, sizes: Floats, tolerance: float = COLLINEAR) -> Basis:
    """`sizes` are the columns' lengths before centring, which bound their rounding errors."""
    r = triangle(centred)
    m = r.shape[1]
    lengths = np.linalg.norm(r, axis=0)
    # Orthonormal directions, and each as a combination of the columns.
    q, made_of = np.zeros((len(r), 0)), np.zeros((m, 0))
    kept: list[int] = []
    relations = {}
    for j in range(m):
        along = q.T @ r[:, j]
        along += q.T @ (r[:, j] - q @ along)
        rest, weights = r[:, j] - q @ along, made_of @ along
        length = np.linalg.norm(rest)
        noise = tolerance * lengths[j] + _ROUNDING * (sizes[j] + np.abs(weights) @ sizes)
        if length <= noise:
            relations[j] = np.where(np.abs(weights) * lengths > noise, weights, 0)
        else:
            kept.append(j)
            q = np.column_stack([q, rest / length])
            made_of = np.column_stack([made_of, (np.eye(1, m, j)[0] - weights) / length])
    return Basis(tuple(kept), relations)


def basis_of(x: Floats, tolerance: float = COLLINEAR) -> Basis:
    """The `basis` of a table that is not yet centred."""
    shifted = x - x[0]
    shifted -= shifted.mean(axis=0)
    return basis(shifted, np.linalg.norm(x, axis=0), tolerance)
