"""Generated exercises on pruning."""

from random import Random

from dmtutor.core.catalogue import Catalogue
from dmtutor.core.method import Draw, Result
from dmtutor.methods.common.training_tables import training_table

words = Catalogue(__file__)


def held_out(rng: Random, level: int) -> Draw | None:
    n, validation = 8 + level, 5 + level
    drawn = training_table(rng, n + validation, 2 if level == 1 else 3, noise=0.6)
    if drawn is None:
        return None
    header, *rows = str(drawn.given["data"]).splitlines(keepends=True)
    values = [
        [set(c) for c in zip(*(r.split(",") for r in t), strict=True)] for t in (rows[:n], rows)
    ]
    if values[0] != values[1]:
        return None
    story = words("stories.two-tables", story=drawn.story)
    given = {"data": "".join([header, *rows[:n]]), "validation": "".join([header, *rows[n:]])}
    return Draw(story, given, lambda result: 2 <= result.get("leaves", 2) <= 5)


def rules(rng: Random, level: int) -> Draw | None:
    """The second rule loses a condition more often than not."""

    def keep(result: Result) -> bool:
        second = [rule for rule in result["rules"] if rule["from"] == 2]
        return any(len(r["if"] + r["dropped"]) > 1 and (lenient or r["dropped"]) for r in second)

    lenient = rng.random() < 0.3
    drawn = training_table(rng, 9 + 2 * level, 2, noise=0.5)
    return drawn and Draw(drawn.story, {"data": drawn.given["data"]}, keep)


GENERATORS = {"held-out": held_out, "rules": rules}
