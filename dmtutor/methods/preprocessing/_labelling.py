# mypy: ignore-errors
# OLD
"""KEX labels each value with the class that it points to, or with “?”."""

from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from itertools import islice, product
from typing import Any, NamedTuple

import numpy as np

from dmtutor.answers.choice import Choice
from dmtutor.answers.number import NON_NEGATIVE, PROBABILITY
from dmtutor.core.blocks import Equation
from dmtutor.core.compare import highest
from dmtutor.core.dataset import Ints
from dmtutor.core.formula import Expr, cells, named, total, var
from dmtutor.core.numbers import Number, Vector
from dmtutor.core.steps import Mistake, Quantity
from dmtutor.core.text import Text, plain
from dmtutor.core.work import Work
from dmtutor.kernels.distributions import chi2_critical

UNDECIDED = "?"
WORKED_VALUES = 60
"""The labels of more values than this are found all at once, and are no steps."""
_SHOWN_FORMULAS, _MOST_LABELLINGS = 6, 64

PRIORS = Quantity(
    "P(t)",
    "What are the prior probabilities of {classes}, in that order?",
    "Count the classes over all the rows.",
    PROBABILITY,
)
CHI2 = Quantity(
    "χ^2({v})",
    "What is χ² for the class counts of {a} = {v} against the priors?",
    "If the value said nothing about the class, its rows would be divided as the priors are.",
    NON_NEGATIVE,
)
LABEL = Quantity(
    "",
    "Which label does {a} = {v} get: a class, or ?",
    "A value earns a class only if its rows clearly point to one.",
    rule="A value with one class gets that class. Otherwise it gets its most frequent class if "
    "χ² is above the critical value, and ? if not.",
    working="The counts of {classes} are {counts}{test}.",
)

EVEN = Mistake(
    "even-priors",
    "expecting equally many rows in each class",
    "The expected counts follow the priors of the whole table.",
)
BY_OBSERVED = Mistake(
    "divided-by-observed",
    "dividing by the observed count",
    "Each squared difference is divided by the expected count.",
)
UNTESTED = Mistake(
    "majority-untested",
    "taking the most frequent class without the test",
    "A mixed value gets a class only if χ² is above the critical value.",
)
PURE_TESTED = Mistake(
    "pure-tested",
    "testing a value that has only one class",
    "Such a value needs no test, however few rows it has.",
)
MISTAKES = (EVEN, BY_OBSERVED, UNTESTED, PURE_TESTED)


class Values(NamedTuple):
    attribute: str
    name: Callable[[int], str]
    counts: Ints
    """By value and class."""
    classes: tuple[str, ...]


class Labelled(NamedTuple):
    labels: list[str]
    tied: dict[int, list[str]]
    """The right labels of each value whose most frequent classes tie."""
    priors: Vector


def misfit(counts: Sequence[Any], priors: Vector, by_observed: bool = False) -> Expr:
    """χ² of class counts against the priors. Each count may be an array of many values' counts."""
    return total(misfit_terms(counts, priors, by_observed))


def misfit_terms(counts: Sequence[Any], priors: Vector, by_observed: bool = False) -> list[Expr]:
    n = sum(counts)
    pairs = [(var("n_t", x), var("e_t", n * p)) for x, p in zip(counts, priors, strict=True)]
    return [(seen - e) ** 2 / (seen if by_observed else e) for seen, e in pairs]


def labelled(work: Work, values: Values, alpha: Number) -> Labelled:
    counts, classes = values.counts, values.classes
    sizes = plain(counts.sum(axis=0))
    shares = cells(named("n_t/n", var("n_t", size) / sum(sizes)) for size in sizes)
    priors = work.step("priors", PRIORS, shares, labels=[classes], classes=list(classes))
    critical = chi2_critical(alpha, max(len(classes) - 1, 1))
    _explain(work, len(classes), alpha, critical)
    tied: dict[int, list[str]] = {}
    if len(counts) <= WORKED_VALUES:
        statistics = _statistics(work, values, priors)
        labels = []
        for i, statistic in enumerate(statistics):
            label, tied[i] = _label(work, values, i, priors, statistic, critical)
            labels.append(label)
    else:
        found = misfit(list(counts.T), tuple(map(float, priors))).value()
        pure = (counts > 0).sum(axis=1) == 1
        codes = np.where(pure | (found > critical), counts.argmax(axis=1), len(classes))
        labels = np.array([*classes, UNDECIDED], object)[codes].tolist()
        statistics = np.where(pure, np.array(None), found).tolist()
        work.add(Equation(Text("χ^2"), misfit(sizes, priors)))

    def row(i: int) -> list[Any]:
        statistic = "" if statistics[i] is None else statistics[i]
        return [values.name(i), *counts[i].tolist(), statistic, labels[i]]

    work.table([values.attribute, *classes, "χ²", "label"], range(len(counts)), row)
    tied = {i: options for i, options in tied.items() if len(options) > 1}
    if tied:
        names = list(map(values.name, tied))
        work.say("At {names} the most frequent classes tie, and any of them is right.", names=names)
    return Labelled(labels, tied, priors)


def labellings(found: Labelled) -> Iterator[list[str]]:
    """The labels, and then those that other choices at ties give."""
    yield found.labels
    for choice in islice(product(*found.tied.values()), _MOST_LABELLINGS * bool(found.tied)):
        chosen = dict(zip(found.tied, choice, strict=True))
        yield [chosen.get(i, label) for i, label in enumerate(found.labels)]


def _explain(work: Work, k: int, alpha: Number, critical: float) -> None:
    work.say("A value whose rows are all in one class is labelled with that class.")
    if k > 1:
        work.say(
            "For a mixed value, χ² compares its class counts n_t with the expected e_t = its rows "
            "× P(t). If χ² is above the critical value {critical}, the label is its most frequent "
            "class. Otherwise the value tells too little, and the label is “?”.",
            critical=critical,
        )
        work.convention(
            "the course names no details of the test. Here it is a goodness-of-fit test at "
            "α = {alpha}, with df = classes − 1 = {df}.",
            alpha=alpha,
            df=k - 1,
        )


def _statistics(work: Work, values: Values, priors: Vector) -> list[Any]:
    """None for a value with one class."""
    found: list[Number | None] = []
    even = (Fraction(1, len(priors)),) * len(priors)
    for i, counts in enumerate(plain(values.counts)):
        if max(counts) == sum(counts):
            found.append(None)
            continue
        slips = {EVEN: misfit(counts, even), BY_OBSERVED: misfit(counts, priors, True)}
        fields: dict[str, Any] = {"a": values.attribute, "v": values.name(i), "instead": slips}
        with work.quiet(not work.within(len(found) - found.count(None), _SHOWN_FORMULAS)):
            found.append(
                work.step(("chi2", values.name(i)), CHI2, misfit(counts, priors), **fields)
            )
    return found


def _label(
    work: Work, values: Values, i: int, priors: Vector, statistic: Number | None, critical: float
) -> tuple[str, list[str]]:
    counts = dict(zip(values.classes, values.counts[i].tolist(), strict=True))
    most = highest(counts, counts.__getitem__)
    first, *ties = right = most if statistic is None or statistic > critical else [UNDECIDED]

    def tested() -> str:
        return most[0] if misfit([*counts.values()], priors).value() > critical else UNDECIDED

    test = Text(", and χ² = {x} against the critical value {c}", x=statistic, c=critical)
    label = work.step(
        ("label", values.name(i)),
        LABEL,
        first,
        kind=Choice([*values.classes, UNDECIDED]),
        ties=ties,
        instead={UNTESTED: most[0], PURE_TESTED: tested},
        a=values.attribute,
        v=values.name(i),
        classes=list(counts),
        counts=list(counts.values()),
        test="" if statistic is None else test,
    )
    return label, right
