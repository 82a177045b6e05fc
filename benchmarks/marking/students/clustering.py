"""Methods that work with distances."""

from collections import Counter
from itertools import combinations, count, product
from math import exp, log2, pi, sqrt
from statistics import median

from benchmarks.marking.students import tools
from benchmarks.marking.students.tools import bits, cells, dot, groups, mean, points, towards


def cosine(w, u, v):
    return dot(w, u, v) / w(w(sqrt(dot(w, u, u))) * w(sqrt(dot(w, v, v))))


def measured(w, metric, u, v):
    if metric == "cosine":
        return 1 - w(cosine(w, u, v))
    if metric == "euclidean":
        return tools.distance(w, u, v)
    return (sum if metric == "manhattan" else max)(abs(a - b) for a, b in zip(u, v))


def matrix(w, data):
    """The rows' names, and the distance of each pair of names."""
    names = list(map(data.row_name, range(data.n)))
    d, xs = {(x, x): 0 for x in names}, data.metric and points(data.points)
    for b, x in enumerate(names):
        row = [data.between(a, b) for a in range(b)] if not xs else []
        if xs and b:
            row = w([measured(w, data.metric, xs[b], y) for y in xs[:b]], "distances", x)
        for y, apart in zip(names, row):
            d[x, y] = d[y, x] = apart
    return names, d


def centroid(xs):
    return [mean(column) for column in zip(*xs)]


def inverse(w, covariance):
    """Of a 2×2 matrix, with its determinant."""
    (a, b), (c, d) = covariance
    det = w(a * d - b * c)
    return [[d / det, -b / det], [-c / det, a / det]], det


def form(w, rows, u, v):
    offset = [a - b for a, b in zip(u, v)]
    return dot(w, offset, [dot(w, row, offset) for row in rows])


def distance(w, x, y, counts, p, weights, covariance, **_):
    if counts:
        kinds = zip(product((1, 0), repeat=2), (*counts[0], *counts[1]))
        x, y = zip(*(pair for pair, n in kinds for _ in range(n)))
    pairs = list(zip(x, y))
    for metric in ("euclidean", "manhattan", "chebyshev"):
        w(measured(w, metric, x, y), metric)
    w(cosine(w, x, y), "cosine")
    if {*x, *y} <= {0, 1}:
        w(mean([a == b for a, b in pairs]), "smc")
        w(mean([a == b for a, b in pairs if a or b]), "jaccard")
    if p:
        w(sum(w(abs(a - b) ** p) for a, b in pairs) ** w(1 / p), "minkowski")
    if weights:
        w(sqrt(dot(w, weights, [(a - b) ** 2 for a, b in pairs])), "weighted")
    if covariance:
        w(sqrt(form(w, w(inverse(w, covariance)[0], "inverse"), x, y)), "mahalanobis")


def first_centres(w, data, centres, k, metric):
    """Farthest first and k-means++ both begin from each row's distance to its nearest centre."""
    rows = {data.row_name(i): x for i, x in enumerate(points(data))}
    centres = list(centres or points(data)[:1])
    for j in range(len(centres) + 1, k + 1):
        gaps = [min(measured(w, metric, x, c) for c in centres) for x in rows.values()]
        w(gaps, "start", j, "distances")
        squares = w([gap**2 for gap in gaps], "start", j, "squares")
        w([each / sum(squares) for each in squares], "start", j, "probabilities")
        centres.append(rows[w.told("start", j, "row")])
    return centres


def kmeans(w, data, centres, k, partition, start, metric, update, empty, **_):
    if start == "farthest" or (start == "plus-plus" and centres):
        centres = first_centres(w, data, centres, k, metric)
    elif start != "first":
        return
    xs, last, middle = points(data), (), median if update == "median" else mean

    def moved(clusters, old):
        groups = [[x for x, c in zip(xs, clusters) if int(c) == j + 1] for j in range(len(old))]
        kept = [(own, c) for own, c in zip(groups, old) if own or empty == "keep"]
        return [[middle(column) for column in zip(*own)] or c for own, c in kept]

    if partition:
        centres = w(moved(partition.labels, set(partition.labels)), "start", "centres")
    for t in count(1):
        if not (clusters := w.told("round", t, "clusters")) or clusters == last:
            break
        for i, x in enumerate(xs):
            found = [measured(w, metric, x, c) for c in centres]
            w(found, "round", t, "distances", data.row_name(i))
        centres, last = w(moved(clusters, centres), "round", t, "centres"), clusters
    w.repeat("centres", f"round.{t - 1}.centres")
    w(sum(w((a - b) ** 2) for x, c in zip(xs, last) for a, b in zip(x, centres[int(c) - 1])), "sse")


def kmedoids(w, data, medoids, k):
    names, d = matrix(w, data)

    def cost(medoids):
        return sum(min(d[x, m] for m in medoids) for x in names)

    medoids = set(medoids or names[:k])
    for t in count(1):
        if not (following := w.told("round", t, "medoids")):
            break
        w(cost(medoids), "round", t, "cost")
        for old, new in product(names, repeat=2):
            if old in medoids and new not in medoids:
                w(cost(medoids - {old} | {new}), "round", t, "swaps", old, new)
        medoids = set(following)
    w.repeat("cost", f"round.{t - 1}.cost")


def hierarchical(w, data, linkage, **_):
    names, d = matrix(w, data)
    xs = dict(zip(names, points(data.points))) if data.metric else {}
    clusters, centres, heights = [(x,) for x in names], {(x,): xs[x] for x in xs}, []
    apart = {frozenset([(x,), (y,)]): d[x, y] for x, y in d}

    def link(p, q):
        if linkage == "centroid":
            return tools.distance(w, centres[p], centres[q])
        if linkage == "ward":
            square = sum(w((a - b) ** 2) for a, b in zip(centres[p], centres[q]))
            return sqrt(2 * w(w(len(p) * len(q) / len(p + q)) * square))
        rule = {"single": min, "complete": max, "average": mean}[linkage]
        return rule([d[pair] for pair in product(p, q)])

    for t in range(1, data.n):
        new = tuple(x for x in names if x in w.told("round", t, "merge"))
        heights.append(apart[frozenset(each for each in clusters if each[0] in new)])
        w(heights[-1], "round", t, "height")
        others = [each for each in clusters if each[0] not in new]
        if xs:
            centres[new] = w(centroid(map(xs.get, new)), "round", t, "centroid")
        found = w([link(new, each) for each in others], "round", t, "distances")
        apart |= {frozenset([new, each]): x for each, x in zip(others, found)}
        clusters = sorted([*others, new], key=lambda each: names.index(each[0]))
    w(heights, "heights")


def silhouette(w, data, clusters, simplified):
    names, d = matrix(w, data)
    own, values = dict(zip(names, clusters.labels)), []
    members = groups(names, own.get)
    xs = dict(zip(names, points(data.points))) if data.metric else {}
    centres = {c: w(centroid(map(xs.get, rows))) for c, rows in members.items() if xs}

    def apart(x, c):
        if simplified:
            return measured(w, data.metric, xs[x], centres[c])
        return mean([d[x, y] for y in members[c] if y != x])

    for x in names:
        a = b = 1
        if members[own[x]] != [x]:
            a = w(apart(x, own[x]), "a", x)
            b = w(min(apart(x, c) for c in members if c != own[x]), "b", x)
        values.append(w((b - a) / max(a, b), "s", x))
    w(mean(w(values, "values")), "mean")
    w(sum(w((a - b) ** 2) for x in xs for a, b in zip(xs[x], centres[own[x]])), "sse")


def agreement(w, classes, clusters):
    classes, clusters = classes.labels, clusters.labels
    rows, n = list(zip(clusters, classes)), len(classes)
    both, sizes, totals = Counter(rows), Counter(clusters), Counter(classes)
    purities = {i: w(max(both[i, j] for j in totals) / sizes[i]) for i in sizes}
    w(sum(w(sizes[i] / n * purities[i]) for i in sizes), "purity")
    h = w(bits(w, sizes.values()), "entropy", "clusters")
    h += w(bits(w, totals.values()), "entropy", "classes")
    ratios = {(i, j): w(n * both[i, j] / (sizes[i] * totals[j])) for i, j in both}
    mutual = w(sum(w(w(both[c] / n) * w(log2(ratios[c]))) for c in both), "mutual")
    w(mutual / w(h / 2), "nmi")
    w(mean([w(both[i, j] / sizes[i]) for i, j in rows]), "bcubed_precision")
    w(mean([w(both[i, j] / totals[j]) for i, j in rows]), "bcubed_recall")
    pairs = [(x[0] == y[0], x[1] == y[1]) for x, y in combinations(rows, 2)]
    w(mean([a == b for a, b in pairs]), "rand")
    w(mean([a == b for a, b in pairs if a or b]), "jaccard")
    precision = w(mean([b for a, b in pairs if a]), "pair_precision")
    recall = w(mean([a for a, b in pairs if b]), "pair_recall")
    w(2 * w(precision * recall) / (precision + recall), "pair_f1")


def normal(w, x, mu, covariance):
    if len(x) == 1:
        ((v,),) = covariance
        return w(exp(-w((x[0] - mu[0]) ** 2 / (2 * v)))) / w(sqrt(2 * pi * v))
    rows, det = inverse(w, covariance)
    return w(exp(-w(form(w, w(rows), x, mu) / 2))) / w(2 * pi * w(sqrt(det)))


def gmm(w, data, weights, means, covariance, **_):
    """One E-step for one or two attributes, and one M-step for one."""
    rows = []
    for i, x in enumerate(points(data)):
        p = [normal(w, x, mu, c) for mu, c in zip(means, covariance)]
        joint = [w(a * b) for a, b in zip(weights, w(p, "densities", data.row_name(i)))]
        rows.append(w([each / sum(joint) for each in joint], "responsibilities", data.row_name(i)))
    if len(data.names) > 1:
        return
    xs = [x for (x,) in points(data)]
    gammas = list(zip(*rows))
    sizes = w([sum(each) for each in gammas], "sizes")
    w([size / len(xs) for size in sizes], "weights")
    new = w([[dot(w, each, xs) / size] for each, size in zip(gammas, sizes)], "means")
    for j, (each, size, (mu,)) in enumerate(zip(gammas, sizes, new), 1):
        w(dot(w, each, [w((x - mu) ** 2) for x in xs]) / size, "covariances", j)


def knn(w, data, query, leave_one_out, **_):
    if leave_one_out:
        w(w.told("errors") / data.n, "error")
    for i, x in enumerate(points(data.points)) if isinstance(query, dict) else ():
        w(measured(w, data.metric, x, list(query.values())), "distance", data.row_name(i))


def lvq(w, data, prototypes, classes, rate, steps, metric, **_):
    prototypes = list(prototypes)
    for t, (x, label) in enumerate(zip(points(data)[:steps], cells(data.target)), 1):
        w([measured(w, metric, x, each) for each in prototypes], "step", t, "distances")
        j = int(w.told("step", t, "winner")) - 1
        moved = towards(w, prototypes[j], x, rate if classes[j] == label else -rate)
        prototypes[j] = w(moved, "step", t, "w")


STUDENTS = (distance, kmeans, kmedoids, hierarchical, silhouette, agreement, gmm, knn, lvq)
