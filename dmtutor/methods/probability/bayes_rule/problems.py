"""Generated exercises on Bayes' rule."""

from fractions import Fraction
from random import Random

from dmtutor.core.catalogue import Catalogue
from dmtutor.core.method import Draw
from dmtutor.core.params import typed

words = Catalogue(__file__)


def diagnostic_test(rng: Random, level: int) -> Draw:
    """From level 2 the false alarms have to be worked out, and at level 3 the test says no."""
    setting, names = rng.choice(list(words.data("tests").items()))
    prior = Fraction(rng.choice((1, 2, 4, 5, 10, 15, 20, 30, 40)), 100)
    hits = Fraction(rng.choice((70, 75, 80, 85, 90, 95, 98)), 100)
    alarms = Fraction(rng.choice((2, 3, 4, 5, 8, 10, 15, 20)), 100)
    test = f"stories.{setting}.false-alarms" if level == 1 else f"stories.{setting}.specificity"
    observed = f"stories.{setting}.flagged" if level < 3 else f"stories.{setting}.passed"
    story = words(
        "stories.test",
        base_rate=words(f"stories.{setting}.base-rate", prior=prior),
        test=words(test, hits=hits, alarms=alarms, passes=1 - alarms),
        observation=words(observed),
    )
    likelihood = [hits, alarms] if level < 3 else [1 - hits, 1 - alarms]
    given = {"prior": typed([prior, 1 - prior]), "likelihood": typed(likelihood)}
    return Draw(story, {**given, "names": ",".join(names)})


def three_sources(rng: Random, level: int) -> Draw:
    """No two posteriors are equal."""
    setting, names = rng.choice(list(words.data("sources").items()))
    step = 10 if level < 3 else 5
    a, b = sorted(rng.sample(range(step, 100, step), 2))
    prior = [Fraction(share, 100) for share in (a, b - a, 100 - b)]
    likelihood = [Fraction(rate, 100) for rate in rng.sample(range(1, 13), 3)]
    story = words(f"stories.sources.{setting}", names=names, prior=prior, likelihood=likelihood)
    given = {"prior": typed(prior), "likelihood": typed(likelihood), "names": ",".join(names)}
    return Draw(story, given, lambda result: len(set(result["joint"])) == 3)


GENERATORS = {"test": diagnostic_test, "sources": three_sources}
