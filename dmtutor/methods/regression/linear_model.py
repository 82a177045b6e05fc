"""What the linear models share: their equation, their mistakes and the points of their figures."""

from collections.abc import Sequence
from typing import TypeVar

from dmtutor.core import budget
from dmtutor.core.catalogue import Catalogue
from dmtutor.core.dataset import Floats
from dmtutor.core.formula import Expr, total, var
from dmtutor.core.numbers import Number, Vector, magnitude
from dmtutor.core.steps import Quantity
from dmtutor.core.text import written

words = Catalogue(__file__)

T = TypeVar("T")

_MOST_POINTS = 300
"""Below `budget.PLOTTED`, since a figure may hold a series of this size for each class."""

NOT_CENTRED = words.mistake("not-centred")
NO_INTERCEPT = words.mistake("no-intercept")


def weighted(slopes: Vector, values: Vector, letter: str = "x") -> Expr:
    """Σ b_j·x_j, or b₁·x for one attribute."""
    if len(slopes) == 1:
        return var("b_1", slopes[0]) * var(letter, values[0])
    pairs = zip(slopes, values, strict=True)
    return total(var("b_j", b) * var(f"{letter}_j", x) for b, x in pairs)


def linear_text(constant: Number, names: Sequence[str], weights: Sequence[Number]) -> str:
    """As 3.33 − 0.04867·temperature. Terms that are 0 are left out."""
    terms = [(w, name) for w, name in zip(weights, names, strict=True) if w]
    text = written(constant) if constant or not terms else ""
    for w, name in terms[: budget.LINE]:
        size = written(magnitude(w))
        sign = (" − " if w < 0 else " + ") if text else "−" * (w < 0)
        text += sign + (name if size == "1" else f"{size}·{name}")
    return text + " + …" * (len(terms) > budget.LINE)


def undefined(quantity: Quantity[T]) -> Quantity[T]:
    """For a step whose right answer is that there is none."""
    rule, working = words.each("undefined", "rule", "working")
    return quantity._replace(symbol="", rule=rule.source, working=working.source)


def points(x: Floats, y: Floats) -> list[tuple[float, float]]:
    """For a figure: all the rows, or an evenly spaced sample of many."""
    stride = -(-len(x) // _MOST_POINTS) or 1
    return list(zip(x[::stride].tolist(), y[::stride].tolist(), strict=True))
