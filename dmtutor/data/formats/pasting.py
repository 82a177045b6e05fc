"""What other programs leave around a table's lines."""

import re
from collections.abc import Sequence

_SAMPLE_LINES = 60
_TYPES = re.compile(r"(\s+<\w+>)+\s*")
_SIZE_OR_COMMENT = re.compile(r"\[\d+ rows |#")
_IN_QUOTES = re.compile(r'"[^"]*"|[^",;\t]*')
_FENCE = "```"
_NO_NAME = "\u200b"
"""A cell to the splitter, and empty once it is tidied."""


def unwrapped(lines: list[str]) -> list[str]:
    """Without a Markdown fence, R Markdown's ##, or quotes round whole lines.

    Excel writes such quotes when it has opened a whole CSV file into its first column.
    """
    head = [lines[i] for i in _filled_lines(lines)]
    if any(line.startswith(_FENCE) for line in head):
        return unwrapped(["" if line.startswith(_FENCE) else line for line in lines])
    if len(head) > 2 and all(line.startswith("## ") for line in head):
        return [line.removeprefix("## ") for line in lines]
    return list(map(_unquoted, lines)) if _quoted_whole(head) else lines


def _filled_lines(lines: Sequence[str]) -> list[int]:
    """The indices of the first lines that hold anything."""
    return [i for i, line in enumerate(lines[:_SAMPLE_LINES]) if line.strip()]


def _quoted_whole(lines: Sequence[str]) -> bool:
    """Whether each line is one cell, though some hold commas that are not a number's."""
    several = any(re.match(r'"(?![-\d.,]*").*,', line) for line in lines)
    return several and all(map(_IN_QUOTES.fullmatch, lines))


def _unquoted(line: str) -> str:
    return line[1:-1] if line[:1] == '"' and line.count('"') == 2 else line


def printout(lines: Sequence[str]) -> list[str] | None:
    """The lines of a data frame as R or pandas prints it, with a cell above the rows' names."""
    held = _filled_lines(lines)
    top = next((i for i in held[:4] if lines[i].startswith("  ")), None)
    if top is None:
        return None
    under = [i for i in held if i > top and not _SIZE_OR_COMMENT.match(lines[i])]
    types = [i for i in under[:1] if _TYPES.fullmatch(lines[i])]
    if not _is_frame(lines[top], [lines[i] for i in under[len(types) :]]):
        return None
    cleared = list(lines)
    cleared[top] = _NO_NAME + lines[top]
    if types:
        cleared[types[0]] = ""
    return cleared


def _is_frame(header: str, lines: Sequence[str]) -> bool:
    """Whether each line has its own name under the header's indent, then a value for each word."""
    names, rows = header.split(), [line.split() for line in lines]
    if re.search("[,;|\t]", header) or len(names) < 2 or set(map(len, rows)) != {len(names) + 1}:
        return False
    indent = len(header) - len(header.lstrip())
    different = len({row[0] for row in rows}) == len(rows)
    return different and all(line[:indent].strip() for line in lines)
