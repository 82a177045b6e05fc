"""A family of sets: {A1}, {A1, A2}, or A1; A1 A2."""

import re
from collections.abc import Iterable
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
    """With braces for every other kind of bracket, unless the names contain that kind."""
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
    pieces = re.split(r"\{([^{}]*)\}", text)
    if len(pieces) == 1:
        return _unbraced(text, kind)
    inside = [read_set(piece, kind.names) for piece in pieces[1::2]]
    loose = [each for piece in pieces[::2] for each in _unbraced(piece.strip(" {}[],;"), kind)]
    members = [_members(piece, kind) for piece in pieces[1::2]]
    if any(own[1:] and max(map(len, own)) > 1 for own in members):  # {AB, AC}
        return [each for own in members for each in own] + loose
    if kind.size == len(inside) == 1 and not any(loose):  # {A1, A2} for two sets
        return [ItemSet([name]) for name in inside[0]]
    return inside + loose


def _members(text: str, kind: Family) -> list[ItemSet]:
    """What commas or semicolons separate, or else spaces, each as a set."""
    separator = next((sign for sign in ";," if sign in text), " ")
    try:
        parts = re.split(rf"{separator}|&|\band\b", text)
        return [each for part in parts if (each := read_set(part, kind.names))]
    except InputError:  # a name with the separator in it
        return [ItemSet([name]) for name in read_set(text, kind.names)]


def _unbraced(text: str, kind: Family) -> list[ItemSet]:
    whole = read_set(text.replace("∅", " "), kind.names)
    if kind.size == 1:
        return [ItemSet([name]) for name in whole]
    if len(whole) == kind.size:
        return [whole]
    for separator in ";,":
        if separator in text:
            return [read_set(piece, kind.names) for piece in text.split(separator)]
    try:
        spaced = [read_set(word, kind.names) for word in text.split()]
    except InputError:  # a name with a space in it
        return [whole]
    return spaced if any(len(each) > 1 for each in spaced) else [whole]
