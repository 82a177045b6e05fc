"""The sentences, table and figure of the Kalman filter."""

from collections.abc import Sequence
from typing import Any

from dmtutor.core import budget
from dmtutor.core.blocks import Plot, Series
from dmtutor.core.catalogue import Catalogue
from dmtutor.core.formula import Expr, var
from dmtutor.core.numbers import Number
from dmtutor.core.text import Text
from dmtutor.core.work import Work, narration
from dmtutor.methods.bayes.kalman.model import History, Model

words = Catalogue(__file__)

_PLOTTED_STEPS = budget.PLOTTED // 2
"""Each has a measurement and an estimate."""


@narration
def the_model(work: Work, model: Model, x: Number, p: Number) -> None:
    a, u, _, _ = model.as_formulas()
    moved = var("x", x) if a is None else a * var("x", x)
    moved = moved if u is None else moved + u
    given = [
        Text("${s} = {v:short}$", s=each, v=each.value()) for each in (a, u) if each is not None
    ]
    with work.section(words.section("the-model")):
        id = "model-with-move" if given else "model"
        work.say(words(id, moved=moved, given=given, q=model.q, r=model.r, x=x, p=p))
        work.convention(words("predict-first"))


def title(t: int) -> Text:
    return words.section("step-{t}", t=t)


@narration
def before(work: Work, quantity: str, z: Expr | None) -> None:
    """The sentence that opens each half of a step."""
    if quantity == "predicted_mean":
        work.say(words("predict"))
    elif quantity == "gain":
        work.say(words("no-measurement") if z is None else words("update", z=z.value()))


@narration
def summary(work: Work, measurements: Sequence[Number | None], history: History) -> None:
    def row(i: int) -> list[Any]:
        z = "?" if measurements[i] is None else measurements[i]
        return [i + 1, z, *(values[i] for values in history.values())]

    if (n := len(measurements)) == 1:
        return
    if not work.shows(n, budget.FEW):
        work.aside(words("steps-left-out", n=budget.FEW))
    work.table([words("columns.step"), "z", "x′", "P′", "K", "x", "P"], range(n), row)
    if n > budget.FEW:
        work.add(_figure(measurements, history["mean"]))


def _figure(measurements: Sequence[Number | None], means: Sequence[Number]) -> Plot:
    def points(values: Sequence[Number | None]) -> list[tuple[float, float]]:
        return [(t, float(x)) for t, x in enumerate(values[:_PLOTTED_STEPS], 1) if x is not None]

    id = "figures.first-steps" if len(means) > _PLOTTED_STEPS else "figures.all-steps"
    step, state, seen, estimate = words.each("columns", "step", "state", "measurement", "estimate")
    series = [Series(seen, points(measurements)), Series(estimate, points(means), joined=True)]
    return Plot(words(id, n=_PLOTTED_STEPS), step, state, series)
