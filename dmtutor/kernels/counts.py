"""Rows counted by value and class."""

import numpy as np

from dmtutor.core.dataset import Column, Ints


def without_unused_labels(column: Column) -> Column:
    """For a column with no missing value."""
    used = np.bincount(column.codes, minlength=len(column.labels)) > 0
    labels = tuple(column.labels[i] for i in np.flatnonzero(used).tolist())
    return Column(column.name, coded=((np.cumsum(used) - 1)[column.codes], labels))


def cross_tabulate(codes: Ints, size: int, target: Column) -> Ints:
    """By code, of which there are `size`, and class. Rows with a missing code are left out."""
    k = len(target.labels)
    slots = (codes.astype(np.intp) + 1) * k + target.codes
    return np.bincount(slots, minlength=(size + 1) * k).reshape(size + 1, k)[1:]
