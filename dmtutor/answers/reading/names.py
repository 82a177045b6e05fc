"""The names of a problem, as they are typed. Solvers import this, so it must stay light."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress

from dmtutor.core import names as core_names
from dmtutor.core.catalogue import Catalogue
from dmtutor.core.errors import InputError
from dmtutor.core.language import LANGUAGE
from dmtutor.core.names import fold
from dmtutor.core.text import ItemSet, written

words = Catalogue(__file__)

YES, NO = (*core_names.YES, "y", "jo"), (*core_names.NO, "n")
_BETWEEN_NAMES = r"[\s,;{}()\[\]<>→&+∧∪\"“”„]|->|and\b|\.$"
# What there is none of must be one of these, since “no idea” is not an answer.
_THINGS = (
    "outlier|value|cut|rule|itemset|candidate|point|row"
    "|odlehl|hodnot|rez|pravidl|mnozin|kandidat|bod|rad"
    "|odstajac|wartosc|ciec|regul|zbior|kandyda|punkt|wiersz"
)
_NOTHING = (
    "|∅|ø|nothing|empty|(the )?empty set|nic|prazdna( mnozina)?|(zbior )?pusty"
    rf"|(there (is|are) )?(none|no ({_THINGS})s?)"
    rf"|(neni |nejsou )?(zadn\w+|zaden|brak|nie ma)( ({_THINGS})\w*)*( neni| nejsou)?"
)


def says_nothing(folded: str) -> bool:
    """Whether the text stands for an empty set or list."""
    return folded == fold(written([])) or bool(re.fullmatch(_NOTHING, folded))


def name_meant(text: str, names: Sequence[str]) -> str | None:
    """The one name that the whole text stands for."""
    spellings: list[Callable[[str], object]] = [str.strip, str.casefold, fold, _squeezed, _meaning]
    for spelling in spellings:
        typed = spelling(text.strip())
        if len(found := [name for name in names if spelling(name) == typed]) == 1:
            return found[0]
    # Rows and neurons that are only numbered get a letter on paper: x3, #3.
    numbered = re.fullmatch(r"(?:[a-z]_?|#|no\. ?)(\d+)", fold(text))
    if numbered and numbered[1] in names and all(map(str.isdigit, names)):
        return numbered[1]
    begun = [name for name in names if fold(name).startswith(fold(text))]
    if len(begun) == 1 and len(text.strip()) >= 3 and not text.strip()[-1].isdigit():
        return begun[0]
    return None


def _squeezed(name: str) -> str:
    name = fold(LANGUAGE.pointed(name)).replace("≤", "<=").replace("≥", ">=")
    return re.sub(r"[\s_\"'“”„]|(?<=[^\W\d])-(?=\w)|\.$", "", name)


def _meaning(name: str) -> object:
    """What +1 shares with 1.0, and ano with yes."""
    from dmtutor.core.parsing import calculate

    if re.fullmatch(r"[-+]?[\d.,]+", fold(name)):
        with suppress(InputError):
            return calculate(name)
    return "yes" if fold(name) in YES else "no" if fold(name) in NO else fold(name)


def read_set(text: str, names: Sequence[str]) -> ItemSet:
    bare = fold(text).strip("{}() ")
    if says_nothing(bare) and bare not in map(fold, names):
        return ItemSet()
    held = set(names_in(text, names))
    return ItemSet(name for name in names if name in held)


def names_in(text: str, names: Sequence[str]) -> list[str]:
    """The names that the text spells, in order. They may hold spaces, or be run together."""
    typed, spellings = _tight(text), _spellings(names)
    text = fold(typed)
    lengths = sorted({len(spelling) for spelling in spellings}, reverse=True)
    between = re.compile(_BETWEEN_NAMES)
    # From the right: what the text spells from each position on, trying long names first.
    spelled: dict[int, list[str]] = {len(text): []}
    for i in reversed(range(len(text))):
        for j in (i + length for length in lengths):
            if j in spelled and text[i:j] in spellings:
                spelled[i] = [spellings[text[i:j]], *spelled[j]]
                break
        else:
            if (filler := between.match(text, i)) and filler.end() in spelled:
                spelled[i] = spelled[filler.end()]
    if 0 not in spelled:
        raise InputError(words("errors.unknown-name", typed=_stray(typed, text[: min(spelled)])))
    return spelled[0]


def _tight(text: str) -> str:
    """outlook = sunny is outlook=sunny."""
    return re.sub(r"\s*([<>]?=|[≤≥])\s*", r"\1", text)


def _spellings(names: Sequence[str]) -> dict[str, str]:
    spellings = {_tight(fold(name)): name for name in reversed(names) if fold(name)}
    numbered = [re.fullmatch(r"(\D+?)_?(\d+)", spelling) for spelling in spellings]
    if all(numbered) and len({each[1] for each in numbered if each}) == 1:
        for each, name in zip(numbered, list(spellings.values()), strict=True):
            assert each
            spellings |= {each[2]: name, f"{each[1]}_{each[2]}": name}
    return spellings


def _stray(typed: str, unread: str) -> str:
    """The word, as typed, in which the unread beginning of the text ends."""
    word = re.compile(r"[^\s,;{}()]+")
    found: list[str] = word.findall(typed)[: len(word.findall(unread))]
    return (found[-1] if found else typed)[:30]
