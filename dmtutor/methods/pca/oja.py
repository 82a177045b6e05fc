# mypy: ignore-errors
# OLD
"""Oja's rule: one linear neuron that learns the first principal component."""

from fractions import Fraction
from math import acos, degrees, floor, hypot, log10
from operator import mul
from typing import TYPE_CHECKING, Any

import numpy as np

from dmtutor.core import params, sources
from dmtutor.core.dataset import Column, Dataset, Floats
from dmtutor.core.errors import InputError
from dmtutor.core.formula import dot, norm, var
from dmtutor.core.method import Draw, Method, Result, as_csv
from dmtutor.core.numbers import Number, Vector
from dmtutor.core.steps import Mistake, Quantity
from dmtutor.core.text import Text, plain
from dmtutor.core.work import Work
from dmtutor.methods.common import online
from dmtutor.methods.pca._eigen import Spectrum

if TYPE_CHECKING:
    from random import Random

_MOST_COLUMNS = 1000
_RUNAWAY = 1e12
_SOURCES = (
    "A linear neuron listens to two microphones.",
    "A linear neuron is fed the daily changes of two share prices.",
    "A linear neuron reads two sensors on a bridge.",
)

OUTPUT = Quantity(
    "y",
    "Step {t} shows row {row}, with w = {w:short}. What is the neuron's output y?",
    "The neuron is linear: it only weighs its inputs.",
)
NEW_W = Quantity(
    "new w",
    "Step {t} shows row {row}, with w = {w:short}. What is the new w?",
    "Hebb's term turns w towards the row, and a second term holds its length back.",
)
LAST_W = Quantity(
    "",
    "What is w after {t:step|steps}?",
    "In each step, find the output y first.",
    rule="With y = ⟨w, x⟩, the new w is w + γ·y·(x − y·w).",
    working="Begin from w = {w:short}, with γ = {rate:short}.",
)

HEBB = Mistake("hebb", "using Hebb's rule alone", "Oja's rule takes y·w away from x first.")
Y_ONCE = Mistake(
    "y-left-out", "subtracting w from x, not y·w", "The output y occurs twice in the rule."
)
PLUS = Mistake("decay-added", "adding y·w to x", "That term is subtracted, to keep w from growing.")
NORMALISED = Mistake(
    "normalised-hebb",
    "taking Hebb's step and dividing by the length",
    "Oja's rule is the first-order form of that, and needs no division.",
    convention=True,
)


def oja(
    work: Work,
    data: Dataset,
    w: Vector | None,
    rate: Number | None,
    decay: Number,
    steps: int | None,
    centre: bool,
) -> Result:
    first = _first_weights(data, w)
    rows = work.once(_centred, data) if centre else data
    schedule = online.Schedule(rows, steps or data.n, rate or _safe_rate(rows), decay, len(first))
    with work.section("The rule"):
        work.say(
            "Start from w = {w:short}. For each row x the neuron gives y = ⟨w, x⟩, and w moves by "
            "γ·y·(x − y·w). The rows are {how}.",
            w=first,
            how="centred first, by subtracting their mean" if centre else "taken as they are",
        )
        schedule.explain(work, "γ")
    with work.section("The steps"):
        last = _trace(work, schedule, first)
        last = last if _has_run_away(last) else schedule.finish(work, _learn, last)
    with work.section("Beside the first principal component"):
        if _has_run_away(last):
            work.conclude(
                "The run diverges: the steps overshoot, and the length of w passes 10¹². "
                "Begin from a w of length 1, with a --rate of {rate} or less.",
                rate=_safe_rate(rows),
            )
            return {"w": None}
        last = work.step("w", LAST_W, last, t=schedule.steps, w=first, rate=schedule.rate)
        if work.writing:
            _compare(work, rows, last, schedule.steps)
    return {"w": last}


def _first_weights(data: Dataset, w: Vector | None) -> Vector:
    size = len(data.names)
    if size > _MOST_COLUMNS:
        raise InputError(f"That is over {_MOST_COLUMNS} attributes. Choose some with --columns.")
    if w is None:
        return (1, *(0,) * (size - 1))
    if len(w) != size:
        names = ", ".join(data.names[:12])
        raise InputError(f"--w needs one weight for each of {names}: {size}, not {len(w)}.")
    if not any(w) or _has_run_away(w):
        raise InputError("From this --w the neuron cannot learn. Give one of a length near 1.")
    return w


def _deviations(data: Dataset) -> Floats:
    """Measured from the first row, so that a constant column becomes exactly 0."""
    offsets = data.matrix - data.matrix[0]
    return np.asarray(offsets - offsets.mean(axis=0))


def _centred(data: Dataset) -> Dataset:
    x = _deviations(data)
    if data.hand_sized:
        exact = np.array([data.point(row) for row in range(data.n)], object)
        x = (exact - exact.sum(axis=0) * Fraction(1, data.n)).astype(float)
    columns = [Column(name, x[:, j]) for j, name in enumerate(data.names)]
    named = [*map(data.row_name, range(min(data.n, online.MOST_TRACED)))]
    return Dataset(data.name, columns, (), named)


def _safe_rate(data: Dataset) -> Number:
    """A power of ten at which no step can overshoot from a w of length 1."""
    longest = float(np.einsum("ij,ij->i", data.matrix, data.matrix).max())
    return Fraction(10) ** floor(log10(0.5 / longest)) if longest > 1e-200 else Fraction(1, 10)


def _has_run_away(w: Vector) -> bool:
    return not all(-_RUNAWAY < x < _RUNAWAY for x in w)


def _trace(work: Work, schedule: online.Schedule, weights: Vector) -> Vector:
    data, history = schedule.data, []
    for t in range(1, schedule.traced + 1):
        row = (t - 1) % data.n
        x, w, gamma = (
            var("x", data.point(row)),
            var("w", weights),
            var("γ", schedule.rate_at(t - 1)),
        )
        fields: dict[str, Any] = {"t": t, "row": data.row_name(row), "w": weights}
        with work.quiet(not work.within(t - 1, online.WORKED_OUT)):
            work.say("Step {t}. Row {row} has x = {x:short}.", x=x.how, **fields)
            y = var("y", work.step(("step", t, "y"), OUTPUT, dot(w, x), **fields))
            hebb = w + gamma * y * x
            slips = {
                HEBB: hebb,
                Y_ONCE: w + gamma * y * (x - w),
                PLUS: w + gamma * y * (x + y * w),
                NORMALISED: hebb / norm(var("w", hebb.value())),
            }
            new = w + gamma * y * (x - y * w)
            weights = online.tamed(work.step(("step", t, "w"), NEW_W, new, instead=slips, **fields))
        history.append([t, fields["row"], y.how, weights, hypot(*weights)])
        if work.decide(_has_run_away(weights)):
            break
    if len(history) > online.WORKED_OUT:
        work.table(["step", "row", "y", "new w", "‖w‖"], history)
    return weights


def _learn(start: Vector, schedule: online.Schedule, steps: range) -> Vector:
    """Plain floats, since numpy's overhead outweighs one row's work."""
    w, (rows, rates) = list(map(float, start)), schedule.batch(steps)
    for x, gamma in zip(schedule.points(rows), rates.tolist(), strict=True):
        y = sum(map(mul, w, x))
        pull, keep = gamma * y, 1 - gamma * y * y
        w = [keep * a + pull * b for a, b in zip(w, x, strict=False)]
    return tuple(w)


def _compare(work: Work, data: Dataset, w: Vector, steps: int) -> None:
    deviations = _deviations(data)
    spectrum = Spectrum(plain(deviations.T @ deviations / data.n))
    ending = "After {t:step|steps} w = {w}, of length {length}. "
    fields: dict[str, Any] = {"t": steps, "w": w, "length": hypot(*w)}
    if not deviations.any():
        work.conclude(
            ending + "All rows are the same, so they have no principal component.", **fields
        )
    elif not any(w):
        work.conclude(ending + "From here the neuron can learn nothing more.", **fields)
    else:
        v = next(iter(spectrum.nearest(0, w)), spectrum.vector(0, ()))
        tied = spectrum.multiplicity(0) > 1
        work.conclude(
            ending
            + (
                "The largest eigenvalue is tied, and the nearest first component is {v}. "
                if tied
                else "The true first principal component is ±{v}. "
            )
            + "The angle between them is {angle}°.",
            v=v if tied else spectrum.vector(0, ()),
            angle=_angle(w, v),
            **fields,
        )
    mean = data.matrix.mean(axis=0)
    if np.linalg.norm(mean) > 1e-9 * abs(data.matrix).max():
        work.aside(
            "These rows have the mean {mean}. Oja's rule seeks the direction of the largest mean "
            "square, which is sure to be the first component only if the mean is 0. --centre "
            "subtracts it first.",
            mean=plain(mean),
        )
    elif deviations.any():
        work.aside(
            "With a small, slowly falling rate and enough steps, the angle tends to 0 and the "
            "length to 1, unless w stays at right angles to the component."
        )


def _angle(w: Vector, v: Vector) -> float:
    cosine = abs(float(sum(map(mul, w, v)))) / hypot(*w)
    return round(degrees(acos(min(cosine, 1))), 4)


def draw(rng: "Random", level: int) -> Draw | None:
    """Two rows and their opposites, so the mean is 0."""
    first, second = ((rng.randint(1, 3), rng.choice((-2, -1, 1, 2))) for _ in range(2))
    second = (-second[1], second[0] - 1) if rng.random() < 0.5 else (-second[0], -second[1])
    if first[0] * second[1] == first[1] * second[0]:
        return None
    rows = [first, second, *((-x, -y) for x, y in (first, second))]
    w = rng.choice(("1 0", "0 1") if level == 1 else ("0.6 0.8", "0.8 -0.6", "0.5 0.5", "1 0"))
    rate = rng.choice(("0.1", "0.05") if level > 1 else ("0.1", "0.2"))
    story = Text(
        "{source} The data is centred. Start from w = {w}, with the rate γ = {rate}.",
        source=rng.choice(_SOURCES),
        w=params.vector(w),
        rate=rate,
    )
    given = {"data": as_csv([("x1", "x2"), *rows]), "w": w, "rate": rate, "steps": "2"}
    return Draw(story, given, lambda result: 0.8 < hypot(*result["w"] or (0,)) < 1.3)


METHOD = Method(
    "oja",
    "Oja's rule",
    oja,
    (
        sources.data(target=None, numeric=True),
        params.option("w", params.vector, 'The first weights, as "1 0". Default: the first axis.'),
        params.option("rate", params.positive, "The rate γ. Default: one that suits the rows."),
        online.DECAY,
        online.STEPS,
        params.flag("centre", "Subtract the mean from the rows first."),
    ),
    example='points --centre --w "1 0" --rate 0.01 --steps 30',
    final=("w",),
    trail=("step.*.*",),
    mistakes=(HEBB, Y_ONCE, PLUS, NORMALISED),
    draws={"centred": draw},
    iterative=True,
)
