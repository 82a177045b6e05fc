"""Rows of text gathered into named columns, without titles, notes and empty rows."""

import re
from collections.abc import Iterator, Sequence
from string import ascii_lowercase
from typing import NamedTuple

from dmtutor.core.catalogue import Catalogue
from dmtutor.core.dataset import Ints
from dmtutor.core.errors import InputError
from dmtutor.core.text import Text
from dmtutor.data import limits
from dmtutor.data.cells import Row, excerpt, filled, numeral
from dmtutor.data.formats.records import Records
from dmtutor.data.formats.splitting import SPACES
from dmtutor.data.tables.body import Body
from dmtutor.data.tables.cell_store import CellStore, NamedColumns
from dmtutor.data.tables.header import (
    Start,
    counter_name,
    looks_like_data,
    recurring_names,
    second_header,
    start_of,
)

words = Catalogue(__file__)


class Grid(NamedTuple):
    records: Records
    columns: NamedColumns
    unnamed: frozenset[str]
    """The columns that the header gives no name, which go by c1, c2, …"""
    lines: Ints
    remarks: list[Text]

    def place(self, row: int) -> Text:
        return self.records.place(int(self.lines[row]))

    def cell(self, name: str, row: int) -> str:
        return excerpt(self.columns.cell(name, row))

    def located(self, name: str, row: int) -> dict[str, Text | str]:
        """The fields of a message about one cell."""
        return {"place": self.place(row), "cell": self.cell(name, row), "name": name}


def grid_of(records: Records, header: bool | None) -> Grid:
    start = start_of(records, header)
    if start is None:
        raise InputError(words("errors.empty", file=records.name))
    limits.check_table(records.name, 0, len(start.row))
    named = header is not False or records.declared is not None
    names = _names(records, start, header) if named else [""] * len(start.row)
    body = Body(records, names, start, header)
    columns, unnamed = _labelled(records, start.line, names, body.cells, named)
    remarks = [*records.remarks, *_title_remarks(start), *body.remarks]
    if header is None and records.declared is None and not records.inline:
        remarks += _doubts(records, start)
    return Grid(records, columns, unnamed, body.lines, remarks)


def _names(records: Records, start: Start, header: bool | None) -> Row:
    """A name for each column, which is empty where the header gives none."""
    below = start.below
    if records.declared is not None:
        return list(records.declared)
    if header is None:
        _check_not_data(records, start)
    names = _without_comment_mark(start.row, below)
    if records.separator in SPACES and len(below) > 1:
        names = _rejoined(records, start, names)
    if _unnamed_first(records, names, below):
        return ["", *names]
    ends_with_separator = bool(below) and not below[0][-1]
    return [*names, *[""] * (len(below[0]) - len(names))] if ends_with_separator else names


def _check_not_data(records: Records, start: Start) -> None:
    """Names such as a, b, c are taken as names, whatever stands below."""
    row, below = start.row, start.below
    lettered = len(row) > 1 and ",".join(row).lower() in ",".join(ascii_lowercase)
    if lettered or not looks_like_data(row, below, records.inline):
        return
    across = len(row) > len(below) + 1 and not any(numeral(each[0]) for each in [row, *below])
    id = "errors.header-is-data-or-turned" if across else "errors.header-is-data"
    raise InputError(words(id, place=records.place(start.line), text=excerpt(", ".join(row))))


def _without_comment_mark(names: Row, below: Sequence[Row]) -> Row:
    """numpy writes # before a header. But # and "# of children" may be names too."""
    first = re.sub(r"^# (?!of )(?=.)", "", names[0])
    only_a_mark = first == "#" and {len(row) for row in below} == {len(names) - 1}
    return names[1:] if only_a_mark else [first, *names[1:]]


def _rejoined(records: Records, start: Start, parts: Row) -> Row:
    """Spaces part the words of a name too. Only a unit in brackets shows where it belongs."""
    width, *others = {len(row) for row in start.below}
    if others or len(parts) <= width:
        return parts
    names = parts[:1]
    for word in parts[1:]:
        names += [f"{names.pop()} {word}" if word[:1] in ("(", "[") else word]
    if len(names) != width:
        raise InputError(
            words(
                "errors.names-with-spaces",
                place=records.place(start.line),
                n=len(parts),
                width=width,
            )
        )
    return names


def _unnamed_first(records: Records, names: Row, below: list[Row]) -> bool:
    """R writes no name above the names of the rows. A number cut in two looks much the same."""
    if not below or any(len(row) != len(names) + 1 or not row[-1] for row in below):
        return False
    cut = records.plain is not None and all(row[-1].isdecimal() for row in below)
    if counter_name(names[0]) or (cut and records.separator == ","):
        return False
    return _are_row_names([row[0] for row in below])


def _are_row_names(firsts: Row) -> bool:
    counting = [[str(i + zero) for i in range(len(firsts))] for zero in (0, 1)]
    worded = len(set(firsts)) == len(firsts) > 2 and not any(map(numeral, firsts))
    return firsts in counting or worded


def _title_remarks(start: Start) -> Iterator[Text]:
    if start.titles:
        text = excerpt(" ".join(cell for row in start.titles for cell in filled(row)))
        yield words("title-left-out", text=text)
    if start.units:
        yield words("units-left-out", text=excerpt(" ".join(start.units)))


def _doubts(records: Records, start: Start) -> Iterator[Text]:
    """What is odd about the header, but too common in sound files to be refused."""
    if names := recurring_names(start.row, start.below):
        yield words("name-is-a-value", name=excerpt(names[0]))
    if line := second_header(records, start.last):
        yield words("second-header", place=records.place(line))


def _labelled(
    records: Records, line: int, names: Row, cells: CellStore, named: bool
) -> tuple[NamedColumns, frozenset[str]]:
    held = [
        j
        for j, name in enumerate(names)
        if name or cells.cell(0, j).strip() or cells.text(j).strip()
    ]
    places: dict[str, int] = {}
    for count, j in enumerate(held, 1):
        name = names[j] or f"c{count}"
        if places.setdefault(name, j) != j:
            raise InputError(words("errors.name-twice", place=records.place(line), name=name))
    unnamed = frozenset(name for name, j in places.items() if named and not names[j])
    return NamedColumns(cells, places), unnamed
