"""The co-occurrence table, and the support, confidence and lift of every pair of items.

Cell (X, Y) is n(X ∪ Y), the number of baskets that hold both. So the diagonal has n(X), and

    supp = n(X ∪ Y)/n        conf(X → Y) = n(X ∪ Y)/n(X)        lift = conf(X → Y)/(n(Y)/n)

Confidence has a direction. Support and lift are the same both ways.
"""

from collections.abc import Mapping
from itertools import combinations, permutations
from typing import Any

import numpy as np

from dmtutor.answers.number import COUNT
from dmtutor.answers.rules import Rule, Rules
from dmtutor.answers.subset import Subset
from dmtutor.core import params, sources
from dmtutor.core.baskets import Baskets
from dmtutor.core.catalogue import Catalogue
from dmtutor.core.compare import highest
from dmtutor.core.dataset import Ints
from dmtutor.core.errors import InputError
from dmtutor.core.formula import var
from dmtutor.core.method import Method, Result
from dmtutor.core.numbers import Number
from dmtutor.core.text import ItemSet, plain
from dmtutor.core.work import Work
from dmtutor.kernels.basket_bits import Tally
from dmtutor.kernels.itemsets import prefix_unions
from dmtutor.methods.association import measures
from dmtutor.methods.association.conditions import read_itemset
from dmtutor.methods.association.cooccurrence import show
from dmtutor.methods.association.measures import RuleCounts
from dmtutor.methods.association.preparing import (
    STEPS_AS_WINDOWS,
    Prepared,
    basket_options,
    prepared,
)

words = Catalogue(__file__)

Pair = tuple[str, str]
Scores = Mapping[Pair, Number | None]
_ALL_ITEMS, _COMMONEST, _MOST_ITEMS = 12, 10, 30


def cooccurrence(
    work: Work, baskets: Baskets, items: str | None, top: int | None, **options: Any
) -> Result:
    data = prepared(work, baskets, **options)
    with work.section(words.section("the-co-occurrence-table")):
        codes = chosen_items(work, data.baskets, items, top)
        names = [data.baskets.items[code] for code in codes]
        table = count_pairs(work, data, codes, names)
    n = {(x, y): table[i][j] for i, x in enumerate(names) for j, y in enumerate(names)}
    counts = {(x, y): RuleCounts(n[x, y], n[x, x], n[y, y], data.n) for x, y in n}
    pairs, rules = list(combinations(names, 2)), list(permutations(names, 2))

    with work.quiet():
        supports = {
            p: measures.support(work, ("support", *p), ItemSet(p), var("n(X ∪ Y)", n[p]), data.n)
            for p in pairs
        }
        confidences = {
            p: measures.confidence(work, ("confidence", *p), _rule(p), counts[p]) for p in rules
        }
        lifts = {
            p: measures.lift(work, ("lift", *p), _rule(p), counts[p], confidences[p]) for p in pairs
        }
    show.measures(work, pairs, list(map(_rule, rules)))

    best = strongest = None
    among = len(names) if len(names) < len(data.baskets.items) else None
    with work.section(words.section("what-stands-out")):
        if any(n[pair] for pair in pairs):
            best = most_confident(work, names, confidences, lifts, among)
            strongest = highest_lift(work, names, lifts, n, among)
        else:
            show.never_together(work, among)
    return {
        "items": names,
        "counts": table,
        "support": _nested(supports),
        "confidence": _nested(confidences),
        "lift": _nested(lifts),
        "best": best and {"if": best.left, "then": best.right},
        "strongest": strongest,
    }


def count_pairs(
    work: Work, data: Prepared, codes: list[int], names: list[str]
) -> tuple[tuple[int, ...], ...]:
    baskets, tally = data.baskets, work.once(Tally, data.baskets)
    pairs = np.zeros((len(codes), len(codes)), np.intp)
    singles = np.array(codes, np.int32)[:, None]
    pairs[np.triu_indices(len(codes), 1)] = tally.counts(prefix_unions(singles))

    def with_diagonal(own: Ints | list[int]) -> tuple[tuple[int, ...], ...]:
        return tuple(plain(pairs + pairs.T + np.diag(own)))

    def alone() -> Ints:
        is_alone = measures.occurrences(baskets)[baskets.rows] == 1
        return np.bincount(baskets.codes[is_alone], minlength=len(baskets.items))[codes]

    true = with_diagonal(tally.counts(singles))
    slips = {
        ALONE: lambda: with_diagonal(alone()),
        measures.TWICE: lambda: with_diagonal([(baskets.codes == c).sum() for c in codes]),
    }
    facts = show.first_cells(names, true)
    given = measures.ask_counts(work, "counts", TABLE, true, data.n, instead=slips, **facts)
    show.table(work, names, true, data.n)
    return given


def most_confident(
    work: Work, names: list[str], confidences: Scores, lifts: Scores, among: int | None
) -> Rule:
    scores = {_rule(pair): x for pair, x in confidences.items() if x is not None}
    first, *ties = tied = work.decide(highest(scores))
    kind, slip = Rules(names, single=True), {measures.REVERSED: Rule(first.right, first.left)}
    best: Rule = work.step(
        "best",
        BEST,
        first,
        kind=kind,
        ties=ties,
        instead=slip,
        ranked=scores,
        scores=show.scores(scores),
    )
    x, y = first.left + first.right
    show.most_confident(work, tied, scores[first], lifts.get((x, y), lifts.get((y, x))), among)
    return best


def highest_lift(
    work: Work, names: list[str], lifts: Scores, n: Mapping[Any, int], among: int | None
) -> ItemSet:
    scores = {ItemSet(pair): x for pair, x in lifts.items() if x is not None}
    first, *ties = tied = work.decide(highest(scores))
    kind, slip = Subset(names), {COMMONEST: max(scores, key=n.__getitem__)}
    strongest = work.step(
        "strongest",
        STRONGEST,
        first,
        kind=kind,
        ties=ties,
        instead=slip,
        ranked=scores,
        scores=show.scores(scores),
    )
    show.highest_lift(work, tied, scores[first], among)
    return strongest


def chosen_items(work: Work, baskets: Baskets, items: str | None, top: int | None) -> list[int]:
    """The codes of those named, or else of the commonest."""
    m = len(baskets.items)
    if items is None:
        size = top or (m if m <= _ALL_ITEMS else _COMMONEST)
        by_count = np.argsort(-work.once(Tally, baskets).singles, kind="stable")
        codes = sorted(by_count[:size].tolist())
        if size < m:
            work.aside(words("commonest-items", size=size, m=m))
    elif top is not None:
        raise InputError(words("errors.items-and-top"))
    else:
        conditions = read_itemset(items, baskets)
        if any(each.absent for each in conditions):
            raise InputError(words("errors.absence"))
        codes = [each.code for each in conditions]
    if not 2 <= len(codes) <= _MOST_ITEMS:
        raise InputError(words("errors.size", most=_MOST_ITEMS, m=len(codes)))
    return codes


def _rule(pair: Pair) -> Rule:
    return Rule(ItemSet(pair[:1]), ItemSet(pair[1:]))


def _nested(scores: Scores) -> dict[str, dict[str, Number | None]]:
    nested: dict[str, dict[str, Number | None]] = {}
    for (x, y), score in scores.items():
        nested.setdefault(x, {})[y] = score
    return nested


TABLE = words.quantity("table", COUNT.matrix)
BEST = words.quantity("best", Rules(()))
STRONGEST = words.quantity("strongest", Subset(()))

ALONE = words.mistake("diagonal-alone")
COMMONEST = words.mistake("commonest-pair")

METHOD = Method(
    "cooccurrence",
    words("title"),
    cooccurrence,
    (
        sources.BASKETS,
        params.option("items", str, words("options.items")),
        params.option("top", params.whole(2, _MOST_ITEMS), words("options.top")),
        *basket_options(climb="1"),
    ),
    example="table3",
    final=("counts", "best", "strongest"),
    trail=("n", "confidence.*.*", "lift.*.*"),
    mistakes=(
        *(ALONE, COMMONEST, *measures.RULE_MISTAKES),
        *(measures.TWICE, measures.SHARE_FOR_COUNT, measures.COUNT_FOR_SHARE, STEPS_AS_WINDOWS),
    ),
)
