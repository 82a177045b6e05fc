"""The roulette wheel: a random number picks an entry in proportion to its weight."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence

from dmtutor.core import params
from dmtutor.core.catalogue import Catalogue
from dmtutor.core.errors import InputError
from dmtutor.core.numbers import Number, Vector

words = Catalogue(__file__)

RULE, EDGE = words("rule"), words("edge")


def pick(running_totals: Sequence[Number], r: Number) -> int:
    """The first entry whose running total is above r. Rounded totals may stop just short of r."""
    return min(bisect_right(running_totals, r), len(running_totals) - 1)


def pick_before_edge(running_totals: Sequence[Number], r: Number) -> int:
    """The same in books where a number that equals a running total picks the entry before."""
    own = pick(running_totals, r)
    return min(bisect_left(running_totals, r), own) if r else own


def spins(text: str) -> Vector:
    values = params.vector(text)
    if not all(0 <= r < 1 for r in values):
        raise InputError(words("errors.out-of-range", text=text))
    return values
