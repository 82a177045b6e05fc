# mypy: ignore-errors
# OLD
"""A tree read out: its places named, drawn, as rules and as JSON."""

from collections import deque
from collections.abc import Iterator
from typing import Any

from dmtutor.answers.number import COUNT
from dmtutor.core.blocks import Items, Tree
from dmtutor.core.steps import Key, Quantity
from dmtutor.core.text import Text
from dmtutor.core.work import Work
from dmtutor.methods.trees import _wording
from dmtutor.methods.trees._grown import LEAF, Grown, Test

_MOST_DRAWN = 60
_MOST_RULES = 30
_MOST_IN_A_LINE = 12

LEAVES = Quantity(
    "",
    "How many leaves does the {which} tree have?",
    "Finish the tree first, and then count the ends of its branches.",
    COUNT,
    rule="Each branch that is not split again ends in one leaf, even if no row reaches it.",
    working="The tree has {tests:test|tests}. Count the branches that end without another.",
)


def _branch_name(tree: Grown, node: int) -> str:
    """Of the branch that leads to the node."""
    parent = int(tree.parent[node])
    names = _wording.branch_names(tree.column(parent), tree.test(parent), tree.strict)
    return names[node - int(tree.first_child[parent])]


def shown_branch(tree: Grown, node: int) -> str:
    return _wording.shown(tree.column(tree.parent[node]), _branch_name(tree, node))


def condition(tree: Grown, node: int) -> str:
    return _wording.condition(tree.column(tree.parent[node]), _branch_name(tree, node))


def place(tree: Grown, node: int) -> str:
    return " and ".join(condition(tree, each) for each in tree.ancestry(node))


def where(tree: Grown, node: int) -> str:
    return f"at the node where {place(tree, node)}" if node else "at the root"


def under(tree: Grown, node: int) -> str:
    """Follows "the subtree" or "a leaf"."""
    return f"where {place(tree, node)}" if node else "at the root"


def path(tree: Grown, node: int) -> Key:
    """The way to the node in `nested`."""
    pairs = [(tree.column(tree.parent[n]).name, _branch_name(tree, n)) for n in tree.ancestry(node)]
    return tuple(part for pair in pairs for part in pair)


def key(tree: Grown, node: int) -> Key:
    return ("tree", *path(tree, node)) if node else ("root",)


def majority(tree: Grown, node: int) -> list[str]:
    """The classes that tie for the most rows here or, if there is none, at the nearest above."""
    while node and not tree.counts[:, node].any():
        node = int(tree.parent[node])
    counts = tree.counts[:, node]
    return [tree.data.target.labels[k] for k in (counts >= counts.max() - 1e-6).nonzero()[0]]


def nested(tree: Grown) -> Any:
    """A class name, or {attribute: {branch: tree}}."""
    labels, columns, nodes = tree.data.target.labels, tree.data.attributes, tree.reachable()
    built: list[Any] = [labels[label] for label in tree.label.tolist()]
    inner = nodes[tree.attribute[nodes] != LEAF][::-1]
    facts = (inner, tree.attribute[inner], tree.first_child[inner], tree.threshold[inner])
    for node, j, first, threshold in zip(*(each.tolist() for each in facts), strict=True):
        column = columns[j]
        if column.numeric or tree.binary:
            test = Test(j, threshold, tree.sides.get(node))
            names = _wording.branch_names(column, test, tree.strict)
        else:
            names = column.labels
        built[node] = {
            column.name: dict(zip(names, built[first : first + len(names)], strict=True))
        }
    return built[0]


def in_a_line(tree: Grown, node: int, depth: int = 3) -> str:
    """A small subtree, for a question: wind? (weak → yes, strong → no)."""
    if tree.is_leaf(node):
        return tree.class_name(node)
    children = tree.children(node)
    if not depth or len(children) > _MOST_IN_A_LINE:
        return f"{tree.column(node).name}? (…)"
    parts = [f"{shown_branch(tree, c)} → {in_a_line(tree, c, depth - 1)}" for c in children]
    return f"{tree.column(node).name}? ({', '.join(parts)})"


def _leaf(tree: Grown, node: int) -> Text:
    counts, name = _wording.amounts(tree.counts[:, node]), tree.class_name(node)
    n, right = _wording.amount(tree.counts[:, node].sum()), counts[int(tree.label[node])]
    if n == right:
        return Text("{name} ({n:row|rows})" if n else "{name} (no rows)", name=name, n=n)
    return Text("{name} ({right} of {n:row|rows})", name=name, right=right, n=n)


def draw(work: Work, tree: Grown) -> None:
    """The tree, opened from the top as far as fits."""
    if not work.writing:
        return
    shown: dict[int, range] = {}
    drawn, queue = 1, deque([0])
    while queue:
        children = tree.children(node := queue.popleft())
        if not work.within(drawn + len(children), _MOST_DRAWN):
            children = children[: _MOST_DRAWN * (not node)]
        shown[node], drawn = children, drawn + len(children)
        queue.extend(children)
    blocks: dict[int, Tree] = {}
    for node, children in reversed(shown.items()):
        more = " …" * (len(children) < len(tree.children(node)))
        label = _leaf(tree, node) if tree.is_leaf(node) else f"{tree.column(node).name}?{more}"
        branch = shown_branch(tree, node) if node else ""
        blocks[node] = Tree(label, [blocks[child] for child in children], branch)
    work.add(blocks[0])
    if left_out := len(tree.reachable()) - drawn:
        work.aside("{n:more node is|more nodes are} left out. --full shows all.", n=left_out)


def leaves_in_order(tree: Grown) -> Iterator[int]:
    stack = [0]
    while stack:
        stack += reversed(tree.children(node := stack.pop()))
        if tree.is_leaf(node):
            yield node


def rule(conditions: str, target: str, label: str) -> Text:
    template = "IF {conditions} THEN {c} = {label}" if conditions else "Always {c} = {label}"
    return Text(template, conditions=conditions, c=target, label=label)


def list_rules(work: Work, tree: Grown) -> None:
    if not work.writing:
        return
    rules: list[Text] = []
    for node in leaves_in_order(tree):
        if not work.within(len(rules), _MOST_RULES if tree.data.hand_sized else 8):
            break
        rules.append(rule(place(tree, node), tree.data.target.name, tree.class_name(node)))
    work.add(Items(rules, [f"{i + 1}." for i in range(len(rules))]))
    if left_out := len(tree.leaves()) - len(rules):
        work.aside("{n:more rule is|more rules are} left out.", n=left_out)


def summed_up(work: Work, tree: Grown, which: str, proviso: str = "") -> dict[str, Any]:
    """Concludes on the tree, which is "full" or "pruned", and returns its part of the result."""
    ends = tree.leaves()
    tests = len(tree.reachable()) - len(ends)
    quantity = LEAVES._replace(ask=LEAVES.ask + proviso)
    leaves = work.step("leaves", quantity, len(ends), which=which, tests=tests)
    root = None if tree.is_leaf(0) else tree.column(0).name
    right = _wording.amount(tree.counts[tree.label[ends], ends].sum())
    work.conclude(
        "The {which} tree has {root} at its root and {leaves:leaf|leaves}. {fit}"
        if root
        else "The {which} tree is a single leaf, {label}. {fit}",
        which=which,
        root=root,
        leaves=leaves,
        label=tree.class_name(0),
        fit=Text(
            "It fits {right} of the {n:training row|training rows}{shares}.",
            shares=", with shared rows counted in parts"
            * (not isinstance(right, int) and bool(_wording.lacking(tree.data))),
            right=right,
            n=_wording.amount(tree.counts[:, 0].sum()),
        ),
    )
    return {"root": root, "leaves": leaves, "tree": nested(tree)}
