"""Sets of the numbers 1 to N, as they are typed and as they are written."""

import re
from collections.abc import Iterable, Sequence

from dmtutor.core.catalogue import Catalogue
from dmtutor.core.errors import InputError
from dmtutor.core.text import ItemSet

words = Catalogue(__file__)

Numbers = tuple[int, ...]
"""A set, in rising order."""


def name(numbers: Iterable[int]) -> ItemSet:
    return ItemSet(map(str, numbers))


def named(sets: Iterable[Numbers]) -> list[ItemSet]:
    return list(map(name, sets))


def up_to(n: int) -> ItemSet:
    return name(range(1, n + 1))


def read_sets(text: str, n: int, option: str) -> list[Numbers]:
    """Sets between braces or semicolons. Up to N = 9, 124 is the sheet's way to write one."""
    if not re.fullmatch(r"[0-9\s,;{}∅]*", text):
        raise InputError(words("errors.not-numbers", option=option, n=n))
    found: list[Sequence[str]] = []
    is_spaced = re.search(r"\d +\d", text) and not re.search("[;{}]", text)  # 1 2, 2 4
    for piece in re.split("," if is_spaced else r"[;{}]", text):
        typed = re.findall(r"[0-9]{1,9}", piece)
        found += typed if n <= 9 and any(len(each) > 1 for each in typed) else [typed]
    sets = [tuple(sorted(set(map(int, each)))) for each in found if each]
    if stray := [i for each in sets for i in each if not 1 <= i <= n]:
        raise InputError(words("errors.out-of-range", option=option, i=stray[0], n=n))
    return sets


def read_set(text: str, n: int) -> Numbers:
    if len(sets := read_sets(text, n, "--after")) > 1:
        raise InputError(words("errors.several-sets"))
    return sets[0] if sets else ()
