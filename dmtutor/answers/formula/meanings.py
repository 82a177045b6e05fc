"""Two formulas mean the same if they agree at many fixed random points.

The points are fractions, so only a logarithm, a root or the like calls for any tolerance.
"""

from __future__ import annotations

import math
import re
from collections.abc import Iterator
from fractions import Fraction
from functools import lru_cache
from random import Random
from typing import TYPE_CHECKING, Any

from dmtutor.answers.formula.notations import (
    readings,
    symbols_of,
    written_out,
)
from dmtutor.core.errors import InputError
from dmtutor.core.formula import Expr
from dmtutor.core.numbers import Number, significant
from dmtutor.core.parsing import evaluate

if TYPE_CHECKING:
    from dmtutor.answers.formula import Formula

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


def matching(text: str, value: str, kind: Formula) -> Expr | None:
    """The reading of the text that means the value, wherever both are defined."""
    wanted = meanings(value, kind)[0][1]
    return next((tree for tree, given in meanings(text, kind) if _alike(given, wanted)), None)


def contradicts(side: str, text: str, kind: Formula) -> bool:
    """Whether an earlier side of the chain is a formula with another meaning than the last."""
    try:
        earlier = meanings(side, kind)
    except InputError:
        return False
    return not any(_alike(a, b) for _, a in earlier for _, b in meanings(text, kind))


@lru_cache(maxsize=64)
def meanings(text: str, kind: Formula) -> list[tuple[Expr, Values]]:
    trees = readings(text, kind)
    found = [(tree, _values(tree, kind)) for tree in trees]
    if re.search(r"\d[.,]\d\d|[.,]\d{3}", text):
        found += [(tree, _values(_unrounded(tree), kind)) for tree in trees]
    return found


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


def _points(kind: Formula) -> Iterator[dict[str, Any]]:
    rng = Random(0)
    spans = [(span, _DENOMINATOR) for span in _RANGES] + [(span, 1) for span in _WHOLE_RANGES]
    for span, parts in spans * _POINTS_PER_RANGE:
        point = {}
        for name, family in symbols_of(kind).items():
            x = Fraction(rng.randint(int(span[0] * parts), int(span[1] * parts)) or 1, parts)
            point[name] = abs(x) if family in kind.positive else x
        yield point


def _unrounded(node: Expr) -> Expr:
    """The tree with each well-known constant in place of its rounding."""
    if node.op != "number":
        return Expr(node.op, node.how, map(_unrounded, node.args), node.symbol)
    for constant in (x for each in _ROUNDED_CONSTANTS for x in (each, 1 / each)):
        roundings = (Fraction(significant(constant, digits)) for digits in range(3, 11))
        if node.how % 1 and 0.1 < node.how < 10 and node.how in roundings:
            return Expr("number", constant)
    return node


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
