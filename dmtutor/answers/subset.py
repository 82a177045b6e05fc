"""A set of names, in any order and letter case: {A1,A2}, A2 A1, A1A2 or {1,2}."""

import re
from collections.abc import Iterable, Sequence
from typing import Any

from dmtutor.answers import Reader, Reading
from dmtutor.answers._wording import as_on_paper
from dmtutor.core.errors import InputError
from dmtutor.core.kinds import Kind
from dmtutor.core.names import fold
from dmtutor.core.steps import Step
from dmtutor.core.text import ItemSet, Text

EMPTY: tuple[str, ...] = ("", "∅", "ø", "none", "empty", "nothing", "zadna", "zadne", "brak")
EMPTY += ("empty set", "the empty set", "prazdna", "prazdna mnozina", "pusty", "zbior pusty")
_FILLER = re.compile(r"[\s,;{}()\[\]<>→&+∧∪\"“”„]|->|and\b|\.$")
_WORD = re.compile(r"[^\s,;{}()]+")


class Subset(Kind[ItemSet]):
    """One `ItemSet` of the names."""

    reader = "subset"

    def __init__(self, names: Iterable[str]) -> None:
        self.names = tuple(dict.fromkeys(names))


def _spellings(names: Sequence[str]) -> dict[str, str]:
    spellings = {fold(name): name for name in reversed(names) if fold(name)}
    numbered = [re.fullmatch(r"(\D+?)_?(\d+)", spelling) for spelling in spellings]
    if all(numbered) and len({each[1] for each in numbered if each}) == 1:
        for each, name in zip(numbered, list(spellings.values()), strict=True):
            assert each
            spellings |= {each[2]: name, f"{each[1]}_{each[2]}": name}
    return spellings


def names_in(text: str, names: Sequence[str]) -> list[str]:
    """The names that the text spells, in order. They may hold spaces, or be run together."""
    typed, text, spellings = text, fold(text), _spellings(names)
    lengths = sorted({len(spelling) for spelling in spellings}, reverse=True)
    # From the right: what the text spells from each position on, trying long names first.
    spelled: dict[int, list[str]] = {len(text): []}
    for i in reversed(range(len(text))):
        for j in (i + length for length in lengths):
            if j in spelled and text[i:j] in spellings:
                spelled[i] = [spellings[text[i:j]], *spelled[j]]
                break
        else:
            if (filler := _FILLER.match(text, i)) and filler.end() in spelled:
                spelled[i] = spelled[filler.end()]
    if 0 not in spelled:
        raise InputError(f"“{_stray(typed, text[: min(spelled)])}” is not a name in this problem.")
    return spelled[0]


def _stray(typed: str, unread: str) -> str:
    """The word, as typed, in which the unread beginning of the text ends."""
    count = len(_WORD.findall(unread))
    words: list[str] = _WORD.findall(typed)[:count]
    return (words[-1] if words else typed)[:30]


def read_set(text: str, names: Sequence[str]) -> ItemSet:
    bare = fold(text).strip("{}() ")
    if bare in EMPTY and bare not in map(fold, names):
        return ItemSet()
    held = set(names_in(text, names))
    return ItemSet(name for name in names if name in held)


def difference(given: Sequence[Any], missing: int, noun: str = "") -> str:
    """Names what does not belong, and only counts what is missing."""
    stray = Text("{stray} {n:?does|do} not belong.", stray=list(given), n=len(given))
    what = noun and f" {noun}{'s' * (missing != 1)}"
    lacking = Text("{n}{what} {n:?is|are} missing.", n=missing, what=what)
    return " ".join([str(stray)] * bool(given) + [str(lacking)] * bool(missing))


def _names(step: Step) -> tuple[str, ...]:
    assert isinstance(step.kind, Subset)
    return step.kind.names


class _Subset(Reader):
    def form(self, step: Step) -> str:
        return "a set in braces, or {} if it is empty"

    @as_on_paper
    def read(self, text: str, step: Step) -> Reading:
        value = read_set(text, _names(step))
        return Reading(value, str(value))

    def agrees(self, reading: Reading, value: Any, step: Step) -> bool:
        return set(reading.value) == set(value)

    def write(self, value: Any, step: Step) -> str:
        return f"{{{', '.join(value)}}}"

    def spoiled(self, step: Step) -> Iterable[str]:
        yield self.write(step.value[1:] if step.value else _names(step)[:1], step)

    def critique(self, reading: Reading, step: Step) -> str:
        if step.ties:
            return ""
        stray = [name for name in reading.value if name not in step.value]
        return difference(stray, len(set(step.value) - set(reading.value)))


READER = _Subset()
