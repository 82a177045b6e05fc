"""Intervals of equal width. The class is not looked at."""

from dmtutor.answers.cuts import figure
from dmtutor.answers.number import NON_NEGATIVE, REAL
from dmtutor.core.catalogue import Catalogue
from dmtutor.core.formula import cells, var
from dmtutor.core.numbers import Vector
from dmtutor.core.work import Work
from dmtutor.methods.preprocessing.discretize.scale import Scale

words = Catalogue(__file__)


def equal_width(work: Work, scale: Scale, intervals: int) -> Vector:
    low, high, k = var("min", scale.value(0)), var("max", scale.value(-1)), var("k", intervals)
    part = work.part(title=words.section("equal-widths"), k=intervals)
    part.say(words("width.method", low=figure(low.value()), high=figure(high.value()), k=intervals))

    slips = {BY_CUTS: (high - low) / (k - 1), FROM_ZERO: high / k}
    w = var("w", part.step("width", WIDTH, (high - low) / k, instead=slips))
    offsets = [var("i", i) * w for i in range(1, intervals)]
    cuts = cells(low + offset for offset in offsets)
    return part.step("cuts", EVEN_CUTS, cuts, instead={FROM_ZERO: cells(offsets)})


WIDTH = words.quantity("width", NON_NEGATIVE)
EVEN_CUTS = words.quantity("even-cuts", REAL.vector)

BY_CUTS = words.mistake("cuts-for-intervals")
FROM_ZERO = words.mistake("from-zero")
MISTAKES = (BY_CUTS, FROM_ZERO)
