"""A threshold of a tree. It may be rounded only so far as it still splits the rows alike."""

from collections.abc import Iterable
from typing import Any

from dmtutor.core.numbers import magnitude
from dmtutor.core.steps import Step
from dmtutor.marking.answers import Reader, Reading
from dmtutor.marking.answers.cuts import cut_in
from dmtutor.marking.tolerance import stands_for
from dmtutor.methods.trees._thresholds import Threshold
from dmtutor.methods.trees._wording import digits


def _kind(step: Step) -> Threshold:
    assert isinstance(step.kind, Threshold)
    return step.kind


class _Threshold(Reader):
    guessable = True

    def form(self, step: Step) -> str:
        return "a number"

    def read(self, text: str, step: Step) -> Reading:
        typed = cut_in(text, step)
        huge = typed.value is None or magnitude(typed.value) > 1e300
        return Reading(
            typed.value, text.strip() if huge else self.write(typed.value, step), (typed,)
        )

    def agrees(self, reading: Reading, value: Any, step: Step) -> bool:
        gap = _kind(step).gap
        return gap(reading.value) == gap(value) and stands_for(reading.entries[0], value, False)

    def write(self, value: Any, step: Step) -> str:
        return digits(float(value))

    def spoiled(self, step: Step) -> Iterable[str]:
        yield digits(float(_kind(step).cuts.upper[-1]) + 1)

    def critique(self, reading: Reading, step: Step) -> str:
        if _kind(step).admits(reading.value):
            return ""
        return "It lies in none of the gaps where a split may be made."


READER = _Threshold()
