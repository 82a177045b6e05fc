"""The table of Newton steps, the curve and the sentences of a logistic regression."""

import numpy as np

from dmtutor.core import budget
from dmtutor.core.blocks import Equation, Plot, Series
from dmtutor.core.catalogue import Catalogue
from dmtutor.core.dataset import Query
from dmtutor.core.formula import cells, named
from dmtutor.core.notation import scripts
from dmtutor.core.numbers import Matrix, Number, Vector, fits, short
from dmtutor.core.text import Text
from dmtutor.core.work import Work, narration
from dmtutor.kernels.sigmoid import sigmoid
from dmtutor.methods.common.equations import cramer, determinant
from dmtutor.methods.regression.attributes import Attributes, span
from dmtutor.methods.regression.linear_model import linear_text, points
from dmtutor.methods.regression.logistic.likelihood import Fit
from dmtutor.methods.regression.logistic.sample import Sample

words = Catalogue(__file__)

_TABLE_WIDTH = 5
"""Fewer than `budget.SEVERAL`, since coefficients are long numbers."""
_CURVE_POINTS = 61
_ALL_BUT_CERTAIN = 9.9
"""From these log-odds on, four digits of the probability are 1.000."""
_SMALLEST_FLOAT = 1e-299


def symbols(size: int) -> list[str]:
    return [scripts(f"b_{j}") for j in range(size)]


@narration
def model(work: Work, sample: Sample) -> None:
    hits, names = int(sample.y.sum()), sample.names[: budget.FEW]
    terms = [scripts(f"b_{j}") + f"·{name}" for j, name in enumerate(names, 1)]
    summed = " + ".join(terms + ["…"] * (len(sample.names) > len(terms)))
    work.say(words("model", event=sample.event, hits=hits, rest=sample.n - hits, terms=summed))


@narration
def cramers_rule(work: Work, h: Matrix, g: Vector, delta: Vector) -> None:
    """H must be exact, since its determinant cancels the digits shown."""
    det = determinant("H", h)
    parts = cells(named("H^−1·g", each) for each in cramer("Hg", h, g, det.value()))
    work.add(Equation(Text("det H"), det, det.value()))
    work.add(Equation(Text("δ"), parts, delta, [symbols(2)]))


def all_steps(work: Work, sample: Sample, fit: Fit) -> None:
    width = sample.size if work.shows(sample.size, _TABLE_WIDTH) else _TABLE_WIDTH
    with work.section(words.section("all-the-steps")):
        rows = [[k, *each.b[:width], each.likelihood] for k, each in enumerate(fit.path)]
        work.table([words("columns.step"), *symbols(width), "ℓ"], rows)
        if width < sample.size:
            work.aside(words("columns-left-out"))
        if halved := [k for k, each in enumerate(fit.path) if each.halved]:
            work.say(words("halved", n=len(halved), halved=halved))
        if fit.outcome == "maximum":
            work.say(words("maximum", k=len(fit.path) - 1))
        elif fit.outcome == "unsettled":
            work.conclude(words("conclusions.unsettled", most=len(fit.path) - 1))
        else:
            id = "conclusions.separable" if fit.outcome == "separable" else "conclusions.touching"
            work.conclude(words(id, boundary=_boundary(sample, fit.boundary)))
            work.say(words("grows-for-ever"))


def _boundary(sample: Sample, b: Vector) -> Text | str:
    if len(sample.names) == 1:
        return f"{sample.names[0]} = {short(sample.threshold())}"
    equation = f"{linear_text(b[0], sample.names, b[1:])} = 0"
    return equation if all(map(fits, b)) else words("rounded", equation=equation)


def equation(work: Work, sample: Sample, b: Vector) -> None:
    z = linear_text(b[0], sample.names, b[1:])
    work.conclude(words("conclusions.model", event=sample.event, z=z))
    work.say(words("odds-ratios" if len(b) > 2 else "odds-ratio", name=sample.names[0]))


@narration
def curve(
    work: Work, attributes: Attributes, sample: Sample, b: Vector, query: Query | None
) -> None:
    """Against the attribute if there is one, and otherwise against z."""
    weights = np.array(b, float)
    case = np.array([[1, *attributes.case(query)]] if query else np.empty((0, len(b))), float)
    if len(b) == 2:
        label, across, at = attributes.names[0], sample.x[:, 1], case[:, 1]
        grid = np.linspace(*span(attributes.columns[0], query), _CURVE_POINTS)
        p = sigmoid(weights[0] + weights[1] * grid)
    else:
        label, across, at = "z", sample.x @ weights, case @ weights
        ends = across.min(initial=min(at, default=0)), max([across.max(), *at])
        grid = np.linspace(*ends, _CURVE_POINTS)
        p = sigmoid(grid)
    series = [
        Series(words("columns.model"), points(grid, p), joined=True),
        Series(words("columns.rows"), points(across, sample.y)),
    ]
    if query:
        series.append(Series(words("the-case"), points(at, sigmoid(case @ weights))))
    work.add(Plot(words("figures.curve"), label, "p", series))


def probability(work: Work, sample: Sample, case: Text, z: Number, p: Number) -> None:
    if z > _ALL_BUT_CERTAIN:
        id = "conclusions.almost-one"
    else:
        id = "conclusions.probability" if p > _SMALLEST_FLOAT else "conclusions.almost-zero"
    work.conclude(words(id, case=case, event=sample.event, p=p))
