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

    def __init__(self, names: Iterable[str]) -> None:
        self.names = tuple(dict.fromkeys(names))

    def read(self, text: str, step: Step) -> Reading:
        from dmtutor.answers.reading.framing import read_framed, refuse_name_or_conjunction

        refuse_name_or_conjunction(text, self.names, self.is_set)
        return read_framed(self._read_bare, text, self.names, step)

    @abstractmethod
    def _read_bare(self, text: str, step: Step) -> Reading:
        """The answer with no label, score or remark around it."""
