"""Reads folders of YAML exercises: the bundled one, and a teacher's."""

import re
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from dmtutor.bank.exercise import LEVELS, Exercise, Part
from dmtutor.bank.kinds import read_part
from dmtutor.core.catalogue import Catalogue
from dmtutor.core.errors import InputError
from dmtutor.core.topics import TOPICS
from dmtutor.data.bundled import CONTENT
from dmtutor.data.yaml_file import Node, read_yaml

words = Catalogue(__file__)

FORMAT = "1"
_MOST_FILES = 500
_NO_EXERCISES = ("datasets", "notes")
"""Folders of a pack that hold other content."""
_HEADING = ("id", "title", "topic", "levels", "credit")
_NEARLY_HEADINGS = ("level", "topics", "credits")
_MOST_STAGES = 16
_ID = re.compile(r"[a-z0-9][a-z0-9-]*/[a-z0-9][a-z0-9-]*")
Complaint = Callable[[InputError], None]


def _raise(error: InputError) -> None:
    raise error


def load_bank(packs: Sequence[Path] = (), complain: Complaint = _raise) -> dict[str, Exercise]:
    """The bundled exercises and those of the packs, by id."""
    bank: dict[str, Exercise] = {}
    for folder in (CONTENT, *packs):
        for exercise in read_pack(folder, complain):
            if first := bank.get(exercise.id):
                complain(
                    exercise.node.error(
                        words("errors.id-taken", id=exercise.id, file=first.node.file)
                    )
                )
            bank.setdefault(exercise.id, exercise)
    for name, exercise in bank.items():
        if name[:-1] in bank and name[-1] in bank[name[:-1]].parts:
            clash = words("errors.id-names-part", id=name, label=name[-1], other=name[:-1])
            complain(exercise.node.error(clash))
    return bank


def read_pack(folder: Path, complain: Complaint = _raise) -> Iterator[Exercise]:
    for path in _files(folder):
        try:
            if not path.is_file() or (
                folder != CONTENT and not path.resolve().is_relative_to(folder.resolve())
            ):
                raise InputError(words("errors.outside-pack", path=path))
            entries, topic = _contents(read_yaml(path), path.parent.name)
        except InputError as error:
            complain(error)
            continue
        for entry in entries:
            try:
                exercise = _exercise(entry, topic, folder)
            except InputError as error:
                complain(error)
            else:
                yield exercise


def _files(folder: Path) -> list[Path]:
    if not folder.is_dir():
        raise InputError(words("errors.no-folder", folder=folder))
    files = sorted(
        path
        for path in (*folder.glob("*.y*ml"), *folder.glob("*/*.y*ml"))
        if path.parent == folder or path.parent.name not in _NO_EXERCISES
        if not any(part.startswith(".") for part in path.relative_to(folder).parts)
    )
    if not files:
        raise InputError(words("errors.no-yaml", folder=folder))
    if len(files) > _MOST_FILES:
        raise InputError(words("errors.too-many-files", folder=folder, most=_MOST_FILES))
    return files


def _contents(root: Node, folder_name: str) -> tuple[list[Node], str | None]:
    if "questions" in root.mapping() and "exercises" not in root.mapping():
        return [], None  # A paper may lie beside its exercises.
    version = root.mapping().get("format")
    if version and version.text() != FORMAT:
        raise version.error(words("errors.other-format", format=FORMAT, found=version.value))
    fields = root.fields(("format", "exercises"), ("topic",))
    topic = (
        fields["topic"].one_of(TOPICS, words("nouns.topic")) if "topic" in fields else folder_name
    )
    return fields["exercises"].entries(), topic if topic in TOPICS else None


def _exercise(node: Node, topic: str | None, folder: Path) -> Exercise:
    body = {key: value for key, value in node.mapping().items() if key not in _HEADING}
    slips = [key for key in body if key in _NEARLY_HEADINGS]
    fields = node.fields(("id", "title"), (*_HEADING, *(key for key in body if key not in slips)))
    if not _ID.fullmatch(fields["id"].text()):
        raise fields["id"].error(words("errors.bad-id"))
    topic = fields["topic"].one_of(TOPICS, words("nouns.topic")) if "topic" in fields else topic
    if topic is None:
        raise node.error(words("errors.no-topic"))
    levels = [
        entry.one_of([str(n) for n in LEVELS], words("nouns.level")) for entry in _levels(fields)
    ]
    parts = _parts(Node(body, node.file, node.line), folder)
    name, title = fields["id"].text(), fields["title"].words()
    credit = fields["credit"].text().strip() if "credit" in fields else ""
    return Exercise(
        name, topic, title, parts, tuple(map(int, levels)) or (1,), node, folder, credit
    )


def _levels(fields: dict[str, Node]) -> list[Node]:
    return fields["levels"].entries() if "levels" in fields else []


def _parts(body: Node, folder: Path) -> dict[str, Part]:
    if "parts" not in body.mapping():
        return {"": _part(body, folder)}
    parts = body.fields(("parts",))["parts"].mapping()
    for label, node in parts.items():
        if not re.fullmatch("[a-z]", label):
            raise node.error(words("errors.bad-label", label=label))
    if not parts:
        raise body.error(words("errors.no-parts"))
    return {label: _part(node, folder) for label, node in parts.items()}


def _part(node: Node, folder: Path) -> Part:
    if "stages" in node.mapping():
        from dmtutor.bank.staged import Staged

        if len(node.mapping()["stages"].mapping()) > _MOST_STAGES:
            raise node.error(words("errors.too-many-stages", most=_MOST_STAGES))
        return Staged(node, folder)
    return read_part(node, folder)
