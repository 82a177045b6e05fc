"""The plan in words, and as JSON."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from dmtutor.core.blocks import Block, Items, Sentence
from dmtutor.core.catalogue import Catalogue
from dmtutor.core.text import Text
from dmtutor.study.dates import short_date, written_date
from dmtutor.study.planning import MOST_MINUTES, Plan, PlannedDay
from dmtutor.study.scope import Scope
from dmtutor.study.skills import Skill
from dmtutor.study.standing import days_missed
from dmtutor.study.student import Goal, Student

words = Catalogue(__file__)

_MOST_DAYS, _LAST_DAYS, _MOST_TOPICS, _MOST_METHODS = 16, 3, 3, 6
_DATE_WIDTH = 11


def countdown(student: Student, goal: Goal) -> list[Block]:
    days = (goal.exam - student.today).days
    when = "plan.exam-in-days" if days > 1 else "plan.exam-tomorrow" if days else "plan.exam-today"
    blocks: list[Block] = [
        Sentence(words(when, n=days, date=written_date(goal.exam)), "conclusion")
    ]
    if missed := days_missed(student):
        blocks.append(Sentence(words("plan.days-missed", n=missed)))
    return blocks


def day_summary(day: PlannedDay) -> Text:
    practice = _practice(day)
    if practice and day.mock:
        return words("day.practice-and-mock", practice=practice, minutes=day.mock)
    if day.mock:
        return words("day.mock", minutes=day.mock)
    return practice or words("day.done")


def _practice(day: PlannedDay) -> Text | None:
    new, reviews = day.skills("new"), day.skills("weak", "due", "extra")
    if not new and not reviews:
        return None
    work = "day.new-and-reviews" if new and reviews else "day.new" if new else "day.reviews"
    return words(
        work,
        minutes=day.practice,
        new=len(new),
        kinds=", ".join(map(str, _counts_by_kind(new))),
        new_topics=_first_topics(day.topics("new")),
        reviews=len(reviews),
        review_topics=_first_topics(day.topics("weak", "due", "extra")),
    )


def _first_topics(topics: Sequence[str]) -> list[Text | str]:
    more = len(topics) - _MOST_TOPICS
    return [*topics[:_MOST_TOPICS], words("plan.more-topics", n=more)] if more > 1 else [*topics]


def next_step(day: PlannedDay) -> list[Block]:
    step = words("plan.start-with", command=day.command) if day.command else words("plan.for-more")
    return [Sentence(step, "conclusion")]


def plan_blocks(
    student: Student, goal: Goal, plan: Plan, skills: Sequence[Skill], full: bool
) -> list[Block]:
    unseen = sum(skill.key not in student.history.memories for skill in skills)
    workload = words(
        "plan.workload",
        minutes=goal.minutes,
        scope=student.scope.title,
        n=len(skills),
        unseen=unseen,
    )
    lines = [(str(short_date(day.day)), day_summary(day)) for day in plan.days]
    if len(lines) > _MOST_DAYS and not full:
        gap = len(lines) - _MOST_DAYS + 1
        lines[-gap - _LAST_DAYS : -_LAST_DAYS] = [("", words("plan.more-days", n=gap))]
    return [
        *countdown(student, goal),
        Sentence(workload),
        Items([text for _, text in lines], [date.ljust(_DATE_WIDTH) for date, _ in lines]),
        *_coverage(plan, unseen, student.scope, full),
        *([Sentence(words("plan.sheet-counts"))] if student.scope.course == "szczecin" else []),
        *next_step(plan.days[0]),
    ]


def _coverage(plan: Plan, unseen: int, scope: Scope, full: bool) -> list[Block]:
    """Whether every skill gets a turn, and what to do if not."""
    caveat = words("coverage.caveat")
    if not plan.left_out:
        return [Sentence(words("coverage.complete", caveat=caveat) if unseen else caveat)]
    courses = [] if scope.course else ["--course prague", "--course szczecin"]
    advice = words(
        "coverage.more-minutes" if plan.minutes_needed else "coverage.no-day-is-enough",
        minutes=plan.minutes_needed,
        hours=MOST_MINUTES // 60,
        options=[*courses, "--topics A,B"],
        caveat=caveat,
    )
    return [*_left_out(plan.left_out, full), Sentence(advice)]


def _left_out(skills: Sequence[Skill], full: bool) -> list[Block]:
    counts = _counts_by_kind(skills)
    if methods := [skill for skill in skills if skill.kind == "calculation"]:
        titles = [skill.title for skill in (methods if full else methods[:_MOST_METHODS])]
        if more := len(methods) - len(titles):
            titles.append(words("coverage.more-methods", n=more))
        left_out = words("coverage.methods-left-out", counts=counts, n=len(methods))
        return [Sentence(left_out), Items(titles)]
    topics = [topic for topic, _ in Counter(skill.topic for skill in skills).most_common()]
    return [
        Sentence(words("coverage.topics-left-out", counts=counts, topics=_first_topics(topics)))
    ]


def _counts_by_kind(skills: Sequence[Skill]) -> list[Text]:
    counts = Counter(skill.kind for skill in skills)
    kinds = "calculation", "proof", "concept"
    return [words(f"skill-count.{kind}", n=counts[kind]) for kind in kinds if counts[kind]]


def plan_json(student: Student, goal: Goal, plan: Plan) -> dict[str, Any]:
    days = [
        {
            "date": str(day.day),
            "minutes": day.practice + day.mock,
            "new": [skill.key for skill in day.skills("new")],
            "reviews": [skill.key for skill in day.skills("weak", "due", "extra")],
            "topics": day.topics("new", "weak", "due", "extra"),
            "mock_minutes": day.mock,
            "command": day.command or None,
        }
        for day in plan.days
    ]
    return {
        "exam": str(goal.exam),
        "minutes": goal.minutes,
        "scope": student.scope._asdict(),
        "days_missed": days_missed(student),
        "days": days,
        "left_out": [{"skill": skill.key, "topic": skill.topic} for skill in plan.left_out],
        "minutes_needed": plan.minutes_needed,
    }
