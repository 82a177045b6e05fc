"""Generated exercises on Kohonen's map."""

from random import Random

from dmtutor.core import params
from dmtutor.core.catalogue import Catalogue
from dmtutor.core.method import Draw
from dmtutor.methods.common.space.problems import random_plane

words = Catalogue(__file__)


def plane(rng: Random, level: int) -> Draw | None:
    setting, table, points, _ = random_plane(rng, 2, classed=False)
    first = tuple((rng.randint(0, 9), rng.randint(0, 9)) for _ in range(3 + (level > 1)))
    if len({*first, *points}) < len(first) + len(points):
        return None
    rate = "0.5" if level == 1 else rng.choice(("0.2", "0.4", "0.8"))
    id = "stories.grid" if level == 3 else "stories.chain"
    given = {"data": table, "weights": params.typed(first), "rate": rate}
    given |= {"grid": "2x2"} if level == 3 else {}
    return Draw(words(id, story=setting, first=list(first), rate=rate), given)


GENERATORS = {"plane": plane}
