# mypy: ignore-errors
# OLD
"""One round of AdaBoost, step by step."""

from fractions import Fraction
from typing import Any, NamedTuple

import numpy as np

from dmtutor.answers.choice import Choice
from dmtutor.answers.number import NON_NEGATIVE, PROBABILITY
from dmtutor.answers.threshold import Threshold
from dmtutor.core.dataset import Dataset, Floats
from dmtutor.core.errors import InputError
from dmtutor.core.formula import Expr, exp, log, number, total_over, var
from dmtutor.core.numbers import Number
from dmtutor.core.steps import Mistake, Quantity
from dmtutor.core.text import Text
from dmtutor.core.work import Work
from dmtutor.methods.trees import _wording
from dmtutor.methods.trees._levels import Bools, Level
from dmtutor.methods.trees._stumps import Family, Stump
from dmtutor.methods.trees._thresholds import chosen_gap, tied_best
from dmtutor.methods.trees._two_decimals import TwoDecimals

MOST_LISTED = 30
_MOST_TABULATED = 6

STUMP = Quantity(
    "",
    "Round {t}: which attribute gives the stump with the least weighted error?",
    "In a stump, each branch says the class that has the most weight there.",
    rule="For each attribute, add the weights of the rows that its best stump gets wrong.",
    working="Compare {errors}.",
)
THRESHOLD = Quantity(
    "",
    "Round {t}: which threshold on {a} has the least weighted error? Give the midpoint.",
    "Sort the rows by the attribute. Each side says the class that has the most weight there.",
    rule="Take the midpoint at which the wrong rows weigh least.",
    working="The midpoints are {points}.",
)
LEAF = Quantity(
    "",
    "Round {t}: which class does the stump on {a} give the branch {branch}?",
    "Rows count by their weights.",
    rule="A branch says the class that has the most weight there.",
    working="The weights are {weights}.",
)
ERROR = Quantity(
    "ε_{t}",
    "Round {t}: what is the weighted error ε of the stump “{stump}”? The weights add up to 1.",
    "Add the present weights of the rows that it gets wrong. In round 1 all are equal.",
    PROBABILITY,
)
ALPHA = Quantity(
    "α_{t}",
    "Round {t}: what is the stump's vote α, in the form with ½ and the natural logarithm?",
    "The smaller a stump's error, the more its vote counts.",
    NON_NEGATIVE,
)
NORMALISER = Quantity(
    "Z_{t}",
    "Round {t}: what is Z, the sum of the weights after they are multiplied by e^α or e^−α?",
    "The wrong rows weigh ε together, and the right ones 1 − ε.",
    NON_NEGATIVE,
)
WEIGHT = Quantity(
    "w′(row {row})",
    "Round {t}: the stump gets row {row} {how}. What is that row's new weight, after normalising?",
    "Wrong rows gain weight and right rows lose it, and then all are scaled to add up to 1.",
    PROBABILITY,
)

UNWEIGHTED = Mistake(
    "error-unweighted",
    "counting the wrong rows as if all weighed the same",
    "Add their present weights.",
)
NO_HALF = Mistake(
    "alpha-unhalved",
    "leaving out the ½, as AdaBoost.M1, Weka and scikit-learn do",
    "Here α has the ½, since both the wrong and the right rows are reweighted.",
    convention=True,
    at=("round.*.alpha",),
)
LOG_2 = Mistake("alpha-log2", "taking the logarithm to base 2", "α has the natural logarithm.")
INVERTED = Mistake(
    "alpha-inverted",
    "turning the fraction in α upside down",
    "1 − ε goes on top, so that a good stump gets a positive vote.",
)
SWAPPED = Mistake(
    "update-swapped",
    "raising the right rows and lowering the wrong ones",
    "The next stump must attend to the rows that this one got wrong, so they get e^α.",
)
UNNORMALISED = Mistake(
    "not-normalised", "leaving the weights unnormalised", "Divide each by their sum, Z."
)
MISTAKES = (UNWEIGHTED, NO_HALF, LOG_2, INVERTED, SWAPPED, UNNORMALISED)


class Round(NamedTuple):
    stump: Stump
    error: Number
    alpha: Number | None
    """None for a stump with no error, which decides alone."""


def _simple(x: float) -> Number:
    """e^α is irrational, but the normalised weights are fractions."""
    near = Fraction(x).limit_denominator(2000)
    return near if near and abs(near - x) < 1e-13 else float(x)


def best_stump(work: Work, root: Level, t: int) -> Stump:
    labels, stumps = root.data.target.labels, {}
    for j, name in enumerate(root.data.names):
        if (family := Family(root, j)).usable:
            stumps[name] = family.stump(family.tied[0])
    if not stumps:
        raise InputError("No attribute has values to split on. Give a table in which they vary.")
    names, errors = list(stumps), {name: _simple(each.error) for name, each in stumps.items()}
    rows = [[stump.text(labels), errors[name]] for name, stump in stumps.items()]
    work.table(["best stump on each attribute", "weighted error"], rows)
    best, *ties = [names[i] for i in tied_best(-np.array(list(errors.values()), float))]
    more: dict[str, Any] = {"kind": Choice(names), "ties": ties, "errors": _wording.listed(errors)}
    stump = stumps[work.step(("round", t, "stump"), STUMP, best, t=t, **more)]
    if stump.column.numeric:
        family = Family(root, stump.test.attribute)
        assert family.cuts
        key, kind = ("round", str(t), "threshold"), Threshold(family.cuts)
        point, name = family.cuts.midpoint, stump.column.name
        stump = family.stump(
            chosen_gap(work, key, THRESHOLD, kind, family.tied, point, t=t, a=name)
        )
    _settle_leaves(work, stump, labels, t)
    work.say(
        "{tied} tie for the least error, and the first is taken: “{stump}”."
        if ties
        else "The least error is that of “{stump}”.",
        tied=[best, *ties],
        stump=stump.text(labels),
    )
    return stump


def _settle_leaves(work: Work, stump: Stump, labels: tuple[str, ...], t: int) -> None:
    branches = stump.branches
    for v in np.flatnonzero(stump.counts.any(axis=1))[:_MOST_TABULATED].tolist():
        best, *ties = [labels[c] for c in tied_best(stump.counts[v])]
        weights = _wording.listed(dict(zip(labels, stump.counts[v].tolist(), strict=True)))
        fields: dict[str, Any] = {"a": stump.column.name, "branch": branches[v], "weights": weights}
        key = ("round", t, "leaf", v + 1)
        name = work.step(key, LEAF, best, kind=Choice(labels), ties=ties, t=t, **fields)
        stump.labels[v] = labels.index(name)


def weighted_error(
    work: Work,
    data: Dataset,
    t: int,
    stump: Stump,
    weights: Floats,
    wrong: Bools,
    rough: TwoDecimals,
) -> Any:
    rows = np.flatnonzero(wrong)
    few = len(rows) <= MOST_LISTED
    if few and len(rows):
        names = [data.row_name(row) for row in rows.tolist()]
        work.say("It gets {n:?row|rows} {names} wrong.", n=len(names), names=names)
    else:
        work.say("It gets {n:row|rows} wrong.", n=len(rows))
    bulk = None if few else float(weights[rows].sum())
    formula = total_over(len(rows), lambda i: var("w_wrong", _simple(weights[rows[i]])), bulk)
    slips = {UNWEIGHTED: var("wrong", len(rows)) / var("n", data.n)}
    text = stump.text(data.target.labels)
    return work.step(
        ("round", t, "error"), ERROR, formula, instead=slips, routes=rough.errors, t=t, stump=text
    )


def vote_of(work: Work, t: int, error: Number, k: int, rough: TwoDecimals) -> Any:
    def vote(odds: Expr, base: str = "ln") -> Expr:
        return log(odds, base) if k <= 2 else log(odds, base) + log(var("K", k) - 1, base)

    half, e = number(1) / 2, var("ε", error)
    odds = (1 - e) / e
    slips = {NO_HALF: vote(odds), LOG_2: half * vote(odds, "log2")}
    slips[INVERTED] = half * vote(e / (1 - e))
    return work.step(
        ("round", t, "alpha"), ALPHA, half * vote(odds), instead=slips, routes=rough.alphas, t=t
    )


def reweighted(
    work: Work,
    data: Dataset,
    t: int,
    done: Round,
    weights: Floats,
    wrong: Bools,
    rough: TwoDecimals,
) -> Floats:
    alpha, error = var("α", done.alpha), var("ε", done.error)
    up, down = exp(alpha), exp(-alpha)
    work.say("Wrong rows are multiplied by exp(α), right rows by exp(−α), and all divided by Z.")
    z = var("Z", work.step(("round", t, "z"), NORMALISER, error * up + (1 - error) * down, t=t))
    new = weights.copy()
    for how, group, factor, other in (("wrong", wrong, up, down), ("right", ~wrong, down, up)):
        row = int(group.argmax())
        w = var("w", _simple(weights[row]))
        swapped = w * other / (error * down + (1 - error) * up)
        slips = {UNNORMALISED: w * factor, SWAPPED: swapped}
        fields: dict[str, Any] = {"t": t, "row": data.row_name(row), "how": how}
        fields["routes"] = rough.new_weights(row)
        value = work.step(("round", t, how), WEIGHT, w * factor / z, instead=slips, **fields)
        new[group] *= float(value) / weights[row] if weights[row] else 0
    if data.n <= MOST_LISTED or work.full:
        verdicts = ("right", "wrong")
        work.table(
            ["row", "stump is", "w", "w′"],
            range(data.n),
            lambda i: [
                data.row_name(i),
                verdicts[int(wrong[i])],
                *(Text("{x:short}", x=_simple(x[i])) for x in (weights, new)),
            ],
        )
    return new
