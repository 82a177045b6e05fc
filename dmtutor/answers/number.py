"""Numbers, vectors and matrices. The prompt is a calculator."""

import re
from collections.abc import Iterable, Sequence
from fractions import Fraction
from itertools import product
from math import prod
from typing import Any, TypeVar, cast

from dmtutor.answers import Reader, Reading
from dmtutor.answers._figures import Sought
from dmtutor.answers._paper import tidy
from dmtutor.answers._statements import number_in
from dmtutor.answers._vectors import entries_in, only_entry
from dmtutor.answers.tolerance import Typed, stands_for
from dmtutor.core.kinds import Kind
from dmtutor.core.names import fold
from dmtutor.core.numbers import Matrix, Number, Vector, decimal, fits, short
from dmtutor.core.parsing import calculate
from dmtutor.core.steps import Step
from dmtutor.core.text import written

_MERE_LIMIT = 10_000
"""An upper bound from here on guards the solver, and is no fact to teach."""
_MOST_COMPARED = 40


T = TypeVar("T")


class Numeric(Kind[T]):
    """A number, or a tuple or matrix of them. A `whole` one must be exact."""

    reader = "number"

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


class Whole(Numeric[int]):
    """Its step gives an `int`."""

    def __init__(self, low: Number | None = None, high: Number | None = None) -> None:
        super().__init__(low, high, whole=True)

    @property
    def integers(self) -> Kind[tuple[int, ...]]:
        return cast(Kind[tuple[int, ...]], self)


REAL = Real()
NON_NEGATIVE = Real(0)
PROBABILITY = Real(0, 1)
WHOLE = Whole()
COUNT = Whole(0)


def shape(value: Any) -> tuple[int, ...]:
    return (len(value), *shape(value[0] if value else None)) if type(value) is tuple else ()


def flat(value: Any) -> list[Any]:
    return [x for each in value for x in flat(each)] if type(value) is tuple else [value]


def is_whole(step: Step) -> bool:
    return isinstance(step.kind, Numeric) and step.kind.whole


def entry_names(step: Step) -> list[str]:
    """What to call each entry of a vector or matrix, row by row."""
    size = shape(step.value)
    words = ["entry"] if len(size) == 1 else ["layer", "row", "column"][-len(size) :]
    numbered = [[f"{word} {i + 1}" for i in range(n)] for word, n in zip(words, size, strict=False)]
    return [", ".join(map(written, names)) for names in product(*(step.labels or numbered))]


def _nested(entries: Sequence[Any], size: tuple[int, ...]) -> Any:
    if not size:
        return entries[0]
    stride = prod(size[1:])
    return tuple(_nested(entries[i * stride :][:stride], size[1:]) for i in range(size[0]))


def _takes_signs(step: Step) -> bool:
    """A state of ±1 may be typed as + − + −."""
    kind = step.kind
    return isinstance(kind, Numeric) and (kind.low, kind.high, kind.whole) == (-1, 1, True)


def read_number(text: str, whole: bool = False) -> Typed:
    return number_in(text, Sought(whole))


class _Numeric(Reader):
    def form(self, step: Step) -> str:
        size = shape(step.value)
        noun = "whole number" if is_whole(step) else "number"
        if not size:
            return "a whole number" if is_whole(step) else "a number or a calculation"
        if len(size) == 1:
            return f"{size[0]} {noun}s, separated by spaces" if size[0] != 1 else f"a {noun}"
        return f"{prod(size[:-1])} rows of {size[-1]} {noun}s, with ; between the rows"

    def read(self, text: str, step: Step) -> Reading:
        size, values, whole = shape(step.value), flat(step.value), is_whole(step)
        if prod(size) == 0:
            return self._read_nothing(text)
        if prod(size) == 1:
            text = only_entry(text, step) if size else text
            entries: tuple[Typed, ...] = (number_in(text, Sought(whole, values, step)),)
        else:
            text = tidy(text)
            if _takes_signs(step) and re.fullmatch(r"[-+\s,;()]+", text):
                text = re.sub(r"[-+]", r" \g<0>1", text)
            entries = tuple(
                number_in(each, Sought(whole, [*values[i : i + 1], *values[:_MOST_COMPARED]]))
                for i, each in enumerate(entries_in(text, size, step))
            )
        value = _nested([entry.value for entry in entries], size)
        return Reading(value, self._echo(value, entries), entries)

    def _read_nothing(self, text: str) -> Reading:
        if fold(text).strip("()[]{} ") in ("", "none", "∅"):
            return Reading((), "none")
        return Reading(None, text.strip(), (Typed(calculate(text.split()[0]), 15, text),))

    def _echo(self, value: Any, entries: Sequence[Typed]) -> str:
        if type(value) is tuple or value is None:
            return written(value)
        if re.fullmatch(r"[-−]?\d+[.,]\d{0,7}0", entries[0].text):  # typed zeros are digits
            return entries[0].text.replace(",", ".").replace("-", "−")
        return decimal(value, 8) if fits(value, 8) else decimal(value)

    def agrees(self, reading: Reading, value: Any, step: Step) -> bool:
        values = flat(value)
        return len(values) == len(reading.entries) and all(
            stands_for(typed, x, is_whole(step))
            for typed, x in zip(reading.entries, values, strict=True)
        )

    def write(self, value: Any, step: Step) -> str:
        if type(value) is tuple:
            between = "; " if shape(value)[1:] else " "
            return between.join(self.write(each, step) for each in value) or "none"
        if value is None:
            return "undefined"
        text = str(int(value)) if is_whole(step) else short(value)
        return text.replace("−", "-")

    def spoiled(self, step: Step) -> Iterable[str]:
        first, *rest = flat(step.value) or [None]
        moved = 1 if not first else first + 1 if is_whole(step) else first * Fraction(117, 100)
        if first and not is_whole(step) and not step.kind.admits(moved):
            moved = first * Fraction(83, 100)
        yield " ".join(self.write(x, step) for x in [moved, *rest])

    def critique(self, reading: Reading, step: Step) -> str:
        kind = step.kind
        assert isinstance(kind, Numeric)
        if None in flat(reading.value) or Real(kind.low, kind.high).admits(reading.value):
            return ""
        subject = "Each entry" if shape(step.value) else "It"
        if kind.low is not None and kind.high is not None and kind.high < _MERE_LIMIT:
            return f"{subject} must lie between {decimal(kind.low)} and {decimal(kind.high)}."
        if kind.low is None or min(flat(reading.value)) >= kind.low:
            return ""
        least = f"be less than {decimal(kind.low)}" if kind.low else "be negative"
        return f"{subject} cannot {least}."


READER = _Numeric()
