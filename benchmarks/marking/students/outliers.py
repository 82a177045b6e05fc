"""Outlier scores and density estimates."""

from math import exp, gamma, pi, sqrt

from benchmarks.marking.students.clustering import matrix, measured
from benchmarks.marking.students.page import Page
from benchmarks.marking.students.tools import mean, points


def outliers(w, data, k, **_):
    (names, d), (_, exact) = matrix(w, data), matrix(Page(), data)
    nearest, hoods, kth = {}, {}, {}
    for x in names:
        ranked = sorted((y for y in names if y != x), key=lambda y, x=x: exact[x, y])
        nearest[x] = ranked[:k]
        hoods[x] = [y for y in ranked if exact[x, y] <= exact[x, ranked[k - 1]]]
        kth[x] = w(d[x, ranked[k - 1]], "distance", x)
    densities = {x: w(1 / w(mean([d[x, y] for y in nearest[x]])), "density", x) for x in names}
    reaches = {x: [w(max(kth[y], d[x, y]), "reach", x, y) for y in hoods[x]] for x in names}
    lrd = {x: w(1 / w(mean(reaches[x])), "lrd", x) for x in names}
    for x in names:
        w(densities[x] / w(mean([densities[y] for y in nearest[x]])), "relative_density", x)
        w(mean([w(lrd[y] / lrd[x]) for y in hoods[x]]), "lof", x)


def density(w, data, query, width, k, dimensions, **_):
    """At a point, or at one row that is left out."""
    if query is None:
        return
    m = dimensions or len(data.points.names)
    if isinstance(query, dict):
        ds = [measured(w, data.metric, x, list(query.values())) for x in points(data.points)]
    else:
        ds = [data.between(query, row) for row in range(data.n) if row != query]
    if width:
        factor = w(1 / w((width * w(sqrt(2 * pi))) ** m), "factor")
        kernels = w([exp(-w(d**2 / (2 * width**2))) for d in ds], "kernels")
        w(factor * w(mean(kernels)), "density")
    else:
        radius = w(sorted(ds)[k - 1], "radius")
        volume = w(w(pi ** (m / 2) / gamma(m / 2 + 1)) * w(radius**m), "volume")
        w(k / (len(ds) * volume), "density")


STUDENTS = (outliers, density)
