"""Counts the tables that share the margins of an observed one.

The weight of a table is the number of ways to deal the cases into it, so that
P(table | H₀) = weight / total, and tables are compared in whole numbers.
"""

from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterator
from decimal import MAX_EMAX, MIN_EMIN, Decimal, localcontext
from fractions import Fraction
from functools import cache
from itertools import accumulate
from math import comb, factorial, prod
from typing import Any, NamedTuple

from dmtutor.core.catalogue import Catalogue
from dmtutor.core.errors import InputError

words = Catalogue(__file__)

Line = tuple[int, ...]
Cells = tuple[Line, ...]

EXACT_CASES = 10_000
"""Above this, 2×2 weights keep 60 digits: whole ones would have up to 600,000."""
MOST_CASES = 2_000_000
_MOST_CASES_WIDE = 5_000
_MOST_WORK = 12_000_000
_QUICK_CASES, _QUICK_CASES_WIDE, _QUICK_TABLES = 2_000, 200, 20_000


class Fourfold(NamedTuple):
    """The 2×2 tables, by their top left cell. Past EXACT_CASES, negligible ones are left out."""

    weights: dict[int, Any]
    total: Any
    no_likelier: list[int]

    def probability(self, corners: list[int]) -> Fraction:
        with _long_decimals():
            weight = sum(self.weights[x] for x in corners)
            return Fraction(weight, self.total) if self.exact else Fraction(weight / self.total)

    @property
    def exact(self) -> bool:
        return isinstance(self.total, int)


def _long_decimals() -> Any:
    return localcontext(prec=60, Emin=MIN_EMIN, Emax=MAX_EMAX)


def fourfold(a: int, b: int, c: int, d: int) -> Fourfold:
    r1, r2, s1, n = a + b, c + d, a + c, a + b + c + d
    if n > MOST_CASES:
        raise InputError(words("errors.too-many-cases", most=MOST_CASES))
    exact, mode = n <= EXACT_CASES, (r1 + 1) * (s1 + 1) // (n + 2)
    weights: dict[int, Any] = {mode: comb(r1, mode) * comb(r2, s1 - mode) if exact else Decimal(1)}
    with _long_decimals():
        # Outwards from the likeliest table, each weight from its neighbour.
        for way in (1, -1) if a >= mode else (-1, 1):
            x, weight = mode, weights[mode]
            while max(0, s1 - r2) <= x + way <= min(r1, s1):
                low = min(x, x + way)
                up, down = (r1 - low) * (s1 - low), (low + 1) * (r2 - s1 + low + 1)
                up, down = (up, down)[::way]
                x, weight = x + way, weight * up // down if exact else weight * up / down
                weights[x] = weight
                if not exact and a in weights and weight * 10**30 < weights[a]:
                    break
        most = weights[a] if exact else weights[a] * (1 + Decimal("1e-45"))
        corners = range(min(weights), max(weights) + 1)
        no_likelier = [x for x in corners if weights[x] <= most]
        return Fourfold({x: weights[x] for x in corners}, sum(weights.values()), no_likelier)


class Census(NamedTuple):
    """Of all r×c tables with these margins."""

    tables: int
    total: int
    extreme: int
    """The weight of the tables that are no likelier than the observed one."""


def multinomial(line: Line) -> int:
    return prod(map(comb, accumulate(line), line))


def weight(cells: Cells) -> int:
    return prod(map(multinomial, zip(*cells, strict=True)))


def fillings(room: Line, size: int) -> Iterator[Line]:
    """Every column of this total that fits in what the rows have left."""
    if len(room) == 1:
        yield (size,)
        return
    for first in range(max(0, size - sum(room[1:])), min(size, room[0]) + 1):
        for rest in fillings(room[1:], size - first):
            yield (first, *rest)


def all_tables(rows: Line, columns: Line) -> Iterator[Cells]:
    if not columns:
        yield ((),) * len(rows)
        return
    for column in fillings(rows, columns[0]):
        left = tuple(room - x for room, x in zip(rows, column, strict=True))
        for rest in all_tables(left, columns[1:]):
            yield tuple((x, *row) for x, row in zip(column, rest, strict=True))


def no_likelier(observed: Cells) -> dict[Cells, Fraction]:
    """The probability of each table that is no likelier than the observed one."""
    rows, columns = tuple(map(sum, observed)), tuple(map(sum, zip(*observed, strict=True)))
    weights = {cells: weight(cells) for cells in all_tables(rows, columns)}
    total = sum(weights.values())
    return {cells: Fraction(w, total) for cells, w in weights.items() if w <= weights[observed]}


def census(cells: Cells) -> Census:
    """Meets in the middle: the left and right halves of a table share only the room left in the
    rows, and the order of the rows does not matter. So each half is tallied once, by weight."""
    given = tuple(map(sum, cells))
    if sum(given) > _MOST_CASES_WIDE or len(cells) + len(cells[0]) > 100:
        raise InputError(words("errors.too-many-tables"))
    if len(cells) > len(cells[0]):
        cells = tuple(zip(*cells, strict=True))
    rows = tuple(sorted(map(sum, cells)))
    columns = sorted(map(sum, zip(*cells, strict=True)), reverse=True)
    network = _Network()
    left_columns, right_columns = columns[1::2], tuple(columns[::2][::-1])
    if len(columns) % 2:  # the last column is forced, so the largest goes there
        left_columns.reverse()
    tables = extreme = 0
    observed = weight(cells)
    for room, lefts in network.forward(rows, left_columns).items():
        rights = sorted(network.backward(room, right_columns).items())
        weights = [w for w, _ in rights]
        below = [0, *accumulate(w * count for w, count in rights)]
        tables += sum(lefts.values()) * sum(count for _, count in rights)
        extreme += sum(
            w * k * below[bisect_right(weights, observed // w)] for w, k in lefts.items()
        )
    # Transposing scales all weights alike; `weight` of the table as given is the one to match.
    total = factorial(sum(given)) // prod(map(factorial, given))
    return Census(tables, total, extreme * total // multinomial(rows))


def quick_p(cells: Cells) -> Fraction | None:
    """The two-sided p-value, or None unless it is sure to take only milliseconds."""
    rows, columns = list(map(sum, cells)), list(map(sum, zip(*cells, strict=True)))
    if len(rows) == len(columns) == 2 and sum(rows) <= _QUICK_CASES:
        tables = fourfold(*cells[0], *cells[1])
        return tables.probability(tables.no_likelier)
    if sum(rows) > _QUICK_CASES_WIDE:
        return None
    # The largest row and column follow from the other cells, so this bounds the number of tables.
    free = (min(r, s) + 1 for r in sorted(rows)[:-1] for s in sorted(columns)[:-1])
    if prod(free) > _QUICK_TABLES:
        return None
    counted = census(cells)
    return Fraction(counted.extreme, counted.total)


class _Network:
    def __init__(self) -> None:
        self.spent = 0
        self.backward = cache(self._backward)
        self._multinomial = cache(multinomial)

    def _spend(self, work: int) -> None:
        self.spent += work
        if self.spent > _MOST_WORK:
            raise InputError(words("errors.too-many-tables"))

    def _moves(self, room: Line, size: int) -> Counter[tuple[Line, int]]:
        """How many columns leave each sorted room with each weight."""
        moves: Counter[tuple[Line, int]] = Counter()
        for column in fillings(room, size):
            self._spend(12 + size // 10)
            left = tuple(sorted(map(int.__sub__, room, column)))
            moves[left, self._multinomial(column)] += 1
        return moves

    def _extend(self, tally: dict[int, int], by: dict[int, int], w: int, count: int) -> None:
        self._spend(len(by) * (1 + w.bit_length() // 100))
        for other, k in by.items():
            tally[other * w] += k * count

    def forward(self, rows: Line, columns: list[int]) -> dict[Line, dict[int, int]]:
        reached = {rows: {1: 1}}
        for size in columns:
            after: dict[Line, dict[int, int]] = defaultdict(lambda: defaultdict(int))
            for room, tally in reached.items():
                for (left, w), count in self._moves(room, size).items():
                    self._extend(after[left], tally, w, count)
            reached = after
        return reached

    def _backward(self, room: Line, columns: Line) -> dict[int, int]:
        if len(columns) == 1:
            self._spend(12 + columns[0] // 10)
            return {multinomial(room): 1}
        tally: dict[int, int] = defaultdict(int)
        for (left, w), count in self._moves(room, columns[0]).items():
            self._extend(tally, self.backward(left, columns[1:]), w, count)
        return tally
