"""The entropy and the Gini index of one distribution."""

import math
from collections.abc import Sequence
from fractions import Fraction

from dmtutor.answers.number import NON_NEGATIVE, PROBABILITY, Real
from dmtutor.core import params
from dmtutor.core.catalogue import Catalogue
from dmtutor.core.errors import InputError
from dmtutor.core.formula import log, total, var
from dmtutor.core.method import Method, Result
from dmtutor.core.numbers import Number, Vector
from dmtutor.core.text import Text
from dmtutor.core.work import Work
from dmtutor.methods.common.impurity import (
    BASE_10,
    NATS,
    NO_ONE_MINUS,
    SIGN_LOST,
    entropy,
    gini,
    shares,
    slips,
)

words = Catalogue(__file__)

_ROUNDED_SUM = Fraction(2, 100)
"""Probabilities that were rounded may miss 1 by so much."""


def impurities(work: Work, counts: Sequence[Vector]) -> Result:
    """With the shares p_i = n_i/n, the entropy is −Σ p_i·log₂ p_i and the Gini index 1 − Σ p_i²."""
    amounts = [amount for group in counts for amount in group]
    k = len(amounts)
    with work.section(words.section("shares")):
        _check(amounts)
        _show_shares(work, amounts)

    with work.section(words.section("entropy")):
        wrong = slips(entropy, amounts)
        wrong[LOGS_ALONE] = lambda: -total(log(p) for p in shares(amounts))
        possible = Real(0, math.ceil(1000 * math.log2(max(2, k))) / 1000)
        h = work.step("entropy", ENTROPY, entropy(amounts), kind=possible, instead=wrong)
        work.convention(words("bits", nats=entropy(amounts, "ln").value()))

    with work.section(words.section("gini-index")):
        g = work.step("gini", GINI, gini(amounts), instead=slips(gini, amounts))
        work.conclude(words("conclusions.impurities", h=h, g=g))
        if k > 1:
            work.say(words("extremes", k=k, h=log(k).value(), g=Fraction(k - 1, k)))
    return {"entropy": h, "gini": g}


def _check(amounts: list[Number]) -> None:
    n = sum(amounts)
    if min(amounts) < 0:
        raise InputError(words("errors.negative", x=min(amounts)))
    if n == 0:
        raise InputError(words("errors.all-zero"))
    if max(amounts) < 1 and not -_ROUNDED_SUM <= n - 1 <= _ROUNDED_SUM:
        raise InputError(words("errors.not-one", n=n))


def _show_shares(work: Work, amounts: list[Number]) -> None:
    if (n := sum(amounts)) == 1:
        work.say(words("shares", shares=amounts))
        return
    if any(amount != int(amount) for amount in amounts):
        work.say(words("divided", n=n))
    rows = [[i, amount, var("n_i", amount) / n] for i, amount in enumerate(amounts, 1)]
    headers = [words("columns.class"), Text("$n_i$"), Text("$p_i = n_i/n$")]
    work.table(headers, rows, footer=[words("columns.total"), n, ""])


ENTROPY = words.quantity("entropy", NON_NEGATIVE)
GINI = words.quantity("gini", PROBABILITY)

LOGS_ALONE = words.mistake("logs-unweighted")
SWAPPED = words.mistake("other-measure", takes={"entropy": "gini", "gini": "entropy"})

METHOD = Method(
    "entropy",
    words("title"),
    impurities,
    (params.argument("counts", params.vector, words("options.counts"), True),),
    example="9 5",
    final=("entropy", "gini"),
    trail=(),
    mistakes=(SIGN_LOST, LOGS_ALONE, NO_ONE_MINUS, SWAPPED, NATS, BASE_10),
)
