"""The support, confidence and lift of one rule X → Y."""

from typing import TYPE_CHECKING, Any

from dmtutor.answers.rules import Rule
from dmtutor.core import params, sources
from dmtutor.core.baskets import Baskets
from dmtutor.core.method import Draw, Method, Result
from dmtutor.core.numbers import Number
from dmtutor.core.text import ItemSet, Text
from dmtutor.core.work import Work
from dmtutor.methods.association import _measures, _preparing, _shops
from dmtutor.methods.association._naming import absence, named, read_rule

if TYPE_CHECKING:
    from random import Random


def rule(work: Work, baskets: Baskets, rule: tuple[str, ...], **options: Any) -> Result:
    data = _preparing.prepared(work, baskets, **options)
    left, right = read_rule(" ".join(rule), data.baskets)
    asked = Rule(named(left, data.baskets.items), named(right, data.baskets.items))
    n = data.n
    with work.section("Counts"):
        work.say(
            "The rule X → Y has X = {x} and Y = {y}. n(S) is the number of baskets that hold "
            "every item of S, and n = {n} is the number of all baskets.",
            x=asked.left,
            y=asked.right,
            n=n,
        )
        if any(name.startswith("!") for name in (*asked.left, *asked.right)):
            work.say("This is a dissociation rule: an item after ! must be missing.")
        count_if = _measures.counted(work, "count_if", data, left)
        count_then = _measures.counted(work, "count_then", data, right)
        with work.quiet(not left):  # it would repeat the right side's count
            count = _measures.counted(work, "count", data, tuple(sorted(left + right)))
    with work.section("Support"):
        work.say("Support is the share of all baskets that hold both sides.")
        support = _measures.support_step(work, ("support",), asked, "n(X ∪ Y)", count, n)
        work.convention(
            "the problem sheet calls the count itself, {count}, the support.", count=count
        )
    with work.section("Confidence"):
        work.say("Confidence is the share of the baskets with X that also hold Y.")
        counts = (count, count_if, count_then)
        confidence = _measures.confidence_step(work, ("confidence",), asked, counts, n)
        if not left:
            work.say("With an empty left side, that is the support of Y.")
    with work.section("Lift"):
        work.say(
            "Lift (improvement, zlepšení) compares the confidence with the share of all baskets "
            "that hold Y. It is the same as p(X ∪ Y)/(p(X)·p(Y))."
        )
        lift = _measures.lift_step(work, ("lift",), asked, confidence, counts, n)
        _conclude(work, asked, support, confidence, lift)
        if lift is not None and confidence is not None and lift < 1 and work.writing:
            _offer_negation(work, asked, 1 - confidence, (1 - confidence) * n / (n - count_then))
    return {
        "count": count,
        "count_if": count_if,
        "count_then": count_then,
        "support": support,
        "confidence": confidence,
        "lift": lift,
    }


def _conclude(
    work: Work, rule: Rule, support: Number, confidence: Number | None, lift: Number | None
) -> None:
    if confidence is None:
        template = "No basket holds {x}, so {rule} has support 0, and no confidence or lift."
    elif lift is None:
        template = "No basket holds {y}, so {rule} has support 0, confidence 0 and no lift."
    else:
        template = (
            "{rule} has support {support:both}, confidence {confidence:both} and lift {lift:both}"
        )
        template += ": its two sides occur together {how}." if rule.left else "."
    how = _measures.dependence(lift or 0)
    numbers = {"support": support, "confidence": confidence, "lift": lift}
    work.conclude(template, rule=rule, x=rule.left, y=rule.right, how=how, **numbers)


def _offer_negation(work: Work, rule: Rule, confidence: Number, lift: Number) -> None:
    if len(rule.right) == 1:
        (item,) = rule.right
        negated = Rule(rule.left, ItemSet([item[1:] if item[0] == "!" else absence(item)]))
        work.aside(
            "With a lift under 1, the opposite conclusion has a lift over 1: {rule} has "
            "confidence {confidence:both} and lift {lift:both}.",
            rule=negated,
            confidence=confidence,
            lift=lift,
        )


def draw(setting: _shops.Setting, rng: "Random", level: int) -> Draw:
    shop = setting(rng, level)
    items = shop.pick(rng, 3 if level > 1 and setting is _shops.plain else 2)
    cut = rng.randint(1, len(items) - 1)
    asked = Rule(ItemSet(items[:cut]), ItemSet(items[cut:]))
    return Draw(
        Text("{story} The rule is {rule}.", story=shop.story, rule=asked),
        {**shop.given, "rule": str(asked)},
        lambda result: (
            1 < result["count"] < result["count_if"] != result["count_then"]
            and max(result["count_if"], result["count_then"]) * result["support"] < result["count"]
        ),
    )


METHOD = Method(
    "rule",
    "An association rule",
    rule,
    (
        sources.BASKETS,
        params.argument(
            "rule",
            str,
            'In quotes, as "A1,A2 -> A4". The left side may be empty. !A3 or ~A3 is an absence.',
            many=True,
        ),
        *_preparing.options(climb="all"),
    ),
    example='table3 "A1,A2 -> A4"',
    final=("support", "confidence", "lift"),
    trail=("n", "count_if", "count_then", "count"),
    mistakes=(*_measures.JUDGING, *_measures.COUNTING, _preparing.STEPS_AS_WINDOWS),
    draws=_shops.in_every_setting(draw),
)
