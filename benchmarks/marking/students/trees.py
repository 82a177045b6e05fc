"""Decision trees and ensembles. SciPy stands in for the printed table of χ²."""

from itertools import combinations, count, pairwise
from math import comb, log, log2, log10, sqrt
from statistics import NormalDist

from scipy import stats

from benchmarks.marking.students.page import Page
from benchmarks.marking.students.tools import (
    bits,
    cases,
    classes,
    entropy_within,
    gini,
    groups,
    shares,
    weighted,
)

_CONFIDENCE = 0.25


def _entropy(base):
    logarithm = {"ln": log, "log10": log10}.get(base)

    def in_base(w, counts):
        return -sum(w(p * w(logarithm(p))) for p in shares(w, [n for n in counts if n]) if p)

    return in_base if logarithm else bits


def _error(w, counts):
    return 1 - w(max(counts) / sum(counts))


def _impurity(criterion, base):
    return {"gini": gini, "error": _error}.get(criterion, _entropy(base))


def entropy(w, counts, base):
    numbers = [int(n) for n in " ".join(counts).split()]
    w(_entropy(base)(w, numbers), "entropy")
    w(gini(w, numbers), "gini")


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
        if group := w.told(*node, "group", a):
            branches = groups(known, lambda row, a=a, group=group: row[a] in group)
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


def gain(w, data, criterion, base, counts=None, **_):
    rows = cases(data or counts)
    if counts:
        rows = [row for row, n in zip(rows, counts.weights) for _ in range(int(n))]
    gains = _compare(w, rows, data or counts, _impurity(criterion, base))
    for a, (gained, info) in gains.items():
        w(gained / info, "ratio", a)


def tree(w, data, criterion, base, **_):
    gain(w, data, criterion, base)
    root = w.told("root")
    if not next(column for column in data.attributes if column.name == root).numeric:
        for value, rows in _branches(cases(data), root).items():
            _compare(w, rows, data, _impurity(criterion, base), "node", root, value)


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


def c45(w, data, rules, **_):
    rows, net = cases(data), []
    if rules == "plain":  # each attribute is judged on the rows that have its value
        for a in data.names:
            known = [row for row in rows if row[a] is not None]
            parts = _branches(known, a, w.told("threshold", a)).values()
            gained = w(w(bits(w, classes(known).values())) - w(entropy_within(w, parts)))
            w(gained / w(bits(w, list(map(len, parts)))), "ratio", a)
        return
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


def cost_complexity(w, tree):
    n, cut = sum(tree.counts), set()

    def leaves(node):
        is_leaf = not node.children or node.name in cut
        return [node] if is_leaf else [leaf for child in node.children for leaf in leaves(child)]

    def tests(node):
        is_leaf = leaves(node) == [node]
        return [] if is_leaf else [node, *(t for child in node.children for t in tests(child))]

    def risk(w, node):
        """Breiman's R(t) = r(t)·p(t)."""
        size = sum(node.counts)
        return w(w(1 - max(node.counts) / size) * w(size / n))

    def link(w, t):
        return (risk(w, t) - sum(risk(w, leaf) for leaf in leaves(t))) / (len(leaves(t)) - 1)

    for r in count(1):
        if not (inner := tests(tree)):
            break
        exact = {t.name: round(link(Page(), t), 9) for t in inner}
        g = [w(link(w, t), "round", r, "g", t.name) for t in inner]
        w.repeat(f"round.{r}.alpha", f"round.{r}.g.{inner[g.index(min(g))].name}")
        cut.update(name for name, x in exact.items() if x == min(exact.values()))


def prune(w, data, **_):
    """Each rule's conditions are read off the names of its steps."""
    rows = cases(data)

    def covered(conditions):
        tests = [each.split(" = ") for each in conditions]
        return [row for row in rows if all(str(row[a]) == v for a, v in tests)]

    def estimate(conditions, label):
        n = len(part := covered(conditions))
        p = w(classes(part)[label] / n)
        return p - w(1.96 * w(sqrt(w(p * (1 - p) / n))))

    for i in count(1):
        if not (conditions := w.names_under("rule", i, 1, "without")):
            break
        ((label, _),) = classes(covered(conditions)).most_common(1)
        w(estimate(conditions, label), "rule", i, "estimate")
        for t in count(1):
            if not (conditions := w.names_under("rule", i, t, "without")):
                break
            for each in conditions:
                shorter = [other for other in conditions if other != each]
                w(estimate(shorter, label), "rule", i, t, "without", each)


def forest(w, **_):
    if (wrong := w.told("oob_errors")) is not None:
        w(wrong / len(w.names_under("oob_vote")), "oob_error")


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


def _boost_round(w, t, weights, missed):
    error = w(sum(x for x, wrong in zip(weights, missed) if wrong), "round", t, "error")
    w(log(w((1 - error) / error)) / 2, "round", t, "alpha")
    new = {}
    for x, wrong in dict.fromkeys(zip(weights, missed)):
        name, value = "wrong" if wrong else "right", x / (2 * (error if wrong else 1 - error))
        new[x, wrong] = w(value, "round", t, name)
        w.repeat(f"round.{t}.{name}_weight", f"round.{t}.{name}")
    return [new[pair] for pair in zip(weights, missed)]


def boost(w, data, n, wrong, actual, predicted, **_):
    if data:
        _boost_stumps(w, data)
        return
    rounds = [[a != b for a, b in zip(actual, row)] for row in predicted or ()]
    rounds = rounds or [[i < wrong for i in range(n)]]
    weights = [1 / len(rounds[0])] * len(rounds[0])
    for t, missed in enumerate(rounds, 1):
        weights = _boost_round(w, t, weights, missed)


def _boost_stumps(w, data):
    rows = cases(data)
    weights = [w(1 / data.n)] * data.n
    for t in count(1):
        if (a := w.told("round", t, "stump")) is None:
            break
        cut = w.told("round", t, "threshold")
        values = next(column.labels for column in data.attributes if column.name == a)
        leaves = [values.index(row[a]) if cut is None else row[a] > cut for row in rows]
        missed = [w.told("round", t, "leaf", j + 1) != row[None] for j, row in zip(leaves, rows)]
        weights = _boost_round(w, t, weights, missed)


def ensemble(w, size, error, n, variance, correlation):
    if error is not None:
        e = float(error)
        terms = [w(comb(size, i) * e**i * (1 - e) ** (size - i)) for i in range(size + 1)]
        tie = 0 if size % 2 else terms[size // 2] / 2
        w(sum(terms[size // 2 + 1 :]) + tie, "majority_error")
    if n:
        w(1 - w(w(1 - 1 / n) ** n, "out_of_bag"), "in_sample")
    if variance is not None:
        w(w(correlation * variance) + w((1 - correlation) * variance / size), "variance")


def _chi_square(w, parts):
    totals, n = classes([row for part in parts for row in part]), sum(map(len, parts))
    cells = [(classes(p)[c], w(len(p) * total / n)) for p in parts for c, total in totals.items()]
    return sum(w((a - e) ** 2 / e) for a, e in cells)


def chaid(w, data, **_):
    rows = cases(data)
    for a in data.names:
        parts = _branches(rows, a)
        w(_chi_square(w, list(parts.values())), "grouping", a, len(parts), "statistic")
        for u, v in combinations(parts, 2):
            w(_chi_square(w, [parts[u], parts[v]]), "pair", a, 1, f"{u},{v}")
        kept = [[row for v in group for row in parts[v]] for group in w.told("groups", a)]
        statistic = w(_chi_square(w, kept), "statistic", a)
        p = stats.chi2.sf(statistic, (len(kept) - 1) * (len(classes(rows)) - 1))
        ways = w.told("ways", a)
        w(min(1, ways * w(p)) if ways else p, "p", a)
        if merged := w.told("merge", a, 1):
            apart = groups(rows, lambda row, a=a, own=merged: row[a] in own or row[a])
            w(_chi_square(w, list(apart.values())), "grouping", a, len(apart), "statistic")


STUDENTS = (
    entropy,
    gain,
    tree,
    c45,
    cost_complexity,
    prune,
    forest,
    cart,
    sprint,
    boost,
    ensemble,
    chaid,
)
