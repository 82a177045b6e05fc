"""Cuts and thresholds, which may be typed as whole tests."""

import re
from contextlib import suppress

from dmtutor.answers.reading.clauses import clauses, is_doubtful, labelled, tidy, without_remark
from dmtutor.answers.reading.entries import split_entries
from dmtutor.answers.reading.labels import by_number, naming
from dmtutor.answers.reading.names import says_nothing
from dmtutor.answers.reading.numerals import Sought, is_numeral
from dmtutor.answers.reading.statements import number_in
from dmtutor.core.catalogue import Catalogue
from dmtutor.core.errors import InputError
from dmtutor.core.names import fold
from dmtutor.core.readings import Typed
from dmtutor.core.steps import Step

words = Catalogue(__file__)

_MOST_TRIED = 40


def cut_in(text: str, step: Step) -> Typed:
    """A whole test, such as “age ≤ 35”, is read by its number."""
    near = step.value if isinstance(step.value, tuple) else (step.value,)
    sought = Sought(near=near or (1,), step=step)
    return number_in(re.sub("[<>≤≥]", "=", tidy(text)), sought)


def cuts_in(text: str, step: Step) -> list[Typed]:
    bare = re.sub(r"^\D+[=:](?=.)", "", fold(text)).strip("()[]{} ")
    if says_nothing(bare):
        return []
    return [cut_in(each, step) for each in _pieces(text, step)]


def _pieces(text: str, step: Step) -> list[str]:
    """Their order is free, so labels only tell the cuts from other quantities."""
    groups = labelled(re.sub("[<>≤≥]", "=", without_remark(tidy(text))))
    labels = [group.label for group in groups]
    if len(set(labels)) > 1 and not by_number(labels, [len(labels)]):
        groups = [groups[i] for i in naming(labels, step) or [0] * (not labels[0])]
    if not groups:
        raise InputError(words("errors.unclear-cuts"))
    if is_doubtful(" ".join(labels)):
        raise InputError(words("errors.no-cuts-stated"))
    listed = "; ".join(piece for group in groups for piece in clauses(group.body))
    if "=" in listed and all(is_numeral(piece.split("=")[-1].strip()) for piece in clauses(listed)):
        return clauses(listed)
    return _entries(listed, len(step.value))


def _entries(text: str, expected: int) -> list[str]:
    """Commas are read so as to give the expected number of cuts, if they can be."""
    pieces = len(re.findall(r"[^\s,;]+", text))
    for count in (max(expected, 1), *range(1, min(pieces, _MOST_TRIED)), pieces):
        with suppress(InputError):
            return split_entries(text, count)
    raise InputError(words("errors.unclear-commas"))
