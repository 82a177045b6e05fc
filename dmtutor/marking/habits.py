"""The ways in which students round as they go."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import suppress
from fractions import Fraction
from functools import partial
from typing import Any, NamedTuple

from dmtutor.core.formula import LEAVES, Expr
from dmtutor.core.messages import Message
from dmtutor.core.numbers import entrywise, rounded, significant
from dmtutor.core.steps import Step

DECIMALS = (2, 3, 4)
FINE_DECIMALS = DECIMALS[1:]
_MOST_TURNS = 3
_MOST_STEPS = 40
"""After more steps than this, a change of habit on the way is not looked for."""
Shorten = Callable[[Any], Any]


def _kept(value: Any) -> Any:
    return value


def _entrywise(shorten: Shorten) -> Shorten:
    return partial(entrywise, lambda x: shorten(x) if isinstance(x, Fraction | float) else x)


def _to(decimals: int) -> Shorten:
    return lambda value: rounded(value, decimals)


def _to_digits(digits: int) -> Shorten:
    return _entrywise(lambda x: Fraction(significant(x, digits)))


def _cut_at(decimals: int) -> Shorten:
    return _entrywise(lambda x: Fraction(int(rounded(x, 12) * 10**decimals), 10**decimals))


def _quantity(step: Step) -> Hashable:
    """The step's quantity, as it can be known in a replay, where the solver may build it anew."""
    ask = step.quantity.ask
    return (ask.folder, ask.id) if isinstance(ask, Message) else ask


class Habit(NamedTuple):
    """What is done to each step's value and, inside its formula, to each kind of part."""

    steps: Shorten = _kept
    early: frozenset[Hashable] = frozenset()
    """The quantities that get `early_steps` instead."""
    early_steps: Shorten = _kept
    shares: Shorten = _kept
    functions: Shorten = _kept
    terms: Shorten = _kept

    def worked(self, step: Step) -> Any:
        """The step's value, before it is itself rounded."""
        inside = {self.shares, self.functions, self.terms} != {_kept}
        return self.value_of(step.formula) if inside and step.formula else step.value

    def value_of(self, formula: Expr) -> Any:
        """A part that is used again is worked out once."""
        return _entries(formula, partial(self._value, {}))

    def carried(self, step: Step) -> Any:
        """The value with which the student goes on."""
        shorten = self.early_steps if _quantity(step) in self.early else self.steps
        return shorten(self.worked(step))

    def _value(self, parts_done: dict[Expr, Any], node: Expr) -> Any:
        if node.op in LEAVES:
            return node.how
        parts = [self._part(parts_done, each) for each in node.args]
        value = node.how(*(map(self.terms, parts) if node.op == "Σ" else parts))
        if node.op == "plogp" and value:
            return parts[0] * self.functions(value / parts[0])
        return value

    def _part(self, done: dict[Expr, Any], node: Expr) -> Any:
        if node not in done:
            shorten = {"/": self.shares, "call": self.functions, "√": self.functions}
            done[node] = shorten.get(node.op, _kept)(self._value(done, node))
        return done[node]


UNROUNDED = Habit()
STEADY = tuple(Habit(_to(decimals)) for decimals in DECIMALS)
"""Every step to the same number of decimals."""
ROUGH = (
    Habit(_to(1)),
    Habit(_to_digits(2)),
    *(Habit(_cut_at(decimals)) for decimals in (2, 3)),
)
"""These explain a miss, but make no answer right."""


def mixed(earlier: Sequence[Step]) -> Iterator[Habit]:
    """Two to four decimals, but not the same everywhere, or inside the formulas too."""
    yield Habit(_to_digits(3))
    for shorten in map(_to, DECIMALS[:2]):
        yield Habit(shares=shorten)
        yield Habit(shares=shorten, functions=shorten)
        yield Habit(shorten, shares=shorten)
        yield Habit(shorten, terms=shorten)
        yield Habit(shorten, shares=shorten, functions=shorten, terms=shorten)
    if len(earlier) > _MOST_STEPS:
        return
    quantities = list(dict.fromkeys(map(_quantity, earlier)))
    two, three = _to(2), _to(3)
    for turn in range(1, len(quantities))[-_MOST_TURNS:]:
        early = frozenset(quantities[:turn])
        for first, then in ((two, _kept), (two, three), (three, _kept), (_kept, two), (three, two)):
            yield Habit(then, early, first)


def with_rounded_inputs(formula: Expr | None) -> Iterator[Any]:
    """The formula on rounded numbers, as when 9/14 is keyed in as 0.64."""
    for decimals in DECIMALS if formula else ():
        with suppress(ArithmeticError):
            yield _entries(formula, partial(_keyed_in, decimals))


def _keyed_in(decimals: int, formula: Expr) -> Any:
    def leaf(node: Expr) -> Any:
        return rounded(node.args[0].value(leaf) if node.args else node.how, decimals)

    return formula.value(leaf if formula.args else None)


def _entries(node: Any, value: Callable[[Expr], Any]) -> Any:
    """The answer is no earlier number, so its name or a sum of it alone does not round it."""
    while node.op in ("named", "Σ", "Π") and len(node.args) == 1:
        node = node.args[0]
    return tuple(_entries(each, value) for each in node.args) if node.op == "cells" else value(node)
