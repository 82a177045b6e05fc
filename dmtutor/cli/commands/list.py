from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import Annotated, Any, NamedTuple

import typer

from dmtutor.cli.help_pages import add_command
from dmtutor.cli.options import Json, Packs
from dmtutor.core.blocks import Table
from dmtutor.core.catalogue import Catalogue
from dmtutor.core.errors import find
from dmtutor.core.topics import TOPICS
from dmtutor.methods import load_generators, load_method, method_title, method_topics
from dmtutor.render.as_json import dumps
from dmtutor.render.terminal import Terminal

words = Catalogue(__file__)

Entries = Iterable[dict[str, Any]]


class _Asked(NamedTuple):
    packs: Sequence[Path]
    as_json: bool


def _topics(asked: _Asked) -> Entries:
    for name, title in TOPICS.items():
        methods = [method for method, topic in method_topics().items() if topic == name]
        yield {"name": name, "title": title, "methods": methods}


def _methods(asked: _Asked) -> Entries:
    for name, topic in method_topics().items():
        entry: dict[str, Any] = {"name": name, "topic": topic, "title": str(method_title(name))}
        if asked.as_json:  # a terminal shows neither, and importing every method is slow
            entry["draws"] = list(load_generators(name))
            entry["mistakes"] = [each.id for each in load_method(name).mistakes]
        yield entry


def _exercises(asked: _Asked) -> Entries:
    from dmtutor.bank.packs import load_bank

    for each in load_bank(asked.packs).values():
        entry = {key: getattr(each, key) for key in ("id", "topic", "kind", "title", "methods")}
        yield {**entry, "generated": each.has_fresh_numbers, "levels": each.levels}


def _datasets(asked: _Asked) -> Entries:
    from dmtutor.data.bundled import datasets

    return [each._asdict() for each in (*datasets(), *datasets("nets"))]


def _derivations(asked: _Asked) -> Entries:
    from dmtutor.derivations import derivation_titles

    return [{"name": name, "title": str(title)} for name, title in derivation_titles().items()]


# What can be listed, and the keys that a terminal shows of it.
_LISTS: dict[str, tuple[Callable[[_Asked], Entries], tuple[str, ...]]] = {
    "topics": (_topics, ("name", "title", "methods")),
    "methods": (_methods, ("name", "topic", "title")),
    "exercises": (_exercises, ("id", "title", "generated")),
    "datasets": (_datasets, ("name", "description", "credit")),
    "derivations": (_derivations, ("name", "title")),
}


def list_(
    what: Annotated[str, typer.Argument(metavar="WHAT", help=f"{', '.join(_LISTS)}.")] = "topics",
    packs: Packs = None,
    as_json: Json = False,
) -> None:
    source, shown = _LISTS[find(what, _LISTS, words("nouns.list"))]
    entries = list(source(_Asked(packs or (), as_json)))
    if as_json:
        print(dumps(entries))
    else:
        headers = [words(f"list.columns.{key}") for key in shown]
        rows = [[_cell(entry[key]) for key in shown] for entry in entries]
        Terminal().show(Table(headers, rows))


def _cell(value: Any) -> Any:
    return ", ".join(value) if isinstance(value, list) else value


def register(app: typer.Typer, arguments: Sequence[str]) -> None:
    add_command(app, "list", list_, words("list.help"), example="list methods")
