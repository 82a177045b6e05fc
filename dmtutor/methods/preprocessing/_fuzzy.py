# mypy: ignore-errors
# OLD
"""Fuzzy intervals: where KEX would cut, one membership falls as the next rises."""

from fractions import Fraction
from itertools import pairwise
from typing import Any

from dmtutor.answers.number import PROBABILITY
from dmtutor.core.blocks import Plot, Series
from dmtutor.core.formula import Expr, cells, known, number, var
from dmtutor.core.method import Result
from dmtutor.core.numbers import Matrix, Number
from dmtutor.core.steps import Mistake, Quantity
from dmtutor.core.text import Text
from dmtutor.core.work import Work
from dmtutor.methods.preprocessing import _kex
from dmtutor.methods.preprocessing._kex import Run
from dmtutor.methods.preprocessing._labelling import UNDECIDED
from dmtutor.methods.preprocessing._scale import Scale, figure, figures

_MOST_DRAWN, _MOST_WORKED = 6, 30

SLOPES = Quantity(
    "",
    "Between which values a and b does each membership fall from 1 to 0? Give a row “a b” for "
    "each slope, lowest first.",
    "Membership is 1 throughout an interval that has a class.",
    rule="a is the upper end of one class interval, and b is the lower end of the next.",
    working="The class intervals are {spans}.",
)
CROSSINGS = Quantity(
    "crossings",
    "At which values do neighbouring memberships cross? Give the lowest first.",
    "They cross where both are ½.",
)
MEMBERSHIP = Quantity(
    "μ_{i}({x})",
    "To what degree does {a} = {x} belong to fuzzy interval {i}, counted from below?",
    "Membership is 1 in the interval itself, and falls along a straight line to the next one.",
    PROBABILITY,
)

SWAPPED = Mistake(
    "slopes-swapped",
    "taking the neighbour's slope",
    "Membership grows as x comes nearer to the interval.",
)
CRISP = Mistake(
    "crisp",
    "giving the value wholly to the nearer interval",
    "On a slope a value belongs partly to both.",
)
MISTAKES = (SWAPPED, CRISP)


def fuzzy(work: Work, scale: Scale, alpha: Number, at: Number | None) -> Result:
    runs = _kex.intervals_of(work, scale, _kex.labels_of(work, scale, alpha).labels)
    cores = [run for run in runs if run.label != UNDECIDED] or runs
    spans = [scale.span(run.low, run.high) for run in cores]
    value: Any = scale.value if len(cores) <= _MOST_WORKED else scale.values.item
    with work.section("Membership functions"):
        ends = tuple((value(left.high - 1), value(right.low)) for left, right in pairwise(cores))
        slopes = work.step("slopes", SLOPES, ends, spans=spans)
        _explain(work, scale, runs, spans, slopes)
        with work.quiet(not 0 < len(slopes) <= _MOST_WORKED):
            pairs = [f"{i} and {i + 1}" for i in range(1, len(cores))]
            cuts = work.step("cuts", CROSSINGS, _crossings(slopes), labels=[pairs])
        if 1 < len(cores) <= _MOST_DRAWN and work.writing:
            work.add(_drawing(scale, cores, slopes))
        work.conclude(
            "{a} gets {n} fuzzy intervals, whose memberships cross at {cuts}."
            if cuts
            else "{a} stays one interval, to which every value belongs fully.",
            a=scale.name,
            n=len(cores),
            cuts=figures(cuts),
        )
    result = {"slopes": slopes, "cuts": cuts}
    if not slopes:
        return result
    x = at if at is not None else slopes[0][0] + (slopes[0][1] - slopes[0][0]) * Fraction(1, 4)
    with work.section("The memberships of {a} = {x}", a=scale.name, x=figure(x)):
        if at is None:
            work.aside("This is an example. --at chooses another value.")
        return {**result, "membership": _memberships(work, scale.name, x, spans, slopes)}


def _crossings(slopes: Matrix) -> Expr:
    if len(slopes) > _MOST_WORKED:
        return known(_crossings(slopes[:2]), tuple(a / 2 + b / 2 for a, b in slopes))
    return cells((var("a", a) + var("b", b)) / 2 for a, b in slopes)


def _explain(work: Work, scale: Scale, runs: list[Run], spans: list[str], slopes: Matrix) -> None:
    if not slopes:
        work.say("There are no two class intervals, so there is no slope.")
        return
    work.say(
        "Membership is 1 inside a class interval. From its upper end a to the lower end b of the "
        "next, across a “?” or just a gap, it falls as (b − x)/(b − a), while that of the next "
        "rises as (x − a)/(b − a). The two add up to 1."
    )
    ramps = ["", *(f"{figure(a)} to {figure(b)}" for a, b in slopes), ""]
    work.table(
        ["interval", "rises", "is 1", "falls"],
        range(len(spans)),
        lambda i: [i + 1, ramps[i], spans[i], ramps[i + 1]],
    )
    work.convention(
        "the outer intervals keep membership 1 to the ends of the scale{over}.",
        over=", over the “?” there too" * (UNDECIDED in (runs[0].label, runs[-1].label)),
    )


def _drawing(scale: Scale, cores: list[Run], slopes: Matrix) -> Plot:
    series = []
    for i, run in enumerate(cores):
        rise = zip(slopes[i - 1], (0, 1), strict=True) if i else [(scale.value(0), 1)]
        fall = zip(slopes[i], (1, 0), strict=True) if i < len(slopes) else [(scale.value(-1), 1)]
        name = Text("{span} ({c})", span=scale.span(run.low, run.high), c=run.label)
        series.append(Series(name, [(float(x), y) for x, y in (*rise, *fall)], joined=True))
    return Plot("The membership functions", scale.name, "μ", series)


def _memberships(
    work: Work, name: str, x: Number, spans: list[str], slopes: Matrix
) -> dict[str, Number]:
    """In the two intervals, numbered from 1, of the slope that x is on or that comes next."""
    i = next((i for i, (_, b) in enumerate(slopes) if x < b), len(slopes) - 1)
    low, high = slopes[i]
    a, b, point = var("a", low), var("b", high), var("x", x)
    shares: list[Expr] = [(b - point) / (b - a), (point - a) / (b - a)]
    if not low < x < high:
        work.say("The value is on no slope, so it belongs to one interval alone.")
        shares = [number(int(x <= low)), number(int(x >= high))]
    found = {}
    for side, share in enumerate(shares):
        slips = {SWAPPED: shares[1 - side], CRISP: int(share.value() > Fraction(1, 2))}
        fields: dict[str, Any] = {"a": name, "x": figure(x), "i": i + side + 1}
        key = str(fields["i"])
        found[key] = work.step(("membership", key), MEMBERSHIP, share, instead=slips, **fields)
    work.conclude(
        "{a} = {x} belongs to {parts}.",
        a=name,
        x=figure(x),
        parts=[
            Text(
                "interval {i} ({span}) to degree {mu:both}", i=key, span=spans[int(key) - 1], mu=mu
            )
            for key, mu in found.items()
            if mu
        ],
    )
    return found
