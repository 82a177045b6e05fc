# mypy: ignore-errors
# OLD
"""Lee and Shin's bottom-up merging, by the Hellinger distance."""

import heapq
import math
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import pairwise
from typing import Any

import numpy as np

from dmtutor.answers.number import NON_NEGATIVE
from dmtutor.core.blocks import Equation
from dmtutor.core.compare import highest, lowest
from dmtutor.core.formula import Expr, cells, named, sqrt, total, var
from dmtutor.core.numbers import Number
from dmtutor.core.steps import Mistake, Quantity
from dmtutor.core.text import Text
from dmtutor.core.work import Work
from dmtutor.methods.preprocessing._scale import Found, Gaps, Scale, figure, figures, reachable

_WORKED_CUTS, _SHOWN_ROUNDS, _SHOWN_FORMULAS = 30, 8, 5
Counts = tuple[int, ...]

DIFFERING = Quantity(
    "",
    "Which cuts remain once all those of distance 0 are removed?",
    "The distance is 0 where both neighbours have the classes in the same proportions.",
    rule="Keep the midpoints at which the class distribution changes.",
    working="Go along the values, and compare the class shares of each with those of the next.",
)
DISTANCES = Quantity(
    "E",
    "What is the Hellinger distance at each of the cuts {cuts}, in that order?",
    "At each cut, compare the class shares of the two intervals that touch it.",
    NON_NEGATIVE,
)
REMOVED = Quantity(
    "",
    "Of the cuts {cuts}, which is removed next?",
    "A cut between intervals that are alike tells little about the class.",
    rule="Remove the cut with the lowest Hellinger distance.",
    working="Compare the distances {distances}.",
)

ROOTS_ADDED = Mistake(
    "roots-added",
    "adding the square roots, as some notes print the formula",
    "A distance subtracts them, and is 0 for equal shares.",
)
NO_ROOTS = Mistake(
    "no-roots", "subtracting the shares themselves", "Take the square root of each share first."
)
SQUARED = Mistake("squared", "leaving out the outer root", "Take the square root of the sum.")
SCALED = Mistake(
    "scaled-hellinger",
    "dividing the Hellinger distance by √2, so that it is at most 1",
    "Here it is not divided.",
    convention=True,
)
FARTHEST = Mistake(
    "farthest-merged",
    "removing the cut with the highest distance",
    "That cut tells most about the class. Merge the neighbours that are most alike.",
)
_VARIANTS = (ROOTS_ADDED, NO_ROOTS, SQUARED, SCALED)
MISTAKES = (*_VARIANTS, FARTHEST)


def hellinger(below: Counts, above: Counts, mistake: Mistake | None = None) -> Expr:
    def term(a: int, b: int) -> Expr:
        p = named("p_t", var("a", a) / sum(below)) if 0 < a < sum(below) else var("p_t", min(a, 1))
        q = named("q_t", var("b", b) / sum(above)) if 0 < b < sum(above) else var("q_t", min(b, 1))
        if mistake is NO_ROOTS:
            return (p - q) ** 2
        return (sqrt(p) + sqrt(q) if mistake is ROOTS_ADDED else sqrt(p) - sqrt(q)) ** 2

    squares = total(term(a, b) for a, b in zip(below, above, strict=True) if a or b)
    return squares if mistake is SQUARED else sqrt(squares / 2 if mistake is SCALED else squares)


def lee_shin(work: Work, scale: Scale, k: int) -> Found:
    with work.section("The method"):
        _explain(work, scale)
    gaps = list(range(1, scale.m))
    if k - 1 <= len(differing := work.once(_differing, scale)) < len(gaps):
        with work.section("Neighbours with the same class shares"):
            gaps = _without_zeros(work, scale, differing)
    if len(gaps) > (worked := max(_WORKED_CUTS, k + 2)):
        work.aside("The next {n} merges are not shown.", n=len(gaps) - worked)
        gaps = list(work.once(_merged_down_to, scale, tuple(gaps), worked))
    start, rounds = frozenset(gaps), len(gaps) - k + 1
    scored: set[tuple[Counts, Counts]] = set()
    for r in range(1, rounds + 1):
        shown = work.within(r - 1, _SHOWN_ROUNDS // 2) or r > rounds - _SHOWN_ROUNDS // 2
        if not shown and r == _SHOWN_ROUNDS // 2 + 1:
            work.aside("The merges up to the last four go likewise. --full shows them.")
        with work.quiet(not shown), work.section("Merge {r}", r=r):
            gaps.remove(_weakest(work, scale, gaps, r, scored))

    def also(goal: Gaps) -> bool:
        def moves(state: Gaps) -> Iterator[Gaps]:
            pairs = dict(zip(sorted(state), _neighbours(scale, state), strict=True))
            distances = {gap: work.once(_distance, *pair) for gap, pair in pairs.items()}
            spare = [gap for gap in lowest(pairs, distances.__getitem__) if gap not in goal]
            # Removing a cut of distance 0 changes no other distance, so their order is immaterial.
            return (state - {gap} for gap in (spare if min(distances.values()) else spare[:1]))

        return len(goal) == len(gaps) and goal <= start and reachable(start, goal, moves)

    rule = "Remove the cut with the lowest Hellinger distance and rescore, until few enough remain."
    return Found(scale.cuts(gaps), also, rule)


def _explain(work: Work, scale: Scale) -> None:
    work.say(
        "Start with an interval for each value. Score each cut by the Hellinger distance "
        "E = √(Σ (√p_t − √q_t)²), where p_t and q_t are the shares of class t in the intervals "
        "that touch it. Remove the lowest cut, rescore its neighbours, and repeat. "
        "Class counts are written in the order {classes}.",
        classes=list(scale.classes),
    )
    work.erratum("they may add the two square roots. A distance subtracts them.")
    work.convention(
        "courses differ on this method. Here cuts are rescored after every merge, and of tied "
        "cuts the leftmost goes first. KEEL's discretiser of this name scores each cut only once."
    )


def _differing(scale: Scale) -> list[int]:
    counts, sizes = scale.counts, scale.counts.sum(axis=1, keepdims=True)
    unlike = (counts[:-1] * sizes[1:] != counts[1:] * sizes[:-1]).any(axis=1)
    gaps: list[int] = (np.flatnonzero(unlike) + 1).tolist()
    return gaps


def _without_zeros(work: Work, scale: Scale, differing: list[int]) -> list[int]:
    cuts = work.once(scale.cuts, tuple(differing))
    left = work.step("differing", DIFFERING, cuts, kind=scale.many)
    work.say(
        "Between such neighbours the distance is 0, so those cuts go first. That changes no other "
        "distance, and leaves {cuts}.",
        cuts=figures(left) or "no cut",
    )
    return list(differing) if left is cuts else list(map(scale.gap, left))


def _neighbours(scale: Scale, gaps: Sequence[int] | Gaps) -> list[tuple[Counts, Counts]]:
    counts = [scale.between(*interval) for interval in scale.intervals(gaps)]
    return list(pairwise(counts))


def _distance(below: Counts, above: Counts) -> float:
    return float(hellinger(below, above).value())


def _weakest(
    work: Work, scale: Scale, gaps: list[int], r: int, scored: set[tuple[Counts, Counts]]
) -> int:
    pairs, cuts = _neighbours(scale, gaps), [work.once(scale.cut, gap) for gap in gaps]
    names = list(map(figure, cuts))

    def formula(mistake: Mistake | None) -> Expr:
        return cells(work.once(hellinger, *pair, mistake) for pair in pairs)

    slips: dict[Mistake, Callable[[], Expr]] = {m: partial(formula, m) for m in _VARIANTS}
    with work.quiet():
        distances: Sequence[Number] = work.step(
            ("distances", r), DISTANCES, formula(None), instead=slips, labels=[names], cuts=names
        )
    first, *ties = lowest(range(len(gaps)), distances.__getitem__)
    farthest = highest(range(len(gaps)), distances.__getitem__)[0]
    fields: dict[str, Any] = {"cuts": names, "distances": list(distances)}
    cut = work.step(
        ("removed", r),
        REMOVED,
        cuts[first],
        kind=scale.one,
        ties=[cuts[i] for i in ties],
        instead={FARTHEST: cuts[farthest]},
        **fields,
    )
    if work.writing:
        new = {pair: name for pair, name in zip(pairs, names, strict=True) if pair not in scored}
        nearest = sorted(new, key=lambda pair: _distance(*pair))[:_SHOWN_FORMULAS]
        for pair in filter(nearest.__contains__, new):
            work.add(Equation(Text("E({cut})", cut=new[pair]), hellinger(*pair), _distance(*pair)))
        rows = [(name, *pair, e) for name, pair, e in zip(names, pairs, distances, strict=True)]
        work.table(["cut", "classes below", "classes above", "E"], rows)
        work.say(
            "The lowest is at {cut}, so that cut goes." + " It ties with {ties}." * bool(ties),
            cut=names[first],
            ties=[names[i] for i in ties],
        )
    scored.update(pairs)
    return scale.gap(cut)


def _merged_down_to(scale: Scale, gaps: tuple[int, ...], remaining: int) -> list[int]:
    """The same merges for thousands of cuts, which wait in a heap."""
    ends = [0, *gaps, scale.m]
    below = scale.below[ends].tolist()
    counts = np.diff(scale.below[ends], axis=0)
    roots = np.sqrt(counts / counts.sum(axis=1, keepdims=True)).tolist()
    before, after = list(range(-1, len(ends) - 1)), list(range(1, len(ends) + 1))

    def score(i: int) -> int:
        return round(math.dist(roots[before[i]], roots[i]) * 1e11) * len(ends) + i

    scores = {i: score(i) for i in range(1, len(ends) - 1)}
    heap = sorted(scores.values())
    while len(scores) > remaining:
        lowest_score = heapq.heappop(heap)
        if scores.get(i := lowest_score % len(ends)) != lowest_score:
            continue
        del scores[i]
        a, b = before[i], after[i]
        after[a], before[b] = b, a
        merged = [y - x for x, y in zip(below[a], below[b], strict=True)]
        n = sum(merged)
        roots[a] = [math.sqrt(count / n) for count in merged]
        for j in (a, b):
            if j in scores:
                scores[j] = score(j)
                heapq.heappush(heap, scores[j])
    return [ends[i] for i in sorted(scores)]
