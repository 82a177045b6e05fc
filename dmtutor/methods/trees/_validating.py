# mypy: ignore-errors
# OLD
"""Pruning by the errors on a validation table: to a leaf, or to the most used branch."""

from typing import Any

import numpy as np

from dmtutor.answers.choice import Choice
from dmtutor.answers.number import COUNT, NON_NEGATIVE
from dmtutor.answers.yes_no import YesNo
from dmtutor.core.dataset import Dataset, Floats
from dmtutor.core.steps import Key, Mistake, Quantity
from dmtutor.core.text import Text
from dmtutor.core.work import Work
from dmtutor.methods.trees import _reading
from dmtutor.methods.trees._grown import LEAF, Grown
from dmtutor.methods.trees._induction import inner_part, levels_below, sum_over_leaves
from dmtutor.methods.trees._levels import Level, root_level
from dmtutor.methods.trees._pruned import Visits
from dmtutor.methods.trees._wording import amount, amounts, class_counts

_SMALL = 1e-9
_MOST_NAMED = 12

SUBTREE_ERRORS = Quantity(
    "",
    "The subtree {where} is “{subtree}”. How many validation rows does it get wrong?",
    "Only the validation rows that reach this node count.",
    rule="Send each of them down to a leaf, and count those whose class is another.",
    working="{reached}",
)
LEAF_CLASS = Quantity(
    "",
    "If the subtree {where} became a leaf, which class would that have?",
    "The validation rows only judge the tree. They do not label it.",
    rule="A leaf takes the most frequent class among the training rows that reach it.",
    working="Its training rows are {counts}.",
)
MOST_USED = Quantity(
    "",
    "The subtree {where} is “{subtree}”. Which of its branches is the most used?",
    "The validation rows only judge the tree. They do not shape it.",
    rule="It is the branch that takes the most training rows.",
    working="The branches take {sizes}.",
)
NEW_ERRORS = SUBTREE_ERRORS._replace(
    ask="If the subtree {where} were replaced by {what}, how many of the validation rows that "
    "reach it would be wrong?"
)
DECISION = Quantity(
    "",
    "The subtree {where} is “{subtree}”. Is it replaced by {what}?",
    "Count the validation errors at this node with the subtree, and with its replacement.",
    YesNo(("prune", "pruned", "replace", "replaced", "raise"), ("keep", "kept", "stays")),
    rule="The subtree is replaced unless the validation error gets worse.",
    working="The errors are {before} with the subtree and {after} with its replacement.",
)

ON_TRAINING = Mistake(
    "training-errors",
    "counting the errors on the training rows",
    "The tree was fitted to those. Judge it on the validation rows.",
    at=("prune.**",),
)
BY_VALIDATION = Mistake(
    "validation-majority",
    "letting the validation rows choose the replacement",
    "Choose it by the training rows. The validation rows only count the errors.",
    at=("prune.**",),
)
KEEP_ON_TIE = Mistake(
    "keep-on-tie",
    "pruning only where the error falls",
    "Here the simpler tree also wins when the errors are equal.",
    convention=True,
    at=("prune.**",),
)


class Validator:
    def __init__(self, work: Work, tree: Grown, validation: Dataset, raising: bool) -> None:
        self.work, self.tree, self.raising = work, tree, raising
        self.visits, self.root = Visits(work, tree), root_level(validation)
        self.errors = np.zeros(len(tree.parent))
        """Of each node's subtree once it is settled, and of the node as a leaf until then."""

    def total(self) -> int | float:
        """The validation errors of the tree as it stands."""
        return amount(sum_over_leaves(self.tree, self.root, self._as_leaves)[0])

    def prune(self) -> None:
        levels = []
        for level in levels_below(self.tree, self.root):
            self.errors[level.nodes] = self._as_leaves(level)
            levels.append(inner_part(self.tree, level))
        for done, level in enumerate(reversed(levels[:-1])):
            self._settle(level)
            self.work.progress("Pruning", done, len(levels))

    def _as_leaves(self, level: Level) -> Floats:
        right = level.counts[self.tree.label[level.nodes], np.arange(level.size)]
        return np.asarray(level.counts.sum(axis=0) - right)

    def _settle(self, level: Level) -> None:
        tree, nodes = self.tree, level.nodes
        before, after, heirs = tree.sum_below(nodes, self.errors), self.errors[nodes], nodes.copy()
        if self.raising:
            heirs = tree.heaviest(nodes)
            after = sum_over_leaves(tree, level.moved(heirs), self._as_leaves)
        replaced = after <= before + _SMALL
        for i in self.visits.positions(level):
            with self.visits.at(int(nodes[i])):
                heirs[i], replaced[i], before[i], after[i] = self._work(level.single(i))
        self.errors[nodes] = np.where(replaced, after, before)
        if self.raising:
            tree.replace(nodes[replaced], heirs[replaced])
        else:
            tree.attribute[nodes[replaced]] = LEAF

    def _work(self, rows: Level) -> tuple[int, bool, Any, Any]:
        """At one node: what would take its place, whether it does, and the errors of each."""
        work, tree, node = self.work, self.tree, int(rows.nodes[0])
        key, reached = self.visits.key(node), self._reached(rows)
        fields: dict[str, Any] = {"where": _reading.under(tree, node), "reached": reached}
        fields["subtree"] = _reading.in_a_line(tree, node)
        work.say("It stands as “{subtree}”. {reached}", **fields)
        before = self._errors((*key, "subtree"), SUBTREE_ERRORS, rows, node, fields)
        heir, what = (self._most_used if self.raising else self._leaf)(key, rows, fields)
        new = _reading.in_a_line(tree, heir) if self.raising else tree.class_name(node)
        fields["new"] = f"“{new}”" if self.raising and not tree.is_leaf(heir) else f"the leaf {new}"
        fields["what"] = what
        after = self._errors((*key, "replacement"), NEW_ERRORS, rows, heir, fields)
        slips = {KEEP_ON_TIE: after < before - _SMALL}
        fields |= {"before": before, "after": after, "instead": slips}
        replaced = work.step((*key, "decision"), DECISION, after <= before + _SMALL, **fields)
        work.say(
            "That is no worse, so {new} takes its place."
            if replaced
            else "That is worse, so the subtree stays.",
            new=fields["new"],
        )
        return heir, replaced, before, after

    def _names(self, rows: Any) -> list[str]:
        return [self.root.data.row_name(row) for row in np.unique(rows)[: _MOST_NAMED + 1].tolist()]

    def _reached(self, rows: Level) -> Text:
        if not (names := self._names(rows.rows)):
            return Text("No validation row reaches it.")
        if len(names) > _MOST_NAMED:
            return Text("{n} validation rows reach it.", n=amount(rows.weights.sum()))
        template = "Validation {n:?row|rows} {names} {n:?reaches|reach} it."
        return Text(template, n=len(names), names=names)

    def _leaf(self, key: Key, rows: Level, fields: dict[str, Any]) -> tuple[int, str]:
        tree, node = self.tree, int(rows.nodes[0])
        labels, tied = tree.data.target.labels, _reading.majority(tree, node)
        counts = class_counts(tree.data, amounts(tree.counts[:, node]))
        seen = rows.counts[: len(labels), 0]
        name = self.work.step(
            (*key, "class"),
            LEAF_CLASS,
            tied[0],
            kind=Choice(labels),
            ties=tied[1:],
            instead={BY_VALIDATION: labels[seen.argmax()]} if seen.any() else {},
            counts=counts,
            **fields,
        )
        tree.label[node] = labels.index(name)
        self.work.say(
            "Its training rows are {counts}, so a leaf would say {name}{tie}.",
            counts=counts,
            name=name,
            tie=", the first of the tie" * (len(tied) > 1),
        )
        return node, f"the leaf {name}" if len(tied) > 1 else "a leaf"

    def _most_used(self, key: Key, rows: Level, fields: dict[str, Any]) -> tuple[int, str]:
        tree, node = self.tree, int(rows.nodes[0])
        children = {_reading.shown_branch(tree, child): child for child in tree.children(node)}
        weights = amounts(tree.counts[:, tree.children(node)].sum(axis=0))
        sizes = dict(zip(children, weights, strict=True))
        best, *ties = [name for name, n in sizes.items() if n >= max(weights) - 1e-6]
        listed = [Text("{n:row|rows} for {name}", name=name, n=n) for name, n in sizes.items()]
        more: dict[str, Any] = {"kind": Choice(children), "ties": ties, "sizes": listed, **fields}
        name = self.work.step((*key, "branch"), MOST_USED, best, **more)
        self.work.say(
            "Its most used branch is {test}, with {n:training row|training rows}{tie}.",
            test=_reading.condition(tree, children[name]),
            n=sizes[name],
            tie=", the first of the tie" * bool(ties),
        )
        return children[name], f"its branch {name}" if ties else "its most used branch"

    def _errors(
        self, key: Key, quantity: Quantity, rows: Level, start: int, fields: dict[str, Any]
    ) -> Any:
        """Of the subtree at `start` on these rows, or of the node as a leaf."""
        as_leaf = quantity is NEW_ERRORS and not self.raising
        count, wrong = self._wrong(rows.moved(np.array([start])), as_leaf)
        slips = {ON_TRAINING: lambda: self._training_errors(int(rows.nodes[0]), start, as_leaf)}
        kind = COUNT if isinstance(count, int) else NON_NEGATIVE
        # A student may carry their own counts up from the branches, or count afresh.
        carried = count
        if quantity is SUBTREE_ERRORS:
            carried = amount(self.errors[self.tree.children(start)].sum())
        more = {"kind": kind, "instead": slips, "ties": [count] * (carried != count), **fields}
        answer = self.work.step(key, quantity, carried, **more)
        names = self._names(wrong)
        self.work.say(
            "{who} {count:error|errors}{which}.",
            who="The subtree makes" if quantity is SUBTREE_ERRORS else "The replacement would make",
            count=count,
            which=Text(", on {n:?row|rows} {names}", n=len(names), names=names)
            if 0 < len(names) <= _MOST_NAMED
            else "",
        )
        return answer

    def _wrong(self, top: Level, as_leaf: bool) -> tuple[int | float, Any]:
        """The weight of the rows that are classed wrongly, and those rows."""
        count, rows = 0.0, []
        for level in [top] if as_leaf else levels_below(self.tree, top):
            nodes = level.nodes[level.at]
            wrong = self.tree.label[nodes] != level.data.target.codes[level.rows]
            wrong &= as_leaf | (self.tree.attribute[nodes] == LEAF)
            count += level.weights[wrong].sum()
            rows.append(level.rows[wrong])
        return amount(count), np.concatenate(rows)

    def _training_errors(self, node: int, start: int, as_leaf: bool) -> int | float:
        levels = levels_below(self.tree, root_level(self.tree.data))
        level = next(level for level in levels if node in level.nodes)
        return self._wrong(level.only(level.nodes == node).moved(np.array([start])), as_leaf)[0]
