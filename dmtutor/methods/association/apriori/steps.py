"""What Apriori asks. Each step takes the true sets, and returns those to go on with."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from typing import Any

import numpy as np

from dmtutor.answers.family import Family
from dmtutor.answers.family import Level as OfOneSize
from dmtutor.answers.number import COUNT
from dmtutor.answers.rules import Rule, Rules
from dmtutor.core import budget
from dmtutor.core.catalogue import Catalogue
from dmtutor.core.compare import above, at_least
from dmtutor.core.numbers import Number
from dmtutor.core.steps import Instead, Quantity
from dmtutor.core.text import ItemSet, plain
from dmtutor.core.work import Work
from dmtutor.kernels import itemsets
from dmtutor.kernels.itemsets import Sets
from dmtutor.methods.association.apriori import limits, show
from dmtutor.methods.association.apriori.levels import Counted, Database, Level
from dmtutor.methods.association.apriori.rules import CountedRule, RuleBatch, by_set, listed
from dmtutor.methods.association.apriori.threshold import Threshold
from dmtutor.methods.association.border import ask_border
from dmtutor.methods.association.lazy_list import LazyList
from dmtutor.methods.association.listing import MOST_LISTED
from dmtutor.methods.association.measures import LIFT_FOR_CONFIDENCE, REVERSED, ask_counts

words = Catalogue(__file__)

_MOST_ASKED = 10_000
"""A longer list is a result, but no step. Scripts check lists that nobody would type."""
_LARGE_BORDER = 2000
"""A larger one is in the result only with --border."""
_MOST_DIAGNOSED = 2000
"""A mistake in the rules has to try every split."""


class LevelSheet:
    """The steps of level k. A join of many sets is summed up, and has none."""

    def __init__(self, work: Work, data: Database, k: int, below: Sequence[Level]) -> None:
        self._work = work.part("level", k, title=show.level_title(k), k=k)
        self._data, self._k = data, k
        self._found = sum(len(level.frequent) for level in below)
        self._smaller = below[-1].frequent.sets if below else data.singles[:0]
        self._by_prefix = itemsets.count_prefix_unions(self._smaller)
        self._is_worked = max(self._by_prefix, len(self._smaller)) <= MOST_LISTED
        limits.check_join(self._by_prefix, k)

    def singles(self, sets: Sets) -> Sets:
        self._work.say(words("every-item"))
        return sets

    def joins_by_prefix(self) -> bool:
        return not self._is_worked or self._work.makes(PREFIX_JOIN)

    def joined(self, sets: Sets) -> Sets:
        if not self._is_worked:
            return sets
        return self._ask("joined", JOINED, sets, smaller=self._data.named(self._smaller))

    def candidates(self, joined: Sets, kept: Sets) -> Sets:
        work = self._work
        if self._is_worked:
            facts = {"joined": self._data.named(joined), "smaller": self._data.named(self._smaller)}
            pruned = joined[:0] if work.makes(NO_PRUNING) else itemsets.without(joined, kept)
            pruned = self._ask("pruned", PRUNED, pruned, **facts)
            kept = joined if work.makes(NO_PRUNING) else itemsets.without(joined, pruned)
            show.join(work, self._k, facts["joined"], facts["smaller"], self._by_prefix)
            kept = self._ask("candidates", CANDIDATES, kept, **facts)
        else:
            show.large_join(work, self._k, len(self._smaller), len(joined), len(kept))
        if not len(kept):
            work.say(words("no-candidate"))
        return kept

    def counts(self, counted: Counted) -> Counted:
        if len(counted) > budget.PAGE:
            return counted
        sets, counts = self._data.named(counted.sets), plain(counted.counts)
        quantity = COUNTS if len(sets) > 1 else ONE_COUNT
        facts = {"labels": [sets], "sets": sets, "first": sets[0], "count": counts[0]}
        given = ask_counts(self._work, "counts", quantity, counts, self._data.n, **facts)
        return Counted(counted.sets, np.array([int(count) for count in given], np.intp))

    def frequent(self, candidates: Counted, frequent: Counted, threshold: Threshold) -> Counted:
        work, data, least = self._work, self._data, threshold.least
        show.counts(work, data, candidates, frequent, least)
        if len(frequent) <= MOST_LISTED:
            counted = show.with_counts(data, candidates)
            given = self._ask("frequent", FREQUENT, frequent.sets, least=least, counted=counted)
            frequent = frequent if given is frequent.sets else data.count(given)
        limits.check_frequent(self._found + len(frequent))
        if len(frequent) < 2:
            work.say(words("nothing-to-join"))
        return frequent

    def _ask(self, key: str, quantity: Quantity[list[ItemSet]], sets: Sets, **facts: Any) -> Sets:
        named, kind = self._data.named(sets), OfOneSize(self._data.items, self._k)
        given = self._work.step(key, quantity, named, kind=kind, **facts)
        return sets if given is named else self._data.coded(given, self._k)


def ask_frequent(
    work: Work, data: Database, levels: Sequence[Level], threshold: Threshold
) -> list[Sets] | None:
    """A student's own sets, if they differ: level by level, up to the first that is empty."""
    frequent = [level.frequent for level in levels]
    given = sets = data.family(frequent).settled()
    facts: dict[str, Any] = {"least": threshold.least, "first": data.named(frequent[0].sets)}
    with work.section(words.section("the-frequent-sets")):
        work.step("frequent_count", FREQUENT_COUNT, len(sets), **facts)
        if len(sets) <= _MOST_ASKED:
            given = work.step("frequent", ALL_FREQUENT, sets, kind=Family(data.items), **facts)
        show.frequent_sets(work, data, frequent, threshold.least)
    if given is sets or set(given) == set(sets):
        return None
    return [data.coded(given, k) for k in range(1, max(map(len, given), default=0) + 2)]


def border(
    work: Work, data: Database, frequent: Sequence[Counted], failed: Sequence[Counted], wanted: bool
) -> Sequence[ItemSet] | None:
    size = sum(map(len, failed))
    with work.section(words.section("the-negative-border")):
        work.say(words("negative-border"))
        if size > _LARGE_BORDER and not wanted:
            work.conclude(words("conclusions.border-on-request", n=size))
            return None
        sets = data.family(failed).settled()
        if size <= _MOST_ASKED:
            ask_border(work, data.items, data.family(frequent).settled(), sets)
        show.border(work, data, frequent, failed)
    return sets


def rules(
    work: Work,
    data: Database,
    frequent: Sequence[Counted],
    strong: Sequence[RuleBatch],
    minconf: Number,
    every: Callable[[], Sequence[RuleBatch]],
) -> LazyList[CountedRule]:
    """`every` gives the rules of any confidence."""
    found = listed(data, strong)
    if len(found) <= MOST_LISTED:
        found = LazyList([(len(found), by_set(data, strong).__getitem__)])
    splits = sum(len(sets) * (2**k - 2) for k, sets in enumerate(frequent, 1))
    larger = data.family(frequent[1:])
    sets = list(larger) if 0 < len(larger) <= MOST_LISTED else words("each-such-set")
    with work.section(words.section("rules")):
        work.step("rule_count", RULE_COUNT, len(found), minconf=minconf, sets=sets)
        if len(found) <= _MOST_ASKED:
            named, kind = found.mapped(lambda each: each.rule).settled(), Rules(data.items)
            slips = _slips(data, every, minconf) if splits <= _MOST_DIAGNOSED else {}
            work.step("rules", RULES, named, kind=kind, instead=slips, minconf=minconf, sets=sets)
        show.rules(work, data, splits, strong, every, minconf)
        show.conclude_rules(work, splits, found, minconf)
    return found


def _slips(data: Database, every: Callable[[], Sequence[RuleBatch]], minconf: Number) -> Instead:
    def those(test: Callable[[CountedRule], bool]) -> Callable[[], list[Rule]]:
        return lambda: [each.rule for each in listed(data, every()) if test(each)]

    return {
        STRICT: those(lambda r: above(r.confidence, minconf)),
        REVERSED: those(lambda r: at_least(Fraction(r.both, r.right), minconf)),
        LIFT_FOR_CONFIDENCE: those(lambda r: at_least(r.lift(data.n), minconf)),
        ONE_CONCLUSION: those(lambda r: at_least(r.confidence, minconf) and len(r.rule.right) == 1),
    }


JOINED = words.quantity("joined", Family(()))
PRUNED = words.quantity("pruned", Family(()))
CANDIDATES = words.quantity("candidates", Family(()))
COUNTS = words.quantity("counts", COUNT.vector)
ONE_COUNT = words.quantity("one-count", COUNT.vector)
FREQUENT = words.quantity("frequent", Family(()))
ALL_FREQUENT = words.quantity("all-frequent", Family(()))
FREQUENT_COUNT = words.quantity("frequent-count", COUNT)
RULES = words.quantity("rules", Rules(()))
RULE_COUNT = words.quantity("rule-count", COUNT)

STRICT = words.mistake("strict-threshold")
NO_PRUNING = words.mistake("pruning-skipped")
PREFIX_JOIN = words.mistake("prefix-join", convention=True, at=("level.*.joined", "level.*.pruned"))
ONE_CONCLUSION = words.mistake("one-item-conclusions")
