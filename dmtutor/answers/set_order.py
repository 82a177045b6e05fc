"""Sets in order: {3} {2} {2, 3}. An answer is right with or without ∅."""

from collections.abc import Iterable, Sequence
from typing import Any

from dmtutor.answers import Reader, Reading, family
from dmtutor.answers.family import Family
from dmtutor.core.steps import Step


class SetOrder(Family):
    """Sets in a particular order."""

    reader = "set_order"


def _frozen(sets: Sequence[Iterable[str]]) -> list[frozenset[str]]:
    return [frozenset(each) for each in sets if each]


class _SetOrder(Reader):
    def form(self, step: Step) -> str:
        return "sets in braces and in order, as {1, 2} {1}, or {} for none"

    def read(self, text: str, step: Step) -> Reading:
        return family.READER.read(text, step)

    def agrees(self, reading: Reading, value: Any, step: Step) -> bool:
        return _frozen(reading.value) == _frozen(value)

    def write(self, value: Any, step: Step) -> str:
        return family.READER.write(value, step)

    def spoiled(self, step: Step) -> Iterable[str]:
        return family.READER.spoiled(step)

    def critique(self, reading: Reading, step: Step) -> str:
        given, right = _frozen(reading.value), _frozen(step.value)
        for own, each, other in zip(reading.value, given, right, strict=False):
            if each != other:
                return f"The first set that is out of place is {own}."
        return "It stops too soon." if len(given) < len(right) else "It goes on too long."


READER = _SetOrder()
