"""The two columns of a classifier's output: typed as lists, or read from a table."""

from collections.abc import Sequence

import numpy as np

from dmtutor.core.blocks import Block
from dmtutor.core.catalogue import Catalogue
from dmtutor.core.dataset import Column, Dataset
from dmtutor.core.errors import InputError
from dmtutor.core.params import Param, labels
from dmtutor.data.inputs import Loaded, Request, blaming
from dmtutor.data.sources import table
from dmtutor.data.tables.summary import exhibit, some

words = Catalogue(__file__)

_TYPED = ("actual", "predicted", "scores", "names", "positive")


def typed_labels(request: Request, option: str, name: str) -> Column:
    with blaming(f"--{option}"):
        typed = labels(request.one(option) or "")
    if len(typed) == 1 and len(set(typed[0])) <= 2:  # 1010
        typed = tuple(typed[0])
    codes = {label: i for i, label in enumerate(dict.fromkeys(typed))}
    return Column(name, coded=(np.array([codes[label] for label in typed]), tuple(codes)))


def side_by_side(request: Request, actual: Column, other: Column, option: str) -> list[Block]:
    """The table of two typed lists, as a question shows it."""
    if len(actual) != len(other):
        raise InputError(words("errors.unequal-lists", n=len(actual), m=len(other), option=option))
    return [exhibit(Dataset("", [actual, other]), None, request.full)]


def two_columns(param: Param, request: Request) -> tuple[Sequence[Column], Loaded]:
    """From DATA. The column that --target names comes last."""
    target = None if request.one("target") is None else "class"
    needs = {"target": target, "numeric": False, "missing": "drop"}
    loaded = table.load(param._replace(name="data", needs=needs), request)
    columns = [*loaded.value.attributes, *loaded.value.targets]
    if len(columns) != 2:
        names = some(loaded.value.reading.columns.names)
        raise InputError(words("errors.not-two-columns", n=len(columns), names=names))
    return columns, loaded


def refuse_table_options(param: Param, request: Request) -> None:
    for companion in param.companions:
        if companion.name not in _TYPED and request.all(companion.name):
            raise InputError(words("errors.needs-a-table", option=companion.label))
