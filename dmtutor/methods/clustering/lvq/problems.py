"""Generated exercises on LVQ."""

from random import Random

from dmtutor.core import params
from dmtutor.core.catalogue import Catalogue
from dmtutor.core.method import Draw
from dmtutor.methods.common.space.problems import random_plane

words = Catalogue(__file__)


def plane(rng: Random, level: int) -> Draw | None:
    setting, table, points, classes = random_plane(rng, 1 + level, classed=True)
    if len(names := sorted(set(classes))) < 2:
        return None
    owners = [*names, rng.choice(names)][: 2 + (level > 1)]
    first = tuple((rng.randint(1, 9), rng.randint(1, 9)) for _ in owners)
    if len({*first, *points}) < len(first) + len(points):
        return None
    rate = rng.choice(("0.5",) if level == 1 else ("0.1", "0.2", "0.5"))
    listed = [words("stories.prototype", w=w, c=c) for w, c in zip(first, owners, strict=True)]
    story = words("stories.plane", story=setting, listed=listed, rate=rate)
    given = {"prototypes": params.typed(first), "classes": ",".join(owners), "rate": rate}
    return Draw(story, {"data": table, **given})


GENERATORS = {"plane": plane}
