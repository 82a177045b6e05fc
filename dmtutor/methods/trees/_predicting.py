# mypy: ignore-errors
# OLD
"""A case, followed down a tree."""

import numpy as np

from dmtutor.answers.choice import Choice
from dmtutor.core.dataset import MISSING, Column, Floats, Query
from dmtutor.core.steps import Quantity
from dmtutor.core.text import Text
from dmtutor.core.work import Work
from dmtutor.methods.trees import _reading, _wording
from dmtutor.methods.trees._grown import Grown, Test
from dmtutor.methods.trees._thresholds import tied_best

PREDICTION = Quantity(
    "",
    "Which class does the tree give a case with {case}?",
    "Start at the root, and at each test take the branch that the case's value names.",
    rule="The class is that of the leaf that the case reaches.",
    working="The case takes {path}.",
)


def described(query: Query) -> list[str]:
    return [
        f"{name} = {value if isinstance(value, str) else _wording.digits(float(value))}"
        for name, value in query.items()
    ]


def branch_taken(column: Column, test: Test, query: Query, strict: bool = False) -> int:
    """MISSING if the case's value names no branch."""
    value = query.get(column.name)
    if column.numeric and value is not None:
        return int(float(value) >= test.threshold if strict else float(value) > test.threshold)
    if column.numeric or value not in column.labels:
        return MISSING
    code = column.labels.index(value)
    return code if test.sides is None else int(test.sides[code])


def _child(tree: Grown, node: int, query: Query) -> int | None:
    if tree.is_leaf(node):
        return None
    branch = branch_taken(tree.column(node), tree.test(node), query, tree.strict)
    return None if branch == MISSING else tree.children(node)[branch]


def _votes(tree: Grown, start: int, query: Query) -> Floats:
    """The class shares of the leaves reached. With no value, all branches count by their size."""
    votes, waiting = np.zeros(len(tree.counts)), [(start, 1.0)]
    while waiting:
        node, weight = waiting.pop()
        if (child := _child(tree, node, query)) is not None and tree.counts[:, child].any():
            waiting.append((child, weight))
        elif child is not None or tree.is_leaf(node):
            votes += weight * tree.counts[:, node] / tree.counts[:, node].sum()
        else:
            sizes = tree.counts[:, tree.children(node)].sum(axis=0)
            shares = zip(tree.children(node), (weight * sizes / sizes.sum()).tolist(), strict=True)
            waiting += [pair for pair in shares if pair[1]]
    return votes


def classify(work: Work, tree: Grown, query: Query | None, proviso: str = "") -> str | None:
    if query is None:
        return None
    node, labels = 0, tree.data.target.labels
    while (child := _child(tree, node, query)) is not None:
        node = child
    tied, votes = [tree.class_name(node)], {}
    if tree.is_leaf(node) or not tree.counts[:, node].any():
        majority = _reading.majority(tree, node)
        tied += [name for name in majority if name != tied[0] and tied[0] in majority]
    else:
        shares = _votes(tree, node, query)
        tied = [labels[k] for k in tied_best(shares)]
        votes = {name: x for name, x in zip(labels, shares.tolist(), strict=True) if x}
    case, way = described(query), _reading.place(tree, node) or "no branch"
    quantity = PREDICTION._replace(ask=PREDICTION.ask + proviso)
    prediction: str = work.step(
        "prediction", quantity, tied[0], kind=Choice(labels), ties=tied[1:], case=case, path=way
    )
    with work.section("Classifying the case"):
        if node:
            work.say("From the root the case takes {way}.", way=way)
        if votes:
            work.say(
                "It has no value of {a} that the test knows, so it goes down every branch there, "
                "weighted by the branch's share of the rows. The leaves then give {votes}.",
                a=tree.column(node).name,
                votes=_wording.listed(votes),
            )
        if len(tied) > 1:
            work.say("{tied} tie, so each is right.", tied=tied)
        outcome = Text("{c} = {p}", c=tree.data.target.name, p=prediction)
        work.conclude("For {case} the tree predicts {outcome}.", case=case, outcome=outcome)
    return prediction
