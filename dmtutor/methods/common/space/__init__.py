"""Points, their distances, and pictures of them."""

from collections.abc import Iterable, Sequence
from typing import Any

from dmtutor.core import budget
from dmtutor.core.blocks import Plot, Series
from dmtutor.core.catalogue import Catalogue
from dmtutor.core.dataset import Dataset, Ints, Query
from dmtutor.core.errors import InputError
from dmtutor.core.formula import Expr, sqrt, total, var
from dmtutor.core.numbers import Matrix, Number, Vector
from dmtutor.core.text import Text
from dmtutor.core.work import Work, narration

words = Catalogue(__file__)

SQUARED = words.mistake("squared-distance", convention=True)
MANHATTAN = words.mistake("manhattan")


def euclidean(work: Work, x: Vector, other: Vector, symbol: str) -> Expr:
    """The distance, or what a known mistake puts in its place."""
    if work.makes(MANHATTAN):
        return manhattan(x, other, symbol)
    squares = total(each**2 for each in _differences(x, other, symbol))
    return squares if work.makes(SQUARED) else sqrt(squares)


def manhattan(x: Vector, other: Vector, symbol: str) -> Expr:
    return total(map(abs, _differences(x, other, symbol)))


def _differences(x: Vector, other: Vector, symbol: str) -> list[Expr]:
    return [var("x_i", a) - var(f"{symbol}_i", b) for a, b in zip(x, other, strict=True)]


def squared_distance(x: Vector, other: Vector) -> Number:
    """Exact, where only the order of distances matters."""
    return sum((a - b) ** 2 for a, b in zip(x, other, strict=True))


def checked(points: Matrix, data: Dataset, option: str) -> Matrix:
    """The points that an option gives, if they have the table's attributes."""
    if (given := len(points[0])) != (m := len(data.names)):
        names = list(data.names)
        raise InputError(words("errors.width", option=option, m=m, names=names, given=given))
    return points


def case_of(query: Query, data: Dataset) -> Vector:
    return tuple(x for name in data.names if not isinstance(x := query[name], str))


def fits_a_sentence(points: Matrix) -> bool:
    return len(points) * len(points[0]) <= 2 * budget.LINE


def flat_points(points: Iterable[Vector]) -> list[tuple[float, float]]:
    """One attribute is drawn along a line."""
    return [(float(x[0]), float(x[1]) if len(x) > 1 else 0.0) for x in points]


@narration
def plot(
    work: Work, title: Text, data: Dataset, groups: Ints, names: Sequence[Any], *over: Series
) -> None:
    """The rows by group, where there are at most two attributes."""
    if len(data.names) > 2 or len(names) > budget.COLUMNS:
        return
    every = -(-data.n // budget.PLOTTED)
    x, groups = data.matrix[::every], groups[::every]
    series = [Series(name, flat_points(x[groups == j].tolist())) for j, name in enumerate(names)]
    across, up = (*data.names, "")[:2]
    work.add(Plot(title, across, up, [each for each in (*series, *over) if each.points]))
