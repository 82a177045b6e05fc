"""Splits a typed vector or matrix into its entries, where a comma may also be a decimal point."""

import re
from itertools import combinations, pairwise
from math import comb

from dmtutor.core.catalogue import Catalogue
from dmtutor.core.errors import InputError

words = Catalogue(__file__)

TRANSPOSED = r"(?<=[)\]])\s*(?:\^?T|ᵀ|')\s*$"
_OPEN, _CLOSE = "([{", ")]}"
_TIGHT = "\0"
"""Marks a comma with a digit on each side."""
_MOST_READINGS = 500
_DEEPEST = 5


def split_entries(text: str, wanted: int) -> list[str]:
    text = re.sub(r"\s+([-+−])\s+|\s*([*/^·×])\s*|\s+(%)", r"\1\2\3", text.replace(_TIGHT, ""))
    text = re.sub(TRANSPOSED, "", text)
    pieces = _pieces(re.sub(r"\]\[", "];[", text), 0)
    tight = [i for i, piece in enumerate(pieces) if piece.endswith(_TIGHT)]
    spare = len(pieces) - wanted
    if not 0 <= spare <= len(tight):
        fewest = len(pieces) - len(tight)
        found = len(pieces) if spare < 0 else fewest
        raise InputError(words("errors.number-of-entries", n=found))
    readings: list[list[str]] = []
    if comb(len(tight), spare) <= _MOST_READINGS:
        readings = [
            _joined(pieces, points)
            for points in combinations(tight, spare)
            if all(b - a > 1 for a, b in pairwise(points))
        ]
        readings = [each for each in readings if all(map(_plausible, each))]
    elif all(b - a > 1 for a, b in pairwise(tight)) and spare == len(tight):
        readings = [_joined(pieces, tuple(tight))]
    if len(readings) != 1:
        raise InputError(words("errors.unclear-commas"))
    return readings[0]


def _plausible(entry: str) -> bool:
    """0.5,2 is not one number, and neither is 05."""
    return not re.search(r"\.\d*,|,\d*\.|^[-−]?0\d", entry) or "(" in entry


def _joined(pieces: list[str], points: tuple[int, ...]) -> list[str]:
    entries = [""]
    for i, piece in enumerate(pieces):
        entries[-1] += piece.replace(_TIGHT, "," * (i in points))
        if i not in points:
            entries.append("")
    return entries[:-1]


def _pieces(text: str, nesting: int) -> list[str]:
    if nesting > _DEEPEST:
        raise InputError(words("errors.too-deep"))
    return [entry for piece in _top_level(text) for entry in _opened(piece, nesting)]


def _top_level(text: str) -> list[str]:
    pieces, depth = [""], 0
    for i, c in enumerate(text):
        depth += (c in _OPEN) - (c in _CLOSE)
        if depth == 0 and (c in ",;" or c.isspace()):
            tight = c == "," and text[i - 1 : i].isdigit() and text[i + 1 : i + 2].isdigit()
            pieces[-1] += _TIGHT * tight
            pieces.append("")
        else:
            pieces[-1] += c
    return [piece for piece in pieces if piece]


def _opened(piece: str, nesting: int, added: bool = False) -> list[str]:
    """The entries of a bracketed list, with any factor or further list: (1, 1)/√2 + (0, 1)."""
    depth = start = 0
    for i, c in enumerate(piece):
        if c in _OPEN and depth == 0:
            start = i
        depth += (c in _OPEN) - (c in _CLOSE)
        if c not in _CLOSE or depth:
            continue
        before, inside, after = piece[:start], piece[start + 1 : i], piece[i + 1 :]
        if not before and not after:
            return _pieces(inside, nesting + 1)
        if re.search(r"(?:[A-Za-z]\d*|√)$", before) and not re.search(r"sqrt\d+$", before):
            continue  # the arguments of a function
        entries = _pieces(inside, nesting + 1)
        decimal_comma = len(entries) == 2 and re.search(r"(?<!\d)0" + _TIGHT, entries[0])
        if len(entries) > 1 and (added or not decimal_comma or re.match(r"[-+].*\(.*,", after)):
            if after[:1] in ("+", "-"):
                return _sums(_opened(piece[: i + 1] + "*1", nesting + 1, True), after, nesting)
            if after[:1] == "(" and not before:  # (1, 2)(3, 4)
                return entries + _pieces(after, nesting + 1)
            return [f"{before}({entry.rstrip(_TIGHT)}){after}" for entry in entries]
    return [piece]


def _sums(entries: list[str], rest: str, nesting: int) -> list[str]:
    terms = _opened(rest, nesting + 1, added=True) if nesting <= _DEEPEST else []
    if len(terms) != len(entries):
        raise InputError(words("errors.unequal-lengths"))
    return [entry + term for entry, term in zip(entries, terms, strict=True)]
