"""Degree, closeness and betweenness centrality in an undirected network."""

from itertools import combinations

import numpy as np

from dmtutor.answers.number import NON_NEGATIVE, PROBABILITY
from dmtutor.core import budget
from dmtutor.core.catalogue import Catalogue
from dmtutor.core.edges import Edges
from dmtutor.core.errors import InputError
from dmtutor.core.formula import total, total_over, var
from dmtutor.core.method import Method, Result
from dmtutor.core.numbers import Number
from dmtutor.core.work import Work
from dmtutor.methods.networks import inputs, scores
from dmtutor.methods.networks.centrality import show
from dmtutor.methods.networks.centrality.paths import Paths, shortest_paths

words = Catalogue(__file__)

MOST_NODES, MOST_LINKS = 1_500, 20_000


def centrality(work: Work, edges: Edges) -> Result:
    nodes, n = edges.nodes, len(edges.nodes)
    if n > MOST_NODES or len(edges.ends) > MOST_LINKS:
        raise InputError(words("errors.too-large", nodes=MOST_NODES, links=MOST_LINKS))
    paths, result = work.once(shortest_paths, edges), {}
    for name, measure in (
        ("degree", degree),
        ("closeness", closeness),
        ("betweenness", betweenness),
    ):
        with work.section(words.section(f"{name}-centrality")):
            show.introduction(work, name, edges, paths)
            with work.quiet(not work.shows(n, budget.LINE)):
                result[name] = {
                    node: measure(work, edges, paths, v) for v, node in enumerate(nodes)
                }
            scores.top(work, ("top", name), result[name], words(f"measures.{name}"))
    with work.section(words.section("all-three-measures")):
        scores.table(work, {words(f"columns.{name}"): result[name] for name in result})
    return result


def degree(work: Work, edges: Edges, paths: Paths, v: int) -> Number:
    k, n = var("k", int((paths.distances[v] == 1).sum())), var("n", len(edges.nodes))
    node, slips = edges.nodes[v], {BY_N: k / n, COUNT_ONLY: k}
    return work.step(("degree", node), DEGREE, k / (n - 1), instead=slips, node=node)


def closeness(work: Work, edges: Edges, paths: Paths, v: int) -> Number:
    """A node that reaches only m others has its closeness among them, times m/(n − 1)."""
    n, row, node = var("n", len(edges.nodes)), paths.distances[v], edges.nodes[v]
    reached = row[row > 0]
    bulk = int(reached.sum()) if len(reached) > budget.PAGE else None
    far = total_over(len(reached), lambda u: var("d(v, u)", int(reached[u])), bulk)
    formula, m = (n - 1) / far, var("m", len(reached))
    slips = {BY_N: n / far, RECIPROCAL: 1 / far, MEAN_DISTANCE: far / m}
    if len(reached) < len(row) - 1:
        formula, slips[OWN_PART] = m / (n - 1) * (m / far), m / far
    return work.step(("closeness", node), CLOSENESS, formula, instead=slips, node=node)


def betweenness(work: Work, edges: Edges, paths: Paths, v: int) -> Number:
    """Each pair of other nodes adds the share of its shortest paths that pass through v."""
    n, node = len(edges.nodes), edges.nodes[v]
    if n > budget.PAGE:
        shares, whole = var("Σ σ_st(v)/σ_st", float(paths.through[v])), {}
    else:
        pairs = work.once(pairs_through, edges, v)
        show.pairs(work, edges, v, list(pairs))
        shares = total(var("σ_st(v)", a) / var("σ_st", b) for a, b in pairs.values())
        whole = {NOT_SHARED: total(a for a, _ in pairs.values())}
    slips = {BOTH_WAYS: 2 * shares, NORMALISED: shares / max(1, (n - 1) * (n - 2) // 2), **whole}
    return work.step(("betweenness", node), BETWEENNESS, shares, instead=slips, node=node)


def pairs_through(edges: Edges, v: int) -> dict[tuple[int, int], tuple[int, int]]:
    """For each pair with a shortest path through v: the number of these, and of all of them."""
    distances, counts, _ = shortest_paths(edges)
    return {
        (s, t): (int(counts[s, v] * counts[v, t]), int(counts[s, t]))
        for s, t in combinations(np.flatnonzero(distances[v] > 0).tolist(), 2)
        if distances[s, v] + distances[v, t] == distances[s, t]
    }


DEGREE = words.quantity("degree", PROBABILITY)
CLOSENESS = words.quantity("closeness", PROBABILITY)
BETWEENNESS = words.quantity("betweenness", NON_NEGATIVE)

BY_N = words.mistake("node-itself-counted")
MEAN_DISTANCE = words.mistake("mean-distance")
NOT_SHARED = words.mistake("paths-counted")
COUNT_ONLY = words.mistake("plain-degree", convention=True)
RECIPROCAL = words.mistake("reciprocal-of-sum", convention=True)
OWN_PART = words.mistake("own-component", convention=True)
BOTH_WAYS = words.mistake("both-directions", convention=True)
NORMALISED = words.mistake("normalised", convention=True)

METHOD = Method(
    "centrality",
    words("title"),
    centrality,
    (inputs.EDGES,),
    example='"A-B A-C B-C C-D D-E"',
    final=("betweenness.*", "closeness.*", "degree.*"),
    trail=(),
    mistakes=(
        BY_N,
        MEAN_DISTANCE,
        NOT_SHARED,
        COUNT_ONLY,
        RECIPROCAL,
        OWN_PART,
        BOTH_WAYS,
        NORMALISED,
    ),
)
