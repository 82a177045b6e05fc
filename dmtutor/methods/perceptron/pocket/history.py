"""The record of a run of the pocket algorithm."""

from typing import NamedTuple

from dmtutor.methods.perceptron.points import Weights


class Pocket(NamedTuple):
    k: int
    """The number of updates that led to these weights."""
    line: Weights
    run: int
    correct: int | None
    """The rows of the whole set that they get right. Only the ratchet counts them."""


class Trial(NamedTuple):
    """The working weights after k updates, which met the examples from `first` on."""

    k: int
    first: int
    line: Weights
    run: int
    correct: int | None
    stored: Pocket | None


class History(NamedTuple):
    trials: list[Trial]
    kept: Pocket
    last: Weights
    shown: int
    """The number of examples."""
