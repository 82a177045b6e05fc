"""Intervals with equally many rows. The class is not looked at."""

from fractions import Fraction
from itertools import islice, product

import numpy as np

from dmtutor.answers.number import NON_NEGATIVE
from dmtutor.core.catalogue import Catalogue
from dmtutor.core.compare import lowest
from dmtutor.core.dataset import Ints
from dmtutor.core.formula import var
from dmtutor.core.numbers import Number
from dmtutor.core.steps import Instead
from dmtutor.core.work import Work
from dmtutor.methods.preprocessing.discretize import show
from dmtutor.methods.preprocessing.discretize.scale import CUTS, Gaps, Outcome, Scale
from dmtutor.methods.preprocessing.discretize.scores import ScoreByCut

words = Catalogue(__file__)

_MOST_COMBINATIONS = 4096


def equal_frequency(work: Work, scale: Scale, k: int) -> Outcome:
    """Equal values cannot be parted, so cut i has as near to i·n/k rows below it as can be."""
    below, options, gaps = scale.below.sum(axis=1), [], []
    rows_below = ScoreByCut(scale, lambda gap: int(below[gap]))
    with work.section(words.section("equal-frequencies")):
        slip = {DISTINCT: var("values", scale.m) / var("k", k)}
        size = work.step("size", SIZE, var("n", scale.n) / var("k", k), instead=slip, k=k)
        show.running_totals(work, scale, below)
        for i in range(1, k):
            options.append(nearest_gaps(below, i * size))
            cut, *ties = scale.cuts(options[-1])
            part, slips = work.part(i=i, wanted=i * size), _slips(scale, Fraction(i, k))
            cut = part.step(
                ("cut", i),
                CUT,
                cut,
                kind=scale.one_cut,
                ties=ties,
                instead=slips,
                ranked=rows_below,
            )
            gaps.append(scale.gap(cut))
        show.quantile_cuts(work, scale, below, size, gaps, options)

    def may_end_at(goal: Gaps) -> bool:
        return any(goal == set(each) for each in islice(product(*options), _MOST_COMBINATIONS))

    return Outcome(scale.cuts(set(gaps)), words("frequency.rule"), may_end_at)


def nearest_gaps(below: Ints, wanted: Number) -> list[int]:
    """The one or two gaps with nearest to so many rows below them."""
    after = int(np.searchsorted(below, float(wanted)))
    gaps = sorted({min(max(gap, 1), len(below) - 2) for gap in (after - 1, after)})
    return lowest(gaps, lambda gap: abs(int(below[gap]) - Fraction(wanted)))


def _slips(scale: Scale, share: Fraction) -> Instead:
    by_values = nearest_gaps(np.arange(scale.m + 1), share * scale.m)[0]
    by_width = scale.gap(scale.value(0) + share * (scale.value(-1) - scale.value(0)))
    return {DISTINCT: scale.cut(by_values), BY_WIDTH: scale.cut(by_width)}


SIZE = words.quantity("size", NON_NEGATIVE)
CUT = words.quantity("quantile-cut", CUTS)

DISTINCT = words.mistake("distinct-values")
BY_WIDTH = words.mistake("width-for-frequency")
MISTAKES = (DISTINCT, BY_WIDTH)
