"""Exact and floating numbers: how one is rounded and written."""

import math
from collections.abc import Callable
from decimal import MAX_EMAX, MIN_EMIN, ROUND_HALF_UP, Context, Decimal
from fractions import Fraction
from functools import cache, lru_cache
from typing import Any, TypeGuard

from dmtutor.core.compare import close, is_noise

Number = int | Fraction | float
Vector = tuple[Number, ...]
Matrix = tuple[Vector, ...]

SHOWN_DIGITS = 4
BRIEF_DIGITS = 5
_EXACT_DIGITS = 12
_WHOLE_LIMIT = 10**15
# A solution writes the same few numbers again and again.
_cached = lru_cache(maxsize=20_000, typed=True)


def magnitude(x: Number) -> Number:
    """`abs`, which type checkers cannot follow on a union."""
    return -x if x < 0 else x


def in_float_range(x: Number | None) -> TypeGuard[Number]:
    """Whether it has a value, and one with which floats can safely calculate."""
    try:
        return x is not None and abs(float(x)) < 1e300  # a fraction is slow to compare with it
    except OverflowError:
        return False


def entrywise(function: Callable[[Any], Any], value: Any) -> Any:
    """The function of a number, or of each entry of a vector or matrix."""
    if type(value) is tuple:
        return tuple([entrywise(function, each) for each in value])
    return function(value)


def as_written(x: Number) -> int | Fraction:
    """The exact number that a float was typed as: 1/10 for 0.1, and 1/3 for its nearest float."""
    if type(x) is int or type(x) is Fraction:
        return x
    return _as_written(float(x))


@_cached
def _as_written(x: float) -> int | Fraction:
    value = Fraction(repr(x))
    if value.denominator > 10**12 and float(simple := value.limit_denominator(10_000)) == x:
        value = simple
    return value.numerator if value.denominator == 1 else value


@cache
def _context(digits: int, rounding: str) -> Context:
    return Context(prec=digits, rounding=rounding, Emin=MIN_EMIN, Emax=MAX_EMAX)


def significant(x: Number, digits: int, rounding: str = ROUND_HALF_UP) -> Decimal:
    """`x` to so many significant digits, also far outside the range of floats."""
    context = _context(digits, rounding)
    if isinstance(x, float):
        return context.create_decimal(f"{x:.14g}")
    top, bottom = x.numerator, x.denominator
    if top and max(top.bit_length(), bottom.bit_length()) > 2000:
        # Decimal converts long integers in quadratic time, so divide first.
        shift = digits + 20 - round(math.log10(abs(top)) - math.log10(bottom))
        top = top * 10**shift // bottom if shift > 0 else top // (bottom * 10**-shift)
        return context.scaleb(Decimal(top), -shift)
    return context.divide(Decimal(top), Decimal(bottom))


def rounded(value: Any, decimals: int | None) -> Any:
    """To so many decimals with halves away from 0, as on paper."""
    if type(value) is tuple:
        return tuple(rounded(each, decimals) for each in value)
    if decimals is None or not isinstance(value, Fraction | float):
        return value
    half = Fraction(1 if value > 0 else -1, 2)
    return Fraction(int(value * 10**decimals + half), 10**decimals)


@_cached
def fits(x: Number, digits: int = SHOWN_DIGITS) -> bool:
    """Whether `decimal` writes `x` with nothing lost."""
    if not -_WHOLE_LIMIT < x < _WHOLE_LIMIT:
        return False
    if x == int(x):
        return True
    shown = significant(x, digits)
    return bool(close(x, float(shown)) if isinstance(x, float) else shown == x)


@_cached
def decimal(x: Number, digits: int = SHOWN_DIGITS) -> str:
    """`x` to four significant digits. Digits before the point are never rounded away."""
    if isinstance(x, float) and not math.isfinite(x):
        from dmtutor.core.text import written  # which imports this module

        return written(None) if math.isnan(x) else "∞" if x > 0 else "−∞"
    size = magnitude(x)
    if size < _WHOLE_LIMIT and (x == int(x) or size >= 10 ** (digits - 1)):
        return str(int(x if x == int(x) else rounded(x, 0))).replace("-", "−")
    shown = significant(x, digits)
    power = shown.adjusted()
    scientific = not -5 < power < 15
    if scientific:
        text = f"{shown.scaleb(-power):.{digits - 1}f}"
    else:
        text = f"{shown:.{max(0, digits - 1 - power)}f}"
    if text[-1] == "0" and "." in text and fits(x, digits):
        text = text.rstrip("0").rstrip(".")
    return text.replace("-", "−") + (f"e{power}" if scientific else "")


def fraction(x: Number, digits: int = _EXACT_DIGITS) -> str | None:
    """`x` as a fraction in lowest terms, if it is one of at most so many digits."""
    if not isinstance(x, Fraction) or x.denominator == 1:
        return None
    if max(abs(x.numerator), x.denominator) >= 10**digits:
        return None
    top, bottom = str(abs(x.numerator)), str(x.denominator)
    return f"{'−' * (x < 0)}{top}/{bottom}" if len(top + bottom) <= digits else None


@_cached
def short(x: Number, digits: int = SHOWN_DIGITS) -> str:
    """`x` inside a formula: exact where that is brief, as 2.5 or 9/14."""
    if not isinstance(x, float) and fits(x, 6):
        return decimal(x, 6)
    return fraction(x, BRIEF_DIGITS) or decimal(x, digits)


@_cached
def both(x: Number) -> str:
    """`x` as a result: the exact form beside the decimal, as 17/70 ≈ 0.2429."""
    if isinstance(x, Fraction) and abs(x) < 1 and x.denominator <= 64 and fits(x):
        return " = ".join(filter(None, [fraction(x), decimal(x)]))
    if not isinstance(x, float) and fits(x, 6):
        return decimal(x, 6)
    return " ≈ ".join(filter(None, [fraction(x), decimal(x)]))


@_cached
def read_back(x: Number, digits: int = SHOWN_DIGITS, as_result: bool = False) -> int | Fraction:
    """The number that stands on the page: `short(x, digits)`, or the first form in `both(x)`."""
    text = both(x).partition(" ")[0] if as_result else short(x, digits)
    value = Fraction(text.replace("−", "-"))
    return value.numerator if value.denominator == 1 else value


def is_exact(x: Number, digits: int = SHOWN_DIGITS, as_result: bool = False) -> bool:
    """Whether `x` is written with nothing lost but the noise of floating point."""
    if type(x) is int and -_WHOLE_LIMIT < x < _WHOLE_LIMIT:
        return True
    printed = read_back(x, digits, as_result)
    return printed == x or (isinstance(x, float) and is_noise(x - printed, abs(x)))


@_cached
def last_place(x: Number) -> tuple[Fraction, Fraction]:
    """The decimal in `both(x)`, and one unit of its last digit. 2.5 counts as 2.500."""
    shown = Decimal(both(x).rpartition(" ")[2].replace("−", "-"))
    place = min(int(shown.as_tuple().exponent), shown.adjusted() + 1 - SHOWN_DIGITS)
    return Fraction(shown), Fraction(10) ** place
