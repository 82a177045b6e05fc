"""The subsets of {1, …, N} as the problem sheet's recursion lists them, and its search tree."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any

from dmtutor.answers.number import COUNT
from dmtutor.answers.set_order import SetOrder
from dmtutor.core import params
from dmtutor.core.catalogue import Catalogue
from dmtutor.core.formula import number, total, var
from dmtutor.core.method import Method, Result
from dmtutor.core.steps import Quantity
from dmtutor.core.text import ItemSet
from dmtutor.core.work import Work
from dmtutor.methods.association.border import BORDER_MISTAKES, ask_border
from dmtutor.methods.association.subsets import show
from dmtutor.methods.association.subsets.notation import (
    Numbers,
    name,
    named,
    read_set,
    read_sets,
    up_to,
)

words = Catalogue(__file__)

_LARGEST_N = 16
FOLLOWING = 3
"""How many sets after a given one are asked for."""


def listed(n: int, s: Numbers = ()) -> Iterator[Numbers]:
    """List S. Then, for i from N down to max(S) + 1, do the same with S ∪ {i}."""
    yield s
    for i in range(n, max(s, default=0), -1):
        yield from listed(n, (*s, i))


def subsets(work: Work, n: int, after: str | None, frequent: str | None) -> Result:
    order = list(listed(n))
    with work.section(words.section("the-recursion")):
        show.recursion(work, n)
        count = work.step("count", TOTAL, number(2) ** var("N", n), all=up_to(n))
    in_order = ask_order(work, "order", ORDER, order, n, all=up_to(n))
    result: Result = {"count": count, "order": order}
    if after is not None:
        result |= around(work, order, n, read_set(after, n))
    if frequent is not None:
        result |= search(work, order, n, read_sets(frequent, n, "--frequent"))
    if after is None and frequent is None:
        show.order(work, in_order)
    return result


def around(work: Work, order: list[Numbers], n: int, s: Numbers) -> Result:
    """The size of the branch of S, its place in the order, and the sets that come next."""
    after, size = name(s), var("N", n)
    with work.section(words.section("around-s-{after}", after=after)):
        work.say(words("branch"))
        branch = 2 ** (size - var("max(S)", max(s, default=0))) - 1
        slip = {ANY_NUMBER: 2 ** (size - var("|S|", len(s))) - 1}
        below = work.step("below", BELOW, branch, instead=slip, after=after)

        work.say(words("place"))
        moves = 1 + total(2 ** (size - var("i", i)) for i in s) if s else number(1)
        upwards = {RISING: lambda: sorted(order).index(s) + 1}
        place = work.step("place", PLACE, moves, instead=upwards, after=after)

        def following(sets: list[Numbers]) -> list[Numbers]:
            return sets[sets.index(s) + 1 :][:FOLLOWING]

        coming = following(order)
        ask_order(work, "next", NEXT, order, n, following, after=after, size=len(coming) or 1)
        id = "conclusions.followed" if coming else "conclusions.last"
        work.conclude(words(id, after=after, place=place, below=below, next=named(coming)))
    return {"below": below, "place": place, "next": coming}


def search(work: Work, order: list[Numbers], n: int, largest: list[Numbers]) -> Result:
    """The recursion turns back at a set that is not frequent.

    Such a set is in the negative border only if all its proper subsets are frequent.
    """
    frequent = with_subsets(largest)
    visited = [s for s in order if s in frequent]
    failed = [s for s in order if s not in frequent and s[:-1] in frequent]
    lacking = {s: [each for each in one_smaller(s) if each not in frequent] for s in failed}
    border = [s for s in failed if not lacking[s]]

    with work.section(words.section("the-search-tree-and-its-border")):
        work.say(words("turning-back"))
        in_order = ask_order(work, "visited", VISITED, visited, n)
        ask_border(work, up_to(n), in_order[1:], named(border), {EVERY_FAILURE: named(failed)})
        show.search(work, order, frequent, border, lacking)
        show.conclude_search(work, in_order, named(border))
    return {"visited": visited, "negative_border": border}


def with_subsets(sets: Iterable[Numbers]) -> set[Numbers]:
    """Every subset of a frequent set is frequent."""
    found: set[Numbers] = {()}
    while sets := set(sets) - found:
        found |= sets
        sets = [each for s in sets for each in one_smaller(s)]
    return found


def one_smaller(s: Numbers) -> list[Numbers]:
    return [s[:j] + s[j + 1 :] for j in range(len(s))]


def ask_order(
    work: Work,
    key: str,
    quantity: Quantity[list[ItemSet]],
    order: list[Numbers],
    n: int,
    part: Callable[[list[Numbers]], list[Numbers]] = list,
    **facts: Any,
) -> list[ItemSet]:
    """Asks for this `part` of the order, and gives it by name."""
    slips = {
        RISING: lambda: named(part(sorted(order))),
        BY_SIZE: lambda: named(part(sorted(sorted(order), key=len))),
    }
    sets = named(part(order))
    work.step(key, quantity, sets, kind=SetOrder(up_to(n)), instead=slips, first=sets[1:3], **facts)
    return sets


TOTAL = words.quantity("count", COUNT)
ORDER = words.quantity("order", SetOrder(()))
VISITED = words.quantity("visited", SetOrder(()))
NEXT = words.quantity("next", SetOrder(()))
BELOW = words.quantity("below", COUNT)
PLACE = words.quantity("place", COUNT)

RISING = words.mistake("loop-upwards")
BY_SIZE = words.mistake("breadth-first")
ANY_NUMBER = words.mistake("smaller-numbers-added")
EVERY_FAILURE = words.mistake("every-failed-child")

METHOD = Method(
    "subsets",
    words("title"),
    subsets,
    (
        params.argument("n", params.whole(0, _LARGEST_N), words("options.n")),
        params.option("after", str, words("options.after")),
        params.option("frequent", str, words("options.frequent")),
    ),
    example='4 --frequent "1 2; 2 4"',
    # With none of these, `check` begins with the last step, which is the order.
    final=("visited", "negative_border", "place", "next"),
    trail=("count", "below"),
    mistakes=(RISING, BY_SIZE, ANY_NUMBER, EVERY_FAILURE, *BORDER_MISTAKES),
)
