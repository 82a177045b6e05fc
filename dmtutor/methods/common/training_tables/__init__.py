"""Generated training tables: a hidden rule, with a little noise."""

from collections.abc import Callable
from itertools import product
from typing import TYPE_CHECKING, NamedTuple

from dmtutor.core.method import Draw, Result, as_csv
from dmtutor.core.text import Text

if TYPE_CHECKING:
    from random import Random


class Setting(NamedTuple):
    story: str
    attributes: dict[str, str]
    """Each with its values, parted by spaces."""
    numeric: tuple[str, int, int, int]
    """A numeric attribute: its name, lowest value, highest value and step."""
    target: str
    classes: tuple[str, str]


SETTINGS = (
    Setting(
        "A bank recorded whether {n} loans were repaid.",
        {
            "income": "low middle high",
            "job": "steady casual",
            "debts": "few many",
            "home": "owned rented",
        },
        ("age", 20, 66, 2),
        "repaid",
        ("yes", "no"),
    ),
    Setting(
        "A mail filter learns from {n} messages.",
        {
            "sender": "friend firm stranger",
            "links": "few many",
            "tone": "calm urgent",
            "time": "day night",
        },
        ("words", 20, 400, 20),
        "spam",
        ("yes", "no"),
    ),
    Setting(
        "A tutor noted how {n} students prepared for a test.",
        {
            "lectures": "all some few",
            "homework": "done skipped",
            "sleep": "long short",
            "study": "group alone",
        },
        ("hours", 2, 30, 2),
        "result",
        ("pass", "fail"),
    ),
    Setting(
        "An airline recorded {n} departures.",
        {
            "sky": "clear rain fog",
            "airport": "hub small",
            "day": "weekday weekend",
            "plane": "new old",
        },
        ("wind", 5, 70, 5),
        "flight",
        ("punctual", "late"),
    ),
    Setting(
        "A streaming service followed {n} subscribers.",
        {
            "plan": "basic family premium",
            "use": "daily rare",
            "device": "tv phone",
            "offer": "sent unsent",
        },
        ("months", 2, 36, 2),
        "customer",
        ("stays", "leaves"),
    ),
    Setting(
        "A nursery checked {n} seedlings after a month.",
        {
            "soil": "peat loam sand",
            "light": "sun shade",
            "water": "daily weekly",
            "pot": "clay plastic",
        },
        ("warmth", 10, 34, 2),
        "plant",
        ("thrives", "wilts"),
    ),
)


def training_table(
    rng: "Random", n: int, width: int, numeric: bool = False, noise: float = 0.25
) -> Draw | None:
    """n rows of `width` attributes, of which one may be numeric, with a query that is no row."""
    setting = rng.choice(SETTINGS)
    wide, *narrow = setting.attributes
    names = [wide, *rng.sample(narrow, width - 1 - numeric)]
    values: dict[str, list[str]] = {name: setting.attributes[name].split() for name in names}
    if numeric:
        name, low, high, step = setting.numeric
        values[name] = [str(x) for x in sorted(rng.sample(range(low, high + 1, step), 5))]
    names = rng.sample(list(values), width)
    cases = list(product(*(values[name] for name in names)))
    *rows, query = rng.sample(cases, n + 1) if len(cases) > n else rng.choices(cases, k=n + 1)
    pulls = {name: _pulls(rng, values[name], name == setting.numeric[0]) for name in names}
    scores = [sum(pulls[a][v] for a, v in zip(names, row, strict=True)) for row in rows]
    middle = sorted(scores)[n // 2]
    classes = [setting.classes[score + rng.gauss(0, noise) < middle] for score in scores]
    seen = [len(set(column)) for column in zip(*rows, strict=True)]
    if min(map(classes.count, setting.classes)) < 3 or seen != [len(values[a]) for a in names]:
        return None
    table = [[*names, setting.target], *([*row, c] for row, c in zip(rows, classes, strict=True))]
    asked = ",".join(f"{a}={v}" for a, v in zip(names, query, strict=True))
    return Draw(Text(setting.story, n=n), {"data": as_csv(table), "query": asked})


def binary_table(rng: "Random", level: int, keep: Callable[[Result], bool]) -> Draw | None:
    """One numeric and one nominal attribute, whose splits in two are few enough for paper."""
    drawn = training_table(rng, rng.randint(5, 6) + level, 2, numeric=True, noise=0.4)
    return drawn and Draw(drawn.story, {"data": drawn.given["data"]}, keep)


def with_gaps(rng: "Random", drawn: Draw, count: int) -> Draw:
    """The table with so many values of one attribute missing."""
    header, *rows = (line.split(",") for line in str(drawn.given["data"]).splitlines())
    j = rng.randrange(len(header) - 1)
    for row in rng.sample(rows, count):
        row[j] = "?"
    return drawn._replace(given={**drawn.given, "data": as_csv([header, *rows])})


def _pulls(rng: "Random", values: list[str], rising: bool) -> dict[str, float]:
    strength = rng.uniform(0.3, 2)
    pulls = [strength * k / (len(values) - 1) for k in range(len(values))]
    return dict(zip(values, pulls if rising else rng.sample(pulls, len(pulls)), strict=True))
