"""The entropy and the Gini index of one distribution."""

import math
from collections.abc import Sequence
from fractions import Fraction
from typing import TYPE_CHECKING

from dmtutor.answers.number import NON_NEGATIVE, PROBABILITY, Real
from dmtutor.core import params
from dmtutor.core.errors import InputError
from dmtutor.core.formula import log, total, var
from dmtutor.core.method import Draw, Method, Result
from dmtutor.core.numbers import Number, Vector, short
from dmtutor.core.steps import Mistake, Quantity
from dmtutor.core.text import Text
from dmtutor.core.work import Work
from dmtutor.methods.common import impurity as _impurity
from dmtutor.methods.common.impurity import BASE_10, NATS, NO_ONE_MINUS, SIGN_LOST

if TYPE_CHECKING:
    from random import Random

_ROUNDED_SUM = Fraction(2, 100)
_SETTINGS = (
    (
        "A node of a decision tree holds {parts}.",
        ("rows of class 1", "rows of class 2", "rows of class 3", "rows of class 4"),
    ),
    ("A mailbox holds {parts}.", ("work mails", "spam mails", "private mails", "newsletters")),
    (
        "A help desk's tickets for one day were {parts}.",
        ("complaints", "orders", "returns", "enquiries"),
    ),
    ("A bird count found {parts}.", ("tits", "sparrows", "finches", "robins")),
    ("A car park holds {parts}.", ("petrol cars", "diesel cars", "hybrids", "electric cars")),
)

ENTROPY = Quantity(
    "H",
    "What is the entropy, in bits?",
    "Turn the counts into shares. Each adds −p·log₂ p, and a share of 0 adds nothing.",
    NON_NEGATIVE,
)
GINI = Quantity(
    "G",
    "What is the Gini index?",
    "It is the chance that two cases, drawn with replacement, are of different classes.",
    PROBABILITY,
)

LOGS_ALONE = Mistake(
    "logs-unweighted",
    "adding the logarithms without their weights",
    "Multiply each logarithm by its own share.",
)
SWAPPED = Mistake(
    "other-measure",
    "taking the entropy and the Gini index for each other",
    "The entropy has logarithms, and the Gini index has squares.",
    takes={"entropy": "gini", "gini": "entropy"},
)


def entropy(work: Work, counts: Sequence[Vector]) -> Result:
    amounts = [amount for group in counts for amount in group]
    with work.section("Shares"):
        _say_shares(work, amounts)
    with work.section("Entropy"):
        slips = _impurity.slips(_impurity.entropy, amounts)
        slips[LOGS_ALONE] = lambda: -total(log(p) for p in _impurity.shares(amounts))
        possible = Real(0, math.ceil(1000 * math.log2(max(2, len(amounts)))) / 1000)
        h = work.step("entropy", ENTROPY, _impurity.entropy(amounts), kind=possible, instead=slips)
        work.convention(
            "logarithms to base 2, so the unit is the bit, and 0·log₂ 0 = 0. With natural "
            "logarithms, which SciPy uses unless told otherwise, it is {nats}.",
            nats=_impurity.entropy(amounts, "ln").value(),
        )
    with work.section("Gini index"):
        slips = _impurity.slips(_impurity.gini, amounts)
        g = work.step("gini", GINI, _impurity.gini(amounts), instead=slips)
        work.conclude("The entropy is {h:bit|bits} and the Gini index is {g:both}.", h=h, g=g)
        if (k := len(amounts)) > 1:
            work.say(
                "Both are 0 when one class has all the cases. For {k} classes they are largest "
                "at equal shares: {h:bit|bits} and {g:short}.",
                k=k,
                h=log(k).value(),
                g=Fraction(k - 1, k),
            )
    return {"entropy": h, "gini": g}


def _say_shares(work: Work, amounts: list[Number]) -> None:
    n = sum(amounts)
    if min(amounts) < 0:
        raise InputError(f"A count or probability cannot be negative, as {short(min(amounts))} is.")
    if n == 0:
        raise InputError("Everything is 0. At least one class must have cases.")
    if any(amount != int(amount) for amount in amounts) and n != 1:
        if max(amounts) < 1 and not -_ROUNDED_SUM <= n - 1 <= _ROUNDED_SUM:
            raise InputError(
                f"These probabilities add up to {short(n)}. Give all of them, so that they add "
                "up to 1, or give counts."
            )
        work.say("These add up to {n}, so each is divided by that.", n=n)
    if n == 1:
        work.say("The shares p_i are {shares:short}.", shares=amounts)
        return
    rows = [[i, amount, var("n_i", amount) / n] for i, amount in enumerate(amounts, 1)]
    work.table(["class", Text("n_i"), Text("p_i = n_i/n")], rows, footer=["total", n, ""])


def draw(rng: "Random", level: int) -> Draw | None:
    counts = [rng.randint(2, 5 + 4 * level) for _ in range(level + 1)]
    if len(set(counts)) == 1:
        return None
    story, names = rng.choice(_SETTINGS)
    parts = [f"{count} {name}" for count, name in zip(counts, names, strict=False)]
    return Draw(Text(story, parts=parts), {"counts": params.typed(counts)})


METHOD = Method(
    "entropy",
    "Entropy and the Gini index",
    entropy,
    (params.argument("counts", params.vector, "Counts or probabilities, one per class.", True),),
    example="9 5",
    final=("entropy", "gini"),
    trail=(),
    mistakes=(SIGN_LOST, LOGS_ALONE, NO_ONE_MINUS, SWAPPED, NATS, BASE_10),
    draws={"counts": draw},
)
