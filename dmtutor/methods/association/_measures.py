# mypy: ignore-errors
# OLD
"""Count, support, confidence and lift, with the ways in which they are got wrong."""

from collections.abc import Callable
from fractions import Fraction
from typing import Any

import numpy as np

from dmtutor.answers.number import COUNT, NON_NEGATIVE, PROBABILITY, Real
from dmtutor.answers.rules import Rule
from dmtutor.core.baskets import Baskets
from dmtutor.core.dataset import Ints
from dmtutor.core.formula import Expr, var
from dmtutor.core.numbers import Number
from dmtutor.core.steps import Key, Mistake, Quantity
from dmtutor.core.text import ItemSet
from dmtutor.core.work import Work
from dmtutor.methods.association._naming import Conditions, named
from dmtutor.methods.association._preparing import MOST_SHOWN, Prepared

HOW_MANY = Quantity(
    "",
    "How many baskets hold {items}?",
    "A basket counts if it meets the whole set, whatever else is in it.",
    COUNT,
    rule="Go through the baskets, and tick each one that has every item of the set.{absence}",
    working="{which}",
)
SUPPORT = Quantity(
    "supp({what})",
    "What is the support of {what}, as a share of all baskets?",
    "Support says how common it is to find all these items together.",
    PROBABILITY,
)
CONFIDENCE = Quantity(
    "conf({rule})",
    "What is the confidence of {rule}?",
    "Look only at the baskets to which the rule applies. How often is it right there?",
    PROBABILITY,
)
LIFT = Quantity(
    "lift({rule})",
    "What is the lift of {rule}?",
    "How many times better is the rule than guessing its right side with no condition?",
    NON_NEGATIVE,
)

SHARE_FOR_COUNT = Mistake(
    "share-for-count",
    "giving the support as a share",
    "Give the number of baskets here.",
    convention=True,
    at=("count", "count_if", "count_then", "counts", "level.*.counts"),
)
COUNT_FOR_SHARE = Mistake(
    "count-for-share",
    "giving the support as a count, as the problem sheet does",
    "Give it as a share of all baskets here.",
    convention=True,
    at=("support.**",),
)
ANY_ITEM = Mistake(
    "any-item",
    "counting the baskets that meet any part of the set",
    "A basket counts only if it meets all of it.",
)
NOTHING_ELSE = Mistake(
    "nothing-else",
    "counting only the baskets that hold these items and nothing else",
    "A basket with further items counts too.",
)
TWICE = Mistake(
    "counted-twice",
    "counting a basket again for each time that an item or its group comes in it",
    "Each basket counts once at most.",
)
PRESENT = Mistake(
    "absence-ignored",
    "counting the baskets that hold the item after !",
    "! asks for the baskets without that item.",
)
COUNTING = (ANY_ITEM, NOTHING_ELSE, TWICE, PRESENT, SHARE_FOR_COUNT, COUNT_FOR_SHARE)

REVERSED = Mistake(
    "confidence-reversed",
    "dividing by the count of the right side, which gives the confidence of the reverse rule",
    "Divide by the baskets to which the rule applies: those with its left side.",
)
LIFT_FOR_CONFIDENCE = Mistake(
    "lift-for-confidence",
    "taking the lift for the confidence",
    "Confidence is not divided by the support of the right side.",
    at=("confidence.**", "rules"),
)
SUPPORT_FOR_CONFIDENCE = Mistake(
    "support-for-confidence",
    "dividing by all baskets, which gives the support",
    "Confidence looks only at the baskets with the left side.",
    at=("confidence.**",),
)
CONFIDENCE_FOR_LIFT = Mistake(
    "confidence-for-lift",
    "stopping at the confidence",
    "Lift compares the confidence with how common the right side is anyway.",
)
LIFT_OF_COUNTS = Mistake(
    "lift-of-counts",
    "putting counts where the lift needs shares",
    "Divide each count by the number of baskets first.",
)
JUDGING = (
    REVERSED,
    LIFT_FOR_CONFIDENCE,
    SUPPORT_FOR_CONFIDENCE,
    CONFIDENCE_FOR_LIFT,
    LIFT_OF_COUNTS,
)


def count_step(
    work: Work,
    key: str | tuple[str | int, ...],
    quantity: Quantity,
    counts: Any,
    n: int,
    **more: Any,
) -> Any:
    """A count, or tuples of them. As shares they are no longer whole, so the kind changes too."""
    if work.makes(SHARE_FOR_COUNT):
        work.step(key, quantity, _shares(counts, n), **{**more, "kind": PROBABILITY})
        return counts
    return work.step(key, quantity, counts, kind=Real(0, n, whole=True), **more)


def _shares(counts: Any, n: int) -> Any:
    return tuple(_shares(c, n) for c in counts) if type(counts) is tuple else Fraction(counts, n)


def counted(work: Work, key: str, data: Prepared, conditions: Conditions) -> int:
    """Counts the baskets that meet all the conditions, and says which they are."""
    baskets = data.baskets
    items = named(conditions, baskets.items)
    held = [times(baskets, each.code) for each in conditions]
    meets = [t == 0 if each.absent else t > 0 for t, each in zip(held, conditions, strict=True)]
    met = np.all([np.ones(baskets.n, np.bool_), *meets], axis=0)
    present = [t for t, each in zip(held, conditions, strict=True) if not each.absent]
    slips: dict[Mistake, Callable[[], int]] = {
        ANY_ITEM: lambda: int(np.any(meets, axis=0).sum()),
        NOTHING_ELSE: lambda: int((met & (times(baskets, None) == sum(present))).sum()),
        TWICE: lambda: int((met * np.prod(present, axis=0)).sum()),
        PRESENT: lambda: int(np.all(held, axis=0).sum()),
    }
    count, which = int(met.sum()), _which(baskets, met.nonzero()[0], items)
    absence = " An item after ! must be missing." * any(name[0] == "!" for name in items)
    fields = {"items": items, "which": which, "absence": absence}
    instead = slips if conditions else {}
    given: int = count_step(work, key, HOW_MANY, count, data.n, instead=instead, **fields)
    work.say("{which} So n({items}) = {count}.", count=count, **{**fields, "items": bare(items)})
    return int(given)


def bare(items: ItemSet) -> str:
    return ", ".join(items) or "∅"


def times(baskets: Baskets, code: int | None) -> Ints:
    """How often each basket holds the item or, with None, anything."""
    rows = baskets.rows if code is None else baskets.rows[baskets.codes == code]
    return np.bincount(rows, minlength=baskets.n)


def _which(baskets: Baskets, rows: Ints, items: ItemSet) -> str:
    numbers = [str(row + 1) for row in rows[: MOST_SHOWN + 1].tolist()]
    if not items or len(rows) in (0, baskets.n):
        return f"{'Every' if len(rows) else 'No'} basket holds {items}."
    if len(numbers) > MOST_SHOWN:
        return f"{items} is in baskets {', '.join(numbers[:5])} and {len(rows) - 5} more."
    return f"{items} is in basket{'s' * (len(rows) > 1)} {', '.join(numbers)}."


def support_step(work: Work, key: Key, what: Any, symbol: str, count: int, n: int) -> Number:
    held = var(symbol, count)
    instead = {COUNT_FOR_SHARE: held}
    support: Number = work.step(key, SUPPORT, held / var("n", n), instead=instead, what=what)
    return support


def confidence_step(
    work: Work, key: Key, rule: Rule, counts: tuple[int, int, int], n: int
) -> Number | None:
    """`counts` are those of both sides, the left and the right."""
    both, left, right = var("n(X ∪ Y)", counts[0]), var("n(X)", counts[1]), var("n(Y)", counts[2])
    if not counts[1]:
        _undefined(work, key, CONFIDENCE, rule, "conf = n(X ∪ Y)/n(X)", "n(X) = 0")
        return None
    instead: dict[Mistake, Expr] = {
        REVERSED: both / right,
        LIFT_FOR_CONFIDENCE: both / left / (right / var("n", n)),
        SUPPORT_FOR_CONFIDENCE: both / var("n", n),
    }
    routes = [_share(counts[0], n) / _share(counts[1], n)]
    confidence: Number = work.step(
        key, CONFIDENCE, both / left, instead=instead, routes=routes, rule=rule
    )
    return confidence


def lift_step(
    work: Work,
    key: Key,
    rule: Rule,
    confidence: Number | None,
    counts: tuple[int, int, int],
    n: int,
) -> Number | None:
    count_then = counts[2]
    if confidence is None or not count_then:
        why = "n(X) = 0" if confidence is None else "n(Y) = 0"
        _undefined(work, key, LIFT, rule, "lift = conf(X → Y)/(n(Y)/n)", why)
        return None
    conf, right = var("conf(X → Y)", confidence), var("n(Y)", count_then)
    instead = {CONFIDENCE_FOR_LIFT: conf, LIFT_OF_COUNTS: conf / right}
    p_both, p_left, p_right = (_share(count, n) for count in counts)
    routes = [conf / p_right, p_both / (p_left * p_right)]
    formula = conf / (right / var("n", n))
    lift: Number = work.step(key, LIFT, formula, instead=instead, routes=routes, rule=rule)
    return lift


def _share(count: int, n: int) -> Expr:
    return var("p", Fraction(count, n))


def _undefined(work: Work, key: Key, quantity: Quantity, rule: Rule, how: str, why: str) -> None:
    worded = quantity._replace(symbol="", rule=how, working=f"Here {why}.")
    work.step(key, worded, None, rule=rule)
    work.say("{how} is undefined, since {why}.", how=how, why=why)


def dependence(lift: Number) -> str:
    """Completes "they occur together …"."""
    if lift == 1:
        return "exactly as often as if they were independent"
    return f"{'more' if lift > 1 else 'less'} often than if they were independent"
