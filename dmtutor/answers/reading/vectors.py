"""Finds the entries of a vector or matrix. Where they have labels, the labels give their order."""

import re
from collections.abc import Sequence
from contextlib import suppress
from itertools import product
from math import prod

from dmtutor.answers.reading.clauses import (
    Labelled,
    clauses,
    is_doubtful,
    labelled,
    last_bracket,
    split_outside,
    tidy,
    tokens,
    unwrapped,
    without_remark,
)
from dmtutor.answers.reading.entries import TRANSPOSED, split_entries
from dmtutor.answers.reading.labels import by_name, by_number, is_symbol, naming, place
from dmtutor.answers.reading.numerals import is_numeral
from dmtutor.core.blocks import Labels
from dmtutor.core.catalogue import Catalogue
from dmtutor.core.errors import InputError
from dmtutor.core.steps import Step
from dmtutor.core.text import written

words = Catalogue(__file__)

Size = tuple[int, ...]
_ARROW_LABEL = r"((?:^|[,;(] ?)[^\W\d][\w -]*?) ?→ ?"
_NAME = r"(?:[^\W\d]|\{)\S*(?: [^\W\d]\S*)*"


def entries_in(text: str, size: Size, step: Step) -> list[str]:
    """The text of each entry, row by row. Two forms of an entry are joined by =."""
    text = "; ".join(split_outside(r" \| ", without_remark(text)))
    if step.ties:  # either sign of an eigenvector
        text = re.sub(r"(^|=) ?±(?= ?[(\[])", r"\1", text)
    text = re.sub(r"(^|=) ?<([^<>]+)>$", r"\1(\2)", text)
    text = re.sub(
        r"((?:^|=)[^\s=]*[/√][^\s=]+) (?=[(\[][^()\[\]]*[,; ][^()\[\]]*[)\]]$)", r"\1", text
    )
    text = _with_colons(_without_symbol(text, step), step)
    title, *rest = split_outside("[=:]", text)
    if len(rest) == 1 and (names := _listed_names(title)):  # (ill, healthy) = (0.2, 0.8)
        bodies = _unlabelled(rest[0], (len(names),))
        return _placed(list(map(Labelled, names, bodies)), size, step.labels)
    groups = _groups(text)
    if len(groups) == 1 and not groups[0].label:
        rows = list(map(_groups, split_outside("[;,]", unwrapped(text)))) if len(size) == 2 else []
        if len(rows) == size[0] and all(row[1:] for row in rows):
            return [entry for row in rows for entry in _placed(row, size[1:], step.labels[1:])]
        return _unlabelled(text, size)
    if (body := _whole(groups, size, step)) is None:
        return _placed(groups, size, step.labels)
    if len(groups) == 1:  # as typed, with its own breaks between the rows
        body = text[len(title) :].lstrip(" =:") if rest else body
    inner = _groups(body)
    return _placed(inner, size, step.labels) if inner[1:] else _unlabelled(body, size)


def only_entry(text: str, step: Step) -> str:
    """The entry of a vector that has just one, without that entry's name."""
    text = tidy(text)
    for name in _entry_names(step):
        text = re.sub(rf"^{re.escape(name)} ?(?:=|: )(?=.)", "", text)
    return text


def _entry_names(step: Step) -> list[str]:
    return list(dict.fromkeys(tidy(written(name)) for axis in step.labels for name in axis))


def _without_symbol(text: str, step: Step) -> str:
    """An entry of the vector a may be called a(B)."""

    def bare(found: re.Match[str]) -> str:
        return (
            found[2] if is_symbol(found[1], step) and found[2] in _entry_names(step) else found[0]
        )

    return re.sub(r"(?<![^\s,;])(\w)\((\w+)\)(?= ?=)", bare, text)


def _with_colons(text: str, step: Step) -> str:
    """Names such as 01101 or “k = 2” look like sides of an equation until a colon follows them."""
    names = [tidy(written(name)) for name in step.labels[0]] if step.labels else []
    if len(re.findall(_ARROW_LABEL, text)) > 1:
        text = re.sub(_ARROW_LABEL, r"\1: ", text)
    marked, found = re.subn(
        rf"((?:^|[,;] ?)(?:{'|'.join(map(re.escape, names))})) ?[=→]", r"\1: ", text
    )
    return marked if found == len(names) > 1 else text


def _whole(groups: Sequence[Labelled], size: Size, step: Step) -> str | None:
    """The text of the whole vector, if a label names that and not one of its entries."""
    labels = [group.label for group in groups]
    entries = _entry_names(step)
    if len(groups) == len(entries) > 1 and by_name(labels, entries):  # The vector a has an entry A.
        return None
    if len(own := [group.body for group in groups if is_symbol(group.label, step)]) == 1:
        return own[0]
    if len(groups) == 1:
        label, body = groups[0]
        parts = [set(tokens(written(name))) for axis in step.labels if axis[1:] for name in axis]
        numbered = re.search(r"\d$", label) and not re.search(r"[)\]]", body)
        partial = numbered and label not in entries and not naming(labels, step)
        named = any(part <= set(tokens(label)) for part in parts)
        return None if partial or named or is_doubtful(label) else body
    if by_number(labels, size) and all(_is_one(group.body) for group in groups):
        return None  # w1 is an entry, though the step is the w of round 1
    found = naming(labels, step) or [i for i, label in enumerate(labels) if not label]
    if len(found) == 1 and all(place(label, entries) is None for label in labels):
        return groups[found[0]].body
    return None


def _listed_names(title: str) -> list[str]:
    names = split_outside("[,;]", unwrapped(title))
    plain = all(re.fullmatch(_NAME, name) and not is_numeral(name) for name in names)
    return names if names[1:] and plain else []


def _groups(text: str) -> list[Labelled]:
    """Without = or a colon, a label is a word beside each number: ill 0.2, or 0.2 (ill)."""
    text = unwrapped(text)
    groups = labelled(text)
    if any(is_numeral(group.label) and f"{group.label}:" not in text for group in groups):
        return [Labelled("", text)]  # sqrt(2) = 1.41
    if groups[1:] or (groups and groups[0].label):
        return groups
    beside = [_beside(clause) for clause in clauses(text)]
    return beside if beside[1:] and all(each.label for each in beside) else [Labelled("", text)]


def _beside(clause: str) -> Labelled:
    body, label = last_bracket(clause)
    if is_numeral(body) and re.fullmatch(_NAME, label) and not is_numeral(label):
        return Labelled(label, body)
    after = re.fullmatch(rf"(?P<body>[-\d.,/% ]+) (?P<label>{_NAME})", clause)
    before = re.fullmatch(rf"(?P<label>{_NAME}) (?P<body>[-\d(][^=]*)", clause)
    if after and not is_numeral(after["label"]):
        return Labelled(after["label"], after["body"])
    if before and not is_numeral(clause):
        return Labelled(before["label"], before["body"])
    return Labelled("", clause)


def _placed(groups: Sequence[Labelled], size: Size, axes: Labels) -> list[str]:
    """Labels may name the rows, the cells or the columns."""
    labels, bodies = zip(*groups, strict=True)
    axes = axes or [[]] * len(size)
    if size[1:] and size[0] == 1:
        size, axes = size[1:], axes[1:] or [[]]
    cells = [" ".join(map(written, names)) for names in product(*axes)] * (len(axes) == len(size))

    def read(order: Sequence[int], each: Size, along: Labels = ()) -> list[list[str]]:
        inner = [_groups(bodies[i]) if each else [] for i in order]
        return [
            _placed(own, each, along) if own[1:] else _unlabelled(bodies[i], each)
            for i, own in zip(order, inner, strict=True)
        ]

    if _is_unit(labels, axes):
        return _unlabelled("; ".join(bodies), size)
    if order := by_name(labels, cells):
        return [entry for (entry,) in read(order, ())]
    if len(size) == 2 and (order := _columns(labels, size, axes)):
        return [
            entry for row in zip(*read(order, size[:1], axes[:1]), strict=True) for entry in row
        ]
    if order := by_name(labels, axes[0]):
        return [entry for row in read(order, size[1:], axes[1:]) for entry in row]
    for counted, each in ((size, ()), (size[:1], size[1:])):
        order = by_number(labels, counted, axes[: len(counted)])
        named = [place(labels[i], axes[0]) for i in order or ()] if len(counted) == 1 else []
        if order and all(at in (None, i) for i, at in enumerate(named)):
            return [entry for row in read(order, each, axes[1:]) for entry in row]
    raise InputError(words("errors.unclear-labels"))


def _columns(labels: Sequence[str], size: Size, axes: Labels) -> list[int] | None:
    """The order of the labels, if they name the columns of a matrix, as x and y do."""
    lettered = [re.sub(r"(?i)^(row|řádek|wiersz) ?\d*", "", label) for label in labels]
    order = by_name(lettered, axes[1]) if len(axes) == 2 else None
    if not by_name(labels, axes[0]):
        return order or (by_number(labels, size[1:]) if {"x", "y"} <= {*labels} else None)
    if not order:
        return None
    # Both fit. A further word, as in “predicted 0”, may say which is meant.
    typed = {word for label in lettered for word in tokens(label)}
    unknown = [typed - {word for name in axis for word in tokens(written(name))} for axis in axes]
    if all(any(len(word) > 2 for word in each) for each in unknown):
        raise InputError(words("errors.unclear-labels"))
    return order if unknown[1] < unknown[0] else None


def _is_unit(labels: Sequence[str], axes: Labels) -> bool:
    """One word beside every number, as in “2 cm, 3 cm”, says nothing of their order."""
    alike = len(labels) > 1 and len(set(labels)) == 1 and not is_doubtful(labels[0])
    return alike and is_numeral(f"1 {labels[0]}") and all(place(labels[0], a) is None for a in axes)


def _unlabelled(text: str, size: Size) -> list[str]:
    """Either a list of entries, each with its forms, or a chain of whole vectors."""
    wanted = prod(size)
    if wanted == 1:
        return [text]
    pieces = clauses(unwrapped(text))
    sides = split_outside("=", text)
    if len(pieces) == wanted and all(_is_one(piece) for piece in pieces):
        return pieces
    *working, last = sides
    found = [_split(last, size)]
    for side in working:
        with suppress(InputError):
            if all(map(is_numeral, entries := _split(side, size))):
                found.insert(-1, entries)
    if len(found) < len(sides) and any(map(is_numeral, clauses(working[0]))):
        raise InputError(words("errors.unclear-numbers"))
    return ["=".join(each) for each in zip(*found, strict=True)]


def _is_one(piece: str) -> bool:
    """(1,2) is more likely two entries than 1.2."""
    sides = split_outside("=", piece)
    return all(is_numeral(side) and not re.search(r"\([^()]*\d,[1-9]", side) for side in sides)


def _split(text: str, size: Size) -> list[str]:
    text = re.sub(r"(?<=[\d)\]]),? (?:and|a|i|oraz) ", ", ", text)
    if len(size) == 2 and (sign := re.search(TRANSPOSED, text)):
        entries = _split(text[: sign.start()], size[::-1])
        return [entry for i in range(size[0]) for entry in entries[i :: size[0]]]
    entries = split_entries(text, prod(size))
    # A matrix typed on its side must not be poured into the wanted shape.
    rows = sum(bool(row.strip()) for row in re.split(r";|[\])]\s*,?\s*[\[(]", text))
    if len(size) == 2 and rows == size[1] != size[0] and 1 < rows < prod(size):
        raise InputError(words("errors.number-of-rows", n=rows))
    return entries
