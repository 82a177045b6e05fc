"""Names in order: a ranking, or a label for each row. The step's `labels` name those rows."""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import Any

from dmtutor.answers import Reader, Reading
from dmtutor.answers._labels import by_number, place
from dmtutor.answers._paper import Labelled, labelled, unwrapped
from dmtutor.answers._wording import as_on_paper
from dmtutor.answers.subset import names_in
from dmtutor.core.errors import InputError
from dmtutor.core.kinds import Kind
from dmtutor.core.names import keyed
from dmtutor.core.steps import Step
from dmtutor.core.text import Text, written

_SET = r"[{(\[]([^{}()\[\]]*)[})\]]"


class Ordered(Kind[tuple[str, ...]]):
    """A tuple of names in which order matters: a ranking, or a label for each row."""

    reader = "ordered"

    def __init__(self, names: Iterable[str]) -> None:
        self.names = tuple(dict.fromkeys(names))


def _names(step: Step) -> tuple[str, ...]:
    assert isinstance(step.kind, Ordered)
    return step.kind.names


def _ranking(text: str, names: Sequence[str]) -> list[str]:
    """Also “c < b < a”, and “1. a 2. b”."""
    places = re.split(r"(?:^|[\s,;])(\d+)[.):] ", text)
    if not places[0] and places[1:] and (order := by_number(places[1::2], [len(places) // 2])):
        text = " ".join(places[2::2][i] for i in order)
    signs = set(re.sub("^<.*>$|[-=]>|[^<>]", "", text)) - set("".join(names))
    if len(signs) > 1:
        raise InputError("That has both < and >.")
    return names_in(text, names)[:: -1 if signs == {"<"} else 1]


def _groups(text: str, step: Step) -> list[Labelled]:
    """Clusters need no labels, since any numbering of them is right."""
    text = re.sub(r" ?(?:-+>|→) ?|(?<=\d):", ": ", unwrapped(text))
    groups = labelled(re.sub(r"(?<=[\d}]) ?= ?", ": ", text))
    if any(group.label for group in groups) or not callable(step.ties):
        return groups
    sets, loose = re.findall(_SET, text), re.sub(rf"{_SET}|\band\b|\W", "", text)
    if not sets:
        sets, loose = re.split("[;|]", text), ""
    return [] if loose or len(sets) > len(_names(step)) else list(map(Labelled, _names(step), sets))


def _label(text: str, names: Sequence[str]) -> str:
    """C2 and “cluster 2” are the label 2."""
    if text in names:
        return text
    if (i := place(text, names)) is None or len(re.findall(r"\d+", text)) > 1:
        raise InputError(f"“{text[:30]}” is not one of the labels.")
    return names[i]


def _by_row(text: str, step: Step) -> list[str] | None:
    """The labels from “{A, C} {B}”, “1: A, C; 2: B” or “A: 1, B: 2, C: 1”."""
    rows, groups = list(map(written, step.labels[0])), _groups(text, step)
    for pairs in ([(body, label) for label, body in groups], groups):
        with suppress(InputError):
            found = [
                (row, _label(label, _names(step)))
                for members, label in pairs
                for row in names_in(members.replace("∅", ""), rows)
            ]
            if sorted(row for row, _ in found) == sorted(set(rows)) == sorted(rows):
                return [dict(found)[row] for row in rows]
    return None


class _Ordered(Reader):
    def form(self, step: Step) -> str:
        template = "{n} in order, out of {names}"
        return str(Text(template, n=len(step.value), names=list(_names(step))))

    @as_on_paper
    def read(self, text: str, step: Step) -> Reading:
        text, names = keyed(text), _names(step)
        if not step.labels:
            value = _ranking(text, names)
        elif not (value := _by_row(text, step) or []):
            if re.search(r"\}.*\{", text):
                raise InputError(f"Put each row in exactly one of at most {len(names)} sets.")
            value = names_in(text, names)
        if len(value) != len(step.value):
            raise InputError(str(Text("That has {n:entry|entries}.", n=len(value))))
        return Reading(tuple(value), self.write(value, step))

    def write(self, value: Any, step: Step) -> str:
        return ", ".join(value)

    def spoiled(self, step: Step) -> Iterable[str]:
        first, *rest = step.value
        return [self.write([name, *rest], step) for name in _names(step) if name != first]

    def critique(self, reading: Reading, step: Step) -> str:
        pairs = zip(reading.value, step.value, strict=True)
        off = [i for i, (given, right) in enumerate(pairs, 1) if given != right]
        if callable(step.ties) or step.ties or len(off) == len(step.value):
            return ""
        return str(Text("Look again at {n:?place|places} {off}.", n=len(off), off=off))


READER = _Ordered()
