"""Genetic algorithms, and the degrees of a network."""

from collections import Counter
from math import log, log10

from benchmarks.marking.students.tools import dot, mean
from dmtutor.core.parsing import evaluate


def _fitness(fitness, strings):
    """The product only reads the exercise's own formula here."""
    return [evaluate(fitness.tree, {"x": int(s, 2), "ones": s.count("1")}) for s in strings]


def genetic(w, strings, fitness, **_):
    values = _fitness(fitness, strings[0])
    w([f / sum(values) for f in values], "selection")
    w(mean(_fitness(fitness, w.told("population"))), "new_mean")


def schema(w, pattern, population, fitness, pc, pm):
    fixed = [i for i, bit in enumerate(pattern) if bit != "*"]
    crossover = w(1 - pc * w((fixed[-1] - fixed[0]) / (len(pattern) - 1)), "crossover")
    mutation = w((1 - pm) ** len(fixed), "mutation")
    members = [s for s in population if all(s[i] == pattern[i] for i in fixed)]
    own = w(mean(_fitness(fitness, members)), "schema_mean")
    ratio = w(own / w(mean(_fitness(fitness, population)), "mean"))
    w(len(members) * ratio * crossover * mutation, "bound")


def network(w, edges, **_):
    degrees = list(Counter(node for link in edges.pairs() for node in link).values())
    w(mean(degrees), "mean")
    w(max(degrees) / sum(degrees), "chance")
    ks = sorted(set(degrees))
    w(1 + len(degrees) / sum(w(log(k / (ks[0] - 0.5))) for k in degrees), "exponent_approx")
    shares = w([degrees.count(k) / len(degrees) for k in ks], "distribution")
    xs, ys = w([log10(k) for k in ks], "log_k"), w([log10(p) for p in shares], "log_p")
    x_mean, y_mean = w(mean(xs)), w(mean(ys))
    xs, ys = [x - x_mean for x in xs], [y - y_mean for y in ys]
    w(-dot(w, xs, ys) / dot(w, xs, xs), "exponent")


STUDENTS = (genetic, schema, network)
