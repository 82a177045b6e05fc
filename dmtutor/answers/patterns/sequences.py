"""Sequences of itemsets: ⟨a {b c}⟩ ⟨a d⟩, or a (b c); a d."""

import re
from collections import Counter
from collections.abc import Container, Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import groupby
from typing import Any, NamedTuple

from dmtutor.answers.named import Named
from dmtutor.answers.patterns.tokens import CLOSING, OPENING, Token, tokens
from dmtutor.core.catalogue import Catalogue
from dmtutor.core.errors import InputError
from dmtutor.core.names import fold
from dmtutor.core.readings import Reading
from dmtutor.core.sequences import ItemSequence
from dmtutor.core.steps import Step
from dmtutor.core.text import Text

words = Catalogue(__file__)

_DEEPEST = 6
_ARROW = r" ?(?:-+>|→) ?"


class Piece(NamedTuple):
    """A word with its names, a separator, or a bracket with the pieces inside it."""

    sign: str
    names: Sequence[str] = ()
    inside: Sequence["Piece"] = ()

    @property
    def items(self) -> list[str]:
        return [*self.names, *(name for piece in self.inside for name in piece.items)]

    @property
    def is_element(self) -> bool:
        return self.sign in OPENING and all(piece.sign in ("", ",") for piece in self.inside)


class SequenceList(Named[list[ItemSequence]]):
    """In any order. `length` is the number of items in each, if the question says so."""

    has_scores = True

    def __init__(self, names: Iterable[str], length: int | None = None) -> None:
        super().__init__(names)
        self.length = length

    def form(self, step: Step) -> Text:
        return words("forms.sequences")

    def _read_bare(self, text: str, step: Step) -> Reading:
        pieces = _nested(tokens(_from_arrows(text, self.names, self.length), self._spellings()))
        value = list(dict.fromkeys(filter(None, self._listed(pieces))))
        if set(value) != set(step.value) and set(step.value) in self._other_readings(pieces):
            raise InputError(words("errors.unclear-brackets"))
        return Reading(value, " ".join(map(str, value)) or "∅")

    def _other_readings(self, pieces: Sequence[Piece]) -> Iterator[set[ItemSequence]]:
        """Any bracket may hold a whole sequence, and any separator may end one."""
        angled = [x._replace(sign="<") if x.sign in OPENING else x for x in pieces]
        by_commas = [x._replace(sign=",") if x.sign == ";" else x for x in pieces]
        for each in (_framed(pieces, "(["), angled, by_commas):
            with suppress(InputError):
                yield set(self._listed(each))

    def _spellings(self) -> dict[str, str]:
        """An item may be shortened to a first letter that no other item has."""
        initials = Counter(fold(name)[:1] for name in self.names)
        unique = {fold(name)[:1]: name for name in self.names if initials[fold(name)[:1]] == 1}
        return {x: name for x, name in unique.items() if x.isalpha()} | {x: x for x in self.names}

    def _listed(self, pieces: Sequence[Piece]) -> Iterator[ItemSequence]:
        # Beside (a (b c)), the brackets of (a b) hold a sequence too.
        pieces = _framed(pieces, {piece.sign for piece in pieces if not piece.is_element})
        separator = ";" if any(piece.sign == ";" for piece in pieces) else ","
        runs = groupby(pieces, lambda piece: piece.sign == separator)
        parts = [list(part) for is_separator, part in runs if not is_separator]
        bare = [piece.names for piece in pieces if not piece.sign]
        if len(parts) == 1 < len(bare) < sum(map(len, bare)) and not self.length:  # a b ab
            raise InputError(words("errors.sequences-run-together"))
        for part in parts:
            yield from self._one_or_more(part)

    def _one_or_more(self, pieces: Sequence[Piece]) -> Iterator[ItemSequence]:
        parts = [piece for piece in pieces if piece.sign != ","]
        are_enclosed = all(piece.sign for piece in parts)
        if are_enclosed and not all(piece.is_element and piece.sign != "<" for piece in parts):
            for piece in parts:
                yield from self._enclosed(piece)
        elif self.length and all(len(piece.items) == self.length for piece in parts):
            yield from (self._sequence([piece]) for piece in parts)
        elif (
            len(parts) == 1 and self.length and len(parts[0].items) > self.length and parts[0].sign
        ):
            yield from self._listed(parts[0].inside)
        elif self.length and sum(len(piece.items) for piece in parts) >= 2 * self.length > 2:
            raise InputError(words("errors.sequences-run-together"))
        else:
            yield self._sequence(parts)

    def _enclosed(self, piece: Piece) -> Iterator[ItemSequence]:
        """What one pair of brackets holds: a sequence, or a list of them."""
        signs = {each.sign for each in piece.inside}
        is_flat = all(each.is_element for each in piece.inside if each.sign in OPENING)
        if piece.is_element and piece.sign != "<":
            yield self._sequence([piece])
        elif is_flat and ";" not in signs and (piece.sign == "<" or not signs & {"<", ","}):
            yield self._sequence(piece.inside)
        else:
            yield from self._listed(piece.inside)

    def _sequence(self, pieces: Iterable[Piece]) -> ItemSequence:
        elements: list[tuple[str, ...]] = []
        for piece in pieces:
            if piece.sign in OPENING and not piece.is_element:
                raise InputError(words("errors.sequences-run-together"))
            elements += [(name,) for name in piece.names]
            if held := piece.sign and piece.items:
                elements.append(tuple(sorted(set(held), key=self.names.index)))
        return ItemSequence(elements)

    def agrees(self, reading: Reading, value: Any, step: Step) -> bool:
        return set(reading.value) == set(value)

    def write(self, value: Any, step: Step) -> str:
        return " ".join(f"<{each.bare}>" for each in value) or "{}"

    def spoiled(self, step: Step) -> Iterable[str]:
        other = ItemSequence([self.names[:1]] * (self.length or 1))
        yield self.write(step.value[1:] if step.value else [other], step)

    def critique(self, reading: Reading, step: Step) -> str:
        right, remarks = set(step.value), []
        if stray := [each for each in reading.value if each not in right]:
            remarks.append(words("stray-sequences", stray=stray, n=len(stray)))
        if missing := right.difference(reading.value):
            remarks.append(words("missing.sequences", n=len(missing)))
        return " ".join(map(str, remarks))

    def admits(self, answer: Any) -> bool:
        return self.length is None or all(each.length == self.length for each in answer)


def _from_arrows(text: str, names: Iterable[str], length: int | None) -> str:
    """Arrows separate elements, as in AB → C. A comma joins items if it cannot end a sequence."""

    def bracketed(chain: re.Match[str]) -> str:
        elements = re.split(_ARROW, chain[0])
        return f"<{' '.join(f'{{{each}}}' for each in elements)}>"

    is_plain = not re.search(r"[<⟨{(\[]", text) and all(map(str.isalnum, names))
    if not is_plain or not re.search(_ARROW, text):
        return text
    element = r"\w+(?:,\w+)*" if ", " in text and length != 2 else r"\w+"
    if ";" in text or len(re.findall(r"\w+", text)) == length:
        element = r"\w+(?:, ?\w+)*"
    chain = rf"(?<![:=\w])(?<![:=] )(?!and\b){element}(?:{_ARROW}{element})*"
    return re.sub(chain, bracketed, text)


def _framed(pieces: Sequence[Piece], signs: Container[str]) -> list[Piece]:
    """With these brackets taken to hold a whole sequence, as angle brackets do."""
    return [x._replace(sign="<") if x.is_element and x.sign in signs else x for x in pieces]


def _nested(typed: Iterable[Token]) -> list[Piece]:
    """A count after a sequence is left out."""
    levels: list[list[Piece]] = [[]]
    for token in typed:
        if token.times is not None and (not levels[-1] or levels[-1][-1].sign in (",", ";")):
            raise InputError(words("errors.unknown-item", typed=str(token.times)))
        if token.sign in OPENING:
            inside: list[Piece] = []
            levels[-1].append(Piece(token.sign, inside=inside))
            levels.append(inside)
        elif token.sign in CLOSING:
            levels.pop()
        elif token.times is None:
            levels[-1].append(Piece(token.sign, token.names))
        if not 0 < len(levels) <= _DEEPEST:
            break
    if len(levels) != 1:
        raise InputError(words("errors.unmatched-brackets"))
    return levels[0]
