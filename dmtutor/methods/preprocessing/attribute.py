"""The one attribute that is to be discretised or grouped."""

from dmtutor.core import params, sources
from dmtutor.core.catalogue import Catalogue
from dmtutor.core.dataset import Column, Dataset
from dmtutor.core.errors import InputError
from dmtutor.core.params import Param
from dmtutor.methods.common.class_counts import occurring

words = Catalogue(__file__)


def data_with_column(numeric: bool, classless: tuple[str, ...] = ()) -> Param:
    """DATA and --column. Declare it after --by, whose choices in `classless` need no target."""
    data = sources.data(numeric=numeric)
    help = words("options.numeric-column" if numeric else "options.nominal-column")
    return data._replace(
        source="attribute",
        needs={**data.needs, "classless": classless},
        companions=(params.option("column", str, help), *data.companions),
    )


def column_and_target(data: Dataset, numeric: bool) -> tuple[Column, Column | None]:
    """Both without the rows that lack a value."""
    suitable = [column for column in data.attributes if column.numeric == numeric]
    if not suitable and not numeric and len(data.attributes) == 1:
        suitable = list(data.attributes)
    if not suitable:
        raise InputError(words("errors.none-numeric" if numeric else "errors.none-nominal"))
    if len(suitable) > 1:
        id = "errors.several-numeric" if numeric else "errors.several-nominal"
        raise InputError(words(id, names=[column.name for column in suitable]))
    column = suitable[0]
    if not column.known.any():
        raise InputError(words("errors.no-values", a=column.name))
    target = occurring(data.target.take(column.known)) if data.targets else None
    return column.take(column.known), target
