"""How each kind of answer is read, compared and written. A `Kind` names its module here."""

from collections.abc import Iterable
from importlib import import_module
from typing import Any, NamedTuple

from dmtutor.answers.tolerance import Typed
from dmtutor.core.steps import Step
from dmtutor.core.text import written


class Reading(NamedTuple):
    value: Any
    echo: str
    """The answer as it was understood."""
    entries: tuple[Typed, ...] = ()
    """The numbers of a numeric answer, row by row."""


class Reader:
    guessable = False
    """So few answers are possible that a match with a known mistake may be chance."""

    def form(self, step: Step) -> str:
        """What is to be typed, completing "Answer with …"."""
        raise NotImplementedError

    def read(self, text: str, step: Step) -> Reading:
        """Raises InputError, with the cause, if the text is not of this kind."""
        raise NotImplementedError

    def spoiled(self, step: Step) -> Iterable[str]:
        """Readable answers that differ from the step's value, with which marking is validated."""
        raise NotImplementedError

    def agrees(self, reading: Reading, value: Any, step: Step) -> bool:
        return bool(reading.value == value)

    def write(self, value: Any, step: Step) -> str:
        """A line that reads as this value."""
        return written(value)

    def critique(self, reading: Reading, step: Step) -> str:
        """What can be said of a wrong answer without giving the right one away."""
        return ""


def reader_for(step: Step) -> Reader:
    reader: Reader = import_module(f"{__name__}.{step.kind.reader}").READER
    return reader


def right_values(step: Step, reading: Reading | None = None) -> list[Any]:
    """The step's value, then its ties."""
    if not callable(step.ties):
        return [step.value, *step.ties]
    return [step.value, *step.ties(reading.value)] if reading else [step.value]


def agreeing(reading: Reading, step: Step) -> list[Any]:
    """Those of the step's right values that the answer stands for."""
    reader = reader_for(step)
    return [value for value in right_values(step, reading) if reader.agrees(reading, value, step)]
