"""The rows of a logistic regression, and which of them count as y = 1."""

from contextlib import suppress
from fractions import Fraction
from functools import cached_property

import numpy as np

from dmtutor.core import budget, params
from dmtutor.core.catalogue import Catalogue
from dmtutor.core.dataset import Column, Floats, label_of
from dmtutor.core.errors import InputError, find
from dmtutor.core.names import YES, fold
from dmtutor.core.numbers import Matrix, Number, Vector, as_written
from dmtutor.core.text import Text, plain
from dmtutor.kernels.sigmoid import sigmoid
from dmtutor.methods.common.moments import is_small
from dmtutor.methods.regression.classes import present_classes
from dmtutor.methods.regression.logistic.likelihood import Fit, derivatives

words = Catalogue(__file__)


class Sample:
    """Each row of x has a leading 1 for the intercept."""

    def __init__(self, columns: tuple[Column, ...], target: Column, codes: tuple[int, ...]) -> None:
        self.names = tuple(column.name for column in columns)
        self.positive = [target.labels[code] for code in codes]
        self.event = Text("{target} = {labels:or}", target=target.name, labels=self.positive)
        self.y: Floats = np.isin(target.codes, codes).astype(float)
        self.x: Floats = np.array([np.ones(len(target)), *(c.numbers for c in columns)]).T
        self.n, self.size = self.x.shape
        self.fit: Fit | None = None

    @cached_property
    def written(self) -> Matrix:
        """The rows that formulas show: all of a small table."""
        rows = self.x if is_small(self.n, self.size) else self.x[: budget.PAIR]
        return tuple(tuple(map(as_written, row)) for row in rows)

    def probabilities(self, b: Vector) -> Vector:
        """p of the `written` rows."""
        if not any(b):
            return (Fraction(1, 2),) * len(self.written)
        p: Vector = plain(sigmoid(self.x[: len(self.written)] @ np.array(b, float)))
        return p

    def derivatives(self, b: Vector) -> tuple[Vector, Matrix]:
        """g and H over all rows."""
        gradient, weighted = derivatives(self.x, 2 * self.y - 1, np.array(b, float))
        return plain(gradient), plain(weighted.T @ weighted)

    def threshold(self) -> Number:
        """With one attribute that separates the classes: the middle of the gap between them."""
        lower, upper = sorted((self.x[self.y == y, 1] for y in (0, 1)), key=np.mean)
        return Fraction(as_written(lower.max()) + as_written(upper.min()), 2)


def positive_codes(target: Column, positive: str | None) -> tuple[int, ...]:
    """Of the values named, or else of the larger of two, the yes, or the later in the alphabet."""
    labels = present_classes(target).labels
    if positive is not None:
        typed = [positive] if positive in labels else params.names(positive)
        chosen = {_label(text, target, labels) for text in typed}
    elif len(labels) == 2:
        later = max(labels, key=lambda label: (fold(label) in YES, fold(label)))
        chosen = {labels[-1] if target.numeric else later}
    else:
        raise InputError(
            words("errors.many-classes", target=target.name, n=len(labels), last=labels[-1])
        )
    if not 0 < len(chosen) < len(labels):
        raise InputError(words("errors.all-positive", target=target.name))
    return tuple(code for code, label in enumerate(target.labels) if label in chosen)


def _label(text: str, target: Column, labels: tuple[str, ...]) -> str:
    """+1 and 1.0 both name the class 1 of a numeric column."""
    if target.numeric:
        with suppress(InputError):
            text = label_of(params.number(text))
    return find(text, labels, words("value-called", target=target.name))
