"""Which skill comes next. A sitting follows this queue, and the plan is a dry run of it."""

from collections import Counter, defaultdict, deque
from collections.abc import Iterable, Mapping, Sequence
from datetime import date
from random import Random
from statistics import fmean
from typing import Literal, NamedTuple

from dmtutor.study.memory import Memory
from dmtutor.study.skills import CORE, SHARES, Skill

Reason = Literal["weak", "due", "new", "extra"]
_REVIEW_SHARE = 0.7
_LEAST_REVIEW_SHARE = 0.3
_LEARNING_DAYS = 0.2
"""The share of the days left in which the unseen should be covered, so that it can be reviewed."""


class Length(NamedTuple):
    """Of a sitting, in minutes or in questions."""

    amount: float
    timed: bool

    def cost(self, skill: Skill) -> float:
        return skill.minutes if self.timed else 1


class Turn(NamedTuple):
    skill: Skill
    reason: Reason


def unseen_minutes(skills: Sequence[Skill], memories: Mapping[str, Memory]) -> float:
    return sum(skill.minutes for skill in skills if skill.key not in memories)


def review_share(
    skills: Sequence[Skill], memories: Mapping[str, Memory], days: int, minutes: int
) -> float:
    """How much of a day can go to reviews if the unseen is to be covered in time."""
    needed = unseen_minutes(skills, memories) / (max(1, _LEARNING_DAYS * (days - 1)) * minutes)
    return min(max(1 - needed, _LEAST_REVIEW_SHARE), _REVIEW_SHARE)


class Queue:
    """Weak and due skills for up to `reviews` of the sitting, then unseen ones, then the rest.

    Kinds are mixed by `shares`, and no topic returns within `spread` questions if another can
    take its place. With `rng`, the unseen comes in any order, and otherwise as it is taught.
    """

    def __init__(
        self,
        skills: Sequence[Skill],
        memories: Mapping[str, Memory],
        today: date,
        length: Length,
        *,
        exam: date | None = None,
        reviews: float = _REVIEW_SHARE,
        shares: Mapping[str, float] = SHARES,
        spread: int = 2,
        rng: Random | None = None,
    ) -> None:
        self._length, self._shares = length, shares
        self._left_for_reviews = reviews * length.amount
        self._spent: defaultdict[str, float] = defaultdict(float)
        self._recent: deque[str] = deque(maxlen=spread)
        self._weak = {key for key, memory in memories.items() if memory.weak}
        skills = rng.sample(skills, len(skills)) if rng else skills
        seen = [skill for skill in skills if skill.key in memories]
        seen.sort(key=lambda skill: -memories[skill.key].urgency(today))
        unseen = _unseen_in_order(skills, memories, in_proportion=rng is None)
        self._waiting: dict[Reason, list[Skill]] = {"due": [], "new": unseen, "extra": []}
        for skill in seen:
            self._waiting["due" if memories[skill.key].is_due(today, exam) else "extra"].append(
                skill
            )

    def take(self, room: float = float("inf")) -> Turn | None:
        """The next skill that costs no more than `room`. None comes twice."""
        order: list[Reason] = ["due", "new"] if self._left_for_reviews > 0 else ["new", "due"]
        order.append("extra")
        for reason in order:
            waiting = self._waiting[reason]
            if fitting := [skill for skill in waiting if self._length.cost(skill) <= room]:
                skill = self._best(fitting, spread=reason == "new")
                waiting.remove(skill)
                self._spent[skill.kind] += self._length.cost(skill)
                self._left_for_reviews -= 0 if reason == "new" else self._length.cost(skill)
                self._recent.append(skill.topic)
                return Turn(skill, "weak" if skill.key in self._weak else reason)
        return None

    def refill(self, skills: Iterable[Skill]) -> None:
        """Starts another round."""
        self._waiting["extra"] = list(skills)

    def _best(self, skills: list[Skill], spread: bool) -> Skill:
        """The first of the kind that is furthest behind its share, on another topic if possible."""
        recent = list(self._recent)
        for avoided in (recent if spread else recent[-2:], recent[-1:]):
            if others := [skill for skill in skills if skill.topic not in avoided]:
                skills = others
                break
        first = {skill.kind: skill for skill in reversed(skills)}
        return min(first.values(), key=self._share_used)

    def _share_used(self, skill: Skill) -> float:
        halfway = self._spent[skill.kind] + self._length.cost(skill) / 2
        return halfway / self._shares[skill.kind]


def _unseen_in_order(
    skills: Sequence[Skill], memories: Mapping[str, Memory], in_proportion: bool
) -> list[Skill]:
    """After the core, topics advance side by side, and faster where the answers were worse."""
    topic_scores: defaultdict[str, list[float]] = defaultdict(lambda: [0.5])
    for skill in skills:
        if skill.key in memories:
            topic_scores[skill.topic].append(memories[skill.key].mean_score)
    known = {topic: fmean(scores) for topic, scores in topic_scores.items()}
    sizes = Counter((skill.topic, skill.kind) for skill in skills)
    passed = Counter((skill.topic, skill.kind) for skill in skills if skill.key in memories)
    place = {}
    for skill in skills:
        if skill.key not in memories:
            group = skill.topic, skill.kind
            share = passed[group] / (sizes[group] if in_proportion else 10)
            head_start = in_proportion and skill.key in CORE
            place[skill.key] = share + known.get(skill.topic, 0.5) - head_start
            passed[group] += 1
    return sorted((skill for skill in skills if skill.key in place), key=lambda s: place[s.key])
