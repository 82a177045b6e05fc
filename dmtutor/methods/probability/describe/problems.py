"""Generated exercises on describing a sample."""

from random import Random

from dmtutor.core.catalogue import Catalogue
from dmtutor.core.method import Draw, as_csv

words = Catalogue(__file__)

_SETTINGS = (
    ("calls", 12, 30),
    ("journeys", 18, 45),
    ("test", 20, 70),
    ("seedlings", 25, 80),
    ("bakery", 12, 25),
)
"""Each with the range in which its values are centred."""


def small_sample(rng: Random, level: int) -> Draw | None:
    """The mean is whole, except at level 3."""
    offsets = [rng.randint(-3 * level - 2, 3 * level + 2) for _ in range((5, 6, 8)[level - 1])]
    if (level < 3 and sum(offsets) % len(offsets)) or len(set(offsets)) < 4:
        return None
    return _in_a_setting(rng, offsets)


def varied_sample(rng: Random, level: int) -> Draw | None:
    """Too many different values for a bar each."""
    offsets = [round(rng.triangular(-11, 14)) for _ in range(8 + 4 * level)]
    return _in_a_setting(rng, offsets) if len(set(offsets)) > 8 else None


def _in_a_setting(rng: Random, offsets: list[int]) -> Draw:
    setting, low, high = rng.choice(_SETTINGS)
    centre = rng.randint(low, high)
    table = [[words.data("attributes")[setting]], *([centre + x] for x in offsets)]
    return Draw(words(f"stories.{setting}", n=len(offsets)), {"data": as_csv(table)})


GENERATORS = {"sample": small_sample, "histogram": varied_sample}
