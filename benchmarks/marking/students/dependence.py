"""Contingency tables and their tests. SciPy stands in for the printed table of χ²."""

from itertools import product
from math import comb, factorial, prod

from scipy import stats


def _margins(table):
    return [sum(row) for row in table], [sum(col) for col in zip(*table)], sum(map(sum, table))


def contingency(w, counts):
    rows, columns, n = _margins(counts.cells)
    w([[count / n for count in row] for row in counts.cells], "frequencies")
    rows, columns = w([r / n for r in rows], "row_shares"), [c / n for c in columns]
    columns = w(columns, "column_shares")
    w([[r * c for c in columns] for r in rows], "product")


def statistic(w, table, correction=0):
    rows, columns, n = _margins(table)
    expected = w([[r * c / n for c in columns] for r in rows], "expected")
    terms = [
        [max(0, abs(o - e) - correction) ** 2 / e for o, e in zip(*pair)]
        for pair in zip(table, expected)
    ]
    return sum(map(sum, w(terms, "terms")))


def chi2(w, counts, alpha, yates):
    x = w(statistic(w, counts.cells, 0.5 if yates else 0), "statistic")
    df = (len(counts.cells) - 1) * (len(counts.cells[0]) - 1)
    w(stats.chi2.isf(float(alpha), df), "critical")
    w(stats.chi2.sf(x, df), "p")


def _tables(rows, columns):
    """All with these margins."""
    if len(rows) == 1:
        yield [columns]
        return
    for first in product(*(range(min(c, rows[0]) + 1) for c in columns)):
        if sum(first) == rows[0]:
            left = [c - x for c, x in zip(columns, first)]
            yield from ([first, *rest] for rest in _tables(rows[1:], left))


def _any_size(w, table):
    rows, columns, n = _margins(table)

    def chance(cells):
        below = prod(factorial(x) for row in cells for x in row)
        return prod(map(factorial, rows + columns)) / (factorial(n) * below)

    w(observed := chance(table), "p_table")
    w(sum(w(p) for p in map(chance, _tables(rows, columns)) if p <= observed), "p_two_sided")


def fisher(w, counts, **_):
    if len(counts.cells) * len(counts.cells[0]) > 4:
        _any_size(w, counts.cells)
        return
    (top, bottom), (left, _), n = _margins(counts.cells)
    a, possible = counts.cells[0][0], range(max(0, left - bottom), min(top, left) + 1)
    ways = {k: comb(top, k) * comb(bottom, left - k) for k in possible}
    p = {k: w(ways[k] / comb(n, left), "p_table" if k == a else f"table.{k}") for k in ways}
    w(top * left / n, "expected")
    less, greater = sum(p[k] for k in p if k <= a), sum(p[k] for k in p if k >= a)
    w(less, "p_less")
    w(greater, "p_greater")
    w(less if a * n < top * left else greater, "p_one_sided")
    w(sum(p[k] for k in p if ways[k] <= ways[a]), "p_two_sided")


STUDENTS = (contingency, chi2, fisher)
