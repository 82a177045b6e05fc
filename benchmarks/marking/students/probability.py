"""Probability and statistics. The libraries stand in for the printed tables of z and t."""

from math import ceil, comb, sqrt
from statistics import NormalDist, median, quantiles

from benchmarks.marking.students.tools import cells, mean

PHI = NormalDist()


def bayes_rule(w, prior, likelihood, joint, observed, **_):
    if joint:
        joint = w([sum(row[j - 1] for j in observed) for row in joint], "joint")
    else:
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


def quartiles(w, data, rule):
    xs = sorted(cells(data.attributes[0]))
    half, quarter = len(xs) // 2, len(xs) / 4
    if rule == "interpolate":
        q1, _, q3 = quantiles(xs, method="inclusive")
    elif rule == "halves":
        q1, q3 = median(xs[:half]), median(xs[-half:])
    else:
        q1, q3 = (mean([ys[ceil(quarter) - 1], ys[int(quarter)]]) for ys in (xs, xs[::-1]))
    w(median(xs), "median")
    q1, q3 = w(q1, "q1"), w(q3, "q3")
    reach = w(1.5 * w(q3 - q1, "iqr"))
    low, high = w(q1 - reach, "lower_fence"), w(q3 + reach, "upper_fence")
    inside = [x for x in xs if low <= x <= high]
    w([inside[0], inside[-1]], "whiskers")


STUDENTS = (bayes_rule, binomial, normal, describe, quartiles)
