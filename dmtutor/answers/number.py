"""Numbers, vectors and matrices. The prompt is a calculator."""

import re
from collections.abc import Iterable, Sequence
from fractions import Fraction
from itertools import product
from math import prod
from typing import Any, TypeVar, cast

from dmtutor.answers.tolerance import CALCULATED, is_exactly, stands_for, to_every_digit
from dmtutor.core.catalogue import Catalogue
from dmtutor.core.errors import InputError
from dmtutor.core.kinds import Kind
from dmtutor.core.language import LANGUAGE
from dmtutor.core.names import fold
from dmtutor.core.numbers import Matrix, Number, Vector, decimal, fits, short
from dmtutor.core.readings import Reading, Typed
from dmtutor.core.steps import Step
from dmtutor.core.text import Text, written

words = Catalogue(__file__)

T = TypeVar("T")
_MERE_LIMIT = 10_000
"""An upper bound from here on guards the solver, and is no fact to teach."""
_MOST_COPIED = 4
"""Decimals that a student copies without rounding."""
_MOST_COMPARED = 40
"""Entries whose size may settle whether 1,250 is 1.25 or 1250."""


class Numeric(Kind[T]):
    """A number, or a tuple or matrix of them. A `whole` one must be exact."""

    def __init__(
        self, low: Number | None = None, high: Number | None = None, whole: bool = False
    ) -> None:
        self.low, self.high, self.whole = low, high, whole

    @property
    def vector(self) -> Kind[Vector]:
        return cast(Kind[Vector], self)

    @property
    def matrix(self) -> Kind[Matrix]:
        return cast(Kind[Matrix], self)

    def form(self, step: Step) -> Text:
        size = shape(step.value)
        if size in ((), (1,)) and self.whole:
            return words("forms.whole-number")
        if size in ((), (1,)):
            return words("forms.number" if size else "forms.calculation")
        if len(size) == 1:
            return words("forms.whole-vector" if self.whole else "forms.vector", n=size[0])
        return words(
            "forms.whole-matrix" if self.whole else "forms.matrix", rows=prod(size[:-1]), n=size[-1]
        )

    def read(self, text: str, step: Step) -> Reading:
        size = shape(step.value)
        if prod(size) == 0:
            return _read_empty(text)
        entries = self._entries(text, step)
        value = _nested([entry.value for entry in entries], size)
        return Reading(value, _echo(value, entries), entries)

    def _entries(self, text: str, step: Step) -> tuple[Typed, ...]:
        from dmtutor.answers.reading import clauses, vectors
        from dmtutor.answers.reading.numerals import Sought
        from dmtutor.answers.reading.statements import number_in

        size, values = shape(step.value), flat(step.value)
        if prod(size) == 1:
            text = vectors.only_entry(text, step) if size else text
            return (number_in(text, Sought(self.whole, values, step)),)
        text = clauses.tidy(re.sub(r"(?<=\d) (?:to|až|do) (?=[-−]?\d)", ", ", text))
        # A state of ±1 may be typed as + − + −.
        if self.whole and (self.low, self.high) == (-1, 1) and re.fullmatch(r"[-+\s,;()]+", text):
            text = re.sub(r"[-+]", r" \g<0>1", text)
        return tuple(
            number_in(each, Sought(self.whole, [*values[i : i + 1], *values[:_MOST_COMPARED]]))
            for i, each in enumerate(vectors.entries_in(text, size, step))
        )

    def agrees(self, reading: Reading, value: Any, step: Step) -> bool:
        values = flat(value)
        return len(values) == len(reading.entries) and all(
            map(self.stands_for, reading.entries, values)
        )

    def stands_for(self, typed: Typed, value: Number | None) -> bool:
        return stands_for(typed, value, self.whole)

    def write(self, value: Any, step: Step) -> str:
        if type(value) is tuple:
            between = "; " if shape(value)[1:] else " "
            return between.join(self.write(each, step) for each in value) or written([])
        if value is None:
            return written(None)
        text = str(int(value)) if self.whole else short(value)
        return LANGUAGE.numeral(text.replace("−", "-"))

    def spoiled(self, step: Step) -> Iterable[str]:
        first, *rest = flat(step.value) or [None]
        moved = 1 if not first else first + 1 if self.whole else first * Fraction(117, 100)
        if first and not self.whole and not self.admits(moved):
            moved = first * Fraction(83, 100)
        yield " ".join(self.write(x, step) for x in [moved, *rest])

    def critique(self, reading: Reading, step: Step) -> str:
        low, high, typed = self.low, self.high, flat(reading.value)
        if low is None or None in typed or Real(low, high).admits(reading.value):
            return ""
        of = "entries" if shape(step.value) else "number"
        if high is not None and high < _MERE_LIMIT:
            return str(words(f"out-of-range.{of}", low=low, high=high))
        if min(typed) >= low:
            return ""
        return str(words(f"too-low.{of}" if low else f"negative.{of}", low=low))

    def admits(self, answer: Any) -> bool:
        if isinstance(answer, tuple):
            return all(map(self.admits, answer))
        return (
            answer is not None
            and abs(answer) < 1e100
            and (self.low is None or answer >= self.low)
            and (self.high is None or answer <= self.high)
            and (not self.whole or answer == int(answer))
        )


class Real(Numeric[Number]):
    """Its step gives a `Number`."""


class FromData(Real):
    """Read from the data, or a short exact sum of such numbers, as a median or a fence is.

    A number near it is another value of the data. So a rounding passes only if it has more
    decimals than the data: among whole numbers 7.3 is 7.25, but 13 is not 12.5.
    """

    def __init__(self, decimals: int, low: Number | None = None) -> None:
        super().__init__(low)
        self._unit = Fraction(1, 10**decimals)

    def stands_for(self, typed: Typed, value: Number | None) -> bool:
        is_finer = typed.value is not None and Fraction(typed.value) % self._unit != 0
        return to_every_digit(typed, value) if is_finer else is_exactly(typed, value)


class Whole(Numeric[int]):
    """Its step gives an `int`."""

    def __init__(self, low: Number | None = None, high: Number | None = None) -> None:
        super().__init__(low, high, whole=True)

    @property
    def integers(self) -> Kind[tuple[int, ...]]:
        return cast(Kind[tuple[int, ...]], self)


class Sign(Whole):
    """A class as 1 or −1. Another number may be the table's own label, so it is asked again."""

    def form(self, step: Step) -> Text:
        return words("forms.sign")

    def read(self, text: str, step: Step) -> Reading:
        if (reading := super().read(text, step)).value not in (1, -1):
            raise InputError(words("errors.no-option", typed=reading.echo))
        return reading

    def spoiled(self, step: Step) -> Iterable[str]:
        return [str(-step.value)]


SIGN = Sign(-1, 1)
REAL = Real()
NON_NEGATIVE = Real(0)
PROBABILITY = Real(0, 1)
WHOLE = Whole()
COUNT = Whole(0)


def from_data(values: Iterable[Number], low: Number | None = None) -> Real:
    """The kind of a step whose value is read from these. Long decimals may be rounded as usual."""
    decimals = 0
    for x in values:
        while round(float(x), decimals) != float(x):
            if (decimals := decimals + 1) > _MOST_COPIED:
                return Real(low)
    return FromData(decimals, low)


def shape(value: Any) -> tuple[int, ...]:
    return (len(value), *shape(value[0] if value else None)) if type(value) is tuple else ()


def flat(value: Any) -> list[Any]:
    return [x for each in value for x in flat(each)] if type(value) is tuple else [value]


def is_whole(step: Step) -> bool:
    return isinstance(step.kind, Numeric) and step.kind.whole


def is_measured(step: Step) -> bool:
    """Whether the step is a number that may be rounded, and not a count or a choice."""
    return isinstance(step.kind, Numeric) and not step.kind.whole


def entry_names(step: Step) -> list[str]:
    """What to call each entry of a vector or matrix, row by row."""
    size = shape(step.value)
    axes = ["entry"] if len(size) == 1 else ["layer", "row", "column"][-len(size) :]
    numbered = [
        [words(f"places.{axis}", i=i + 1) for i in range(n)]
        for axis, n in zip(axes, size, strict=False)
    ]
    return [", ".join(map(written, names)) for names in product(*(step.labels or numbered))]


def read_number(text: str, whole: bool = False) -> Typed:
    """One entry of an answer that is typed entry by entry."""
    from dmtutor.answers.reading.numerals import Sought
    from dmtutor.answers.reading.statements import number_in

    return number_in(text, Sought(whole))


def _nested(entries: Sequence[Any], size: tuple[int, ...]) -> Any:
    if not size:
        return entries[0]
    stride = prod(size[1:])
    return tuple(_nested(entries[i * stride :][:stride], size[1:]) for i in range(size[0]))


def _read_empty(text: str) -> Reading:
    """The answer to a step whose vector has no entries."""
    from dmtutor.answers.reading.names import says_nothing
    from dmtutor.core.parsing import calculate

    if says_nothing(fold(text).strip("()[]{} ")):
        return Reading((), written([]))
    return Reading(None, text.strip(), (Typed(calculate(text.split()[0]), CALCULATED, text),))


def _echo(value: Any, entries: Sequence[Typed]) -> str:
    if type(value) is tuple or value is None:
        return written(value)
    if re.fullmatch(r"[-−]?\d+[.,]\d{0,7}0", entries[0].text):  # typed zeros are digits
        return LANGUAGE.numeral(entries[0].text.replace(",", ".").replace("-", "−"))
    return LANGUAGE.numeral(decimal(value, 8) if fits(value, 8) else decimal(value))
