# mypy: ignore-errors
# OLD
"""A choice that is left to the student, and the arguments that it gives to what follows."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from pathlib import Path
from string import ascii_uppercase
from typing import Any, NamedTuple

from dmtutor.bank.exercise import Exercise, Paper
from dmtutor.bank.showing import Given, load_table, read_given
from dmtutor.bank.task import Task
from dmtutor.core.blocks import Block, Items, Sentence
from dmtutor.core.errors import InputError
from dmtutor.core.kinds import Kind
from dmtutor.core.params import vector
from dmtutor.core.steps import Quantity
from dmtutor.core.text import written
from dmtutor.core.work import Work
from dmtutor.data.yaml_file import Node

KEY = "choice"
_MOST_OPTIONS = 12
_QUANTITY = Quantity("", "{ask}", "{hint}", rule="{freedom}", working="{usual}")


class Option(NamedTuple):
    text: str
    given: Given
    follows: Node | None = None


class Chosen(NamedTuple):
    given: Given
    text: str = ""
    remark: str = ""
    """Tells the student of a later part which choice it takes."""

    def beside(self, given: Given) -> Given:
        """Both sets of arguments. Of one that cannot be repeated, the value in `given` counts."""
        names = dict.fromkeys([*self.given, *given])
        return {name: (*self.given.get(name, ()), *given.get(name, ())) for name in names}


class Choice:
    """The key `choose` of a part: one of its `options`, or any `cuts` of a column of its table."""

    def __init__(self, node: Node, table: Node | None, folder: Path) -> None:
        self._table, self._folder = table, folder
        own = ("cuts", "default") if "cuts" in node.mapping() else ("options",)
        self._fields = node.fields(("ask", "hint", *own))
        self._options = _options(self._fields["options"]) if "options" in own else {}

    @cached_property
    def kind(self) -> Kind:
        from dmtutor.answers.free_choice import AnyCuts, AnyOption

        if self._options:
            return AnyOption({x: option.text for x, option in self._options.items()}, {})
        import numpy as np

        named = self._fields["cuts"]
        if self._table is None:
            raise named.error("Cuts need the part's “table”. Add it.")
        data = load_table(self._table, self._folder).inputs["data"]
        columns = {column.name: column for column in data.attributes if column.numeric}
        column = columns[named.one_of(columns, "numeric column")]
        return AnyCuts(np.unique(column.numbers[column.known]))

    @cached_property
    def default(self) -> Any:
        if self._options:
            return ("A",)
        node = self._fields["default"]
        try:
            cuts = tuple(sorted(vector(node.text())))
        except InputError as error:
            raise node.error(str(error)) from None
        if not self.kind.admits(cuts):
            raise node.error("Give one to three cuts that leave no interval empty.")
        return cuts

    def others(self) -> list[Any]:
        """The other options, or of cuts the lowest and the highest."""
        if self._options:
            return [(letter,) for letter in self._options][1:]
        values: Any = getattr(self.kind, "values", None)
        return [(float(values[0]),), (float(values[-2]),)]

    def option(self, value: Any) -> Option:
        if self._options:
            return self._options[value[0]]
        column, cuts = self._fields["cuts"].text(), [f"{float(cut):.15g}" for cut in value]
        given: Given = {"cut": (f"{column}={'; '.join(cuts)}",)}
        return Option(f"{column} is cut at {written(cuts)}", given)

    def exhibits(self) -> Sequence[Block]:
        if not self._options:
            usual = f"If you skip the choice, {self.option(self.default).text}."
            return [Sentence(f"An interval includes its upper end. {usual}", "aside")]
        texts = [option.text for option in self._options.values()]
        return [
            Items(texts, [f"{letter})" for letter in self._options]),
            Sentence("Each is right. What follows takes yours, or A if you skip it.", "aside"),
        ]

    def step(self, work: Work, value: Any) -> Any:
        """Puts the choice, and returns the student's own in a replay."""
        return work.step(
            KEY,
            _QUANTITY,
            value,
            kind=self.kind,
            ties=lambda answer: [answer] if self.kind.admits(answer) else [],
            ask=self._fields["ask"].text().strip(),
            hint=self._fields["hint"].text().strip(),
            freedom="Every option is right."
            if self._options
            else "Any cuts are right that leave some rows in each interval.",
            usual=f"The usual choice: {self.option(self.default).text}.",
        )


def _options(node: Node) -> dict[str, Option]:
    entries = [each.fields(("text", "given"), ("follows",)) for each in node.entries()]
    if not 2 <= len(entries) <= _MOST_OPTIONS:
        raise node.error(f"Give 2 to {_MOST_OPTIONS} options.")
    return {
        letter: Option(each["text"].text().strip(), read_given(each["given"]), each.get("follows"))
        for letter, each in zip(ascii_uppercase, entries, strict=False)
    }


def made_in(task: Task | None) -> Any:
    """The student's choice, or None if they made none."""
    mark = task.marker.marks.get((KEY,)) if task else None
    return mark.value if mark and mark.accepted else None


def other_ways(exercise: Exercise) -> Iterator[tuple[str, Paper]]:
    """Papers in which one choice is not the default, each with that choice in words."""
    labels = list(exercise.parts)
    for i, (label, part) in enumerate(exercise.parts.items()):
        if choice := getattr(part, "choice", None):
            for value in choice.others():
                paper = Paper(exercise, 1, labels[i:]).supposing(label, value)
                yield choice.option(value).text, paper


def chosen(paper: Paper, follows: Node | None, before: str = "~") -> Chosen:
    """What the part that `follows` names has settled on: the student's choice, or its default."""
    if follows is None:
        return Chosen({})
    parts = paper.exercise.parts
    choices = {label: getattr(parts[label], "choice", None) for label in parts if label < before}
    label = follows.text()
    if (choice := choices.get(label)) is None:
        raise follows.error(
            f"There is no choice to follow in a part “{label}”. Name an earlier one."
        )
    own = made_in(paper.posed(label))
    option = choice.option(paper.supposed.get(label) or own or choice.default)
    earlier = chosen(paper, option.follows, label)
    opening = f"You chose in part ({label})" if own else f"Take this choice from part ({label})"
    remark = "" if label in paper.supposed else f"{opening}: {option.text}."
    remark = f"{remark} {earlier.remark}".strip()
    return Chosen(earlier.beside(option.given), option.text, remark)
