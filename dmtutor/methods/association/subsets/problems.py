"""Generated exercises on the recursion that lists subsets."""

from random import Random

from dmtutor.core.catalogue import Catalogue
from dmtutor.core.method import Draw
from dmtutor.methods.association.border import maximal
from dmtutor.methods.association.subsets.notation import name, named
from dmtutor.methods.association.subsets.solve import FOLLOWING

words = Catalogue(__file__)


def place(rng: Random, level: int) -> Draw:
    n = level + rng.randint(3, 4)
    at = name(sorted(rng.sample(range(1, n + 1), rng.randint(2, 3))))
    story = words("stories.place", story=words("stories.recursion", n=n), at=at)
    given = {"n": str(n), "after": " ".join(at)}
    return Draw(story, given, lambda result: len(result["next"]) == FOLLOWING)


def border(rng: Random, level: int) -> Draw | None:
    n = 4 if level == 1 else 5
    sizes = ((2, 2), (2, 2, 2), (3, 2, 2))[level - 1]
    sets = named(sorted({tuple(sorted(rng.sample(range(1, n + 1), k))) for k in sizes}))
    if len(maximal(sets)) < len(sizes):
        return None
    story = words("stories.border", story=words("stories.recursion", n=n), sets=sets)
    return Draw(story, {"n": str(n), "frequent": " ".join(map(str, sets))})


GENERATORS = {"place": place, "border": border}
