# mypy: ignore-errors
# OLD
"""Cuts of a numeric attribute, in any order and number. What counts is how they part the values."""

import re
from collections.abc import Iterable
from contextlib import suppress
from fractions import Fraction
from typing import TYPE_CHECKING, Any

from dmtutor.answers import Reader, Reading
from dmtutor.answers._figures import Sought, is_figure
from dmtutor.answers._labels import by_number, naming
from dmtutor.answers._paper import clauses, is_doubtful, labelled, tidy, without_remark
from dmtutor.answers._statements import number_in
from dmtutor.answers.entries import split_entries
from dmtutor.answers.subset import EMPTY, difference
from dmtutor.answers.tolerance import Typed, stands_for
from dmtutor.core.compare import close
from dmtutor.core.errors import InputError
from dmtutor.core.kinds import Kind
from dmtutor.core.names import fold
from dmtutor.core.numbers import Number, decimal
from dmtutor.core.steps import Step
from dmtutor.core.text import written

if TYPE_CHECKING:
    from dmtutor.core.dataset import Floats


_MOST_TRIED = 40
_NONE = (*EMPTY, "no cut", "no cuts", "zadny", "zadny rez", "brak ciec")


class Cuts(Kind[Any]):
    """A rising tuple of cuts, or a `single` one. Cuts that part the `values` alike are equal."""

    reader = "cuts"

    def __init__(self, values: "Floats", single: bool = False) -> None:
        self.values, self.single = values, single

    def gap(self, cut: Number) -> int:
        return int(self.values.searchsorted(float(cut), "right"))

    def admits(self, answer: Any) -> bool:
        gaps = [self.gap(cut) for cut in ([answer] if self.single else answer)]
        return len(set(gaps)) == len(gaps) and all(0 < gap < len(self.values) for gap in gaps)


def figure(x: Number) -> str:
    """A value or a cut with all its digits, since rounding could move it past a value."""
    text = f"{float(x) + 0.0:.15g}"
    recurring = isinstance(x, Fraction) and 10**30 % x.denominator and len(text) > 14
    return decimal(x, 6) if recurring else text.replace("-", "−")


def _kind(step: Step) -> Cuts:
    assert isinstance(step.kind, Cuts)
    return step.kind


def _listed(value: Any) -> tuple[Number, ...]:
    return value if isinstance(value, tuple) else (value,)


def cut_in(text: str, step: Step) -> Typed:
    """A whole test, such as “age ≤ 35”, is read by its number."""
    sought = Sought(near=_listed(step.value) or (1,), step=step)
    return number_in(re.sub("[<>≤≥]", "=", tidy(text)), sought)


def _cuts_in(text: str, step: Step) -> list[str]:
    """Their order is free, so labels only tell the cuts from other quantities."""
    groups = labelled(re.sub("[<>≤≥]", "=", without_remark(tidy(text))))
    labels = [group.label for group in groups]
    if len(set(labels)) > 1 and not by_number(labels, [len(labels)]):
        groups = [groups[i] for i in naming(labels, step) or [0] * (not labels[0])]
    if not groups:
        raise InputError("It is not clear which numbers are the cuts.")
    if is_doubtful(" ".join(labels)):
        raise InputError("That does not state the cuts.")
    listed = "; ".join(piece for group in groups for piece in clauses(group.body))
    if "=" in listed and all(is_figure(piece.split("=")[-1].strip()) for piece in clauses(listed)):
        return clauses(listed)
    return _entries(listed, len(step.value))


def _entries(text: str, expected: int) -> list[str]:
    """Commas are read so as to give the expected number of cuts, if they can be."""
    pieces = len(re.findall(r"[^\s,;]+", text))
    for count in (max(expected, 1), *range(1, min(pieces, _MOST_TRIED)), pieces):
        with suppress(InputError):
            return split_entries(text, count)
    raise InputError("Its commas can be read in more than one way. Put a ; between the numbers.")


def _stands_for_cut(typed: Typed, cut: Number, kind: Cuts) -> bool:
    assert typed.value is not None
    gap, values = kind.gap(cut), kind.values
    if not 0 < gap < len(values) or values[gap - 1] == float(cut):
        return close(typed.value, cut)
    # A midpoint may be rounded up onto the next value.
    rounded_up = float(typed.value) == values[gap] and stands_for(typed, cut)
    return rounded_up or kind.gap(typed.value) == gap


class _Cuts(Reader):
    def form(self, step: Step) -> str:
        return "a number" if _kind(step).single else "numbers separated by spaces, or none"

    def read(self, text: str, step: Step) -> Reading:
        single = _kind(step).single
        if not single and re.sub(r"^\D+[=:](?=.)", "", fold(text)).strip("()[]{} ") in _NONE:
            return Reading((), "Making no cut")
        texts = [text] if single else _cuts_in(text, step)
        entries = [cut_in(each, step) for each in texts]
        if not all(each.value is not None and -1e300 < each.value < 1e300 for each in entries):
            raise InputError("That is no cut.")
        entries.sort(key=lambda each: each.value or 0)
        cuts = tuple(each.value or 0 for each in entries)
        return Reading(cuts[0] if single else cuts, ", ".join(map(figure, cuts)), tuple(entries))

    def agrees(self, reading: Reading, value: Any, step: Step) -> bool:
        cuts = _listed(value)
        return len(cuts) == len(reading.entries) and all(
            _stands_for_cut(typed, cut, _kind(step))
            for typed, cut in zip(reading.entries, cuts, strict=True)
        )

    def write(self, value: Any, step: Step) -> str:
        return " ".join(f"{float(cut):.15g}" for cut in _listed(value)) or "none"

    def spoiled(self, step: Step) -> Iterable[str]:
        kind, cuts = _kind(step), _listed(step.value)
        taken = set(map(kind.gap, cuts))
        free = [gap for gap in range(1, min(len(kind.values), 40)) if gap not in taken]
        for gap in free[:3]:
            yield self.write(((kind.values[gap - 1] + kind.values[gap]) / 2, *cuts[1:]), step)
        yield self.write((kind.values[-1] + 1, *cuts[1:]), step)

    def critique(self, reading: Reading, step: Step) -> str:
        kind = _kind(step)
        if not kind.admits(reading.value):
            ends = written([figure(kind.values[0]), figure(kind.values[-1])])
            return f"Each cut parts two neighbouring values, which lie between {ends}."
        if kind.single or step.ties:
            return ""
        right, given = set(map(kind.gap, step.value)), set(map(kind.gap, reading.value))
        stray = [figure(cut) for cut in reading.value if kind.gap(cut) not in right]
        return difference(stray, len(right - given), "cut")


READER = _Cuts()
