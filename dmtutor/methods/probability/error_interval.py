"""A confidence interval for the true error of a hypothesis, from its error on a sample."""

import math
from typing import TYPE_CHECKING

from dmtutor.answers.number import PROBABILITY
from dmtutor.core import params
from dmtutor.core.formula import sqrt, var
from dmtutor.core.method import Draw, Method, Result
from dmtutor.core.numbers import Number
from dmtutor.core.params import typed
from dmtutor.core.steps import Mistake, Quantity
from dmtutor.core.text import Text
from dmtutor.core.work import Work
from dmtutor.methods.probability import _intervals, _samples
from dmtutor.methods.probability._intervals import NO_CRITICAL, NO_ROOT, ONE_SIDED, SHARE
from dmtutor.methods.probability._samples import ACCURACY, check_approximation, sample_error

if TYPE_CHECKING:
    from random import Random

SD = Quantity(
    "σ",
    "What is the standard deviation of the sample error?",
    "The number of errors is binomial, and the sample error is that number divided by n.",
    PROBABILITY,
)
NOT_DIVIDED = Mistake(
    "not-divided",
    "leaving out the division by n",
    "That is the spread of one case. An average over n cases varies less.",
)


def error_interval(work: Work, errors: int, n: int, level: Number) -> Result:
    with work.section("The sample error"):
        work.say(
            "If the test cases are drawn independently, and were not used in training, the number "
            "of errors is binomial. The sample error e then estimates the true error."
        )
        e = var("e", sample_error(work, "error", errors, n, ""))
        variance = e * (1 - e) / var("n", n)
        slips = {NO_ROOT: variance, NOT_DIVIDED: sqrt(e * (1 - e))}
        sd = work.step("sd", SD, sqrt(variance), instead=slips)
    with work.section("The interval"):
        z = _intervals.critical(work, level)
        low, high, _ = _intervals.interval(work, e, var("σ", sd), z, "the true error", SHARE, True)
        wilson = _wilson(errors, n, z.value.value())
        work.convention(
            "the normal approximation. Wilson's interval, as from R's prop.test without its "
            "correction, is {low} to {high}.",
            low=wilson[0],
            high=wilson[1],
        )
        if errors in (0, n):
            work.conclude(
                "With e = {e} the formula gives an interval of no width, which cannot be believed. "
                "Wilson's {level:%} interval for the true error is {low} to {high}.",
                e=e.value(),
                level=level,
                low=wilson[0],
                high=wilson[1],
            )
        else:
            _conclude(work, e.value(), level, low, high)
            check_approximation(work, [(errors, n)])
    return {"error": e.value(), "sd": sd, "critical": z.value.value(), "low": low, "high": high}


def _wilson(errors: int, n: int, z: Number) -> tuple[Number, Number]:
    centre, reach = errors + z * z / 2, z * math.sqrt(errors * (n - errors) / n + z * z / 4)
    low, high = (centre - reach) / (n + z * z), (centre + reach) / (n + z * z)
    return low if errors else 0, high if errors < n else 1


def _conclude(work: Work, e: Number, level: Number, low: Number, high: Number) -> None:
    if low < 0 or high > 1:
        work.say("An error rate lies from 0 to 1, so the interval is cut off there.")
    work.conclude(
        "The sample error is {e}. With about {level:%} confidence, the true error lies between "
        "{low} and {high}.",
        e=e,
        level=level,
        low=max(0, low),
        high=min(1, high),
    )


def draw(rng: "Random", level: int) -> Draw:
    """At level 3 the story counts the right answers."""
    errors, n = _samples.drawn(rng, level)
    model, _, cases = rng.choice(_samples.SETTINGS)
    confidence = _intervals.drawn_level(rng, level)
    story = Text(
        "A {model} gets {count} of {size} new {cases} {how}. "
        "The confidence level is {level:%}. {table}",
        model=model,
        count=n - errors if level == 3 else errors,
        size=n,
        cases=cases,
        how="right" if level == 3 else "wrong",
        level=confidence,
        table=_intervals.z_table(),
    )
    given = {"errors": str(errors), "n": str(n), "level": typed(confidence)}
    return Draw(story, given, lambda result: result["low"] > 0.03)


METHOD = Method(
    "error-interval",
    "A confidence interval for the true error",
    error_interval,
    (
        params.argument("errors", params.whole(0), "The number of test cases got wrong."),
        params.argument("n", params.whole(1), "The number of test cases."),
        _intervals.LEVEL,
    ),
    example="12 40 --level 0.95",
    final=("low", "high"),
    trail=("error", "sd", "critical", "margin"),
    mistakes=(ACCURACY, NO_ROOT, NOT_DIVIDED, NO_CRITICAL, ONE_SIDED),
    draws={"test-set": draw},
)
