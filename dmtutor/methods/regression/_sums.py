# mypy: ignore-errors
# OLD
"""The means and the table of deviations with which correlation and regression begin."""

from collections.abc import Sequence
from typing import Any
from unicodedata import normalize

from dmtutor.core.dataset import Dataset
from dmtutor.core.notation import scripts
from dmtutor.core.numbers import Vector
from dmtutor.core.steps import Quantity
from dmtutor.core.work import Work
from dmtutor.methods.common.moments import Rows

SHOWN = 12

_MEAN = Quantity("", "What is the mean of {name}?", "Share the total equally among the rows.")


def barred(letter: str) -> str:
    """x̄₁ for x_1."""
    return normalize("NFC", f"{letter[0]}\u0304{letter[1:]}")


def name_letters(work: Work, rows: Rows, letters: Sequence[str]) -> None:
    pairs = zip(letters, (column.name for column in rows.columns), strict=True)
    if names := [f"{scripts(x)} = {name}" for x, name in pairs if x.replace("_", "") != name]:
        work.say("Let {names}.", names=names)


def means(work: Work, rows: Rows, letters: Sequence[str]) -> Vector:
    found = []
    for j, (column, letter) in enumerate(zip(rows.columns, letters, strict=True)):
        quantity = _MEAN._replace(symbol=barred(letter))
        with work.quiet(not work.within(j, SHOWN)):
            mean = rows.mean(j, letter)
            found.append(work.step(("mean", column.name), quantity, mean, name=column.name))
    if not work.within(rows.m - 1, SHOWN):
        work.aside("The later means are left out. --full shows all.")
    return tuple(found)


def tabulate(
    work: Work,
    data: Dataset,
    rows: Rows,
    mean: Vector,
    letters: Sequence[str],
    pairs: Sequence[tuple[int, int]],
) -> None:
    """Each row's deviations, the products of these `pairs` of them, and the totals."""
    if not work.writing or not rows.exact:
        return
    deltas = [scripts(f"Δ{letter}") for letter in letters]

    def row(k: int) -> list[Any]:
        d = rows.deviations(mean, k)
        return [data.row_name(k), *d, *(d[i] * d[j] for i, j in pairs)]

    products = [f"{deltas[i]}²" if i == j else f"{deltas[i]}·{deltas[j]}" for i, j in pairs]
    sums = rows.scatter(mean)
    work.say("Δ is a value less the mean of its column.")
    footer = ["Σ", *[0] * rows.m, *(sums[i][j] for i, j in pairs)]
    work.table(["row", *deltas, *products], range(rows.n), row, footer)
