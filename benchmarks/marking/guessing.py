"""What an exam gives for answers that show no knowledge."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Any

from benchmarks.marking.figures import Figures
from benchmarks.marking.numerals import flat, is_measured, line
from benchmarks.marking.questions import Attempt, Question
from dmtutor.answers.bits import Bits
from dmtutor.answers.choice import Choice
from dmtutor.answers.family import Family
from dmtutor.answers.number import Numeric
from dmtutor.answers.options import SomeOptions
from dmtutor.answers.ordered import Ordered
from dmtutor.answers.rows import Rows
from dmtutor.answers.rules import Rules
from dmtutor.answers.sql import Sql
from dmtutor.answers.subset import Subset
from dmtutor.answers.yes_no import YesNo
from dmtutor.core.steps import Step


def _typed(
    step: Step, pick: Callable[[Sequence[Any]], Any], number: Callable[[], str], sets: int
) -> str:
    """An answer of the right form. `sets` is how many sets or members to name."""
    kind = step.kind
    names = list(getattr(kind, "names", None) or ["a"])
    match kind:
        case _ if kind.free:
            return kind.write(step.value, step)
        case Numeric() if flat(step.value):
            return line([number() for _ in flat(step.value)], step)
        case YesNo():
            return str(pick(["no", "yes"]))
        case Choice() | SomeOptions():
            return str(pick(names))
        case Ordered():
            return ", ".join(pick(names) for _ in step.value)
        case Bits():
            return " ".join("".join(pick("01") for _ in each) for each in step.value)
        case Subset():
            return "{" + ", ".join({pick(names): 0 for _ in range(sets)}) + "}"
        case Family():
            size = kind.size or 2
            chosen = [", ".join({pick(names): 0 for _ in range(size)}) for _ in range(sets)]
            return " ".join(f"{{{each}}}" for each in chosen) or "{}"
        case Rules():
            return f"{pick(names)} -> {pick(names[::-1])}" if sets or kind.single else "{}"
        case Rows():
            return number() if sets else "{}"
        case Sql():
            return f"SELECT {number()}"
    return number()


def zero(step: Step, rng: Random) -> str:
    return _typed(step, lambda options: options[0], lambda: "0", 0)


def one(step: Step, rng: Random) -> str:
    return _typed(step, lambda options: options[-1], lambda: "1", 1)


def random(step: Step, rng: Random) -> str:
    """Within the bounds of the kind, but with no regard to the true value."""
    low, high = getattr(step.kind, "low", None), getattr(step.kind, "high", None)
    low = -5 if low is None else low
    high = low + 10 if high is None else min(high, low + 10)

    def number() -> str:
        if is_measured(step):
            return f"{rng.uniform(float(low), float(high)):.3f}"
        return str(rng.randint(int(low), int(high)))

    return _typed(step, rng.choice, number, rng.randint(1, 3))


def scores(question: Question, figures: Figures, guess: Callable[[Step, Random], str]) -> None:
    """The steps share the question's points equally."""
    row, rng = guess.__name__, question.rng(guess.__name__)
    attempt, unanswered = Attempt(question), Attempt(question)
    marked = []
    for step in attempt.task.prompts():
        answer = attempt.gives(step, guess(step, rng), row)
        credit = answer.credit
        is_true = bool(credit) and step.key in question.task.marker.truth.steps
        is_true = is_true and unanswered.tries(step, answer.typed).verdict == "right"
        if not step.kind.free:
            marked.append((answer, credit, is_true))
    for answer, credit, is_true in marked:
        worth = question.points / len(marked)
        figures.score(row, answer, credit, worth, credit > 0)
        if guess is not random and not is_true:
            figures.score(f"{row}-untrue", answer, credit, worth, credit > 0)
