"""A distance matrix: whole or one triangle, with or without names, and perhaps with classes."""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from itertools import islice

import numpy as np

from dmtutor.core import params
from dmtutor.core.blocks import Table
from dmtutor.core.catalogue import Catalogue
from dmtutor.core.compare import close
from dmtutor.core.dataset import Column, Floats
from dmtutor.core.distances import Tabulated
from dmtutor.core.errors import InputError
from dmtutor.data.cells import tidy
from dmtutor.data.formats.opening import records_of
from dmtutor.data.inputs import Loaded, Request, blaming
from dmtutor.data.sources.points.classes import classes_of
from dmtutor.data.tables.reading import file_of, options_of
from dmtutor.data.tables.summary import WHOLE_ROWS, sentences, shown

words = Catalogue(__file__)

MOST_ROWS = 1000
_BLANKS = ("", "-", "–", "—")
_TYPED = re.compile(r"[^\n]*\d\s*;[^\n]*|[\d\s.,]+")


def load(request: Request, classed: bool) -> Loaded:
    """If the method is `classed`, the rows' classes are in a last column or in --classes."""
    with blaming("--distances"):
        names, rows = _named(_cells(request))
        last = [row.pop() for row in rows] if _has_classes(rows) else []
        matrix = _symmetric(_square(rows), names)
    classes = classes_of(request, len(rows), last) if classed else None
    remarks = [words("classes-unused")] if last and not classed else []
    summary = sentences([words("matrix-read", n=len(rows))], remarks)
    exhibits = [_exhibit(matrix, names, classes)] if len(rows) <= WHOLE_ROWS else []
    return Loaded(Tabulated(matrix, names, classes), summary, exhibits)


def _cells(request: Request) -> list[list[str]]:
    text, options = request.one("distances") or "", options_of(request)
    has_decimal_comma = options.decimal == ","
    if _TYPED.fullmatch(text):
        lines = [re.sub(r"[\[\]()]", " ", line).strip() for line in re.split(r"[;\n]", text)]
        # With no space between numbers anywhere, commas separate them.
        mark = r",?\s+" if any(" " in line for line in lines) else ","
        rows = [re.split(mark, line) for line in lines]
    else:
        records = records_of(file_of(request, "distances"), options)
        rows, has_decimal_comma = (
            list(records.rows()),
            has_decimal_comma or records.separator == ";",
        )
    if len(rows) > MOST_ROWS + 10:
        raise InputError(words("errors.too-many-rows", most=MOST_ROWS))
    rows = [list(map(tidy, row)) for row in rows]
    if not has_decimal_comma:
        _refuse_unclear_commas(cell for row in rows for cell in row if "," in cell)
    return [row for row in rows if len(_filled(row)) > 1 or _number("".join(row)) is not None]


def _refuse_unclear_commas(cells: Iterable[str]) -> None:
    """1,200 is read as in any list of numbers, where another must show a decimal comma."""
    if some := list(islice(filter(re.compile(r"\d+,\d+").fullmatch, cells), MOST_ROWS)):
        params.vector(";".join(some) + ";")


def _named(rows: list[list[str]]) -> tuple[list[str], list[list[str]]]:
    """The names of the rows, and their entries. Names may stand above, at the left, or both."""
    if len(rows) < 2:
        raise InputError(words("errors.shape"))
    corner, first = not rows[0][0], list(map(_number, _filled(rows[0])))
    counted = first == list(range(1, len(rows))) and len(first) > 1
    header = _filled(rows.pop(0)) if corner or counted or set(first) == {None} else []
    names = header[: len(rows)] or [str(i + 1) for i in range(len(rows))]
    if corner or (start := _number(rows[0][0])) is None or (header and start):
        names, rows = [row[0] for row in rows], [row[1:] for row in rows]
    if set(names) <= set(header) and not any(names == header[i : i + len(names)] for i in (0, 1)):
        raise InputError(words("errors.order"))
    if len(set(filter(None, names))) != len(rows):
        raise InputError(words("errors.shape"))
    return names, list(map(_filled, rows))


def _has_classes(rows: Sequence[Sequence[str]]) -> bool:
    """A matrix ends with the 0 of its diagonal, and has as many columns as rows."""
    return all(rows) and max(map(len, rows)) == len(rows) + 1


def _square(rows: Sequence[Sequence[str]]) -> Floats:
    n, lengths = len(rows), list(map(len, rows))
    upper = lengths == list(range(n, 0, -1))
    if not upper and lengths not in ([n] * n, list(range(1, n + 1))):
        raise InputError(words("errors.shape"))
    matrix = np.full((n, n), np.nan)
    for i, row in enumerate(rows):
        matrix[i, i * upper : i * upper + len(row)] = list(map(_distance, row))
    return np.where(np.isnan(matrix), matrix.T, matrix)


def _symmetric(matrix: Floats, names: Sequence[str]) -> Floats:
    """The matrix, with a triangle of zeros filled in as a program or a textbook leaves it."""
    for i in np.flatnonzero(matrix.diagonal())[:1]:
        raise InputError(words("errors.diagonal", row=names[i], value=matrix[i, i]))
    if not np.tril(matrix).any() or not np.triu(matrix).any():
        return np.asarray(matrix + matrix.T)
    for i, j in np.argwhere(~close(matrix, matrix.T))[:1]:
        there, back = (f"{x:.15g}" for x in (matrix[i, j], matrix[j, i]))
        raise InputError(words("errors.asymmetric", a=names[i], b=names[j], there=there, back=back))
    return np.maximum(matrix, matrix.T)


def _distance(cell: str) -> float:
    if (value := _number(cell)) is None or not 0 <= value < 1e100:
        raise InputError(words("errors.no-distance", cell=cell[:30]))
    return value


def _number(cell: str) -> float | None:
    with suppress(ValueError):
        return float(cell.replace(",", "."))
    with suppress(InputError):
        return float(params.number(cell))
    return None


def _filled(row: Sequence[str]) -> list[str]:
    return [cell for cell in row if cell not in _BLANKS]


def _exhibit(matrix: Floats, names: Sequence[str], classes: Column | None) -> Table:
    columns = [Column(name, each) for name, each in zip(names, matrix, strict=True)]
    columns += [classes] if classes else []
    rows = [[name, *(shown(column, i) for column in columns)] for i, name in enumerate(names)]
    return Table(["", *(column.name for column in columns)], rows)
