"""Generated exercises on the binomial distribution."""

from fractions import Fraction
from random import Random

from dmtutor.core.catalogue import Catalogue
from dmtutor.core.method import Draw
from dmtutor.core.params import typed

words = Catalogue(__file__)

_SETTINGS = ("classifier", "mutations", "coupons", "seeds", "forest")


def trials(rng: Random, level: int) -> Draw:
    """At most three further terms on the shorter side."""
    n = rng.randint(*((4, 6), (7, 10), (10, 20))[level - 1])
    k = rng.randint(1, 2 if level == 1 else 3)
    p = Fraction(rng.choice((10, 20, 30, 40) if level == 1 else (5, 10, 15, 20, 25, 30, 40)), 100)
    setting = rng.choice(_SETTINGS)
    if setting == "seeds":  # most of them sprout
        k, p = n - k, 1 - p
    return Draw(
        words("stories.trials", setting=words(f"stories.settings.{setting}", n=n, p=p), k=k),
        {"n": str(n), "k": str(k), "p": typed(p)},
        lambda result: result["pmf"] > 0.03 and max(result["cdf"], result["at_least"]) < 0.98,
    )


GENERATORS = {"trials": trials}
