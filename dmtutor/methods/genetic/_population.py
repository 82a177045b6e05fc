# mypy: ignore-errors
# OLD
"""A population of bit strings, and the fitness of each."""

import re
from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from dmtutor.answers.number import COUNT, NON_NEGATIVE
from dmtutor.core import params
from dmtutor.core.errors import InputError
from dmtutor.core.formula import Expr, cells, var
from dmtutor.core.kinds import Kind
from dmtutor.core.numbers import Number, Vector, decimal, magnitude
from dmtutor.core.parsing import evaluate, parse
from dmtutor.core.steps import Mistake, Quantity
from dmtutor.core.text import Text
from dmtutor.core.work import Work

if TYPE_CHECKING:
    from random import Random

Strings = tuple[str, ...]
HAND_SIZED = 30
_MOST_STRINGS, _MOST_BITS = 10_000, 300
_LARGEST = 10**200
_LIST = re.compile(r"-?[0-9.][0-9./]*+(?:[\s,;]++-?[0-9.][0-9./]*+)+")

DECODED = Quantity(
    "",
    "What number x does each string stand for, read as binary, in order?",
    "The last bit is worth 1, and each bit before it twice the one that follows.",
    COUNT,
    rule="Add the place values …, 8, 4, 2, 1 of the bits that are 1.",
    working="The place values here are {places}.",
)
FITNESS = Quantity(
    "f",
    "What is the fitness f = {formula} of each string, in order?",
    "Find what the formula needs of each string, then put it in.",
    NON_NEGATIVE,
)
GIVEN = Quantity(
    "",
    "What is the fitness of each string, in order?",
    "There is nothing to work out.",
    NON_NEGATIVE,
    rule="The fitnesses are given.",
    working="Copy them from --fitness.",
)
BACKWARDS = Mistake(
    "read-backwards",
    "reading the bits from the wrong end",
    "The leftmost bit is worth the most.",
)


class Formula(NamedTuple):
    tree: Expr
    symbols: frozenset[str]


class Listed(NamedTuple):
    values: Vector
    """One for each string."""


Fitness = Formula | Listed


def strings(text: str) -> Strings:
    words = tuple(re.findall(r"[^\s,;]+", text))
    for word in (word for word in words if word.strip("01")):
        raise InputError(f"“{word[:30]}” is not a string of 0 and 1. Write them as 01101 11000.")
    return words


def checked(population: Sequence[str]) -> Strings:
    if not population:
        raise InputError("The population is empty. Give its strings, as 01101 11000.")
    if len(population) > _MOST_STRINGS or len(population[0]) > _MOST_BITS:
        raise InputError(f"The limit is {_MOST_STRINGS:,} strings of {_MOST_BITS} bits. Use fewer.")
    for each in (each for each in population if len(each) != len(population[0])):
        raise InputError(
            f"{each[:40]} and {population[0]} differ in length. Give every string as many bits."
        )
    return tuple(population)


def _symbols(tree: Expr) -> frozenset[str]:
    if tree.op == "sum":
        raise InputError('There is nothing to sum over. For the number of 1s, write "ones".')
    return frozenset([tree.how] if tree.op == "var" else ()).union(*map(_symbols, tree.args))


def _fitness(text: str) -> Fitness:
    if _LIST.fullmatch(text.strip(" ()[]")):
        return Listed(params.vector(text))
    try:
        tree = parse(re.sub(r"^\s*f\s*(\(\w+\))?\s*=", "", text), ("x", "ones"))
    except InputError as error:
        raise InputError(f'{error} Write it in x or ones, as "x^2".') from None
    return Formula(tree, _symbols(tree))


OPTION = params.option(
    "fitness",
    _fitness,
    "A formula in x, the string read as binary, or ones, its count of 1s; or a number for each "
    'string, as "3 5 1".',
    "x",
)


def _filled_in(tree: Expr, values: dict[str, int]) -> Expr:
    if tree.op == "var":
        return var(tree.how, values[tree.how])
    return Expr(tree.op, tree.how, [_filled_in(each, values) for each in tree.args], tree.symbol)


def _value(fitness: Formula, string: str, values: dict[str, int], selecting: bool = True) -> Number:
    try:
        value = evaluate(fitness.tree, values)
    except InputError as error:
        raise InputError(f"--fitness fails on {string[:40]}. {error}") from None
    if value < 0 and selecting:
        raise InputError(
            f"The fitness of {string[:40]} is {decimal(value)}, and a roulette wheel has no "
            "negative sectors. Add a constant to --fitness."
        )
    if value and not 1 / _LARGEST < magnitude(value) < _LARGEST:
        raise InputError(
            f"The fitness of {string[:40]} is beyond 1e-200 to 1e200. Scale --fitness."
        )
    return value


def plain_fitness(fitness: Formula, population: Strings, selecting: bool = True) -> Vector:
    """Floats for many strings, whose fractions would add up to thousands of digits."""
    values = [
        _value(fitness, s, {"x": int(s, 2), "ones": s.count("1")}, selecting) for s in population
    ]
    small = len(values) <= HAND_SIZED
    return tuple(v if small or isinstance(v, int) else float(v) for v in values)


def kind_of(values: Vector) -> Kind:
    """Whole numbers that a calculator shows in full must be exact."""
    exact = all(not isinstance(x, float) and x % 1 == 0 and x < 10**8 for x in values)
    return COUNT if exact else NON_NEGATIVE


def fitness_steps(work: Work, fitness: Fitness, population: Strings) -> Vector:
    if isinstance(fitness, Listed):
        values = _given(work, fitness.values, population)
    else:
        values = _worked_out(work, fitness, population)
    if not any(values):
        raise InputError("Every fitness is 0, so nothing can be selected. Add a constant to it.")
    return values


def _given(work: Work, listed: Vector, population: Strings) -> Vector:
    if len(listed) != len(population):
        raise InputError(
            f"--fitness lists {len(listed)} numbers. Give one for each string: {len(population)}."
        )
    if min(listed) < 0:
        raise InputError("A roulette wheel has no negative sectors. Add a constant to --fitness.")
    known = dict(zip(population, listed, strict=True))
    for each in (s for s, f in zip(population, listed, strict=True) if known[s] != f):
        raise InputError(f"--fitness gives {each[:40]} two values. Give equal strings the same.")
    work.say("The fitness f of each string is given.")
    work.table(["string", "f"], list(zip(population, listed, strict=True)))
    values: Vector = work.step("fitness", GIVEN, listed, labels=[population])
    return values


def _worked_out(work: Work, fitness: Formula, population: Strings) -> Vector:
    meanings = {"x": "x is the string read as a binary number", "ones": "ones counts its 1s"}
    used = [meaning for name, meaning in meanings.items() if name in fitness.symbols]
    formula = str(fitness.tree)
    work.say("The fitness is f = {f}, where {used}." if used else "f = {f}.", f=formula, used=used)
    if len(population) > HAND_SIZED:
        quantity = FITNESS._replace(symbol="", rule="f = {formula}", working="f = {formula}")
        values: Vector = work.step(
            "fitness", quantity, work.once(plain_fitness, fitness, population), formula=formula
        )
        work.table(["string", "f"], list(zip(population, values, strict=True)))
    else:
        xs = _decoded(work, population) if "x" in fitness.symbols else (0,) * len(population)
        known = [{"x": x, "ones": s.count("1")} for s, x in zip(population, xs, strict=True)]
        for string, each in zip(population, known, strict=True):
            _value(fitness, string, each)
        worked = cells(_filled_in(fitness.tree, each) for each in known)
        values = work.step(
            "fitness",
            FITNESS,
            worked,
            kind=kind_of(worked.value()),
            labels=[population],
            formula=formula,
        )
    return values


def _decoded(work: Work, population: Strings) -> tuple[int, ...]:
    places = [2**i for i in reversed(range(len(population[0])))]
    slip = {BACKWARDS: lambda: tuple(int(each[::-1], 2) for each in population)}
    read = tuple(int(each, 2) for each in population)
    xs: tuple[int, ...] = work.step(
        "x", DECODED, read, instead=slip, labels=[population], places=places
    )

    def row(i: int) -> list[str | int]:
        parts = [str(p) for p, bit in zip(places, population[i], strict=True) if bit == "1"]
        return [
            population[i],
            f"{' + '.join(parts)} = {xs[i]}" if 1 < len(parts) < 9 else str(xs[i]),
        ]

    work.table(["string", "x"], range(len(population)), row)
    return xs


def drawn(rng: "Random", n: int, length: int) -> Strings:
    return tuple(format(x, f"0{length}b") for x in rng.sample(range(1, 2**length - 1), n))


def drawn_fitness(rng: "Random", level: int) -> tuple[str, Text]:
    """The formula as typed, and in a sentence."""
    easy = ("x", "2x + 1", f"x + {rng.randint(2, 5)}")
    formula = rng.choice(easy if level == 1 else ("x²", "x(64 − x)", "x² + 1"))
    template = "The fitness is f = {formula}, where x is the string read as a binary number."
    return formula, Text(template, formula=formula)
