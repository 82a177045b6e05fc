"""The grid of a map, and the neighbourhood of a neuron on it."""

import re
from math import exp
from typing import NamedTuple

from dmtutor.answers.number import PROBABILITY
from dmtutor.core import params
from dmtutor.core.catalogue import Catalogue
from dmtutor.core.errors import InputError
from dmtutor.core.numbers import Number, Vector

words = Catalogue(__file__)

MOST_NEURONS = 900


class Grid(NamedTuple):
    """Neurons are numbered row by row. `strengths` is h at 0, 1, 2, … steps from the winner."""

    rows: int
    columns: int
    strengths: Vector
    sigma: Number | None

    def neighbourhood(self, c: int) -> Vector:
        """h(c, j) for each neuron j: a Gaussian of width sigma, or else by `strengths`."""
        if self.sigma is not None:
            return tuple(exp(-((float(r) / self.sigma) ** 2) / 2) for r in self.distances(c))
        reach = len(self.strengths)
        return tuple(self.strengths[int(r)] if r < reach else 0 for r in self.distances(c))

    def distances(self, c: int) -> list[Number]:
        """In steps along the grid, or in a straight line for the Gaussian."""
        i, k = self.place(c)
        offsets = [(abs(a - i), abs(b - k)) for a in range(self.rows) for b in range(self.columns)]
        return [a + b if self.sigma is None else (a * a + b * b) ** 0.5 for a, b in offsets]

    def place(self, j: int) -> tuple[int, int]:
        return divmod(j, self.columns)

    @property
    def is_chain(self) -> bool:
        return min(self.rows, self.columns) == 1


def read_shape(text: str) -> tuple[int, int]:
    sides = re.fullmatch(r"(?:([0-9]{1,4})\s*[x×*, ]\s*)?([0-9]{1,4})", text.strip().lower())
    rows, columns = (int(sides[1] or 1), int(sides[2])) if sides else (0, 0)
    if not 0 < rows * columns <= MOST_NEURONS:
        raise InputError(words("errors.shape", most=MOST_NEURONS))
    return rows, columns


def read_strengths(text: str) -> Vector:
    values = params.vector(text)
    if not PROBABILITY.admits(values):
        raise InputError(words("errors.strengths", text=text))
    # Exercises say "a neighbourhood of 0" where the winner alone moves.
    return values if any(values) else (1,)
