"""The best cut is the one that leaves the lowest weighted class entropy, Σ n_v/n·H_v."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from dmtutor.answers.cuts import figure
from dmtutor.answers.number import NON_NEGATIVE
from dmtutor.core import budget
from dmtutor.core.catalogue import Catalogue
from dmtutor.core.compare import is_zero
from dmtutor.core.dataset import Floats, Ints
from dmtutor.core.numbers import Number
from dmtutor.core.text import Text
from dmtutor.core.unworkable import Unworkable
from dmtutor.core.work import StepKey, Work
from dmtutor.methods.common import impurity
from dmtutor.methods.common.impurity import entropy, weighted
from dmtutor.methods.preprocessing.discretize import show
from dmtutor.methods.preprocessing.discretize.scale import CUTS, Counts, Interval, Scale
from dmtutor.methods.preprocessing.discretize.scores import ScoreByCut
from dmtutor.methods.preprocessing.measures import UNWEIGHTED

words = Catalogue(__file__)


class Candidates(NamedTuple):
    gaps: Ints
    entropies: Floats
    """The weighted entropy that a cut in each gap leaves."""

    def best(self) -> list[int]:
        gaps: list[int] = self.gaps[is_zero(self.entropies - self.entropies.min())].tolist()
        return gaps

    def worse_entropy(self, gap: int) -> float | None:
        """That of a cut in this gap, if it was tried and is not among the best."""
        found = self.entropies[self.gaps == gap]
        return float(found[0]) if len(found) and gap not in self.best() else None


def best_cut(
    work: Work, key: StepKey, question: Text, scale: Scale, intervals: Sequence[Interval]
) -> int:
    """The gap to cut next, of all in these intervals."""
    candidates = candidates_among(work, scale, intervals)
    first, *ties = candidates.best()[: budget.PAGE]
    slips = {
        UNWEIGHTED: lambda: scale.cut(candidates_among(work, scale, intervals, False).best()[0]),
        HIGHEST: lambda: scale.cut(candidates.gaps[candidates.entropies.argmax()]),
        NEXT_VALUE: lambda: scale.value(first),
    }
    promising = show.most_promising(candidates.entropies)
    cut = work.step(
        key,
        CUT,
        scale.cut(first),
        kind=scale.one_cut,
        ties=scale.cuts(ties),
        instead=slips,
        ranked=ScoreByCut(scale, candidates.worse_entropy),
        question=question,
        best=[figure(scale.cut(gap)) for gap in candidates.gaps[promising].tolist()],
    )
    show.candidates(work, scale, intervals, *candidates, promising)
    show.best_cut(work, cut, scale.cuts(ties))
    gap = first if cut == scale.value(first) else scale.gap(cut)
    if not any(low < gap < high for low, high in intervals):
        raise Unworkable  # a cut that splits none of these intervals
    return gap


def candidates_in(scale: Scale, interval: Interval, weights: bool = True) -> Candidates:
    """In a long interval only the class boundaries are tried, since the best cut is always one."""
    low, high = interval
    gaps = np.arange(low + 1, high)
    if len(gaps) > budget.PAGE:
        boundaries = _boundaries(scale)
        first, last = np.searchsorted(boundaries, [low + 1, high])
        gaps = boundaries[first:last] if first < last else gaps
    sides = [scale.below[gaps] - scale.below[low], scale.below[high] - scale.below[gaps]]
    entropies = [entropy(list(side.T)).value() for side in sides]
    sizes = [side.sum(axis=1) if weights else 1 for side in sides]
    return Candidates(gaps, np.asarray(weighted(sizes, entropies).value(), float) + 0.0)


def candidates_among(
    work: Work, scale: Scale, intervals: Sequence[Interval], weights: bool = True
) -> Candidates:
    """Every cut of these intervals, with the weighted entropy of them all once it is made."""
    counts = [scale.between(*each) for each in intervals]
    sizes = [sum(each) if weights else 1 for each in counts]
    uncut = [size * work.once(_bits, each) for size, each in zip(sizes, counts, strict=True)]
    gaps, entropies, all_uncut = [], [], sum(uncut)
    for interval, size, own in zip(intervals, sizes, uncut, strict=True):
        if interval[1] - interval[0] > 1:
            inside = work.once(candidates_in, scale, interval, weights)
            gaps.append(inside.gaps)
            entropies.append(all_uncut - own + (size if weights else 2) * inside.entropies)
    whole = sum(sizes) if weights else len(intervals) + 1
    return Candidates(np.concatenate(gaps), np.maximum(np.concatenate(entropies) / whole, 0))


def entropy_of(
    work: Work, key: StepKey, scale: Scale, interval: Interval, name: str = ""
) -> Number:
    counts, span = scale.between(*interval), scale.span(*interval)
    id = "rows-in-span" if interval[1] - interval[0] > 1 else "rows-at-value"
    rows, slips = words(id, a=scale.name, span=span), impurity.slips(entropy, counts)
    return work.step(
        key, ENTROPY, entropy(counts), instead=slips, part=name or str(span), rows=rows
    )


def _bits(counts: Counts) -> float:
    return float(entropy(counts).value())


@lru_cache(maxsize=4)
def _boundaries(scale: Scale) -> Ints:
    """The gaps that do not lie within a run of one class."""
    present = scale.counts > 0
    return np.flatnonzero((present[:-1] | present[1:]).sum(axis=1) > 1) + 1


CUT = words.quantity("best-cut", CUTS)
ENTROPY = words.quantity("entropy", NON_NEGATIVE)

HIGHEST = words.mistake("highest-entropy")
NEXT_VALUE = words.mistake("cut-at-value", convention=True)
MISTAKES = (UNWEIGHTED, HIGHEST, NEXT_VALUE, impurity.SIGN_LOST, impurity.NATS, impurity.BASE_10)
