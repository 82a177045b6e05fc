# mypy: ignore-errors
# OLD
"""Learning from one row at a time, as LVQ, Kohonen's map and Oja's rule do."""

from collections.abc import Callable, Iterator
from fractions import Fraction
from typing import Any, NamedTuple, TypeVar

import numpy as np

from dmtutor.answers.choice import Choice
from dmtutor.answers.number import NON_NEGATIVE
from dmtutor.core import params
from dmtutor.core.compare import lowest
from dmtutor.core.dataset import Dataset, Floats, Ints
from dmtutor.core.errors import InputError
from dmtutor.core.formula import cells
from dmtutor.core.numbers import Matrix, Number, Vector
from dmtutor.core.steps import Quantity
from dmtutor.core.text import Text
from dmtutor.core.work import Work
from dmtutor.methods.common.space import euclidean

T = TypeVar("T")

WORKED_OUT = 3
MOST_TRACED, _TERMS_TRACED = 60, 2000
_CHUNK = 20_000
_LONGEST_EXACT = 10**9

DISTANCES = Quantity(
    "‖x − w‖",
    "Step {t}. What are the Euclidean distances of row {row} from the {noun}s {weights:short}?",
    "Use Pythagoras, once for each {noun}.",
    NON_NEGATIVE,
)
WINNER = Quantity(
    "",
    "Step {t} shows row {row}. Which {noun} wins?",
    "They compete by their distance from the row.",
    rule="The nearest one wins.",
    working="Compare the distances {distances}.",
)


def _share(text: str) -> Number:
    if not 0 < (value := params.number(text)) <= 1:
        raise InputError(f"It must be above 0 and at most 1, but is {text}.")
    return value


STEPS = params.option(
    "steps", params.whole(1, 2_000_000), "How many rows to show, in a cycle. Default: one pass."
)
RATE = params.option("rate", _share, "The learning rate, up to 1.", "0.1")
DECAY = params.option("decay", _share, "Multiply the rate by this after each pass.", "1")


class Schedule(NamedTuple):
    """Steps count from 0. The first few are traced, so they can be shown and asked."""

    data: Dataset
    steps: int
    rate: Number
    decay: Number
    size: int
    """The number of weights, which bounds how many steps are traced."""

    @property
    def traced(self) -> int:
        return min(self.steps, MOST_TRACED, max(1, _TERMS_TRACED // self.size))

    def rate_at(self, t: int) -> Any:
        return tamed(self.rate * self.decay ** (t // self.data.n))

    def explain(self, work: Work, symbol: str) -> None:
        work.convention(
            "the rows are shown in the order of the table, for {steps:step|steps}. The rate "
            + (
                "stays at {symbol} = {rate:short}."
                if self.decay == 1
                else "begins at {symbol} = {rate:short}, and is multiplied by {decay:short} after "
                "each pass."
            ),
            steps=self.steps,
            symbol=symbol,
            rate=self.rate,
            decay=self.decay,
        )

    def finish(self, work: Work, learn: Callable[..., T], state: T, *fixed: Any) -> T:
        """The steps after the traced ones: `learn(state, schedule, steps, *fixed)`, in floats."""
        for low in range(self.traced, self.steps, _CHUNK):
            steps = range(low, min(low + _CHUNK, self.steps))
            state = work.once(learn, state, self, steps, *fixed)
            work.progress("Learning", steps.stop, self.steps)
        if (rest := self.steps - self.traced) > 0:
            work.aside("The run goes on in the same way for {n:more step|more steps}.", n=rest)
        return state

    def points(self, rows: Ints) -> Iterator[tuple[float, ...]]:
        return zip(*self.data.matrix[rows].T.tolist(), strict=True)

    def batch(self, steps: range) -> tuple[Ints, Floats]:
        """The row and the rate of each of these steps."""

        passes, rows = np.divmod(np.arange(steps.start, steps.stop), self.data.n)
        return rows, float(self.rate) * float(self.decay) ** passes


def tamed(value: Any) -> Any:
    """Fractions lengthen with every step, so a long one becomes a float."""
    if type(value) is tuple:
        return tuple(map(tamed, value))
    is_long = isinstance(value, Fraction) and value.denominator > _LONGEST_EXACT
    return float(value) if is_long else value


def winner(work: Work, t: int, row: str, x: Vector, weights: Matrix, noun: str) -> int:
    """The steps of one competition. `t` counts from 1."""
    names = [str(j + 1) for j in range(len(weights))]
    fields: dict[str, Any] = {"t": t, "row": row, "noun": noun, "weights": list(weights)}
    formula = cells(euclidean(work, x, w, "w") for w in weights)
    labels = [[Text("{noun} {j}", noun=noun, j=j) for j in names]]
    distances = work.step(("step", t, "distances"), DISTANCES, formula, labels=labels, **fields)
    first, *tied = (names[j] for j in work.decide(lowest(range(len(names)), distances.__getitem__)))
    fields |= {"kind": Choice(names), "distances": list(distances)}
    chosen = work.step(("step", t, "winner"), WINNER, first, ties=tied, **fields)
    if tied:
        work.convention(
            "{noun}s {all} are equally near. The first wins here, and any is right.",
            noun=noun,
            all=[first, *tied],
        )
    return int(chosen) - 1
