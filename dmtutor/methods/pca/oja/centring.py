"""A table less its mean."""

from fractions import Fraction

import numpy as np

from dmtutor.core.dataset import Column, Dataset, Floats
from dmtutor.methods.common.online import TRACED


def deviations(data: Dataset) -> Floats:
    """Measured from the first row, so that a constant column becomes exactly 0."""
    offsets = data.matrix - data.matrix[0]
    return np.asarray(offsets - offsets.mean(axis=0))


def centred(data: Dataset) -> Dataset:
    x = deviations(data)
    if data.hand_sized:
        exact = np.array([data.point(row) for row in range(data.n)], object)
        x = (exact - exact.sum(axis=0) * Fraction(1, data.n)).astype(float)
    columns = [Column(name, x[:, j]) for j, name in enumerate(data.names)]
    return Dataset(data.name, columns, (), list(map(data.row_name, range(min(data.n, TRACED)))))
