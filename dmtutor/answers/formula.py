"""Formulas, compared by meaning: two are the same if they agree at many fixed random points.

The points are fractions, so only a logarithm, a root or the like calls for any tolerance.
"""

import math
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from fractions import Fraction
from functools import lru_cache
from random import Random
from typing import Any

from dmtutor.answers import Reader, Reading
from dmtutor.answers._notations import (
    middle_sides,
    readings,
    symbols_of,
    typeset,
    written_out,
)
from dmtutor.core.errors import InputError
from dmtutor.core.formula import Expr
from dmtutor.core.kinds import Kind
from dmtutor.core.numbers import Number, significant
from dmtutor.core.parsing import evaluate
from dmtutor.core.steps import Step
from dmtutor.core.text import written

# Small shares, which leave 1 − Σ p positive; any share; large; either sign, three times.
_RANGES = ((0.02, 0.3), (0.05, 0.95), (1, 9), (-3, 3), (-0.9, 0.9), (-200, 200))
_WHOLE_RANGES = ((1, 3), (1, 9))
"""For factorials. The small ones keep a large product from hiding a term beside it."""
_POINTS_PER_RANGE = 10
_DENOMINATOR = 1009
_FEWEST_SHARED = 4
_FLOAT_ERROR = 1e-11
_ROUNDED_CONSTANTS: tuple[Number, ...] = (
    *(f(x) for x in (2, 10, math.pi, 2 * math.pi) for f in (math.log, math.sqrt)),
    *(math.log10(2), math.pi, math.e),
    *(Fraction(a, b) for b in (3, 6, 7, 9) for a in range(1, b)),
)
"""These and their inverses may be typed to three digits or more, as 1.44 for 1/ln 2."""

Values = tuple[Number | None, ...]


class Formula(Kind[str]):
    """A formula as text, compared by meaning.

    Each of `indexed`, such as p, stands for p_1 to p_size, and for p_i under `sum`.
    `where` defines symbols by the others, as {"p_2": "1 - p_1"}. A symbol takes any real value,
    unless it is in `positive`.
    """

    reader = "formula"

    def __init__(
        self,
        symbols: Sequence[str] = (),
        indexed: Sequence[str] = (),
        size: int = 2,
        where: Mapping[str, str] | None = None,
        positive: Sequence[str] = (),
    ) -> None:
        self.symbols, self.indexed, self.size = symbols, indexed, size
        self.where, self.positive = where or {}, positive

    def admits(self, answer: Any) -> bool:
        return False


def _kind(step: Step) -> Formula:
    assert isinstance(step.kind, Formula)
    return step.kind


def _points(kind: Formula) -> Iterator[dict[str, Any]]:
    rng = Random(0)
    spans = [(span, _DENOMINATOR) for span in _RANGES] + [(span, 1) for span in _WHOLE_RANGES]
    for span, parts in spans * _POINTS_PER_RANGE:
        point = {}
        for name, family in symbols_of(kind).items():
            x = Fraction(rng.randint(int(span[0] * parts), int(span[1] * parts)) or 1, parts)
            point[name] = abs(x) if family in kind.positive else x
        yield point


def _values(tree: Expr, kind: Formula) -> Values:
    """The formula at each point, or None where it or a defined symbol has no admissible value."""
    tree = written_out(tree, kind)
    defined = {
        name: written_out(readings(text, kind)[0], kind) for name, text in kind.where.items()
    }
    families = symbols_of(kind)

    def at(point: dict[str, Any]) -> Number | None:
        try:
            for name, definition in defined.items():
                point[name] = evaluate(definition, point)
                if families.get(name) in kind.positive and point[name] <= 0:
                    return None
            return evaluate(tree, point)
        except (InputError, OverflowError):
            return None

    return tuple(map(at, _points(kind)))


def _unrounded(node: Expr) -> Expr:
    """The tree with each well-known constant in place of its rounding."""
    if node.op != "number":
        return Expr(node.op, node.how, map(_unrounded, node.args), node.symbol)
    for constant in (x for each in _ROUNDED_CONSTANTS for x in (each, 1 / each)):
        roundings = (Fraction(significant(constant, digits)) for digits in range(3, 11))
        if node.how % 1 and 0.1 < node.how < 10 and node.how in roundings:
            return Expr("number", constant)
    return node


@lru_cache(maxsize=64)
def _meanings(text: str, kind: Formula) -> list[tuple[Expr, Values]]:
    trees = readings(text, kind)
    meanings = [(tree, _values(tree, kind)) for tree in trees]
    if re.search(r"\d[.,]\d\d|[.,]\d{3}", text):
        meanings += [(tree, _values(_unrounded(tree), kind)) for tree in trees]
    return meanings


def _matching(text: str, value: str, kind: Formula) -> Expr | None:
    """The reading of the text that means the value, wherever both are defined."""
    wanted = _meanings(value, kind)[0][1]
    return next((tree for tree, given in _meanings(text, kind) if _alike(given, wanted)), None)


def _alike(given: Values, wanted: Values) -> bool:
    pairs = [(a, b) for a, b in zip(given, wanted, strict=True) if a is not None and b is not None]
    # Where terms cancel, floats leave some noise. A constant is no noise, however small.
    noise = _FLOAT_ERROR / 10 * (len(set(pairs)) > 1)
    return len(pairs) >= _FEWEST_SHARED and all(_equal(a, b, noise) for a, b in pairs)


def _equal(a: Number, b: Number, noise: float) -> bool:
    if not isinstance(a, float) and not isinstance(b, float):
        return a == b
    try:
        return math.isclose(a, b, rel_tol=_FLOAT_ERROR, abs_tol=noise)
    except OverflowError:
        return False


def _contradicts(side: str, text: str, kind: Formula) -> bool:
    """Whether an earlier side of the chain is a formula with another meaning than the last."""
    try:
        earlier = _meanings(side, kind)
    except InputError:
        return False
    return not any(_alike(a, b) for _, a in earlier for _, b in _meanings(text, kind))


class _Formula(Reader):
    def form(self, step: Step) -> str:
        kind = _kind(step)
        index = next((i for i in "kj" if any(f"{s}_{i}" in step.value for s in kind.indexed)), "i")
        names = [*kind.symbols, *(f"{name}_{index}" for name in kind.indexed)]
        sums = ", with sum(…) for Σ" if kind.indexed else ""
        spelled = [typeset(name, both=True) for name in names]
        return f"a formula in {written(spelled)}{sums}" if names else "a formula"

    def read(self, text: str, step: Step) -> Reading:
        meanings = _meanings(text, _kind(step))
        if all(value is None for _, values in meanings for value in values):
            raise InputError("That formula has no value.")
        if any(_contradicts(side, text, _kind(step)) for side in middle_sides(text)):
            raise InputError("That gives two different formulas. Give one.")
        return Reading(text, str(_matching(text, step.value, _kind(step)) or meanings[0][0]))

    def agrees(self, reading: Reading, value: Any, step: Step) -> bool:
        return _matching(reading.value, value, _kind(step)) is not None

    def spoiled(self, step: Step) -> Iterable[str]:
        yield f"2*({step.value}) + 1"

    def critique(self, reading: Reading, step: Step) -> str:
        negated = _matching(reading.value, f"-({step.value})", _kind(step))
        return "Check its sign." if negated else ""


READER = _Formula()
