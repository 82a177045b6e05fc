# mypy: ignore-errors
# OLD
"""What the linear models share: their attributes, their equation, their picture and a query."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from dmtutor.core.arithmetic import add
from dmtutor.core.dataset import Column, Dataset, Floats, Query
from dmtutor.core.errors import InputError
from dmtutor.core.formula import Expr, total, var
from dmtutor.core.numbers import Number, Vector, magnitude
from dmtutor.core.steps import Mistake, Quantity
from dmtutor.core.text import Text, written
from dmtutor.core.work import Work
from dmtutor.methods.common.moments import extent
from dmtutor.methods.regression._linear import basis_of

MOST_ATTRIBUTES = 200
_MOST_TERMS = 12
_MOST_POINTS = 300
_MOST_EXPLAINED = 6

NOT_CENTRED = Mistake(
    "not-centred",
    "multiplying the values themselves",
    "Subtract the mean from each value first.",
)
NO_INTERCEPT = Mistake("no-intercept", "leaving out the intercept", "The sum begins with b₀.")


def undefined(quantity: Quantity) -> Quantity:
    """For a step whose right answer is that there is none."""
    return quantity._replace(
        symbol="",
        rule="Some data have no single best coefficients.",
        working="Look for a collinear attribute or, with classes, for a boundary that parts them.",
    )


def check_width(data: Dataset) -> None:
    if len(data.attributes) + len(data.targets) - 1 > MOST_ATTRIBUTES:
        raise InputError(f"That is over {MOST_ATTRIBUTES} columns. Choose some with --columns.")


def linear_text(constant: Number, names: Sequence[str], weights: Sequence[Number]) -> str:
    """As 3.33 − 0.04867·temperature. Terms that are 0 are left out."""
    terms = [(w, name) for w, name in zip(weights, names, strict=True) if w]
    text = written(constant) if constant or not terms else ""
    for w, name in terms[:_MOST_TERMS]:
        size = written(magnitude(w))
        sign = (" − " if w < 0 else " + ") if text else "−" * (w < 0)
        text += sign + (name if size == "1" else f"{size}·{name}")
    return text + " + …" * (len(terms) > _MOST_TERMS)


def weighted(slopes: Vector, values: Vector, letter: str = "x") -> Expr:
    """Σ b_j·x_j, or b₁·x for one attribute."""
    if len(slopes) == 1:
        return var("b_1", slopes[0]) * var(letter, values[0])
    pairs = zip(slopes, values, strict=True)
    return total(var("b_j", b) * var(f"{letter}_j", x) for b, x in pairs)


def _relations(data: Dataset, tolerance: float) -> dict[int, tuple[float, Vector]]:
    """The constant and the weights of each attribute that follows from earlier ones."""
    relations = basis_of(data.matrix, tolerance).relations
    mean = data.matrix.mean(axis=0)
    return {
        j: (add(float(mean[j]), float(-weights @ mean)), tuple(weights.tolist()))
        for j, weights in relations.items()
    }


class Attributes:
    """Those that a linear model can use. A constant or collinear one is explained and left out."""

    def __init__(self, work: Work, data: Dataset, tolerance: float = 1e-11) -> None:
        check_width(data)
        self._work, self._data = work, data
        self._relations = work.once(_relations, data, tolerance)
        self.columns = tuple(c for j, c in enumerate(data.attributes) if j not in self._relations)
        self.names = tuple(column.name for column in self.columns)
        self.left_out = [data.names[j] for j in self._relations]
        if not self.columns:
            raise InputError(
                f"No attribute varies over the {written(data.n, 'complete row|complete rows')}, so "
                f"nothing can be fitted. Give rows that differ in {written(self.left_out, 'or')}."
            )

    def explain(self) -> None:
        work, names = self._work, self._data.names
        for j, (constant, weights) in list(self._relations.items())[:_MOST_EXPLAINED]:
            work.say(
                "{name} = {rule} in every row. It is collinear: its effect cannot be told from "
                "that of the attributes on the right."
                if any(weights)
                else "{name} is {rule} in every row, so its effect cannot be told from the "
                "constant term.",
                name=names[j],
                rule=linear_text(constant, names, weights),
            )
        if len(self.columns) + 1 >= self._data.n and self.left_out:
            work.say("{n} rows can settle at most {n} coefficients.", n=self._data.n)
        if self.left_out:
            work.conclude(
                "With {names} the equations are singular and have no single solution, so "
                "{n:?it is|they are} left out. The fit to these rows loses nothing by that.",
                names=self.left_out,
                n=len(self.left_out),
            )

    def case(self, query: Query) -> Vector:
        return _numbers(query, self.names)

    def written(self, query: Query) -> Text | str:
        pairs = [Text("{name} = {x:short}", name=name, x=query[name]) for name in self.names]
        return Text("{pairs}", pairs=pairs) if len(pairs) <= 4 else "the given case"

    def warn_of_extrapolation(self, query: Query) -> None:
        data, x = self._data, _numbers(query, self._data.names)
        outside = [
            Text(
                "{name} = {x:short} lies outside the observed {low:short} to {high:short}"
                if low < high
                else "{name} = {x:short} where every row has {low:short}",
                name=column.name,
                x=value,
                low=low,
                high=high,
            )
            for column, value in zip(data.attributes, x, strict=True)
            for low, high in [self._work.once(extent, column)]
            if not low <= value <= high
        ]
        if outside:
            self._work.conclude(
                "This is an extrapolation: {outside}. The data cannot show that the model holds "
                "there.",
                outside=outside,
            )
        elif broken := [data.names[j] for j in self._relations if self._breaks(j, x)]:
            self._work.conclude(
                "This is an extrapolation: the case's {names} {n:?does|do} not follow from its "
                "other attributes as in every row, so models that fit equally well disagree on it.",
                names=broken,
                n=len(broken),
            )

    def _breaks(self, j: int, x: Vector) -> bool:
        constant, weights = self._relations[j]
        terms = np.array([constant, -x[j], *(np.array(weights) * np.array(x, float))], float)
        return bool(abs(terms.sum()) > 1e-6 * np.abs(terms).sum())


def _numbers(query: Query, names: Sequence[str]) -> Vector:
    values: Any = tuple(query[name] for name in names)
    vector: Vector = values
    return vector


def span(column: Column, query: Query | None) -> tuple[float, float]:
    """The stretch of an axis that holds the rows and the case to predict."""
    ends = [*extent(column), *(_numbers(query, [column.name]) if query else ())]
    return float(min(ends)), float(max(ends))


def points(x: Floats, y: Floats) -> list[tuple[float, float]]:
    """For a plot: all the rows, or an evenly spaced sample of many."""
    stride = -(-len(x) // _MOST_POINTS) or 1
    return list(zip(x[::stride].tolist(), y[::stride].tolist(), strict=True))
