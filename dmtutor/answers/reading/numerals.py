"""One number or calculation: the ways to spell it, and when two forms of it agree."""

import re
from collections.abc import Sequence
from contextlib import suppress
from fractions import Fraction
from math import inf
from typing import NamedTuple

from dmtutor.answers.reading.clauses import HEDGES, last_bracket, tokens
from dmtutor.answers.tolerance import CALCULATED, HALVES, stands_for
from dmtutor.core.catalogue import Catalogue
from dmtutor.core.compare import close
from dmtutor.core.errors import InputError
from dmtutor.core.language import LANGUAGE
from dmtutor.core.names import fold
from dmtutor.core.numbers import Number, fits, in_float_range, magnitude, significant
from dmtutor.core.parsing import calculate
from dmtutor.core.readings import Typed
from dmtutor.core.steps import Step
from dmtutor.core.text import written

words = Catalogue(__file__)

_FROM_ROUNDED_TERMS = 1.5
"""A calculation from rounded numbers is no better than its result given to two digits."""
_SAME_ORDER = 10
_ROUNDED_TERMS = Fraction(1, 100)
_UNDEFINED = (
    *("undefined", "not defined", "none", "null", "nan", "n/a", "0/0"),
    *("nedefinovano", "neexistuje", "nieokreslone", "nie istnieje"),
)
_IN_WORDS = {
    word: str(n)
    for language in (
        ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"),
        ("nula", "jedna", "dva", "tri", "ctyri", "pet"),
        ("zero", "jeden", "dwa", "trzy", "cztery", "piec"),
    )
    for n, word in enumerate(language)
}
_POWER = r"\s*(?:[eE][-+]?[0-9]+|[*·×x]\s*10\s*(?:\^\(?[-+]?[0-9]+\)?|[⁻⁰¹²³⁴-⁹]+))"
_LITERAL = re.compile(rf"[-+]?([0-9]*[.,]?[0-9]*)(?:{_POWER})?\s*%?")
_SIMPLE = re.compile(rf"{_LITERAL.pattern}|-?\d+ ?/ ?\d+")
_LEADING_GROUP = r"(?<![\d.,])[1-9]\d{0,2}"
_THOUSANDS = re.compile(
    rf"{_LEADING_GROUP}(?:(?:[ ']\d{{3}})+(?:[.,]\d+)?"
    r"|,\d{3}(?:(?:,\d{3})+(?:\.\d+)?|(?:,\d{3})*\.\d+)"
    r"|\.\d{3}(?:(?:\.\d{3})+(?:,\d+)?|(?:\.\d{3})*,\d+))(?![\d.,])"
)
"""Groups of digits that can mean nothing else: 12 345, 4,000,000, 1.250,5."""
_PAIR = re.compile(r"(?:c|comb|binom|ncr|min|max) ?\(", re.IGNORECASE)
"""In C(10,100) the comma separates."""
_RESPELLINGS = (
    (r"(?<=[1-9]) ?\. ?10(?=\^\(?-|⁻)|(?<=\d) 10(?=\^|[⁻⁰¹²³⁴-⁹])", "*10"),  # 1,45.10^-11
    (r"^(-?\d[.,]\d+ ?[x×·*] ?10)(-\d+)$", r"\1^\2"),  # an exponent that was copied flat
    (r"^(-?)(\d+) (\d+/\d+)$", r"\1(\2+\3)"),  # 1 1/2
    (r"\b(log_?2|log_?10) ([\d.,]*\d)(?![\d.,]| ?[/^])", r"\1(\2)"),
)
_UNIT = re.compile(r"(?<=[\d)%]) ?((?:°|€|[^\W\d_²³]{2}|(?<= )[mgsh]$|(?<= )[^\W\d_] )[\w ./'-]*)$")
_NO_UNIT = re.compile(
    r"\b(?:\d|log|ln|sqrt|exp|sin|cos|tan|pi\b|squared|cubed|times|plus|minus|over|half|third"
    r"|quarter|hundred|thousand|[mb]illion|mil\b|mili[oa]|mln|mld|tis|tys|more|less|negative)"
)


class Sought(NamedTuple):
    """What is known of the number that is asked for."""

    whole: bool = False
    near: Sequence[Number | None] = ()
    """Values of its order of magnitude, the likeliest first. They settle what 1,250 means."""
    step: Step | None = None


def _ungrouped(number: re.Match[str]) -> str:
    return number[0].replace(re.findall(r"\D", number[0])[0], "")


def _without_unit(text: str) -> str:
    unit = _UNIT.search(text)
    if not unit or _NO_UNIT.search(fold(unit[1])) or HEDGES & set(tokens(unit[1])):
        return text
    return text[: unit.start()]


def _spellings(text: str, whole: bool) -> list[str]:
    """The text as the parser should get it, in two ways if it has two readings."""
    text = re.sub(r" (?:out of|of|ze?) (\d+)\b", "" if whole else r"/\1", text)
    text = _IN_WORDS.get(fold(text), _THOUSANDS.sub(_ungrouped, _without_unit(text)))
    for pattern, replacement in _RESPELLINGS:
        text = re.sub(pattern, replacement, text)
    if (exponent := re.sub(r"(?<=\d) ?[eE](?: ([-+]) ?|([-+]) )(?=\d)", r"e\1\2", text)) != text:
        return [exponent, re.sub(r"(?<=\d) ?[eE] ?(?=[-+])", "*e", text)]
    grouped = re.sub(rf"({_LEADING_GROUP})[,{'.' * whole}](\d{{3}})(?![\d.,])", r"\1\2", text)
    if grouped == text or re.search(r"\d,\d", grouped) or _PAIR.search(text):
        return [text]
    return [text.replace(",", "."), *[grouped] * (whole or not LANGUAGE.has_decimal_comma)]


def _typed(text: str) -> Typed:
    value = calculate(text)
    if literal := _LITERAL.fullmatch(text):
        return Typed(value, len(re.sub(r"\D", "", literal[1]).lstrip("0")), text)
    decimals = re.search(r"[.%]|(?<!\d)0,\d|\d,\d+\s*[-+*/·×]", text) and not fits(value, 1)
    return Typed(value, CALCULATED if decimals else 0, text)


def _readings(text: str, whole: bool) -> list[Typed]:
    if fold(text) in (*_UNDEFINED, fold(written(None))):
        return [Typed(None, 0, "undefined")]
    first, *others = _spellings(text, whole)
    found = [_typed(first)]
    with suppress(InputError):
        found += [each for each in map(_typed, others) if each.value != found[0].value]
    return [each for each in found if whole and (each.value or 0) % 1 == 0] or found


def is_numeral(text: str) -> bool:
    """A lone e is the name of an error or an energy more often than it is 2.718."""
    try:
        return text not in ("e", "E") and bool(_readings(text, False))
    except InputError:
        return False


def _is_of_order(typed: Typed, value: Number | None) -> bool:
    if not typed.value or not value:
        return False
    a, b = magnitude(typed.value), magnitude(value)
    return in_float_range(a) and a <= _SAME_ORDER * b and b <= _SAME_ORDER * a


def _numeral(text: str, sought: Sought) -> Typed:
    """Of two readings, the order of magnitude picks one. Whether that is right plays no part."""
    readings = _readings(text, sought.whole)
    if len(readings) == 1:
        return readings[0]
    if not sought.near:  # left as typed, for the reader of the whole answer to settle
        return readings[0]._replace(text=text)
    for value in sought.near:
        if len(fitting := [each for each in readings if _is_of_order(each, value)]) == 1:
            return fitting[0]
    a, b = (each.text for each in readings)
    raise InputError(words("errors.two-readings", typed=text[:40], a=a[:40], b=b[:40]))


def forms(text: str, sought: Sought) -> list[Typed]:
    """The number, and any second form of it in brackets: 17/35 (0.486)."""
    first, second = last_bracket(text)
    if not (is_numeral(first) and is_numeral(second)) or re.search(r"\d ?[-+]", second):
        return [_numeral(text, sought)]
    both = [_numeral(first, sought), _numeral(second, sought)]
    with suppress(InputError):
        if first != second and first[0] != "(" and agreed(both, sought.whole):
            return both
    if _SIMPLE.fullmatch(both[0].text):
        raise InputError(words("errors.product-or-two", typed=text[:40]))
    return [_numeral(text, sought)]


def _exactness(typed: Typed) -> float:
    if _LITERAL.fullmatch(typed.text):
        return typed.digits
    return _FROM_ROUNDED_TERMS if re.search(r"[.%]|\d,\d", _PAIR.split(typed.text)[0]) else inf


def _agree(a: Typed, b: Typed) -> bool:
    """Whether a is b, rounded."""
    if not a.value or not b.value or not (in_float_range(a.value) and in_float_range(b.value)):
        return a.value == b.value
    if _exactness(a) == _FROM_ROUNDED_TERMS:
        near = magnitude(a.value - b.value) <= _ROUNDED_TERMS * magnitude(b.value)
        return near or (_exactness(b) > _FROM_ROUNDED_TERMS and _agree(b, a))
    roundings = (significant(b.value, a.digits, half) for half in HALVES if a.digits)
    return stands_for(a, b.value) or any(close(a.value, Fraction(each)) for each in roundings)


def agreed(found: Sequence[Typed], whole: bool = False) -> Typed:
    """The most exact of several forms of one number. Forms that disagree are no answer."""
    *working, last = found
    if whole and working and last.value is not None and last.value % 1 == 0:
        # A count may be rounded up or down at the end: 384.16 ≈ 385.
        found = [*(each for each in working if not _rounds_to(each, last.value)), last]
    best = max(reversed(found), key=_exactness)
    for each in found:
        if each is not best and not (each.value == best.value if whole else _agree(each, best)):
            raise InputError(words("errors.two-numbers", a=best.value, b=each.value))
    return best


def _rounds_to(typed: Typed, count: Number) -> bool:
    return typed.value is not None and abs(Fraction(typed.value) - Fraction(count)) < 1
