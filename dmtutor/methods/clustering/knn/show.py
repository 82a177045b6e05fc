"""The tables, figure and sentences of k nearest neighbours."""

from collections import Counter
from collections.abc import Mapping
from typing import Any

from dmtutor.core import budget
from dmtutor.core.blocks import Equation, Series
from dmtutor.core.catalogue import Catalogue
from dmtutor.core.dataset import Dataset
from dmtutor.core.formula import Expr
from dmtutor.core.numbers import Number, Vector
from dmtutor.core.work import Work, narration
from dmtutor.methods.clustering.knn.ranking import Ranking
from dmtutor.methods.common import space

words = Catalogue(__file__)


def formula(work: Work, metric: str, distance: Expr) -> None:
    work.say(words("manhattan-is" if metric == "manhattan" else "euclidean-is"))
    work.add(Equation(words("columns.distance"), distance))


@narration
def ranking(work: Work, data: Dataset, distances: Mapping[int, Number], ranked: Ranking) -> None:
    def line(place: int) -> list[Any]:
        row = ranked.order[place]
        step = work.steps.get(("distance", name := data.row_name(row)))
        worked = step.formula if step and len(data.names) <= budget.FEW else distances[row]
        return [place + 1, name, worked, data.target.cell(row)]

    shown = data.n if data.n <= budget.PAGE else min(ranked.k + budget.FEW, data.n)
    headers = [*words.each("columns", "place", "row", "distance"), data.target.name]
    work.table(headers, range(shown), line)
    if shown < data.n:
        work.aside(words("none-nearer", n=data.n - shown))
    work.convention(words("unscaled"))
    if distances[ranked.order[0]] == 0:
        work.aside(words("same-values", row=data.row_name(ranked.order[0])))


@narration
def neighbours(work: Work, data: Dataset, ranked: Ranking) -> None:
    work.say(words("nearest-rows", k=ranked.k, rows=list(map(data.row_name, ranked.nearest))))
    if len(ranked.tied) > (places := ranked.k - len(ranked.sure)):
        tied = list(map(data.row_name, ranked.tied))
        work.convention(words("tie-for-last", tied=tied, places=places))


def votes(work: Work, data: Dataset, counted: Counter[int]) -> None:
    lines = [(data.target.labels[c], n) for c, n in counted.most_common()]
    work.table([data.target.name, words("columns.votes")], lines)


def conclusion(
    work: Work, c: str, best: list[str], others: list[str], counted: Counter[int]
) -> None:
    if best[1:]:
        id = "conclusions.tied-vote-and-rows" if others else "conclusions.tied-vote"
    elif counted.total() > 1:
        id = "conclusions.majority-of-tied-rows" if others else "conclusions.majority"
    else:
        id = "conclusions.one-of-tied-rows" if others else "conclusions.one-neighbour"
    n, k = max(counted.values()), counted.total()
    work.conclude(words(id, c=c, best=best, others=others, n=n, k=k))


def figure(work: Work, data: Dataset, case: Vector) -> None:
    marks = Series(words("columns.case"), space.flat_points([case]))
    space.plot(work, words("figure"), data, data.target.codes, data.target.labels, marks)
