# mypy: ignore-errors
# OLD
"""Where the student is free to choose: any of some lettered options, or any cuts of a column."""

from collections.abc import Iterable
from typing import Any

from dmtutor.answers import Reader, Reading, cuts, options
from dmtutor.answers.cuts import Cuts
from dmtutor.core.kinds import Kind
from dmtutor.core.steps import Step

MOST_CUTS = 3


class AnyOption(options.OneOption):
    reader = "free_choice"

    def admits(self, answer: Any) -> bool:
        return len(answer) == 1 and answer[0] in self.texts


class AnyCuts(Cuts):
    """Few enough for the tables that follow to be worked by hand, and no interval empty."""

    reader = "free_choice"

    def admits(self, answer: Any) -> bool:
        return 0 < len(answer) <= MOST_CUTS and super().admits(answer)


def _usual(kind: Kind) -> Reader:
    return cuts.READER if isinstance(kind, AnyCuts) else options.READER


class _FreeChoice(Reader):
    """Answers are equal only if they are the same, so the working goes on from the very one."""

    def form(self, step: Step) -> str:
        if isinstance(step.kind, AnyCuts):
            return f"a number, or up to {MOST_CUTS} separated by spaces"
        return options.READER.form(step)

    def read(self, text: str, step: Step) -> Reading:
        return _usual(step.kind).read(text, step)

    def write(self, value: Any, step: Step) -> str:
        return _usual(step.kind).write(value, step)

    def spoiled(self, step: Step) -> Iterable[str]:
        return _usual(step.kind).spoiled(step)

    def critique(self, reading: Reading, step: Step) -> str:
        if not 0 < len(reading.value) <= MOST_CUTS:
            return f"Make 1 to {MOST_CUTS} cuts."
        return f"That leaves an interval empty. {cuts.READER.critique(reading, step)}"


READER = _FreeChoice()
