# mypy: ignore-errors
# OLD
"""Every letter once: stages in their order, or a partner for each numbered entry."""

import re
from collections.abc import Iterable, Mapping
from itertools import pairwise
from typing import Any

from dmtutor.answers import Reader, Reading
from dmtutor.answers._wording import as_on_paper
from dmtutor.answers.options import lettered, letters_in
from dmtutor.core.errors import InputError
from dmtutor.core.kinds import Kind
from dmtutor.core.steps import Step
from dmtutor.core.text import Text

_NUMBER_FIRST = re.compile(r"(\d)\W*([A-Za-z])")
_LETTER_FIRST = re.compile(r"([A-Za-z])\W*(\d)")


class Arrangement(Kind):
    """With `matched`, the letter in place i is the partner of entry i."""

    reader = "arrangement"

    def __init__(self, texts: Mapping[str, str], matched: bool) -> None:
        self.texts, self.letters, self.matched = texts, list(texts), matched

    def admits(self, answer: Any) -> bool:
        return False


def _kind(step: Step) -> Arrangement:
    assert isinstance(step.kind, Arrangement)
    return step.kind


def _by_number(text: str, count: int) -> str:
    """The letters of pairs such as 2B 1A or B2 A1, in the order of their numbers."""
    first = re.search(r"\w", text)
    if first and first[0].isdigit():
        pairs = _NUMBER_FIRST.findall(text)
    else:
        pairs = [(number, letter) for letter, number in _LETTER_FIRST.findall(text)]
    numbers = sorted(int(number) for number, _ in pairs)
    if numbers != list(range(1, count + 1)) or len(re.findall(r"[^\W_]", text)) != 2 * count:
        raise InputError(f"Give each number from 1 to {count} one letter.")
    return " ".join(letter for _, letter in sorted(pairs))


class _Arrangement(Reader):
    def form(self, step: Step) -> str:
        kind = _kind(step)
        if kind.matched:
            return f"{len(kind.letters)} letters: first the partner of 1, then of 2, and so on"
        return f"the letters {kind.letters[0]} to {kind.letters[-1]}, first to last"

    @as_on_paper
    def read(self, text: str, step: Step) -> Reading:
        letters, text = _kind(step).letters, lettered(text, _kind(step).texts)
        if re.search(r"\d", text) and re.search(r"[A-Za-z]", text):
            text = _by_number(text, len(letters))
        if len(order := letters_in(text, letters)) < len(letters):
            raise InputError(f"All {len(letters)} letters are needed.")
        return Reading(order, self.write(order, step))

    def write(self, value: Any, step: Step) -> str:
        if _kind(step).matched:
            return ", ".join(f"{i}{letter}" for i, letter in enumerate(value, 1))
        return ", ".join(value)

    def spoiled(self, step: Step) -> Iterable[str]:
        yield self.write(step.value[::-1], step)

    def critique(self, reading: Reading, step: Step) -> str:
        if _kind(step).matched:
            pairs = enumerate(zip(reading.value, step.value, strict=True), 1)
            wrong = [i for i, (given, right) in pairs if given != right]
            return str(Text("Look again at {wrong}.", wrong=wrong))
        place = step.value.index
        early, late = next((a, b) for a, b in pairwise(reading.value) if place(a) > place(b))
        return f"{early} does not come before {late}."


READER = _Arrangement()
