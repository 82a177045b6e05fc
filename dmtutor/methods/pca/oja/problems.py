"""Generated exercises on Oja's rule."""

from math import hypot
from random import Random

from dmtutor.core import params
from dmtutor.core.catalogue import Catalogue
from dmtutor.core.method import Draw, as_csv

words = Catalogue(__file__)


def centred(rng: Random, level: int) -> Draw | None:
    """Two rows and their opposites, so the mean is 0."""
    first, second = ((rng.randint(1, 3), rng.choice((-2, -1, 1, 2))) for _ in range(2))
    second = (-second[1], second[0] - 1) if rng.random() < 0.5 else (-second[0], -second[1])
    if first[0] * second[1] == first[1] * second[0]:
        return None
    rows = [first, second, *((-x, -y) for x, y in (first, second))]
    w = rng.choice(("1 0", "0 1") if level == 1 else ("0.6 0.8", "0.8 -0.6", "0.5 0.5", "1 0"))
    rate = rng.choice(("0.1", "0.05") if level > 1 else ("0.1", "0.2"))
    source = rng.choice(words.each("stories", "microphones", "prices", "bridge"))
    story = words("stories.centred", source=source, w=params.vector(w), rate=rate)
    given = {"data": as_csv([("x1", "x2"), *rows]), "w": w, "rate": rate, "steps": "2"}
    return Draw(story, given, lambda result: 0.8 < hypot(*result["w"] or (0,)) < 1.3)


GENERATORS = {"centred": centred}
