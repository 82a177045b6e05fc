"""KEX labels each value of an attribute with the class that it points to, or with “?”."""

from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from itertools import islice, product
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from dmtutor.answers.choice import CHOICE, Choice
from dmtutor.answers.number import NON_NEGATIVE, PROBABILITY
from dmtutor.core import budget
from dmtutor.core.blocks import Equation
from dmtutor.core.catalogue import Catalogue
from dmtutor.core.compare import above, highest
from dmtutor.core.dataset import Ints
from dmtutor.core.formula import cells, named, var
from dmtutor.core.numbers import Number, Vector
from dmtutor.core.text import Text, plain
from dmtutor.core.work import Work, narration
from dmtutor.kernels.distributions import chi2_critical
from dmtutor.methods.preprocessing.measures import BY_OBSERVED, chi_squared

words = Catalogue(__file__)

UNDECIDED = "?"
WORKED_VALUES = 2 * budget.PAGE
"""The χ² and the labels of more values than this are no steps."""
_MOST_LABELLINGS = 64


class Values(NamedTuple):
    attribute: str
    name: Callable[[int], str]
    counts: Ints
    """By value and class."""
    classes: tuple[str, ...]

    @property
    def pure(self) -> NDArray[np.bool_]:
        """Which values have all their rows in one class."""
        return np.asarray((self.counts > 0).sum(axis=1) == 1)


class Labelling(NamedTuple):
    labels: list[str]
    tied: dict[int, list[str]]
    """The right labels of each value whose most frequent classes tie."""
    priors: Vector

    def alternatives(self) -> Iterator[list[str]]:
        """The labels that any choices at the ties give."""
        for choice in islice(product(*self.tied.values()), _MOST_LABELLINGS) if self.tied else ():
            chosen = dict(zip(self.tied, choice, strict=True))
            yield [chosen.get(i, label) for i, label in enumerate(self.labels)]


def label_values(work: Work, values: Values, alpha: Number) -> Labelling:
    """A value gets its most frequent class if it has no other, or if χ² is significant."""
    k = len(values.classes)
    with work.section(words.section("label-each-value")):
        priors = _priors(work, values)
        critical = chi2_critical(alpha, max(k - 1, 1))
        _explain(work, k, alpha, critical)

        chi2 = _statistics(work, values, priors)
        decided = values.pure | above(np.array(chi2, float), critical)
        chosen = np.where(decided, values.counts.argmax(axis=1), k)
        labels = np.array([*values.classes, UNDECIDED], object)[chosen].tolist()

        labelling = Labelling(labels, {}, priors)
        if len(labels) <= WORKED_VALUES:
            labelling = _asked(work, values, labelling, chi2, critical)
        _show(work, values, labelling, chi2)
    return labelling


def _priors(work: Work, values: Values) -> Vector:
    sizes, classes = plain(values.counts.sum(axis=0)), list(values.classes)
    shares = cells(named("N_t/N", var("N_t", size) / sum(sizes)) for size in sizes)
    work.say(words("priors"))
    return work.step("priors", PRIORS, shares, labels=[classes], classes=classes)


def _statistics(work: Work, values: Values, priors: Vector) -> Sequence[Number]:
    """χ² of each value against the priors. It goes unused for a pure value."""
    if len(values.counts) > WORKED_VALUES:
        work.add(Equation(Text("χ^2"), chi_squared([plain(values.counts.sum(axis=0))], priors)))
        return list(
            chi_squared([list(values.counts.T)], tuple(map(float, priors))).value().tolist()
        )
    chi2: list[Number] = [0] * len(values.counts)
    even = (Fraction(1, len(priors)),) * len(priors)
    for position, i in enumerate(np.flatnonzero(~values.pure).tolist(), 1):
        counts, v = [plain(values.counts[i])], values.name(i)
        slips = {EVEN: chi_squared(counts, even), BY_OBSERVED: chi_squared(counts, priors, True)}
        part = work.part(shown=work.shows(position, budget.SEVERAL), a=values.attribute, v=v)
        chi2[i] = part.step(("chi2", v), CHI2, chi_squared(counts, priors), instead=slips)
    return chi2


def _asked(
    work: Work, values: Values, found: Labelling, chi2: Sequence[Number], critical: float
) -> Labelling:
    """Each label as a step. Of several most frequent classes, any is right."""
    classes, labels, tied = list(values.classes), [], {}

    def after_a_test(counts: list[int], label: str) -> Callable[[], str]:
        statistic = chi_squared([counts], found.priors)
        return lambda: label if above(statistic.value(), critical) else UNDECIDED

    for i, (label, pure) in enumerate(zip(found.labels, values.pure, strict=True)):
        counts, v = values.counts[i].tolist(), values.name(i)
        most = highest(dict(zip(classes, counts, strict=True)))
        if ties := most[1:] if label != UNDECIDED else []:
            tied[i] = most
        id = "evidence-pure" if pure else "evidence-mixed"
        given = work.step(
            ("label", v),
            LABEL,
            label,
            kind=Choice([*classes, UNDECIDED]),
            ties=ties,
            instead={UNTESTED: most[0], PURE_TESTED: after_a_test(counts, most[0])},
            a=values.attribute,
            v=v,
            evidence=words(id, classes=classes, counts=counts, x=chi2[i], c=critical),
        )
        labels.append(given)
    return Labelling(labels, tied, found.priors)


def _explain(work: Work, k: int, alpha: Number, critical: float) -> None:
    work.say(words("pure-value"))
    if k > 1:
        work.say(words("mixed-value", critical=critical))
        work.convention(words("the-test", alpha=alpha, df=k - 1))


@narration
def _show(work: Work, values: Values, labelling: Labelling, chi2: Sequence[Number]) -> None:
    def row(i: int) -> list[Any]:
        statistic = "" if pure[i] else chi2[i]
        return [values.name(i), *values.counts[i].tolist(), statistic, labelling.labels[i]]

    pure = values.pure
    headers = [values.attribute, *values.classes, "χ²", words("columns.label")]
    work.table(headers, range(len(pure)), row)
    if labelling.tied:
        work.say(words("tied-classes", names=list(map(values.name, labelling.tied))))


PRIORS = words.quantity("priors", PROBABILITY.vector)
CHI2 = words.quantity("chi2", NON_NEGATIVE)
LABEL = words.quantity("label", CHOICE)

EVEN = words.mistake("even-priors")
UNTESTED = words.mistake("majority-untested")
PURE_TESTED = words.mistake("pure-tested")
MISTAKES = (EVEN, BY_OBSERVED, UNTESTED, PURE_TESTED)
