# mypy: ignore-errors
# OLD
"""The exponent of P(k) ∝ k^−γ, from a line on log-log axes and by maximum likelihood."""

from collections.abc import Mapping
from fractions import Fraction
from math import log1p
from typing import Any

import numpy as np

from dmtutor.core.blocks import Plot, Series
from dmtutor.core.formula import Expr, cells, log, total, var
from dmtutor.core.notation import PLAIN
from dmtutor.core.numbers import Number
from dmtutor.core.steps import Mistake, Quantity
from dmtutor.core.work import Work
from dmtutor.methods.networks._zeta import likeliest_exponent

_ENOUGH_NODES, _FEWEST_DEGREES, _LARGE = 50, 5, 200
_ROUGH_BELOW = 6
"""The least degree from which Clauset, Shalizi and Newman find the approximation good."""

LOG_K = Quantity("x", "What is log₁₀ k for k = {ks}?", "On log-log axes, x is the logarithm of k.")
LOG_P = Quantity(
    "y", "What is log₁₀ P(k) for k = {ks}?", "On log-log axes, y is the logarithm of P(k)."
)
EXPONENT = Quantity(
    "γ",
    "What is the exponent γ of P(k) ∝ k^−γ, from the least-squares line through the log-log "
    "points for k = {ks}?",
    "Taking logarithms turns the power law into a straight line, and γ into minus its slope.",
    rule="γ = −(m·Σxy − Σx·Σy)/(m·Σx² − (Σx)²) for the m points x = log k, y = log P(k).",
)
APPROXIMATE = Quantity(
    "γ_approx",
    "What is the approximate maximum-likelihood estimate of γ from the degrees of {least} and "
    "more, with k_min − ½ in the formula?",
    "The further the degrees reach above the least one, the smaller the exponent.",
)
LIKELIEST = Quantity(
    "γ_ML",
    "What is the maximum-likelihood estimate of γ from the degrees of {least} and more? The exact "
    "value needs a computer, so the approximation with k_min − ½ in the formula is accepted too.",
    APPROXIMATE.idea,
    rule="Exactly, γ maximises −n·ln ζ(γ, k_min) − γ·Σ ln k. The approximation is {symbols}.",
    working="The approximation is {numbers}.",
)
SIGN = Mistake(
    "slope-for-exponent",
    "giving the slope itself",
    "The law is k to the power of minus γ, so γ is minus the slope.",
)
NO_LOGS = Mistake(
    "no-logarithms",
    "fitting the line to k and P(k) themselves",
    "A power law is straight only when both axes are logarithmic.",
)
OTHER_FIT = Mistake(
    "other-estimate",
    "the other way to estimate γ",
    "Use the one that the question names.",
    convention=True,
    takes={"exponent": "exponent_approx", "exponent_approx": "exponent", "exponent_ml": "exponent"},
)
EXACT_FIT = Mistake(
    "exact-estimate",
    "maximising the likelihood exactly, as a computer does",
    "Use the estimate that the question names.",
    convention=True,
    takes={"exponent": "exponent_ml", "exponent_approx": "exponent_ml"},
)


def exponents(
    work: Work, counts: Mapping[int, int], shares: Mapping[int, Number], k_min: int | None
) -> dict[str, Any]:
    least = k_min or _start_of_tail(work, counts)
    ks = [k for k in counts if k >= least]
    if len(ks) < 2:
        work.conclude(
            "No power law can be fitted, as that takes two degrees or more from k_min up."
        )
        return {"exponent": None, "exponent_approx": None, "exponent_ml": None}
    work.say(
        "In a scale-free network P(k) ≈ C·k^−γ, so log P(k) ≈ log C − γ·log k: a line of slope −γ "
        "on log-log axes. Fit it to the m = {m} degrees that occur from k_min = {least} up.",
        m=len(ks),
        least=least,
    )
    gamma = _by_line(work, ks, shares)
    work.say(
        "Every point pulls on the line equally, whether one node or a thousand lie behind it, and "
        "that biases the slope. Maximum likelihood counts each of the n nodes once instead."
    )
    tail = {k: counts[k] for k in ks}
    approximate, likeliest = _by_likelihood(work, tail, least)
    if gamma <= 0:
        verdict = "The line does not fall, so this is not the shape of a scale-free network."
    elif sum(tail.values()) < _ENOUGH_NODES:
        verdict = "So few nodes cannot show whether a power law holds."
    else:
        verdict = "Prefer maximum likelihood, and trust it only if the points lie near a line."
    work.conclude(
        "The log-log line gives γ = {gamma}. Maximum likelihood gives {likeliest}, and its "
        "approximation {approximate}. {verdict}",
        approximate=approximate,
        gamma=gamma,
        likeliest=likeliest,
        verdict=verdict,
    )
    return {"exponent": gamma, "exponent_approx": approximate, "exponent_ml": likeliest}


def _by_likelihood(work: Work, counts: Mapping[int, int], least: int) -> tuple[Number, Number]:
    """The approximate estimate, and the exact one."""
    n, floor = sum(counts.values()), var("k_min", least) - Fraction(1, 2)
    spread = total(var("N_k", m) * log(var("k", k) / floor, "ln") for k, m in counts.items())
    formula = 1 + var("n", n) / spread
    work.say(
        "With a calculator, use the approximation of Clauset, Shalizi and Newman{rough}.",
        rough=f", which is rough for k_min under {_ROUGH_BELOW}" * (least < _ROUGH_BELOW),
    )
    approximate = work.step("exponent_approx", APPROXIMATE, formula, least=least)
    work.say(
        "The exact law for whole-number degrees is P(k) = k^−γ/ζ(γ, k_min), where the zeta "
        "function ζ is the sum of k^−γ from k_min up. The estimate maximises the log-likelihood "
        "−n·ln ζ(γ, k_min) − γ·Σ ln k. No formula gives it, so a computer searches for it."
    )
    mean_log = sum(m * log1p((k - least) / least) for k, m in counts.items()) / n
    likeliest = work.step(
        "exponent_ml",
        LIKELIEST,
        work.once(likeliest_exponent, least, mean_log),
        # Teachers' packs ask this step of students who have only a calculator.
        ties=[approximate],
        routes=[formula],
        least=least,
        symbols=PLAIN.symbols(formula),
        numbers=PLAIN.numbers(formula),
    )
    work.convention("courses differ in how they estimate γ, so name the estimate that you use.")
    return approximate, likeliest


def _start_of_tail(work: Work, counts: Mapping[int, int]) -> int:
    """In a large network, the degree above which a power law fits best. Else the least degree."""
    ks, ns = np.array(list(counts), float), np.array(list(counts.values()), float)
    above = np.cumsum(ns[::-1])[::-1]

    def gap(i: int) -> float:
        logs = np.log((ks[i:] - 0.5) / (ks[i] - 0.5))
        rate = above[i] / (ns[i:] @ np.log(ks[i:] / (ks[i] - 0.5)))
        return float(np.abs(above[i:] / above[i] - np.exp(-rate * logs)).max())

    starts = np.flatnonzero(above[: -_FEWEST_DEGREES + 1] >= _ENOUGH_NODES).tolist()
    if above[0] < _LARGE or not starts:
        return min(counts)
    least = int(ks[min(starts, key=gap)])
    work.say(
        "A power law seldom holds for the lowest degrees. Here it fits best from k_min = {least}, "
        "by the Kolmogorov-Smirnov distance; --k-min sets another start.",
        least=least,
    )
    return least


def _slope(xs: Any, ys: Any) -> Expr:
    m, x, y = var("m", len(xs)), var("Σx", sum(xs)), var("Σy", sum(ys))
    xy = var("Σxy", sum(a * b for a, b in zip(xs, ys, strict=True)))
    return (m * xy - x * y) / (m * var("Σx²", sum(a * a for a in xs)) - x**2)


def _by_line(work: Work, ks: list[int], shares: Mapping[int, Number]) -> Number:
    with work.quiet():
        xs = work.step("log_k", LOG_K, cells(log(var("k", k), "log10") for k in ks), ks=ks)
        logs = cells(log(var("P(k)", shares[k]), "log10") for k in ks)
        ys = work.step("log_p", LOG_P, logs, ks=ks)
    rows = [(k, x, y, x * y, x * x) for k, x, y in zip(ks, xs, ys, strict=True)]
    sums = [sum(row[j] for row in rows) for j in range(1, 5)]
    work.table(["k", "x = log₁₀ k", "y = log₁₀ P(k)", "xy", "x²"], rows, footer=["Σ", *sums])
    slips = {SIGN: _slope(xs, ys), NO_LOGS: lambda: -_slope(ks, [shares[k] for k in ks])}
    gamma: Number = work.step("exponent", EXPONENT, -_slope(xs, ys), instead=slips, ks=ks)
    if work.writing:
        height = (sums[1] + gamma * sums[0]) / len(ks)
        line = [(ks[i], 10 ** (height - gamma * xs[i])) for i in (0, -1)]
        points = Series("P(k)", [(k, float(share)) for k, share in shares.items()])
        series = [points, Series("fitted line", line, joined=True)]
        work.add(Plot("The degrees on log-log axes", "degree k", "P(k)", series, log=True))
    return gamma
