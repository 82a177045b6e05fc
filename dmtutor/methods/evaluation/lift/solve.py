"""The lift curve: how many of the positive cases lie in the bins with the highest scores."""

from fractions import Fraction
from itertools import accumulate, pairwise

import numpy as np

from dmtutor.answers.choice import CHOICE
from dmtutor.answers.number import COUNT, NON_NEGATIVE, PROBABILITY, REAL
from dmtutor.core import budget, params
from dmtutor.core.arithmetic import divide
from dmtutor.core.catalogue import Catalogue
from dmtutor.core.compare import highest
from dmtutor.core.errors import InputError
from dmtutor.core.formula import cells, var
from dmtutor.core.method import Method, Result
from dmtutor.core.numbers import Number, Vector
from dmtutor.core.ranking import Ranking
from dmtutor.core.work import Work
from dmtutor.methods.evaluation.lift import show
from dmtutor.methods.evaluation.scored import scored_cases

words = Catalogue(__file__)

_USUAL_BINS, _MOST_BINS = 10, 1000
Hits = tuple[int, ...]


def lift(
    work: Work,
    data: Ranking | None,
    hits: Hits | None,
    bins: int | None,
    n: int | None,
    cost: Number | None,
    profit: Number | None,
) -> Result:
    """The lift of the first bins is their share of the positive cases over their share of all."""
    _check(data, hits, bins, n, cost, profit)
    if data:
        n, k = data.size, bins or min(_USUAL_BINS, data.size)
        ends = [-(-b * n // k) for b in range(1, k + 1)]
        hits, shares = binned(work, data, ends), [Fraction(end, n) for end in ends]
    else:
        assert hits
        shares = [Fraction(b + 1, len(hits)) for b in range(len(hits))]
    found = list(accumulate(hits))
    with work.section(words.section("the-lift-curve")):
        with work.quiet():
            gains, lifts = curve(work, hits, found, shares)
        show.curve(work, hits, shares, gains, lifts)
    result: Result = {"cumulative": gains, "lift": lifts}
    if n and cost is not None and profit is not None:
        with work.section(words.section("where-to-stop")):
            result |= best_bin(work, found, [n * s for s in shares], lifts, cost, profit)
    return result


def binned(work: Work, data: Ranking, ends: list[int]) -> Hits:
    """Cases with equal scores may stand in any order."""
    given, *others = work.once(_hits_by_order, data, tuple(ends))
    work = work.part(title=words.section("the-bins"), k=len(ends), size=ends[0], first=given[0])
    slip, labels = {LOWEST_FIRST: given[::-1]}, [show.bin_names(len(ends))]
    hits = work.step("hits", HITS, given, ties=others, instead=slip, labels=labels)
    show.bins(work, ends, hits, tied=bool(others))
    return hits


def curve(
    work: Work, hits: Hits, found: list[int], shares: list[Fraction]
) -> tuple[Vector, Vector]:
    p, labels = var("P", found[-1]), [show.bin_names(len(hits))]
    of_one_bin = cells(var("H", h) / p for h in hits)
    formula = cells(var("H", h) / p for h in found)
    # Of 100 positive cases, the counts are right as percentages.
    slips = {NOT_CUMULATIVE: of_one_bin, COUNTS: formula if found[-1] == 100 else tuple(found)}
    gains = work.step("cumulative", CUMULATIVE, formula, instead=slips, labels=labels)
    widths = tuple(b - a for a, b in pairwise([Fraction(0), *shares]))
    formula = cells(var("G", g) / var("s", s) for g, s in zip(gains, shares, strict=True))
    slip = {ONE_BIN: lambda: divide(of_one_bin.value(), widths)}
    return gains, work.step("lift", LIFT, formula, instead=slip, labels=labels)


def best_bin(
    work: Work,
    found: list[int],
    contacted: list[Fraction],
    lifts: Vector,
    cost: Number,
    profit: Number,
) -> Result:
    """Stop where the net profit is highest. Bin 0 stands for contacting nobody."""
    r, c = var("r", profit), var("c", cost)
    rows = [(var("H", h), var("m", m)) for h, m in zip(found, contacted, strict=True)]
    totals = [r * h - c * m for h, m in rows]
    slips = {
        NET_OF_ONE_BIN: lambda: tuple(b - a for a, b in pairwise((0, *cells(totals).value()))),
        FREE_HITS: lambda: cells(r * h - c * (m - h) for h, m in rows),
        NO_COST: lambda: cells(r * h for h, _ in rows),
    }
    with work.quiet():
        formula, labels = cells(totals), [show.bin_names(len(rows))]
        nets = work.step("net", NET, formula, instead=slips, labels=labels)
    net = dict(enumerate((0, *nets)))
    named, slip = {str(b): net[b] for b in net}, {HIGHEST_LIFT: str(lifts.index(max(lifts)) + 1)}
    best = work.choose("best", BEST, highest=named, instead=slip, nets=list(nets))
    show.profit(work, formula, contacted, net, highest(net), cost, profit)
    return {"net": nets, "best": best}


def _hits_by_order(data: Ranking, ends: tuple[int, ...]) -> list[Hits]:
    """For the order given, and then for some other orders of the cases with equal scores."""
    found, rising = np.r_[0, np.cumsum(data.is_positive)].tolist(), -data.scores
    ways: list[Hits] = [(0,)]
    for start, end in pairwise((0, *ends)):
        a, b = (int(rising.searchsorted(rising[end - 1], side)) for side in ("left", "right"))
        least, most = max(found[a], found[b] - (b - end)), min(found[b], found[a] + end - a)
        ways = [
            (*way, h)
            for way in ways
            for h in range(max(least, way[-1]), min(most, way[-1] + end - start) + 1)[: budget.PAGE]
        ][: budget.PAGE]
    given = tuple(found[end] for end in (0, *ends))
    return [tuple(b - a for a, b in pairwise(way)) for way in dict.fromkeys([given, *ways])]


def _check(
    data: Ranking | None,
    hits: Hits | None,
    bins: int | None,
    n: int | None,
    cost: Number | None,
    profit: Number | None,
) -> None:
    if (data is None) == (hits is None):
        raise InputError(words("errors.hits-or-scores"))
    if (cost is None) != (profit is None):
        raise InputError(words("errors.cost-and-profit"))
    if data and n not in (None, data.size):
        raise InputError(words("errors.other-size", n=data.size))
    if data and bins and bins > data.size:
        raise InputError(words("errors.more-bins-than-cases", n=data.size))
    if hits and bins not in (None, len(hits)):
        raise InputError(words("errors.other-bins", k=len(hits)))
    if hits and cost is not None and n is None:
        raise InputError(words("errors.size-needed"))
    if hits and n and max(hits) * len(hits) > n:
        raise InputError(words("errors.bin-too-small", size=Fraction(n, len(hits)), most=max(hits)))


def _hits(text: str) -> Hits:
    hits = params.vector(text, params.count)
    if not 2 <= len(hits) <= _MOST_BINS or any(h < 0 or h != int(h) for h in hits) or not any(hits):
        raise InputError(words("errors.hits", most=_MOST_BINS))
    return tuple(map(int, hits))


HITS = words.quantity("hits", COUNT.integers)
CUMULATIVE = words.quantity("cumulative", PROBABILITY.vector)
LIFT = words.quantity("lift", NON_NEGATIVE.vector)
NET = words.quantity("net", REAL.vector)
BEST = words.quantity("best", CHOICE)

LOWEST_FIRST = words.mistake("lowest-first")
NOT_CUMULATIVE = words.mistake("not-cumulative")
COUNTS = words.mistake("counts-for-gains", at=("cumulative",))
NET_OF_ONE_BIN = words.mistake("net-of-one-bin", at=("net",))
GAIN_FOR_LIFT = words.mistake("gain-for-lift", takes={"lift": "cumulative"})
NO_COST = words.mistake("cost-left-out")
FREE_HITS = words.mistake("cost-of-negatives-only")
HIGHEST_LIFT = words.mistake("highest-lift")
ONE_BIN = words.mistake("lift-of-one-bin", convention=True, at=("lift",))

METHOD = Method(
    "lift",
    words("title"),
    lift,
    (
        scored_cases(optional=True),
        params.option("hits", _hits, words("options.hits")),
        params.option("bins", params.whole(2, _MOST_BINS), words("options.bins")),
        params.option("n", params.whole(1), words("options.n")),
        params.option("cost", params.non_negative, words("options.cost")),
        params.option("profit", params.non_negative, words("options.profit")),
    ),
    example='--hits "40 25 20 10 5" --n 1000 --cost 1 --profit 12',
    final=("lift", "best"),
    trail=("hits", "cumulative", "net"),
    mistakes=(
        LOWEST_FIRST,
        NOT_CUMULATIVE,
        COUNTS,
        NET_OF_ONE_BIN,
        GAIN_FOR_LIFT,
        NO_COST,
        FREE_HITS,
        HIGHEST_LIFT,
        ONE_BIN,
    ),
    forks=("hits",),
)
