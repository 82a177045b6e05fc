"""Marks a mock exam that has been handed in, and goes through the misses."""

from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from dmtutor.bank.task import Task
from dmtutor.core.blocks import Section, Sentence, Table
from dmtutor.core.catalogue import Catalogue
from dmtutor.core.steps import Step
from dmtutor.core.text import Text
from dmtutor.marking.hints import question
from dmtutor.marking.marks import Mark
from dmtutor.study.answer_sheet import AnswerSheet
from dmtutor.study.asking import TONES, is_free
from dmtutor.study.faults import reviewing
from dmtutor.study.log import Answer
from dmtutor.study.mock import Question
from dmtutor.study.prompting import pause
from dmtutor.study.recording import Recorder, dispute
from dmtutor.study.screen import Quit, Screen
from dmtutor.study.standing import Total
from dmtutor.study.student import Student
from dmtutor.study.summary import warn_if_unsaved

words = Catalogue(__file__)


class Marked(NamedTuple):
    number: int
    question: Question
    task: Task
    steps: list[tuple[Step, Mark | None]]
    answers: list[Answer]

    @property
    def worth(self) -> float:
        """The points of each step."""
        return self.question.points / len(self.answers)

    @property
    def earned(self) -> float:
        return self.worth * sum(answer.score for answer in self.answers)


def hand_in(screen: Screen, student: Student, sheet: AnswerSheet) -> None:
    recorder = Recorder(student, "exam")
    marked = []
    for i in range(len(sheet.questions)):
        if i not in sheet.left_out:
            with sheet.guarding(i):
                marked.append(_marked(sheet, i, recorder))
    begun = [a for each in marked if any(a.typed for a in each.answers) for a in each.answers]
    seconds = round(sheet.seconds / max(1, len(begun)), 1)
    begun = [answer._replace(seconds=seconds) for answer in begun]
    worth = {each.answers[0].posed: each.worth for each in marked}
    whole = Total(sum(each.earned for each in marked), sum(each.question.points for each in marked))
    sheet.hand_in(begun, whole.earned, whole.points, worth)
    _totals(screen, marked, whole)
    for i in sorted(sheet.left_out):
        screen.show(*sheet.why_left_out(i))
    if misses := [each for each in marked if any(answer.score < 1 for answer in each.answers)]:
        disputed = _review(screen, student, misses, begun)
        screen.show(Sentence(_earned(whole.without(disputed, worth), len(disputed)), "conclusion"))
    warn_if_unsaved(screen, student)


def _marked(sheet: AnswerSheet, i: int, recorder: Recorder) -> Marked:
    asked, task = sheet.questions[i], sheet.task(i)
    steps = [(step, mark) for step, mark in sheet.marked(i, task) if not is_free(step)]
    recorder.begin(asked.paper, asked.item.label)
    recorder.steps = len(steps)
    answers = [
        recorder.row(step, sheet.drafts[i][step.name], mark, 0, mark.credit)
        if mark
        else recorder.row(step, "", "skipped", 0, 0)
        for step, mark in steps
    ]
    return Marked(i + 1, asked, task, steps, answers)


def _review(
    screen: Screen, student: Student, misses: Sequence[Marked], saved: Sequence[Answer]
) -> list[Answer]:
    """Goes through the misses, and gives the marks that were disputed."""
    disputed: list[Answer] = []
    lost: list[Answer] = []

    def take_out() -> Text:
        """Of the marks that lost points in the question shown, the last."""
        if not lost:
            return words("dispute.no-lost-mark")
        disputed.append(lost.pop())
        return dispute(student, disputed[-1], saved)

    with suppress(Quit, KeyboardInterrupt):
        for each in misses:
            pause(screen, words("results.next-question", i=each.number), take_out)
            with reviewing(screen, each.question.paper):
                _go_through(screen, each)
            posed = each.answers[0].posed
            lost[:] = [a for a in saved if a.posed == posed and a.examined and a.score < 1]
        pause(screen, words("results.end"), take_out)
    return disputed


def _earned(total: Total, disputed: int = 0) -> Text:
    if not total.points:
        empty = "results.no-points-but-disputed" if disputed else "results.no-points"
        return words(empty, total=total.text, n=disputed)
    id = "results.earned-but-disputed" if disputed else "results.earned"
    return words(id, total=total.text, share=round(100 * total.earned / total.points), n=disputed)


def _totals(screen: Screen, marked: Sequence[Marked], whole: Total) -> None:
    by_topic = defaultdict(list)
    for each in marked:
        by_topic[each.question.item.topic].append(each)
    rows = [
        (topic, f"{sum(m.earned for m in group):.1f}", sum(m.question.points for m in group))
        for topic, group in by_topic.items()
    ]
    screen.heading(words("results.title"))
    table = [Table(words.each("columns", "topic", "earned", "out-of"), rows)] if rows else []
    screen.show(Sentence(_earned(whole), "conclusion"), *table)


def _go_through(screen: Screen, marked: Marked) -> None:
    paper, points = marked.question
    title = words(
        "results.question",
        i=marked.number,
        earned=round(marked.earned, 1),
        points=points,
        title=paper.exercise.title,
    )
    screen.heading(title, paper.reference)
    screen.show(*marked.task.question)
    if not any(mark for _, mark in marked.steps):
        screen.show(Sentence(words("results.unanswered"), "aside"))
    else:
        for step, mark in marked.steps:
            screen.show(Sentence(question(step)))
            screen.tell(TONES[mark.verdict] if mark else "wrong", _feedback(mark))
    screen.show(Section(words.section("worked-solution"), []), *marked.task.solution())


def _feedback(mark: Mark | None) -> Text | str:
    if mark is None:
        return words("results.unanswered")
    if mark.finely_rounded:
        return words("results.finely-rounded", feedback=mark.feedback)
    return words("results.half", feedback=mark.feedback) if mark.credit == 0.5 else mark.feedback
