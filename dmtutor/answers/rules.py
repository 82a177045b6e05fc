"""Association rules, in any order: A -> B; A, B -> C."""

import re
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from dmtutor.answers import Reader, Reading
from dmtutor.answers._wording import as_on_paper
from dmtutor.answers.subset import EMPTY, difference, read_set
from dmtutor.core.errors import InputError
from dmtutor.core.kinds import Kind
from dmtutor.core.names import fold, keyed
from dmtutor.core.steps import Step
from dmtutor.core.text import ItemSet

# What may part one rule's right side from the next one's left, the surest first.
_BREAKS = (r"[;\n]", r"(?<=[})\]])[\s,]*(?:and\b)?\s*(?=[{(\[])", r",\s+|\sand\s", r"[,\s]+")


class Rule(NamedTuple):
    left: ItemSet
    right: ItemSet

    def __str__(self) -> str:
        return f"{', '.join(self.left) or '∅'} → {', '.join(self.right)}"


class Rules(Kind[Any]):
    """A list of `Rule`s over the names, in any order. With `single`, one rule alone."""

    reader = "rules"

    def __init__(self, names: Iterable[str], single: bool = False) -> None:
        self.names, self.single = tuple(names), single


def _kind(step: Step) -> Rules:
    assert isinstance(step.kind, Rules)
    return step.kind


def _listed(value: Any) -> Sequence[Rule]:
    return [value] if isinstance(value, Rule) else value


def _parted(between: str) -> list[str]:
    for pattern in _BREAKS:
        if len(sides := re.split(pattern, between.strip())) == 2:
            return sides
    raise InputError("It is not clear where one rule ends and the next begins.")


def _rules(text: str, names: Sequence[str]) -> list[Rule]:
    if fold(text).strip("{}() ") in EMPTY:
        return []
    if re.search("<-|<=+>|[←↔⇔]", text):
        raise InputError("Write each rule from left to right.")
    if not re.search("[>→⇒]", text):
        text = re.sub(r"(?i)\bif (.*?),? then\b", r"\1 ->", text)
    # An item may be called age=>50.
    named = any("=>" in name for name in names)
    pieces = re.split(r"-+>|[→⇒⟶⟹]" + r"|=+>" * (not named), text)
    if len(pieces) < 2:
        raise InputError("That has no arrow.")
    texts = [pieces[0], *(side for piece in pieces[1:-1] for side in _parted(piece)), pieces[-1]]
    sides = [read_set(each.strip().removesuffix("."), names) for each in texts]
    if not all(sides[1::2]):
        raise InputError("An arrow has nothing after it.")
    return list(dict.fromkeys(map(Rule, sides[::2], sides[1::2])))


class _Rules(Reader):
    def form(self, step: Step) -> str:
        if _kind(step).single:
            return "one rule, as a -> b"
        return "rules separated by semicolons, as a -> b; a, b -> c, or {} for none"

    @as_on_paper
    def read(self, text: str, step: Step) -> Reading:
        rules = _rules(keyed(text), _kind(step).names)
        if not _kind(step).single:
            return Reading(rules, "; ".join(map(str, rules)) or "∅")
        if len(rules) != 1:
            raise InputError(f"That has {len(rules)} rules.")
        return Reading(rules[0], str(rules[0]))

    def agrees(self, reading: Reading, value: Any, step: Step) -> bool:
        return set(_listed(reading.value)) == set(_listed(value))

    def write(self, value: Any, step: Step) -> str:
        return "; ".join(str(rule).replace("→", "->") for rule in _listed(value)) or "{}"

    def spoiled(self, step: Step) -> Iterable[str]:
        rules, item = _listed(step.value), ItemSet(_kind(step).names[:1])
        yield self.write(rules[1:] or [Rule(item, item)], step)

    def critique(self, reading: Reading, step: Step) -> str:
        if _kind(step).single:
            return ""
        right = set(step.value)
        stray = [f"“{rule}”" for rule in reading.value if rule not in right]
        return difference(stray, len(right - set(reading.value)), "rule")


READER = _Rules()
