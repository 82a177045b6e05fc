"""Sums over the rows of numeric columns, in floats. What rounding leaves of a 0 is made 0."""

import numpy as np

from dmtutor.core.compare import close, is_noise
from dmtutor.core.dataset import Column, Floats
from dmtutor.core.numbers import Matrix, Vector
from dmtutor.core.text import plain

Columns = tuple[Column, ...]


def column_sum(column: Column) -> float:
    total, size = float(column.numbers.sum()), np.abs(column.numbers).sum()
    return 0.0 if abs(total) < np.spacing(1.0) * size else total


def centred(columns: Columns, mean: Vector) -> Floats:
    """One row for each case. A constant column becomes exactly 0, however its mean was rounded."""
    result = np.empty((len(columns[0]), len(columns)), order="F")
    for j, (column, mu) in enumerate(zip(columns, mean, strict=True)):
        x = column.numbers
        constant = close(float(x[0]), mu) and x.min() == x.max()
        np.subtract(x, x[0] if constant else float(mu), out=result[:, j])
    return result


def scatter(columns: Columns, mean: Vector) -> Matrix:
    """The sums of products of the deviations from `mean`, for each pair of columns."""
    deviations = centred(columns, mean)
    sums = deviations.T @ deviations
    lengths = np.sqrt(sums.diagonal())
    sums[is_noise(sums, beside=np.outer(lengths, lengths))] = 0
    matrix: Matrix = plain(sums)
    return matrix
