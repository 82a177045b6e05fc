"""The groups of an attribute's values, with their class counts and their χ² test."""

import math
from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np

from dmtutor.core import budget
from dmtutor.core.catalogue import Catalogue
from dmtutor.core.compare import SMALLEST_FLOAT
from dmtutor.core.dataset import Dataset
from dmtutor.core.errors import InputError
from dmtutor.core.formula import Expr, choose, factorial, known, named, number, total_over, var
from dmtutor.core.numbers import Number
from dmtutor.core.text import ItemSet
from dmtutor.kernels.counts import without_unused_labels
from dmtutor.kernels.distributions import chi2_log_tail, chi2_tail
from dmtutor.methods.common.chi_square import expected_count, pearson_term
from dmtutor.methods.common.class_counts import occurring, tally

words = Catalogue(__file__)

Table = tuple[tuple[int, ...], ...]
"""Counts by group and class."""

MOST_VALUES = 60
"""The pairs that are compared grow with the cube of this."""


class Grouping(NamedTuple):
    attribute: str
    values: tuple[str, ...]
    classes: tuple[str, ...]
    ordered: bool
    groups: tuple[tuple[int, ...], ...]
    """Places in `values`."""
    counts: Table

    @property
    def sets(self) -> list[ItemSet]:
        return [self.union(i) for i in range(len(self.groups))]

    def union(self, *groups: int) -> ItemSet:
        return ItemSet(self.values[v] for v in sorted(v for i in groups for v in self.groups[i]))

    def name(self, i: int) -> str:
        values = self.union(i)
        return values[0] if len(values) == 1 else str(values)

    def merged(self, i: int, j: int) -> "Grouping":
        """Group j, which is the later one, joins group i."""
        groups, counts = list(self.groups), list(self.counts)
        groups[i] += groups.pop(j)
        counts[i] = tuple(map(sum, zip(counts[i], counts.pop(j), strict=True)))
        return self._replace(groups=tuple(groups), counts=tuple(counts))

    def ways(self, c: int) -> Expr:
        """In how many ways c values form this many groups: Stirling's number, unless ordered."""
        values, g = var("c", c), var("g", size := len(self.groups))
        if self.ordered:
            return choose(values - 1, g - 1)

        def term(i: int) -> Expr:
            j = var("j", i)
            return number(-1) ** j * choose(g, j) * (g - j) ** values

        formula = total_over(size, term) / factorial(g)
        return known(formula, int(formula.value()))


class Tested(NamedTuple):
    grouping: Grouping
    statistic: Number
    df: int
    p: Number
    log_p: float
    """Groupings are compared by this, since on a large table every p-value may be 0 as a float."""
    is_corrected: bool = False

    @classmethod
    def of(cls, grouping: Grouping, statistic: Number, df: int) -> "Tested":
        return cls(grouping, statistic, df, chi2_tail(statistic, df), chi2_log_tail(statistic, df))

    @property
    def is_tiny(self) -> bool:
        return self.p < SMALLEST_FLOAT

    def with_p(self, p: Number) -> "Tested":
        """A student's own p-value takes the place of the true one."""
        return self if p == self.p else self._replace(p=p, log_p=math.log(max(p, SMALLEST_FLOAT)))

    def times(self, b: int) -> "Tested":
        log_p = min(0.0, self.log_p + math.log(max(b, 1)))
        return self._replace(p=min(1, b * self.p), log_p=log_p, is_corrected=True)


def groupings_of(data: Dataset) -> list[Grouping]:
    """A group for each value that occurs, for each attribute that varies."""
    target, found = occurring(data.target), []
    if len(target.labels) < 2:
        raise InputError(words("errors.one-class", c=target.name))
    for attribute in data.attributes:
        column = without_unused_labels(attribute)
        if (size := len(column.labels)) > MOST_VALUES:
            raise InputError(words("errors.many-values", a=column.name, n=size, most=MOST_VALUES))
        if size > 1:
            groups = tuple((v,) for v in range(size))
            counts = tuple(map(tuple, tally(column.codes, size, target).tolist()))
            names = (column.name, column.labels, target.labels)
            found.append(Grouping(*names, attribute.numeric, groups, counts))
    if not found:
        raise InputError(words("errors.nothing-varies"))
    return found


def chi_square(table: Table, term: Callable[[Expr, Expr], Expr] = pearson_term) -> Expr:
    """Σ (a − e)²/e over the cells. A class that no row of the table has is left out."""
    columns = [column for column in zip(*table, strict=True) if any(column)]
    r, s, n = list(map(sum, table)), list(map(sum, columns)), var("n", sum(map(sum, table)))

    def cell(place: int) -> Expr:
        i, j = divmod(place, len(s))
        return term(var("a_ij", columns[j][i]), var("e_ij", expected_count(r[i], s[j], n).value()))

    size = len(r) * len(s)
    return total_over(size, cell, None if size <= budget.PAGE else bulk_chi_square(table, term))


def bulk_chi_square(table: Table, term: Callable[[Expr, Expr], Expr] = pearson_term) -> float:
    """The same sum, for all cells at once."""
    a: Any = np.array(table, float)
    e = expected_count(a.sum(axis=1, keepdims=True), a.sum(axis=0), var("n", a.sum()))
    return float(term(var("a_ij", a), named("e_ij", e)).value().sum())
