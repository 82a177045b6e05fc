"""Reading a table, and the small calculations that several topics need."""

from collections import Counter
from math import log2, sqrt


def cells(column):
    return [column.cell(i) for i in range(len(column))]


def points(data):
    return list(zip(*map(cells, data.attributes)))


def cases(data):
    """Each row as its attributes by name, with the class under None."""
    columns = {each.name: cells(each) for each in data.attributes} | {None: cells(data.target)}
    return [dict(zip(columns, row)) for row in zip(*columns.values())]


def classes(rows):
    return Counter(row[None] for row in rows)


def groups(rows, key):
    found = {}
    for row in rows:
        found.setdefault(key(row), []).append(row)
    return found


def mean(xs):
    return sum(xs) / len(xs)


def dot(w, u, v):
    return sum(w(a * b) for a, b in zip(u, v))


def distance(w, u, v):
    return sqrt(sum(w((a - b) ** 2) for a, b in zip(u, v)))


def towards(w, start, goal, rate):
    return [a + w(rate * (b - a)) for a, b in zip(start, goal)]


def eliminated(w, rows):
    """The unknowns of linear equations, by Gauss's elimination. A row ends in its right side."""
    if not rows:
        return []
    first, *rest = sorted(rows, key=lambda row: -abs(row[0]))
    pivot = w([x / first[0] for x in first[1:]])
    later = eliminated(w, [w([x - row[0] * p for x, p in zip(row[1:], pivot)]) for row in rest])
    return [w(pivot[-1] - dot(w, pivot, later)), *later]


def shares(w, counts):
    return w([count / sum(counts) for count in counts])


def bits(w, counts):
    return -sum(w(p * log2(p)) for p in shares(w, counts) if p)


def gini(w, counts):
    return 1 - sum(w(p * p) for p in shares(w, counts))


def weighted(w, parts, values):
    """The mean of the parts' values, by the parts' sizes."""
    n = sum(map(len, parts))
    return sum(w(len(part) / n * value) for part, value in zip(parts, values))


def entropy_within(w, parts):
    return weighted(w, parts, [w(bits(w, classes(part).values())) for part in parts])
