"""One name out of several."""

import re
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from typing import Any

from dmtutor.answers import Reader, Reading
from dmtutor.answers._wording import as_on_paper
from dmtutor.answers.yes_no import NO, YES
from dmtutor.core.errors import InputError, did_you_mean
from dmtutor.core.kinds import Kind
from dmtutor.core.names import fold
from dmtutor.core.parsing import calculate
from dmtutor.core.steps import Step
from dmtutor.core.text import written

_MOST_OFFERED = 8


class Choice(Kind[str]):
    """One of the names."""

    reader = "choice"

    def __init__(self, names: Iterable[str]) -> None:
        self.names = tuple(dict.fromkeys(names))

    def among(self, options: Iterable[str]) -> "Choice":
        return Choice(options)

    def admits(self, answer: Any) -> bool:
        return answer in self.names


CHOICE = Choice(())
"""For `work.choose`, which fills in the options."""


def _squeezed(name: str) -> str:
    name = fold(name).replace("≤", "<=").replace("≥", ">=")
    return re.sub(r"[\s_\"'“”„]|(?<=[^\W\d])-(?=\w)|\.$", "", name)


def _meaning(name: str) -> object:
    """What +1 shares with 1.0, and ano with yes."""
    if re.fullmatch(r"[-+]?[\d.,]+", fold(name)):
        with suppress(InputError):
            return calculate(name)
    return "yes" if fold(name) in YES else "no" if fold(name) in NO else fold(name)


def chosen(text: str, names: Sequence[str]) -> str:
    spellings: list[Callable[[str], object]] = [str.strip, str.casefold, fold, _squeezed, _meaning]
    for spelling in spellings:
        typed = spelling(text.strip())
        if len(found := [name for name in names if spelling(name) == typed]) == 1:
            return found[0]
    # Rows and neurons that are only numbered get a letter on paper: x3, #3.
    numbered = re.fullmatch(r"(?:[a-z]_?|#|no\. ?)(\d+)", fold(text))
    if numbered and numbered[1] in names and all(map(str.isdigit, names)):
        return numbered[1]
    begun = [name for name in names if fold(name).startswith(fold(text))]
    if len(begun) == 1 and len(text.strip()) >= 3 and not text.strip()[-1].isdigit():
        return begun[0]
    advice = did_you_mean(text, names)
    # A short list of names follows anyway, in the form of the answer.
    repeats = len(names) <= _MOST_OFFERED and not advice.endswith("?")
    raise InputError(
        f"“{text.strip()[:30]}” is not one of the options. {'' if repeats else advice}".strip()
    )


def _names(step: Step) -> tuple[str, ...]:
    assert isinstance(step.kind, Choice)
    return step.kind.names


class _Choice(Reader):
    guessable = True

    def form(self, step: Step) -> str:
        names = _names(step)
        return written(list(names), "or") if len(names) <= _MOST_OFFERED else "a name"

    @as_on_paper
    def read(self, text: str, step: Step) -> Reading:
        if step.value is None and fold(text) == "undefined":
            return Reading(None, "undefined")
        name = chosen(text, _names(step))
        return Reading(name, name)

    def spoiled(self, step: Step) -> Iterable[str]:
        return [name for name in _names(step) if name != step.value]


READER = _Choice()
