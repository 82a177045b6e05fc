"""Wrong numbers. A step gets them as a first answer, or after right answers to the earlier steps.

The two take turns, from step to step and from seed to seed.
"""

from collections.abc import Callable, Iterator, Sequence
from random import Random
from typing import Any, NamedTuple

from benchmarks.marking.figures import Figures
from benchmarks.marking.numerals import (
    flat,
    is_measured,
    is_numeric,
    is_rounding,
    line,
    miss,
    right_values,
    shaped,
    to_digits,
)
from benchmarks.marking.questions import Answer, Attempt, Question
from dmtutor.core.steps import Key, Step
from dmtutor.marking.diagnosis import variants
from dmtutor.marking.replay import Replay

_FAR = (0.021, 0.025, 0.03, 0.05, 0.1, 0.3)


class Place(NamedTuple):
    attempt: Attempt
    step: Step
    own: Any
    """What the working gives here from the earlier answers as they were typed."""

    def tries(self, entries: Sequence[str], origin: str) -> Answer:
        return self.attempt.tries(self.step, line(entries, self.step), origin)

    def is_off(self, entries: Sequence[str], by: float) -> bool:
        """Whether some entry misses each right value, and is no rounding of it."""
        return all(
            any(
                miss(typed, x) > by + 1e-9 and not is_rounding(typed, x)
                for typed, x in zip(entries, value, strict=False)
            )
            for value in (*right_values(self.step, entries), flat(self.own))
        )


def _places(question: Question) -> Iterator[Place]:
    alone, in_order = Attempt(question), Attempt(question)
    typed: dict[Key, Any] = {}
    for i, step in enumerate(question.task.steps()):
        if is_numeric(step) and (i + question.seed) % 2:
            yield Place(alone, step, step.value)
        elif is_numeric(step):
            own = Replay(question.task.problem, typed).attempt().steps.get(step.key, step)
            yield Place(in_order, step, own.value if is_numeric(own) else step.value)
        if is_measured(step):
            entries = _written(step.value, step)
            typed[step.key] = shaped(map(float, entries), step.value)
            in_order.gives(step, line(entries, step))
        else:
            in_order.gives(step, step.kind.write(step.value, step))


def _written(value: Any, step: Step) -> list[str]:
    return [to_digits(x, 4) if is_measured(step) else str(round(x)) for x in flat(value)]


def _spoiled(step: Step, rng: Random, spoil: Callable[[float], str]) -> list[str]:
    """The right answer with one entry spoiled, if possible one that is not 0."""
    entries, values = _written(step.value, step), flat(step.value)
    i = rng.choice([i for i, x in enumerate(values) if abs(x) > 1e-12] or [0])
    entries[i] = spoil(float(values[i]))
    return entries


def _scaled(step: Step, rng: Random, size: float, digits: int) -> list[str]:
    factor = 1 + rng.choice((-size, size))
    if is_measured(step):
        return _spoiled(step, rng, lambda x: to_digits(x * factor, digits))
    return _spoiled(step, rng, lambda x: str(round(x * factor)))


def far(question: Question, figures: Figures) -> None:
    rng = question.rng("far")
    for place in _places(question):
        step = place.step
        digits = rng.sample((2, 3, 4), 2 if is_measured(step) else 1)
        tries = {f"{n} digits": _scaled(step, rng, rng.choice(_FAR), n) for n in digits}
        for n in (1, 2) if is_measured(step) else ():
            # 1.000 for 1.095
            tries[f"{n} digits, padded"] = _spoiled(
                step, rng, lambda x, n=n: to_digits(float(to_digits(x, n)), rng.randint(n + 1, 4))
            )
        for origin, entries in tries.items():
            if place.is_off(entries, 0.02):
                answer = place.tries(entries, origin)
                figures.count("far", answer, answer.verdict == "right")


def near(question: Question, figures: Figures) -> None:
    rng = question.rng("near")
    for place in _places(question):
        entries = _scaled(place.step, rng, 0.01, 4)
        if is_measured(place.step) and place.is_off(entries, 0.009):
            answer = place.tries(entries, "1% off")
            figures.count("near", answer, answer.verdict == "right")


def lenient(question: Question, figures: Figures) -> None:
    rng = question.rng("lenient")
    for place in _places(question):
        entries = _scaled(place.step, rng, rng.uniform(0.05, 0.3), 4)
        if is_measured(place.step) and place.is_off(entries, 0.049):
            answer = place.tries(entries, "5 to 30% off")
            figures.count("lenient", answer, answer.verdict == "imprecise")


def gross(question: Question, figures: Figures) -> None:
    rng = question.rng("gross")
    for place in _places(question):
        factor = rng.uniform(1.5, 6) ** rng.choice((-1, 1))
        entries = _spoiled(place.step, rng, lambda x, by=factor: to_digits(x * by, 4))
        if is_measured(place.step) and place.is_off(entries, 0.33):
            answer = place.tries(entries, "far off")
            figures.count("gross", answer, answer.credit > 0)


def mistakes(question: Question, figures: Figures) -> None:
    problem, truth = question.task.problem, question.task.marker.truth
    for place in _places(question):
        step = place.step
        found = {
            tuple(_written(variant.step.value, step)): mistake.id
            for mistake in problem.method.mistakes
            if not mistake.convention
            for variant in variants(truth, {}, step.key, mistake)
            if is_numeric(variant.step) and len(flat(variant.step.value)) == len(flat(step.value))
        }
        for entries, origin in found.items():
            if place.is_off(entries, 0.002):
                answer = place.tries(entries, origin)
                by_tie = "earlier tie" in answer.feedback
                figures.count("mistake", answer, answer.verdict == "right" and not by_tie)


def counts(question: Question, figures: Figures) -> None:
    rng = question.rng("counts")
    for place in _places(question):
        if not is_measured(place.step):
            entries = _spoiled(place.step, rng, lambda x: str(rng.randint(0, 2 * abs(int(x)) + 3)))
            answer = place.tries(entries, "a random count")
            if answer.verdict == "wrong":
                feedback = answer.feedback
                figures.count("blame", answer, "comes from" in feedback and " may " not in feedback)
