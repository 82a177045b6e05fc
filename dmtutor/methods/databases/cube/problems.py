"""Generated exercises on small fact tables."""

from itertools import product
from random import Random

from dmtutor.core.catalogue import Catalogue
from dmtutor.core.method import Draw, as_csv
from dmtutor.core.text import Text

words = Catalogue(__file__)


def _fact_table(rng: Random, kinds: int, places: int, n: int) -> tuple[Text, dict[str, str]]:
    business, countries = rng.choice(words.data("businesses")), words.data("countries")
    thing, time, measure = business["thing"], business["time"], business["measure"]
    cities = rng.sample(list(countries), places)
    every = list(product(business["things"][:kinds], cities, business["times"]))
    cells = rng.sample(every, n - 2)
    cells = sorted([*cells, *rng.sample(cells, 2)], key=every.index)
    rows = [(a, city, countries[city], t, rng.randint(2, 20)) for a, city, t in cells]
    levels = words.data("levels")
    given = {
        "data": as_csv([(thing, *levels, time, measure), *rows]),
        "hierarchy": ",".join(levels),
        "slice": f"{time}={cells[0][2]}",
    }
    return words("stories.cube", measure=measure, thing=thing, time=time), given


def size(rng: Random, level: int) -> Draw:
    story, given = _fact_table(rng, 2 + (level > 1), 3 + (level > 2), rng.randint(7, 8 + level))
    return Draw(story, given, lambda result: 2 * result["filled"] != result["cells"])


def moves(rng: Random, level: int) -> Draw:
    """From a view by city: up to countries, and down to what was sold."""
    story, given = _fact_table(rng, 2, 3 + (level > 1), 9 + level)
    thing, city, _ = given["data"].split(",", 2)
    given |= {"by": city, "roll-up": city, "drill-down": thing}
    return Draw(story, given, lambda r: 1 < len(r["rolled"]) < len(r["view"]) < len(r["drilled"]))


GENERATORS = {"size": size, "moves": moves}
