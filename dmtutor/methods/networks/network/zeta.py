"""Maximum likelihood for the power law on whole numbers, P(k) = k^−γ/ζ(γ, k_min)."""

from math import exp, log1p

import numpy as np

_TERMS = 200
"""So many are added one by one. The Euler-Maclaurin formula gives the sum of the rest."""


def likeliest_exponent(k_min: int, mean_log: float) -> float:
    """The γ at which the law's mean of ln(k/k_min) is that of the data, which must be above 0."""
    low, high = 1.0, 2.0
    while _mean_log(high, k_min) > mean_log:
        low, high = high, 2 * high
    while low < (middle := (low + high) / 2) < high:
        low, high = (middle, high) if _mean_log(middle, k_min) > mean_log else (low, middle)
    return high


def _mean_log(gamma: float, k_min: int) -> float:
    """It falls as γ grows. The terms are (k/k_min)^−γ, since k^−γ may be too small for a float."""
    logs = np.log1p(np.arange(_TERMS) / k_min)
    terms = np.exp(-gamma * logs)
    k, last = k_min + _TERMS, log1p(_TERMS / k_min)
    term = exp(-gamma * last)
    rest = term * (k / (gamma - 1) + 1 / 2 + gamma / (12 * k))
    rest_of_logs = last * rest + term * (k / (gamma - 1) ** 2 - 1 / (12 * k))
    return float((terms @ logs + rest_of_logs) / (terms.sum() + rest))
