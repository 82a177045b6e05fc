"""Discretisation by entropy: add the cut that leaves the lowest weighted entropy, k − 1 times."""

from collections.abc import Iterator
from functools import partial

from dmtutor.answers.number import NON_NEGATIVE
from dmtutor.core.catalogue import Catalogue
from dmtutor.core.formula import var
from dmtutor.core.numbers import Number
from dmtutor.core.work import Work
from dmtutor.methods.common.impurity import weighted
from dmtutor.methods.preprocessing.discretize import show
from dmtutor.methods.preprocessing.discretize.scale import Gaps, Interval, Outcome, Scale, figures
from dmtutor.methods.preprocessing.discretize.splitting import (
    best_cut,
    candidates_among,
    entropy_of,
)
from dmtutor.methods.preprocessing.measures import UNWEIGHTED, unweighted
from dmtutor.methods.preprocessing.ties import reachable

words = Catalogue(__file__)


def by_entropy(work: Work, scale: Scale, k: int) -> Outcome:
    show.values(work, scale)
    with work.section(words.section("before-any-cut")):
        show.entropy_conventions(work, scale)
        before = entropy_of(work, "impurity", scale, (0, scale.m), scale.target)

    gaps: list[int] = []
    h: dict[Interval, Number] = {}
    rounds = min(k, scale.m) - 1
    for r in range(1, rounds + 1):
        work.progress(words("cutting"), r, rounds)
        round = work.part(title=words.section("cut-{r}", r=r), shown=work.shows(r, show.ROUNDS))
        question = words("entropy.which-further-cut" if gaps else "entropy.which-cut")
        gaps.append(best_cut(round, ("cut", r), question, scale, scale.intervals(gaps)))
        below, above = (each for each in scale.intervals(gaps) if each not in h)
        h[below] = entropy_of(round, ("below", r), scale, below)
        h[above] = entropy_of(round, ("above", r), scale, above)
        information_gain(round, r, scale, gaps, before, h)
    if not work.shows(rounds, show.ROUNDS):
        work.aside(words("entropy.cuts-left-out"))
    return Outcome(
        scale.cuts(gaps), words("entropy.rule"), partial(may_end_at, work, scale, rounds)
    )


def information_gain(
    work: Work, r: int, scale: Scale, gaps: list[int], before: Number, h: dict[Interval, Number]
) -> None:
    """The entropy before any cut, less the weighted entropy of the intervals."""
    intervals, a, t = scale.intervals(gaps), scale.name, scale.target
    sizes = [sum(scale.between(*each)) for each in intervals]
    entropies = [h[each] for each in intervals]
    part = work.part(a=a, target=t, cuts=figures(scale.cuts(gaps)))
    slip = {UNWEIGHTED: unweighted(entropies)}
    after = part.step(("conditional", r), CONDITIONAL, weighted(sizes, entropies), instead=slip)
    part.step(("gain", r), GAIN, var("H({t})", before, t=t) - var("H({t} | {a})", after, t=t, a=a))


def may_end_at(work: Work, scale: Scale, rounds: int, goal: Gaps) -> bool:
    def moves(made: Gaps) -> Iterator[Gaps]:
        tied = candidates_among(work, scale, scale.intervals(made)).best()
        return (made | {gap} for gap in tied if gap in goal)

    return len(goal) == rounds and reachable(frozenset(), goal, moves)


CONDITIONAL = words.quantity("conditional", NON_NEGATIVE)
GAIN = words.quantity("gain", NON_NEGATIVE)
