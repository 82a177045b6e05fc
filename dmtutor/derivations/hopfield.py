"""Why recall in a Hopfield network comes to rest."""

import sympy

from dmtutor.core.catalogue import Catalogue
from dmtutor.core.formula import Expr, var
from dmtutor.derivations.proof import Proof
from dmtutor.derivations.terms import HALF, Scope, Sympy, defined, meaning, symbol, total_by

words = Catalogue(__file__)


def _weight(indices: str) -> Expr:
    """Symmetric, and 0 on the diagonal."""

    def how(scope: Scope) -> Sympy:
        low, high = sorted(map(scope.position, indices))
        return sympy.S.Zero if low == high else sympy.Symbol(f"w.{low}.{high}", real=True)

    return var(f"w_{indices}", how)


def _state(index: str, at_k: Expr | int) -> Expr:
    """The state, with another value for neuron k."""

    def how(scope: Scope) -> Sympy:
        changed = scope.position(index) == scope.position("k")
        return meaning(at_k if changed else symbol("s", index), scope)

    return var(f"s_{index}", how)


def _energy(at_k: Expr | int) -> Expr:
    terms = _weight("ij") * _state("i", at_k) * _state("j", at_k)
    return -(HALF * total_by("i", total_by("j", terms)))


def hopfield_energy(proof: Proof) -> None:
    proof.vary("n", "ijk", 2, 3, 4)
    s_j, s_k, new = symbol("s_j", "j"), symbol("s_k", "k"), symbol("s′_k", "k")
    proof.say(words("hopfield.setting"))
    energy = proof.define("E", _energy(s_k))
    field = proof.define("h_k", total_by("j", _weight("kj") * s_j))
    proof.say(words("hopfield.claim"))
    proof.erratum(words("hopfield.erratum"))
    with proof.stage(words.section("collect-the-terms-of-one-neuron")):
        proof.say(words("hopfield.collect-terms"))
        rest = defined("E_0", _energy(0))
        row = total_by("j", _weight("kj") * s_k * s_j)
        proof.show(energy, "=", rest - HALF * 2 * row, "=", rest - s_k * field)
    with proof.stage(words.section("the-change-in-one-update")):
        proof.say(words("hopfield.one-update"))
        change = defined("ΔE", _energy(new) - energy)
        proof.show(
            *(change, "=", rest - new * field - (rest - s_k * field)),
            *("=", -((new - s_k) * field)),
        )
        proof.say(words("hopfield.when-it-flips"))
        opposed = proof.show(s_k * field, ("<", "assumed"), 0)
        proof.say(words("hopfield.after-flip"))
        flipped = proof.suppose(new, -s_k)
        proof.show(change, "=", 2 * s_k * field, ("<", 2 * opposed), 0, where=[flipped])
    with proof.stage(words.section("the-network-comes-to-rest")):
        proof.say(words("hopfield.finitely-many-states"))
        proof.rests_on(words("hopfield.descent-unchecked"))
        proof.conclude(words("hopfield.conclusion"))
        proof.aside(words("hopfield.local-minimum"))
