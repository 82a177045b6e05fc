"""A long column of numbers, converted at once.

With `float` on each cell, `solve regression` takes a third longer on 100,000 rows, and 60% longer
on a million.
"""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from dmtutor.core.dataset import Floats

_MOST_DIGITS = 18
"""So many fit a 64-bit integer."""
_POWERS = np.array([float(10**k) for k in range(_MOST_DIGITS + 1)])
_FOREIGN = bytes(byte not in b"0123456789.-\n" for byte in range(256))


def parse_numbers(text: str, otherwise: Callable[[str], float]) -> Floats:
    """A number for each line, or NaN if it is empty. Lines not like -12.5 go to `otherwise`."""
    data = text.encode(errors="replace") + b"\n"
    letters = np.frombuffer(data, np.uint8)
    ends = np.flatnonzero(letters == ord("\n"))
    starts = np.concatenate([[0], ends[:-1] + 1])
    points, minuses = np.flatnonzero(letters == ord(".")), np.flatnonzero(letters == ord("-"))
    pointed = np.searchsorted(ends, points)
    marks = np.bincount(pointed, minlength=len(ends))
    digits = ends - starts - marks - (letters[starts] == ord("-"))
    plain = (marks < 2) & (digits > 0) & (digits <= _MOST_DIGITS)
    foreign = np.flatnonzero(np.frombuffer(data.translate(_FOREIGN), np.bool_))
    inner = minuses[letters[minuses - 1] != ord("\n")]
    plain[np.searchsorted(ends, np.concatenate([foreign, inner]))] = False
    values = np.full(len(ends), np.nan)
    if len(others := np.flatnonzero(~plain & (ends > starts))):
        cells = text.split("\n")
        values[others] = [otherwise(cells[i]) for i in others.tolist()]
        data = letters[np.repeat(plain, ends - starts + 1)].tobytes()
    if plain.any():
        places = np.zeros(len(ends), np.intp)
        places[pointed] = ends[pointed] - points - 1
        wholes = np.fromstring(data.replace(b".", b""), np.int64, sep="\n")
        values[plain] = _quotients(wholes, _POWERS[places[plain]])
    return values


def _quotients(wholes: NDArray[np.int64], powers: Floats) -> Floats:
    """Rounded once, as `float` rounds the decimal. The powers of ten are exact floats."""
    rounded = wholes.astype(np.float64)
    quotients = rounded / powers
    if np.abs(wholes).max() <= 2**53:
        return quotients
    # Longer numbers were rounded twice. Dekker's exact product gives the remainder to add back.
    product = quotients * powers
    (a, b), (c, d) = _halves(quotients), _halves(powers)
    excess = a * c - product + a * d + b * c + b * d
    remainder = rounded - product - excess + (wholes - rounded.astype(np.int64))
    corrected: Floats = quotients + remainder / powers
    return corrected


def _halves(x: Floats) -> tuple[Floats, Floats]:
    """Two parts of 26 bits each, whose products are exact."""
    scaled = x * (2**27 + 1)
    high = scaled - (scaled - x)
    return high, x - high
