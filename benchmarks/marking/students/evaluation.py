"""Evaluating classifiers. The libraries stand in for the printed tables of z and t."""

from fractions import Fraction
from itertools import accumulate, pairwise
from math import sqrt
from statistics import NormalDist

from scipy import stats

from benchmarks.marking.students.tools import dot, mean

PHI = NormalDist()


def _interval(w, centre, sd, critical):
    margin = w(w(critical, "critical") * sd, "margin")
    w(centre - margin, "low")
    w(centre + margin, "high")


def error_interval(w, errors, n, level):
    e = w(errors / n, "error")
    _interval(w, e, w(sqrt(e * (1 - e) / n), "sd"), PHI.inv_cdf((1 + level) / 2))


def compare_errors(w, errors1, n1, errors2, n2, level):
    a, b = w(errors1 / n1, "error1"), w(errors2 / n2, "error2")
    d, sd = w(a - b, "difference"), w(sqrt(a * (1 - a) / n1 + b * (1 - b) / n2), "sd")
    _interval(w, d, sd, PHI.inv_cdf((1 + level) / 2))
    w(PHI.cdf(abs(w(d / sd, "z"))), "confidence")


def cross_validation(w, scores, versus, level):
    xs = [Fraction(word) for word in " ".join(scores).split()]
    if versus:
        xs = w([a - b for a, b in zip(xs, versus)], "differences")
    k, centre = len(xs), w(mean(xs), "mean")
    sd = w(sqrt(sum((x - centre) ** 2 for x in xs) / (k * (k - 1))), "sd")
    _interval(w, centre, sd, stats.t.ppf(float(1 + level) / 2, k - 1))


def confusion(w, counts, costs):
    rows, n, scores = counts.cells, counts.n, []
    accuracy = w(Fraction(sum(row[i] for i, row in enumerate(rows)), n), "accuracy")
    w(1 - accuracy, "error")
    if costs:
        cost = w(sum(dot(w, *pair) for pair in zip(rows, costs)), "cost")
        w(cost / n, "mean_cost")
    for i, name in enumerate(counts.row_names):
        tp, actual, predicted = rows[i][i], sum(rows[i]), sum(row[i] for row in rows)
        recall = w(Fraction(tp, actual), "recall", name)
        w(1 - w(Fraction(predicted - tp, n - actual)), "specificity", name)
        precision = predicted and w(Fraction(tp, predicted), "precision", name)
        scores.append(w(tp and w(2 * precision * recall) / (precision + recall), "f1", name))
    w(mean(scores), "macro_f1")
    margins = zip(counts.row_totals, counts.column_totals)
    chance = w(sum(w(Fraction(a, n)) * w(Fraction(b, n)) for a, b in margins), "chance")
    w((accuracy - chance) / (1 - chance), "kappa")


def roc(w, data, threshold):
    cases = list(zip(data.scores.tolist(), data.is_positive.tolist()))
    sides = [[score for score, y in cases if y == side] for side in (False, True)]
    thresholds = [2, *sorted({score for score, _ in cases}, reverse=True)]
    rates = [[Fraction(sum(s >= t for s in side), len(side)) for side in sides] for t in thresholds]
    points = w(rates, "points")
    w(sum(w((c - a) * (b + d) / 2) for (a, b), (c, d) in pairwise(points)), "auc")
    reached = [[y for score, y in cases if score >= t] for t in thresholds[1:]]
    rises = [d - b for (_, b), (_, d) in pairwise(points)]
    w(dot(w, rises, w([mean(ys) for ys in reached])), "average_precision")
    for name, side in zip(("fpr", "tpr"), sides) if threshold is not None else ():
        w(mean([s >= float(threshold) for s in side]), name)


def lift(w, hits, n, cost, profit, **_):
    found = list(accumulate(hits or w.told("hits")))
    gains = w([Fraction(h, found[-1]) for h in found], "cumulative")
    contacted = [b / len(found) for b in range(1, len(found) + 1)]
    w([gain / w(share) for gain, share in zip(gains, contacted)], "lift")
    if profit is not None:
        w([profit * h - cost * n * share for h, share in zip(found, contacted)], "net")


STUDENTS = (error_interval, compare_errors, cross_validation, confusion, roc, lift)
