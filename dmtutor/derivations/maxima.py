"""Which distribution has the greatest entropy, and which the greatest Gini index."""

from dmtutor.core.catalogue import Catalogue
from dmtutor.core.formula import Expr
from dmtutor.core.text import Text
from dmtutor.derivations.proof import Proof
from dmtutor.derivations.sympy_checks import Equality
from dmtutor.derivations.terms import (
    at,
    bracketed,
    defined,
    ln,
    log2,
    partial,
    size,
    symbol,
    total,
)

words = Catalogue(__file__)

p, n = symbol("p_i", "i", positive=True), size("n", "i")
x = symbol("x", positive=True)


def max_entropy(proof: Proof) -> None:
    sum_is_one = _distribution(proof, words("max-entropy.setting"))
    entropy = proof.define("H", -total("i", p * log2(p)))
    proof.say(words("max-entropy.claim"))
    lemma = _logarithm_below_tangent(proof)
    with proof.stage(words.section("the-upper-bound")):
        proof.say(words("max-entropy.apply-lemma"))
        ratio = 1 / (n * p)
        proof.show(
            *(entropy - log2(n), "=", total("i", p * log2(ratio))),
            *("=", bracketed(1 / ln(2)) * total("i", p * ln(ratio))),
            ("≤", total("i", p * at("", lemma, x, ratio)) / ln(2)),
            bracketed(1 / ln(2)) * total("i", p * (ratio - 1)),
            *("=", (1 - total("i", p)) / ln(2), "=", 0),
            where=[sum_is_one],
        )
        proof.say(words("max-entropy.zero-probability"))
        proof.rests_on(words("max-entropy.zero-probability-unchecked"))
    with proof.stage(words.section("when-the-bound-is-reached")):
        proof.say(words("max-entropy.equality"))
        proof.show(
            *(entropy, "=", -(n * bracketed(1 / n) * log2(1 / n)), "=", log2(n)),
            where=[Equality(p, 1 / n)],
        )
        proof.conclude(words("max-entropy.conclusion"))
    _by_multiplier(proof, entropy)


def _logarithm_below_tangent(proof: Proof) -> Expr:
    with proof.stage(words.section("the-logarithm-lies-below-its-tangent")):
        proof.say(words("max-entropy.define-g"))
        g = proof.define("g(x)", x - 1 - ln(x))
        slope = defined("g′(x)", partial(g, x))
        proof.show(slope, "=", 1 - 1 / x)
        proof.show(defined("g′′(x)", partial(slope, x)), "=", 1 / x**2, ">", 0)
        proof.show(at("g(1)", g, x, 1), "=", at("g′(1)", slope, x, 1), "=", 0)
        proof.say(words("max-entropy.g-is-convex"))
        proof.rests_on(words("max-entropy.convexity-unchecked"))
        return proof.show(ln(x), ("≤", "argued"), x - 1)


def _by_multiplier(proof: Proof, entropy: Expr) -> None:
    with proof.stage(words.section("another-way-a-lagrange-multiplier")):
        multiplier = symbol("λ")
        lagrangian = proof.define("L", entropy + multiplier * (total("i", p) - 1))
        proof.show(partial(lagrangian, p), "=", multiplier - log2(p) - 1 / ln(2))
        proof.say(words("max-entropy.stationary-point"))
        curvature = defined("∂²H/∂p_i²", partial(partial(entropy, p), p))
        proof.show(curvature, "=", -1 / (p * ln(2)), "<", 0)
        proof.rests_on(words("max-entropy.multipliers-unchecked"))


def max_gini(proof: Proof) -> None:
    sum_is_one = _distribution(proof, words("max-gini.setting"))
    squares, distance = total("i", p**2), total("i", (p - 1 / n) ** 2)
    gini = proof.define("G", 1 - squares)
    proof.say(words("max-gini.claim"))
    with proof.stage(words.section("measure-the-distance-from-the-uniform-distribution")):
        proof.say(words("max-gini.expand-squares"))
        expanded = squares - bracketed(2 / n) * total("i", p) + n / n**2
        proof.show(distance, "=", expanded, "=", squares - 1 / n, where=[sum_is_one])
    with proof.stage(words.section("the-upper-bound")):
        proof.say(words("max-gini.squares-not-negative"))
        proof.show(gini, "=", 1 - 1 / n - distance, "≤", 1 - 1 / n, where=[sum_is_one])
    with proof.stage(words.section("when-the-bound-is-reached")):
        proof.say(words("max-gini.equality"))
        proof.rests_on(words("max-gini.zero-sum-unchecked"))
        proof.show(gini, "=", 1 - n * (1 / n) ** 2, "=", 1 - 1 / n, where=[Equality(p, 1 / n)])
        proof.conclude(words("max-gini.conclusion"))


def _distribution(proof: Proof, setting: Text) -> Equality:
    proof.vary("n", "i", 2, 3, 4)
    proof.say(setting)
    return Equality(total("i", p), 1)
