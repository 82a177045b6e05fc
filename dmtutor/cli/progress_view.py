"""A student's progress in words and bars, and as JSON."""

from collections.abc import Sequence
from datetime import date
from typing import Any

from dmtutor.core.blocks import Block, Items, Section, Sentence, Table
from dmtutor.core.text import Text, written
from dmtutor.study import standing as figures
from dmtutor.study.dates import spelt
from dmtutor.study.memory import Status
from dmtutor.study.skills import Skill
from dmtutor.study.standing import Standing
from dmtutor.study.student import Student

_DAYS_SHOWN, _MOCKS_SHOWN, _WEAK_SHOWN = 7, 3, 12
_WIDE = 64
_VERDICTS = {
    "rising": "That looks like a real rise.",
    "falling": "That looks like a real fall, as happens when the work turns to new or weak skills.",
    "unclear": "That is too small a change to tell from chance.",
}


def overview(student: Student, skills: Sequence[Skill]) -> str:
    whole, scope = figures.standing(skills, student.history, student.today), student.scope.title
    if not whole.skills_tried:
        return f"You have not yet tried any of the {whole.skills} skills in {scope}."
    names: dict[Status, str] = {"firm": "firm", "learning": "on the way", "weak": "weak"}
    counts = [f"{n} {name}" for status, name in names.items() if (n := whole.statuses[status])]
    text = f"You have tried {whole.skills_tried} of {whole.skills} skills in {scope}: "
    text += f"{written(counts)}."
    # A plan decides by itself how many reviews a day has room for.
    due = 0 if student.goal else figures.due_count(skills, student)
    return f"{text} {written(due, 'is|are')} due for review." if due else text


def progress_blocks(student: Student, skills: Sequence[Skill], width: int) -> list[Block]:
    history = student.history
    if not history.memories and not any(day.answers for day in history.days.values()):
        advice = "A short first quiz finds what you know: dmtutor quiz"
        return [Sentence(f"No answers yet: every topic is not yet tried. {advice}")]
    sections = [
        Section("Mastery", _mastery(student, skills, width)),
        Section("Trend", _trend(student)),
        Section("Mock exams", _mocks(student)),
        Section("Mistakes that recur", _mistakes(student)),
    ]
    opening = [Sentence(_answers(student), "conclusion"), Sentence(overview(student, skills))]
    return [*opening, *(section for section in sections if section.blocks)]


def _answers(student: Student) -> Text:
    total = figures.total(list(student.history.days.values()))
    template = "{answers:answer|answers} marked, {right} right."
    if total.self_marked:
        template += " You marked {self_marked} more yourself."
    return Text(template, **total._asdict())


def _mastery(student: Student, skills: Sequence[Skill], width: int) -> list[Block]:
    history, wide = student.history, width >= _WIDE
    rows = []
    for topic, each in figures.by_topic(skills, history, student.today).items():
        if not each.skills_tried:
            rows.append([topic, "not yet tried", *[""] * (3 if wide else 1)])
            continue
        counts = [f"{each.skills_tried}/{each.skills}", str(each.statuses["weak"] or "")]
        row = [topic, _bar(each, 20 if wide else 13), f"{each.mastery:.0%}"]
        rows.append([*row, *counts] if wide else row)
    headers = ("topic", "", "known", "tried", "weak") if wide else ()
    key = "█ known, ░ tried and not yet sure, · not yet tried. One right answer is not yet mastery."
    if own := sum(history.memory(skill.key).self_marked for skill in skills):
        key += str(Text(" {n:skill|skills} {n:?rests|rest} on your own marking.", n=own))
    blocks: list[Block] = [Table(headers, rows), Sentence(key, "aside")]
    if weak := [skill.key for skill in skills if history.memory(skill.key).weak]:
        more = [f"{len(weak) - _WEAK_SHOWN} more"] if len(weak) > _WEAK_SHOWN else []
        blocks.append(Sentence(Text("Weak: {names}.", names=[*weak[:_WEAK_SHOWN], *more])))
    return blocks


def _bar(standing: Standing, length: int) -> str:
    """Whatever is tried or untried gets a cell, however little of it there is."""
    tried = min(max(1, round(standing.tried * length)), length - bool(standing.statuses["untried"]))
    known = min(round(standing.mastery * length), tried)
    return "█" * known + "░" * (tried - known) + "·" * (length - tried)


def _trend(student: Student) -> list[Block]:
    days = sorted((day, work) for day, work in student.history.days.items() if work.steps)
    rows = [
        (_short(day), work.steps, f"{work.score / work.steps:.0%}", round(work.seconds / 60))
        for day, work in days[-_DAYS_SHOWN:]
    ]
    if trend := figures.trend(student.history):
        before, after = trend.shares
        text = (
            f"You scored {before:.0%} on {trend.earlier.steps} steps earlier, and {after:.0%} on "
            f"{trend.lately.steps} lately. {_VERDICTS[trend.direction]}"
        )
    else:
        text = "A trend needs more answers, on two days or more."
    return [Table(("day", "steps", "score", "min"), rows), Sentence(text)] if rows else []


def _mocks(student: Student) -> list[Block]:
    lines = [f"{_short(at)}: {total.words}" for at, total in figures.mocks(student)[-_MOCKS_SHOWN:]]
    return [Items(lines)] if lines else []


def _mistakes(student: Student) -> list[Block]:
    lines = [
        f"{str(mistake.what)[:1].upper()}{str(mistake.what)[1:]}: "
        f"{'' if slip.certain == slip.times else 'perhaps '}{slip.times} times, "
        f"last on {_short(slip.day)}. {mistake.advice} Try: dmtutor practice {slip.method}"
        for slip, mistake in figures.recurring(student.history)
    ]
    return [Items(lines)] if lines else []


def _short(stamp: str) -> str:
    return spelt(date.fromisoformat(stamp[:10]), short=True)


def progress_json(student: Student, skills: Sequence[Skill]) -> dict[str, Any]:
    history, today = student.history, student.today
    total, trend = figures.total(list(history.days.values())), figures.trend(history)
    exam = student.goal.exam if student.goal else None
    tried = [
        (skill, history.memories[skill.key]) for skill in skills if skill.key in history.memories
    ]
    return {
        "answers": total.answers,
        "right": total.right,
        "self_marked": total.self_marked,
        "scope": student.scope._asdict(),
        "due": figures.due_count(skills, student),
        "topics": [
            {
                "topic": topic,
                "mastery": each.mastery if each.skills_tried else None,
                **each.statuses,
            }
            for topic, each in figures.by_topic(skills, history, today).items()
        ],
        "skills": [
            {
                "skill": skill.key,
                "topic": skill.topic,
                "status": memory.status(today),
                "mastery": memory.mastery(today),
                "questions": memory.reviews,
                "due": memory.due(exam),
                "self_marked": memory.self_marked,
            }
            for skill, memory in tried
        ],
        "days": [{"date": day, **work._asdict()} for day, work in sorted(history.days.items())],
        "trend": trend.direction if trend else None,
        "mocks": [{"at": at, **total._asdict()} for at, total in figures.mocks(student)],
        "mistakes": [
            {**slip._asdict(), "what": str(mistake.what), "cure": str(mistake.advice)}
            for slip, mistake in figures.recurring(history)
        ],
        "file": str(student.store.path),
    }
