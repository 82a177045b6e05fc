"""Bayes' rule in logarithms, for scores that are beyond a float or a calculator."""

import math
from typing import NamedTuple

from dmtutor.core.catalogue import Catalogue
from dmtutor.core.formula import exp, total, var
from dmtutor.core.method import Result
from dmtutor.core.numbers import Number
from dmtutor.core.work import Work
from dmtutor.methods.bayes.naive_bayes.quantities import Asked
from dmtutor.methods.bayes.priors import for_class

words = Catalogue(__file__)

_LARGEST_LOG = 650
"""exp of much more than this is beyond a float."""


class Factor(NamedTuple):
    value: Number
    log: float
    """Natural, and −∞ for 0. It is sound even where a density has underflowed."""

    @classmethod
    def of(cls, p: Number) -> "Factor":
        return cls(p, math.log(p) if p else -math.inf)


Factors = dict[str, list[Factor]]
"""For each class its prior, then its likelihoods."""


def needed(factors: Factors) -> bool:
    sizes = (sum(abs(each.log) for each in row) for row in factors.values())
    return any(_LARGEST_LOG < size < math.inf for size in sizes)


def bayes_rule(work: Work, asked: Asked, factors: Factors) -> Result:
    logs, posteriors = {}, {}
    scores: dict[str, Number | None] = dict.fromkeys(factors)
    with work.section(words.section("scores-in-logarithms")):
        work.say(words("why-logarithms"))
        for i, (c, (prior, *rest)) in enumerate(factors.items()):
            summed = var("ln P(c)", prior.log) + total(var("ln P(x_j | c)", f.log) for f in rest)
            logs[c] = for_class(work, i, c).step(("log_score", c), asked.log_score, summed)
            if logs[c] <= _LARGEST_LOG:
                score = exp(var("L(c)", logs[c]))
                scores[c] = work.part(shown=False, c=c).step(("score", c), asked.score, score)
    with work.section(words.section("posteriors")):
        work.say(words("largest-logarithm"))
        top = var("M", max(logs.values()))
        weights = {c: exp(var("L(c)", each) - top) for c, each in logs.items()}
        whole = var("Σ exp(L(c) − M)", total(weights.values()).value())
        for i, (c, weight) in enumerate(weights.items()):
            part = for_class(work, i, c)
            posteriors[c] = part.step(("posterior", c), asked.posterior, weight / whole)
    return {"score": scores, "log_score": logs, "posterior": posteriors}
