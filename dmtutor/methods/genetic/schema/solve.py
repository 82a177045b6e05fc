"""The schema theorem: the next generation is expected to have at least so many members of S.

m · f(S)/f_mean · (1 − p_c·d/(l − 1)) · (1 − p_m)^o
"""

import re

from dmtutor.answers.number import COUNT, NON_NEGATIVE, PROBABILITY
from dmtutor.core import params
from dmtutor.core.catalogue import Catalogue
from dmtutor.core.compare import above
from dmtutor.core.errors import InputError
from dmtutor.core.formula import Expr, number, total, var
from dmtutor.core.method import Method, Result
from dmtutor.core.numbers import Number
from dmtutor.core.work import Work
from dmtutor.methods.genetic.fitness import BACKWARDS, FITNESS_OPTION, Fitness, fitness_of
from dmtutor.methods.genetic.population import Strings, checked, read_strings

words = Catalogue(__file__)


def schema(
    work: Work, pattern: str, population: Strings | None, fitness: Fitness, pc: Number, pm: Number
) -> Result:
    with work.section(words.section("the-schema-s-{pattern}", pattern=pattern)):
        o, d = order_and_defining_length(work, pattern)
    with work.section(words.section("survival")):
        s_c = survives_crossover(work, len(pattern), d, pc)
        s_m = survives_mutation(work, o, pm)
    result: Result = {"order": o, "length": d, "crossover": s_c, "mutation": s_m}
    if population is None:
        id = "conclusions.survival"
        work.conclude(words(id, pattern=pattern, o=o, d=d, pc=pc, pm=pm, chance=s_c * s_m))
        work.aside(words("no-population"))
        return result | {"bound": None}

    with work.section(words.section("selection")):
        m, f_schema, f_mean = selection(work, pattern, checked(population), fitness)

    def selected(members: Expr) -> Expr:
        if f_schema is None:
            return members
        return members * var("f(S)", f_schema) / var("f_mean", f_mean)

    with work.section(words.section("the-schema-theorem")):
        for sentence in words.each("theorem", "symbols", "inequality", "reason"):
            work.say(sentence)
        expected = selected(var("m", m) * var("s_c", s_c) * var("s_m", s_m))
        linear = selected(var("m", m) * (var("s_c", s_c) - var("o", o) * var("p_m", pm)))
        bound = work.step("bound", BOUND, expected, instead={LINEAR: linear})
        if work.writing and linear.value() != bound:
            work.convention(words("linear-form", other=linear.value()))
            if above(bound, m) and not above(linear.value(), m):
                work.say(words("linear-differs"))
        verdict = "conclusions.spreads" if above(bound, m) else "conclusions.no-growth"
        work.conclude(words(verdict, pattern=pattern, o=o, d=d, m=m, bound=bound))
    return result | {"members": m, "schema_mean": f_schema, "mean": f_mean, "bound": bound}


def order_and_defining_length(work: Work, pattern: str) -> tuple[Number, Number]:
    """The number of fixed positions, and the distance from the first of them to the last."""
    fixed, bits = fixed_positions(pattern), len(pattern)
    slip = {STARS: pattern.count("*")}
    o = work.step("order", ORDER, len(fixed), instead=slip, pattern=pattern, length=bits)
    work.say(words("shape" if fixed else "shape-all-stars", o=o, length=bits))
    span = var("last", fixed[-1]) - var("first", fixed[0]) if fixed else number(0)
    return o, work.step("length", LENGTH, span, instead={INCLUSIVE: span + 1}, pattern=pattern)


def survives_crossover(work: Work, bits: int, d: Number, pc: Number) -> Number:
    """Of the l − 1 places for a cut, d lie between fixed positions."""
    work.say(words("crossover" if bits > 1 else "one-bit", pc=pc))
    risk, length = var("p_c", pc) * var("d", d), var("l", bits)
    survival = 1 - risk / (length - 1) if bits > 1 else number(1)
    return work.step("crossover", CROSSOVER, survival, instead={ALL_POSITIONS: 1 - risk / length})


def survives_mutation(work: Work, order: Number, pm: Number) -> Number:
    """Each of the o fixed bits must escape."""
    work.say(words("mutation", pm=pm))
    o, p_m = var("o", order), var("p_m", pm)
    return work.step("mutation", MUTATION, (1 - p_m) ** o, instead={LINEAR: 1 - o * p_m})


def selection(
    work: Work, pattern: str, population: Strings, fitness: Fitness
) -> tuple[Number, Number | None, Number]:
    """The number m of members, their mean fitness f(S), and that of the whole population."""
    if len(population[0]) != len(pattern):
        raise InputError(words("errors.unequal", positions=len(pattern), bits=len(population[0])))
    f, fixed = fitness_of(work, fitness, population), fixed_positions(pattern)
    matches = re.compile(pattern.replace("*", ".")).fullmatch
    members = [i for i, string in enumerate(population) if matches(string)]
    m = work.step("members", MEMBERS, len(members), pattern=pattern, n=len(fixed), fixed=fixed)
    strings = [population[i] for i in members]
    work.say(words("members" if members else "no-members", m=m, strings=strings))
    f_schema = None
    if members:
        own = total(var("f_S", f[i]) for i in members)
        f_schema = work.step("schema_mean", SCHEMA_MEAN, own / var("m", m), instead={SUMMED: own})
    f_mean = work.step("mean", MEAN, total(var("f", each) for each in f) / var("n", len(f)))
    return m, f_schema, f_mean


def fixed_positions(pattern: str) -> list[int]:
    return [i for i, bit in enumerate(pattern, 1) if bit != "*"]


def _read_pattern(text: str) -> str:
    pattern = re.sub("[#?xX∗]", "*", "".join(text.split()))
    if not pattern or set(pattern) - set("01*"):
        raise InputError(words("errors.not-a-schema", text=text[:40]))
    return checked([pattern])[0]


ORDER = words.quantity("order", COUNT)
LENGTH = words.quantity("length", COUNT)
CROSSOVER = words.quantity("crossover", PROBABILITY)
MUTATION = words.quantity("mutation", PROBABILITY)
MEMBERS = words.quantity("members", COUNT)
SCHEMA_MEAN = words.quantity("schema-mean", NON_NEGATIVE)
MEAN = words.quantity("mean", NON_NEGATIVE)
BOUND = words.quantity("bound", NON_NEGATIVE)

STARS = words.mistake("stars-counted")
INCLUSIVE = words.mistake("both-ends-counted")
ALL_POSITIONS = words.mistake("l-cuts")
SUMMED = words.mistake("total-for-mean")
LINEAR = words.mistake("linear", convention=True)

METHOD = Method(
    "schema",
    words("title"),
    schema,
    (
        params.argument("pattern", _read_pattern, words("options.pattern")),
        params.option("population", read_strings, words("options.population")),
        FITNESS_OPTION,
        params.option("pc", params.probability, words("options.pc"), "1"),
        params.option("pm", params.probability, words("options.pm"), "0"),
    ),
    example='"1*0**" --population "01101 11000 01000 10011" --fitness "x^2" --pc 0.6 --pm 0.01',
    final=("bound", "order", "length"),
    trail=(
        *("order", "length", "crossover", "mutation"),
        *("x", "fitness", "members", "schema_mean", "mean"),
    ),
    mistakes=(STARS, INCLUSIVE, ALL_POSITIONS, SUMMED, BACKWARDS, LINEAR),
)
