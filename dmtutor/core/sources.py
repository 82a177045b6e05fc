# OLD
"""Declarations of the inputs that `data.sources` loads: DATA, COUNTS, BASKETS and a query."""

from typing import Literal

from dmtutor.core.params import Param, flag, option
from dmtutor.core.text import Text

FILE_OPTIONS = (
    option("encoding", str, "The file's encoding, if it is not recognised."),
    option("sheet", str, "The sheet of a workbook."),
    flag("no-header", "The first row is data. The columns are then c1, c2, …"),
    flag("header", "The first row holds names, even if it looks like data."),
    flag("transpose", "Each line of the file is an attribute, with its name first."),
    option("separator", str, "What parts the cells: comma, semicolon, tab, space or bar."),
    option("decimal", str, "The decimal mark, point or comma, where 1,234 is in doubt."),
    option("na", str, "Words that mean a missing value, as NA,n/a.", many=True),
)
TABLE_OPTIONS = (
    option("columns", str, "The attributes to use, as A,B."),
    option("ignore", str, "Columns to leave out, as A,B."),
    option("nominal", str, "Columns whose numbers are only labels, as A,B.", many=True),
    option("cut", str, "Cut a column into intervals: temperature=64.5.", many=True),
    option("order", str, "Number a column's values from 0: size=small,large.", many=True),
    option("one-hot", str, "Replace a column by a 0/1 column for each value.", many=True),
    *FILE_OPTIONS,
)
_TARGET = option("target", str, "The column to predict. Default: the last.")
_WHERE = "a bundled name, a file, or - for standard input."


def data(
    target: Literal["class", "number", "numbers"] | None = "class",
    numeric: bool = False,
    missing: Literal["drop", "keep"] = "drop",
    weights: bool = False,
    attributes: bool = True,
) -> Param:
    """DATA, which the solver gets as a `Dataset`.

    With `numeric` the attributes must be numbers. Rows with a missing attribute are dropped, and
    the solution says so, unless the solver will `keep` and handle them. A row with a weight is
    repeated, unless the solver takes `weights`. Without `attributes`, a target alone will do.
    """
    return Param(
        "data",
        f"A table: {_WHERE}",
        positional=True,
        required=True,
        source="table",
        needs={
            "target": target,
            "numeric": numeric,
            "missing": missing,
            "weights": weights,
            "attributes": attributes,
        },
        companions=(_TARGET, *TABLE_OPTIONS) if target else TABLE_OPTIONS,
    )


QUERY = Param(
    "query",
    "A case to predict, as outlook=sunny,wind=weak.",
    source="query",
    companions=(option("row", str, "Predict this row of the table, counted from 1."),),
)
"""After `data`. The solver gets a `Query`, or None."""


def second_table(name: str, help: Text | str, required: bool = False) -> Param:
    """An option such as `--validation DATA`, to declare after `data`.

    The solver gets None, or a `Dataset` with the columns of the first. A label has the same code
    in both, and labels that only the second has come last.
    """
    return Param(name, f"{help}: {_WHERE}", required=required, source="validation")


COUNTS = Param(
    "counts",
    'Four counts, row by row, or any table as "0 3 1; 16 2 1".',
    positional=True,
    many=True,
    source="counts",
    companions=(
        option("data", str, f"Count two --columns of a table: {_WHERE}"),
        option("names", str, 'What the rows and columns are: "diet: yes, no; cured: yes, no".'),
        *TABLE_OPTIONS,
    ),
)
"""The solver gets `Counts`."""

BASKETS = Param(
    "baskets",
    f"Baskets, one on each line or as a table of flags: {_WHERE}",
    positional=True,
    required=True,
    source="baskets",
    companions=(
        option("layout", str, "How the baskets are written: lines, table or transactions."),
        *TABLE_OPTIONS,
    ),
)
"""The solver gets `Baskets`."""
