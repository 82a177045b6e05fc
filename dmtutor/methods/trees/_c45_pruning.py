# mypy: ignore-errors
# OLD
"""How C4.5 prunes: by a pessimistic estimate of the errors, made from the training rows."""

from typing import Any

import numpy as np

from dmtutor.answers.choice import Choice
from dmtutor.answers.number import NON_NEGATIVE
from dmtutor.core.dataset import Floats
from dmtutor.core.formula import Expr, number, sqrt, total, var
from dmtutor.core.steps import Key, Mistake, Quantity
from dmtutor.core.text import Text
from dmtutor.core.work import Work
from dmtutor.methods.trees import _reading, _wording
from dmtutor.methods.trees._c45_growing import SMALL
from dmtutor.methods.trees._grown import LEAF, Grown
from dmtutor.methods.trees._induction import inner_part, levels_below, sum_over_leaves
from dmtutor.methods.trees._levels import Level
from dmtutor.methods.trees._pruned import Visits

CF, Z = 0.25, 0.6744897501960817
"""The confidence factor, and the normal quantile with that much above it."""
_ALLOWANCE = 0.1
_MOST_BRANCHES = 12
VERDICTS = ("leaf", "raise", "keep")

LEAF_ESTIMATE = Quantity(
    "Est({name})",
    "A leaf {where} has N = {n} rows, E = {wrong} of them wrong. How many errors does C4.5 "
    "estimate for it, with CF = 0.25 and z = 0.6745?",
    "It is N times an upper limit of the error rate, so it is at least E.",
    NON_NEGATIVE,
    rule="With e = E + 0.5, Est = N·(e + z²/2 + z·√(e·(1 − e/N) + z²/4))/(N + z²), but at most N. "
    "For E = 0 it is N·(1 − CF^(1/N)), and from there to E = 1 it rises in a straight line.",
)
SUBTREE_ESTIMATE = Quantity(
    "Est(subtree)",
    "The subtree {where} is {subtree}. How many errors does C4.5 estimate for it?",
    "Add the estimates of its leaves.",
    NON_NEGATIVE,
)
BRANCH_ESTIMATE = Quantity(
    "Est(branch)",
    "How many errors does C4.5 estimate if all rows {where} go through the branch {branch}?",
    "Send all the node's rows down that branch's subtree, and count its leaves afresh.",
    NON_NEGATIVE,
)
VERDICT = Quantity(
    "",
    "The subtree {where} is {subtree}. Does C4.5 make it a leaf, raise its heaviest branch, or "
    "keep it?",
    "Compare the estimated errors of a leaf, of the heaviest branch and of the subtree.",
    Choice(VERDICTS),
    rule="Leaf, if that is within 0.1 of both others or below them. Else raise, if the branch is "
    "within 0.1 of the subtree or below it. Else keep.",
    working="The estimates are {leaf} for a leaf, {branch} for the branch, {kept} for the subtree.",
)

OBSERVED = Mistake(
    "observed-errors",
    "counting the errors on the training rows",
    "Those flatter a larger tree. Use the pessimistic estimate.",
    at=("prune.**",),
)
RATE = Mistake(
    "rate-for-count",
    "giving the estimated error rate",
    "Multiply the rate by N, so that leaves of different sizes can be added.",
    at=("prune.**",),
)
NO_HALF = Mistake(
    "no-continuity",
    "using the normal limit on E itself, as many books do",
    "Here, as in J48, e = E + 0.5, and a leaf with no errors has N·(1 − CF^(1/N)).",
    convention=True,
    at=("prune.**",),
)


def _faultless(n: Any) -> Expr:
    size = var("N", n)
    return size * (1 - var("CF", CF) ** (1 / size))


def _upper_limit(n: Any, errors: Any) -> Expr:
    size, e, z = var("N", n), var("e", errors), var("z", Z)
    return size * (e + z**2 / 2 + z * sqrt(e * (1 - e / size) + z**2 / 4)) / (size + z**2)


def _by_rate(n: Any, errors: Any) -> Expr:
    """The same limit as books write it, which comes out differently when rounded."""
    size, z = var("N", n), var("z", Z)
    f = var("e", errors) / size
    spread = sqrt(f / size - f**2 / size + z**2 / (4 * size**2))
    return size * ((f + z**2 / (2 * size) + z * spread) / (1 + z**2 / size))


def estimate(n: float, errors: float) -> Expr:
    """Of a leaf with so many rows, and so many of them wrong."""
    if n < SMALL:
        return number(0)
    if errors == 0:
        return _faultless(n)
    if errors < 1:
        none, one = (var(f"Est_{e}", estimate(max(n, e), e).value()) for e in (0, 1))
        return none + var("E", errors) * (one - none)
    return var("N", n) if errors + 0.5 >= n else _upper_limit(n, errors + 0.5)


def estimates(level: Level) -> Floats:
    """The same for every node, were it a leaf."""
    sizes = level.counts.sum(axis=0)
    n, errors = np.maximum(sizes, SMALL), sizes - level.counts.max(axis=0)
    e = np.maximum(errors, 1) + 0.5
    some = np.where(e >= n, np.maximum(n, 1), _upper_limit(n, np.minimum(e, n)).value())
    none = _faultless(n).value()
    return np.where(sizes < SMALL, 0, none + np.minimum(errors, 1) * (some - none))


def _verdicts(leaf: Any, branch: Any, subtree: Any) -> Any:
    """As indices of VERDICTS."""
    slack = _ALLOWANCE + SMALL
    to_leaf = leaf < np.minimum(branch, subtree) + slack
    return np.where(to_leaf, 0, np.where(branch < subtree + slack, 1, 2))


def collapse(tree: Grown) -> list[int]:
    """Makes a leaf of each subtree that fits the training rows no better. Returns the topmost."""
    as_leaf = tree.counts.sum(axis=0) - tree.counts.max(axis=0)
    errors, idle = as_leaf.copy(), np.zeros(len(as_leaf), bool)
    for nodes in map(tree.inner, reversed(tree.layers()[:-1])):
        errors[nodes] = tree.sum_below(nodes, errors)
        idle[nodes] = errors[nodes] >= as_leaf[nodes] - 1e-3
    tree.attribute[idle] = LEAF
    return [node for node in tree.leaves().tolist() if idle[node]]


class Pruner:
    def __init__(self, work: Work, tree: Grown) -> None:
        self.work, self.tree, self.visits = work, tree, Visits(work, tree)
        self.estimates = np.zeros(len(tree.parent))
        """Of each node's subtree once it is settled, and of the node as a leaf until then."""
        self._asked = np.zeros(len(tree.parent), bool)

    def prune(self, top: Level) -> None:
        """The subtrees of these nodes with these rows, from the deepest tests up."""
        levels = []
        for level in levels_below(self.tree, top):
            self.tree.record(level)
            self.estimates[level.nodes], self._asked[level.nodes] = estimates(level), False
            levels.append(inner_part(self.tree, level))
        for done, level in enumerate(reversed(levels[:-1])):
            self._settle(level)
            if not top.depth:
                self.work.progress("Pruning", done, len(levels))

    def _settle(self, level: Level) -> None:
        tree, nodes = self.tree, level.nodes
        heaviest = tree.heaviest(nodes, last=True)
        leaf, subtree = self.estimates[nodes], tree.sum_below(nodes, self.estimates)
        branch, deep = leaf.copy(), tree.attribute[heaviest] != LEAF
        if deep.any():
            branch[deep] = sum_over_leaves(tree, level.only(deep).moved(heaviest[deep]), estimates)
        verdicts = _verdicts(leaf, branch, subtree)
        for i in self.visits.positions(level):
            with self.visits.at(int(nodes[i])):
                verdicts[i], leaf[i], subtree[i] = self._work(level.single(i), int(heaviest[i]))
        self.estimates[nodes] = np.where(verdicts == 0, leaf, subtree)
        tree.attribute[nodes[verdicts == 0]] = LEAF
        if (raised := verdicts == 1).any():
            tree.replace(nodes[raised], heaviest[raised])
            self.prune(level.only(raised))

    def _work(self, rows: Level, heaviest: int) -> tuple[int, float, float]:
        """The verdict at one node, and its estimates as a leaf and as it stands."""
        work, tree, node = self.work, self.tree, int(rows.nodes[0])
        key, fields = self.visits.key(node), self._fields(node)
        subtree = work.step((*key, "subtree"), SUBTREE_ESTIMATE, self._subtree(node), **fields)
        work.say("As a leaf it would have {size}.", size=self._size(node))
        branch = leaf = self._leaf(key, node, "leaf")
        if not tree.is_leaf(heaviest):
            branch = self._branch(key, rows, heaviest, fields)
        found = {"leaf": leaf, "branch": branch, "kept": subtree}
        best = VERDICTS[int(_verdicts(float(leaf), float(branch), float(subtree)))]
        verdict = work.step((*key, "decision"), VERDICT, best, **found, **fields)
        work.say(
            "A leaf ({leaf}) is better than {rival}, or within 0.1, so it takes the subtree's "
            "place, with the class {label}."
            if verdict == "leaf"
            else "The branch ({branch}) beats a leaf ({leaf}), and is better than the subtree "
            "({kept}) or within 0.1. It is raised, takes all the rows, and is pruned again."
            if verdict == "raise"
            else "The branch ({branch}) beats a leaf ({leaf}), but is over 0.1 worse than the "
            "subtree ({kept}), which stays."
            if leaf < subtree + _ALLOWANCE
            else "The subtree ({kept}) is over 0.1 better than {simpler}, so it stays.",
            rival=Text(
                "the subtree ({kept})" + " and the branch ({branch})" * (branch is not leaf),
                **found,
            ),
            simpler=Text(
                "a leaf ({leaf})" + " and the branch ({branch})" * (branch is not leaf), **found
            ),
            label=tree.class_name(node),
            **found,
        )
        self._asked[node] = True
        return VERDICTS.index(verdict), leaf, subtree

    def _fields(self, node: int) -> dict[str, Any]:
        tree = self.tree
        return {"where": _reading.under(tree, node), "subtree": _reading.in_a_line(tree, node)}

    def _size(self, node: int) -> Text:
        n, wrong = _size_and_errors(self.tree.counts[:, node])
        return Text("N = {n} and E = {wrong}", n=n, wrong=wrong)

    def _subtree(self, node: int) -> Expr:
        children = self.tree.children(node)
        for child in children[:_MOST_BRANCHES]:
            name = _reading.condition(self.tree, child)
            if self.tree.is_leaf(child) and not self._asked[child]:
                self.work.say("The leaf at {name} has {size}.", name=name, size=self._size(child))
                self.estimates[child] = self._leaf(self.visits.key(child), child, name)
            else:
                template = "The branch {name} stands at {x}, from its own pruning."
                self.work.say(template, name=name, x=float(self.estimates[child]))
        return total(var("Est_v", x) for x in self.estimates[children].tolist())

    def _leaf(self, key: Key, node: int, name: str) -> Any:
        n, wrong = _size_and_errors(self.tree.counts[:, node])
        formula = estimate(n, wrong)
        slips = {OBSERVED: wrong, RATE: lambda: formula / var("N", n or 1)}
        slips |= {NO_HALF: lambda: _upper_limit(n, wrong)} if n else {}
        where = _reading.under(self.tree, node)
        fields: dict[str, Any] = {"name": name, "where": where, "n": n, "wrong": wrong}
        fields["routes"] = [_by_rate(n, wrong + 0.5)] if 1 <= wrong < n - 0.5 else []
        return self.work.step((*key, "leaf"), LEAF_ESTIMATE, formula, instead=slips, **fields)

    def _branch(self, key: Key, rows: Level, heaviest: int, fields: dict[str, Any]) -> Any:
        tree, name = self.tree, _reading.condition(self.tree, heaviest)
        ends = [
            (level.counts[:, leaves], estimates(level)[leaves])
            for level in levels_below(tree, rows.moved(np.array([heaviest])))
            for leaves in [(tree.attribute[level.nodes] == LEAF) & level.counts.any(axis=0)]
        ]
        counts, values = (np.concatenate(each, axis=-1) for each in zip(*ends, strict=True))
        self.work.say(
            "The heaviest branch is {name}. With all the node's rows, its leaves have (N, E) = "
            "{sizes}{more}.",
            name=name,
            sizes=[_size_and_errors(each) for each in counts.T[:_MOST_BRANCHES]],
            more=", among others" * (len(values) > _MOST_BRANCHES),
        )
        formula = total(var("Est_l", x) for x in values.tolist())
        slips = {OBSERVED: float((counts.sum(axis=0) - counts.max(axis=0)).sum())}
        key = (*key, "branch")
        return self.work.step(key, BRANCH_ESTIMATE, formula, instead=slips, branch=name, **fields)


def _size_and_errors(counts: Floats) -> tuple[int | float, int | float]:
    return _wording.amount(counts.sum()), _wording.amount(counts.sum() - counts.max())
