"""Finds the number that is meant in a line such as “χ² = 5.05 > 3.84, df = 1, so we reject”."""

import re
from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from dmtutor.answers.reading.clauses import (
    HEDGES,
    QUALIFIER,
    clauses,
    is_doubtful,
    last_bracket,
    split_outside,
    tidy,
    tokens,
    unwrapped,
)
from dmtutor.answers.reading.labels import is_symbol, naming
from dmtutor.answers.reading.names import says_nothing
from dmtutor.answers.reading.numerals import Sought, agreed, forms, is_numeral
from dmtutor.core.catalogue import Catalogue
from dmtutor.core.errors import InputError
from dmtutor.core.names import fold
from dmtutor.core.parsing import calculate
from dmtutor.core.readings import Typed
from dmtutor.core.steps import Step

words = Catalogue(__file__)

_LONGEST = 500
_COMPARISON = "[<>≤≥]+"
_USUAL_LIMITS = re.compile(r"0[.,](?:001|01|05|10?)|5 ?%|1[.,]96|3[.,]841?|5[.,]991?|6[.,]635?")
"""Significance levels and critical values, which some put before the number that they test."""
_CENTRES = {"error", "mean", "difference", "accuracy"}


class Statement(NamedTuple):
    """One quantity: p = 17/35 = 0.486 has a label and two numerals."""

    label: str
    numerals: list[str]
    against: bool = False
    """An earlier number is compared with this one."""
    compared: bool = False
    """This one is compared with a later number."""


def number_in(text: str, sought: Sought) -> Typed:
    if len(text) > _LONGEST:
        raise InputError(words("errors.too-long", n=_LONGEST))
    text = re.sub(r"(\d+)[.,]\((\d+)\)", _periodic, tidy(text))
    if sought.whole and text and says_nothing(fold(text)):  # How many? None.
        text = "0"
    if re.fullmatch(r"\[\d+,\d+\]|(?:[^<>]*=)?<[^<>]+[,; ][^<>]+>", text):
        raise InputError(words("errors.list-for-number"))
    if is_numeral(text) or text in ("e", "E"):
        return agreed(forms(text, sought), sought.whole)
    found = list(_statements(_without_margin(text, sought), sought))
    numerals = [numeral for each in _meant(found, text, sought) for numeral in each.numerals]
    return agreed([form for each in numerals for form in forms(each, sought)], sought.whole)


def _periodic(number: re.Match[str]) -> str:
    """Polish 0,(3) is 1/3."""
    return f"({int(number[1]) + Fraction(int(number[2]), 10 ** len(number[2]) - 1)})"


def _without_margin(text: str, sought: Sought) -> str:
    """± stands before a margin, or between an estimate and its margin."""
    if "±" not in text or not sought.step:
        return text
    key, low = set(tokens(sought.step.name)), getattr(sought.step.kind, "low", None)
    if "margin" in key:
        return re.sub(r"(?:-?[\d.,/]+ ?%? ?)?±", "", text)
    if key & _CENTRES:
        text = re.sub(r"(?<=[\d%]) ?± ?[\d.,]*\d ?%?", "", text)
    if "critical" in key or (low is not None and low >= 0):
        text = re.sub(r"(^|[=:] ?)±", r"\1", text)
    return text


def _statements(text: str, sought: Sought) -> Iterator[Statement]:
    factors = tokens(str(sought.step.formula)) if sought.step and sought.step.formula else ()
    for clause in clauses(text, factors):
        if bound := re.fullmatch(r"([^\d=<>≤≥]*)[≤≥]([^=<>≤≥]+)", clause):  # k ≤ 57
            clause = f"{bound[1]}={bound[2]}"
        parts = split_outside(_COMPARISON, clause)
        for i, part in enumerate(parts):
            head, aside = _aside(part)
            statement = _chain(head, sought)
            yield statement._replace(against=i > 0 or len(parts) > 2, compared=bool(parts[i + 1 :]))
            if aside:
                yield from _statements(aside, sought)


def _aside(text: str) -> tuple[str, str]:
    """Splits off the brackets of “5.05 (df = 1)”, but not those of a product or a function."""
    head, aside = last_bracket(text)
    after_number = _is_number(split_outside("[=:]", head)[-1])
    return (
        (head, aside)
        if after_number and not _is_number(split_outside("=", text)[-1])
        else (text, "")
    )


def _is_number(text: str) -> bool:
    return is_numeral(text) or all(map(is_numeral, last_bracket(text)))


def _sides(text: str, sought: Sought) -> list[str]:
    """A colon does for the first =, and so does a space after the step's own name."""
    first, *rest = list(filter(None, split_outside("=", text))) or [""]
    if _is_number(first):
        return [first, *rest]
    label, *number = split_outside(":", first)
    spaced = re.fullmatch(rf"(?!{QUALIFIER})(\D+) (.+)", first)
    if not number and spaced and _is_number(spaced[2]) and naming([spaced[1]], sought.step):
        label, *number = spaced.groups()
    return list(filter(None, [label, ":".join(number), *rest]))


def _chain(text: str, sought: Sought) -> Statement:
    sides = _sides(text, sought)
    # Π(E) would pass for π·e.
    names = [x for x in sides if not _is_number(x) or (sides[1:] and is_symbol(x, sought.step))]
    for name in names:
        # What has no letter, or starts as a number and ends the chain, is a faulty number.
        if not re.search(r"[^\W\d]", name) or (name is sides[-1] and re.match(r"[-.±]?\d", name)):
            _refuse_number(name)
    numerals = [side for side in sides if side not in names]
    if names and re.search(r"(?<!\w)\d", names[-1]) and HEDGES & set(tokens(names[-1])):
        raise InputError(words("errors.several-answers"))
    label = names[0] if names and (names[0] is sides[0] or " " not in names[0]) else ""
    denied = is_doubtful(label) and not is_symbol(label, sought.step)
    return Statement(label, [] if denied else numerals)


def _refuse_number(text: str) -> None:
    """Raises InputError with what is wrong with a faulty number."""
    entries = split_outside("[,;]", unwrapped(text))
    if unwrapped(text) != text and len(entries) > 1 and all(map(is_numeral, entries)):
        raise InputError(words("errors.list-for-number"))
    calculate(text)


def _meant(found: list[Statement], text: str, sought: Sought) -> list[Statement]:
    """The statements about the asked quantity. They must all give one number."""
    stated = [each for each in found if each.numerals]
    if not any(not each.against or each.label for each in stated):
        if re.search(_COMPARISON, text):
            raise InputError(words("errors.only-a-bound"))
        calculate(split_outside("=", text)[-1])
        raise InputError(words("errors.no-value"))
    named = [stated[i] for i in naming([each.label for each in stated], sought.step)]
    free = [each for each in stated if not each.against]
    bare = [each for each in free if not each.label]
    if named:
        return [each for each in stated if each in named or (each in bare and not each.compared)]
    meant = bare or [each for each in free if _is_symbol_with_df(each.label, sought.step)] or free
    other_side = any(_may_be_other_side(each, sought.step) for each in meant)
    unread = [each.label for each in found if each.label and not each.numerals]
    # The asked quantity may be there with only a bound, as in p < 0.05 or 0.4 < p.
    bounded = naming(unread, sought.step) and (not bare or any(each.compared for each in bare))
    if not meant or other_side or bounded or (not bare and _differ(meant)):
        raise InputError(words("errors.unclear-number"))
    return meant


def _is_symbol_with_df(label: str, step: Step | None) -> bool:
    """A statistic is reported with its degrees of freedom, as χ²(1) or χ²(1, N = 40)."""
    symbol, degrees = last_bracket(label)
    is_count = re.fullmatch(r"(?:df ?= ?)?\d+(?:[,;] ?(?:[Nn] ?= ?)?\d+)?", degrees)
    return bool(is_count) and is_symbol(symbol, step)


def _may_be_other_side(statement: Statement, step: Step | None) -> bool:
    """Whether a comparison opens with a limit where the tested number is asked, or the reverse."""
    asks_limit = step is not None and "critical" in tokens(step.name)
    is_limit = _USUAL_LIMITS.fullmatch(statement.numerals[0])
    return statement.compared and (asks_limit or bool(is_limit))


def _differ(statements: list[Statement]) -> bool:
    return len({each.numerals[-1] for each in statements}) > 1
