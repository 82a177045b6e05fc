"""What the answers that are made of names or letters share."""

from abc import abstractmethod
from collections.abc import Iterable
from typing import TypeVar

from dmtutor.core.kinds import Kind
from dmtutor.core.readings import Reading
from dmtutor.core.steps import Step

T = TypeVar("T")


class Named(Kind[T]):
    def __init__(self, names: Iterable[str]) -> None:
        self.names = tuple(dict.fromkeys(names))

    def read(self, text: str, step: Step) -> Reading:
        from dmtutor.answers.reading.framing import read_framed

        return read_framed(self._read_bare, text, self.names, step)

    @abstractmethod
    def _read_bare(self, text: str, step: Step) -> Reading:
        """The answer with no label, score or remark around it."""
