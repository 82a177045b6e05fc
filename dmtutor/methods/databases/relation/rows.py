"""Whole columns of rows at a time, so that a query on 100,000 rows is quick."""

from collections.abc import Callable, Sequence
from operator import itemgetter
from typing import Any, TypeVar

from dmtutor.core.relations import Relation, Row

T = TypeVar("T")


def comparable(value: Any) -> Any:
    """Text is compared without regard to letter case."""
    return value.casefold() if isinstance(value, str) else value


def picked(table: Relation, columns: Sequence[str]) -> list[Row]:
    """Each row with these columns alone."""
    if not columns:
        return [()] * len(table.rows)
    cells = map(itemgetter(*map(table.columns.index, columns)), table.rows)
    return list(zip(cells) if len(columns) == 1 else cells)


def for_each_row(table: Relation, columns: Sequence[str], answer: Callable[[Row], T]) -> list[T]:
    """The answer to each row's comparable values in these columns, found once for equal values."""
    keys = picked(table, columns)
    answers = {key: answer(tuple(map(comparable, key))) for key in set(keys)}
    return list(map(answers.__getitem__, keys))
