# mypy: ignore-errors
# OLD
"""The rules that the frequent sets give, and which of them are confident enough."""

from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from typing import Any, NamedTuple

import numpy as np

from dmtutor.answers.number import COUNT
from dmtutor.answers.rules import Rule, Rules
from dmtutor.core.dataset import Ints
from dmtutor.core.errors import InputError
from dmtutor.core.formula import var
from dmtutor.core.numbers import Number
from dmtutor.core.steps import Mistake, Quantity
from dmtutor.core.text import Text
from dmtutor.methods.association import _sets
from dmtutor.methods.association._levels import STRICT, Found, Search
from dmtutor.methods.association._listing import MOST_ASKED, MOST_LISTED, listing
from dmtutor.methods.association._measures import LIFT_FOR_CONFIDENCE, REVERSED
from dmtutor.methods.association._sets import Flags, Lazy, Sets

MOST_RULES = 1_000_000
_MOST_DIAGNOSED = 2000
_BEST_SHOWN = 20

RULES = Quantity(
    "",
    "Which rules from the frequent sets, with neither side empty, have a confidence of at least "
    "{minconf}?",
    "Split each frequent set of two or more items into a left and a right side, in every way.",
    rule="conf(X → Y) = n(X ∪ Y)/n(X). Keep the rule if that is at least the minimum.",
    working="Split {sets}, and divide the count of the whole set by that of the left side.",
)
HOW_MANY = RULES._replace(ask="How many rules have a confidence of at least {minconf}?", kind=COUNT)
ONE_CONCLUSION = Mistake(
    "one-item-conclusions",
    "trying only rules with one item on the right",
    "The right side may hold several items too.",
)
MISTAKES = (REVERSED, LIFT_FOR_CONFIDENCE, ONE_CONCLUSION)


class Scored(NamedTuple):
    rule: Rule
    both: int
    left: int
    right: int

    @property
    def confidence(self) -> Fraction:
        return Fraction(self.both, self.left)

    def lift(self, n: int) -> Fraction:
        return Fraction(self.both * n, self.left * self.right)


class _Split(NamedTuple):
    """Rules from sets of one size, whose right side is the items at the same places in each."""

    sets: Sets
    places: tuple[int, ...]
    rows: Ints
    both: Ints
    left: Ints


class _Miner:
    def __init__(self, search: Search, levels: Sequence[Found]) -> None:
        self._search, self._levels = search, levels

    def splits(self, minconf: Fraction) -> list[_Split]:
        found, size = [], 0
        for level in self._levels[1:]:
            self._search.work.progress("Finding rules", level.sets.shape[1], len(self._levels) + 1)
            for split in self._grown(level, (), np.flatnonzero(level.counts), minconf):
                found.append(split)
                if (size := size + len(split.rows)) > MOST_RULES:
                    raise InputError(
                        f"There are over {MOST_RULES:,} rules, which is the limit. "
                        "Raise --minconf or --minsup."
                    )
        return found

    def _grown(
        self, level: Found, places: tuple[int, ...], rows: Ints, minconf: Fraction
    ) -> Iterator[_Split]:
        """Moving an item to the right side never raises the confidence, so failures end here."""
        k = level.sets.shape[1]
        if len(places) == k - 1:
            return
        sets, both = level.sets[rows], level.counts[rows]
        for j in range(places[-1] + 1 if places else 0, k):
            right = (*places, j)
            left = self._counts(sets[:, [i for i in range(k) if i not in right]])
            if (kept := _reaches(both, left, minconf)).any():
                yield _Split(level.sets, right, rows[kept], both[kept], left[kept])
                yield from self._grown(level, right, rows[kept], minconf)

    def _counts(self, sets: Sets) -> Ints:
        level = self._levels[sets.shape[1] - 1]
        places = _sets.places(sets, level.sets)
        # A student's frequent sets may lack one of their own subsets.
        return level.counts[places] if (places >= 0).all() else self._search.counts(sets)

    def listed(self, splits: Sequence[_Split]) -> Lazy[Scored]:
        def part(split: _Split) -> tuple[int, Callable[[slice], Iterator[Scored]]]:
            def entries(some: slice) -> Iterator[Scored]:
                sets, items = split.sets[split.rows[some]], self._search.items
                left, right = np.delete(sets, split.places, axis=1), sets[:, split.places]
                rules = map(Rule, _sets.itemsets(left, items), _sets.itemsets(right, items))
                counts = (split.both[some], split.left[some], self._counts(right))
                return map(Scored, rules, *(each.tolist() for each in counts))

            return len(split.rows), entries

        return Lazy(map(part, splits))


def _reaches(both: Ints, left: Ints, minconf: Fraction) -> Flags:
    """both/left ≥ minconf, in whole numbers."""
    kind = np.int64 if minconf.denominator < 2**36 else object
    reached = both.astype(kind) * minconf.denominator >= left.astype(kind) * minconf.numerator
    return np.asarray(reached, np.bool_)


def strong_rules(search: Search, levels: Sequence[Found], minconf: Number) -> Lazy[Scored]:
    work, miner = search.work, _Miner(search, levels)
    splits = miner.splits(Fraction(minconf))
    strong = miner.listed(splits)
    few = sorted(strong, key=_by_set(search.items)) if len(strong) <= MOST_LISTED else None
    in_order = strong if few is None else Lazy([(len(few), few.__getitem__)])
    possible = sum(len(level.sets) * (2 ** level.sets.shape[1] - 2) for level in levels)

    def every() -> Lazy[Scored]:
        return miner.listed(miner.splits(Fraction(0)))

    with work.section("Rules"):
        slips = _slips(every, minconf, search.n) if possible <= _MOST_DIAGNOSED else {}
        _ask(search, levels, in_order, minconf, slips)
        if work.writing and possible:
            work.say(
                "Each frequent set is split into a left side X and a right side Y, neither empty. "
                "That gives {n} rules, each with conf = n(X ∪ Y)/n(X) and lift = conf/(n(Y)/n).",
                n=possible,
            )
            if possible <= MOST_LISTED:
                _show(search, sorted(every(), key=_by_set(search.items)), minconf)
            elif strong:
                _show_best(search, strong, splits, minconf)
        if not possible:
            work.conclude("No frequent set has two items, so there are no rules.")
        else:
            work.conclude(
                "{n:rule has|rules have} a confidence of at least {minconf}{rules}.",
                n=len(strong),
                minconf=minconf,
                rules=": " + "; ".join(str(each.rule) for each in in_order)
                if 0 < len(strong) <= _BEST_SHOWN
                else "",
            )
    return in_order


def _ask(
    search: Search,
    levels: Sequence[Found],
    strong: Lazy[Scored],
    minconf: Number,
    slips: dict[Mistake, Any],
) -> None:
    larger = _sets.family([level.sets for level in levels[1:]], search.items)
    sets = list(larger) if 0 < len(larger) <= MOST_LISTED else "each such set"
    search.work.step("rule_count", HOW_MANY, len(strong), minconf=minconf, sets=sets)
    if len(strong) <= MOST_ASKED:
        rules, kind = strong.mapped(lambda each: each.rule).settled(), Rules(search.items)
        search.work.step(
            "rules", RULES, rules, kind=kind, instead=slips, minconf=minconf, sets=sets
        )


def _slips(every: Callable[[], Lazy[Scored]], minconf: Number, n: int) -> dict[Mistake, Any]:
    def those(test: Callable[[Scored], bool]) -> Callable[[], list[Rule]]:
        return lambda: [each.rule for each in every() if test(each)]

    return {
        STRICT: those(lambda each: each.confidence > minconf),
        REVERSED: those(lambda each: Fraction(each.both, each.right) >= minconf),
        LIFT_FOR_CONFIDENCE: those(lambda each: each.lift(n) >= minconf),
        ONE_CONCLUSION: those(lambda e: e.confidence >= minconf and len(e.rule.right) == 1),
    }


def _by_set(items: Sequence[str]) -> Callable[[Scored], Any]:
    codes = {item: code for code, item in enumerate(items)}

    def key(each: Scored) -> Any:
        left, right = ([codes[item] for item in side] for side in each.rule)
        return len(left + right), sorted(left + right), len(right), left

    return key


def _show(search: Search, rules: Sequence[Scored], minconf: Number) -> None:
    def row(each: Scored) -> list[Any]:
        confidence = var("n(X ∪ Y)", each.both) / var("n(X)", each.left)
        return [each.rule, confidence, each.confidence >= minconf, each.lift(search.n)]

    listing(search.work, ["rule", "confidence", Text("≥ {c}?", c=minconf), "lift"], rules, row)


def _show_best(
    search: Search, strong: Lazy[Scored], splits: Sequence[_Split], minconf: Number
) -> None:
    both = np.hstack([split.both for split in splits])
    order = np.lexsort([-both, -both / np.hstack([split.left for split in splits])])
    if search.work.full or len(strong) <= MOST_LISTED:
        search.work.say("These reach the minimum, the most confident first.")
        rules = list(strong)
        _show(search, [rules[i] for i in order.tolist()], minconf)
    else:
        _show(search, [strong[i] for i in order[:_BEST_SHOWN].tolist()], minconf)
        search.work.aside("Only the {n} most confident are shown. --full shows all.", n=_BEST_SHOWN)
