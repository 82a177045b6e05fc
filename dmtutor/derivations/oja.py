"""Oja's rule as Hebb's rule, normalised and expanded to first order in the rate."""

from dmtutor.core.catalogue import Catalogue
from dmtutor.core.formula import sqrt
from dmtutor.derivations.proof import Proof
from dmtutor.derivations.sympy_checks import Equality
from dmtutor.derivations.terms import (
    COMPONENT,
    bracketed,
    defined,
    inner,
    norm,
    size,
    symbol,
    total,
    vector,
)

words = Catalogue(__file__)

w, x, γ = vector("w"), vector("x"), symbol("γ", positive=True)


def oja(proof: Proof) -> None:
    proof.vary(words("sizes.dimension"), COMPONENT + "e", 2, 3)
    proof.vary("n", "r", 3, 2)
    proof.say(words("oja.setting"))
    y = proof.define("y", inner(w, x))
    proof.say(words("oja.claim"))
    with proof.stage(words.section("hebb-s-rule-lets-the-weights-grow")):
        proof.say(words("oja.hebb"))
        v = proof.define("v", w + γ * y * x)
        linear, square = 2 * γ * y**2, γ**2 * y**2 * norm(x) ** 2
        proof.show(norm(v) ** 2, "=", norm(w) ** 2 + linear + square, "≥", norm(w) ** 2)
        proof.say(words("oja.weights-grow"))
    with proof.stage(words.section("normalise")):
        proof.say(words("oja.normalise"))
        unit = [Equality(norm(w) ** 2, 1)]
        new = defined("w′", v / norm(v))
        scaled = (w + γ * y * x) / sqrt(1 + linear + square)
        proof.show(new, "=", v / norm(v), "=", scaled, where=unit)
    with proof.stage(words.section("expand-in-γ")):
        proof.say(words("oja.taylor"))
        t = symbol("t")
        proof.show(1 / sqrt(1 + t), "≈", 1 - t / 2, small=[t])
        proof.say(words("oja.substitute"))
        proof.show(
            *(new, "≈", (w + γ * y * x) * (1 - γ * y**2)),
            *("=", w + γ * y * x - γ * y**2 * w - γ**2 * y**3 * x),
            *("≈", w + γ * y * (x - y * w)),
            where=unit,
            small=[γ],
        )
        proof.conclude(words("oja.conclusion"))
    _fixed_points(proof)


def _fixed_points(proof: Proof) -> None:
    row, n = symbol("x", "r" + COMPONENT), size("n", "r")
    y = defined("y", inner(w, row))
    covariance = total("r", row * symbol("x", "re")) / n
    c_times_w = defined("C·w", total("e", covariance * symbol("w", "e")))
    with proof.stage(words.section("where-it-settles")):
        proof.say(words("oja.average-change"))
        proof.show(
            bracketed(1 / n) * total("r", y * (row - y * w)),
            *("=", c_times_w - inner(w, c_times_w) * w),
        )
        proof.say(words("oja.eigenvector"))
        proof.rests_on(words("oja.stability-unchecked"))
