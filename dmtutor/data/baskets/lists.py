"""Baskets that list their items: one on each line, or each line under a transaction's name."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice

import numpy as np
from numpy.typing import NDArray

from dmtutor.core.baskets import Baskets
from dmtutor.core.catalogue import Catalogue
from dmtutor.core.dataset import MISSING, Ints
from dmtutor.core.errors import InputError, find
from dmtutor.core.text import Text
from dmtutor.data import limits
from dmtutor.data.baskets.headings import transaction_name
from dmtutor.data.baskets.layout import COMMENT, LEADING_ID, Layout
from dmtutor.data.cells import (
    BLANKS,
    Row,
    coder,
    excerpt,
    filled,
    merged,
    natural_order,
    spelling_remarks,
    tidy,
)
from dmtutor.data.formats.records import Options, Records

words = Catalogue(__file__)

_BATCH_ROWS = 512
_BRACKETS = "{}[]() \t"
_BULLET = re.compile(r"^\s*(?:[-*–]\s+(?=\S)|[•◦▪]\s*)")


class Listed:
    """Every cell of a list as a code into `spellings`, with the row that it stands in."""

    def __init__(self, records: Records, rows: Iterator[Row]) -> None:
        name, known = records.name, coder()
        codes, lengths = [np.empty(0, np.intp)], list[int]()
        cells = 0
        while batch := list(islice(rows, _BATCH_ROWS)):
            lengths += map(len, batch)
            codes.append(np.fromiter(map(known.__getitem__, chain.from_iterable(batch)), np.intp))
            cells += len(codes[-1])
            limits.check(name, cells, limits.MOST_CELLS, "entries")
            limits.check(name, len(known), limits.MOST_LINES, "different-entries")
            records.report(len(lengths))
        self.spellings, self.codes = list(known), np.concatenate(codes)
        self.height = len(lengths)
        self.rows = np.repeat(np.arange(self.height), lengths)
        self.first = np.ones(len(self.rows), np.bool_)
        self.first[1:] = self.rows[1:] != self.rows[:-1]

    def rows_in_use(self) -> NDArray[np.bool_]:
        """For each row, whether it is neither empty nor a comment."""
        texts = list(map(tidy, self.spellings))
        held = np.array([bool(text.strip("\x1a")) for text in texts], np.bool_)
        comment = np.array([bool(COMMENT.fullmatch(text)) for text in texts], np.bool_)
        used = np.zeros(self.height, np.bool_)
        used[self.rows[held[self.codes]]] = True
        used[self.rows[self.first & comment[self.codes]]] = False
        return used


def from_lines(records: Records, layout: Layout, options: Options) -> tuple[Baskets, list[Text]]:
    listed = Listed(records, islice(records.rows(), layout.skipped, None))
    used = listed.rows_in_use()
    n = int(used.sum())
    kept = slice(int(np.searchsorted(listed.rows, n))) if used[:n].all() else used[listed.rows]
    rows = listed.rows[kept] if used[:n].all() else (np.cumsum(used) - 1)[listed.rows[kept]]
    baskets, remarks = _baskets(records, n, rows, listed.codes[kept], listed.spellings, options)
    if not np.trim_zeros(used).all():
        remarks.append(words("empty-lines-left-out"))
    if not layout.skipped and not records.inline:
        remarks += _stranger(baskets)
    return baskets, [*_left_out(records, layout), *remarks]


def _stranger(baskets: Baskets) -> Iterator[Text]:
    """A first line that shares nothing with the others may be a title that was not recognised."""
    first = baskets.rows == 0
    counts = np.bincount(baskets.codes, minlength=len(baskets.items))
    if first.any() and counts[baskets.codes[first]].max() == 1 < counts.max():
        yield words("first-line-is-a-basket", items=excerpt(", ".join(baskets.basket(0))))


def from_transactions(
    records: Records, layout: Layout, options: Options, columns: Sequence[str]
) -> tuple[Baskets, list[Text]]:
    lines = islice(records.rows(), layout.skipped, None)
    listed = Listed(records, _id_first(records, layout, columns, lines))
    used = listed.rows_in_use()[listed.rows]
    named = listed.first & used
    ids, names, _ = merged(*_compact(listed.codes[named], listed.spellings))
    if (ids == MISSING).any():
        line = layout.skipped + 1 + int(listed.rows[named][np.argmax(ids == MISSING)])
        raise InputError(words("errors.no-transaction", place=records.place(line)))
    basket = np.zeros(listed.height, np.intp)
    basket[listed.rows[named]] = ids
    held = used & ~listed.first
    rows, codes = basket[listed.rows[held]], listed.codes[held]
    baskets, remarks = _baskets(records, len(names), rows, codes, listed.spellings, options)
    return baskets, [*_left_out(records, layout), *remarks]


def _id_first(
    records: Records, layout: Layout, columns: Sequence[str], rows: Iterator[Row]
) -> Iterator[Row]:
    """Each row as the transaction and then its items."""
    if columns := columns or _swapped(layout.header):
        return _picked(records, layout, columns, rows)
    sample = [filled(row) for line, row in records.sample().items() if line > layout.skipped]
    if all(LEADING_ID.fullmatch(row[0]) for row in sample):
        return map(_detached, rows)
    if mark := _inner_separator(layout.header, sample):
        return ([*row[:1], *mark.join(row[1:]).split(mark)] for row in rows)
    return rows


def _swapped(header: Sequence[str]) -> Sequence[str]:
    """The transaction and then the item, if the header has them the other way round."""
    item_first = len(header) == 2 and not transaction_name(header[0])
    return header[::-1] if item_first and transaction_name(header[1]) else ()


def _inner_separator(header: Sequence[str], sample: Sequence[Row]) -> str | None:
    """What parts the items, if the second of two cells holds a whole basket."""
    plural = len(header) == 2 and header[1].casefold().endswith(("s", "set", "bought", "y"))
    once = len({row[0] for row in sample}) == len(sample)
    if max(map(len, sample), default=0) != 2 or not (once or plural):
        return None
    cells = "\n".join(row[-1] for row in sample if len(row) == 2)
    return next(filter(cells.__contains__, ",; " if once else ",;"), None)


def _detached(row: Row) -> Row:
    match = LEADING_ID.fullmatch(row[0].strip()) if row else None
    return [*match.groups(), *row[1:]] if match else row


def _picked(
    records: Records, layout: Layout, columns: Sequence[str], rows: Iterable[Row]
) -> Iterator[Row]:
    if len(columns) != 2:
        raise InputError(words("errors.two-columns"))
    width = max(map(len, records.sample().values()))
    names = list(layout.header) or [f"c{j + 1}" for j in range(width)]
    key, item = (names.index(find(name, names, words("nouns.column"))) for name in columns)
    for line, row in enumerate(rows, layout.skipped + 1):
        if any(row) and (len(row) <= max(key, item) or any(row[len(names) :])):
            raise InputError(words("errors.uneven", place=records.place(line), n=len(names)))
        yield [row[key], row[item]] if any(row) else []


def _compact(codes: Ints, spellings: Sequence[str]) -> tuple[Ints, list[str]]:
    """Without the spellings that no cell has."""
    present = np.bincount(codes, minlength=len(spellings)) > 0
    return (np.cumsum(present) - 1)[codes], [spellings[i] for i in np.flatnonzero(present).tolist()]


def _baskets(
    records: Records, n: int, rows: Ints, codes: Ints, spellings: Sequence[str], options: Options
) -> tuple[Baskets, list[Text]]:
    codes, texts = _compact(codes, spellings)
    limits.check(records.name, len(texts), limits.MOST_ITEMS, "items")
    texts = [_BULLET.sub("", text) for text in texts]
    if _bracketed(records):
        texts = [text.strip().rstrip(",").strip(_BRACKETS) for text in texts]
    blanks = (*BLANKS, "∅", "{}", "\x1a", *(word.casefold() for word in options.na))
    codes, labels, others = merged(codes, texts, blanks)
    if not labels:
        raise InputError(words("errors.no-items", file=records.name))
    order = sorted(range(len(labels)), key=lambda code: natural_order(labels[code]))
    if not (known := codes != MISSING).all():
        rows, codes = rows[known], codes[known]
    items = [labels[code] for code in order]
    notes = spelling_remarks(labels, others)
    remarks = [words("spellings", notes=notes)] if notes else []
    if len(rows) == n > 1 and (np.diff(rows) > 0).all() and not records.inline:
        remarks.append(words("single-items"))
    return Baskets(records.name, items, n, rows, np.argsort(order)[codes]), remarks


def _bracketed(records: Records) -> bool:
    """Whether the baskets are written as sets or lists: {a, b}."""
    texts = [" ".join(row).rstrip(", ") for row in records.sample().values()]
    closed = [text for text in texts if re.search(r"(^|\d\W*)[{\[(].*[}\])]$", text)]
    return 2 * len(closed) > len(texts)


def _left_out(records: Records, layout: Layout) -> Iterator[Text]:
    yield from records.remarks
    if records.declared is not None:
        return
    above = [cell for row in islice(records.rows(), layout.skipped) for cell in filled(row)]
    if above:
        text = excerpt(" ".join(above))
        yield words("heading-left-out", text=text)
