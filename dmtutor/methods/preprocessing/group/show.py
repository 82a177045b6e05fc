"""How the groups are put in words."""

from dmtutor.core.catalogue import Catalogue
from dmtutor.core.text import ItemSet, Text
from dmtutor.core.work import Work

words = Catalogue(__file__)

_MOST_NAMED = 10
"""Fewer than `budget.LINE`, since one sentence names every group."""


def labels(names: list[str], labels: list[str]) -> list[Text]:
    return [words("label", v=v, c=c) for v, c in zip(names, labels, strict=True)]


def groups(work: Work, a: str, by_label: dict[str, ItemSet]) -> None:
    named = [words("group", c=c, set=_abridged(work, values)) for c, values in by_label.items()]
    m = sum(map(len, by_label.values()))
    with work.section(words.section("the-groups")):
        work.say(words("rule"))
        work.conclude(words("conclusions.groups", m=m, a=a, n=len(named), groups=named))


def _abridged(work: Work, values: ItemSet) -> ItemSet:
    if work.shows(len(values), _MOST_NAMED):
        return values
    first = values[: _MOST_NAMED // 2]
    return ItemSet([*first, str(words("more", n=len(values) - len(first)))])
