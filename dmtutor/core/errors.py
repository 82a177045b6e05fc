"""Errors that a user can mend."""

from collections.abc import Iterable

from dmtutor.core.catalogue import Catalogue
from dmtutor.core.names import fold
from dmtutor.core.text import Text

words = Catalogue(__file__)

_MOST_LISTED = 12


class InputError(Exception):
    """Bad input. The message is one or two sentences: the cause, then the fix."""


def nearest(name: str, known: Iterable[str]) -> str | None:
    """The known name of which `name` may be a misspelling."""
    from difflib import get_close_matches

    names = {fold(each): each for each in known}
    near = get_close_matches(fold(name)[:80], list(names), n=1, cutoff=0.7)
    return names[near[0]] if near else None


def did_you_mean(name: str, known: Iterable[str]) -> str:
    """A sentence with the nearest known name, or else the names themselves."""
    names = list({fold(each): each for each in known}.values())
    if (meant := nearest(name, names)) is not None:
        return str(words("did-you-mean", name=meant))
    if not names:
        return str(words("nothing-to-choose"))
    id = "choose-from-many" if len(names) > _MOST_LISTED else "choose-from"
    return str(words(id, names=", ".join(names[:_MOST_LISTED])))


def find(name: str, known: Iterable[str], what: Text) -> str:
    """The known name that `name` spells, in any letter case and with or without accents.

    `what` is the noun for such a name, as in "There is no column “x”."
    """
    names = list(known)
    for spelling in (str.strip, lambda text: text.strip().casefold(), fold):
        for each in names:
            if spelling(each) == spelling(name):
                return each
    raise InputError(
        words("errors.unknown-name", what=what, name=name, hint=did_you_mean(name, names))
    )
