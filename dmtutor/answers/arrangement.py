"""Every letter once: stages in their order, or a partner for each numbered entry."""

import re
from collections.abc import Iterable, Mapping
from itertools import pairwise
from typing import Any

from dmtutor.answers.named import Named
from dmtutor.answers.options import lettered, letters_in
from dmtutor.core.catalogue import Catalogue
from dmtutor.core.errors import InputError
from dmtutor.core.readings import Reading
from dmtutor.core.steps import Step
from dmtutor.core.text import Text

words = Catalogue(__file__)

_NUMBER_FIRST = re.compile(r"(\d)\W*([A-Za-z])")
_LETTER_FIRST = re.compile(r"([A-Za-z])\W*(\d)")


class Arrangement(Named[tuple[str, ...]]):
    """With `matched`, the letter in place i is the partner of entry i."""

    def __init__(self, texts: Mapping[str, str], matched: bool) -> None:
        super().__init__(texts)
        self.texts, self.letters, self.matched = texts, list(texts), matched

    def form(self, step: Step) -> Text:
        if self.matched:
            return words("forms.partners", n=len(self.letters))
        return words("forms.stages", first=self.letters[0], last=self.letters[-1])

    def _read_bare(self, text: str, step: Step) -> Reading:
        letters, text = self.letters, lettered(text, self.texts)
        if re.search(r"\d", text) and re.search(r"[A-Za-z]", text):
            text = _by_number(text, len(letters))
        if len(order := letters_in(text, letters)) < len(letters):
            raise InputError(words("errors.letters-missing", n=len(letters)))
        return Reading(order, self.write(order, step))

    def write(self, value: Any, step: Step) -> str:
        if self.matched:
            return ", ".join(f"{i}{letter}" for i, letter in enumerate(value, 1))
        return ", ".join(value)

    def spoiled(self, step: Step) -> Iterable[str]:
        yield self.write(step.value[::-1], step)

    def critique(self, reading: Reading, step: Step) -> str:
        if self.matched:
            pairs = enumerate(zip(reading.value, step.value, strict=True), 1)
            wrong = [i for i, (given, right) in pairs if given != right]
            return str(words("wrong-partners", wrong=wrong))
        place = step.value.index
        early, late = next((a, b) for a, b in pairwise(reading.value) if place(a) > place(b))
        return str(words("stage-too-early", early=early, late=late))

    def admits(self, answer: Any) -> bool:
        return False


def _by_number(text: str, count: int) -> str:
    """The letters of pairs such as 2B 1A or B2 A1, in the order of their numbers."""
    first = re.search(r"\w", text)
    if first and first[0].isdigit():
        pairs = _NUMBER_FIRST.findall(text)
    else:
        pairs = [(number, letter) for letter, number in _LETTER_FIRST.findall(text)]
    numbers = sorted(int(number) for number, _ in pairs)
    if numbers != list(range(1, count + 1)) or len(re.findall(r"[^\W_]", text)) != 2 * count:
        raise InputError(words("errors.not-paired", n=count))
    return " ".join(letter for _, letter in sorted(pairs))
