"""Fuzzy intervals: where KEX would cut, one membership falls as the next rises."""

from fractions import Fraction
from itertools import pairwise
from typing import Any

import numpy as np

from dmtutor.answers.cuts import figure
from dmtutor.answers.number import PROBABILITY, REAL
from dmtutor.core import budget
from dmtutor.core.catalogue import Catalogue
from dmtutor.core.formula import Expr, cells, known, number, var
from dmtutor.core.method import Result
from dmtutor.core.numbers import Matrix, Number, Vector
from dmtutor.core.work import Work
from dmtutor.methods.preprocessing.discretize import kex, show
from dmtutor.methods.preprocessing.discretize.scale import Scale
from dmtutor.methods.preprocessing.labelling import UNDECIDED

words = Catalogue(__file__)


def fuzzy_intervals(work: Work, scale: Scale, alpha: Number, at: Number | None) -> Result:
    """Membership is 1 in a class interval. It slopes from its end a to the start b of the next."""
    runs = kex.form_intervals(work, scale, kex.label(work, scale, alpha).labels)
    cores = [run for run in runs if run.label != UNDECIDED] or runs
    spans = [scale.span(run.low, run.high) for run in cores]
    value = scale.value if len(cores) <= budget.PAGE else scale.values.item
    with work.section(words.section("membership-functions")):
        ends = tuple((value(left.high - 1), value(right.low)) for left, right in pairwise(cores))
        slopes = work.step("slopes", SLOPES, ends, spans=spans)
        show.slopes(work, spans, slopes, undecided_end=UNDECIDED in (runs[0].label, runs[-1].label))
        cuts = crossings(work, slopes)
        show.membership_functions(work, scale, cores, slopes, cuts)
    if not slopes:
        return {"slopes": slopes, "cuts": cuts}

    a, b = slopes[0]
    x = a + (b - a) * Fraction(1, 4) if at is None else at
    with work.section(words.section("the-memberships-of-{a}-{x}", a=scale.name, x=figure(x))):
        if at is None:
            work.aside(words("fuzzy.example"))
        degrees = memberships(work.part(a=scale.name, x=figure(x)), x, slopes)
        show.memberships(work, scale, x, spans, degrees)
    return {"slopes": slopes, "cuts": cuts, "membership": degrees}


def memberships(work: Work, point: Number, slopes: Matrix) -> dict[str, Number]:
    """In the two intervals, numbered from 1, of the slope that x is on or that comes next."""
    slope = next((i for i, (_, b) in enumerate(slopes) if point < b), len(slopes) - 1)
    low, high = slopes[slope]
    a, b, x = var("a", low), var("b", high), var("x", point)
    falling, rising = (b - x) / (b - a), (x - a) / (b - a)
    if not low < point < high:
        work.say(words("fuzzy.no-slope-here"))
        falling, rising = number(int(point <= low)), number(int(point >= high))

    def degree(i: int, own: Expr, other: Expr) -> tuple[str, Number]:
        slips = {SWAPPED: other, CRISP: int(own.value() > Fraction(1, 2))}
        return str(i), work.step(("membership", i), MEMBERSHIP, own, instead=slips, i=i)

    return dict([degree(slope + 1, falling, rising), degree(slope + 2, rising, falling)])


def crossings(work: Work, slopes: Matrix) -> Vector:
    """Neighbouring memberships cross at the middle of their slope."""

    def middle(a: Any, b: Any) -> Expr:
        return (var("a", a) + var("b", b)) / 2

    few = len(slopes) <= budget.PAGE
    formula = cells(middle(a, b) for a, b in slopes[: budget.PAGE if few else budget.PAIR])
    if not few:
        formula = known(formula, tuple(middle(*np.array(slopes, float).T).value().tolist()))
    pairs = [words("fuzzy.pair", i=i + 1, j=i + 2) for i in range(len(slopes))]
    with work.quiet(not (slopes and few)):
        return work.step("cuts", CROSSINGS, formula, labels=[pairs])


SLOPES = words.quantity("slopes", REAL.matrix)
CROSSINGS = words.quantity("crossings", REAL.vector)
MEMBERSHIP = words.quantity("membership", PROBABILITY)

SWAPPED = words.mistake("slopes-swapped")
CRISP = words.mistake("crisp")
MISTAKES = (SWAPPED, CRISP)
