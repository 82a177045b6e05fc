# mypy: ignore-errors
# OLD
"""Linear regression by least squares: simple, multiple and multivariate."""

from contextlib import nullcontext
from typing import Any

import numpy as np

from dmtutor.answers.number import NON_NEGATIVE, Real
from dmtutor.core import sources
from dmtutor.core.blocks import Plot, Series
from dmtutor.core.dataset import Dataset, Floats, Query
from dmtutor.core.formula import Expr, sqrt, total_over, var
from dmtutor.core.method import Method, Result
from dmtutor.core.numbers import Number, Vector
from dmtutor.core.steps import Mistake, Quantity
from dmtutor.core.work import Work
from dmtutor.methods.common.moments import Rows
from dmtutor.methods.regression import _pairs
from dmtutor.methods.regression._least_squares import (
    ONE_BY_ONE,
    OTHER_WAY,
    SLOPE,
    UPSIDE_DOWN,
    NormalEquations,
)
from dmtutor.methods.regression._model import (
    NO_INTERCEPT,
    NOT_CENTRED,
    Attributes,
    linear_text,
    points,
    span,
    undefined,
    weighted,
)
from dmtutor.methods.regression._sums import means, name_letters, tabulate

_SHOWN_TARGETS = 4
_KEYS = ("intercept", "mse", "r_squared", "prediction")

INTERCEPT = Quantity(
    "b_0",
    "In the least-squares fit of {target}, what is the intercept?",
    "The fit passes through the point of the means.",
)
SSE = Quantity(
    "SSE",
    "What is the sum of the squared residuals of {target}?",
    "A residual is a row's true value less the one that the fit gives it.",
    NON_NEGATIVE,
)
MSE = Quantity(
    "MSE",
    "What is the mean squared error for {target}, dividing by n?",
    "Average the squares of the gaps between the true and the fitted values.",
    NON_NEGATIVE,
    rule="MSE = (Σ (y − ŷ)²)/n",
)
R_SQUARED = Quantity(
    "R^2",
    "What share R² of the variance of {target} does the fit explain?",
    "Compare the squared residuals with the squared deviations from the mean.",
    Real(high=1),
)
PREDICTION = Quantity(
    "ŷ", "What value of {target} is predicted for {case}?", "Put the case into the fitted equation."
)

INTERCEPT_SIGN = Mistake(
    "intercept-sign",
    "adding the slope's part to the mean of y",
    "The fit has to give ȳ at x̄, so that part is subtracted.",
)
NOT_AVERAGED = Mistake(
    "not-averaged",
    "stopping at the sum of the squared residuals",
    "Divide by the number of rows.",
    takes={"mse.**": "sse.**"},
)
ROOT = Mistake("root-taken", "taking the root of the mean", "That is the RMSE. Leave it squared.")
UNBIASED = Mistake(
    "divisor",
    "dividing by n less the number of coefficients",
    "Here the sum is divided by n.",
    convention=True,
)


def regression(work: Work, data: Dataset, query: Query | None) -> Result:
    attributes = Attributes(work, data)
    m, several = len(attributes.names), len(data.targets) > 1
    rows = Rows(work, (*attributes.columns, *data.targets))
    letters = [*_letters("x", m), *_letters("y", len(data.targets))]
    with work.section("The normal equations"):
        _state_model(work, rows, letters, m)
        attributes.explain()
    with work.section("Means and sums of products"):
        mean = means(work, rows, letters)
        if rows.m <= 3:
            pairs = [(i, j) for j in range(rows.m) for i in range(min(j + 1, m))]
            tabulate(work, data, rows, mean, letters, pairs if m == 1 else [])
        equations = NormalEquations(work, rows, mean, m)
    fits = {}
    for t, target in enumerate(data.targets):
        fit = _Fit(work, data, attributes, rows, mean, m + t)
        title = work.section("For {name}", name=target.name) if several else nullcontext()
        with work.quiet(not work.within(t, _SHOWN_TARGETS)), title:
            fits[target.name] = fit.worked(equations, query)
    if not work.within(len(fits) - 1, _SHOWN_TARGETS):
        work.aside("The working for the later targets is left out. --full shows all.")
    if query:
        attributes.warn_of_extrapolation(query)

    def gathered(key: str, name: str = "") -> Any:
        values = {y: fit[key].get(name) if name else fit[key] for y, fit in fits.items()}
        return values if several else values[data.target.name]

    coefficients = {name: gathered("coefficients", name) for name in data.names}
    return {"coefficients": coefficients} | {key: gathered(key) for key in _KEYS}


def _letters(letter: str, count: int) -> list[str]:
    return [f"{letter}_{j + 1}" for j in range(count)] if count > 1 else [letter]


def _state_model(work: Work, rows: Rows, letters: list[str], m: int) -> None:
    name_letters(work, rows, letters)
    if m == 1:
        work.say(
            "The line ŷ = b₀ + b₁·x is to make Σ (y − ŷ)² least. Setting both derivatives to 0 "
            "gives the normal equations Σ (y − ŷ) = 0 and Σ (y − ŷ)·x = 0. The first puts the line "
            "through the means. With Δx = x − x̄ and Δy = y − ȳ, the second becomes "
            "b₁·Σ Δx² = Σ Δx·Δy."
        )
    else:
        work.say(
            "The fit ŷ = b₀ + Σ b_j·x_j is to make Σ (y − ŷ)² least. Setting every derivative to 0 "
            "gives the normal equations XᵀX·b = Xᵀy. The first of them puts the fit through the "
            "means. In the deviations Δ from the means, the others become S·b = s, with "
            "S_ij = Σ Δx_i·Δx_j and s_j = Σ Δx_j·Δy."
        )
    if rows.m > m + 1:
        work.say("Each target gets a fit of its own. The sums over the attributes serve them all.")


class _Fit:
    """The working for the target in column t of the rows."""

    def __init__(
        self, work: Work, data: Dataset, attributes: Attributes, rows: Rows, mean: Vector, t: int
    ) -> None:
        self.work, self.data, self.attributes = work, data, attributes
        self.rows, self.mean, self.t = rows, mean, t
        self.m, self.target = len(attributes.names), rows.columns[t].name
        self.suffix = (self.target,) if len(data.targets) > 1 else ()

    def step(self, key: str, quantity: Quantity, formula: Any, **more: Any) -> Any:
        return self.work.step((key, *self.suffix), quantity, formula, target=self.target, **more)

    def worked(self, equations: NormalEquations, query: Query | None) -> Result:
        work, names = self.work, self.attributes.names
        with work.section("The coefficients"):
            b = equations.slopes(self.t, self.suffix)
            for name in self.attributes.left_out:
                key = ("coefficients", name, *self.suffix)
                work.step(key, undefined(SLOPE), None, name=name, target=self.target)
            y, part = var("ȳ", self.mean[self.t]), weighted(b, self.mean[: self.m], "x̄")
            b0 = self.step("intercept", INTERCEPT, y - part, instead={INTERCEPT_SIGN: y + part})
            template = "The least-squares fit is {target} = {fit}."
            work.conclude(template, target=self.target, fit=linear_text(b0, names, b))
            self._plot(b0, b, query)
        with work.section("The error"):
            mse, r_squared = self._error(b0, b, (y - part - b0).value())
        prediction = None
        if query:
            with work.section("The prediction"):
                prediction = self._predict(b0, b, query)
        found = dict(zip(_KEYS, (b0, mse, r_squared, prediction), strict=True))
        return found | {"coefficients": dict(zip(names, b, strict=True))}

    def _plot(self, b0: Number, b: Vector, query: Query | None) -> None:
        if self.m == 1 and self.work.writing:
            x, y = self.rows.columns[0], self.rows.columns[self.t]
            line = [(end, float(b0 + b[0] * end)) for end in span(x, query)]
            series = [Series("fit", line, True), Series("rows", points(x.numbers, y.numbers))]
            self.work.add(Plot("The rows and the fitted line", x.name, y.name, series))

    def _error(self, b0: Number, b: Vector, shift: Number) -> tuple[Number, Number | None]:
        """`shift` is the residual at the means: 0, unless a slip in b₀ is being followed."""
        work, rows, n = self.work, self.rows, var("n", self.rows.n)
        residuals: Any = None if rows.exact else self._residuals(b, shift)

        def residual(k: int) -> Any:
            if not rows.exact:
                return float(residuals[k])
            x = rows.point(k)
            return x[self.t] - b0 - sum(slope * x[j] for j, slope in enumerate(b))

        def row(k: int) -> list[Any]:
            y, e = rows.point(k)[self.t], residual(k)
            return [self.data.row_name(k), y, (var("y", y) - e).value(), e]

        work.table(["row", "y", "ŷ", "y − ŷ"], range(rows.n), row)
        with np.errstate(over="raise"):
            bulk = None if rows.exact else float(residuals @ residuals)
        squares = total_over(rows.n, lambda k: var("y − ŷ", residual(k)) ** 2, bulk)
        sse, free = var("SSE", self.step("sse", SSE, squares)), n - (self.m + 1)
        mse = self.step("mse", MSE, sse / n, instead={ROOT: sqrt(sse / n), UNBIASED: sse / free})
        if free.value():
            work.convention(
                "the sum is divided by n, as in scikit-learn. R and statsmodels divide by "
                "n − {p} to estimate the variance of the noise, which gives {other}.",
                p=self.m + 1,
                other=(sse / free).value(),
            )
        return mse, self._explained(sse, mse, not free.value())

    def _residuals(self, b: Vector, shift: Number) -> Floats:
        """From the deviations, where large values cannot cancel. A perfect fit leaves exactly 0."""
        weights = np.zeros(self.rows.m)
        weights[: self.m], weights[self.t] = -np.array(b, float), 1
        residuals: Floats = self.rows.centred(self.mean) @ weights + float(shift)
        spreads = np.sqrt(np.array(self.rows.scatter(self.mean)).diagonal() / self.rows.n)
        noise = np.abs(weights) @ (1e-13 * spreads + 1e-15 * np.abs(np.array(self.mean, float)))
        return residuals if np.abs(residuals).max() > noise else 0 * np.abs(residuals)

    def _explained(self, sse: Expr, mse: Number, saturated: bool) -> Number | None:
        work, spread = self.work, self.rows.scatter(self.mean)[self.t][self.t]
        if not spread:
            work.conclude("{name} is constant, so the fit has no error.", name=self.target)
            return None
        work.say("Predicting ȳ for every row would leave S_yy = Σ (y − ȳ)² = {s}.", s=spread)
        r_squared: Number = self.step("r_squared", R_SQUARED, 1 - sse / var("S_yy", spread))
        work.conclude(
            "The mean squared error is {mse}, and the fit explains {share:%} of the variance of "
            "{name}.",
            mse=mse,
            share=r_squared,
            name=self.target,
        )
        if saturated:
            work.conclude("With as many coefficients as rows, a perfect fit shows nothing.")
        return r_squared

    def _predict(self, b0: Number, b: Vector, query: Query) -> Any:
        part, case = weighted(b, self.attributes.case(query)), self.attributes.written(query)
        slip = {NO_INTERCEPT: part}
        y = self.step("prediction", PREDICTION, var("b_0", b0) + part, instead=slip, case=case)
        template = "For {case}, the fit predicts {target} = {y}."
        self.work.conclude(template, case=case, target=self.target, y=y)
        return y


METHOD = Method(
    "regression",
    "Linear regression",
    regression,
    (sources.data(target="numbers", numeric=True), sources.QUERY),
    example="revision --columns hours --query hours=11",
    final=("coefficients.**", "intercept.**", "prediction.**"),
    trail=("mean.*", "sxx", "determinant", "sxy.**", "coefficients.**", "intercept.**"),
    mistakes=(
        *(NOT_CENTRED, OTHER_WAY, UPSIDE_DOWN, ONE_BY_ONE, INTERCEPT_SIGN, NO_INTERCEPT),
        *(NOT_AVERAGED, ROOT, UNBIASED),
    ),
    draws={"line": _pairs.draw_line, "plane": _pairs.draw_plane, "two": _pairs.draw_two_targets},
)
