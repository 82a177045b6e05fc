"""What every kind of answer can do. The kinds themselves are in `dmtutor.answers`."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from dmtutor.core.text import Text, written

if TYPE_CHECKING:
    from dmtutor.core.readings import Reading
    from dmtutor.core.steps import Step

T = TypeVar("T")


class Kind(ABC, Generic[T]):
    """Reads, compares and writes the answers to a step whose value is a T."""

    guessable = False
    """So few answers are possible that a match with a known mistake may be chance."""
    self_marked = False
    """The answer is the student's own marking of what they wrote."""
    free = False
    """The student may choose, and the working goes on from that choice."""

    @abstractmethod
    def form(self, step: Step) -> Text:
        """What is to be typed, as a noun phrase."""

    @abstractmethod
    def read(self, text: str, step: Step) -> Reading:
        """Raises InputError, with the cause, if the text is not of this kind."""

    def agrees(self, reading: Reading, value: Any, step: Step) -> bool:
        return bool(reading.value == value)

    def write(self, value: Any, step: Step) -> str:
        """A line that reads as this value."""
        return written(value)

    @abstractmethod
    def spoiled(self, step: Step) -> Iterable[str]:
        """Readable answers that differ from the step's value, with which marking is validated."""

    def critique(self, reading: Reading, step: Step) -> str:
        """What can be said of a wrong answer without giving the right one away."""
        return ""

    def admits(self, answer: Any) -> bool:
        """Whether the working can go on from this wrong answer."""
        return True

    def among(self, options: Iterable[T]) -> Kind[T]:
        """The kind of a choice between these options."""
        return self
