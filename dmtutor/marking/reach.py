"""Every value that a step can come to when numbers are rounded on the way to it.

A student may round any number that they write down, each to another number of decimals. There are
too many such workings to try, so all their values are carried through the formulas at once, as
a few intervals. Where there would be more, the nearest are joined: nothing is ever left out.
"""

import math
import operator
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache, partial, reduce
from itertools import chain, pairwise, product
from random import Random
from typing import Any

from dmtutor.answers.number import flat, is_measured
from dmtutor.core.formula import LEAVES, Expr
from dmtutor.core.numbers import in_float_range
from dmtutor.core.readings import Typed
from dmtutor.core.steps import Key, Step
from dmtutor.marking.replay import Replay

Interval = tuple[float, float]
Values = list[Interval]
"""In rising order, and apart. A vector or matrix has a tuple of these."""

_MOST_INTERVALS = 16
_MOST_PAIRS = 150_000
"""Of intervals. After so many, the rest of a long working is carried as single intervals."""
_HIDDEN = 1.0
"""A number with no formula may stray this much further than the replays show, either way."""
_NOISE = 1e-9
_FOLDED: dict[str, Callable[[float, float], float]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
    "Σ": operator.add,
    "Π": operator.mul,
    "min": min,
    "max": max,
}
_OTHER_BASES = (math.log, math.log10)
_TURNING_POINTS = (0.0, 1 / math.e)
"""Of |x| and x², and of p·log p."""
# The drawn workings of one step meet the same numbers again and again.
_cached = lru_cache(maxsize=20_000)


class Reach:
    """`replays` are the same run with every step rounded. They show how far the numbers move
    that the solver works out beside its formulas. `shown` is what the student wrote for earlier
    steps, which narrows what they can have gone on with. With a `seed`, only one working is
    followed, whose roundings are drawn at random.
    """

    def __init__(
        self,
        run: Replay,
        decimals: Sequence[int],
        replays: Sequence[Replay],
        shown: Mapping[Key, Sequence[Typed]],
        seed: int | None = None,
    ) -> None:
        self._rng = None if seed is None else Random(seed)
        self._scales = tuple(10.0**each for each in decimals)
        self._replays, self._shown = replays, shown
        self._pairs = 0
        self._nodes: dict[int, Any] = {}
        self._steps: dict[Key, list[Values]] = {}
        # A formula holds an earlier step's value as the very same object.
        self._sources = {
            id(x): (step, i)
            for step in reversed(run.steps.values())
            if is_measured(step)
            for i, x in enumerate(flat(step.value))
            if not isinstance(x, int | None)
        }

    def of(self, step: Step) -> list[Values]:
        """For each entry of the step, row by row."""
        if step.key not in self._steps:
            others = [run.steps[step.key] for run in self._replays if step.key in run.steps]
            hidden = [] if step.formula else [other.value for other in others]
            ways = [self._moved(step.value, hidden, step)]
            formulas = [(k, each) for k, each in enumerate((step.formula, *step.routes)) if each]
            if self._rng and step.routes:  # one working takes one route, for all its entries
                ways, formulas = [], [self._rng.choice(formulas)]
            for k, formula in formulas:
                self._link(formula, [(o.formula, *o.routes)[k : k + 1] for o in others], step)
                ways.append(self._node(formula))
            found = _union([tuple(flat(way)) for way in ways])
            self._steps[step.key] = [self._rounded(values) for values in found]
        return self._steps[step.key]

    def _link(self, formula: Expr, others: Iterable[Sequence[Expr | None]], step: Step) -> None:
        """Gives each leaf of the formula its values."""
        leaves = list(_leaves(formula))
        alike = [list(_leaves(other)) for each in others for other in each if other]
        alike = [each for each in alike if len(each) == len(leaves)]
        for leaf, *same in zip(leaves, *alike, strict=True):
            if id(leaf) not in self._nodes:
                self._nodes[id(leaf)] = self._moved(leaf.how, [each.how for each in same], step)

    def _moved(self, value: Any, others: Sequence[Any], step: Step) -> Any:
        """The values of a number that has no formula here."""
        if type(value) is tuple:
            alike = [each for each in others if type(each) is tuple and len(each) == len(value)]
            rows = zip(value, *alike, strict=True)
            return tuple(self._moved(x, same, step) for x, *same in rows)
        source, i = self._sources.get(id(value), (step, 0))
        if source.position < step.position:
            return self._carried(source, i)
        seen = [float(x) for x in (value, *others) if _is_float(x)]
        stray = _HIDDEN * (max(seen) - min(seen)) if seen else 0
        own = [(min(seen) - stray, max(seen) + stray)] if seen else []
        # Nobody takes a given number, such as a rate of 0.001, for 0.
        return [each for each in self._rounded(own) if each != (0, 0) or each in own or stray]

    def _carried(self, step: Step, i: int) -> Values:
        """What the student can have gone on with from an entry of an earlier step."""
        values = self.of(step)[i]
        if step.key not in self._shown or not _is_float((typed := self._shown[step.key][i]).value):
            return values
        low, high = written_for(typed)
        inside = [(max(a, low), min(b, high)) for a, b in values if a <= high and low <= b]
        return self._rounded(_joined([*inside, _point(typed.value), _point(flat(step.value)[i])]))

    def _node(self, node: Expr) -> Any:
        if id(node) not in self._nodes:
            parts = [self._node(each) for each in node.args]
            self._nodes[id(node)] = self._operation(node, parts)
        return self._nodes[id(node)]

    def _operation(self, node: Expr, parts: list[Any]) -> Any:
        if node.op == "cells":
            return tuple(parts)
        if node.op == "named":
            return parts[0]
        if not parts:
            return [_point(node.value())]
        if node.op == "/" and node.args[0].op == "*":
            return self._quotient(*map(self._node, node.args[0].args), *parts)
        if node.op == "Σ" and all(map(_is_in_bits, node.args)):
            return self._entropy_sum([self._node(term.args[0]) for term in node.args], parts)
        if node.op in _FOLDED:
            return reduce(lambda a, b: self._apply(_FOLDED[node.op], a, b), parts)
        values = self._apply(node.how, *parts)
        if node.op == "plogp":  # the logarithm may be written down by itself
            logarithms = self._apply(lambda p: node.how(p) / p, parts[0])
            for log in _OTHER_BASES if _is_in_bits(node) else ():
                changed = self._to_bits(self._apply(log, parts[0]), log)
                logarithms = _union([logarithms, changed])
            return _union([values, self._apply(operator.mul, parts[0], logarithms)])
        return values

    def _entropy_sum(self, shares: Sequence[Any], terms: Sequence[Any]) -> Any:
        """Σ p·log₂ p, which a calculator without log₂ gives as (Σ p·ln p)/ln 2."""
        add = partial(self._apply, operator.add)
        ways = [reduce(add, terms)]
        for log in _OTHER_BASES:
            others = [self._apply(operator.mul, p, self._apply(log, p)) for p in shares]
            ways.append(self._to_bits(reduce(add, others), log))
        return _union(ways)

    def _to_bits(self, values: Any, log: Callable[[float], float]) -> Any:
        return self._apply(operator.truediv, values, self._rounded([_point(log(2))]))

    def _quotient(self, a: Any, b: Any, ab: Any, c: Any) -> Any:
        """a·b/c, which a student may also take as a·(b/c) or as (a/c)·b."""
        ways = [self._apply(operator.truediv, ab, c)]
        for x, y in ((a, b), (b, a)):
            ways.append(self._apply(operator.mul, x, self._apply(operator.truediv, y, c)))
        return _union(ways)

    def _apply(self, function: Callable[..., Any], *parts: Any) -> Any:
        """The function's values, entry by entry for vectors, both rounded and not."""
        if size := next((len(part) for part in parts if type(part) is tuple), 0):
            rows = [part if type(part) is tuple else [part] * size for part in parts]
            return tuple(self._apply(function, *row) for row in zip(*rows, strict=True))
        if self._pairs > _MOST_PAIRS:
            parts = tuple(_joined(part, 1) for part in parts)
        self._pairs += math.prod(map(len, parts))
        return self._taken(_applied(function, tuple(map(tuple, parts)), self._scales))

    def _rounded(self, values: Values) -> Values:
        return self._taken(_with_roundings(tuple(values), self._scales))

    def _taken(self, found: Values) -> Values:
        return [self._rng.choice(found)] if self._rng and found else found


@_cached
def _applied(
    function: Callable[..., Any], parts: Sequence[Sequence[Interval]], scales: Sequence[float]
) -> Values:
    found = []
    for points in product(*[list(map(_extremes, part)) for part in parts]):
        if image := _image(function, points):
            found.append((min(image), max(image)))
    return _with_roundings(tuple(_joined(found)), scales)


@_cached
def _with_roundings(values: Sequence[Interval], scales: Sequence[float]) -> Values:
    """Halves go either way."""
    found = list(values)
    for (low, high), scale in product(values, scales):
        if max(-low, high) < 1e12:
            first = math.ceil(low * scale - 0.5 - _NOISE)
            last = math.floor(high * scale + 0.5 + _NOISE)
            found += [(first / scale, first / scale), (last / scale, last / scale)]
    return _joined(found)


def written_for(typed: Typed) -> Interval:
    """The values for which a student writes this number."""
    assert typed.value is not None
    x = float(typed.value)
    half = float(typed.unit) / 2 if typed.digits > 1 else 0
    return x - half - _NOISE * abs(x), x + half + _NOISE * abs(x)


def holding(values: Values, typed: Typed) -> Interval | None:
    """The interval in which the typed number lies, to every digit typed."""
    if not _is_float(typed.value):
        return None
    low, high = written_for(typed)
    return next(((a, b) for a, b in values if a <= high and low <= b), None)


def _is_in_bits(node: Expr) -> bool:
    return node.op == "plogp" and str(node.symbol) == "log_2"


def _is_float(x: Any) -> bool:
    return not getattr(x, "ndim", 0) and in_float_range(x)


def _point(x: Any) -> Interval:
    return float(x), float(x)


def _leaves(formula: Expr) -> Iterator[Expr]:
    """From left to right. A part that is used again is not entered again."""
    stack, entered = [formula], set()
    while stack:
        if (node := stack.pop()).op in LEAVES:
            yield node
        elif node not in entered:
            entered.add(node)
            stack += reversed(node.args)


def _extremes(interval: Interval) -> tuple[float, ...]:
    """A function is greatest and least at the ends, or where it turns."""
    low, high = interval
    return (low,) if low == high else (low, high, *[x for x in _TURNING_POINTS if low < x < high])


def _image(function: Callable[..., Any], points: Sequence[Sequence[float]]) -> list[float]:
    """A student who meets a division by 0 does not go on that way."""
    found = []
    for point in product(*points):
        try:
            found.append(float(function(*point)))
        except (ArithmeticError, ValueError):
            continue
    return found


def _union(ways: Sequence[Any]) -> Any:
    if type(ways[0]) is tuple:
        return tuple(map(_union, zip(*ways, strict=False)))
    return _joined(chain(*ways))


def _joined(intervals: Iterable[Interval], most: int = _MOST_INTERVALS) -> Values:
    """The union, with the smallest gaps closed until at most so many intervals are left."""
    rising = sorted(intervals)
    apart = rising[:1]
    for low, high in rising:
        if low > apart[-1][1] + _NOISE * abs(low):
            apart.append((low, high))
        elif high > apart[-1][1]:
            apart[-1] = apart[-1][0], high
    if len(apart) <= most:
        return apart
    widest = sorted(range(1, len(apart)), key=lambda i: apart[i - 1][1] - apart[i][0])[: most - 1]
    return [(apart[a][0], apart[b - 1][1]) for a, b in pairwise([0, *sorted(widest), len(apart)])]
