# mypy: ignore-errors
# OLD
"""The student's own marking of an open answer: the numbers of the points that it makes."""

import re
from collections.abc import Iterable, Sequence
from typing import Any

from dmtutor.answers import Reader, Reading
from dmtutor.answers.subset import EMPTY
from dmtutor.core.errors import InputError
from dmtutor.core.kinds import Kind
from dmtutor.core.names import fold
from dmtutor.core.steps import Step
from dmtutor.core.text import Text

MOST_POINTS = 9
"""One digit each, so that 124 is three points."""
_ALL = ("all", "vse", "vsechny", "wszystkie", "wszystko")


class Checklist(Kind):
    reader = "checklist"
    self_marked = True

    def __init__(self, points: Sequence[str]) -> None:
        self.points = points
        self.numbers = tuple(range(1, len(points) + 1))

    def admits(self, answer: Any) -> bool:
        return False

    def share(self, ticked: Sequence[int]) -> float:
        return len(ticked) / len(self.points)


def _kind(step: Step) -> Checklist:
    assert isinstance(step.kind, Checklist)
    return step.kind


def _spelled_out(span: re.Match[str]) -> str:
    return "".join(map(str, range(int(span[1]), int(span[2]) + 1))) or span[0]


def _ticked(text: str, numbers: tuple[int, ...]) -> tuple[int, ...]:
    text = fold(text).rstrip(".")
    if text in _ALL:
        return numbers
    if text in (*EMPTY, "0", "nic"):
        return ()
    digits = set(re.sub(r"and|[\s,;]", "", re.sub(r"([1-9]) ?- ?([1-9])", _spelled_out, text)))
    if not digits or not digits <= set(map(str, numbers)):
        raise InputError(f"The points are numbered from 1 to {len(numbers)}.")
    return tuple(sorted(map(int, digits)))


class _Checklist(Reader):
    def form(self, step: Step) -> str:
        return "the numbers of those points, or all, or none"

    def read(self, text: str, step: Step) -> Reading:
        ticked = _ticked(text, _kind(step).numbers)
        return Reading(ticked, self.write(ticked, step))

    def write(self, value: Any, step: Step) -> str:
        return "all" if value == _kind(step).numbers else " ".join(map(str, value)) or "none"

    def spoiled(self, step: Step) -> Iterable[str]:
        yield "none"

    def critique(self, reading: Reading, step: Step) -> str:
        numbers = _kind(step).numbers
        missed = [number for number in numbers if number not in reading.value]
        template = "By your own marking, {made} of {n} points." + " Revise {missed}." * bool(missed)
        return str(Text(template, made=len(reading.value), n=len(numbers), missed=missed))


READER = _Checklist()
