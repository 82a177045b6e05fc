"""A technical term, typed in any of the languages of the glossary."""

import re
from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import Any

from dmtutor.core.catalogue import Catalogue
from dmtutor.core.errors import InputError
from dmtutor.core.kinds import Kind
from dmtutor.core.names import fold
from dmtutor.core.readings import Reading
from dmtutor.core.steps import Step
from dmtutor.core.text import Text

words = Catalogue(__file__)

_LONGEST = 80
_SHORTEST_MISSPELT = 7
"""In a shorter word one letter makes another term, as in MOLAP and ROLAP."""
_GENERIC = re.compile(
    r"\b(the|an?|of|is|it|called|method|approach|algorithm|measure|metoda|metody|pristup|podejscie"
    r"|algoritmus|algorytm|mira|miara)s?\b"
)
_ENDING = re.compile(r"(?<=\w{4})(?:[aeiouy]+s?|s)\b")


class Vocabulary:
    """Finds a term by any of its names. Where two terms have one name, the first has it."""

    def __init__(self, names: Iterable[tuple[str, str]]) -> None:
        self._names = list(names)

    @cached_property
    def _spelled(self) -> dict[str, str]:
        return {spelling(name): term for name, term in reversed(self._names)}

    @cached_property
    def _by_gist(self) -> dict[tuple[str, ...], set[str]]:
        found: dict[tuple[str, ...], set[str]] = {}
        for name, _ in self._names:
            found.setdefault(_gist(name), set()).add(self._spelled[spelling(name)])
        return found

    def meant(self, text: str) -> str | None:
        """The one term that the text names, as in “lift” or “lift (zlepšení)”."""
        if term := self._named(text):
            return term
        text = re.sub(r"\((?:not|ne|nikoli|nie) [^()]*\)", "", text)
        terms = {self._named(part) for part in re.split(r"[()/,;=]", text) if part.strip()}
        return terms.pop() if len(terms) == 1 else None

    def _named(self, text: str) -> str | None:
        typed = spelling(text)
        if exact := self._spelled.get(typed) or self._spelled.get(typed.removesuffix("s")):
            return exact
        near = self._by_gist.get(_gist(text)) or {
            term
            for each, term in self._spelled.items()
            if len(each) >= _SHORTEST_MISSPELT and _is_one_slip(typed, each)
        }
        return next(iter(near)) if len(near) == 1 else None


class Term(Kind[str]):
    """`faults` explains the terms of the vocabulary that are not the answer.

    `own_names` has their names in the language in use.
    """

    def __init__(
        self, vocabulary: Vocabulary, faults: Mapping[str, str], own_names: Mapping[str, str]
    ) -> None:
        self.vocabulary, self.faults, self._own_names = vocabulary, faults, own_names

    def form(self, step: Step) -> Text:
        return words("forms.term")

    def read(self, text: str, step: Step) -> Reading:
        if len(text) > _LONGEST or not any(map(str.isalpha, text)):
            raise InputError(words("errors.no-term"))
        typed, term = " ".join(text.split()), self.vocabulary.meant(text)
        own = term and self.write(term, step)
        is_translated = own and spelling(own) != spelling(text)
        echo = "echoes.translated" if is_translated else "echoes.quoted"
        return Reading(term, str(words(echo, answer=typed, term=own)))

    def write(self, value: Any, step: Step) -> str:
        return self._own_names.get(value, str(value))

    def spoiled(self, step: Step) -> Iterable[str]:
        return [f"not {step.value}"]

    def critique(self, reading: Reading, step: Step) -> str:
        unknown = str(words("unknown-term"))
        return self.faults.get(reading.value, unknown)

    def admits(self, answer: Any) -> bool:
        return False


def _bare(name: str) -> str:
    return re.sub(r"^(the|an?) |'s\b", "", fold(name).replace("χ", "chi")).replace("iz", "is")


def spelling(name: str) -> str:
    """The letters and digits of a name, without accents or an English article. ++ is a word."""
    return re.sub(r"[\W_]", "", _bare(name.replace("++", " plus plus")))


def _gist(name: str) -> tuple[str, ...]:
    """The stems of the telling words, sorted: Czech and Polish inflect and reorder them."""
    stems = re.findall(r"[^\W_]+", _ENDING.sub("", _GENERIC.sub(" ", _bare(name))))
    return tuple(sorted(stems)) or (spelling(name),)


def _is_one_slip(a: str, b: str) -> bool:
    """One letter added, lost or changed, or two neighbours swapped."""
    i = next((i for i, (x, y) in enumerate(zip(a, b, strict=False)) if x != y), None)
    if i is None:
        return abs(len(a) - len(b)) == 1
    a, b = a[i:], b[i:]
    return a[1:] in (b, b[1:]) or a == b[1:] or a == b[1::-1] + b[2:]
