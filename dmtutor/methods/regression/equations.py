"""Systems of linear equations. Two equations are solved in formulas."""

from fractions import Fraction

import numpy as np

from dmtutor.core.formula import Expr, var
from dmtutor.core.numbers import Matrix, Number, Vector
from dmtutor.core.text import plain
from dmtutor.core.unworkable import Unworkable

_MOST_EXACT = 8


def solved(matrix: Matrix, right: Vector) -> Vector:
    """The x of matrix·x = right: exact for a small system of exact numbers."""
    rows = [[*row, b] for row, b in zip(matrix, right, strict=True)]
    if len(rows) > _MOST_EXACT or any(isinstance(x, float) for row in rows for x in row):
        a = np.array(matrix, float)
        scale = np.sqrt(np.abs(a.diagonal())) + (a.diagonal() == 0)
        try:
            x = np.linalg.solve(a / np.outer(scale, scale), np.array(right, float) / scale)
        except np.linalg.LinAlgError:
            raise Unworkable from None
        solution: Vector = plain(x / scale)
        return solution
    for j in range(len(rows)):
        rows[j:] = sorted(rows[j:], key=lambda row: row[j] == 0)
        pivot = [x / Fraction(rows[j][j]) for x in rows[j]]
        rows = [[x - row[j] * p for x, p in zip(row, pivot, strict=True)] for row in rows]
        rows[j] = pivot
    return tuple(row[-1] for row in rows)


def _entries(letter: str, matrix: Matrix) -> list[list[Expr]]:
    """The four entries of a 2×2 matrix, as variables."""
    return [[var(f"{letter}_{i + 1}{j + 1}", matrix[i][j]) for j in (0, 1)] for i in (0, 1)]


def determinant(letter: str, matrix: Matrix) -> Expr:
    (a, b), (c, d) = _entries(letter, matrix)
    return a * d - b * c


def cramer(letters: str, matrix: Matrix, right: Vector, det: Number) -> list[Expr]:
    """`solved` for two equations, as formulas. `letters` name the matrix and the right side."""
    (a, b), (c, d) = _entries(letters[0], matrix)
    first, second = (var(f"{letters[1]}_{i + 1}", right[i]) for i in (0, 1))
    divisor = var(f"det {letters[0]}", det)
    return [(first * d - b * second) / divisor, (a * second - first * c) / divisor]
