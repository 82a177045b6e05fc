"""Each method as a student works it from the textbook, sharing no code with the solvers.

A student is a function named after the method. It takes a `Page`, called `w` for
“write down”, and the problem's inputs.
"""

from collections.abc import Iterator
from contextlib import suppress
from random import Random

from benchmarks.marking.numerals import is_measured
from benchmarks.marking.questions import Question
from benchmarks.marking.students import (
    association,
    bayes,
    clustering,
    databases,
    dependence,
    evaluation,
    genetic,
    linear,
    networks,
    neural,
    outliers,
    preprocessing,
    probability,
    svm,
    trees,
)
from benchmarks.marking.students.page import Page
from dmtutor.core.method import Problem

_TOPICS = (
    association,
    bayes,
    clustering,
    databases,
    dependence,
    evaluation,
    genetic,
    linear,
    networks,
    neural,
    outliers,
    preprocessing,
    probability,
    svm,
    trees,
)
STUDENTS = {
    student.__name__.replace("_", "-"): student for topic in _TOPICS for student in topic.STUDENTS
}


def _problems(question: Question) -> Iterator[tuple[str, Problem]]:
    """The problem of each stage, and what its steps' names begin with."""
    stages = getattr(question.part, "stages", None)
    if stages is None:
        yield "", question.task.problem
    elif not question.part.generated:
        choice = getattr(question.part, "choice", None)
        paper = question.paper.supposing(question.paper.labels[0], choice and choice.default)
        for name, stage in stages.items():
            if stage.part.kind == "calculation":
                yield f"{name}.", stage.part.pose(Random(0), paper).problem


def work_out(question: Question, page: Page) -> Page:
    steps = question.task.marker.truth.steps.values()
    page.choices = {step.name: step.value for step in steps if not is_measured(step)}
    page.names = [step.name for step in steps]
    for page.stage, problem in _problems(question):
        if student := STUDENTS.get(problem.method.name):
            # A student whose divisor has been rounded to 0 gets no further.
            with suppress(ZeroDivisionError):
                student(page, **problem.inputs)
    return page
