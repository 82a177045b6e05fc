"""Rules in arrays, so that a whole level is split into left and right sides at once."""

from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from functools import partial
from typing import Any, NamedTuple

import numpy as np

from dmtutor.answers.rules import Rule
from dmtutor.core.dataset import Ints
from dmtutor.kernels import itemsets
from dmtutor.kernels.itemsets import Flags, Sets
from dmtutor.methods.association.apriori.levels import Counted, Database
from dmtutor.methods.association.lazy_list import LazyList


class CountedRule(NamedTuple):
    """X → Y with n(X ∪ Y), n(X) and n(Y)."""

    rule: Rule
    both: int
    left: int
    right: int

    @property
    def confidence(self) -> Fraction:
        return Fraction(self.both, self.left)

    def lift(self, n: int) -> Fraction:
        return Fraction(self.both * n, self.left * self.right)

    def as_result(self, n: int) -> dict[str, Any]:
        """In floats, which are much faster to make by the million."""
        rule, both, left, right = self
        return {
            "if": rule.left,
            "then": rule.right,
            "count": both,
            "support": both / n,
            "confidence": both / left,
            "lift": both * n / (left * right),
        }


class RuleBatch:
    """One rule from each of these sets: its right side is the items at the same `places`."""

    def __init__(
        self, both: Counted, places: tuple[int, ...], left: Ints, count: Callable[[Sets], Ints]
    ) -> None:
        self.both, self.places, self.left, self._count = both, places, left, count

    @classmethod
    def unsplit(cls, sets: Counted, data: Database, frequent: Sequence[Counted]) -> "RuleBatch":
        """X → ∅ for each set X that is in some basket."""

        def count(subsets: Sets) -> Ints:
            level = frequent[subsets.shape[1] - 1]
            places = itemsets.places(subsets, level.sets)
            # A student's frequent sets may lack one of their own subsets.
            return level.counts[places] if (places >= 0).all() else data.count(subsets).counts

        return cls(sets, (), sets.counts, count).where(sets.counts > 0)

    def __len__(self) -> int:
        return len(self.both)

    def where(self, kept: Flags) -> "RuleBatch":
        return RuleBatch(self.both.where(kept), self.places, self.left[kept], self._count)

    def with_an_item_moved(self) -> Iterator["RuleBatch"]:
        """From left to right, and only a later one, so that no rule comes twice. One stays left."""
        k = self.both.sets.shape[1]
        if len(self.places) < k - 1:
            for j in range(max(self.places, default=-1) + 1, k):
                places = (*self.places, j)
                left = self._count(itemsets.drop_items(self.both.sets, *places))
                yield RuleBatch(self.both, places, left, self._count)

    def counts_to_compare(self, minconf: Fraction) -> tuple[Ints, Ints]:
        """n(X ∪ Y) and n(X), wide enough to be multiplied by the terms of this fraction."""
        wide = np.int64 if minconf.denominator < 2**36 else object
        return self.both.counts.astype(wide), self.left.astype(wide)

    def named(self, data: Database, rows: slice) -> Iterator[CountedRule]:
        sets = self.both.sets[rows]
        left, right = itemsets.drop_items(sets, *self.places), sets[:, self.places]
        rules = map(Rule, data.named(left), data.named(right))
        counts = (self.both.counts[rows], self.left[rows], self._count(right))
        return map(CountedRule, rules, *(each.tolist() for each in counts))


def listed(data: Database, batches: Sequence[RuleBatch]) -> LazyList[CountedRule]:
    return LazyList((len(each), partial(each.named, data)) for each in batches)


def by_set(data: Database, batches: Sequence[RuleBatch]) -> list[CountedRule]:
    """In the order in which a student would split the sets."""

    def key(each: CountedRule) -> tuple[int, list[int], int, list[int]]:
        left, right = map(data.codes, each.rule)
        return len(left + right), sorted(left + right), len(right), left

    return sorted(listed(data, batches), key=key)


def by_confidence(batches: Sequence[RuleBatch]) -> Ints:
    """Their places in `listed`: the most confident first, and of those the commonest."""
    both = np.hstack([each.both.counts for each in batches])
    left = np.hstack([each.left for each in batches])
    return np.lexsort([-both, -both / left])
