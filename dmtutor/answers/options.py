# mypy: ignore-errors
# OLD
"""Lettered options: one of them, or all that are right."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from dmtutor.answers import Reader, Reading
from dmtutor.answers._wording import as_on_paper
from dmtutor.answers.choice import Choice
from dmtutor.core.errors import InputError
from dmtutor.core.kinds import Kind
from dmtutor.core.names import fold
from dmtutor.core.steps import Step
from dmtutor.core.text import Text, written

_BETWEEN = re.compile(r"\band\b|\bthen\b|[\s,;.(){}\[\]<>→&+-]")


class OneOption(Choice):
    """`texts` has every option by its letter, and `faults` says why each wrong one is wrong."""

    reader = "options"

    def __init__(self, texts: Mapping[str, str], faults: Mapping[str, str]) -> None:
        super().__init__(texts)
        self.texts, self.faults = texts, faults

    def admits(self, answer: Any) -> bool:
        return False


class SomeOptions(Kind):
    """The same, where several are right."""

    reader = "options"

    def __init__(self, texts: Mapping[str, str], faults: Mapping[str, str]) -> None:
        self.texts, self.faults = texts, faults

    def admits(self, answer: Any) -> bool:
        return False


def letters_in(text: str, letters: Sequence[str]) -> tuple[str, ...]:
    """Different letters, in the order typed, apart or run together."""
    typed = tuple(_BETWEEN.sub("", fold(text)).upper())
    if not typed or not set(typed) <= set(letters):
        raise InputError(f"The letters here are {letters[0]} to {letters[-1]}.")
    if twice := [letter for letter in typed if typed.count(letter) > 1]:
        raise InputError(f"{twice[0]} is there twice.")
    return typed


def _kind(step: Step) -> OneOption | SomeOptions:
    assert isinstance(step.kind, OneOption | SomeOptions)
    return step.kind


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


class _Options(Reader):
    guessable = True

    def form(self, step: Step) -> str:
        kind = _kind(step)
        if isinstance(kind, OneOption):
            return written(list(kind.texts), "or")
        return "the letters of all the right options"

    @as_on_paper
    def read(self, text: str, step: Step) -> Reading:
        kind = _kind(step)
        letters = sorted(letters_in(lettered(text, kind.texts), list(kind.texts)))
        if isinstance(kind, OneOption) and len(letters) > 1:
            raise InputError("Only one option is right.")
        return Reading(tuple(letters), ", ".join(letters))

    def write(self, value: Any, step: Step) -> str:
        kind = _kind(step)
        if isinstance(kind, OneOption):
            return f"{value[0]}) {kind.texts[value[0]]}"
        return ", ".join(value)

    def spoiled(self, step: Step) -> Iterable[str]:
        kind = _kind(step)
        kept = step.value if isinstance(kind, SomeOptions) else ()
        return [" ".join((*kept, letter)) for letter in kind.faults]

    def critique(self, reading: Reading, step: Step) -> str:
        kind = _kind(step)
        if isinstance(kind, OneOption):
            return kind.faults[reading.value[0]]
        remarks = [f"Not {x}: {kind.faults[x]}" for x in reading.value if x in kind.faults]
        if missing := len(set(step.value) - set(reading.value)):
            template = "{n:right option|right options} {n:?is|are} missing."
            remarks.append(str(Text(template, n=missing)))
        return " ".join(remarks)


READER = _Options()
