"""The class distribution, from which naive Bayes and the Zero Rule both start."""

import numpy as np

from dmtutor.answers.number import PROBABILITY
from dmtutor.core.dataset import Column, Dataset
from dmtutor.core.formula import Expr, var
from dmtutor.core.numbers import Number
from dmtutor.core.steps import Mistake, Quantity
from dmtutor.core.work import Work
from dmtutor.methods.common.class_counts import occurring

SHOWN_CLASSES = 8

PRIOR = Quantity(
    "P({c})",
    "What is the prior probability P({target} = {c})?",
    "With nothing measured, a class is as likely as it is frequent in the table.",
    PROBABILITY,
)

EQUAL_PRIORS = Mistake(
    "equal-priors",
    "taking all classes to be equally likely",
    "A class has the share of the rows that belong to it.",
)
SMOOTHED_PRIOR = Mistake(
    "smoothed-prior",
    "smoothing the priors too, as Weka does",
    "Here a prior is the plain share of the rows.",
    convention=True,
)


def class_sizes(data: Dataset) -> tuple[Column, dict[str, int]]:
    target = occurring(data.target)
    return target, dict(zip(target.labels, np.bincount(target.codes).tolist(), strict=True))


def smoothed(count: Expr, n: Expr, k: Number, m: int) -> Expr:
    """A share among m outcomes, with k added to the count of each."""
    return (count + var("K", k)) / (n + var("K", k) * var("m", m)) if k else count / n


def priors(work: Work, data: Dataset, laplace: Number = 0) -> dict[str, Number]:
    """`laplace` is only what a student who smooths the priors would add."""
    _, sizes = work.once(class_sizes, data)
    n, m = var("n", data.n), len(sizes)
    work.say("Of the n = {n:row|rows}, n_c are in class c.", n=data.n)
    if absent := [c for c in data.target.labels if c not in sizes]:
        work.say("No row is in {absent:or}, so only the other classes take part.", absent=absent)
    found = {}
    for i, (c, size) in enumerate(sizes.items()):
        count = var("n_c", size)
        slips = {EQUAL_PRIORS: 1 / var("m", m), SMOOTHED_PRIOR: smoothed(count, n, laplace, m)}
        with work.quiet(not work.within(i, SHOWN_CLASSES)):
            found[c] = work.step(
                ("prior", c), PRIOR, count / n, instead=slips, c=c, target=data.target.name
            )
    if not work.within(m - 1, SHOWN_CLASSES):
        work.aside("Only {n} of the {m} classes are shown. --full shows all.", n=SHOWN_CLASSES, m=m)
    return found
