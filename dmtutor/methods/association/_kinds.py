# mypy: ignore-errors
# OLD
"""Answers that only basket analysis has: rules, and families of sets with a size or an order."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from dmtutor.core.kinds import Family, Kind
from dmtutor.core.text import ItemSet


class Rule(NamedTuple):
    left: ItemSet
    right: ItemSet

    def __str__(self) -> str:
        return f"{', '.join(self.left) or '∅'} → {', '.join(self.right)}"


class Rules(Kind):
    """A list of `Rule`s over the names, in any order. With `single`, one rule alone."""

    reader = "rules"

    def __init__(self, names: Iterable[str], single: bool = False) -> None:
        self.names, self.single = tuple(names), single


class Level(Family):
    """Sets of one size."""

    def admits(self, answer: Any) -> bool:
        return all(len(each) == self.size for each in answer)


class SetOrder(Family):
    """Sets in a particular order."""

    reader = "set_order"
