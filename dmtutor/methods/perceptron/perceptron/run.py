"""The record of a run of the perceptron rule."""

from typing import NamedTuple

from dmtutor.methods.perceptron.points import Weights


class Update(NamedTuple):
    k: int
    before: Weights
    row: int
    after: Weights


class Run:
    def __init__(self, first: Weights) -> None:
        self.line = first
        self.updates: list[Update] = []
        self.halts: bool | None = None
        """None if the run was cut off before that was known."""
        self.repeats: int | None = None
        """The earlier update whose weights came back, with the same `next_row`."""
        self.next_row = 0

    def add(self, row: int, line: Weights) -> None:
        self.updates.append(Update(len(self.updates) + 1, self.line, row, line))
        self.line = line

    def stopped(self) -> "Run":
        self.halts = True
        return self

    def repeated(self, earlier: int, next_row: int) -> "Run":
        self.halts, self.repeats, self.next_row = False, earlier, next_row
        return self

    def cut_off(self, never_stops: bool) -> "Run":
        self.halts = False if never_stops else None
        return self
