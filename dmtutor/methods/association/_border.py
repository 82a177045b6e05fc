# mypy: ignore-errors
# OLD
"""The negative border as a step, and the search tree that shows it. Needs no numpy."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import combinations
from typing import Any

from dmtutor.answers.family import Family
from dmtutor.core.blocks import Tree
from dmtutor.core.steps import Mistake, Quantity
from dmtutor.core.text import ItemSet
from dmtutor.core.work import Work

MOST_NODES = 40
_MOST_ITEMS = 12
_MOST_SETS = 500

BORDER = Quantity(
    "",
    "Which sets form the negative border?",
    "It lies just outside the frequent sets: remove any one item and you are back inside.",
    rule="A set is in the negative border if it is not frequent, but all its proper subsets are.",
    working="Add one item to ∅ or to a frequent set, and test every subset of what you get. "
    "The frequent sets are {frequent}.",
)
ALL_INFREQUENT = Mistake(
    "all-infrequent",
    "listing all the sets that are not frequent",
    "Keep only the smallest of them: those whose proper subsets are all frequent.",
)
POSITIVE_BORDER = Mistake(
    "positive-border",
    "listing the largest frequent sets, which are the positive border",
    "The negative border is made of sets that are not frequent.",
)
NO_SINGLES = Mistake(
    "single-items-left-out",
    "leaving out the single items that are not frequent",
    "The only proper subset of a single item is ∅, which is frequent.",
)
MISTAKES = (ALL_INFREQUENT, POSITIVE_BORDER, NO_SINGLES)


def border_step(
    work: Work,
    items: Sequence[str],
    frequent: Sequence[ItemSet],
    border: Sequence[ItemSet],
    more: Mapping[Mistake, Any] | None = None,
) -> None:
    slips: dict[Mistake, Any] = dict(more or {})
    if len(frequent) + len(border) <= _MOST_SETS:
        slips[NO_SINGLES] = lambda: [each for each in border if len(each) > 1]
        slips[POSITIVE_BORDER] = lambda: maximal(frequent)
    if len(items) <= _MOST_ITEMS:
        slips[ALL_INFREQUENT] = lambda: _others(items, frequent)
    named = frequent if isinstance(frequent, list) else f"{len(frequent)} in all"
    work.step("negative_border", BORDER, border, kind=Family(items), instead=slips, frequent=named)


def maximal(sets: Sequence[ItemSet]) -> list[ItemSet]:
    frozen = [frozenset(each) for each in sets]
    return [s for s, own in zip(sets, frozen, strict=True) if not any(own < f for f in frozen)]


def _others(items: Sequence[str], frequent: Iterable[ItemSet]) -> list[ItemSet]:
    known = set(frequent)
    sizes = range(1, len(items) + 1)
    return [ItemSet(each) for k in sizes for each in combinations(items, k) if each not in known]


def search_tree(sets: Iterable[ItemSet], label: Callable[[ItemSet], Any]) -> Tree:
    """Each set hangs under the one without its last item. Siblings keep the order given."""
    children: dict[tuple[str, ...], list[ItemSet]] = {}
    for each in filter(None, sets):
        children.setdefault(each[:-1], []).append(each)

    def node(at: ItemSet) -> Tree:
        return Tree(label(at), [node(child) for child in children.get(at, ())])

    return node(ItemSet())
