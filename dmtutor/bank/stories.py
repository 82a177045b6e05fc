"""Keeps a generator's story true where an exercise gives values of its own."""

import re
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from string import Formatter
from typing import Any

from dmtutor.answers.number import flat, shape
from dmtutor.bank.showing import Given
from dmtutor.core.blocks import Block, Sentence
from dmtutor.core.method import Draw, Problem
from dmtutor.core.numbers import significant
from dmtutor.core.params import Param
from dmtutor.core.text import Text, plain, written
from dmtutor.data.inputs import all_params

_ROLES = ("data", "target", "positive", "row")
"""Any story may depend on these, even if they are not drawn."""
_UNTOLD = ("layout", "limit", "share", "slice", "by", "roll-up", "drill-down", "at")
"""Drawn, but left to the prompts."""
_WORDS = {
    "criterion": "information gain",
    "data": "is centred",
    "grid": "a chain",
    "hierarchy": "two levels",
    "neighbourhood": "neighbourhood",
    "on": "⋈|two tables on",
    "sigma": "neighbourhood",
    "strict": "Update when",
    "stride": "slides down",
}
"""By which a story states an argument with no field for it."""
_NOT_SHOWN = ("", "query", "series")
"""The sources of the arguments that no table of the question shows."""
_DOUBT, _TELLS = "\0", re.compile("\1(.*?)\2")


def told(draw: Draw, given: Given, problem: Problem) -> list[Block]:
    """The story, with the solver's value in each field that is named after an argument.

    If it states a replaced value in any other way, it gives way to a list of the arguments.
    """
    if not draw.story:
        return []
    story = _Story(draw, given, problem)
    return story.listed() if story.is_false() else [Sentence(story.text)]


class _Story:
    def __init__(self, draw: Draw, given: Given, problem: Problem) -> None:
        self._params = {param.name: param for param in all_params(problem.method)}
        self._inputs = problem.inputs
        self._drawn = {k: (v,) if isinstance(v, str) else tuple(v) for k, v in draw.given.items()}
        self._given = {**self._drawn, **given}
        self._changed = [name for name in given if given[name] != self._usual(name)]
        self._marked = ""
        """The story as text, with a mark at each field that does or does not follow the solver."""
        self.text: Text | str = draw.story
        if isinstance(draw.story, Text):
            self.text, self._marked = self._restated(draw.story)

    def is_false(self) -> bool:
        followed = {*_TELLS.findall(self._marked), *_UNTOLD}
        stated = {*self._drawn, *_ROLES} - followed
        return bool(stated.intersection(self._changed)) or self._is_outdated(self._marked)

    def listed(self) -> list[Block]:
        """The sentences that are sure to hold, then the arguments that they leave out."""
        kept, dropped = [], False
        for sentence in re.split(r"(?<=\.) ", self._marked):
            dangles = dropped and " it " in sentence
            if not (dropped := dangles or _DOUBT in sentence or self._is_outdated(sentence)):
                kept.append(sentence)
        story = " ".join(kept)
        lines = [_TELLS.sub("", story), *self._arguments(_TELLS.findall(story))]
        return [Sentence(line) for line in lines if line]

    def _arguments(self, stated: Sequence[str]) -> Iterator[str]:
        for name, texts in self._given.items():
            param = self._params[name]
            if texts and param.source in _NOT_SHOWN and name not in (*stated, *_UNTOLD, "data"):
                values = ["; ".join(text.strip().splitlines()) for text in texts]
                value = written(values if param.many else values[-1])
                yield f"Take {name} = {value}{_meaning(param)}."

    def _is_outdated(self, text: str) -> bool:
        return any(re.search(_WORDS[name], text) for name in self._changed if name in _WORDS)

    def _usual(self, name: str) -> tuple[str, ...]:
        default = self._params[name].default
        return self._drawn.get(name, () if default is None else (default,))

    def _restated(self, text: Text) -> tuple[Text, str]:
        fields, marked = {}, {}
        for name, field in text.fields.items():
            if (own := self._follower(name, field)) is not None:
                fields[name], marked[name] = own, f"\1{name}\2"
            elif isinstance(field, Text):
                fields[name], marked[name] = self._restated(field)
            else:
                fields[name], marked[name] = field, _DOUBT
        restated = Text(text.source, **fields)
        return restated, _with_marks(restated, marked) if self._changed else ""

    def _follower(self, name: str, field: Any) -> Any:
        """The solver's value in the form of the field, or None if the field is something else."""
        param = self._params.get(name)
        if param is None or param.keyword not in self._inputs:
            return None
        value = self._inputs[param.keyword]
        if callable(field):
            return field(value)
        if (
            not self._changed
            or param.source
            or param.many
            or not (param.read and self._usual(name))
        ):
            return None
        usual = self._usual(name)[-1]
        typed = (self._given.get(name) or (param.default,))[-1]
        if isinstance(field, str) and field == usual:
            return typed
        if plain(field) != param.read(usual) or shape(value) != shape(plain(field)):
            return None
        if any(isinstance(x, Fraction | float) and significant(x, 4) != x for x in flat(value)):
            return None if shape(value) else typed  # a sentence would round it
        return list(value) if isinstance(field, list) else value


def _with_marks(text: Text, marks: Mapping[str, str]) -> str:
    """A mark stands before each sentence of its field. A nested text comes ready marked."""
    result = ""
    for literal, name, spec, _ in Formatter().parse(
        "".join(each.template for each, _ in text.stretches())
    ):
        result += literal
        if name is None:
            continue
        field, mark = text.fields[name], marks[name]
        if isinstance(field, Text) and not _TELLS.fullmatch(mark):
            result += mark
        elif words := written(field, spec or ""):
            result += (mark + words.replace(". ", f". {mark}")).removesuffix(mark)
    return result


def _meaning(param: Param) -> str:
    """The opening of the argument's help, without its examples."""
    words = re.split(r"\.(?: |$)|; |: (?![a-z]+ [a-z]+ [a-z])|, (?:such )?as ", str(param.help))[0]
    if words.startswith(("As ", "In quotes")):
        return ""
    return f" ({words[0].lower() + words[1:] if re.match('[A-Z][a-z ]', words) else words})"
