"""Baskets that list their items: one on each line, or each line under a transaction's name."""

import re
from collections.abc import Iterator, Sequence
from itertools import chain, islice

import numpy as np
from numpy.typing import NDArray

from dmtutor.core.baskets import Baskets
from dmtutor.core.catalogue import Catalogue
from dmtutor.core.dataset import MISSING, Ints
from dmtutor.core.errors import InputError, find
from dmtutor.core.names import are_first_letters, natural_order
from dmtutor.core.text import Text
from dmtutor.data import cells, limits
from dmtutor.data.baskets.layout import LEADING_ID, Layout, is_comment
from dmtutor.data.cells import NA, Row, excerpt, filled, merged, tidy
from dmtutor.data.formats.records import Options, Records
from dmtutor.data.vocabulary import names_items, names_transaction
from dmtutor.kernels.numbering import numbered

words = Catalogue(__file__)

_BATCH_ROWS = 512
_BULLET = re.compile(r"^\s*(?:[-*–]\s+(?=\S)|[•◦▪]\s*)")


class _Listed:
    """Every cell of a list as a code into `spellings`, with its row and its place in that row."""

    def __init__(self, records: Records, rows: Iterator[Row]) -> None:
        name, known = records.name, cells.coder()
        codes, lengths, count = [np.empty(0, np.intp)], list[int](), 0
        while batch := list(islice(rows, _BATCH_ROWS)):
            lengths += map(len, batch)
            codes.append(np.fromiter(map(known.__getitem__, chain.from_iterable(batch)), np.intp))
            count += len(codes[-1])
            limits.check(name, count, limits.MOST_CELLS, "entries")
            limits.check(name, len(known), limits.MOST_LINES, "different-entries")
            records.report(len(lengths))
        self.spellings, self.codes = list(map(tidy, known)), np.concatenate(codes)
        self.lengths = np.array(lengths, np.intp)
        self.rows = np.repeat(np.arange(len(lengths)), lengths)
        self.places = np.arange(count) - (np.cumsum(self.lengths) - self.lengths)[self.rows]

    def where(self, marked: Sequence[object]) -> NDArray[np.bool_]:
        """For each cell, whether its spelling is marked."""
        return np.array(marked, np.bool_)[self.codes]

    def used_rows(self) -> NDArray[np.bool_]:
        """For each row, whether it is neither empty nor a comment."""
        used = np.zeros(len(self.lengths), np.bool_)
        used[self.rows[self.where([bool(text.strip("-–")) for text in self.spellings])]] = True
        comment = self.where([is_comment([text, text]) for text in self.spellings])
        used[self.rows[comment & (self.places == 0)]] = False
        return used

    def compact(self, chosen: NDArray[np.bool_]) -> tuple[Ints, list[str]]:
        """The codes of some cells, into just their own spellings."""
        codes = self.codes[chosen]
        present = np.bincount(codes, minlength=len(self.spellings)) > 0
        return (np.cumsum(present) - 1)[codes], [self.spellings[i] for i in np.flatnonzero(present)]


def from_list(
    records: Records, layout: Layout, options: Options, columns: Sequence[str]
) -> tuple[Baskets, list[Text]]:
    keyed = layout.kind == "transactions"
    lines = islice(records.rows(), layout.skipped, None)
    listed = _Listed(records, _keyed(records, layout, columns, lines) if keyed else lines)
    used, remarks = listed.used_rows(), [*records.remarks]
    held = used[listed.rows]
    if above := filled(chain.from_iterable(islice(records.rows(), layout.skipped))):
        remarks.append(words("heading-left-out", text=excerpt(" ".join(above))))
    basket = np.cumsum(used) - 1
    if keyed:
        ids = merged(*listed.compact(held & (listed.places == 0)))[0]
        basket[used] = numbered([ids])[0]
        for row in np.flatnonzero(used)[ids == MISSING][:1].tolist():
            place = records.place(layout.skipped + 1 + row)
            raise InputError(words("errors.no-transaction", place=place))
    elif not np.trim_zeros(used).all():
        remarks.append(words("empty-lines-left-out"))
    # Beside columns such as "item 1" and "item 2", any other holds no items.
    spare = [j for j, name in enumerate(layout.header) if name and not names_items(name)]
    if layout.sized:
        remarks.append(words("sizes-left-out"))
    elif not keyed and spare and sum(map(names_items, layout.header)) > 1:
        held &= ~np.isin(listed.places, spare)
        remarks.append(
            words("columns-left-out", n=len(spare), names=[layout.header[j] for j in spare])
        )
    if keyed or layout.sized:
        held &= listed.places > 0
    if options.na is None and not records.na_is_label and set(NA).intersection(listed.spellings):
        held &= ~_padding(records, layout, listed)
        remarks.append(words("padding-left-out"))
    n, rows = int(basket[used].max(initial=-1)) + 1, basket[listed.rows[held]]
    baskets = _baskets(records, n, rows, *listed.compact(held), options, remarks)
    if not (keyed or layout.skipped or records.inline or records.labelled is False):
        remarks += _stranger(baskets)
    return baskets, remarks


def _padding(records: Records, layout: Layout, listed: _Listed) -> NDArray[np.bool_]:
    """NA fills a row up to the length of the longest. Anywhere else it may be an item."""
    na = listed.where([text in NA for text in listed.spellings])
    item = listed.where([text not in ("", *NA) for text in listed.spellings])
    before_item = np.append(item[1:] & (listed.places[1:] > 0), False)
    short = (listed.lengths < listed.lengths.max())[listed.rows]
    for at in np.flatnonzero(na & (before_item | short))[:1]:
        place = records.place(layout.skipped + 1 + int(listed.rows[at]))
        cell = listed.spellings[listed.codes[at]]
        raise InputError(words("errors.missing-or-item", place=place, cell=cell))
    return na


def _stranger(baskets: Baskets) -> Iterator[Text]:
    """A first line that shares nothing with the others may be a title that was not recognised."""
    first = baskets.rows == 0
    counts = np.bincount(baskets.codes, minlength=len(baskets.items))
    if first.any() and counts[baskets.codes[first]].max() == 1 < counts.max():
        yield words("first-line-is-a-basket", items=excerpt(", ".join(baskets.basket(0))))


def _keyed(
    records: Records, layout: Layout, columns: Sequence[str], rows: Iterator[Row]
) -> Iterator[Row]:
    """Each row as the transaction and then its items."""
    names = filled(layout.header)
    if len(names) == 2 and names_transaction(names[1]) and not names_transaction(names[0]):
        columns = columns or names[::-1]
    if columns:
        rows = _picked(records, layout, columns, rows)
    head = list(islice(rows, _BATCH_ROWS))
    sample = [row for row in map(filled, head) if row and not is_comment(row)]
    rows, ids = chain(head, rows), [LEADING_ID.fullmatch(row[0]) for row in sample]
    if not columns and all(ids) and any(id and (id[3] or id[4]) for id in ids):
        return map(_detached, rows)
    # The second of two cells may hold a whole basket.
    once = len({row[0] for row in sample}) == len(sample)
    plural = bool(names) and (columns or names)[-1].casefold().endswith(("s", "set", "bought", "y"))
    if max(map(len, sample), default=0) == 2 and (once or plural):
        seconds = "".join(cell for row in sample for cell in row[1:])
        for mark in filter(seconds.__contains__, ",; " if once else ",;"):
            return ([*row[:1], *mark.join(row[1:]).split(mark)] for row in rows)
    return rows


def _detached(row: Row) -> Row:
    match = LEADING_ID.fullmatch(row[0].strip()) if row else None
    return [match[1] + match[2], match[4], *row[1:]] if match else row


def _picked(
    records: Records, layout: Layout, columns: Sequence[str], rows: Iterator[Row]
) -> Iterator[Row]:
    """The last of the `columns` holds the item, and the others together name the transaction."""
    if len(columns) < 2:
        raise InputError(words("errors.two-columns"))
    width = max(map(len, records.sample().values()))
    names = list(layout.header) or [f"c{j + 1}" for j in range(width)]
    places = [names.index(find(name, names, words("nouns.column"))) for name in columns]
    for line, row in enumerate(rows, layout.skipped + 1):
        if any(row) and (len(row) <= max(places) or any(row[len(names) :])):
            raise InputError(words("errors.uneven", place=records.place(line), n=len(names)))
        *key, item = [row[j].strip() for j in places] if any(row) else ["", ""]
        yield [" | ".join(key) if all(key) else "", item]


def _baskets(
    records: Records,
    n: int,
    rows: Ints,
    codes: Ints,
    texts: list[str],
    options: Options,
    remarks: list[Text],
) -> Baskets:
    limits.check(records.name, len(texts), limits.MOST_ITEMS, "items")
    texts = [_BULLET.sub("", text) for text in texts]
    codes, labels, others = merged(codes, texts, (*options.blanks, "∅", "{}"))
    if not labels:
        raise InputError(words("errors.no-items", file=records.name))
    if not (known := codes != MISSING).all():
        rows, codes = rows[known], codes[known]
    if options.separator is None and (np.diff(rows) > 0).all() and _are_letters(labels):
        rows, codes, labels = _by_letter(rows, codes, labels)
        remarks.append(words("letters"))
    order = sorted(range(len(labels)), key=lambda code: natural_order(labels[code]))
    if others:
        remarks.append(words("spellings", notes=cells.spelling_remarks(others)))
    if len(rows) == n > 1 and (np.diff(rows) > 0).all() and not records.inline:
        remarks.append(words("single-items"))
    return Baskets(records.name, [labels[i] for i in order], n, rows, np.argsort(order)[codes])


def _are_letters(labels: Sequence[str]) -> bool:
    """Whether these are itemsets such as ABC and BD: they share letters, and are unlike words."""
    text = "".join(labels)
    if not re.fullmatch("[A-Z]+|[a-z]+", text) or len(used := set(text)) == len(text):
        return False
    from_a = are_first_letters(used)
    return all(
        len(set(label)) == len(label) and (from_a or list(label) == sorted(label))
        for label in labels
    )


def _by_letter(
    rows: Ints, codes: Ints, labels: Sequence[str]
) -> tuple[Ints, Ints, tuple[str, ...]]:
    letters = tuple(sorted(set("".join(labels))))
    holds = np.array([[letter in label for letter in letters] for label in labels])
    at, items = np.nonzero(holds[codes])
    return rows[at], items, letters
