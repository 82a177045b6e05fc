"""Lee and Shin's bottom-up merging, by the Hellinger distance."""

from collections.abc import Iterable, Iterator
from functools import partial
from itertools import pairwise

import numpy as np

from dmtutor.answers.cuts import figure
from dmtutor.answers.number import NON_NEGATIVE
from dmtutor.core import budget
from dmtutor.core.catalogue import Catalogue
from dmtutor.core.compare import highest, lowest
from dmtutor.core.formula import Expr, cells, named, sqrt, total, var
from dmtutor.core.steps import Mistake
from dmtutor.core.unworkable import Unworkable
from dmtutor.core.work import Work
from dmtutor.methods.preprocessing.discretize import show
from dmtutor.methods.preprocessing.discretize.merge_heap import remove_lowest
from dmtutor.methods.preprocessing.discretize.scale import (
    CUTS,
    Counts,
    Gaps,
    Outcome,
    Scale,
    figures,
)
from dmtutor.methods.preprocessing.ties import reachable

words = Catalogue(__file__)


def lee_shin(work: Work, scale: Scale, k: int) -> Outcome:
    """Begin with a cut in every gap, and remove the weakest until k intervals remain."""
    show.values(work, scale)
    merges = show.Merges(work, scale)
    gaps = without_zero_distances(work, scale, k)
    if len(gaps) > (worked := max(budget.PAGE, k + 2)):
        work.aside(words("lee-shin.merges-skipped", n=len(gaps) - worked))
        gaps = list(work.once(remove_lowest, scale, tuple(gaps), worked))

    start, rounds = frozenset(gaps), len(gaps) - (k - 1)
    for r in range(1, rounds + 1):
        if (weakest := weakest_cut(merges.round(r, rounds), r, scale, gaps, merges)) not in gaps:
            raise Unworkable  # a cut that is gone already
        gaps.remove(weakest)
    ties = partial(may_end_at, work, scale, start, len(gaps))
    return Outcome(scale.cuts(gaps), words("lee-shin.rule"), ties)


def weakest_cut(work: Work, r: int, scale: Scale, gaps: list[int], merges: show.Merges) -> int:
    """The gap whose two intervals are nearest. The leftmost of a tie goes first."""
    pairs, cuts = neighbours(scale, gaps), [work.once(scale.cut, gap) for gap in gaps]
    names = list(map(figure, cuts))

    def formula(slip: Mistake | None = None) -> Expr:
        return cells(work.once(hellinger, *pair, slip) for pair in pairs)

    slips = {slip: partial(formula, slip) for slip in _OTHER_DISTANCES}
    scoring = work.part(shown=False, cuts=names)
    e = scoring.step(("distances", r), DISTANCES, formula(), instead=slips, labels=[names])
    distances = dict(zip(cuts, e, strict=True))
    merges.scores(work, pairs, formula(), distances)
    removed = work.choose(
        ("removed", r),
        REMOVED,
        lowest=distances,
        kind=scale.one_cut,
        instead={FARTHEST: highest(distances)[0]},
        cuts=names,
        distances=list(e),
    )
    return scale.gap(removed)


def hellinger(below: Counts, above: Counts, slip: Mistake | None = None) -> Expr:
    """E = √(Σ (√p_t − √q_t)²), where p_t and q_t are the shares of class t on each side."""

    def term(a: int, b: int) -> Expr:
        p, q = _share("p_t", a, sum(below)), _share("q_t", b, sum(above))
        if slip is NO_ROOTS:
            return (p - q) ** 2
        return (sqrt(p) + sqrt(q) if slip is ROOTS_ADDED else sqrt(p) - sqrt(q)) ** 2

    squares = total(term(a, b) for a, b in zip(below, above, strict=True) if a or b)
    return squares if slip is SQUARED else sqrt(squares / 2 if slip is SCALED else squares)


def without_zero_distances(work: Work, scale: Scale, k: int) -> list[int]:
    """Removing a cut of distance 0 changes no other distance, so all such go at once."""
    every, differing = range(1, scale.m), work.once(_where_shares_differ, scale)
    if not k - 1 <= len(differing) < len(every):
        return list(every)
    with work.section(words.section("neighbours-with-the-same-class-shares")):
        cuts = work.once(scale.cuts, differing)
        left = work.step("differing", DIFFERING, cuts, kind=scale.any_cuts)
        work.say(words("lee-shin.zeros", cuts=figures(left) or words("no-cut")))
    return list(differing if left is cuts else map(scale.gap, left))


def neighbours(scale: Scale, gaps: Iterable[int]) -> list[tuple[Counts, Counts]]:
    return list(pairwise(scale.between(*interval) for interval in scale.intervals(gaps)))


def may_end_at(work: Work, scale: Scale, start: Gaps, count: int, goal: Gaps) -> bool:
    def moves(gaps: Gaps) -> Iterator[Gaps]:
        pairs = zip(sorted(gaps), neighbours(scale, gaps), strict=True)
        distances = {gap: work.once(_distance, *pair) for gap, pair in pairs}
        spare = [gap for gap in lowest(distances) if gap not in goal]
        # The order in which cuts of distance 0 go is immaterial.
        return (gaps - {gap} for gap in (spare if min(distances.values()) else spare[:1]))

    return len(goal) == count and goal <= start and reachable(start, goal, moves)


def _distance(below: Counts, above: Counts) -> float:
    return float(hellinger(below, above).value())


def _share(symbol: str, count: int, n: int) -> Expr:
    return named(symbol, var("n_t", count) / n) if 0 < count < n else var(symbol, count // n)


def _where_shares_differ(scale: Scale) -> tuple[int, ...]:
    counts, sizes = scale.counts, scale.counts.sum(axis=1, keepdims=True)
    unlike = (counts[:-1] * sizes[1:] != counts[1:] * sizes[:-1]).any(axis=1)
    return tuple((np.flatnonzero(unlike) + 1).tolist())


DIFFERING = words.quantity("differing", CUTS)
DISTANCES = words.quantity("distances", NON_NEGATIVE.vector)
REMOVED = words.quantity("removed", CUTS)

ROOTS_ADDED = words.mistake("roots-added")
NO_ROOTS = words.mistake("no-roots")
SQUARED = words.mistake("squared")
SCALED = words.mistake("scaled-hellinger", convention=True)
FARTHEST = words.mistake("farthest-merged")
_OTHER_DISTANCES = (ROOTS_ADDED, NO_ROOTS, SQUARED, SCALED)
MISTAKES = (*_OTHER_DISTANCES, FARTHEST)
