"""Clusters as sets of rows: those that merges make, or all those of a clustering."""

import re
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from typing import Any

from dmtutor.answers.family import Family, braced
from dmtutor.answers.reading.names import read_set
from dmtutor.answers.set_order import SetOrder
from dmtutor.answers.subset import Subset
from dmtutor.core.catalogue import Catalogue
from dmtutor.core.errors import InputError
from dmtutor.core.readings import Reading
from dmtutor.core.steps import Step
from dmtutor.core.text import ItemSet

words = Catalogue(__file__)

_LABEL = (
    r"\b(?:(?i:cluster|group|shluk|skupienie|klaster)\s*\w?\d*|[CK]\d+)\s*[=:]"
    r"|\b\d+\s*[=:](?=\s*\{)"
)
_NOISE_WORD = r"(?i:\b(?:noise|outliers?|šum|szum)\b)"
_NOISE = (
    rf"{_NOISE_WORD}\s*[=:]\s*(?:\{{[^{{}}]*\}}|[^{{}};]*?(?=$|;|,? (?:{_LABEL})))"
    rf"|(?:\{{[^{{}}]*\}}|(?<=[;}}])[^{{}};]*?) (?:\(|(?:is|are|je|jsou|to) ){_NOISE_WORD}\)?"
)
_HEIGHT = (
    r"\b(?:at(?: height| distance)?|(?:d|h|height|distance) ?=) ?\d+(?:[./]\d+)?"
    r"|^d(?=\()|(?<=\)) ?= ?[\d.,/]+$"
)
_BETWEEN_MERGES = r"[;,](?![^{}()]*[})])"


class Merge(Subset):
    """The rows of two clusters together. The working goes on only from one of the `possible`."""

    def __init__(self, names: Iterable[str], possible: Mapping[ItemSet, Any]) -> None:
        super().__init__(names)
        self._possible = possible

    def read(self, text: str, step: Step) -> Reading:
        if (last := re.search(r"\} ?\((\d+)\)\W*$", text)) and last[1] in self.names:
            raise InputError(words("errors.row-or-height", typed=last[1]))
        return super().read(text, step)

    def _read_bare(self, text: str, step: Step) -> Reading:
        value = _union(text, self.names)
        return Reading(value, str(value))

    def spoiled(self, step: Step) -> Iterable[str]:
        others = [each for each in self._possible if each != step.value] or [step.value[1:]]
        return [self.write(each, step) for each in others[-1:]]

    def critique(self, reading: Reading, step: Step) -> str:
        return ""

    def admits(self, answer: Any) -> bool:
        return answer in self._possible


class Merges(SetOrder):
    """The new cluster of each merge, whole or in its two parts: {A, B}; {A, B} + {C}."""

    def _read_bare(self, text: str, step: Step) -> Reading:
        from dmtutor.answers.reading.framing import without_scores

        n, typed = len(step.value), text
        text = _unnested(without_scores(text, self.names), self.names, is_list=n > 1)
        for separator in (";", _BETWEEN_MERGES):
            if len(parts := re.split(separator, text.strip("; "))) == n:
                sets = [_union(part, self.names) for part in parts]
                break
        else:
            sets = super()._read_bare(text, step).value
        if n > 1 and sum(map(len, sets)) == len(self.names) and re.match(r"[({\[]", typed):
            raise InputError(words("errors.no-order-of-merges"))  # one tree, as ((A, B), C)
        if len(sets) == 2 * n:
            pairs = zip(sets[::2], sets[1::2], strict=True)
            sets = [ItemSet(name for name in self.names if name in p + q) for p, q in pairs]
        return Reading(sets, self.write(sets, step))


class Partition(Family):
    """Sets of rows, which may be numbered. A cluster number for each row, as 1 1 2, will do too.

    A row in no cluster is noise. Its number is −1, or else 0 where there is noise.
    """

    has_scores = False

    def _read_bare(self, text: str, step: Step) -> Reading:
        has_noise = sum(map(len, step.value)) < len(self.names)
        labels = re.split(r"[\s,]+", text.replace("−", "-").strip("()[] "))
        numbered = all(label.isdecimal() or label == "-1" for label in labels)
        if numbered and len(set(labels)) < len(labels) == len(self.names):
            noise = "0" if has_noise and "-1" not in labels else "-1"
            sets = [
                ItemSet(row for row, own in zip(self.names, labels, strict=True) if own == label)
                for label in dict.fromkeys(labels)
                if label != noise
            ]
            return Reading(sets, self.write(sets, step))
        text = re.sub(rf"{_NOISE}|{_LABEL}|\|", ";", text).strip(";, ")
        if len(step.value) == 1 and not re.search(r"[{}()\[\];]", text):
            text = f"{{{text}}}"  # the commas of one cluster
        return super()._read_bare(_unnested(text, self.names, len(step.value) > 1), step)


def _unnested(text: str, names: Sequence[str], is_list: bool) -> str:
    """A cluster may show how it was merged, as ((A, B), C) and {AB, C} do. It is then one set.

    Brackets around all of a text that `is_list` are those of the list.
    """
    from dmtutor.answers.reading.clauses import masked, unwrapped

    text = braced(text.strip(), names)
    if is_list and (inner := unwrapped(text)) != text:
        if "{" not in inner:
            return text
        text = inner
    found = [each.span() for each in re.finditer(r"\{\0+\}", masked(text))]
    for start, end in reversed(found):
        with suppress(InputError):
            text = f"{text[:start]}{{{', '.join(read_set(text[start:end], names))}}}{text[end:]}"
    return text


def _union(text: str, names: Sequence[str]) -> ItemSet:
    """Also “A with B” and “A-B at height 2”, where the text cannot be read as it stands."""
    try:
        return read_set(text, names)
    except InputError:
        return read_set(re.sub(rf"{_HEIGHT}|\bwith\b|[-–]", " ", text), names)
