"""A set of names, in any order and letter case: {A1,A2}, A2 A1, A1A2 or {1,2}."""

from collections.abc import Iterable
from typing import Any

from dmtutor.answers.differences import difference
from dmtutor.answers.named import Named
from dmtutor.answers.reading.names import read_set
from dmtutor.core.catalogue import Catalogue
from dmtutor.core.readings import Reading
from dmtutor.core.steps import Step
from dmtutor.core.text import ItemSet, Text

words = Catalogue(__file__)


class Subset(Named[ItemSet]):
    """One `ItemSet` of the names."""

    is_set = True

    def form(self, step: Step) -> Text:
        return words("forms.set")

    def _read_bare(self, text: str, step: Step) -> Reading:
        value = read_set(text, self.names)
        return Reading(value, str(value))

    def agrees(self, reading: Reading, value: Any, step: Step) -> bool:
        return set(reading.value) == set(value)

    def write(self, value: Any, step: Step) -> str:
        return f"{{{', '.join(value)}}}"

    def spoiled(self, step: Step) -> Iterable[str]:
        yield self.write(step.value[1:] if step.value else self.names[:1], step)

    def critique(self, reading: Reading, step: Step) -> str:
        if step.ties:
            return ""
        stray = [name for name in reading.value if name not in step.value]
        return difference(stray, len(set(step.value) - set(reading.value)), "members")
