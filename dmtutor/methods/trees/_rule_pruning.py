# mypy: ignore-errors
# OLD
"""Rule post-pruning: conditions are dropped while a lower bound on the accuracy does not fall."""

from typing import Any, NamedTuple

import numpy as np

from dmtutor.answers.choice import Choice
from dmtutor.answers.number import COUNT, Real
from dmtutor.core.blocks import Items
from dmtutor.core.dataset import Dataset, Query
from dmtutor.core.errors import InputError
from dmtutor.core.formula import Expr, named, sqrt, var
from dmtutor.core.method import Result
from dmtutor.core.steps import Mistake, Quantity
from dmtutor.core.text import Text
from dmtutor.core.work import Work
from dmtutor.methods.trees import _reading
from dmtutor.methods.trees._grown import Grown
from dmtutor.methods.trees._levels import TIE
from dmtutor.methods.trees._predicting import branch_taken, described
from dmtutor.methods.trees._rules import Rows, Rule, rules_of
from dmtutor.methods.trees._thresholds import tied_best

Z = 1.96
NONE = "none"
_RULES_SHOWN, _RULES_STEPPED, _RULES_IN_FULL, _MOST_LISTED = 10, 25, 500, 30
_MOST_CONDITIONS = 20
"""Of a rule that is worked step by step."""
_MOST_WORK = 4 * 10**11
"""Conditions tried times rows, with an allowance for each try. It is about half a minute."""

ESTIMATE = Quantity(
    "Est({name})",
    "What is the pessimistic accuracy of the rule “{rule}”, with z = 1.96?",
    "Count the training rows that the rule covers, and the share of them that it gets right.",
    Real(high=1),
)
DROP = Quantity(
    "",
    "Which condition is dropped from “{rule}”? Name it, or say none.",
    "Work out the pessimistic accuracy without each condition in turn, on all training rows.",
    rule="Drop the condition whose loss gives the best estimate, unless that is below the rule's.",
    working="The rule has {now}. Without each condition it has {scores}.",
)
PREDICTION = Quantity(
    "",
    "Which class do the pruned rules give a case with {case}?",
    "Sort the pruned rules by their estimates, the highest first.",
    rule="The first rule that the case meets decides. If it meets none, the majority class does.",
    working="The sorted rules are {rules}.",
)
RULES_LEFT = Quantity(
    "",
    "How many different rules are left after pruning?",
    "Prune each leaf's rule by itself. Two may end up the same.",
    COUNT,
    rule="Count the pruned rules, with duplicates counted once.",
    working="The tree gave {before:rule|rules}. Take off those that became the same as another.",
)

OBSERVED = Mistake(
    "observed-accuracy",
    "taking the accuracy on the training rows as it is",
    "Take 1.96 standard deviations off it.",
    at=("rule.**",),
)
NO_ROOT = Mistake(
    "no-root",
    "leaving out the square root",
    "p·(1 − p)/n is the variance. The bound needs the standard deviation.",
    at=("rule.**",),
)
UPPER = Mistake(
    "upper-bound",
    "adding the margin to the accuracy",
    "The estimate is pessimistic, so the margin is taken off.",
    at=("rule.**",),
)


class Scored(NamedTuple):
    rule: Rule
    n: int
    right: int
    estimate: float
    number: int = 0
    """Of the tree's rule that it comes from."""


def _parts(n: Any, right: Any) -> tuple[Expr, Expr]:
    """The accuracy and its variance."""
    p = named("p", var("right", right) / var("n", n))
    return p, p * (1 - p) / var("n", n)


def estimate(n: Any, right: Any) -> Expr:
    p, variance = _parts(n, right)
    return p - Z * sqrt(variance)


def prune_rules(work: Work, tree: Grown, validation: Dataset | None, query: Query | None) -> Result:
    data, rules = tree.data, rules_of(tree)
    if sum(len(rule.conditions) ** 2 for rule in rules) * (data.n + 20_000) > _MOST_WORK:
        raise InputError(
            f"The tree's {len(rules):,} rules are too many or too long to prune one by one. "
            "Use fewer --columns, or prune --by reduced-error."
        )
    _state_rule(work, tree, len(rules))
    rows, pruned, unshown = work.once(Rows, data), [], len(rules)
    shown = _RULES_IN_FULL if work.full else _RULES_SHOWN if data.n <= _MOST_LISTED else 3
    for r, rule in enumerate(rules):
        if (
            r < max(shown, _RULES_STEPPED * data.hand_sized)
            and len(rule.conditions) <= _MOST_CONDITIONS
        ):
            with work.quiet(r >= shown), work.section("Rule {r}", r=r + 1):
                pruned.append(_worked(work, rows, rule, r + 1))
            unshown -= r < shown
        else:
            pruned.append(_shortened(rows, rule))
            work.progress("Pruning the rules", r, len(rules))
    if unshown:
        work.aside("The pruning of {n:rule|rules} is left out. It goes the same way.", n=unshown)
    distinct: dict[Any, Scored] = {}
    for r, each in enumerate(pruned, 1):
        if each.n:
            same = (frozenset(each.rule.conditions), each.rule.label)
            distinct.setdefault(same, each._replace(number=r))
    ranked = sorted(distinct.values(), key=lambda scored: -round(scored.estimate, 12))
    result = _summed_up(work, tree, ranked, rules, validation)
    return {**result, "prediction": None if query is None else _classify(work, tree, ranked, query)}


def _state_rule(work: Work, tree: Grown, count: int) -> None:
    with work.section("Rule post-pruning"):
        work.say(
            "Each leaf that a row reaches gives a rule, {count} in all. A rule that covers n "
            "training rows, a share p of them rightly, has the pessimistic accuracy "
            "Est = p − 1.96·√(p·(1 − p)/n). Conditions are dropped as long as that does not fall.",
            count=count,
        )
        work.convention(
            "courses differ in the details. Here the condition whose loss gives the best estimate "
            "goes first, and each rule is counted on all training rows."
        )
        if not all(column.known.all() for column in tree.data.attributes):
            work.say("A row with no value of an attribute meets no condition on it.")


def _shortened(rows: Rows, rule: Rule) -> Scored:
    while True:
        counts = rows.counts(rule)
        *shorter, now = estimate(*np.array(counts).T).value().tolist()
        if not shorter or (top := max(shorter)) < now - TIE:
            return Scored(rule, *counts[-1], now)
        rule = rule.without(next(i for i, x in enumerate(shorter) if x >= top - TIE))


def _worked(work: Work, rows: Rows, rule: Rule, r: int) -> Scored:
    data, counts = rows.data, rows.counts(rule)
    template = "{rule}. It covers {n:row|rows}, {right} of them rightly."
    work.say(template, rule=rule.text(data), n=counts[-1][0], right=counts[-1][1])
    now = _estimate_step(work, ("rule", r, "estimate"), "rule", rule.text(data), *counts[-1])
    for turn in range(1, len(rule.conditions) + 1):
        names = [condition.text for condition in rule.conditions]
        with work.quiet():
            shorter = [
                _estimate_step(
                    work,
                    ("rule", r, turn, "without", name),
                    "shorter rule",
                    rule.without(i).text(data),
                    *counts[i],
                )
                for i, name in enumerate(names)
            ]
        table = [
            [name, *counts[i], estimate(max(counts[i][0], 1), counts[i][1])]
            for i, name in enumerate(names)
        ]
        work.table(["without", "n", "right", "Est"], table)
        i = _dropped(work, ("rule", r, turn, "drop"), rule.text(data), names, shorter, now)
        if i is None:
            break
        rule, now = rule.without(i), shorter[i]
        counts = rows.counts(rule)
    return Scored(rule, *counts[-1], float(now))


def _estimate_step(work: Work, key: Any, name: str, rule: Text, n: int, right: int) -> Any:
    n = max(n, 1)  # Only rows with missing values reached its leaf, so it scores 0.
    p, variance = _parts(n, right)
    slips = {OBSERVED: p, NO_ROOT: p - Z * variance, UPPER: p + Z * sqrt(variance)}
    return work.step(key, ESTIMATE, estimate(n, right), instead=slips, name=name, rule=rule)


def _dropped(
    work: Work, key: Any, rule: Text, names: list[str], shorter: list[Any], now: Any
) -> int | None:
    falls = max(shorter) < now - TIE
    best, *ties = [NONE] if falls else [names[i] for i in tied_best(np.array(shorter, float))]
    scores = [Text("{x} ({name})", x=x, name=name) for name, x in zip(names, shorter, strict=True)]
    kind = Choice([*names, NONE])
    name = work.step(key, DROP, best, kind=kind, ties=ties, rule=rule, now=now, scores=scores)
    if name == NONE:
        work.say("Each loss takes the estimate below {now}, so the rule stays as it is.", now=now)
        return None
    i = names.index(name)
    template = "Without {name} the estimate is {x}, which is not below {now}, so it is dropped."
    work.say(template, name=name, x=shorter[i], now=now)
    return i


def _summed_up(
    work: Work, tree: Grown, ranked: list[Scored], full: list[Rule], validation: Dataset | None
) -> Result:
    data, before, fallback = tree.data, len(full), Rule((), int(tree.label[0]))
    rules = [*(scored.rule for scored in ranked), fallback]
    with work.section("The pruned rules"):
        work.say("Duplicates go, and the rest are sorted by estimate. The first match classifies.")
        listed = ranked if work.full else ranked[: _MOST_LISTED if data.hand_sized else 8]
        lines = [
            Text(
                "{rule} (Est {x}, {s} of {n})",
                rule=s.rule.text(data),
                x=s.estimate,
                s=s.right,
                n=s.n,
            )
            for s in listed
        ]
        work.add(Items(lines, [f"{i + 1}." for i in range(len(lines))]))
        if left_out := len(ranked) - len(listed):
            work.aside("{n:more rule is|more rules are} left out. --full shows all.", n=left_out)
        work.say("A case that meets none gets the majority class, {c}.", c=tree.class_name(0))
        count = work.step("count", RULES_LEFT, len(ranked), before=before)
        work.conclude(
            "Pruning turns the tree's {before:rule|rules} into {count}. The list gets {wrong} "
            "of the {n:training row|training rows} wrong.",
            count=count,
            before=before,
            wrong=work.once(Rows, data).errors(rules) if work.writing else None,
            n=data.n,
        )
        if validation and work.writing:
            template = "It gets {wrong} of the {n:validation row|validation rows} wrong."
            work.conclude(template, wrong=Rows(validation).errors(rules), n=validation.n)
    labels = data.target.labels
    found = [
        {
            "if": [c.text for c in s.rule.conditions],
            "then": labels[s.rule.label],
            "estimate": s.estimate,
            "from": s.number,
            "dropped": [
                c.text for c in full[s.number - 1].conditions if c not in s.rule.conditions
            ],
        }
        for s in ranked
    ]
    return {"count": count, "rules": found, "default": tree.class_name(0)}


def _classify(work: Work, tree: Grown, ranked: list[Scored], query: Query) -> str:
    data, labels = tree.data, tree.data.target.labels

    def meets(rule: Rule) -> bool:
        return all(
            branch_taken(data.attributes[c.attribute], c.test, query) == c.branch
            for c in rule.conditions
        )

    met = [scored for scored in ranked if meets(scored.rule)]
    tied = [labels[s.rule.label] for s in met if s.estimate >= met[0].estimate - TIE]
    best, *ties = dict.fromkeys(tied or _reading.majority(tree, 0))
    fields: dict[str, Any] = {"case": described(query)}
    fields["rules"] = [Text("“{r}”", r=s.rule.text(data)) for s in ranked[: _MOST_LISTED + 1]]
    name: str = work.step("prediction", PREDICTION, best, kind=Choice(labels), ties=ties, **fields)
    with work.section("Classifying the case"):
        if met:
            work.say("The first rule that it meets is rule {r}.", r=ranked.index(met[0]) + 1)
        else:
            work.say("It meets no rule, so it gets the majority class.")
        work.conclude(
            "For {case} the rules predict {c} = {p}.", c=data.target.name, p=name, **fields
        )
    return name
