"""How well a numeric answer fits a step, allowing for rounding in the working before it."""

from collections.abc import Sequence
from enum import IntEnum
from fractions import Fraction
from functools import cached_property
from typing import Any

from dmtutor.answers import right_values
from dmtutor.answers.number import FromData, Numeric, flat, is_whole, shape
from dmtutor.answers.tolerance import (
    NEAR,
    ROUNDED_WORKING,
    USUAL_MISS,
    is_cut_short,
    is_one_digit_of,
    is_padded,
    stands_for,
    to_every_digit,
    within,
)
from dmtutor.core.compare import close
from dmtutor.core.numbers import in_float_range
from dmtutor.core.readings import Reading, Typed
from dmtutor.core.steps import Step
from dmtutor.marking.habits import DECIMALS, FINE_DECIMALS
from dmtutor.marking.reach import Interval, Values, holding
from dmtutor.marking.rounded import RoundedStep

_WORTH_TRYING = Fraction(15, 100)
"""Rough habits of rounding are replayed only for a miss this small."""
_FAR = Fraction(3, 100)
_FAIR_IDEA = Fraction(1, 2)
_USUAL_STRAY = 15
"""Units of the last decimal that is kept."""
_THREE_DECIMALS = Fraction(1, 1000)


class Fit(IntEnum):
    OFF = 0
    NEAR = 1
    """Under 1% off, or from a rounding too rough to call careful."""
    IN_REACH = 2
    """Some mixture of roundings may give it."""
    COARSE = 3
    """A rounded working gives it, but it is too far off or has too few digits."""
    ROUNDED = 4
    """A rounded working gives it, and it is within 2%."""
    RIGHT = 5
    """It is the value, or what the student's own accepted answers give."""


class Precision:
    """Entry by entry, against that right value of the step which fits the answer best."""

    def __init__(self, reading: Reading, worked: RoundedStep) -> None:
        self._reading, self._rounded, self._step = reading, worked, worked.exact
        values = right_values(self._step, reading)
        self.value = max(values, key=self._likeness)
        self._tie = values.index(self.value)
        self._alike = shape(reading.value) == shape(self.value)
        self._entries = list(zip(reading.entries, flat(self.value), strict=False))
        self._tied: dict[int, list[list[Any]]] = {}

    @cached_property
    def fit(self) -> Fit:
        return min(self._fits, default=Fit.RIGHT) if self._alike else Fit.OFF

    @property
    def is_value(self) -> bool:
        """Right, with no replay needed."""
        return self._alike and all(self._is_value(*entry) for entry in self._entries)

    @property
    def wrong_entries(self) -> list[int]:
        return [i for i, fit in enumerate(self._fits) if fit < Fit.ROUNDED]

    @property
    def one_digit(self) -> bool:
        """Whether more digits of the value are all that the answer lacks."""
        return all(is_one_digit_of(*self._entries[i]) for i in self.wrong_entries)

    @property
    def is_far(self) -> bool:
        """Further than a rounded working usually strays."""
        return not all(within(typed.value, x, _FAR) for typed, x in self._entries)

    @property
    def finely_rounded(self) -> bool:
        """Whether rounding at three decimals or finer explains all that is off."""
        return all(self._is_fine(i, *self._entries[i]) for i in self.wrong_entries)

    @cached_property
    def _fits(self) -> list[Fit]:
        return [self._fit(i, *entry) for i, entry in enumerate(self._entries)]

    def _fit(self, i: int, typed: Typed, x: Any) -> Fit:
        worked = self._rounded
        if self._is_value(typed, x):
            return Fit.RIGHT
        if is_whole(self._step) or typed.value is None or x is None:
            return Fit.OFF
        if isinstance(kind := self._step.kind, FromData):
            own = self._entries_of(worked.from_accepted)
            if any(kind.stands_for(typed, entries[i]) for entries in own):
                return Fit.RIGHT
            return Fit.NEAR if to_every_digit(typed, x) or is_one_digit_of(typed, x) else Fit.OFF
        possible = self._is_possible(typed, x)
        if possible and self._gives(worked.from_accepted, i):
            return Fit.RIGHT
        if is_one_digit_of(typed, x):
            is_result = within(typed.value, x, USUAL_MISS) and self._gives(worked.steady, i)
            return Fit.ROUNDED if possible and is_result else Fit.COARSE
        passes = possible and self._is_near_enough(i, typed, x)
        if self._gives(worked.from_imprecise, i):
            return Fit.ROUNDED if passes else Fit.COARSE
        if not any(each.value or each.unit for each, _ in self._entries):
            return Fit.OFF  # 0.00 may be a rounding, but 0 says that there is nothing
        in_reach = self._holding(worked.reach(DECIMALS), i, typed)
        if passes and in_reach and self._is_written_finely(i, typed, x):
            return Fit.ROUNDED
        if self._gives(worked.steady, i) or (passes and self._gives(worked.mixed, i)):
            return Fit.ROUNDED if passes else Fit.COARSE
        if self._rounding_may_give(DECIMALS, i, typed):
            return Fit.IN_REACH
        near = (possible and within(typed.value, x, NEAR)) or is_cut_short(typed, x)
        rough = typed.digits > 2 and within(typed.value, x, _WORTH_TRYING)
        return Fit.NEAR if near or (rough and self._gives(worked.rough, i)) else Fit.OFF

    def _is_value(self, typed: Typed, x: Any) -> bool:
        assert isinstance(self._step.kind, Numeric)
        if not self._step.kind.stands_for(typed, x):
            return False
        return self._is_possible(typed, x) or to_every_digit(typed, x)

    def _is_possible(self, typed: Typed, x: Any) -> bool:
        """A slip may have led to an impossible value, which is then to be followed."""
        kind = self._step.kind
        assert isinstance(kind, Numeric)
        return kind.admits(typed.value) or not kind.admits(x)

    def _is_near_enough(self, i: int, typed: Typed, x: Any) -> bool:
        own = (entries[i] for entries in self._entries_of(self._rounded.from_accepted))
        most = USUAL_MISS if is_padded(typed, x) else ROUNDED_WORKING
        return any(within(typed.value, aim, most) for aim in (x, *own))

    def _is_written_finely(self, i: int, typed: Typed, x: Any) -> bool:
        """An interval holds many numbers that no working gives. So it counts only for a
        usual miss, or for an answer that has three decimals itself."""
        likely = typed.unit >= _THREE_DECIMALS or within(typed.value, x, USUAL_MISS)
        return likely and bool(self._holding(self._rounded.reach(FINE_DECIMALS), i, typed))

    def _is_fine(self, i: int, typed: Typed, x: Any) -> bool:
        has_three = 0 < typed.unit <= _THREE_DECIMALS
        if not self._is_possible(typed, x) or not (typed.value or has_three):
            return False
        exactly = typed if has_three else typed._replace(digits=0)
        return self._rounding_may_give(FINE_DECIMALS, i, exactly)

    def _rounding_may_give(self, decimals: tuple[int, ...], i: int, typed: Typed) -> bool:
        """After a division by a small number, the intervals can hold nearly every answer. So an
        answer far from the value must also come from a single working."""
        worked = self._rounded
        if not self._holding(worked.reach(decimals), i, typed):
            return False
        own = self._entries_of(worked.from_accepted) + self._entries_of(worked.from_imprecise)
        aims = (self._entries[i][1], *(entries[i] for entries in own))
        stray = Fraction(_USUAL_STRAY, 10 ** decimals[0])
        if any(x is not None and abs(typed.value - x) <= stray * max(1, abs(x)) for x in aims):
            return True
        if decimals == DECIMALS and self._strays_as_far(i, typed):
            return True
        return any(self._holding(each, i, typed) for each in worked.drawn(decimals))

    def _strays_as_far(self, i: int, typed: Typed) -> bool:
        """Whether a usual way of rounding misses by as much, and still gives a fair idea."""
        x, usual = self._entries[i][1], (each[i] for each in self._entries_of(self._rounded.steady))
        return any(within(y, x, _FAIR_IDEA) and abs(typed.value - x) <= abs(y - x) for y in usual)

    def _likeness(self, value: Any) -> int:
        pairs = zip(self._reading.entries, flat(value), strict=False)
        return sum(2 * stands_for(t, x) + within(t.value, x, 20 * NEAR) for t, x in pairs)

    def _gives(self, workings: Sequence[Step], i: int) -> bool:
        typed = self._entries[i][0]
        return any(to_every_digit(typed, entries[i]) for entries in self._entries_of(workings))

    def _entries_of(self, workings: Sequence[Step]) -> list[list[Any]]:
        """Of each working, the entries of the tie that the student has taken."""
        if id(workings) not in self._tied:
            reading = self._reading if self._tie else None  # a search for ties may be slow
            tied = (right_values(step, reading)[self._tie :] for step in workings)
            alike = (each[0] for each in tied if each and shape(each[0]) == shape(self.value))
            self._tied[id(workings)] = list(map(flat, alike))
        return self._tied[id(workings)]

    def _holding(self, reach: Sequence[Values], i: int, typed: Typed) -> Interval | None:
        own, x = flat(self._step.value), self._entries[i][1]
        if len(reach) != len(own) or None in own or not in_float_range(x):
            return None
        return holding(_as_tied(x, i, own, reach), typed)


def _as_tied(x: Any, i: int, own: Sequence[Any], reach: Sequence[Values]) -> Values:
    """The reach of entry i of a tie. That has the step's own entries in another order or with
    another sign, or else lies beside them."""
    for j in (i, *range(len(own))):
        if close(own[j], x):
            return reach[j]
        if close(own[j], -x):
            return [(-high, -low) for low, high in reach[j]]
    shift = float(x - own[i])
    return [(reach[i][0][0] + shift, reach[i][-1][1] + shift)] if reach[i] else []
