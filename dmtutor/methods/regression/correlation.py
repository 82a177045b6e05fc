# mypy: ignore-errors
# OLD
"""Pearson's correlation coefficient."""

from typing import Any

import numpy as np

from dmtutor.answers.number import NON_NEGATIVE, PROBABILITY, Real
from dmtutor.core import sources
from dmtutor.core.blocks import Plot, Series
from dmtutor.core.compare import close
from dmtutor.core.dataset import Dataset
from dmtutor.core.errors import InputError
from dmtutor.core.formula import Expr, sqrt, var
from dmtutor.core.method import Method, Result
from dmtutor.core.numbers import Matrix, Number, Vector, magnitude
from dmtutor.core.steps import Mistake, Quantity
from dmtutor.core.text import plain
from dmtutor.core.work import Work
from dmtutor.methods.common.moments import Rows
from dmtutor.methods.regression import _pairs
from dmtutor.methods.regression._model import NOT_CENTRED, check_width, points
from dmtutor.methods.regression._sums import means, name_letters, tabulate

_WIDEST = 8

VARIANCE = Quantity(
    "σ_{letter}^2",
    "What is the variance of {name}, dividing by n?",
    "It is the average squared distance from the mean.",
    NON_NEGATIVE,
)
COVARIANCE = Quantity(
    "cov(x, y)",
    "What is the covariance of {names}, dividing by n?",
    "Multiply the two deviations from the means in each row, keeping the signs, and average.",
)
R = Quantity(
    "r",
    "What is Pearson's r between {names}?",
    "It is the covariance, freed of the units of both attributes.",
    Real(-1, 1),
)
R_SQUARED = Quantity(
    "r^2",
    "What share of the variance of one does a straight line in the other explain?",
    "It follows from r, and has no sign.",
    PROBABILITY,
)
MATRIX = Quantity(
    "r_ij",
    "What is the matrix of Pearson's r between {names}?",
    "Each entry is a covariance, freed of the units of both attributes.",
    Real(-1, 1),
    rule="r = cov(x, y)/(σ_x·σ_y), for each pair",
    working="Divide each sum of products of deviations by the roots of both sums of squares.",
)

NOT_DIVIDED = Mistake(
    "not-divided",
    "stopping at the sum",
    "Variances and covariances are averages, so divide by the number of rows.",
    at=("variance.*", "covariance"),
)
NO_ROOTS = Mistake(
    "no-roots", "dividing by the variances", "Divide by the standard deviations, their roots."
)
UNSCALED = Mistake(
    "covariance-for-r",
    "stopping at the covariance",
    "It still has units. Divide by both standard deviations.",
    takes={"r": "covariance"},
)
SQUARED = Mistake(
    "r-squared", "giving r² for r", "r itself is wanted, with its sign.", takes={"r": "r_squared"}
)
MIXED = Mistake(
    "mixed-divisors",
    "dividing the covariance by n but the variances by n − 1",
    "Use one divisor throughout. It then cancels.",
)
DIVISOR = Mistake(
    "divisor",
    "dividing by n − 1",
    "Here the sums are divided by n. Either way r is the same.",
    convention=True,
)


def correlation(work: Work, data: Dataset) -> Result:
    check_width(data)
    if len(data.names) < 2:
        raise InputError(f"{data.names[0]} is the only numeric column. Name two, as --columns X,Y.")
    if data.n < 2:
        raise InputError(
            "Only one row has a value in every column, and a correlation needs two. Add rows, or "
            "name fewer --columns."
        )
    rows = Rows(work, data.attributes)
    if rows.m > 2:
        return {"r": _all_pairs(work, rows, data.names)}
    x, y = data.attributes
    with work.section("Deviations from the means"):
        name_letters(work, rows, "xy")
        work.add(Plot("The rows", x.name, y.name, [Series("rows", points(x.numbers, y.numbers))]))
        mean = means(work, rows, "xy")
        tabulate(work, data, rows, mean, "xy", [(0, 0), (1, 1), (0, 1)])
    with work.section("Variances and covariance"):
        vx, vy, covariance = _moments(work, rows, mean)
        work.convention(
            "the sums are divided by n. R and pandas divide by n − 1, which cancels in r."
        )
    with work.section("The correlation"):
        r = _coefficient(work, data, covariance, vx, vy)
    return {"r": r, "covariance": covariance}


def _moments(work: Work, rows: Rows, mean: Vector) -> Vector:
    n, names = var("n", rows.n), [column.name for column in rows.columns]

    def step(key: Any, quantity: Quantity, i: int, j: int, **fields: Any) -> Any:
        symbols = [("x − x̄", "y − ȳ")[each] for each in sorted({i, j})]
        summed = rows.product(i, j, mean, symbols)
        slips = {
            NOT_CENTRED: lambda: rows.product(i, j, (0, 0), symbols) / n,
            NOT_DIVIDED: summed,
            DIVISOR: summed / (n - 1),
        }
        fields |= rows.shortcut(i, j, mean, n)
        return work.step(key, quantity, summed / n, instead=slips, **fields)

    return (
        step(("variance", names[0]), VARIANCE, 0, 0, name=names[0], letter=var("x", 0)),
        step(("variance", names[1]), VARIANCE, 1, 1, name=names[1], letter=var("y", 0)),
        step("covariance", COVARIANCE, 0, 1, names=names),
    )


def _coefficient(work: Work, data: Dataset, covariance: Number, vx: Number, vy: Number) -> Any:
    names = list(data.names)
    if constant := work.decide([name for name, v in zip(names, (vx, vy), strict=True) if not v]):
        undefined = R._replace(rule="r = cov(x, y)/(σ_x·σ_y)", working="Look at both variances.")
        work.step("r", undefined, None, names=names)
        template = "{names} {n:?is|are} constant, so r would divide by 0 and is undefined."
        work.conclude(template, names=constant, n=len(constant))
        return None
    cov, x, y = var("cov(x, y)", covariance), var("σ_x^2", vx), var("σ_y^2", vy)
    # The product of two variances may leave the range of floats.
    spread: Expr = sqrt(x * y) if 1e-300 < vx * vy < 1e300 else sqrt(x) * sqrt(y)
    less = var("n", data.n) - 1
    slips = {NO_ROOTS: cov / x / y, MIXED: cov / (spread * var("n", data.n) / less)}
    by_sds = cov / var("σ_x", sqrt(x).value()) / var("σ_y", sqrt(y).value())
    r = work.step("r", R, cov / spread, instead=slips, routes=[by_sds], names=names)
    if perfect := close(magnitude(r), 1):
        r = round(r)
    r_squared = work.step("r_squared", R_SQUARED, var("r", r) ** 2)
    if not r:
        template = (
            "r = 0: there is no linear relation between {x} and {y}, though another may exist."
        )
    elif perfect:
        template = "r = {r}: all rows lie on one line, where {y} gets {level} as {x} rises."
    else:
        template = (
            "r = {r}: higher values of {x} tend to go with {level} values of {y}, and a straight "
            "line explains {share:%} of the variance."
        )
    level = "higher" if r > 0 else "lower"
    work.conclude(template, r=r, x=names[0], y=names[1], level=level, share=r_squared)
    if data.n == 2:
        work.conclude("Two points always lie on a line, so this shows nothing.")
    work.say("r lies from −1 to 1. It measures only a linear relation, and shows no cause.")
    return r


def _all_pairs(work: Work, rows: Rows, names: tuple[str, ...]) -> Matrix:
    sums = np.array(rows.scatter(rows.means().value()), float)
    lengths = np.sqrt(np.where(sums.diagonal() > 0, sums.diagonal(), np.nan))
    r = (sums / np.outer(lengths, lengths)).clip(-1, 1)
    matrix: Matrix = plain(np.where(np.isnan(r), np.array(None), r))
    with work.section("Every pair"):
        work.say("Each entry is r = cov(x, y)/(σ_x·σ_y). For the working, name two --columns.")
        with work.quiet(not work.within(len(names) - 1, _WIDEST)):
            work.step("r", MATRIX, matrix, labels=[names, names], names=list(names))
        if not work.within(len(names) - 1, _WIDEST):
            work.aside("The matrix is too wide to show. --full shows it.")
        if constant := [name for name, x in zip(names, lengths, strict=True) if np.isnan(x)]:
            template = "{names} {n:?is|are} constant, so {n:?its|their} r is undefined."
            work.conclude(template, names=constant, n=len(constant))
        if len(names) - len(constant) > 1:
            sizes = np.where(np.tri(len(names)) + np.isnan(r), -1, np.abs(r))
            i, j = np.unravel_index(sizes.argmax(), sizes.shape)
            work.conclude(
                "No pair is more strongly correlated than {x} and {y}, with r = {r}.",
                x=names[i],
                y=names[j],
                r=matrix[i][j],
            )
    return matrix


METHOD = Method(
    "correlation",
    "Pearson's correlation",
    correlation,
    (sources.data(target=None, numeric=True),),
    example="revision --columns hours,score",
    final=("r",),
    trail=("mean.*", "variance.*", "covariance"),
    mistakes=(NOT_CENTRED, NOT_DIVIDED, NO_ROOTS, UNSCALED, SQUARED, MIXED, DIVISOR),
    draws={"pair": _pairs.draw_pair},
)
