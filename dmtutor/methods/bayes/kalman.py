# mypy: ignore-errors
# OLD
"""The Kalman filter in one dimension: predict, then update by a measurement."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from dmtutor.answers.number import NON_NEGATIVE, PROBABILITY
from dmtutor.core import params, sources
from dmtutor.core.blocks import Plot, Series
from dmtutor.core.errors import InputError
from dmtutor.core.formula import number, var
from dmtutor.core.method import Method, Result
from dmtutor.core.numbers import Number, magnitude
from dmtutor.core.params import Param
from dmtutor.core.steps import Mistake, Quantity
from dmtutor.core.text import Text
from dmtutor.core.work import Work
from dmtutor.methods.bayes import _tracking

_WRITTEN, _EXACT, _STEPPED = 3, 6, 100
"""So many rounds are written out, kept in fractions, and open to `check`."""
_MOST_PLOTTED = 200
_LARGEST = 1e200

PREDICTED_MEAN = Quantity(
    "x′",
    "What is the predicted state x′ at step {t}, before its measurement?",
    "Move the last estimate as the model says the state moves.",
)
PREDICTED_VARIANCE = Quantity(
    "P′",
    "What is the predicted variance P′ at step {t}, before its measurement?",
    "The move is itself uncertain, and variances of independent errors add.",
    NON_NEGATIVE,
)
GAIN = Quantity(
    "K",
    "What is the Kalman gain K at step {t}?",
    "The less sure the prediction is beside the measurement, the more the measurement counts.",
    PROBABILITY,
)
MEAN = Quantity(
    "x",
    "What is the estimate x after step {t}?",
    "Go from the prediction towards the measurement, by the gain's share of the way.",
)
VARIANCE = Quantity(
    "P",
    "What is the variance P after step {t}?",
    "A measurement takes away the gain's share of the uncertainty.",
    NON_NEGATIVE,
)

NO_NOISE = Mistake(
    "no-process-noise",
    "leaving out the process noise",
    "Each prediction adds Q to the variance.",
)
NO_MOVE = Mistake(
    "no-move",
    "leaving out the move",
    "Predict first: the state moves before it is measured.",
)
UNSQUARED = Mistake(
    "factor-not-squared",
    "multiplying the variance by a",
    "A variance scales by the square of the factor.",
)
SWAPPED = Mistake(
    "gain-swapped",
    "putting R on top of the gain",
    "The gain grows with the variance of the prediction, not with that of the measurement.",
)
NO_INNOVATION = Mistake(
    "no-innovation",
    "multiplying the gain by the measurement itself",
    "The gain scales the surprise: the measurement less the prediction.",
)


class Model(NamedTuple):
    """The filter's equations. They take formulas, for the working, or plain numbers."""

    a: Any
    u: Any
    q: Any
    r: Any

    def moved(self, x: Any) -> Any:
        x = x if self.a is None else self.a * x
        return x if self.u is None else x + self.u

    def spread(self, p: Any) -> Any:
        return (p if self.a is None else self.a**2 * p) + self.q

    def gain(self, p: Any) -> Any:
        return p / (p + self.r)

    def corrected(self, x: Any, k: Any, z: Any) -> Any:
        return x + k * (z - x)

    def narrowed(self, p: Any, k: Any, sure: bool) -> Any:
        """The two forms are equal, but in floats 1 − K loses its digits when K is near 1."""
        return k * self.r if sure else (1 - k) * p


class Round(NamedTuple):
    z: Number | None
    predicted_mean: Number
    predicted_variance: Number
    gain: Number
    mean: Number
    variance: Number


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
    numbers = Model(None if factor == 1 else factor, move or None, process, noise)
    model = Model(*(x if x is None else var(s, x) for s, x in zip("auQR", numbers, strict=True)))
    _describe(work, model, mean, variance)
    rounds: list[Round] = []
    for t, z in enumerate(measurements[:_STEPPED], 1):
        if t > _EXACT:
            mean, variance = float(mean), float(variance)
        with work.quiet(not work.within(t - 1, _WRITTEN)), work.section("Step {t}", t=t):
            rounds.append(_round(work, model, t, mean, variance, z))
        mean, variance = _bounded(rounds[-1], t)
    rounds += _in_floats(numbers, rounds[-1], measurements[_STEPPED:])
    last, n = rounds[-1], len(rounds)
    with work.section("The result"):
        _summarise(work, rounds)
        with work.quiet():
            mean = work.step("mean", _as_final(MEAN), last.mean, t=n)
            variance = work.step("variance", _as_final(VARIANCE), last.variance, t=n)
        work.conclude(
            "After step {n} the estimate is x = {x:both}, with variance P = {p:both}.",
            n=n,
            x=mean,
            p=variance,
        )
    means, variances = (tuple(each[j] for each in rounds) for j in (-2, -1))
    if n <= _STEPPED:
        work.step("means", _as_list(MEAN, "estimate x"), means, t="1 on")
        work.step("variances", _as_list(VARIANCE, "variance P"), variances, t="1 on")
    return {"mean": mean, "variance": variance, "means": means, "variances": variances}


def _as_final(quantity: Quantity) -> Quantity:
    rule = "Predict and update for each measurement in turn."
    return quantity._replace(symbol="", rule=rule, working="Take it from step {t}.")


def _as_list(quantity: Quantity, what: str) -> Quantity:
    return _as_final(quantity)._replace(ask=f"What is the {what} after each step, in order?")


def _describe(work: Work, model: Model, mean: Number, variance: Number) -> None:
    with work.section("The model"):
        given = [Text("{s} = {v:short}", s=x, v=x.value()) for x in model[:2] if x is not None]
        work.say(
            "At each step the hidden state goes from x to {moved}{given}, plus noise of variance "
            "Q = {q:short}. A measurement z is the state plus noise of variance R = {r:short}. "
            "We start from the estimate x = {x:short}, with variance P = {p:short}.",
            moved=model.moved(var("x", mean)),
            given=Text(", with {given}", given=given) if given else "",
            q=model.q.value(),
            r=model.r.value(),
            x=mean,
            p=variance,
        )
        work.convention("each step predicts first, then updates. P, Q and R are variances.")


def _round(
    work: Work, model: Model, t: int, mean: Number, variance: Number, z: Number | None
) -> Round:
    def step(name: str, quantity: Quantity, formula: Any, **slips: Any) -> Any:
        return work.step(("step", t, name), quantity, formula, t=t, **slips)

    x, p = var("x", mean), var("P", variance)
    work.say("Predict where the state has gone, and how sure we now are.")
    ahead = step("predicted_mean", PREDICTED_MEAN, model.moved(x), instead={NO_MOVE: x})
    slips = {NO_NOISE: model._replace(q=0).spread(p) if model.a else p}
    slips |= {UNSQUARED: model.a * p + model.q} if model.a else {}
    spread = step("predicted_variance", PREDICTED_VARIANCE, model.spread(p), instead=slips)
    x, p = var("x′", ahead), var("P′", spread)
    if z is None:
        work.say("There is no measurement, so the prediction stands.")
        step("gain", GAIN, number(0))
        return Round(z, ahead, spread, 0, step("mean", MEAN, x), step("variance", VARIANCE, p))
    _check_uncertain(spread + model.r.value(), t)
    work.say("Update by z = {z:short}. The gain K says how far to trust it over x′.", z=z)
    k = var("K", step("gain", GAIN, model.gain(p), instead={SWAPPED: model.r / (p + model.r)}))
    seen = var("z", z)
    mean = step("mean", MEAN, model.corrected(x, k, seen), instead={NO_INNOVATION: x + k * seen})
    narrowed = model.narrowed(p, k, sure=t > _EXACT and k.value() > 0.999)
    return Round(z, ahead, spread, k.value(), mean, step("variance", VARIANCE, narrowed))


def _check_uncertain(variances: Number, t: int) -> None:
    if not variances:
        raise InputError(
            f"At step {t} both the prediction and the measurement have variance 0, so the gain is "
            "0/0. Give --noise or --process a value above 0."
        )


def _bounded(done: Round, t: int) -> tuple[Number, Number]:
    if not (magnitude(done.mean) < _LARGEST and done.variance < _LARGEST):
        raise InputError(f"The filter diverges: by step {t} it is past 1e200. Lower --factor.")
    return done.mean, done.variance


def _in_floats(numbers: Model, last: Round, measurements: Sequence[Number | None]) -> list[Round]:
    model = Model(*(x if x is None else float(x) for x in numbers))
    x, p, rounds = last.mean, last.variance, []
    for t, z in enumerate(measurements, _STEPPED + 1):
        ahead, spread = model.moved(x), model.spread(p)
        if z is None:
            rounds.append(Round(z, ahead, spread, 0, ahead, spread))
        else:
            _check_uncertain(spread + model.r, t)
            k = model.gain(spread)
            updated = model.corrected(ahead, k, z), model.narrowed(spread, k, sure=True)
            rounds.append(Round(z, ahead, spread, k, *updated))
        x, p = _bounded(rounds[-1], t)
    return rounds


def _summarise(work: Work, rounds: Sequence[Round]) -> None:
    if len(rounds) == 1 or not work.writing:
        return
    if not work.within(len(rounds) - 1, _WRITTEN):
        work.aside("The steps after step {n} go the same way; --full shows more.", n=_WRITTEN)
    headers = ["step", "z", "x′", "P′", "K", "x", "P"]
    work.table(
        headers,
        range(len(rounds)),
        lambda i: [i + 1, *("?" if x is None else x for x in rounds[i])],
    )
    if len(rounds) > _WRITTEN:
        shown = list(enumerate(rounds[:_MOST_PLOTTED], 1))
        seen = Series("measurement", [(t, float(r.z)) for t, r in shown if r.z is not None])
        line = Series("estimate", [(t, float(r.mean)) for t, r in shown], joined=True)
        title = (
            Text("The first {n} steps", n=len(shown)) if len(shown) < len(rounds) else "All steps"
        )
        work.add(Plot(title, "step", "state", [seen, line]))


METHOD = Method(
    "kalman",
    "The Kalman filter",
    kalman,
    (
        Param(
            "measurements",
            "One for each step, with ? where there is none.",
            positional=True,
            many=True,
            source="series",
            companions=(
                params.option("data", str, "Take the measurements from a table."),
                params.option("columns", str, "The column to take, if several hold numbers."),
                *sources.FILE_OPTIONS,
            ),
        ),
        params.option("mean", params.number, "The estimate x at the start.", "0"),
        params.option("variance", params.non_negative, "Its variance P.", "1"),
        params.option("process", params.non_negative, "The variance Q of each move.", "0"),
        params.option("noise", params.non_negative, "The variance R of a measurement.", "1"),
        params.option("move", params.number, "The u of a move from x to a·x + u.", "0"),
        params.option("factor", params.number, "The a of that move.", "1"),
    ),
    example="13 14 --mean 10 --variance 3 --process 1 --noise 2 --move 2",
    final=("mean", "variance"),
    trail=("step.**",),
    mistakes=(NO_NOISE, NO_MOVE, UNSQUARED, SWAPPED, NO_INNOVATION),
    draws={"tracking": _tracking.draw},
    iterative=True,
)
