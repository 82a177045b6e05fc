"""What a claim can be about, and the quantities that it may name for each such case."""

from collections.abc import Callable, Sequence
from itertools import product
from typing import Any, NamedTuple

from dmtutor.core import arithmetic
from dmtutor.core.catalogue import Catalogue
from dmtutor.core.compare import close
from dmtutor.core.errors import InputError
from dmtutor.core.text import Text

words = Catalogue(__file__)

Rows = Sequence[Sequence[Any]]


class Cases(NamedTuple):
    form: Text
    """What to type."""
    rows: range
    quantities: Callable[[Rows], dict[str, Any]]
    samples: Sequence[Rows]
    """Small cases, on which a claim that is said to hold is tried."""


def _shares(weights: Sequence[Any]) -> list[Any]:
    if min(weights) < 0 or not (whole := sum(weights)):
        raise InputError(words("errors.negative"))
    return [arithmetic.divide(weight, whole) for weight in weights]


def _given(weights: Sequence[Any]) -> list[Any]:
    """Counts, or probabilities that add up to 1 but for their rounding, as shares."""
    shares = _shares(weights)
    if any(each != int(each) for each in weights) and abs(sum(weights) - 1) > 0.025:
        raise InputError(words("errors.not-a-distribution"))
    return shares


def _entropy(p: Sequence[Any]) -> Any:
    return -sum(arithmetic.p_log_p(each, arithmetic.log2) for each in p)


def _gini(p: Sequence[Any]) -> Any:
    return 1 - sum(each * each for each in p)


def _of_table(rows: Rows) -> dict[str, Any]:
    pair = _given([cell for row in rows for cell in row])
    a, d = (_shares(list(map(sum, lines))) for lines in (rows, zip(*rows, strict=True)))
    branches = [(weight, _shares(row)) for weight, row in zip(a, rows, strict=True) if weight]
    products = [p * q for p, q in product(a, d)]
    quantities: dict[str, Any] = {"independent": all(map(close, pair, products))}
    for name, impurity in ("H", _entropy), ("G", _gini):
        given_a = sum(weight * impurity(branch) for weight, branch in branches)
        quantities |= {f"{name}_a": impurity(a), f"{name}_d": impurity(d)}
        quantities |= {f"{name}_ad": impurity(pair), f"I_{name}": impurity(d) - given_a}
    return quantities


def _of_distribution(rows: Rows) -> dict[str, Any]:
    p = _given(rows[0])
    return {"H": _entropy(p), "G": _gini(p), "n": len(p), "top": max(p)}


def _dot(u: Sequence[Any], v: Sequence[Any]) -> Any:
    return sum(a * b for a, b in zip(u, v, strict=True))


def _of_guess(rows: Rows) -> dict[str, Any]:
    p, q = map(_given, rows)
    return {"Pr": _dot(p, q), "Pr_pp": _dot(p, p), "top": max(p)}


def _of_vectors(rows: Rows) -> dict[str, Any]:
    w, x = rows
    length_w, length_x = (arithmetic.sqrt(_dot(each, each)) for each in rows)
    return {"dot": _dot(w, x), "norm_w": length_w, "norm_x": length_x}


def _pairs(*entries: int) -> list[Rows]:
    return list(product([row for row in product(entries, repeat=2) if any(row)], repeat=2))


CASES = {
    "table": Cases(
        words("cases.table"),
        range(2, 7),
        _of_table,
        _pairs(1, 2, 0),
    ),
    "distribution": Cases(
        words("cases.distribution"),
        range(1, 2),
        _of_distribution,
        [[row] for n in (2, 3) for row in product((1, 2, 0), repeat=n) if any(row)],
    ),
    "guess": Cases(words("cases.guess"), range(2, 3), _of_guess, _pairs(1, 2, 0)),
    "vectors": Cases(words("cases.vectors"), range(2, 3), _of_vectors, _pairs(1, -2, 0)),
}
