"""The entropy and the Gini index of one distribution."""

import re
from collections.abc import Sequence
from fractions import Fraction

from dmtutor.answers.number import NON_NEGATIVE, PROBABILITY
from dmtutor.core import params
from dmtutor.core.catalogue import Catalogue
from dmtutor.core.errors import InputError
from dmtutor.core.formula import log, total, var
from dmtutor.core.method import Method, Result
from dmtutor.core.numbers import Number
from dmtutor.core.text import Text
from dmtutor.core.work import Work
from dmtutor.methods.common.impurity import (
    BASE_10,
    BITS,
    HALF_GINI,
    NATS,
    NO_ONE_MINUS,
    SIGN_LOST,
    entropy,
    gini,
    shares,
    slips,
)
from dmtutor.methods.trees.bases import BASE, possible_entropies, unit

words = Catalogue(__file__)

_ROUNDED_SUM = Fraction(2, 100)
"""Probabilities that were rounded may miss 1 by so much."""


def impurities(work: Work, counts: Sequence[str], base: str) -> Result:
    """With the shares p_i = n_i/n, the entropy is −Σ p_i·log₂ p_i and the Gini index 1 − Σ p_i²."""
    amounts = _amounts(" ".join(counts))
    k = len(amounts)
    with work.section(words.section("shares")):
        _check(amounts)
        _show_shares(work, amounts)

    with work.section(words.section("entropy")):
        wrong = slips(entropy, amounts, base)
        wrong[LOGS_ALONE] = lambda: -total(log(p, base) for p in shares(amounts))
        formula, possible = entropy(amounts, base), possible_entropies(k, base)
        h = work.step("entropy", ENTROPY, formula, kind=possible, instead=wrong, unit=unit(base))
        bits, nats = entropy(amounts).value(), entropy(amounts, "ln").value()
        work.convention(words(f"logarithms.{base}", bits=bits, nats=nats))

    with work.section(words.section("gini-index")):
        g = work.step("gini", GINI, gini(amounts), instead=slips(gini, amounts))
        work.conclude(words("conclusions.impurities", h=_with_unit(h, base), g=g))
        if k > 1:
            most = _with_unit(log(k, base).value(), base)
            work.say(words("extremes", k=k, h=most, g=Fraction(k - 1, k)))
    return {"entropy": h, "gini": g}


def _amounts(text: str) -> list[Number]:
    """Semicolons may separate single numbers, such as 0,25, but not rows of several."""
    text = re.sub(r"(?<![\w.,])[^\W\d]\w* ?[:=] ?", "", text)  # yes: 9, no: 5
    numbers = re.findall(r"\d+", text)
    are_percentages = re.fullmatch(r"\d\d?(/\d\d?)+", text) and sum(map(int, numbers)) == 100
    if are_percentages or re.fullmatch(r"\d+(( ?: ?|-)\d+)+|\[?\d+\+,? ?\d+[-−]\]?", text):
        text = " ".join(numbers)  # 70/30, 9:5 and [9+, 5−]
    rows = re.split(r"[;\n]|[\])]\s*,?\s*[\[(]", text.strip(" ;\n"))
    has_several = (re.search(r"(?<!\b0),\s*\d|\d,?\s+\.?\d", row) for row in rows)
    if len(rows) > 1 and any(has_several):
        raise InputError(words("errors.matrix"))
    return list(params.vector(text))


def _with_unit(h: Number, base: str) -> Text:
    return words(f"amounts.{base}", h=h)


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
    (params.argument("counts", str, words("options.counts"), True), BASE),
    example="9 5",
    final=("entropy", "gini"),
    trail=(),
    mistakes=(SIGN_LOST, LOGS_ALONE, NO_ONE_MINUS, SWAPPED, NATS, BASE_10, BITS, HALF_GINI),
)
