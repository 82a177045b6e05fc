"""Generated exercises on AdaBoost."""

from random import Random

from dmtutor.core.catalogue import Catalogue
from dmtutor.core.method import Draw, Result
from dmtutor.methods.common.training_tables import training_table

words = Catalogue(__file__)


def table(rng: Random, level: int) -> Draw | None:
    """Every stump errs, and beats guessing clearly."""

    def keep(result: Result) -> bool:
        errors = [each["error"] for each in result["round"].values()]
        return len(errors) == rounds and all(0 < error < 0.42 for error in errors)

    rounds = 3 if level == 3 else 2
    drawn = training_table(rng, rng.randint(6, 7) + level, 2 + (level == 2), numeric=level == 3)
    if drawn is None:
        return None
    story = words("stories.rounds", story=drawn.story, t=rounds)
    return Draw(story, {**drawn.given, "rounds": str(rounds)}, keep)


GENERATORS = {"table": table}
