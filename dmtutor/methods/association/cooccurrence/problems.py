"""Generated exercises on the co-occurrence table."""

from random import Random

from dmtutor.core.method import Draw, Result
from dmtutor.methods.association import scenarios


def few_items(setting: scenarios.Setting, rng: Random, level: int) -> Draw:
    """Three items, or four at the top level, of which no two are equally common."""
    if setting is scenarios.plain:
        n = rng.choice((5, 6, 8)) if level == 1 else 10
        scenario = scenarios.of_size(rng, 3 + (level == 3), n)
    else:
        scenario = scenarios.absence_as_item(setting(rng, level))
    return Draw(scenario.story, scenario.given, _is_varied)


def _is_varied(result: Result) -> bool:
    own = [row[i] for i, row in enumerate(result["counts"])]
    lifts = [x for row in result["lift"].values() for x in row.values()]
    return len(set(own)) > 2 and 1 not in lifts and max(lifts) > 1 and min(own) > 1


GENERATORS = scenarios.in_every_setting(few_items)
