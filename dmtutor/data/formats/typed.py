"""Data as a question writes it: "1 2; 3 4", "4 8 15", "A(2,10) B(2,5)" or "{a, b} {a, c}"."""

import re
from collections.abc import Sequence

from dmtutor.core.catalogue import Catalogue
from dmtutor.core.errors import InputError
from dmtutor.core.names import keyed
from dmtutor.data.cells import Row, excerpt, numeral
from dmtutor.data.files import File
from dmtutor.data.formats.pasting import head_of
from dmtutor.data.formats.records import Options, Records

words = Catalogue(__file__)

_GROUP = r"(?:(\w[\w'′]*+)\s*+[=:]?\s*+)?[(\[{⟨]([^()\[\]{}⟨⟩]*+)[)\]}⟩][\s,;.]*+"
# A program's list of lists has one more pair of brackets, and may be given a name.
_GROUPS = re.compile(
    rf"(?:(?:\w+\s*=\s*)?[\[{{(]\s*(?=(?:\w+ ?[=:]? ?)?[(\[{{]))?(?P<all>(?:{_GROUP})++)[\]}})]?;?"
)
_POINT = re.compile(r"(\w+ ?=? ?)?\([-−]?[\d.]+[,;][-−\d.,; ]+\)")
_FILE_NAME = re.compile(r"\S\.[A-Za-z]\w{1,3}$|^\.{0,2}[/\\~]")


def is_typed(text: str) -> bool:
    """Whether this is data, and not the name of a file."""
    marked = ";" in text.strip("; ") or _POINT.match(text) or _numbers(text) or groups(text)
    return bool(marked) and not _FILE_NAME.search(text)


def groups(text: str) -> list[tuple[str, str]]:
    """The name and the contents of each pair of brackets, if the text holds nothing else."""
    match = _GROUPS.fullmatch(text.strip())
    found = re.findall(_GROUP, match["all"]) if match else []
    return found if len({bool(name) for name, _ in found}) == 1 else []


def records(file: File, lines: Sequence[str], options: Options) -> Records | None:
    """None for a file that is an ordinary table."""
    if len(head := head_of(lines)) > 2 and not re.search(r"[(\[{⟨]", "".join(head)):
        return None
    text = "\n".join(lines).strip()
    above, _, below = text.partition("\n")
    titled = _POINT.match(below.lstrip()) and not re.search(r"\(\W?\d", above)
    points = groups(below if titled else text)
    rows = [_cells(inner) for _, inner in points] or _rows(file, text, options)
    if len(points) == 1 and re.fullmatch(r"[\[{][^(\[{]*", text):
        rows = [[cell] for cell in rows[0]]
    labels = [name for name, _ in points if name]
    broken = not points and _POINT.match(text) and (file.typed or options.header is None)
    if broken or len(set(labels)) < len(labels) or (points and not (rows and all(rows))):
        raise InputError(words("errors.bad-points", file=file.name))
    if not rows:
        return None
    for i, row in enumerate(rows, 1):
        if len(row) != len(rows[0]):
            id = "errors.uneven-typed"
            raise InputError(words(id, i=i, file=file.name, n=len(row), width=len(rows[0])))
    heads, remarks = labels or [row[0].rstrip(":=") for row in rows], []
    is_wide = len(rows[0]) - (not labels) > max(2, len(rows)) and not any(map(numeral, heads))
    is_x_and_y = "".join(heads) in ("x", "xy") and not text.startswith("x(")
    if is_series := is_wide and is_x_and_y and options.header is None and not options.transpose:
        remarks.append(words("series"))
    if options.transpose or is_series:
        rows = [labels] * bool(labels) + list(map(list, zip(*rows, strict=True)))
        labels = []
    elif is_wide and all(numeral(row[-1]) for row in rows) and not re.match(r"[A-Z]\(", text):
        remarks.append(words("rows-are-cases"))
    names = [f"c{j + 1}" for j in range(len(rows[0]))]
    numeric = [any(map(numeral, row)) for row in rows]
    over_numbers = len(rows) > 1 and not numeric[0] and all(numeric[1:])
    if points and titled:
        remarks.append(words("above-points", text=excerpt(above)))
    elif not labels and (over_numbers if options.header is None else options.header):
        names, rows[0] = [name.rstrip(":=") for name in rows[0]], []
    if labels:
        names = [str(words("nouns.point")), *names]
        rows = [[label, *row] for label, row in zip(labels, rows, strict=True)]
    if len(declared := dict.fromkeys(names)) < len(names):
        raise InputError(words("errors.typed-names", file=file.name))
    found = Records(file.name, lambda: iter(rows), unit="row", remarks=remarks)
    return found._replace(declared=declared, labelled=bool(labels))


def _rows(file: File, text: str, options: Options) -> list[Row]:
    """Semicolons part the rows, and numbers without any are one column."""
    if "\n" in text or (options.separator and not file.typed):
        return []
    parts = [part.strip() for part in text.split(";") if part.strip()]
    numbers = _numbers(text)
    if all(re.fullmatch(r"[-+−]?\d+,\d+", part) for part in parts) and numbers:
        if not options.decimal:
            raise InputError(words("errors.one-number-or-two", text=parts[0]))
        return [[part] if options.decimal == "," else part.split(",") for part in parts]
    if numbers and (
        len(parts) == 1 or all(re.fullmatch(r"[^\s,]+|[^\s,.]+,\d+", x) for x in parts)
    ):
        if "000" in numbers[1:] and re.search("[2-9]", text):
            raise InputError(words("errors.parted-thousands"))
        return [[cell or "?"] for cell in numbers]
    rows = list(map(_cells, parts))
    return rows if file.typed or (len(rows) > 1 and min(map(len, rows)) > 1) else []


def _numbers(text: str) -> Row:
    """The cells, if they are numbers. A slip in one of several is named when they are read."""
    cells = _cells(text)
    count = sum(cell == "?" or all(map(numeral, filter(None, cell.split(",")))) for cell in cells)
    return cells if count == len(cells) or count > max(2, len(cells) / 2) else []


def _cells(text: str) -> Row:
    """Parted by semicolons or spaces, which leave a decimal comma alone, or else by commas."""
    text = keyed(text).strip(" ,;")
    spaced = re.search(r"[^,\s] [^,]|\d,\d+, ", text) and not re.search(r"[^\W\d],", text)
    parted = ";" in text or spaced
    return re.split(r",?[ ;]+" if parted else r" ?, ?", text) if text else []
