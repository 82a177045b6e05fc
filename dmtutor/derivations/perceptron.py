"""Why the perceptron rule stops on separable data, and why it never does on XOR."""

from collections.abc import Sequence
from itertools import cycle
from typing import NamedTuple

import sympy

from dmtutor.core.blocks import Table
from dmtutor.core.catalogue import Catalogue
from dmtutor.core.formula import Expr, number, sqrt
from dmtutor.derivations.proof import Proof
from dmtutor.derivations.sympy_checks import Equality
from dmtutor.derivations.terms import (
    COMPONENT,
    bracketed,
    defined,
    exact,
    inner,
    norm,
    plus_or_minus,
    symbol,
    value,
    vector,
)

words = Catalogue(__file__)

Point = tuple[int, ...]
_CORNERS = (0, 0), (1, 0), (0, 1), (1, 1)
_AND = [((*x, 1), 1 if x[0] and x[1] else -1) for x in _CORNERS]
_XOR = [(x, 1 if x[0] != x[1] else -1) for x in _CORNERS]
_START, _SEPARATOR = (0, 0, 1), (2, 2, -3)

w, w_0, u, x, d = vector("w_k"), vector("w_0"), vector("u"), vector("x"), plus_or_minus("d")
k, γ, R = (symbol(name, positive=True) for name in "kγR")
updated = defined("w′", w + d * x)
least_projection, greatest_square = inner(w_0, u) + k * γ, norm(w_0) ** 2 + k * R**2


class _Facts(NamedTuple):
    mistake: Expr
    margin: Expr
    radius: Expr


def perceptron_convergence(proof: Proof) -> None:
    proof.vary(words("sizes.dimension"), COMPONENT, 2, 3)
    proof.say(words("perceptron.claim"))
    facts = _setting(proof)
    lower, upper = _lower_bound(proof, facts), _upper_bound(proof, facts)
    _join_bounds(proof, lower, upper)
    _bound_for_and(proof)


def _setting(proof: Proof) -> _Facts:
    with proof.stage(words.section("the-setting")):
        proof.say(words("perceptron.setting"))
        mistake = proof.show(d * inner(w, x), ("≤", "assumed"), 0)
        proof.say(words("perceptron.update"))
        proof.define("w′", w + d * x)
        proof.erratum(words("perceptron.erratum"))
        proof.say(words("perceptron.margin-and-radius"))
        proof.rests_on(words("perceptron.extremes-unchecked"))
        margin = proof.show(d * inner(u, x), ("≥", "assumed"), γ)
        return _Facts(mistake, margin, proof.show(norm(x) ** 2, ("≤", "assumed"), R**2))


def _lower_bound(proof: Proof, facts: _Facts) -> Expr:
    with proof.stage(words.section("from-below-the-projection-on-u-grows-like-k")):
        proof.say(words("perceptron.projection"))
        proof.show(
            *(inner(updated, u), "=", inner(w, u) + d * inner(u, x)),
            *(("≥", facts.margin), inner(w, u) + γ),
        )
        proof.say(words("perceptron.induction"))
        proof.rests_on(words("perceptron.induction-unchecked"))
        return proof.show(inner(w, u), ("≥", "argued"), least_projection)


def _upper_bound(proof: Proof, facts: _Facts) -> Expr:
    with proof.stage(words.section("from-above-the-length-grows-at-most-like-k")):
        proof.say(words("perceptron.length"))
        proof.show(
            *(norm(updated) ** 2, "=", norm(w) ** 2 + 2 * d * inner(w, x) + norm(x) ** 2),
            *(("≤", 2 * facts.mistake), norm(w) ** 2 + norm(x) ** 2),
            *(("≤", facts.radius), norm(w) ** 2 + R**2),
        )
        proof.say(words("perceptron.induction"))
        proof.rests_on(words("perceptron.induction-unchecked"))
        return proof.show(norm(w) ** 2, ("≤", "argued"), greatest_square)


def _join_bounds(proof: Proof, lower: Expr, upper: Expr) -> None:
    with proof.stage(words.section("cauchy-schwarz-joins-the-two-bounds")):
        proof.say(words("perceptron.join-bounds"))
        proof.rests_on(words("perceptron.cauchy-schwarz-unchecked"))
        joined = proof.show(
            *(least_projection, ("≤", lower), inner(w, u), ("≤", "argued"), norm(u) * norm(w)),
            *(
                ("≤", norm(u) * upper / (norm(w) + sqrt(greatest_square))),
                norm(u) * sqrt(greatest_square),
            ),
        )
        proof.say(words("perceptron.finitely-many"))
        proof.rests_on(words("perceptron.growth-unchecked"))
    with proof.stage(words.section("the-bound-on-the-number-of-updates")):
        proof.say(words("perceptron.from-zero"))
        right_side = norm(u) * R * sqrt(k)
        from_zero = proof.show(k * γ, ("≤", joined), right_side, where=[Equality(w_0, 0)])
        proof.say(words("perceptron.square"))
        reason = from_zero * (k * γ + right_side) / (k * γ**2)
        proof.show(k, ("≤", reason), R**2 * norm(u) ** 2 / γ**2)
        proof.conclude(words("perceptron.conclusion"))
        proof.aside(words("perceptron.other-rates"))


def _dot(a: Sequence[int], b: Sequence[int]) -> int:
    return int(sympy.Matrix(a).dot(b))


def _bound_for_and(proof: Proof) -> None:
    margins = [label * _dot(_SEPARATOR, row) for row, label in _AND]
    lengths = [_dot(row, row) for row, _ in _AND]
    least, longest, u_squared = min(margins), max(lengths), _dot(_SEPARATOR, _SEPARATOR)
    offset, start_squared = _dot(_START, _SEPARATOR), _dot(_START, _START)
    with proof.stage(words.section("the-bound-for-and")):
        proof.say(words("and-gate.separator", u=_SEPARATOR))
        rows = [(*each, m, n) for each, m, n in zip(_AND, margins, lengths, strict=True)]
        proof.add(Table(["x", "d", "d·⟨u, x⟩", "‖x‖²"], rows))
        proof.say(words("and-gate.bound-from-zero", least=least, longest=longest, u=u_squared))
        bound = number(longest) * u_squared / number(least) ** 2
        proof.show(bound, "=", exact(value(bound)))
        proof.say(words("and-gate.course-start", start=_START, offset=offset, length=start_squared))
        left = ((k if least == 1 else least * k) - abs(offset)) ** 2
        most = _greatest_k(proof, left, u_squared * (start_squared + longest * k))
        proof.result |= {
            "bound_from_zero": int(value(bound)),
            "bound": most,
            "updates": _updates_on_and(),
        }
        proof.conclude(words("and-gate.conclusion", **proof.result))
        proof.aside(words("and-gate.see-the-run"))


def _greatest_k(proof: Proof, left: Expr, right: Expr) -> int:
    """The greatest whole k with left ≤ right, for sides that differ by k² − b·k − c."""
    proof.rests_on(words("and-gate.substitution-unchecked"))
    squared = proof.show(left, ("≤", "argued"), right)
    _, b, c = (-int(each) for each in sympy.Poly(value(left - right), value(k)).all_coeffs())
    quadratic = proof.show(k**2 - b * k - c, ("≤", squared), 0)
    root = sqrt(number(b * b + 4 * c))
    most = int(sympy.floor(value((b + root) / 2)))
    proof.say(words("and-gate.larger-root"))
    # k less the smaller root is positive, so the other factor of the quadratic has its sign.
    reason = quadratic / (k + (root - b) / 2)
    proof.show(k, ("≤", reason), (b + root) / 2, "<", most + 1)
    return most


def _updates_on_and() -> int:
    weights: Point = _START
    rows, updates, passed = cycle(_AND), 0, 0
    while passed < len(_AND):
        row, label = next(rows)
        passed += 1
        if label * _dot(weights, row) <= 0:
            weights = tuple(a + label * b for a, b in zip(weights, row, strict=True))
            updates, passed = updates + 1, 0
    return updates


def xor(proof: Proof) -> None:
    w_1, w_2, b = symbol("w_1"), symbol("w_2"), symbol("b")
    proof.say(words("xor.claim"))
    proof.add(Table(["x₁", "x₂", "d"], [(*row, label) for row, label in _XOR]))
    with proof.stage(words.section("suppose-that-a-line-separates-the-rows")):
        proof.say(words("xor.four-inequalities"))
        sides, facts = [], []
        for (x_1, x_2), label in _XOR:
            terms = [weight for weight, bit in ((w_1, x_1), (w_2, x_2), (b, 1)) if bit]
            field = sum(terms[1:], terms[0])
            sides.append(field if label > 0 else -field)
            row = label * (w_1 * x_1 + w_2 * x_2 + b)
            facts.append(proof.show(row, "=", sides[-1], (">", "assumed"), 0))
    with proof.stage(words.section("add-the-four-inequalities")):
        proof.say(words("xor.sum-cancels"))
        added = sides[0]
        for side in sides[1:]:
            added = added - side.args[0] if side.op == "neg" else added + bracketed(side)
        proof.show(0, ("<", sum(facts[1:], facts[0])), added, "=", 0)
        proof.say(words("xor.contradiction"))
        proof.rests_on(words("xor.contradiction-unchecked"))
    with proof.stage(words.section("so-the-run-cannot-stop")):
        proof.say(words("xor.cannot-stop"))
        proof.rests_on(words("xor.stopping-unchecked"))
        proof.erratum(words("xor.erratum"))
        proof.conclude(words("xor.conclusion"))
        proof.aside(words("xor.see-the-run"))
