"""The tables, figure and sentences of the outlier scores."""

from collections.abc import Iterable, Mapping
from typing import Any

import numpy as np

from dmtutor.core import budget
from dmtutor.core.blocks import Equation
from dmtutor.core.catalogue import Catalogue
from dmtutor.core.compare import close
from dmtutor.core.distances import Measured
from dmtutor.core.formula import worded
from dmtutor.core.numbers import Number
from dmtutor.core.text import Text, written
from dmtutor.core.work import Work, narration
from dmtutor.methods.common import space
from dmtutor.methods.common.figures import plot
from dmtutor.methods.outliers.outliers.rows import Rows

words = Catalogue(__file__)

Scores = Mapping[int, Number | None]
_SYMBOLS = {
    "distance": "d_k(x)",
    "density": "density(x)",
    "relative_density": "ard(x)",
    "reach": "reach(x, y)",
    "lrd": "lrd(x)",
    "lof": "LOF(x)",
}


@narration
def neighbours(work: Work, rows: Rows, asked: list[int], depth: int) -> None:
    """Of the asked rows, and of those up to `depth` neighbours away from them."""

    def line(x: int) -> list[str]:
        near = [f"{rows.names[y]} ({written(d)})" for y, d in rows.near(x).items()]
        cut = not work.shows(len(near), budget.LINE)
        return [rows.names[x], ", ".join([*near[: budget.FEW], "…", near[-1]] if cut else near)]

    listed = asked
    for _ in range(depth):
        listed = rows.around(listed)
    with work.section(words.section("the-neighbours")):
        if isinstance(data := rows.data, Measured):
            space.state_metric(work, data.metric)
            x, y = rows.named(pair := (asked[0], rows.first(asked[0])[0]))
            example = space.distance(work, data.metric, data.point(pair[0]), data.point(pair[1]))
            work.add(Equation(Text("d({x}, {y})", x=x, y=y), example, example.value()))
        work.say(words("neighbours", k=rows.k))
        if len(listed) > len(asked):
            work.say(words("also-needed"))
        work.table(words.each("columns", "row", "neighbours"), listed, line)
        work.convention(words("not-itself"))


@narration
def worked(work: Work, rows: Rows, key: str, values: Scores) -> None:
    """The formula, and then the numbers of each row."""
    _table(work, rows, key, {(x,): value for x, value in values.items()})
    if None in values.values():
        work.say(words("infinite" if key in ("density", "lrd") else "undefined"))


def _table(work: Work, rows: Rows, key: str, values: Mapping[tuple[int, ...], Any]) -> None:
    def formula(entry: tuple[int, ...]) -> Any:
        step = work.steps.get((key, *rows.named(entry)))
        return step and step.formula

    def line(entry: tuple[int, ...]) -> list[Any]:
        is_short = work.shows(rows.k, budget.LINE) or key == "reach"
        return [*rows.named(entry), (is_short and formula(entry)) or values[entry]]

    if stated := next(filter(None, map(formula, values)), None):
        work.add(Equation(worded(_SYMBOLS[key], {}), stated))
    names = ["x", "y"] if key == "reach" else ["x"]
    work.table([*names, worded(f"${_SYMBOLS[key]}$", {})], list(values), line)


@narration
def densities(work: Work, rows: Rows, chosen: Mapping[int, list[int]], values: Scores) -> None:
    work.say(words("method.density", k=rows.k))
    worked(work, rows, "density", values)
    if tied := [rows.names[x] for x in chosen if len(rows.near(x)) > rows.k]:
        work.convention(words("exactly-k", rows=tied))


@narration
def reachability(
    work: Work, rows: Rows, reaches: Mapping[int, Mapping[int, Number]], lrds: Scores
) -> None:
    work.say(words("method.reach", k=rows.k))
    if any(len(each) > rows.k for each in reaches.values()):
        work.convention(words("ties-kept"))
    _table(work, rows, "reach", {(x, y): r for x in reaches for y, r in reaches[x].items()})
    work.say(words("method.lrd"))
    worked(work, rows, "lrd", lrds)


def one_row(work: Work, rows: Rows, way: str, row: int, value: Number | None) -> None:
    if value is None:
        id = "conclusions.row-undefined"
    elif way == "distance":
        id = "conclusions.row-distance"
    elif close(value, 1):
        id = "conclusions.row-alike"
    else:
        is_sparser = (value > 1) == (way == "lof")
        id = "conclusions.row-sparser" if is_sparser else "conclusions.row-denser"
    score = words(f"scores.{way}")
    work.conclude(words(id, row=rows.names[row], score=score, value=value, k=rows.k))


def strongest(work: Work, rows: Rows, way: str, values: Mapping[str, Any], tied: list[str]) -> None:
    score = words(f"scores.{way}")
    if not tied:
        work.conclude(words("conclusions.all-undefined", score=score, k=rows.k))
        return
    defined = [name for name, value in values.items() if value is not None]
    if rows.data.n > budget.PAGE and work.writing:
        ranked = sorted(defined, key=values.__getitem__, reverse=way != "density")
        work.say(words("ranking"))
        lines = [(name, values[name]) for name in ranked[: budget.SEVERAL]]
        work.table([words("columns.row"), score], lines)
    if len(tied) == len(values):
        id = "conclusions.all-equal"
    else:
        id = "conclusions.strongest" if len(defined) == len(values) else "conclusions.of-defined"
    left, value = len(values) - len(defined), values[tied[0]]
    work.conclude(words(id, score=score, k=rows.k, n=len(tied), rows=tied, value=value, left=left))


@narration
def figure(work: Work, rows: Rows, marked: Iterable[str], is_chosen: bool) -> None:
    if isinstance(rows.data, Measured) and rows.data.n <= budget.PLOTTED:
        groups = np.isin(rows.names, list(marked)).astype(np.intp)
        names = words.each("groups", "others", "chosen" if is_chosen else "strongest")
        plot(work, words("figure"), rows.data.points, groups, names)
