# mypy: ignore-errors
# OLD
"""The co-occurrence table, and the support, confidence and lift of every pair of items."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

import numpy as np

from dmtutor.answers.number import COUNT
from dmtutor.answers.rules import Rule, Rules
from dmtutor.answers.subset import Subset
from dmtutor.core import params, sources
from dmtutor.core.baskets import Baskets
from dmtutor.core.compare import highest
from dmtutor.core.errors import InputError
from dmtutor.core.method import Draw, Method, Result
from dmtutor.core.numbers import Number
from dmtutor.core.steps import Mistake, Quantity
from dmtutor.core.text import ItemSet, Text, plain
from dmtutor.core.work import Work
from dmtutor.methods.association import _measures, _preparing, _sets, _shops
from dmtutor.methods.association._counting import Tally
from dmtutor.methods.association._naming import read_itemset
from dmtutor.methods.association._pairs import (
    Pair,
    Table,
    confidences_of,
    lifts_of,
    pair_of,
    rule_of,
    supports_of,
)

if TYPE_CHECKING:
    from random import Random

_ALL_ITEMS, _COMMONEST, _MOST_ITEMS = 12, 10, 30
_MOST_TIES = 4

TABLE = Quantity(
    "",
    "What is the co-occurrence table of {items}, row by row, with each item's own count on the "
    "diagonal?",
    "Each cell counts the baskets that hold both the item of its row and that of its column.",
    COUNT,
    rule="Go through the baskets, and tick each item and each pair in it. The table is symmetric.",
    working="{a} is in {count:basket|baskets}, and {both} of those hold {b}. Go on likewise.",
)
BEST = Quantity(
    "",
    "Which rule with one item on each side has the highest confidence?",
    "Every pair gives two rules, and their confidences differ unless the items are equally common.",
    rule="conf(X → Y) = n(X ∪ Y)/n(X): divide each cell by the diagonal cell of its row.",
    working="Compare {scores}.",
)
STRONGEST = Quantity(
    "",
    "Which pair of items has the highest lift?",
    "The commonest pair need not be the most surprising one.",
    rule="lift = n·n(X ∪ Y)/(n(X)·n(Y)), which is the same in both directions.",
    working="Compare {scores}.",
)
ALONE = Mistake(
    "diagonal-alone",
    "counting on the diagonal only the baskets with that item and nothing else",
    "The diagonal counts every basket that holds the item.",
)
COMMONEST = Mistake(
    "commonest-pair",
    "choosing the pair that is in most baskets",
    "Common items meet often by chance alone. Divide by how common each one is.",
)


def cooccurrence(
    work: Work, baskets: Baskets, items: str | None, top: int | None, **options: Any
) -> Result:
    baskets, n = _preparing.prepared(work, baskets, **options)
    tally = work.once(Tally, baskets)
    with work.section("The co-occurrence table"):
        codes = _chosen(work, baskets, tally, items, top)
        names = [baskets.items[code] for code in codes]
        table = _table(work, baskets, tally, codes, n)
    supports = supports_of(work, names, table, n)
    confidences = confidences_of(work, names, table, n)
    lifts = lifts_of(work, names, table, confidences, n)
    among = "" if len(names) == len(baskets.items) else f" among these {len(names)} items"
    best = strongest = None
    with work.section("What stands out"):
        if any(table[i][j] for i, j in supports):
            best = _best_rule(work, names, confidences, lifts, among)
            strongest = _strongest_pair(work, names, table, lifts, among)
        else:
            work.conclude("No two items occur together{among}.", among=among)
    return {
        "items": names,
        "counts": table,
        "support": _by_name(names, supports),
        "confidence": _by_name(names, confidences),
        "lift": _by_name(names, lifts),
        "best": best and {"if": best.left, "then": best.right},
        "strongest": strongest,
    }


def _by_name(names: Sequence[str], values: dict[Pair, Any]) -> dict[str, dict[str, Any]]:
    nested: dict[str, dict[str, Any]] = {}
    for (i, j), value in values.items():
        nested.setdefault(names[i], {})[names[j]] = value
    return nested


def _chosen(
    work: Work, baskets: Baskets, tally: Tally, items: str | None, top: int | None
) -> list[int]:
    m = len(baskets.items)
    if items is None:
        size = top or (m if m <= _ALL_ITEMS else _COMMONEST)
        codes = sorted(np.argsort(-tally.singles, kind="stable")[:size].tolist())
        if size < m:
            template = "These are the {size} commonest of {m} items. --top or --items picks others."
            work.aside(template, size=size, m=m)
    elif top is not None:
        raise InputError("Both --items and --top are given. Leave one out.")
    else:
        conditions = read_itemset(items, baskets)
        if any(each.absent for each in conditions):
            raise InputError("--items names an absence. Add its item to --absent too.")
        codes = [each.code for each in conditions]
    if not 2 <= len(codes) <= _MOST_ITEMS:
        raise InputError(
            f"A co-occurrence table takes 2 to {_MOST_ITEMS} items, but this one would have "
            f"{len(codes)}. For one item use support, and for many use apriori."
        )
    return codes


def _table(work: Work, baskets: Baskets, tally: Tally, codes: list[int], n: int) -> Table:
    names = [baskets.items[code] for code in codes]
    counts = np.diag(tally.singles[codes])
    pairs = _sets.joined(np.array(codes, np.int32)[:, None], by_prefix=True)
    counts[np.triu_indices(len(codes), 1)] = tally.counts(pairs)
    counts += np.triu(counts, 1).T

    def with_lone_items() -> Any:
        lone = np.bincount(baskets.rows)[baskets.rows] == 1
        diagonal = np.bincount(baskets.codes[lone], minlength=len(baskets.items))[codes]
        return plain(counts + np.diag(diagonal - counts.diagonal()))

    def with_repeats() -> Any:
        times = np.array([_measures.times(baskets, code) for code in codes])
        return plain(counts + np.diag(times.sum(axis=1) - counts.diagonal()))

    true = plain(counts)
    fields = {"items": names, "a": names[0], "b": names[1], "count": true[0][0], "both": true[0][1]}
    slips = {ALONE: with_lone_items, _measures.TWICE: with_repeats}
    table: Table = _measures.count_step(
        work, "counts", TABLE, true, n, instead=slips, labels=[names, names], **fields
    )
    work.say(
        "A cell counts the baskets, out of n = {n}, that hold both its row's item and its "
        "column's. So the table is symmetric, and its diagonal has each item's own count.",
        n=n,
    )
    work.table(["", *names], [[name, *row] for name, row in zip(names, true, strict=True)])
    return table


def _defined(scores: dict[Pair, Number | None]) -> dict[Pair, Number]:
    return {pair: score for pair, score in scores.items() if score is not None}


def _best_rule(
    work: Work,
    names: list[str],
    confidences: dict[Pair, Number | None],
    lifts: dict[Pair, Number | None],
    among: str,
) -> Rule:
    scores = _defined(confidences)
    tied = work.decide(highest(scores, scores.__getitem__))
    first, *others = (rule_of(names, *each) for each in tied)
    listed = [Text("{x} for {rule}", x=x, rule=rule_of(names, *at)) for at, x in scores.items()]
    kind = Rules(names, single=True)
    slip = {_measures.REVERSED: Rule(first.right, first.left)}
    best: Rule = work.step("best", BEST, first, kind=kind, ties=others, instead=slip, scores=listed)
    lift = lifts[min(tied[0]), max(tied[0])]
    work.conclude(
        "The highest confidence{among} is {x:both}, for {rules}.{warning}",
        among=among,
        x=scores[tied[0]],
        rules=_some([first, *others]),
        warning=Text(" Yet the lift of {rule} is {x}: no better than guessing.", rule=first, x=lift)
        if lift is not None and lift <= 1
        else "",
    )
    return best


def _strongest_pair(
    work: Work, names: list[str], table: Table, lifts: dict[Pair, Number | None], among: str
) -> ItemSet:
    scores = _defined(lifts)
    tied = work.decide(highest(scores, scores.__getitem__))
    first, *others = (pair_of(names, *each) for each in tied)
    listed = [Text("{x} for {pair}", x=x, pair=pair_of(names, *at)) for at, x in scores.items()]
    slip = {COMMONEST: pair_of(names, *max(scores, key=lambda at: table[at[0]][at[1]]))}
    strongest: ItemSet = work.step(
        "strongest", STRONGEST, first, kind=Subset(names), ties=others, instead=slip, scores=listed
    )
    work.conclude(
        "The highest lift{among} is {x:both}, for {pairs}. {who} occur together {how}.",
        among=among,
        x=scores[tied[0]],
        pairs=_some([first, *others]),
        who="The items of each pair" if others else "The two items",
        how=_measures.dependence(scores[tied[0]]),
    )
    return strongest


def _some(tied: list[Any]) -> list[Any]:
    return tied if len(tied) <= _MOST_TIES else [*tied[:2], f"{len(tied) - 2} more"]


def draw(setting: _shops.Setting, rng: "Random", level: int) -> Draw:
    """Three items, or four at the top level, of which no two are equally common."""
    if setting is _shops.plain:
        shop = _shops.shop_of(rng, 3 + (level == 3), rng.choice((5, 6, 8)) if level == 1 else 10)
    else:
        shop = _shops.with_absence_added(setting(rng, level))

    def keep(result: Result) -> bool:
        own = [row[i] for i, row in enumerate(result["counts"])]
        lifts = [x for row in result["lift"].values() for x in row.values()]
        return len(set(own)) > 2 and 1 not in lifts and max(lifts) > 1 and min(own) > 1

    return Draw(shop.story, shop.given, keep)


METHOD = Method(
    "cooccurrence",
    "The co-occurrence table",
    cooccurrence,
    (
        sources.BASKETS,
        params.option("items", str, "The items of the table, as A,B,C. Default: all, if few."),
        params.option("top", params.whole(2, _MOST_ITEMS), "Take so many of the commonest items."),
        *_preparing.options(climb="1"),
    ),
    example="table3",
    final=("counts", "best", "strongest"),
    trail=("n", "confidence.*.*", "lift.*.*"),
    mistakes=(
        ALONE,
        COMMONEST,
        *_measures.JUDGING,
        _measures.TWICE,
        _measures.SHARE_FOR_COUNT,
        _measures.COUNT_FOR_SHARE,
        _preparing.STEPS_AS_WINDOWS,
    ),
    draws=_shops.in_every_setting(draw),
)
