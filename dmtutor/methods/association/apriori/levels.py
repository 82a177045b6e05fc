"""Sets with their counts, and the baskets that count them and know the names of their items."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property, partial
from typing import NamedTuple

import numpy as np

from dmtutor.core.catalogue import Catalogue
from dmtutor.core.dataset import Ints
from dmtutor.core.errors import InputError
from dmtutor.core.text import ItemSet
from dmtutor.core.work import Work
from dmtutor.kernels import itemsets
from dmtutor.kernels.basket_bits import Tally, TooMuchCounting
from dmtutor.kernels.itemsets import Flags, Sets
from dmtutor.methods.association.lazy_list import LazyList
from dmtutor.methods.association.preparing import Prepared

words = Catalogue(__file__)


class Counted:
    """Sets of one size, and how many baskets hold each."""

    def __init__(self, sets: Sets, counts: Ints) -> None:
        self.sets, self.counts = sets, counts

    def __len__(self) -> int:
        return len(self.sets)

    def where(self, kept: Flags) -> "Counted":
        return Counted(itemsets.where(self.sets, kept), self.counts[kept])

    def without(self, others: "Counted") -> "Counted":
        return self.where(itemsets.is_outside(self.sets, others.sets))


class Level(NamedTuple):
    candidates: Counted
    frequent: Counted


class Database:
    def __init__(self, work: Work, data: Prepared) -> None:
        self.items, self.n = data.baskets.items, data.n
        self.singles = itemsets.singletons(len(self.items))
        self._work, self._tally = work, work.once(Tally, data.baskets)

    def count(self, sets: Sets) -> Counted:
        doing = words("counting", k=sets.shape[1])
        try:
            counts = self._tally.counts(sets, partial(self._work.progress, doing, total=len(sets)))
        except TooMuchCounting:
            raise InputError(words("errors.too-many-to-count", size=len(sets), n=self.n)) from None
        return Counted(sets, counts)

    def named(self, sets: Sets) -> list[ItemSet]:
        return [ItemSet(map(self.items.__getitem__, row)) for row in sets.tolist()]

    def codes(self, named: Iterable[str]) -> list[int]:
        return sorted(self._codes[item] for item in named)

    def coded(self, named: Iterable[ItemSet], k: int) -> Sets:
        """Those of the named sets that have k items."""
        rows = {tuple(self.codes(each)) for each in named if len(each) == k}
        return np.array(sorted(rows), np.int32).reshape(-1, k)

    def family(self, levels: Sequence[Counted]) -> LazyList[ItemSet]:
        """The sets of all these levels, by name."""

        def entries(level: Counted, rows: slice) -> list[ItemSet]:
            return self.named(level.sets[rows])

        return LazyList((len(level), partial(entries, level)) for level in levels)

    def listed(self, levels: Sequence[Counted]) -> LazyList[tuple[ItemSet, int]]:
        """The same, each with its count."""

        def entries(level: Counted, rows: slice) -> Iterator[tuple[ItemSet, int]]:
            return zip(self.named(level.sets[rows]), level.counts[rows].tolist(), strict=True)

        return LazyList((len(level), partial(entries, level)) for level in levels)

    @cached_property
    def _codes(self) -> dict[str, int]:
        return {item: code for code, item in enumerate(self.items)}
