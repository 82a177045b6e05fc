"""What an exercise shows of its data, and of its solver's work."""

import re
from collections.abc import Iterator, Sequence
from fnmatch import fnmatchcase
from pathlib import Path

from dmtutor.core import sources
from dmtutor.core.blocks import Block, Figure, Section, Table, Tree
from dmtutor.core.errors import InputError, did_you_mean
from dmtutor.core.method import Method, Problem
from dmtutor.core.names import slug
from dmtutor.core.text import Title
from dmtutor.core.work import Work
from dmtutor.data.inputs import pose
from dmtutor.data.yaml_file import Node

Given = dict[str, tuple[str, ...]]
_DATA = Method("table", "", dict, (sources.data(None, missing="keep"),), "weather", (), (), (), {})


def read_given(node: Node | None) -> Given:
    return {name: value.texts() for name, value in node.mapping().items()} if node else {}


def load_table(node: Node, folder: Path) -> Problem:
    """The DATA that a mapping of arguments describes, as the input `data`."""
    given = read_given(node)
    try:
        return pose(_DATA, given, folder)
    except InputError as error:
        raise node.error(str(error)) from None


def read_table(node: Node | None, folder: Path) -> Sequence[Block]:
    return load_table(node, folder).exhibits if node else ()


def excerpt(node: Node | None, work: Work) -> list[Block]:
    """The sections and pieces that the node lists, in its order. With no node, everything."""
    if node is None:
        return work.blocks
    return [block for entry in node.entries() for block in _piece(entry, work)]


def _piece(entry: Node, work: Work) -> Sequence[Block]:
    name, blocks = entry.text(), list(_all(work.blocks))
    sections = [block for block in blocks if isinstance(block, Section)]
    pieces: dict[str, Sequence[Block]] = {
        "tables": [block for block in blocks if isinstance(block, Table)],
        "figures": [block for block in blocks if isinstance(block, Figure | Tree)],
        "conclusions": work.conclusions,
    }
    titled = [section for section in sections if _is_named(section, name)]
    if found := pieces.get(name, titled):
        return found
    known = [*(str(section.title) for section in sections), *filter(pieces.get, pieces)]
    raise entry.error(f"The worked solution has no “{name}”. {did_you_mean(name, known)}")


def _is_named(section: Section, name: str) -> bool:
    """By its id, or by its English title, whose slug that is. A * stands for any text."""
    title = section.title
    id = title.id if isinstance(title, Title) else slug(str(title))
    return id == slug(name) or fnmatchcase(id, "*".join(map(slug, re.split(r"[*?]", name))))


def _all(blocks: Sequence[Block]) -> Iterator[Block]:
    for block in blocks:
        yield block
        if isinstance(block, Section):
            yield from _all(block.blocks)
