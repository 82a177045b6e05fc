# mypy: ignore-errors
# OLD
"""One level of Apriori: join, prune, count, and keep what is frequent."""

from collections.abc import Sequence
from itertools import combinations
from typing import Any, NamedTuple

import numpy as np

from dmtutor.answers.family import Level
from dmtutor.answers.number import COUNT
from dmtutor.core.dataset import Ints
from dmtutor.core.errors import InputError
from dmtutor.core.steps import Mistake, Quantity
from dmtutor.core.text import ItemSet, plain
from dmtutor.core.work import Work
from dmtutor.methods.association import _sets
from dmtutor.methods.association._counting import Tally, TooMuchCounting
from dmtutor.methods.association._listing import MOST_LISTED, listing
from dmtutor.methods.association._measures import count_step
from dmtutor.methods.association._sets import Sets

MOST_FREQUENT = 500_000
MOST_CANDIDATES = 5_000_000
_MOST_CELLS = 25_000_000
_MOST_COUNTS = 30
_MOST_REPEATED = 12

JOINED = Quantity(
    "",
    "Level {k}: which sets of {k} items does the join give, before pruning?",
    "A larger set can be frequent only if it is put together from frequent ones.",
    rule="Take the union of every two frequent sets of the level below that differ in one item.",
    working="Join among {smaller}.",
)
PRUNED = Quantity(
    "",
    "Level {k}: which of the joined sets are pruned without being counted?",
    "Every subset of a frequent set is frequent.",
    rule="Prune a set if leaving out one of its items gives a set that is not frequent.",
    working="Test the subsets of {joined} against {smaller}.",
)
CANDIDATES = PRUNED._replace(ask="Level {k}: which candidates of {k} items are left after pruning?")
COUNTS = Quantity(
    "",
    "Level {k}: how many baskets hold {sets}{order}?",
    "A basket counts for a set if it holds all of it, whatever else is in it.",
    COUNT,
    rule="Go through the baskets once, and add a tick to each candidate that the basket holds.",
    working="The first, {first}, is in {count:basket|baskets}. Count any others likewise.",
)
FREQUENT = Quantity(
    "",
    "Level {k}: which sets of {k:item|items} are frequent?",
    "Compare the count of each candidate with the minimum support.",
    rule="A set is frequent if its count is at least the minimum. Equal is enough.",
    working="Keep those with a count of {least} or more: {counted}.",
)

STRICT = Mistake(
    "strict-threshold",
    "using > where the threshold needs ≥",
    "A value equal to the minimum is enough.",
)
NO_PRUNING = Mistake(
    "pruning-skipped",
    "skipping the pruning",
    "A joined set with a subset that is not frequent is dropped before it is counted.",
)
PREFIX_JOIN = Mistake(
    "prefix-join",
    "joining only the sets that agree in all but their last item",
    "The course joins any two that differ in one item. After pruning, both ways agree.",
    convention=True,
    at=("level.*.joined", "level.*.pruned"),
)


class Found(NamedTuple):
    """The frequent sets of one size, and the candidates that failed."""

    sets: Sets
    counts: Ints
    failed: Sets
    failed_counts: Ints


class Search:
    def __init__(self, work: Work, tally: Tally, items: Sequence[str], n: int) -> None:
        self.work, self.tally, self.items, self.n = work, tally, items, n

    def levels(self, least: int, exceeding: int) -> list[Found]:
        """`least` is the lowest count that reaches the threshold, and `exceeding` over it."""
        work = self.work
        found: list[Found] = []
        while not found or len(found[-1].sets) > 1:
            k = len(found) + 1
            with work.section("Level {k}: sets of {k:item|items}", k=k):
                if found:
                    candidates = self._candidates(found[-1].sets)
                else:
                    candidates = _sets.singletons(len(self.items))
                    work.say("Every item is a candidate.")
                if not len(candidates):
                    work.say("No candidate is left to count, so the search ends.")
                    break
                found.append(self._frequent(candidates, least, exceeding))
                if sum(len(each.sets) for each in found) > MOST_FREQUENT:
                    raise too_many(f"over {MOST_FREQUENT:,} frequent sets")
                if len(found[-1].sets) < 2:
                    work.say("A join needs two frequent sets, so the search ends.")
        return found

    def counts(self, sets: Sets) -> Ints:
        label = f"Counting sets of {sets.shape[1]}"
        try:
            return self.tally.counts(sets, lambda done: self.work.progress(label, done, len(sets)))
        except TooMuchCounting:
            raise too_many(f"{len(sets):,} candidates to count in {self.n:,} baskets") from None

    def _candidates(self, smaller: Sets) -> Sets:
        work, k = self.work, smaller.shape[1] + 1
        size = int(_sets.later_in_run(smaller[:, :-1]).sum())
        if size > MOST_CANDIDATES or size * k > _MOST_CELLS:
            raise too_many(f"{size:,} sets of {k} items to test")
        if max(size, len(smaller)) <= MOST_LISTED:
            return self._candidates_listed(smaller)
        joined = _sets.joined(smaller, by_prefix=True)
        # The two sets that were joined are known to be frequent.
        kept = joined[~_sets.lacks_a_subset(joined, smaller, range(k - 2))] if k > 2 else joined
        work.say(
            "Every two of the {before} frequent items make a candidate, which gives {joined}."
            if k == 2
            else "Joining the sets that differ only in their last item gives {joined:set|sets}. "
            "Pruning those with a subset that is not frequent leaves {kept}, as it would after "
            "joining every two sets that differ in one item.",
            before=len(smaller),
            joined=len(joined),
            kept=len(kept),
        )
        return kept

    def _candidates_listed(self, smaller: Sets) -> Sets:
        work, k = self.work, smaller.shape[1] + 1
        fields: dict[str, Any] = {"smaller": self._named(smaller)}
        by_prefix = _sets.joined(smaller, by_prefix=True)
        joined = by_prefix if work.makes(PREFIX_JOIN) else _sets.joined(smaller, by_prefix=False)
        joined = self._step("joined", JOINED, joined, **fields)
        fields["joined"] = self._named(joined)
        lacking = _sets.lacks_a_subset(joined, smaller, range(k))
        pruned = joined[:0] if work.makes(NO_PRUNING) else joined[lacking]
        pruned = self._step("pruned", PRUNED, pruned, **fields)
        kept = joined if work.makes(NO_PRUNING) else joined[_sets.places(joined, pruned) < 0]
        if work.writing:
            _explain_join(work, k, fields["joined"], fields["smaller"], len(by_prefix))
        return self._step("candidates", CANDIDATES, kept, **fields)

    def _frequent(self, candidates: Sets, least: int, exceeding: int) -> Found:
        work = self.work
        counts = self.counts(candidates)
        if len(candidates) <= _MOST_COUNTS:
            counts = self._counts_step(candidates, counts)
        passed = counts >= (exceeding if work.makes(STRICT) else least)
        sets = candidates[passed]
        if len(candidates) <= MOST_LISTED or (work.full and work.writing):
            rows = list(zip(self._named(candidates), counts.tolist(), passed.tolist(), strict=True))
            listing(work, ["candidate", "count", f"≥ {least}?"], rows)
        else:
            work.say(
                "Of {all} candidates, {n} {n:?has|have} a count of {least} or more.",
                all=len(candidates),
                n=len(sets),
                least=least,
            )
        if len(sets) <= MOST_LISTED:
            pairs = zip(self._named(candidates[:_MOST_COUNTS]), counts.tolist(), strict=False)
            counted = ", ".join(f"{each} {count}" for each, count in pairs)
            counted += " and so on" * (len(candidates) > _MOST_COUNTS)
            given = self._step("frequent", FREQUENT, sets, least=least, counted=counted)
            if len(sets) <= _MOST_REPEATED:
                work.say("Frequent: {sets}.", sets=self._named(sets))
            if given is not sets:
                passed = _sets.places(candidates, given) >= 0
                return Found(given, self.counts(given), candidates[~passed], counts[~passed])
        return Found(sets, counts[passed], candidates[~passed], counts[~passed])

    def _counts_step(self, candidates: Sets, counts: Ints) -> Ints:
        k, sets = candidates.shape[1], self._named(candidates)
        fields = {"k": k, "sets": sets, "first": sets[0], "count": int(counts[0])}
        order = ", in this order" * (len(sets) > 1)
        key = ("level", k, "counts")
        given = count_step(
            self.work, key, COUNTS, plain(counts), self.n, labels=[sets], order=order, **fields
        )
        return np.array([int(count) for count in given], np.intp)

    def _step(self, name: str, quantity: Quantity, sets: Sets, **fields: Any) -> Sets:
        k, value = sets.shape[1], self._named(sets)
        kind = Level(self.items, k)
        given = self.work.step(("level", k, name), quantity, value, kind=kind, k=k, **fields)
        return sets if given is value else _sets.coded(given, self.items, k)

    def _named(self, sets: Sets) -> list[ItemSet]:
        return _sets.itemsets(sets, self.items)


def too_many(what: str) -> InputError:
    return InputError(f"That threshold gives {what}, which is past the limit. Raise --minsup.")


def _explain_join(
    work: Work, k: int, joined: list[ItemSet], smaller: list[ItemSet], by_prefix: int
) -> None:
    if k == 2:
        work.say(
            "Join: every two frequent items make a pair. Nothing is pruned, since both items of "
            "each pair are frequent."
        )
        return
    if not joined:
        work.say("Join: no two frequent sets of level {j} share {n:item|items}.", j=k - 1, n=k - 2)
        return
    work.say(
        "Join: unite every two frequent sets of level {j} that share {n:item|items}. "
        "Prune: drop a union, uncounted, if one of its subsets of {j} items is not frequent.",
        j=k - 1,
        n=k - 2,
    )
    known = set(smaller)

    def row(union: ItemSet) -> list[Any]:
        subsets = [ItemSet(each) for each in combinations(union, k - 1)]
        first, second, *_ = (each for each in subsets if each in known)
        missing = next((each for each in subsets if each not in known), None)
        verdict = f"yes: {missing} is not frequent" if missing else "no"
        return [union, f"{first} ∪ {second}", verdict]

    listing(work, ["joined", "from", "pruned?"], joined, row)
    if by_prefix < len(joined):
        work.convention(
            "the course's join. Many books join only sets that differ in their last item, which "
            "gives {n:set|sets} here and the same candidates after pruning.",
            n=by_prefix,
        )
