"""A family of sets: {A1}, {A1, A2}, or A1; A1 A2."""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import Any

from dmtutor.answers.differences import difference
from dmtutor.answers.named import Named
from dmtutor.answers.reading.names import read_set
from dmtutor.core.catalogue import Catalogue
from dmtutor.core.errors import InputError
from dmtutor.core.readings import Reading
from dmtutor.core.steps import Step
from dmtutor.core.text import ItemSet, Text

words = Catalogue(__file__)

_AND = r"(?:&|\band\b)"
_COUNTED = r"(?<=\}) \d+(?=[,;]| \{|$)"
"""A count after a set, as in {1, 3} 2."""


class Family(Named[list[ItemSet]]):
    """A list of `ItemSet`s of the names. An answer is right with or without ∅.

    `size` is that of every set, if the question says so. Braces then matter less.
    """

    has_scores = True

    def __init__(self, names: Iterable[str], size: int | None = None) -> None:
        super().__init__(names)
        self.size = size

    def form(self, step: Step) -> Text:
        return words("forms.sets")

    def _read_bare(self, text: str, step: Step) -> Reading:
        from dmtutor.answers.reading.framing import without_scores

        sets = _sets(without_scores(text, self.names), self)
        value = list(dict.fromkeys(each for each in sets if each))
        return Reading(value, str(words("echoes.quoted", answer=value)) if value else "∅")

    def agrees(self, reading: Reading, value: Any, step: Step) -> bool:
        return _frozen(reading.value) == _frozen(value)

    def write(self, value: Any, step: Step) -> str:
        return " ".join(str(ItemSet(each)) for each in value if each) or "{}"

    def spoiled(self, step: Step) -> Iterable[str]:
        sets = [each for each in step.value if each]
        yield self.write(sets[1:] if sets else [self.names[:1]], step)

    def critique(self, reading: Reading, step: Step) -> str:
        if step.ties:
            return ""
        right = _frozen(step.value)
        stray = [each for each in reading.value if frozenset(each) not in right]
        return difference(stray, len(right - _frozen(reading.value)), "sets")


class Level(Family):
    """Sets of one size."""

    def admits(self, answer: Any) -> bool:
        return all(len(each) == self.size for each in answer)


def _frozen(sets: Iterable[Iterable[str]]) -> set[frozenset[str]]:
    return {frozenset(each) for each in sets} - {frozenset()}


def braced(text: str, names: Iterable[str]) -> str:
    """With braces for every other kind of bracket, unless the names contain that kind.

    Numbers that count the sets, as in “1. {a} 2. {b}”, are left out.
    """
    if re.match(r"1[.)] ?[{(\[]", text):
        text = re.sub(r"(?<![^\s,;])\d+[.)] ?(?=[{(\[])", "", text)
    held = set("".join(names))
    for opening, closing in ("()", "[]", "⟨⟩", "<>"):
        if text.count(opening) == text.count(closing) and not held & {opening, closing}:
            text = text.replace(opening, "{").replace(closing, "}")
    return text


def _sets(text: str, kind: Family) -> list[ItemSet]:
    if text.count("{") != text.count("}") and not set("{}") & set("".join(kind.names)):
        raise InputError(words("errors.unmatched-braces"))
    text = re.sub(r"(?<!\w)[^\W\d]_?\d+\s*[=:]\s*(?=[{∅])", "", braced(text, kind.names))  # L2 =
    if not any(":" in name for name in kind.names):  # {a, b: 3} and ab:3, with their counts
        text = re.sub(r"(?<=\w) ?: ?\d+ ?(?=\})|(\b[^\W\d]\w*) ?: ?\d+\b", r"\1", text)
    if len(re.findall(_COUNTED, text)) == text.count("}") > 1:
        text = re.sub(_COUNTED, "", text)
    pieces = re.split(r"\{([^{}]*)\}", text)
    if len(pieces) == 1:
        return _unbraced(text, kind)
    loose = [each for piece in pieces[::2] for each in _unbraced(piece.strip(" {}[],;"), kind)]
    inside = _grouped(pieces[1::2], kind)
    if kind.size == len(inside) == 1 and not any(loose):  # {A1, A2} for two sets
        return [ItemSet([name]) for name in inside[0]]
    return inside + loose


def _grouped(groups: Sequence[str], kind: Family) -> list[ItemSet]:
    """Each group is a set, unless one of them lists sets, as “a, b; ab, ac” and {AB, AC} do."""
    sets = [read_set(group, kind.names) for group in groups]
    members = [_members(group, kind) for group in groups]
    if any(own[1:] and max(map(len, own)) > 1 for own in members):
        return [each for own in members for each in own]
    return sets


def _members(text: str, kind: Family) -> list[ItemSet]:
    """What commas or semicolons separate, or else spaces, each as a set."""
    spaced_sides = sum(" " in side.strip() for side in re.split(_AND, text)) > 1  # a b and c d
    separator = next((sign for sign in ";," if sign in text), _AND if spaced_sides else " ")
    try:
        parts = re.split(rf"{separator}|{_AND}", text)
        return [each for part in parts if (each := read_set(part, kind.names))]
    except InputError:  # a name with the separator in it
        return [ItemSet([name]) for name in read_set(text, kind.names)]


def _unbraced(text: str, kind: Family) -> list[ItemSet]:
    text = text.replace("∅", " ").strip(" ,;")
    whole = read_set(text, kind.names)
    if kind.size == 1:
        return [ItemSet([name]) for name in whole]
    members = _members(text, kind)
    are_single = len(members) == len(whole) and all(len(each) == 1 for each in members)
    if are_single and ";" not in text and (len(whole) == kind.size or "," not in text):
        return [whole]
    # What separates lists with commas, as in “a,b a,c” and “a, b and c, d”.
    between = rf"{_AND}(?=.*,)" if ", " in text else rf"{_AND}| " if "," in text else ";"
    with suppress(InputError):  # a name with a space in it
        if len(groups := re.split(";" if ";" in text else between, text)) > 1:
            return _grouped(groups, kind)
    return members
