"""The probability of a 2×2 table with fixed margins, by binomial coefficients and by factorials."""

from functools import reduce
from operator import mul

from dmtutor.core.blocks import Table
from dmtutor.core.catalogue import Catalogue
from dmtutor.core.formula import Expr, Operand, choose, factorial, number
from dmtutor.derivations.proof import Proof
from dmtutor.derivations.terms import bracketed, defined, exact, symbol, value

words = Catalogue(__file__)


def _factorials(*counts: Operand) -> Expr:
    return reduce(mul, map(factorial, counts))


def fisher_formulas(proof: Proof) -> None:
    cells = [symbol(f"a_{place}", integer=True, nonnegative=True) for place in (11, 12, 21, 22)]
    a_11, a_12, a_21, a_22 = cells
    r_1, r_2 = defined("r_1", a_11 + a_12), defined("r_2", a_21 + a_22)
    s_1, s_2 = defined("s_1", a_11 + a_21), defined("s_2", a_12 + a_22)
    n = defined("n", r_1 + r_2)
    proof.say(words("fisher.setting"))
    body = [map(str, row) for row in ((a_11, a_12, r_1), (a_21, a_22, r_2), (s_1, s_2, n))]
    proof.add(Table((), [list(row) for row in body]))
    proof.say(words("fisher.claim"))
    with proof.stage(words.section("count-the-ways")):
        proof.say(words("fisher.count-choices"))
        proof.rests_on(words("fisher.equally-likely-unchecked"))
        p = proof.define("p", choose(r_1, a_11) * choose(r_2, a_21) / choose(n, s_1))
        proof.say(words("fisher.other-cell"))
        proof.show(choose(r_2, a_21), "=", choose(r_2, a_22))
    with proof.stage(words.section("write-each-coefficient-in-factorials")):
        proof.say(words("fisher.factorials"))
        splits = (r_1, a_11, a_12), (r_2, a_21, a_22), (n, s_1, s_2)
        quotients = [factorial(whole) / _factorials(*parts) for whole, *parts in splits]
        for (whole, part, _), quotient in zip(splits, quotients, strict=True):
            proof.show(choose(whole, part), "=", quotient)
    with proof.stage(words.section("multiply")):
        proof.say(words("fisher.divide"))
        first, second = map(bracketed, quotients[:2])
        proof.show(
            *(p, "=", first * second * bracketed(_factorials(s_1, s_2) / factorial(n))),
            *("=", _factorials(r_1, r_2, s_1, s_2) / _factorials(n, *cells)),
        )
        proof.conclude(words("fisher.conclusion"))
    _example(proof)


def _example(proof: Proof) -> None:
    with proof.stage(words.section("an-example-the-table-3-1-1-3")):
        counted = choose(4, 3) * choose(4, 1) / choose(8, 4)
        proof.show(
            counted,
            "=",
            _factorials(4, 4, 4, 4) / _factorials(8, 3, 1, 1, 3),
            "=",
            exact(value(counted)),
        )
        proof.say(words("fisher.all-tables"))
        first, *others = (exact(value(choose(4, a) * choose(4, 4 - a))) for a in range(5))
        proof.show(sum(others, first) / exact(value(choose(8, 4))), "=", number(1))
        proof.erratum(words("fisher.erratum"))
