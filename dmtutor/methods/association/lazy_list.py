"""A million sets or rules stay in their arrays, and only those that are read get names."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import TypeVar, overload

from dmtutor.core import budget

T = TypeVar("T")
U = TypeVar("U")
_BATCH = 4096


class LazyList(Sequence[T]):
    """A long list in parts, whose entries are made only when they are read.

    A part is its length and a function from a slice of it to those entries.
    """

    def __init__(self, parts: Iterable[tuple[int, Callable[[slice], Iterable[T]]]]) -> None:
        self._parts = list(parts)

    def __len__(self) -> int:
        return sum(size for size, _ in self._parts)

    def __iter__(self) -> Iterator[T]:
        for size, entries in self._parts:
            for start in range(0, size, _BATCH):
                yield from entries(slice(start, start + _BATCH))

    @overload
    def __getitem__(self, index: int) -> T: ...
    @overload
    def __getitem__(self, index: slice) -> list[T]: ...
    def __getitem__(self, index: int | slice) -> T | list[T]:
        place = range(len(self))[index]
        if isinstance(place, range):
            return [self[i] for i in place]
        for size, entries in self._parts:
            if place < size:
                return next(iter(entries(slice(place, place + 1))))
            place -= size
        raise IndexError(index)

    def mapped(self, function: Callable[[T], U]) -> "LazyList[U]":
        def through(entries: Callable[[slice], Iterable[T]]) -> Callable[[slice], Iterable[U]]:
            return lambda rows: map(function, entries(rows))

        return LazyList((size, through(entries)) for size, entries in self._parts)

    def tolist(self) -> list[T]:
        return list(self)

    def settled(self) -> Sequence[T]:
        """A plain list, if it is short enough to be typed as an answer."""
        return list(self) if len(self) <= budget.TYPED else self
