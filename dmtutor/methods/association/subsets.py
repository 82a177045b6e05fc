# mypy: ignore-errors
# OLD
"""The subsets of {1, …, N} as the problem sheet's recursion lists them, and its search tree."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, Any

from dmtutor.answers.number import COUNT
from dmtutor.answers.set_order import SetOrder
from dmtutor.core import params
from dmtutor.core.blocks import Items
from dmtutor.core.errors import InputError
from dmtutor.core.formula import number, total, var
from dmtutor.core.method import Draw, Method, Result
from dmtutor.core.steps import Mistake, Quantity
from dmtutor.core.text import ItemSet, Text
from dmtutor.core.work import Work
from dmtutor.methods.association import _border
from dmtutor.methods.association._listing import listing

if TYPE_CHECKING:
    from random import Random

Numbers = tuple[int, ...]
_LARGEST = 16
_NEXT = 3
_HOW = (
    "Print the set. Then add each larger number in turn, from N downwards, and do the same there."
)

TOTAL = Quantity(
    "subsets",
    "How many subsets does {all} have, ∅ included?",
    "Each number is either in a subset or out of it.",
    COUNT,
)
ORDER = Quantity(
    "",
    "In what order does the recursion list the subsets of {all}?",
    "It goes depth first: a whole branch is finished before the next one starts.",
    rule=_HOW,
    working="After ∅ come {first}. Go on from there.",
)
VISITED = ORDER._replace(ask="In what order does the recursion list the frequent sets?")
NEXT = ORDER._replace(
    ask="Which {size:set does|sets does} the recursion list straight after {after}, in order?",
    working="Can you add a number above the largest of {after}? If not, go back to the nearest "
    "call whose loop has not ended.",
)
BELOW = Quantity(
    "sets below",
    "How many sets lie below {after} in the tree, not counting itself?",
    "The branch adds only numbers above the largest in the set, in every combination.",
    COUNT,
)
PLACE = Quantity(
    "place",
    "At which place is {after} listed, if ∅ is at place 1?",
    "Before the branch that adds i come its parent and the branches that add larger numbers.",
    COUNT,
)

RISING = Mistake(
    "loop-upwards",
    "adding the smallest number first",
    "The loop runs from N downwards.",
)
BY_SIZE = Mistake(
    "breadth-first",
    "listing the sets level by level, as Apriori does",
    "The recursion finishes a whole branch before it starts the next.",
)
ANY_NUMBER = Mistake(
    "smaller-numbers-added",
    "adding smaller numbers too",
    "A call adds only numbers above the largest in its set, so that no set comes twice.",
)
EVERY_FAILURE = Mistake(
    "every-failed-child",
    "listing every child of a frequent set that is not frequent",
    "Test all its subsets, not only its parent in the tree.",
)


def listed(n: int, start: Numbers = ()) -> Iterator[Numbers]:
    """The sheet's recursion."""
    yield start
    for i in range(n, max(start, default=0), -1):
        yield from listed(n, (*start, i))


def subsets(work: Work, n: int, after: str | None, frequent: str | None) -> Result:
    order = list(listed(n))
    everything = _named([range(1, n + 1)])[0]
    with work.section("The recursion"):
        work.say("Start with S = ∅. A call on S does this:")
        loop = Text("For i from {n} down to max(S) + 1, call itself on S ∪ {{i}}.", n=n)
        work.add(Items(["Print S.", loop], ["1.", "2."]))
        work.say("Here max(∅) = 0. Numbers are added in rising order, so each set comes just once.")
        count = work.step("count", TOTAL, number(2) ** var("N", n), all=everything)
    named = _order_step(work, "order", ORDER, order, everything, all=everything)
    if frequent is None and after is None:
        _show_order(work, named)
    result: Result = {"count": count, "order": order}
    if after is not None:
        result |= _neighbours(work, order, n, _one_set(after, n))
    if frequent is not None:
        result |= _pruned(work, order, everything, _sets(frequent, n, "--frequent"))
    return result


def _named(sets: Iterable[Iterable[int]]) -> list[ItemSet]:
    return [ItemSet(map(str, each)) for each in sets]


def _by_size(sets: list[Numbers]) -> list[Numbers]:
    return sorted(sorted(sets), key=len)


def _order_step(
    work: Work, key: str, quantity: Quantity, sets: list[Numbers], names: ItemSet, **fields: Any
) -> list[ItemSet]:
    slips = {
        RISING: lambda: _named(sorted(sets)),
        BY_SIZE: lambda: _named(_by_size(sets)),
    }
    named = _named(sets)
    work.step(key, quantity, named, kind=SetOrder(names), instead=slips, first=named[1:3], **fields)
    return named


def _show_order(work: Work, named: list[ItemSet]) -> None:
    with work.section("The order and the tree"):
        if len(named) <= _border.MOST_NODES:
            work.say("A child adds one larger number. Read from the top, the tree gives the order.")
            work.add(_border.search_tree(named, str))
        else:
            listing(work, ["place", "set"], range(len(named)), lambda i: [i + 1, named[i]])
        shown = named if len(named) <= _border.MOST_NODES else [*named[:8], "…", named[-1]]
        work.conclude("The order is {sets}.", sets=", ".join(map(str, shown)))


def _neighbours(work: Work, order: list[Numbers], n: int, at: Numbers) -> Result:
    (after, names), size = _named([at, range(1, n + 1)]), var("N", n)
    largest = var("max(S)", max(at, default=0))

    def following(sets: list[Numbers]) -> list[Numbers]:
        return sets[sets.index(at) + 1 :][:_NEXT]

    with work.section("Around S = {after}", after=after):
        work.say("The branch of S holds S with every combination of the numbers above its largest.")
        slip = {ANY_NUMBER: 2 ** (size - var("|S|", len(at))) - 1}
        below = work.step("below", BELOW, 2 ** (size - largest) - 1, instead=slip, after=after)
        work.say(
            "Adding i to a set moves on by 2^(N − i) places: past the set itself and its branches "
            "that add larger numbers. Sum that over the numbers i of S."
        )
        sums = 1 + total(2 ** (size - var("i", i)) for i in at) if at else number(1)
        upwards = {RISING: lambda: sorted(order).index(at) + 1}
        place = work.step("place", PLACE, sums, instead=upwards, after=after)
        coming = following(order)
        slips = {
            RISING: lambda: _named(following(sorted(order))),
            BY_SIZE: lambda: _named(following(_by_size(order))),
        }
        fields: dict[str, Any] = {"after": after, "size": len(coming) or 1}
        work.step("next", NEXT, _named(coming), kind=SetOrder(names), instead=slips, **fields)
        work.conclude(
            "{after} is at place {place}, with {below:set|sets} below it. "
            + ("It is followed by {next}." if coming else "It is the last."),
            after=after,
            place=place,
            below=below,
            next=_named(coming),
        )
    return {"below": below, "place": place, "next": coming}


def _pruned(work: Work, order: list[Numbers], names: ItemSet, largest: list[Numbers]) -> Result:
    known = {(), *largest}
    for each in sorted(order, key=len, reverse=True):
        if each in known:
            known.update(_smaller(each))
    visited = [each for each in order if each in known]
    failed = [each for each in order if each not in known and each[:-1] in known]
    border = [each for each in failed if known.issuperset(_smaller(each))]
    with work.section("The search tree and its border"):
        work.say(
            "Every subset of a frequent set is frequent. So the recursion turns back at a set "
            "that is not frequent: nothing below it can be."
        )
        frequent = _order_step(work, "visited", VISITED, visited, names)
        outside = _named(border)
        _border.border_step(work, names, frequent[1:], outside, {EVERY_FAILURE: _named(failed)})
        work.say(
            "The negative border holds the sets that are not frequent, although all their proper "
            "subsets are."
        )
        if len(visited + border) <= _border.MOST_NODES:
            nodes = _named(each for each in order if each in known or each in border)
            work.add(_border.search_tree(nodes, lambda s: f"{s}{', border' * (s in outside)}"))
        if other := next((each for each in failed if not known.issuperset(_smaller(each))), None):
            cause = next(each for each in _smaller(other) if each not in known)
            work.say(
                "The recursion also reaches {other}, but that is not in the border: its subset "
                "{cause} is not frequent.",
                other=_named([other])[0],
                cause=_named([cause])[0],
            )
        work.conclude("The frequent sets come in the order {sets}.", sets=frequent)
        work.conclude("The negative border is {sets}.", sets=outside or "empty")
    return {"visited": visited, "negative_border": border}


def _smaller(numbers: Numbers) -> list[Numbers]:
    return [numbers[:j] + numbers[j + 1 :] for j in range(len(numbers))]


def _sets(text: str, n: int, option: str) -> list[Numbers]:
    """Sets parted by braces or semicolons. Up to N = 9, 124 is the sheet's way to write one."""
    if not re.fullmatch(r"[0-9\s,;{}∅]*", text):
        raise InputError(f'{option} takes the numbers 1 to {n}. Write a set as "1 2" or {{1,2}}.')
    found: list[Sequence[str]] = []
    for piece in re.split(r"[;{}]", text):
        words = re.findall(r"[0-9]{1,9}", piece)
        found += words if n <= 9 and any(len(word) > 1 for word in words) else [words]
    sets = [tuple(sorted(set(map(int, each)))) for each in found if each]
    if stray := [i for each in sets for i in each if not 1 <= i <= n]:
        raise InputError(f"{option} names {stray[0]}, which is not from 1 to N = {n}. Correct it.")
    return sets


def _one_set(text: str, n: int) -> Numbers:
    if len(sets := _sets(text, n, "--after")) > 1:
        raise InputError('--after takes one set. Write it as "1 3".')
    return sets[0] if sets else ()


def _story(n: int, rest: Text) -> Text:
    return Text(
        "A recursion lists the subsets of {{1, …, {n}}}, starting from ∅. A call prints its set. "
        "Then, for i from {n} down to one above the set's largest number, it calls itself on the "
        "set with i added. {rest}",
        n=n,
        rest=rest,
    )


def draw_place(rng: "Random", level: int) -> Draw:
    n = level + rng.randint(3, 4)
    at = sorted(rng.sample(range(1, n + 1), rng.randint(2, 3)))
    story = _story(n, Text("It has just printed {at}.", at=_named([at])[0]))
    given = {"n": str(n), "after": " ".join(map(str, at))}
    return Draw(story, given, lambda result: len(result["next"]) == _NEXT)


def draw_border(rng: "Random", level: int) -> Draw | None:
    n = 4 if level == 1 else 5
    sizes = ((2, 2), (2, 2, 2), (3, 2, 2))[level - 1]
    sets = _named(sorted({tuple(sorted(rng.sample(range(1, n + 1), k))) for k in sizes}))
    if len(_border.maximal(sets)) < len(sizes):
        return None
    rest = "It turns back at any set that is not frequent. The largest frequent sets are {sets}."
    given = {"n": str(n), "frequent": " ".join(map(str, sets))}
    return Draw(_story(n, Text(rest, sets=sets)), given)


METHOD = Method(
    "subsets",
    "Listing subsets by recursion",
    subsets,
    (
        params.argument("n", params.whole(0, _LARGEST), "List the subsets of {1, …, N}."),
        params.option("after", str, 'Find the place of this set, and what follows it: "1 3".'),
        params.option(
            "frequent",
            str,
            'Search only these sets and their subsets, with the border: "1 2; 2 4".',
        ),
    ),
    example='4 --frequent "1 2; 2 4"',
    # With none of these, `check` begins with the last step, which is the order.
    final=("visited", "negative_border", "place", "next"),
    trail=("count", "below"),
    mistakes=(RISING, BY_SIZE, ANY_NUMBER, EVERY_FAILURE, *_border.MISTAKES),
    draws={"place": draw_place, "border": draw_border},
)
