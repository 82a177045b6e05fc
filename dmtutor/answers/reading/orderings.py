"""Names in order: a ranking, or a label for each row."""

import re
from collections.abc import Sequence
from contextlib import suppress
from itertools import zip_longest

from dmtutor.answers.reading.clauses import Labelled, labelled, unwrapped
from dmtutor.answers.reading.labels import by_number, place
from dmtutor.answers.reading.names import names_in
from dmtutor.core.catalogue import Catalogue
from dmtutor.core.errors import InputError
from dmtutor.core.names import BRACKETED
from dmtutor.core.steps import Step
from dmtutor.core.text import written

words = Catalogue(__file__)


def ranking_in(text: str, names: Sequence[str]) -> list[str]:
    """Also “c < b < a”, and “1. a 2. b”."""
    places = re.split(r"(?:^|[\s,;])(\d+)[.):] ", text)
    if not places[0] and places[1:] and (order := by_number(places[1::2], [len(places) // 2])):
        text = " ".join(places[2::2][i] for i in order)
    signs = set(re.sub("^<.*>$|[-=]>|[^<>]", "", text)) - set("".join(names))
    if len(signs) > 1:
        raise InputError(words("errors.both-directions"))
    return names_in(text, names)[:: -1 if signs == {"<"} else 1]


def labels_by_row(text: str, names: Sequence[str], step: Step) -> list[str] | None:
    """The labels from “{A, C} {B}”, “1: A, C; 2: B” or “A: 1, B: 2, C: 1”."""
    rows, groups = list(map(written, step.labels[0])), _groups(text, names, step)
    for pairs in ([(body, label) for label, body in groups], groups):
        with suppress(InputError):
            found = [
                (row, _label(label, names))
                for members, label in pairs
                for row in names_in(members.replace("∅", ""), rows)
            ]
            if sorted(row for row, _ in found) == sorted(set(rows)) == sorted(rows):
                return [dict(found)[row] for row in rows]
    with suppress(InputError):
        if callable(step.ties) and (medoids := _medoids(text, groups, rows)):
            numbers = dict(zip(dict.fromkeys(medoids), names, strict=False))
            return [numbers[each] for each in medoids] if {*medoids} == {*numbers} else None
    return None


def _medoids(text: str, groups: Sequence[Labelled], rows: Sequence[str]) -> list[str]:
    """The medoid of each row, from “B B D D” or “B: A; D: C”, where the rows have names."""
    if ":" in text:
        heads = [(m, body) for label, body in groups for m in names_in(label, rows)]
        pairs = [(row, m) for m, body in heads for row in {m, *names_in(body, rows)}]
    else:
        pairs = list(zip_longest(rows, names_in(text, rows), fillvalue=""))
    medoid = dict(pairs)
    is_whole = len(pairs) == len(rows) and medoid.keys() == set(rows)
    is_valid = is_whole and all(m[:1].isalpha() and medoid[m] == m for _, m in pairs)
    return [medoid[row] for row in rows] if is_valid else []


def _groups(text: str, names: Sequence[str], step: Step) -> list[Labelled]:
    """Clusters need no labels, since any numbering of them is right."""
    braced = "{" in text
    text = re.sub(r" ?(?:-+>|→) ?|(?<=\d):", ": ", unwrapped(text))
    groups = labelled(re.sub(r"(?<=[\d}]) ?= ?", ": ", text))
    if any(group.label for group in groups) or not callable(step.ties):
        return groups
    sets, loose = re.findall(BRACKETED, text), re.sub(rf"{BRACKETED}|\band\b|\W", "", text)
    if not sets:
        sets, loose = re.split("[;|]", text), ""
        for parts in (text.split(","), text.split()):  # ABC, DEF
            if len(sets) == 1 and len(parts) <= len(names) < len(step.labels[0]):
                sets = parts
    if len(sets) == 1 and not braced and all(written(row).isdigit() for row in step.labels[0]):
        return []  # "1, 2, 3" is a label for each numbered row, and not one cluster of them
    return [] if loose or len(sets) > len(names) else list(map(Labelled, names, sets))


def _label(text: str, names: Sequence[str]) -> str:
    """C2 and “cluster 2” are the label 2."""
    if text in names:
        return text
    if (i := place(text, names)) is None or len(re.findall(r"\d+", text)) > 1:
        raise InputError(words("errors.unknown-label", typed=text[:30]))
    return names[i]
