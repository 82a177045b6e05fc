# mypy: ignore-errors
# OLD
"""Apriori: the frequent sets level by level, their negative border, and their rules."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from math import ceil, floor
from typing import Any, NamedTuple

from dmtutor.answers.family import Family
from dmtutor.answers.number import Real
from dmtutor.core import params, sources
from dmtutor.core.baskets import Baskets
from dmtutor.core.dataset import Ints
from dmtutor.core.errors import InputError
from dmtutor.core.formula import call, var
from dmtutor.core.method import Method, Result
from dmtutor.core.numbers import Number
from dmtutor.core.steps import Mistake, Quantity
from dmtutor.core.text import ItemSet, Text
from dmtutor.core.work import Work
from dmtutor.methods.association import _border, _levels, _preparing, _rules, _sets
from dmtutor.methods.association._apriori_draws import DRAWS
from dmtutor.methods.association._counting import Tally
from dmtutor.methods.association._levels import Found, Search
from dmtutor.methods.association._listing import MOST_ASKED, listing
from dmtutor.methods.association._measures import SHARE_FOR_COUNT
from dmtutor.methods.association._sets import Lazy, Sets

_LARGE_BORDER = 2000
_MOST_NAMED = 30

LEAST = Quantity(
    "least count",
    "How many baskets must hold a set for it to be frequent?",
    "Turn the share into a number of baskets. A count is a whole number.",
    Real(1, whole=True),
)
FREQUENT = Quantity(
    "",
    "Which sets are frequent? List those of every size.",
    "Work upwards from single items. Every subset of a frequent set is frequent.",
    rule="At each level join the frequent sets, prune, count, and keep what reaches the minimum.",
    working="Start with the single items that are in {least:basket|baskets} or more: {first}.",
)
TOTAL = FREQUENT._replace(
    ask="How many sets are frequent, not counting ∅?", kind=Real(0, whole=True)
)
ROUNDED_DOWN = Mistake(
    "threshold-rounded-down",
    "rounding the least count down",
    "That many baskets fall short of the minimum share, so round up.",
)


class Minimum(NamedTuple):
    value: Fraction
    share: bool


def _minimum(text: str) -> Minimum:
    """1 is a count, but 1.0 and 100% are shares."""
    value = Fraction(params.positive(text))
    share = value < 1 or "%" in text or (value == 1 and not text.strip().isdigit())
    if (share and value > 1) or (not share and value.denominator > 1):
        raise InputError(
            f"{text} is neither a count nor a share. Write a whole number, or 0.2 or 20%."
        )
    return Minimum(value, share)


def apriori(
    work: Work,
    baskets: Baskets,
    minsup: Minimum,
    minconf: Number | None,
    border: bool,
    **options: Any,
) -> Result:
    data = _preparing.prepared(work, baskets, **options)
    search = Search(work, work.once(Tally, data.baskets), data.baskets.items, data.n)
    least, exceeding = _threshold(work, minsup, data.n)
    levels = search.levels(least, exceeding)
    levels = _frequent_sets(search, levels, least)
    frequent = _counted([(level.sets, level.counts) for level in levels], search.items)
    result: Result = {
        "frequent": frequent.mapped(lambda each: {"items": each[0], "count": each[1]}).settled(),
        "frequent_count": len(frequent),
        "negative_border": _negative_border(search, levels, border),
    }
    if minconf is not None:
        rules = _rules.strong_rules(search, levels, minconf)
        result["rules"] = rules.mapped(lambda each: _described(each, data.n)).settled()
        result["rule_count"] = len(rules)
    return result


def _described(scored: _rules.Scored, n: int) -> dict[str, Any]:
    rule, both, left, right = scored
    measures = {"support": both / n, "confidence": both / left, "lift": both * n / (left * right)}
    return {"if": rule.left, "then": rule.right, "count": both, **measures}


def _threshold(work: Work, minsup: Minimum, n: int) -> tuple[int, int]:
    """The lowest count that reaches the minimum support, and the lowest that exceeds it."""
    exact = minsup.value * n if minsup.share else minsup.value
    if exact > n:
        raise InputError(
            f"--minsup {exact} is a count, but there {'are' if n > 1 else 'is'} only {n:,} "
            f"basket{'s' * (n > 1)}. Lower it, or add % for a share."
        )
    with work.section("The threshold"):
        if minsup.share:
            work.say(
                "The minimum support is a share, {s:%}, so round up to whole baskets.",
                s=minsup.value,
            )
            product = var("minsup", minsup.value) * var("n", n)
            slip = {ROUNDED_DOWN: call("floor", floor, product)}
            least = int(work.step("least_count", LEAST, call("ceil", ceil, product), instead=slip))
        else:
            least = int(exact)
        work.say(
            "A set is frequent if it is in at least {least} of the {n:basket|baskets}. No set is "
            "in more baskets than any of its subsets, so Apriori builds larger sets only from "
            "frequent smaller ones.",
            least=least,
            n=n,
        )
        work.convention("a value equal to a threshold passes. ∅ is frequent, but is not listed.")
    return max(least, 1), floor(exact) + 1


def _counted(parts: Sequence[tuple[Sets, Ints]], items: Sequence[str]) -> Lazy[tuple[ItemSet, int]]:
    def part(sets: Sets, counts: Ints) -> tuple[int, Callable[[slice], Any]]:
        return len(sets), lambda rows: zip(
            _sets.itemsets(sets[rows], items), counts[rows].tolist(), strict=True
        )

    return Lazy(part(*each) for each in parts)


def _frequent_sets(search: Search, levels: list[Found], least: int) -> list[Found]:
    work, items = search.work, search.items
    sets = _sets.family([level.sets for level in levels], items).settled()
    fields: dict[str, Any] = {"least": least, "first": _sets.itemsets(levels[0].sets, items)}
    with work.section("The frequent sets"):
        work.step("frequent_count", TOTAL, len(sets), **fields)
        given = sets
        if len(sets) <= MOST_ASKED:
            given = work.step("frequent", FREQUENT, sets, kind=Family(items), **fields)
        if sets:
            counted = _counted([(level.sets, level.counts) for level in levels], items)
            rows = counted.mapped(lambda each: (*each, Fraction(each[1], search.n)))
            listing(work, ["set", "count", "support"], rows)
        work.conclude(
            "With a least count of {least}, {n:set is|sets are} frequent besides ∅{sets}.",
            least=least,
            n=len(sets),
            sets=_named(sets),
        )
    return levels if given is sets or set(given) == set(sets) else _levels_of(search, given)


def _named(sets: Sequence[ItemSet]) -> Text | str:
    return Text(": {sets}", sets=list(sets)) if 0 < len(sets) <= _MOST_NAMED else ""


def _levels_of(search: Search, frequent: Sequence[ItemSet]) -> list[Found]:
    """The levels that go with a student's own frequent sets, so that later steps follow them."""
    levels: list[Found] = []
    candidates = _sets.singletons(len(search.items))
    for k in range(1, max(map(len, frequent), default=0) + 2):
        sets = _sets.coded(frequent, search.items, k)
        failed = candidates[_sets.places(candidates, sets) < 0]
        levels.append(Found(sets, search.counts(sets), failed, search.counts(failed)))
        joined = _sets.joined(sets, by_prefix=True)
        candidates = joined[~_sets.lacks_a_subset(joined, sets, range(k + 1))]
    return levels


def _negative_border(search: Search, levels: list[Found], wanted: bool) -> Sequence[ItemSet] | None:
    work, items = search.work, search.items
    frequent = _sets.family([level.sets for level in levels], items).settled()
    lazy = _sets.family([level.failed for level in levels], items)
    with work.section("The negative border"):
        work.say(
            "The negative border holds the sets that are not frequent, although all their proper "
            "subsets are. These are just the candidates that were counted and failed."
        )
        if len(lazy) > _LARGE_BORDER and not wanted:
            work.conclude("The negative border has {n} sets. --border lists them.", n=len(lazy))
            return None
        border = lazy.settled()
        if len(border) <= MOST_ASKED:
            _border.border_step(work, items, frequent, border)
        failed = _counted([(level.failed, level.failed_counts) for level in levels], items)
        if len(frequent) + len(border) <= _border.MOST_NODES and work.writing:
            _draw_tree(
                search, _counted([(each.sets, each.counts) for each in levels], items), failed
            )
        elif border:
            listing(work, ["set", "count"], failed)
        work.conclude(
            "The negative border has {n:set|sets}{sets}."
            if border
            else "The negative border is empty, since every set is frequent.",
            n=len(border),
            sets=_named(border),
        )
    return border


def _draw_tree(
    search: Search, frequent: Sequence[tuple[ItemSet, int]], failed: Sequence[tuple[ItemSet, int]]
) -> None:
    labels = {ItemSet(): f"∅: {search.n}"}
    labels |= {each: f"{each}: {count}" for each, count in frequent}
    labels |= {each: f"{each}: {count}, border" for each, count in failed}
    codes = {item: code for code, item in enumerate(search.items)}
    nodes = sorted(labels, key=lambda each: [codes[item] for item in each])
    search.work.say("In the search tree a child adds one later item. Each set has its count.")
    search.work.add(_border.search_tree(nodes, labels.__getitem__))


METHOD = Method(
    "apriori",
    "Apriori",
    apriori,
    (
        sources.BASKETS,
        params.option(
            "minsup",
            _minimum,
            "The minimum support: a count (4) or a share (0.2, 20%).",
            required=True,
        ),
        params.option("minconf", params.probability, "Also find the rules with this confidence."),
        params.flag("border", "List the negative border even if it is large."),
        *_preparing.options(climb="1"),
    ),
    example="table3 --minsup 4 --minconf 0.6",
    final=("frequent", "negative_border", "rules"),
    trail=(
        "n",
        "least_count",
        "level.*.candidates",
        "level.*.counts",
        "level.*.frequent",
        "frequent_count",
    ),
    mistakes=(
        _levels.STRICT,
        _levels.NO_PRUNING,
        _levels.PREFIX_JOIN,
        ROUNDED_DOWN,
        *_border.MISTAKES,
        *_rules.MISTAKES,
        SHARE_FOR_COUNT,
        _preparing.STEPS_AS_WINDOWS,
    ),
    draws=DRAWS,
)
