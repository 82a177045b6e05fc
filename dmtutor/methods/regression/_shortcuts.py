"""Sums of products by the shortcut Σ x·y − n·x̄·ȳ, for a step that asks for several at once."""

from collections.abc import Sequence
from typing import Any

from dmtutor.core.formula import cells
from dmtutor.core.numbers import Vector
from dmtutor.methods.common.moments import Rows

_WIDEST = 4
"""Wider sums are not done by hand, and would slow every replay."""


def for_vector(rows: Rows, mean: Vector, m: int, j: int) -> dict[str, Any]:
    """`Rows.shortcut` for each of the first m columns with column j."""
    return _joined([rows.shortcut(i, j, mean) for i in range(m)]) if m <= _WIDEST else {}


def for_matrix(rows: Rows, mean: Vector, m: int) -> dict[str, Any]:
    """`Rows.shortcut` for the first m columns with each other."""
    found = _joined([for_vector(rows, mean, m, j) for j in range(m)])
    if any(sums[j][j] < 0 for sums in found.get("ties", ()) for j in range(m)):
        found["ties"] = ()
    return found


def _joined(parts: Sequence[dict[str, Any]]) -> dict[str, Any]:
    if not all(parts):
        return {}
    route = cells(part["routes"][0] for part in parts)
    other = any(part["ties"] for part in parts)
    return {"routes": [route], "ties": [route.value()] if other else ()}
