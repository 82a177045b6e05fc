"""The one attribute that is to be discretised or grouped."""

from dmtutor.core import params, sources
from dmtutor.core.dataset import Column, Dataset
from dmtutor.core.errors import InputError
from dmtutor.core.params import Param
from dmtutor.core.text import written
from dmtutor.methods.common.class_counts import occurring


def data_with_column(numeric: bool, classless: tuple[str, ...] = ()) -> Param:
    """DATA and --column. Declare it after --by, whose choices in `classless` need no target."""
    data = sources.data(numeric=numeric)
    kind = "numeric" if numeric else "nominal"
    column = params.option("column", str, f"The attribute. Default: the only {kind} one.")
    return data._replace(
        source="attribute",
        needs={**data.needs, "classless": classless},
        companions=(column, *data.companions),
    )


def column_and_target(data: Dataset, numeric: bool) -> tuple[Column, Column | None]:
    """Both without the rows that lack a value."""
    suitable = [column for column in data.attributes if column.numeric == numeric]
    if not suitable and not numeric and len(data.attributes) == 1:
        suitable = list(data.attributes)
    kind = "numeric" if numeric else "nominal"
    if not suitable:
        raise InputError(f"No attribute is {kind}. Name another --column, or another table.")
    if len(suitable) > 1:
        names = written([column.name for column in suitable], "or")
        raise InputError(f"Several attributes are {kind}. Choose one with --column: {names}.")
    column = suitable[0]
    if not column.known.any():
        raise InputError(f"Column {column.name} has no values. Choose another --column.")
    target = occurring(data.target.take(column.known)) if data.targets else None
    return column.take(column.known), target
