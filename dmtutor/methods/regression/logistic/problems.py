"""Generated exercises on logistic regression."""

from fractions import Fraction
from itertools import pairwise
from random import Random
from typing import Any

from dmtutor.core.catalogue import Catalogue
from dmtutor.core.method import Draw, as_csv
from dmtutor.core.params import typed
from dmtutor.core.text import Text
from dmtutor.methods.regression.linear_model import linear_text

words = Catalogue(__file__)


def first_step(rng: Random, level: int) -> Draw | None:
    """Classes that overlap, so that there is a maximum to climb to."""
    n = 3 + level
    xs = sorted(rng.sample(range(n + 2), n))
    hits = [rng.random() < 0.15 + 0.7 * k / (n - 1) for k in range(n)]
    if sum(a != b for a, b in pairwise(hits)) < 2:
        return None
    story, target, (name, _) = _setting(rng, n)
    return Draw(
        words("stories.first-step", story=story, target=target),
        {"data": _table([name, target], [[x] for x in xs], hits)},
        lambda result: bool(result["intercept"] and result["coefficients"][name]),
    )


def given_model(rng: Random, level: int) -> Draw | None:
    """A model with round coefficients, rows drawn from it, and a case within their range."""
    n = 6
    story, target, names = _setting(rng, n)
    names = names[: 1 if level < 3 else 2]
    slopes = [Fraction(rng.randint(3, 12), 10) for _ in names]
    intercept = -Fraction(round(2 * sum(slopes) * rng.randint(4, 6)), 2)

    def log_odds(x: list[int]) -> Fraction:
        return intercept + sum(b * each for b, each in zip(slopes, x, strict=True))

    rows = sorted([rng.randint(1, 9) for _ in names] for _ in range(n))
    hits = [log_odds(x) + rng.gauss(0, 1.5) > 0 for x in rows]
    case = [rng.randint(min(column), max(column)) for column in zip(*rows, strict=True)]
    if not 2 <= sum(hits) <= n - 2 or not 0.3 < abs(log_odds(case)) < (2 if level == 1 else 3):
        return None
    pairs = [f"{name} = {x}" for name, x in zip(names, case, strict=True)]
    z = linear_text(intercept, names, slopes)
    return Draw(
        words("stories.given-model", story=story, target=target, z=z, x=pairs),
        {
            "data": _table([*names, target], rows, hits),
            "model": typed([intercept, *slopes]),
            "query": ",".join(pairs),
        },
    )


def _setting(rng: Random, n: int) -> tuple[Text, str, list[str]]:
    """A story, its target and two attributes."""
    id, names = rng.choice(list(words.data("settings").items()))
    return words(f"stories.settings.{id}", n=n), names["target"], names["attributes"]


def _table(names: list[str], rows: list[list[int]], hits: list[bool]) -> str:
    labels = words.data("labels")
    lines: list[Any] = [[*x, labels[hit]] for x, hit in zip(rows, hits, strict=True)]
    return as_csv([names, *lines])


GENERATORS = {"given-model": given_model, "first-step": first_step}
