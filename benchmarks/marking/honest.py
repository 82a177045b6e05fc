"""Careful students, who round what they write down and go on from that."""

from collections.abc import Iterator

from benchmarks.marking.figures import Figures
from benchmarks.marking.numerals import flat, is_measured, line, miss, to_digits
from benchmarks.marking.questions import Answer, Attempt, Question
from benchmarks.marking.students import work_out
from benchmarks.marking.students.page import Page
from dmtutor.core.steps import Step

HABITS = ((2,), (3,), (4,), (2, 3, 4), (3, 4))
"""The numbers of decimals from which a student picks, each time anew."""


def _covers(page: Page, step: Step) -> bool:
    return is_measured(step) and step.name in page.written


def _in_order(question: Question, page: Page, origin: str) -> Iterator[Answer]:
    """Choices, counts and what the student does not work out are answered rightly."""
    attempt = Attempt(question)
    for step in question.task.steps():
        if _covers(page, step):
            yield attempt.gives(step, line(flat(page.written[step.name]), step), origin)
        else:
            attempt.gives(step, step.kind.write(step.value, step))


def _alone(question: Question, page: Page, origin: str) -> Iterator[Answer]:
    """The final steps, and the last number if none of them is one, with no earlier answer."""
    final, asked = (
        [step for step in question.task.steps(final) if _covers(page, step)]
        for final in (True, False)
    )
    attempt = Attempt(question)
    for step in final or asked[-1:]:
        yield attempt.tries(step, line(flat(page.written[step.name]), step), f"{origin}, alone")
        shown = [to_digits(x, 4) for x in flat(page.shown[step.name])]
        yield attempt.tries(step, line(shown, step), f"{origin}, alone, from the calculator")


def _is_blunt(typed: str, value: object) -> bool:
    """Whether an entry is over 2% off, or has lost all its digits but one, as 0.003 has."""
    entries = zip(typed.replace(";", "").split(), flat(value), strict=True)
    digits = ((len(t.lstrip("-0.").replace(".", "")), miss(t, x)) for t, x in entries)
    return any(off > (0.02 if n > 1 else 0.001) for n, off in digits)


def rounding(question: Question, figures: Figures) -> None:
    exact = work_out(question, Page())
    for step in filter(is_measured, question.task.steps()):
        figures.asked[question.part.methods[0]] += 1
        figures.covered[question.part.methods[0]] += _covers(exact, step)
    for habit in HABITS if exact.written else ():
        page = work_out(question, Page(habit, question.rng(str(habit))))
        origin = f"{'/'.join(map(str, habit))} decimals"
        for answer in (*_in_order(question, page, origin), *_alone(question, page, origin)):
            figures.count("honest", answer, answer.verdict in ("wrong", "unreadable"))
            figures.count("convention", answer, answer.verdict == "convention")
            if min(habit) >= 3:
                figures.count("fine", answer, answer.verdict != "right")
                figures.count("fine-cost", answer, answer.credit < 1)
                if not _is_blunt(answer.typed, exact.shown[answer.step]):
                    figures.count("fine-digits", answer, answer.verdict != "right")
