"""Names in order: a ranking, or a label for each row. The step's `labels` name those rows."""

import re
from collections.abc import Iterable
from typing import Any

from dmtutor.answers.named import Named
from dmtutor.answers.reading.names import names_in
from dmtutor.core.catalogue import Catalogue
from dmtutor.core.errors import InputError
from dmtutor.core.names import keyed
from dmtutor.core.readings import Reading
from dmtutor.core.steps import Step
from dmtutor.core.text import Text

words = Catalogue(__file__)


class Ordered(Named[tuple[str, ...]]):
    """A tuple of names in which order matters: a ranking, or a label for each row."""

    def form(self, step: Step) -> Text:
        return words("forms.in-order", n=len(step.value), names=list(self.names))

    def _read_bare(self, text: str, step: Step) -> Reading:
        from dmtutor.answers.reading.orderings import labels_by_row, ranking_in

        text, names = keyed(text), self.names
        if not step.labels:
            value = ranking_in(text, names)
        elif not (value := labels_by_row(text, names, step) or []):
            has_rows = {*re.findall(r"\w+", text)} & ({*map(str, step.labels[0])} - {*names})
            if re.search(r"\}.*\{", text) or (has_rows and callable(step.ties)):
                raise InputError(words("errors.not-a-partition", n=len(names)))
            value = names_in(text, names)
        if len(value) != len(step.value):
            raise InputError(words("errors.number-of-entries", n=len(value)))
        return Reading(tuple(value), self.write(value, step))

    def write(self, value: Any, step: Step) -> str:
        return ", ".join(value)

    def spoiled(self, step: Step) -> Iterable[str]:
        first, *rest = step.value
        return [self.write([name, *rest], step) for name in self.names if name != first]

    def critique(self, reading: Reading, step: Step) -> str:
        pairs = zip(reading.value, step.value, strict=True)
        off = [i for i, (given, right) in enumerate(pairs, 1) if given != right]
        if callable(step.ties) or step.ties or len(off) == len(step.value):
            return ""
        return str(words("wrong-places", n=len(off), off=off))
