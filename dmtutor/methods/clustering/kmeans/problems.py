"""Generated exercises on k-means."""

from random import Random

from dmtutor.core import params
from dmtutor.core.arithmetic import divide, total
from dmtutor.core.catalogue import Catalogue
from dmtutor.core.compare import lowest
from dmtutor.core.method import Draw
from dmtutor.core.numbers import Matrix
from dmtutor.methods.common.space import squared_distance
from dmtutor.methods.common.space.problems import random_plane

words = Catalogue(__file__)


def plane(rng: Random, level: int) -> Draw | None:
    """No ties, no empty cluster, and from level 2 on a row that changes its cluster."""
    k = 3 if level == 3 else 2
    setting, table, points, _ = random_plane(rng, 4 + level, classed=False)
    first = tuple(rng.sample(points, k))
    if _rounds_without_doubt(tuple(points), first) != min(3, level + 1):
        return None
    story = words("stories.plane", story=setting, first=list(first))
    return Draw(story, {"data": table, "centres": params.typed(first)})


def _rounds_without_doubt(points: Matrix, centres: Matrix) -> int | None:
    """How many rounds the run takes, if at most three, and none has a tie or an empty cluster."""
    for r in (1, 2, 3):
        nearest = [
            lowest({j: squared_distance(x, c) for j, c in enumerate(centres)}) for x in points
        ]
        pairs = list(zip(points, nearest, strict=True))
        groups = [[x for x, each in pairs if each == [j]] for j in range(len(centres))]
        if not all(groups) or sum(map(len, groups)) < len(points):
            return None
        before, centres = centres, tuple(divide(total(*rows), len(rows)) for rows in groups)
        if centres == before:
            return r
    return None


GENERATORS = {"plane": plane}
