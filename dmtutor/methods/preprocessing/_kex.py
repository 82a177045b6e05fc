# mypy: ignore-errors
# OLD
"""KEX discretisation: runs of one label become intervals, and the undecided ones are shared out."""

from itertools import groupby
from typing import Any, NamedTuple

from dmtutor.answers.choice import Choice
from dmtutor.answers.number import NON_NEGATIVE
from dmtutor.answers.ordered import Ordered
from dmtutor.core.compare import highest
from dmtutor.core.numbers import Number, Vector
from dmtutor.core.steps import Mistake, Quantity
from dmtutor.core.work import Work
from dmtutor.methods.preprocessing._labelling import (
    UNDECIDED,
    WORKED_VALUES,
    Labelled,
    Values,
    labelled,
    labellings,
    misfit,
)
from dmtutor.methods.preprocessing._scale import Found, Gaps, Scale, figure

_SHOWN_JOINS = 4
_SIDES = ("left", "right")

LABELS = Quantity(
    "",
    "Which label, a class or ?, does each of {values} get? Answer in that order.",
    "A value earns a class only if its rows clearly point to one.",
    rule="A value with one class gets that class. Otherwise it gets its most frequent class if "
    "χ² is above the critical value, and ? if not.",
    working="Find χ² for each mixed value, here {mixed}, and compare it with the critical value.",
)
UNION = Quantity(
    "χ^2({union})",
    "What is χ² against the priors for {span} together with its {side} neighbour?",
    "Add the class counts of the two intervals, and treat them as one value.",
    NON_NEGATIVE,
)
SIDE = Quantity(
    "",
    "Does the undecided interval {span} join its left or its right neighbour?",
    "It goes where the joined interval still tells most about the class.",
    Choice(_SIDES),
    rule="It joins the neighbour with which it has the larger χ² against the priors.",
    working="Compare {left} on the left with {right} on the right.",
)

SMALLER = Mistake(
    "smaller-chi2",
    "joining the side with the smaller χ²",
    "A larger χ² means an interval that differs more from the priors, and so tells more.",
)
UNMERGED = Mistake(
    "undecided-kept",
    "keeping a “?” between two intervals of one class",
    "Those three merge into one interval.",
)
MISTAKES = (SMALLER, UNMERGED)


class Run(NamedTuple):
    low: int
    high: int
    label: str


def labels_of(work: Work, scale: Scale, alpha: Number) -> Labelled:
    values = Values(scale.name, lambda i: figure(scale.values[i]), scale.counts, scale.classes)
    with work.section("Label each value"):
        found = labelled(work, values, alpha)
    if scale.m > WORKED_VALUES:
        return found
    labels = work.step(
        "labels",
        LABELS,
        tuple(found.labels),
        kind=Ordered([*scale.classes, UNDECIDED]),
        ties=list(map(tuple, labellings(found)))[1:],
        labels=[list(map(values.name, range(scale.m)))],
        values=list(map(values.name, range(scale.m))),
        mixed=[values.name(i) for i in range(scale.m) if (scale.counts[i] > 0).sum() > 1],
    )
    return found._replace(labels=list(labels))


def _runs(labels: list[str]) -> list[Run]:
    runs, low = [], 0
    for label, members in groupby(labels):
        runs.append(Run(low, low := low + len(list(members)), label))
    return runs


def intervals_of(work: Work, scale: Scale, labels: list[str]) -> list[Run]:
    """The runs of one label, with each “?” between two of one class absorbed."""
    with work.section("Form intervals"):
        work.say("Each run of one label is an interval.")
        runs = _runs(labels)
        show(work, scale, runs)
        if work.makes(UNMERGED):
            return runs
        filled = list(labels)
        for before, run, after in zip(runs, runs[1:], runs[2:], strict=False):
            if run.label == UNDECIDED and before.label == after.label:
                filled[run.low : run.high] = [after.label] * (run.high - run.low)
        if filled != labels:
            work.say("A “?” between two intervals of one class merges with both.")
            show(work, scale, runs := _runs(filled))
    return runs


def show(work: Work, scale: Scale, runs: list[Run]) -> None:
    work.table(
        [scale.name, *scale.classes, "label"],
        runs,
        lambda run: [scale.span(run.low, run.high), *scale.between(run.low, run.high), run.label],
    )


def kex(work: Work, scale: Scale, alpha: Number) -> Found:
    found = labels_of(work, scale, alpha)
    runs = intervals_of(work, scale, found.labels)
    decided = all(run.label != UNDECIDED for run in runs)
    with work.quiet(decided), work.section("Share out the undecided intervals"):
        gaps = _shared_out(work, scale, runs, found.priors)
    work.convention(
        "courses differ on the last steps. Here a “?” between different classes joins the side "
        "with the larger χ², working from the left, and cuts lie midway between intervals."
    )

    def also(goal: Gaps) -> bool:
        options = (intervals_of(Work(), scale, labels) for labels in labellings(found))
        return any(goal == set(_shared_out(Work(), scale, o, found.priors, goal)) for o in options)

    rule = "Label the values, join runs of one label, and give each “?” to a neighbour."
    return Found(scale.cuts(gaps), also, rule)


def _shared_out(
    work: Work, scale: Scale, runs: list[Run], priors: Vector, wanted: Gaps = frozenset()
) -> list[int]:
    """The gaps between class intervals. At a tie, one that is `wanted` is preferred."""
    gaps, low, joins = [], 0, 0
    if len(runs) > WORKED_VALUES:
        priors = tuple(map(float, priors))
    for i, run in enumerate(runs):
        if run.label != UNDECIDED:
            if i and runs[i - 1].label != UNDECIDED:
                gaps.append(low := run.low)
        elif len(runs) == 1:
            work.say("No value points to a class, so all stay in one interval.")
        elif i in (0, len(runs) - 1):
            span = scale.span(run.low, run.high)
            work.say("The “?” at {span} has only one neighbour, and joins it.", span=span)
        else:
            joins += 1
            work.progress("Joining intervals", i, len(runs))
            unions = (low, run.high), (run.low, runs[i + 1].high)
            with work.quiet(not work.within(joins - 1, _SHOWN_JOINS)):
                side = _side(work, scale, run, unions, priors, joins, run.low in wanted)
            gaps.append(low := run.high if side == "left" else run.low)
    if not work.within(joins - 1, _SHOWN_JOINS):
        work.aside("The other undecided intervals go likewise. --full shows them.")
    return gaps


def _side(
    work: Work,
    scale: Scale,
    run: Run,
    unions: tuple[tuple[int, int], ...],
    priors: Vector,
    join: int,
    right_first: bool,
) -> Any:
    span, found = scale.span(run.low, run.high), {}
    work.say("The “?” at {span} lies between different classes.", span=span)
    for side, union in zip(_SIDES, unions, strict=True):
        statistic = misfit(scale.between(*union), priors)
        found[side] = work.step(
            ("join", join, side), UNION, statistic, union=scale.span(*union), span=span, side=side
        )
    best, *ties = highest(_SIDES[:: -1 if right_first else 1], found.__getitem__)
    other = {SMALLER: _SIDES[best == "left"]}
    side = work.step(
        ("join", join, "side"), SIDE, best, ties=ties, instead=other, span=span, **found
    )
    work.say(
        "The two tie, so either side is right. It joins the {side} here."
        if ties
        else "χ² is larger on the {side}, so it joins that neighbour.",
        side=side,
    )
    return side
