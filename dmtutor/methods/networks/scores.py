"""What the methods that give each node a score share."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

import numpy as np

from dmtutor.answers.choice import CHOICE
from dmtutor.core import budget, params
from dmtutor.core.catalogue import Catalogue
from dmtutor.core.compare import close, is_noise
from dmtutor.core.dataset import Floats
from dmtutor.core.errors import InputError
from dmtutor.core.formula import Expr
from dmtutor.core.links import Links
from dmtutor.core.numbers import Number
from dmtutor.core.steps import Quantity
from dmtutor.core.text import Text, exact
from dmtutor.core.work import Work, narration

words = Catalogue(__file__)

Scores = dict[str, Number]

MOST_ROUNDS = 20_000
_MOST_VISITS = 10**9
"""Rounds times links: some seconds."""

STEPS = params.option("steps", params.whole(1, budget.TRACED), words("options.steps"))


def settled(advance: Callable[[Floats], Floats], start: Floats, links: Links) -> Floats:
    """The limit of a power iteration on scores that add up to 1."""
    most = min(MOST_ROUNDS, _MOST_VISITS // len(links.sources))
    for _ in range(most):
        start, before = advance(start), start
        if is_noise(abs(start - before).sum(), 1):
            # A score that still falls at every round is on its way to 0.
            fading = is_noise(start, links.n * 1e3) & (start < before * (1 - 1e-4))
            return np.where(fading, 0, start)
    raise InputError(words("errors.too-slow", rounds=most))


def record(
    work: Work,
    key: str,
    quantity: Quantity[Number],
    nodes: Sequence[str],
    values: Sequence[Number],
    routes: Sequence[Sequence[Expr]] = (),
    **fields: Any,
) -> Scores:
    """A step for each node, or for the highest of very many. Nothing is written.

    Each of the `routes` has a formula for every node.
    """
    scores = dict(zip(nodes, values, strict=True))
    with work.quiet():
        for node in nodes if len(nodes) <= budget.TYPED else leaders(scores):
            own = [route[nodes.index(node)] for route in routes]
            scores[node] = work.step(
                (key, node), quantity, scores[node], routes=own, node=node, **fields
            )
    return scores


def leaders(scores: Scores) -> list[str]:
    return sorted(scores, key=scores.__getitem__, reverse=True)[: budget.LINE]


def top(work: Work, key: str | tuple[str, ...], scores: Scores, measure: Text) -> None:
    """Asks for the node with the highest score, and concludes with all that tie."""
    if len(scores) <= budget.TYPED:
        work.choose(key, TOP, highest=scores, measure=measure)
    most = max(scores.values())
    best = [node for node, score in scores.items() if 2 * score >= most and close(score, most)]
    id = "conclusions.all-equal" if len(best) == len(scores) else "conclusions.highest"
    work.conclude(words(id, measure=measure, nodes=best, n=len(best), score=most))


@narration
def table(work: Work, columns: Mapping[Text, Scores]) -> None:
    nodes = list(next(iter(columns.values())))
    if not work.shows(len(nodes), budget.PAGE):
        work.aside(words("leaders", n=len(nodes)))
        nodes = list(
            dict.fromkeys(x for each in columns.values() for x in leaders(each)[: budget.SEVERAL])
        )
    rows = [[node, *(exact(each[node], "both") for each in columns.values())] for node in nodes]
    work.table([words("node"), *columns], rows)


TOP = words.quantity("top", CHOICE)
REVERSED = words.mistake("links-reversed", options={"links": Links.reversed})
