"""The random draws of one generation: given by the user, or else drawn from a seed."""

import re
from fractions import Fraction
from random import Random
from typing import NamedTuple

from dmtutor.core import params
from dmtutor.core.catalogue import Catalogue
from dmtutor.core.errors import InputError
from dmtutor.core.numbers import Number, Vector
from dmtutor.core.text import Text

words = Catalogue(__file__)

Flips = tuple[tuple[int, int], ...]
"""The child and the bit, both from 1."""
_USUAL_PM = Fraction(1, 20)
_MOST_FLIPS = 200_000


class Draws(NamedTuple):
    spins: Vector
    cuts: tuple[int, ...]
    """For each pair, the bit after which it is cut, or 0 if it is not crossed."""
    flips: Flips
    not_given: list[Text]


def draws_for(
    n: int,
    length: int,
    given: tuple[Vector | None, tuple[int, ...] | None, Flips | None],
    pc: Number,
    pm: Number | None,
    seed: int,
) -> Draws:
    """For n children. Whoever gives their own draws gets no mutation that they did not ask for."""
    spins, cuts, flips = given
    rng, not_given = Random(seed), []
    if pm is None:
        pm = _USUAL_PM if given == (None, None, None) else 0
    if spins is None:
        scale = 100 if n <= 10 else 10 ** (len(str(n)) + 2)
        spins = tuple(Fraction(rng.randrange(scale), scale) for _ in range(n))
        not_given.append(words("draws.spins"))
    if cuts is None:
        crossed = [rng.random() < pc and length > 1 for _ in range(n // 2)]
        cuts = tuple(rng.randrange(1, length) if each else 0 for each in crossed)
        not_given.append(words("draws.cuts", pc=pc))
    if flips is None and pm:
        flips = _random_flips(rng, n, length, float(pm))
        not_given.append(words("draws.flips", pm=pm))
    return _checked(Draws(spins, cuts, flips or (), not_given), n, length)


def _random_flips(rng: Random, n: int, length: int, pm: float) -> Flips:
    if n * length * pm > _MOST_FLIPS:
        raise InputError(words("errors.too-many-flips", most=_MOST_FLIPS))
    bits = range(1, length + 1)
    return tuple((child, bit) for child in range(1, n + 1) for bit in bits if rng.random() < pm)


def _checked(draws: Draws, n: int, length: int) -> Draws:
    if len(draws.spins) != n:
        raise InputError(words("errors.count-of-spins", n=n, given=len(draws.spins)))
    if len(draws.cuts) != n // 2:
        raise InputError(words("errors.count-of-cuts", n=n // 2, given=len(draws.cuts)))
    if max(draws.cuts, default=0) >= length:
        raise InputError(words("errors.cut-outside", length=length, most=length - 1))
    for i, j in draws.flips:
        if not (1 <= i <= n and 1 <= j <= length):
            raise InputError(words("errors.flip-outside", i=i, j=j, n=n, length=length))
    return draws


def read_cuts(text: str) -> tuple[int, ...]:
    return tuple(map(params.whole(0, 10**6), re.findall(r"[^\s,;]+", text)))


def read_flips(text: str) -> Flips:
    entries = [] if text.strip().lower() == "none" else re.findall(r"[^\s,;]+", text)
    pairs = [re.fullmatch(r"([0-9]{1,6}):([0-9]{1,6})", entry) for entry in entries]
    if not all(pairs):
        raise InputError(words("errors.form-of-flips"))
    return tuple(dict.fromkeys((int(pair[1]), int(pair[2])) for pair in pairs if pair))
