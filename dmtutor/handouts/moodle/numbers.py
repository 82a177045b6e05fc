"""Boxes for numbers. Moodle knows only intervals, so the marker judges likely answers first."""

from collections.abc import Callable, Iterator, Sequence
from decimal import ROUND_DOWN, ROUND_HALF_UP
from fractions import Fraction
from functools import partial
from typing import Any, NamedTuple

from dmtutor.answers.number import flat, is_measured, shape
from dmtutor.answers.threshold import Threshold
from dmtutor.answers.tolerance import HALVES, NEAR, RIGHT, USUAL_MISS, within
from dmtutor.core.catalogue import Catalogue
from dmtutor.core.numbers import significant
from dmtutor.core.steps import Mistake, Step
from dmtutor.core.text import Text
from dmtutor.handouts.moodle.ties import Tied, negated, same_numbers
from dmtutor.marking.diagnosis import can_touch
from dmtutor.marking.habits import FINE_DECIMALS
from dmtutor.marking.marker import Marker
from dmtutor.marking.marks import HALF_CREDIT
from dmtutor.render.moodle import Answer, Gap, Gaps

words = Catalogue(__file__)

_WAYS = (
    *((digits, half) for digits in (2, 3) for half in HALVES),
    (3, ROUND_DOWN),
)
"""To write a value. With four digits or more it is within 0.1% anyway."""


class Span(NamedTuple):
    centre: float
    margin: float = 0

    def meets(self, other: "Span") -> bool:
        return abs(self.centre - other.centre) <= self.margin + other.margin

    def holds(self, other: "Span") -> bool:
        return abs(self.centre - other.centre) + other.margin <= self.margin

    def __str__(self) -> str:
        return f"{self.centre + 0.0:.15g}:{self.margin:.4g}"


def number_gaps(marker: Marker, step: Step, rights: Sequence[Any]) -> Callable[[], Gaps]:
    size, (usual, note) = shape(step.value), _one_form(rights)
    if isinstance(step.kind, Threshold):
        note = words("notes.threshold")
    rights = [usual(step.value)] if size else rights
    if any(shape(x) != size or None in flat(x) for x in rights):
        raise Tied
    return partial(_boxes, marker, step, rights, usual, note)


def _boxes(
    marker: Marker, step: Step, rights: Sequence[Any], usual: Callable[[Any], Any], note: Text | str
) -> Gaps:
    size = shape(step.value)
    slips = [(mistake, flat(usual(value))) for mistake, value in _mistakes(marker, step)]
    worked = list(_worked(marker, step, usual)) if is_measured(step) else []
    gaps = [
        _gap(
            step,
            [flat(each)[i] for each in rights],
            [(each[i], credit) for each, credit in worked],
            [(mistake, each[i]) for mistake, each in slips],
        )
        for i in range(len(flat(step.value)))
    ]
    across = size[-1] if size else 1
    rows = [gaps[i : i + across] for i in range(0, len(gaps), across)]
    names = list(step.labels) if len(step.labels) == len(size) else [(), ()]
    if len(size) < 2:
        return Gaps(rows, (), names[0] if size else (), note)
    return Gaps(rows, () if note else names[0], names[1], note)


def _one_form(rights: Sequence[Any]) -> tuple[Callable[[Any], Any], Text | str]:
    """Boxes are marked one by one, so the question has to settle a free sign or order."""
    value, *others = rights
    if not shape(value) or not others:
        return lambda x: x, ""
    if all(same_numbers(x, negated(value)) for x in others):
        return _first_positive, words("notes.sign")
    if shape(value)[1:] and all(same_numbers(_sorted(x), _sorted(value)) for x in others):
        return _sorted, words("notes.order")
    raise Tied


def _first_positive(value: Any) -> Any:
    return negated(value) if next(filter(None, flat(value)), 0) < 0 else value


def _sorted(rows: Any) -> Any:
    return tuple(sorted(rows))


def _mistakes(marker: Marker, step: Step) -> Iterator[tuple[Mistake, Any]]:
    for mistake in sorted(marker.problem.method.mistakes, key=lambda each: not each.convention):
        if can_touch(mistake, marker.truth, step.key):
            for variant in marker.variants_of(marker.truth, step.key, mistake):
                value = variant.step.value
                if shape(value) == shape(step.value) and all(map(_is_finite, flat(value))):
                    yield mistake, value


def _is_finite(x: Any) -> bool:
    return isinstance(x, int | float | Fraction) and -1e100 < x < 1e100


def _worked(
    marker: Marker, step: Step, usual: Callable[[Any], Any]
) -> Iterator[tuple[list[Span], float]]:
    """What rounding inside the working gives, entry by entry, with the marker's credit for it."""
    rounded, true = marker.rounded(marker.truth, step.key), flat(step.value)
    tried: set[str] = set()
    for value in (each.value for each in rounded.steady):
        if shape(value) != shape(step.value) or not all(map(_is_finite, flat(value))):
            continue
        if all(within(x, y, RIGHT / 10) for x, y in zip(flat(value), true, strict=True)):
            continue
        for digits in (2, 3, 4, 5):
            entries = [float(significant(x, digits, ROUND_HALF_UP)) for x in flat(usual(value))]
            text = " ".join(f"{x:.10g}" for x in entries)
            if text not in tried and (mark := marker.mark(step.key, text)).verdict != "convention":
                yield [Span(x) for x in entries], mark.credit
            tried.add(text)
    if usual(step.value) == step.value and len(fine := rounded.reach(FINE_DECIMALS)) == len(true):
        yield [_careful(x, reach) for x, reach in zip(true, fine, strict=True)], 1


def _careful(value: Any, reach: Sequence[tuple[float, float]]) -> Span:
    x = float(value)
    low, high = next(((a, b) for a, b in reach if a <= x <= b), (x, x))
    low, high = max(low, x - USUAL_MISS * abs(x)), min(high, x + USUAL_MISS * abs(x))
    return Span(float(f"{(low + high) / 2:.6g}"), (high - low) / 2)


def _spans(value: Any, step: Step) -> list[Span]:
    """The answers that stand for a value."""
    if not is_measured(step):
        return [Span(float(value))]
    near = Span(float(f"{float(value):.6g}"), float(RIGHT * abs(value)))
    # Typed as 150, two digits of 148 are three, and one of them is wrong.
    ways = (way for way in _WAYS if way[0] > 2 or abs(value) < 100)
    return [near, *(Span(float(significant(value, *way))) for way in ways)]


def _gap(
    step: Step,
    rights: Sequence[Any],
    worked: Sequence[tuple[Span, float]],
    slips: Sequence[tuple[Mistake, Any]],
) -> Gap:
    """Right answers come first, then known mistakes, then answers that are merely near."""
    listed: list[tuple[Span, float, Text | str]] = []

    def add(span: Span, credit: float, feedback: Text | str = "") -> None:
        if not any(each.holds(span) for each, _, _ in listed):
            listed.append((span, credit, feedback))

    for span in (span for x in rights for span in _spans(x, step)):
        add(span, 1)
    share = RIGHT if is_measured(step) else Fraction(0)
    slips = [(m, x) for m, x in slips if not any(within(x, y, 2 * share) for y in rights)]
    for span, credit in worked:
        if credit == 1 and not (span.margin and any(span.holds(Span(float(x))) for _, x in slips)):
            add(span, 1)
    right = [span for span, _, _ in listed]
    imprecise = [span for span, credit in worked if credit == HALF_CREDIT]
    for span in imprecise:
        add(span, HALF_CREDIT, words("feedback.imprecise"))
    for mistake, x in slips:
        others = [m for m, y in slips if m is not mistake and within(y, x, share)]
        for span in _spans(x, step):
            if not any(span.meets(each) for each in right):
                add(span, HALF_CREDIT * mistake.convention, _diagnosis(mistake, others))
    for x in rights if is_measured(step) else ():
        add(
            Span(float(f"{float(x):.6g}"), float(NEAR * abs(x))),
            HALF_CREDIT,
            words("feedback.imprecise"),
        )
        for way in ((1, ROUND_HALF_UP), *_WAYS):
            add(Span(float(significant(x, *way))), HALF_CREDIT, words("feedback.imprecise"))
    return Gap("NUMERICAL", [Answer(str(span), credit, said) for span, credit, said in listed])


def _diagnosis(mistake: Mistake, others: Sequence[Mistake]) -> str:
    cause = "feedback.convention" if mistake.convention else "feedback.mistake"
    said = [words(cause, what=mistake.what, advice=mistake.advice)]
    said += [words("feedback.also", what=m.what, advice=m.advice) for m in dict.fromkeys(others)]
    return " ".join(map(str, said))
