"""The inputs that a method declares. Its commands, help and exercises follow from them."""

import re
from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from itertools import pairwise
from types import MappingProxyType
from typing import Any, NamedTuple

from dmtutor.core.catalogue import Catalogue
from dmtutor.core.errors import InputError, find
from dmtutor.core.language import LANGUAGE
from dmtutor.core.names import BRACKETED, class_key
from dmtutor.core.numbers import Matrix, Number, Vector, magnitude, short
from dmtutor.core.text import Text

words = Catalogue(__file__)

Read = Callable[[str], Any]
# Patterns are left as text, since most runs need none of them.
_THOUSANDS = r"[-−]?[1-9]\d{0,2}(?:,\d{3})+"
_DECIMAL_COMMA = r"[-−]?(?:0,\d+|\d+,(?:\d\d?|\d{4,}))"
_ROW = r"(?:\w++ ?[=:] ?)?\(([^(),;\s]*+[,;\s][^()]*+)\)(?:\^?T|ᵀ)?[;,\s]*+"


class Param(NamedTuple):
    name: str
    """As typed: `no-header`. The solver's keyword has underscores."""
    help: Text
    read: Read | None = str
    """From the typed text to the value. None for a flag."""
    default: str | None = None
    positional: bool = False
    required: bool = False
    many: bool = False
    """An argument that takes all remaining words, or an option that can be repeated."""
    source: str = ""
    """The module of `data.sources` that loads it, in place of `read`."""
    needs: Mapping[str, Any] = MappingProxyType({})
    """What that module is told."""
    companions: tuple["Param", ...] = ()
    """Options that only that module reads."""

    @property
    def keyword(self) -> str:
        return self.name.replace("-", "_")

    @property
    def label(self) -> str:
        return self.name.upper() if self.positional else f"--{self.name}"


def argument(name: str, read: Read, help: Text, many: bool = False) -> Param:
    return Param(name, help, read, positional=True, required=True, many=many)


def option(
    name: str,
    read: Read,
    help: Text,
    default: str | None = None,
    required: bool = False,
    many: bool = False,
) -> Param:
    """The solver gets None for an option left out, or () for one that can be repeated."""
    return Param(name, help, read, default, required=required, many=many)


def flag(name: str, help: Text) -> Param:
    return Param(name, help, None)


def number(text: str) -> Number:
    """A decimal, fraction or percentage, read exactly."""
    if text.isascii() and text.isdigit() and len(text) < 16:
        return int(text)
    from dmtutor.core.parsing import calculate

    if re.fullmatch(_THOUSANDS, text) and not LANGUAGE.has_decimal_comma:
        raise InputError(words("errors.thousands-or-decimal", text=text))
    if re.fullmatch(r"\d+ ?: ?\d+", text):
        raise InputError(words("errors.ratio", text=text))
    value = calculate(text)
    if value and not 1e-100 < magnitude(value) < 1e100:
        raise InputError(words("errors.out-of-range", text=text))
    return value


def count(text: str) -> Number:
    """In a count, 1,000 and 1.000 can only be a thousand, and 80/20 is no division."""
    if re.fullmatch(r"\d+/\d+|[\d.,]*\([\d.,]+\)", text):
        raise InputError(words("errors.not-a-count", text=text))
    is_grouped = re.fullmatch(_THOUSANDS, text.replace(".", ","))
    return number(re.sub("[.,]", "", text) if is_grouped else text)


def positive(text: str) -> Number:
    if (value := number(text)) <= 0:
        raise InputError(words("errors.not-positive", text=text))
    return value


def non_negative(text: str) -> Number:
    if (value := number(text)) < 0:
        raise InputError(words("errors.negative", text=text))
    return value


def probability(text: str) -> Number:
    if not 0 <= (value := number(text)) <= 1:
        raise InputError(words("errors.not-a-probability", text=text))
    return value


def level(text: str) -> Number:
    """A level of significance or confidence."""
    if not 0 < (value := number(text)) < 1:
        raise InputError(words("errors.not-a-level", text=text))
    if 1 - value < 1e-12:
        raise InputError(words("errors.level-near-one", text=text))
    return value


def whole(low: int = 0, high: int = 10**12) -> Callable[[str], int]:
    def read(text: str) -> int:
        value = count(text)
        if value != int(value) or not low <= value <= high:
            raise InputError(words("errors.not-whole", low=low, high=high, text=text))
        return int(value)

    return read


def one_of(*names: str) -> Callable[[str], str]:
    return lambda text: find(text, names, words("nouns.choice"))


def names(text: str) -> tuple[str, ...]:
    return tuple(name.strip() for name in text.split(",") if name.strip())


def labels(text: str) -> tuple[str, ...]:
    """One for each row, as "1 1 2" or "a, a, b". Another spelling makes no new label."""
    text = re.sub(r"^[\[({](.*)[\])}]$", r"\1", text.strip(), flags=re.S).replace("−", "-")
    parts = re.split(r"[,;\n]" if re.search("[,;]", text) else r"\s", text)
    found = [label for part in parts if (label := part.strip().strip("'\""))]
    if not found:
        raise InputError(words("errors.no-labels"))
    first = {class_key(label): label for label in reversed(found)}
    if any(map(_has_stray_bracket, first)) or (len(first) == len(found) and _are_lists(text)):
        raise InputError(words("errors.sets-for-labels"))
    if len(found) > 2 and named_labels(found):
        raise InputError(words("errors.named-labels"))
    return tuple(first[class_key(label)] for label in found)


def named_labels(parts: Sequence[str]) -> dict[str, str]:
    """The label of each row, if each of these names another row, as A=1 and B:2 do."""
    found = (re.fullmatch(r"\s*(\w+) ?(?:[=:→]|->) ?(\S+)\s*", part) for part in parts)
    named = {each[1]: each[2] for each in found if each}
    return named if len(named) == len(parts) else {}


def _has_stray_bracket(label: str) -> bool:
    """As where "{A, B} {C}" is cut at its commas."""
    return bool(re.search(r"[(){}\[\]]", re.sub(BRACKETED, "", label)))


def _are_lists(text: str) -> bool:
    """As "A,B; C,D" and "1 2, 3 4" are."""
    parts = re.split("[,;]", text := text.strip(",; "))
    spaced = (re.fullmatch(r"\w\d*( +\w\d*)+", part.strip()) for part in parts)
    return {",", ";"} <= set(text) or (len(parts) > 1 and any(spaced))


def vector(text: str, read: Callable[[str], Number] = number) -> Vector:
    """Numbers parted by spaces or semicolons, or else by commas."""
    text = re.sub(r"(?<=[)\]])(?:\^?T|ᵀ)$", "", text.strip())
    text = text.strip("[]") if "[" in text else re.sub(r"^\((.*)\)$", r"\1", text)
    pieces = text.split(", ")  # "0,5, 0,25" has decimal commas, but "1,2, 3" only lacks a space
    decimals = sum(bool(re.fullmatch(r"\s*[-−]?\d+,\d+%?\s*", piece)) for piece in pieces)
    are_decimals = pieces[1:] and decimals > (0 if LANGUAGE.has_decimal_comma else len(pieces) / 2)
    parted = are_decimals or re.search(r";|[^,\s]\s+[^,\s]", text.strip())
    entries = re.split(r",?[\s;]+" if parted else r"[\s,]+", text.strip(" ;,"))
    for before, entry in pairwise(entries):
        if entry.startswith("0") and re.fullmatch(_THOUSANDS, f"{before},{entry}"):
            raise InputError(words("errors.thousands-or-two", text=f"{before} {entry}"))
    if any(re.fullmatch(_DECIMAL_COMMA, entry) for entry in entries):
        entries = [re.sub(r"^([-−]?\d+),(\d{3})$", r"\1.\2", entry) for entry in entries]
    return tuple(map(read, entries))


def counts(text: str) -> Matrix:
    """Rows of counts. Mitchell writes those of two classes as [9+, 5−]."""
    return matrix(re.sub(r"(\d)\+,? ?(\d+)[-−]", r"\1 \2", text), count)


def matrix(text: str, read: Callable[[str], Number] = number) -> Matrix:
    """Rows parted by semicolons, or each in brackets."""
    lines = re.split(r"[;\n]|\]\s*,?\s*\[", text.strip().strip("[]"))
    if re.fullmatch(r"\s*\((\([^()]*\)[;,\s]*)+\)\s*", text):  # ((1; 2); (3; 4))
        lines = re.findall(r"\(([^()]*)\)", text)
    elif re.fullmatch(rf"\s*(?:{_ROW}){{2,}}", text):
        lines = re.findall(_ROW, text)
    rows = tuple(vector(line, read) for line in lines if line.strip())
    if not rows:
        raise InputError(words("errors.empty-matrix"))
    for i, row in enumerate(rows, 1):
        if len(row) != len(rows[0]):
            raise InputError(words("errors.uneven-matrix", i=i, n=len(row), width=len(rows[0])))
    return rows


def typed(value: Any) -> str:
    """A number, vector or matrix as these readers take it, for the `given` of a draw."""
    if isinstance(value, list | tuple):
        nested = isinstance(value[0], list | tuple)
        return ("; " if nested else " ").join(map(typed, value))
    if isinstance(value, Fraction):
        text = short(value).replace("−", "-")
        return text if Fraction(text) == value else str(value)
    return str(value)
