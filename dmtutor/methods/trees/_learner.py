# mypy: ignore-errors
# OLD
"""What all tree learners share: the first nodes are worked step by step, and the rest in bulk."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from dmtutor.answers.choice import Choice
from dmtutor.core.dataset import Dataset, Floats
from dmtutor.core.steps import Key, Mistake, Quantity
from dmtutor.core.text import Text
from dmtutor.core.work import Work
from dmtutor.methods.trees import _reading, _wording
from dmtutor.methods.trees._grown import LEAF, Grown, Picks, Test
from dmtutor.methods.trees._induction import grow
from dmtutor.methods.trees._levels import Bools, Level, root_level

_NODES_STEPPED = 25
_LARGE = 5000
"""With more rows, only the nodes that are shown have steps."""
_MOST_LEAVES_STEPPED = 30

NODE = Quantity(
    "",
    "What comes {where}? Name the attribute to split on by {score}, or the class if it is a leaf.",
    "Look only at the rows that reach this node. Are they all of one class?",
    rule="{rule}",
    working="{facts}",
)
MAJORITY_LEAF = Mistake(
    "early-leaf",
    "ending an impure node in its most frequent class",
    "While the classes are mixed and a split can be made, the node is split again.",
    at=("tree.**",),
)


def nodes_shown(work: Work, data: Dataset) -> int:
    """All of a homework's tree, and a taste of a larger one."""
    return 500 if work.full else 10 if data.n * len(data.attributes) <= 200 else 3


class Learner:
    """A subclass says what to test: at many nodes with `pick_all`, and at one with `pick`."""

    binary = strict = False
    score: str
    """What attributes are compared by."""
    rule: str
    """When a node is a leaf and how it is split otherwise, as a hint."""
    dead_end = "No attribute tells these rows apart"
    proviso = ""
    """Ends each question, where courses differ in a way that changes the tree."""
    key: Key = ()
    """Begins the keys of the nodes, where pruning will follow."""

    def __init__(self, work: Work, data: Dataset) -> None:
        self.work, self.data = work, data
        self.root = root_level(data)
        self.tree = Grown(self.root, self.binary, self.strict)
        self._options = Choice([*data.names, *data.target.labels])
        self._stepped: list[int] = []
        self._settled = 0
        """How many of the stepped nodes have had their leaves stepped too."""
        self._shown = nodes_shown(work, data)
        self._most = max(self._shown, _NODES_STEPPED * (data.n <= _LARGE))

    @property
    def width(self) -> int:
        """The most parts in which the rows of one node are counted."""
        return max(1 if each.numeric else len(each.labels) for each in self.data.attributes)

    def pick_all(self, level: Level) -> Picks:
        raise NotImplementedError

    def pick(self, node: int, rows: Level) -> Test:
        raise NotImplementedError

    def stops(self, level: Level) -> Bools:
        """Where no test is looked for. Shares of rows would keep every node impure."""
        counts = level.counts
        stops: Bools = counts.sum(axis=0) - counts.max(axis=0) < 1 - 1e-9
        return stops

    def why_stopped(self, rows: Level) -> str:
        return "Less than one whole row is of another class"

    def grown(self) -> Grown:
        grow(self.work, self.tree, self.root, self._choose, self.width)
        self._step_leaves()
        inner = self.tree.attribute != LEAF
        if left_out := int(inner.sum() - inner[self._stepped[: self._shown]].sum()):
            template = "The other {n:test is|tests are} chosen in the same way."
            self.work.aside(template + " --full shows more." * (not self.work.full), n=left_out)
        return self.tree

    def prefix(self, node: int) -> Key:
        """Of the keys of the calculations at a node."""
        return ("node", *_reading.path(self.tree, node)) if node else ()

    def contents(self, node: int) -> Text:
        counts = _wording.amounts(self.tree.counts[:, node])
        if not any(counts):
            return Text("No row comes here, so the leaf takes the majority class of its parent.")
        listed = _wording.class_counts(self.data, counts)
        return Text("The node has {n:row|rows}: {listed}.", n=sum(counts), listed=listed)

    def attribute(
        self,
        node: int,
        tied: Sequence[str],
        scores: Mapping[str, Any],
        slips: Mapping[Mistake, str] | None = None,
    ) -> str | None:
        """The attribute to go on with, out of those scored, or None for a leaf."""
        listed = _wording.listed(scores)
        facts = Text("{rows} Compare {listed}.", rows=self.contents(node), listed=listed)
        slips = {MAJORITY_LEAF: self.tree.class_name(node), **(slips or {})}
        name = self._step(node, tied[0], tied[1:], facts, slips)
        if name in scores:
            return name
        self.tree.label[node] = self.data.target.labels.index(name)
        return None

    def leaf(self, node: int, why: Text | str = "") -> Test:
        tree, labels = self.tree, self.data.target.labels
        label, tied = tree.class_name(node), _reading.majority(tree, node)
        name = self._step(node, label, [c for c in tied if c != label], self.contents(node), {})
        tree.label[node] = labels.index(name if name in labels else label)
        self.work.say(
            "All are of one class, so this is a leaf: {label}."
            if (tree.counts[:, node] > 0).sum() == 1
            else "{why}, so this is a leaf. {tied} tie, and it takes the first."
            if len(tied) > 1
            else "{why}, so this is a leaf with the majority class, {label}.",
            why=why or self.dead_end,
            label=label,
            tied=tied,
        )
        return Test()

    def say_pure(self, test: Test, branches: Sequence[str], counts: Floats) -> None:
        """Of the branches, with their counts by class, those that need no more work."""
        column = self.data.attributes[test.attribute]
        pure = np.flatnonzero((counts > 0).sum(axis=1) == 1).tolist()
        if (
            self.work.writing
            and pure
            and counts.sum() > self.tree.counts[:, self._stepped[-1]].sum() - 1e-9
        ):
            ends = [_wording.condition(column, branches[v]) for v in pure]
            self.work.say(
                "The {n:?branch|branches} {ends} {n:?is pure, and ends in a leaf|are pure, and "
                "end in leaves}.",
                ends=ends,
                n=len(ends),
            )

    def _choose(self, level: Level) -> Picks:
        self._step_leaves()
        picks = Picks(np.full(level.size, LEAF), np.full(level.size, np.nan), {})
        stops, stepped = self.stops(level), min(level.size, self._most - len(self._stepped))
        for i in range(stepped):
            test = self._node(level.single(i), stops[i])
            picks.attributes[i], picks.thresholds[i] = test.attribute, test.threshold
            if test.sides is not None:
                picks.sides[i] = test.sides
        if (rest := ~stops & (np.arange(level.size) >= stepped)).any():
            found, places = self.pick_all(level.only(rest)), np.flatnonzero(rest).tolist()
            picks.attributes[rest], picks.thresholds[rest] = found.attributes, found.thresholds
            picks.sides.update((places[i], sides) for i, sides in found.sides.items())
        return picks

    def _node(self, rows: Level, stops: bool) -> Test:
        work, node = self.work, int(rows.nodes[0])
        place, hidden = _reading.place(self.tree, node), len(self._stepped) >= self._shown
        self._stepped.append(node)
        with work.quiet(hidden), work.section("Where {p}" if node else "The root", p=place):
            work.say("{facts}", facts=self.contents(node))
            return self.leaf(node, self.why_stopped(rows)) if stops else self.pick(node, rows)

    def _step_leaves(self) -> None:
        """The pure and the empty children of stepped nodes: `grow` asks nothing there."""
        while self._settled < len(self._stepped):
            children = self.tree.children(self._stepped[self._settled])[:_MOST_LEAVES_STEPPED]
            self._settled += 1
            with self.work.quiet():
                for child in children:
                    if (self.tree.counts[:, child] > 0).sum() < 2:
                        self.leaf(child)

    def _step(
        self, node: int, name: str, ties: Sequence[str], facts: Text, slips: Mapping[Mistake, str]
    ) -> str:
        answer: str = self.work.step(
            (*self.key, *_reading.key(self.tree, node)),
            NODE._replace(ask=NODE.ask + self.proviso),
            name,
            kind=self._options,
            ties=ties,
            instead=slips,
            where=_reading.where(self.tree, node) + ", before any pruning" * bool(self.key),
            score=self.score,
            rule=self.rule,
            facts=facts,
        )
        return answer
