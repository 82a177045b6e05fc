"""The minimum support: as it is typed, and as a number of baskets."""

from fractions import Fraction
from math import ceil, floor
from typing import NamedTuple

from dmtutor.answers.number import Real
from dmtutor.core import params
from dmtutor.core.catalogue import Catalogue
from dmtutor.core.errors import InputError
from dmtutor.core.formula import call, var
from dmtutor.core.work import Work

words = Catalogue(__file__)

LEAST_COUNT = words.quantity("least-count", Real(1, whole=True))
ROUNDED_DOWN = words.mistake("threshold-rounded-down")


class Minsup(NamedTuple):
    value: Fraction
    is_share: bool


class Threshold(NamedTuple):
    """The lowest count that reaches the minimum support, and the lowest that exceeds it."""

    least: int
    exceeding: int


def read_minsup(text: str) -> Minsup:
    """1 is a count, but 1.0 and 100% are shares."""
    value = Fraction(params.positive(text))
    is_share = value < 1 or "%" in text or (value == 1 and not text.strip().isdigit())
    if (is_share and value > 1) or (not is_share and value.denominator > 1):
        raise InputError(words("errors.minsup", text=text))
    return Minsup(value, is_share)


def least_count(work: Work, minsup: Minsup, n: int) -> Threshold:
    exact = minsup.value * n if minsup.is_share else minsup.value
    if exact > n:
        raise InputError(words("errors.minsup-too-high", count=exact, n=n))
    with work.section(words.section("the-threshold")):
        if minsup.is_share:
            work.say(words("round-up", share=minsup.value))
            product = var("minsup", minsup.value) * var("n", n)
            ceiling, slip = call("ceil", ceil, product), call("floor", floor, product)
            least = int(
                work.step("least_count", LEAST_COUNT, ceiling, instead={ROUNDED_DOWN: slip})
            )
        else:
            least = int(exact)
        work.say(words("principle", least=least, n=n))
        work.convention(words("equal-passes"))
    return Threshold(max(least, 1), floor(exact) + 1)
