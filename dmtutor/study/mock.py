"""The composition of a mock paper. It reads and prints nothing, and knows no student."""

from collections import Counter
from collections.abc import Callable, Sequence
from random import Random
from typing import NamedTuple

from dmtutor.bank.exercise import Paper
from dmtutor.core.topics import TOPICS
from dmtutor.study.asking import is_self_marked
from dmtutor.study.faults import Fault, catching_faults
from dmtutor.study.skills import SHARES, Item, skills_of

USUAL_MINUTES, USUAL_LEVEL = 60, 2
_MOST_REPEATS = 3
_SHORT_QUESTION_POINTS = 6
"""A question of more points gets over a third of the paper only if nothing else is left."""
_HEAD_START = {"concept": 0.5, "proof": 3}
"""Points that a kind is taken to have already, so that a short paper is not one long proof."""


class Question(NamedTuple):
    paper: Paper
    """Of one part."""
    points: int
    """About one for each minute of work. The steps of the question share them equally."""

    @property
    def item(self) -> Item:
        return Item(self.paper.exercise, self.paper.labels[0])


def _raise_error(fault: Fault) -> None:
    raise fault.error


def compose(
    items: Sequence[Item],
    minutes: int,
    seed: int,
    level: int | None = None,
    on_fault: Callable[[Fault], None] = _raise_error,
) -> list[Question]:
    """Questions that fill the time, balanced over kinds, topics and skills, topic by topic.

    The same items, minutes, seed and level give the same paper. A question that the student
    would have to mark is left out, and so is one that fails, if `on_fault` returns.
    """
    rng = Random(f"exam/{seed}")
    pool = [item for skill in skills_of(items) for item in skill.items]
    rng.shuffle(pool)
    spent: Counter[tuple[str, str]] = Counter()
    questions: list[Question] = []
    left, longest = minutes, max(_SHORT_QUESTION_POINTS, minutes / 3)
    while fitting := [item for item in pool if item.points <= left]:
        item = min(fitting, key=lambda each: (each.points > longest, _already_covered(each, spent)))
        paper = item.paper(item.exercise.fresh_seed(rng, level or USUAL_LEVEL))
        suits = False
        with catching_faults(paper, on_fault):
            suits = not any(map(is_self_marked, paper.task(item.label).steps()))
        if not suits:
            pool.remove(item)
            continue
        questions.append(Question(paper, points := item.points))
        spent.update({("kind", item.part.kind): points, ("topic", item.topic): points})
        spent.update([("skill", item.skill), ("item", item.id)])
        left -= points
        if not item.has_fresh_numbers or spent["item", item.id] == _MOST_REPEATS:
            pool.remove(item)
    topics = list(TOPICS)
    return sorted(questions, key=lambda each: (topics.index(each.item.topic), each.item.minutes))


def _already_covered(item: Item, spent: Counter[tuple[str, str]]) -> tuple[float, ...]:
    """Lowest for the kind furthest behind its share, then for an unused skill and topic."""
    kind = item.part.kind
    return (
        (spent["kind", kind] + _HEAD_START.get(kind, 0)) / SHARES[kind],
        spent["skill", item.skill],
        spent["topic", item.topic],
        spent["item", item.id],
        not item.has_fresh_numbers,
    )
