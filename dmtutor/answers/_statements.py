"""Finds the number that is meant in a line such as “χ² = 5.05 > 3.84, df = 1, so we reject”."""

import re
from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from dmtutor.answers._figures import Sought, agreed, forms, is_figure
from dmtutor.answers._labels import is_symbol, naming
from dmtutor.answers._paper import (
    HEDGES,
    QUALIFIER,
    clauses,
    is_doubtful,
    last_bracket,
    split_outside,
    tidy,
    words,
)
from dmtutor.answers.tolerance import Typed
from dmtutor.core.errors import InputError
from dmtutor.core.parsing import calculate

_LONGEST = 500
_COMPARISON = "[<>≤≥]+"
_USUAL_LIMITS = re.compile(r"0[.,](?:001|01|05|10?)|5 ?%|1[.,]96|3[.,]841?|5[.,]991?|6[.,]635?")
"""Significance levels and critical values, which some put before the number that they test."""
_CENTRES = {"error", "mean", "difference", "accuracy"}


class Statement(NamedTuple):
    """One quantity: p = 17/35 = 0.486 has a label and two figures."""

    label: str
    figures: list[str]
    against: bool = False
    """An earlier number is compared with this one."""
    compared: bool = False
    """This one is compared with a later number."""


def number_in(text: str, sought: Sought) -> Typed:
    if len(text) > _LONGEST:
        raise InputError(f"That is over {_LONGEST} characters long.")
    text = re.sub(r"(\d+)[.,]\((\d+)\)", _periodic, tidy(text))
    if is_figure(text) or text in ("e", "E"):
        return agreed(forms(text, sought), sought.whole)
    found = list(_statements(_without_margin(text, sought), sought))
    figures = [figure for each in _meant(found, text, sought) for figure in each.figures]
    return agreed([form for each in figures for form in forms(each, sought)], sought.whole)


def _periodic(number: re.Match[str]) -> str:
    """Polish 0,(3) is 1/3."""
    return f"({int(number[1]) + Fraction(int(number[2]), 10 ** len(number[2]) - 1)})"


def _without_margin(text: str, sought: Sought) -> str:
    """± stands before a margin, or between an estimate and its margin."""
    if "±" not in text or not sought.step:
        return text
    key, low = set(words(sought.step.name)), getattr(sought.step.kind, "low", None)
    if "margin" in key:
        return re.sub(r"(?:-?[\d.,/]+ ?%? ?)?±", "", text)
    if key & _CENTRES:
        text = re.sub(r"(?<=[\d%]) ?± ?[\d.,]*\d ?%?", "", text)
    if "critical" in key or (low is not None and low >= 0):
        text = re.sub(r"(^|[=:] ?)±", r"\1", text)
    return text


def _statements(text: str, sought: Sought) -> Iterator[Statement]:
    factors = words(str(sought.step.formula)) if sought.step and sought.step.formula else ()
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
    return is_figure(text) or all(map(is_figure, last_bracket(text)))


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
            calculate(name)
    figures = [side for side in sides if side not in names]
    if names and re.search(r"(?<!\w)\d", names[-1]) and HEDGES & set(words(names[-1])):
        raise InputError("That gives more than one answer. Give one.")
    label = names[0] if names and (names[0] is sides[0] or " " not in names[0]) else ""
    denied = is_doubtful(label) and not is_symbol(label, sought.step)
    return Statement(label, [] if denied else figures)


def _meant(found: list[Statement], text: str, sought: Sought) -> list[Statement]:
    """The statements about the asked quantity. They must all give one number."""
    stated = [each for each in found if each.figures]
    if not any(not each.against or each.label for each in stated):
        if re.search(_COMPARISON, text):
            raise InputError("That is a bound. Give the value itself.")
        calculate(split_outside("=", text)[-1])
        raise InputError("That does not state a value.")
    named = [stated[i] for i in naming([each.label for each in stated], sought.step)]
    free = [each for each in stated if not each.against]
    bare = [each for each in free if not each.label]
    if named:
        return [each for each in stated if each in named or (each in bare and not each.compared)]
    meant = bare or free
    limit = any(each.compared and _USUAL_LIMITS.fullmatch(each.figures[0]) for each in meant)
    unread = [each.label for each in found if each.label and not each.figures]
    # The asked quantity may be there with only a bound, as in p < 0.05 or 0.4 < p.
    bounded = naming(unread, sought.step) and (not bare or any(each.compared for each in bare))
    if not meant or limit or bounded or (not bare and _differ(meant)):
        raise InputError("It is not clear which number is your answer. Give that number alone.")
    return meant


def _differ(statements: list[Statement]) -> bool:
    return len({each.figures[-1] for each in statements}) > 1
