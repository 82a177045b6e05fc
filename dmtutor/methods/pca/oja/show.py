"""The table and sentences of Oja's rule, which end by comparing w with the true component."""

from math import acos, degrees, hypot
from operator import mul
from typing import Any

import numpy as np

from dmtutor.core import budget
from dmtutor.core.catalogue import Catalogue
from dmtutor.core.compare import is_zero
from dmtutor.core.dataset import Dataset
from dmtutor.core.numbers import Number, Vector
from dmtutor.core.text import plain
from dmtutor.core.work import Round, Work
from dmtutor.methods.common.moments import Rows
from dmtutor.methods.common.online import Schedule, Shown
from dmtutor.methods.pca.oja.centring import deviations
from dmtutor.methods.pca.spectrum import Spectrum

words = Catalogue(__file__)


class Story:
    def __init__(self, work: Work, schedule: Schedule, first: Vector, raw: Dataset | None) -> None:
        """`raw` is the table before centring, if the rows were centred."""
        self._work, self._data, self._steps = work, schedule.data, schedule.steps
        self._history: list[list[Any]] = []
        with work.section(words.section("the-rule")):
            if raw is None:
                work.say(words("start", w=first))
            elif work.writing:
                mean = Rows(work, raw.attributes).means().value()
                work.say(words("start-centred", w=first, mean=mean))
            schedule.explain(work, "γ")

    def learnt(self, step: Round, shown: Shown, y: Number, w: Vector) -> None:
        self._history.append([step.number, shown.name, y, w, hypot(*w)])

    def steps_ended(self) -> None:
        if len(self._history) > budget.FEW:
            step, row, new_w = words.each("columns", "step", "row", "new-w")
            self._work.table([step, row, "y", new_w, "‖w‖"], self._history)

    def conclude(self, w: Vector) -> None:
        work, data = self._work, self._data
        if not work.writing:
            return
        offsets, t, length = deviations(data), self._steps, hypot(*w)
        if offsets.any() and any(w):
            spectrum = Spectrum(plain(offsets.T @ offsets / data.n))
            nearest = next(iter(spectrum.nearest(0, w)), spectrum.vector(0, ()))
            tied = spectrum.multiplicity(0) > 1
            id = "conclusions.near-tied-component" if tied else "conclusions.near-component"
            v, angle = nearest if tied else spectrum.vector(0, ()), _angle(w, nearest)
            work.conclude(words(id, t=t, w=w, length=length, v=v, angle=angle))
        else:
            stuck = "conclusions.w-vanished" if offsets.any() else "conclusions.no-component"
            work.conclude(words(stuck, t=t, w=w, length=length))
        mean = data.matrix.mean(axis=0)
        if not is_zero(np.linalg.norm(mean), beside=abs(data.matrix).max()):
            work.aside(words("not-centred", mean=plain(mean)))
        elif offsets.any():
            work.aside(words("tends-to-component"))


def _angle(w: Vector, v: Vector) -> float:
    cosine = abs(float(sum(map(mul, w, v)))) / hypot(*w)
    return round(degrees(acos(min(cosine, 1))), 4)
