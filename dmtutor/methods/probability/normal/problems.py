"""Generated exercises on the normal distribution."""

from fractions import Fraction
from functools import partial
from random import Random

from dmtutor.core.catalogue import Catalogue
from dmtutor.core.method import Draw
from dmtutor.core.numbers import rounded
from dmtutor.core.params import typed
from dmtutor.kernels.distributions import normal_cdf

words = Catalogue(__file__)

_SETTINGS = (
    ("height", (168, 172, 175, 180), (5, 6, 8, 10)),
    ("score", (50, 60, 65, 100), (8, 10, 12, 15)),
    ("loaf", (500, 750, 800), (10, 12, 20, 25)),
    ("server", (120, 200, 250), (15, 20, 25, 40)),
    ("battery", (40, 48, 60), (3, 4, 5, 6)),
)
"""Each with its means and its standard deviations."""


def measurement(rng: Random, level: int, ends: int) -> Draw | None:
    """The table has other entries too, so that it gives no z away. Level 3 states the variance."""
    setting, means, sds = rng.choice(_SETTINGS)
    mean, sd = rng.choice(means), rng.choice(sds)
    offsets = sorted(rng.sample(range(1 if level == 1 else -5 * sd // 2, 5 * sd // 2), ends))
    zs = [Fraction(offset, sd) for offset in offsets]
    if min(map(abs, zs)) < 0.2 or (level < 3 and any(z != rounded(z, 2) for z in zs)):
        return None
    others = [rounded(Fraction(rng.randint(1, 5 * sd // 2), sd), 2) for _ in range(6 - ends)]
    entries = sorted({*(rounded(abs(z), 2) for z in zs), *others})
    xs = [mean + offset for offset in offsets]
    story = words(
        "stories.with-variance" if level == 3 else "stories.with-sd",
        what=words(f"stories.variables.{setting}"),
        mu=mean,
        size=sd * sd if level == 3 else sd,
        x=[f"{name} = {x}" for name, x in zip(("x", "x′"), xs, strict=False)],
        table=[f"Φ({float(z):.2f}) = {normal_cdf(z):.4f}" for z in entries],
    )
    given = {"x": xs[0], "mean": mean, "sd": sd} | ({"to": xs[1]} if ends == 2 else {})
    return Draw(
        story,
        {name: typed(value) for name, value in given.items()},
        lambda result: len(entries) > 3 and result.get("between", 1) > 0.1,
    )


GENERATORS = {"tail": partial(measurement, ends=1), "between": partial(measurement, ends=2)}
