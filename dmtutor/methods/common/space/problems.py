"""Points in the plane, for generated exercises."""

from random import Random
from string import ascii_uppercase
from typing import Any, NamedTuple

from dmtutor.core.catalogue import Catalogue
from dmtutor.core.method import as_csv
from dmtutor.core.text import Text

words = Catalogue(__file__)


class Plane(NamedTuple):
    story: Text
    table: str
    points: list[tuple[int, int]]
    classes: list[str]


def random_plane(rng: Random, n: int, classed: bool) -> Plane:
    """n lettered points. A diagonal parts their classes, but for one swapped pair."""
    setting, (across, up, *names) = rng.choice(list(words.data("settings").items()))
    points = rng.sample([(x, y) for x in range(1, 10) for y in range(1, 10)], n)
    middle = sorted(x + y for x, y in points)[n // 2]
    classes = [names[x + y >= middle] for x, y in points]
    i, j = rng.sample(range(n), 2)
    classes[i], classes[j] = classes[j], classes[i]
    rows: list[list[Any]] = [[words("columns.point"), across, up, words("columns.class")]]
    rows += [[a, *x, c] for a, x, c in zip(ascii_uppercase, points, classes, strict=False)]
    table = as_csv(row[: 3 + classed] for row in rows)
    return Plane(words(f"stories.{setting}"), table, points, classes)
