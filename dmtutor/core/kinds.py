"""What kind of answer a step takes. `answers.<reader>` reads and compares each kind."""

from collections.abc import Iterable
from typing import Any, Generic, TypeVar

T = TypeVar("T")


class Kind(Generic[T]):
    """T is the type of the step's value."""

    reader: str

    def among(self, options: Iterable[T]) -> "Kind[T]":
        """The kind of a choice between these options."""
        return self

    def admits(self, answer: Any) -> bool:
        """Whether the working can go on from this wrong answer."""
        return True
