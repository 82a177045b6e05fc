"""The errors of a hypothesis on a test set."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from dmtutor.answers.number import PROBABILITY
from dmtutor.core.errors import InputError
from dmtutor.core.formula import var
from dmtutor.core.numbers import Number
from dmtutor.core.steps import Mistake, Quantity
from dmtutor.core.work import Work

if TYPE_CHECKING:
    from random import Random

SETTINGS = (
    ("decision tree", "naive Bayes classifier", "loan applications"),
    ("spam filter", "neural network", "e-mails"),
    ("nearest-neighbour classifier", "perceptron", "handwritten digits"),
    ("rule set", "boosted tree", "insurance claims"),
    ("neural network", "decision tree", "X-ray images"),
)

ERROR = Quantity(
    "e{index}",
    "What is the sample error{whose}?",
    "It is the share of the test cases that were got wrong.",
    PROBABILITY,
)
ACCURACY = Mistake(
    "accuracy", "taking the share of right answers", "The error counts the wrong answers."
)


def sample_error(work: Work, key: str, errors: int, n: int, index: str) -> Number:
    """`index` is ₁ or ₂ where there are two samples."""
    if errors > n:
        raise InputError(f"{errors} errors cannot come from {n} cases. Give the errors first.")
    share = var("errors", errors) / var("n{index}", n, index=index)
    whose = f" of h{index}" if index else ""
    e: Number = work.step(
        key, ERROR, share, instead={ACCURACY: 1 - share}, index=index, whose=whose
    )
    return e


def check_approximation(work: Work, samples: Sequence[tuple[int, int]]) -> None:
    if any(n < 30 or errors * (n - errors) < 5 * n for errors, n in samples):
        work.conclude(
            "This is rough: the normal approximation asks for n ≥ 30 and n·e·(1 − e) ≥ 5, which "
            "{which} does not meet.",
            which="the sample" if len(samples) == 1 else "at least one sample",
        )


def drawn(rng: "Random", level: int) -> tuple[int, int]:
    """Errors and cases, enough for the normal approximation."""
    n = rng.choice((50, 100, 200, 400) if level == 1 else (40, 60, 80, 120, 150, 250, 500))
    return rng.randint(max(8, n // 12), 2 * n // 5), n
