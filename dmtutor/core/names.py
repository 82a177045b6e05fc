"""Names as people type them."""

import re
import unicodedata
from collections.abc import Iterable

YES = ("yes", "true", "ano", "tak", "pravda", "prawda")
NO = ("no", "false", "ne", "nie", "nepravda", "falsz")
"""In English, Czech and Polish, as `fold` writes them."""
POSITIVE_CLASSES = (*YES, "t", "+", "positive", "pos", "p")
BRACKETED = r"[{(\[]([^{}()\[\]]*)[})\]]"
"""An innermost pair of brackets of any kind, with what it holds."""
_KEYBOARD = (
    dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2015\u2043\u2212\u02d7\ufe58\ufe63\u2796", "-")
    | dict.fromkeys("\xad\u200b\u200c\u200d\u200e\u200f\u2060\ufeff", "")
    | {chr(0xFEE0 + code): chr(code) for code in range(33, 127)}  # the full-width forms
    | {"’": "'"}
)
_ON_KEYBOARD = str.maketrans(_KEYBOARD)
# Polish ł has no decomposed form.
_PLAIN = str.maketrans(_KEYBOARD | {"ł": "l"})


def keyed(text: str) -> str:
    """The text with the keyboard's own hyphen and space for each of Unicode's."""
    return " ".join(text.translate(_ON_KEYBOARD).split())


def fold(name: str) -> str:
    """The name without letter case, accents or spare spaces."""
    letters = unicodedata.normalize("NFKD", name.casefold().translate(_PLAIN))
    return " ".join("".join(c for c in letters if not unicodedata.combining(c)).split())


def class_key(label: str) -> str:
    """Yes and yes are one class, and so are 1, +1 and 1.0."""
    return re.sub(r"^\+?(-?\d+)(?:\.0*)?$", r"\1", label).casefold()


def are_first_letters(letters: Iterable[str]) -> bool:
    """Whether these are the first letters of the alphabet, as the items of a textbook are."""
    return "abcdefghijklmnopqrstuvwxyz".startswith("".join(sorted(set(map(str.lower, letters)))))


def slug(title: str) -> str:
    """The id of a section, from its English title: “Cut 1” is cut-1."""
    return "-".join(re.findall(r"\w+", fold(title)))


def natural_order(name: str) -> list[str | int]:
    """A key for sorting, so that A2 comes before A10."""
    parts = re.split(r"([0-9]{1,18})", name.casefold())
    return [int(part) if i % 2 else part for i, part in enumerate(parts)]
