"""Scaling, imputation, discretization, grouping of values and attribute selection."""

from itertools import count, groupby, pairwise
from math import log2, sqrt
from statistics import median

from benchmarks.marking.students.dependence import statistic
from benchmarks.marking.students.tools import (
    bits,
    cases,
    cells,
    classes,
    entropy_within,
    groups,
    mean,
)


def scale(w, data, query, by, to):
    for column in data.attributes:
        a, xs, (low, high) = column.name, cells(column), to or (0, 1)
        if by == "decimal":
            centre, spread = 0, 10 ** w.told("power", a)
        elif by == "range":
            centre, spread = min(xs), w(max(xs) - min(xs), "range", a)
        elif by == "mad":
            centre = w(mean(xs), "mean", a)
            spread = w(mean([w(abs(x - centre)) for x in xs]), "mad", a)
        else:
            centre = w(mean(xs), "mean", a)
            spread = w(sqrt(w(sum(w((x - centre) ** 2) for x in xs) / (len(xs) - 1))), "sd", a)
        shares = [(x - centre) / spread for x in ([*xs, query[a]] if query else xs)]
        scaled = [low + (high - low) * w(x) for x in shares] if to else shares
        w(scaled[: len(xs)], "scaled", a)
        if query:
            w(scaled[-1], "query", a)


def impute(w, data, by):
    for column in data.attributes:
        a, xs = column.name, cells(column)
        if column.numeric and by == "class":
            known = [row for row in cases(data) if row[a] is not None]
            for c, rows in groups(known, lambda row: row[None]).items():
                w(mean([row[a] for row in rows]), "filled", a, c)
        elif column.numeric:
            w((median if by == "median" else mean)([x for x in xs if x is not None]), "filled", a)


def _against_priors(w, data, rows):
    """KEX's χ² of each value. Gives the test, for other sets of rows."""
    labels = data.target.labels
    priors = w([classes(rows)[c] / len(rows) for c in map(type(rows[0][None]), labels)], "priors")

    def test(part):
        observed = [classes(part)[c] for c in map(type(rows[0][None]), labels)]
        expected = w([len(part) * p for p in priors])
        return sum(w((o - e) ** 2 / e) for o, e in zip(observed, expected))

    for value, part in groups(rows, lambda row: row[data.names[0]]).items():
        w(test(part), "chi2", value)
    return test


def group(w, data, **_):
    _against_priors(w, data, cases(data))


def select(w, data, **_):
    if not hasattr(data, "attributes"):  # a table of errors leaves nothing to round
        return
    rows = cases(data)
    if selected := w.told("selected"):
        alike = groups(rows, lambda row: tuple(row[a] for a in selected)).values()
        w(sum(max(classes(part).values()) for part in alike) / len(rows), "accuracy")
    for a in data.names:
        parts = list(groups(rows, lambda row, a=a: row[a]).values())
        w(statistic(w, [[classes(part)[c] for c in classes(rows)] for part in parts]), "chi2", a)
        w(entropy_within(w, parts), "entropy", a)


def _halves(rows, a, cut):
    return [row for row in rows if row[a] <= cut], [row for row in rows if row[a] > cut]


def _fayyad_irani(w, rows, parts):
    h = w(bits(w, classes(rows).values()), "test.1.entropy")
    hs = [w(bits(w, classes(part).values())) for part in parts]
    left = sum(w(len(part) / len(rows) * x) for part, x in zip(parts, hs))
    w(h - w(left, "test.1.conditional"), "test.1.gain")
    k, within = len(classes(rows)), sum(len(classes(part)) * x for part, x in zip(parts, hs))
    delta = w(w(log2(3**k - 2)) - (k * h - within), "test.1.delta")
    w((w(log2(len(rows) - 1)) + delta) / len(rows), "test.1.threshold")


def _lee_shin(w, rows, a):
    def hellinger(*parts):
        p, q = ([w(sqrt(w(classes(part)[c] / len(part)))) for c in classes(rows)] for part in parts)
        return sqrt(sum((x - y) ** 2 for x, y in zip(p, q)))

    parts = [part for _, part in sorted(groups(rows, lambda row: row[a]).items())]
    for t in count(1):
        w([hellinger(*pair) for pair in pairwise(parts)], "distances", t)
        if (cut := w.told("removed", t)) is None:
            break
        i = sum(part[0][a] < cut for part in parts)
        parts[i - 1 : i + 1] = [parts[i - 1] + parts[i]]


def _smooth(w, xs, size, way):
    for i, start in enumerate(range(0, len(xs), size), 1):
        own = xs[start : start + size]
        nearer = [own[0] if x - own[0] <= own[-1] - x else own[-1] for x in own]
        w({"means": mean(own), "medians": median(own), "boundaries": nearer}[way], "smoothed", i)


def _kex(w, data, rows, by, at):
    a, test = data.names[0], _against_priors(w, data, rows)
    labelled = zip(w.told("labels"), sorted({row[a] for row in rows}))
    runs = []
    for label, run in groupby(labelled, lambda pair: pair[0]):
        values = [x for _, x in run]
        if len(runs) > 1 and runs[-1][0] == "?" and runs[-2][0] == label:
            values = runs.pop(-2)[1] + runs.pop()[1] + values
        runs.append((label, values))
    cores = [values for label, values in runs if label != "?"]
    if by == "fuzzy":
        slopes = w([[left[-1], right[0]] for left, right in pairwise(cores)], "slopes")
        for i, (low, high) in enumerate(slopes, 1):
            if at is not None and low < at < high:
                w(1 - w((high - at) / (high - low), "membership", i), "membership", i + 1)
    elif i := next((i for i in range(1, len(runs) - 1) if runs[i][0] == "?"), None):
        # An undecided run at the start has joined its one neighbour.
        start = 0 if i == 2 and runs[0][0] == "?" else i - 1
        for side, own in (("left", runs[start : i + 1]), ("right", runs[i : i + 2])):
            w(test([row for row in rows if any(row[a] in xs for _, xs in own)]), "join.1", side)


def discretize(w, data, by, intervals, at, smooth, bin_size, **_):
    a, xs = data.names[0], data.attributes[0].numbers.tolist()
    if by == "depth":
        if smooth:
            _smooth(w, sorted(xs), bin_size, smooth)
        return
    if by in ("width", "frequency"):
        k = intervals or 3
        w(len(xs) / k, "size")
        if by == "width":
            width = w((max(xs) - min(xs)) / k, "width")
            w([min(xs) + i * width for i in range(1, k)], "cuts")
        return
    rows = cases(data)
    if by == "entropy":
        h = w(bits(w, classes(rows).values()), "impurity")
        cuts = []
        while (cut := w.told("cut", t := len(cuts) + 1)) is not None:
            cuts.append(cut)
            parts = groups(rows, lambda row: sum(row[a] > each for each in cuts)).values()
            left = w(entropy_within(w, parts), "conditional", t)
            w(h - left, "gain", t)
            h = left
    elif by == "fayyad-irani":
        _fayyad_irani(w, rows, _halves(rows, a, w.told("test.1.cut")))
    elif by == "lee-shin":
        _lee_shin(w, rows, a)
    else:
        _kex(w, data, rows, by, at)


STUDENTS = (scale, impute, group, select, discretize)
