# mypy: ignore-errors
# OLD
"""Classification by the k nearest neighbours."""

from collections import Counter
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any

import numpy as np

from dmtutor.answers.choice import Choice
from dmtutor.answers.number import NON_NEGATIVE
from dmtutor.answers.subset import Subset
from dmtutor.core import params, sources
from dmtutor.core.blocks import Equation, Series
from dmtutor.core.compare import highest
from dmtutor.core.dataset import Dataset, Query
from dmtutor.core.errors import InputError
from dmtutor.core.formula import Expr
from dmtutor.core.method import Draw, Method, Result
from dmtutor.core.numbers import Number, Vector
from dmtutor.core.steps import Mistake, Quantity
from dmtutor.core.text import ItemSet, Text
from dmtutor.core.work import Work
from dmtutor.methods.common import space

if TYPE_CHECKING:
    from random import Random

_MOST_WORKED = 30
_RUNNERS_UP = 3
_MOST_OFFERED = 2000

DISTANCE = Quantity(
    "distance",
    "What is the {metric} distance of row {row} from the case?",
    "Begin with the differences, attribute by attribute.",
    NON_NEGATIVE,
)
NEIGHBOURS = Quantity(
    "",
    "Which {k:row is|rows are} nearest to the case?",
    "Put the rows in order of their distance from the case.",
    rule="Take the first k of that order. Of rows that tie for the last place, any will do.",
    working="Take {k:row|rows} with a distance of at most {reach}.",
)
PREDICTION = Quantity(
    "",
    "Which class does the vote of the {k:nearest row|nearest rows} give?",
    "Only the neighbours vote, and each has one vote.",
    rule="Take the class that most of the neighbours have.",
    working="Count the classes of {k:?row|rows} {rows}.",
)

NEAREST_ONLY = Mistake(
    "nearest-only", "taking the class of the nearest row alone", "Let all k neighbours vote."
)
EUCLIDEAN = Mistake(
    "euclidean",
    "taking the root of the sum of squares",
    "That is the Euclidean distance. The Manhattan one adds the absolute differences.",
    options={"metric": "euclidean"},
)


class _Ranking:
    """The rows by distance, split at the k-th place."""

    def __init__(self, distances: dict[int, Number], k: int) -> None:
        self.order = sorted(distances, key=lambda row: (distances[row], row))
        self.k, self.reach = k, distances[self.order[k - 1]]
        self.sure = [row for row in self.order[:k] if distances[row] < self.reach]
        self.level = [row for row in self.order if distances[row] == self.reach]
        """The rows at the distance of the k-th, which compete for the places that are left."""

    def allows(self, rows: set[int]) -> bool:
        return len(rows) == self.k and set(self.sure) <= rows <= {*self.sure, *self.level}

    def winners(self, classes: list[int]) -> list[int]:
        """The classes that win, alone or not, for some choice among the tied rows."""
        sure, level = (Counter(classes[row] for row in rows) for rows in (self.sure, self.level))
        places, everyone = self.k - len(self.sure), list(sure | level)

        def can_win(c: int) -> bool:
            own = min(places, level[c])
            top = sure[c] + own
            room = sum(min(level[other], top - sure[other]) for other in everyone if other != c)
            return top >= max(sure.values(), default=0) and own + room >= places

        return list(filter(can_win, everyone))


def knn(work: Work, data: Dataset, query: Query | None, k: int, metric: str) -> Result:
    if query is None:
        pairs = ",".join(f"{name}=…" for name in data.names[:3])
        raise InputError(f"Give the case to classify, as --query {pairs} or --row 1.")
    if k > data.n:
        raise InputError(f"--k {k} needs that many rows, but there are {data.n}. Lower it.")
    case = space.case_of(query, data)
    with work.section("The distances"):
        distances = _distances(work, data, case, k, metric)
        ranking = work.decide(_Ranking(distances, k))
        _list(work, data, distances, ranking)
    with work.section("The vote"):
        rows = _neighbours(work, data, ranking)
        prediction = _vote(work, data, ranking, rows)
        marks = Series("the case", space.flat_points([case]))
        space.plot(
            work, "The rows and the case", data, data.target.codes, data.target.labels, marks
        )
    return {"neighbours": list(map(data.row_name, rows)), "prediction": prediction}


def _distances(work: Work, data: Dataset, q: Vector, k: int, metric: str) -> dict[int, Number]:
    def formula(row: int) -> Expr:
        if metric == "manhattan":
            return space.manhattan(data.point(row), q, "q")
        return space.euclidean(work, data.point(row), q, "q")

    work.say("The {metric} distance of a row x from the case q is:", metric=metric.title())
    work.add(Equation(Text("distance"), formula(0)))
    found: dict[int, Number] = dict.fromkeys(range(data.n), 0) if data.n <= _MOST_WORKED else {}
    found = found or _sifted(data, q, k, metric, lambda row: formula(row).value())
    for row in list(found)[:_MOST_WORKED]:
        name = data.row_name(row)
        fields: dict[str, Any] = {"row": name, "metric": metric.title()}
        with work.quiet():
            found[row] = work.step(("distance", name), DISTANCE, formula(row), **fields)
    return found


def _sifted(
    data: Dataset, q: Vector, k: int, metric: str, exact: Callable[[int], Number]
) -> dict[int, Number]:
    """The nearest rows, by floats. Those about as far as the k-th are measured exactly."""
    case = np.array(q, float)
    rough = np.linalg.norm(data.matrix - case, 1 if metric == "manhattan" else 2, axis=1)
    last = min(k + _RUNNERS_UP, data.n) - 1
    reach, edge = np.partition(rough, [k - 1, last])[[k - 1, last]]
    doubt = 1e-13 * len(q) * (reach + abs(case).max())
    rows = np.flatnonzero(rough <= max(edge, reach + doubt))
    rows = rows[np.argsort(rough[rows], kind="stable")]
    found: dict[int, Number] = dict(zip(rows.tolist(), rough[rows].tolist(), strict=True))
    alike: dict[bytes, Number] = {}
    for row in rows[abs(rough[rows] - reach) <= doubt].tolist():
        if (key := data.matrix[row].tobytes()) not in alike:
            alike[key] = exact(row)
        found[row] = alike[key]
    return found


def _list(work: Work, data: Dataset, distances: dict[int, Number], ranking: _Ranking) -> None:
    def line(place: int) -> list[Any]:
        row = ranking.order[place]
        step = work.steps.get(("distance", name := data.row_name(row)))
        worked = step.formula if step and len(data.names) <= 3 else distances[row]
        return [place + 1, name, worked, data.target.cell(row)]

    shown = data.n if data.n <= _MOST_WORKED else min(ranking.k + _RUNNERS_UP, data.n)
    work.table(["place", "row", "distance", data.target.name], range(shown), line)
    if shown < data.n:
        work.aside("None of the other {n:row|rows} is nearer.", n=data.n - shown)
    work.convention(
        "the attributes are taken as they are, so one with a wide range counts for more. Weka's "
        "IBk first scales each to the range 0 to 1."
    )
    if distances[ranking.order[0]] == 0:
        work.aside(
            "Row {row} has the very values of the case, and votes like any other.",
            row=data.row_name(ranking.order[0]),
        )


def _neighbours(work: Work, data: Dataset, ranking: _Ranking) -> list[int]:
    k, first = ranking.k, ranking.order[: ranking.k]
    offered = range(data.n) if data.n <= _MOST_OFFERED else ranking.order[: k + _MOST_OFFERED]
    rows = {data.row_name(row): row for row in offered}
    own = ItemSet(map(data.row_name, first))
    fields: dict[str, Any] = {"kind": Subset(rows), "k": k, "reach": ranking.reach}
    ties = partial(_tied_sets, ranking, rows, own)
    chosen = work.step("neighbours", NEIGHBOURS, own, ties=ties, **fields)
    work.say("The {k:?nearest is row|nearest are rows} {rows}.", k=k, rows=list(own))
    if len(ranking.sure) + len(ranking.level) > k:
        work.convention(
            "rows {tied} tie for the last {places:?place|places}. They are taken in the order of "
            "the table here, and any choice is right.",
            tied=list(map(data.row_name, ranking.level)),
            places=k - len(ranking.sure),
        )
    return first if set(chosen) == set(own) else [rows[name] for name in chosen]


def _tied_sets(ranking: _Ranking, rows: dict[str, int], own: ItemSet, answer: Any) -> list[Any]:
    is_tie = set(answer) != set(own) and ranking.allows({rows[name] for name in answer})
    return [answer] if is_tie else []


def _vote(work: Work, data: Dataset, ranking: _Ranking, rows: list[int]) -> str:
    labels, classes = data.target.labels, data.target.codes.tolist()
    votes = Counter(classes[row] for row in rows)
    best = [labels[c] for c in highest(sorted(votes), votes.__getitem__)]
    possible = ranking.winners(classes) if rows == ranking.order[: ranking.k] else []
    others = [labels[c] for c in possible if labels[c] not in best]
    work.table([data.target.name, "votes"], [(labels[c], n) for c, n in votes.most_common()])
    prediction: str = work.step(
        "prediction",
        PREDICTION,
        best[0],
        kind=Choice(labels),
        ties=best[1:] + others,
        instead={NEAREST_ONLY: labels[classes[ranking.order[0]]]},
        k=len(rows),
        rows=list(map(data.row_name, rows)),
    )
    template = (
        "The vote is a tie between {best}, with {n:vote|votes} each, so any of them is right. "
        "The first, {c}, is predicted."
        if best[1:]
        else "The prediction is {c}, with {n} of the {k} votes."
        if rows[1:]
        else "The prediction is {c}, the class of the nearest row."
    )
    template += " Another choice among the tied rows can give {others:or}." * bool(others)
    fields: dict[str, Any] = {"best": best, "others": others, "n": max(votes.values())}
    work.conclude(template, c=prediction, k=len(rows), **fields)
    return prediction


def draw(rng: "Random", level: int) -> Draw | None:
    """No tie for the first place or the last, and no vote of one class alone."""
    story, table, points, classes = space.random_table(rng, 4 + level, classed=True)
    case, k = (rng.randint(2, 8), rng.randint(2, 8)), 5 if level == 3 else 3
    for p in (1, 2):
        sums = [abs(x - case[0]) ** p + abs(y - case[1]) ** p for x, y in points]
        far, near = zip(*sorted(zip(sums, classes, strict=True)), strict=True)
        if not far[0] or far[k - 1] == far[k] or far[0] == far[1] or len(set(near[:k])) < 2:
            return None
    text = Text("{story} Classify the case {case}, with k = {k}.", story=story, case=case, k=k)
    return Draw(text, {"data": table, "query": params.typed(case), "k": str(k)})


METHOD = Method(
    "knn",
    "The k nearest neighbours",
    knn,
    (
        sources.data(numeric=True),
        sources.QUERY,
        params.option("k", params.whole(1), "How many neighbours vote.", "3"),
        params.option(
            "metric",
            params.one_of("euclidean", "manhattan"),
            "euclidean or manhattan.",
            "euclidean",
        ),
    ),
    example="points --k 3 --query x=5,y=5",
    final=("prediction",),
    trail=("distance.*", "neighbours"),
    mistakes=(space.MANHATTAN, space.SQUARED, EUCLIDEAN, NEAREST_ONLY),
    draws={"plane": draw},
)
