# mypy: ignore-errors
# OLD
"""Degrees, hubs, the power law and one step of preferential attachment."""

from collections import Counter
from fractions import Fraction
from itertools import accumulate
from typing import TYPE_CHECKING, Any

import numpy as np

from dmtutor.answers.number import COUNT, NON_NEGATIVE, PROBABILITY
from dmtutor.answers.subset import Subset
from dmtutor.core import params, sources
from dmtutor.core.blocks import Bars, Graph
from dmtutor.core.compare import at_least
from dmtutor.core.edges import Edges
from dmtutor.core.errors import InputError
from dmtutor.core.formula import cells, var
from dmtutor.core.method import Draw, Method, Result
from dmtutor.core.numbers import Number, Vector
from dmtutor.core.params import Param
from dmtutor.core.steps import Mistake, Quantity
from dmtutor.core.text import ItemSet, Text
from dmtutor.core.work import Work
from dmtutor.methods.common import roulette as _roulette
from dmtutor.methods.networks._power_law import EXACT_FIT, NO_LOGS, OTHER_FIT, SIGN, exponents

if TYPE_CHECKING:
    from random import Random

_HAND_SIZED = 30
_MOST_NAMED = 10

DEGREES = Quantity(
    "",
    "What are the degrees of {nodes}, in that order?",
    "The degree of a node is the number of its links.",
    COUNT,
    rule="Every link counts at both its ends, so the degrees add up to twice the number of links.",
    working="Count how often each node appears in the list of links. The counts add up to {ends}.",
)
MEAN = Quantity(
    "⟨k⟩",
    "What is the mean degree?",
    "Share the ends of all the links among the nodes.",
    NON_NEGATIVE,
)
OCCURRING = Quantity(
    "",
    "Which different degrees occur, from the least up?",
    "Several nodes may have the same degree.",
    COUNT,
    rule="List each degree once.",
    working="Sort the degrees of the {n} nodes, and drop the repeats.",
)
DISTRIBUTION = Quantity(
    "P(k)",
    "What is the degree distribution P(k), as shares of the nodes, for k = {ks}?",
    "P(k) is the chance that a node picked at random has k links.",
    PROBABILITY,
)
HUBS = Quantity(
    "",
    "Which nodes are hubs, with at least {factor} times the mean degree?",
    "A hub has far more links than the typical node.",
    rule="Keep the nodes with k ≥ {factor}·⟨k⟩.",
    working="Keep the nodes with k ≥ {factor}·{mean} = {bar}.",
)
CHANCE = Quantity(
    "Π({node})",
    "Under preferential attachment, what is the chance that the first new link goes to {node}?",
    "The rich get richer: a node's chance is in proportion to its degree.",
    PROBABILITY,
)
ATTACHED = Quantity(
    "",
    "The nodes share the stretch from 0 to 1 by their chances, in the order {nodes}. "
    "Which {n:?node does|nodes do} the random {n:?number|numbers} {spins} pick?",
    "Lay the chances end to end, and see in whose stretch each number falls.",
    rule=f"Take running totals of the chances. {_roulette.RULE}",
    working="Multiply by Σk = {ends}, and look for {scaled} among the running totals of k.",
)

ONE_END = Mistake(
    "one-end",
    "counting each link once",
    "A link has two ends, and adds to the degree at both.",
)
BY_LINKS = Mistake(
    "divided-by-links",
    "dividing by the number of links",
    "P(k) is a share of the nodes.",
)
COUNTS = Mistake(
    "counts-for-shares",
    "giving the numbers of nodes",
    "Divide each by the number of all nodes.",
    convention=True,
)
UNIFORM = Mistake(
    "uniform",
    "giving every node the same chance",
    "That grows a network without preference. Weight each node by its degree.",
)


def network(work: Work, edges: Edges, hub: Number, k_min: int | None, spins: Vector) -> Result:
    n, links = len(edges.nodes), len(edges.ends)
    with work.section("Degrees"):
        work.say("The network has N = {n} nodes and L = {links:link|links}.", n=n, links=links)
        degrees = _degrees(work, edges)
        formula = 2 * var("L", links) / var("N", n)
        mean = work.step("mean", MEAN, formula, instead={ONE_END: var("L", links) / var("N", n)})
        hubs = _hubs(work, edges, degrees, hub, mean)
    counts = dict(sorted(Counter(degrees).items()))
    if k_min and k_min > max(counts):
        raise InputError(f"No node has {k_min} links. Keep --k-min to {max(counts)} or less.")
    with work.section("The degree distribution"):
        shares = _distribution(work, counts, links)
    with work.section("The exponent"):
        fits = exponents(work, counts, shares, k_min)
    with work.section("One step of preferential attachment"):
        step = _attachment(work, edges, degrees, spins)
    return {
        "nodes": edges.nodes,
        "degrees": degrees,
        "mean": mean,
        "hubs": hubs,
        "k": list(shares),
        "distribution": list(shares.values()),
        **fits,
        **step,
    }


def _degrees(work: Work, edges: Edges) -> tuple[int, ...]:
    counted = tuple(np.bincount(edges.ends.ravel()).tolist())
    if len(counted) > _HAND_SIZED:
        return counted
    work.add(Graph(edges.nodes, edges.pairs(), directed=False))
    work.say("The degree k of a node is the number of its links. Each link counts at both ends.")
    fields: dict[str, Any] = {"nodes": list(edges.nodes), "ends": sum(counted)}
    degrees = work.step("degrees", DEGREES, counted, labels=[edges.nodes], **fields)
    work.table(["node", *edges.nodes], [["k", *degrees]])
    return tuple(map(int, degrees))


def _hubs(work: Work, edges: Edges, degrees: Vector, factor: Number, mean: Number) -> ItemSet:
    bar = factor * mean
    high = {k for k in set(degrees) if at_least(k, bar)}
    ranked = sorted((i for i, k in enumerate(degrees) if k in high), key=lambda i: -degrees[i])
    found = ItemSet(edges.nodes[i] for i in ranked)
    fields: dict[str, Any] = {"factor": factor, "mean": mean, "bar": bar}
    hubs: ItemSet = work.step("hubs", HUBS, found, kind=Subset(edges.nodes), **fields)
    work.convention(
        "no rule fixes how many links make a hub. Here it takes {factor} times the mean degree, "
        "so k ≥ {bar}; --hub changes that.",
        **fields,
    )
    named = [Text("{v} (k = {k})", v=edges.nodes[i], k=degrees[i]) for i in ranked[:_MOST_NAMED]]
    if not ranked:
        template = "The mean degree is {mean} and the highest {top}, so there is no hub."
    elif len(ranked) <= _MOST_NAMED:
        template = "The mean degree is {mean}, and the {n:?hub is|hubs are} {named}."
    else:
        template = "The mean degree is {mean}. There are {n} hubs, led by {named}."
    work.conclude(template, mean=mean, top=max(degrees), n=len(ranked), named=named)
    return hubs


def _distribution(work: Work, counts: dict[int, int], links: int) -> dict[int, Number]:
    ks, nodes = list(counts), [var("N_k", count) for count in counts.values()]
    n = var("N", sum(counts.values()))
    work.step("k", OCCURRING, tuple(ks), n=n.value())
    work.say("P(k) is the share of the nodes that have degree k. There are N_k of them.")
    slips = {
        BY_LINKS: lambda: cells(each / var("L", links) for each in nodes),
        COUNTS: cells(nodes),
    }
    labels = [[f"k = {k}" for k in ks]]
    formula = cells(each / n for each in nodes)
    shares = work.step("distribution", DISTRIBUTION, formula, instead=slips, labels=labels, ks=ks)
    if max(ks) - min(ks) < _MOST_NAMED:
        every = range(min(ks), max(ks) + 1)
        work.add(Bars("Nodes by degree", every, [counts.get(k, 0) for k in every]))
    return dict(zip(ks, shares, strict=True))


def _attachment(work: Work, edges: Edges, degrees: tuple[int, ...], spins: Vector) -> Result:
    nodes, ends = edges.nodes, sum(degrees)
    top = degrees.index(max(degrees))
    work.say(
        "A new node links to an old one with a chance Π in proportion to its degree, so "
        "well-linked nodes gain links fastest. For {node}, which has the highest degree:",
        node=nodes[top],
    )
    k = var("k", degrees[top])
    slips = {ONE_END: k / var("L", len(edges.ends)), UNIFORM: 1 / var("N", len(nodes))}
    chance = work.step("chance", CHANCE, k / var("Σk", ends), instead=slips, node=nodes[top])
    running = list(accumulate([1] * len(nodes) if work.makes(UNIFORM) else degrees))
    picks, others = zip(*(_roulette.landings(running, r * running[-1]) for r in spins), strict=True)
    chosen = list(dict.fromkeys(picks))
    work.say("Lay the chances end to end. {rule}", rule=_roulette.RULE)
    work.table(
        ["node", "k", "Π", "running total", "picked by"],
        range(len(nodes)) if len(nodes) <= _HAND_SIZED else sorted(chosen),
        lambda i: [
            *(nodes[i], degrees[i], Fraction(degrees[i], ends), Fraction(running[i], ends)),
            [r for r, pick in zip(spins, picks, strict=True) if pick == i] or "",
        ],
    )
    fields: dict[str, Any] = {"nodes": list(nodes), "n": len(spins), "spins": list(spins)}
    fields |= {"ends": ends, "scaled": [r * ends for r in spins]}
    found = ItemSet(nodes[i] for i in chosen)
    ties = [ItemSet(nodes[i] for i in dict.fromkeys(others))] * (others != picks)
    attached = work.step("attached", ATTACHED, found, kind=Subset(nodes), ties=ties, **fields)
    if ties:
        work.convention(_roulette.EDGE)
    if len(chosen) < len(picks):
        work.say("A node that is picked again gets no second link.")
    work.conclude(
        "With the random {n:?number|numbers} {spins}, the new node links to {names}, whose "
        "{m:?degree rises|degrees rise} to {raised}.",
        names=list(found),
        m=len(chosen),
        raised=[degrees[i] + 1 for i in chosen],
        **fields,
    )
    return {"chance": chance, "attached": attached}


def draw(rng: "Random", level: int) -> Draw | None:
    """A network that has itself grown by preferential attachment, under shuffled names."""
    n = rng.randint(6, 7) + 2 * level
    links = [(0, 1)]
    for new in range(2, n):
        ends = [end for link in links for end in link]
        links += [(old, new) for old in sorted(set(rng.choices(ends, k=1 + (rng.random() < 0.3))))]
    names = rng.sample("ABCDEFGHIJKLMN"[:n], n)
    spin = Fraction(rng.randrange(3, 98, 2), 100)
    if len(links) == n or not 0.15 < spin * 2 * len(links) % 1 < 0.85:
        return None
    setting = rng.choice(
        (
            "The nodes are airports, and a link is a direct flight.",
            "The nodes are researchers, and a link is a joint paper.",
            "The nodes are routers, and a link is a cable.",
            "The nodes are proteins, and a link means that two interact.",
        )
    )
    edges = " ".join(f"{names[a]}-{names[b]}" for a, b in links)
    return Draw(
        f"{setting} Links have no direction.",
        {"edges": edges, "spins": params.typed(spin)},
        lambda r: bool(r["hubs"]) and 3 <= len(r["k"]) <= 4 and r["exponent"] > 0.5,
    )


_READING = ("encoding", "sheet", "no-header", "header", "separator")
METHOD = Method(
    "network",
    "A scale-free network",
    network,
    (
        Param(
            "edges",
            'Links, as "A-B A-C", or one on each line of a bundled table, a file or -.',
            positional=True,
            required=True,
            many=True,
            source="edges",
            companions=tuple(each for each in sources.FILE_OPTIONS if each.name in _READING),
        ),
        params.option("hub", params.positive, "A hub has this many times the mean degree.", "2"),
        params.option("k-min", params.whole(1), "Fit the power law from this degree up."),
        params.option("spins", _roulette.spins, "A random number for each new link.", "0.5"),
    ),
    example="links --spins 0.62",
    final=("exponent", "hubs", "attached"),
    trail=("degrees", "mean", "distribution", "log_k", "log_p", "chance"),
    mistakes=(ONE_END, BY_LINKS, COUNTS, SIGN, NO_LOGS, OTHER_FIT, EXACT_FIT, UNIFORM),
    draws={"grown": draw},
)
