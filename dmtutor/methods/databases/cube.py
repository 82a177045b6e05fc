"""A data cube: its size and sparsity, then slice, roll-up and drill-down."""

from collections.abc import Sequence
from itertools import permutations
from typing import Any

import numpy as np

from dmtutor.answers.number import COUNT, PROBABILITY, Real
from dmtutor.core import params, sources
from dmtutor.core.dataset import Dataset
from dmtutor.core.formula import product, total, var
from dmtutor.core.method import Method, Result
from dmtutor.core.steps import Mistake, Quantity
from dmtutor.core.text import Text
from dmtutor.core.work import Work
from dmtutor.methods.databases import _facts, _trades
from dmtutor.methods.databases._facts import Dimension
from dmtutor.methods.databases._views import (
    AGGREGATES,
    COUNTED,
    MEAN_OF_MEANS,
    Facts,
    View,
    cell_names,
    view_of,
)

_MOST_CONCLUDED = 8
_MOST_COMPARED = 12

SIZE = Quantity(
    "cells",
    "How many cells has the whole cube at its finest levels, empty ones too and totals aside?",
    "There is a cell for every combination of one value from each dimension.",
    Real(1, whole=True),
)
FILLED = Quantity(
    "",
    "How many of those cells hold data?",
    "Rows that agree in every dimension fall in the same cell.",
    COUNT,
    rule="Count the different combinations of {levels} among the rows.",
    working="Start from the {n:row|rows}, and take off each that repeats an earlier combination.",
)
SPARSITY = Quantity(
    "sparsity",
    "What is the sparsity of the cube: the share of its cells that are empty?",
    "Set the cells without data against all the cells.",
    PROBABILITY,
)
CUBOIDS = Quantity(
    "cuboids",
    "How many cuboids (views) has the cube, from the finest to the grand total?",
    "A view shows each dimension at one of its levels, or sums it away.",
    COUNT,
)

ADDED = Mistake(
    "sizes-added",
    "adding the numbers of values",
    "Each value of one dimension meets each value of the others, so they multiply.",
)
ROWS = Mistake(
    "rows-as-cells",
    "counting every row as a cell",
    "Rows that agree in every dimension share one cell.",
)
DENSITY = Mistake(
    "density",
    "taking the share of the filled cells, which is the density",
    "Sparsity is the share of the empty ones.",
)
FLAT = Mistake(
    "levels-ignored",
    "taking 2 to the number of dimensions",
    "That holds only without hierarchies. Each level is one more choice.",
)
UNSLICED = Mistake(
    "slice-ignored",
    "using all the rows",
    "Only the rows in the slice count.",
    options={"slice": ()},
)


def cube(
    work: Work,
    data: Dataset,
    hierarchy: tuple[str, ...],
    by: tuple[str, ...] | None,
    slice: tuple[str, ...],
    roll_up: str | None,
    drill_down: str | None,
    aggregate: str,
) -> Result:
    dimensions = work.once(_facts.dimensions_of, data, hierarchy)
    result = _size(work, data, dimensions)
    facts = _sliced(work, data, _facts.slices_of(data, slice), aggregate)
    up, down = (_facts.level(data, name) if name else None for name in (roll_up, drill_down))
    levels = _facts.first_view(dimensions, up, down) if by is None else _levels(data, by)
    with work.section("The view {by}", by=_by(levels)):
        work.say("Each cell holds {what} over the rows that fall in it.", what=facts.what)
        view = view_of(work, "view", facts, levels)
        result |= _concluded(work, "view", facts, view)
    if up:
        coarser = _facts.rolled_up(levels, dimensions, up)
        with work.section("Roll-up: the view {by}", by=_by(coarser)):
            work.say(
                "A roll-up merges cells, here along {name}, so it needs only the view above{more}.",
                name=up,
                more=" and the number of rows n in each cell" * (aggregate == "mean"),
            )
            result |= _concluded(
                work, "rolled", facts, view_of(work, "rolled", facts, coarser, view)
            )
    if down:
        finer = _facts.drilled_down(levels, dimensions, down)
        with work.section("Drill-down: the view {by}", by=_by(finer)):
            work.say(
                "A drill-down splits the cells of the view {by}. That view has lost the detail, "
                "so go back to the rows.",
                by=_by(levels),
            )
            result |= _concluded(work, "drilled", facts, view_of(work, "drilled", facts, finer))
    return result


def _levels(data: Dataset, typed: Sequence[str]) -> list[str]:
    if [name.casefold() for name in typed] == ["all"] and "all" not in data.names:
        return []
    return list(dict.fromkeys(_facts.level(data, name) for name in typed))


def _by(levels: Sequence[str]) -> Text:
    return Text("by {levels}" if levels else "of the whole", levels=list(levels))


def _filled(data: Dataset, levels: tuple[str, ...]) -> int:
    return len(_facts.groups(data, levels, np.arange(data.n)).firsts)


def _size(work: Work, data: Dataset, dimensions: Sequence[Dimension]) -> Result:
    finest = tuple(each[0] for each in dimensions)
    sizes = [var("n_i", len(_facts.column(data, name).labels)) for name in finest]
    with work.section("The cube"):
        work.say("The measure is {name}, and these are the dimensions.", name=data.target.name)
        rows = zip(dimensions, sizes, strict=True)
        work.table(
            ["dimension", Text("values n_i"), Text("levels L_i")],
            [(" → ".join(each), size.value(), len(each)) for each, size in rows],
        )
        _suggest_hierarchy(work, data, dimensions)
        size = work.step("cells", SIZE, product(sizes), instead={ADDED: total(sizes)})
        fields: dict[str, Any] = {"levels": list(finest), "n": data.n}
        count = work.once(_filled, data, finest)
        filled = work.step("filled", FILLED, count, instead={ROWS: data.n}, **fields)
        work.say("The {n:row falls|rows fall} in {k:cell|different cells}.", n=data.n, k=filled)
        density = var("filled", filled) / var("cells", size)
        sparsity = work.step("sparsity", SPARSITY, 1 - density, instead={DENSITY: density})
        work.say("A view, or cuboid, shows each dimension at one of its levels or not at all.")
        choices = product(var("L_i", len(each)) + 1 for each in dimensions)
        flat = 2 ** var("d", len(dimensions))
        cuboids = work.step("cuboids", CUBOIDS, choices, instead={FLAT: flat})
        work.conclude(
            "The cube has {size:cell|cells}, {filled} with data, so its sparsity is {sparsity:%}.",
            size=size,
            filled=filled,
            sparsity=sparsity,
        )
        if filled < size:
            work.say(
                "MOLAP's one hypercube has a place for every cell. A multicube splits it into "
                "smaller, denser cubes, and ROLAP stores only the facts, as the rows of a table."
            )
    return {"cells": size, "filled": filled, "sparsity": sparsity, "cuboids": cuboids}


def _suggest_hierarchy(work: Work, data: Dataset, dimensions: Sequence[Dimension]) -> None:
    alone = [each[0] for each in dimensions if len(each) == 1][:_MOST_COMPARED]
    for fine, coarse in permutations(alone, 2) if work.writing else ():
        m, n = (len(_facts.column(data, name).labels) for name in (fine, coarse))
        if 1 < n < m <= data.n / 2 and _facts.is_nested(data, fine, coarse):
            work.aside(
                "Each {fine} lies in one {coarse}. If they are levels of one dimension, add "
                "--hierarchy {fine},{coarse}.",
                fine=fine,
                coarse=coarse,
            )
            return


def _sliced(work: Work, data: Dataset, slices: dict[str, list[str]], aggregate: str) -> Facts:
    rows = _facts.rows_in(data, slices)
    if not slices:
        return Facts(data, rows, aggregate, "")
    tests = [Text("{name} is {v:or}", name=name, v=values) for name, values in slices.items()]
    is_slice = sum(map(len, slices.values())) == 1
    with work.section("Slice" if is_slice else "Dice"):
        work.say(
            "{what} Keep the rows where {tests}: {m} of the {n}.",
            what="A slice fixes one dimension at one value."
            if is_slice
            else "A dice cuts a smaller cube out of the whole.",
            tests=tests,
            m=len(rows),
            n=data.n,
        )
        columns = [*data.attributes, data.target]
        work.table(
            ["row", *(each.name for each in columns)],
            rows.tolist(),
            lambda i: [data.row_name(i), *(each.labels[each.codes[i]] for each in columns)],
        )
    return Facts(data, rows, aggregate, Text(" where {tests}", tests=tests))


def _concluded(work: Work, key: str, facts: Facts, view: View) -> Result:
    names = cell_names(facts.data, view.levels, view.firsts)
    top = max(range(len(names)), key=view.values.__getitem__)
    if not view.levels:
        template = "In all, {what}{within} is {top:both}."
    elif len(names) <= _MOST_CONCLUDED:
        template = "By {levels}, {what}{within} is {each}."
    else:
        template = "By {levels}, {what}{within} fills {n} cells. The most is {top:both}, in {name}."
    few = zip(names[:_MOST_CONCLUDED], view.values, strict=False)
    work.conclude(
        template,
        levels=list(view.levels),
        what=facts.what,
        within=facts.within,
        each=[Text("{value:both} for {name}", name=name, value=value) for name, value in few],
        n=len(names),
        top=view.values[top],
        name=names[top],
    )
    return {key: view.values, f"{key}_cells": names}


METHOD = Method(
    "cube",
    "A data cube",
    cube,
    (
        sources.data("number"),
        params.option(
            "hierarchy", str, "Levels of a dimension, finest first: city,country.", many=True
        ),
        params.option("by", params.names, "The levels to view, or all. Default: the first two."),
        params.option(
            "slice", str, "Keep only these rows: quarter=Q1 or city=Brno,Prague.", many=True
        ),
        params.option("roll-up", str, "A level of the view to merge."),
        params.option("drill-down", str, "A level of the view to split, or a dimension to add."),
        params.option(
            "aggregate", params.one_of(*AGGREGATES), "sum, mean, min, max or count.", "sum"
        ),
    ),
    example="sales --hierarchy city,country --slice quarter=Q1 --roll-up city",
    final=("rolled", "drilled", "view", "sparsity"),
    trail=("cells", "filled", "view"),
    mistakes=(ADDED, ROWS, DENSITY, FLAT, UNSLICED, COUNTED, MEAN_OF_MEANS),
    draws={"size": _trades.draw_size, "moves": _trades.draw_moves},
)
