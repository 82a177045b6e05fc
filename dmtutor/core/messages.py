"""Reads the file of messages that lies beside a module."""

import os
from collections.abc import Iterator
from functools import cache
from typing import Any

from dmtutor.core.language import LANGUAGE
from dmtutor.core.precompiled import precompiled

DATA = "data"
"""The group whose entries keep their own shape: the names and labels of generated tables."""


class Message:
    """The template that has this id in the folder's catalogue. It is read when it is shown."""

    __slots__ = ("folder", "id")

    def __init__(self, folder: str, id: str) -> None:
        self.folder, self.id = folder, id

    def __str__(self) -> str:
        template: str = messages(self.folder)[self.id]
        return template

    def __bool__(self) -> bool:
        return self.id in messages(self.folder)


Template = Message | str
"""A `str` is a symbol such as x_i, or the words of a pack's author."""


@cache
def messages(folder: str) -> dict[str, Any]:
    """By id. The id of an entry in a group is `group.entry`."""
    path = os.path.join(folder, f"{LANGUAGE.code}.yaml")
    return precompiled(path, LANGUAGE.code, lambda: dict(_entries(_read(path))))


def _read(path: str) -> Any:
    import yaml

    with open(path, encoding="utf-8") as file:
        return yaml.load(file, getattr(yaml, "CBaseLoader", yaml.BaseLoader))


def _entries(group: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    for name, entry in group.items():
        if isinstance(entry, dict) and prefix != f"{DATA}.":
            yield from _entries(entry, f"{prefix}{name}.")
        else:
            yield prefix + name, entry
