"""The classes of a target that have rows."""

import numpy as np

from dmtutor.core.catalogue import Catalogue
from dmtutor.core.dataset import Column
from dmtutor.core.errors import InputError

words = Catalogue(__file__)


def present_classes(target: Column) -> tuple[list[int], list[str]]:
    """Their codes and their labels. There are at least two."""
    codes = np.flatnonzero(np.bincount(target.codes)).tolist()
    labels = [target.labels[code] for code in codes]
    if len(labels) < 2:
        raise InputError(words("errors.one-class", target=target.name, label=labels[0]))
    return codes, labels
