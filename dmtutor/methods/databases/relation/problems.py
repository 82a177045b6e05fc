"""Generated exercises: a table of people, a table of their records, and a query on them."""

from functools import partial
from random import Random
from typing import Any

from dmtutor.core.catalogue import Catalogue
from dmtutor.core.method import Draw, as_csv
from dmtutor.core.text import Text

words = Catalogue(__file__)

_SETTINGS = {
    "students": (range(1, 6), range(50, 95, 5)),
    "customers": (range(20, 55, 5), range(20, 100, 10)),
    "readers": (range(18, 40, 3), range(7, 43, 7)),
    "staff": (range(1, 7), range(100, 500, 50)),
}
"""The values of a person's trait, and of the amount in a record."""
_COMPARISONS = {">": "above", ">=": "at-least", "<": "below", "<=": "at-most"}
_SIGNS = {">=": "≥", "<=": "≤"}

Test = tuple[str, str, Any]


def query(rng: Random, level: int, in_words: bool) -> Draw:
    """One table at level 1, a join at level 2, and a join with two tests at level 3."""
    setting = rng.choice(list(_SETTINGS))
    (traits, amounts), called = _SETTINGS[setting], words.data("settings")[setting]
    trait, thing, amount = called["trait"], called["thing"], called["amount"]
    key, name, city = words.data("columns")

    cities = rng.sample(words.data("cities"), 3)
    names = sorted(rng.sample(words.data("people"), 7 if level == 1 else 5))
    people = [(i, each, rng.choice(cities), rng.choice(traits)) for i, each in enumerate(names, 1)]
    pairs = [(i, each) for i in rng.sample(range(1, 6), 4) for each in called["things"]]
    records = [(*pair, rng.choice(amounts)) for pair in sorted(rng.sample(pairs, 7))]

    tables = [called["people"], called["records"]] if level > 1 else [called["people"]]
    given = {"data": as_csv([(key, name, city, trait), *people]), "names": ",".join(tables)}
    sign = rng.choice(list(_COMPARISONS))
    tests: list[Test] = [(trait, sign, rng.choice(people)[3])]
    shown = [city]
    if level > 1:
        given["join"] = as_csv([(key, thing, amount), *records])
        tests = [(amount, sign, rng.choice(records)[2])]
        shown = rng.choice(([name], [name, city], [city, thing]))
    if level == 3:
        tests.append((city, "=", f"'{rng.choice(people)[2]}'"))
        shown = rng.choice(([name], [thing], [name, trait]))
    link = rng.choice(("and", "or"))
    given["where"] = f" {link} ".join(f"{column} {sign} {value}" for column, sign, value in tests)
    given["project"] = ",".join(shown)

    if in_words:
        story = words("stories.wanted", shown=shown, condition=_in_words(tests, link))
        story = words("stories.join", key=key, story=story) if level > 1 else story
    else:
        where = f" {link} ".join(f"{c} {_SIGNS.get(sign, sign)} {v}" for c, sign, v in tests)
        source = " ⋈ ".join(tables)
        story = words("stories.algebra", shown=", ".join(shown), where=where, source=source)
    return Draw(story, given, lambda result: 2 <= result["count"] < result["selected"] <= 6)


def _in_words(tests: list[Test], link: str) -> Text:
    first, *others = (
        words(f"stories.tests.{_COMPARISONS.get(sign, 'equal')}", column=column, value=value)
        for column, sign, value in tests
    )
    return words(f"stories.links.{link}", a=first, b=others[0]) if others else first


GENERATORS = {"algebra": partial(query, in_words=False), "words": partial(query, in_words=True)}
