"""Factors: tables of numbers over some variables, multiplied together and summed out."""

from collections.abc import Collection, Iterable, Sequence
from decimal import Decimal
from fractions import Fraction
from functools import reduce
from itertools import chain
from math import prod
from operator import add, mul
from typing import Any, NamedTuple

from dmtutor.core.bayes_nets import Net, State
from dmtutor.core.catalogue import Catalogue
from dmtutor.core.errors import InputError
from dmtutor.core.numbers import Number

words = Catalogue(__file__)

Entry = Number | Decimal

_MOST_PRODUCTS = 20_000_000
_LARGEST_TABLE = 1_000_000
_EXACT_ENTRIES = 200
_LEAST_FLOAT = Decimal("1e-30")
"""A smaller entry stays exact, since a product of such floats could reach 0."""


class Factor(NamedTuple):
    scope: tuple[str, ...]
    entries: Sequence[Any]
    """One for each of the net's `cases` of the scope."""
    name: str
    """The variable whose table this is, or which was summed out to make it."""
    made: int = 0
    """Its number among the factors that summing out has made, or 0 for a table of the net."""


class Elimination(NamedTuple):
    """One variable summed out."""

    taken: list[Factor]
    made: Factor


def size(net: Net, names: Iterable[str]) -> int:
    return prod(len(net[name].values) for name in names)


def aligned(net: Net, factor: Factor, scope: Sequence[str], fixed: State) -> list[Any]:
    """The factor's entry for each case of `scope`. Its other variables are `fixed`."""
    strides = {name: size(net, factor.scope[i + 1 :]) for i, name in enumerate(factor.scope)}
    places = [sum(net[x].values.index(fixed[x]) * strides[x] for x in strides if x in fixed)]
    for name in scope:
        steps = [k * strides.get(name, 0) for k in range(len(net[name].values))]
        places = [place + step for place in places for step in steps]
    return list(map(factor.entries.__getitem__, places))


def tables(net: Net, names: Collection[str], evidence: State) -> list[Factor]:
    """The tables of these variables, cut down to the evidence.

    Many entries become decimals: quick like floats, but a long product of them never reaches 0.
    """
    factors = []
    for each in (each for each in net if each.name in names):
        whole = Factor((*each.parents, each.name), list(chain(*each.table or ())), each.name)
        scope = tuple(name for name in whole.scope if name not in evidence)
        factors.append(Factor(scope, aligned(net, whole, scope, evidence), each.name))
    if sum(len(factor.entries) for factor in factors) <= _EXACT_ENTRIES:
        return factors
    return [
        factor._replace(entries=[Decimal(p.numerator) / p.denominator for p in factor.entries])
        for factor in factors
    ]


def as_number(entry: Entry) -> Number:
    if not isinstance(entry, Decimal):
        return Fraction(entry)
    return float(entry) if entry > _LEAST_FLOAT else Fraction(entry)


def elimination_order(
    net: Net, factors: Sequence[Factor], hidden: Sequence[str], most_left: int
) -> list[str]:
    """Hidden variables to sum out, until the rest have at most so many cases.

    Each is the one that links the fewest neighbours anew, and then makes the smallest table.
    """
    near: dict[str, set[str]] = {name: set() for factor in factors for name in factor.scope}
    for factor in factors:
        for name in factor.scope:
            near[name].update(factor.scope)

    def cost(name: str) -> tuple[int, int]:
        entries = size(net, near[name])
        if entries > _LARGEST_TABLE:
            return entries, entries
        return sum(len(near[name] - near[other]) for other in near[name]), entries

    costs, order = {name: cost(name) for name in hidden}, []
    left, spent = size(net, hidden), 0
    while left > most_left:
        name = min(costs, key=costs.__getitem__)
        entries = costs.pop(name)[1]
        spent += entries * len(near[name])
        if entries > _LARGEST_TABLE or spent > _MOST_PRODUCTS:
            raise InputError(words("errors.too-dense", most=_MOST_PRODUCTS))
        others = near.pop(name) - {name}
        for other in others:
            near[other] = (near[other] | others) - {name}
        costs |= {other: cost(other) for other in others if other in costs}
        order.append(name)
        left //= len(net[name].values)
    return order


def summed_out(net: Net, factors: Sequence[Factor], name: str, number: int) -> Factor:
    """The product of the factors, summed over the values of one variable."""
    scope = tuple(dict.fromkeys(x for factor in factors for x in factor.scope if x != name))
    columns = (aligned(net, factor, (*scope, name), {}) for factor in factors)
    products = reduce(lambda a, b: list(map(mul, a, b)), columns)
    k = len(net[name].values)
    sums = reduce(lambda a, b: list(map(add, a, b)), (products[i::k] for i in range(k)))
    return Factor(scope, sums, name, number)
