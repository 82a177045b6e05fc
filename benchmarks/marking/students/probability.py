"""Probability and statistics. The libraries stand in for the printed tables of z and t."""

from fractions import Fraction
from math import comb, sqrt
from statistics import NormalDist, median

from scipy import stats

from benchmarks.marking.students.tools import cells, mean

PHI = NormalDist()


def bayes_rule(w, prior, likelihood, **_):
    joint = w([p * q for p, q in zip(prior, likelihood)], "joint")
    evidence = w(sum(joint), "evidence")
    w([each / evidence for each in joint], "posterior")


def binomial(w, n, k, p):
    def chance(i):
        return comb(n, i) * p**i * (1 - p) ** (n - i)

    w(n * p, "mean")
    w(sqrt(w(n * p * (1 - p), "variance")), "sd")
    pmf, below = w(chance(k), "pmf"), k <= n - k
    tail = sum(w([chance(i) for i in (range(k) if below else range(k + 1, n + 1))], "terms"))
    w(tail + pmf if below else 1 - tail, "cdf")
    w(1 - tail if below else tail + pmf, "at_least")


def normal(w, x, mean, sd, to):
    cdf = w(PHI.cdf(w((x - mean) / sd, "z")), "cdf")
    w(1 - cdf, "upper")
    if to is not None:
        w(abs(w(PHI.cdf(w((to - mean) / sd, "z_to"))) - cdf), "between")


def describe(w, data, **_):
    for column in data.attributes:
        xs, name = cells(column), column.name
        centre = w(mean(xs), "mean", name)
        squares = w(sum(w((x - centre) ** 2) for x in xs), "squares", name)
        w(sqrt(w(squares / len(xs), "variance", name)), "sd", name)
        w(sqrt(w(squares / (len(xs) - 1), "sample_variance", name)), "sample_sd", name)
        w(median(xs), "median", name)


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


STUDENTS = (
    bayes_rule,
    binomial,
    normal,
    describe,
    error_interval,
    compare_errors,
    cross_validation,
)
