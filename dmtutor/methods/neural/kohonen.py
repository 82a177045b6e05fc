# mypy: ignore-errors
# OLD
"""Kohonen's self-organising map."""

import re
from math import exp
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from dmtutor.answers.number import PROBABILITY
from dmtutor.core import params, sources
from dmtutor.core.blocks import Equation, Series
from dmtutor.core.compare import TOLERANCE
from dmtutor.core.dataset import Dataset
from dmtutor.core.errors import InputError
from dmtutor.core.formula import Expr, cells, var
from dmtutor.core.method import Draw, Method, Result
from dmtutor.core.numbers import Matrix, Number, Vector
from dmtutor.core.steps import Mistake, Quantity
from dmtutor.core.text import Text, plain
from dmtutor.core.work import Work
from dmtutor.kernels.nearest import NearestCentres
from dmtutor.methods.common import online, space

if TYPE_CHECKING:
    from random import Random

_MOST_NEURONS, _MOST_WORKED = 900, 9

STRENGTHS = Quantity(
    "",
    "Step {t}. Neuron {c} wins. What is the neighbourhood h(c, j) of each neuron j, in order?",
    "It depends on the neuron's place in the grid, not on its weights.",
    PROBABILITY,
    "{rule}",
    "The grid distances from the winner are {apart}.",
)
NEW_WEIGHTS = Quantity(
    "",
    "What are the weights of all neurons after step {t}, which shows row {row}?",
    "Each neuron moves towards the row, by a share that depends on its neighbourhood h.",
)
WEIGHTS = Quantity(
    "",
    "What are the weights of all neurons after {t:step|steps}?",
    "In each step, find the winner, and then move each neuron whose neighbourhood h is above 0.",
    rule="Neuron j moves to w + α·h(c, j)·(x − w), where c is the winner.",
    working="Begin from {first:short}, with α = {rate:short}.",
)

WINNER_ONLY = Mistake(
    "winner-only", "moving the winner alone", "Its neighbours on the grid move too."
)
FULL_STRENGTH = Mistake(
    "full-strength",
    "moving the neighbours at the winner's rate",
    "Multiply each neuron's correction by its own h.",
)
WINNERS_WAY = Mistake(
    "winners-difference",
    "moving every neuron along the winner's x − w",
    "Each neuron moves along its own difference from the row.",
)


class _Map(NamedTuple):
    """Neurons are numbered row by row."""

    rows: int
    columns: int
    by_steps: Vector
    sigma: Number | None

    def place(self, j: int) -> tuple[int, int]:
        return divmod(j, self.columns)

    def distances(self, c: int) -> list[Number]:
        """In steps along the grid, or in a straight line for the Gaussian."""
        i, k = self.place(c)
        offsets = [(abs(a - i), abs(b - k)) for a in range(self.rows) for b in range(self.columns)]
        return [a + b if self.sigma is None else (a * a + b * b) ** 0.5 for a, b in offsets]

    def strengths(self, c: int) -> Vector:
        if self.sigma is not None:
            return tuple(exp(-((float(r) / self.sigma) ** 2) / 2) for r in self.distances(c))
        last = len(self.by_steps) - 1
        return tuple(self.by_steps[int(r)] if r <= last else 0 for r in self.distances(c))

    def rule(self) -> Text:
        if self.sigma is not None:
            template = (
                "h = exp(−r²/(2σ²)) with σ = {s:short}, where r is the neuron's distance from the "
                "winner, in a straight line on the grid."
            )
            return Text(template, s=self.sigma)
        own, *rest = self.by_steps
        near = [
            Text("{h:short} at {r:step|steps} from it", h=h, r=r) for r, h in enumerate(rest, 1)
        ]
        cases = [Text("{h:short} for the winner", h=own), *near, "0 elsewhere on the grid"]
        diagonal = " A diagonal is two steps." * (bool(rest) and min(self.rows, self.columns) > 1)
        return Text("h is {cases}." + diagonal, cases=cases)


def _grid(text: str) -> tuple[int, int]:
    sides = re.fullmatch(r"(?:([0-9]{1,4})\s*[x×*, ]\s*)?([0-9]{1,4})", text.strip().lower())
    rows, columns = (int(sides[1] or 1), int(sides[2])) if sides else (0, 0)
    if not 0 < rows * columns <= _MOST_NEURONS:
        raise InputError(
            f"Write it as 2x3, or as 4 for a chain, with 1 to {_MOST_NEURONS} neurons."
        )
    return rows, columns


def _strengths(text: str) -> Vector:
    values = params.vector(text)
    if not PROBABILITY.admits(values):
        raise InputError(
            f'Each must be from 0 to 1, as in "1 0.5", but they are {text}. They are the values '
            'of h, not a radius: for a radius of 2, give "1 1 1".'
        )
    # Exercises say "a neighbourhood of 0" where the winner alone moves.
    return values if any(values) else (1,)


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
    first = _first_weights(data, grid, weights)
    if neighbourhood and sigma:
        raise InputError("--neighbourhood and --sigma both set the neighbourhood. Leave one out.")
    som = _Map(*(grid or (1, len(first))), neighbourhood or params.vector("1 0.5"), sigma)
    schedule = online.Schedule(data, steps or data.n, rate, decay, len(first) * len(data.names))
    with work.section("The map and the rule"):
        work.say(
            "The neuron nearest to a row wins. Each neuron then moves towards the row by the "
            "share α·h. The neighbourhood {rule}",
            rule=som.rule(),
        )
        if neighbourhood and len(neighbourhood) == 1:
            work.aside(
                "So the winner alone moves. --neighbourhood lists h at 0, 1, 2, … steps from the "
                'winner: for a radius of 1, give "1 1".'
            )
        work.say(
            "The grid is {rows}×{columns}, and the first weights are {source}.",
            rows=som.rows,
            columns=som.columns,
            source="given" if weights else "the first rows of the table",
        )
        _list(work, data, som, first)
        schedule.explain(work, "α")
    with work.section("The steps"):
        last = schedule.finish(work, _learn, _trace(work, schedule, som, first), som)
    with work.section("The result"):
        last = work.step("weights", WEIGHTS, last, t=schedule.steps, first=first, rate=rate)
        if work.writing:
            _conclude(work, schedule, som, last)
    return {"weights": last}


def _first_weights(data: Dataset, grid: tuple[int, int] | None, weights: Matrix | None) -> Matrix:
    size = grid[0] * grid[1] if grid else len(weights or ())
    if not 0 < size <= _MOST_NEURONS:
        raise InputError(
            f'Give a map of up to {_MOST_NEURONS} neurons, as --grid 2x2 or --weights "1 1; 5 5".'
        )
    if weights is None:
        if size > data.n:
            raise InputError(f"The table has too few rows to start {size} neurons. Give --weights.")
        return tuple(map(data.point, range(size)))
    space.checked(weights, data, "--weights")
    if len(weights) != size:
        raise InputError(f"--weights needs a row for each neuron: {size}, not {len(weights)}.")
    return weights


def _list(work: Work, data: Dataset, som: _Map, weights: Matrix, won: Any = None) -> None:
    def line(j: int) -> list[Any]:
        place = [tuple(i + 1 for i in som.place(j))] if som.rows > 1 else []
        return [j + 1, *place, *weights[j], *([won[j]] if won else [])]

    headers = ["neuron", *["place"] * (som.rows > 1), *data.names, *["rows won"] * bool(won)]
    work.table(headers, range(len(weights)), line)


def _trace(work: Work, schedule: online.Schedule, som: _Map, weights: Matrix) -> Matrix:
    data, history = schedule.data, []
    worked = online.WORKED_OUT if len(weights) <= _MOST_WORKED else 1
    for t in range(1, schedule.traced + 1):
        row = (t - 1) % data.n
        name, x = data.row_name(row), data.point(row)
        with work.quiet(not work.within(t - 1, worked)):
            work.say("Step {t}. Row {row} has x = {x:short}.", t=t, row=name, x=x)
            c = online.winner(work, t, name, x, weights, "neuron")
            fields: dict[str, Any] = {"t": t, "c": c + 1, "row": name, "rule": som.rule()}
            h = work.step(
                ("step", t, "h"), STRENGTHS, som.strengths(c), apart=som.distances(c), **fields
            )
            work.say("Neuron {c} wins, so h = {h:short}.", c=c + 1, h=h)
            moves = _moves(work, x, weights, c, h, schedule.rate_at(t - 1))
            weights = online.tamed(work.step(("step", t, "weights"), NEW_WEIGHTS, moves, **fields))
            moving = [j for j in range(len(h)) if h[j]] if work.writing else []
            for j in sorted(sorted(moving, key=lambda j: -h[j])[:_MOST_WORKED]):
                work.add(Equation(Text("new w_{j}", j=j + 1), moves.args[j], weights[j]))
            if len(moving) > _MOST_WORKED:
                work.aside("The other neurons move in the same way.")
        history.append([t, name, c + 1, weights[c]])
    if len(history) > worked:
        work.table(["step", "row", "winner", "its new w"], history)
    return weights


def _moves(work: Work, x: Vector, weights: Matrix, c: int, h: Vector, rate: Number) -> Expr:
    if work.makes(WINNER_ONLY):
        h = tuple(each * (j == c) for j, each in enumerate(h))
    if work.makes(FULL_STRENGTH):
        h = tuple(int(each > 0) for each in h)
    along = [weights[c]] * len(h) if work.makes(WINNERS_WAY) else weights
    return cells(
        var("w", w) + var("α", rate) * var("h", share) * (var("x", x) - var("w", start))
        for w, share, start in zip(weights, h, along, strict=True)
    )


def _learn(start: Matrix, schedule: online.Schedule, steps: range, som: _Map) -> Matrix:
    weights, (rows, rates) = np.array(start, float), schedule.batch(steps)
    shares: dict[int, Any] = {}
    offsets, ones, rate = np.empty_like(weights), np.ones(weights.shape[1]), None
    for x, alpha in zip(schedule.data.matrix[rows], rates.tolist(), strict=True):
        if alpha != rate:
            shares, rate = {}, alpha
        np.subtract(x, weights, offsets)
        squares = (offsets * offsets).dot(ones)
        c = int((squares <= squares[squares.argmin()] * (1 + TOLERANCE)).argmax())
        if c not in shares:
            shares[c] = np.outer(alpha * np.array(som.strengths(c), float), ones)
        offsets *= shares[c]
        weights += offsets
    last: Matrix = plain(weights)
    return last


def _conclude(work: Work, schedule: online.Schedule, som: _Map, weights: Matrix) -> None:
    data = schedule.data
    nearest, at = NearestCentres(data.matrix), np.array(weights, float)
    winners = nearest.labels(at)
    _list(work, data, som, weights, np.bincount(winners, minlength=len(at)).tolist())
    small = len(weights) * len(data.names) <= 24
    work.conclude(
        "After {t:step|steps} "
        + ("the neurons are at {weights}, and " if small else "")
        + "the mean squared distance of a row from its winner is {error}.",
        t=schedule.steps,
        weights=list(weights),
        error=float(nearest.errors(winners, at).sum()) / data.n,
    )
    neurons = space.flat_points(weights)
    chain = [Series("the chain", neurons, joined=True)] * (min(som.rows, som.columns) == 1)
    groups = np.zeros(data.n, np.intp)
    space.plot(
        work, "The rows and the map", data, groups, ["rows"], Series("neurons", neurons), *chain
    )


def draw(rng: "Random", level: int) -> Draw | None:
    story, table, points, _ = space.random_table(rng, 2, classed=False)
    first = tuple((rng.randint(0, 9), rng.randint(0, 9)) for _ in range(3 + (level > 1)))
    if len({*first, *points}) < len(first) + len(points):
        return None
    rate = "0.5" if level == 1 else rng.choice(("0.2", "0.4", "0.8"))
    shape = "a 2×2 grid, numbered row by row, with no diagonal links" if level == 3 else "a chain"
    template = (
        "{story} The neurons of a map form {shape}, and their weights are {first}. The rate is "
        "α = {rate}. The neighbourhood h is 1 for the winner, 0.5 for the neurons one step along "
        "the grid from it, and 0 for the rest."
    )
    given = {"data": table, "weights": params.typed(first), "rate": rate}
    given |= {"grid": "2x2"} if level == 3 else {}
    return Draw(Text(template, story=story, shape=shape, first=list(first), rate=rate), given)


METHOD = Method(
    "kohonen",
    "Kohonen's self-organising map",
    kohonen,
    (
        sources.data(target=None, numeric=True),
        params.option(
            "grid", _grid, "The neurons, as 2x3. Default: a chain of those in --weights."
        ),
        params.option("weights", params.matrix, 'As "1 1; 5 5". Default: the first rows.'),
        online.RATE,
        params.option(
            "neighbourhood",
            _strengths,
            'h at 0, 1, 2, … steps from the winner, or 0 for the winner alone. Default: "1 0.5".',
        ),
        params.option("sigma", params.positive, "The width of a Gaussian neighbourhood instead."),
        online.DECAY,
        online.STEPS,
    ),
    example='points --weights "2 2; 4 4; 6 6" --rate 0.5',
    final=("weights",),
    trail=("step.*.winner", "step.*.weights"),
    mistakes=(WINNER_ONLY, FULL_STRENGTH, WINNERS_WAY, space.MANHATTAN, space.SQUARED),
    draws={"plane": draw},
    iterative=True,
    forks=("step.*.winner",),
)
