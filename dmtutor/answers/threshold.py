"""A threshold of a tree. It may be rounded only so far as it still splits the rows alike."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, Protocol

from dmtutor.answers import Reader, Reading
from dmtutor.answers.cuts import cut_in
from dmtutor.answers.tolerance import stands_for
from dmtutor.core.kinds import Kind
from dmtutor.core.numbers import Number, magnitude
from dmtutor.core.steps import Step

if TYPE_CHECKING:
    from dmtutor.core.dataset import Floats


class Gaps(Protocol):
    """The values below and above each gap in which a threshold may lie, rising."""

    @property
    def lower(self) -> "Floats": ...

    @property
    def upper(self) -> "Floats": ...


class Threshold(Kind[Number]):
    """A number in one of the gaps on offer. With `strict`, the test is x < threshold."""

    reader = "threshold"

    def __init__(self, cuts: Gaps, strict: bool = False) -> None:
        self.cuts, self.strict = cuts, strict

    def gap(self, answer: Any) -> int | None:
        if answer is None or abs(answer) > 1e300:
            return None
        x, lower, upper = float(answer), self.cuts.lower, self.cuts.upper
        k = int(upper.searchsorted(x, "left" if self.strict else "right"))
        return k if k < len(lower) and (lower[k] < x if self.strict else lower[k] <= x) else None

    def admits(self, answer: Any) -> bool:
        return self.gap(answer) is not None


def digits(x: float) -> str:
    """A threshold in full, since a rounded one may split elsewhere."""
    text = f"{x + 0.0:.15g}"
    return text if float(text) == x else repr(float(x))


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
