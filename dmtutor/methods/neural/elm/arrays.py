"""The linear algebra of an extreme learning machine, in floats."""

import numpy as np

from dmtutor.core.compare import is_noise
from dmtutor.core.dataset import Dataset, Floats
from dmtutor.core.numbers import Matrix, Vector
from dmtutor.core.text import plain
from dmtutor.kernels.sigmoid import sigmoid

_WORST_CONDITION = 1000
"""HᵀH has the square of this condition number, and so loses six digits."""
_LEAST_SINGULAR_VALUE = 1e-30
_LARGEST_WEIGHT = 1e100


def hidden_outputs(data: Dataset, weights: Matrix, biases: Vector) -> Floats:
    return sigmoid(data.matrix @ np.array(weights, float).T + np.array(biases, float))


def least_squares(h: Floats, t: Floats) -> tuple[Vector, int]:
    """H⁺T, and the rank of H."""
    beta, _, rank, _ = np.linalg.lstsq(h, t)
    if not (size := abs(beta).max()) < _LARGEST_WEIGHT:
        raise OverflowError
    return plain(np.where(is_noise(beta, beside=size), 0, beta)), int(rank)


def is_well_conditioned(h: Floats) -> bool:
    """Whether the columns are so clearly independent that HᵀH can be inverted."""
    values = np.linalg.svd(h, compute_uv=False)
    least = max(values[0] / _WORST_CONDITION, _LEAST_SINGULAR_VALUE)
    return len(values) == h.shape[1] and bool(values[-1] > least)
