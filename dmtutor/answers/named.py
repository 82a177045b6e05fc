"""What the answers that are made of names or letters share."""

from abc import abstractmethod
from collections.abc import Iterable
from typing import TypeVar

from dmtutor.core.kinds import Kind
from dmtutor.core.readings import Reading
from dmtutor.core.steps import Step

T = TypeVar("T")


class Named(Kind[T]):
    is_set = False
    """The answer is one list, of any length and in any order."""
    has_scores = False
    """Students often write a count or a score beside each member."""

    def __init__(self, names: Iterable[str]) -> None:
        self.names = tuple(dict.fromkeys(names))

    def read(self, text: str, step: Step) -> Reading:
        from dmtutor.answers.reading import framing

        framing.refuse_left_arrow(text, self.names)
        framing.refuse_name_or_conjunction(text, self.names, self.is_set)
        reading = framing.read_framed(self._read_bare, text, self.names, step)
        return reading._replace(has_scores=self.has_scores and framing.is_scored(text, self.names))

    @abstractmethod
    def _read_bare(self, text: str, step: Step) -> Reading:
        """The answer with no label, score or remark around it."""
