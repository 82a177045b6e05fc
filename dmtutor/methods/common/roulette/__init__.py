"""The roulette wheel: a random number picks an entry in proportion to its weight."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence

from dmtutor.core import params
from dmtutor.core.errors import InputError
from dmtutor.core.numbers import Number, Vector

RULE = "A number r picks the first whose running total is above r."
EDGE = "a number that equals a running total picks the next entry. Some books pick the one before."


def spins(text: str) -> Vector:
    values = params.vector(text)
    if not all(0 <= r < 1 for r in values):
        raise InputError(f"Each number must be at least 0 and below 1, but they are {text}.")
    return values


def landing(running_totals: Sequence[Number], r: Number) -> int:
    """The entry whose stretch holds r. Rounded totals may stop just short of it."""
    return min(bisect_right(running_totals, r), len(running_totals) - 1)


def landings(running_totals: Sequence[Number], r: Number) -> tuple[int, int]:
    """That entry, and the one of books that give an edge to the stretch that ends there."""
    own = landing(running_totals, r)
    return own, min(bisect_left(running_totals, r), own) if r else own
