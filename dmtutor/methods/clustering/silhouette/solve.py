"""Internal validity: the silhouette of a clustering, and its sum of squared errors."""

from collections.abc import Sequence

import numpy as np

from dmtutor.answers.number import NON_NEGATIVE, Real
from dmtutor.core import arithmetic, budget, params, sources
from dmtutor.core.catalogue import Catalogue
from dmtutor.core.distances import Distances, Measured
from dmtutor.core.errors import InputError
from dmtutor.core.formula import Expr, call, maximum, minimum, number, total, total_over, var
from dmtutor.core.method import Method, Result
from dmtutor.core.metrics import squared_euclidean
from dmtutor.core.numbers import Matrix, Number, Vector
from dmtutor.core.work import Work
from dmtutor.methods.clustering import pairwise
from dmtutor.methods.clustering.grouping import Grouping, grouping
from dmtutor.methods.clustering.silhouette import bulk, show
from dmtutor.methods.clustering.silhouette.clusters import Clusters
from dmtutor.methods.common import space

words = Catalogue(__file__)

_MOST_ROWS = 30_000


def silhouette(work: Work, data: Distances, clusters: Grouping, simplified: bool) -> Result:
    labels = clusters.of_rows(work.once(pairwise.names, data), "--clusters")
    groups = _checked(work, data, labels, simplified)
    is_worked = pairwise.is_worked(data)
    pairs = pairwise.measure(work, data) if is_worked and not simplified else {}
    centroids: Matrix = ()
    if simplified and isinstance(data, Measured):
        with work.section(words.section("the-centroids")):
            centroids = find_centroids(work, data, groups)
        if data.metric == "cosine" and not all(map(any, centroids)):
            raise InputError(words("errors.no-direction"))

    with work.section(words.section("the-silhouettes")):
        show.definition(work, data, groups, simplified, coefficient(var("a", 1), var("b", 1)))
        if is_worked:
            rows = [of_row(work, data, groups, x, pairs, centroids) for x in range(data.n)]
            a, b, values = zip(*rows, strict=True)
        else:
            own, other = work.once(bulk.own_and_nearest, data, groups, centroids)
            found = np.where(groups.alone, 0, coefficient(var("a", own), var("b", other)).value())
            a, b, values = (tuple(each.tolist()) for each in (own, other, found))
        show.values(work, data, groups, a, b, values)
        if data.n <= budget.TYPED:
            values = work.step("values", VALUES, values, labels=[pairwise.names(data)])
        mean = mean_silhouette(work, groups, values)
        show.conclusion(work, data, values, mean, simplified)

    sse = None
    if isinstance(data, Measured):
        with work.section(words.section("the-sse")):
            sse = sum_of_squared_errors(
                work, data, groups, centroids or find_centroids(work, data, groups)
            )
    return {"values": values, "mean": mean, "sse": sse}


def coefficient(a: Expr, b: Expr) -> Expr:
    return (b - a) / call("max", arithmetic.maximum, a, b)


def of_row(
    work: Work, data: Distances, groups: Clusters, x: int, pairs: pairwise.Pairs, centroids: Matrix
) -> tuple[Number | None, Number | None, Number]:
    """The distance a from its own cluster, b from the nearest other cluster, and its silhouette."""

    def distances(j: int) -> list[Expr]:
        return [var("d(x, y)", pairs[min(x, y), max(x, y)]) for y in groups.rows[j] if y != x]

    def from_cluster(j: int) -> Expr:
        if centroids and isinstance(data, Measured):
            return space.distance(work, data.metric, data.point(x), centroids[j], "c")
        if j != own:
            return total(distances(j)) / var("n_j", len(groups.rows[j]))
        size = var("m", len(groups.rows[j]))
        return total(distances(j)) / (size if work.makes(ITSELF) else size - 1)

    def nearest_other() -> Expr:
        if work.makes(ALL_OTHERS) and not centroids:
            outside = [d for j in others for d in distances(j)]
            return total(outside) / len(outside)
        if work.makes(NEAREST_POINT) and not centroids:
            return minimum(d for j in others for d in distances(j))
        each = list(map(from_cluster, others))
        return (maximum if work.makes(FARTHEST) else minimum)(each) if each[1:] else each[0]

    own, name = groups.labels.item(x), data.row_name(x)
    others = [j for j in range(groups.k) if j != own]
    sheet = show.sheet(work, groups, x, name)
    if groups.alone[x]:
        return None, None, sheet.step(("s", name), ALONE, 1 if work.makes(ALONE_IS_1) else 0)
    a = var("a", sheet.step(("a", name), TO_CENTROID if centroids else OWN, from_cluster(own)))
    b = var(
        "b", sheet.step(("b", name), TO_OTHER_CENTROID if centroids else OTHER, nearest_other())
    )
    s = coefficient(a, b) if a.value() or b.value() else number(0)
    return a.value(), b.value(), sheet.step(("s", name), SILHOUETTE, s, instead={SIGN: -s})


def mean_silhouette(work: Work, groups: Clusters, values: Vector) -> Number:
    def by_cluster() -> Expr:
        means = [total(var("s", values[x]) for x in rows) / len(rows) for rows in groups.rows]
        return total(means) / groups.k

    n = len(values)
    summed = sum(values) if n > budget.PAGE else None
    mean = total_over(n, lambda x: var("s", values[x]), summed) / var("n", n)
    return work.step("mean", MEAN, mean, instead={BY_CLUSTER: by_cluster})


def find_centroids(work: Work, data: Measured, groups: Clusters) -> Matrix:
    if not pairwise.is_worked(data):
        centroids = bulk.centroids(data, groups)
    else:
        sums = [total(var("x", data.point(x)) for x in rows) for rows in groups.rows]
        centroids = tuple((each / len(each.args)).value() for each in sums)
    show.centroids(work, data, groups, centroids)
    return centroids


def sum_of_squared_errors(
    work: Work, data: Measured, groups: Clusters, centroids: Matrix
) -> Number:
    def error(x: int) -> Expr:
        return squared_euclidean(data.point(x), centroids[groups.labels[x]], "c")

    summed = None if pairwise.is_worked(data) else bulk.squared_errors(data, groups, centroids)
    show.errors(work, data, error)
    formula = total_over(data.n, lambda x: var("d(x, c)^2", error(x).value()), summed)
    sse = work.step("sse", SSE, formula)
    work.conclude(words("conclusions.sse", sse=sse))
    return sse


def _checked(work: Work, data: Distances, clusters: Sequence[str], simplified: bool) -> Clusters:
    if len(clusters) != data.n:
        raise InputError(words("errors.lengths", n=data.n, given=len(clusters)))
    if len(set(clusters)) < 2:
        raise InputError(words("errors.one-cluster"))
    if simplified and not isinstance(data, Measured):
        raise InputError(words("errors.no-centroids"))
    if data.n * (len(set(clusters)) if simplified else data.n) > _MOST_ROWS**2:
        raise InputError(words("errors.too-many-rows", n=data.n, most=_MOST_ROWS))
    return work.once(Clusters, tuple(clusters))


_COEFFICIENT = Real(-1, 1)
OWN = words.quantity("own", NON_NEGATIVE)
OTHER = words.quantity("other", NON_NEGATIVE)
TO_CENTROID = words.quantity("own-centroid", NON_NEGATIVE)
TO_OTHER_CENTROID = words.quantity("other-centroid", NON_NEGATIVE)
SILHOUETTE = words.quantity("silhouette", _COEFFICIENT)
ALONE = words.quantity("alone", _COEFFICIENT)
VALUES = words.quantity("values", _COEFFICIENT.vector)
MEAN = words.quantity("mean", _COEFFICIENT)
SSE = words.quantity("sse", NON_NEGATIVE)

ITSELF = words.mistake("itself-in-the-mean")
ALL_OTHERS = words.mistake("all-other-rows")
NEAREST_POINT = words.mistake("nearest-row")
FARTHEST = words.mistake("farthest-cluster")
SIGN = words.mistake("sign-reversed")
BY_CLUSTER = words.mistake("mean-of-clusters", convention=True)
ALONE_IS_1 = words.mistake("single-row-is-1", convention=True)

METHOD = Method(
    "silhouette",
    words("title"),
    silhouette,
    (
        sources.points(),
        params.option("clusters", grouping, words("options.clusters"), required=True),
        params.flag("simplified", words("options.simplified")),
    ),
    example='"A(1,1) B(1,3) C(4,1) D(5,5) E(4,5)" --clusters "1 1 1 2 2"',
    final=("mean", "sse"),
    trail=("a.*", "b.*", "s.*"),
    mistakes=(
        *(ITSELF, ALL_OTHERS, NEAREST_POINT, FARTHEST, SIGN, BY_CLUSTER, ALONE_IS_1),
        *pairwise.MISTAKES,
    ),
)
