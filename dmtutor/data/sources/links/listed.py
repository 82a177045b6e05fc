"""A link on each line of a file, under any title and header."""

import re
from collections.abc import Sequence
from itertools import chain, islice

from dmtutor.core.catalogue import Catalogue
from dmtutor.core.dataset import Ints
from dmtutor.core.errors import InputError
from dmtutor.core.text import Text
from dmtutor.data.cells import Row, coded, excerpt, filled, label_key, numeral, tidy
from dmtutor.data.files import File
from dmtutor.data.formats import splitting
from dmtutor.data.formats.records import Options, Records
from dmtutor.data.formats.separators import list_separator
from dmtutor.data.lines import Lines
from dmtutor.data.tables.cell_store import Block, CellStore
from dmtutor.data.tables.header import votes
from dmtutor.data.vocabulary import end_columns, names_node

words = Catalogue(__file__)

LINK = re.compile(r"(\w++) ?(?:<?-+>?|[–—→↔]) ?(\w++)")
_MOST_UNNAMED = 4
"""Two nodes, a weight and a time."""
_BRACKETED = re.compile(r"\s*[(\[{][^)\]}]*[\s,;]")
_DECIMAL_COMMA = re.compile(r"(?:\S+ +){2,}\d+,\d+|(?:[\d/]+ +|\d+,\d+ +)+[\d/]+(?:,\d+)?")


def uncommented(text: str) -> str:
    """The # stays in names such as "Room #1" and "Team #red,Team #blue"."""
    if "#" not in text and "%" not in text:
        return text
    text = re.sub(r"(?m)^[ \t]*[#%].*| #[ #].*", "", text)
    return text if re.search(r' #\w+[,;\t"]\S', text) else re.sub(r" #(?!\d).*", "", text)


def written(file: File, lines: Lines, options: Options) -> Records | None:
    """For comments, brackets and semicolons between the rows, which hide the separator."""
    text = uncommented(given := "\n".join(lines.pieces))
    if "\n" not in text.strip() and re.match(r"[^ ,\t]*[ ,\t][^;]*;", text.strip()):
        text = re.sub(r";(?![^(]*\))", "\n", text)
    if _BRACKETED.match(text):
        text = re.sub(r"[()\[\]{}]", "", re.sub(r"[)\]}][\s,;]*[(\[{]", "\n", text))
    text = re.sub(r"(?m);[ \t]*$", "", text)
    if text == given:
        return None
    lines = Lines([text])
    return splitting.records(file.name, lines, options.separator or separator(lines, options))


def separator(lines: Sequence[str], options: Options) -> str:
    """The comma of "A B 0,5" is a decimal mark."""
    marked = [line for line in lines[:1000] if "," in line]
    spaced = marked and all(_DECIMAL_COMMA.fullmatch(line.strip()) for line in marked)
    return splitting.SPACE if spaced else list_separator(lines, options)


def ends(
    records: Records, rows: list[Row], header: bool | None, directed: bool, remarks: list[Text]
) -> tuple[Ints, list[str]]:
    """The two ends of each link in turn, coded."""
    bare = header is False or records.declared is not None
    start = 0 if bare else _first_link(records, rows, header, directed, remarks)
    names = list(map(tidy, rows[start - 1])) if start else []
    if (
        (at := end_columns(names))
        and (at != [0, 1] or names[2:])
        and not LINK.match(" ".join(names))
    ):
        rows = [_ends_first(row, at) if len(row) > 1 and filled(row) else row for row in rows]
    # A large file of plain pairs is spared a look at each row.
    pairs = list(filter(any, rows[start:]))
    text = "\n".join(chain.from_iterable(pairs)) if set(map(len, pairs)) == {2} else ""
    codes, cells = CellStore([Block(text + "\n", "\0")], 1).coded(0)
    if not any(cell.strip()[:1] in "#%?" for cell in cells):
        return codes, cells
    lines = enumerate(rows[start:], start + 1)
    links = {line: cells for line, row in lines if (cells := _cells(row, directed))}
    if (widest := max(map(len, links.values()), default=0)) > 2:
        flags = {cell for row in links.values() for cell in row[1:]} <= {"0", "1"}
        if flags and widest - len(links) in (0, 1):
            raise InputError(words("errors.adjacency-matrix", file=records.name))
        remarks.append(words("further-columns"))
    # Under a header, further cells are columns. Without one they may be other neighbours.
    named = len(_cells(rows[start - 1])) if start else 0
    most = named or min([_MOST_UNNAMED, *map(len, links.values())])
    for line, row in links.items():
        if len(row) < 2 or "?" in row[:2] or not (named or all(map(numeral, row[2:3]))):
            text = excerpt(" ".join(row))
            raise InputError(words("errors.not-one-link", place=records.place(line), text=text))
        if len(row) > max(2, most):
            raise InputError(words("errors.wide-link", place=records.place(line), n=len(row)))
    return coded([cell for row in links.values() for cell in row[:2]])


def _ends_first(row: Row, at: list[int]) -> Row:
    ends = ["".join(row[j : j + 1]).strip() or "?" for j in at]
    return ends + [cell for j, cell in enumerate(row) if j not in at]


def _cells(row: Row, directed: bool = False) -> Row:
    """Nothing of a comment, and the two ends of A -> B or, if not `directed`, of A-B."""
    cells = filled(row)
    # The second node may be a hashtag.
    comments = (j for j, cell in enumerate(cells) if cell[0] in "#%" and (j != 1 or " " in cell))
    cells = cells[: next(comments, None)]
    drawn = len(cells) == 1 or (len(cells) == 3 and not numeral(cells[1]))
    if drawn and (link := LINK.fullmatch(" ".join(cells))):
        forward = re.search(r"\w ?(-+>|→)", link[0])
        return [*link.groups()] if forward or not directed else [link[0]]
    # The weight of "A,,3" must not pass for a node.
    gap = len(cells) > 1 and len(row) > 2 and bool(tidy(row[0])) and not tidy(row[1])
    return [cells[0], "?"] if gap else cells


def _first_link(
    records: Records, rows: list[Row], header: bool | None, directed: bool, remarks: list[Text]
) -> int:
    """The index of the row after any titles and header."""
    top = {i: cells for i, row in enumerate(rows[:200]) if (cells := _cells(row))}
    for i, cells in islice(top.items(), 6):
        # In "node1 node2" above "node2 node3", these are nodes.
        new = header or all({*cells[:2]}.isdisjoint(row) for row in top.values() if row != cells)
        if end_columns(cells) or (new and len(cells) > 1 and all(map(names_node, cells[:2]))):
            if titles := [cell for row in rows[:i] for cell in _cells(row)]:
                remarks.append(words("title-left-out", text=excerpt(" ".join(titles))))
            return i + 1
    if not top:
        return 0
    i, (first, *others) = min(top), top.values()
    if header or votes(first[2:3], [row[2:] for row in others]).words_over_numbers:
        return i + 1
    later = (label_key(cell) for row in rows[i + 1 :] for cell in _cells(row))
    apart = not all(map(numeral, first)) and set(map(label_key, first[:2])).isdisjoint(later)
    over_numbers = votes(first, others).words_over_numbers >= len(first[:2])
    if apart and over_numbers and (directed or others[1:]):
        return i + 1
    worded = sum(not numeral(cell) for cell in first) > 1
    if worded and ((apart and others[1:]) or all(map(names_node, first[:2]))):
        place, text = records.place(i + 1), excerpt(", ".join(first))
        if not directed:
            raise InputError(words("errors.names-or-link", place=place, text=text))
        remarks.append(words("read-as-a-link", place=place, text=text))
    return i
