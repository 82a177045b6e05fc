"""The tables, figures and sentences of k-means. A large table gets a summary of its rounds."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from dmtutor.core import budget
from dmtutor.core.blocks import Equation, Labels, Series
from dmtutor.core.catalogue import Catalogue
from dmtutor.core.formula import Expr
from dmtutor.core.numbers import Matrix, Number, Vector
from dmtutor.core.text import ItemSet, Text, exact
from dmtutor.core.work import Round, Work, narration
from dmtutor.methods.clustering.kmeans.points import Clusters, Points
from dmtutor.methods.common.space import fits_a_sentence, flat_points, plot

words = Catalogue(__file__)


class Story:
    """What is told of the run as a whole."""

    def __init__(self, work: Work, points: Points, first: Matrix, given: bool) -> None:
        self._work, self._points, self._first = work, points, first
        self._history: list[tuple[int, int | str, tuple[int, ...]]] = []
        self._last: Clusters | None = None
        self._settled = False
        self.title = _round_title if points.worked else None
        self.traced = budget.TRACED if points.worked else budget.SEVERAL
        with work.section(words.section("the-start")):
            work.say(words("start-given" if given else "start-from-rows"))
            headers = [words("columns.centre"), *points.data.names]
            work.table(headers, list(enumerate(first, 1)), lambda c: [c[0], *map(exact, c[1])])
            if len(set(first)) < len(first):
                work.aside(words("equal-centres"))

    def round(
        self, round: Round, clusters: Clusters, old: Matrix, new: Matrix, settled: bool
    ) -> None:
        changed = int(np.count_nonzero(clusters.labels != self._last.labels)) if self._last else ""
        self._history.append((round.number, changed, tuple(clusters.sizes)))
        self._last, self._settled = clusters, settled
        if self._points.worked and round.writing and sorted(new) != sorted(old):
            _figure(round, words("figures.round", r=round.number), self._points, clusters, new)
        if self._points.worked and settled:
            round.say(words("no-centre-moved"))

    def rounds_ended(self) -> None:
        work = self._work
        if not self._points.worked:
            with work.section(words.section("the-rounds")):
                work.table(words.each("columns", "round", "changed", "sizes"), self._history)
                work.convention(words("first-of-equals"))
        elif not work.shows(len(self._history), budget.SEVERAL):
            work.aside(words("rounds-left-out", r=budget.SEVERAL))

    def facts(self) -> dict[str, Any]:
        """For the step that asks for the last centres."""
        labels = [centre_names(len(self._first)), self._points.data.names]
        return {"labels": labels, "first": list(self._first), "r": len(self._history)}

    def conclude(self, clusters: Clusters, centres: Matrix, sse: Number) -> None:
        work = self._work
        if not self._points.worked:
            _figure(work, words("figures.end"), self._points, clusters, centres)
        if any(0 in sizes for _, _, sizes in self._history):
            work.convention(words("empty-cluster-rule"))
        if fits_a_sentence(centres):
            id = "conclusions.stops" if self._settled else "conclusions.cut-off"
        else:
            id = "conclusions.stops-large" if self._settled else "conclusions.cut-off-large"
        work.conclude(words(id, r=len(self._history), centres=list(centres), k=clusters.k, sse=sse))
        if clusters.k > 1:
            work.aside(words("other-starts"))


def _round_title(r: int) -> Text:
    return words.section("round-{r}", r=r)


def centre_names(k: int) -> list[Text]:
    return [words("columns.centre-j", j=j + 1) for j in range(k)]


def rows(points: Points) -> Labels:
    return [list(map(points.name, range(points.n)))] if points.n <= budget.TYPED else []


def example(round: Round, points: Points, row: int, centres: Matrix) -> Work:
    """The sheet for a row's distances. They are shown for one row, which is no centre."""
    shown = round.number == 1 and round.writing
    if shown:
        shown = row == next((i for i in points.worked if points.point(i) not in centres), 0)
    sheet = round.part(shown=shown, row=points.name(row))
    sheet.say(words("find-distances", row=points.name(row)))
    return sheet


def distances(found: Sequence[Vector]) -> Text:
    """The last hint for the clusters."""
    return words("distances-by-row", distances=found) if found else words("measure-each-row")


@narration
def assignment(work: Work, points: Points, found: Sequence[Vector], nearest: Clusters) -> None:
    if not found:
        return
    to_centres = [words("columns.to-centre", j=name) for name in nearest.names]
    work.table(
        [words("columns.row"), "x", *to_centres, words("columns.cluster")],
        points.worked,
        lambda i: [points.name(i), exact(points.point(i)), *found[i], nearest.options[i][0] + 1],
    )
    if tied := [points.name(i) for i in points.worked if nearest.options[i][1:]]:
        work.convention(words("tied-rows", n=len(tied), tied=tied))


@narration
def means(round: Round, formulas: Expr, clusters: Clusters) -> None:
    for j, mean in enumerate(formulas.args if clusters.options else (), 1):
        if clusters.sizes[j - 1]:
            round.add(Equation(Text("c_{j}", j=j), mean, mean.value()))
        else:
            round.say(words("empty-cluster", j=j, c=mean.value()))


def groups(round: Round, points: Points, clusters: Clusters) -> dict[str, Any]:
    """For the step that asks for a round's centres."""
    if not round.tracing:
        return {}
    held = [
        ItemSet(map(points.name, clusters.rows(j))) if points.worked else words("rows", n=size)
        for j, size in enumerate(clusters.sizes)
    ]
    return {"labels": [centre_names(clusters.k), points.data.names], "groups": held}


@narration
def errors(
    work: Work, points: Points, clusters: Clusters, centres: Matrix, squares: list[list[Expr]]
) -> None:
    def by_row(j: int) -> list[Any]:
        held = ", ".join(map(points.name, clusters.rows(j))) or words("no-rows")
        terms = ", ".join(str(exact(term.value())) for term in squares[j])
        return [j + 1, exact(centres[j]), held, terms]

    def summed(j: int) -> list[Any]:
        return [j + 1, clusters.sizes[j], squares[j][0].value(), *centres[j]]

    if points.worked:
        headers = words.each("columns", "cluster", "centre", "rows", "squares")
        work.table(headers, range(clusters.k), by_row)
    else:
        headers = words.each("columns", "cluster", "rows", "cluster-sse")
        work.table([*headers, *points.data.names], range(clusters.k), summed)
        work.say(words("cluster-sse"))


def _figure(work: Work, title: Text, points: Points, clusters: Clusters, centres: Matrix) -> None:
    names = [words("columns.cluster-j", j=name) for name in clusters.names]
    marks = Series(words("columns.centres"), flat_points(centres))
    plot(work, title, points.data, clusters.labels, names, marks)
