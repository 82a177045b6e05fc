"""Generated exercises on the support of an itemset."""

from random import Random

from dmtutor.core.catalogue import Catalogue
from dmtutor.core.method import Draw
from dmtutor.core.text import ItemSet
from dmtutor.methods.association import scenarios

words = Catalogue(__file__)


def one_itemset(setting: scenarios.Setting, rng: Random, level: int) -> Draw:
    scenario = setting(rng, level)
    items = ItemSet(scenario.pick(rng, 3 if level == 3 and setting is scenarios.plain else 2))
    return Draw(
        words("stories.itemset", story=scenario.story, items=items),
        {**scenario.given, "itemset": ",".join(items)},
        lambda result: result["count"] > 1 and result["support"] < 1,
    )


GENERATORS = scenarios.in_every_setting(one_itemset)
