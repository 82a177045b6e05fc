"""Rows counted by value and class."""

import numpy as np

from dmtutor.core.dataset import Column, Ints
from dmtutor.core.errors import InputError

MOST_CLASSES = 200
_MOST_CELLS = 20_000_000


def occurring(target: Column) -> Column:
    """The target without the declared classes that no row has."""
    present = np.bincount(target.codes, minlength=len(target.labels)) > 0
    labels = tuple(label for label, held in zip(target.labels, present, strict=True) if held)
    if len(labels) > MOST_CLASSES:
        raise InputError(
            f"{target.name} has {len(labels):,} classes, and the limit is {MOST_CLASSES}. "
            "Choose another --target, or group its values with --cut."
        )
    return Column(target.name, coded=((np.cumsum(present) - 1)[target.codes], labels))


def tally(codes: Ints, size: int, target: Column) -> Ints:
    """By code, of which there are `size`, and class. Rows with a missing code are left out."""
    k = len(target.labels)
    if size * k > _MOST_CELLS:
        raise InputError(
            f"{size:,} values by {k} classes are too many to count. Group some with --cut."
        )
    slots = (codes.astype(np.intp) + 1) * k + target.codes
    return np.bincount(slots, minlength=(size + 1) * k).reshape(size + 1, k)[1:]
