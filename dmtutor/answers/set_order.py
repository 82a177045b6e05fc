"""Sets in order: {3} {2} {2, 3}. An answer is right with or without ∅."""

from collections.abc import Iterable, Sequence
from itertools import takewhile
from operator import eq
from typing import Any

from dmtutor.answers import right_values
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
        def in_common(sets: Sequence[frozenset[str]]) -> int:
            return len(list(takewhile(bool, map(eq, given, sets))))

        given = _frozen(reading.value)
        right = max(map(_frozen, right_values(step, reading)), key=in_common)
        for own, each, other in zip(reading.value, given, right, strict=False):
            if each != other:
                return str(words("set-out-of-place", set=own))
        return str(words("too-few-sets" if len(given) < len(right) else "too-many-sets"))


def _frozen(sets: Sequence[Iterable[str]]) -> list[frozenset[str]]:
    return [frozenset(each) for each in sets if each]
