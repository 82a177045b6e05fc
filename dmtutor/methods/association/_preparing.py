# mypy: ignore-errors
# OLD
"""The options that every basket method takes, and the working that shows what they do."""

import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from dmtutor.answers.number import Real
from dmtutor.answers.subset import Subset
from dmtutor.core import params
from dmtutor.core.baskets import Baskets
from dmtutor.core.errors import InputError
from dmtutor.core.formula import call, var
from dmtutor.core.steps import Mistake, Quantity
from dmtutor.core.text import ItemSet, Text
from dmtutor.core.work import Work
from dmtutor.methods.association import _rewriting
from dmtutor.methods.association._listing import listing
from dmtutor.methods.association._naming import read_itemset
from dmtutor.methods.association._rewriting import Taxonomy, Virtual

MOST_SHOWN = 40
"""Up to this many baskets, the solution lists them."""
_SPAN = re.compile(r"([0-9]{1,9})(?:[-–]([0-9]{1,9}))?")

WINDOWS = Quantity(
    "n",
    "How many whole windows, and so how many baskets, does the series give?",
    "A window must lie wholly inside the series. Where can it start?",
    Real(1, whole=True),
)
BASKET = Quantity(
    "",
    "What does {noun} {number} hold once {changes}?",
    "A basket is a set: an item that comes twice is written once.",
    rule="Start from the given items, and make each change in turn.",
    working="Start from {before}.",
)

STEPS_AS_WINDOWS = Mistake(
    "steps-as-windows",
    "taking the number of time steps for the number of baskets",
    "The baskets are the windows, and each must fit wholly inside the series.",
)


def _virtual(text: str) -> Virtual:
    name, _, numbers = text.rpartition("=")
    found = [_SPAN.fullmatch(part) for part in re.split(r"[,;\s]+", numbers.strip())]
    spans = tuple(range(int(m[1]), int(m[2] or m[1]) + 1) for m in found if m)
    if not name.strip() or len(spans) < len(found) or not all(s and s.start for s in spans):
        raise InputError("Write a name and its baskets, counted from 1, as weekend=1,2,5-7.")
    return Virtual(name.strip(), spans)


def _climb(text: str) -> int | None:
    if text.strip().lower() == "all":
        return None
    if not re.fullmatch(r"[1-9][0-9]?", text.strip()):
        raise InputError(f"It must be all, or a number of levels from 1 to 99, but is {text}.")
    return int(text)


def options(climb: str) -> tuple[params.Param, ...]:
    """To declare after BASKETS, and to pass on to `prepared`."""
    return (
        params.Param(
            "taxonomy",
            'Groups of items, as "dairy: milk, cheese; fruit: apple, pear", or a file of them.',
            source="taxonomy",
        ),
        params.option(
            "climb",
            _climb,
            "Replace each item by its group so many levels up, or keep it beside all its groups.",
            climb,
        ),
        params.option(
            "virtual", _virtual, "Add an item to some baskets: weekend=1,2,5-7.", many=True
        ),
        params.option(
            "window", params.whole(1, 1000), "The baskets are time steps: merge so many in a row."
        ),
        params.option("stride", params.whole(1), "How far the window moves each time.", "1"),
        params.flag("positions", "Keep each item's place in its window, as rain@1 and rain@2."),
        params.option("absent", str, "Add !A where A is missing, for these items: A,B or all."),
    )


class Prepared(NamedTuple):
    baskets: Baskets
    n: int
    """The number of baskets to divide by, which in a replay may be the student's."""


def prepared(
    work: Work,
    baskets: Baskets,
    taxonomy: Taxonomy | None,
    climb: int | None,
    virtual: Sequence[Virtual],
    window: int | None,
    stride: int,
    positions: bool,
    absent: str | None,
) -> Prepared:
    if window is None and (positions or stride != 1):
        raise InputError(f"--{'positions' if positions else 'stride'} needs --window. Add it.")
    if not (taxonomy or virtual or window or absent):
        return Prepared(baskets, baskets.n)
    given, n, changes = baskets, baskets.n, []
    with work.section("The new baskets"):
        if taxonomy:
            baskets = _generalised(work, baskets, taxonomy, climb)
            changes.append("the items are generalised" if climb else "the groups are added")
        if virtual:
            baskets = _with_virtual(work, baskets, virtual)
            changes.append("the virtual items are added")
        if window:
            baskets, n = _windows(work, baskets, window, stride, positions)
            changes.append("its time steps are merged")
        if absent:
            baskets = _with_absences(work, baskets, absent)
            changes.append("the absences are added")
        if given.n <= MOST_SHOWN:
            baskets = _listed(work, given, baskets, changes, window, stride)
    return Prepared(baskets, n)


def _generalised(work: Work, baskets: Baskets, taxonomy: Taxonomy, climb: int | None) -> Baskets:
    if climb is None:
        work.say("By the taxonomy, a basket that holds an item also holds each of its groups.")
    else:
        work.say(
            "Rare items become frequent when they are grouped. Replace each item by its "
            "group{far}.",
            far="" if climb == 1 else f" {climb} levels up, or by its highest if it has fewer",
        )
    work.say("A basket with several items of one group holds that group once.")
    if loose := [item for item in baskets.items if item not in taxonomy]:
        work.say(
            "{loose} {n:?is|are} in no group, and {n:?stays as it is|stay as they are}.",
            loose=loose if len(loose) <= 8 else [*loose[:5], f"{len(loose) - 5} more"],
            n=len(loose),
        )
    return _rewriting.generalised(baskets, taxonomy, climb)


def _with_virtual(work: Work, baskets: Baskets, virtual: Sequence[Virtual]) -> Baskets:
    work.say(
        "A virtual item is a fact about the purchase and not a thing bought. Add {names} to the "
        "baskets that {n:?it describes|they describe}, and count as with any other item.",
        names=[each.name for each in virtual],
        n=len(virtual),
    )
    return _rewriting.with_virtual(baskets, virtual)


def _windows(work: Work, series: Baskets, width: int, stride: int, positions: bool) -> Prepared:
    baskets = _rewriting.windows(series, width, stride, positions)
    work.say(
        "The series has T = {steps:time step|time steps}. A window of w = {width} moves along it "
        "by s = {stride}, and all that happens inside the window is one basket. {order}",
        steps=series.n,
        width=width,
        stride=stride,
        order="The number after @ is the item's place in its window."
        if positions
        else "The order inside a window is lost, and an item that comes again counts once.",
    )
    steps, w = var("T", series.n), var("w", width)
    moves = steps - w if stride == 1 else call("floor", int, (steps - w) / var("s", stride))
    n = work.step("n", WINDOWS, moves + 1, instead={STEPS_AS_WINDOWS: steps})
    work.convention("only whole windows count. Courses differ here.")
    return Prepared(baskets, int(n))


def _with_absences(work: Work, baskets: Baskets, absent: str) -> Baskets:
    if absent.strip().lower() == "all":
        codes = list(range(len(baskets.items)))
    else:
        codes = sorted({each.code for each in read_itemset(absent, baskets)})
    if not codes:
        raise InputError("--absent names no item. Write some, as A,B, or all.")
    work.say(
        "For dissociation rules, an absence is an item too: !{item} is in every basket without "
        "{item}. Where baskets are small, absences are frequent and crowd out the useful rules.",
        item=baskets.items[codes[0]],
    )
    return _rewriting.with_absences(baskets, codes)


def _listed(
    work: Work, given: Baskets, baskets: Baskets, changes: list[str], width: int | None, stride: int
) -> Baskets:
    """Shows each new basket, and goes on with what the steps return."""
    old = [ItemSet(each) for each in _rewriting.contents(given)]
    new = [ItemSet(each) for each in _rewriting.contents(baskets)]
    kind = Subset([*baskets.items, *given.items])
    noun = "window" if width else "basket"
    shared: dict[str, Any] = {"noun": noun, "changes": changes}
    held, rows = [], []
    for i, items in enumerate(new):
        start, end = i * stride, i * stride + (width or 1)
        fields = {**shared, "number": i + 1, "before": old[start:end]}
        held.append(work.step(("basket", i + 1), BASKET, items, kind=kind, **fields))
        span = [Text("{a} to {b}", a=start + 1, b=end)] if width else []
        rows.append([i + 1, *span, ", ".join(items) or "∅"])
    listing(work, [noun, *["steps"] * bool(width), "items"], rows)
    return baskets if held == new else _rewriting.of_contents(baskets, held)
