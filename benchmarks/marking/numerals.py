"""Numbers as they are typed. The sweep has its own idea of rounding, apart from the marker's."""

from collections.abc import Iterable, Sequence
from decimal import ROUND_HALF_UP, Context, Decimal
from typing import Any

from dmtutor.answers.number import Numeric
from dmtutor.core.steps import Step

_WIDE = Context(prec=400, rounding=ROUND_HALF_UP)


def flat(value: Any) -> list[Any]:
    is_many = isinstance(value, tuple | list)
    return [x for each in value for x in flat(each)] if is_many else [value]


def is_numeric(step: Step) -> bool:
    entries = flat(step.value)
    return isinstance(step.kind, Numeric) and bool(entries) and None not in entries


def is_measured(step: Step) -> bool:
    """A number that may be rounded, unlike a count."""
    return is_numeric(step) and not getattr(step.kind, "whole", False)


def to_decimals(x: Any, decimals: int) -> str:
    """Halves go up, as at school. Twelve digits drop the noise of floats first."""
    number = Decimal(f"{float(x):.12g}").quantize(Decimal(1).scaleb(-decimals), context=_WIDE)
    return f"{number if number else abs(number):f}"


def to_digits(x: Any, digits: int) -> str:
    """Significant digits, with trailing zeros."""
    power = int(f"{float(x):.{digits - 1}e}".partition("e")[2])
    return to_decimals(x, digits - 1 - power)


def is_rounding(typed: str, x: Any) -> bool:
    """To the last digit typed, halves either way. The zeros of 1200 may be mere placeholders."""
    whole, _, decimals = typed.partition(".")
    place = -len(decimals) if decimals else len(whole) - len(whole.rstrip("0") or "0")
    return abs(float(typed) - float(x)) <= 10.0**place * (0.5 + 1e-9)


def miss(typed: Any, x: Any) -> float:
    """As a share of the true value."""
    gap = abs(float(typed) - float(x))
    return gap / abs(float(x)) if x else float("inf") if gap > 1e-12 else 0.0


def shaped(entries: Iterable[Any], like: Any) -> Any:
    """The entries in the shape of a step's value."""
    rest = iter(entries)
    return tuple(shaped(rest, each) for each in like) if type(like) is tuple else next(rest)


def line(entries: Sequence[str], step: Step) -> str:
    """One number, a vector, or a matrix with ; between its rows."""

    def joined(value: Any) -> str:
        if type(value) is not tuple:
            return str(value)
        return ("; " if type(value[0]) is tuple else " ").join(map(joined, value))

    return joined(shaped(entries, step.value))


def right_values(step: Step, entries: Sequence[str]) -> list[list[Any]]:
    """The entries of the step's value, and of each tie that the answer could be aimed at."""
    ties = step.ties(shaped(map(float, entries), step.value)) if callable(step.ties) else step.ties
    return [flat(value) for value in (step.value, *ties)]
