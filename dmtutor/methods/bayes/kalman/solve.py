"""The Kalman filter in one dimension: predict, then update by a measurement."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from dmtutor.answers.number import NON_NEGATIVE, PROBABILITY, REAL
from dmtutor.core import budget, params, sources
from dmtutor.core.catalogue import Catalogue
from dmtutor.core.errors import InputError
from dmtutor.core.formula import Expr, number, var
from dmtutor.core.method import Method, Result
from dmtutor.core.numbers import Number
from dmtutor.core.params import Param
from dmtutor.core.steps import Instead
from dmtutor.core.work import Round, Work
from dmtutor.methods.bayes.kalman import show
from dmtutor.methods.bayes.kalman.model import History, Model

words = Catalogue(__file__)

_EXACT_STEPS = 6
"""Fractions grow long, so later steps are in floats."""
_NEAR_ONE = 0.999
_LARGEST = 1e200


def predict_and_update(sheet: "Sheet", model: Model, x: Any, p: Any, z: Any) -> None:
    """One step from the estimate x with variance P, on formulas or on plain floats.

    The state moves to a·x + u, with noise of variance Q. The measurement z has noise of variance R.
    """
    a, u, q, r = model
    if a is not None:
        x, p = a * x, a**2 * p
    x = sheet.note("predicted_mean", x if u is None else x + u)
    p = sheet.note("predicted_variance", p + q)
    if z is None:
        k = sheet.note("gain", 0)
    else:
        k = sheet.note("gain", p / (p + r))
        # K·R is the same as (1 − K)·P, but in floats 1 − K loses its digits when K is near 1.
        x, p = x + k * (z - x), k * r if sheet.is_near_one(k) else (1 - k) * p
    sheet.note("mean", x)
    sheet.note("variance", p)


def kalman(
    work: Work,
    measurements: Sequence[Number | None],
    mean: Number,
    variance: Number,
    process: Number,
    noise: Number,
    move: Number,
    factor: Number,
) -> Result:
    model = Model(None if factor == 1 else factor, move or None, process, noise)
    show.the_model(work, model, mean, variance)
    history = run(work, model, measurements, mean, variance)
    means, variances, n = tuple(history["mean"]), tuple(history["variance"]), len(measurements)
    with work.section(words.section("the-result")):
        show.summary(work, measurements, history)
        mean = work.step("mean", LAST_MEAN, means[-1], r=n)
        variance = work.step("variance", LAST_VARIANCE, variances[-1], r=n)
        work.conclude(words("conclusions.estimate", n=n, x=mean, p=variance))
    if n <= budget.TRACED:
        work.step("means", MEANS, means)
        work.step("variances", VARIANCES, variances)
    return {"mean": mean, "variance": variance, "means": means, "variances": variances}


def run(
    work: Work, model: Model, measurements: Sequence[Number | None], x: Number, p: Number
) -> History:
    """The first steps can be asked, so they are worked on formulas."""
    history: History = defaultdict(list)
    rounds = work.rounds(budget.TRACED, show.title, key="step", shown=budget.FEW)
    formulas, floats, plain = model.as_formulas(), model.as_floats(), Sheet(history)
    for t, z in enumerate(measurements, 1):
        try:
            if t <= budget.TRACED:
                x, p = (x, p) if t <= _EXACT_STEPS else (float(x), float(p))
                sheet = Worked(history, next(rounds), formulas, x, p, z)
                predict_and_update(sheet, formulas, sheet.x, sheet.p, sheet.z)
            else:
                predict_and_update(plain, floats, x, p, z)
        except ZeroDivisionError:
            raise InputError(words("errors.no-variance", t=t)) from None
        x, p = history["mean"][-1], history["variance"][-1]
        if not (-_LARGEST < x < _LARGEST and p < _LARGEST):
            raise InputError(words("errors.diverges", t=t))
    return history


class Sheet:
    """Keeps the quantities of a step in the history."""

    def __init__(self, history: History) -> None:
        self.history = history

    def note(self, name: str, value: Any) -> Any:
        self.history[name].append(value)
        return value

    def is_near_one(self, gain: Any) -> bool:
        return bool(gain > _NEAR_ONE)


class Worked(Sheet):
    """Also makes each quantity a step of the working, and goes on with its symbol."""

    def __init__(
        self, history: History, round: Round, model: Model, x: Number, p: Number, z: Number | None
    ) -> None:
        self.history, self.round, self.model = history, round, model
        self.x, self.p, self.z = var("x", x), var("P", p), None if z is None else var("z", z)
        self.noted: dict[str, Expr] = {}

    def note(self, name: str, value: Any) -> Expr:
        quantity, formula = QUANTITIES[name], value if isinstance(value, Expr) else number(value)
        show.before(self.round, name, self.z)
        found = self.round.step(name, quantity, formula, instead=self.slips(name))
        self.noted[name] = var(str(quantity.symbol), super().note(name, found))
        return self.noted[name]

    def is_near_one(self, gain: Expr) -> bool:
        return self.round.number > _EXACT_STEPS and super().is_near_one(gain.value())

    def slips(self, name: str) -> Instead:
        (a, _, q, r), p, noted = self.model, self.p, self.noted
        if name == "predicted_mean":
            return {NO_MOVE: self.x}
        if name == "predicted_variance":
            return {NO_NOISE: p} if a is None else {NO_NOISE: a**2 * p + 0, UNSQUARED: a * p + q}
        if name == "gain" and self.z is not None:
            return {SWAPPED: r / (noted["predicted_variance"] + r)}
        if name == "mean" and self.z is not None:
            return {NO_INNOVATION: noted["predicted_mean"] + noted["gain"] * self.z}
        return {}


QUANTITIES = {
    "predicted_mean": words.quantity("predicted-mean", REAL),
    "predicted_variance": words.quantity("predicted-variance", NON_NEGATIVE),
    "gain": words.quantity("gain", PROBABILITY),
    "mean": words.quantity("mean", REAL),
    "variance": words.quantity("variance", NON_NEGATIVE),
}
LAST_MEAN = words.quantity("last-mean", REAL)
LAST_VARIANCE = words.quantity("last-variance", NON_NEGATIVE)
MEANS = words.quantity("means", REAL.vector)
VARIANCES = words.quantity("variances", NON_NEGATIVE.vector)

NO_NOISE = words.mistake("no-process-noise")
NO_MOVE = words.mistake("no-move")
UNSQUARED = words.mistake("factor-not-squared")
SWAPPED = words.mistake("gain-swapped")
NO_INNOVATION = words.mistake("no-innovation")

METHOD = Method(
    "kalman",
    words("title"),
    kalman,
    (
        Param(
            "measurements",
            words("options.measurements"),
            positional=True,
            many=True,
            source="series",
            companions=(
                params.option("data", str, words("options.data")),
                params.option("columns", str, words("options.columns")),
                *sources.FILE_OPTIONS,
            ),
        ),
        params.option("mean", params.number, words("options.mean"), "0"),
        params.option("variance", params.non_negative, words("options.variance"), "1"),
        params.option("process", params.non_negative, words("options.process"), "0"),
        params.option("noise", params.non_negative, words("options.noise"), "1"),
        params.option("move", params.number, words("options.move"), "0"),
        params.option("factor", params.number, words("options.factor"), "1"),
    ),
    example="13 14 --mean 10 --variance 3 --process 1 --noise 2 --move 2",
    final=("mean", "variance"),
    trail=("step.**",),
    mistakes=(NO_NOISE, NO_MOVE, UNSQUARED, SWAPPED, NO_INNOVATION),
    iterative=True,
)
