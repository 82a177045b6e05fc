# mypy: ignore-errors
# OLD
"""The rounds of k-means: worked by hand on a small table, and summed up on a large one."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any, NamedTuple

import numpy as np

from dmtutor.core.blocks import Equation, Series
from dmtutor.core.compare import lowest
from dmtutor.core.dataset import Dataset, Ints
from dmtutor.core.formula import Expr, cells, named, total, var
from dmtutor.core.kinds import NON_NEGATIVE, Ordered
from dmtutor.core.numbers import Matrix, Vector
from dmtutor.core.steps import Mistake, Quantity
from dmtutor.core.text import ItemSet, Text, plain
from dmtutor.core.work import Work
from dmtutor.kernels.nearest import Assignment
from dmtutor.methods.clustering import _partitions as partitions
from dmtutor.methods.common.space import brief, euclidean, flat_points, plot

_SHOWN = 6

DISTANCES = Quantity(
    "‖x − c‖",
    "Round {r}. What are the Euclidean distances of row {row} from the centres {centres:short}?",
    "Use Pythagoras, once for each centre.",
    NON_NEGATIVE,
)
CLUSTERS = Quantity(
    "",
    "Round {r}. Which cluster does each row join? Give their numbers in the order of the rows.",
    "Each row joins the centre that is nearest to it.",
    rule="Compare the row's distances from all centres. Their squares serve as well.",
    working="Row by row, the distances from the centres are {distances}.",
)
NEW_CENTRES = Quantity(
    "",
    "What are the centres after round {r}?",
    "Each centre moves to the middle of its cluster.",
    rule="A centre is the mean of its rows, attribute by attribute.",
    working="Average each cluster in turn: {groups}.",
)

OLD_CENTRE = Mistake(
    "old-centre-counted",
    "counting the old centre as a member of its cluster",
    "Average the rows alone.",
)
ALL_ROWS = Mistake(
    "divided-by-all",
    "dividing each cluster's sum by the number of all rows",
    "Divide by the number of rows in that cluster.",
)
ONE_ROUND = Mistake(
    "one-round",
    "stopping after the first round",
    "Go on until a round leaves the centres where they are.",
    at=("centres", "sse"),
)


class Outcome(NamedTuple):
    centres: Matrix
    rounds: int
    settled: bool
    emptied: bool
    """A cluster was empty in some round."""
    others: Callable[[], Iterable[Matrix]]
    """The centres to which other ways of breaking ties lead."""


def centre_names(k: int) -> list[list[Text]]:
    return [[Text("centre {j}", j=j + 1) for j in range(k)]]


def cluster_kind(k: int) -> Ordered:
    return Ordered(str(j + 1) for j in range(k))


def alike_centres(others: Callable[[], Iterable[Matrix]], answer: Any) -> list[Matrix]:
    return [partitions.reordered(centres, answer) for centres in others()]


def alike_clusters(options: partitions.Options, k: int, answer: Any) -> list[Any]:
    labels = [int(name) - 1 for name in answer]
    return [] if partitions.renumbering(options, labels, k) is None else [answer]


def draw_clusters(work: Work, title: Text | str, data: Dataset, labels: Ints, at: Matrix) -> None:
    names = [Text("cluster {j}", j=j + 1) for j in range(len(at))]
    plot(work, title, data, labels, names, Series("centres", flat_points(at)))


class ByHand:
    def __init__(self, work: Work, data: Dataset, points: Matrix) -> None:
        self.work, self.data, self.points = work, data, points
        self.names = [data.row_name(row) for row in range(data.n)]
        self.emptied = False
        self.labels: list[int] = []
        """The clusters of the last round, unless a value has been replaced since."""

    def run(self, centres: Matrix, limit: int) -> Outcome:
        work, origin, settled, r = self.work, centres, False, 0
        while not settled and r < limit and not (r and work.makes(ONE_ROUND)):
            r += 1
            with work.quiet(not work.within(r - 1, _SHOWN)), work.section("Round {r}", r=r):
                before, moved = self.labels, self._round(r, centres)
                if work.diverted():
                    origin, self.labels = moved, []
                same = sorted(moved) == sorted(centres) or before == self.labels != []
                settled = work.decide(same)
                if settled:
                    work.say("No centre has moved, so another round would change nothing.")
            centres = moved
        if not work.within(r - 1, _SHOWN):
            work.aside("The rounds after round {r} are left out. --full shows all.", r=_SHOWN)
        others = partial(work.once, partitions.endings, self.points, origin)
        return Outcome(
            centres,
            r,
            settled,
            self.emptied,
            lambda: [centres, *others()] if settled else [centres],
        )

    def _round(self, r: int, centres: Matrix) -> Matrix:
        work, k = self.work, len(centres)
        worked = next((i for i, x in enumerate(self.points) if x not in centres), 0)
        distances = [self._distances(r, i, centres, i == worked) for i in range(self.data.n)]
        options = work.decide([lowest(range(k), each.__getitem__) for each in distances])
        first = tuple(str(each[0] + 1) for each in options)
        ties = partial(alike_clusters, options, k)
        more: dict[str, Any] = {"kind": cluster_kind(k), "r": r, "distances": distances}
        key = ("round", r, "clusters")
        chosen = work.step(key, CLUSTERS, first, ties=ties, labels=[self.names], **more)
        self.labels = labels = [int(name) - 1 for name in chosen]
        self._list(distances, options)
        order = partitions.renumbering(options, labels, k) if chosen != first else None
        old = tuple(centres[j] for j in order) if order else centres
        means = cells(self._mean(labels, j, old[j]) for j in range(k))
        own = means.value()
        tied = partial(partitions.successors, self.points, centres, options)
        moved: Matrix = work.step(
            ("round", r, "centres"),
            NEW_CENTRES,
            means,
            ties=partial(alike_centres, lambda: [own, *tied()] if chosen == first else [own]),
            labels=[*centre_names(k), self.data.names],
            r=r,
            groups=[self._group(labels, j) for j in range(k)],
        )
        if sorted(moved) != sorted(centres):
            title = Text("The clusters of round {r}, with their new centres", r=r)
            draw_clusters(work, title, self.data, np.array(labels), moved)
        return moved

    def _distances(self, r: int, row: int, centres: Matrix, worked: bool) -> Vector:
        work, name = self.work, self.names[row]
        formula = cells(euclidean(work, self.points[row], c, "c") for c in centres)
        fields: dict[str, Any] = {"r": r, "row": name, "centres": list(centres)}
        labels = centre_names(len(centres))
        with work.quiet(r > 1 or not worked):
            work.say("Find each row's distance from each centre. For row {row}:", row=name)
            key = ("round", r, "distances", name)
            found: Vector = work.step(key, DISTANCES, formula, labels=labels, **fields)
        return found

    def _list(self, distances: list[Vector], options: partitions.Options) -> None:
        headers = ["row", "x", *(f"to centre {j + 1}" for j in range(len(distances[0]))), "cluster"]
        self.work.table(
            headers,
            range(self.data.n),
            lambda i: [self.names[i], brief(self.points[i]), *distances[i], options[i][0] + 1],
        )
        if tied := [name for name, each in zip(self.names, options, strict=True) if each[1:]]:
            self.work.convention(
                "{n:?row|rows} {tied} {n:?has|have} more than one nearest centre. The first is "
                "taken here, and any is right.",
                n=len(tied),
                tied=tied,
            )

    def _group(self, labels: list[int], j: int) -> ItemSet:
        return ItemSet(name for name, label in zip(self.names, labels, strict=True) if label == j)

    def _mean(self, labels: list[int], j: int, old: Vector) -> Expr:
        work, group = self.work, partitions.members(self.points, labels, j)
        if not group:
            self.emptied = True
            work.say("Cluster {j} is empty, so it keeps its centre {c:short}.", j=j + 1, c=old)
            return named("(Σ x)/size", var("c", old))
        group += [old] * work.makes(OLD_CENTRE)
        size = self.data.n if work.makes(ALL_ROWS) else len(group)
        mean = total(var("x", x) for x in group) / var("size", size)
        if work.writing:
            work.add(Equation(Text("c_{j}", j=j + 1), mean, mean.value()))
        return mean


def in_bulk(work: Work, data: Dataset, centres: Matrix, limit: int) -> Outcome:
    assignment = Assignment(data.matrix, np.array(centres, float))
    moved, emptied = data.n, False
    history: list[list[Any]] = []
    while len(history) < limit and not (history and work.makes(ONE_ROUND)):
        r, sizes = len(history) + 1, assignment.sizes.tolist()
        history.append([r, moved if history else "", tuple(sizes)])
        emptied |= 0 in sizes
        last = not moved or r == limit
        centres = plain(assignment.means(exact=last))
        if r <= _SHOWN:
            ties = partial(alike_centres, partial(list, [centres]))
            key = ("round", r, "centres")
            groups = [Text("{n:row|rows}", n=size) for size in sizes]
            centres = work.step(key, NEW_CENTRES, centres, ties=ties, r=r, groups=groups)
        if last:
            break
        moved = work.decide(assignment.follow(np.array(centres, float)))
        work.progress("Moving the centres", r, limit)
    with work.section("The rounds"):
        work.table(["round", "rows that changed cluster", "sizes of the clusters"], history)
        work.convention("a row that is equally near to several centres joins the first of them.")
    return Outcome(centres, len(history), not moved, emptied, lambda: [centres])
