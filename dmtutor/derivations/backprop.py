"""The delta rules for output and hidden neurons, by the chain rule."""

import sympy

from dmtutor.core.catalogue import Catalogue
from dmtutor.core.formula import Expr, call
from dmtutor.derivations.proof import Proof
from dmtutor.derivations.terms import (
    HALF,
    bracketed,
    defined,
    exp,
    partial,
    symbol,
    total_by,
)

words = Catalogue(__file__)

_SLOPE = sympy.Function("slope")
# An unknown function with a named derivative, so that the rules are proved for any activation.
_ACTIVATION = type("f", (sympy.Function,), {"fdiff": lambda self, _=1: _SLOPE(self.args[0])})


def _f(ξ: Expr) -> Expr:
    return call("f", _ACTIVATION, ξ)


def _slope(ξ: Expr) -> Expr:
    return call("f′", _SLOPE, ξ)


def _derivative(f: Expr, x: Expr) -> Expr:
    return bracketed(partial(f, x))


def backprop(proof: Proof) -> None:
    proof.vary(words("sizes.inputs"), "i", 2)
    proof.vary(words("sizes.hidden"), "j", 2)
    proof.vary(words("sizes.outputs"), "k", 2)
    y_i, d_k, η = symbol("y_i", "i"), symbol("d_k", "k"), symbol("η")
    w_ij, w_jk = symbol("w_ij", "ij", "lower"), symbol("w_jk", "jk", "upper")
    proof.say(words("backprop.setting"))
    ξ_j = proof.define("ξ_j", total_by("i", w_ij * y_i))
    y_j = proof.define("y_j", _f(ξ_j))
    ξ_k = proof.define("ξ_k", total_by("j", w_jk * y_j))
    y_k = proof.define("y_k", _f(ξ_k))
    error = proof.define("E", HALF * total_by("k", (y_k - d_k) ** 2))
    proof.say(words("backprop.claim"))
    δ_k = proof.define("δ_k", -partial(error, ξ_k))
    δ_j = proof.define("δ_j", -partial(error, ξ_j))
    with proof.stage(words.section("the-change-of-a-weight")):
        proof.say(words("backprop.through-potential"))
        for w, ξ, δ, y in (w_jk, ξ_k, δ_k, y_j), (w_ij, ξ_j, δ_j, y_i):
            change = defined(f"Δ{w}", -(η * partial(error, w)))
            proof.show(
                change, "=", -(η * _derivative(error, ξ) * _derivative(ξ, w)), "=", η * δ * y
            )
    with proof.stage(words.section("the-delta-of-an-output-neuron")):
        proof.say(words("backprop.output-delta"))
        proof.show(
            δ_k,
            "=",
            -(_derivative(error, y_k) * _derivative(y_k, ξ_k)),
            "=",
            (d_k - y_k) * _slope(ξ_k),
        )
    with proof.stage(words.section("the-delta-of-a-hidden-neuron")):
        proof.say(words("backprop.hidden-delta"))
        proof.show(
            *(
                partial(error, y_j),
                "=",
                total_by("k", _derivative(error, ξ_k) * _derivative(ξ_k, y_j)),
            ),
            *("=", -total_by("k", δ_k * w_jk)),
        )
        proof.show(
            *(δ_j, "=", -(_derivative(error, y_j) * _derivative(y_j, ξ_j))),
            *("=", _slope(ξ_j) * total_by("k", δ_k * w_jk)),
        )
        proof.erratum(words("backprop.erratum"))
        proof.say(words("backprop.more-layers"))
        proof.rests_on(words("backprop.more-layers-unchecked"))
    _sigmoid(proof)


def _sigmoid(proof: Proof) -> None:
    ξ = symbol("ξ")
    with proof.stage(words.section("the-slope-of-the-sigmoid")):
        y = proof.define("y", 1 / (1 + exp(-ξ)))
        proof.show(
            defined("f′(ξ)", partial(y, ξ)), "=", exp(-ξ) / (1 + exp(-ξ)) ** 2, "=", y * (1 - y)
        )
        proof.conclude(words("backprop.conclusion"))
        proof.convention(words("backprop.sign-convention"))
