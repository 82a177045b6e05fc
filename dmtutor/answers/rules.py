"""Association rules, in any order: A -> B; A, B -> C."""

import re
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from dmtutor.answers.differences import difference
from dmtutor.answers.named import Named
from dmtutor.answers.reading.names import read_set, says_nothing
from dmtutor.core.catalogue import Catalogue
from dmtutor.core.errors import InputError
from dmtutor.core.names import fold, keyed
from dmtutor.core.readings import Reading
from dmtutor.core.steps import Step
from dmtutor.core.text import ItemSet, Text

words = Catalogue(__file__)

# What may part one rule's right side from the next one's left, the surest first.
_BREAKS = (r"[;\n]", r"(?<=[})\]])[\s,]*(?:and\b)?\s*(?=[{(\[])", r",\s+|\sand\s", r"[,\s]+")
_IF_THEN = (
    r"(?i)\b(?:if|jestli[žz]e|kdy[žz]|pokud|je[śs]li|je[żz]eli) (.*?),? (?:then|pak|potom|to)\b"
)


class Rule(NamedTuple):
    left: ItemSet
    right: ItemSet

    def __str__(self) -> str:
        return f"{', '.join(self.left) or '∅'} → {', '.join(self.right)}"


class Rules(Named[Any]):
    """A list of `Rule`s over the names, in any order. With `single`, one rule alone."""

    has_scores = True

    def __init__(self, names: Iterable[str], single: bool = False) -> None:
        super().__init__(names)
        self.single = single

    def form(self, step: Step) -> Text:
        return words("forms.rule" if self.single else "forms.rules")

    def _read_bare(self, text: str, step: Step) -> Reading:
        rules = _rules(keyed(text), self.names)
        if not self.single:
            return Reading(rules, "; ".join(map(str, rules)) or "∅")
        if len(rules) != 1:
            raise InputError(words("errors.number-of-rules", n=len(rules)))
        return Reading(rules[0], str(rules[0]))

    def agrees(self, reading: Reading, value: Any, step: Step) -> bool:
        return set(_listed(reading.value)) == set(_listed(value))

    def write(self, value: Any, step: Step) -> str:
        return "; ".join(str(rule).replace("→", "->") for rule in _listed(value)) or "{}"

    def spoiled(self, step: Step) -> Iterable[str]:
        rules, item = _listed(step.value), ItemSet(self.names[:1])
        yield self.write(rules[1:] or [Rule(item, item)], step)

    def critique(self, reading: Reading, step: Step) -> str:
        if self.single:
            return ""
        right = set(step.value)
        stray = [words("echoes.quoted", answer=rule) for rule in reading.value if rule not in right]
        return difference(stray, len(right - set(reading.value)), "rules")


def _listed(value: Any) -> Sequence[Rule]:
    return [value] if isinstance(value, Rule) else value


def _parted(between: str) -> list[str]:
    for pattern in _BREAKS:
        if len(sides := re.split(pattern, between.strip())) == 2:
            return sides
    raise InputError(words("errors.rules-run-together"))


def _rules(text: str, names: Sequence[str]) -> list[Rule]:
    if says_nothing(fold(text).strip("{}() ")):
        return []
    if re.search("<-|<=+>|[←↔⇔]", text):
        raise InputError(words("errors.reversed-arrow"))
    if not re.search("[>→⇒]", text):
        text = re.sub(_IF_THEN, r"\1 ->", text)
    # An item may be called age=>50.
    named = any("=>" in name for name in names)
    pieces = re.split(r"-+>|[→⇒⟶⟹]" + r"|=+>" * (not named), text)
    if len(pieces) < 2:
        raise InputError(words("errors.no-arrow"))
    texts = [pieces[0], *(side for piece in pieces[1:-1] for side in _parted(piece)), pieces[-1]]
    sides = [read_set(each.strip().removesuffix("."), names) for each in texts]
    if not all(sides[1::2]):
        raise InputError(words("errors.no-consequent"))
    return list(dict.fromkeys(map(Rule, sides[::2], sides[1::2])))
