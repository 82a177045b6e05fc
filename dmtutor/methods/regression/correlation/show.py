"""The figure of a correlation, and what r means."""

from collections.abc import Sequence

import numpy as np

from dmtutor.core import budget
from dmtutor.core.blocks import Plot, Series
from dmtutor.core.catalogue import Catalogue
from dmtutor.core.dataset import Dataset, Floats
from dmtutor.core.numbers import Number
from dmtutor.core.work import Work, narration
from dmtutor.methods.common.moments import Rows
from dmtutor.methods.regression.deviations import name_letters
from dmtutor.methods.regression.linear_model import points

words = Catalogue(__file__)


@narration
def scatter_plot(work: Work, rows: Rows) -> None:
    name_letters(work, rows, "xy")
    x, y = rows.columns
    series = Series(words("columns.rows"), points(x.numbers, y.numbers))
    work.add(Plot(words("figures.rows"), x.name, y.name, [series]))


def interpretation(work: Work, data: Dataset, r: Number, r_squared: Number) -> None:
    if r == 0:
        id = "conclusions.uncorrelated"
    elif r in (1, -1):
        id = "conclusions.rising-line" if r > 0 else "conclusions.falling-line"
    else:
        id = "conclusions.positive" if r > 0 else "conclusions.negative"
    work.conclude(words(id, r=r, x=data.names[0], y=data.names[1], share=r_squared))
    if data.n == 2:
        work.conclude(words("conclusions.two-points"))
    work.say(words("limits-of-r"))


def strongest_pair(work: Work, names: Sequence[str], r: Floats) -> None:
    """`r` is NaN for a constant attribute."""
    if not work.shows(len(names), budget.COLUMNS):
        work.aside(words("matrix-left-out"))
    if constant := [name for j, name in enumerate(names) if np.isnan(r[j, j])]:
        work.conclude(words("conclusions.some-undefined", names=constant, n=len(constant)))
    if len(names) - len(constant) > 1:
        sizes = np.where(np.tri(len(names)) + np.isnan(r), -1, np.abs(r))
        i, j = divmod(int(sizes.argmax()), len(names))
        work.conclude(words("conclusions.strongest", x=names[i], y=names[j], r=float(r[i, j])))
