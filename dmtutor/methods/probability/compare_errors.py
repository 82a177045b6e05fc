# mypy: ignore-errors
# OLD
"""The difference between the true errors of two hypotheses, tested on separate samples."""

from typing import TYPE_CHECKING, Any

from dmtutor.answers.number import PROBABILITY, Real
from dmtutor.core import params
from dmtutor.core.formula import Expr, call, sqrt, var
from dmtutor.core.method import Draw, Method, Result
from dmtutor.core.numbers import Number, magnitude
from dmtutor.core.params import typed
from dmtutor.core.steps import Mistake, Quantity
from dmtutor.core.text import Text
from dmtutor.core.work import Work
from dmtutor.kernels.distributions import normal_cdf
from dmtutor.methods.probability import _intervals, _samples
from dmtutor.methods.probability._chances import chance, chance_step
from dmtutor.methods.probability._intervals import NO_CRITICAL, NO_ROOT, ONE_SIDED, REVERSED, SHARE
from dmtutor.methods.probability._samples import ACCURACY, check_approximation, sample_error
from dmtutor.methods.probability._tables import areas

if TYPE_CHECKING:
    from random import Random

DIFFERENCE = Quantity(
    "d",
    "What is the difference d of the sample errors, that of h₁ less that of h₂?",
    "Compare the shares of errors, not their numbers.",
    Real(-1, 1),
)
SD = Quantity(
    "σ",
    "What is the standard deviation of d, each sample with its own error rate?",
    "The samples are independent, so the variances of their errors add up.",
    PROBABILITY,
)
Z = Quantity(
    "z_d",
    "What is the z-score of d, if the true errors are equal?",
    "How many of its standard deviations does d lie from 0?",
)
CONFIDENCE = Quantity(
    "confidence",
    "With what one-sided confidence is the hypothesis with the lower sample error the better one?",
    "It is the level of the one-sided interval that just reaches 0.",
    PROBABILITY,
)

ORDER = Mistake("order-reversed", "subtracting the other way round", "Take e₂ from e₁.")
SDS_ADDED = Mistake(
    "sds-added",
    "adding the two standard deviations",
    "It is the variances that add up. Take one root, of their sum.",
)
SUBTRACTED = Mistake(
    "variances-subtracted",
    "subtracting the variances",
    "Both samples add uncertainty, even to a difference.",
)
POOLED = Mistake(
    "pooled",
    "pooling both samples into one error rate, as R's prop.test does for its p-value",
    "Here each sample keeps its own rate.",
    convention=True,
)


def compare_errors(
    work: Work, errors1: int, n1: int, errors2: int, n2: int, level: Number
) -> Result:
    with work.section("The difference"):
        work.say(
            "The hypotheses h₁ and h₂ were tested on independent samples. The difference of their "
            "sample errors is close to normal, and the two variances add up."
        )
        e1 = var("e_1", sample_error(work, "error1", errors1, n1, "₁"))
        e2 = var("e_2", sample_error(work, "error2", errors2, n2, "₂"))
        d = var("d", work.step("difference", DIFFERENCE, e1 - e2, instead={ORDER: e2 - e1}))
        pooled = _pooled_sd(errors1 + errors2, n1, n2)
        sd = var("σ", _sd(work, e1, var("n_1", n1), e2, var("n_2", n2), pooled))
    with work.section("The interval"):
        critical = _intervals.critical(work, level)
        found = _intervals.interval(work, d, sd, critical, "the difference", SHARE)
    result: Result = {"difference": d.value(), "sd": sd.value()}
    result |= {"low": found.low, "high": found.high, "critical": critical.value.value()}
    with work.section("Decision"):
        if not work.decide(bool(sd.value())):
            work.conclude(
                "Each sample is all right or all wrong, so σ = 0 and the normal approximation says "
                "nothing. Use Fisher's exact test on the four counts."
            )
            work.step("z", Z._replace(symbol="", rule="z = d/σ", working="Here σ = 0."), None)
            return result | dict.fromkeys(("z", "confidence", "significant"))
        result |= _decision(work, d, sd, level, found)
        check_approximation(work, [(errors1, n1), (errors2, n2)])
        work.convention(
            "each sample keeps its own error rate. statsmodels' proportions_ztest pools them, and "
            "prints z = {z}.",
            z=(d / pooled).value() if work.writing else None,
        )
    return result


def _pooled_sd(errors: int, n1: int, n2: int) -> Expr:
    e = var("errors", errors) / var("n", n1 + n2)
    return sqrt(e * (1 - e) * (1 / var("n_1", n1) + 1 / var("n_2", n2)))


def _sd(work: Work, e1: Expr, n1: Expr, e2: Expr, n2: Expr, pooled: Expr) -> Any:
    first, second = e1 * (1 - e1) / n1, e2 * (1 - e2) / n2
    slips = {
        NO_ROOT: first + second,
        SDS_ADDED: sqrt(first) + sqrt(second),
        SUBTRACTED: sqrt(abs(first - second)),
        POOLED: pooled,
    }
    return work.step("sd", SD, sqrt(first + second), instead=slips)


def _decision(work: Work, d: Expr, sd: Expr, level: Number, found: _intervals.Interval) -> Result:
    z = work.step("z", Z, d / sd)
    area = call("Φ", normal_cdf, abs(var("z_d", z)))
    confidence = chance_step(work, "confidence", CONFIDENCE, area, ties=areas(magnitude(z)))
    significant = _intervals.significant(work, level, d.value(), found)
    better = "h₁" if z < 0 else "h₂"
    work.conclude(
        "The {level:%} interval for the true error of h₁ less that of h₂ is {low} to {high}. "
        + (
            "It does not contain 0, so {better} is significantly better."
            if significant
            else "It contains 0, so the difference is not significant."
        ),
        level=level,
        low=found.low,
        high=found.high,
        better=better,
    )
    if z:
        template = "One-sided, the confidence that {better} has the lower true error is {p}."
        work.say(template, better=better, p=chance(confidence))
    return {"z": z, "confidence": confidence, "significant": significant}


def draw(rng: "Random", level: int) -> Draw | None:
    """The decision is clear of the critical value, and goes either way."""
    (errors1, n1), (errors2, n2) = _samples.drawn(rng, level), _samples.drawn(rng, level)
    if level == 1 and n1 != n2:
        return None
    first, second, cases = rng.choice(_samples.SETTINGS)
    confidence, wanted = _intervals.drawn_level(rng, level), rng.random() < 0.6
    story = Text(
        "A {first} (h₁) gets {errors1} of {n1} {cases} wrong. A {second} (h₂) gets {errors2} of "
        "{n2} others wrong. The confidence level is {level:%}. {table}",
        first=first,
        second=second,
        cases=cases,
        errors1=errors1,
        n1=n1,
        errors2=errors2,
        n2=n2,
        level=confidence,
        table=_intervals.z_table(),
    )
    given = {"errors1": errors1, "n1": n1, "errors2": errors2, "n2": n2, "level": confidence}
    return Draw(
        story,
        {name: typed(value) for name, value in given.items()},
        lambda result: (
            result["significant"] == wanted
            and 0.5 < abs(result["z"]) < 5
            and abs(abs(result["z"]) - result["critical"]) > 0.3
        ),
    )


METHOD = Method(
    "compare-errors",
    "Comparing the errors of two hypotheses",
    compare_errors,
    (
        params.argument("errors1", params.whole(0), "The errors of the first hypothesis."),
        params.argument("n1", params.whole(1), "The number of its test cases."),
        params.argument("errors2", params.whole(0), "The errors of the second."),
        params.argument("n2", params.whole(1), "The number of its test cases."),
        _intervals.LEVEL,
    ),
    example="30 100 20 100",
    final=("low", "high", "significant"),
    trail=("error1", "error2", "difference", "sd", "critical", "margin"),
    mistakes=(
        *(ACCURACY, ORDER, NO_ROOT, SDS_ADDED, SUBTRACTED, NO_CRITICAL, REVERSED),
        *(POOLED, ONE_SIDED),
    ),
    draws={"two-tests": draw},
)
