# OLD
"""Errors that a user can mend."""

from collections.abc import Iterable

from dmtutor.core.names import fold

_MOST_LISTED = 12


class InputError(Exception):
    """Bad input. The message is one or two sentences: the cause, then the fix."""


def nearest(name: str, known: Iterable[str]) -> str | None:
    """The known name that `name` may be a misspelling of."""
    from difflib import get_close_matches

    names = {fold(each): each for each in known}
    near = get_close_matches(fold(name)[:80], list(names), n=1, cutoff=0.7)
    return names[near[0]] if near else None


def did_you_mean(name: str, known: Iterable[str]) -> str:
    """A sentence with the nearest known name, or else the names themselves."""
    listed = list({fold(each): each for each in known}.values())
    if (near := nearest(name, listed)) is not None:
        return f"Did you mean {near}?"
    more = ", …" if len(listed) > _MOST_LISTED else "."
    return f"Choose from {', '.join(listed[:_MOST_LISTED])}{more}" if listed else "There are none."


def find(name: str, known: Iterable[str], what: str) -> str:
    """The known name that `name` spells, in any letter case and with or without accents."""
    names = list(known)
    for spelling in (str.strip, lambda text: text.strip().casefold(), fold):
        for each in names:
            if spelling(each) == spelling(name):
                return each
    raise InputError(f"There is no {what} “{name}”. {did_you_mean(name, names)}")
