"""The score of a student's cut, which may be any number between two values."""

from collections.abc import Callable, Iterator, Mapping

from dmtutor.core.numbers import Number
from dmtutor.methods.preprocessing.discretize.scale import Scale


class ScoreByCut(Mapping[Number, Number | None]):
    """A score is found only on request, since a column may have a million gaps."""

    def __init__(self, scale: Scale, of_gap: Callable[[int], Number | None]) -> None:
        self._scale, self._of_gap = scale, of_gap

    def __getitem__(self, cut: Number) -> Number | None:
        if not 0 < (gap := self._scale.gap(cut)) < self._scale.m:
            raise KeyError(cut)
        return self._of_gap(gap)

    def __iter__(self) -> Iterator[Number]:
        return map(self._scale.cut, range(1, self._scale.m))

    def __len__(self) -> int:
        return self._scale.m - 1
