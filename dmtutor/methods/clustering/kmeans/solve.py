"""k-means, by Lloyd's algorithm."""

from functools import partial
from typing import Any

from dmtutor.answers.number import NON_NEGATIVE, REAL
from dmtutor.answers.ordered import Ordered
from dmtutor.core import budget, params, sources
from dmtutor.core.catalogue import Catalogue
from dmtutor.core.compare import lowest
from dmtutor.core.dataset import Dataset
from dmtutor.core.errors import InputError
from dmtutor.core.formula import Expr, cells, named, total, var
from dmtutor.core.method import Method, Result
from dmtutor.core.numbers import Matrix, Number, Vector
from dmtutor.core.steps import Quantity
from dmtutor.core.work import Round, Work
from dmtutor.methods.clustering.kmeans import show, ties
from dmtutor.methods.clustering.kmeans.points import Clusters, Points, points_of
from dmtutor.methods.common.space import MANHATTAN, SQUARED, checked, euclidean

words = Catalogue(__file__)

_MOST_CENTRES = 1000


def kmeans(work: Work, data: Dataset, centres: Matrix | None, k: int | None, limit: int) -> Result:
    first = first_centres(data, centres, k)
    points = points_of(data, len(first))
    story = show.Story(work, points, first, given=centres is not None)

    centres, previous = first, None
    for round in work.rounds(limit, story.title, traced=story.traced, doing=words("moving")):
        clusters = assign(round, points, centres)
        moved = move(round, points, clusters, centres)
        unchanged = not round.diverted() and clusters == previous
        settled = round.decide(sorted(moved) == sorted(centres) or unchanged)
        story.round(round, clusters, centres, moved, settled)
        centres, previous = moved, clusters
        if settled or work.makes(ONE_ROUND):
            break

    story.rounds_ended()
    with work.section(words.section("the-result")):
        tied = partial(ties.reorderings, [centres])
        centres = work.step("centres", FINAL_CENTRES, centres, ties=tied, **story.facts())
        clusters = points.nearest(centres)
        ask_clusters(
            work, FINAL_CLUSTERS, clusters, centres=list(centres), labels=show.rows(points)
        )
        sse = sum_of_squared_errors(work, points, clusters, centres)
        story.conclude(clusters, centres, sse)
    return {"centres": centres, "clusters": clusters.labels + 1, "sse": sse}


def assign(round: Round, points: Points, centres: Matrix) -> Clusters:
    """Each row joins its nearest centre, by Euclidean distance. Of equally near ones, the first."""
    distances = [distances_of(round, points, row, centres) for row in points.worked]
    options = round.decide([lowest(range(len(centres)), each.__getitem__) for each in distances])
    nearest = Clusters.among(options, len(centres)) if distances else points.nearest(centres)
    facts = show.distances(distances)
    clusters = ask_clusters(round, CLUSTERS, nearest, distances=facts, labels=show.rows(points))
    show.assignment(round, points, distances, nearest)
    return clusters


def move(round: Round, points: Points, clusters: Clusters, centres: Matrix) -> Matrix:
    """Each centre moves to the mean of its rows. That of an empty cluster stays."""

    def mean(rows: Expr, size: int, old: Vector) -> Expr:
        if not size:
            return named("(Σ x)/size", var("c", old))
        if round.makes(OLD_CENTRE):
            rows, size = total([*rows.args, var("x", old)]), size + 1
        return rows / var("size", points.n if round.makes(ALL_ROWS) else size)

    old = [centres[j] for j in clusters.centres]
    means = cells(map(mean, points.sums(clusters), clusters.sizes, old))
    show.means(round, means, clusters)
    tied = partial(ties.next_centres, points, clusters, centres, means)
    return round.step("centres", CENTRES, means, ties=tied, **show.groups(round, points, clusters))


def sum_of_squared_errors(
    work: Work, points: Points, clusters: Clusters, centres: Matrix
) -> Number:
    squares = points.squared_distances(clusters, centres)
    show.errors(work, points, clusters, centres, squares)
    sse = total(term for cluster in squares for term in cluster)
    slips = {
        NOT_SQUARED: lambda: points.distances(clusters, centres),
        AVERAGED: lambda: sse / points.n,
    }
    return work.step("sse", SSE, sse, instead=slips)


def distances_of(round: Round, points: Points, row: int, centres: Matrix) -> Vector:
    formula = cells(euclidean(round, points.point(row), c, "c") for c in centres)
    example = show.example(round, points, row, centres)
    key, labels = ("distances", points.name(row)), [show.centre_names(len(centres))]
    return example.step(key, DISTANCES, formula, labels=labels, centres=list(centres))


def ask_clusters(
    work: Work, quantity: Quantity[tuple[str, ...]], nearest: Clusters, **facts: Any
) -> Clusters:
    """The clusters to go on with. A student may number them in any order."""
    if len(nearest.labels) > budget.TYPED or not work.tracing:
        return nearest
    kind, tied = Ordered(nearest.names), partial(ties.renumberings, nearest)
    given = work.step("clusters", quantity, nearest.written, kind=kind, ties=tied, **facts)
    return nearest if given == nearest.written else ties.as_given(nearest, given)


def first_centres(data: Dataset, centres: Matrix | None, k: int | None) -> Matrix:
    """Those given, or else the first k rows."""
    if centres is not None:
        if k not in (None, len(centres)):
            raise InputError(words("errors.k-and-centres", k=k, given=len(centres)))
        if len(centres) > _MOST_CENTRES:
            raise InputError(words("errors.too-many-centres", most=_MOST_CENTRES))
        return checked(centres, data, "--centres")
    if k is None:
        raise InputError(words("errors.no-start"))
    if k > data.n:
        raise InputError(words("errors.too-few-rows", k=k, n=data.n))
    return tuple(map(data.point, range(k)))


DISTANCES = words.quantity("distances", NON_NEGATIVE.vector)
CLUSTERS = words.quantity("clusters", Ordered(()))
CENTRES = words.quantity("centres", REAL.matrix)
FINAL_CLUSTERS = words.quantity("final-clusters", Ordered(()))
FINAL_CENTRES = words.quantity("final-centres", REAL.matrix)
SSE = words.quantity("sse", NON_NEGATIVE)

OLD_CENTRE = words.mistake("old-centre-counted")
ALL_ROWS = words.mistake("divided-by-all")
ONE_ROUND = words.mistake("one-round", at=("centres", "sse"))
NOT_SQUARED = words.mistake("errors-not-squared")
AVERAGED = words.mistake("errors-averaged")

METHOD = Method(
    "kmeans",
    words("title"),
    kmeans,
    (
        sources.data(target=None, numeric=True),
        params.option("centres", params.matrix, words("options.centres")),
        params.option("k", params.whole(1, _MOST_CENTRES), words("options.k")),
        params.option("limit", params.whole(1, 100_000), words("options.limit"), "1000"),
    ),
    example='points --centres "1 1; 3 3"',
    final=("centres", "sse"),
    trail=("round.*.clusters", "round.*.centres"),
    mistakes=(MANHATTAN, SQUARED, OLD_CENTRE, ALL_ROWS, ONE_ROUND, NOT_SQUARED, AVERAGED),
    iterative=True,
    forks=("round.*.centres",),
)
