# mypy: ignore-errors
# OLD
"""The schema theorem: a lower bound on the members of a schema in the next generation."""

import re
from fractions import Fraction
from typing import TYPE_CHECKING, Any

from dmtutor.answers.number import COUNT, NON_NEGATIVE, PROBABILITY
from dmtutor.core import params
from dmtutor.core.compare import at_least
from dmtutor.core.errors import InputError
from dmtutor.core.formula import Expr, number, total, var
from dmtutor.core.method import Draw, Method, Result
from dmtutor.core.numbers import Number
from dmtutor.core.steps import Mistake, Quantity
from dmtutor.core.text import Text
from dmtutor.core.work import Work
from dmtutor.methods.genetic import _population
from dmtutor.methods.genetic._population import BACKWARDS, Fitness, Strings

if TYPE_CHECKING:
    from random import Random

ORDER = Quantity(
    "",
    "What is the order o of the schema {pattern}?",
    "The order says at how many places a mutation would break the schema.",
    COUNT,
    rule="Count the fixed positions: those with a 0 or a 1.",
    working="Of the {length} positions, take off each *.",
)
LENGTH = Quantity(
    "d",
    "What is the defining length d of the schema {pattern}?",
    "It counts the places where a cut would fall between fixed positions.",
    COUNT,
)
MEMBERS = Quantity(
    "",
    "How many strings of the population match {pattern}?",
    "A * matches either bit.",
    COUNT,
    rule="A string matches if it agrees with the schema at every fixed position.",
    working="Compare each string with {pattern} at {n:?position|positions} {fixed}.",
)
OWN_MEAN = Quantity(
    "f(S)",
    "What is the mean fitness f(S) of the strings that match?",
    "Average over the members of the schema alone.",
    NON_NEGATIVE,
)
MEAN = Quantity(
    "f_mean",
    "What is the mean fitness of the whole population?",
    "Average over all the strings, matching or not.",
    NON_NEGATIVE,
)
CROSSOVER = Quantity(
    "s_c",
    "By the theorem, at least what chance has a member of surviving one-point crossover?",
    "Only a cut between the first and the last fixed position can break the schema.",
    PROBABILITY,
)
MUTATION = Quantity(
    "s_m",
    "What chance has a member of surviving mutation, without approximating?",
    "Every fixed position must escape, each independently of the others.",
    PROBABILITY,
)
BOUND = Quantity(
    "bound",
    "What lower bound does the schema theorem give for the expected number of members in the "
    "next generation, with (1 − p_m)^o for mutation?",
    "Selection multiplies the members by their relative fitness; then each must survive twice.",
    NON_NEGATIVE,
)

STARS = Mistake("stars-counted", "counting the stars", "The order counts the fixed positions.")
INCLUSIVE = Mistake(
    "both-ends-counted",
    "counting the positions from the first fixed one to the last",
    "The defining length is the distance between them: it counts the gaps.",
)
ALL_POSITIONS = Mistake(
    "l-cuts",
    "dividing by the length of the string",
    "A string of l bits can be cut in only l − 1 places.",
)
SUMMED = Mistake(
    "total-for-mean",
    "taking the total fitness of the members",
    "f(S) is their mean.",
)
LINEAR = Mistake(
    "linear",
    "the approximation 1 − p_c·d/(l − 1) − o·p_m for survival",
    "Give the product form, with (1 − p_m)^o.",
    convention=True,
)


def _pattern(text: str) -> str:
    pattern = re.sub("[#?xX∗]", "*", "".join(text.split()))
    if not pattern or set(pattern) - set("01*"):
        raise InputError(f'“{text[:40]}” is not made of 0, 1 and *. Put it in quotes, as "*10**".')
    return _population.checked([pattern])[0]


def schema(
    work: Work, pattern: str, population: Strings | None, fitness: Fitness, pc: Number, pm: Number
) -> Result:
    fixed = [i for i, bit in enumerate(pattern, 1) if bit != "*"]
    with work.section("The schema S = {pattern}", pattern=pattern):
        order, length = _shape(work, pattern, fixed)
    with work.section("Survival"):
        crossover, mutation, linear = _survival(work, len(pattern), order, length, pc, pm)
    result = {"order": order, "length": length, "crossover": crossover, "mutation": mutation}
    if population is None:
        work.conclude(
            "The schema {pattern} has order {o} and defining length {d}. With p_c = {pc} and "
            "p_m = {pm}, a member survives with a chance of at least {chance}.",
            pattern=pattern,
            o=order,
            d=length,
            pc=pc,
            pm=pm,
            chance=crossover * mutation,
        )
        work.aside("Give a --population and its --fitness for the bound of the schema theorem.")
        return result | {"bound": None}
    with work.section("Selection"):
        result |= _selection(work, pattern, fixed, _population.checked(population), fitness)
    with work.section("The schema theorem"):
        return result | {"bound": _bound(work, pattern, result, linear)}


def _shape(work: Work, pattern: str, fixed: list[int]) -> tuple[int, int]:
    fields: dict[str, Any] = {"pattern": pattern, "length": len(pattern)}
    order = work.step("order", ORDER, len(fixed), instead={STARS: pattern.count("*")}, **fields)
    work.say(
        "S stands for the strings of l = {length:bit|bits} that match it, with either bit for a *. "
        "Its order, the number of fixed positions, is o = {o}. Its defining length d is the "
        "distance from the first of them to the last{none}.",
        o=order,
        none="" if fixed else ", or 0 if there is none",
        **fields,
    )
    span = var("last", fixed[-1]) - var("first", fixed[0]) if fixed else number(0)
    return order, work.step("length", LENGTH, span, instead={INCLUSIVE: span + 1}, **fields)


def _survival(
    work: Work, bits: int, order: int, length: int, pc: Number, pm: Number
) -> tuple[Number, Number, Expr]:
    """The chances under crossover and under mutation, and the linear form of their product."""
    broken, o, p_m = var("p_c", pc) * var("d", length), var("o", order), var("p_m", pm)
    if bits > 1:
        work.say(
            "Crossover happens with p_c = {pc} and cuts at one of l − 1 places. Only the d places "
            "between the first and last fixed positions can break S.",
            pc=pc,
        )
    else:
        work.say("A string of one bit cannot be cut.")
    whole = 1 - broken / (var("l", bits) - 1) if bits > 1 else number(1)
    slip = {ALL_POSITIONS: 1 - broken / var("l", bits)}
    crossover = work.step("crossover", CROSSOVER, whole, instead=slip)
    work.say("Each bit mutates with p_m = {pm}, and all o fixed bits must escape.", pm=pm)
    mutation = work.step("mutation", MUTATION, (1 - p_m) ** o, instead={LINEAR: 1 - o * p_m})
    return crossover, mutation, var("s_c", crossover) - o * p_m


def _selection(
    work: Work, pattern: str, fixed: list[int], population: Strings, fitness: Fitness
) -> Result:
    if len(population[0]) != len(pattern):
        raise InputError(
            f"The schema has {len(pattern)} positions and the strings have {len(population[0])}. "
            "Make them equally long."
        )
    values = _population.fitness_steps(work, fitness, population)
    matches = re.compile(pattern.replace("*", ".")).fullmatch
    own = [(s, f) for s, f in zip(population, values, strict=True) if matches(s)]
    m = work.step("members", MEMBERS, len(own), pattern=pattern, n=len(fixed), fixed=fixed)
    template = "S has m = {m:member|members}: {strings}." if own else "No string matches S."
    work.say(template, m=m, strings=[s for s, _ in own])
    mine = None
    if own:
        summed = total(var("f_S", f) for _, f in own)
        mine = work.step("schema_mean", OWN_MEAN, summed / var("m", m), instead={SUMMED: summed})
    everyone = total(var("f", f) for f in values) / var("n", len(values))
    return {"members": m, "schema_mean": mine, "mean": work.step("mean", MEAN, everyone)}


def _bound(work: Work, pattern: str, found: Result, linear: Expr) -> Number:
    m = var("m", found["members"])

    def chosen(survivors: Expr) -> Expr:
        if found["schema_mean"] is None:
            return survivors
        return survivors * var("f(S)", found["schema_mean"]) / var("f_mean", found["mean"])

    work.say(
        "Roulette selection is expected to pick m·f(S)/f_mean members, and each must then survive. "
        "It is only a lower bound, as crossover and mutation can also make new members."
    )
    formula = chosen(m * var("s_c", found["crossover"]) * var("s_m", found["mutation"]))
    bound: Number = work.step("bound", BOUND, formula, instead={LINEAR: chosen(m * linear)})
    if work.writing and (other := chosen(m * linear).value()) != bound:
        work.convention(
            "mutation enters as (1 − p_m)^o. Many books approximate the survival by "
            "1 − p_c·d/(l − 1) − o·p_m, which gives {other}.",
            other=other,
        )
    work.conclude(
        "The schema {pattern} has order {o}, defining length {d} and {m:member|members}. The "
        "next generation is expected to have at least {bound}, so {verdict}.",
        pattern=pattern,
        o=found["order"],
        d=found["length"],
        m=m.value(),
        bound=bound,
        verdict="the theorem promises no growth"
        if at_least(m.value(), bound)
        else "the schema is expected to spread",
    )
    return bound


def draw(rng: "Random", level: int) -> Draw | None:
    bits = 5 + (level > 1)
    population = _population.drawn(rng, 4 + (level > 1) + (level > 2), bits)
    fixed = rng.sample(range(bits), rng.choice((2, 4) if bits == 6 and level == 3 else (2,)))
    pattern = "".join(bit if i in fixed else "*" for i, bit in enumerate(population[0]))
    population = tuple(rng.sample(population, len(population)))
    formula, sentence = _population.drawn_fitness(rng, level)
    pc, pm = Fraction(rng.randint(5, 9), 10), Fraction(rng.choice((2, 5, 8, 10)), 100)
    story = Text(
        "A population is {strings}. {sentence} Selection is by roulette wheel, one-point crossover "
        "has p_c = {pc}, and each bit mutates with p_m = {pm}. Take the schema {pattern}.",
        strings=list(population),
        sentence=sentence,
        pattern=pattern,
        pc=pc,
        pm=pm,
    )
    given = {"pattern": pattern, "population": " ".join(population), "fitness": formula}
    given |= {"pc": params.typed(pc), "pm": params.typed(pm)}
    return Draw(story, given, lambda result: 1 < result["members"] < len(population))


METHOD = Method(
    "schema",
    "The schema theorem",
    schema,
    (
        params.argument("pattern", _pattern, 'The schema, in quotes: "*10**".'),
        params.option("population", _population.strings, 'The strings, as "01101 11000".'),
        _population.OPTION,
        params.option("pc", params.probability, "The chance of crossover.", "1"),
        params.option("pm", params.probability, "The chance that a bit mutates.", "0"),
    ),
    example='"*10**" --population "01101 11000 01000 10011" --fitness "x^2" --pc 0.8 --pm 0.01',
    final=("bound", "order", "length"),
    trail=(
        "order",
        "length",
        "crossover",
        "mutation",
        "x",
        "fitness",
        "members",
        "schema_mean",
        "mean",
    ),
    mistakes=(STARS, INCLUSIVE, ALL_POSITIONS, SUMMED, BACKWARDS, LINEAR),
    draws={"population": draw},
)
