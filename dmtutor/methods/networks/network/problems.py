"""Generated exercises on scale-free networks."""

from fractions import Fraction
from random import Random

from dmtutor.core import params
from dmtutor.core.catalogue import Catalogue
from dmtutor.core.method import Draw, Result

words = Catalogue(__file__)


def grown(rng: Random, level: int) -> Draw | None:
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
    story = rng.choice(words.each("stories", "airports", "researchers", "routers", "proteins"))
    edges = " ".join(f"{names[a]}-{names[b]}" for a, b in links)
    return Draw(story, {"edges": edges, "spins": params.typed(spin)}, _looks_scale_free)


def _looks_scale_free(result: Result) -> bool:
    return bool(result["hubs"]) and 3 <= len(result["k"]) <= 4 and result["exponent"] > 0.5


GENERATORS = {"grown": grown}
