"""A set of values from the data, in any order: 60, {2, 60} or none."""

import re
from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from dmtutor.answers.cuts import figure
from dmtutor.answers.differences import difference
from dmtutor.core.catalogue import Catalogue
from dmtutor.core.compare import close
from dmtutor.core.errors import InputError
from dmtutor.core.kinds import Kind
from dmtutor.core.language import LANGUAGE
from dmtutor.core.names import fold
from dmtutor.core.numbers import Number, Vector, in_float_range
from dmtutor.core.readings import Reading
from dmtutor.core.steps import Step
from dmtutor.core.text import Text, written

words = Catalogue(__file__)


class Values(Kind[Vector]):
    """They are copied, so they must be exact. A repeated value may be given once."""

    guessable = True

    def form(self, step: Step) -> Text:
        return words("form")

    def read(self, text: str, step: Step) -> Reading:
        from dmtutor.answers.reading.names import says_nothing

        listed = re.sub(r"^[^\W\d][^\d=:]*[=:](?=.)", "", text.strip()).strip().rstrip(".")
        bare = fold(listed).strip("()[]{} ")
        empty = says_nothing(bare) or bare == "no"
        values = () if empty else _numbers(re.sub(r",? (?:and|a|i|oraz) ", "; ", listed), step)
        return Reading(
            values, LANGUAGE.separator.join(map(figure, values)) or str(words("no-value"))
        )

    def agrees(self, reading: Reading, value: Any, step: Step) -> bool:
        return not _outside(reading.value, value) and not _outside(value, reading.value)

    def write(self, value: Any, step: Step) -> str:
        return written(" ".join(f"{float(x):.15g}" for x in value) or [])

    def spoiled(self, step: Step) -> Iterable[str]:
        yield self.write((*step.value, 2 * max(map(abs, step.value), default=0) + 1), step)

    def critique(self, reading: Reading, step: Step) -> str:
        stray = list(map(figure, _outside(reading.value, step.value)))
        return difference(stray, len(_outside(step.value, reading.value)), "members")


def _outside(values: Vector, others: Vector) -> list[Number]:
    known = set(map(float, others))
    unmatched = (x for x in dict.fromkeys(values) if float(x) not in known)
    return [x for x in unmatched if not any(close(float(x), y) for y in known)]


def _numbers(text: str, step: Step) -> Vector:
    """A comma between digits may be a decimal comma. A reading that is right is preferred."""
    from dmtutor.answers.number import read_number

    readings = []
    for separator in (r"[\s;]+|,(?!\d)", r"[\s;,]+"):
        with suppress(InputError):
            pieces = filter(None, re.split(separator, text.strip("()[]{} ")))
            values = [read_number(piece).value for piece in pieces]
            if numbers := list(filter(in_float_range, values)):
                readings += [tuple(sorted(numbers))] * (len(numbers) == len(values))
    if not readings:
        raise InputError(words("errors.not-values"))
    return min(readings, key=lambda each: len(_outside(each, step.value)))


VALUES = Values()
