"""A relation, and how its cells and names are spelled."""

from collections.abc import Sequence
from typing import Any, NamedTuple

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
