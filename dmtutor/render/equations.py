"""What an equation shows, whatever the format: formula, then numbers, then value."""

from collections.abc import Sequence
from typing import Any

from dmtutor.core.blocks import Equation, Labels, Table
from dmtutor.core.budget import PAGE
from dmtutor.core.formula import Expr
from dmtutor.core.notation import PLAIN, Notation
from dmtutor.core.numbers import Matrix, Number, fits
from dmtutor.core.operands import is_exact_result, operands
from dmtutor.core.text import Text, written
from dmtutor.core.work import clipped

_MOST_WORKED_CELLS = 16
_WIDEST_WORKED_ROW = 66


def sides(formula: Expr | None, value: Any, notation: Notation, symbols: bool = True) -> list[str]:
    """Each right-hand side with the sign before it. None is written twice.

    A sign is "=" if its two neighbours are exactly equal as printed.
    """
    signs = {notation.symbols(formula): True} if formula and symbols else {}
    if value is None:
        return [f"= {text}" for text in signs or [notation.value(None)[0]]]
    exact = is_exact_result(value)
    if formula:
        digits, unrounded, give_result = operands(formula, value)
        numbers = notation.numbers(formula, digits)
        if _reads_as(formula, digits, value):
            signs.pop(numbers, None)
        else:
            signs[numbers], exact = unrounded, give_result
    shown = [*signs.items(), (notation.result(value), exact)]
    return [f"{notation.sign(is_equal)} {text}" for text, is_equal in shown]


def _reads_as(formula: Expr, digits: int, value: Any) -> bool:
    """Whether its numbers are the value itself, as in 3/10."""
    terms = formula.args if formula.op == "/" else [formula]
    if any(term.op in ("+", "-", "*") and len(term.args) > 1 for term in terms):
        return False
    forms = written(value, "both").replace(" = ", " ≈ ").split(" ≈ ")
    return PLAIN.numbers(formula, digits) in forms


def sign_of_matrix(matrix: Matrix, notation: Notation) -> str:
    """The sign before a matrix that is shown as a table of decimals."""
    shown = (x for row in matrix[:PAGE] for x in row if isinstance(x, Number))
    return notation.sign(all(map(fits, shown)))


def as_tables(equation: Equation) -> list[Table]:
    """A matrix, or a labelled vector with a formula for each entry, is shown as a table.

    Where the workings are too long for its cells, they are listed above it.
    """
    value, formula, labels = equation.value, equation.formula, equation.labels
    if type(value) is not tuple or not value:
        return []
    entries = formula.args if formula and formula.op == "cells" else ()
    if type(value[0]) is not tuple:
        return (
            [clipped((), list(zip(labels[0], entries, strict=True)))] if labels and entries else []
        )
    worked = [row.args for row in entries if row.op == "cells"]
    if not worked or len(value) * len(value[0]) > _MOST_WORKED_CELLS:
        return [_matrix(value, labels)]
    longest = max(len(cell_text(cell, PLAIN)) for row in worked for cell in row)
    if (longest + 2) * len(value[0]) <= _WIDEST_WORKED_ROW:
        return [_matrix(worked, labels)]
    rows, columns = labels or [range(1, len(value) + 1), range(1, len(value[0]) + 1)]
    listed = [
        (Text("{i}, {j}", i=rows[i], j=columns[j]), cell)
        for i, row in enumerate(worked)
        for j, cell in enumerate(row)
    ]
    return [Table((), listed), _matrix(value, labels)]


def _matrix(entries: Sequence[Sequence[Any]], labels: Labels) -> Table:
    if not labels:
        return clipped((), entries)
    rows = [[name, *row] for name, row in zip(labels[0], entries, strict=True)]
    return clipped(["", *labels[1]], rows)


def cell_text(cell: Expr, notation: Notation) -> str:
    """A formula in a table is shown as numbers = value."""
    return " ".join(sides(cell, cell.value(), notation, symbols=False)).split(" ", 1)[1]
