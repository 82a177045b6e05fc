# mypy: ignore-errors
# OLD
"""Learning vector quantisation, LVQ1."""

from itertools import repeat
from math import dist
from typing import TYPE_CHECKING, Any

import numpy as np

from dmtutor.answers.choice import Choice
from dmtutor.core import params, sources
from dmtutor.core.blocks import Series
from dmtutor.core.compare import TOLERANCE, lowest
from dmtutor.core.dataset import Dataset, Query
from dmtutor.core.errors import InputError, find
from dmtutor.core.formula import var
from dmtutor.core.method import Draw, Method, Result
from dmtutor.core.numbers import Matrix, Number, Vector
from dmtutor.core.steps import Mistake, Quantity
from dmtutor.core.text import Text
from dmtutor.core.work import Work
from dmtutor.kernels.nearest import NearestCentres
from dmtutor.methods.clustering.kmeans.points import square
from dmtutor.methods.common import online, space

if TYPE_CHECKING:
    from random import Random

_MOST_PROTOTYPES = 1000
_FURTHEST = 1e100

MOVED = Quantity(
    "new w",
    "Step {t} shows row {row}. Where does prototype {j}, now at {w:short}, move to?",
    "A prototype is drawn to a row of its own class, and pushed away by any other.",
)
PROTOTYPES = Quantity(
    "",
    "What are the prototypes after {t:step|steps}, in their given order?",
    "In each step only the nearest prototype moves.",
    rule="It moves to w + μ·(x − w) if the classes agree, and to w − μ·(x − w) if not.",
    working="Begin from {first:short}, with μ = {rate:short}.",
)
PREDICTION = Quantity(
    "",
    "Which class do the final prototypes give the case?",
    "The prototypes stand in for the rows.",
    rule="Take the class of the nearest prototype.",
    working="Measure {q:short} against the prototypes {weights:short}.",
)

ATTRACTED = Mistake(
    "always-towards",
    "moving a prototype towards a row of another class",
    "When the classes differ, subtract the correction.",
)
UNMOVED = Mistake(
    "never-away",
    "leaving the winner in place when the classes differ",
    "A winner of the wrong class is pushed away.",
)
REVERSED = Mistake("difference-reversed", "taking w − x for x − w", "The way from w to x is x − w.")


def lvq(
    work: Work,
    data: Dataset,
    query: Query | None,
    prototypes: Matrix | None,
    classes: tuple[str, ...] | None,
    rate: Number,
    decay: Number,
    steps: int | None,
) -> Result:
    first, owners = _start(data, prototypes, classes)
    schedule = online.Schedule(data, steps or data.n, rate, decay, len(first) * len(data.names))
    with work.section("The rule"):
        work.say(
            "Only the prototype nearest to a row moves: by μ·(x − w) towards it if their classes "
            "agree, and as far away if not. The first prototypes are {source}.",
            source="given" if prototypes else "the first row of each class",
        )
        _list(work, data, first, owners)
        schedule.explain(work, "μ")
    with work.section("The steps"):
        weights = schedule.finish(work, _learn, _trace(work, schedule, first, owners), owners)
    with work.section("The result"):
        if not all(abs(float(x)) < _FURTHEST for w in weights for x in w):
            work.conclude(
                "The run diverges: a prototype is pushed away more than it is drawn back, and "
                "leaves all bounds. Give each class a prototype, or lower --rate."
            )
            return {"prototypes": None, "prediction": None}
        fields: dict[str, Any] = {"t": schedule.steps, "first": first, "rate": rate}
        weights = work.step("prototypes", PROTOTYPES, weights, **fields)
        _conclude(work, schedule, weights, owners)
        prediction = _predict(work, data, query, weights, owners) if query else None
    return {"prototypes": weights, "prediction": prediction}


def _start(
    data: Dataset, prototypes: Matrix | None, classes: tuple[str, ...] | None
) -> tuple[Matrix, tuple[int, ...]]:
    """The first prototypes, and the class of each."""
    labels = data.target.labels
    present, firsts = (each.tolist() for each in np.unique(data.target.codes, return_index=True))
    if len(prototypes or present) > _MOST_PROTOTYPES:
        raise InputError(f"That needs over {_MOST_PROTOTYPES} prototypes. Check --target.")
    if prototypes is None:
        if classes:
            raise InputError("--classes names the classes of --prototypes. Give those too.")
        return tuple(map(data.point, firsts)), tuple(present)
    space.checked(prototypes, data, "--prototypes")
    owners = [labels.index(find(name, labels, "class")) for name in classes or ()] or present
    if len(owners) != len(prototypes):
        example = ",".join((labels * len(prototypes))[: min(len(prototypes), 6)])
        raise InputError(f"Name one class for each prototype, in order, as in --classes {example}.")
    return prototypes, tuple(owners)


def _list(work: Work, data: Dataset, weights: Matrix, owners: tuple[int, ...]) -> None:
    work.table(
        ["prototype", data.target.name, *data.names],
        range(len(weights)),
        lambda j: [j + 1, data.target.labels[owners[j]], *weights[j]],
    )


def _trace(work: Work, schedule: online.Schedule, first: Matrix, owners: tuple[int, ...]) -> Matrix:
    data, weights, history = schedule.data, list(first), []
    for t in range(1, schedule.traced + 1):
        row = (t - 1) % data.n
        name, x, label = data.row_name(row), data.point(row), data.target.cell(row)
        with work.quiet(not work.within(t - 1, online.WORKED_OUT)):
            work.say(
                "Step {t}. Row {row} has x = {x:short} and class {c}.", t=t, row=name, x=x, c=label
            )
            j = online.winner(work, t, name, x, tuple(weights), "prototype")
            agrees = owners[j] == data.target.codes[row]
            way = "towards" if agrees else "away from"
            own = data.target.labels[owners[j]]
            work.say(
                "Prototype {j} wins. Its class is {c}, so it moves {way} x.",
                j=j + 1,
                c=own,
                way=way,
            )
            weights[j] = _moved(work, t, j, name, x, weights[j], schedule.rate_at(t - 1), agrees)
        history.append([t, name, label, j + 1, way.split()[0], weights[j]])
    if len(history) > online.WORKED_OUT:
        work.table(["step", "row", data.target.name, "winner", "moves", "new w"], history)
    return tuple(weights)


def _moved(
    work: Work, t: int, j: int, row: str, point: Vector, old: Vector, rate: Number, agrees: bool
) -> Vector:
    x, w, mu = var("x", point), var("w", old), var("μ", rate)
    if agrees:
        formula, slips = w + mu * (x - w), {REVERSED: w + mu * (w - x)}
    else:
        formula, slips = w - mu * (x - w), {ATTRACTED: w + mu * (x - w), UNMOVED: w}
    fields: dict[str, Any] = {"t": t, "j": j + 1, "row": row, "w": old}
    new: Vector = online.tamed(work.step(("step", t, "w"), MOVED, formula, instead=slips, **fields))
    return new


def _learn(
    start: Matrix, schedule: online.Schedule, steps: range, owners: tuple[int, ...]
) -> Matrix:
    """Plain floats, since numpy's overhead outweighs one row's work."""
    weights = [tuple(map(float, w)) for w in start]
    (rows, rates), data = schedule.batch(steps), schedule.data
    points, classes = schedule.points(rows), data.target.codes[rows].tolist()
    for x, c, rate in zip(points, classes, rates.tolist(), strict=True):
        distances = list(map(dist, repeat(x), weights))
        if not (reach := min(distances) * (1 + TOLERANCE)) < _FURTHEST**2:
            break
        j = 0
        while distances[j] > reach:
            j += 1
        mu = rate if owners[j] == c else -rate
        weights[j] = tuple([w + mu * (a - w) for a, w in zip(x, weights[j], strict=False)])
    return tuple(weights)


def _conclude(
    work: Work, schedule: online.Schedule, weights: Matrix, owners: tuple[int, ...]
) -> None:
    if not work.writing:
        return
    data = schedule.data
    _list(work, data, weights, owners)
    nearest = NearestCentres(data.matrix).labels(np.array(weights, float))
    small = len(weights) * len(data.names) <= 24
    work.conclude(
        "After {t:step|steps} "
        + ("the prototypes are at {weights}, and " if small else "")
        + "the nearest prototype gives the right class to {right} of the {n:row|rows}.",
        t=schedule.steps,
        weights=list(weights),
        right=int((np.array(owners)[nearest] == data.target.codes).sum()),
        n=data.n,
    )
    marks = Series("prototypes", space.flat_points(weights))
    space.plot(
        work, "The rows and the prototypes", data, data.target.codes, data.target.labels, marks
    )


def _predict(
    work: Work, data: Dataset, query: Query, weights: Matrix, owners: tuple[int, ...]
) -> str:
    q, labels = space.case_of(query, data), data.target.labels
    near = work.decide(lowest(range(len(weights)), lambda j: square(q, weights[j])))
    first, *tied = dict.fromkeys(labels[owners[j]] for j in near)
    fields: dict[str, Any] = {"kind": Choice(labels), "q": q, "weights": weights}
    prediction: str = work.step("prediction", PREDICTION, first, ties=tied, **fields)
    work.conclude(
        "The case is nearest to prototype {j}, so the prediction is {c}."
        + " A prototype of class {tied:or} is just as near, so that is right too." * bool(tied),
        j=near[0] + 1,
        c=prediction,
        tied=tied,
    )
    return prediction


def draw(rng: "Random", level: int) -> Draw | None:
    story, table, points, classes = space.random_table(rng, 1 + level, classed=True)
    if len(names := sorted(set(classes))) < 2:
        return None
    owners = [*names, rng.choice(names)][: 2 + (level > 1)]
    first = tuple((rng.randint(1, 9), rng.randint(1, 9)) for _ in owners)
    if len({*first, *points}) < len(first) + len(points):
        return None
    rate = rng.choice(("0.5",) if level == 1 else ("0.1", "0.2", "0.5"))
    listed = [Text("{w} of class {c}", w=w, c=c) for w, c in zip(first, owners, strict=True)]
    template = "{story} The prototypes are, in order, {listed}. The rate is μ = {rate}."
    given = {"prototypes": params.typed(first), "classes": ",".join(owners), "rate": rate}
    return Draw(Text(template, story=story, listed=listed, rate=rate), {"data": table, **given})


METHOD = Method(
    "lvq",
    "Learning vector quantisation",
    lvq,
    (
        sources.data(numeric=True),
        sources.QUERY,
        params.option(
            "prototypes", params.matrix, 'As "2 2; 6 6". Default: the first row of each class.'
        ),
        params.option(
            "classes", params.names, "Their classes, as a,b. Default: in the order of the data."
        ),
        online.RATE,
        online.DECAY,
        online.STEPS,
    ),
    example='points --prototypes "2 2; 5 5" --classes red,blue --rate 0.5',
    final=("prototypes", "prediction"),
    trail=("step.*.w",),
    mistakes=(ATTRACTED, UNMOVED, REVERSED, space.MANHATTAN, space.SQUARED),
    draws={"plane": draw},
    iterative=True,
    forks=("step.*.winner",),
)
