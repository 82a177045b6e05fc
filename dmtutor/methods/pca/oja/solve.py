"""Oja's rule: one linear neuron that learns the first principal component."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import repeat
from math import floor, log10
from operator import mul
from typing import Any

import numpy as np

from dmtutor.answers.number import REAL
from dmtutor.core import budget, params, sources
from dmtutor.core.catalogue import Catalogue
from dmtutor.core.dataset import Dataset, Ints
from dmtutor.core.errors import InputError
from dmtutor.core.formula import dot, norm, var
from dmtutor.core.method import Method, Result
from dmtutor.core.numbers import Number, Vector
from dmtutor.core.work import Round, Work
from dmtutor.methods.common import online
from dmtutor.methods.pca.oja import show
from dmtutor.methods.pca.oja.centring import centred

words = Catalogue(__file__)

_MOST_COLUMNS = 1000
_OUT_OF_BOUNDS = 1e12


def updated(w: Any, x: Any, y: Any, gamma: Any) -> Any:
    """With the output y = ⟨w, x⟩. Hebb's term γ·y·x turns w, and γ·y²·w holds its length back."""
    return w + gamma * y * (x - y * w)


def oja(
    work: Work,
    data: Dataset,
    w: Vector | None,
    rate: Number | None,
    decay: Number,
    steps: int | None,
    centre: bool,
) -> Result:
    w = first = first_weights(data, w)
    rows = work.once(centred, data) if centre else data
    schedule = online.Schedule(rows, steps or data.n, rate or safe_rate(rows), decay, len(first))
    story = show.Story(work, schedule, first, data if centre else None)

    with work.section(words.section("the-steps")):
        for step, shown in schedule.first_steps(work):
            y, w = learn(step, shown, w)
            story.learnt(step, shown, y, w)
            if work.decide(diverges(w)):
                break
        story.steps_ended()
        if not diverges(w):
            w = schedule.other_steps(work, learn_in_floats, w)

    with work.section(words.section("beside-the-first-principal-component")):
        if diverges(w):
            work.conclude(words("conclusions.w-diverges", rate=safe_rate(rows)))
            return {"w": None}
        w = work.step("w", LAST_W, w, t=schedule.steps, w=first, rate=schedule.rate)
        story.conclude(w)
    return {"w": w}


def learn(step: Round, shown: online.Shown, old: Vector) -> tuple[Number, Vector]:
    w, x, gamma = var("w", old), var("x", shown.x), var("γ", shown.rate)
    step.say(words("row-shown", t=step.number, row=shown.name, x=shown.x))
    output = step.step("y", OUTPUT, dot(w, x), row=shown.name, w=old)
    y = var("y", output)
    hebb = w + gamma * y * x
    slips = {
        HEBB: hebb,
        Y_ONCE: w + gamma * y * (x - w),
        PLUS: w + gamma * y * (x + y * w),
        NORMALISED: lambda: hebb / norm(var("w", hebb.value())),
    }
    new = step.step("w", NEW_W, updated(w, x, y, gamma), instead=slips, row=shown.name, w=old)
    return output, online.shortened(new)


def learn_in_floats(start: Vector, data: Dataset, rows: Ints, rates: Sequence[float]) -> Vector:
    w = tuple(map(float, start))
    for x, gamma in zip(online.as_floats(data, rows), rates, strict=True):
        w = tuple(map(updated, w, x, repeat(sum(map(mul, w, x))), repeat(gamma)))
    return w


def diverges(w: Vector) -> bool:
    return not all(-_OUT_OF_BOUNDS < x < _OUT_OF_BOUNDS for x in w)


def safe_rate(data: Dataset) -> Number:
    """A power of ten at which no step can overshoot from a w of length 1."""
    longest = float(np.einsum("ij,ij->i", data.matrix, data.matrix).max())
    return Fraction(10) ** floor(log10(0.5 / longest)) if longest > 1e-200 else Fraction(1, 10)


def first_weights(data: Dataset, w: Vector | None) -> Vector:
    """Those given, or else the first axis."""
    size = len(data.names)
    if size > _MOST_COLUMNS:
        raise InputError(words("errors.too-wide", most=_MOST_COLUMNS))
    if w is None:
        return (1, *(0,) * (size - 1))
    if len(w) != size:
        names = ", ".join(data.names[: budget.LINE])
        raise InputError(words("errors.a-weight-each", names=names, size=size, given=len(w)))
    if not any(w) or diverges(w):
        raise InputError(words("errors.cannot-learn"))
    return w


OUTPUT = words.quantity("output", REAL)
NEW_W = words.quantity("new-w", REAL.vector)
LAST_W = words.quantity("last-w", REAL.vector)

HEBB = words.mistake("hebb")
Y_ONCE = words.mistake("y-left-out")
PLUS = words.mistake("decay-added")
NORMALISED = words.mistake("normalised-hebb", convention=True)

METHOD = Method(
    "oja",
    words("title"),
    oja,
    (
        sources.data(target=None, numeric=True),
        params.option("w", params.vector, words("options.w")),
        params.option("rate", params.positive, words("options.rate")),
        online.DECAY,
        online.STEPS,
        params.flag("centre", words("options.centre")),
    ),
    example='revision --columns hours,lectures --centre --w "1 0" --rate 0.01 --steps 24',
    final=("w",),
    trail=("step.*.*",),
    mistakes=(HEBB, Y_ONCE, PLUS, NORMALISED),
    iterative=True,
)
