"""What stands above a file's baskets: titles, and the names of columns."""

import re
from collections.abc import Iterable, Sequence

from dmtutor.core.names import fold
from dmtutor.data.cells import BLANKS, Row, filled, numeral
from dmtutor.data.tables.header import counter_name, title_words

ID = re.compile(r"([^\W\d]{0,12}[ _#-]?)(\d+)[:.)]?")
_YES = ("1", "1.0", "t", "x", "✓", "true", "yes", "ano", "tak", "pravda", "prawda")
_NO = ("0", "0.0", "f", "false", "no", "ne", "nie", "nepravda", "fałsz")
_FLAGS = {*_YES, *_NO, *BLANKS}
_TRANSACTION = re.compile(
    r"(tid|txn?|trans(action)?|basket|order|invoice|receipt|bill|cart|nakup|uctenka|kosik|paragon"
    r"|zamowienie|transakce|transakcja|koszyk)[ _.-]?(id|no|nr|number)?\.?"
)
_ITEMS = re.compile(
    r"((list of|purchased|bought|(na|za)?koupene|(za)?kupione|seznam|lista|nazev|nazwa) )?"
    r"(items?(set)?|products?|goods|articles?|baskets?|transactions?|poloz(k[ay]|ek)|zbozi"
    r"|(produkt|towar|artykul)(y|u|ow)?)"
    r"([ _]?(\d+|ids?|names?|bought|purchased|list|description))?"
)
_COLUMN = re.compile(r"(|v|col|column|sloupec|kolumna) ?(\d+)")


def transaction_name(name: str) -> bool:
    return counter_name(name) or _TRANSACTION.fullmatch(fold(name)) is not None


def item_name(name: str) -> bool:
    return _ITEMS.fullmatch(fold(name)) is not None


def _folded(rows: Iterable[Row]) -> set[str]:
    return {cell.casefold() for row in rows for cell in row}


def titles_of(lines: Sequence[int], rows: Sequence[Row]) -> int:
    """How many rows stand above a heading, or read as a title and share no word with the rest."""
    if has_heading(rows):
        return 0
    for i in range(1, min(5, len(rows) - 1)):
        if not _have_own_words(rows[:i], rows[i:]):
            break
        if has_heading(rows[i:]):
            return i
        if i == 1 and _is_title(rows, apart=lines[0] + 1 < lines[1] == lines[2] - 1):
            return 1 + titles_of(lines[1:], rows[1:])
    return 0


def _have_own_words(above: Sequence[Row], below: Sequence[Row]) -> bool:
    """Whether there are words above, and none of them comes again."""
    own = {cell.casefold() for row in above for cell in filled(row) if not numeral(cell)}
    return bool(own) and own.isdisjoint(_folded(map(filled, below)))


def _is_title(rows: Sequence[Row], apart: bool) -> bool:
    """Whether the first row is a title, and neither a basket nor the header of a table."""
    cells = filled(rows[0])
    text = fold(" ".join(cells))
    lengths = [len(row) for row in rows[1:]]
    if 1 < len(cells) == max(lengths) and 2 * lengths.count(len(cells)) > len(lengths):
        return title_words(text) and (apart or len(set(lengths)) > 1)
    lone_phrase = apart and len(cells) == 1 and " " in text
    return title_words(text) or lone_phrase or _has_words_over_symbols(rows)


def _has_words_over_symbols(rows: Sequence[Row]) -> bool:
    """Whether the items are single letters or numbers, and the first row has a longer word."""
    symbols = all(len(cell) == 1 or numeral(cell) for row in rows[1:] for cell in filled(row))
    return symbols and len(rows) > 3 and max(map(len, filled(rows[0]))) > 3 and not has_flags(rows)


def has_heading(rows: Sequence[Row]) -> bool:
    """Whether the first row is such as "TID, items" or "item 1, item 2", and not a basket."""
    cells, below = filled(rows[0]), _folded(rows[1:])
    if not below or below & _folded([cells]):
        return False
    if names_id(cells):
        return True
    if _number_columns(cells):
        return {len(row) for row in rows} == {len(cells)} and not any(map(ID.fullmatch, below))
    return _number_items(cells) and not any(map(item_name, below))


def _number_columns(cells: Row) -> bool:
    """Such as "V1, V2, V3" or "0, 1, 2"."""
    numbers = [int(match[2]) for cell in cells if (match := _COLUMN.fullmatch(fold(cell)))]
    return len(cells) > 1 and numbers in ([*range(len(cells))], [*range(1, len(cells) + 1)])


def _number_items(cells: Row) -> bool:
    """Such as "item 1, item 2", or "items" alone."""
    numbers = [re.sub(r"\D", "", cell) for cell in cells]
    in_order = numbers in ([""], [str(i + 1) for i in range(len(cells))])
    return in_order and all(map(item_name, cells))


def names_id(cells: Sequence[str]) -> bool:
    """Whether these name a transaction and then its items, in one cell or several."""
    parts = " ".join(cells).split()
    if len(cells) == 2 and transaction_name(cells[0]) and item_name(cells[1]):
        return True
    for k in (1, 2):
        rest = [" ".join(parts[k:])] if len(cells) < 3 or k > 1 else cells[1:]
        if transaction_name(" ".join(parts[:k]).rstrip(":")) and (
            all(item_name(cell) for cell in rest)
        ):
            return True
    return len(cells) == 2 and item_name(cells[0]) and transaction_name(cells[1])


def has_flags(rows: Sequence[Row]) -> bool:
    """Whether the rows hold marks such as 0 and 1, where a list would hold items."""
    body = rows[1:]
    marks = [[cell for cell in row if cell and cell.casefold() in _FLAGS] for row in body]
    cells = sum(len(filled(row)) for row in body)
    if not body or 3 * sum(map(len, marks)) < cells:
        return False
    # A basket lists no item twice.
    repeating = sum(len(set(row)) < len(row) for row in marks)
    return 3 * repeating >= len(body) or _are_names_over_flags(rows[0], body)


def _are_names_over_flags(first: Row, body: Sequence[Row]) -> bool:
    """The first column may name the rows. The letters t, f and x alone may be items."""
    names = _folded([filled(first)])
    named = names.isdisjoint(_folded(body)) and not all(map(numeral, names))
    values = _folded(row[1:] or row for row in body)
    even = all(len(row) == len(first) for row in body)
    return named and even and values <= _FLAGS and not values <= {"t", "f", "x"}


def has_pair_heading(rows: Sequence[Row]) -> bool:
    """Whether the first row names the columns of transactions and their items."""
    if len(rows[0]) == 2 and item_name(rows[0][1]) and not ID.fullmatch(rows[0][1]):
        return True
    numbered = [bool(re.search(r"\d", row[0])) for row in rows]
    return len(rows) > 1 and not numbered[0] and all(numbered[1:])
