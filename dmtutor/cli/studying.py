"""What the commands that know the student share: their record, their scope and the clock."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import Annotated

import typer

from dmtutor.bank.exercise import Exercise
from dmtutor.bank.kinds import KINDS
from dmtutor.bank.lookup import select
from dmtutor.core.blocks import Sentence
from dmtutor.core.catalogue import Catalogue
from dmtutor.core.errors import InputError, find
from dmtutor.core.names import fold
from dmtutor.study.scope import read_scope
from dmtutor.study.screen import Screen
from dmtutor.study.skills import Item, items_of
from dmtutor.study.store import Store, default_path
from dmtutor.study.student import Student

words = Catalogue(__file__)

Course = Annotated[
    str | None,
    typer.Option(metavar="NAME", help=str(words("options.course"))),
]
Topics = Annotated[
    str | None,
    typer.Option("--topics", metavar="A,B", help=str(words("options.topics"))),
]
Kind = Annotated[
    str | None, typer.Option("--kind", metavar="KIND", help=str(words("options.kind")))
]
Minutes = Annotated[
    int | None, typer.Option(metavar="N", min=1, max=720, help=str(words("options.minutes")))
]
Names = Annotated[
    list[str] | None, typer.Argument(metavar="TOPIC", help=str(words("options.names")))
]


def now() -> datetime:
    return datetime.now().astimezone()


def open_student(screen: Screen | None = None) -> Student:
    """On a screen, trouble with the record is a warning. Elsewhere it is an error."""
    if screen is None:
        return Student(Store(default_path()), now)
    return Student(Store(default_path()), now, lambda why: screen.show(Sentence(why, "conclusion")))


def apply_scope(
    student: Student, course: str | None, topics: str | None, screen: Screen | None = None
) -> None:
    if course is None and topics is None:
        return
    scope = read_scope(course, topics)
    changed = scope != student.scope
    student.set_scope(scope)
    if screen and changed:
        change = "scope.narrowed" if any(scope) else "scope.widened"
        screen.show(Sentence(words(change, scope=scope.title), "aside"))


def read_kind(kind: str | None) -> str | None:
    return None if kind is None else find(kind.removesuffix("s"), KINDS, words("nouns.kind"))


def pool(
    bank: Mapping[str, Exercise], names: Sequence[str], kind: str | None, student: Student
) -> list[Item]:
    """The questions on offer. A name that is wholly out of scope overrides the scope."""
    if not names:
        items = student.scope.within(items_of(bank.values(), kind))
    else:
        named = {item.id: item for name in names for item in _named(bank, name, kind, student)}
        items = list(named.values())
    if not items:
        where = ", ".join(names) or student.scope.title
        if kind:
            raise InputError(words("errors.none-of-kind", kind=kind, where=where))
        raise InputError(words("errors.none-in-scope", where=where))
    return items


def _named(
    bank: Mapping[str, Exercise], name: str, kind: str | None, student: Student
) -> list[Item]:
    selection = select(bank, name)
    items = items_of(selection.exercises, kind)
    if selection.named or selection.in_order:
        return [item for item in items if item.label in (selection.labels or [item.label])]
    if not selection.topic:
        return [item for item in items if fold(name) in item.part.methods] or items
    return student.scope.within(items) or items


def split_names(names: Sequence[str] | None) -> list[str]:
    return [name for each in names or () for name in each.split(",") if name.strip()]
