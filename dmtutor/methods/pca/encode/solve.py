"""Recoding: numbers as intervals, ordered values as codes, and nominal values as 0/1 columns.

The reader has recoded the table, as it does for every method. Here the working is written down.
"""

from typing import Any, Literal

import numpy as np

from dmtutor.answers.number import COUNT, WHOLE
from dmtutor.core import budget, sources
from dmtutor.core.catalogue import Catalogue
from dmtutor.core.dataset import Column
from dmtutor.core.formula import var
from dmtutor.core.method import Method, Result
from dmtutor.core.recoded import Recoded, Stage
from dmtutor.core.text import Text, plain
from dmtutor.core.work import Work
from dmtutor.methods.pca.encode import show

words = Catalogue(__file__)

Codes = dict[str, int]

_WIDEST_ASKED = 50
"""Of a row. Far below `budget.TYPED`, since a page of rows is asked."""


def encode(work: Work, data: Recoded) -> Result:
    sizes, codes, flags = {}, {}, {}
    for name, stages in data.stages.items():
        with work.section(words.section("recoding-{name}", name=name)):
            for stage in stages:
                if stage.how == "cut":
                    sizes[name] = cut(work, stage)
                elif stage.how == "order":
                    codes[name] = order(work, stage)
                else:
                    flags[name] = one_hot(work, stage)
    with work.section(words.section("the-new-table" if data.stages else "the-table")):
        width, rows = new_width(work, data, flags), new_rows(work, data, codes)
        show.table(work, data)
        show.conclusion(work, data)
    return {
        "codes": {name: tuple(each.values()) for name, each in codes.items()},
        "flags": flags,
        "sizes": sizes,
        "width": width,
        "row": rows,
        "table": {column.name: _entries(column) for column in data.after.attributes},
    }


def cut(work: Work, stage: Stage) -> tuple[int, ...]:
    """Each number becomes its interval. One that equals a cut belongs to the interval below."""
    column, intervals = stage.before, list(stage.after[0].labels)

    def sizes(side_of_cut: Literal["left", "right"]) -> Any:
        codes = np.searchsorted(stage.cuts, column.numbers[column.known], side_of_cut)
        return plain(np.bincount(codes, minlength=len(intervals)))

    slip, a = {CUT_GOES_UP: lambda: sizes("right")}, column.name
    found = work.step(
        ("sizes", a), SIZES, sizes("left"), instead=slip, labels=[intervals], a=a, values=intervals
    )
    show.intervals(work, a, intervals, found)
    return found


def order(work: Work, stage: Stage) -> Codes:
    """Each value becomes its place on the scale, from 0."""
    a, first_rows = stage.before.name, work.once(_first_rows, stage.before)
    places = {value: int(stage.after[0].numbers[row]) for value, row in first_rows.items()}
    values, scale = list(places), sorted(places, key=places.__getitem__)
    alphabet = {value: i for i, value in enumerate(sorted(values, key=str.casefold))}
    slips = {
        FROM_ONE: tuple(places[value] + 1 for value in values),
        ALPHABETICAL: tuple(alphabet[value] for value in values),
    }
    facts: dict[str, Any] = {"a": a, "values": values, "scale": scale, "labels": [values]}
    found = work.step(("codes", a), CODES, tuple(places.values()), instead=slips, **facts)
    show.codes(work, a, {value: places[value] for value in scale})
    return dict(zip(values, map(int, found), strict=True))


def one_hot(work: Work, stage: Stage) -> int:
    """Each value gets a column, which is 1 where the row has that value and 0 elsewhere."""
    a, values = stage.before.name, list(stage.before.labels)
    slip = {DUMMY: len(values) - 1}
    count = work.step(("flags", a), FLAGS, len(values), instead=slip, a=a, values=values)
    show.flags(work, stage)
    return count


def new_width(work: Work, data: Recoded, flags: dict[str, int]) -> int:
    """The 0/1 columns take the place of their attribute."""
    counts = len(data.before.names), len(flags), sum(flags.values())
    symbols = words.each("symbols", "old", "replaced", "added")
    old, replaced, added = (var("{s}", n, s=s) for s, n in zip(symbols, counts, strict=True))
    width = old - replaced + added if flags else old
    with work.quiet(not flags):
        return work.step("width", WIDTH, width, instead={ORIGINAL_KEPT: old + added})


def new_rows(work: Work, data: Recoded, codes: dict[str, Codes]) -> dict[str, tuple[int, ...]]:
    """The first complete rows in the new numeric columns, by the codes that the working has."""
    stages = [each[-1] for each in data.stages.values() if each[-1].how != "cut"]
    names = [column.name for stage in stages for column in stage.after]
    if not 0 < len(names) <= _WIDEST_ASKED:
        return {}

    def recoded(stage: Stage, row: int) -> list[int]:
        if stage.how == "order":
            return [codes[stage.before.name][stage.before.labels[stage.before.codes[row]]]]
        return [int(column.numbers[row]) for column in stage.after]

    found = {}
    for row in range(min(data.before.n, budget.PAGE)):
        if all(stage.before.known[row] for stage in stages):
            entries = tuple(x for stage in stages for x in recoded(stage, row))
            values = [Text("{a} = {v}", a=s.before.name, v=s.before.cell(row)) for s in stages]
            line = work.part(row=data.before.row_name(row), names=names, values=values)
            found[str(row + 1)] = line.step(("row", row + 1), ROW, entries, labels=[names])
    return found


def _first_rows(column: Column) -> dict[str, int]:
    """The first row with each value that occurs, in the order of the data."""
    codes, rows = np.unique(column.codes, return_index=True)
    pairs = sorted(zip(rows.tolist(), codes.tolist(), strict=True))
    return {column.labels[code]: row for row, code in pairs if code >= 0}


def _entries(column: Column) -> Any:
    return column.numbers if column.numeric else np.array([*column.labels, None])[column.codes]


SIZES = words.quantity("sizes", COUNT.integers)
CODES = words.quantity("codes", WHOLE.integers)
FLAGS = words.quantity("flags", COUNT)
WIDTH = words.quantity("width", COUNT)
ROW = words.quantity("row", WHOLE.integers)

FROM_ONE = words.mistake("from-one", convention=True)
ALPHABETICAL = words.mistake("alphabetical")
DUMMY = words.mistake("dummy-coding", convention=True)
ORIGINAL_KEPT = words.mistake("original-kept")
CUT_GOES_UP = words.mistake("cut-goes-up", convention=True)

METHOD = Method(
    "encode",
    words("title"),
    encode,
    (sources.data(target=None, missing="keep")._replace(source="recoded"),),
    example="weather --order temperature=cool,mild,hot --one-hot outlook",
    final=("sizes.*", "row.1", "width"),
    trail=("codes.*", "flags.*"),
    mistakes=(FROM_ONE, ALPHABETICAL, DUMMY, ORIGINAL_KEPT, CUT_GOES_UP),
)
