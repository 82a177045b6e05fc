"""Decision trees and boosting."""

from itertools import combinations, count, pairwise
from math import log, log2, sqrt
from statistics import NormalDist

from benchmarks.marking.students.page import Page
from benchmarks.marking.students.tools import bits, cases, classes, gini, groups, shares, weighted

_CONFIDENCE = 0.25


def entropy(w, counts):
    w(bits(w, counts[0]), "entropy")
    w(gini(w, counts[0]), "gini")


def _midpoints(rows, a):
    return [(low + high) / 2 for low, high in pairwise(sorted({row[a] for row in rows}))]


def _branches(rows, a, threshold=None):
    return groups(rows, lambda row: row[a] if threshold is None else row[a] <= threshold)


def _compare(w, rows, data, impurity, *node):
    """The gain of each attribute. Rows that lack its value scale the gain down, as in C4.5."""
    whole, gains = w(impurity(w, classes(rows).values()), *node, "impurity"), {}
    for column in data.attributes:
        a = column.name
        known = [row for row in rows if row[a] is not None]
        threshold = w.told(*node, "threshold", a)
        branches = _branches(known, a, threshold)
        if len(branches) < 2 or (column.numeric and threshold is None):
            continue
        parts, lacking = list(branches.values()), len(rows) - len(known)
        each = [
            w(impurity(w, classes(p).values()), *node, "branch", a, v) for v, p in branches.items()
        ]
        left = w(weighted(w, parts, each), *node, "conditional", a)
        before = w(impurity(w, classes(known).values())) if lacking else whole
        info = w(bits(w, [*map(len, parts), lacking]), *node, "split_info", a)
        gains[a] = w(len(known) / len(rows) * (before - left), *node, "gain", a), info
    return gains


def gain(w, data, criterion):
    gains = _compare(w, cases(data), data, gini if criterion == "gini" else bits)
    for a, (gained, info) in gains.items():
        w(gained / info, "ratio", a)


def tree(w, data, criterion, **_):
    gain(w, data, criterion)
    root = w.told("root")
    if not next(column for column in data.attributes if column.name == root).numeric:
        for value, rows in _branches(cases(data), root).items():
            _compare(w, rows, data, gini if criterion == "gini" else bits, "node", root, value)


def _estimate(w, rows):
    """C4.5's upper limit on the errors of a leaf."""
    n, z = len(rows), w(NormalDist().inv_cdf(1 - _CONFIDENCE))
    if not (errors := n - max(classes(rows).values())):
        return n * w(1 - _CONFIDENCE ** (1 / n))
    f = w((errors + 0.5) / n)
    root = w(sqrt(f / n - f * f / n + z * z / (4 * n * n)))
    return n * w((f + z * z / (2 * n) + z * root) / (1 + z * z / n))


def _prune(w, rows, *path):
    leaf, verdict = (
        w(_estimate(w, rows), "prune", *path, "leaf"),
        w.told("prune", *path, "decision"),
    )
    a = w.told("grown.tree", *path) if path else w.told("grown.root")
    if verdict is None or not all(isinstance(row[a], str) for row in rows):
        return leaf
    below = sum(_prune(w, part, *path, a, v) for v, part in _branches(rows, a).items())
    subtree = w(below, "prune", *path, "subtree")
    return leaf if verdict == "leaf" else subtree


def c45(w, data, **_):
    rows, net = cases(data), []
    for a, (gained, info) in _compare(w, rows, data, bits).items():
        if w.told("threshold", a) is not None:
            known = [row for row in rows if row[a] is not None]
            sides = [_branches(known, a, cut).values() for cut in _midpoints(known, a)]
            offered = sum(min(map(len, each)) >= 2 for each in sides)
            gained = w(gained - w(log2(offered) / len(rows)), "net_gain", a)
        w(gained / info, "ratio", a)
        net.append(gained)
    w(sum(net) / len(net), "mean_gain")
    _prune(w, rows)


def _binary(w, data, cuts, score, best, name):
    """Scores each split of the root in two. `cuts` gives a numeric attribute's left sides."""
    rows, found = cases(data), {}
    for column in data.attributes:
        a, (first, *rest) = column.name, column.labels
        subsets = ([first, *more] for k in range(len(rest)) for more in combinations(rest, k))
        lefts = (
            {f"{float(cut):g}": [row for row in rows if row[a] < cut] for cut in cuts(rows, a)}
            if column.numeric
            else {",".join(group): [row for row in rows if row[a] in group] for group in subsets}
        )
        for label, left in lefts.items():
            parts = [left, [row for row in rows if row not in left]]
            w(score(w, parts), "split", a, label)
            found[f"split.{a}.{label}"] = score(Page(), parts)
    w.repeat(name, best(found, key=found.get))


def cart(w, data, share, **_):
    def phi(w, parts):
        p_left, p_right = shares(w, [len(part) for part in parts])
        left, right = (
            [
                w(classes(p)[c] / (len(p) if share == "child" else data.n))
                for c in classes(cases(data))
            ]
            for p in parts
        )
        return w(2 * p_left * p_right) * sum(abs(p - q) for p, q in zip(left, right))

    _binary(w, data, lambda rows, a: sorted({row[a] for row in rows})[1:], phi, max, "phi")


def sprint(w, data, **_):
    def index(w, parts):
        return weighted(w, parts, [w(gini(w, classes(part).values())) for part in parts])

    _binary(w, data, _midpoints, index, min, "gini")


def boost(w, data, **_):
    rows = cases(data)
    weights = [w(1 / data.n)] * data.n
    for t in count(1):
        if (a := w.told("round", t, "stump")) is None:
            break
        cut = w.told("round", t, "threshold")
        values = next(column.labels for column in data.attributes if column.name == a)
        leaves = [values.index(row[a]) if cut is None else row[a] > cut for row in rows]
        missed = [w.told("round", t, "leaf", j + 1) != row[None] for j, row in zip(leaves, rows)]
        error = w(sum(x for x, wrong in zip(weights, missed) if wrong), "round", t, "error")
        w(log(w((1 - error) / error)) / 2, "round", t, "alpha")
        new = {}
        for x, wrong in dict.fromkeys(zip(weights, missed)):
            name = "wrong" if wrong else "right"
            new[x, wrong] = w(x / (2 * (error if wrong else 1 - error)), "round", t, name)
        weights = [new[pair] for pair in zip(weights, missed)]


STUDENTS = (entropy, gain, tree, c45, cart, sprint, boost)
