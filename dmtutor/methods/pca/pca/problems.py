"""Generated points in the plane, with components that can be found by hand."""

from random import Random
from typing import Any

from dmtutor.core.catalogue import Catalogue
from dmtutor.core.method import Draw, as_csv

words = Catalogue(__file__)


def plane(rng: Random, level: int) -> Draw | None:
    """Whole means. At level 1 the two variances are equal, so the eigenvalues are simple."""
    n = 4 if level < 3 else 5
    first, second = _deviations(rng, n), _deviations(rng, n)
    if level == 1:
        sign = rng.choice((1, -1))
        second = [sign * x for x in rng.sample(first, n)]
    if max(map(abs, first + second)) > 4 or len(set(zip(first, second, strict=True))) < n:
        return None
    setting, names = rng.choice(list(words.data("settings").items()))
    a, b = rng.randint(5, 9), rng.randint(5, 9)
    table: list[Any] = [names, *([a + x, b + y] for x, y in zip(first, second, strict=True))]
    return Draw(
        words(f"stories.{setting}", n=n),
        {"data": as_csv(table)},
        lambda result: result["covariance"][0][1] != 0 and 0.65 < result["explained"][0] < 0.97,
    )


def _deviations(rng: Random, n: int) -> list[int]:
    free = [rng.randint(-3, 3) for _ in range(n - 1)]
    return [*free, -sum(free)]


GENERATORS = {"plane": plane}
