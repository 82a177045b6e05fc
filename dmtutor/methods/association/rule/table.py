"""A rule given by its 2×2 table, in place of baskets."""

from typing import NamedTuple

from dmtutor.answers.number import COUNT, Whole
from dmtutor.core import params
from dmtutor.core.blocks import Table
from dmtutor.core.catalogue import Catalogue
from dmtutor.core.errors import InputError
from dmtutor.core.formula import var
from dmtutor.core.work import Work
from dmtutor.methods.association.measures import RuleCounts, ask_counts

words = Catalogue(__file__)

_MOST = 10**15


class Cells(NamedTuple):
    both: int
    left_only: int
    right_only: int
    neither: int


def read_cells(text: str) -> Cells:
    rows = params.counts(text)
    counts = [count for row in rows for count in row]
    if len(counts) != 4 or len(rows) > 2:
        raise InputError(words("errors.not-four-counts"))
    if not all(count == int(count) and 0 <= count <= _MOST for count in counts):
        raise InputError(words("errors.not-counts", most=_MOST))
    if not any(counts):
        raise InputError(words("errors.no-basket"))
    return Cells(*map(int, counts))


def totals(work: Work, cells: Cells) -> RuleCounts:
    a, b, c, d = map(var, "abcd", cells)
    work.say(words("table"))
    rows = [
        [words("table-of.left"), f"a = {cells.both}", f"b = {cells.left_only}"],
        [words("table-of.no-left"), f"c = {cells.right_only}", f"d = {cells.neither}"],
    ]
    work.add(Table(["", *words.each("table-of", "right", "no-right")], rows))
    n = work.step("n", ALL, a + b + c + d, instead={NEITHER_LEFT_OUT: a + b + c})
    left = work.step("count_if", LEFT, a + b, instead={CELL_FOR_TOTAL: b})
    right = work.step("count_then", RIGHT, a + c, instead={CELL_FOR_TOTAL: c})
    both = ask_counts(work, "count", BOTH, cells.both, sum(cells), a=cells.both)
    return RuleCounts(int(both), int(left), int(right), int(n))


ALL = words.quantity("all-baskets", Whole(1))
LEFT = words.quantity("left-total", COUNT)
RIGHT = words.quantity("right-total", COUNT)
BOTH = words.quantity("both", COUNT)

CELL_FOR_TOTAL = words.mistake("cell-for-total")
NEITHER_LEFT_OUT = words.mistake("neither-left-out")
