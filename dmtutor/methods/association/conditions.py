"""Itemsets and rules as people type them: A1,A2 or A1 A2 or {A1A2}, with !A3 for an absence."""

import re
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from dmtutor.core.baskets import Baskets
from dmtutor.core.catalogue import Catalogue
from dmtutor.core.errors import InputError, did_you_mean
from dmtutor.core.names import fold
from dmtutor.core.text import ItemSet

words = Catalogue(__file__)

_FILLER = re.compile(r"[\s,;{}()\[\]&∧+∅]|and\b")
_NOT = re.compile(r"\\?!\s*|[¬~]\s*|not\s+")
_ARROWS = (r"-+>|[→⇒⟶]", r"=+>")


class Condition(NamedTuple):
    """That a basket holds an item, or that it does not."""

    code: int
    absent: bool = False


Conditions = tuple[Condition, ...]


def absence(item: str) -> str:
    return f"!{item}"


def is_absence(name: str) -> bool:
    return name.startswith("!")


def named(conditions: Iterable[Condition], items: Sequence[str]) -> ItemSet:
    return ItemSet(absence(items[c.code]) if c.absent else items[c.code] for c in conditions)


def read_itemset(text: str, baskets: Baskets) -> Conditions:
    for spelling in (_cased, fold):
        found, rest = _spelled(spelling(text), baskets.items, spelling)
        if not rest:
            return tuple(sorted(set(found)))
    raise _unknown(text, re.split(r"\s*[,;{}&]", rest)[0], baskets)


def read_rule(text: str, baskets: Baskets) -> tuple[Conditions, Conditions]:
    sides = next((parts for arrow in _ARROWS if len(parts := re.split(arrow, text)) > 1), [])
    if len(sides) != 2:
        raise InputError(words("errors.no-arrow"))
    left, right = (read_itemset(side, baskets) for side in sides)
    if not right:
        raise InputError(words("errors.no-right-side"))
    if twice := [each for each in left if each in right]:
        raise InputError(words("errors.on-both-sides", name=named(twice, baskets.items)[0]))
    return left, right


def _cased(text: str) -> str:
    return " ".join(text.casefold().split())


def _spelled(
    text: str, items: Sequence[str], spelling: Callable[[str], str]
) -> tuple[list[Condition], str]:
    """The conditions that open the text, and what is left of it. Names may hold spaces."""
    codes = {spelling(item): code for code, item in reversed(list(enumerate(items)))}
    lengths = sorted({len(name) for name in codes if name}, reverse=True)
    letters = all(len(name.lstrip("!")) == 1 for name in codes)

    def name_at(i: int) -> str | None:
        if letters and text.startswith(("and ", "not "), i):
            return None
        names = (text[i : i + length] for length in lengths)
        return next((n for n in names if n in codes and _ends(text, i + len(n), letters)), None)

    found: list[Condition] = []
    i = 0
    while i < len(text):
        if name := name_at(i):
            found.append(Condition(codes[name]))
            i += len(name)
        elif negation := _NOT.match(text, i):
            if not (name := name_at(negation.end())):
                return found, text[negation.end() :] or text[i:]
            added = codes.get(absence(name))
            found.append(Condition(codes[name], True) if added is None else Condition(added))
            i = negation.end() + len(name)
        elif filler := _FILLER.match(text, i):
            i = filler.end()
        else:
            break
    return found, text[i:]


def _ends(text: str, i: int, letters: bool) -> bool:
    """Whether a name can end here. A1A2 and AB are two names, but A12 and 12 are one."""
    if i >= len(text) or text[i] in " ,;{}()[]&∧+!¬~":
        return True
    return text[i].isalpha() and (letters or text[i - 1].isdigit())


def _unknown(text: str, name: str, baskets: Baskets) -> InputError:
    if baskets.name == "table3" and name.startswith("a5"):
        return InputError(words("errors.misprinted-a5"))
    pieces = [piece.strip(" {}!¬~") for piece in re.split("[,;&]", text)]
    typed = next((piece for piece in pieces if fold(piece).endswith(name)), name)
    advice = did_you_mean(typed, baskets.items)
    return InputError(words("errors.no-item", item=typed[:60], name=baskets.name, advice=advice))
