"""Discretisation by entropy: add the best cut, again and again."""

from collections.abc import Iterator

from dmtutor.answers.number import NON_NEGATIVE
from dmtutor.core.formula import var
from dmtutor.core.numbers import Number
from dmtutor.core.steps import Quantity
from dmtutor.core.work import Work
from dmtutor.methods.common.impurity import weighted
from dmtutor.methods.preprocessing import _splitting
from dmtutor.methods.preprocessing._scale import Found, Gaps, Scale, figures, reachable
from dmtutor.methods.preprocessing._splitting import UNWEIGHTED, Interval, entropy_of, unweighted

_SHOWN_ROUNDS = 4

CONDITIONAL = Quantity(
    "H({target} | {a})",
    "What is the weighted class entropy, in bits, once {a} is cut at {cuts}?",
    "Each interval counts by its share of the rows.",
    NON_NEGATIVE,
)
GAIN = Quantity(
    "Gain",
    "By how many bits does cutting at {cuts} lower the class entropy of the whole table?",
    "Compare the entropy before any cut with the weighted entropy now.",
    NON_NEGATIVE,
)


def by_entropy(work: Work, scale: Scale, k: int) -> Found:
    with work.section("Before any cut"):
        _splitting.introduce(work, scale)
        before = entropy_of(work, scale, (0, scale.m), ("impurity",), scale.target)
    gaps: list[int] = []
    entropies: dict[Interval, Number] = {}
    rounds = min(k, scale.m) - 1
    for r in range(1, rounds + 1):
        work.progress("Cutting", r, rounds)
        with work.quiet(not work.within(r - 1, _SHOWN_ROUNDS)), work.section("Cut {r}", r=r):
            which = f"Which {'further ' * (r > 1)}cut leaves the lowest weighted entropy?"
            gaps.append(
                _splitting.best_cut(work, scale, scale.intervals(gaps), ("cut", str(r)), which)
            )
            intervals = scale.intervals(gaps)
            new = [each for each in intervals if each not in entropies]
            for side, interval in zip(("below", "above"), new, strict=True):
                entropies[interval] = entropy_of(work, scale, interval, (side, str(r)))
            sizes = [sum(scale.between(*each)) for each in intervals]
            parts, cuts = [entropies[each] for each in intervals], figures(scale.cuts(gaps))
            after = work.step(
                ("conditional", r),
                CONDITIONAL,
                weighted(sizes, parts),
                instead={UNWEIGHTED: unweighted(parts)},
                target=scale.target,
                a=scale.name,
                cuts=cuts,
            )
            fall = var("H({t})", before, t=scale.target)
            fall -= var("H({t} | {a})", after, t=scale.target, a=scale.name)
            work.step(("gain", r), GAIN, fall, cuts=cuts)
    if not work.within(rounds - 1, _SHOWN_ROUNDS):
        work.aside("The other cuts are found likewise. --full shows them.")

    def also(goal: Gaps) -> bool:
        def moves(made: Gaps) -> Iterator[Gaps]:
            tied = _splitting.tried_among(work, scale, scale.intervals(made), True).lowest()
            return (made | {gap} for gap in tied if gap in goal)

        return len(goal) == rounds and reachable(frozenset(), goal, moves)

    rule = "Add the cut that leaves the lowest weighted entropy, until there are enough intervals."
    return Found(scale.cuts(gaps), also, rule)
