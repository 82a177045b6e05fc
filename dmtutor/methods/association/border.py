"""The negative border as a step, and the search tree that shows it. Needs no numpy."""

from collections.abc import Callable, Iterable, Sequence
from itertools import combinations
from typing import Any

from dmtutor.answers.family import Family
from dmtutor.core.blocks import Tree
from dmtutor.core.catalogue import Catalogue
from dmtutor.core.steps import Instead
from dmtutor.core.text import ItemSet
from dmtutor.core.work import Work

words = Catalogue(__file__)

MOST_NODES = 40
"""Of a search tree that is drawn. That of five items has 32, which is more than a page."""
_MOST_ITEMS, _MOST_SETS = 12, 500
"""Past these, a mistake would take too long to make."""

BORDER = words.quantity("negative-border", Family(()))

ALL_INFREQUENT = words.mistake("all-infrequent")
POSITIVE_BORDER = words.mistake("positive-border")
NO_SINGLES = words.mistake("single-items-left-out")
BORDER_MISTAKES = (ALL_INFREQUENT, POSITIVE_BORDER, NO_SINGLES)


def ask_border(
    work: Work,
    items: Sequence[str],
    frequent: Sequence[ItemSet],
    border: Sequence[ItemSet],
    more: Instead | None = None,
) -> None:
    slips = dict(more or {})
    if len(frequent) + len(border) <= _MOST_SETS:
        slips[NO_SINGLES] = lambda: [each for each in border if len(each) > 1]
        slips[POSITIVE_BORDER] = lambda: maximal(frequent)
    if len(items) <= _MOST_ITEMS:
        slips[ALL_INFREQUENT] = lambda: _infrequent(items, frequent)
    named = frequent if isinstance(frequent, list) else words("in-all", n=len(frequent))
    work.step("negative_border", BORDER, border, kind=Family(items), instead=slips, frequent=named)


def maximal(sets: Sequence[ItemSet]) -> list[ItemSet]:
    frozen = [frozenset(each) for each in sets]
    return [s for s, own in zip(sets, frozen, strict=True) if not any(own < f for f in frozen)]


def _infrequent(items: Sequence[str], frequent: Iterable[ItemSet]) -> list[ItemSet]:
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
