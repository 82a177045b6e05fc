"""Typed patterns as names, counts and signs."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from dmtutor.answers.reading.names import names_in, says_nothing
from dmtutor.core.names import fold

_ANGLES = str.maketrans(dict.fromkeys("⟨〈‹«", "<") | dict.fromkeys("⟩〉›»", ">") | {"\n": ";"})
_SIGNS = r"\s:=×;,{}()\[\]<>→"
_IDLE = ("null", "root", "∅", "ø", ".")
OPENING, CLOSING = frozenset("{([<"), frozenset("})]>")


class Token(NamedTuple):
    """A sign, or the names that one word spells, or a count."""

    sign: str = ""
    names: Sequence[str] = ()
    times: int | None = None


def tokens(text: str, spellings: Mapping[str, str]) -> Iterator[Token]:
    """`spellings` gives the name for each way to type it. Arrows part names as spaces do."""
    known = {fold(spelling.translate(_ANGLES)): name for spelling, name in spellings.items()}
    text = fold(text.translate(_ANGLES))
    if says_nothing(text.strip("{}()[]<>. ")) and text.strip("{}()[]<>. ") not in known:
        return
    with_signs = sorted((each for each in known if re.search(f"[{_SIGNS}]", each)), key=len)
    whole = "".join(rf"{re.escape(each)}(?!\w)|" for each in reversed(with_signs))
    count = r"[:=×] ?(\d{1,15})(?!\d)"
    if not any(map(str.isdigit, known)):  # then a count needs no colon
        count += r"|\((\d{1,15})\)|(\d{1,15})(?![^\s;,})\]>])"
    pattern = rf"{whole}{count}|-+>|→|(?:(?!-+>)[^{_SIGNS}])+|\S"
    for found in re.finditer(pattern, text):
        word = found[0]
        if word in known:
            yield Token(names=[known[word]])
        elif found.lastindex:
            yield Token(times=int(found[found.lastindex]))
        elif word in ("and", "&"):  # in a list with semicolons, it stands for the last of them
            yield Token(";" if ";" in text and text[: found.start()][-2:-1].isdigit() else ",")
        elif word in OPENING | CLOSING | {",", ";"}:
            yield Token(word)
        elif word not in _IDLE and not re.fullmatch("-+>?|→", word):
            parted = word if any("-" in each for each in known) else word.replace("-", " ")
            yield Token(names=[known[each] for each in names_in(parted, list(known))])
