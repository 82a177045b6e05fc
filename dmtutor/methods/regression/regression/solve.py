"""Linear regression: the fit ŷ = b₀ + Σ b_j·x_j that makes Σ (y − ŷ)² least.

With Δ for a value less its mean, the slopes solve the normal equations S·b = s, where
S_ij = Σ Δx_i·Δx_j and s_j = Σ Δx_j·Δy. Each target gets a fit of its own, from the same S.
"""

from collections.abc import Sequence
from typing import Any

from dmtutor.answers.number import NON_NEGATIVE, REAL, Real
from dmtutor.core import budget, sources
from dmtutor.core.catalogue import Catalogue
from dmtutor.core.dataset import Dataset, Query
from dmtutor.core.formula import Operand, known, sqrt, var
from dmtutor.core.method import Method, Result
from dmtutor.core.numbers import Number, Vector
from dmtutor.core.work import Work
from dmtutor.methods.regression import deviations
from dmtutor.methods.regression.attributes import Attributes
from dmtutor.methods.regression.equations import cramer, determinant, solved
from dmtutor.methods.regression.linear_model import NO_INTERCEPT, NOT_CENTRED, undefined, weighted
from dmtutor.methods.regression.regression import show
from dmtutor.methods.regression.regression.sums import LeftSide, Sums, Target, sum_of_squares

words = Catalogue(__file__)


def regression(work: Work, data: Dataset, query: Query | None) -> Result:
    attributes = Attributes(work, data)
    sums = Sums(work, data, attributes)
    with work.section(words.section("the-normal-equations")):
        show.model(work, sums)
        attributes.explain(work)
    with work.section(words.section("means-and-sums-of-products")):
        mean = deviations.means(work, sums.rows, sums.letters)
        show.deviations_table(work, sums, mean)
        left = left_side(work, sums, mean)
    fits = {y.name: fit(show.sheet(work, y), left, y, query) for y in sums.targets(mean)}
    show.targets_left_out(work, len(fits))
    if query:
        attributes.warn_of_extrapolation(work, query)
    return by_target(data, fits)


def fit(work: Work, left: LeftSide, y: Target, query: Query | None) -> Result:
    """The fit passes through the point of the means, which gives the intercept."""
    with work.section(words.section("the-coefficients")):
        b = slopes(work, left, y, right_side(work, y))
        mean, part = var("ȳ", y.mean), weighted(b, y.attribute_means, "x̄")
        slip = {INTERCEPT_SIGN: mean + part}
        b0 = work.step(y.key("intercept"), INTERCEPT, mean - part, instead=slip)
        show.fit(work, y, b0, b, query)
    with work.section(words.section("the-error")):
        mse, r_squared = error(work, y, b, at_means=(mean - part - b0).value())
    return {
        "coefficients": dict(zip(y.attributes.names, b, strict=True)),
        "intercept": b0,
        "mse": mse,
        "r_squared": r_squared,
        "prediction": predict(work, y, b0, b, query) if query else None,
    }


def solution(work: Work, left: LeftSide, y: Target, s: Vector) -> Sequence[Operand]:
    """The b of S·b = s. For a large table, QR finds the same b with less rounding."""
    S = left.matrix
    if len(s) == 1:
        return [var("S_xy", s[0]) / var("S_xx", S[0][0])]
    accurate = y.slopes_by_qr(work, left, s)
    if len(s) == 2:
        work.say(words("cramer"))
        formulas = cramer("Ss", S, s, left.determinant)
        return list(map(known, formulas, accurate)) if accurate else formulas
    work.say(words("solved-together", m=len(s)))
    return accurate or solved(S, s)


def error(work: Work, y: Target, b: Vector, at_means: Number) -> tuple[Number, Number | None]:
    """The MSE and R². The residual `at_means` is 0, unless a slip in b₀ is being followed."""
    dx, dy, weights, shift = y.as_arrays(b, at_means)
    residuals = y.without_noise(dy - dx @ weights + shift, b)  # y − ŷ
    show.residuals(work, y, residuals)
    sse = var("SSE", work.step(y.key("sse"), SSE, sum_of_squares(residuals)))

    n = var("n", len(residuals))
    freedom = n - (len(b) + 1)
    slips = {ROOT: sqrt(sse / n), UNBIASED: sse / freedom}
    mse = work.step(y.key("mse"), MSE, sse / n, instead=slips)
    if freedom.value():
        work.convention(words("divided-by-n", p=len(b) + 1, other=(sse / freedom).value()))

    if not y.spread:
        work.conclude(words("conclusions.constant-target", name=y.name))
        return mse, None
    work.say(words("baseline", s=y.spread))
    r_squared = work.step(y.key("r_squared"), R_SQUARED, 1 - sse / var("S_yy", y.spread))
    work.conclude(words("conclusions.explained", mse=mse, share=r_squared, name=y.name))
    if not freedom.value():
        work.conclude(words("conclusions.saturated"))
    return mse, r_squared


def predict(work: Work, y: Target, b0: Number, b: Vector, query: Query) -> Number:
    part, case = weighted(b, y.attributes.case(query)), y.attributes.case_text(query)
    with work.section(words.section("the-prediction")):
        formula, slip = var("b_0", b0) + part, {NO_INTERCEPT: part}
        value = work.step(y.key("prediction"), PREDICTION, formula, instead=slip, case=case)
        work.conclude(words("conclusions.prediction", case=case, target=y.name, y=value))
    return value


def slopes(work: Work, left: LeftSide, y: Target, s: Vector) -> Vector:
    """A step for each entry of the `solution`. That of a collinear attribute is undefined."""
    S, names = left.matrix, y.attributes.names
    b, quantity = [], SLOPE if len(s) <= 2 else SOLVED_SLOPE
    for j, (name, formula) in enumerate(zip(names, solution(work, left, y, s), strict=True)):
        sxy, sxx = var("s_j", s[j]), var("S_jj", S[j][j])
        slips = {ONE_BY_ONE: sxy / sxx}
        if len(s) == 1:
            slips = {OTHER_WAY: sxy / y.spread, UPSIDE_DOWN: sxx / sxy}
        line = work.part(shown=work.shows(j + 1, budget.LINE), j=j + 1, name=name, S=S, s=s)
        b.append(line.step(y.key("coefficients", name), quantity, formula, instead=slips))
    if not work.shows(len(b), budget.LINE):
        work.aside(words("coefficients-left-out"))
    for name in y.attributes.left_out:
        work.step(y.key("coefficients", name), undefined(SLOPE), None, name=name)
    return tuple(b)


def left_side(work: Work, sums: Sums, mean: Vector) -> LeftSide:
    """S. With one attribute it is asked as the number S_xx."""
    formula, more = sums.left(mean), sums.left_options(mean)
    slip = {NOT_CENTRED: lambda: sums.left(sums.zeros)}
    if sums.m == 1:
        sxx = work.step("sxx", SXX, formula, instead=slip, **more)
        return LeftSide(((sxx,),))
    shown = work.shows(sums.m + 1, budget.COLUMNS)
    with work.quiet(not shown):
        S = work.step("sxx", SCATTER, formula, instead=slip, **more)
    if not shown:
        work.aside(words("matrix-left-out"))
    if sums.m == 2:
        return LeftSide(S, work.step("determinant", DETERMINANT, determinant("S", S)))
    return LeftSide(S)


def right_side(work: Work, y: Target) -> Vector:
    """s. With one attribute it is asked as the number S_xy."""
    formula, more = y.right(y.means), y.right_options()
    slip = {NOT_CENTRED: lambda: y.right(y.sums.zeros)}
    if y.sums.m == 1:
        return (work.step(y.key("sxy"), SXY, formula, instead=slip, **more),)
    return work.step(y.key("sxy"), RIGHT_SIDE, formula, instead=slip, **more)


def by_target(data: Dataset, fits: dict[str, Result]) -> Result:
    """The result. With several targets, each of its numbers is given by target."""

    def gathered(values: list[Any]) -> Any:
        return dict(zip(fits, values, strict=True)) if len(fits) > 1 else values[0]

    result = {key: gathered([f[key] for f in fits.values()]) for key in fits[data.target.name]}
    result["coefficients"] = {
        name: gathered([f["coefficients"].get(name) for f in fits.values()]) for name in data.names
    }
    return result


SXX = words.quantity("sxx", NON_NEGATIVE)
SXY = words.quantity("sxy", REAL)
SCATTER = words.quantity("scatter", REAL.matrix)
RIGHT_SIDE = words.quantity("right-side", REAL.vector)
DETERMINANT = words.quantity("determinant", REAL)
SLOPE = words.quantity("slope", REAL)
SOLVED_SLOPE = words.quantity("solved-slope", REAL)
INTERCEPT = words.quantity("intercept", REAL)
SSE = words.quantity("sse", NON_NEGATIVE)
MSE = words.quantity("mse", NON_NEGATIVE)
R_SQUARED = words.quantity("r-squared", Real(high=1))
PREDICTION = words.quantity("prediction", REAL)

OTHER_WAY = words.mistake("axes-swapped")
UPSIDE_DOWN = words.mistake("upside-down")
ONE_BY_ONE = words.mistake("one-at-a-time")
INTERCEPT_SIGN = words.mistake("intercept-sign")
NOT_AVERAGED = words.mistake("not-averaged", takes={"mse.**": "sse.**"})
ROOT = words.mistake("root-taken")
UNBIASED = words.mistake("divisor", convention=True)

METHOD = Method(
    "regression",
    words("title"),
    regression,
    (sources.data(target="numbers", numeric=True), sources.QUERY),
    example="revision --columns hours --query hours=11",
    final=("coefficients.**", "intercept.**", "prediction.**"),
    trail=("mean.*", "sxx", "determinant", "sxy.**", "coefficients.**", "intercept.**"),
    mistakes=(
        *(NOT_CENTRED, OTHER_WAY, UPSIDE_DOWN, ONE_BY_ONE, INTERCEPT_SIGN, NO_INTERCEPT),
        *(NOT_AVERAGED, ROOT, UNBIASED),
    ),
)
