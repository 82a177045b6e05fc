# mypy: ignore-errors
# OLD
"""Fitting a logistic model, as it is written down: the Newton steps and where they end."""

from fractions import Fraction
from functools import cached_property
from typing import Any

import numpy as np

from dmtutor.core.arithmetic import subtract
from dmtutor.core.blocks import Equation
from dmtutor.core.dataset import Column, Floats
from dmtutor.core.formula import Expr, cells, named, total_over, var
from dmtutor.core.notation import scripts
from dmtutor.core.numbers import Matrix, Number, Vector, as_written, fits, short
from dmtutor.core.steps import Mistake, Quantity
from dmtutor.core.text import Text, plain
from dmtutor.core.work import Progress, Work
from dmtutor.methods.common.moments import is_small
from dmtutor.methods.regression._linear import cramer, determinant, solved
from dmtutor.methods.regression._model import linear_text
from dmtutor.methods.regression._newton import MOST_STEPS, Fit, derivatives, newton, sigmoid

_WORKED_STEPS = 2
_WORKED_SIZE, _MOST_ASKED = 3, 12
_TABLE_WIDTH = 5

GRADIENT = Quantity(
    "g_j",
    "In Newton step {k}, what is the gradient of the log-likelihood with respect to {terms}?",
    "Each row pulls on a coefficient by its error y − p, times its value of that attribute.",
    rule="g_j = Σ (y − p)·x_j, where x₀ = 1 and p comes from the current b",
)
CURVATURE = Quantity(
    "H_ij",
    "In Newton step {k}, what is H, minus the Hessian of the log-likelihood, for {terms}?",
    "It is the matrix of the sums of products of the attributes, each row weighted by p·(1 − p).",
    rule="H_ij = Σ p·(1 − p)·x_i·x_j, where x₀ = 1 and p comes from the current b",
)
UPDATE = Quantity(
    "b_new",
    "What are {terms} after Newton step {k}?",
    "Solve H·δ = g for the step δ, and go uphill by it.",
    working="Solve H·δ = g with H = {h} and g = {g}, and add δ to {before}.",
)

ERRORS_REVERSED = Mistake(
    "errors-reversed",
    "taking p − y for the error",
    "That is the gradient of the loss. The log-likelihood has y − p.",
)
UNWEIGHTED = Mistake(
    "unweighted", "leaving the weights out of H", "Each row counts with the weight p·(1 − p)."
)
DOWNHILL = Mistake(
    "downhill", "subtracting the step", "The likelihood is to rise, so H⁻¹·g is added."
)
NO_CURVATURE = Mistake(
    "gradient-step",
    "adding the gradient itself",
    "That is gradient ascent. Newton's method first multiplies it by H⁻¹.",
)
MISTAKES = (ERRORS_REVERSED, UNWEIGHTED, DOWNHILL, NO_CURVATURE)


class Sample:
    """The rows, each with a leading 1 for the intercept, and whether each is positive."""

    def __init__(self, columns: tuple[Column, ...], target: Column, codes: tuple[int, ...]) -> None:
        self.names = tuple(column.name for column in columns)
        self.y: Floats = np.isin(target.codes, codes).astype(float)
        self.x: Floats = np.array([np.ones(len(target)), *(c.numbers for c in columns)]).T
        self.n, self.size = self.x.shape
        self._fit: Fit | None = None

    def fit(self, progress: Progress) -> Fit:
        self._fit = self._fit or newton(self.x, 2 * self.y - 1, progress)
        return self._fit

    @cached_property
    def written(self) -> Matrix:
        """The rows that formulas show: all of a small table."""
        rows = self.x if is_small(self.n, self.size) else self.x[:2]
        return tuple(tuple(map(as_written, row)) for row in rows)

    def chances(self, b: Vector) -> Vector:
        """p of the `written` rows."""
        if not any(b):
            return (Fraction(1, 2),) * len(self.written)
        p: Vector = plain(sigmoid(self.x[: len(self.written)] @ np.array(b, float)))
        return p

    def sums(self, b: Vector) -> tuple[Vector, Matrix]:
        """g and H over all rows."""
        gradient, weighted = derivatives(self.x, 2 * self.y - 1, np.array(b, float))
        return plain(gradient), plain(weighted.T @ weighted)

    def threshold(self) -> Number:
        """With one attribute that parts the classes: the middle of the gap between them."""
        lower, upper = sorted((self.x[self.y == y, 1] for y in (0, 1)), key=np.mean)
        return Fraction(as_written(lower.max()) + as_written(upper.min()), 2)


def symbols(size: int) -> list[str]:
    return [scripts(f"b_{j}") for j in range(size)]


def climb(work: Work, sample: Sample) -> Fit:
    fit = sample.fit(work.progress)
    work.say(
        "The best b maximises the log-likelihood ℓ = Σ (y·ln p + (1 − y)·ln(1 − p)). No formula "
        "gives it, so Newton's method climbs from b = 0. Each step adds H⁻¹·g, where g is the "
        "gradient of ℓ and −H its Hessian. The intercept counts as the weight of x₀ = 1."
    )
    b: Vector = (0,) * sample.size
    on_course = True
    for k, reached in enumerate(fit.rounds[1 : 1 + _WORKED_STEPS], 1):
        if reached.halved or sample.size > _MOST_ASKED:
            break
        hidden = sample.size > _WORKED_SIZE and not work.full
        with work.quiet(hidden), work.section("Step {k}", k=k):
            b, on_course = _newton_step(work, sample, k, b, reached.b if on_course else None)
    with work.section("All the steps"):
        _list_rounds(work, sample, fit)
    return fit


def _newton_step(
    work: Work, sample: Sample, k: int, b: Vector, reached: Vector | None
) -> tuple[Vector, bool]:
    """The new b, and whether it is the true one. `reached` is that, while no slip is followed."""
    names = symbols(sample.size)
    fields: dict[str, Any] = {"k": k, "terms": names}
    work.say(
        "Each row's p is now worked out from b = {b}."
        if any(b)
        else "At b = 0 every row has p = 1/2, and so the weight p·(1 − p) = 1/4.",
        b=b,
    )
    gradient, curvature = _sums(work, sample, b)
    slips: dict[Mistake, Any] = {ERRORS_REVERSED: lambda: (-gradient).value()}
    g = work.step(
        ("newton", k, "gradient"), GRADIENT, gradient, instead=slips, labels=[names], **fields
    )
    slips = {UNWEIGHTED: lambda: plain(sample.x.T @ sample.x)}
    h = work.step(
        ("newton", k, "hessian"), CURVATURE, curvature, instead=slips, labels=[names] * 2, **fields
    )
    true = reached if (g, h) == (gradient.value(), curvature.value()) else None
    # A float H loses digits that the fit itself has kept.
    step = subtract(true, b) if true and isinstance(h[0][0], float) else solved(h, g)
    if sample.size == 2 and work.writing and not isinstance(h[0][0], float):
        _show_step(work, h, g, step)
    before, delta = var("b", b), var("H^−1·g", step)
    slips = {DOWNHILL: before - delta, NO_CURVATURE: before + var("g", g)}
    fields |= {"g": g, "h": h, "before": b}
    if sample.size == 2 and (det := determinant("H", h)).value():
        (p, q), (r, s) = ([var("H_ij", x) / det for x in row] for row in h)
        g0, g1 = (var("g_i", x) for x in g)
        fields["routes"] = [before + cells([s * g0 - q * g1, p * g1 - r * g0])]  # H⁻¹ first
    after = work.step(("newton", k, "b"), UPDATE, before + delta, instead=slips, **fields)
    return after, true is not None and after == (before + delta).value()


def _show_step(work: Work, h: Matrix, g: Vector, step: Vector) -> None:
    """By Cramer's rule. H must be exact, since its determinant cancels the digits shown."""
    det = determinant("H", h)
    parts = cells(named("H^−1·g", each) for each in cramer("Hg", h, g, det.value()))
    work.add(Equation(Text("det H"), det, det.value()))
    work.add(Equation(Text("δ"), parts, step, [symbols(2)]))


def _sums(work: Work, sample: Sample, b: Vector) -> tuple[Expr, Expr]:
    """g and H as formulas."""
    x, p, size = sample.written, sample.chances(b), range(sample.size)
    bulk = None if len(x) == sample.n else work.once(sample.sums, b)

    def pull(j: int) -> Expr:
        def term(k: int) -> Expr:
            return var("y − p", int(sample.y[k]) - p[k]) * var("x_j", x[k][j])

        return total_over(sample.n, term, bulk and bulk[0][j])

    def curve(i: int, j: int) -> Expr:
        def term(k: int) -> Expr:
            return var("p·(1 − p)", p[k] * (1 - p[k])) * var("x_i·x_j", x[k][i] * x[k][j])

        return total_over(sample.n, term, bulk and bulk[1][i][j])

    return cells(map(pull, size)), cells(cells(curve(i, j) for j in size) for i in size)


def _list_rounds(work: Work, sample: Sample, fit: Fit) -> None:
    shown = sample.size if work.full else min(sample.size, _TABLE_WIDTH)
    rows = [[k, *each.b[:shown], each.likelihood] for k, each in enumerate(fit.rounds)]
    work.table(["step", *symbols(shown), "ℓ"], rows)
    if shown < sample.size:
        work.aside("The later coefficients are left out of this table. --full shows all.")
    if halved := [k for k, each in enumerate(fit.rounds) if each.halved]:
        work.say(
            "In {n:?step|steps} {halved} the full step would have lowered ℓ, so it was halved "
            "until it did not.",
            n=len(halved),
            halved=halved,
        )
    if fit.outcome == "maximum":
        work.say(
            "Step {k} no longer changes b. Since ℓ is concave, this is its maximum.",
            k=len(fit.rounds) - 1,
        )
    elif fit.outcome == "unsettled":
        work.conclude(
            "Newton's method has not settled within its limit of {most} steps, so there is no fit. "
            "Look for extreme values, and for attributes that nearly repeat each other.",
            most=MOST_STEPS,
        )
    else:
        _explain_separation(work, sample, fit)


def _explain_separation(work: Work, sample: Sample, fit: Fit) -> None:
    boundary = f"{linear_text(fit.boundary[0], sample.names, fit.boundary[1:])} = 0"
    if not all(map(fits, fit.boundary)):
        boundary += " (rounded)"
    if len(sample.names) == 1:
        boundary = f"{sample.names[0]} = {short(sample.threshold())}"
    work.conclude(
        "The classes are separable: the boundary {boundary} has every row on its proper side. "
        "So no best coefficients exist."
        if fit.outcome == "separable"
        else "The classes are separable but for rows on the boundary {boundary} itself: no row is "
        "on its wrong side. So no best coefficients exist.",
        boundary=boundary,
    )
    work.say(
        "Making the curve steeper across that boundary always raises ℓ, so b would grow for ever, "
        "and the steps were stopped. More rows, fewer attributes or a penalty on b can give a fit."
    )
