"""HITS: a good authority has links from good hubs, and a good hub links to good authorities."""

from typing import Any

import numpy as np

from dmtutor.answers.number import NON_NEGATIVE, PROBABILITY
from dmtutor.core import budget
from dmtutor.core.catalogue import Catalogue
from dmtutor.core.compare import close, is_zero
from dmtutor.core.dataset import Floats
from dmtutor.core.formula import Expr, sqrt, var
from dmtutor.core.links import Links
from dmtutor.core.method import Method, Result
from dmtutor.core.numbers import Vector
from dmtutor.core.work import Work
from dmtutor.methods.networks import inputs, scores
from dmtutor.methods.networks.hits import show

words = Catalogue(__file__)

_MOST_FOR_EIGENVECTORS = 500


def hits(work: Work, links: Links, steps: int | None) -> Result:
    show.model(work, links)
    scale = next((each for each in (UNIT_LENGTH, LARGEST_ONE, UNSCALED) if work.makes(each)), None)
    hubs: Vector = (1,) * links.n
    authorities = hubs
    if links.n <= budget.PAGE:
        for round in work.rounds(steps or budget.PAIR, show.round_title, shown=budget.FEW):
            old, authorities = authorities, update(round, "authority", links, hubs, scale)
            used = old if work.makes(OLD_AUTHORITIES) else authorities
            hubs = update(round, "hub", links.reversed(), used, scale)
    with work.section(words.section("the-scores")):
        if not steps or links.n > budget.PAGE:
            found = work.once(on_arrays, links, steps)
            authorities, hubs = (
                tuple((x / size(x.tolist(), scale).value()).tolist()) for x in found
            )
        show.ending(work, links, steps, authorities)
        quantities = (LAST_AUTHORITY, LAST_HUB) if steps else (AUTHORITY, HUB)
        authority = scores.record(
            work, "authority", quantities[0], links.nodes, authorities, n=steps
        )
        hub = scores.record(work, "hub", quantities[1], links.nodes, hubs, n=steps)
        show.results(work, authority, hub)
    return {"hub": hub, "authority": authority}


def update(work: Work, role: str, links: Links, others: Vector, scale: Any) -> Vector:
    """Each node adds up the other scores of the nodes that link to it. Then the sums are scaled."""
    letter, sums, scaled = ROLES[role]
    names: dict[str, Any] = {"labels": [links.nodes], "nodes": list(links.nodes)}
    raw = work.step(f"{role}_sums", sums, show.received(links, letter, others), **names)
    vector = var(str(sums.symbol), raw)
    return work.step(
        role, scaled, vector / var("Σ {x}", size(raw, scale).value(), x=vector), **names
    )


def size(values: Any, scale: Any) -> Expr:
    """What the scores are divided by."""
    if scale is UNIT_LENGTH:
        return sqrt(sum(x * x for x in values))
    return var(
        "s", 1 if scale is UNSCALED else max(values) if scale is LARGEST_ONE else sum(values)
    )


def on_arrays(links: Links, steps: int | None) -> tuple[Floats, Floats]:
    """The authorities and the hubs after so many rounds, or in the limit."""
    back = links.reversed()

    def scaled(sums: Floats) -> Floats:
        return np.asarray(sums / sums.sum())

    def advance(authorities: Floats) -> Floats:
        return scaled(links.received(back.received(authorities)))

    authorities = scaled(links.received(np.ones(links.n)))
    if steps:
        for _ in range(steps - 1):
            authorities = advance(authorities)
    elif links.n <= _MOST_FOR_EIGENVECTORS:
        authorities = scaled(dominant_part(links.matrix().astype(float), authorities))
    else:
        authorities = scores.settled(advance, authorities, links)
    return authorities, scaled(back.received(authorities))


def dominant_part(matrix: Floats, start: Floats) -> Floats:
    """The rounds keep only the part of the start along the top eigenvectors of LᵀL."""
    values, vectors = np.linalg.eigh(matrix.T @ matrix)
    top = vectors[:, close(values, values[-1])]
    part = top @ (start @ top)
    return np.where(is_zero(part) | (part < 0), 0, part)


ROLES = {
    "authority": (
        "h_i",
        words.quantity("authority-sums", NON_NEGATIVE.vector),
        words.quantity("authorities", PROBABILITY.vector),
    ),
    "hub": (
        "a_i",
        words.quantity("hub-sums", NON_NEGATIVE.vector),
        words.quantity("hubs", PROBABILITY.vector),
    ),
}
AUTHORITY = words.quantity("authority", PROBABILITY)
HUB = words.quantity("hub", PROBABILITY)
LAST_AUTHORITY = words.quantity("last-authority", PROBABILITY)
LAST_HUB = words.quantity("last-hub", PROBABILITY)

UNIT_LENGTH = words.mistake("unit-length", convention=True)
LARGEST_ONE = words.mistake("largest-is-one", convention=True)
UNSCALED = words.mistake("not-scaled")
OLD_AUTHORITIES = words.mistake("old-authorities", convention=True)
EXCHANGED = words.mistake("roles-exchanged", takes={"hub.*": "authority.*", "authority.*": "hub.*"})

METHOD = Method(
    "hits",
    words("title"),
    hits,
    (inputs.LINKS, scores.STEPS),
    example='"A->B A->C B->C C->A D->C"',
    final=("authority.*", "hub.*"),
    trail=("round.*.*",),
    mistakes=(UNIT_LENGTH, LARGEST_ONE, UNSCALED, OLD_AUTHORITIES, EXCHANGED, scores.REVERSED),
)
