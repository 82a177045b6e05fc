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
    members = [_members(_as_list(group), kind) for group in groups]
    if any(own[1:] and max(map(len, own)) > 1 for own in members):
        return [each for own in members for each in own]
    return sets


def _as_list(text: str) -> str:
    """The only “and” of “a, b and c” stands for the last comma."""
    sides = re.split(_AND, text)
    return ",".join(sides) if len(sides) == 2 and "," in sides[0] and "," not in sides[1] else text


def _members(text: str, kind: Family) -> list[ItemSet]:
    """What commas or semicolons separate, or else spaces, each as a set.

    “And” joins two names, as in “a and b, a and c”, but separates the sets of “ab and ac”.
    """
    *parts, last = text.split(";" if ";" in text else ",")
    with suppress(InputError):
        sides = [read_set(side, kind.names) for side in re.split(_AND, last)]
        if len(sides) == 2 and max(map(len, sides)) > 1:
            return [*(read_set(part, kind.names) for part in parts), *sides]
    parts = [*parts, last] if parts else re.split(rf"(?<!&)(?<!\band) (?!{_AND})", last)
    try:
        return [each for part in parts if (each := read_set(part, kind.names))]
    except InputError:  # a name with the separator in it
        return [ItemSet([name]) for name in read_set(text, kind.names)]


def _unbraced(text: str, kind: Family) -> list[ItemSet]:
    text = text.replace("∅", " ").strip(" ,;")
    whole = read_set(text, kind.names)
    if kind.size == 1:
        return [ItemSet([name]) for name in whole]
    are_single = [*map(len, _members(_as_list(text), kind))] == [1] * len(whole)
    if are_single and ";" not in text and (len(whole) == kind.size or "," not in text):
        return [whole]
    with suppress(InputError):  # a name with a space in it
        if len(groups := _lists(text)) > 1:
            return _grouped(groups, kind)
    return _members(text, kind)


def _lists(text: str) -> list[str]:
    """The parts of “a, b; c”, of “a,b a,c” or of “a, b and c, d”."""
    if ";" in text or "," not in text:
        return text.split(";")
    if ", " not in text:
        return re.split(rf" (?:{_AND} )?", text)
    sides = re.split(_AND, text)
    return sides if len(sides) == 2 and all("," in side for side in sides) else [text]
