"""The tables, the figure and the sentences of a linear regression."""

from typing import Any

from dmtutor.core import budget
from dmtutor.core.arithmetic import subtract
from dmtutor.core.blocks import Plot, Series
from dmtutor.core.catalogue import Catalogue
from dmtutor.core.dataset import Query
from dmtutor.core.numbers import Number, Vector
from dmtutor.core.work import Work, narration
from dmtutor.methods.regression import deviations
from dmtutor.methods.regression.attributes import span
from dmtutor.methods.regression.linear_model import linear_text, points
from dmtutor.methods.regression.regression.sums import Array, Sums, Target

words = Catalogue(__file__)


@narration
def model(work: Work, sums: Sums) -> None:
    deviations.name_letters(work, sums.rows, sums.letters)
    work.say(words("one-attribute" if sums.m == 1 else "several-attributes"))
    if len(sums.data.targets) > 1:
        work.say(words("several-targets"))


@narration
def deviations_table(work: Work, sums: Sums, mean: Vector) -> None:
    if sums.rows.m <= budget.FEW:
        pairs = [(0, j) for j in range(sums.rows.m)] if sums.m == 1 else []
        deviations.table(work, sums.data, sums.rows, mean, sums.letters, pairs)


def sheet(work: Work, y: Target) -> Work:
    """Where the fit of this target is written."""
    title = words.section("for-{name}", name=y.name) if y.is_one_of_several else None
    shown = work.shows(y.column - y.sums.m + 1, budget.SEVERAL)
    return work.part(title=title, shown=shown, target=y.name)


def targets_left_out(work: Work, count: int) -> None:
    if not work.shows(count, budget.SEVERAL):
        work.aside(words("targets-left-out"))


def fit(work: Work, y: Target, b0: Number, b: Vector, query: Query | None) -> None:
    equation = linear_text(b0, y.attributes.names, b)
    work.conclude(words("conclusions.fit", target=y.name, fit=equation))
    if len(b) == 1 and work.writing:
        x, observed = y.attributes.columns[0], y.sums.rows.columns[y.column].numbers
        line = [(end, float(b0 + b[0] * end)) for end in span(x, query)]
        series = [
            Series(words("columns.fit"), line, joined=True),
            Series(words("columns.rows"), points(x.numbers, observed)),
        ]
        work.add(Plot(words("figures.line"), x.name, y.name, series))


@narration
def residuals(work: Work, y: Target, residuals: Array) -> None:
    def row(k: int) -> list[Any]:
        observed, residual = y.sums.rows.point(k)[y.column], residuals.item(k)
        return [y.sums.data.row_name(k), observed, subtract(observed, residual), residual]

    work.say(words("residuals"))
    work.table([words("columns.row"), "y", "ŷ", "y − ŷ"], range(len(residuals)), row)
