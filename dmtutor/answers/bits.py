"""Strings of bits, in order: 01101 11000."""

import re
from collections.abc import Iterable
from typing import Any

from dmtutor.core.catalogue import Catalogue
from dmtutor.core.errors import InputError
from dmtutor.core.kinds import Kind
from dmtutor.core.readings import Reading
from dmtutor.core.steps import Step
from dmtutor.core.text import Text

words = Catalogue(__file__)


class Bits(Kind[tuple[str, ...]]):
    """A tuple of strings of 0 and 1."""

    def form(self, step: Step) -> Text:
        n, length = len(step.value), len(step.value[0])
        return words("forms.bit-string" if n == 1 else "forms.bit-strings", n=n, length=length)

    def read(self, text: str, step: Step) -> Reading:
        n, length = len(step.value), len(step.value[0])
        # A bar marks a cut, and bits may be spaced out: 0 1 1|0 1.
        pieces = re.findall(r"[^\s,;(){}\[\]'\"]+", _unlabelled(text).replace("|", " "))
        if stray := [piece for piece in pieces if piece.strip("01")]:
            raise InputError(words("errors.not-bits", typed=stray[0][:20]))
        strings = [""]
        for piece in pieces:
            strings += [""] * (len(strings[-1]) >= length)
            strings[-1] += piece
        if len(strings) != n or any(len(each) != length for each in strings):
            raise InputError(words("errors.number-of-bits"))
        return Reading(tuple(strings), " ".join(strings))

    def write(self, value: Any, step: Step) -> str:
        return " ".join(value)

    def spoiled(self, step: Step) -> Iterable[str]:
        text = self.write(step.value, step)
        yield "10"[int(text[0])] + text[1:]

    def critique(self, reading: Reading, step: Step) -> str:
        if sorted(reading.value) == sorted(step.value):
            return str(words("strings-out-of-order"))
        pairs = zip(reading.value, step.value, strict=True)
        off = [i for i, (given, right) in enumerate(pairs, 1) if given != right]
        if len(off) == len(step.value):
            return ""
        return str(words("wrong-strings", n=len(off), off=off))


def _unlabelled(text: str) -> str:
    """Numbered labels, as in “child 2: 110, child 1: 011”, give the order."""
    from dmtutor.answers.reading.clauses import is_doubtful, labelled, tidy, without_remark
    from dmtutor.answers.reading.labels import by_number

    groups = labelled(without_remark(tidy(text)))
    order = by_number([label for label, _ in groups], [len(groups)]) if groups[1:] else [0]
    if not groups or not order or is_doubtful(text):
        raise InputError(words("errors.unclear-strings"))
    return " ".join(groups[i].body for i in order)
