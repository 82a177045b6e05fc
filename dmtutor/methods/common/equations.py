"""Systems of linear equations. A few equations are solved in formulas."""

from collections.abc import Sequence

import numpy as np

from dmtutor.core.compare import is_zero
from dmtutor.core.dataset import Floats
from dmtutor.core.formula import Expr, Operand, number, var
from dmtutor.core.numbers import Matrix, Number, Vector
from dmtutor.core.text import plain
from dmtutor.core.unworkable import Unworkable
from dmtutor.kernels.systems import solution

_MOST_EXACT = 8
_MOST_ON_PAPER = 5


def solved(matrix: Matrix, right: Vector) -> Vector:
    """The x of matrix·x = right: exact for a small system of exact numbers."""
    a, b = np.array(matrix, object), np.array(right, object)
    if len(b) > _MOST_EXACT or any(isinstance(x, float) for x in (*a.flat, *b)):
        a, b = a.astype(float), b.astype(float)
        scale = np.sqrt(np.abs(a.diagonal())) + (a.diagonal() == 0)
        return tuple((solved_in_floats(a / np.outer(scale, scale), b / scale) / scale).tolist())
    x, rank = solution(a, b)
    if rank < len(b):
        raise Unworkable
    return tuple(x)


def solved_in_floats(matrix: Matrix | Floats, right: Vector | Floats) -> Vector:
    """As it stands, for unknowns of like size."""
    try:
        x: Vector = plain(np.linalg.solve(np.array(matrix, float), np.array(right, float)))
    except np.linalg.LinAlgError:
        raise Unworkable from None
    return x


def eliminations(matrix: Sequence[Sequence[Number]], right: Sequence[Number]) -> list[list[Expr]]:
    """`solved` as formulas that hold each number a student may round: by Gauss's elimination
    from the first unknown, and from the last. None are given for a large or a singular system.
    """
    if len(right) > _MOST_ON_PAPER:
        return []
    rows = [[number(x) for x in (*row, b)] for row, b in zip(matrix, right, strict=True)]
    mirrored = [[*reversed(row), b] for *row, b in reversed(rows)]
    try:
        return [_eliminated(rows), _eliminated(mirrored)[::-1]]
    except Unworkable:
        return []


def _eliminated(rows: list[list[Expr]]) -> list[Expr]:
    """Each row ends in its right side."""
    if not rows:
        return []
    first = next((row for row in rows if not is_zero(row[0].value())), None)
    if first is None:
        raise Unworkable
    pivot, *rest = first

    def less(x: Expr, a: Expr, b: Expr) -> Expr:
        is_nought = any(each.op == "number" and not each.how for each in (a, b))
        return x if is_nought else x - a * b / pivot

    others = (row for row in rows if row is not first)
    later = _eliminated(
        [[less(x, a, b) for x, b in zip(row, rest, strict=True)] for a, *row in others]
    )
    x = rest[-1] / pivot
    for factor, unknown in zip(rest[:-1], later, strict=True):
        x = less(x, factor, unknown)
    return [x, *later]


def _entries(letter: str, matrix: Matrix) -> list[list[Expr]]:
    """The four entries of a 2×2 matrix, as variables."""
    return [[var(f"{letter}_{i + 1}{j + 1}", matrix[i][j]) for j in (0, 1)] for i in (0, 1)]


def determinant(letter: str, matrix: Matrix) -> Expr:
    (a, b), (c, d) = _entries(letter, matrix)
    return a * d - b * c


def cramer(letters: str, matrix: Matrix, right: Vector, det: Operand) -> list[Expr]:
    """`solved` for two equations, as formulas. `letters` name the matrix and the right side."""
    (a, b), (c, d) = _entries(letters[0], matrix)
    first, second = (var(f"{letters[1]}_{i + 1}", right[i]) for i in (0, 1))
    divisor = det if isinstance(det, Expr) else var(f"det {letters[0]}", det)
    return [(first * d - b * second) / divisor, (a * second - first * c) / divisor]
