"""The test that each attribute offers at every node of a level, and its score."""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

import numpy as np

from dmtutor.core import params
from dmtutor.core.dataset import Floats, Ints
from dmtutor.core.formula import p_log_p, var
from dmtutor.methods.common.impurity import Measure, entropy, fall, gini, weighted
from dmtutor.methods.trees._grown import LEAF, Picks
from dmtutor.methods.trees._levels import Bools, Cuts, Level, best_cuts, first_best

CRITERION = params.option(
    "criterion",
    params.one_of("entropy", "gini", "gain-ratio"),
    "entropy, gini or gain-ratio.",
    "entropy",
)
UNUSABLE = -2.0
"""The score of a test that cannot be made."""


class Tests(NamedTuple):
    """One attribute's test at each node. A numeric one has its best threshold."""

    counts: Floats
    """By branch, class and node, of the rows that have a value."""
    thresholds: Floats
    usable: Bools


def measure_of(criterion: str) -> Measure:
    return gini if criterion == "gini" else entropy


def remainder(counts: Floats, measure: Measure) -> Any:
    """The weighted impurity of the branches, from counts by branch, class and case."""
    sizes, impurities = counts.sum(axis=1), measure(list(counts.swapaxes(0, 1))).value()
    if len(counts) <= 8:
        return weighted(list(sizes), list(impurities)).value()
    return (
        var("Σ n_v·H_v", (sizes * impurities).sum(axis=0)) / var("n", sizes.sum(axis=0))
    ).value()


def tests_of(level: Level, j: int, measure: Measure) -> Tests:
    column = level.data.attributes[j]
    if column.numeric:
        cuts = level.cuts(column)
        best = best_cuts(cuts.at, -remainder(cuts.counts, measure), level.size)
        return tests_at(cuts, best, cuts.midpoint)
    counts = level.tally(column)
    return Tests(counts, np.full(level.size, np.nan), separates(counts))


def separates(counts: Floats) -> Bools:
    """Whether two branches or more have rows, from counts by branch, class and perhaps node."""
    return np.asarray(counts.any(axis=1).sum(axis=0) > 1)


def tests_at(cuts: Cuts, best: Ints, point: Callable[[int], float]) -> Tests:
    """The test of each node at its cut `best`, where that is not -1."""
    counts, thresholds = np.zeros((*cuts.counts.shape[:2], len(best))), np.full(len(best), np.nan)
    usable = best >= 0
    counts[:, :, usable] = cuts.counts[:, :, best[usable]]
    thresholds[usable] = list(map(point, best[usable].tolist()))
    return Tests(counts, thresholds, usable)


def gains(level: Level, counts: Floats, measure: Measure) -> Floats:
    """At each node, from the counts of its branches."""
    known, n = counts.sum(axis=0), level.counts.sum(axis=0)
    after = var("H", remainder(counts, measure))
    return np.asarray(fall(measure(list(known)), after, known.sum(axis=0), n).value())


def ratios(level: Level, counts: Floats, gain: Floats) -> Floats:
    """The gain ratio at each node, or -1 where all rows take one branch."""
    sizes, n = counts.sum(axis=1), level.counts.sum(axis=0)
    parts = np.vstack([sizes, np.maximum(n - sizes.sum(axis=0), 0)])
    info = -p_log_p(var("n_i", parts) / var("n", n)).value().sum(axis=0)
    return np.where(info > 1e-12, (var("Gain", gain) / var("SplitInfo", info)).value(), -1.0)


def scores(level: Level, tests: Tests, criterion: str) -> Floats:
    if not tests.usable.any():
        return np.full(level.size, UNUSABLE)
    score = gains(level, tests.counts, measure_of(criterion))
    score = ratios(level, tests.counts, score) if criterion == "gain-ratio" else score
    return np.where(tests.usable, score, UNUSABLE)


def best_picks(offers: Iterable[tuple[Floats, Floats]]) -> Picks:
    """From the scores and thresholds of each attribute, the first best at each node."""
    scored, thresholds = (np.array(each) for each in zip(*offers, strict=True))
    best, nodes = first_best(scored), np.arange(scored.shape[1])
    return Picks(np.where(scored[best, nodes] > UNUSABLE, best, LEAF), thresholds[best, nodes], {})
