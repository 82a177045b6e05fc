"""Tails and quantiles. A tail is computed directly, since 1 − cdf is 0 far out.

mpmath is slow to load, so each function that needs it imports it.
"""

import math
from collections.abc import Callable
from fractions import Fraction
from functools import lru_cache
from typing import Any

from dmtutor.core.compare import SMALLEST_FLOAT
from dmtutor.core.numbers import Number

_NEGLIGIBLE = 1e-17


def chi2_tail(x: Number, df: int) -> float:
    """P(X ≥ x). For a whole df that is a finite sum of positive terms, which needs no mpmath."""
    if (half := float(x) / 2) <= 0:
        return 1.0
    powers = [df / 2 - k for k in range(1, df // 2 + 1)]
    terms = [math.exp(a * math.log(half) - half - math.lgamma(a + 1)) for a in powers]
    return min(1.0, math.fsum([*terms, math.erfc(math.sqrt(half)) * (df % 2)]))


def chi2_log_tail(x: Number, df: int) -> float:
    """ln P(X ≥ x), by which tails that are too small for a float can still be compared."""
    if (tail := chi2_tail(x, df)) > SMALLEST_FLOAT:
        return math.log(tail)
    # So far out, the asymptotic series of the incomplete gamma function falls quickly.
    a, half, term, series = df / 2, float(x) / 2, 1.0, 1.0
    for k in range(1, int(half)):
        series += (term := term * (a - k) / half)
        if abs(term) < _NEGLIGIBLE:
            break
    return (a - 1) * math.log(half) - half - math.lgamma(a) + math.log(series)


@lru_cache(maxsize=256)
def chi2_critical(alpha: Number, df: int) -> float:
    """The x with P(X ≥ x) = alpha."""
    return upper_quantile(lambda x: _chi2_tail(x, df), alpha, df)


def _chi2_tail(x: Any, df: int) -> Any:
    import mpmath

    return mpmath.gammainc(df / 2, x / 2, regularized=True)


def normal_cdf(z: Number) -> float:
    """Φ(z). The upper tail is Φ(−z)."""
    return math.erfc(-z / math.sqrt(2)) / 2


def normal_density(z: Number) -> float:
    """φ(z). An exact z² may be too large for a float, long after the density is 0."""
    return math.exp(-float(min(z * z, 10**4)) / 2) / math.sqrt(2 * math.pi)


def normal_critical(alpha: Number) -> float:
    """The z with P(Z ≥ z) = alpha."""
    from statistics import NormalDist

    return -NormalDist().inv_cdf(float(alpha))


@lru_cache(maxsize=256)
def t_tail(t: Number, df: int) -> float:
    """P(T ≥ t)."""
    return float(_t_tail(float(t), df)) if t >= 0 else 1 - t_tail(-t, df)


@lru_cache(maxsize=256)
def t_critical(alpha: Number, df: int) -> float:
    """The t with P(T ≥ t) = alpha, which is below 1/2."""
    return upper_quantile(lambda t: _t_tail(t, df), alpha, normal_critical(alpha))


def _t_tail(t: Any, df: int) -> Any:
    import mpmath

    with mpmath.workdps(30):
        return mpmath.betainc(df / 2, 0.5, 0, df / (df + mpmath.mpf(t) ** 2), regularized=True) / 2


@lru_cache(maxsize=16)
def binomial_parts(n: int, k: int, p: Fraction) -> tuple[Number, Number, Number]:
    """P(X < k), P(X = k) and P(X > k), in about √n operations."""
    if p in (0, 1):
        return int(n * p < k), int(n * p == k), int(n * p > k)
    if k > n * p:
        return binomial_parts(n, n - k, 1 - p)[::-1]
    import mpmath

    with mpmath.workdps(130):
        q = mpmath.mpf(p.numerator) / p.denominator
        at = mpmath.binomial(n, k) * q**k * (1 - q) ** (n - k)
        odds, term, ratio = float((1 - p) / p), 1.0, 0.0
        for i in range(k, 0, -1):
            term *= odds * i / (n - i + 1)
            ratio += term
            if term < _NEGLIGIBLE * ratio:
                break
        return float(at * ratio), float(at), float(1 - at - at * ratio)


def upper_quantile(tail: Callable[[Any], Any], alpha: Number, guess: float = 1.0) -> float:
    """The x > 0 at which a falling tail equals alpha."""
    import mpmath

    def excess(x: Any) -> Any:
        return mpmath.log(tail(x) / float(alpha))

    low = high = float(guess)
    while excess(high) > 0:
        low, high = high, 1.5 * high
    while excess(low) <= 0:
        low, high = low / 1.5, low
    return float(mpmath.findroot(excess, (low, high), solver="anderson", tol=1e-26, verify=False))
