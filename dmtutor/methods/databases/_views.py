# mypy: ignore-errors
# OLD
"""A view of a cube: the measure aggregated over the cells of some levels."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from dmtutor.answers.number import COUNT, REAL, WHOLE
from dmtutor.core.dataset import Dataset, Ints
from dmtutor.core.formula import Expr, cells, maximum, minimum, total, var
from dmtutor.core.numbers import Vector, as_written
from dmtutor.core.steps import Mistake, Quantity
from dmtutor.core.text import Text, plain
from dmtutor.core.work import Work
from dmtutor.methods.databases import _facts

_WORDS = {"sum": "total", "mean": "mean", "min": "minimum", "max": "maximum"}
AGGREGATES = (*_WORDS, "count")
_MOST_ACROSS = 8

CELLS = Quantity(
    "cell",
    "What is {what}{within}, {cells}?",
    "Gather the rows that fall in each cell, whatever they hold in the other dimensions.",
    rule="A cell holds {what} over its rows. A roll-up can combine the cells that it merges.",
)
COUNTED = Mistake(
    "rows-counted",
    "counting the rows of a cell",
    "A cell aggregates the measure of its rows.",
)
MEAN_OF_MEANS = Mistake(
    "mean-of-means",
    "averaging the means of the cells without weights",
    "Weight each mean by the number of rows behind it.",
)


class Facts(NamedTuple):
    data: Dataset
    rows: Ints
    """Those in the slice."""
    aggregate: str
    within: Text | str
    """The slice, in words that follow a noun."""

    @property
    def what(self) -> str:
        if self.aggregate == "count":
            return "the number of rows"
        return f"the {_WORDS[self.aggregate]} of {self.data.target.name}"


class View(NamedTuple):
    levels: Sequence[str]
    firsts: Ints
    sizes: Ints
    values: Vector


def _of_rows(aggregate: str, values: Sequence[Any]) -> Expr:
    terms = [var("x", 1 if aggregate == "count" else value) for value in values]
    if aggregate == "mean":
        return total(terms) / var("n", len(terms))
    return {"min": minimum, "max": maximum}.get(aggregate, total)(terms)


def _in_bulk(facts: Facts, aggregate: str, of: Ints, sizes: Ints) -> Vector:
    measure = facts.data.target.numbers[facts.rows]
    if aggregate == "count":
        return tuple(sizes.tolist())
    combine = {"min": np.minimum, "max": np.maximum}.get(aggregate, np.add)
    values = combine.reduceat(measure[np.argsort(of, kind="stable")], np.cumsum(sizes) - sizes)
    return tuple((values / sizes if aggregate == "mean" else values).tolist())


def _members(of: Ints, size: int) -> list[list[int]]:
    return [np.flatnonzero(of == cell).tolist() for cell in range(size)]


def view_of(
    work: Work, key: str, facts: Facts, levels: Sequence[str], finer: View | None = None
) -> View:
    """A roll-up is worked from the `finer` view, so that a slip there is followed."""
    data = facts.data
    of, firsts = _facts.groups(data, levels, facts.rows)
    sizes = np.bincount(of)
    aggregate = "count" if facts.aggregate == "sum" and work.makes(COUNTED) else facts.aggregate
    formula: Expr | Vector
    if not data.hand_sized:
        formula = _in_bulk(facts, aggregate, of, sizes)
    elif finer and aggregate == facts.aggregate:
        parts = _members(_facts.groups(data, levels, finer.firsts).of, len(firsts))
        unweighted = aggregate == "mean" and work.makes(MEAN_OF_MEANS)
        formula = cells(_of_cells(aggregate, finer, part, unweighted) for part in parts)
    else:
        measure = [as_written(x) for x in data.target.numbers[facts.rows].tolist()]
        parts = _members(of, len(firsts))
        formula = cells(_of_rows(aggregate, [measure[i] for i in part]) for part in parts)
    names = cell_names(data, levels, firsts)
    fields: dict[str, Any] = {"what": facts.what, "within": facts.within, "cells": "in all"}
    if levels:
        template = "by {levels}, in this order: {names}"
        fields["cells"] = Text(template, levels=list(levels), names=names)
    quantity = CELLS if data.hand_sized else _in_words(CELLS)
    fractional = facts.aggregate == "mean" or (data.target.numbers % 1).any()
    kind = COUNT if facts.aggregate == "count" else REAL if fractional else WHOLE
    values = work.step(key, quantity, formula, kind=kind, labels=[names], **fields)
    view = View(levels, firsts, sizes, values)
    _show(work, facts, view, names)
    return view


def _in_words(quantity: Quantity) -> Quantity:
    return quantity._replace(symbol="", working="Work out {what}{within}, {cells}.")


def _of_cells(aggregate: str, finer: View, part: Sequence[int], unweighted: bool) -> Expr:
    values = [finer.values[i] for i in part]
    if aggregate != "mean" or unweighted:
        return _of_rows("sum" if aggregate == "count" else aggregate, values)
    weights = [var("n", plain(finer.sizes[i])) for i in part]
    return total(n * var("x", x) for n, x in zip(weights, values, strict=True)) / total(weights)


def cell_names(data: Dataset, levels: Sequence[str], firsts: Ints) -> list[str]:
    columns = [_facts.column(data, name) for name in levels]
    labels = [np.array(each.labels, object)[each.codes[firsts]].tolist() for each in columns]
    return list(map("/".join, zip(*labels, strict=True))) or ["all"]


def _show(work: Work, facts: Facts, view: View, names: Sequence[str]) -> None:
    """Two levels make a cross table. The working of hand-sized data lists any others."""
    data, levels = facts.data, view.levels
    if len(levels) == 2 and len(_facts.column(data, levels[1]).labels) <= _MOST_ACROSS:
        down, across = (cell_names(data, [name], view.firsts) for name in levels)
        heads = [label for label in _facts.column(data, levels[1]).labels if label in across]
        value = dict(zip(zip(down, across, strict=True), view.values, strict=True))
        work.table(
            [levels[0], *heads],
            list(dict.fromkeys(down)),
            lambda a: [a, *(value.get((a, b), "") for b in heads)],
        )
    elif not data.hand_sized:
        headers = ["/".join(levels), facts.what.removeprefix("the ")]
        work.table(headers, range(len(names)), lambda i: (names[i], view.values[i]))
