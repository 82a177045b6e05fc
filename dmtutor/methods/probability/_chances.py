# mypy: ignore-errors
# OLD
"""Probabilities that floats cannot hold."""

from typing import Any

from dmtutor.core.compare import close
from dmtutor.core.formula import Expr
from dmtutor.core.numbers import Number
from dmtutor.core.steps import Quantity
from dmtutor.core.text import Text
from dmtutor.core.work import Work

_SMALLEST = 1e-300


def underflows(p: Number) -> bool:
    return isinstance(p, float) and p < _SMALLEST


def chance(p: Number) -> Text | str:
    """For a sentence, which calls nothing impossible or certain that is only nearly so."""
    if underflows(p):
        return Text("less than {p}", p=_SMALLEST)
    nearly_certain = p > 0.99995 and (isinstance(p, float) or p < 1)
    return "all but 1" if nearly_certain else Text("{p}", p=p)


def chance_step(work: Work, key: str, quantity: Quantity, formula: Expr, /, **more: Any) -> Number:
    """A step that is not written down as 0 or 1 when it is only nearly so."""
    value = formula.value()
    lost = underflows(value) or (isinstance(value, float) and close(value, 1))
    with work.quiet(lost):
        p: Number = work.step(key, quantity, formula, **more)
    if lost:
        work.say("{symbol} is {p}.", symbol=Text(quantity.symbol, **more), p=chance(value))
    return p
