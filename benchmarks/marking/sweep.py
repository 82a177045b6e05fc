"""Puts the answers of each row to each question."""

import traceback
from collections.abc import Callable, Collection, Iterable
from functools import partial

from benchmarks.marking import crashes, guessing, honest, wrong
from benchmarks.marking.figures import Figures
from benchmarks.marking.questions import Answer, Question

_TRIALS: dict[tuple[str, ...], Callable[[Question, Figures], None]] = {
    ("far",): wrong.far,
    ("near",): wrong.near,
    ("mistake",): wrong.mistakes,
    ("honest", "convention", "fine", "fine-digits", "fine-cost"): honest.rounding,
    ("zero", "zero-untrue"): partial(guessing.scores, guess=guessing.zero),
    ("one", "one-untrue"): partial(guessing.scores, guess=guessing.one),
    ("random",): partial(guessing.scores, guess=guessing.random),
    ("crash",): crashes.sittings,
    ("blame",): wrong.counts,
    ("lenient",): wrong.lenient,
    ("gross",): wrong.gross,
}


def sweep(questions: Iterable[Question], rows: Collection[str] = ()) -> Figures:
    """All rows, unless some are named. A failure in any of them is counted as a crash."""
    figures = Figures()
    for question in questions:
        for names, trial in _TRIALS.items():
            try:
                if not rows or any(name in rows for name in names):
                    trial(question, figures)
            except Exception:
                where, cause = f"{question.id} --seed {question.seed}", traceback.format_exc(-4)
                crash = Answer(where, "", (), "", "", "crash", cause, names[0])
                figures.count("crash", crash, True)
    return figures
