# mypy: ignore-errors
# OLD
"""Fayyad and Irani's recursive cutting, stopped by minimum description length (MDL)."""

from typing import Any

from dmtutor.answers.number import NON_NEGATIVE
from dmtutor.answers.yes_no import YesNo
from dmtutor.core.blocks import Items
from dmtutor.core.compare import at_least
from dmtutor.core.formula import Expr, log, var
from dmtutor.core.numbers import Number
from dmtutor.core.steps import Mistake, Quantity
from dmtutor.core.work import Work
from dmtutor.methods.common.impurity import weighted
from dmtutor.methods.preprocessing import _splitting
from dmtutor.methods.preprocessing._scale import Found, Gaps, Scale, figure
from dmtutor.methods.preprocessing._splitting import UNWEIGHTED, Interval, entropy_of, unweighted

_SHOWN_TESTS = 5

CONDITIONAL = Quantity(
    "H(S | cut)",
    "What is the weighted class entropy, in bits, after cutting {span} at {cut}?",
    "Each side counts by its share of the interval's rows.",
    NON_NEGATIVE,
)
GAIN = Quantity(
    "Gain",
    "What is the information gain, in bits, of cutting {span} at {cut}?",
    "It is how far the class entropy of the interval falls.",
    NON_NEGATIVE,
)
DELTA = Quantity(
    "Δ",
    "What is the term Δ of the MDL threshold, for cutting {span} at {cut}?",
    "It is the cost of saying which classes each side has, and of their codes. Count the classes "
    "that are present in the interval and in each side.",
)
THRESHOLD = Quantity(
    "threshold",
    "What is the MDL threshold that the gain must exceed, for cutting {span} at {cut}?",
    "It is the cost of describing the cut, in bits for each row of the interval.",
)
ACCEPT = Quantity(
    "",
    "Is the cut at {cut} accepted?",
    "A cut must save more bits than it costs to describe.",
    YesNo(("accept", "přij", "przyj"), ("reject", "zamít", "odrzuc")),
    rule="Accept the cut if its gain is above the threshold.",
    working="Compare the gain {gain} with the threshold {threshold}.",
)

ALL_CLASSES = Mistake(
    "all-classes",
    "counting classes that a side does not have",
    "k₁ and k₂ count only the classes that are present on that side.",
)
DELTA_SIGNS = Mistake(
    "delta-signs",
    "subtracting k₁·H(S₁) and k₂·H(S₂) in Δ",
    "They stand inside a bracket that is itself subtracted.",
)
NO_DELTA = Mistake(
    "delta-left-out", "leaving Δ out of the threshold", "The cut's place is only part of its cost."
)
NOT_PER_ROW = Mistake(
    "not-per-row",
    "leaving the cost undivided",
    "The gain is in bits per row, so divide the whole cost by N.",
)
GAIN_AS_ENTROPY = Mistake(
    "conditional-for-gain",
    "giving the entropy after the cut for the gain",
    "The gain is the entropy before, less the entropy after.",
    takes={"test.*.gain": "test.*.conditional", "gain.*": "conditional.*"},
)
MISTAKES = (ALL_CLASSES, DELTA_SIGNS, NO_DELTA, NOT_PER_ROW, GAIN_AS_ENTROPY)


def fayyad_irani(work: Work, scale: Scale) -> Found:
    with work.section("The method"):
        _explain(work)
        _splitting.introduce(work, scale)
    gaps, waiting, tests = [], [(0, scale.m)], 0
    while waiting:
        low, high = interval = waiting.pop()
        work.progress("Cutting", low, scale.m)
        span, shown = scale.span(low, high), work.within(tests, _SHOWN_TESTS)
        with work.quiet(not shown), work.section("The interval {span}", span=span):
            if reason := _why_final(scale, interval):
                work.say(reason)
                continue
            tests += 1
            which = f"Which cut of the interval {span} leaves the lowest weighted entropy?"
            gap = _splitting.best_cut(work, scale, [interval], ("test", str(tests), "cut"), which)
            if _accepted(work, scale, interval, gap, tests):
                gaps.append(gap)
                waiting += [(gap, high), (low, gap)]
    if not work.within(tests, _SHOWN_TESTS):
        work.aside("Any other intervals are treated likewise. --full shows them.")

    def also(goal: Gaps) -> bool:
        return _leads_to(work, scale, (0, scale.m), goal)

    rule = "Make the best cut if its gain exceeds the MDL threshold, and treat both sides alike."
    return Found(scale.cuts(gaps), also, rule)


def _explain(work: Work) -> None:
    work.say(
        "Find the best cut of an interval S, which has N rows. If it pays for itself, make it and "
        "treat both sides, S₁ and S₂, in the same way."
    )
    work.say(
        "To see what paying means, imagine sending the classes of the N rows to someone who knows "
        "their values. That takes N·H(S) bits, and a cut saves N·Gain of them. But the cut has to "
        "be sent too. With k, k₁ and k₂ classes present in S, S₁ and S₂, that costs:"
    )
    work.add(
        Items(
            [
                "log₂(N − 1) bits to say where it is, since N rows have N − 1 gaps.",
                "log₂(3ᵏ − 2) bits to say which classes lie where. Each is below, above or on "
                "both sides, which makes 3ᵏ ways, less the 2 that leave a side empty.",
                "k₁·H(S₁) + k₂·H(S₂) bits for two code books, with a word of average length H for "
                "each class. They replace the old one, which gives back k·H(S).",
            ]
        )
    )
    work.say(
        "The last two items make Δ. The cut pays if N·Gain > log₂(N − 1) + Δ, and dividing by N "
        "gives the threshold. This is the principle of minimum description length (MDL)."
    )
    work.erratum("they may ask for a large rise in entropy. A good cut gives a large fall.")


def _why_final(scale: Scale, interval: Interval) -> str:
    if _classes(scale, interval) == 1:
        return "All its rows are in one class, so no cut can gain anything."
    return "It holds one value, so it cannot be cut." if interval[1] - interval[0] == 1 else ""


def _classes(scale: Scale, interval: Interval) -> int:
    return sum(map(bool, scale.between(*interval)))


def _accepted(work: Work, scale: Scale, interval: Interval, gap: int, test: int) -> bool:
    parts = interval, (interval[0], gap), (gap, interval[1])
    n, *sizes = (sum(scale.between(*part)) for part in parts)
    ks = [_classes(scale, part) for part in parts]
    key = ("test", str(test))
    fields: dict[str, Any] = {"span": scale.span(*interval), "cut": figure(scale.cut(gap))}
    names = {"entropy": "S", "below": "S₁", "above": "S₂"}
    h, *sides = hs = [
        entropy_of(work, scale, part, (*key, name), names[name])
        for name, part in zip(names, parts, strict=True)
    ]
    slip = {UNWEIGHTED: unweighted(sides)}
    after = work.step(
        (*key, "conditional"), CONDITIONAL, weighted(sizes, sides), instead=slip, **fields
    )
    gain = work.step((*key, "gain"), GAIN, var("H(S)", h) - var("H(S | cut)", after), **fields)
    work.say("Here N = {n}, k = {k}, k₁ = {k1} and k₂ = {k2}.", n=n, k=ks[0], k1=ks[1], k2=ks[2])
    slips = {ALL_CLASSES: _delta([len(scale.classes)] * 3, hs), DELTA_SIGNS: _delta(ks, hs, True)}
    delta = work.step((*key, "delta"), DELTA, _delta(ks, hs), instead=slips, **fields)
    rows = var("N", n)
    cost = log(rows - 1) + var("Δ", delta)
    slips = {NO_DELTA: log(rows - 1) / rows, NOT_PER_ROW: cost}
    threshold = work.step((*key, "threshold"), THRESHOLD, cost / rows, instead=slips, **fields)
    fields |= {"gain": gain, "threshold": threshold}
    accept: bool = work.step((*key, "accept"), ACCEPT, not at_least(threshold, gain), **fields)
    work.say(
        "{gain} > {threshold}, so the cut at {cut} is made."
        if accept
        else "{gain} is not above {threshold}, so the cut is rejected. The interval stays whole.",
        **fields,
    )
    return accept


def _delta(ks: list[int], hs: list[Number], unbracketed: bool = False) -> Expr:
    k, k1, k2 = (var(symbol, x) for symbol, x in zip(("k", "k_1", "k_2"), ks, strict=True))
    h, h1, h2 = (var(symbol, x) for symbol, x in zip(("H(S)", "H(S_1)", "H(S_2)"), hs, strict=True))
    if unbracketed:
        return log(3**k - 2) - k * h - k1 * h1 - k2 * h2
    return log(3**k - 2) - (k * h - k1 * h1 - k2 * h2)


def _leads_to(work: Work, scale: Scale, interval: Interval, goal: Gaps) -> bool:
    """Whether some choice among tied cuts gives the interval the gaps that `goal` has in it."""
    low, high = interval
    uncut = not any(low < gap < high for gap in goal)
    if _why_final(scale, interval):
        return uncut
    return any(
        gap in goal and all(_leads_to(work, scale, p, goal) for p in ((low, gap), (gap, high)))
        if _accepted(Work(), scale, interval, gap, 0)
        else uncut
        for gap in work.once(_splitting.tried, scale, interval, True).lowest()
    )


def accepted_gaps(scale: Scale) -> list[int]:
    """The result alone, for a method that needs nominal attributes."""
    scratch = Work()
    with scratch.quiet():
        return list(map(scale.gap, fayyad_irani(scratch, scale).cuts))
