"""Typed links with a direction, and arrows: A->B, A->B->C, A->B,C, A<-B and A<->B."""

import re
from collections.abc import Iterator

from dmtutor.core.catalogue import Catalogue
from dmtutor.core.errors import InputError
from dmtutor.core.params import Param
from dmtutor.data.cells import Row, excerpt
from dmtutor.data.files import File, exists
from dmtutor.data.formats.records import Options, Records
from dmtutor.data.inputs import Request
from dmtutor.data.lines import Lines
from dmtutor.data.sources.links import listed

words = Catalogue(__file__)

_ARROW = re.compile(r"(<[-–—−=]{1,3}>?|[-–—−=]{0,3}>|[→←↔])")


def typed(param: Param, request: Request) -> str | None:
    """The text itself, or None for a file."""
    text = " ".join(given := request.all(param.name))
    is_typed = _ARROW.search(text) or re.search(r"[\w)\]] *[;,]|^\w+-\w+ |^\d+ \d+$", text)
    if len(given) == 1 and (not is_typed or exists(text, request.folder)):
        return None
    if re.fullmatch(r"(?:\w++ ?[-–] ?\w++[\s,;]*+)+", text):
        raise InputError(words("errors.not-a-link", text=excerpt(text)))
    return text


def written(file: File, lines: Lines, options: Options) -> Records | None:
    text = listed.uncommented("\n".join(lines.pieces))
    if lines.holds(*"<>→←↔") and _ARROW.search(text):
        return Records(file.name, lambda: pairs(text), declared={})
    return listed.written(file, lines, options)


def pairs(text: str) -> Iterator[Row]:
    for line in re.split(r"[;\n]", re.sub(r"[{}()\[\]\"]| #.*", " ", text.rstrip(". \n"))):
        parts = _ARROW.split(line)
        # In a file, a line with a single arrow may have spaces in its names.
        alone = len(parts) == 3 and "\n" in text
        groups = [_groups(part, alone) for part in parts[::2]]
        if not line.strip():
            continue
        if len(parts) == 1 or not all(groups) or len(groups[0]) > 1:
            raise InputError(words("errors.not-a-link", text=excerpt(line.strip())))
        for k, arrow in enumerate(parts[1::2]):
            before, after = groups[k][-1], groups[k + 1]
            # In "A->B, C->D" the last name begins the next link.
            if k + 2 < len(groups) and len(after) == 1 and len(after[0]) > 1:
                after[:] = after[0][:-1], after[0][-1:]
            if len(after) > (2 if k + 2 < len(groups) else 1):
                raise InputError(words("errors.not-a-link", text=excerpt(line.strip())))
            for a, b in ((a, b) for a in before for b in after[0]):
                yield from [[a, b]] * (arrow[-1] in ">→↔") + [[b, a]] * (arrow[0] in "<←↔")


def _groups(part: str, alone: bool) -> list[list[str]]:
    """Spaces part the groups of names, and commas the names of a group."""
    part = re.sub(r"\s*,\s*", ",", part).strip(" \t,") if "," in part else part.strip()
    return [group.split(",") for group in ([part] if alone else part.split()) if group]
