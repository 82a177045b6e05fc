# mypy: ignore-errors
# OLD
"""Logistic regression by maximum likelihood."""

from typing import Any

import numpy as np

from dmtutor.answers.number import NON_NEGATIVE, PROBABILITY
from dmtutor.core import params, sources
from dmtutor.core.blocks import Plot, Series
from dmtutor.core.dataset import Dataset, Query
from dmtutor.core.errors import InputError
from dmtutor.core.formula import Expr, exp, var
from dmtutor.core.method import Method, Result
from dmtutor.core.numbers import Number, Vector, magnitude
from dmtutor.core.steps import Mistake, Quantity
from dmtutor.core.text import Text, written
from dmtutor.core.work import Work
from dmtutor.methods.regression import _likelihood, _trials
from dmtutor.methods.regression._classes import positive_codes
from dmtutor.methods.regression._likelihood import Sample, climb
from dmtutor.methods.regression._model import (
    NO_INTERCEPT,
    Attributes,
    linear_text,
    points,
    span,
    undefined,
    weighted,
)
from dmtutor.methods.regression._newton import sigmoid

_SHOWN = 12
_LARGEST_EXPONENT = 690
_ALL_BUT_CERTAIN = 9.9
"""From these log-odds on, four digits of the probability are 1.000."""

_FITTED = "Repeat b ← b + H⁻¹·g from b = 0 until b no longer changes."
INTERCEPT = Quantity(
    "b_0",
    "What is the intercept b₀ of the model for {event}?",
    "It is the log-odds where every attribute is 0.",
    rule=_FITTED,
    working="It is the first entry of b after the last step.",
)
COEFFICIENT = Quantity(
    "b_{j}",
    "What is the coefficient of {name} in the model for {event}?",
    "It is what one more unit of {name} adds to the log-odds.",
    rule=_FITTED,
    working="It is the entry of b for {name} after the last step.",
)
ODDS_RATIO = Quantity(
    "factor_{j}",
    "By what factor does one more unit of {name} multiply the odds of {event}?",
    "A coefficient is added to the logarithm of the odds.",
    NON_NEGATIVE,
)
HALFWAY = Quantity(
    "x_half",
    "At what value of {name} is the probability of {event} one half?",
    "There the odds are 1, and their logarithm is 0.",
)
LOG_ODDS = Quantity(
    "z",
    "What are the log-odds z of {event} for {case}?",
    "The log-odds are the linear part of the model.",
)
CHANCE = Quantity(
    "p",
    "What is the probability of {event} for {case}?",
    "Work out the linear part of the model, and pass it through the logistic function.",
    PROBABILITY,
)

EXPONENT_SIGN = Mistake(
    "exponent-sign",
    "losing the minus in the exponent, which gives the other class's probability",
    "The denominator is 1 + exp(−z).",
)
ODDS = Mistake("odds", "giving the odds", "A probability is odds/(1 + odds).")
LINEAR = Mistake(
    "log-odds",
    "stopping at the log-odds",
    "z still has to go through the logistic function.",
    takes={"probability": "log_odds"},
)
UNEXPONENTIATED = Mistake(
    "coefficient-for-factor",
    "giving the coefficient itself",
    "That is added to the log-odds. Undo the logarithm to get the factor.",
    takes={"odds_ratio.*": "coefficients.*"},
)


def logistic(
    work: Work, data: Dataset, query: Query | None, positive: str | None, model: Vector | None
) -> Result:
    codes = work.once(positive_codes, data.target, positive)
    labels = [data.target.labels[code] for code in codes]
    event = Text("{target} = {labels:or}", target=data.target.name, labels=labels)
    attributes = Attributes(work, data)
    sample = work.once(Sample, attributes.columns, data.target, codes)
    with work.section("The model"):
        _state_model(work, sample, event)
        attributes.explain()
    if model:
        found = _as_given(work, attributes, model)
    else:
        with work.section("Newton's method"):
            fit = climb(work, sample)
        found = fit.rounds[-1].b if fit.outcome == "maximum" else None
    with work.section("The coefficients") if found else work.quiet():
        b = _coefficients(work, attributes, found, event)
        if found:
            _interpret(work, attributes, b, event)
            _plot(work, attributes, sample, b, query)
    if not model:
        work.convention(
            "plain maximum likelihood, as in R's glm and statsmodels. scikit-learn adds a penalty "
            "unless told not to, and prints other coefficients."
        )
    probability = None
    if query and found:
        with work.section("The prediction"):
            probability = _predict(work, attributes, b, query, event)
    elif query:
        work.step("probability", undefined(CHANCE), None, event=event, case="the case")
        work.conclude("Without coefficients, the case gets no probability.")
    slopes = dict(zip(attributes.names, b[1:], strict=True))
    return {
        "intercept": b[0],
        "coefficients": {name: slopes.get(name) for name in data.names},
        "probability": probability,
        "positive": labels,
    }


def _state_model(work: Work, sample: Sample, event: Text) -> None:
    hits = int(sample.y.sum())
    terms = [
        f"{b}·{name}" for b, name in zip(_likelihood.symbols(4)[1:], sample.names, strict=False)
    ]
    work.say(
        "Let y = 1 where {event} ({hits:row|rows}), and y = 0 elsewhere ({rest:row|rows}). "
        "A straight line would leave the range from 0 to 1, so it is the log-odds "
        "z = ln(p/(1 − p)) of y = 1 that are linear: z = b₀ + {terms}, and p = 1/(1 + exp(−z)).",
        event=event,
        hits=hits,
        rest=sample.n - hits,
        terms=" + ".join(terms + ["…"] * (len(sample.names) > len(terms))),
    )


def _as_given(work: Work, attributes: Attributes, model: Vector) -> Vector | None:
    if attributes.left_out:
        raise InputError(
            f"--model cannot take the constant or collinear {written(attributes.left_out)}. "
            "Choose the model's attributes with --columns."
        )
    if len(model) != len(attributes.names) + 1:
        raise InputError(
            f"--model needs {len(attributes.names) + 1} numbers, but has {len(model)}. Give the "
            f"intercept, then the coefficient of {written(list(attributes.names))}."
        )
    work.say("The coefficients are given, so nothing is fitted.")
    return model


def _coefficients(work: Work, attributes: Attributes, found: Vector | None, event: Text) -> Any:
    values = found or (None,) * (len(attributes.names) + 1)
    b = [work.step("intercept", INTERCEPT, values[0], event=event)]
    for j, name in enumerate(attributes.names, 1):
        with work.quiet(not work.within(j - 1, _SHOWN)):
            fields: dict[str, Any] = {"j": j, "name": name, "event": event}
            b.append(work.step(("coefficients", name), COEFFICIENT, values[j], **fields))
    for name in attributes.left_out:
        work.step(("coefficients", name), undefined(COEFFICIENT), None, name=name, event=event)
    if not work.within(len(attributes.names) - 1, _SHOWN):
        work.aside("The later coefficients are left out. --full shows all.")
    return tuple(b)


def _interpret(work: Work, attributes: Attributes, b: Vector, event: Text) -> None:
    names = attributes.names
    work.conclude(
        "The probability of {event} is 1/(1 + exp(−z)), where z = {z}.",
        event=event,
        z=linear_text(b[0], names, b[1:]),
    )
    work.say(
        "With all else equal, one more unit of attribute j multiplies the odds by exp(b_j)."
        if len(names) > 1
        else "One more unit of {name} adds b₁ to z, and so multiplies the odds by exp(b₁).",
        name=names[0],
    )
    for j, name in enumerate(names, 1):
        if magnitude(b[j]) < _LARGEST_EXPONENT:
            with work.quiet(not work.within(j - 1, _SHOWN)):
                factor = exp(var("b_{j}", b[j], j=j))
                work.step(("odds_ratio", name), ODDS_RATIO, factor, j=j, name=name, event=event)
    if len(names) == 1 and b[1]:
        work.say("The curve crosses p = 1/2 where z = 0.")
        halfway = -var("b_0", b[0]) / var("b_1", b[1])
        work.step("halfway", HALFWAY, halfway, name=names[0], event=event)


def _plot(
    work: Work, attributes: Attributes, sample: Sample, b: Vector, query: Query | None
) -> None:
    """Against the attribute if there is one, and otherwise against z."""
    if not work.writing:
        return
    weights = np.array(b, float)
    case = np.array([[1, *attributes.case(query)]] if query else np.empty((0, len(b))), float)
    if len(b) == 2:
        label, across, at = attributes.names[0], sample.x[:, 1], case[:, 1]
        grid = np.linspace(*span(attributes.columns[0], query), 61)
        curve = sigmoid(weights[0] + weights[1] * grid)
    else:
        label, across, at = "z", sample.x @ weights, case @ weights
        grid = np.linspace(across.min(initial=min(at, default=0)), max([across.max(), *at]), 61)
        curve = sigmoid(grid)
    series = [Series("model", points(grid, curve), True), Series("rows", points(across, sample.y))]
    series += [Series("the case", points(at, sigmoid(case @ weights)))] if query else []
    work.add(Plot("The logistic curve, with the rows at y = 0 and y = 1", label, "p", series))


def _predict(work: Work, attributes: Attributes, b: Vector, query: Query, event: Text) -> Number:
    fields: dict[str, Any] = {"event": event, "case": attributes.written(query)}
    slopes = weighted(b[1:], attributes.case(query))
    linear = var("b_0", b[0]) + slopes
    value = work.step("log_odds", LOG_ODDS, linear, instead={NO_INTERCEPT: slopes}, **fields)
    z = var("z", value)
    slips = {EXPONENT_SIGN: lambda: _logistic(z, -1), ODDS: exp(z)}
    with work.quiet(value < -_LARGEST_EXPONENT):
        p: Number = work.step("probability", CHANCE, _logistic(z), instead=slips, **fields)
    work.conclude(
        "For {case}, the model gives {event} a probability of {p}.",
        p="all but 1" if value > _ALL_BUT_CERTAIN else p if p > 1e-299 else "all but 0",
        **fields,
    )
    attributes.warn_of_extrapolation(query)
    return p


def _logistic(z: Expr, sign: int = 1) -> Expr:
    """exp(−z) would overflow far to the left, where the other form is the same number."""
    power = -z if sign > 0 else z
    if power.value() > _LARGEST_EXPONENT:
        return exp(-power) / (1 + exp(-power))
    return 1 / (1 + exp(power))


METHOD = Method(
    "logistic",
    "Logistic regression",
    logistic,
    (
        sources.data(numeric=True),
        sources.QUERY,
        params.option("positive", str, "The values of the target that count as y = 1, as V,W."),
        params.option("model", params.vector, 'Use these coefficients and fit none: "-4 0.8".'),
    ),
    example="challenger --columns temperature --positive 1,2 --query temperature=35",
    final=("probability", "intercept", "coefficients.*"),
    trail=("newton.1.*", "intercept", "coefficients.*", "log_odds"),
    mistakes=(NO_INTERCEPT, EXPONENT_SIGN, ODDS, LINEAR, UNEXPONENTIATED, *_likelihood.MISTAKES),
    draws={"given-model": _trials.draw_model, "first-step": _trials.draw_step},
)
