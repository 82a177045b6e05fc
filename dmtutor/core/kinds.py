"""What kind of answer a step takes. `marking.answers.<reader>` reads and compares each kind."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Generic, TypeVar, cast

from dmtutor.core.numbers import Matrix, Number, Vector
from dmtutor.core.text import ItemSet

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


class Real(Kind[Number]):
    """A number, or a tuple or matrix of them. A `whole` one must be exact."""

    reader = "numeric"

    def __init__(
        self, low: Number | None = None, high: Number | None = None, whole: bool = False
    ) -> None:
        self.low, self.high, self.whole = low, high, whole

    @property
    def vector(self) -> Kind[Vector]:
        return cast(Kind[Vector], self)

    @property
    def matrix(self) -> Kind[Matrix]:
        return cast(Kind[Matrix], self)

    def admits(self, answer: Any) -> bool:
        if isinstance(answer, tuple):
            return all(map(self.admits, answer))
        return (
            answer is not None
            and abs(answer) < 1e100
            and (self.low is None or answer >= self.low)
            and (self.high is None or answer <= self.high)
            and (not self.whole or answer == int(answer))
        )


class YesNo(Kind[bool]):
    """`yes` and `no` list the stems of further words for each, such as "reject"."""

    reader = "yes_no"

    def __init__(self, yes: Sequence[str] = (), no: Sequence[str] = ()) -> None:
        self.yes, self.no = yes, no


class _Named(Kind[T]):
    def __init__(self, names: Iterable[str]) -> None:
        self.names = tuple(dict.fromkeys(names))


class Choice(_Named[str]):
    """One of the names."""

    reader = "choice"

    def among(self, options: Iterable[str]) -> "Choice":
        return Choice(options)

    def admits(self, answer: Any) -> bool:
        return answer in self.names


class Ordered(_Named[tuple[str, ...]]):
    """A tuple of names in which order matters: a ranking, or a label for each row."""

    reader = "ordered"


class Subset(_Named[ItemSet]):
    """One `ItemSet` of the names."""

    reader = "subset"


class Family(_Named[list[ItemSet]]):
    """A list of `ItemSet`s of the names. An answer is right with or without ∅.

    `size` is that of every set, if the question says so. Braces then matter less.
    """

    reader = "family"

    def __init__(self, names: Iterable[str], size: int | None = None) -> None:
        super().__init__(names)
        self.size = size


class Formula(Kind[str]):
    """A formula as text, compared by meaning.

    Each of `indexed`, such as p, stands for p_1 to p_size, and for p_i under `sum`.
    `where` defines symbols by the others, as {"p_2": "1 - p_1"}. A symbol takes any real value,
    unless it is in `positive`.
    """

    reader = "formula"

    def __init__(
        self,
        symbols: Sequence[str] = (),
        indexed: Sequence[str] = (),
        size: int = 2,
        where: Mapping[str, str] | None = None,
        positive: Sequence[str] = (),
    ) -> None:
        self.symbols, self.indexed, self.size = symbols, indexed, size
        self.where, self.positive = where or {}, positive

    def admits(self, answer: Any) -> bool:
        return False


REAL = Real()
NON_NEGATIVE = Real(0)
PROBABILITY = Real(0, 1)
WHOLE = Real(whole=True)
COUNT = Real(0, whole=True)
YES_NO = YesNo()
CHOICE = Choice(())
"""For `work.choose`, which fills in the options."""
