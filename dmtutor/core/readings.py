"""A typed answer, as it was understood."""

import re
from fractions import Fraction
from typing import Any, NamedTuple

from dmtutor.core.numbers import Number, significant


class Typed(NamedTuple):
    value: Number | None
    digits: int
    """Significant digits as written: 0.20 has two, and 0.2 has one. 1/5 has none, for it is
    meant exactly and is no rounding of anything."""
    text: str

    @property
    def unit(self) -> Fraction:
        """The worth of the last digit typed: 1/100 for 0.20 and for 0.00, and 0 for 1/5 and 0."""
        if self.value and self.digits:
            return Fraction(10) ** (significant(self.value, 20).adjusted() + 1 - self.digits)
        zeros = re.fullmatch(r"\D?0?[.,](0+)\s*(%?)", self.text)
        return Fraction(1, 10 ** (len(zeros[1]) + 2 * len(zeros[2]))) if zeros else Fraction(0)


class Reading(NamedTuple):
    value: Any
    echo: str
    """The answer as it was understood."""
    entries: tuple[Typed, ...] = ()
    """The numbers of a numeric answer, row by row."""
    has_scores: bool = False
    """Counts or scores were typed beside the answer, and are no part of it."""
