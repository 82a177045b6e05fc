"""The Cauchy-Schwarz inequality, from the square of a length."""

from dmtutor.core.catalogue import Catalogue
from dmtutor.derivations.proof import Proof
from dmtutor.derivations.terms import COMPONENT, at, inner, norm, symbol, vector

words = Catalogue(__file__)


def cauchy_schwarz(proof: Proof) -> None:
    proof.vary("n", COMPONENT, 2, 3)
    w, x, t = vector("w"), vector("x"), symbol("t")
    product, lengths = inner(w, x), norm(w) * norm(x)
    proof.say(words("cauchy-schwarz.claim"))
    with proof.stage(words.section("a-square-is-never-negative")):
        proof.say(words("cauchy-schwarz.zero-vector"))
        proof.rests_on(words("cauchy-schwarz.zero-vector-unchecked"))
        neither_zero = proof.show(lengths, (">", "assumed"), 0)
        proof.say(words("cauchy-schwarz.any-t"))
        parabola = norm(w) ** 2 - 2 * t * product + t**2 * norm(x) ** 2
        square = proof.show(0, "≤", norm(w - t * x) ** 2, "=", parabola)
    with proof.stage(words.section("choose-the-best-t")):
        proof.say(words("cauchy-schwarz.vertex"))
        vertex = proof.suppose(t, product / norm(x) ** 2)
        proof.say(words("cauchy-schwarz.at-vertex"))
        least = proof.show(
            0, ("≤", at("", square, t, vertex.right)), norm(w) ** 2 - product**2 / norm(x) ** 2
        )
    with proof.stage(words.section("clear-the-fraction-and-take-roots")):
        squared = proof.show(product**2, ("≤", norm(x) ** 2 * least), norm(w) ** 2 * norm(x) ** 2)
        proof.show(abs(product), ("≤", squared / (abs(product) + neither_zero)), lengths)
        proof.say(words("cauchy-schwarz.equality"))
        proof.rests_on(words("cauchy-schwarz.equality-unchecked"))
        proof.conclude(words("cauchy-schwarz.conclusion"))
