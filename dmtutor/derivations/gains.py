"""Five identities between the impurities of an attribute a, the class d, and the pair ad."""

from collections.abc import Callable, Iterator, Sequence
from functools import reduce
from itertools import product
from operator import sub

import sympy

from dmtutor.core.blocks import Table
from dmtutor.core.catalogue import Catalogue
from dmtutor.core.formula import Expr, number, var
from dmtutor.derivations.proof import Proof
from dmtutor.derivations.sympy_checks import Equality
from dmtutor.derivations.terms import (
    BINARY,
    Sympy,
    bracketed,
    defined,
    exact,
    log2,
    symbol,
    total_by,
    value,
)

words = Catalogue(__file__)

Impurity = Callable[[str, Expr], Expr]
"""From the indices of a distribution and its general term."""
Cells = Sequence[Sequence[Sympy]]


def _summed(indices: str, term: Expr) -> Expr:
    return total_by(indices[0], _summed(indices[1:], term)) if indices else term


def _entropy(indices: str, p: Expr) -> Expr:
    return -_summed(indices, (bracketed(p) if p.op == "/" else p) * log2(p))


def _gini(indices: str, p: Expr) -> Expr:
    return 1 - _summed(indices, p**2)


_IMPURITIES: dict[str, Impurity] = {"H": _entropy, "G": _gini}


class _Joint:
    """A joint distribution with its margins, and one kind of impurity of each."""

    def __init__(
        self, letter: str, cell: Expr, margins: Sequence[Expr] = (), over: str = "ij"
    ) -> None:
        i, j = over[0], over[1]
        self.impurity = impurity = _IMPURITIES[letter]
        sums = defined("p_i", total_by(j, cell)), defined("q_j", total_by(i, cell))
        self.cell, (self.p, self.q) = cell, margins or sums
        self.of_a = defined(f"{letter}(a)", impurity(i, self.p))
        self.of_d = defined(f"{letter}(d)", impurity(j, self.q))
        self.of_pair = defined(f"{letter}(ad)", impurity(over, cell))
        self.in_branch = defined(f"{letter}(d | a = i)", impurity(j, cell / self.p))
        self.given_a = defined(f"{letter}(d | a)", total_by(i, self.p * self.in_branch))
        self.gain = defined(f"I_{letter}(d, a)", self.of_d - self.given_a)
        self.right_side = self.of_a + self.of_d - self.of_pair
        """Of the identity that is claimed for the gain."""


_p, _q = symbol("p_i", "i", positive=True), symbol("q_j", "j", positive=True)
_SUMS_ARE_ONE = Equality(total_by("i", _p), 1), Equality(total_by("j", _q), 1)


def _independent(letter: str) -> _Joint:
    return _Joint(letter, defined("p_ij", _p * _q), (_p, _q))


def _notation(proof: Proof) -> None:
    proof.vary("n", "i", 2, 3)
    proof.vary("m", "j", 3, 2)
    proof.say(words("gains.notation"))


def _define_gain(proof: Proof, joint: _Joint) -> None:
    proof.say(words("gains.definition"))
    proof.define(str(joint.of_d), joint.impurity("j", joint.q))
    proof.define(str(joint.gain), joint.of_d - joint.given_a)
    proof.define(str(joint.given_a), total_by("i", joint.p * joint.in_branch))


def _no_gain(proof: Proof, letter: str) -> None:
    joint = _independent(letter)
    _notation(proof)
    _define_gain(proof, joint)
    proof.say(words("no-gain.claim", gain=joint.gain))
    with proof.stage(words.section("every-branch-has-the-distribution-of-the-whole")):
        proof.say(words("gains.independence"))
        conditional = defined("P(d = j | a = i)", joint.cell / _p)
        proof.show(conditional, "=", joint.cell / _p, "=", _p * _q / _p, "=", _q)
        proof.say(words("no-gain.equal-impurity"))
        proof.show(joint.in_branch, "=", joint.impurity("j", _q), "=", joint.of_d)
    with proof.stage(words.section("average-over-the-branches")):
        proof.say(words("no-gain.weights"))
        proof.show(
            *(joint.given_a, "=", total_by("i", _p * joint.of_d)),
            *("=", joint.of_d * total_by("i", _p), "=", joint.of_d),
            where=_SUMS_ARE_ONE,
        )
        proof.show(joint.gain, "=", joint.of_d - joint.of_d, "=", 0, where=_SUMS_ARE_ONE)
        conclusion = "no-gain.entropy-conclusion" if letter == "H" else "no-gain.gini-conclusion"
        proof.conclude(words(conclusion, gain=joint.gain))


def independent_gain(proof: Proof) -> None:
    _no_gain(proof, "H")


def independent_gini_gain(proof: Proof) -> None:
    _no_gain(proof, "G")


def entropy_identity(proof: Proof) -> None:
    joint = _Joint("H", symbol("p_ij", "ij", positive=True))
    cell, p = joint.cell, joint.p
    _notation(proof)
    _define_gain(proof, joint)
    proof.say(words("entropy-identity.claim"))
    with proof.stage(words.section("the-chain-rule")):
        proof.say(words("entropy-identity.split-logarithm"))
        within = total_by("j", bracketed(cell / p) * log2(cell / p))
        proof.show(
            *(joint.given_a, "=", -total_by("i", p * within)),
            *("=", -_summed("ij", cell * (log2(cell) - log2(p)))),
            *("=", _entropy("ij", cell) + total_by("i", p * log2(p))),
            *("=", joint.of_pair - joint.of_a),
        )
    with proof.stage(words.section("put-it-into-the-gain")):
        proof.show(
            joint.gain, "=", joint.of_d - (joint.of_pair - joint.of_a), "=", joint.right_side
        )
        proof.conclude(words("entropy-identity.conclusion"))
        proof.aside(words("entropy-identity.symmetry"))


def additive_entropy(proof: Proof) -> None:
    joint = _independent("H")
    _notation(proof)
    proof.say(words("additive-entropy.definition"))
    proof.define("H(ad)", _entropy("ij", joint.cell))
    proof.say(words("additive-entropy.claim"))
    with proof.stage(words.section("split-the-logarithm")):
        proof.say(words("gains.independence"))
        proof.show(
            *(joint.of_pair, "=", _entropy("ij", _p * _q)),
            *("=", -_summed("ij", _p * _q * log2(_p)) - _summed("ij", _p * _q * log2(_q))),
        )
    with proof.stage(words.section("take-the-sums-apart")):
        proof.say(words("additive-entropy.separate-sums"))
        proof.show(
            *(joint.of_pair, "="),
            joint.of_a * total_by("j", _q) + joint.of_d * total_by("i", _p),
            *("=", joint.of_a + joint.of_d),
            where=_SUMS_ARE_ONE,
        )
        proof.conclude(words("additive-entropy.conclusion"))


def gini_identity(proof: Proof) -> None:
    _notation(proof)
    _define_gain(proof, _independent("G"))
    proof.say(words("gini-identity.claim"))
    cells = next(each for each in _small_tables() if _difference_of_sides(_joint_of_table(each)))
    _counterexample(proof, cells)
    with proof.stage(words.section("why-the-proof-for-entropy-does-not-carry-over")):
        joint = _independent("G")
        proof.say(words("gini-identity.no-logarithm"))
        proof.show(1 - joint.of_pair, "=", (1 - joint.of_a) * (1 - joint.of_d))
        proof.show(joint.right_side, "=", joint.of_a * joint.of_d)
        proof.say(words("gini-identity.any-independent-pair"))


def _small_tables() -> Iterator[Cells]:
    for counts in product((1, 2, 3), repeat=4):
        probabilities = [sympy.Rational(count, sum(counts)) for count in counts]
        yield probabilities[:2], probabilities[2:]


def _joint_of_table(cells: Cells) -> _Joint:
    i, j = BINARY[0], BINARY[1]
    cell = var("p_ij", lambda scope: cells[scope.position(i)][scope.position(j)])
    return _Joint("G", cell, over=BINARY)


def _difference_of_sides(joint: _Joint) -> Sympy:
    return value(joint.gain - joint.right_side)


def _gini_in_numbers(probabilities: Sequence[Sympy]) -> Expr:
    return reduce(sub, (exact(p) ** 2 for p in probabilities), number(1))


def _counterexample(proof: Proof, cells: Cells) -> None:
    joint = _joint_of_table(cells)
    rows, columns = [sum(row) for row in cells], [sum(each) for each in zip(*cells, strict=True)]
    a, d, pair = (exact(value(each)) for each in (joint.of_a, joint.of_d, joint.of_pair))
    left, right = exact(value(joint.gain)), exact(value(joint.right_side))
    with proof.stage(words.section("a-counterexample")):
        proof.say(words("gini-identity.table"))
        body = [[f"a = {i}", *map(str, row)] for i, row in enumerate(cells)]
        proof.add(Table(["", "d = 0", "d = 1"], body))
        proof.show(joint.of_a, "=", _gini_in_numbers(rows), "=", a)
        proof.show(joint.of_d, "=", _gini_in_numbers(columns), "=", d)
        proof.show(joint.of_pair, "=", _gini_in_numbers([*cells[0], *cells[1]]), "=", pair)
        first, second = (
            bracketed(exact(weight)) * _gini_in_numbers([p / weight for p in row])
            for weight, row in zip(rows, cells, strict=True)
        )
        proof.show(joint.given_a, "=", first + second, "=", exact(value(joint.given_a)))
    with proof.stage(words.section("compare-the-two-sides")):
        proof.show(joint.gain, "=", d - exact(value(joint.given_a)), "=", left)
        proof.show(joint.right_side, "=", a + d - pair, "=", right)
        proof.refute(joint.gain, joint.right_side)
        table = "; ".join(", ".join(map(str, row)) for row in cells)
        proof.conclude(words("gini-identity.conclusion", table=table, left=left, right=right))
    proof.result["counterexample"] = {
        "joint": [[float(p) for p in row] for row in cells],
        "left": float(value(left)),
        "right": float(value(right)),
    }
