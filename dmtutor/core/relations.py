# mypy: ignore-errors
# OLD
"""A relation, and the two kinds of answer that a query on relations has."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from dmtutor.core.kinds import Kind

Value = str | int | float | None
Row = tuple[Value, ...]


class Relation(NamedTuple):
    name: str
    columns: tuple[str, ...]
    rows: Sequence[Row]
    """No two are the same. A column holds numbers or text, and None where a value is missing."""

    def values(self, column: str) -> list[Any]:
        """The known values of a column, each once."""
        j = self.columns.index(column)
        return [x for x in dict.fromkeys([row[j] for row in self.rows]) if x is not None]

    def is_numeric(self, column: str) -> bool:
        j = self.columns.index(column)
        return not isinstance(next((r[j] for r in self.rows if r[j] is not None), ""), str)


def spelled(value: Value) -> str:
    """A cell as text, never rounded."""
    return "NULL" if value is None else value if isinstance(value, str) else f"{value:.15g}"


def quoted(name: str) -> str:
    """A name as SQL spells one that may hold anything."""
    return '"' + name.replace('"', '""') + '"'


class Rows(Kind):
    """A list of rows of text, in any order."""

    reader = "rows"

    def __init__(self, columns: Sequence[str]) -> None:
        self.columns = columns

    def admits(self, answer: Any) -> bool:
        return False


class Sql(Kind):
    """A query as text, compared by what it returns.

    `constants` holds, by table and column, the values at which the right query changes its mind.
    `links` pairs the columns on which two tables are joined.
    """

    reader = "sql"

    def __init__(
        self,
        tables: Sequence[Relation],
        constants: Mapping[tuple[str, str], Sequence[Value]],
        links: Sequence[tuple[str, str]],
    ) -> None:
        self.tables, self.constants, self.links = tables, constants, links

    def admits(self, answer: Any) -> bool:
        return False
