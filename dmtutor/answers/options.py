"""Lettered options: one of them, or all that are right."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from dmtutor.answers.choice import Choice
from dmtutor.answers.named import Named
from dmtutor.core.catalogue import Catalogue
from dmtutor.core.errors import InputError
from dmtutor.core.names import fold
from dmtutor.core.readings import Reading
from dmtutor.core.steps import Step
from dmtutor.core.text import Text

words = Catalogue(__file__)

_BETWEEN = re.compile(r"\band\b|\bthen\b|[\s,;.(){}\[\]<>→&+-]")


class OneOption(Choice):
    """`texts` has every option by its letter, and `faults` says why each wrong one is wrong."""

    def __init__(self, texts: Mapping[str, str], faults: Mapping[str, str]) -> None:
        super().__init__(texts)
        self.texts, self.faults = texts, faults

    def form(self, step: Step) -> Text:
        return words("forms.one-of", names=list(self.names))

    def _read_bare(self, text: str, step: Step) -> Reading:
        letter, *others = letters_in(lettered(text, self.texts), self.names)
        if others:
            raise InputError(words("errors.several-options"))
        return Reading((letter,), letter)

    def write(self, value: Any, step: Step) -> str:
        return f"{value[0]}) {self.texts[value[0]]}"

    def spoiled(self, step: Step) -> Iterable[str]:
        return list(self.faults)

    def critique(self, reading: Reading, step: Step) -> str:
        return self.faults[reading.value[0]]

    def admits(self, answer: Any) -> bool:
        return False


class SomeOptions(Named[tuple[str, ...]]):
    """The same, where several are right."""

    guessable = is_set = True

    def __init__(self, texts: Mapping[str, str], faults: Mapping[str, str]) -> None:
        super().__init__(texts)
        self.texts, self.faults = texts, faults

    def form(self, step: Step) -> Text:
        return words("forms.all-options")

    def _read_bare(self, text: str, step: Step) -> Reading:
        text = lettered(text, self.texts)
        if span := re.fullmatch(r"([A-Z]) ?[-–] ?([A-Z])", text.strip().upper()):  # B–D
            text = " ".join(map(chr, range(ord(span[1]), ord(span[2]) + 1)))
        letters = tuple(sorted(letters_in(text, self.names)))
        return Reading(letters, self.write(letters, step))

    def write(self, value: Any, step: Step) -> str:
        return ", ".join(value)

    def spoiled(self, step: Step) -> Iterable[str]:
        return [" ".join((*step.value, letter)) for letter in self.faults]

    def critique(self, reading: Reading, step: Step) -> str:
        wrong = [letter for letter in reading.value if letter in self.faults]
        remarks = [words("wrong-option", letter=x, fault=self.faults[x]) for x in wrong]
        if missing := len(set(step.value) - set(reading.value)):
            remarks.append(words("missing.options", n=missing))
        return " ".join(map(str, remarks))

    def admits(self, answer: Any) -> bool:
        return False


def letters_in(text: str, letters: Sequence[str]) -> tuple[str, ...]:
    """Different letters, in the order typed, apart or run together."""
    typed = tuple(_BETWEEN.sub("", fold(text)).upper())
    if not typed or not set(typed) <= set(letters):
        raise InputError(words("errors.unknown-letter", first=letters[0], last=letters[-1]))
    return each_once(typed)


def each_once(letters: tuple[str, ...]) -> tuple[str, ...]:
    if twice := [letter for letter in letters if letters.count(letter) > 1]:
        raise InputError(words("errors.letter-twice", letter=twice[0]))
    return letters


def _quoted(text: str, texts: Mapping[str, str]) -> str | None:
    """The option whose own words were typed, with or without its letter."""
    typed = fold(text).rstrip(".")
    for letter, option in texts.items():
        if typed in (fold(option).rstrip("."), fold(f"{letter}) {option}").rstrip(".")):
            return None if typed.upper() in texts else letter
    return None


def lettered(text: str, texts: Mapping[str, str]) -> str:
    """The text, or the letters of the options if it gives one or a list of them in words."""
    for pieces in ([text], re.split(r"[,;→>]|->", text)):
        letters = [letter for piece in pieces if (letter := _quoted(piece, texts))]
        if len(letters) == len(pieces):
            return " ".join(letters)
    return text
