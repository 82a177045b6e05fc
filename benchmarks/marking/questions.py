"""The bank's calculations, and one attempt at one of them."""

from collections.abc import Iterator
from copy import copy
from functools import cache
from random import Random
from typing import NamedTuple

from dmtutor.bank.exercise import Exercise, Paper
from dmtutor.bank.packs import load_bank
from dmtutor.bank.task import Task
from dmtutor.core.steps import Step
from dmtutor.marking.marker import Marker
from dmtutor.marking.marks import Mark
from dmtutor.study.skills import Item

bank = cache(load_bank)


class Question:
    def __init__(self, exercise: Exercise, label: str, seed: int) -> None:
        self.id, self.seed = exercise.id + label, seed
        self.part, self.points = exercise.parts[label], Item(exercise, label).points
        self.paper = Paper(exercise, seed, [label])
        self.task = self.paper.task(label)
        """Never answered, so its steps have their true values."""

    def rng(self, purpose: str) -> Random:
        """A part of the sweep draws the same answers whether or not the rest is run."""
        return Random(f"{self.id}/{self.seed}/{purpose}")


def questions(seed: int, only: str = "") -> Iterator[Question]:
    """`only` is a method, or the beginning of an exercise's id."""
    for exercise in bank().values():
        for label, part in exercise.parts.items():
            named = not only or only in part.methods
            named |= "/" in only and (exercise.id + label).startswith(only)
            if named and part.kind == "calculation":
                yield Question(exercise, label, seed)


class Answer(NamedTuple):
    """All that is needed to give the answer again."""

    question: str
    step: str
    earlier: tuple[str, ...]
    typed: str
    truth: str
    verdict: str
    feedback: str
    origin: str = ""
    credit: float = 0

    def __str__(self) -> str:
        after = f"\n    after {' | '.join(self.earlier)}" if self.earlier else ""
        return (
            f"{self.question}  {self.step}  [{self.origin}]{after}\n"
            f"    typed {self.typed} for {self.truth}: {self.verdict}. {self.feedback}"
        )


class Attempt:
    """A question with a marker of its own."""

    def __init__(self, question: Question) -> None:
        self.question = question
        self.task: Task = copy(question.task)
        self.task.marker = Marker(self.task.problem)
        self._earlier: list[str] = []

    def tries(self, step: Step, typed: str, origin: str = "") -> Answer:
        """The answer is marked, and then forgotten."""
        return self._answer(step, typed, self.task.marker.mark(step.key, typed), origin)

    def gives(self, step: Step, typed: str, origin: str = "") -> Answer:
        """The answer becomes part of the working, as in an exam."""
        mark = self.task.marker.mark(step.key, typed)
        answer = self._answer(step, typed, mark, origin)
        if mark.verdict != "unreadable":
            self.task.marker.record(mark)
            self._earlier.append(f"{step.name}={typed}")
        return answer

    def _answer(self, step: Step, typed: str, mark: Mark, origin: str) -> Answer:
        true = self.question.task.marker.truth.steps.get(step.key, step)
        where = f"{self.question.id} --seed {self.question.seed}"
        earlier, truth = tuple(self._earlier), _shown(true.value)
        return Answer(
            where,
            step.name,
            earlier,
            typed,
            truth,
            mark.verdict,
            mark.feedback,
            origin,
            mark.credit,
        )


def _shown(value: object) -> str:
    if type(value) is tuple:
        return f"({' '.join(map(_shown, value))})"
    is_number = hasattr(value, "__float__") and not isinstance(value, bool)
    return f"{float(value):.6g}" if is_number else str(value)  # type: ignore[arg-type]
