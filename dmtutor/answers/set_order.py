"""Sets in order: {3} {2} {2, 3}. An answer is right with or without ∅."""

from collections.abc import Iterable, Sequence
from typing import Any

from dmtutor.answers.family import Family
from dmtutor.core.catalogue import Catalogue
from dmtutor.core.readings import Reading
from dmtutor.core.steps import Step
from dmtutor.core.text import Text

words = Catalogue(__file__)


class SetOrder(Family):
    """Sets in a particular order."""

    def form(self, step: Step) -> Text:
        return words("forms.sets-in-order")

    def agrees(self, reading: Reading, value: Any, step: Step) -> bool:
        return _frozen(reading.value) == _frozen(value)

    def critique(self, reading: Reading, step: Step) -> str:
        given, right = _frozen(reading.value), _frozen(step.value)
        for own, each, other in zip(reading.value, given, right, strict=False):
            if each != other:
                return str(words("set-out-of-place", set=own))
        return str(words("too-few-sets" if len(given) < len(right) else "too-many-sets"))


def _frozen(sets: Sequence[Iterable[str]]) -> list[frozenset[str]]:
    return [frozenset(each) for each in sets if each]
