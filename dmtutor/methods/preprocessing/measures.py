"""χ² of class counts against the priors, and the slips in measures that the topic shares."""

from collections.abc import Sequence
from typing import Any

from dmtutor.core.catalogue import Catalogue
from dmtutor.core.formula import Expr, total, var
from dmtutor.core.numbers import Number, Vector

words = Catalogue(__file__)

ClassCounts = Sequence[Any]
"""The rows of one value in each class. Each count may be an array, for many values at once."""


def chi_squared(values: Sequence[ClassCounts], priors: Vector, by_observed: bool = False) -> Expr:
    """Σ (n_t − e_t)²/e_t, where e_t is the value's rows × the prior of class t."""
    terms = []
    for counts in values:
        rows = sum(counts)
        for count, prior in zip(counts, priors, strict=True):
            observed, expected = var("n_t", count), var("e_t", rows * prior)
            terms.append((observed - expected) ** 2 / (observed if by_observed else expected))
    return total(terms)


def unweighted(entropies: Sequence[Number]) -> Expr:
    return total(var("H_v", h) for h in entropies) / len(entropies)


BY_OBSERVED = words.mistake("divided-by-observed")
UNWEIGHTED = words.mistake("unweighted")
