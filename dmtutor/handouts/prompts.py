"""The prompts of a task, for paper.

At a terminal a prompt may name an earlier answer. On paper all are read at once, so it must not.
"""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from fractions import Fraction
from string import Formatter
from typing import Any

from dmtutor.answers import reader_for
from dmtutor.bank.task import Task
from dmtutor.core.errors import InputError
from dmtutor.core.steps import Key, Step
from dmtutor.core.text import Text, written
from dmtutor.marking.hints import question
from dmtutor.marking.replay import Replay, can_replace

_MOST_OTHERS = 3
_CUTS = ("cuts", "threshold")
"""Readers of cut points. A solver may not go on from another, so a replay tells nothing."""


def authored(text: Text | str) -> Text:
    """An author's own words, in which p_i is mathematics. In a name from the data it is not."""
    return text if isinstance(text, Text) else Text(text.replace("{", "{{").replace("}", "}}"))


def prompt(step: Step) -> Text:
    """That of a concept or a proof is a single field, which holds its author's words."""
    text = question(step)
    name = text.template[1:-1]
    return authored(text.fields[name]) if name in text.fields else text


def discreet(task: Task, steps: Sequence[Step]) -> list[tuple[Step, Text]]:
    """The steps that can be listed, with prompts that give away no answer of the task."""
    listed: list[tuple[Step, Text]] = []
    asked, others = task.steps(), _OtherWorkings(task)
    for step in steps:
        earlier = [each for each in asked if each.position < step.position]
        numbers = {each.key: i for i, (each, _) in enumerate(listed, 1)}
        text = prompt(step)
        shown = {key: written(text.fields[key]) for key in _used(text.template)}
        whole, partial = dict[str, str](), dict[str, str]()
        for each in earlier:
            name = f"answer {numbers[each.key]}" if each.key in numbers else "your result"
            for key, mask in _masks(shown, each, name, others.prompts(each, step.key)).items():
                if shown[key] == written(each.value):
                    whole[key] = mask
                else:
                    partial[key] = _pointer(name) if key in partial else mask
        if not any(_lies_beneath(step, _with(text, whole), each) for each in earlier):
            listed.append((step, _with(text, partial | whole)))
    return listed


def _used(template: str) -> Iterator[str]:
    return (key for _, key, _, _ in Formatter().parse(template) if key)


def _pointer(name: str) -> str:
    """For a field that follows from an answer, and is more than the answer itself."""
    return f"[see {name}]" if name[-1].isdigit() else f"[{name}]"


def _with(text: Text, fields: dict[str, str]) -> Text:
    return Text(text.template, **{**text.fields, **fields}) if fields else text


class _OtherWorkings:
    """A prompt may hold an answer by chance. It names it if it changes with that answer."""

    def __init__(self, task: Task) -> None:
        self._task = task
        self._runs: dict[tuple[Key, str], tuple[Any, Replay] | None] = {}

    def prompts(self, answered: Step, key: Key) -> Iterator[tuple[Any, Text]]:
        """Other answers to a step, each with the prompt of `key` that would follow from it."""
        for text in list(reader_for(answered).spoiled(answered))[:_MOST_OTHERS]:
            if (answered.key, text) not in self._runs:
                self._runs[answered.key, text] = self._run(answered, text)
            if (found := self._runs[answered.key, text]) and key in found[1].steps:
                yield found[0], prompt(found[1].steps[key])

    def _run(self, step: Step, text: str) -> tuple[Any, Replay] | None:
        with suppress(InputError):
            if can_replace(step, value := reader_for(step).read(text, step).value):
                last = self._task.steps()[-1].key
                return value, self._task.marker.truth.varied({step.key: value}, until=last)
        return None


def _masks(
    shown: dict[str, str], answered: Step, name: str, others: Iterator[tuple[Any, Text]]
) -> dict[str, str]:
    """What to write for each field that tells of the answer to an earlier step."""
    if not shown or answered.value is None or isinstance(answered.value, bool):
        return {}
    answer, mask = written(answered.value), f"[{name}]"
    named = {key: _replaced(field, answer, mask) for key, field in shown.items()}
    # The number of a row is also told by the number of the next.
    is_row = isinstance(answered.value, str) and answer.isdecimal()
    suspects = [k for k in shown if named[k] != shown[k] or (is_row and shown[k].isdecimal())]
    if not suspects or answered.kind.reader in _CUTS:
        return {k: named[k] if named[k].count(mask) == 1 else _pointer(name) for k in suspects}
    if (other := next(others, None)) is None:
        telling = suspects if _is_telling(answered) else []
        return {key: mask if shown[key] == answer else _pointer(name) for key in telling}
    changed = {key: written(other[1].fields.get(key)) for key in suspects}
    return {
        key: named[key]
        if _replaced(field, written(other[0]), mask) == named[key]
        else _pointer(name)
        for key, field in changed.items()
        if field != shown[key]
    }


def _replaced(field: str, answer: str, mask: str) -> str:
    if not answer or answer not in field:
        return field
    return re.sub(rf"(?<![\w.−]){re.escape(answer)}(?!\w|\.\d)", mask, field)


def _is_telling(step: Step) -> bool:
    """A whole number is too likely to be in a prompt by chance."""
    if isinstance(step.value, Fraction | float):
        return step.value % 1 != 0
    return isinstance(step.value, str | tuple) and not written(step.value).isdecimal()


def _lies_beneath(step: Step, text: Text, choice: Step) -> bool:
    """As a branch lies beneath the split that was chosen, which it cannot help naming."""
    name = choice.value
    if not isinstance(name, str) or name.isdecimal() or name in str(prompt(choice)).split():
        return False
    in_key = any(name == part or part.startswith(f"{name} ") for part in step.key)
    return in_key and f"{name} " in str(text)
