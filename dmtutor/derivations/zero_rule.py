"""How often a rule that guesses at random is right, and which such rule is best."""

import sympy

from dmtutor.core.catalogue import Catalogue
from dmtutor.core.formula import number, var
from dmtutor.derivations.proof import Proof
from dmtutor.derivations.terms import bracketed, defined, exact, symbol, total, value

words = Catalogue(__file__)

_LENS_COUNTS = 15, 5, 4


def zero_rule(proof: Proof) -> None:
    proof.vary("n", "im", 2, 3, 4)
    p, q = symbol("p_i", "i", nonnegative=True), symbol("q_i", "i", nonnegative=True)
    p_m = symbol("p_m", "m", nonnegative=True)
    proof.say(words("zero-rule.setting"))
    sum_is_one = proof.suppose(total("i", q), 1)
    proof.say(words("zero-rule.claim"))
    with proof.stage(words.section("the-probability-of-a-right-answer")):
        proof.say(words("zero-rule.add-probabilities"))
        proof.rests_on(words("zero-rule.independence-unchecked"))
        right = proof.define("Pr(p, q)", total("i", p * q))
        proof.conclude(words("zero-rule.accuracy"))
    with proof.stage(words.section("an-upper-bound")):
        proof.say(words("zero-rule.most-probable-class"))
        below = proof.show(p, ("≤", "assumed"), p_m)
        proof.say(words("zero-rule.weight-and-add"))
        proof.show(
            *(right, ("≤", total("i", q * below)), total("i", p_m * q)),
            *("=", p_m * total("i", q), "=", p_m),
            where=[sum_is_one],
        )
    with proof.stage(words.section("the-rule-that-reaches-it")):
        proof.say(words("zero-rule.one-term-left"))
        always_best = var("q_i", lambda s: sympy.Integer(s.position("i") == s.position("m")))
        proof.show(total("i", p * always_best), "=", p_m * 1, "=", p_m)
        proof.say(words("zero-rule.shortfall"))
        proof.show(p_m - right, "=", total("i", q * (p_m - p)), where=[sum_is_one])
        proof.say(words("zero-rule.equality"))
        proof.rests_on(words("zero-rule.zero-sum-unchecked"))
        proof.conclude(words("zero-rule.conclusion"))
    _contact_lenses(proof)


def _contact_lenses(proof: Proof) -> None:
    first, second, third = (number(count) / sum(_LENS_COUNTS) for count in _LENS_COUNTS)
    matching = first**2 + second**2 + third**2
    always_best = bracketed(first) * 1 + bracketed(second) * 0 + bracketed(third) * 0
    with proof.stage(words.section("an-example-the-contact-lenses")):
        proof.say(words("zero-rule.contact-lenses", a=first, b=second, c=third))
        proof.show(
            *(defined("Pr(p, p)", matching), "=", matching, "=", exact(value(matching))),
            *("<", exact(value(always_best)), "=", defined("Pr(p, (1, 0, 0))", always_best)),
        )
