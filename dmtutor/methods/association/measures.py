"""Count, support, confidence and lift, with the ways in which they are got wrong."""

from fractions import Fraction
from typing import Any, NamedTuple, TypeVar

import numpy as np

from dmtutor.answers.number import COUNT, NON_NEGATIVE, PROBABILITY, Real
from dmtutor.answers.rules import Rule
from dmtutor.core.baskets import Baskets
from dmtutor.core.catalogue import Catalogue
from dmtutor.core.compare import above, close
from dmtutor.core.dataset import Ints
from dmtutor.core.formula import Expr, var
from dmtutor.core.numbers import Number
from dmtutor.core.steps import Instead, Quantity
from dmtutor.core.text import ItemSet, Text
from dmtutor.core.work import StepKey, Work
from dmtutor.methods.association.conditions import Conditions, is_absence, named
from dmtutor.methods.association.listing import MOST_BASKETS
from dmtutor.methods.association.preparing import Prepared

words = Catalogue(__file__)
T = TypeVar("T")


class RuleCounts(NamedTuple):
    """For a rule X → Y: n(X ∪ Y), n(X), n(Y), and the number of all baskets."""

    both: int
    left: int
    right: int
    n: int

    def symbols(self) -> tuple[Expr, ...]:
        return tuple(map(var, ("n(X ∪ Y)", "n(X)", "n(Y)", "n"), self))

    def shares(self) -> tuple[Expr, ...]:
        return tuple(var("p", Fraction(count, self.n)) for count in self[:3])


def support(work: Work, key: StepKey, of: ItemSet | Rule, count: Expr, n: int) -> Number:
    return work.step(key, SUPPORT, count / var("n", n), instead={COUNT_FOR_SHARE: count}, what=of)


def confidence(work: Work, key: StepKey, rule: Rule, counts: RuleCounts) -> Number | None:
    if not counts.left:
        work.step(key, NO_CONFIDENCE, None, rule=rule)
        work.say(words("no-confidence"))
        return None
    both, left, right, n = counts.symbols()
    p_both, p_left, _ = counts.shares()
    slips = {
        REVERSED: both / right,
        LIFT_FOR_CONFIDENCE: both / left / (right / n),
        SUPPORT_FOR_CONFIDENCE: both / n,
    }
    routes = [p_both / p_left]
    return work.step(key, CONFIDENCE, both / left, instead=slips, routes=routes, rule=rule)


def lift(
    work: Work, key: StepKey, rule: Rule, counts: RuleCounts, confidence: Number | None
) -> Number | None:
    if confidence is None or not counts.right:
        side = "X" if confidence is None else "Y"
        work.step(key, NO_LIFT, None, rule=rule, side=side)
        work.say(words("no-lift", side=side))
        return None
    conf, (_, _, right, n) = var("conf(X → Y)", confidence), counts.symbols()
    p_both, p_left, p_right = counts.shares()
    slips = {CONFIDENCE_FOR_LIFT: conf, LIFT_OF_COUNTS: conf / right}
    routes = [conf / p_right, p_both / (p_left * p_right)]
    return work.step(key, LIFT, conf / (right / n), instead=slips, routes=routes, rule=rule)


def dependence(lift: Number) -> str:
    """The id of what a lift says about how often two sides occur together."""
    return "independent" if close(lift, 1) else "more-often" if above(lift, 1) else "less-often"


def count(work: Work, key: str, data: Prepared, conditions: Conditions) -> int:
    """n(X): the number of baskets that meet all the conditions."""
    baskets = data.baskets
    held = {each: occurrences(baskets, each.code) for each in conditions}
    meets = [times == 0 if each.absent else times > 0 for each, times in held.items()]
    met = np.all([np.ones(baskets.n, np.bool_), *meets], axis=0)

    present = [times for each, times in held.items() if not each.absent]
    slips: Instead = {
        ANY_ITEM: lambda: int(np.any(meets, axis=0).sum()),
        NOTHING_ELSE: lambda: int((met & (occurrences(baskets) == sum(present))).sum()),
        TWICE: lambda: int((met * np.prod(present, axis=0)).sum()),
        PRESENT: lambda: int(np.all(list(held.values()), axis=0).sum()),
    }
    items, found = named(conditions, baskets.items), int(met.sum())
    which = _which_baskets(items, met.nonzero()[0], baskets.n)
    quantity = COUNT_WITH_ABSENCE if any(map(is_absence, items)) else SET_COUNT
    slips = slips if conditions else {}
    given = ask_counts(work, key, quantity, found, data.n, instead=slips, items=items, which=which)
    work.say(words("count", which=which, items=", ".join(items) or "∅", count=found))
    return int(given)


def occurrences(baskets: Baskets, code: int | None = None) -> Ints:
    """How often each basket holds the item or, with None, anything."""
    rows = baskets.rows if code is None else baskets.rows[baskets.codes == code]
    return np.bincount(rows, minlength=baskets.n)


def ask_counts(
    work: Work, key: StepKey, quantity: Quantity[Any], counts: T, n: int, /, **more: Any
) -> T:
    """A count, or tuples of them. As shares they are no longer whole, so the kind changes too."""
    if work.makes(SHARE_FOR_COUNT):
        work.step(key, quantity, _shares(counts, n), kind=PROBABILITY, **more)
        return counts
    given: T = work.step(key, quantity._replace(kind=Real(0, n, whole=True)), counts, **more)
    return given


def _shares(counts: Any, n: int) -> Any:
    return tuple(_shares(c, n) for c in counts) if type(counts) is tuple else Fraction(counts, n)


def _which_baskets(items: ItemSet, rows: Ints, n: int) -> Text:
    if len(rows) in (0, n):
        return words("in-every-basket" if len(rows) else "in-no-basket", items=items)
    shown = rows if len(rows) <= MOST_BASKETS else rows[:5]
    numbers, more = ", ".join(map(str, (shown + 1).tolist())), len(rows) - len(shown)
    id = "in-many-baskets" if more else "in-baskets"
    return words(id, items=items, numbers=numbers, n=len(rows), more=more)


SET_COUNT = words.quantity("count", COUNT)
COUNT_WITH_ABSENCE = words.quantity("count-with-absence", COUNT)
SUPPORT = words.quantity("support", PROBABILITY)
CONFIDENCE = words.quantity("confidence", PROBABILITY)
NO_CONFIDENCE = words.quantity("no-confidence", PROBABILITY)
LIFT = words.quantity("lift", NON_NEGATIVE)
NO_LIFT = words.quantity("no-lift", NON_NEGATIVE)

ANY_ITEM = words.mistake("any-item")
NOTHING_ELSE = words.mistake("nothing-else")
TWICE = words.mistake("counted-twice")
PRESENT = words.mistake("absence-ignored")
SHARE_FOR_COUNT = words.mistake(
    "share-for-count",
    convention=True,
    at=("count", "count_if", "count_then", "counts", "level.*.counts"),
)
COUNT_FOR_SHARE = words.mistake("count-for-share", convention=True, at=("support.**",))
COUNTING_MISTAKES = (ANY_ITEM, NOTHING_ELSE, TWICE, PRESENT, SHARE_FOR_COUNT, COUNT_FOR_SHARE)

REVERSED = words.mistake("confidence-reversed")
LIFT_FOR_CONFIDENCE = words.mistake("lift-for-confidence", at=("confidence.**", "rules"))
SUPPORT_FOR_CONFIDENCE = words.mistake("support-for-confidence", at=("confidence.**",))
CONFIDENCE_FOR_LIFT = words.mistake("confidence-for-lift")
LIFT_OF_COUNTS = words.mistake("lift-of-counts")
RULE_MISTAKES = (
    REVERSED,
    LIFT_FOR_CONFIDENCE,
    SUPPORT_FOR_CONFIDENCE,
    CONFIDENCE_FOR_LIFT,
    LIFT_OF_COUNTS,
)
