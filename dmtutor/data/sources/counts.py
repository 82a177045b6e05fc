"""COUNTS: a contingency table, typed or counted from two columns of DATA."""

from collections.abc import Sequence

from dmtutor.core import params
from dmtutor.core.blocks import Sentence
from dmtutor.core.catalogue import Catalogue
from dmtutor.core.counts import Counts
from dmtutor.core.errors import InputError
from dmtutor.core.numbers import Number, short
from dmtutor.core.params import Param, names
from dmtutor.data.inputs import Loaded, Request, blaming

words = Catalogue(__file__)

Cells = tuple[tuple[int, ...], ...]
_LARGEST_COUNT = 10**12


def load(param: Param, request: Request) -> Loaded:
    typed = request.all("counts")
    if request.one("data") is not None:
        if typed:
            raise InputError(words("errors.counts-and-data"))
        from dmtutor.data.sources.crosstab import load_counts

        return load_counts(request)
    for companion in param.companions:
        if companion.name != "names" and request.all(companion.name):
            raise InputError(words("errors.needs-a-table", option=companion.label))
    named = request.one("names")
    cells, remarks = without_totals(cells_of(typed), len(names((named or "").split(";")[0])))
    counts = _named(cells, named)
    return Loaded(counts, remarks, [counts.table()])


def without_totals(cells: Cells, named_rows: int) -> tuple[Cells, list[Sentence]]:
    """A table is often copied with its margins."""
    lines = [*cells, *zip(*cells, strict=True)]
    if named_rows != len(cells) and all(x[2:] and 0 < sum(x[:-1]) == x[-1] for x in lines):
        return tuple(row[:-1] for row in cells[:-1]), [Sentence(words("totals-left-out"), "remark")]
    return cells, []


def cells_of(typed: Sequence[str]) -> Cells:
    if not typed:
        raise InputError(words("errors.no-counts"))
    with blaming("COUNTS"):
        rows = params.counts(" ".join(typed))
    if len(rows) == 1 and len(rows[0]) == 4:
        rows = (rows[0][:2], rows[0][2:])
    if len(rows) < 2 or len(rows[0]) < 2:
        raise InputError(words("errors.too-few-counts"))
    cells = tuple(tuple(map(_count, row)) for row in rows)
    if not any(map(any, cells)):
        raise InputError(words("errors.all-zero"))
    return cells


def _count(count: Number) -> int:
    if count < 0:
        raise InputError(words("errors.negative-count", count=short(count)))
    if count != int(count):
        raise InputError(words("errors.broken-count", count=short(count)))
    if count > _LARGEST_COUNT:
        raise InputError(words("errors.large-count", limit=_LARGEST_COUNT))
    return int(count)


def _named(cells: Cells, text: str | None) -> Counts:
    height, width = len(cells), len(cells[0])
    if text is None:
        rows = tuple(str(words("columns.nth-row", n=i + 1)) for i in range(height))
        columns = tuple(str(words("columns.nth-column", n=j + 1)) for j in range(width))
        return Counts(cells, rows, columns)
    sides = [side.partition(":") for side in text.split(";")]
    values = [names(side[2]) for side in sides]
    if [len(set(each)) for each in values] != [height, width]:
        raise InputError(words("errors.bad-names", height=height, width=width))
    return Counts(cells, values[0], values[1], (sides[0][0].strip(), sides[1][0].strip()))
