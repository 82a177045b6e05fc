# mypy: ignore-errors
# OLD
"""The slopes of a linear regression, from its normal equations."""

from typing import Any

import numpy as np

from dmtutor.answers.number import NON_NEGATIVE
from dmtutor.core.dataset import Column
from dmtutor.core.formula import Expr, cells, known, var
from dmtutor.core.numbers import Matrix, Vector
from dmtutor.core.steps import Mistake, Quantity
from dmtutor.core.text import plain
from dmtutor.core.work import Work
from dmtutor.methods.common.moments import Rows, centred
from dmtutor.methods.regression import _shortcuts
from dmtutor.methods.regression._linear import cramer, determinant, solved, triangle
from dmtutor.methods.regression._model import NOT_CENTRED
from dmtutor.methods.regression._sums import SHOWN

_WORKED, _WIDEST = 2, 7

SXX = Quantity(
    "S_xx",
    "What is S_xx, the sum of the squared deviations of {names} from its mean?",
    "Subtract the mean from each value, square, and add up.",
    NON_NEGATIVE,
)
SXY = Quantity(
    "S_xy",
    "What is S_xy, the sum of the products of the deviations of {names} and {target}?",
    "Multiply the two deviations from the means in each row, keeping the signs, and add up.",
)
SCATTER = Quantity(
    "S_ij",
    "What is S, the matrix of the sums of products of the deviations of {names}?",
    "Subtract the means. Then multiply two columns row by row, and add up.",
    rule="S_ij = Σ Δx_i·Δx_j, where Δ is a value less its mean",
    working="The first entry adds up the squared deviations of the first attribute.",
)
RIGHT_SIDE = Quantity(
    "s_j",
    "What is s, the sum of the products of deviations of {target} with each of {names}?",
    "Subtract the means. Then multiply each attribute by the target row by row, and add up.",
    rule="s_j = Σ Δx_j·Δy, where Δ is a value less its mean",
)
DETERMINANT = Quantity(
    "det S", "What is the determinant of S?", "Take one diagonal's product from the other's."
)
SLOPE = Quantity(
    "b_{j}",
    "In the least-squares fit of {target}, what is the coefficient of {name}?",
    "It sets how the attribute varies with the target against how the attributes vary themselves.",
)
SOLVED = SLOPE._replace(rule="Solve S·b = s.", working="Solve S·b = s for S = {S} and s = {s}.")

OTHER_WAY = Mistake(
    "axes-swapped",
    "regressing x on y",
    "Divide by the squared deviations of the attribute, not those of the target.",
)
UPSIDE_DOWN = Mistake("upside-down", "turning the fraction over", "The sum of products is on top.")
ONE_BY_ONE = Mistake(
    "one-at-a-time",
    "fitting each attribute by itself",
    "That works only for uncorrelated attributes. Solve the equations together.",
)


class NormalEquations:
    """S·b = s for the first m columns of the rows. Each later column is a target."""

    def __init__(self, work: Work, rows: Rows, mean: Vector, m: int) -> None:
        self._work, self._rows, self._mean, self._m = work, rows, mean, m
        self._names = [column.name for column in rows.columns[:m]]
        true = self._left(mean)
        slip = {NOT_CENTRED: lambda: self._left((0,) * rows.m)}
        labels = [self._names] * 2 if m > 1 else []
        with work.quiet(not work.within(m - 1, _WIDEST)):
            quantity = SCATTER if m > 1 else SXX
            more = _shortcuts.for_matrix(rows, mean, m) if m > 1 else rows.shortcut(0, 0, mean)
            more["names"] = self._names
            s = work.step("sxx", quantity, true, instead=slip, labels=labels, **more)
        if not work.within(m - 1, _WIDEST):
            work.aside("S is too wide to show. --full shows it.")
        self._s: Matrix = s if m > 1 else ((s,),)
        self._faithful = s == (true.value() if isinstance(true, Expr) else true)
        if m == 2:
            self._det = work.step("determinant", DETERMINANT, determinant("S", s))
            self._faithful &= self._det == determinant("S", s).value()

    def _left(self, mean: Vector) -> Expr | Matrix:
        rows, size = self._rows, range(self._m)
        if self._m == 1:
            return rows.product(0, 0, mean, ["x − x̄"])
        if self._m > _WORKED:
            return tuple(row[: self._m] for row in rows.scatter(mean)[: self._m])
        return cells(cells(rows.product(i, j, mean, ["Δx_i", "Δx_j"]) for j in size) for i in size)

    def _right(self, mean: Vector, t: int) -> Expr:
        if self._m == 1:
            return self._rows.product(0, t, mean, ["x − x̄", "y − ȳ"])
        return cells(self._rows.product(j, t, mean, ["Δx_j", "Δy"]) for j in range(self._m))

    def slopes(self, t: int, suffix: tuple[str, ...]) -> Vector:
        """For the target in column t."""
        work, rows, m = self._work, self._rows, self._m
        fields: dict[str, Any] = {"names": self._names, "target": rows.columns[t].name}
        true = self._right(self._mean, t)
        slip = {NOT_CENTRED: lambda: self._right((0,) * rows.m, t)}
        mean = self._mean
        more = _shortcuts.for_vector(rows, mean, m, t) if m > 1 else rows.shortcut(0, t, mean)
        more |= fields
        quantity, labels = (RIGHT_SIDE, [self._names]) if m > 1 else (SXY, [])
        s = work.step(("sxy", *suffix), quantity, true, instead=slip, labels=labels, **more)
        # S squares what is ill-conditioned in the data, so floats go round it while they can.
        centres = rows.means().value()
        careful = not rows.exact and self._faithful and s == true.value() and self._mean == centres
        best = work.once(_by_qr, rows.columns, centres, m)[t - m] if careful and m > 1 else None
        found = []
        for j, (formula, slips) in enumerate(self._formulas(s, t, best)):
            key, name = ("coefficients", self._names[j], *suffix), self._names[j]
            fields |= {"j": j + 1, "name": name, "S": self._s, "s": s}
            with work.quiet(not work.within(j, SHOWN)):
                quantity = SLOPE if m <= _WORKED else SOLVED
                found.append(work.step(key, quantity, formula, instead=slips, **fields))
        if not work.within(m - 1, SHOWN):
            work.aside("The later coefficients are left out. --full shows all.")
        return tuple(found)

    def _formulas(
        self, s: Any, t: int, best: Vector | None
    ) -> list[tuple[Any, dict[Mistake, Any]]]:
        if self._m == 1:
            sxy, sxx = var("S_xy", s), var("S_xx", self._s[0][0])
            slips: dict[Mistake, Any] = {
                OTHER_WAY: lambda: sxy / self._rows.scatter(self._mean)[t][t],
                UPSIDE_DOWN: sxx / sxy,
            }
            return [(sxy / sxx, slips)]
        values: Any
        if self._m == 2:
            self._work.say("Cramer's rule solves the two equations.")
            values = cramer("Ss", self._s, s, self._det)
            values = list(map(known, values, best)) if best else values
        else:
            self._work.say("Solving the {m} equations together gives the slopes.", m=self._m)
            values = best or solved(self._s, s)
        alone = (var("s_j", s[j]) / var("S_jj", self._s[j][j]) for j in range(self._m))
        return [(value, {ONE_BY_ONE: each}) for value, each in zip(values, alone, strict=True)]


def _by_qr(columns: tuple[Column, ...], mean: Vector, m: int) -> Matrix:
    """The slopes for each target, by back substitution."""
    r = triangle(centred(columns, mean))
    lengths = np.linalg.norm(r, axis=0)
    slopes = np.linalg.solve(r[:m, :m], r[:m, m:]).T
    slopes[np.abs(slopes) * lengths[:m] < 1e-14 * lengths[m:, None]] = 0
    matrix: Matrix = plain(slopes)
    return matrix
