"""A two-sided confidence interval: estimate ± critical value · standard deviation."""

from collections.abc import Callable, Mapping
from fractions import Fraction
from typing import Any, NamedTuple

from dmtutor.answers.number import NON_NEGATIVE, REAL, Real
from dmtutor.answers.yes_no import YesNo
from dmtutor.core import params
from dmtutor.core.catalogue import Catalogue
from dmtutor.core.compare import close
from dmtutor.core.errors import InputError
from dmtutor.core.formula import Expr, var
from dmtutor.core.numbers import Number
from dmtutor.core.steps import Mistake
from dmtutor.core.text import Text
from dmtutor.core.work import Work
from dmtutor.kernels.distributions import normal_critical
from dmtutor.methods.common import printed_tables

words = Catalogue(__file__)

_LOWEST_LEVEL, _HIGHEST_LEVEL = 1e-6, 1 - 1e-12

Quantile = Callable[[Number], float]
"""From an upper tail to the value at which it begins."""


class Distribution(NamedTuple):
    letter: str
    name: Text
    quantile: Quantile


STANDARD_NORMAL = Distribution("z", words("standard-normal"), normal_critical)


class Critical(NamedTuple):
    level: Number
    letter: str
    value: Number
    tabled: list[Number]
    """The values that are just as right, unless the working has left them."""


class Interval(NamedTuple):
    level: Number
    low: Number
    high: Number
    tabled_margins: list[Number]


def critical_value(
    work: Work,
    level: Number,
    distribution: Distribution,
    instead: Mapping[Mistake, Quantile] | None = None,
) -> Critical:
    """The value that leaves (1 − level)/2 of the distribution above it."""
    letter, name, quantile = distribution
    tail = (1 - level) / Fraction(2)
    slips = dict(instead or {})
    if level > 0.5:
        slips[ONE_SIDED] = lambda tail: quantile(2 * tail)
    # A wrong critical value is read from a table too.
    look_up, *_ = *(slip for mistake, slip in slips.items() if work.makes(mistake)), quantile
    right = printed_tables.critical_values(look_up(tail))

    fields: dict[str, Any] = {"level": level, "letter": letter, "tail": tail, "table": name}
    value = work.step("critical", CRITICAL, right[0], ties=right[1:], **fields)
    work.say(words("two-tails", value=value, **fields))
    if level < 0.5:
        work.conclude(words("conclusions.level-is-not-alpha", a=level, b=1 - level))
    return Critical(level, letter, value, right if work.decide(value in right) else [])


def around(
    work: Work,
    estimate: Expr,
    critical: Critical,
    sd: Expr,
    of: Text,
    kind: Real = REAL,
    is_rate: bool = False,
) -> Interval:
    """estimate ± critical · sd. The ends for a rate are also right when cut off at 0 and 1."""
    fields: dict[str, Any] = {"level": critical.level, "what": of}
    product = var(critical.letter, critical.value) * sd
    tabled = [value * sd.value() for value in critical.tabled]
    found = work.step("margin", MARGIN, product, ties=tabled, instead={NO_CRITICAL: sd}, **fields)
    if not work.decide(any(close(found, each) for each in tabled)):
        tabled = []

    margin = var(str(MARGIN.symbol), found)
    lower, upper = estimate - margin, estimate + margin
    lows = [estimate.value() - each for each in tabled]
    highs = [estimate.value() + each for each in tabled]
    if is_rate and lower.value() < 0:
        lows.append(0)
    if is_rate and upper.value() > 1:
        highs.append(1)
    low = work.step("low", LOW, lower, kind=kind, ties=lows, rule=estimate - product, **fields)
    high = work.step("high", HIGH, upper, kind=kind, ties=highs, rule=estimate + product, **fields)
    return Interval(critical.level, low, high, tabled)


def excludes_zero(work: Work, interval: Interval, difference: Number) -> bool:
    """Whether the difference, around which the interval lies, is significant."""
    level, low, high, tabled_margins = interval
    excludes = low > 0 or high < 0
    by_table = {not -margin <= difference <= margin for margin in tabled_margins}
    return work.step(
        "significant",
        SIGNIFICANT,
        excludes,
        ties=list(by_table - {excludes}),
        instead={REVERSED: not excludes},
        level=level,
        low=low,
        high=high,
    )


def _level(text: str) -> Number:
    level = params.level(text)
    if not _LOWEST_LEVEL <= level <= _HIGHEST_LEVEL:
        raise InputError(words("errors.extreme-level", text=text, bound=round(level)))
    return level


LEVEL = params.option("level", _level, words("options.level"), "0.95")

RATE_END = Real(high=1)
"""An end of an interval for a rate. The formula may put it below 0."""
DECISION = YesNo(
    yes=("significant", "reject", "význam", "zamít", "istotn", "odrzuc"),
    no=("insignificant", "accept", "retain", "přij", "przyj"),
)

CRITICAL = words.quantity("critical", NON_NEGATIVE)
MARGIN = words.quantity("margin", NON_NEGATIVE)
LOW = words.quantity("low", REAL)
HIGH = words.quantity("high", REAL)
SIGNIFICANT = words.quantity("significant", DECISION)

ONE_SIDED = words.mistake("one-sided", convention=True)
NO_CRITICAL = words.mistake("no-critical-value")
NO_ROOT = words.mistake("no-root")
REVERSED = words.mistake("decision-reversed")
