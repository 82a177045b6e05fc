"""The exponent of P(k) ∝ k^−γ, from a line on log-log axes and by maximum likelihood."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from math import log1p

import numpy as np

from dmtutor.answers.number import REAL
from dmtutor.core.catalogue import Catalogue
from dmtutor.core.formula import Expr, cells, log, total, var
from dmtutor.core.method import Result
from dmtutor.core.notation import PLAIN
from dmtutor.core.numbers import Number
from dmtutor.core.work import Work
from dmtutor.methods.networks.network import show
from dmtutor.methods.networks.network.zeta import likeliest_exponent

words = Catalogue(__file__)

_ENOUGH_NODES, _FEWEST_DEGREES, _LARGE_NETWORK = 50, 5, 200
_ROUGH_BELOW = 6
"""The least degree from which Clauset, Shalizi and Newman find the approximation good."""


def fit(
    work: Work, counts: Mapping[int, int], p: Mapping[int, Number], k_min: int | None
) -> Result:
    k_min = k_min or start_of_tail(work, counts)
    tail = {k: count for k, count in counts.items() if k >= k_min}
    if len(tail) < 2:
        work.conclude(words("conclusions.no-fit"))
        return {"exponent": None, "exponent_approx": None, "exponent_ml": None}
    work.say(words("log-log-line", m=len(tail), least=k_min))
    gamma = by_least_squares(work, list(tail), p)
    n = sum(tail.values())
    work.say(words("line-is-biased", n=n))
    approximate, likeliest = by_maximum_likelihood(work, tail, k_min)
    show.exponents(work, gamma, approximate, likeliest, few=n < _ENOUGH_NODES)
    return {"exponent": gamma, "exponent_approx": approximate, "exponent_ml": likeliest}


def by_least_squares(work: Work, ks: list[int], p: Mapping[int, Number]) -> Number:
    """γ is minus the slope of log P(k) against log k."""
    with work.quiet():
        xs = work.step("log_k", LOG_K, cells(log(var("k", k), "log10") for k in ks), ks=ks)
        ys = work.step("log_p", LOG_P, cells(log(var("P(k)", p[k]), "log10") for k in ks), ks=ks)
    show.logarithms(work, ks, xs, ys)
    slips = {SIGN: slope(xs, ys), NO_LOGS: lambda: -slope(ks, [p[k] for k in ks])}
    gamma = work.step("exponent", EXPONENT, -slope(xs, ys), instead=slips, ks=ks)
    show.fitted_line(work, p, ks, xs, ys, gamma)
    return gamma


def slope(xs: Sequence[Number], ys: Sequence[Number]) -> Expr:
    m, x, y = var("m", len(xs)), var("Σx", sum(xs)), var("Σy", sum(ys))
    xy = var("Σxy", sum(a * b for a, b in zip(xs, ys, strict=True)))
    return (m * xy - x * y) / (m * var("Σx²", sum(a * a for a in xs)) - x**2)


def by_maximum_likelihood(work: Work, tail: Mapping[int, int], k_min: int) -> tuple[Number, Number]:
    """The approximation γ = 1 + n/Σ ln(k/(k_min − ½)), and the exact estimate."""
    n, floor = sum(tail.values()), var("k_min", k_min) - Fraction(1, 2)
    logs = total(var("N_k", count) * log(var("k", k) / floor, "ln") for k, count in tail.items())
    formula = 1 + var("n", n) / logs
    work.say(words("rough" if k_min < _ROUGH_BELOW else "approximation", limit=_ROUGH_BELOW))
    approximate = work.step("exponent_approx", APPROXIMATE, formula, least=k_min)

    work.say(words("exact-law"))
    mean_log = sum(count * log1p((k - k_min) / k_min) for k, count in tail.items()) / n
    likeliest = work.step(
        "exponent_ml",
        LIKELIEST,
        work.once(likeliest_exponent, k_min, mean_log),
        # Teachers' packs ask this step of students who have only a calculator.
        ties=[approximate],
        routes=[formula],
        least=k_min,
        symbols=PLAIN.symbols(formula),
        numbers=PLAIN.numbers(formula),
    )
    work.convention(words("estimates-differ"))
    return approximate, likeliest


def start_of_tail(work: Work, counts: Mapping[int, int]) -> int:
    """In a large network, the degree above which a power law fits best. Else the least degree."""
    ks, n_k = np.array(list(counts), float), np.array(list(counts.values()), float)
    above = np.cumsum(n_k[::-1])[::-1]

    def kolmogorov_smirnov(i: int) -> float:
        logs = np.log((ks[i:] - 0.5) / (ks[i] - 0.5))
        rate = above[i] / (n_k[i:] @ np.log(ks[i:] / (ks[i] - 0.5)))
        return float(np.abs(above[i:] / above[i] - np.exp(-rate * logs)).max())

    starts = np.flatnonzero(above[: -_FEWEST_DEGREES + 1] >= _ENOUGH_NODES).tolist()
    if above[0] < _LARGE_NETWORK or not starts:
        return min(counts)
    k_min = int(ks[min(starts, key=kolmogorov_smirnov)])
    work.say(words("start-of-tail", least=k_min))
    return k_min


LOG_K = words.quantity("log-k", REAL.vector)
LOG_P = words.quantity("log-p", REAL.vector)
EXPONENT = words.quantity("exponent", REAL)
APPROXIMATE = words.quantity("approximate", REAL)
LIKELIEST = words.quantity("likeliest", REAL)

SIGN = words.mistake("slope-for-exponent")
NO_LOGS = words.mistake("no-logarithms")
OTHER_FIT = words.mistake(
    "other-estimate",
    convention=True,
    takes={"exponent": "exponent_approx", "exponent_approx": "exponent", "exponent_ml": "exponent"},
)
EXACT_FIT = words.mistake(
    "exact-estimate",
    convention=True,
    takes={"exponent": "exponent_ml", "exponent_approx": "exponent_ml"},
)
MISTAKES = (SIGN, NO_LOGS, OTHER_FIT, EXACT_FIT)
