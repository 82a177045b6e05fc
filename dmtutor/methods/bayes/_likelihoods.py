# mypy: ignore-errors
# OLD
"""The model of naive Bayes: how each attribute is distributed within each class."""

import math
from collections.abc import Callable
from fractions import Fraction
from functools import partial
from typing import Any, NamedTuple

import numpy as np

from dmtutor.answers.number import NON_NEGATIVE, PROBABILITY
from dmtutor.core.dataset import Column, Dataset, Ints
from dmtutor.core.formula import Expr, cells, exp, log, sqrt, var
from dmtutor.core.numbers import Matrix, Number, as_written
from dmtutor.core.steps import Mistake, Quantity
from dmtutor.core.work import Work
from dmtutor.methods.bayes._priors import smoothed
from dmtutor.methods.common.class_counts import tally
from dmtutor.methods.common.moments import Rows, extent

CONDITIONAL = Quantity(
    "P({a} = v | c)",
    "What is P({a} = v | c){how}? Give a row for each of {values}, and a column for each of "
    "{classes}.",
    "Look at the rows of one class at a time, and see how they are divided among the values.",
    PROBABILITY,
)
MARGINAL = Quantity(
    "P({a} = v)",
    "What is the marginal distribution of {a}, in the order {values}?",
    "A marginal probability pays no heed to the class.",
    PROBABILITY,
)
MEAN = Quantity(
    "μ({a} | {c})", "What is the mean of {a} in class {c}?", "Use the rows of that class alone."
)
SD = Quantity(
    "σ({a} | {c})",
    "What is the standard deviation of {a} in class {c}, dividing by n − 1?",
    "Measure how far the rows of that class lie from their own mean.",
    NON_NEGATIVE,
)

REVERSED = Mistake(
    "reversed-conditional",
    "taking P(class | value) for P(value | class)",
    "The class is what is given, so divide by the rows of the class.",
)
JOINT = Mistake(
    "joint-for-conditional",
    "dividing by all the rows, which gives the joint probability",
    "Count within the rows of the class alone.",
)
UNSMOOTHED = Mistake(
    "not-smoothed", "leaving out the smoothing", "Add K to every count, not only to the zeros."
)
_DENOMINATOR = "The denominator gains K for each value of the attribute."
DENOMINATOR_K = Mistake(
    "laplace-denominator", "adding K only once to the denominator", _DENOMINATOR
)
DENOMINATOR_KEPT = Mistake(
    "laplace-numerator-only", "adding K to the count but not to the denominator", _DENOMINATOR
)
DENOMINATOR_CLASSES = Mistake(
    "laplace-classes", "adding K for each class to the denominator", _DENOMINATOR
)
SD_BY_N = Mistake(
    "sd-by-n",
    "dividing the squared deviations by n, as scikit-learn does",
    "Here they are divided by n − 1.",
    convention=True,
)
VARIANCE = Mistake(
    "variance-for-sd", "taking the variance for σ", "σ is the square root of the variance."
)
MISTAKES = (
    *(REVERSED, JOINT, UNSMOOTHED, DENOMINATOR_K, DENOMINATOR_KEPT, DENOMINATOR_CLASSES),
    *(SD_BY_N, VARIANCE),
)
Slips = dict[Mistake, Callable[[], Expr]]


class Counted(NamedTuple):
    """A nominal attribute."""

    name: str
    values: tuple[str, ...]
    counts: Ints
    """By value and class."""
    sizes: tuple[int, ...]
    """Of each class, the rows that have a value."""

    def with_value(self, value: str) -> "Counted":
        """A value that only the query has is one more value, with counts of 0."""
        if value in self.values:
            return self
        counts = np.vstack([self.counts, np.zeros_like(self.counts[:1])])
        return self._replace(values=(*self.values, value), counts=counts)

    def share(self, v: int, c: int, k: Number, mistake: Mistake | None = None) -> Expr:
        count, size = var("n_vc", int(self.counts[v, c])), var("n_c", self.sizes[c])
        m, classes = self.counts.shape
        if mistake is REVERSED:
            return smoothed(count, var("n_v", int(self.counts[v].sum())), k, classes)
        if mistake is JOINT:
            return smoothed(count, var("n", sum(self.sizes)), k, m)
        if mistake is DENOMINATOR_KEPT:
            return (count + var("K", k)) / size
        m = 1 if mistake is DENOMINATOR_K else classes if mistake is DENOMINATOR_CLASSES else m
        return smoothed(count, size, 0 if mistake is UNSMOOTHED else k, m)


class Measured(NamedTuple):
    """A numeric attribute."""

    name: str
    columns: tuple[Column, ...]
    """The known values in each class."""
    sizes: tuple[int, ...]
    exact: bool


def slips(k: Number, formula: Callable[[Mistake], Expr]) -> Slips:
    smoothing = (UNSMOOTHED, DENOMINATOR_K, DENOMINATOR_KEPT, DENOMINATOR_CLASSES) if k else ()
    return {mistake: partial(formula, mistake) for mistake in (REVERSED, JOINT, *smoothing)}


def summarised(data: Dataset, target: Column) -> list[Counted | Measured]:
    return [
        _measured(column, target, data.hand_sized) if _varied(column) else counted(column, target)
        for column in data.attributes
    ]


def _varied(column: Column) -> bool:
    """Whether it is numeric with three values or more. Flags are better counted."""
    if not column.numeric or not column.known.any():
        return False
    x = column.numbers
    return bool(((x > np.nanmin(x)) & (x < np.nanmax(x))).any())


def counted(column: Column, target: Column) -> Counted:
    counts = tally(column.codes, len(column.labels), target)
    return Counted(column.name, column.labels, counts, tuple(counts.sum(axis=0).tolist()))


def _measured(column: Column, target: Column, exact: bool) -> Measured:
    classes = range(len(target.labels))
    columns = tuple(column.take(column.known & (target.codes == c)) for c in classes)
    return Measured(column.name, columns, tuple(map(len, columns)), exact)


def distributions(
    work: Work, attribute: Counted, classes: tuple[str, ...], k: Number
) -> tuple[Any, Matrix]:
    """The marginal distribution, and the conditional ones by value and class."""
    a, values = attribute.name, attribute.values

    def table(mistake: Mistake | None = None) -> Expr:
        return cells(
            cells(attribute.share(v, c, k, mistake) for c in range(len(classes)))
            for v in range(len(values))
        )

    n = var("n", sum(attribute.sizes))
    shares = cells(var("n_v", count) / n for count in attribute.counts.sum(axis=1).tolist())
    fields: dict[str, Any] = {"a": a, "values": list(values), "classes": list(classes)}
    marginal = work.step(("marginal", a), MARGINAL, shares, labels=[values], **fields)
    return marginal, work.step(
        ("conditional", a),
        CONDITIONAL,
        table(),
        instead=slips(k, table),
        labels=(values, classes),
        how=smoothing_in_words(k),
        **fields,
    )


def smoothing_in_words(k: Number) -> str:
    return f", with Laplace's K = {k}" if k else ""


def normal(work: Work, attribute: Measured, c: int, name: str) -> tuple[Number, Number]:
    """The mean and the standard deviation in one class."""
    column, key = attribute.columns[c], (name, attribute.name)
    rows, n = Rows(work, [column], attribute.exact), var("n", len(column))
    fields: dict[str, Any] = {"a": attribute.name, "c": name}
    mean = work.step(("mean", *key), MEAN, rows.mean(0, "x_i"), **fields)
    if len(set(extent(column))) == 1:
        work.say(
            "Class {c} has a single value of {a}, and so no spread to measure. A sixth of the "
            "mean gap between neighbouring values of {a} stands in for σ.",
            **fields,
        )
        distinct = np.unique(np.concatenate([each.numbers for each in attribute.columns]))
        spread = var("max", as_written(distinct[-1])) - var("min", as_written(distinct[0]))
        floor = spread / var("gaps", len(distinct) - 1) / 6
        ask = "Class {c} has a single value of {a}. What is σ, taken as a sixth of the mean gap?"
        return mean, work.step(("sd", *key), SD._replace(ask=ask), floor, **fields)
    squares = rows.product(0, 0, (mean,), ["x_i − μ"])
    instead = {SD_BY_N: sqrt(squares / n), VARIANCE: squares / (n - 1)}
    if variance := rows.shortcut(0, 0, (mean,), n - 1):
        fields["routes"] = [sqrt(each) for each in variance["routes"] if each.value() > 0]
        fields["ties"] = [sqrt(var("σ²", each)).value() for each in variance["ties"]]
    return mean, work.step(("sd", *key), SD, sqrt(squares / (n - 1)), instead=instead, **fields)


def _exponent_and_scale(x: Number, mean: Number, sd: Number) -> tuple[Expr, Expr]:
    sigma = var("σ", sd)
    exponent = -((var("x", x) - var("μ", mean)) ** 2) / (2 * sigma**2)
    return exponent, sigma * sqrt(2 * var("π", math.pi))


def density(x: Number, mean: Number, sd: Number) -> Expr:
    exponent, scale = _exponent_and_scale(x, mean, sd)
    return exp(exponent) / scale


def log_density(x: Number, mean: Number, sd: Number) -> float:
    exponent, scale = _exponent_and_scale(x, mean, sd)
    return float((exponent - log(scale, "ln")).value())


def unreduced(count: int, n: int, k: Number = 0, m: int = 0) -> Any:
    """A share as a student writes it in the table, so that the counts stay visible."""
    top, bottom = count + k, n + k * m
    return f"{top}/{bottom}" if k == int(k) and bottom < 10**4 else Fraction(top) / bottom
