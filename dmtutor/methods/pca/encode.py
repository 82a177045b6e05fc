# mypy: ignore-errors
# OLD
"""Nominal attributes as numbers, and numbers as intervals."""

from typing import Any

import numpy as np

from dmtutor.answers.number import COUNT, WHOLE
from dmtutor.core import sources
from dmtutor.core.dataset import Column, Ints
from dmtutor.core.formula import var
from dmtutor.core.method import Method, Result
from dmtutor.core.recoded import Recoded, Stage
from dmtutor.core.steps import Mistake, Quantity
from dmtutor.core.text import Text, plain
from dmtutor.core.work import Work
from dmtutor.methods.pca._codings import draw

_ASKED_ROWS, _MOST_ASKED_VALUES, _SHOWN_COLUMNS = 30, 50, 12

CODES = Quantity(
    "",
    "Numbering from 0, which code does each value of {a} get? Answer in the order {values}.",
    "The codes keep the order of the scale, not that of the alphabet or the table.",
    WHOLE,
    rule="The first value of the scale gets 0, the next 1, and so on.",
    working="The scale runs {scale}.",
)
FLAGS = Quantity(
    "",
    "How many 0/1 columns does one-hot coding make of {a}?",
    "Each new column answers one question: does this row have that value?",
    COUNT,
    rule="There is one column for each value of the attribute.",
    working="The values of {a} are {values}.",
)
SIZES = Quantity(
    "",
    "How many rows fall in each interval of {a}, lowest first?",
    "Go down the column and put each number in its interval.",
    COUNT,
    rule="A number that equals a cut belongs to the interval below it.",
    working="Count the rows in {values}.",
)
WIDTH = Quantity(
    "columns",
    "How many columns has the new table, not counting row labels?",
    "Only one-hot coding changes the number of columns.",
    COUNT,
)
ROW = Quantity(
    "",
    "What does row {row} hold in the new columns {names}, in that order?",
    "Recode each of the row's values by itself, and write the results side by side.",
    WHOLE,
    rule="An ordered value gives its code. A one-hot value gives 1 in its own column, and 0 in "
    "the others.",
    working="The row has {values}.",
)

FROM_ONE = Mistake(
    "from-one", "numbering the values from 1", "Here the first value gets 0.", convention=True
)
ALPHABETICAL = Mistake(
    "alphabetical",
    "numbering the values in the order of the alphabet",
    "Follow the order of the scale, so that a larger code means more.",
)
DUMMY = Mistake(
    "dummy-coding",
    "leaving one value without a column, as regression does",
    "Here every value gets a column.",
    convention=True,
)
ORIGINAL_KEPT = Mistake(
    "original-kept",
    "keeping the nominal column beside its 0/1 columns",
    "The 0/1 columns take its place.",
)
CUT_GOES_UP = Mistake(
    "cut-goes-up",
    "putting a number that equals a cut in the interval above",
    "Here an interval includes its upper end.",
    convention=True,
)


def encode(work: Work, data: Recoded) -> Result:
    result: Result = {"codes": {}, "flags": {}, "sizes": {}}
    codes: dict[str, dict[str, int]] = {}
    for name, stages in data.stages.items():
        with work.section("Recoding {name}", name=name):
            for stage in stages:
                if stage.how == "cut":
                    result["sizes"][name] = _cut(work, stage)
                elif stage.how == "order":
                    codes[name] = _order(work, stage)
                    result["codes"][name] = tuple(codes[name].values())
                else:
                    result["flags"][name] = _one_hot(work, stage)
    with work.section("The new table" if data.stages else "The table"):
        result["width"] = _width(work, data, result["flags"])
        result["row"] = _rows(work, data, codes)
        _show(work, data)
        _conclude(work, data)
    return {**result, "table": {column.name: _entries(column) for column in data.after.attributes}}


def _first_rows(column: Column) -> dict[str, int]:
    """The first row with each value that occurs, in the order of the data."""
    codes, rows = np.unique(column.codes, return_index=True)
    pairs = sorted(zip(rows.tolist(), codes.tolist(), strict=True))
    return {column.labels[code]: row for row, code in pairs if code >= 0}


def _cut(work: Work, stage: Stage) -> Any:
    column, labels = stage.before, stage.after[0].labels

    def sizes(side: Any) -> Any:
        codes: Ints = np.searchsorted(stage.cuts, column.numbers[column.known], side)
        return plain(np.bincount(codes, minlength=len(labels)))

    work.say(
        "Each number is replaced by the interval that it lies in, so {a} becomes nominal. "
        "What told two numbers of one interval apart is lost.",
        a=column.name,
    )
    found = work.step(
        ("sizes", column.name),
        SIZES,
        sizes("left"),
        instead={CUT_GOES_UP: lambda: sizes("right")},
        labels=[labels],
        a=column.name,
        values=list(labels),
    )
    work.table([column.name, "rows"], list(zip(labels, found, strict=True)))
    work.convention("a number that equals a cut belongs to the interval below it.")
    return found


def _order(work: Work, stage: Stage) -> dict[str, int]:
    a, rows = stage.before.name, work.once(_first_rows, stage.before)
    ranks = {value: int(stage.after[0].numbers[row]) for value, row in rows.items()}
    scale = sorted(ranks, key=ranks.__getitem__)
    alphabet = {value: i for i, value in enumerate(sorted(ranks, key=str.casefold))}
    slips = {
        FROM_ONE: tuple(rank + 1 for rank in ranks.values()),
        ALPHABETICAL: tuple(alphabet[value] for value in ranks),
    }
    fields: dict[str, Any] = {"a": a, "values": list(ranks), "scale": scale, "labels": [(*ranks,)]}
    found = work.step(("codes", a), CODES, tuple(ranks.values()), instead=slips, **fields)
    if (levels := len(set(ranks.values()))) > 2:
        work.say(
            "The values are numbered along their scale. That keeps their order in one column, but "
            "also claims that the steps of the scale are equal, which the data does not say."
        )
    elif levels == 2:
        work.say("With two codes, one column says all, and their order is a matter of taste.")
    if levels < len(ranks):
        work.say("Values that share a code can no longer be told apart.")
    work.table([a, "code"], [(value, ranks[value]) for value in scale])
    return dict(zip(ranks, map(int, found), strict=True))


def _one_hot(work: Work, stage: Stage) -> Any:
    a, values = stage.before.name, stage.before.labels
    m = len(values)
    found = work.step(("flags", a), FLAGS, m, instead={DUMMY: m - 1}, a=a, values=list(values))
    work.say(
        "{a} has {m:value|values}, and each gets a column that is 1 where the row has it and 0 "
        "elsewhere. No order is implied: any two values are equally far apart.",
        a=a,
        m=m,
    )
    if m <= _SHOWN_COLUMNS:
        rows = [[v, *(int(v == other) for other in values)] for v in values]
        work.table([a, *(column.name for column in stage.after)], rows)
    work.say(
        "The new columns add up to 1 in every row{known}, so each follows from the others. Their "
        "covariance matrix therefore has an eigenvalue of 0.",
        known="" if stage.before.known.all() else " that has a value",
    )
    work.convention("a column for every value. R's regression models leave the first one out.")
    return found


def _width(work: Work, data: Recoded, flags: dict[str, int]) -> Any:
    old, added = var("old", len(data.before.names)), var("0/1 columns", sum(flags.values()))
    width = old - var("replaced", len(flags)) + added if flags else old
    with work.quiet(not flags):
        return work.step("width", WIDTH, width, instead={ORIGINAL_KEPT: old + added})


def _rows(work: Work, data: Recoded, codes: dict[str, dict[str, int]]) -> dict[str, Any]:
    """The first rows in the new numeric columns, by the codes that the working has."""
    stages = [each[-1] for each in data.stages.values() if each[-1].how != "cut"]
    names = [column.name for stage in stages for column in stage.after]

    def entries(stage: Stage, row: int) -> list[int]:
        if stage.how == "order":
            return [codes[stage.before.name][stage.before.labels[stage.before.codes[row]]]]
        return [int(column.numbers[row]) for column in stage.after]

    found = {}
    asked = _ASKED_ROWS if 0 < len(names) <= _MOST_ASKED_VALUES else 0
    for row in range(min(data.before.n, asked)):
        if all(stage.before.known[row] for stage in stages):
            values = [Text("{a} = {v}", a=s.before.name, v=s.before.cell(row)) for s in stages]
            found[str(row + 1)] = work.step(
                ("row", row + 1),
                ROW,
                tuple(x for stage in stages for x in entries(stage, row)),
                labels=[names],
                row=data.before.row_name(row),
                names=names,
                values=values,
            )
    return found


def _cell(column: Column, row: int) -> str:
    if not column.known[row]:
        return "?"
    return f"{column.numbers[row]:.15g}" if column.numeric else str(column.cell(row))


def _show(work: Work, data: Recoded) -> None:
    table = data.after
    shown = list(table.attributes)
    if len(shown) > _SHOWN_COLUMNS and not work.full:
        new = [column for each in data.stages.values() for column in each[-1].after]
        shown = (new or shown)[:_SHOWN_COLUMNS]
        template = "Only {n} of the {m} columns are shown. --full shows all."
        work.aside(template, n=len(shown), m=len(table.attributes))
    work.table(
        ["row", *(column.name for column in shown)],
        range(table.n),
        lambda row: [table.row_name(row), *(_cell(column, row) for column in shown)],
    )


def _conclude(work: Work, data: Recoded) -> None:
    table = data.after
    nominal = [column.name for column in table.attributes if not column.numeric]
    work.conclude(
        "{opening} {n:row|rows} and {m:column|columns}. {rest}",
        opening="The new table has" if data.stages else "Nothing is recoded. The table has",
        n=table.n,
        m=len(table.attributes),
        rest=Text(
            "A method that needs numbers, such as PCA, cannot use {nominal:or} without --order "
            "or --one-hot."
            if nominal
            else "It holds numbers only, as PCA needs.",
            nominal=nominal,
        ),
    )


def _entries(column: Column) -> Any:
    return column.numbers if column.numeric else np.array([*column.labels, None])[column.codes]


METHOD = Method(
    "encode",
    "Recoding a table",
    encode,
    (sources.data(target=None, missing="keep")._replace(source="recoded"),),
    example="weather --order temperature=cool,mild,hot --one-hot outlook",
    final=("sizes.*", "row.1", "width"),
    trail=("codes.*", "flags.*"),
    mistakes=(FROM_ONE, ALPHABETICAL, DUMMY, ORIGINAL_KEPT, CUT_GOES_UP),
    draws={"table": draw},
)
