"""One class for each kind of answer, which reads, compares and writes it.

Every solver imports its kinds, so their modules import a parser only when an answer is read.
"""

from typing import Any

from dmtutor.core.readings import Reading
from dmtutor.core.steps import Step


def right_values(step: Step, reading: Reading | None = None) -> list[Any]:
    """The step's value, then its ties."""
    if not callable(step.ties):
        return [step.value, *step.ties]
    return [step.value, *step.ties(reading.value)] if reading else [step.value]


def agreeing(reading: Reading, step: Step) -> list[Any]:
    """Those of the step's right values that the answer stands for."""
    return [x for x in right_values(step, reading) if step.kind.agrees(reading, x, step)]
