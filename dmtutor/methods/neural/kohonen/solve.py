"""Kohonen's self-organising map: the winner and its neighbours on a grid move towards each row."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

import numpy as np

from dmtutor.answers.choice import CHOICE
from dmtutor.answers.number import NON_NEGATIVE, PROBABILITY, REAL
from dmtutor.core import params, sources
from dmtutor.core.catalogue import Catalogue
from dmtutor.core.compare import first_lowest
from dmtutor.core.dataset import Dataset, Floats, Ints
from dmtutor.core.errors import InputError
from dmtutor.core.formula import Expr, cells, var
from dmtutor.core.method import Method, Result
from dmtutor.core.numbers import Matrix, Number, Vector
from dmtutor.core.text import plain
from dmtutor.core.work import Work
from dmtutor.methods.common import online, space
from dmtutor.methods.neural.kohonen import show
from dmtutor.methods.neural.kohonen.grid import MOST_NEURONS, Grid, read_shape, read_strengths

words = Catalogue(__file__)


def moved(w: Any, rate: Any, difference: Any) -> Any:
    """w + α·h·(x − w), where the neighbourhood h falls with a neuron's distance from the winner."""
    return w + rate * difference


def kohonen(
    work: Work,
    data: Dataset,
    grid: tuple[int, int] | None,
    weights: Matrix | None,
    rate: Number,
    neighbourhood: Vector | None,
    sigma: Number | None,
    decay: Number,
    steps: int | None,
) -> Result:
    first = first_weights(data, grid, weights)
    if neighbourhood and sigma:
        raise InputError(words("errors.two-neighbourhoods"))
    som = Grid(*(grid or (1, len(first))), neighbourhood or params.vector("1 0.5"), sigma)
    schedule = online.Schedule(data, steps or data.n, rate, decay, len(first) * len(data.names))
    story = show.Story(work, schedule, som, first, given=bool(weights))

    with work.section(words.section("the-steps")):
        weights = first
        for step, shown in schedule.first_steps(work, story.worked):
            step.say(words("row-shown", t=step.number, row=shown.name, x=shown.x))
            c = COMPETITION.winner(step, shown, weights)
            h = step.step("h", NEIGHBOURHOOD, som.neighbourhood(c), **story.about_winner(c))
            moves = move_all(step, shown, weights, c, h)
            weights = online.shortened(step.step("weights", NEW_WEIGHTS, moves, row=shown.name))
            story.moved(step, shown, c, h, moves, weights)
        story.steps_ended()
        weights = schedule.other_steps(work, learn_in_floats, weights, som)

    with work.section(words.section("the-result")):
        weights = work.step("weights", WEIGHTS, weights, t=schedule.steps, first=first, rate=rate)
        story.conclude(weights)
    return {"weights": weights}


def move_all(work: Work, shown: online.Shown, weights: Matrix, c: int, h: Vector) -> Expr:
    if work.makes(WINNER_ONLY):
        h = tuple(each * (j == c) for j, each in enumerate(h))
    if work.makes(FULL_STRENGTH):
        h = tuple(int(each > 0) for each in h)
    starts = [weights[c]] * len(h) if work.makes(WINNERS_DIFFERENCE) else weights
    alpha, x = var("α", shown.rate), var("x", shown.x)
    return cells(
        moved(var("w", w), alpha * var("h", h_j), x - var("w", start))
        for w, h_j, start in zip(weights, h, starts, strict=True)
    )


def learn_in_floats(
    start: Matrix, data: Dataset, rows: Ints, rates: Sequence[float], som: Grid
) -> Matrix:
    weights, ones = np.array(start, float), np.ones(len(start[0]))

    @lru_cache(maxsize=MOST_NEURONS)
    def alpha_h(alpha: float, c: int) -> Floats:
        return np.outer(alpha * np.array(som.neighbourhood(c), float), ones)

    for x, alpha in zip(data.matrix[rows], rates, strict=True):
        differences = x - weights
        c = first_lowest((differences * differences).dot(ones))
        weights = moved(weights, alpha_h(alpha, c), differences)
    last: Matrix = plain(weights)
    return last


def first_weights(data: Dataset, grid: tuple[int, int] | None, weights: Matrix | None) -> Matrix:
    """Those given, or else the first rows."""
    size = grid[0] * grid[1] if grid else len(weights or ())
    if not 0 < size <= MOST_NEURONS:
        raise InputError(words("errors.no-map", most=MOST_NEURONS))
    if weights is None:
        if size > data.n:
            raise InputError(words("errors.too-few-rows", size=size))
        return tuple(map(data.point, range(size)))
    space.checked(weights, data, "--weights")
    if len(weights) != size:
        raise InputError(words("errors.a-row-each", size=size, given=len(weights)))
    return weights


COMPETITION = online.Competition(
    words.quantity("distances", NON_NEGATIVE.vector),
    words.quantity("winner", CHOICE),
    lambda j: words("neuron-j", j=j),
    lambda tied: words("equally-near", tied=tied),
)
NEIGHBOURHOOD = words.quantity("neighbourhood", PROBABILITY.vector)
NEW_WEIGHTS = words.quantity("new-weights", REAL.matrix)
WEIGHTS = words.quantity("weights", REAL.matrix)

WINNER_ONLY = words.mistake("winner-only")
FULL_STRENGTH = words.mistake("full-strength")
WINNERS_DIFFERENCE = words.mistake("winners-difference")

METHOD = Method(
    "kohonen",
    words("title"),
    kohonen,
    (
        sources.data(target=None, numeric=True),
        params.option("grid", read_shape, words("options.grid")),
        params.option("weights", params.matrix, words("options.weights")),
        online.RATE,
        params.option("neighbourhood", read_strengths, words("options.neighbourhood")),
        params.option("sigma", params.positive, words("options.sigma")),
        online.DECAY,
        online.STEPS,
    ),
    example='points --weights "2 2; 4 4; 6 6" --rate 0.5',
    final=("weights",),
    trail=("step.*.winner", "step.*.weights"),
    mistakes=(WINNER_ONLY, FULL_STRENGTH, WINNERS_DIFFERENCE, space.MANHATTAN, space.SQUARED),
    iterative=True,
    forks=("step.*.winner",),
)
