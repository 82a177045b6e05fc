"""The rows of a table, in any order of rows and of columns: (Alena, 2); (Emil, 3)."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import islice, permutations
from operator import itemgetter
from typing import Any

from dmtutor.answers.differences import difference
from dmtutor.answers.reading.names import says_nothing
from dmtutor.core.catalogue import Catalogue
from dmtutor.core.errors import InputError
from dmtutor.core.kinds import Kind
from dmtutor.core.names import fold
from dmtutor.core.readings import Reading
from dmtutor.core.steps import Step
from dmtutor.core.text import Text

words = Catalogue(__file__)

_WORD = re.compile(r"[^\s,;|(){}\[\]'\"]+")
_BETWEEN_BRACKETS = re.compile(r"[)\]][\s,;]*[(\[]")
_PUNCTUATION = (
    (r"(?i)\b(?:and|oraz)\b", " "),
    (r"(?i)(?<!\S)[ai](?!\S)", " "),
    (r"[<⟨]", "("),
    (r"[>⟩]", ")"),
    (r"(?<=[^\W\d])[-–](?=[^\W\d])|\s[-–]\s|[/:]", " "),
)
"""What each stands for, unless the values themselves hold it."""
_MOST_ORDERS = 24
Tokens = tuple[str, ...]
Cells = Sequence[Sequence[str]]


class Rows(Kind[Any]):
    """A list of rows of text, in any order."""

    def __init__(self, columns: Sequence[str]) -> None:
        self.columns = columns

    def form(self, step: Step) -> Text:
        return words("forms.rows", columns=", ".join(self.columns))

    def read(self, text: str, step: Step) -> Reading:
        bare, width = fold(text).strip("{}() "), len(self.columns)
        nothing = says_nothing(bare) and (bare,) not in _bag(step.value)
        parts = [] if nothing else [part for part in _parts(text, width, step) if _tokens(part)]
        if len(parts) == 1 < width and bare.isdigit():
            raise InputError(words("errors.one-number", n=width))
        rows = [(part.strip(" ,(){}[]"),) for part in parts]
        return Reading(rows, self.write(rows, step))

    def agrees(self, reading: Reading, value: Any, step: Step) -> bool:
        rows = reading.value
        return len(rows) == len(value) and _bag(rows) == _nearest(rows, value)

    def write(self, value: Any, step: Step) -> str:
        return "; ".join(", ".join(row) for row in value) or "{}"

    def spoiled(self, step: Step) -> Iterable[str]:
        yield self.write(step.value[1:] or [["?"] * len(self.columns)], step)

    def critique(self, reading: Reading, step: Step) -> str:
        right = _nearest(reading.value, step.value)
        stray = [f"({text})" for (text,) in reading.value if _tokens(text) not in right]
        return difference(stray, len(right.keys() - _bag(reading.value).keys()), "members")

    def admits(self, answer: Any) -> bool:
        return False


def _tokens(text: str) -> Tokens:
    """What is left of a row without its punctuation, so that 2,5 is 2.5 and 2.50."""
    text = re.sub(r"(?<=\d)\.(\d*?)0*(?!\d)", r" \1", fold(text))
    return tuple(filter(None, (word.rstrip(".") for word in _WORD.findall(text))))


def _bag(rows: Iterable[Sequence[str]]) -> Counter[Tokens]:
    return Counter(_tokens(" ".join(row)) for row in rows)


def _nearest(typed: Cells, rows: Cells) -> Counter[Tokens]:
    """The rows, with their columns in the order that best fits what was typed."""
    if not rows or len(rows[0]) == 1:
        return _bag(rows)
    given, orders = _bag(typed), islice(permutations(range(len(rows[0]))), _MOST_ORDERS)
    bags = (_bag(map(itemgetter(*order), rows)) for order in orders)
    return max(bags, key=lambda bag: (bag & given).total())


def _parts(text: str, width: int, step: Step) -> list[str]:
    """Where rows are not marked off, commas or spaces part them, unless they lie in a value."""
    values = [cell for row in step.value for cell in row]
    for pattern, meaning in _PUNCTUATION:
        if not any(re.search(pattern, cell) for cell in values):
            text = re.sub(pattern, meaning, text)
    bracketed = _BETWEEN_BRACKETS.search(text)
    marked = _BETWEEN_BRACKETS.split(text) if bracketed else text.split(";")
    single = all(len(_tokens(cell)) == 1 for cell in values)
    if (len(marked) > 1 and not (single and width == 1)) or _tokens(text) in _bag(step.value):
        return marked
    plain = all(len(cell.split()) == 1 for cell in values)
    cells = list(filter(_tokens, _WORD.findall(text) if plain else text.split(",")))
    return [", ".join(cells[i : i + width]) for i in range(0, len(cells), width)]
