"""Logistic regression: p = 1/(1 + exp(−z)), with the log-odds z = b₀ + Σ b_j·x_j.

The best b maximises the log-likelihood ℓ = Σ (y·ln p + (1 − y)·ln(1 − p)). Its gradient is
g_j = Σ (y − p)·x_j, and minus its Hessian is H_ij = Σ p·(1 − p)·x_i·x_j, where x₀ = 1.
"""

from typing import Any

from dmtutor.answers.number import NON_NEGATIVE, PROBABILITY, REAL
from dmtutor.core import budget, params, sources
from dmtutor.core.catalogue import Catalogue
from dmtutor.core.compare import at_least
from dmtutor.core.dataset import Dataset, Query
from dmtutor.core.errors import InputError
from dmtutor.core.formula import Expr, exp, var
from dmtutor.core.method import Method, Result
from dmtutor.core.numbers import Number, Vector, magnitude
from dmtutor.core.work import Progress, Work
from dmtutor.methods.regression.attributes import Attributes
from dmtutor.methods.regression.linear_model import NO_INTERCEPT, undefined, weighted
from dmtutor.methods.regression.logistic import first_steps, show
from dmtutor.methods.regression.logistic.likelihood import Fit, Likelihood, Point, Shift
from dmtutor.methods.regression.logistic.sample import Sample, positive_codes

words = Catalogue(__file__)

_MOST_STEPS, _MOST_HALVINGS = 100, 40
_LARGEST_EXPONENT = 690


def logistic(
    work: Work, data: Dataset, query: Query | None, positive: str | None, model: Vector | None
) -> Result:
    codes = work.once(positive_codes, data.target, positive)
    attributes = Attributes(work, data)
    sample = work.once(Sample, attributes.columns, data.target, codes)
    work = work.part(event=sample.event)
    with work.section(words.section("the-model")):
        show.model(work, sample)
        attributes.explain(work)

    b = as_given(work, attributes, model) if model else fitted(work, sample)
    with work.section(words.section("the-coefficients")) if b else work.quiet():
        intercept, *slopes = coefficients(work, attributes, b)
        if b:
            b = (intercept, *slopes)
            interpret(work, sample, b)
            show.curve(work, attributes, sample, b, query)
    if not model:
        work.convention(words("no-penalty"))
    by_name = dict(zip(attributes.names, slopes, strict=True))
    return {
        "intercept": intercept,
        "coefficients": {name: by_name.get(name) for name in data.names},
        "probability": predict(work, attributes, sample, b, query) if query else None,
        "positive": sample.positive,
    }


def newton(likelihood: Likelihood, progress: Progress) -> Fit:
    """From b = 0, add H⁻¹·g until b no longer changes.

    If a boundary has no row on its wrong side, a steeper curve is always better: ℓ has no maximum.
    """
    here = likelihood.at_zero()
    path = [likelihood.estimate(here)]
    for k in range(_MOST_STEPS):
        progress(words("newton-steps"), k, _MOST_STEPS)
        step = likelihood.solve(*likelihood.derivatives(here))
        here, halvings = uphill(here, step)
        path.append(likelihood.estimate(here, halved=halvings > 0))
        if here.separates_classes():
            return Fit(path, "separable", boundary=path[-1].b)
        if step.is_negligible(here):
            return Fit(path, "maximum")
        if boundary := likelihood.touching_boundary(here, k):
            return Fit(path, "touching", boundary)
    return Fit(path, "unsettled")


def uphill(here: Point, step: Shift) -> tuple[Point, int]:
    """A step that would lower ℓ is halved until it does not."""
    for halvings in range(_MOST_HALVINGS):
        there = here.moved(step, share=0.5**halvings)
        if at_least(there.likelihood, here.likelihood):
            return there, halvings
    return here, _MOST_HALVINGS


def fitted(work: Work, sample: Sample) -> Vector | None:
    """The fit is found once for all replays. A slip in one of its steps does not change it."""
    fit = sample.fit = sample.fit or newton(Likelihood(sample.x, sample.y), work.progress)
    with work.section(words.section("newton-s-method")):
        work.say(words("climb"))
        first_steps.work_out(work, sample, fit)
        show.all_steps(work, sample, fit)
    return fit.path[-1].b if fit.outcome == "maximum" else None


def interpret(work: Work, sample: Sample, b: Vector) -> None:
    """One more unit of x_j multiplies the odds by exp(b_j), and p = 1/2 where z = 0."""
    show.equation(work, sample, b)
    for j, name in enumerate(sample.names, 1):
        if magnitude(b[j]) < _LARGEST_EXPONENT:
            line = work.part(shown=work.shows(j, budget.LINE), j=j, name=name)
            line.step(("odds_ratio", name), ODDS_RATIO, exp(var("b_{j}", b[j], j=j)))
    if len(sample.names) == 1 and b[1]:
        work.say(words("halfway"))
        work.step("halfway", HALFWAY, -var("b_0", b[0]) / var("b_1", b[1]), name=sample.names[0])


def predict(
    work: Work, attributes: Attributes, sample: Sample, b: Vector | None, query: Query
) -> Number | None:
    if not b:
        work.step("probability", undefined(CHANCE), None, case=words("the-case"))
        work.conclude(words("conclusions.no-probability"))
        return None
    with work.section(words.section("the-prediction")):
        case, part = attributes.case_text(query), weighted(b[1:], attributes.case(query))
        linear, slip = var("b_0", b[0]) + part, {NO_INTERCEPT: part}
        z = var("z", work.step("log_odds", LOG_ODDS, linear, instead=slip, case=case))
        slips = {EXPONENT_SIGN: lambda: one_over_one_plus_exp(z), ODDS: exp(z)}
        with work.quiet(z.value() < -_LARGEST_EXPONENT):
            p = work.step(
                "probability", CHANCE, one_over_one_plus_exp(-z), instead=slips, case=case
            )
        show.probability(work, sample, case, z.value(), p)
        attributes.warn_of_extrapolation(work, query)
    return p


def one_over_one_plus_exp(power: Expr) -> Expr:
    """Where exp(power) would overflow, the other form is the same number."""
    if power.value() > _LARGEST_EXPONENT:
        return exp(-power) / (1 + exp(-power))
    return 1 / (1 + exp(power))


def coefficients(work: Work, attributes: Attributes, b: Vector | None) -> list[Number]:
    """The steps that ask for b. Each is undefined where there is no fit."""
    values: Any = b or (None,) * (len(attributes.names) + 1)
    found = [work.step("intercept", INTERCEPT, values[0])]
    for j, name in enumerate(attributes.names, 1):
        line = work.part(shown=work.shows(j, budget.LINE), j=j, name=name)
        found.append(line.step(("coefficients", name), COEFFICIENT, values[j]))
    for name in attributes.left_out:
        work.step(("coefficients", name), undefined(COEFFICIENT), None, name=name)
    if not work.shows(len(attributes.names), budget.LINE):
        work.aside(words("coefficients-left-out"))
    return found


def as_given(work: Work, attributes: Attributes, model: Vector) -> Vector:
    if attributes.left_out:
        raise InputError(words("errors.model-collinear", names=attributes.left_out))
    if len(model) != (size := len(attributes.names) + 1):
        names = list(attributes.names)
        raise InputError(words("errors.model-size", size=size, given=len(model), names=names))
    work.say(words("model-given"))
    return model


INTERCEPT = words.quantity("intercept", REAL)
COEFFICIENT = words.quantity("coefficient", REAL)
ODDS_RATIO = words.quantity("odds-ratio", NON_NEGATIVE)
HALFWAY = words.quantity("halfway", REAL)
LOG_ODDS = words.quantity("log-odds", REAL)
CHANCE = words.quantity("probability", PROBABILITY)

EXPONENT_SIGN = words.mistake("exponent-sign")
ODDS = words.mistake("odds")
LINEAR = words.mistake("log-odds", takes={"probability": "log_odds"})
UNEXPONENTIATED = words.mistake("coefficient-for-factor", takes={"odds_ratio.*": "coefficients.*"})

METHOD = Method(
    "logistic",
    words("title"),
    logistic,
    (
        sources.data(numeric=True),
        sources.QUERY,
        params.option("positive", str, words("options.positive")),
        params.option("model", params.vector, words("options.model")),
    ),
    example="challenger --columns temperature --positive 1,2 --query temperature=35",
    final=("probability", "intercept", "coefficients.*"),
    trail=("newton.1.*", "intercept", "coefficients.*", "log_odds"),
    mistakes=(NO_INTERCEPT, EXPONENT_SIGN, ODDS, LINEAR, UNEXPONENTIATED, *first_steps.MISTAKES),
)
