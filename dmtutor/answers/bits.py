"""Strings of bits, in order: 01101 11000."""

import re
from collections.abc import Iterable
from typing import Any

from dmtutor.answers import Reader, Reading
from dmtutor.answers._labels import by_number
from dmtutor.answers._paper import is_doubtful, labelled, tidy, without_remark
from dmtutor.core.errors import InputError
from dmtutor.core.kinds import Kind
from dmtutor.core.steps import Step
from dmtutor.core.text import Text


class Bits(Kind[tuple[str, ...]]):
    """A tuple of strings of 0 and 1."""

    reader = "bits"


def _unlabelled(text: str) -> str:
    """Numbered labels, as in “child 2: 110, child 1: 011”, give the order."""
    groups = labelled(without_remark(tidy(text)))
    order = by_number([label for label, _ in groups], [len(groups)]) if groups[1:] else [0]
    if not groups or not order or is_doubtful(text):
        raise InputError("It is not clear which string is which.")
    return " ".join(groups[i].body for i in order)


class _Bits(Reader):
    def form(self, step: Step) -> str:
        template = "{n:string|strings} of {length:bit|bits}{n:?|, separated by spaces}"
        return str(Text(template, n=len(step.value), length=len(step.value[0])))

    def read(self, text: str, step: Step) -> Reading:
        n, length = len(step.value), len(step.value[0])
        # A bar marks a cut, and bits may be spaced out: 0 1 1|0 1.
        words = re.findall(r"[^\s,;(){}\[\]'\"]+", _unlabelled(text).replace("|", " "))
        if stray := [word for word in words if word.strip("01")]:
            raise InputError(f"“{stray[0][:20]}” is not made of 0 and 1.")
        strings = [""]
        for word in words:
            strings += [""] * (len(strings[-1]) >= length)
            strings[-1] += word
        if len(strings) != n or any(len(each) != length for each in strings):
            raise InputError("That is not the right number of strings and bits.")
        return Reading(tuple(strings), " ".join(strings))

    def write(self, value: Any, step: Step) -> str:
        return " ".join(value)

    def spoiled(self, step: Step) -> Iterable[str]:
        text = self.write(step.value, step)
        yield "10"[int(text[0])] + text[1:]

    def critique(self, reading: Reading, step: Step) -> str:
        if sorted(reading.value) == sorted(step.value):
            return "The strings are right, but not in the order asked."
        pairs = zip(reading.value, step.value, strict=True)
        off = [i for i, (given, right) in enumerate(pairs, 1) if given != right]
        if len(off) == len(step.value):
            return ""
        return str(Text("Look again at {n:?string|strings} {off}.", n=len(off), off=off))


READER = _Bits()
