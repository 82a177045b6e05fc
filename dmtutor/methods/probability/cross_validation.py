# mypy: ignore-errors
# OLD
"""A confidence interval from the folds of a cross-validation, for one learner or a pair."""

from fractions import Fraction
from typing import TYPE_CHECKING, Any

from dmtutor.answers.number import NON_NEGATIVE, Real
from dmtutor.core import params
from dmtutor.core.arithmetic import subtract
from dmtutor.core.errors import InputError
from dmtutor.core.formula import Expr, cells, sqrt, total, var
from dmtutor.core.method import Draw, Method, Result
from dmtutor.core.numbers import Number, Vector, magnitude, rounded
from dmtutor.core.params import typed
from dmtutor.core.steps import Mistake, Quantity
from dmtutor.core.text import Text, written
from dmtutor.core.work import Work
from dmtutor.kernels.distributions import normal_critical, t_critical, t_tail
from dmtutor.methods.probability import _intervals, _samples
from dmtutor.methods.probability._chances import chance
from dmtutor.methods.probability._intervals import NO_CRITICAL, NO_ROOT, ONE_SIDED, REVERSED

if TYPE_CHECKING:
    from random import Random

_MOST_FOLDS = 1000

DIFFERENCES = Quantity(
    "a_i",
    "What is the difference in each fold, the first learner's score less the second's?",
    "Both learners met the same folds, so compare them fold by fold.",
)
MEAN = Quantity("ā", "What is the mean of the {what}?", "Every fold counts the same.")
SQUARES = Quantity(
    "S",
    "What is the sum of the squared deviations of the {what} from their mean?",
    "Subtract the mean from each, square, and add up.",
    NON_NEGATIVE,
)
SD = Quantity(
    "s",
    "What is s, the estimated standard deviation of the mean of the {what}?",
    "Estimate the variance of one fold. A mean of k folds varies k times less.",
    NON_NEGATIVE,
    rule="s = √(S/(k·(k − 1))), where S = Σ (a_i − ā)²",
)
DF = Quantity(
    "df",
    "How many degrees of freedom are there?",
    "Once the mean is known, how many of the values are still free?",
    Real(1, 10 * _MOST_FOLDS, whole=True),
)
STATISTIC = Quantity(
    "t_d",
    "What is the paired t statistic?",
    "How many of its standard deviations does the mean difference lie from 0?",
)

ONE_FOLD = Mistake(
    "spread-of-one-fold",
    "taking the standard deviation of a single fold",
    "The mean varies less: divide by k too, under the root.",
)
BY_K = Mistake(
    "divided-by-k",
    "dividing by k·k",
    "The variance is estimated from the folds themselves, so one factor is k − 1.",
)
UNPAIRED = Mistake(
    "unpaired",
    "adding up the spread of each learner by itself",
    "The folds are shared, so work with the differences alone.",
)
DF_FOLDS = Mistake(
    "df-folds", "taking k degrees of freedom", "Estimating the mean uses one of them up."
)
Z_FOR_T = Mistake(
    "z-for-t",
    "taking the critical value from the normal distribution",
    "The spread is estimated from few folds, so use Student's t.",
)


def cross_validation(
    work: Work, scores: tuple[str, ...], versus: Vector | None, level: Number
) -> Result:
    first = work.once(_read, scores, versus)
    k, what = len(first), "differences" if versus else "scores"
    with work.section("The mean over the folds"):
        values = _differences(work, first, versus) if versus else first
        summed = total(var("a_i", a) for a in values)
        mean = var("ā", work.step("mean", MEAN, summed / var("k", k), what=what))
    with work.section("Its standard deviation"):
        slips = {UNPAIRED: lambda: _squares(first) + _squares(versus)} if versus else {}
        deviations = _squares(values, mean.value())
        squares = work.step("squares", SQUARES, deviations, instead=slips, what=what)
        sd = var("s", _sd(work, var("S", squares), var("k", k), what))
    with work.section("The interval"):
        t = _critical(work, k, level)
        target = "the mean difference" if versus else "the mean score"
        found = _intervals.interval(work, mean, sd, t, target)
        work.say(
            "The training sets of the folds overlap, so the folds are not independent and the "
            "level is only approximate."
        )
        result: Result = {"mean": mean.value(), "sd": sd.value(), "critical": t.value.value()}
        result |= {"low": found.low, "high": found.high}
        if not work.decide(bool(sd.value())):
            work.conclude(
                "All the {what} are {mean}, so s = 0 and the interval has no width. The folds "
                "give no estimate of the uncertainty.",
                what=what,
                mean=mean.value(),
            )
            return result | (dict.fromkeys(("t", "significant")) if versus else {})
        work.conclude(
            "Over {k} folds {target} is {mean}, with the {level:%} interval {low} to {high}.",
            k=k,
            target=target,
            level=level,
            **result,
        )
        return result | (_decision(work, mean, sd, k, level, found) if versus else {})


def _read(scores: tuple[str, ...], versus: Vector | None) -> Vector:
    """The scores may be one quoted word or several."""
    values = params.vector(" ".join(scores))
    if not 2 <= len(values) <= _MOST_FOLDS:
        raise InputError(
            f"That is {written(len(values), 'score|scores')}. Give one for each fold, from 2 to "
            f'{_MOST_FOLDS} of them, as "0.8 0.85 0.78".'
        )
    if versus and len(versus) != len(values):
        raise InputError(
            f"There are {len(values)} scores, but {len(versus)} in --versus. Give both learners' "
            "scores on the same folds."
        )
    return values


def _differences(work: Work, first: Vector, second: Vector) -> Vector:
    work.say("Both learners met the same folds, so the test is on the difference in each fold.")
    pairs = zip(first, second, strict=True)
    formula = cells(var("first", a) - var("second", b) for a, b in pairs)
    labels = [[f"fold {i + 1}" for i in range(len(first))]]
    differences: Vector = work.step("differences", DIFFERENCES, formula, labels=labels)
    return differences


def _squares(values: Vector, mean: Number | None = None) -> Expr:
    mean = sum(values) / Fraction(len(values)) if mean is None else mean
    return total(var("a_i − ā", subtract(a, mean)) ** 2 for a in values)


def _sd(work: Work, squares: Expr, k: Expr, what: str) -> Any:
    work.say("S/(k − 1) estimates the variance of one fold. That of their mean is k times less.")
    variance = squares / (k * (k - 1))
    slips = {NO_ROOT: variance, ONE_FOLD: sqrt(squares / (k - 1)), BY_K: sqrt(squares / (k * k))}
    by_one_fold = var("σ", slips[ONE_FOLD].value()) / sqrt(k)
    return work.step("sd", SD, sqrt(variance), instead=slips, routes=[by_one_fold], what=what)


def _critical(work: Work, k: int, level: Number) -> _intervals.Critical:
    work.say("Since s is itself an estimate, Student's t takes the place of the normal z.")
    df = int(work.step("df", DF, var("k", k) - 1, instead={DF_FOLDS: k}))
    table = Text("the t distribution with df = {df}", df=df)
    slip = {Z_FOR_T: lambda: normal_critical((1 - level) / 2)}
    return _intervals.critical(work, level, "t", lambda tail: t_critical(tail, df), table, slip)


def _decision(
    work: Work, mean: Expr, sd: Expr, k: int, level: Number, found: _intervals.Interval
) -> Result:
    t = work.step("t", STATISTIC, mean / sd)
    significant = _intervals.significant(work, level, mean.value(), found)
    work.conclude(
        "The interval does not contain 0, so the {higher} learner scores significantly higher."
        if significant
        else "The interval contains 0, so the difference between the learners is not significant.",
        higher="first" if t > 0 else "second",
    )
    if work.writing:
        work.convention(
            "this is the paired t-test. SciPy's ttest_rel gives it as a p-value, here {p}.",
            p=chance(2 * t_tail(magnitude(t), k - 1)),
        )
    return {"t": t, "significant": significant}


def _t_table(k: int, level: Fraction) -> Text:
    dfs = range(3, 7) if k < 7 else range(7, 11)
    values = [rounded(t_critical((1 - level) / 2, df), 3) for df in dfs]
    template = "The level is {level:%}. A two-sided table gives t = {values} at df = {dfs}."
    return Text(template, level=level, values=values, dfs=list(dfs))


def _per_cent(rng: "Random", k: int, centre: int, spread: int) -> list[int]:
    """Whole numbers with a whole mean."""
    offsets = [rng.randint(-spread, spread) for _ in range(k)]
    for _ in range(sum(offsets) % k):
        offsets[rng.randrange(k)] -= 1
    return [centre + offset for offset in offsets]


def _drawn(rng: "Random", level: int, paired: bool) -> Draw | None:
    k = rng.choice(((4, 5), (5, 6), (6, 8))[level - 1])
    confidence = _intervals.drawn_level(rng, level)
    first, second, cases = rng.choice(_samples.SETTINGS)
    per_cent = _per_cent(rng, k, rng.randint(70, 86), 6)
    gaps = _per_cent(rng, k, rng.choice((-5, -3, -1, 1, 2, 4, 5)), 3)
    if min(len(set(per_cent)), len(set(gaps))) < 3:
        return None
    scores = [Fraction(a, 100) for a in per_cent]
    others = [a - Fraction(gap, 100) for a, gap in zip(scores, gaps, strict=True)]
    story = Text(
        "In {k}-fold cross-validation on {cases}, a {first} has the accuracies {scores}. "
        + "On the same folds a {second} has {versus}. " * paired
        + "{level}",
        k=k,
        cases=cases,
        first=first,
        second=second,
        scores=scores,
        versus=others,
        level=lambda chosen: _t_table(k, chosen),
    )
    given = {"scores": typed(scores), "level": typed(confidence)}
    return Draw(
        story,
        given | ({"versus": typed(others)} if paired else {}),
        lambda result: result["mean"] and min(abs(result["low"]), abs(result["high"])) > 0.005,
    )


METHOD = Method(
    "cross-validation",
    "An interval from k-fold cross-validation",
    cross_validation,
    (
        params.argument("scores", str, "The score in each fold.", many=True),
        params.option("versus", params.vector, "A second learner's scores on the same folds."),
        _intervals.LEVEL,
    ),
    example='"0.8 0.85 0.78 0.9 0.82" --level 0.95',
    final=("low", "high", "significant"),
    trail=("differences", "mean", "squares", "sd", "df", "critical", "margin"),
    mistakes=(
        *(ONE_FOLD, BY_K, NO_ROOT, UNPAIRED, DF_FOLDS, Z_FOR_T, NO_CRITICAL, REVERSED),
        ONE_SIDED,
    ),
    draws={
        "one-learner": lambda rng, level: _drawn(rng, level, False),
        "two-learners": lambda rng, level: _drawn(rng, level, True),
    },
)
