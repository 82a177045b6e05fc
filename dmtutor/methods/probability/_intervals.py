# mypy: ignore-errors
# OLD
"""What confidence intervals share: the level, the critical value, and estimate ± margin."""

from collections.abc import Callable, Mapping
from fractions import Fraction
from typing import TYPE_CHECKING, Any, NamedTuple

from dmtutor.answers.number import NON_NEGATIVE, REAL, Real
from dmtutor.answers.yes_no import YesNo
from dmtutor.core import params
from dmtutor.core.compare import close
from dmtutor.core.errors import InputError
from dmtutor.core.formula import Expr, var
from dmtutor.core.numbers import Number, rounded
from dmtutor.core.steps import Mistake, Quantity
from dmtutor.core.text import Text
from dmtutor.core.work import Work
from dmtutor.kernels.distributions import normal_critical
from dmtutor.methods.probability._tables import critical_values

if TYPE_CHECKING:
    from random import Random

SHARE = Real(high=1)
"""An end of an interval for a rate. The formula may put it below 0."""
LEVELS = tuple(Fraction(percent, 100) for percent in (80, 90, 95, 98, 99))

CRITICAL = Quantity(
    "",
    "What is the critical value {letter} for a two-sided {level:%} interval?",
    "The interval leaves out two equal tails.",
    NON_NEGATIVE,
    rule="Look up the {letter} that has (1 − level)/2 of the distribution above it.",
    working="Look up an upper tail of {tail} in {table}.",
)
MARGIN = Quantity(
    "margin",
    "What is the margin, which is half the width of the {level:%} interval?",
    "The interval reaches a critical number of standard deviations to each side.",
    NON_NEGATIVE,
)
LOW = Quantity(
    "low",
    "What is the lower end of the two-sided {level:%} interval for {what}?",
    "Go down from the estimate by a critical number of its standard deviations.",
    rule="low = {rule}",
)
HIGH = Quantity(
    "high",
    "What is the upper end of the two-sided {level:%} interval for {what}?",
    "Go up from the estimate by a critical number of its standard deviations.",
    rule="high = {rule}",
)
SIGNIFICANT = Quantity(
    "",
    "Is the difference significant at the {level:%} level, two-sided?",
    "Could the true difference be nothing at all?",
    YesNo(
        yes=("significant", "reject", "význam", "zamít", "istotn", "odrzuc"),
        no=("insignificant",),
    ),
    rule="It is significant when the interval for the difference does not contain 0.",
    working="The interval runs from {low} to {high}.",
)

ONE_SIDED = Mistake(
    "one-sided",
    "taking the one-sided critical value",
    "A two-sided interval shares what it leaves out between both tails.",
    convention=True,
)
NO_CRITICAL = Mistake(
    "no-critical-value",
    "going one standard deviation to each side",
    "Multiply it by the critical value for the level.",
)
NO_ROOT = Mistake(
    "no-root", "leaving out the square root", "That is a variance. Take its square root."
)
REVERSED = Mistake(
    "decision-reversed",
    "reading the interval the wrong way round",
    "An interval that contains 0 leaves it open whether there is any difference.",
)


def _level(text: str) -> Number:
    level = params.level(text)
    if not 1e-6 <= level <= 1 - 1e-12:
        raise InputError(f"{text} is too close to {round(level)}. Give a level such as 0.95.")
    return level


LEVEL = params.option("level", _level, "The confidence level.", "0.95")


class Critical(NamedTuple):
    level: Number
    value: Expr
    others: list[Number]
    """The values that are just as right, unless the working has left them."""


class Interval(NamedTuple):
    low: Number
    high: Number
    margins: list[Number]
    """What the other right critical values give."""


def critical(
    work: Work,
    level: Number,
    letter: str = "z",
    quantile: Callable[[Number], float] = normal_critical,
    table: Text | str = "the standard normal distribution",
    instead: Mapping[Mistake, Callable[[], float]] | None = None,
) -> Critical:
    tail = (1 - level) / Fraction(2)
    slips = dict(instead or {})
    if level > 0.5:
        slips[ONE_SIDED] = lambda: quantile(2 * tail)
    # A wrong critical value is read from a table too.
    made = [slip() for mistake, slip in slips.items() if work.makes(mistake)]
    exact, *tabled = critical_values(made[0] if made else quantile(tail))
    fields: dict[str, Any] = {"level": level, "letter": letter, "tail": tail, "table": table}
    value = work.step("critical", CRITICAL, exact, ties=tabled, **fields)
    work.say(
        "An interval at the {level:%} level leaves {tail:%} in each tail of {table}, so "
        "{letter} = {value}.",
        value=value,
        **fields,
    )
    if level < 0.5:
        work.conclude(
            "The level is a confidence level. For α = {a}, give {b}.", a=level, b=1 - level
        )
    right = work.decide(value in (exact, *tabled))
    return Critical(level, var(letter, value), [exact, *tabled] if right else [])


def interval(
    work: Work,
    centre: Expr,
    sd: Expr,
    critical: Critical,
    what: str,
    kind: Real = REAL,
    rate: bool = False,
) -> Interval:
    """The ends for a `rate` are also right when cut off at 0 and 1."""
    margins = [value * sd.value() for value in critical.others]
    fields: dict[str, Any] = {"level": critical.level, "what": what}
    product = critical.value * sd
    margin = work.step("margin", MARGIN, product, ties=margins, instead={NO_CRITICAL: sd}, **fields)
    if not work.decide(any(close(margin, each) for each in margins)):
        margins = []

    def end(key: str, quantity: Quantity, sign: int) -> Number:
        def beside(distance: Expr) -> Expr:
            return centre + distance if sign > 0 else centre - distance

        formula = beside(var("margin", margin))
        ties = [centre.value() + sign * each for each in margins]
        if rate:
            ties += [bound for bound in [max(0, sign)] if sign * (formula.value() - bound) > 0]
        value: Number = work.step(
            key, quantity, formula, kind=kind, ties=ties, rule=beside(product), **fields
        )
        return value

    return Interval(end("low", LOW, -1), end("high", HIGH, 1), margins)


def significant(work: Work, level: Number, difference: Number, found: Interval) -> bool:
    excludes = found.low > 0 or found.high < 0
    by_table = {not -margin <= difference <= margin for margin in found.margins}
    outcome: bool = work.step(
        "significant",
        SIGNIFICANT,
        excludes,
        ties=list(by_table - {excludes}),
        instead={REVERSED: not excludes},
        level=level,
        low=found.low,
        high=found.high,
    )
    return outcome


def drawn_level(rng: "Random", level: int) -> Fraction:
    return Fraction(95, 100) if level == 1 else rng.choice(LEVELS[1:])


def z_table() -> Text:
    """The one-sided value of most levels is in it too."""
    values = [rounded(normal_critical((1 - level) / 2), 2) for level in LEVELS]
    template = "For two-sided intervals at {levels:%}, a table gives z = {values}."
    return Text(template, levels=list(LEVELS), values=values)
