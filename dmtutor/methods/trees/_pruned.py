# mypy: ignore-errors
# OLD
"""What the ways of pruning share: which nodes are worked, and the questions on the outcome."""

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

import numpy as np

from dmtutor.answers.choice import Choice
from dmtutor.core.steps import Key, Quantity, Step
from dmtutor.core.work import Work
from dmtutor.methods.trees import _reading
from dmtutor.methods.trees._grown import Grown
from dmtutor.methods.trees._learner import nodes_shown
from dmtutor.methods.trees._levels import Level

_NODES_STEPPED = 25

FINISHED = Quantity(
    "",
    "What does the finished tree have {where}? Name the attribute, or the class if it is a leaf.",
    "Grow the tree first. Then see, from the bottom up, which of its tests are pruned.",
    rule="A test that survives pruning stays. A leaf has its most frequent training class.",
    working="Before pruning, the tree was {before}.",
)


class Visits:
    """Pruning is worked step by step at the nodes nearest the root."""

    def __init__(self, work: Work, tree: Grown) -> None:
        self.work, self.tree = work, tree
        self._inner = tree.inner(tree.reachable())
        self._shown = nodes_shown(work, tree.data)
        self._stepped = np.zeros(len(tree.parent), bool)
        self._stepped[self._inner[: max(self._shown, _NODES_STEPPED)]] = True
        self._seen: Counter[Key] = Counter()
        self._written = 0

    def say_left_out(self) -> None:
        if (n := len(self._inner) - self._shown) > 0:
            template = (
                "The work on the {n:deepest test|deepest tests} comes first, and is left out."
            )
            self.work.aside(template + " --full shows more." * (not self.work.full), n=n)

    def positions(self, level: Level) -> list[int]:
        if len(self._seen) > 20 * self._stepped.sum():
            return []
        positions: list[int] = np.flatnonzero(self._stepped[level.nodes]).tolist()
        return positions

    def key(self, node: int) -> Key:
        """A place that raising brings up again has keys of its own."""
        path = _reading.path(self.tree, node)
        self._seen[path] += 1
        return ("prune" if self._seen[path] == 1 else f"prune{self._seen[path]}", *path)

    @contextmanager
    def at(self, node: int) -> Iterator[None]:
        hidden = node not in self._inner[: self._shown] or self._written >= 2 * self._shown
        self._written += not hidden
        title = "The test on {a} where {p}" if node else "The test on {a} at the root"
        name, place = self.tree.column(node).name, _reading.place(self.tree, node)
        with self.work.quiet(hidden), self.work.section(title, a=name, p=place):
            yield


class _Rooted(Work):
    """Scrap paper, on which the tree is grown again from the student's root."""

    def __init__(self, root: str) -> None:
        super().__init__()
        self.writing, self._root = False, root

    def _go_on(self, step: Step) -> Any:
        return self._root if step.key == ("grown", "root") else step.value


def finished(work: Work, make: Callable[[Work], tuple[Grown, str]]) -> Grown:
    """The pruned tree, stepped node by node so that it can be asked and checked.

    `make` grows and prunes it, and also gives it in a line as it was before pruning.
    """
    tree, before = make(work)
    root = _step_node(work, tree, 0, before)
    if root in tree.data.names and root not in _names(tree, 0):
        tree, before = make(_Rooted(root))
    for node in tree.reachable()[1:_NODES_STEPPED].tolist():
        _step_node(work, tree, node, before)
    return tree


def _names(tree: Grown, node: int) -> list[str]:
    """What the node has, and then the classes that tie with it."""
    if not tree.is_leaf(node):
        return [tree.column(node).name]
    name, tied = tree.class_name(node), _reading.majority(tree, node)
    return [name, *(other for other in tied if other != name and name in tied)]


def _step_node(work: Work, tree: Grown, node: int, before: str) -> str:
    name, *ties = _names(tree, node)
    answer: str = work.step(
        _reading.key(tree, node),
        FINISHED,
        name,
        kind=Choice([*tree.data.names, *tree.data.target.labels]),
        ties=ties,
        where=_reading.where(tree, node),
        before=before,
    )
    return answer
