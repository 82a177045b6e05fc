"""The classes of a table and its rows counted by class, within limits on their number."""

from dmtutor.core.catalogue import Catalogue
from dmtutor.core.dataset import Column, Ints
from dmtutor.core.errors import InputError
from dmtutor.kernels.counts import cross_tabulate, without_unused_labels

words = Catalogue(__file__)

_MOST_CLASSES, _MOST_CELLS = 200, 20_000_000


def occurring(target: Column) -> Column:
    """The target without the declared classes that no row has."""
    target = without_unused_labels(target)
    if (k := len(target.labels)) > _MOST_CLASSES:
        raise InputError(words("errors.too-many-classes", a=target.name, k=k, most=_MOST_CLASSES))
    return target


def tally(codes: Ints, size: int, target: Column) -> Ints:
    """By code, of which there are `size`, and class. Rows with a missing code are left out."""
    if size * len(target.labels) > _MOST_CELLS:
        raise InputError(words("errors.too-many-cells", size=size, k=len(target.labels)))
    return cross_tabulate(codes, size, target)
