"""The constants of the filter, and the record of its run."""

from typing import Any, NamedTuple

from dmtutor.core.formula import var
from dmtutor.core.numbers import Number

History = dict[str, list[Number]]
"""The value of each quantity at every step, in the order in which a step finds them."""


class Model(NamedTuple):
    """Numbers, or their symbols. `a` is None for 1 and `u` for 0, so that no formula shows them."""

    a: Any
    u: Any
    q: Any
    r: Any

    def as_formulas(self) -> "Model":
        return Model(*(x if x is None else var(s, x) for s, x in zip("auQR", self, strict=True)))

    def as_floats(self) -> "Model":
        return Model(*(x if x is None else float(x) for x in self))
