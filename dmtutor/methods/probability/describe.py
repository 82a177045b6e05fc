# mypy: ignore-errors
# OLD
"""Mean, variance, median and histogram of each numeric attribute."""

from functools import partial
from typing import TYPE_CHECKING, Any

import numpy as np

from dmtutor.answers.number import COUNT, NON_NEGATIVE
from dmtutor.core import params, sources
from dmtutor.core.blocks import Bars
from dmtutor.core.dataset import Column, Dataset
from dmtutor.core.errors import InputError
from dmtutor.core.formula import Expr, sqrt, total, var
from dmtutor.core.method import Draw, Method, Result, as_csv
from dmtutor.core.numbers import Number, Vector, as_written
from dmtutor.core.steps import Mistake, Quantity
from dmtutor.core.text import Text
from dmtutor.core.work import Work
from dmtutor.methods.common.moments import Rows, extent
from dmtutor.methods.probability._histogram import histogram

if TYPE_CHECKING:
    from random import Random

_SHOWN, _MOST_EXACT = 10, 30
_KEYS = ("mean", "variance", "sample_variance", "sd", "sample_sd", "median", "histogram")
_SETTINGS = (
    ("A help desk counted its calls on {n} days.", "calls", 12, 30),
    ("A student timed the journey to lectures on {n} mornings.", "minutes", 18, 45),
    ("These are the points of {n} students in a test.", "points", 20, 70),
    ("The heights of {n} seedlings were measured, in mm.", "height", 25, 80),
    ("A bakery counted the loaves left over on {n} evenings.", "loaves", 12, 25),
)

MEAN = Quantity("x̄", "What is the mean of {name}?", "Share the total equally among the values.")
SQUARES = Quantity(
    "S",
    "What is the sum of the squared deviations of {name} from its mean?",
    "Subtract the mean from each value, square, and add up.",
    NON_NEGATIVE,
)
VARIANCE = Quantity(
    "σ^2",
    "What is the variance of {name}, dividing by n?",
    "It is the average squared distance from the mean.",
    NON_NEGATIVE,
    rule="σ² = S/n, where S = Σ (x − x̄)²",
)
SAMPLE_VARIANCE = Quantity(
    "s^2",
    "What is the sample variance of {name}, dividing by n − 1?",
    "Add up the squared distances from the mean. Estimating the mean has used up one value.",
    NON_NEGATIVE,
    rule="s² = S/(n − 1), where S = Σ (x − x̄)²",
)
SD = Quantity(
    "σ",
    "What is the standard deviation of {name}, from the variance that divides by n?",
    "It brings the variance back to the units of the data.",
    NON_NEGATIVE,
)
SAMPLE_SD = SD._replace(
    symbol="s", ask="What is the standard deviation of {name}, from the sample variance?"
)
MEDIAN = Quantity(
    "median", "What is the median of {name}?", "Sort the values, and look in the middle."
)
HISTOGRAM = Quantity(
    "",
    "How many values of {name} are in each bar of the histogram: {bars}?",
    "The height of a bar is the number of rows that fall in it.",
    COUNT,
    rule="Tally the rows one by one. An interval [a, b) holds a, but not b.",
    working="The first bar holds {first}, and all the bars add up to {n}.",
)

NOT_CENTRED = Mistake(
    "not-centred",
    "squaring the values themselves",
    "Subtract the mean from each value before you square it.",
)
NO_SQUARE = Mistake(
    "no-square", "adding the distances from the mean unsquared", "Square each distance first."
)
NOT_DIVIDED = Mistake(
    "not-divided",
    "stopping at the sum of squares",
    "A variance is an average, so the sum has to be divided.",
    takes={"variance.*": "squares.*", "sample_variance.*": "squares.*"},
)
ROOT = Mistake(
    "variance-and-sd",
    "mixing up the variance and the standard deviation",
    "The standard deviation is the square root of the variance.",
    takes={
        "variance.*": "sd.*",
        "sd.*": "variance.*",
        "sample_variance.*": "sample_sd.*",
        "sample_sd.*": "sample_variance.*",
    },
)
UNSORTED = Mistake("unsorted", "taking the middle of the list as it stands", "Sort the values.")
DIVISOR = Mistake(
    "divisor",
    "taking n − 1 and n for each other as the divisor",
    "Divide as the question says.",
    convention=True,
)
CLOSED_RIGHT = Mistake(
    "closed-right",
    "counting a value on a boundary in the lower bar, as R does",
    "Here an interval [a, b) holds a, but not b.",
    convention=True,
)


def describe(work: Work, data: Dataset, bins: int | None) -> Result:
    columns = work.once(_without_gaps, data)
    if not columns:
        raise InputError("Every value is missing, so there is nothing to describe.")
    found: dict[str, dict[str, Any]] = {}
    for j, column in enumerate(columns):
        work.progress("Describing attributes", j, len(columns))
        with work.quiet(not work.within(j, _SHOWN)), work.section("{name}", name=column.name):
            if len(column) < data.n:
                work.say("Only the {n:known value is|known values are} used.", n=len(column))
            found[column.name] = _summary(work, column, bins, j < _MOST_EXACT)
            if work.within(j, _SHOWN):
                _conclude(work, column, found[column.name])
    if empty := [name for name in data.names if name not in found]:
        work.conclude("No value of {names:or} is known.", names=empty)
    if len(columns) > 1:
        _compare(work, columns, found)
    work.convention(
        "σ² divides by n, as NumPy does. R and pandas print s², which divides by n − 1."
    )
    return {key: {name: found.get(name, {}).get(key) for name in data.names} for key in _KEYS}


def _without_gaps(data: Dataset) -> list[Column]:
    return [c if c.known.all() else c.take(c.known) for c in data.attributes if c.known.any()]


def _summary(work: Work, column: Column, bins: int | None, exact: bool) -> dict[str, Any]:
    rows, name = Rows(work, [column], exact), column.name
    found: dict[str, Any] = {}

    def step(key: str, quantity: Quantity, formula: Expr | None, **slips: Any) -> Any:
        found[key] = work.step((key, name), quantity, formula, name=name, **slips)
        return found[key]

    found["histogram"] = _bars(work, column, bins)
    mean = step("mean", MEAN, rows.mean(0, "x"))
    slips = {
        NOT_CENTRED: lambda: rows.product(0, 0, (0,), ["x"]),
        NO_SQUARE: lambda: _distances(rows, mean),
    }
    squares, shortcut = rows.product(0, 0, (mean,), ["x − x̄"]), partial(rows.shortcut, 0, 0)
    s = var("S", step("squares", SQUARES, squares, instead=slips, **shortcut((mean,))))
    n = var("n", rows.n)

    def averaged(key: str, quantity: Quantity, by: Expr, other: Expr) -> Any:
        return step(key, quantity, s / by, instead={DIVISOR: s / other}, **shortcut((mean,), by))

    variance = averaged("variance", VARIANCE, n, n - 1)
    step("sd", SD, sqrt(var("σ^2", variance)))
    if rows.n > 1:
        sample = averaged("sample_variance", SAMPLE_VARIANCE, n - 1, n)
        step("sample_sd", SAMPLE_SD, sqrt(var("s^2", sample)))
    else:
        work.say("One value gives no sample variance, since that divides by n − 1 = 0.")
        step("sample_variance", SAMPLE_VARIANCE._replace(symbol="", working="Here n = 1."), None)
    unsorted = {UNSORTED: lambda: _middle(rows.n, _middle_values(column, False))}
    step("median", MEDIAN, _middle(rows.n, work.once(_middle_values, column)), instead=unsorted)
    return found


def _distances(rows: Rows, mean: Number) -> Expr | float:
    if not rows.exact:
        return float(np.abs(rows.centred((mean,))).sum())
    return total(abs(var("x − x̄", rows.point(k)[0] - mean)) for k in range(rows.n))


def _middle_values(column: Column, in_order: bool = True) -> Vector:
    places = sorted({(len(column) - 1) // 2, len(column) // 2})
    values = np.partition(column.numbers, places) if in_order else column.numbers
    return tuple(as_written(values[k]) for k in places)


def _middle(n: int, values: Vector) -> Expr:
    first, *others = (var("sorted value {k}", x, k=(n + 1) // 2 + i) for i, x in enumerate(values))
    return (first + others[0]) / 2 if others else first


def _bars(work: Work, column: Column, bins: int | None) -> tuple[int, ...]:
    labels, counts, closed_right = work.once(histogram, column, bins)
    work.say(
        "The histogram counts the rows in intervals of equal width. A value on a boundary goes "
        "to the bar that starts there."
        if closed_right
        else "With so few different values, the histogram has a bar for each."
    )
    work.add(Bars(Text("Histogram of {name}", name=column.name), labels, counts))
    heights: tuple[int, ...] = work.step(
        ("histogram", column.name),
        HISTOGRAM,
        counts,
        instead={CLOSED_RIGHT: closed_right or counts},
        labels=[labels],
        name=column.name,
        bars="; ".join(labels),
        first=counts[0],
        n=len(column),
    )
    return heights


def _conclude(work: Work, column: Column, found: dict[str, Any]) -> None:
    low, high = work.once(extent, column)
    work.conclude(
        "{name} is {low:short} throughout, so its variance is 0."
        if low == high
        else "{name} runs from {low:short} to {high:short}, with mean {mean}, median {median} and "
        "variance {variance} (sample variance {sample_variance}).",
        name=column.name,
        low=low,
        high=high,
        **found,
    )


def _compare(work: Work, columns: list[Column], found: dict[str, dict[str, Any]]) -> None:
    def row(column: Column) -> list[Any]:
        numbers = (found[column.name][key] for key in ("mean", "median", "variance", "sd"))
        return [column.name, len(column), *map(float, numbers)]

    with work.section("Side by side"):
        work.table(["", "n", "mean", "median", "σ²", "σ"], columns, row)
        if not work.within(len(columns) - 1, _SHOWN):
            work.conclude(
                "Only the first {n} attributes are worked out. --full shows all.", n=_SHOWN
            )


def _drawn(rng: "Random", offsets: list[int]) -> Draw:
    story, name, low, high = rng.choice(_SETTINGS)
    centre = rng.randint(low, high)
    table: list[Any] = [[name], *([centre + x] for x in offsets)]
    return Draw(Text(story, n=len(offsets)), {"data": as_csv(table)})


def draw(rng: "Random", level: int) -> Draw | None:
    """The mean is whole, except at level 3."""
    offsets = [rng.randint(-3 * level - 2, 3 * level + 2) for _ in range((5, 6, 8)[level - 1])]
    if (level < 3 and sum(offsets) % len(offsets)) or len(set(offsets)) < 4:
        return None
    return _drawn(rng, offsets)


def draw_histogram(rng: "Random", level: int) -> Draw | None:
    offsets = [round(rng.triangular(-11, 14)) for _ in range(8 + 4 * level)]
    return _drawn(rng, offsets) if len(set(offsets)) > 8 else None


METHOD = Method(
    "describe",
    "Mean, variance and histogram",
    describe,
    (
        sources.data(target=None, numeric=True, missing="keep"),
        params.option("bins", params.whole(1, 100), "Bars of equal width, from least to greatest."),
    ),
    example="challenger --columns temperature",
    final=("variance.*",),
    trail=("mean.*", "squares.*"),
    mistakes=(NOT_CENTRED, NO_SQUARE, NOT_DIVIDED, ROOT, UNSORTED, DIVISOR, CLOSED_RIGHT),
    draws={"sample": draw, "histogram": draw_histogram},
)
