"""Excel workbooks."""

import datetime
import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from typing import Any

from openpyxl import load_workbook
from openpyxl.utils import column_index_from_string, get_column_letter

from dmtutor.core.catalogue import Catalogue
from dmtutor.core.errors import InputError, find
from dmtutor.data import limits
from dmtutor.data.cells import Row
from dmtutor.data.files import File
from dmtutor.data.formats.records import Records

words = Catalogue(__file__)

_Values = list[list[Any]]
_MERGED_DOWN = re.compile(rb'mergeCell ref="([A-Z]+)(\d+):\1(\d+)"')


def records(file: File, sheet: str | None) -> Records:
    try:
        with warnings.catch_warnings(action="ignore"):
            _check_size(file)
            title, values, others = _sheet(file, sheet)
    except InputError:
        raise
    except Exception:  # openpyxl has no error of its own for a damaged file.
        raise InputError(words("errors.damaged-workbook", file=file.name)) from None
    width = max(map(len, values), default=0)
    limits.check_table(file.name, sum(map(bool, values)), width)
    rows = [_padded(row, width) for row in values]
    remark = words("other-sheets", title=title, others=others)
    return Records(file.name, lambda: iter(rows), unit="row", remarks=[remark] if others else [])


def _check_size(file: File) -> None:
    with zipfile.ZipFile(io.BytesIO(file.content)) as archive:
        size = sum(part.file_size for part in archive.infolist() if "/media/" not in part.filename)
    limits.check(file.name, size, limits.MOST_WORKBOOK_BYTES, "unpacked-bytes")


def _sheet(file: File, wanted: str | None) -> tuple[str, _Values, list[str]]:
    """The sheet asked for, or else the first that holds a table, and the others to choose from."""
    book = load_workbook(io.BytesIO(file.content), read_only=True, keep_links=False)
    titles = _candidates(book, wanted)
    title, values = _first_table(file, book, titles)
    if any(_formula(value) for row in values for value in row):
        values = _calculated(file, title, values)
    _fill_merged(values, book[title])
    return title, values, [other for other in titles if other != title]


def _candidates(book: Any, wanted: str | None) -> list[str]:
    """The title of the sheet that is `wanted` by name or number, or else of all visible ones."""
    visible = [sheet.title for sheet in book.worksheets if sheet.sheet_state == "visible"]
    if wanted is None:
        return visible
    numbered = {str(i): title for i, title in enumerate(visible, 1)}
    known = [sheet.title for sheet in book.worksheets]
    title = wanted if wanted in known else numbered.get(wanted, wanted)
    return [find(title, known, words("nouns.sheet"))]


def _first_table(file: File, book: Any, titles: list[str]) -> tuple[str, _Values]:
    """If no sheet holds a table, the first that holds anything."""
    title, values = titles[0], list(_values(file, book[titles[0]]))
    for later in titles[1:]:
        if _tabular(values):
            break
        candidate = list(_values(file, book[later]))
        if _tabular(candidate) or not any(values):
            title, values = later, candidate
    return title, values


def _fill_merged(values: _Values, sheet: Any) -> None:
    """A cell merged down a column holds its value in every row that it spans."""
    # In its streaming mode, openpyxl does not list merged cells.
    with sheet._get_source() as source:
        spans = set(_MERGED_DOWN.findall(source.read()))
    for letters, first, last in spans:
        j, rows = column_index_from_string(letters.decode()) - 1, values[int(first) - 1 : int(last)]
        for row in rows[1:]:
            if row and j < len(rows[0]):
                row += [None] * (j + 1 - len(row))
                row[j] = rows[0][j]


def _tabular(values: _Values) -> bool:
    """A cover sheet has lines of text, where a table has several cells in a row, or numbers."""
    rows = [[value for value in row if value is not None] for row in values[:200]]
    return sum(len(row) > 1 or not isinstance(row[0], str) for row in rows if row) > 1


def _values(file: File, sheet: Any) -> Iterator[list[Any]]:
    sheet.reset_dimensions()  # Some programs write a wrong size, which would cut the table.
    cells = 0
    for line, values in enumerate(sheet.iter_rows(values_only=True), 1):
        cells += len(values)
        limits.check(file.name, line, limits.MOST_LINES, "rows")
        limits.check_cells(file.name, cells)
        row = list(values)
        while row and row[-1] is None:
            row.pop()
        yield row


def _formula(value: Any) -> bool:
    """An array formula is an object with the range that it fills."""
    return value.startswith("=") if isinstance(value, str) else hasattr(value, "ref")


def _calculated(file: File, title: str, formulas: _Values) -> _Values:
    sheet: Any = load_workbook(io.BytesIO(file.content), read_only=True, data_only=True)[title]
    sheet.reset_dimensions()
    rows = []
    for line, (written, cells) in enumerate(zip(formulas, sheet.iter_rows(), strict=True), 1):
        for column, (value, cell) in enumerate(zip(written, cells, strict=False), 1):
            # A formula that gave an empty text is marked as text.
            if _formula(value) and cell.value is None and cell.data_type == "n":
                raise InputError(
                    words(
                        "errors.never-calculated",
                        column=get_column_letter(column),
                        line=line,
                        file=file.name,
                    )
                )
        rows.append([cell.value for cell in cells[: len(written)]])
    return rows


def _padded(values: list[Any], width: int) -> Row:
    return [*map(_text, values), *[""] * (width - len(values))] if values else []


def _text(value: Any) -> str:
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, datetime.datetime):
        return str(value).removesuffix(" 00:00:00")
    return "" if value is None else str(value).replace("\n", " ")
