"""k-means, by Lloyd's algorithm."""

from functools import partial

from dmtutor.answers.number import NON_NEGATIVE, REAL
from dmtutor.answers.ordered import Ordered
from dmtutor.core import params, sources
from dmtutor.core.catalogue import Catalogue
from dmtutor.core.compare import lowest
from dmtutor.core.dataset import Dataset
from dmtutor.core.errors import InputError
from dmtutor.core.formula import cells, total
from dmtutor.core.method import Method, Result
from dmtutor.core.numbers import Matrix, Number, Vector
from dmtutor.core.work import Round, Work, scratch
from dmtutor.methods.clustering.grouping import Grouping, grouping
from dmtutor.methods.clustering.kmeans import show, ties
from dmtutor.methods.clustering.kmeans import start as starts
from dmtutor.methods.clustering.kmeans.points import Clusters, Points, points_of
from dmtutor.methods.clustering.kmeans.update import ALL_ROWS, MEAN, MOVED, OLD_CENTRE, new_centres
from dmtutor.methods.common import roulette, space

words = Catalogue(__file__)


def kmeans(
    work: Work,
    data: Dataset,
    centres: Matrix | None,
    k: int | None,
    partition: Grouping | None,
    start: str,
    spins: Vector | None,
    seed: int,
    metric: str,
    update: str,
    empty: str,
    limit: int,
) -> Result:
    groups = starts.read_partition(partition, data) if partition else None
    dealt = start == "partition" and not groups
    k = starts.number_of_centres(data, centres, k, groups, start)
    groups = starts.in_turn(data, k) if dealt else groups
    if spins and start != "plus-plus":
        raise InputError(words("errors.spins-unused"))
    if metric == "cosine" and not data.matrix.any(axis=1).all():
        raise InputError(words("errors.no-direction"))
    points = points_of(data, k, metric)
    with work.section(words.section("the-start")):
        show.rule(work, update, metric, measured=start in starts.MEASURED)
        if groups:
            work.say(words("start-in-turn" if dealt else "start-from-partition", k=k))
            centres = starts.of_partition(work, points, groups, update)
        elif start == "farthest":
            centres = starts.farthest_first(work, points, centres, k)
        elif start == "plus-plus":
            centres = starts.plus_plus(work, points, centres, k, spins, seed)
        else:
            work.say(words("start-given" if centres else "start-from-rows"))
            centres = centres or tuple(map(data.point, range(k)))
        story = show.Story(work, points, centres, update, empty)

    previous = None
    for round in work.rounds(limit, story.title, traced=story.traced, doing=words("moving")):
        clusters = assign(round, points, centres, empty, k)
        moved = move(round, points, clusters, centres, update, empty)
        unchanged = not round.diverted() and clusters == previous
        settled = round.decide(sorted(moved) == sorted(centres) or unchanged)
        story.round(round, clusters, centres, moved, settled)
        centres, previous = moved, clusters
        if settled or work.makes(ONE_ROUND):
            break

    story.rounds_ended()
    with work.section(words.section("the-result")):
        tied = partial(ties.reorderings, [centres])
        centres = work.step(
            "centres", FINAL_CENTRES, centres, ties=tied, **story.facts(len(centres))
        )
        clusters = points.nearest(measurable(centres, metric))
        ties.ask_clusters(
            work, FINAL_CLUSTERS, clusters, k=k, centres=list(centres), labels=show.rows(points)
        )
        sse = sum_of_squared_errors(work, points, clusters, centres)
        result = {"centres": centres, "clusters": clusters.labels + 1, "sse": sse}
        if update == "median":
            name = space.metric_name(metric)
            work.say(words("cost", metric=name))
            result["cost"] = work.step("cost", COST, points.cost(clusters, centres), metric=name)
        story.conclude(clusters, centres, sse)
    return result


def assign(round: Round, points: Points, centres: Matrix, empty: str, k: int) -> Clusters:
    """Each row joins its nearest centre. Of equally near ones, the first."""
    centres = measurable(centres, points.metric)
    distances = [distances_of(round, points, row, centres) for row in points.worked]
    options = round.decide([lowest(range(len(centres)), each.__getitem__) for each in distances])
    nearest = Clusters.among(options, len(centres)) if distances else points.nearest(centres)
    facts = {"distances": show.distances(distances), "labels": show.rows(points)}
    clusters = ties.ask_clusters(round, CLUSTERS, nearest, empty, k, **facts)
    show.assignment(round, points, distances, nearest)
    return clusters


def move(
    round: Round, points: Points, clusters: Clusters, centres: Matrix, update: str, empty: str
) -> Matrix:
    """Each centre moves to the mean, or the median, of its rows."""
    formula = new_centres(round, points, update, empty, centres, clusters)
    dropped = empty == "drop"
    show.centres_of(round, points, formula, clusters, dropped)
    without_slips = partial(new_centres, scratch(), points, update, empty, centres)
    tied = partial(ties.next_centres, without_slips, clusters, formula.value())
    facts = show.groups(round, points, clusters, dropped)
    return round.step("centres", MOVED[update], formula, ties=tied, **facts)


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
    formula = cells(
        space.distance(round, points.metric, points.point(row), c, "c") for c in centres
    )
    example = show.example(round, points, row, centres)
    key, labels = ("distances", points.name(row)), [show.centre_names(len(centres))]
    quantity = EUCLIDEAN_DISTANCES if points.metric == "euclidean" else DISTANCES
    metric = space.metric_name(points.metric)
    return example.step(key, quantity, formula, labels=labels, centres=list(centres), metric=metric)


def measurable(centres: Matrix, metric: str) -> Matrix:
    if metric == "cosine" and not all(map(any, centres)):
        raise InputError(words("errors.no-direction"))
    return centres


EUCLIDEAN_DISTANCES = words.quantity("distances", NON_NEGATIVE.vector)
DISTANCES = words.quantity("other-distances", NON_NEGATIVE.vector)
CLUSTERS = words.quantity("clusters", Ordered(()))
FINAL_CLUSTERS = words.quantity("final-clusters", Ordered(()))
FINAL_CENTRES = words.quantity("final-centres", REAL.matrix)
SSE = words.quantity("sse", NON_NEGATIVE)
COST = words.quantity("cost", NON_NEGATIVE)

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
        params.option("k", params.whole(1, starts.MOST_CENTRES), words("options.k")),
        params.option("partition", grouping, words("options.partition")),
        params.option(
            "start",
            params.one_of("first", "partition", *starts.MEASURED),
            words("options.start"),
            "first",
        ),
        params.option("spins", roulette.spins, words("options.spins")),
        params.option("seed", params.whole(), words("options.seed"), "1"),
        sources.METRIC,
        params.option("update", params.one_of(*MOVED), words("options.update"), "mean"),
        params.option("empty", params.one_of("keep", "drop"), words("options.empty"), "keep"),
        params.option("limit", params.whole(1, 100_000), words("options.limit"), "1000"),
    ),
    example='points --centres "1 1; 3 3"',
    final=("centres", "sse"),
    trail=("start.*.row", "start.centres", "round.*.clusters", "round.*.centres"),
    mistakes=(
        *space.MISTAKES,
        OLD_CENTRE,
        ALL_ROWS,
        MEAN,
        ONE_ROUND,
        NOT_SQUARED,
        AVERAGED,
        starts.LAST_ONLY,
        starts.LINEAR,
    ),
    iterative=True,
    forks=("start.*.row", "round.*.clusters", "round.*.centres"),
)
