# mypy: ignore-errors
# OLD
"""A numeric attribute as intervals, in seven ways."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from dmtutor.answers.number import COUNT
from dmtutor.core import params
from dmtutor.core.blocks import Bars
from dmtutor.core.dataset import HAND_SIZED, Dataset
from dmtutor.core.method import Method, Result
from dmtutor.core.numbers import Number
from dmtutor.core.steps import Mistake, Quantity
from dmtutor.core.text import plain
from dmtutor.core.work import Work
from dmtutor.methods.preprocessing import (
    _by_entropy,
    _equal,
    _fayyad_irani,
    _fuzzy,
    _kex,
    _labelling,
    _lee_shin,
    _samples,
    _splitting,
)
from dmtutor.methods.preprocessing._column import column_and_target, data_with_column
from dmtutor.methods.preprocessing._scale import (
    Found,
    Scale,
    figure,
    figures,
    interval_names,
    show_values,
)
from dmtutor.methods.preprocessing._splitting import NEXT_VALUE

_MOST_INTERVALS, _MOST_DRAWN = 100, 12
_WAYS = {
    "width": "equal width",
    "frequency": "equal frequency",
    "entropy": "entropy",
    "fayyad-irani": "Fayyad-Irani",
    "lee-shin": "Lee-Shin",
    "kex": "KEX",
    "fuzzy": "fuzzy intervals",
}
_USUAL_INTERVALS = {"width": 3, "frequency": 3, "entropy": 2, "lee-shin": 3}

CUTS = Quantity(
    "",
    "Where is {a} cut in the end? Give midpoints between neighbouring values, or “none”.",
    "Work the method through, and keep track of the borders between intervals.",
    rule="{rule}",
    working="Choose among the midpoints of {values}.",
)
SIZES = Quantity(
    "",
    "How many rows fall in each of the intervals {names}?",
    "Go down the column and put each number in its interval.",
    COUNT,
    rule="A number that equals a cut belongs to the interval below it.",
    working="Count along the sorted values, and start afresh after {cuts}.",
)
COUNTS = Quantity(
    "",
    "Count the rows by interval and class. Give a row for each of {names}, and a column for "
    "each of {classes}.",
    "Put each row of the table in its interval, and then under its class.",
    COUNT,
    rule="A number that equals a cut belongs to the interval below it.",
    working="The intervals hold {sizes} rows.",
)
CUT_GOES_UP = Mistake(
    "cut-goes-up",
    "putting a number that equals a cut in the interval above, as scikit-learn does",
    "Here an interval includes its upper end.",
    convention=True,
)


def discretize(
    work: Work, by: str, data: Dataset, intervals: int | None, alpha: Number, at: Number | None
) -> Result:
    scale = work.once(_scale, data)
    k = intervals or _USUAL_INTERVALS.get(by, 0)
    if intervals and by not in _USUAL_INTERVALS:
        work.aside("This method finds the number of intervals itself, so --intervals goes unused.")
    if by == "fuzzy":
        return _fuzzy.fuzzy(work, scale, alpha, at)
    if scale.m == 1:
        work.say("Every row has {a} = {x}.", a=scale.name, x=figure(scale.values[0]))
        cuts = _final_cuts(work, scale, Found((), lambda gaps: False, "One value has no gaps."))
    elif by == "width":
        cuts = _equal.by_width(work, scale, k)
    else:
        cuts = _final_cuts(work, scale, _found(work, scale, by, k, alpha))
    with work.section("The intervals"):
        if by in ("entropy", "lee-shin") and k > scale.m:
            work.say("{m} distinct values make no more than {m} intervals.", m=scale.m)
        result = _intervals(work, scale, cuts, by)
        _conclude(work, scale, cuts, by)
    return {"cuts": cuts, **result}


def _scale(data: Dataset) -> Scale:
    return Scale(*column_and_target(data, numeric=True))


def _found(work: Work, scale: Scale, by: str, k: int, alpha: Number) -> Found:
    if by == "frequency":
        return _equal.by_frequency(work, scale, k)
    if by == "kex":
        return _kex.kex(work, scale, alpha)
    with work.section("The values"):
        show_values(work, scale)
    if by == "fayyad-irani":
        return _fayyad_irani.fayyad_irani(work, scale)
    return (_by_entropy.by_entropy if by == "entropy" else _lee_shin.lee_shin)(work, scale, k)


def _final_cuts(work: Work, scale: Scale, found: Found) -> Any:
    def ties(answer: tuple[Number, ...]) -> list[tuple[Number, ...]]:
        if scale.m > HAND_SIZED or not scale.many.admits(answer):
            return []
        gaps = frozenset(map(scale.gap, answer))
        return [scale.cuts(gaps)] if work.once(found.also, gaps) else []

    fields: dict[str, Any] = {"a": scale.name, "values": figures(scale.values.tolist())}
    fields["instead"] = {NEXT_VALUE: lambda: tuple(scale.value(scale.gap(c)) for c in found.cuts)}
    fields["ties"] = ties if any(step.ties for step in work.steps.values()) else ()
    return work.step("cuts", CUTS, found.cuts, kind=scale.many, rule=found.rule, **fields)


def _intervals(work: Work, scale: Scale, cuts: Sequence[Number], by: str) -> Result:
    def tallied(side: Any) -> Any:
        gaps = np.searchsorted(scale.values, np.array(cuts, float), side)
        return np.diff(scale.below[[0, *gaps.tolist(), scale.m]], axis=0)

    names, counts = interval_names(cuts), tallied("right")
    sizes = work.step(
        "sizes",
        SIZES,
        tuple(counts.sum(axis=1).tolist()),
        instead={CUT_GOES_UP: lambda: plain(tallied("left").sum(axis=1))},
        labels=[names],
        names=names,
        cuts=figures(cuts),
    )
    result = {"sizes": sizes}
    if scale.classes:
        fields: dict[str, Any] = {"names": names, "classes": list(scale.classes)}
        table, labels = tuple(map(tuple, counts.tolist())), (names, scale.classes)
        result["counts"] = work.step(
            "counts", COUNTS, table, labels=labels, sizes=list(sizes), **fields
        )
    work.table(
        [scale.name, *scale.classes, "rows"],
        range(len(names)),
        lambda i: [names[i], *(result["counts"][i] if scale.classes else ()), sizes[i]],
    )
    if not scale.classes and 1 < len(names) <= _MOST_DRAWN:
        work.add(Bars("Rows in each interval", names, sizes))
    if by == "width" and cuts:
        work.convention(
            "an interval includes its upper end, as in pandas. scikit-learn includes the lower "
            "end, and counts {other}.",
            other=tallied("left").sum(axis=1).tolist(),
        )
    return result


def _conclude(work: Work, scale: Scale, cuts: Sequence[Number], by: str) -> None:
    work.conclude(
        "By {way}, {a} is cut at {cuts}, into {n} intervals."
        if cuts
        else "By {way}, {a} gets no cut, and stays one interval.",
        way=_WAYS[by],
        a=scale.name,
        cuts=figures(cuts),
        n=len(cuts) + 1,
    )
    if not cuts and by == "fayyad-irani":
        work.say("That is a valid result: these rows give too little evidence for any cut.")
    if 0 < len(cuts) <= _MOST_DRAWN:
        typed = ";".join(f"{float(cut):.15g}" for cut in cuts)
        work.aside(
            'To use this in another method, add --cut "{a}={cuts}".', a=scale.name, cuts=typed
        )


METHOD = Method(
    "discretize",
    "Discretising a numeric attribute",
    discretize,
    (
        params.option("by", params.one_of(*_WAYS), f"The method: {', '.join(_WAYS)}.", "entropy"),
        data_with_column(numeric=True, classless=("width", "frequency")),
        params.option(
            "intervals",
            params.whole(2, _MOST_INTERVALS),
            "How many intervals. Default: 2 by entropy, and 3 by width, frequency or lee-shin.",
        ),
        params.option("alpha", params.level, "The level of the test in kex and fuzzy.", "0.05"),
        params.option("at", params.number, "The value whose fuzzy memberships are wanted."),
    ),
    example="challenger --column temperature --by entropy --intervals 2",
    final=("cuts", "membership.*"),
    trail=(
        *("width", "size", "impurity", "cut.*", "conditional.*", "test.**", "differing"),
        *("distances.*", "removed.*", "priors", "chi2.*", "labels", "join.**", "slopes"),
    ),
    mistakes=(
        *(*_equal.MISTAKES, CUT_GOES_UP, *_splitting.MISTAKES, *_fayyad_irani.MISTAKES),
        *(*_lee_shin.MISTAKES, *_labelling.MISTAKES, *_kex.MISTAKES, *_fuzzy.MISTAKES),
    ),
    draws={
        "unlabelled": _samples.unlabelled,
        "runs": _samples.runs,
        "one-border": _samples.one_border,
        "mixtures": _samples.mixtures,
        "labelled": _samples.labelled,
    },
    forks=("cut.*", "labels", "join.*.side"),
)
