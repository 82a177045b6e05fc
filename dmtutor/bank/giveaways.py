"""Measures whether concept questions can be answered without knowing the subject."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import combinations
from math import sqrt
from typing import NamedTuple

from dmtutor.answers.options import OneOption
from dmtutor.answers.term import Term, spelling
from dmtutor.bank.exercise import Exercise, Paper
from dmtutor.bank.kinds.concept import Concept
from dmtutor.core.names import fold
from dmtutor.data.yaml_file import Node

_MOST_DEVIATIONS = 3.0
_LONGEST_RATIO, _SLACK = 1.3, 8
_MOST_ALIKE = 0.6
_SWEEPING = {"always", "never", "only", "all", "every", "any", "must", "cannot", "none", "alone"}
_CAUTIOUS = {"may", "can", "often", "usually", "about", "some", "roughly", "nearly", "almost"}
_PLACED = re.compile(r"\b(of the above|of these|option [a-i])\b", re.IGNORECASE)


class Choices(NamedTuple):
    """A single-choice question as it is put."""

    question: str
    options: Sequence[str]
    right: int


class Cue(NamedTuple):
    """How a blind way of choosing fares on the questions where it narrows the choice."""

    name: str
    questions: int
    hits: float
    chance: float
    variance: float

    @property
    def tells(self) -> bool:
        """Doing much worse than chance helps too: it shows what to rule out."""
        return abs(self.hits - self.chance) > _MOST_DEVIATIONS * sqrt(self.variance)


def _words(text: str) -> set[str]:
    return set(re.findall(r"\w+", fold(text)))


def _stems(text: str) -> set[str]:
    return {word[:6] for word in _words(text) if len(word) > 3 or not word.isalpha()}


def _shared_with_others(asked: Choices, i: int) -> float:
    own = _stems(asked.options[i])
    others = [_stems(text) for j, text in enumerate(asked.options) if j != i]
    return sum(len(own & each) for each in others) / max(1, len(own))


# Each way of choosing takes the options with the highest score.
_SCORES: dict[str, Callable[[Choices, int], float]] = {
    "the longest": lambda asked, i: len(asked.options[i]),
    "the shortest": lambda asked, i: -len(asked.options[i]),
    "the first": lambda asked, i: -i,
    "the last": lambda asked, i: i,
    "the most like the question": lambda q, i: len(_stems(q.options[i]) & _stems(q.question)),
    "the most like the other options": _shared_with_others,
    "one with no sweeping word": lambda asked, i: not _words(asked.options[i]) & _SWEEPING,
    "one with a cautious word": lambda asked, i: bool(_words(asked.options[i]) & _CAUTIOUS),
    "one that begins “False”": lambda asked, i: asked.options[i].startswith("False,"),
}


def _concepts(exercises: Sequence[Exercise]) -> Iterator[tuple[Paper, Concept]]:
    for exercise in exercises:
        for label, part in exercise.parts.items():
            if isinstance(part, Concept):
                yield Paper(exercise, 1, [label]), part


def _texts(node: Node) -> Iterator[str]:
    if isinstance(node.value, dict):
        yield from node.value
    for each in node.value.values() if isinstance(node.value, dict) else node.entries():
        yield from [each.value] if isinstance(each.value, str) else _texts(each)


def _wording(part: Concept, *keys: str) -> str:
    return " ".join(text for key in keys if key in part.fields for text in _texts(part.fields[key]))


def _choices(paper: Paper, part: Concept) -> Choices | None:
    step = paper.task(paper.labels[0]).steps()[0]
    if not isinstance(step.kind, OneOption):
        return None
    right = step.kind.names.index(step.value[0])
    return Choices(_wording(part, "question", "claim"), list(step.kind.texts.values()), right)


def cues(exercises: Sequence[Exercise]) -> list[Cue]:
    """Of the single-choice questions. An exercise that cannot be posed raises InputError."""
    asked = [each for paper, part in _concepts(exercises) if (each := _choices(paper, part))]
    return [cue for name in _SCORES if (cue := _cue(name, asked)).questions]


def _cue(name: str, questions: Sequence[Choices]) -> Cue:
    count, hits, chance, variance = 0, 0.0, 0.0, 0.0
    for asked in questions:
        scores = [_SCORES[name](asked, i) for i in range(len(asked.options))]
        n, best = len(scores), scores.count(max(scores))
        if best < n:
            count += 1
            hits += (scores[asked.right] == max(scores)) / best
            chance += 1 / n
            variance += 1 / (n * best) - 1 / n**2
    return Cue(name, count, hits, chance, variance)


def giveaways(exercise: Exercise) -> Iterator[str]:
    """What betrays the answer within one exercise."""
    for paper, part in _concepts([exercise]):
        step = paper.task(paper.labels[0]).steps()[0]
        if isinstance(step.kind, Term):
            shown = f"{paper.id} {exercise.title} {_wording(part, 'question', 'hint')}"
            if spelling(step.value) in _phrases(shown):
                yield f"The id, title, question or hint names the answer, {step.value}. Reword it."
        if asked := _choices(paper, part):
            lengths = list(map(len, asked.options))
            if lengths.pop(asked.right) > _LONGEST_RATIO * max(lengths) + _SLACK:
                yield "The right option is much the longest. Shorten it, or fill the others out."
            if any(map(_PLACED.search, asked.options)):
                yield "An option refers to the others, but they are shuffled. Make it stand alone."


def _phrases(text: str) -> set[str]:
    words = re.findall(r"[^\W_]+", text)
    runs = (words[i : i + n] for i in range(len(words)) for n in range(1, 5))
    return {spelling("".join(run)) for run in runs}


def near_duplicates(exercises: Sequence[Exercise]) -> Iterator[tuple[Exercise, str]]:
    """Each question that shares most of its words and its answer's with an earlier one."""
    worded = [
        (paper, _stems(_wording(part, "question", "claim", part.form)))
        for paper, part in _concepts(exercises)
    ]
    for (first, a), (second, b) in combinations(worded, 2):
        if len(a & b) > _MOST_ALIKE * len(a | b):
            yield second.exercise, first.id
