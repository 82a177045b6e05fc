"""Generated exercises on the entropy and the Gini index."""

from random import Random

from dmtutor.core import params
from dmtutor.core.catalogue import Catalogue
from dmtutor.core.method import Draw

words = Catalogue(__file__)


def counts(rng: Random, level: int) -> Draw | None:
    drawn = [rng.randint(2, 5 + 4 * level) for _ in range(level + 1)]
    if len(set(drawn)) == 1:
        return None
    setting, names = rng.choice(list(words.data("classes").items()))
    parts = [f"{count} {name}" for count, name in zip(drawn, names, strict=False)]
    return Draw(words(f"stories.{setting}", parts=parts), {"counts": params.typed(drawn)})


GENERATORS = {"counts": counts}
