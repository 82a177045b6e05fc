"""The schema theorem, one genetic operator at a time."""

from dmtutor.core.catalogue import Catalogue
from dmtutor.core.formula import Expr
from dmtutor.derivations.proof import Proof
from dmtutor.derivations.terms import bracketed, defined, size, symbol, total

words = Catalogue(__file__)

N, mean = symbol("N", positive=True), symbol("f̄", positive=True)
d, o = symbol("d", nonnegative=True), symbol("o", integer=True, nonnegative=True)
p_c = symbol("p_c", nonnegative=True)
length = defined("l", 1 + symbol("gaps", positive=True))
cut_inside = p_c * d / (length - 1)


def schema_theorem(proof: Proof) -> None:
    proof.vary("m", "i", 1, 2, 3)
    proof.say(words("schema.setting"))
    proof.say(words("schema.claim"))
    selected = _selection(proof)
    with proof.stage(words.section("crossover")):
        proof.say(words("schema.cut"))
        proof.rests_on(words("schema.gaps-unchecked"))
        q = symbol("q")
        not_always = proof.show(q, ("≤", "assumed"), 1)
        proof.say(words("schema.survives-crossover"))
        survives = defined("P_c", 1 - q * cut_inside)
        crossed = proof.show(
            survives, "=", 1 - q * cut_inside, ("≥", cut_inside * not_always), 1 - cut_inside
        )
    with proof.stage(words.section("mutation")):
        proof.say(words("schema.survives-mutation"))
        proof.rests_on(words("schema.independence-unchecked"))
        p_m = defined("p_m", 1 - symbol("kept", nonnegative=True))
        intact = proof.define("P_m", (1 - p_m) ** o)
    with proof.stage(words.section("all-three-together")):
        proof.say(words("schema.both-operators"))
        proof.rests_on(words("schema.new-members-unchecked"))
        proof.show(
            *(symbol("E[m′]"), ("≥", "argued"), selected * survives * intact),
            ("≥", selected * intact * crossed),
            selected * (1 - cut_inside) * (1 - p_m) ** o,
        )
        proof.conclude(words("schema.conclusion"))
    _approximation(proof)


def _selection(proof: Proof) -> Expr:
    f, m = symbol("f_i", "i", positive=True), size("m", "i")
    with proof.stage(words.section("selection")):
        proof.say(words("schema.mean-fitness"))
        fitness = proof.define("f(S)", bracketed(1 / m) * total("i", f))
        proof.say(words("schema.expected-draws"))
        selected = m * bracketed(fitness / mean)
        proof.show(N * total("i", f / (N * mean)), "=", selected)
    return selected


def _approximation(proof: Proof) -> None:
    p_m = symbol("p_m")
    with proof.stage(words.section("the-usual-approximation")):
        proof.say(words("schema.drop-small-terms"))
        proof.show(
            *((1 - cut_inside) * (1 - p_m) ** o, "≈", (1 - cut_inside) * (1 - o * p_m)),
            *("≈", 1 - cut_inside - o * p_m),
            small=[p_c, p_m],
        )
        proof.say(words("schema.still-a-bound"))
        proof.rests_on(words("schema.bernoulli-unchecked"))
        proof.aside(words("schema.limits"))
