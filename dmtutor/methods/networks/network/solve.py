"""A scale-free network: degrees, hubs, the power law and one step of preferential attachment."""

from collections import Counter
from itertools import accumulate

import numpy as np

from dmtutor.answers.number import COUNT, NON_NEGATIVE, PROBABILITY
from dmtutor.answers.subset import Subset
from dmtutor.core import budget, params
from dmtutor.core.catalogue import Catalogue
from dmtutor.core.compare import at_least
from dmtutor.core.edges import Edges
from dmtutor.core.errors import InputError
from dmtutor.core.formula import cells, var
from dmtutor.core.method import Method, Result
from dmtutor.core.numbers import Number, Vector
from dmtutor.core.text import ItemSet
from dmtutor.core.work import Work
from dmtutor.methods.common import roulette
from dmtutor.methods.networks import inputs
from dmtutor.methods.networks.network import power_law, show

words = Catalogue(__file__)


def network(work: Work, edges: Edges, hub: Number, k_min: int | None, spins: Vector) -> Result:
    n, links = var("N", len(edges.nodes)), var("L", len(edges.ends))
    with work.section(words.section("degrees")):
        work.say(words("size", n=n.value(), links=links.value()))
        degrees = degrees_of(work, edges)
        mean = work.step("mean", MEAN, 2 * links / n, instead={ONE_END: links / n})
        hubs = hubs_of(work, edges, degrees, hub, mean)

    counts = dict(sorted(Counter(degrees).items()))
    if k_min and k_min > max(counts):
        raise InputError(words("errors.k-min-too-high", k_min=k_min, top=max(counts)))
    with work.section(words.section("the-degree-distribution")):
        p = degree_distribution(work, edges, counts)
    with work.section(words.section("the-exponent")):
        exponents = power_law.fit(work, counts, p, k_min)
    with work.section(words.section("one-step-of-preferential-attachment")):
        chance = attachment_chance(work, edges, degrees)
        attached = attach(work, edges, degrees, spins)

    result = {"nodes": edges.nodes, "degrees": degrees, "mean": mean, "hubs": hubs}
    result |= {"k": list(p), "distribution": list(p.values()), **exponents}
    return result | {"chance": chance, "attached": attached}


def degrees_of(work: Work, edges: Edges) -> tuple[int, ...]:
    """Each link counts at both its ends."""
    degrees = tuple(np.bincount(edges.ends.ravel()).tolist())
    if len(degrees) > budget.PAGE:
        return degrees
    nodes = list(edges.nodes)
    given = work.step("degrees", DEGREES, degrees, labels=[nodes], nodes=nodes, ends=sum(degrees))
    show.degrees(work, edges, given)
    return tuple(map(int, given))


def hubs_of(work: Work, edges: Edges, degrees: Vector, factor: Number, mean: Number) -> ItemSet:
    """A hub has at least `factor` times the mean degree."""
    bar = factor * mean
    high = {k for k in set(degrees) if at_least(k, bar)}
    ranked = sorted((i for i, k in enumerate(degrees) if k in high), key=lambda i: -degrees[i])
    found, kind = ItemSet(edges.nodes[i] for i in ranked), Subset(edges.nodes)
    hubs = work.step("hubs", HUBS, found, kind=kind, factor=factor, mean=mean, bar=bar)
    work.convention(words("hub-rule", factor=factor, bar=bar))
    show.hubs(work, edges, degrees, ranked, mean)
    return hubs


def degree_distribution(work: Work, edges: Edges, counts: dict[int, int]) -> dict[int, Number]:
    """P(k) is the relative frequency of the nodes that have degree k."""
    ks, n_k = list(counts), [var("N_k", count) for count in counts.values()]
    n, links = var("N", len(edges.nodes)), var("L", len(edges.ends))
    work.step("k", OCCURRING, tuple(ks), n=n.value())
    work.say(words("distribution"))
    shares, labels = cells(each / n for each in n_k), [[f"k = {k}" for k in ks]]
    slips = {BY_LINKS: lambda: cells(each / links for each in n_k), COUNTS: cells(n_k)}
    p = work.step("distribution", DISTRIBUTION, shares, instead=slips, labels=labels, ks=ks)
    show.histogram(work, counts)
    return dict(zip(ks, p, strict=True))


def attachment_chance(work: Work, edges: Edges, degrees: tuple[int, ...]) -> Number:
    """Π = k/Σk, worked out for the node with the highest degree."""
    k, node = var("k", max(degrees)), edges.nodes[degrees.index(max(degrees))]
    work.say(words("preference", node=node))
    slips = {ONE_END: k / var("L", len(edges.ends)), UNIFORM: 1 / var("N", len(edges.nodes))}
    return work.step("chance", CHANCE, k / var("Σk", sum(degrees)), instead=slips, node=node)


def attach(work: Work, edges: Edges, degrees: tuple[int, ...], spins: Vector) -> ItemSet:
    """Each new link goes to the node that a roulette wheel of the degrees picks."""
    running = list(accumulate([1] * len(degrees) if work.makes(UNIFORM) else degrees))
    picks = [roulette.pick(running, r * running[-1]) for r in spins]
    others = [roulette.pick_before_edge(running, r * running[-1]) for r in spins]
    linked, tied = (ItemSet(edges.nodes[i] for i in dict.fromkeys(x)) for x in (picks, others))
    show.wheel(work, edges, degrees, running, spins, picks)
    ties, facts = [tied] if others != picks else [], show.wheel_facts(edges, degrees, spins)
    attached = work.step("attached", ATTACHED, linked, kind=Subset(edges.nodes), ties=ties, **facts)
    show.new_links(work, edges, degrees, spins, picks, on_edge=bool(ties))
    return attached


DEGREES = words.quantity("degrees", COUNT.vector)
MEAN = words.quantity("mean", NON_NEGATIVE)
HUBS = words.quantity("hubs", Subset(()))
OCCURRING = words.quantity("occurring", COUNT.vector)
DISTRIBUTION = words.quantity("distribution", PROBABILITY.vector)
CHANCE = words.quantity("chance", PROBABILITY)
ATTACHED = words.quantity("attached", Subset(()))

ONE_END = words.mistake("one-end")
BY_LINKS = words.mistake("divided-by-links")
COUNTS = words.mistake("counts-for-shares", convention=True)
UNIFORM = words.mistake("uniform")

METHOD = Method(
    "network",
    words("title"),
    network,
    (
        inputs.EDGES,
        params.option("hub", params.positive, words("options.hub"), "2"),
        params.option("k-min", params.whole(1), words("options.k-min")),
        params.option("spins", roulette.spins, words("options.spins"), "0.5"),
    ),
    example="links --spins 0.62",
    final=("exponent", "hubs", "attached"),
    trail=("degrees", "mean", "distribution", "log_k", "log_p", "chance"),
    mistakes=(ONE_END, BY_LINKS, COUNTS, *power_law.MISTAKES, UNIFORM),
)
