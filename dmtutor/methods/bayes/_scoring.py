# mypy: ignore-errors
# OLD
"""From the priors and the likelihoods of one case to its posteriors and its class."""

import math
from typing import Any, NamedTuple

from dmtutor.answers.choice import Choice
from dmtutor.answers.number import NON_NEGATIVE, PROBABILITY
from dmtutor.core.blocks import Bars
from dmtutor.core.compare import highest
from dmtutor.core.formula import exp, product, total, var
from dmtutor.core.method import Result
from dmtutor.core.numbers import Number
from dmtutor.core.steps import Mistake, Quantity
from dmtutor.core.text import Text
from dmtutor.core.work import Work
from dmtutor.methods.bayes._priors import SHOWN_CLASSES

_LARGEST_LOG = 650
"""exp of much more than this is beyond a float."""

SCORE = Quantity(
    "score({c})",
    "What is the score of class {c}, P({c})·P(x | {c}), before normalising{how}?",
    "Given the class, the attributes are taken to be independent, so their probabilities multiply.",
    NON_NEGATIVE,
)
LOG_SCORE = Quantity(
    "L({c})",
    "What is the natural logarithm of the score of class {c}{how}?",
    "The logarithm of a product is the sum of the logarithms.",
)
EVIDENCE = Quantity(
    "P(x)",
    "What is P(x) under this model{how}?",
    "The case belongs to one of the classes, so add up the ways in which it can arise.",
    NON_NEGATIVE,
)
POSTERIOR = Quantity(
    "P({c} | x)",
    "What is the posterior probability P({c} | x){how}?",
    "The posteriors are in proportion to the scores, and add up to 1.",
    PROBABILITY,
)
UNDEFINED = POSTERIOR._replace(
    rule="Divide the score by the sum of all scores.", working="Here every score is 0."
)
PREDICTION = Quantity(
    "",
    "Which class does naive Bayes predict{how}?",
    "Choose the class that is most probable once the case is known.",
    rule="Take the class with the highest score, which also has the highest posterior.",
    working="Compare the posteriors {posteriors}.",
)

NO_PRIOR = Mistake(
    "prior-left-out", "leaving out the prior", "The product of the likelihoods is weighted by P(c)."
)
ADDED = Mistake(
    "likelihoods-added", "adding the likelihoods", "Independent probabilities are multiplied."
)
NOT_NORMALISED = Mistake(
    "not-normalised",
    "giving the score without normalising it",
    "Divide by the sum of the scores of all classes.",
    takes={"posterior.*": "score.*"},
)
NORMALISED = Mistake(
    "normalised",
    "normalising already",
    "Here the product itself is wanted.",
    convention=True,
    takes={"score.*": "posterior.*"},
)
MISTAKES = (NO_PRIOR, ADDED, NOT_NORMALISED, NORMALISED)


class Factor(NamedTuple):
    value: Number
    log: float
    """Natural, and −∞ for 0. It is sound even where a density has underflowed."""


Factors = dict[str, list[Factor]]
"""For each class its prior, then its likelihoods."""


def factor(p: Number) -> Factor:
    return Factor(p, math.log(p) if p else -math.inf)


def needs_logs(factors: Factors) -> bool:
    sizes = (sum(abs(each.log) for each in row) for row in factors.values())
    return any(_LARGEST_LOG < size < math.inf for size in sizes)


def scored(work: Work, factors: Factors, how: str) -> Result:
    """The scores, the posteriors and the prediction."""
    by_logs = work.decide(needs_logs(factors))
    result = (_by_logs if by_logs else _by_products)(work, factors, how)
    posteriors = result["posterior"]
    defined = None not in posteriors.values()
    best, *ties = highest(posteriors, posteriors.__getitem__) if defined else [None]
    listed = [Text("{p} for {c}", c=c, p=p) for c, p in posteriors.items()]
    kind = Choice([*factors, *["undefined"] * (not defined)])
    prediction = work.step(
        "prediction", PREDICTION, best, kind=kind, ties=ties, how=how, posteriors=listed
    )
    if defined:
        if 1 < len(factors) <= SHOWN_CLASSES:
            work.add(Bars("The posteriors", list(posteriors), list(posteriors.values())))
        work.conclude(
            "{tied} tie for the highest posterior, {p:both}, so each is a right prediction."
            if ties
            else "Naive Bayes predicts {best}, with posterior probability {p:both}.",
            tied=[best, *ties],
            best=best,
            p=posteriors[best],
        )
    else:
        work.conclude(
            "Every class scores 0, so the posteriors are 0/0 and the prediction is undefined. "
            "Smoothing gives one: add --laplace 1."
        )
    return {**result, "prediction": prediction}


def _by_products(work: Work, factors: Factors, how: str) -> Result:
    scores, posteriors = {}, {}
    with work.section("Scores"):
        work.say(
            "By Bayes' rule P(c | x) = P(c)·P(x | c)/P(x). The denominator is the same for every "
            "class, so the numerators, or scores, decide."
        )
        for i, (c, (first, *rest)) in enumerate(factors.items()):
            prior, terms = var("P(c)", first.value), [var("P(x_j | c)", f.value) for f in rest]
            likelihood = product(terms)
            slips = {NO_PRIOR: likelihood, ADDED: prior * total(terms)}
            with work.quiet(not work.within(i, SHOWN_CLASSES)):
                scores[c] = work.step(
                    ("score", c), SCORE, prior * likelihood, instead=slips, c=c, how=how
                )
    with work.section("Posteriors"):
        summed = total(var("score(c)", score) for score in scores.values())
        evidence = work.step("evidence", EVIDENCE, summed, how=how)
        for i, (c, score) in enumerate(scores.items()):
            share = var("score({c})", score, c=c) / var("P(x)", evidence) if evidence else None
            with work.quiet(not work.within(i, SHOWN_CLASSES)):
                quantity = POSTERIOR if evidence else UNDEFINED
                posteriors[c] = work.step(("posterior", c), quantity, share, c=c, how=how)
    return {"score": scores, "evidence": evidence, "posterior": posteriors}


def _by_logs(work: Work, factors: Factors, how: str) -> Result:
    logs: dict[str, Any] = {}
    scores, posteriors = {}, {}
    with work.section("Scores, in logarithms"):
        work.say(
            "The score P(c)·Π P(x_j | c) is too far from 1 for a calculator, so its natural "
            "logarithm L(c) is used. A number below 1e-308 is shown as 0."
        )
        for i, (c, (first, *rest)) in enumerate(factors.items()):
            terms = total(var("ln P(x_j | c)", each.log) for each in rest)
            with work.quiet(not work.within(i, SHOWN_CLASSES)):
                summed = var("ln P(c)", first.log) + terms
                logs[c] = work.step(("log_score", c), LOG_SCORE, summed, c=c, how=how)
            with work.quiet():
                score = exp(var("L(c)", min(logs[c], _LARGEST_LOG)))
                if logs[c] <= _LARGEST_LOG:
                    scores[c] = work.step(("score", c), SCORE, score, c=c, how=how)
    with work.section("Posteriors"):
        work.say("Taking the largest logarithm, M, from each leaves the ratios as they are.")
        top = var("M", max(logs.values()))
        weights = {c: exp(var("L(c)", each) - top) for c, each in logs.items()}
        whole = var("Σ exp(L(c) − M)", total(weights.values()).value())
        for i, (c, weight) in enumerate(weights.items()):
            with work.quiet(not work.within(i, SHOWN_CLASSES)):
                posteriors[c] = work.step(("posterior", c), POSTERIOR, weight / whole, c=c, how=how)
    return {"score": {c: scores.get(c) for c in logs}, "log_score": logs, "posterior": posteriors}
