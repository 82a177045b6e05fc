"""Points, their distances, and pictures of them."""

from collections.abc import Iterable, Sequence
from string import ascii_uppercase
from typing import TYPE_CHECKING, Any

from dmtutor.core.blocks import Plot, Series
from dmtutor.core.dataset import Dataset, Ints, Query
from dmtutor.core.errors import InputError
from dmtutor.core.formula import Expr, sqrt, total, var
from dmtutor.core.method import as_csv
from dmtutor.core.numbers import Matrix, Vector
from dmtutor.core.steps import Mistake
from dmtutor.core.text import Text
from dmtutor.core.work import Work

if TYPE_CHECKING:
    from random import Random

_MOST_PLOTTED, _MOST_GROUPS = 400, 8
_SETTINGS = (
    ("Each point is a customer of a shop.", "visits", "spend", "stays", "leaves"),
    ("Each point is a leaf, measured in cm.", "length", "width", "oak", "beech"),
    ("Each point is a wine, rated on two scales.", "acidity", "body", "red", "white"),
    ("Each point is a machine, with two sensor readings.", "heat", "noise", "sound", "faulty"),
    ("Each point is a song, rated on two scales.", "tempo", "volume", "jazz", "rock"),
)

SQUARED = Mistake(
    "squared-distance",
    "leaving the distances squared",
    "They come in the same order, but here take the square root.",
    convention=True,
)
MANHATTAN = Mistake(
    "manhattan",
    "adding the absolute differences",
    "That is the Manhattan distance. The Euclidean one is the root of the sum of squares.",
)


def squared(x: Vector, other: Vector, symbol: str) -> Expr:
    pairs = zip(x, other, strict=True)
    return total((var("x_i", a) - var(f"{symbol}_i", b)) ** 2 for a, b in pairs)


def manhattan(x: Vector, other: Vector, symbol: str) -> Expr:
    return total(abs(var("x_i", a) - var(f"{symbol}_i", b)) for a, b in zip(x, other, strict=True))


def euclidean(work: Work, x: Vector, other: Vector, symbol: str) -> Expr:
    """The distance, or what a known mistake puts in its place."""
    if work.makes(MANHATTAN):
        return manhattan(x, other, symbol)
    return squared(x, other, symbol) if work.makes(SQUARED) else sqrt(squared(x, other, symbol))


def checked(points: Matrix, data: Dataset, option: str) -> Matrix:
    if len(points[0]) != len(data.names):
        template = (
            "Each row of {option} needs {m:number|numbers}, for {names}, but has {given}. "
            "Put ; between the rows."
        )
        fields: dict[str, Any] = {"m": len(data.names), "given": len(points[0])}
        raise InputError(str(Text(template, option=option, names=list(data.names), **fields)))
    return points


def case_of(query: Query, data: Dataset) -> Vector:
    return tuple(x for name in data.names if not isinstance(x := query[name], str))


def brief(value: Any) -> Text:
    """A cell of a table, exact where that is short."""
    return Text("{value:short}", value=value)


def flat_points(points: Iterable[Vector]) -> list[tuple[float, float]]:
    """One attribute is drawn along a line."""
    return [(float(x[0]), float(x[1]) if len(x) > 1 else 0.0) for x in points]


def plot(
    work: Work, title: Text | str, data: Dataset, groups: Ints, names: Sequence[Any], *over: Series
) -> None:
    """The rows by group, where there are at most two attributes."""
    if len(data.names) > 2 or len(names) > _MOST_GROUPS or not work.writing:
        return
    every = -(-data.n // _MOST_PLOTTED)
    x, groups = data.matrix[::every], groups[::every]
    series = [Series(name, flat_points(x[groups == j].tolist())) for j, name in enumerate(names)]
    across, up = (*data.names, "")[:2]
    work.add(Plot(title, across, up, [each for each in (*series, *over) if each.points]))


def random_table(
    rng: "Random", n: int, classed: bool
) -> tuple[str, str, list[tuple[int, int]], list[str]]:
    """A story and a table of n lettered points, with the points and their classes."""
    story, across, up, *classes = rng.choice(_SETTINGS)
    points = rng.sample([(x, y) for x in range(1, 10) for y in range(1, 10)], n)
    middle = sorted(x + y for x, y in points)[n // 2]
    sides = [x + y >= middle for x, y in points]
    i, j = rng.sample(range(n), 2)
    sides[i], sides[j] = sides[j], sides[i]
    rows: list[list[Any]] = [["point", across, up, "class"]]
    rows += [[a, *x, classes[s]] for a, x, s in zip(ascii_uppercase, points, sides, strict=False)]
    return story, as_csv(row[: 3 + classed] for row in rows), points, [classes[s] for s in sides]
