"""PageRank: rounds of the power iteration, and the ranks that a round leaves unchanged."""

from fractions import Fraction
from typing import Any, NamedTuple

import numpy as np

from dmtutor.answers.number import PROBABILITY
from dmtutor.core import budget, params
from dmtutor.core.catalogue import Catalogue
from dmtutor.core.dataset import Floats
from dmtutor.core.formula import Expr, named, total, var
from dmtutor.core.links import Links
from dmtutor.core.method import Method, Result
from dmtutor.core.numbers import Number, Vector, as_written
from dmtutor.core.unworkable import Unworkable
from dmtutor.core.work import Work
from dmtutor.kernels.systems import solution
from dmtutor.methods.common.equations import eliminations
from dmtutor.methods.networks import inputs, scores
from dmtutor.methods.networks.pagerank import show

words = Catalogue(__file__)


class Surfer(NamedTuple):
    """The model, with the parts that a mistake may change."""

    links: Links
    d: Number
    shared: bool
    dead_ends: tuple[int, ...]
    jumps: bool
    whole: int
    """The sum of the ranks."""

    @property
    def divisors(self) -> Any:
        return np.maximum(1, self.links.out_degrees * self.shared)

    def rank(self, received: Expr, stranded: Any) -> Expr:
        """From the shares that a node receives, and the rank of all dead ends."""
        d, n = var("d", self.d), var("n", self.links.n)
        arriving = received + var("s", stranded) / n if self.dead_ends else received
        if self.d == 1:
            return arriving
        jump = (1 - d) / n if self.whole == 1 else 1 - d
        return jump + d * arriving if self.jumps else d * arriving

    def of_node(self, node: int, ranks: list[Number]) -> Expr:
        into, k = self.links.into(node), self.divisors.tolist()
        shares = total(var("r_i", ranks[i]) / var("k_i", k[i]) for i in into)
        return self.rank(named("Σ r_i/k_i", shares), sum(ranks[i] for i in self.dead_ends))

    def of_all(self, ranks: Floats) -> Floats:
        received = var("Σ r_i/k_i", self.links.received(ranks / self.divisors))
        stranded = float(ranks[self.links.out_degrees == 0].sum())
        new: Floats = self._replace(d=float(self.d)).rank(received, stranded).value()
        return new


def pagerank(work: Work, links: Links, damping: Number, steps: int | None) -> Result:
    surfer = surfer_of(work, links, damping)
    show.model(work, links, damping)
    ranks: list[Number] = [Fraction(surfer.whole, links.n)] * links.n
    if links.n <= budget.PAGE:
        for round in work.rounds(steps or budget.PAIR, show.round_title, shown=budget.FEW):
            ranks = next_ranks(round, surfer, ranks)
    else:
        ranks = work.once(iterated, surfer, steps)
    with work.section(words.section("the-ranks")):
        routes = []
        if not steps and links.n <= budget.PAGE:
            ranks, routes = list(limit(work, surfer)), work.once(on_paper, surfer)
        show.ending(work, links.n, damping, steps)
        quantity = AFTER_ROUNDS if steps else RANK
        found = scores.record(
            work, "rank", quantity, links.nodes, ranks, routes, n=steps, d=damping
        )
        show.ranks(work, found, steps)
    return {"rank": found}


def surfer_of(work: Work, links: Links, damping: Number) -> Surfer:
    shared, jumps = not work.makes(NOT_SHARED), not work.makes(NO_JUMP)
    dead_ends = [] if work.makes(LEAK) else np.flatnonzero(links.out_degrees == 0).tolist()
    whole = links.n if work.makes(SUM_N) else 1
    return Surfer(links, as_written(damping), shared, tuple(dead_ends), jumps, whole)


def next_ranks(work: Work, surfer: Surfer, old: list[Number]) -> list[Number]:
    """Every new rank comes from the old ranks."""
    new, nodes = list(old), surfer.links.nodes
    show.stranded(work, [nodes[i] for i in surfer.dead_ends], [old[i] for i in surfer.dead_ends])
    for j, node in enumerate(nodes):
        slips = {IN_PLACE: lambda j=j: surfer.of_node(j, new)}
        new[j] = work.step(
            ("rank", node), NEW_RANK, surfer.of_node(j, old), instead=slips, node=node
        )
    return new


def limit(work: Work, surfer: Surfer) -> Vector:
    """The ranks that a round leaves unchanged."""
    constant, factors = work.once(as_matrix, surfer)
    ranks, free = work.once(fixed_point, surfer)
    show.equations(work, surfer.links.nodes, constant, factors, free)
    return ranks


def as_matrix(surfer: Surfer) -> tuple[Any, Any]:
    """The c and T with which a round takes r to c + T·r."""
    n = surfer.links.n
    trials = np.vstack([np.zeros(n, int), np.identity(n, int)]).tolist()
    new = np.array([[surfer.of_node(j, r).value() for j in range(n)] for r in trials], object)
    return new[0], (new[1:] - new[0]).T


def fixed_point(surfer: Surfer) -> tuple[Vector, int]:
    """It solves (I − T)·r = c. Also gives how many of these equations follow from the others."""
    (constant, factors), n = as_matrix(surfer), surfer.links.n
    loss = np.identity(n, object) - factors
    ranks, independent = solution(loss, constant)
    if independent < n:
        # Of many solutions, the rounds lead to the one that is the start plus some (I − T)·y.
        start = np.full(n, Fraction(surfer.whole, n))
        change, _ = solution(loss @ loss, constant - loss @ start)
        if change is None:
            raise Unworkable
        ranks = start + loss @ change
    return tuple(ranks.tolist()), n - independent


def on_paper(surfer: Surfer) -> list[list[Expr]]:
    """The equations are solved as they stand, or with Σ r = 1 in place of the last."""
    if (n := surfer.links.n) > budget.COLUMNS:
        return []
    constant, factors = as_matrix(surfer)
    loss, right = (np.identity(n, object) - factors).tolist(), constant.tolist()
    with_sum = eliminations([*loss[:-1], [1] * n], [*right[:-1], surfer.whole])
    return eliminations(loss, right) + with_sum


def iterated(surfer: Surfer, steps: int | None) -> list[Number]:
    """The rounds on arrays. Without jumps they may oscillate, so the limit takes half steps."""

    def advance(old: Floats) -> Floats:
        return (old + surfer.of_all(old)) / 2 if surfer.d == 1 else surfer.of_all(old)

    ranks = np.full(surfer.links.n, surfer.whole / surfer.links.n)
    for _ in range(steps or 0):
        ranks = surfer.of_all(ranks)
    if not (steps or surfer.shared):
        raise Unworkable
    return list((ranks if steps else scores.settled(advance, ranks, surfer.links)).tolist())


NEW_RANK = words.quantity("new-rank", PROBABILITY)
AFTER_ROUNDS = words.quantity("after-rounds", PROBABILITY)
RANK = words.quantity("rank", PROBABILITY)

NOT_SHARED = words.mistake("not-shared")
NO_JUMP = words.mistake("no-jump")
LEAK = words.mistake("dead-end-leaks", convention=True)
SUM_N = words.mistake("sum-is-n", convention=True)
IN_PLACE = words.mistake("new-ranks-used", convention=True)
SWAPPED = words.mistake("damping-swapped", options={"damping": lambda d: 1 - d})

METHOD = Method(
    "pagerank",
    words("title"),
    pagerank,
    (
        inputs.LINKS,
        params.option("damping", params.probability, words("options.damping"), "0.85"),
        scores.STEPS,
    ),
    example='"A->B A->C B->C C->A" --damping 0.8',
    final=("rank.*",),
    trail=("round.*.rank.*",),
    mistakes=(NOT_SHARED, NO_JUMP, LEAK, SUM_N, IN_PLACE, SWAPPED, scores.REVERSED),
)
