"""A contingency table."""

from typing import NamedTuple

from dmtutor.core.blocks import Table
from dmtutor.core.catalogue import Catalogue
from dmtutor.core.text import Text

words = Catalogue(__file__)


class Counts(NamedTuple):
    cells: tuple[tuple[int, ...], ...]
    row_names: tuple[str, ...]
    column_names: tuple[str, ...]
    attributes: tuple[str, str] | None = None
    """What the rows and the columns are values of, if known."""

    @property
    def row_totals(self) -> tuple[int, ...]:
        return tuple(map(sum, self.cells))

    @property
    def column_totals(self) -> tuple[int, ...]:
        return tuple(map(sum, zip(*self.cells, strict=True)))

    @property
    def shape(self) -> tuple[int, int]:
        return len(self.cells), len(self.cells[0])

    @property
    def n(self) -> int:
        return sum(self.row_totals)

    @property
    def labels(self) -> tuple[tuple[str, ...], tuple[str, ...]]:
        return self.row_names, self.column_names

    @property
    def pair(self) -> Text:
        """The two attributes, as the subject of a sentence."""
        if self.attributes:
            return words("named-pair", a=self.attributes[0], b=self.attributes[1])
        return words("unnamed-pair")

    def table(self, margins: bool = False) -> Table:
        headers = [" \\ ".join(self.attributes or ()), *self.column_names]
        rows = [[name, *row] for name, row in zip(self.row_names, self.cells, strict=True)]
        if not margins:
            return Table(headers, rows)
        totalled = [[*row, n] for row, n in zip(rows, self.row_totals, strict=True)]
        total = words("columns.total")
        return Table([*headers, total], totalled, [total, *self.column_totals, self.n])
